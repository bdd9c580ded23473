//! The simulation: two engines that give the same results, and the universe that chooses between them.

mod builder;
mod chooser;
pub mod kernel;
mod lanes;
mod summary;
#[cfg(test)]
pub mod tests;
mod tiles;
pub mod tree;
mod universe;

pub use builder::Builder;
pub use chooser::Engine;
pub(super) use lanes::Lanes;
pub use tiles::Tiles;
pub use universe::{DEFAULT_MEMORY_MB, MEMORY_MB, Moment, Universe};

/// The one kind of hash map in this game, so that the wasm holds one copy of its code. It is never iterated.
pub type Index = rustc_hash::FxHashMap<[i64; 2], u32>;

/// Numbers keys from 0, in the order that they first come.
pub fn number_of(index: &mut Index, key: [i64; 2]) -> usize {
    if let Some(&known) = index.get(&key) {
        return known as usize;
    }
    let next = index.len();
    index.insert(key, next as u32);
    next
}
