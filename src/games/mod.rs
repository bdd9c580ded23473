//! The games, in the menu's order.

use crate::engine::About;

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
pub static ALL: &[&About] = &[
    #[cfg(feature = "life")]
    &life::ABOUT,
    #[cfg(feature = "sokoban")]
    &sokoban::ABOUT,
    #[cfg(feature = "snake")]
    &snake::ABOUT,
    #[cfg(feature = "cycles")]
    &cycles::ABOUT,
    #[cfg(feature = "shooter")]
    &shooter::ABOUT,
];
