//! Runs a roster many times, a slice at a time, for each cycle's share of wins and spread of distances.

use super::arena::Cell;
use super::race::Race;
use super::roster::Roster;

pub const RACES: u32 = 1000;
/// A win in parts that ties share.
pub const WHOLE_WIN: u32 = 5040;

pub struct Odds {
    pub roster: Roster,
    pub finished: u32,
    /// By cycle, in parts of [`WHOLE_WIN`].
    pub wins: Vec<u32>,
    /// By cycle, each in rising order.
    pub distances: Vec<Vec<u32>>,
    race: Race,
    seed: u32,
}

impl Odds {
    pub fn new(roster: Roster, size: Cell, seed: u32) -> Self {
        let (count, race) = (roster.entries.len(), Race::new(&roster, size, seed));
        Self { roster, finished: 0, wins: vec![0; count], distances: vec![Vec::new(); count], race, seed }
    }

    /// Does about a millisecond's work; true once all races are run.
    pub fn work(&mut self) -> bool {
        for _ in 0..50_000 / (self.wins.len() + 8) {
            if self.race.is_over() {
                self.count();
                self.race = Race::new(&self.roster, self.race.arena.size, self.seed.wrapping_add(self.finished));
                break;
            }
            self.race.step();
        }
        self.finished == RACES
    }

    fn count(&mut self) {
        let arena = &self.race.arena;
        let distance = |index: u8| arena.riders[usize::from(index)].path.len() as u32;
        let longest = arena.crashed.iter().map(|&index| distance(index)).max();
        let winners = arena.crashed.iter().filter(|&&index| Some(distance(index)) == longest).count() as u32;
        for &index in &arena.crashed {
            let (distance, sorted) = (distance(index), &mut self.distances[usize::from(index)]);
            sorted.insert(sorted.partition_point(|&other| other < distance), distance);
            self.wins[usize::from(index)] += if Some(distance) == longest { WHOLE_WIN / winners } else { 0 };
        }
        self.finished += 1;
    }
}
