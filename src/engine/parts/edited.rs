//! Games that are edited by commands and shared as a document.

use std::task::Poll;

use super::{Ending, Playable, Standing, Steps};
use crate::engine::{Host, Result, Setup, StateHash};

/// Why a game is being captured.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// For the options form, and for telling whether two saves are of one game. It should cost next to nothing.
    Options,
    /// For a snippet: `options` and `content` should open what is on screen.
    Embed,
    /// For a link, which must stand alone and should be short.
    Share,
    /// For the link that the Share screen gives. It is as `Share`, unless the game has a [`boast`](Edited::boast).
    Challenge,
    /// For a resume after a reload, which should lose nothing.
    Save,
}

/// Does about a millisecond of work a call, until it has the result. The game goes on between calls.
pub type Slices<G, T> = Box<dyn FnMut(&mut G) -> Result<Poll<T>>>;

#[expect(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait Edited: Playable {
    /// Lets 1/60 s pass while the game is playing. It takes no more steps than [`Host::steps_left`].
    fn tick(&mut self, host: &mut Host<Self>);

    /// True while ticks would change nothing, so that the clock can stop. Ignored under autoplay and in a figure.
    fn is_resting(&self) -> bool {
        false
    }

    /// Any outcome but `Unfinished` shows the ending. A command may undo that. Asked every tick, so keep it cheap.
    fn standing(&self) -> Standing {
        Standing::default()
    }

    /// Whether the computer had a hand in that standing.
    fn is_assisted(&self) -> bool {
        false
    }

    /// What follows "Beat my" on the Share screen, such as "21 moves".
    fn boast(&self) -> Option<String> {
        None
    }

    /// A card in place of the start card, for a game that was opened from a friend's challenge.
    fn invitation(&self) -> Option<Ending> {
        None
    }

    /// Whether there is work of the player's here, for the engine to set aside when another game takes its place.
    fn has_progress(&self) -> bool;

    /// Called before the game is set aside, to put in the library what should outlast the visit.
    fn leave(&mut self, host: &mut Host<Self>) {}

    /// Goes back to the start, in a way that can be undone.
    fn restart(&mut self, host: &mut Host<Self>);

    /// Takes over the element's `step(n)` where a step is not a tick: begin a job, and return true.
    fn jump(&mut self, steps: u128, host: &mut Host<Self>) -> Result<bool> {
        Ok(false)
    }

    /// Asked several times a tick.
    fn steps(&self) -> Steps;

    /// Shows a step, earlier or later, or the last if there are fewer. It may begin a job, and leaves the clock alone.
    fn seek(&mut self, step: u128, host: &mut Host<Self>) -> Result<()>;

    /// Adds all of the document, and nothing of the view.
    fn hash(&self, hash: &mut StateHash);

    /// Rewrites the setup that this game began with, so that `open` gives the game as it stands.
    fn capture(&self, setup: &mut Setup<Self::Options>, purpose: Purpose) -> Result<()>;

    /// As `capture` for a save. Override it where that can take more than a few milliseconds.
    fn capture_in_slices(&self, mut setup: Setup<Self::Options>) -> Slices<Self, Setup<Self::Options>> {
        Box::new(move |game| {
            game.capture(&mut setup, Purpose::Save)?;
            Ok(Poll::Ready(setup.clone()))
        })
    }
}
