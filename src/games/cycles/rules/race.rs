//! The race: a roster's cycles drive themselves until all have crashed.

use super::{Arena, Compass, Entry, Events, Numbers, RiderSet, Roster, Signal, Size};
use crate::engine::{Rng, StateHash};

#[derive(Clone)]
struct Driver {
    entry: Entry,
    /// Ticks between steps.
    period: u32,
    whim_odds: Option<u32>,
    dice: Rng,
}

#[derive(Clone)]
pub struct Race {
    pub arena: Arena,
    tick: u32,
    drivers: Vec<Driver>,
    riding: RiderSet,
}

impl Race {
    pub fn new(numbers: &Numbers, roster: &Roster, size: Size, seed: u32) -> Self {
        let driver = |&entry: &Entry| {
            // Dice go with the start cell, so the order of a roster's rows decides nothing.
            let dice = StateHash::default().int(seed).int(entry.at.x).int(entry.at.y).finish();
            Driver {
                entry,
                period: numbers.race_periods.of(entry.speed),
                whim_odds: numbers.whim_odds.of(entry.caprice),
                dice: Rng::with_stream(dice as u32, (dice >> 32) as u32),
            }
        };
        let arena = roster.arena(size);
        Self { riding: arena.riding(), arena, tick: 0, drivers: roster.entries.iter().map(driver).collect() }
    }

    pub fn tick(&mut self) -> Events {
        self.tick += 1;
        let mut stepping = RiderSet::default();
        for index in self.riding {
            let driver = &mut self.drivers[index];
            if self.tick.is_multiple_of(driver.period) {
                let direction = self.arena.wander(index, driver.whim_odds, Compass::Eight, &mut driver.dice);
                self.arena.riders[index].direction = direction;
                stepping.insert(index);
            }
        }
        let crashed = self.arena.advance(stepping);
        if !crashed.is_empty() {
            self.riding = self.arena.riding();
        }
        Events { crashed, signal: self.is_over().then_some(Signal::Finished), ..Events::default() }
    }

    pub fn has_begun(&self) -> bool {
        self.tick > 0
    }

    pub fn is_over(&self) -> bool {
        self.riding.is_empty()
    }

    /// How much of the time to its next step a cycle has waited, `blend` of a tick from now.
    pub fn stride(&self, rider: usize, blend: f32) -> f32 {
        let period = self.drivers[rider].period;
        ((self.tick % period) as f32 + blend) / period as f32
    }

    pub fn add_to(&self, hash: &mut StateHash) {
        self.arena.add_to(hash);
        hash.int(self.tick);
        for Driver { entry, dice, .. } in &self.drivers {
            hash.int(entry.speed.number()).int(entry.caprice.number()).int(dice.peek());
        }
    }
}
