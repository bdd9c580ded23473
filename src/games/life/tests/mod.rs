//! Life's tests, and what they share.

mod document;
mod engines;
mod files;
mod keeping;
mod player;
mod playing;

use super::files::{Overrides, Pattern};
use super::rules::rect::{Cell, Rect};
use super::rules::sim::tree::{Cells, Tree};
use super::rules::sim::{Builder, Moment};
use crate::engine::{Result, Rng};

pub fn soup(tree: &mut Tree, rng: &mut Rng, area: &Rect, percent: u32) -> Cells {
    tree.random_fill(rng, area, percent).unwrap()
}

/// The live cells, sorted.
pub fn listed(tree: &Tree, cells: &Cells) -> Vec<Cell> {
    let mut list = Vec::new();
    tree.for_each_tile(cells, &mut |[column, row], rows| {
        let live = (0..4096).filter(|at| rows[at / 64] >> (at % 64) & 1 != 0).map(|at| at as i64);
        list.extend(live.map(|at| [(column * 64 + at % 64).into(), (row * 64 + at / 64).into()]));
    });
    list.sort();
    list
}

/// Each run is its x, y and length.
fn cells_of(tree: &mut Tree, runs: &[(i64, i64, i64)]) -> Cells {
    let mut builder = Builder::default();
    for &(x, y, length) in runs {
        builder.add_run(x, y, length).unwrap();
    }
    builder.finish(tree).unwrap()
}

fn open(tree: &mut Tree, text: &str) -> Result<Moment> {
    Pattern::read(tree, text, Overrides::NONE)?.place(tree)
}
