//! The pattern with its past: undo and redo, and the checkpoints that let time run backward.

use super::caption::Caption;
use super::selection::Selection;
use super::sim::tree::Cells;
use super::sim::{Moment, Universe};
use crate::engine::Result;

const MAX_UNDO: usize = 100;
/// Edits at different generations that going back in time retraces.
pub const MAX_EDITS: usize = 256;
/// Moments kept only so that going back need not start from the last edit.
const MAX_CHECKPOINTS: usize = 16;
/// The work between checkpoints, in tiles: some tens of milliseconds.
const CHECKPOINT_EFFORT: u64 = 400_000;

/// What is known of how the present came about.
#[derive(Clone)]
pub struct Past {
    /// Where a restart leads.
    pub start: Moment,
    /// The pattern as it was left at each generation where it was changed, oldest first, and never empty. Time alone
    /// leads from each to just before the next, so the past can be worked out back to the first, and no further. That
    /// is the start, unless the oldest edits have been forgotten.
    pub edits: Vec<Moment>,
}

impl Past {
    fn new(start: Moment) -> Self {
        Self { edits: vec![start.clone()], start }
    }

    /// The first generation that going back can reach.
    pub fn earliest(&self) -> u128 {
        self.edits[0].generation
    }

    fn note_edit(&mut self, moment: &Moment) {
        self.edits.retain(|edit| edit.generation < moment.generation);
        if self.edits.len() >= MAX_EDITS {
            self.edits.remove(0);
        }
        self.edits.push(moment.clone());
        if moment.generation == self.start.generation {
            self.start = moment.clone();
        }
    }
}

/// All that undo brings back, and all that a save is written from. A copy shares its cells with the original.
#[derive(Clone)]
pub struct Snapshot {
    pub present: Moment,
    pub past: Past,
    pub caption: Caption,
    /// Whether the player has changed any cell since the pattern was opened.
    pub is_drawn_on: bool,
    pub selection: Option<Selection>,
}

impl Snapshot {
    /// A pattern that has just been opened.
    pub fn new(start: Moment, caption: Caption) -> Self {
        Self { past: Past::new(start.clone()), present: start, caption, is_drawn_on: false, selection: None }
    }
}

pub struct Document {
    pub universe: Universe,
    pub caption: Caption,
    pub is_drawn_on: bool,
    pub(super) selection: Option<Selection>,
    past: Past,
    checkpoints: Vec<Moment>,
    effort_at_checkpoint: u64,
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
    /// Whether time that passes joins the open step of undo. So a whole run is one step, and so is a stroke that is
    /// drawn during it.
    time_joins_step: bool,
    has_left_drawing: bool,
}

impl Document {
    pub fn new(mut universe: Universe, snapshot: Snapshot) -> Self {
        universe.set(snapshot.present);
        Self {
            universe,
            caption: snapshot.caption,
            is_drawn_on: snapshot.is_drawn_on,
            selection: snapshot.selection,
            past: snapshot.past,
            checkpoints: Vec::new(),
            effort_at_checkpoint: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            time_joins_step: false,
            has_left_drawing: false,
        }
    }

    pub fn past(&self) -> &Past {
        &self.past
    }

    /// The pattern as it was last edited on the way to the present, if the player has drawn and left any cells.
    pub fn drawing(&self) -> Option<&Moment> {
        let last_edit = self.past.edits.iter().rfind(|edit| edit.generation <= self.universe.generation());
        last_edit.filter(|edit| self.is_drawn_on && !edit.cells.is_empty())
    }

    /// The drawing, if going back to that generation leaves it behind. It is given once: the earlier ones are its drafts.
    pub fn drawing_after(&mut self, generation: u128) -> Option<Moment> {
        let drawing =
            self.drawing().filter(|drawing| !self.has_left_drawing && drawing.generation > generation).cloned();
        self.has_left_drawing |= drawing.is_some();
        drawing
    }

    pub fn snapshot(&mut self) -> Snapshot {
        Snapshot {
            present: self.universe.moment(),
            past: self.past.clone(),
            caption: self.caption.clone(),
            is_drawn_on: self.is_drawn_on,
            selection: self.selection.clone(),
        }
    }

    /// Opens a step of undo, which lasts until the next.
    pub fn begin_step(&mut self) {
        let snapshot = self.snapshot();
        if self.undo.len() == MAX_UNDO {
            self.undo.remove(0);
        }
        self.undo.push(snapshot);
        self.redo.clear();
        self.time_joins_step = false;
    }

    /// Opens a step of undo that lasts until [`Self::end_long_step`], even if the pattern runs meanwhile.
    pub fn begin_long_step(&mut self) {
        self.begin_step();
        self.time_joins_step = true;
    }

    pub fn end_long_step(&mut self) {
        self.time_joins_step = false;
    }

