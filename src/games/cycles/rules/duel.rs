//! The duel: rounds between one and four riders, each steered from outside, and the score of the match.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Arena, Caprice, Cell, Compass, Direction, Entry, Events, Numbers, RiderSet, Signal, Size, Speed, orders};
use crate::engine::{Error, Result, StateHash, TickInput};

pub const SMALLEST_DUEL_SIDE: i32 = 5;
const COUNTDOWN_FROM: u32 = 3;

/// What the players chose for a match.
#[derive(Clone, Copy)]
pub struct Terms {
    pub compass: Compass,
    pub boost: bool,
    pub speed: Speed,
    pub rounds_to_win: u32,
}

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundPhase {
    Countdown,
    Riding,
    /// The pause after a round, with its winner if it has one.
    Decided(Option<usize>),
    MatchOver(Option<usize>),
}

#[derive(Clone, Default)]
pub struct Seat {
    pub wins: u32,
    charge: u32,
    pub boosting: bool,
    /// Ticks into the step.
    progress: u32,
    turns: VecDeque<Direction>,
}

impl Seat {
    /// What a tick adds to `progress`.
    fn rate(&self) -> u32 {
        if self.boosting { 2 } else { 1 }
    }
}

#[derive(Clone)]
pub struct Duel {
    pub numbers: &'static Numbers,
    pub terms: Terms,
    pub arena: Arena,
    pub seats: Vec<Seat>,
    pub phase: RoundPhase,
    /// Ticks since the phase began.
    pub clock: u32,
    /// From 1.
    pub round: u32,
    /// The arena as each round begins. Snapshots share it.
    fresh: Rc<Arena>,
}

/// Riders facing the middle from the left, right, top and bottom, offset so that going straight is no head-on crash.
pub fn lineup(riders: usize, Size { width, height }: Size) -> Result<Vec<Entry>> {
    if width.min(height) < SMALLEST_DUEL_SIDE {
        return Err(Error::new(format!("A duel needs a size of at least {SMALLEST_DUEL_SIDE}x{SMALLEST_DUEL_SIDE}")));
    }
    let left = Cell::new(width / 6, (height - 1) / 2 - height / 10);
    let top = Cell::new(width / 2 + width / 10, height / 6);
    let opposite = |cell: Cell| Cell::new(width - 1 - cell.x, height - 1 - cell.y);
    let entry = |colour, at, direction| Entry {
        colour,
        direction,
        at,
        speed: Speed::Slow,
        caprice: Caprice::Never,
        alive: true,
    };
    let entries = [
        entry(0x00bfff, left, Direction::East),
        entry(0xff8c00, opposite(left), Direction::West),
        entry(0x32cd32, top, Direction::South),
        entry(0xff69b4, opposite(top), Direction::North),
    ];
    Ok(entries.into_iter().take(riders).collect())
}

impl Duel {
    pub fn new(numbers: &'static Numbers, terms: Terms, arena: Arena) -> Self {
        Self {
            numbers,
            terms,
            seats: vec![Seat { charge: numbers.full_charge, ..Seat::default() }; arena.riders.len()],
            phase: RoundPhase::Countdown,
            clock: 0,
            round: 1,
            fresh: Rc::new(arena.clone()),
            arena,
        }
    }

    pub fn tick(&mut self, input: &TickInput) -> Events {
        let mut events = Events::default();
        for (seat, direction) in orders::turns(input) {
            if self.turn(seat, direction) {
                events.turned.insert(seat);
            }
        }
        self.clock += 1;
        match self.phase {
            RoundPhase::Countdown if self.clock == COUNTDOWN_FROM * self.numbers.beat => {
                self.enter(RoundPhase::Riding);
                events.signal = Some(Signal::Go);
            }
            RoundPhase::Countdown if self.clock % self.numbers.beat == 1 => events.signal = Some(Signal::Beat),
            RoundPhase::Riding => self.ride(input, &mut events),
            RoundPhase::Decided(winner) if self.clock == self.numbers.result_ticks => {
                events.signal = Some(self.leave_round(winner));
            }
            _ => {}
        }
        events
    }

    pub fn is_solo(&self) -> bool {
        self.seats.len() == 1
    }

    /// The number that the countdown shows.
    pub fn count(&self) -> u32 {
        COUNTDOWN_FROM.saturating_sub(self.clock / self.numbers.beat)
    }

    /// Where the rider will head once its queued turns are done.
    pub fn heading(&self, seat: usize) -> Direction {
        self.seats[seat].turns.back().copied().unwrap_or(self.arena.riders[seat].direction)
    }

