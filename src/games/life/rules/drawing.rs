//! Edits that need no selection: strokes, random fills, and a change of rule or world.

use super::document::Document;
use super::rect::{Cell, Rect};
use super::rule::Rule;
use super::sim::tree::Combine;
use super::sim::{Builder, Moment};
use crate::engine::{Result, Rng};

/// In cells: further than any pointer moves between two events, unless the view jumped in between.
const LONGEST_LINE: i128 = 1 << 14;

impl Document {
    /// What a pencil put down on that cell does: it erases from a live one, and draws from a dead one.
    pub fn pencil_at(&mut self, cell: Cell) -> Combine {
        let cells = self.universe.cells();
        if self.universe.tree.is_alive(&cells, cell) { Combine::Remove } else { Combine::Add }
    }

    pub fn toggle(&mut self, cell: Cell) -> Result<()> {
        let how = self.pencil_at(cell);
        if self.draw_line(cell, cell, how, true)? {
            self.end_long_step();
        }
        Ok(())
    }

    /// Draws or erases a gapless line, and returns whether that changed any cell. If so, and if it `opens_step`, it
    /// begins a long step of undo.
    pub fn draw_line(&mut self, from: Cell, to: Cell, how: Combine, opens_step: bool) -> Result<bool> {
        let [right, down] = [0, 1].map(|axis| (from[axis] - to[axis]).clamp(-LONGEST_LINE, LONGEST_LINE) as i64);
        let steps = right.abs().max(down.abs()).max(1);
        let mut line = Builder::default();
        for step in 0..=steps {
            let along = |distance: i64| (distance * step * 2 + steps).div_euclid(steps * 2);
            line.add_run(along(right), along(down), 1)?;
        }
        let before = self.universe.cells();
        let world = self.universe.rule().world.rect();
        let tree = &mut self.universe.tree;
        let line = line.finish(tree)?;
        let line = tree.shift(&line, to)?;
        let line = tree.crop(&line, &world)?;
        let after = tree.combine(&before, &line, how)?;
        if after == before {
            return Ok(false);
        }
        if opens_step {
            self.begin_long_step();
        }
        self.amend_cells(after);
        Ok(true)
    }

    /// Replaces what lies in `area` with random cells.
    pub fn fill(&mut self, area: &Rect, rng: &mut Rng, percent: u32) -> Result<()> {
        let mut cells = self.universe.cells();
        let world = self.universe.rule().world;
        let tree = &mut self.universe.tree;
        for piece in world.pieces(area)? {
            let soup = tree.random_fill(rng, &piece.inside, percent)?;
            let covered = tree.crop(&cells, &piece.inside)?;
            cells = tree.combine(&cells, &covered, Combine::Remove)?;
            cells = tree.combine(&cells, &soup, Combine::Add)?;
        }
        self.change(cells);
        Ok(())
    }

    /// Goes on under another rule or in another world. A pattern that the new edges would cut is brought to the middle,
    /// and what still lies outside is dropped.
    pub fn change_rule(&mut self, rule: Rule) -> Result<()> {
        let before = self.universe.moment();
        let world = rule.world.rect();
        let mut cells = before.cells;
        if let Some(bounds) = self.universe.summary().bounds.filter(|bounds| !world.contains(bounds)) {
            cells = self.universe.tree.shift(&cells, bounds.centring())?;
            cells = self.universe.tree.crop(&cells, &world)?;
        }
        self.begin_step();
        self.amend(Moment { cells, rule, generation: before.generation });
        if rule.world != before.rule.world {
            self.select(None);
        }
        Ok(())
    }
}
