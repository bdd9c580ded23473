//! The memory cap, and each engine's share of it.
//!
//! The shares are fixed, as a browser never gets memory back, and the tree cannot move its nodes to make room. The tree's
//! is the larger, since it must take a copy of all the tiles. What is left over is for the lists that each keeps.

use std::ops::RangeInclusive;

use crate::engine::Error;

pub const DEFAULT_MEMORY_MB: u32 = 256;
pub const MEMORY_MB: RangeInclusive<u32> = 1..=2048;

#[derive(Clone, Copy)]
pub struct MemoryCap {
    pub megabytes: u32,
}

impl MemoryCap {
    /// In bytes, as are the other shares.
    pub fn for_tiles(self) -> usize {
        self.sixteenths(5)
    }

    pub fn for_tree(self) -> usize {
        self.sixteenths(8)
    }

    /// Edits and readers cannot stop to collect, so they may overdraw the tree's share.
    pub fn for_edits(self) -> usize {
        self.sixteenths(14)
    }

    pub fn exceeded(self) -> Error {
        Error::new(format!("out of memory: this needs more than the limit of {} MB", self.megabytes))
    }

    fn sixteenths(self, count: usize) -> usize {
        ((self.megabytes as usize) << 16) * count
    }
}
