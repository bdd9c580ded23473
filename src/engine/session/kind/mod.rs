//! All that a session does differently for the two kinds of game.

mod edited;
mod played;
mod snapshots;

pub use self::edited::AsEdited;
pub use self::played::AsPlayed;
use super::run::Tape;
use crate::engine::{Ending, Game, Hands, Host, Purpose, Result, Setup, Slices, Standing, StateHash, Steps, TickInput};

/// A game names its kind, and never implements this.
pub trait Kind<G: Game> {
    const IS_PLAYED: bool;

    /// `tape` is present for a replay or a save.
    fn new(game: &G, tape: Option<Tape>) -> Self;

    fn tape(&self) -> Option<&Tape>;

    fn tape_mut(&mut self) -> Option<&mut Tape>;

    /// Does tick number `tick`, counted from 0. `pressed` is what the players have done since the last.
    fn tick(&mut self, game: &mut G, tick: u32, pressed: (TickInput, Hands), host: &mut Host<G>);

    /// Does a slice of the way along the tape, and gives the tick that it reached.
    fn seek(&mut self, game: &mut G, from: u32, to: u32) -> u32;

    /// Records from this tick on, over whatever was still to be played.
    fn go_live(&mut self, game: &mut G, tick: u32);

    fn take_over(game: &mut G, host: &mut Host<G>);

    fn leave(_: &mut G, _: &mut Host<G>) {}

    fn is_due(game: &G, seat: usize) -> bool;

    fn waits_for_input(game: &G) -> bool;

    fn boast(game: &G) -> Option<String>;

    fn invitation(game: &G) -> Option<Ending>;

    fn steps(game: &G, tick: u32) -> Steps;

    /// Sets out for one of the game's own steps, if it has any but ticks.
    fn go_to(game: &mut G, step: u128, host: &mut Host<G>) -> Result<bool>;

    /// Begins the game's own steps, if it has any but ticks.
    fn jump(game: &mut G, steps: u128, host: &mut Host<G>) -> Result<bool>;

    fn restart(game: &mut G, host: &mut Host<G>);

    /// The clock's speed in percent; `None` while ticks would change nothing.
    fn pace(game: &G) -> Option<u32>;

    fn standing(game: &G) -> Standing;

    /// Whether the computer has played a part of the game on show.
    fn is_assisted(&self, game: &G) -> bool;

    fn is_over(game: &G) -> bool;

    fn has_progress(game: &G, ticks: u32) -> bool;

    fn hash(game: &G, hash: &mut StateHash);

    fn capture(game: &G, setup: &mut Setup<G::Options>, purpose: Purpose) -> Result<()>;

    fn capture_in_slices(game: &G, setup: Setup<G::Options>) -> Slices<G, Setup<G::Options>>;
}
