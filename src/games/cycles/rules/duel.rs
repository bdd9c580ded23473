//! The duel: rounds between one and four riders, each steered from outside, and the score of the match.

use std::rc::Rc;

use super::seat::{Seat, USUAL_RATE};
use super::{Arena, Compass, Direction, Events, Numbers, Pickups, RiderSet, Signal, Speed, orders};
use crate::engine::{StateHash, TickInput};

const COUNTDOWN_FROM: u32 = 3;
/// For a round won, before time and earlier rounds are taken off.
const MOST_POINTS: u32 = 1000;
const LEAST_POINTS: u32 = 100;
/// Ten points a second.
const TICKS_A_POINT: u32 = 6;
const POINTS_A_ROUND_MISSED: u32 = 100;

/// What the players chose for a match.
#[derive(Clone, Copy)]
pub struct Terms {
    pub compass: Compass,
    pub boost: bool,
    /// Riding beside a wall or a trail gains speed.
    pub slipstream: bool,
    pub pickups: bool,
    /// The score is points, and not rounds won.
    pub points: bool,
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

#[derive(Clone)]
pub struct Duel {
    pub numbers: &'static Numbers,
    pub terms: Terms,
    pub arena: Arena,
    pub seats: Vec<Seat>,
    pub pickups: Pickups,
    /// The first rider's.
    pub points: u32,
    pub phase: RoundPhase,
    /// Ticks since the phase began.
    pub clock: u32,
    /// From 1.
    pub round: u32,
    /// The arena as each round begins. Snapshots share it.
    fresh: Rc<Arena>,
}

impl Duel {
    pub fn new(numbers: &'static Numbers, terms: Terms, arena: Arena, seed: u32) -> Self {
        Self {
            numbers,
            terms,
            seats: vec![Seat::new(numbers, 0); arena.riders.len()],
            pickups: Pickups::new(seed),
            points: 0,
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
        self.seats[seat].last_turn().unwrap_or(self.arena.riders[seat].direction)
    }

    /// Whether the seat steps on the next tick.
    pub fn is_due(&self, seat: usize) -> bool {
        let seat = &self.seats[seat];
        self.phase == RoundPhase::Riding && seat.progress + seat.rate() >= self.period()
    }

    pub fn is_fully_charged(&self, seat: usize) -> bool {
        self.seats[seat].charge == self.numbers.full_charge
    }

    pub fn is_speeding(&self, seat: usize) -> bool {
        self.phase == RoundPhase::Riding && self.seats[seat].is_speeding()
    }

    /// The boost meter, from 0 to 1.
    pub fn meter(&self, seat: usize) -> f32 {
        self.seats[seat].charge as f32 / self.numbers.full_charge as f32
    }

    /// How much of the time to its next step a rider has waited, `blend` of a tick from now.
    pub fn stride(&self, seat: usize, blend: f32) -> f32 {
        let seat = &self.seats[seat];
        let coasted = if self.phase == RoundPhase::Riding { 0 } else { self.clock };
        ((seat.progress + coasted * USUAL_RATE) as f32 + blend * seat.rate() as f32) / self.period() as f32
    }

    pub fn add_to(&self, hash: &mut StateHash) {
        self.arena.add_to(hash);
        hash.int(self.round).int(self.clock);
        if let Some(pickup) = self.pickups.lying {
            hash.int(pickup.at.x).int(pickup.at.y).int(pickup.power as u8);
        }
        for seat in &self.seats {
            seat.add_to(hash, self.terms.slipstream || self.terms.pickups);
        }
    }

    /// The progress that a step takes.
    fn period(&self) -> u32 {
        USUAL_RATE * self.numbers.duel_periods.of(self.terms.speed)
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
        let seat = &mut self.seats[seat];
        let has_trail = !rider.path.is_empty() || seat.last_turn().is_some();
        let into_own_trail = has_trail && direction == heading.opposite();
        let is_turn = rider.is_riding() && direction != heading && !into_own_trail && seat.can_queue();
        match self.phase {
            RoundPhase::Countdown => rider.direction = direction,
            RoundPhase::Riding if is_turn => seat.queue(direction),
            _ => return false,
        }
        is_turn
    }

    fn ride(&mut self, input: &TickInput, events: &mut Events) {
        let period = self.period();
        let mut stepping = RiderSet::default();
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let rider = &mut self.arena.riders[index];
            let is_riding = rider.is_riding();
            seat.progress += seat.rate();
            if seat.progress >= period && is_riding {
                seat.progress -= period;
                rider.direction = seat.next_turn().unwrap_or(rider.direction);
                stepping.insert(index);
            }
            if seat.boost(self.numbers, self.terms.boost && is_riding && orders::boosts(input, index)) {
                events.boosted.insert(index);
            }
            seat.coast(self.terms.slipstream && self.arena.is_beside_a_wall(index));
        }
        for index in stepping {
            let seat = &mut self.seats[index];
            if seat.has_drill && self.arena.drill(index) {
                seat.has_drill = false;
                events.powered.insert(index);
            }
        }
        events.crashed = self.arena.advance(stepping);
        if self.terms.pickups {
            self.pickups.tick(self.clock, &self.arena, &mut self.seats, events);
        }

        let mut riding = self.arena.riding();
        let needed_to_go_on = if self.is_solo() { 1 } else { 2 };
        if riding.len() < needed_to_go_on {
            let winner = riding.next();
            if let Some(winner) = winner {
                self.award(winner);
            }
            self.enter(RoundPhase::Decided(winner));
            events.signal = Some(Signal::RoundOver(winner));
        }
    }

    fn award(&mut self, winner: usize) {
        let wins = &mut self.seats[winner].wins;
        *wins += 1;
        if winner == 0 {
            let taken_off = self.clock / TICKS_A_POINT + (self.round - *wins) * POINTS_A_ROUND_MISSED;
            self.points += MOST_POINTS.saturating_sub(taken_off).max(LEAST_POINTS);
        }
    }

    fn leave_round(&mut self, winner: Option<usize>) -> Signal {
        if self.is_solo() || winner.is_some_and(|winner| self.seats[winner].wins == self.terms.rounds_to_win) {
            self.phase = RoundPhase::MatchOver(winner);
            return Signal::Finished;
        }
        self.arena = Arena::clone(&self.fresh);
        self.round += 1;
        self.pickups.lying = None;
        self.enter(RoundPhase::Countdown);
        for seat in &mut self.seats {
            *seat = Seat::new(self.numbers, seat.wins);
        }
        Signal::NewRound
    }
}
