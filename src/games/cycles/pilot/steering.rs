//! Turns what people press and what computers decide into the duel's recorded input.

use super::computer::{Computer, Level, nodes_a_tick};
use super::person::{Person, turn_toward};
use super::style::Style;
use crate::engine::{Bot, Hands, Rng, TickInput};
use crate::games::cycles::about::PersonControls;
use crate::games::cycles::rules::{Cell, Direction, Duel, MAX_SEATS, RoundPhase, orders};

/// 32,768 positions, which is 400 KB.
pub const MEMO_BITS: u32 = 15;
/// In percent, once all the people have crashed.
const HURRIED_PACE: u32 = 400;

/// Who rides in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Person,
    Computer(Level),
}

/// Changes whenever any rider steps or crashes.
#[derive(Clone, Copy, PartialEq)]
struct Moment {
    round: u32,
    riding: usize,
    steps: u32,
}

impl Moment {
    fn of(duel: &Duel) -> Self {
        let steps = duel.arena.riders.iter().map(|rider| rider.distance()).sum();
        Self { round: duel.round, riding: duel.arena.riding().len(), steps }
    }
}

/// A computer in a seat, which thinks on from tick to tick.
struct Thinker {
    computer: Computer,
    looked_at: Option<Moment>,
}

impl Thinker {
    fn ride(&mut self, duel: &Duel, seat: usize, nodes: i32, input: &mut TickInput) {
        let now = Some(Moment::of(duel));
        if self.looked_at != now {
            self.looked_at = now;
            self.computer.pickup = duel.pickups.lying.map(|pickup| pickup.at);
            self.computer.look(&duel.arena, seat);
        }
        self.computer.think(nodes);
        let mut choice = self.computer.choice();
        let at = duel.arena.riders[seat].at;
        if duel.seats[seat].has_drill && !duel.arena.is_open(at, choice) {
            let leads_out = |&way: &Direction| duel.arena.is_open(at.next(way), way) && way != choice.opposite();
            choice = Direction::STRAIGHT.into_iter().find(leads_out).unwrap_or(choice);
        }
        if duel.is_due(seat) && choice != duel.heading(seat) {
            orders::turn(input, seat, choice);
        }
        // Speed wins ground while there is any to win; alone, it only brings the end nearer.
        let has_charge = duel.seats[seat].boosting || duel.is_fully_charged(seat);
        orders::boost(input, seat, duel.terms.boost && self.computer.contested && has_charge);
    }
}

/// A boost lasts until the bot is next asked.
fn obey(bot: Bot, duel: &Duel, seat: usize, input: &mut TickInput) {
    let controls = PersonControls::of(0);
    let direction = bot.control.and_then(|control| controls.direction_of(control));
    if let Some(direction) = direction.filter(|_| duel.is_due(seat)) {
        orders::turn(input, seat, direction);
    }
    orders::boost(input, seat, bot.control == Some(controls.boost));
}

#[derive(Default)]
struct Saddle {
    person: Person,
    /// Made when first needed, because it is large.
    thinker: Option<Box<Thinker>>,
}

pub struct Steering {
    drivers: Vec<Driver>,
    saddles: [Saddle; MAX_SEATS],
    /// Of the computers in `drivers`.
    style: &'static Style,
    seed: u32,
    /// Where the first person has pointed since the last tick.
    target: Option<Cell>,
}

impl Steering {
    pub fn new(drivers: Vec<Driver>, style: &'static Style, seed: u32) -> Self {
        Self { saddles: Default::default(), drivers, style, seed, target: None }
    }

    pub fn drivers(&self) -> &[Driver] {
        &self.drivers
    }

    pub fn people(&self) -> usize {
        self.drivers.iter().filter(|&&driver| driver == Driver::Person).count()
    }

    /// Drops the computers' plans and any half-made turn.
    pub fn forget(&mut self) {
        self.saddles = Default::default();
        self.target = None;
    }

    pub fn point_at(&mut self, cell: Cell) {
        self.target = Some(cell);
    }

    /// In percent: once all the people have crashed, the computers hurry.
    pub fn pace(&self, duel: &Duel) -> u32 {
        let someone_rides = duel.arena.riding().any(|seat| self.drivers[seat] == Driver::Person);
        if duel.phase == RoundPhase::Riding && self.people() > 0 && !someone_rides { HURRIED_PACE } else { 100 }
    }

    /// The tick's orders, from what was `pressed`.
    pub fn steer(&mut self, duel: &Duel, pressed: &TickInput, hands: Hands) -> TickInput {
        let acting = |driver: &Driver| match driver {
            Driver::Person if hands.autoplay => Driver::Computer(Level::Hard),
            _ => *driver,
        };
        // The searches share one frame's worth of thought.
        let searches = self.drivers.iter().filter(|driver| acting(driver) == Driver::Computer(Level::Hard)).count();
        let nodes = nodes_a_tick(duel.arena.size) * 100 / self.pace(duel) as i32 / searches.max(1) as i32;
        let round_is_on = matches!(duel.phase, RoundPhase::Countdown | RoundPhase::Riding);

        let mut input = TickInput::default();
        let mut people = 0;
        for (seat, (driver, saddle)) in self.drivers.iter().zip(&mut self.saddles).enumerate() {
            if let Some(bot) = hands.bot(seat) {
                people += usize::from(*driver == Driver::Person);
                obey(bot, duel, seat, &mut input);
                continue;
            }
            match acting(driver) {
                Driver::Computer(level) if round_is_on && duel.arena.riders[seat].is_riding() => {
                    let thinker = saddle.thinker.get_or_insert_with(|| {
                        let rng = Rng::with_stream(self.seed, seat as u32 + 1);
                        let mut computer = Computer::new(level, duel.terms.compass, MEMO_BITS, rng);
                        if *driver != Driver::Person {
                            computer.style = self.style;
                        }
                        Box::new(Thinker { computer, looked_at: None })
                    });
                    thinker.ride(duel, seat, nodes, &mut input);
                }
                Driver::Computer(_) => {}
                Driver::Person => {
                    let controls = PersonControls::of(people);
                    people += 1;
                    let turn = |direction| orders::turn(&mut input, seat, direction);
                    saddle.person.read_keys(controls, pressed, hands, duel.terms.compass, turn);
                    if let Some(target) = self.target.take() {
                        orders::turn(&mut input, seat, turn_toward(duel, seat, target));
                    }
                    orders::boost(&mut input, seat, pressed.holds(controls.boost));
                }
            }
        }
        input
    }
}
