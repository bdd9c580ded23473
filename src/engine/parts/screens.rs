//! What is around the playfield, and what the player's commands and pointer do.

use std::fmt::Display;

use serde::Serialize;
use tsify::Tsify;

use super::Game;
use crate::engine::{
    Action, Button, Card, EngineCommand, File, Filled, Host, Panel, Phase, Pixel, Pointer, Result, Setup,
};

#[expect(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait Screens: Game {
    /// For the control row, the most important first. Four fit a phone.
    fn stats(&self) -> Vec<Stat>;

    fn ending(&self) -> Ending {
        Ending { title: "Game over".into(), rows: self.stats(), league: Some("Score".into()), ..Ending::default() }
    }

    /// Three or four pictures of what can be played, which the game opens on where it fills the page. The first is for a
    /// newcomer, and `pressed` marks the one on show. Each should start play at once, or show a gallery.
    fn choices(&mut self, host: &mut Host<Self>) -> Vec<Card> {
        let button = Button::new("New game", EngineCommand::RestartNow).pressed(true);
        vec![Card { picture: 0, note: String::new(), button }]
    }

    /// The text of the tune that should be heard in this phase. See docs/music.md.
    fn tune(&self, phase: Phase) -> Option<&'static str> {
        None
    }

    /// A strip above the playfield, which shrinks to make room.
    fn toolbar(&self) -> Vec<Button> {
        Vec::new()
    }

    /// A small live table or chart in a corner of the playfield. It takes no input, and narrow boxes hide it.
    fn inset(&self) -> Option<Panel> {
        None
    }

    fn controls(&self) -> Controls {
        Controls::default()
    }

    /// False for an action that has no use just now: it is listed nowhere, and its key does not reach the game.
    fn offers(&self, action: &Action<Self::Command>) -> bool {
        true
    }

    /// From an action or a button; `filled` has the panel's form or the slider's value. A button may have outlived the
    /// mode that showed it, and should then do nothing. An error is shown, and must leave the game as it was.
    fn command(&mut self, command: Self::Command, filled: &Filled, host: &mut Host<Self>) -> Result<()> {
        Ok(())
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host<Self>) {}

    /// How to read a finger that comes down here.
    fn gesture(&self, at: Pixel) -> Gesture {
        Gesture::Swipe
    }

    /// The clock is about to run while [`Controls::is_editing`]: the moment for an editor to hand over its draft.
    fn before_play(&mut self, host: &mut Host<Self>) -> Result<()> {
        Ok(())
    }

    /// Opens a file, a typed text or an item of the library. An error must leave the game as it was.
    fn load(&mut self, file: File, host: &mut Host<Self>) -> Result<()> {
        host.start(Setup { content: Some(file.text.clone()), ..host.new_setup() });
        host.keep(file.or_titled());
        Ok(())
    }

    fn paste(&mut self, file: File, host: &mut Host<Self>) -> Result<()> {
        self.load(file, host)
    }

    /// Leaves the player's own content for the built-in, or shows the way to it.
    fn open_built_in(&mut self, host: &mut Host<Self>) -> Result<()> {
        host.start(Setup { content: None, ..host.new_setup() });
        Ok(())
    }
}

/// How the game is worked just now.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Controls {
    /// How many people play at once. With 0 the game is only watched, and runs on when the focus leaves it.
    pub seats: u8,
    /// The paused playfield takes the pointer, with no card over it and no ending.
    pub is_editing: bool,
    /// In a game that zooms: the plain wheel does, and not only with Ctrl.
    pub wheel_zooms: bool,
    /// A replay of this game has a seat to take.
    pub can_take_over: bool,
    /// The last frame showed the board on its side: see [`Facing`](crate::engine::Facing).
    pub is_turned: bool,
    /// A CSS cursor.
    pub cursor: &'static str,
    /// What the mouse does, as a whole phrase such as "Click to walk"; may be empty.
    pub mouse_hint: &'static str,
    /// The same for touch screens, where it replaces the keys.
    pub touch_hint: &'static str,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            seats: 1,
            is_editing: false,
            wheel_zooms: false,
            can_take_over: true,
            is_turned: false,
            cursor: "default",
            mouse_hint: "",
            touch_hint: "Swipe to move",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Gesture {
    /// A swipe triggers a direction's action; a tap reaches [`Screens::pointer`] as `Down` and `Up`.
    Swipe,
    /// Every movement reaches [`Screens::pointer`].
    Drag,
}

/// A short label with its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Stat {
    pub label: &'static str,
    pub value: String,
}

impl Stat {
    pub fn new(label: &'static str, value: impl Display) -> Self {
        Self { label, value: value.to_string() }
    }
}

/// The card shown when a game is over.
#[derive(Default)]
pub struct Ending {
    pub title: String,
    pub text: String,
    pub rows: Vec<Stat>,
    /// The name, for people, of the games that this one's score compares with. The engine keeps each league's best
    /// with its replay, unless the computer played. It is part of a storage key, so it never changes.
    pub league: Option<String>,
    /// The main button, in place of "Play again". Enter, the gamepad and autoplay press it too.
    pub next: Option<Button>,
    pub more: Vec<Button>,
}
