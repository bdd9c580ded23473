//! Runs a roster many times, a slice at a time, for each cycle's share of wins and spread of distances.

use std::task::Poll;

use super::game::Cycles;
use super::rules::{Numbers, Race, Roster, Size};
use super::screens;
use crate::engine::{Host, Job, Progress, Result};

pub const RACES: u32 = 1000;
/// About a millisecond's work, in ticks of one cycle.
const SLICE: usize = 50_000;
/// What a tick costs before any cycle moves, in the same unit.
const TICK_OVERHEAD: usize = 8;

/// How one cycle has fared.
pub struct Results {
    /// Its place in the roster.
    pub cycle: usize,
    /// Those in a dead heat share a win.
    pub wins: f64,
    /// In rising order.
    distances: Vec<u32>,
}

impl Results {
    pub fn distance_at_percentile(&self, percent: usize) -> u32 {
        self.distances.get(self.distances.len() * percent / 100).copied().unwrap_or(0)
    }
}

pub struct Odds {
    pub roster: Roster,
    finished: u32,
    /// Of each cycle that does not sit out.
    pub results: Vec<Results>,
    numbers: &'static Numbers,
    race: Race,
    seed: u32,
}

impl Odds {
    pub fn new(numbers: &'static Numbers, roster: Roster, size: Size, seed: u32) -> Self {
        let race = Race::new(numbers, &roster, size, seed);
        let results = race.arena.riding().map(|cycle| Results { cycle, wins: 0.0, distances: Vec::new() }).collect();
        Self { roster, finished: 0, results, numbers, race, seed }
    }

    /// Does a slice of the work; true once all races are run.
    fn run_slice(&mut self) -> bool {
        for _ in 0..SLICE / (self.results.len() + TICK_OVERHEAD) {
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
        for results in &mut self.results {
            let distance = arena.riders[results.cycle].distance();
            let place = results.distances.partition_point(|&other| other < distance);
            results.distances.insert(place, distance);
            if leaders.contains(results.cycle) {
                results.wins += 1.0 / leaders.count() as f64;
            }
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