    /// Whether the seat steps on the next tick.
    pub fn is_due(&self, seat: usize) -> bool {
        let seat = &self.seats[seat];
        self.phase == RoundPhase::Riding && seat.progress + seat.rate() >= self.period()
    }

    pub fn is_fully_charged(&self, seat: usize) -> bool {
        self.seats[seat].charge == self.numbers.full_charge
    }

    /// The boost meter, from 0 to 1.
    pub fn meter(&self, seat: usize) -> f32 {
        self.seats[seat].charge as f32 / self.numbers.full_charge as f32
    }

    /// How much of the time to its next step a rider has waited, `blend` of a tick from now.
    pub fn stride(&self, seat: usize, blend: f32) -> f32 {
        let seat = &self.seats[seat];
        let coasted = if self.phase == RoundPhase::Riding { 0 } else { self.clock };
        ((seat.progress + coasted) as f32 + blend * seat.rate() as f32) / self.period() as f32
    }

    pub fn add_to(&self, hash: &mut StateHash) {
        self.arena.add_to(hash);
        hash.int(self.round).int(self.clock);
        for seat in &self.seats {
            let turns: Vec<_> = seat.turns.iter().map(|turn| turn.number()).collect();
            hash.int(seat.wins).int(seat.charge).int(seat.progress).bytes(&turns);
        }
    }

    fn period(&self) -> u32 {
        self.numbers.duel_periods.of(self.terms.speed)
    }

    fn enter(&mut self, phase: RoundPhase) {
        self.phase = phase;
        self.clock = 0;
    }

    /// Queues a turn, one for each step. Before the start a rider just faces that way. False if it is no turn.
    fn turn(&mut self, seat: usize, direction: Direction) -> bool {
        if seat >= self.seats.len() || !self.terms.compass.allows(direction) {
            return false;
        }
        let heading = self.heading(seat);
        let rider = &mut self.arena.riders[seat];
        let turns = &mut self.seats[seat].turns;
        let has_trail = !rider.path.is_empty() || !turns.is_empty();
        let into_own_trail = has_trail && direction == heading.opposite();
        let is_turn =
            rider.is_riding() && direction != heading && !into_own_trail && turns.len() < self.numbers.queued_turns;
        match self.phase {
            RoundPhase::Countdown => rider.direction = direction,
            RoundPhase::Riding if is_turn => turns.push_back(direction),
            _ => return false,
        }
        is_turn
    }

    fn ride(&mut self, input: &TickInput, events: &mut Events) {
        let period = self.period();
        let mut stepping = RiderSet::default();
        for (index, (seat, rider)) in self.seats.iter_mut().zip(&mut self.arena.riders).enumerate() {
            seat.progress += seat.rate();
            if seat.progress >= period && rider.is_riding() {
                seat.progress -= period;
                rider.direction = seat.turns.pop_front().unwrap_or(rider.direction);
                stepping.insert(index);
            }
            let needed = if seat.boosting { self.numbers.boost_cost } else { self.numbers.starting_charge };
            let boosts = self.terms.boost && rider.is_riding() && seat.charge >= needed && orders::boosts(input, index);
            if boosts && !seat.boosting {
                events.boosted.insert(index);
            }
            seat.boosting = boosts;
            if boosts {
                seat.charge -= self.numbers.boost_cost;
            } else {
                seat.charge = self.numbers.full_charge.min(seat.charge + 1);
            }
        }
        events.crashed = self.arena.advance(stepping);

        let mut riding = self.arena.riding();
        let needed_to_go_on = if self.is_solo() { 1 } else { 2 };
        if riding.count() < needed_to_go_on {
            let winner = riding.next();
            if let Some(winner) = winner {
                self.seats[winner].wins += 1;
            }
            self.enter(RoundPhase::Decided(winner));
            events.signal = Some(Signal::RoundOver(winner));
        }
    }

    fn leave_round(&mut self, winner: Option<usize>) -> Signal {
        if self.is_solo() || winner.is_some_and(|winner| self.seats[winner].wins == self.terms.rounds_to_win) {
            self.phase = RoundPhase::MatchOver(winner);
            return Signal::Finished;
        }
        self.arena = Arena::clone(&self.fresh);
        self.round += 1;
        self.enter(RoundPhase::Countdown);
        for seat in &mut self.seats {
            *seat = Seat { wins: seat.wins, charge: self.numbers.full_charge, ..Seat::default() };
        }
        Signal::NewRound
    }
}
