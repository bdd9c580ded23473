//! The duel: rounds between one and four riders, each steered from outside, and the score of the match.

use super::arena::{Arena, Cell, Direction};
use super::roster::Entry;
use crate::engine::{Error, Result, StateHash};

pub const DEFAULT_SIZE: Cell = [40, 30];
/// Ticks between steps, by speed.
pub const PERIODS: [u32; 3] = [9, 6, 4];
const COLOURS: [u32; 4] = [0x00bfff, 0xff8c00, 0x32cd32, 0xff69b4];
/// Ticks for each number of the countdown from 3.
pub const BEAT: u32 = 40;
const RESULT_TICKS: u32 = 100;
const QUEUED_TURNS: usize = 3;
/// A full charge lasts a second of boost, and takes four to build.
pub const FULL_CHARGE: u32 = 240;
const BOOST_COST: u32 = 4;

#[derive(Clone)]
pub struct Settings {
    pub diagonals: bool,
    pub boost: bool,
    /// Ticks between steps.
    pub period: u32,
    /// Rounds to win.
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Countdown,
    Riding,
    /// With the round's winner, if it has one.
    Result(Option<usize>),
    Over(Option<usize>),
}

#[derive(Clone, Default)]
pub struct Seat {
    pub wins: u32,
    pub charge: u32,
    pub boosting: bool,
    /// Ticks into the step; a tick of boost counts double.
    pub progress: u32,
    turns: Vec<Direction>,
}

pub struct Duel {
    pub settings: Settings,
    pub arena: Arena,
    pub seats: Vec<Seat>,
    pub stage: Stage,
    /// Ticks since the stage began.
    pub clock: u32,
    pub round: u32,
    fresh: Arena,
}

/// Riders facing the middle from the left, right, top and bottom, offset so that going straight is no head-on crash.
pub fn lineup(riders: usize, [width, height]: Cell) -> Result<Vec<Entry>> {
    if width.min(height) < 5 {
        return Err(Error::new("size must be at least 5x5 in a duel"));
    }
    let (left, top) = ([width / 6, (height - 1) / 2 - height / 10], [width / 2 + width / 10, height / 6]);
    let opposite = |[x, y]: Cell| [width - 1 - x, height - 1 - y];
    let starts = [(left, 2), (opposite(left), 6), (top, 4), (opposite(top), 0)];
    let entry = |((at, direction), colour)| Entry { colour, direction, at, speed: 0, caprice: 0, alive: true };
    Ok(starts.into_iter().zip(COLOURS).take(riders).map(entry).collect())
}

impl Duel {
    pub fn new(settings: Settings, arena: Arena) -> Self {
        let seats = vec![Seat::default(); arena.riders.len()];
        let mut duel =
            Self { fresh: arena.clone(), arena, seats, settings, stage: Stage::Countdown, clock: 0, round: 0 };
        duel.next_round();
        duel
    }

    fn next_round(&mut self) {
        (self.arena, self.stage, self.clock) = (self.fresh.clone(), Stage::Countdown, 0);
        self.round += 1;
        for seat in &mut self.seats {
            *seat = Seat { wins: seat.wins, charge: FULL_CHARGE, ..Seat::default() };
        }
    }

    /// Where the rider will head once its queued turns are done.
    pub fn heading(&self, seat: usize) -> Direction {
        self.seats[seat].turns.last().copied().unwrap_or(self.arena.riders[seat].direction)
    }

    /// Queues a turn, one for each step. Before the start a rider just faces that way. False if it is no turn.
    pub fn turn(&mut self, seat: usize, direction: Direction) -> bool {
        if seat >= self.seats.len() || direction & 1 == 1 && !self.settings.diagonals {
            return false;
        }
        let change = direction.wrapping_sub(self.heading(seat)) & 7;
        let (rider, turns) = (&mut self.arena.riders[seat], &mut self.seats[seat].turns);
        let into_own_trail = change == 4 && rider.path.len() + turns.len() > 0;
        let taken = change != 0 && rider.alive && !into_own_trail && turns.len() < QUEUED_TURNS;
        match self.stage {
            Stage::Countdown => rider.direction = direction,
            Stage::Riding if taken => turns.push(direction),
            _ => return false,
        }
        taken
    }

    /// Whether the seat steps on the next tick.
    pub fn is_due(&self, seat: usize) -> bool {
        let Seat { progress, boosting, .. } = self.seats[seat];
        self.stage == Stage::Riding && progress + 1 + u32::from(boosting) >= self.settings.period
    }

    pub fn tick(&mut self, boosts: &dyn Fn(usize) -> bool) {
        self.clock += 1;
        match self.stage {
            Stage::Countdown if self.clock == 3 * BEAT => (self.stage, self.clock) = (Stage::Riding, 0),
            Stage::Riding => self.ride(boosts),
            Stage::Result(winner) if self.clock == RESULT_TICKS => {
                if self.seats.len() == 1 || winner.is_some_and(|winner| self.seats[winner].wins == self.settings.wins) {
                    self.stage = Stage::Over(winner);
                } else {
                    self.next_round();
                }
            }
            _ => {}
        }
    }

    fn ride(&mut self, boosts: &dyn Fn(usize) -> bool) {
        for index in 0..self.seats.len() {
            let due = self.is_due(index);
            let (seat, rider) = (&mut self.seats[index], &mut self.arena.riders[index]);
            seat.progress += 1 + u32::from(seat.boosting);
            if due && rider.alive {
                seat.progress -= self.settings.period;
                if !seat.turns.is_empty() {
                    rider.direction = seat.turns.remove(0);
                }
                rider.stepping = true;
            }
            // It takes a quarter charge to start, so an empty meter does not stutter.
            let enough = seat.charge >= if seat.boosting { BOOST_COST } else { FULL_CHARGE / 4 };
            seat.boosting = self.settings.boost && rider.alive && enough && boosts(index);
            seat.charge = if seat.boosting { seat.charge - BOOST_COST } else { FULL_CHARGE.min(seat.charge + 1) };
        }
        self.arena.advance();
        if self.arena.riding() < self.seats.len().min(2) {
            let winner = self.arena.riders.iter().position(|rider| rider.alive);
            if let Some(winner) = winner {
                self.seats[winner].wins += 1;
            }
            (self.stage, self.clock) = (Stage::Result(winner), 0);
        }
    }

    pub fn add_to(&self, hash: &mut StateHash) {
        hash.int(self.round).int(self.clock);
        for seat in &self.seats {
            hash.int(seat.wins).int(seat.charge).int(seat.progress).bytes(&seat.turns);
        }
    }
}
