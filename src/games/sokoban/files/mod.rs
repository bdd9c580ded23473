//! Collections of levels: reads .sok, .xsb, .txt and .slc, and writes .sok.

pub mod lurd;
mod notes;
mod rows;
mod runs;
mod slc;
mod sok;

use super::board::{Board, Plan};
use super::rules::Play;
use crate::engine::text::grouped;
use crate::engine::{Error, Result};

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_TITLE: usize = 200;
const MAX_LEVELS: usize = 50_000;
/// Run-length rows could otherwise make a small file take minutes and gigabytes. Each cell is paid for twice: once
/// spelled out, and once in its plan.
const MAX_COST: usize = 2 * MAX_CELLS;
const MAX_CELLS: usize = 20_000_000;

#[derive(Clone, Debug)]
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

    /// The first of the file's solutions that really wins, played out.
    pub fn solution(&self) -> Option<Play> {
        let board = self.board.as_ref().ok()?;
        let played = |text: &String| Play::after(board, &lurd::read(text).ok()?).ok().filter(Play::is_solved);
        self.solutions.iter().take(8).find_map(played)
    }

    /// The level in .sok form, with only `$` and `*` for boxes.
    pub fn text(&self) -> String {
        let mut text = self.board.as_ref().map(|board| board.text()).unwrap_or_default();
        let notes = [("Title: ", &self.title), ("Author: ", &self.author), ("Comment: ", &self.comment)];
        for (key, value) in notes.into_iter().chain(self.solutions.iter().map(|moves| ("Solution: ", moves))) {
            if !value.is_empty() {
                text += key;
                text += value;
                text.push('\n');
            }
        }
        text
    }
}

#[derive(Clone, Debug, Default)]
pub struct Collection {
    pub title: String,
    pub levels: Vec<Level>,
    cost: usize,
}

impl Collection {
    /// Succeeds if at least one level is good. The others keep their place, each with its error.
    pub fn read(text: &str) -> Result<Self> {
        if text.len() > MAX_BYTES {
            return Err(past_limit(MAX_BYTES, "bytes"));
        }
        let collection = if slc::is_slc(text) { slc::read(text) } else { sok::read(text) }?;
        match collection.levels.first().map(|level| &level.board) {
            None => Err(Error::new("no Sokoban level found: a level is rows of # @ + $ * . and spaces")),
            Some(Err(error)) if collection.levels.iter().all(|level| level.board.is_err()) => Err(error.clone()),
            Some(_) => Ok(collection),
        }
    }

    /// A good level by its number, which counts from 1.
    pub fn level(&self, number: usize) -> Result<(&Level, &Board)> {
        let Some(level) = self.levels.get(number.wrapping_sub(1)) else {
            return Err(Error::new(format!("there is no level {number}: the levels are 1 to {}", self.levels.len())));
        };
        match &level.board {
            Ok(board) => Ok((level, board)),
            Err(error) => Err(Error::new(format!("level {number}, {error}"))),
        }
    }

    fn add(&mut self, rows: &[rows::Row]) -> Result<&mut Level> {
        let board = rows::read_board(rows, &mut self.cost);
        let count = self.levels.len();
        if count == MAX_LEVELS || self.cost > MAX_COST {
            return Err(if count == MAX_LEVELS {
                past_limit(MAX_LEVELS, "levels")
            } else {
                past_limit(MAX_CELLS, "cells")
            });
        }
        self.levels.push(Level::new(board));
        Ok(&mut self.levels[count])
    }
}

/// Rows that need not make a playable level, as in the editor.
pub fn read_plan(text: &str) -> Result<Plan> {
    let rows: Vec<_> = crate::engine::text::lines(text).collect();
    Ok(rows::read_plan(&rows, &mut 0)?.0)
}

fn past_limit(limit: usize, unit: &str) -> Error {
    Error::new(format!("the file holds more than the limit of {} {unit}", grouped(limit)))
}

/// Text for a title or a name: one line, trimmed, and cut to a length that a screen can take.
pub fn tidy(text: &str, most: usize) -> String {
    let spaced = |letter| if letter < ' ' { ' ' } else { letter };
    text.trim_ascii().chars().take(most).map(spaced).collect()
}
