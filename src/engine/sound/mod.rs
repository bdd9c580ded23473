//! The synthesiser, which makes the samples of every effect and tune. The shell only hands them to the speaker.

mod cue;
#[cfg(test)]
mod tests;
mod tune;
mod voice;

pub use cue::{Cue, Wave};
pub use tune::Tune;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 32_000;
