//! A pattern that moves through time, a slice of work at a time, on whichever engine suits it.

mod job;

use super::chooser::{Chooser, Engine};
use super::kernel::Kernel;
use super::repeats::RepeatSearch;
use super::summary::{Count, Summary};
use super::tiles::Tiles;
use super::tree::{Cells, Leap, Tree};
use crate::engine::StateHash;
use crate::games::life::rules::rule::{Family, Rule};

/// A pattern at one moment. Cloning is free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub cells: Cells,
    pub rule: Rule,
    pub generation: u128,
}

pub struct Universe {
    pub tree: Tree,
    rule: Rule,
    kernel: Kernel,
    generation: u128,
    /// `None` when only `tiles` has the present generation.
    cells: Option<Cells>,
    tiles: Option<Tiles>,
    summary: Option<Summary>,
    /// The population, under a History rule.
    live: Option<Count>,
    leap: Option<Leap>,
    /// The longest leap to try next, as a power of two. It grows leap by leap, so that the chooser sees progress.
    reach: u32,
    /// The user's choice. The other engine still takes over where this one cannot run.
    preferred: Option<Engine>,
    chooser: Option<Chooser>,
    /// The tiles with live cells when the tile engine last ran out of room. It gets the pattern back only well below
    /// that, or the two engines would pass it to and fro.
    crowded_at: u64,
    /// The generations that the present job asked for, and those still to do.
    job: u128,
    remaining: u128,
    job_cost: u64,
    repeats: Option<RepeatSearch>,
    /// All the work done so far, in tiles.
    effort: u64,
    revision: u64,
}

impl Universe {
    pub fn new(memory_mb: u32, preferred: Option<Engine>) -> Self {
        Self {
            tree: Tree::new(memory_mb),
            rule: Rule::LIFE,
            kernel: Kernel::new(&Rule::LIFE),
            generation: 0,
            cells: Some(Cells::default()),
            tiles: None,
            summary: None,
            live: None,
            leap: None,
            reach: 0,
            preferred,
            chooser: None,
            crowded_at: u64::MAX,
            job: 0,
            remaining: 0,
            job_cost: 0,
            repeats: None,
            effort: 0,
            revision: 0,
        }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn generation(&self) -> u128 {
        self.generation
    }

    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Goes up whenever the pattern changes other than by time passing.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The engine that last ran.
    pub fn engine(&self) -> Engine {
        match (&self.tiles, &self.chooser) {
            (None, Some(_)) => Engine::HashLife,
            (Some(_), _) => Engine::Tiles,
            (None, None) => self.preferred.unwrap_or(Engine::Tiles),
        }
    }

    pub fn prefer(&mut self, engine: Option<Engine>) {
        self.preferred = engine;
    }

    /// The tile engine, while it holds the pattern.
    pub fn tiles(&self) -> Option<&Tiles> {
        self.tiles.as_ref()
    }

    pub fn cells(&mut self) -> Cells {
        if let (None, Some(tiles)) = (&self.cells, &self.tiles) {
            self.tree.make_room(tiles.count() as usize * Tiles::bytes_each(self.kernel.layers));
            self.cells = Some(tiles.to_cells(&mut self.tree));
        }
        self.cells.clone().unwrap_or_default()
    }

    pub fn moment(&mut self) -> Moment {
        Moment { cells: self.cells(), rule: self.rule, generation: self.generation }
    }

    /// Replaces the pattern and ends any job. The cells must lie in the rule's world, and have its states.
    pub fn set(&mut self, moment: Moment) {
        if moment.rule != self.rule {
            self.tree.forget_results();
            self.kernel = Kernel::new(&moment.rule);
        }
        self.cells = Some(moment.cells);
        self.rule = moment.rule;
        self.generation = moment.generation;
        self.tiles = None;
        self.summary = None;
        self.live = None;
        self.chooser = None;
        self.reach = 0;
        self.revision += 1;
        self.crowded_at = u64::MAX;
        self.cancel();
        self.tidy();
    }

    pub fn summary(&mut self) -> Summary {
        *self.summary.get_or_insert_with(|| match (&self.cells, &self.tiles) {
            (Some(cells), _) => self.tree.summary(cells),
            (None, tiles) => tiles.as_ref().map(Tiles::summary).unwrap_or_default(),
        })
    }

    /// The cells in any state but 0, or under a History rule the live ones. Quicker than the whole summary.
    pub fn population(&mut self) -> Count {
        if let Some(tiles) = &self.tiles {
            return tiles.population().into();
        }
        if self.rule.family == Family::History && self.live.is_none() {
            let cells = self.cells();
            self.live = self.tree.split(&cells).ok().map(|(live, _)| self.tree.summary(&live).population);
        }
        self.live.unwrap_or_else(|| self.summary().population)
    }

    /// Quicker still.
    pub fn is_empty(&self) -> bool {
        match (&self.cells, &self.tiles) {
            (Some(cells), _) => cells.is_empty(),
            (None, tiles) => tiles.as_ref().is_none_or(Tiles::is_empty),
        }
    }

    pub fn hash(&mut self, hash: &mut StateHash) {
        let generation = self.generation;
        hash.word(self.summary().hash).word(generation as u64).word((generation >> 64) as u64);
        hash.bytes(self.rule.to_string().as_bytes());
    }

    /// Frees what a refused file or an edit left behind, if that is due.
    pub fn tidy(&mut self) {
        // A tree that stays too full is reported by the next operation that needs room.
        _ = self.tree.tidy(self.leap.as_ref().map_or(&[], Leap::working), false);
    }
}
