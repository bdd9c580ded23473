//! Moves as text: `l`, `u`, `r` and `d`, in capitals for pushes.

use super::runs::{self, Fault};
use crate::engine::text::{grouped, quote};
use crate::engine::{Error, Result};
use crate::games::sokoban::rules::{Direction, MAX_MOVES, Step};

/// Where the player stood in a saved game's moves. Those after it had been undone.
const POSITION_MARK: char = '*';

fn direction(letter: u8) -> Option<Direction> {
    match letter.to_ascii_lowercase() {
        b'l' => Some(Direction::Left),
        b'u' => Some(Direction::Up),
        b'r' => Some(Direction::Right),
        b'd' => Some(Direction::Down),
        _ => None,
    }
}

fn letter(step: &Step) -> char {
    let letter = match step.direction {
        Direction::Left => 'l',
        Direction::Up => 'u',
        Direction::Right => 'r',
        Direction::Down => 'd',
    };
    if step.pushed { letter.to_ascii_uppercase() } else { letter }
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}

fn is_notation(letter: char) -> bool {
    matches!(letter.to_ascii_lowercase(), 'l' | 'u' | 'r' | 'd' | '0'..='9' | '(' | ')')
}

/// Whether `text` could be moves and nothing else.
pub fn looks_like_moves(text: &str) -> bool {
    text.chars().all(|letter| is_notation(letter) || is_space(letter) || letter == POSITION_MARK)
        && text.matches(POSITION_MARK).nth(1).is_none()
        && text.bytes().any(|byte| direction(byte).is_some())
}

/// Takes counts, nested groups and white space. Letter case is ignored: the board decides what is a push.
pub fn read(text: &str) -> Result<Vec<Direction>> {
    let mut packed = Vec::new();
    for (index, letter) in text.chars().enumerate() {
        if is_notation(letter) {
            packed.push(letter as u8);
        } else if !is_space(letter) && letter != POSITION_MARK {
            let letter = quote(&letter.to_string());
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
    steps.iter().map(letter).collect()
}
