//! Works out the summary of a set of cells, and remembers those of nodes that may be asked about again.

use super::{Cells, EMPTY, MIN_LEVEL, Node, TILE_LEVEL, Tree};
use crate::games::life::rules::sim::summary::{Offset, Summary};

/// The summaries that are kept from one call to the next, for each megabyte of the cap.
const SUMMARIES_A_MB: usize = 128;

impl Tree {
    pub fn summary(&mut self, cells: &Cells) -> Summary {
        if let Some((_, summary)) = self.last_summary.filter(|last| last.0 == cells.root()) {
            return summary;
        }
        if self.has_many_summaries() {
            self.forget_summaries();
        }
        let mut summary = Summary::default();
        summary.add(&self.summarise(cells.root(), cells.level), &Offset::new(cells.corner()));
        self.last_summary = Some((cells.root(), summary));
        summary
    }

    fn summarise(&mut self, node: Node, level: u32) -> Summary {
        if let Some(&known) = self.summary_index.get(&[node.into(), 0]) {
            return self.summaries[known as usize];
        }
        let mut summary = Summary::default();
        let mut parts = 0;
        if level == TILE_LEVEL {
            summary = Summary::of_tile(&self.tile(node));
        } else {
            for (index, quarter) in self.quarters(node).into_iter().enumerate().filter(|part| part.1 != EMPTY) {
                let part = self.summarise(quarter, level - 1);
                parts += 1;
                summary.add(&part, &self.quarter_offsets[(level - MIN_LEVEL) as usize][index]);
            }
        }
        // Most nodes of a scattered pattern have one quarter or a few tiles in use, and are quicker to redo than to keep.
        if (parts > 1 && summary.tiles >= 32) || (parts == 0 && !self.has_many_summaries()) {
            self.summary_index.insert([node.into(), 0], self.summaries.len() as u32);
            self.summaries.push(summary);
        }
        summary
    }

    fn has_many_summaries(&self) -> bool {
        self.summaries.len() >= self.cap.megabytes as usize * SUMMARIES_A_MB
    }

    pub(super) fn forget_summaries(&mut self) {
        self.summaries.clear();
        self.summary_index.clear();
    }
}
