//! Reads a collection of any format, a slice at a time, so that the largest file never holds up the page.

use std::rc::Rc;

use super::collection::{Collection, MAX_BYTES, past_limit};
use super::rows::{self, Row};
use super::slc::{self, SlcReader};
use super::sok::SokReader;
use crate::engine::{Error, Result, text};
use crate::games::sokoban::rules::Plan;

pub struct Reader(Format);

enum Format {
    Sok(Box<SokReader>),
    Slc(Box<SlcReader>),
}

impl Reader {
    pub fn new(text: Rc<str>) -> Result<Self> {
        if text.len() > MAX_BYTES {
            return Err(past_limit(MAX_BYTES, "bytes"));
        }
        Ok(Self(if slc::is_slc(&text) {
            Format::Slc(Box::new(SlcReader::new(text)))
        } else {
            Format::Sok(Box::new(SokReader::new(text)))
        }))
    }

    /// Reads for about a millisecond. At the end it succeeds if at least one level is good.
    pub fn run(&mut self) -> Result<Option<Collection>> {
        let finished = match &mut self.0 {
            Format::Sok(reader) => reader.run(),
            Format::Slc(reader) => reader.run(),
        };
        let Some(collection) = finished? else { return Ok(None) };
        match collection.levels.first().map(|level| &level.board) {
            None => Err(Error::new("no Sokoban level found: a level is rows of # @ + $ * . and spaces")),
            Some(Err(error)) if collection.levels.iter().all(|level| level.board.is_err()) => Err(error.clone()),
            Some(_) => Ok(Some(collection)),
        }
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn done(&self) -> f32 {
        match &self.0 {
            Format::Sok(reader) => reader.done(),
            Format::Slc(reader) => reader.done(),
        }
    }
}

/// Reads a collection in one go: for the command line, and for texts that are known to be short.
pub fn read_collection(text: &str) -> Result<Collection> {
    let mut reader = Reader::new(text.into())?;
    loop {
        if let Some(collection) = reader.run()? {
            return Ok(collection);
        }
    }
}

/// Rows that need not make a playable level, as in the editor.
pub fn read_plan(text: &str) -> Result<Plan> {
    let rows: Vec<_> = text::lines(text).map(|(line, text)| Row { line, text }).collect();
    let (plan, _) = rows::read_plan(&rows, &mut 0)?;
    Ok(plan)
}
