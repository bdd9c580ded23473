//! What every game gets. Nothing in here names a game or a platform.

mod about;
mod action;
mod clock;
mod cue;
mod draw;
mod error;
mod game;
mod hash;
mod host;
mod icon;
mod input;
mod json;
mod options;
mod panel;
mod rng;
mod session;
mod share;
mod store;
#[cfg(test)]
pub mod testing;
pub mod text;

pub use about::{About, Content};
pub use action::{Action, Pad, Place};
pub use cue::{Cue, Wave};
pub use draw::{Cell, Colour, Frame, Grid, Look, Palette, Pixel, Point, Rect, Sparks, Sprite};
pub use error::{Error, Result};
pub use game::{Ending, Game, Gesture, Phase, Progress, Purpose, Setup};
pub use hash::StateHash;
pub use host::Host;
pub use icon::Icon;
pub use input::{Hands, Input, Motion, Pointer, PointerButton};
pub use json::{Json, Object};
pub use options::{Choices, Kind, Options, Setting};
pub use panel::{Bar, Button, Card, Panel, Row};
pub use rng::Rng;
pub use session::Session;
pub use share::{encode, game_of, seal};
pub use store::{MemoryStore, Record, Store};
