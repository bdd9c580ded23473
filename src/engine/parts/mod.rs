//! The contract between a game and the engine, a small trait for each part.
//!
//! Every game is a [`Game`] with a [`View`] and [`Screens`], and is either [`Played`] or [`Edited`]. Its type holds the
//! parts and does no more than hand each one what it may touch.

mod edited;
mod job;
mod played;
mod screens;
mod standing;
mod steps;
mod view;

use serde::Serialize;
use tsify::Tsify;

pub use self::edited::{Edited, Purpose, Slices};
pub use self::job::{Job, Progress};
pub use self::played::{HasRules, Played, Rules};
pub use self::screens::{Controls, Ending, Gesture, Screens, Stat};
pub use self::standing::{Outcome, Standing};
pub use self::steps::Steps;
pub use self::view::View;
use super::session::Kind;
use super::{About, Command, Form, Host, Result, Setup};

#[expect(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait Game: Sized + 'static {
    /// `AsPlayed<Self>` or `AsEdited`.
    type Kind: Kind<Self>;
    /// Each field is an attribute of the element, and is stored in links by its name.
    type Options: Form;
    type Command: Command;
    /// This game's fields of the element's `state`. The build publishes its type, and finds it by the name `IdState`.
    type State: Serialize;

    const ABOUT: &'static About<Self::Command>;

    /// Whether a game that gives way to another can set a record. It must, if the best score on show rises in play.
    const RECORDS_UNFINISHED: bool = false;

    /// An error is shown to the player.
    fn open(setup: &Setup<Self::Options>) -> Result<Self>;

    /// Called once after `open`, to read records or begin a job that finishes the opening.
    fn opened(&mut self, host: &mut Host<Self>) {}

    /// Applies a change that touches only live options. `host.setup.options` still has the old values.
    fn adjust(&mut self, options: &Self::Options, host: &mut Host<Self>) -> Result<()> {
        Ok(())
    }

    fn state(&self) -> Self::State;

    /// Whether this is only an exercise. If it interrupted a game, a save holds that one, and the last of the ending's
    /// `more` gives way to a button that leads back to it.
    fn is_practice(&self) -> bool {
        false
    }
}

/// A game with all of its parts.
pub trait Playable: Game + View + Screens {}

impl<G: Game + View + Screens> Playable for G {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
}
