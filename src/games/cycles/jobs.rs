//! Runs a roster many times, a slice at a time, for each cycle's share of wins and spread of distances.

use std::rc::Rc;
use std::task::Poll;

use super::game::Cycles;
use super::rules::{MAX_CYCLES, Numbers, Race, Roster, Size};
use super::screens;
use crate::engine::{Host, Job, Progress, Result};

pub const RACES: u32 = 1000;
/// About a millisecond's work, in ticks of one cycle.
const SLICE: usize = 50_000;
/// What a tick costs before any cycle moves, in the same unit.
const TICK_OVERHEAD: usize = 8;

/// What a win counts, so that those in a dead heat can share it.
pub const WIN: u32 = 1_000_000;

pub struct Odds {
    pub roster: Rc<Roster>,
    finished: u32,
    /// By place in the roster.
    pub wins: [u32; MAX_CYCLES],
    /// `RACES` of them for each cycle, in rising order.
    distances: Vec<u32>,
    numbers: &'static Numbers,
    pub race: Race,
    seed: u32,
}

impl Odds {
    pub fn new(numbers: &'static Numbers, roster: Rc<Roster>, size: Size, seed: u32) -> Self {
        let race = Race::new(numbers, &roster, size, seed);
        let distances = vec![0; roster.entries.len() * RACES as usize];
        Self { roster, finished: 0, wins: [0; MAX_CYCLES], distances, numbers, race, seed }
    }

    pub fn distance_at_percentile(&self, cycle: usize, percent: usize) -> u32 {
        self.distances[(100 * cycle + percent) * RACES as usize / 100]
    }

    /// Does a slice of the work; true once all races are run.
    fn run_slice(&mut self) -> bool {
        for _ in 0..SLICE / (self.roster.entries.len() + TICK_OVERHEAD) {
            if self.race.is_over() {
                self.count();
                let seed = self.seed.wrapping_add(self.finished);
                self.race = Race::new(self.numbers, &self.roster, self.race.arena.size, seed);
                // Laying out a large arena is a slice's work by itself.
                break;
            }
            self.race.tick();
        }
        self.finished == RACES
    }

    fn count(&mut self) {
        let arena = &self.race.arena;
        let leaders = arena.leaders();
        for cycle in leaders {
            self.wins[cycle] += WIN / leaders.len() as u32;
        }
        for cycle in arena.starters() {
            // Each is carried up to its place, and pushes the longer ones along.
            let mut carried = arena.distance_of(cycle);
            let first = cycle * RACES as usize;
            let last = first + self.finished as usize;
            for distance in &mut self.distances[first..last] {
                if *distance > carried {
                    std::mem::swap(distance, &mut carried);
                }
            }
            self.distances[last] = carried;
        }
        self.finished += 1;
    }
}

impl Job<Cycles> for Odds {
    fn work(&mut self, _: &mut Cycles, host: &mut Host<Cycles>) -> Result<Poll<()>> {
        host.unchanged();
        if !self.run_slice() {
            return Ok(Poll::Pending);
        }
        host.show(screens::odds_chart(self));
        Ok(Poll::Ready(()))
    }

    fn progress(&self, _: &Cycles) -> Option<Progress> {
        Some(Progress { label: "Running 1,000 races".into(), done: Some(self.finished * 1000 / RACES) })
    }
}
