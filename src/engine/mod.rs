//! What every game gets. Nothing in here names a game or a platform.

mod about;
mod action;
mod catalogue;
mod clock;
mod command;
mod console;
mod draw;
mod error;
mod form;
mod hash;
mod host;
mod icon;
mod input;
pub mod json;
mod library;
mod mail;
mod panel;
mod parts;
mod rng;
mod session;
mod setup;
pub mod share;
mod sound;
mod store;
#[cfg(test)]
pub mod testing;
pub mod text;

pub use about::{About, Content, Declaration};
pub use action::{Action, Effect, Pad, Place};
pub(crate) use catalogue::level_file;
pub use catalogue::{Catalogue, LevelFile, Revision, Version};
pub use command::{Command, EngineCommand, LibraryCommand, NoCommand, Order, ReplayCommand};
pub use console::{Console, Listing};
pub use draw::{Cell, Colour, Facing, Frame, Grid, Look, Palette, Pixel, Point, Rect, Sparks, Sprite, Theme};
pub use error::{Error, Result};
pub use form::{Choice, Entry, Field, FieldKind, FieldValue, Fields, Filled, Flags, Form, Size};
pub(crate) use form::{choices, form};
pub use hash::StateHash;
pub use host::Host;
pub use icon::Icon;
pub use input::{Bot, Hands, Motion, Pointer, PointerButton, Press, TickInput};
pub use library::{Draft, File};
pub use mail::{Mail, Notice};
pub use panel::{Bar, Button, Card, Panel, Row};
pub use parts::{
    Controls, Edited, Ending, Game, Gesture, HasRules, Job, Outcome, Phase, Playable, Played, Progress, Purpose, Rules,
    Screens, Slices, Standing, Stat, Steps, View,
};
pub use rng::Rng;
pub use session::{AsEdited, AsPlayed, Challenge, Opening, SaveStep, SaveSummary, Screen, Session, Span, Status};
pub use setup::Setup;
pub use sound::{Cue, SAMPLE_RATE, Tune, Wave};
pub use store::{MemoryStore, Record, Store, Stores};
