//! Levels with their notes, as every reader gives them, and the limits on how many there may be.

use super::lurd;
use super::rows::{self, Row};
use crate::engine::text::grouped;
use crate::engine::{Error, Result};
use crate::games::sokoban::rules::{Board, Counts, Fewest, Play};

pub const MAX_BYTES: usize = 16 << 20;
/// In characters, for authors too.
pub const MAX_TITLE: usize = 200;
const MAX_LEVELS: usize = 50_000;
/// Run-length rows could otherwise make a small file take minutes and gigabytes.
const MAX_CELLS: usize = 20_000_000;
/// Of a level's solutions, only the first few are tried.
const MOST_SOLUTIONS: usize = 8;

/// The work in a slice of about a millisecond. A byte of text or a cell of a board is one unit.
pub(super) const SLICE: usize = 20_000;
/// What a line, a tag or a level's notes cost beside their bytes.
pub(super) const ITEM_COST: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub title: String,
    pub author: String,
    pub comment: String,
    /// Moves that the file gives, not yet checked.
    pub solutions: Vec<String>,
    pub board: Result<Board>,
}

impl Level {
    pub fn new(board: Result<Board>) -> Self {
        Self { title: String::new(), author: String::new(), comment: String::new(), solutions: Vec::new(), board }
    }

    /// Whether its title is more than a number.
    pub fn has_name(&self) -> bool {
        !self.title.chars().all(char::is_numeric)
    }

    /// Whether its notes hold letters that could not be decoded.
    pub fn has_lost_letters(&self) -> bool {
        [&self.title, &self.author, &self.comment].iter().any(|note| note.chars().any(|letter| letter == '\u{fffd}'))
    }

    /// The first of the file's solutions that really wins, played out.
    pub fn solution(&self) -> Option<Play> {
        self.wins().next()
    }

    /// The same, as the file has it.
    #[cfg(feature = "cli")]
    pub fn winning_moves(&self) -> Option<&String> {
        self.solutions.iter().take(MOST_SOLUTIONS).find(|moves| self.wins_by(moves))
    }

    pub(super) fn wins_by(&self, moves: &str) -> bool {
        self.played(moves).is_ok_and(|play| play.is_solved())
    }

    /// Of the file's solutions that win, the best by that count.
    pub fn best_solution(&self, fewest: Fewest) -> Option<Play> {
        self.wins().min_by_key(|won| fewest.order(won.counts()))
    }

    /// The fewest moves and the fewest pushes among them.
    pub fn best_counts(&self) -> Option<Counts> {
        let moves = self.best_solution(Fewest::Moves)?.moves();
        Some(Counts { moves, pushes: self.best_solution(Fewest::Pushes)?.pushes() })
    }

    /// What to tell the player if the file gives moves, and none of them win.
    pub fn complaint(&self) -> Option<String> {
        let first = self.solutions.first().filter(|_| self.solution().is_none())?;
        Some(match self.played(first) {
            Ok(_) => "The moves that came with this level do not win it.".into(),
            Err(cause) => format!("The moves that came with this level can't be played: {cause}."),
        })
    }

    fn wins(&self) -> impl Iterator<Item = Play> {
        self.solutions.iter().take(MOST_SOLUTIONS).filter_map(|moves| self.played(moves).ok()).filter(Play::is_solved)
    }

    fn played(&self, moves: &str) -> Result<Play> {
        Play::after(self.board.as_ref().map_err(Error::clone)?, &lurd::read(moves)?)
    }

    /// The level in .sok form, with only `$` and `*` for boxes.
    pub fn text(&self) -> String {
        let mut text = self.board.as_ref().map(|board| board.text()).unwrap_or_default();
        let notes = [("Title", &self.title), ("Author", &self.author), ("Comment", &self.comment)];
        for (key, value) in notes.into_iter().chain(self.solutions.iter().map(|moves| ("Solution", moves))) {
            if !value.is_empty() {
                text += &format!("{key}: {value}\n");
            }
        }
        text
    }

    /// For a `data` attribute: on one line if the notes allow, with dashes for floors, which no page editor collapses.
    pub fn one_line(&self) -> String {
        let text = self.text();
        let board_length = self.board.as_ref().map_or(0, |board| board.text().len());
        let (board, notes) = text.split_at_checked(board_length).unwrap_or_default();
        let text = format!("{}{notes}", board.replace(' ', "-"));
        let text = text.trim_ascii_end();
        if notes.contains(['|', '(']) { text.into() } else { text.replace('\n', "|") }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub title: String,
    /// A bad level keeps its place, with its error.
    pub levels: Vec<Level>,
    /// Each cell is counted twice: once spelled out, and once in its plan.
    cost: usize,
}

impl Collection {
    pub fn of_one(level: Level) -> Self {
        Self { levels: vec![level], ..Self::default() }
    }

    /// A good level by its number, which counts from 1.
    pub fn level(&self, number: usize) -> Result<(&Level, &Board)> {
        let Some(level) = number.checked_sub(1).and_then(|index| self.levels.get(index)) else {
            return Err(Error::new(format!("there is no level {number}: the levels are 1 to {}", self.levels.len())));
        };
        match &level.board {
            Ok(board) => Ok((level, board)),
            Err(error) => Err(Error::new(format!("level {number}, {error}"))),
        }
    }

    /// Adds the level that `rows` draw, good or bad, and returns the work that this took.
    pub(super) fn add(&mut self, rows: &[Row]) -> Result<usize> {
        if self.levels.len() == MAX_LEVELS {
            return Err(past_limit(MAX_LEVELS, "levels"));
        }
        let cost_before = self.cost;
        self.levels.push(Level::new(rows::read_board(rows, &mut self.cost)));
        if self.cost > 2 * MAX_CELLS {
            return Err(past_limit(MAX_CELLS, "cells"));
        }
        Ok(self.cost - cost_before + ITEM_COST * rows.len())
    }
}

pub(super) fn past_limit(limit: usize, unit: &str) -> Error {
    Error::new(format!("the file holds more than the limit of {} {unit}", grouped(limit)))
}

/// Text for a title or a name: one line, trimmed, and cut to a length that a screen can take.
pub fn tidy(text: &str, most: usize) -> String {
    let spaced = |letter| if letter < ' ' { ' ' } else { letter };
    text.trim_ascii().chars().take(most).map(spaced).collect()
}
