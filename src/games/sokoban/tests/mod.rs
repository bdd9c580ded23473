//! Tests of the files, the rules and the game, with what they share.

mod files;
mod game;
mod rules;

use super::board::Board;
use super::files::{Collection, lurd};
use super::rules::Play;

fn board(text: &str) -> Board {
    Collection::read(text).unwrap().level(1).unwrap().1.clone()
}

fn played(text: &str, moves: &str) -> Play {
    Play::after(&board(text), &lurd::read(moves).unwrap()).unwrap()
}
