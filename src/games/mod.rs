//! The games, in the menu's order.

use crate::engine::Listing;

pub mod cycles;
#[cfg(test)]
pub mod example;
pub mod life;
pub mod shooter;
pub mod snake;
pub mod sokoban;

/// For the command line and the tests that every game must pass.
pub static ALL: &[&Listing] =
    &[&life::LISTING, &sokoban::LISTING, &snake::LISTING, &cycles::LISTING, &shooter::LISTING];
