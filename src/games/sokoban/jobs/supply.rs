//! Getting levels to play: reading a file, or generating the next of an endless set.

use std::rc::Rc;

use super::generator::Generator;
use crate::engine::{Choice, Progress, Result};
use crate::games::sokoban::catalogue::{CATALOGUE, Numbers};
use crate::games::sokoban::files::{Collection, Pack, Reader, Source};
use crate::games::sokoban::options::Set;

/// A file that takes no more slices than this is read without a job. The built-in sets take fewer.
const SLICES_AT_ONCE: usize = 12;
/// Between the seeds of an endless set's levels. It is wide, so that one day's second level is not the next day's first.
const SEED_STRIDE: u32 = 0x9e37_79b9;

pub struct Supply {
    source: Source,
    /// The number that the level gets if it turns out to be the only one.
    lone_number: usize,
    worker: Worker,
}

enum Worker {
    Reading(Reader),
    Generating(Box<Generator>),
}

impl Supply {
    pub fn reading(source: Source, text: Rc<str>, lone_number: usize) -> Result<Self> {
        Ok(Self { source, lone_number, worker: Worker::Reading(Reader::new(text)?) })
    }

    pub fn file(name: Option<&str>, text: &str) -> Result<Self> {
        let text: Rc<str> = text.into();
        Self::reading(Source::File { name: name.map(String::from), text: Rc::clone(&text), whole: None }, text, 1)
    }

    /// The newest revision of a built-in set, or that one level of an endless set.
    pub fn set(numbers: &Numbers, set: Set, seed: u32, number: usize) -> Result<Self> {
        let Some(recipe) = numbers.recipe(set) else {
            let revision = CATALOGUE.revision(set.name(), "")?;
            return Self::reading(Source::BuiltIn { set, revision }, revision.text().into(), 1);
        };
        let own_seed = seed.wrapping_add((number as u32).wrapping_sub(1).wrapping_mul(SEED_STRIDE));
        let worker = Worker::Generating(Box::new(Generator::new(own_seed, recipe)));
        Ok(Self { source: Source::Endless { set, seed }, lone_number: number, worker })
    }

    pub fn run(&mut self) -> Result<Option<Pack>> {
        let collection = match &mut self.worker {
            Worker::Reading(reader) => reader.run()?,
            Worker::Generating(generator) => generator.run().map(|mut level| {
                level.title = self.source.set().map_or("", Set::label).into();
                Collection::of_one(level)
            }),
        };
        Ok(collection.map(|collection| Pack::new(self.source.clone(), collection, self.lone_number)))
    }

    /// Finishes a short file at once, so that its levels, or its error, come with the call that opened it.
    pub fn hurry(&mut self) -> Result<Option<Pack>> {
        match self.worker {
            Worker::Reading(_) => (0..SLICES_AT_ONCE).find_map(|_| self.run().transpose()).transpose(),
            Worker::Generating(_) => Ok(None),
        }
    }

    pub fn progress(&self) -> Progress {
        let (label, done) = match &self.worker {
            Worker::Reading(reader) => ("Reading levels", reader.done()),
            Worker::Generating(generator) => ("Making a level", generator.done()),
        };
        Progress { label: label.into(), done: Some((done * 1000.0) as u32) }
    }
}
