//! The cycles game.
