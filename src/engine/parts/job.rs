//! Long work, in slices. Workers would fail under `file://`, across origins and under a Content Security Policy.

use std::task::Poll;

use super::Game;
use crate::engine::{Host, Result};

/// How far a job has come.
pub struct Progress {
    pub label: String,
    /// Thousandths, where the end is known.
    pub done: Option<u32>,
}

/// Begun by [`Host::begin`]. A game has one job at a time, and goes on taking input meanwhile, so a job works on its
/// own copy of what it needs and touches the game to deliver.
#[expect(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait Job<G: Game> {
    /// Does about a millisecond of work, measured by counting. An error is shown, and ends the job.
    fn work(&mut self, game: &mut G, host: &mut Host<G>) -> Result<Poll<()>>;

    /// Shown with a Cancel button once the job has taken a moment; `None` for one that needs no mention.
    fn progress(&self, game: &G) -> Option<Progress>;

    /// The player, a script or a restart has stopped it. Not called when the game itself replaces or drops it.
    fn cancel(&mut self, game: &mut G) {}
}
