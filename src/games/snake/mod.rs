//! Snake.

mod about;
pub mod catalogue;
mod challenges;
mod files;
mod game;
pub mod options;
pub mod pilot;
pub mod rules;
mod screens;
mod skins;
mod sounds;
mod state;
#[cfg(test)]
mod tests;
mod trophies;
mod view;

use crate::engine::Listing;

pub static LISTING: Listing = Listing::of::<game::SnakeGame>();
