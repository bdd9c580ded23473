//! The games, in the menu's order.

use crate::engine::Listing;

#[cfg(feature = "cycles")]
pub mod cycles;
#[cfg(test)]
pub mod example;
#[cfg(feature = "life")]
pub mod life;
#[cfg(feature = "shooter")]
pub mod shooter;
#[cfg(feature = "snake")]
pub mod snake;
#[cfg(feature = "sokoban")]
pub mod sokoban;

/// For the command line and the tests that every game must pass.
pub static ALL: &[&Listing] = &[
    #[cfg(feature = "life")]
    &life::LISTING,
    #[cfg(feature = "sokoban")]
    &sokoban::LISTING,
    #[cfg(feature = "snake")]
    &snake::LISTING,
    #[cfg(feature = "cycles")]
    &cycles::LISTING,
    #[cfg(feature = "shooter")]
    &shooter::LISTING,
];
