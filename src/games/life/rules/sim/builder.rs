//! Gathers cells, in any order, into a set in the tree.

use super::Index;
use super::kernel::Leaf;
use super::tree::{Cells, Combine, LEAF_LEVEL, Tree};
use crate::engine::text::grouped;
use crate::engine::{Error, Result, Rng};
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::State;
use crate::games::life::slices::Pace;

/// The most 16 x 16 blocks that a list of cells may touch: a solid square 16,384 cells a side, and a margin.
pub const MAX_BLOCKS: usize = 1_100_000;

/// The nodes above its blocks that a file may need, which must all be made at once: so many, which take some tens of
/// milliseconds, and so many for each block, as a long thin stream of gliders has.
const SPARE_BRANCHES: usize = 120_000;
const BRANCHES_A_BLOCK: usize = 4;
const MAX_BRANCHES: usize = 1_000_000;

/// The most cells that one random fill covers.
const MAX_FILL: u128 = 8192 * 8192;

#[derive(Default)]
pub struct Builder {
    index: Index,
    blocks: Vec<([i64; 2], Leaf)>,
    /// The block last written to.
    last: usize,
    /// These blocks have the lowest bit of each state. It has the others.
    upper: Option<Box<Builder>>,
}

impl Builder {
    /// Brings to life the cells given by the bits of `row`, eastward from column `x`, a multiple of 16.
    #[inline(always)]
    pub fn add_bits(&mut self, x: i64, y: i64, row: u16) -> Result<()> {
        if row == 0 {
            return Ok(());
        }
        let place = [x >> 4, y >> 4];
        // Rows of a dense pattern meet its blocks in the order that they were made.
        match self.blocks.as_slice().get(self.last + 1) {
            Some((next, _)) if next[0] == place[0] && next[1] == place[1] => self.last += 1,
            _ => self.turn_to(place)?,
        }
        self.blocks.as_mut_slice()[self.last].1[y as usize / 4 % 4] |= u64::from(row) << (y as usize % 4 * 16);
        Ok(())
    }

    #[inline(never)]
    fn turn_to(&mut self, place: [i64; 2]) -> Result<()> {
        if self.blocks.get(self.last).is_some_and(|(at, _)| at[0] == place[0] && at[1] == place[1]) {
            return Ok(());
        }
        if self.blocks.len() == MAX_BLOCKS {
            return Err(too_many());
        }
        self.last = *self.index.entry(place).or_insert(self.blocks.len() as u32) as usize;
        if self.last == self.blocks.len() {
            self.blocks.push((place, [0; 4]));
        }
        Ok(())
    }

    /// Gives a state to `length` empty cells eastward from (`x`, `y`). The last must not lie past `i64::MAX`.
    pub fn add_run(&mut self, mut x: i64, y: i64, mut length: i64, state: State) -> Result<()> {
        if state > 1 {
            self.upper.get_or_insert_default().add_run(x, y, length, state / 2)?;
        }
        if state.is_multiple_of(2) {
            return Ok(());
        }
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

    /// Refuses cells that lie so far apart that most would need a long branch of the tree to themselves.
    pub async fn check_spread(&self, pace: &Pace) -> Result<()> {
        const LEVELS_A_SAMPLE: usize = 4;
        let (mut branches, mut allowed) = (0, SPARE_BRANCHES);
        let mut builder = Some(self);
        while let Some(Self { blocks, upper, .. }) = builder {
            let mut places: Vec<_> = blocks.iter().map(|block| block.0).collect();
            allowed = MAX_BRANCHES.min(allowed + blocks.len() * BRANCHES_A_BLOCK);
            // Squares around the origin have no common parent.
            while places.len() > 4 {
                let mut seen = Index::default();
                for place in std::mem::take(&mut places) {
                    let above = [place[0] >> LEVELS_A_SAMPLE, place[1] >> LEVELS_A_SAMPLE];
                    if seen.insert(above, 0).is_none() {
                        places.push(above);
                    }
                    pace.spend(1).await;
                }
                branches += places.len() * LEVELS_A_SAMPLE;
                if branches > allowed {
                    return Err(Error::new("too many cells are too far apart from each other"));
                }
            }
            builder = upper.as_deref();
        }
        Ok(())
    }

    pub fn finish(mut self, tree: &mut Tree) -> Result<Cells> {
        let mut leaves = Vec::with_capacity(self.blocks.len());
        for (place, leaf) in &self.blocks {
            tree.check_room()?;
            leaves.push((*place, tree.make_leaf(leaf)));
        }
        let upper = self.upper.take();
        drop(self);
        let lowest = tree.assemble(leaves, LEAF_LEVEL, true)?;
        let Some(upper) = upper else { return Ok(lowest) };
        let upper = upper.finish(tree)?;
        tree.combine(&lowest, &upper, Combine::Stack)
    }
}

impl Tree {
    /// Cells in `area`, each alive with a chance of `percent` in 100, to the nearest 1/256.
    pub fn random_fill(&mut self, rng: &mut Rng, area: &Rect, percent: u32) -> Result<Cells> {
        if area.size() > MAX_FILL {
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
