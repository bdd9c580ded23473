//! The games.

pub mod cycles;
pub mod life;
pub mod shooter;
pub mod snake;
pub mod sokoban;
