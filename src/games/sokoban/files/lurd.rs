//! Moves as text: `l`, `u`, `r` and `d`, in capitals for pushes.

use super::runs::{self, Fault};
use crate::engine::text::{grouped, quote};
use crate::engine::{Error, Result};
use crate::games::sokoban::board::Direction;
use crate::games::sokoban::rules::Step;

pub const MAX_MOVES: usize = 1_000_000;
const LETTERS: &[u8; 4] = b"lurd";

fn direction(letter: u8) -> Option<Direction> {
    LETTERS.iter().position(|&known| known == letter.to_ascii_lowercase()).map(|index| Direction::ALL[index])
}

fn is_notation(byte: u8) -> bool {
    direction(byte).is_some() || matches!(byte, b'0'..=b'9' | b'(' | b')')
}

/// Whether `text` could be moves and nothing else.
pub fn looks_like_moves(text: &str) -> bool {
    text.bytes().all(|byte| is_notation(byte) || byte.is_ascii_whitespace())
        && text.bytes().any(|byte| direction(byte).is_some())
}

/// Takes counts, nested groups and white space. Letter case is ignored: the board decides what is a push.
pub fn read(text: &str) -> Result<Vec<Direction>> {
    let mut packed = Vec::new();
    for (index, letter) in text.chars().enumerate() {
        if letter.is_ascii() && is_notation(letter as u8) {
            packed.push(letter as u8);
        } else if !letter.is_ascii_whitespace() && !matches!(letter, '\u{a0}' | '\u{feff}') {
            let letter = quote(letter.encode_utf8(&mut [0; 4]));
            return Err(Error::new(format!("{letter} at position {} is not a move: use l, u, r and d", index + 1)));
        }
    }
    match runs::expand(&packed, MAX_MOVES) {
        Ok(letters) => Ok(letters.into_iter().filter_map(direction).collect()),
        Err(Fault::TooLong) => Err(Error::new(format!("more than the limit of {} moves", grouped(MAX_MOVES)))),
        Err(Fault::Malformed(cause)) => Err(Error::new(format!("in the moves, {cause}"))),
    }
}

pub fn write(steps: &[Step]) -> String {
    let letter = |step: &Step| char::from(if step.pushed { b"LURD" } else { LETTERS }[step.direction as usize]);
    steps.iter().map(letter).collect()
}
