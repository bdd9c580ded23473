//! The life game.
