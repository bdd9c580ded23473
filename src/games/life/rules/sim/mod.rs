//! The simulation: two engines that give the same results, and the universe that chooses between them.

mod builder;
mod chooser;
pub mod kernel;
mod lanes;
mod memory;
mod repeats;
mod summary;
mod tiles;
pub mod tree;
mod universe;

pub use builder::Builder;
pub use chooser::Engine;
pub use lanes::Lanes;
pub use memory::{DEFAULT_MEMORY_MB, MEMORY_MB, MemoryCap};
pub use tiles::Tiles;
pub use universe::{Moment, Universe};

/// Numbers by column and row. It is never iterated, so its order decides nothing.
pub type Index = rustc_hash::FxHashMap<[i64; 2], u32>;
