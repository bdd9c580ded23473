//! Gathers live cells, in any order, into a set in the tree.

use super::Index;
use super::kernel::Leaf;
use super::tree::{Cells, LEAF_LEVEL, Tree};
use crate::engine::text::grouped;
use crate::engine::{Error, Result, Rng};
use crate::games::life::rules::rect::Rect;

/// The most 16 x 16 blocks that a list of cells may touch: a solid square 16,384 cells a side, and a margin.
pub const MAX_BLOCKS: usize = 1_100_000;

/// The most cells that one random fill covers.
const MAX_FILL: i128 = 8192 * 8192;

#[derive(Default)]
pub struct Builder {
    index: Index,
    blocks: Vec<([i64; 2], Leaf)>,
    /// The block last written to.
    last: usize,
}

impl Builder {
    /// Brings to life the cells given by the bits of `row`, eastward from column `x`, a multiple of 16.
    pub fn add_bits(&mut self, x: i64, y: i64, row: u16) -> Result<()> {
        if row == 0 {
            return Ok(());
        }
        let place = [x >> 4, y >> 4];
        let is_at = |block: usize| self.blocks.get(block).is_some_and(|(at, _)| at[0] == place[0] && at[1] == place[1]);
        // Rows of a dense pattern meet its blocks in the order that they were made.
        if is_at(self.last + 1) {
            self.last += 1;
        } else if !is_at(self.last) {
            if self.blocks.len() == MAX_BLOCKS {
                return Err(too_many());
            }
            self.last = *self.index.entry(place).or_insert(self.blocks.len() as u32) as usize;
            if self.last == self.blocks.len() {
                self.blocks.push((place, [0; 4]));
            }
        }
        let y = y as usize & 15;
        self.blocks[self.last].1[y / 4] |= u64::from(row) << (y % 4 * 16);
        Ok(())
    }

    /// Brings to life `length` cells eastward from (`x`, `y`). The last must not lie past `i64::MAX`.
    pub fn add_run(&mut self, mut x: i64, y: i64, mut length: i64) -> Result<()> {
        if length > MAX_BLOCKS as i64 * 16 {
            return Err(too_many());
        }
        while length > 0 {
            let taken = length.min(16 - (x & 15));
            self.add_bits(x & !15, y, (((1u32 << taken) - 1) << (x & 15)) as u16)?;
            x = x.wrapping_add(taken);
            length -= taken;
        }
        Ok(())
    }

    pub fn finish(self, tree: &mut Tree) -> Result<Cells> {
        let mut leaves = Vec::with_capacity(self.blocks.len());
        for (place, leaf) in &self.blocks {
            tree.check_room()?;
            leaves.push((*place, tree.make_leaf(leaf)));
        }
        drop(self);
        tree.assemble(leaves, LEAF_LEVEL, true)
    }
}

impl Tree {
    /// Cells in `area`, each alive with a chance of `percent` in 100, to the nearest 1/256.
    pub fn random_fill(&mut self, rng: &mut Rng, area: &Rect, percent: u32) -> Result<Cells> {
        if area.width().saturating_mul(area.height()) > MAX_FILL {
            return Err(Error::new("a random fill covers at most 8,192 x 8,192 cells; select less, or zoom in"));
        }
        let chance = (percent * 256 + 50) / 100;
        let mut builder = Builder::default();
        let width = area.width() as i64;
        for y in 0..area.height() as i64 {
            for x in (0..width).step_by(16) {
                // Each bit of the chance, lowest first, halves the odds so far and adds a half or nothing.
                let mut row = if chance < 256 { 0 } else { u32::MAX };
                for bit in chance.trailing_zeros()..8 {
                    row = if chance >> bit & 1 != 0 { row | rng.next_u32() } else { row & rng.next_u32() };
                }
                builder.add_bits(x, y, row as u16 & u16::MAX >> (16 - (width - x).min(16)))?;
            }
        }
        let cells = builder.finish(self)?;
        self.shift(&cells, area.corner())
    }
}

fn too_many() -> Error {
    Error::new(format!("too many live cells: the limit is {} blocks of 16 x 16", grouped(MAX_BLOCKS)))
}