    /// Takes back the open step of undo as if it had never begun.
    pub fn abandon_step(&mut self) {
        if let Some(snapshot) = self.undo.pop() {
            self.restore(snapshot);
        }
    }

    /// Changes the present, within the open step of undo. The cells must lie in the rule's world.
    pub fn amend(&mut self, moment: Moment) {
        self.past.note_edit(&moment);
        self.checkpoints.retain(|checkpoint| checkpoint.generation < moment.generation);
        self.universe.set(moment);
        self.settle_selection();
        self.make_room();
    }

    pub(super) fn amend_cells(&mut self, cells: Cells) {
        self.is_drawn_on = true;
        self.has_left_drawing = false;
        self.amend(Moment { cells, rule: self.universe.rule(), generation: self.universe.generation() });
    }

    /// Changes the present cells, as one step of undo.
    pub(super) fn change(&mut self, cells: Cells) {
        self.begin_step();
        self.amend_cells(cells);
    }

    /// Goes on with another pattern, as one step of undo.
    pub fn replace(&mut self, snapshot: Snapshot) {
        self.begin_step();
        self.restore(snapshot);
        self.make_room();
    }

    pub fn restart(&mut self) {
        if self.universe.moment() != self.past.start {
            let start = Snapshot::new(self.past.start.clone(), self.caption.clone());
            self.replace(Snapshot { is_drawn_on: self.is_drawn_on, ..start });
        }
    }

    /// Asks [`Self::work`] for that many more generations.
    pub fn advance(&mut self, generations: u128) -> Result<()> {
        if generations == 0 {
            return Ok(());
        }
        self.let_time_move();
        let now = self.universe.generation();
        // Edits that now lie in the future did not happen on this pass.
        self.past.edits.retain(|edit| edit.generation <= now);
        self.checkpoints.retain(|checkpoint| checkpoint.generation <= now);
        self.universe.request(generations)
    }

    /// Asks [`Self::work`] for that generation, or for the earliest known if that is later.
    pub fn go_to(&mut self, generation: u128) -> Result<()> {
        let generation = generation.max(self.past.earliest());
        self.universe.cancel();
        if generation < self.universe.generation() {
            self.let_time_move();
            let known =
                self.checkpoints.iter().chain(&self.past.edits).filter(|moment| moment.generation <= generation);
            let nearest = known.max_by_key(|moment| moment.generation).unwrap_or(&self.past.edits[0]);
            self.universe.set(nearest.clone());
        }
        self.advance(generation - self.universe.generation())
    }

    /// Computes a slice of the generations asked for.
    pub fn work(&mut self) -> Result<()> {
        self.universe.work().inspect_err(|_| self.checkpoints.clear())?;
        let tiles = self.universe.tiles().map_or(0, |tiles| tiles.count());
        // A checkpoint of the tile engine costs about 30 generations of it, and as much memory again.
        let is_due = self.universe.effort() - self.effort_at_checkpoint > CHECKPOINT_EFFORT.max(tiles * 1000);
        if is_due && tiles < self.universe.tile_room() / 8 {
            self.take_checkpoint();
        }
        Ok(())
    }

    fn take_checkpoint(&mut self) {
        self.effort_at_checkpoint = self.universe.effort();
        if self.checkpoints.len() == MAX_CHECKPOINTS || self.is_crowded() {
            // Dropping every other one leaves them dense near the present and sparse in the past. A lone one goes.
            let mut is_kept = self.checkpoints.len() == 1;
            self.checkpoints.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
        }
        self.checkpoints.push(self.universe.moment());
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(snapshot) = self.undo.pop() {
            let present = self.snapshot();
            self.redo.push(present);
            self.restore(snapshot);
        }
    }

    pub fn redo(&mut self) {
        if let Some(snapshot) = self.redo.pop() {
            let present = self.snapshot();
            self.undo.push(present);
            self.restore(snapshot);
        }
    }

    fn let_time_move(&mut self) {
        if !self.time_joins_step {
            self.begin_long_step();
        }
        self.settle_selection();
    }

    fn restore(&mut self, snapshot: Snapshot) {
        self.caption = snapshot.caption;
        self.is_drawn_on = snapshot.is_drawn_on;
        self.has_left_drawing = false;
        self.selection = snapshot.selection;
        self.past = snapshot.past;
        self.checkpoints.clear();
        self.time_joins_step = false;
        self.universe.set(snapshot.present);
    }

    fn is_crowded(&self) -> bool {
        self.universe.tree.bytes() > self.universe.tree.cap().for_tree() / 2
    }

    /// The oldest steps of undo give way when the past fills half of the tree's memory.
    fn make_room(&mut self) {
        while self.is_crowded() && self.undo.len() > 1 {
            self.universe.tree.collect(&[], false);
            if self.is_crowded() {
                for _ in 0..self.undo.len() / 2 {
                    self.undo.remove(0);
                }
                self.checkpoints.clear();
            }
        }
    }
}
