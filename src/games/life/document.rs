//! The pattern with its past: undo and redo, and the checkpoints that let time run backward.

use super::rect::Rect;
use super::sim::tree::Cells;
use super::sim::{Moment, Universe};
use crate::engine::Result;

const MAX_UNDO: usize = 100;
/// Edits at different generations that going back in time retraces.
const MAX_EDITS: usize = 256;
/// Moments kept only so that going back need not start from the last edit.
const MAX_CHECKPOINTS: usize = 16;
/// The work between checkpoints, in tiles: some tens of milliseconds.
const CHECKPOINT_EFFORT: u64 = 400_000;

/// All that undo brings back.
struct Version {
    moment: Moment,
    name: String,
    selection: Option<Rect>,
    edits: Vec<Moment>,
}

pub struct Document {
    pub universe: Universe,
    pub name: String,
    pub selection: Option<Rect>,
    /// The start, then each later generation at which the pattern was changed, as changed.
    edits: Vec<Moment>,
    checkpoints: Vec<Moment>,
    effort_at_checkpoint: u64,
    undo: Vec<Version>,
    redo: Vec<Version>,
    /// Whether time has moved since the last other action. All such movement is one step of undo.
    is_travelling: bool,
}

impl Document {
    pub fn new(mut universe: Universe, start: Moment, name: String) -> Self {
        universe.set(start.clone());
        Self {
            universe,
            name,
            selection: None,
            edits: vec![start],
            checkpoints: Vec::new(),
            effort_at_checkpoint: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            is_travelling: false,
        }
    }

    /// Where a reset leads.
    pub fn start(&self) -> &Moment {
        &self.edits[0]
    }

    /// Opens a step of undo, which lasts until the next.
    pub fn begin_action(&mut self) {
        let version = self.version();
        if self.undo.len() == MAX_UNDO {
            self.undo.remove(0);
        }
        self.undo.push(version);
        self.redo.clear();
        self.is_travelling = false;
    }

    /// Changes the present, within the open step of undo. Cells outside the world are dropped.
    pub fn amend(&mut self, mut moment: Moment) -> Result<()> {
        if moment.rule.world.is_bounded() {
            moment.cells = self.universe.tree.crop(&moment.cells, &moment.rule.world.rect())?;
        }
        self.edits.retain(|edit| edit.generation < moment.generation);
        self.checkpoints.retain(|checkpoint| checkpoint.generation < moment.generation);
        if self.edits.len() == MAX_EDITS {
            self.edits.remove(1);
        }
        self.edits.push(moment.clone());
        self.universe.set(moment);
        self.make_room();
        Ok(())
    }

    pub fn amend_cells(&mut self, cells: Cells) -> Result<()> {
        self.amend(Moment { cells, rule: self.universe.rule(), generation: self.universe.generation() })
    }

    /// Changes the present cells, as one step of undo.
    pub fn change(&mut self, cells: Cells) -> Result<()> {
        self.begin_action();
        self.amend_cells(cells)
    }

    /// Starts afresh from another pattern, as one step of undo.
    pub fn replace(&mut self, start: Moment, name: String) {
        self.begin_action();
        self.restore(Version { moment: start.clone(), name, selection: None, edits: vec![start] });
        self.make_room();
    }

    pub fn reset(&mut self) {
        if self.universe.moment() != *self.start() {
            self.replace(self.start().clone(), self.name.clone());
        }
    }

    /// Starts a job of that many generations.
    pub fn advance(&mut self, generations: u128) -> Result<()> {
        if generations == 0 {
            return Ok(());
        }
        self.travel();
        let now = self.universe.generation();
        // Edits that now lie in the future did not happen on this pass.
        self.edits.retain(|edit| edit.generation <= now);
        self.checkpoints.retain(|checkpoint| checkpoint.generation <= now);
        self.universe.request(generations)
    }

    /// Starts a job that ends at `generation`, or at the start if that is later.
    pub fn go_to(&mut self, generation: u128) -> Result<()> {
        let generation = generation.max(self.start().generation);
        self.universe.cancel();
        if generation < self.universe.generation() {
            self.travel();
            let known = self.checkpoints.iter().chain(&self.edits).filter(|moment| moment.generation <= generation);
            let nearest = known.max_by_key(|moment| moment.generation).unwrap_or(self.start()).clone();
            self.universe.set(nearest);
        }
        self.advance(generation - self.universe.generation())
    }

    /// Does a slice of the job.
    pub fn work(&mut self) -> Result<()> {
        self.universe.work().inspect_err(|_| self.checkpoints.clear())?;
        let tiles = self.universe.tiles().map_or(0, |tiles| tiles.count());
        // A checkpoint of the tile engine costs about 30 generations of it, and as much memory again.
        let is_due = self.universe.effort() - self.effort_at_checkpoint > CHECKPOINT_EFFORT.max(tiles * 1000);
        if is_due && tiles < self.universe.tile_room() / 8 {
            self.effort_at_checkpoint = self.universe.effort();
            let is_crowded = self.universe.tree.bytes() > self.universe.tree.cap() / 2;
            if self.checkpoints.len() == MAX_CHECKPOINTS || is_crowded {
                // Dropping every other one leaves them dense near the present and sparse in the past.
                let mut keeps = self.checkpoints.len() == 1;
                self.checkpoints.retain(|_| {
                    keeps = !keeps;
                    keeps
                });
            }
            self.checkpoints.push(self.universe.moment());
        }
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(version) = self.undo.pop() {
            let present = self.version();
            self.redo.push(present);
            self.restore(version);
        }
    }

    pub fn redo(&mut self) {
        if let Some(version) = self.redo.pop() {
            let present = self.version();
            self.undo.push(present);
            self.restore(version);
        }
    }

    /// Takes back the open step of undo as if it had never begun.
    pub fn abandon_action(&mut self) {
        self.undo();
        self.redo.clear();
    }

    fn travel(&mut self) {
        if !self.is_travelling {
            self.begin_action();
            self.is_travelling = true;
        }
    }

    /// Keeps a stroke that is drawn while the pattern runs to one step of undo.
    pub fn hold_action_open(&mut self, is_open: bool) {
        self.is_travelling = is_open;
    }

    fn version(&mut self) -> Version {
        let (name, edits) = (self.name.clone(), self.edits.clone());
        Version { moment: self.universe.moment(), name, selection: self.selection, edits }
    }

    fn restore(&mut self, version: Version) {
        (self.name, self.selection, self.edits) = (version.name, version.selection, version.edits);
        self.checkpoints.clear();
        self.is_travelling = false;
        self.universe.set(version.moment);
    }

    /// The oldest steps of undo give way when the past fills half of the memory.
    fn make_room(&mut self) {
        let tree = &mut self.universe.tree;
        while tree.bytes() > tree.cap() / 2 && self.undo.len() > 1 {
            tree.collect(&[], false);
            if tree.bytes() > tree.cap() / 2 {
                self.undo.drain(..self.undo.len() / 2);
                self.checkpoints.clear();
            }
        }
    }
}
