//! The race: a roster's cycles drive themselves until all have crashed.

use super::arena::{Arena, Cell};
use super::roster::{Entry, Roster};
use crate::engine::{Rng, StateHash};

pub const DEFAULT_SIZE: Cell = [160, 120];

/// Ticks between steps, by speed.
pub const PERIODS: [u32; 3] = [6, 3, 2];

pub struct Race {
    pub arena: Arena,
    pub tick: u32,
    drivers: Vec<(Entry, Rng)>,
}

impl Race {
    pub fn new(roster: &Roster, size: Cell, seed: u32) -> Self {
        let mut drivers = Vec::new();
        for entry in &roster.entries {
            // Dice go with the start cell, so the order of a roster's rows decides nothing.
            let dice = StateHash::default().int(seed).int(entry.at[0]).int(entry.at[1]).finish();
            drivers.push((*entry, Rng::with_stream(dice as u32, (dice >> 32) as u32)));
        }
        Self { arena: roster.arena(size), tick: 0, drivers }
    }

    pub fn step(&mut self) {
        self.tick += 1;
        let due = PERIODS.map(|period| self.tick.is_multiple_of(period));
        for (index, (entry, rng)) in self.drivers.iter_mut().enumerate() {
            if due[usize::from(entry.speed)] && self.arena.riders[index].alive {
                let direction = self.arena.wander(index, entry.caprice, true, rng);
                let rider = &mut self.arena.riders[index];
                (rider.direction, rider.stepping) = (direction, true);
            }
        }
        self.arena.advance();
    }

    pub fn add_to(&self, hash: &mut StateHash) {
        hash.int(self.tick);
        for (entry, rng) in &self.drivers {
            hash.int(entry.speed).int(entry.caprice).int(rng.peek());
        }
    }

    pub fn is_over(&self) -> bool {
        self.arena.riding() == 0
    }
}
