//! The shooter game.
