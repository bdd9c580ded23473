//! The contract between a game and the engine. Five methods are required; the rest have defaults.

use super::{Button, Frame, Hands, Host, Input, Look, Object, Options, Panel, Pointer, Result, StateHash};

/// Everything that a game is made from. With the inputs, it decides the whole game.
#[derive(Clone)]
pub struct Setup {
    pub seed: u32,
    pub options: Options,
    /// The user's pattern, levels, roster or stage; `None` for the built-in.
    pub content: Option<String>,
    /// Whatever else [`Game::capture`] wrote: moves, a view, the revision of built-in content. Anyone can write a
    /// link, so check it like a file. Empty in a new game.
    pub position: String,
    /// The [`About::rules`](super::About::rules) of the release that made this setup.
    pub rules: u32,
}

/// Why a game is being captured.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// For the options form: only `options` is read.
    Options,
    /// For a snippet: `options` and `content` should open what is on show, from its start.
    Embed,
    /// For a link, which must stand alone and should be short.
    Share,
    /// For a resume after a reload, which should lose nothing.
    Save,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
}

/// How one finger is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    /// A swipe triggers a direction's action; a tap reaches [`Game::pointer`] as `Down` and `Up`.
    Swipe,
    /// Every movement reaches [`Game::pointer`].
    Drag,
}

/// The card shown when a game is over.
#[derive(Default)]
pub struct Ending {
    pub title: String,
    pub text: String,
    /// A summary, as labels and values.
    pub rows: Vec<(&'static str, String)>,
    /// The mode's name for people, and the points. The engine keeps each mode's best with its replay, unless the
    /// computer played.
    pub score: Option<(String, u32)>,
    /// The main button, in place of "Play again". Enter, the gamepad and autoplay press it too.
    pub next: Option<Button>,
    pub more: Vec<Button>,
}

/// How far long work has come.
pub struct Progress {
    pub label: String,
    /// Thousandths, where the end is known.
    pub done: Option<u32>,
}

/// In a recorded game, only `tick` may change what `hash` covers; commands and the pointer change the view, feed
/// `steer`, or start another game through [`Host::start`].
#[allow(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait Game {
    /// Advances the rules by 1/60 s. Never called once the game is over.
    fn tick(&mut self, input: &Input, host: &mut Host);

    /// Draws every pixel, opaque. The frame keeps its pixels between calls unless its size changes.
    fn draw(&mut self, frame: &mut Frame, look: &Look);

    /// Adds all of the simulation's state, and nothing of the view's or a computer player's.
    fn hash(&self, hash: &mut StateHash);

    /// Adds this game's fields to the element's `state`.
    fn state(&self, state: Object) -> Object;

    /// Short labels and values for the control row, the most important first. Four fit a phone.
    fn stats(&self) -> Vec<(&'static str, String)>;

    /// Asked every tick, so keep it cheap. A command may turn it false again, as "Next stage" does.
    fn is_over(&self) -> bool {
        false
    }

    fn ending(&self) -> Ending {
        Ending { title: "Game over".into(), ..Ending::default() }
    }

    /// Called once after `About::new`, with access to the records.
    fn opened(&mut self, host: &mut Host) {}

    // Input

    /// Lets computer players and the pointer edit the players' input before a live tick. The result is what gets
    /// recorded, so a replay never calls this.
    fn steer(&mut self, input: &mut Input, hands: Hands) {}

    /// How many people play at once. With 0 the game is only watched, and runs on when the focus leaves it.
    fn seats(&self) -> u8 {
        1
    }

    /// False leaves an action that has no use just now out of the start screen, the menu and the touch pad.
    fn offers(&self, action: &str) -> bool {
        true
    }

    /// A declared command, or a button of a panel, toolbar or ending. An error is shown to the player, and must leave
    /// the game as it was. Commands start nothing by themselves: call [`Host::play`] where one should.
    /// The names `restart`, `restart!`, `options`, `options!`, `records`, `cancel` and `replay-…` are the engine's.
    /// An action named `paste` gets pasted text as `arg`; without one, pasted text goes to `load`.
    fn command(&mut self, name: &str, arg: &str, host: &mut Host) -> Result<()> {
        Ok(())
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host) {}

    fn gesture(&self) -> Gesture {
        Gesture::Swipe
    }

    /// A CSS cursor.
    fn cursor(&self) -> &'static str {
        "default"
    }

    // Time

    /// Advances what is only for show by 1/60 s, in every phase. True while something still moves.
    fn animate(&mut self) -> bool {
        false
    }

    /// True while ticks would change nothing, so that the clock can stop. Ignored under autoplay.
    fn is_resting(&self) -> bool {
        false
    }

    /// The clock's speed in percent.
    fn pace(&self) -> u32 {
        100
    }

    /// Takes over the element's `step(n)` where a step is not a tick. Return true, and do the steps in `work`.
    fn jump(&mut self, steps: u128, host: &mut Host) -> Result<bool> {
        Ok(false)
    }

    /// True while `work` has something to do.
    fn is_busy(&self) -> bool {
        false
    }

    /// Does about a millisecond of long work, measured by counting. An error is shown and must end the work.
    fn work(&mut self, host: &mut Host) -> Result<()> {
        Ok(())
    }

    /// Shown with a Cancel button once work has taken a moment; `None` for work that needs no mention.
    fn progress(&self) -> Option<Progress> {
        None
    }

    fn cancel(&mut self) {}

    // Life cycle

    /// Restarts in place, as a game must whose restart can be undone. False has the engine make a new game.
    fn restart(&mut self, host: &mut Host) -> bool {
        false
    }

    /// Applies a change that touches only live options. `host.setup.options` still has the old values.
    fn adjust(&mut self, options: &Options, host: &mut Host) -> Result<()> {
        Ok(())
    }

    /// Opens a dropped, picked or pasted text, or that of `load()`. An error must leave the game as it was.
    fn load(&mut self, text: &str, host: &mut Host) -> Result<()> {
        host.start(Setup { content: Some(text.into()), ..host.new_setup() });
        Ok(())
    }

    /// Rewrites the setup that this game began with, so that `About::new` gives the game as it stands.
    /// A recorded game only adds what makes its start stand alone, such as built-in content or its revision.
    fn capture(&self, setup: &mut Setup, purpose: Purpose) -> Result<()> {
        Ok(())
    }

    // Screens

    /// True if the paused playfield takes the pointer, with no card over it, as an editor's does.
    fn edits_while_paused(&self) -> bool {
        false
    }

    /// A strip above the playfield, which shrinks to make room. Six icons fit a phone; more scroll.
    fn toolbar(&self) -> Vec<Button> {
        Vec::new()
    }

    /// A small live table or chart in a corner of the playfield. It takes no input, and narrow boxes hide it.
    fn inset(&self) -> Option<Panel> {
        None
    }

    /// Draws the picture of a gallery card, opaque, at about 4:3.
    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, look: &Look) {}
}
