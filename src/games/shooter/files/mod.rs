//! Reads stage files into scripts for the rules. docs/games/shooter-stages.md has the format.

mod commands;
mod compiler;
mod formulas;
mod limits;
mod names;
mod numbers;
#[cfg(test)]
mod tests;
mod volleys;
mod words;

pub use compiler::{MAX_BYTES, field_of, read_campaign, read_own, title_of};
