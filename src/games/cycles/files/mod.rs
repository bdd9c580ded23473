//! Roster files: a table of cycles as a spreadsheet saves it, and below it, if wanted, a map of obstacles.

mod cells;
pub mod colour;
mod reader;
mod writer;

pub use reader::read;
pub use writer::write;

pub const MAX_BYTES: usize = 300_000;
