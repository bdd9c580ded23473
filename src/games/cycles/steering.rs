//! Turns what people press and what computers decide into the duel's recorded input: a tap of `8 * rider + direction`
//! for each turn, and a hold of `rider` for boost.

use super::CONTROLS_A_PERSON;
use super::arena::{Cell, Direction};
use super::computer::{Computer, Level, nodes_a_tick};
use super::duel::{Duel, FULL_CHARGE, Stage};
use crate::engine::{Hands, Input, Rng};

/// With eight directions a key waits this many ticks for a second one.
const CHORD_TICKS: u8 = 3;
const MEMO_BITS: u32 = 15;

#[derive(Default)]
pub struct Driver {
    /// `None` for a person.
    pub level: Option<Level>,
    computer: Option<Box<Computer>>,
    /// Stands for the position that the computer last looked at.
    seen: (u32, usize),
    waiting: Option<(Direction, u8)>,
}

#[derive(Default)]
pub struct Steering {
    pub drivers: Vec<Driver>,
    pub seed: u32,
    /// Where the first person last pointed.
    pub target: Option<Cell>,
}

impl Steering {
    pub fn add(&mut self, level: Option<Level>) {
        self.drivers.push(Driver { level, ..Driver::default() });
    }

    pub fn people(&self) -> usize {
        self.drivers.iter().filter(|driver| driver.level.is_none()).count()
    }

    /// Who rides in that seat.
    pub fn title(&self, seat: usize) -> String {
        match self.drivers[seat].level {
            Some(level) => ["EASY", "MEDIUM", "HARD"][level as usize].into(),
            None if self.people() == 1 => "YOU".into(),
            None => format!("PLAYER {}", self.drivers[..=seat].iter().filter(|driver| driver.level.is_none()).count()),
        }
    }

    /// In percent: once all the people have crashed, the computers hurry.
    pub fn pace(&self, duel: &Duel) -> u32 {
        let watching =
            self.drivers.iter().zip(&duel.arena.riders).all(|(driver, rider)| driver.level.is_some() || !rider.alive);
        if watching && self.people() > 0 && duel.stage == Stage::Riding { 400 } else { 100 }
    }

    pub fn steer(&mut self, duel: &Duel, input: &mut Input, hands: Hands) {
        let pressed = std::mem::take(input);
        let (arena, diagonals) = (&duel.arena, duel.settings.diagonals);
        let position =
            (duel.round, arena.crashed.len() + arena.riders.iter().map(|rider| rider.path.len()).sum::<usize>());
        // The searches share one frame's worth of thought.
        let stand_in = hands.autoplay.then_some(Level::Search);
        let searches = self.drivers.iter().filter(|driver| driver.level.or(stand_in) == Some(Level::Search)).count();
        let nodes = nodes_a_tick(arena.size) * 100 / self.pace(duel) as i32 / searches.max(1) as i32;
        let mut first_control = 0;
        for (seat, driver) in self.drivers.iter_mut().enumerate() {
            let mut turn = |direction: Direction| input.tap(8 * seat as u8 + direction);
            let mut boost = false;
            if let Some(level) = driver.level.or(stand_in) {
                if arena.riders[seat].alive && matches!(duel.stage, Stage::Countdown | Stage::Riding) {
                    let rng = Rng::with_stream(self.seed, seat as u32 + 1);
                    let computer = driver
                        .computer
                        .get_or_insert_with(|| Box::new(Computer::new(level, diagonals, MEMO_BITS, rng)));
                    if std::mem::replace(&mut driver.seen, position) != position {
                        computer.look(arena, seat);
                    }
                    computer.think(nodes);
                    if duel.is_due(seat) && computer.choice() != duel.heading(seat) {
                        turn(computer.choice());
                    }
                    // Speed wins ground while there is any to win; alone, it only brings the end nearer.
                    let meter = &duel.seats[seat];
                    boost =
                        duel.settings.boost && computer.contested && (meter.boosting || meter.charge == FULL_CHARGE);
                }
            } else {
                for key in
                    pressed.taps().iter().map(|control| control.wrapping_sub(first_control)).filter(|&key| key < 4)
                {
                    let chord =
                        [1, 7].into_iter().find(|side| diagonals && hands.is_down(first_control + (key + side) % 4));
                    let (way, earlier) = ((8 - 2 * key) % 8, driver.waiting.take());
                    match chord {
                        Some(side) => turn((way + 8 - side) % 8),
                        None if diagonals => {
                            earlier.into_iter().for_each(|(direction, _)| turn(direction));
                            driver.waiting = Some((way, CHORD_TICKS));
                        }
                        None => turn(way),
                    }
                }
                match &mut driver.waiting {
                    Some((direction, 0)) => {
                        turn(*direction);
                        driver.waiting = None;
                    }
                    Some((_, ticks)) => *ticks -= 1,
                    None => {}
                }
                if let Some(target) = self.target.take() {
                    turn(turn_toward(duel, seat, target));
                }
                boost = pressed.holds(first_control + 4);
                first_control += CONTROLS_A_PERSON;
            }
            input.hold(seat as u8, boost);
        }
    }
}

fn turn_toward(duel: &Duel, seat: usize, target: Cell) -> Direction {
    let at = duel.arena.riders[seat].at;
    let offset = [target[0] - at[0], target[1] - at[1]];
    match super::arena::direction_of(offset) {
        direction if duel.settings.diagonals => direction,
        // With four directions, going straight on needs no tap: so a tap means the side that it is on.
        _ if duel.heading(seat) & 2 == 0 => {
            if offset[0] < 0 {
                6
            } else {
                2
            }
        }
        _ => {
            if offset[1] < 0 {
                0
            } else {
                4
            }
        }
    }
}
