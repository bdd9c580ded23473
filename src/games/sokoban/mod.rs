//! The sokoban game.
