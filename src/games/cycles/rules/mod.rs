//! The simulation. A copy of it is a snapshot.

mod arena;
mod duel;
mod events;
mod geometry;
mod lineup;
mod numbers;
pub mod orders;
mod pickups;
mod race;
mod roster;
mod seat;

use std::rc::Rc;

pub use arena::{Arena, Fate, MAX_SIDE, Rider, Tile};
pub use duel::{Duel, RoundPhase, Terms};
pub use events::{Events, RiderSet, Signal};
pub use geometry::{Cell, Compass, Direction};
pub use lineup::{MAX_SEATS, SMALLEST_DUEL_SIDE, lineup};
pub use numbers::{ByCaprice, BySpeed, Numbers};
pub use pickups::{Pickup, Pickups, Power};
pub use race::Race;
pub use roster::{Caprice, Entry, MAX_CYCLES, Roster, Speed};
pub use seat::Seat;

pub use crate::engine::Size;
use crate::engine::{Outcome, Rules, Standing, StateHash, TickInput};

#[derive(Clone)]
pub enum Contest {
    Race(Race),
    Duel(Duel),
}

#[derive(Clone)]
pub struct CyclesRules {
    /// The cycles and the map that the contest began with. Snapshots share it.
    pub roster: Rc<Roster>,
    pub contest: Contest,
}

impl Rules for CyclesRules {
    type Events = Events;

    fn tick(&mut self, input: &TickInput) -> Events {
        match &mut self.contest {
            Contest::Race(race) => race.tick(),
            Contest::Duel(duel) => duel.tick(input),
        }
    }

    /// The score is the first rider's points or rounds in a match, and otherwise the longest distance.
    fn standing(&self) -> Standing {
        let outcome = match &self.contest {
            Contest::Duel(Duel { phase: RoundPhase::MatchOver(Some(0)), .. }) => Outcome::Won,
            Contest::Duel(Duel { phase: RoundPhase::MatchOver(Some(_)), .. }) => Outcome::Lost,
            _ if self.is_over() => Outcome::Ended,
            _ => Outcome::Unfinished,
        };
        let score = match self.duel() {
            Some(duel) if !duel.is_solo() && duel.terms.points => duel.points,
            Some(duel) if !duel.is_solo() => duel.seats[0].wins,
            _ => self.arena().longest_distance(),
        };
        Standing { score: score.into(), outcome }
    }

    fn is_over(&self) -> bool {
        match &self.contest {
            Contest::Race(race) => race.is_over(),
            Contest::Duel(duel) => matches!(duel.phase, RoundPhase::MatchOver(_)),
        }
    }

    fn hash(&self, hash: &mut StateHash) {
        match &self.contest {
            Contest::Race(race) => race.add_to(hash),
            Contest::Duel(duel) => duel.add_to(hash),
        }
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + self.arena().footprint()
    }
}

impl CyclesRules {
    pub fn race(numbers: &Numbers, roster: Roster, size: Size, seed: u32) -> Self {
        let race = Race::new(numbers, &roster, size, seed);
        Self { roster: Rc::new(Roster { size: Some(size), ..roster }), contest: Contest::Race(race) }
    }

    pub fn arena(&self) -> &Arena {
        match &self.contest {
            Contest::Race(race) => &race.arena,
            Contest::Duel(duel) => &duel.arena,
        }
    }

    /// `0xrrggbb`.
    pub fn colour_of(&self, rider: usize) -> u32 {
        self.roster.entries[rider].colour
    }

    pub fn duel(&self) -> Option<&Duel> {
        match &self.contest {
            Contest::Race(_) => None,
            Contest::Duel(duel) => Some(duel),
        }
    }

    /// How much of the time to its next step a rider has waited, `blend` of a tick from now.
    pub fn stride(&self, rider: usize, blend: f32) -> f32 {
        match &self.contest {
            Contest::Race(race) => race.stride(rider, blend),
            Contest::Duel(duel) => duel.stride(rider, blend),
        }
    }
}
