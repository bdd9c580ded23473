//! The levels on offer, and where they came from: a built-in set, the generator, a file or the editor.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Collection, Level};
use crate::engine::text::grouped;
use crate::engine::{Choice, Result, Revision, StateHash};
use crate::games::sokoban::journey;
use crate::games::sokoban::options::Set;
use crate::games::sokoban::rules::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    Next,
    Previous,
}

#[derive(Clone)]
pub enum Source {
    BuiltIn {
        set: Set,
        revision: &'static Revision,
    },
    /// Levels without end, each made from the seed and its number.
    Endless {
        set: Set,
        seed: u32,
    },
    File {
        /// What the player opened it as, which may be empty. `None` if it came with the page or a link, and so is not
        /// in the library.
        name: Option<String>,
        text: Rc<str>,
        /// Present if this is only the one level that a save kept of a large file.
        whole: Option<WholeFile>,
    },
    /// The editor's level, on trial.
    Draft,
}

impl Source {
    pub fn set(&self) -> Option<Set> {
        match self {
            Self::BuiltIn { set, .. } | Self::Endless { set, .. } => Some(*set),
            Self::File { .. } | Self::Draft => None,
        }
    }
}

/// How a save knows its file in the library, whatever it has been renamed to.
#[derive(Clone, Serialize, Deserialize)]
pub enum WholeFile {
    /// Its length, which takes no time to find. The level in progress must be found in it too.
    Bytes(usize),
    /// As the first release's saves have it.
    Fingerprint(String),
}

impl WholeFile {
    pub fn could_be(&self, text: &str) -> bool {
        match self {
            Self::Bytes(bytes) => text.len() == *bytes,
            Self::Fingerprint(print) => fingerprint(text) == *print,
        }
    }
}

#[derive(Clone)]
pub struct Pack {
    pub source: Source,
    collection: Rc<Collection>,
    /// The first level's number. A level that travels alone keeps the number that it had.
    first: usize,
}

impl Pack {
    pub fn new(source: Source, collection: Collection, lone_number: usize) -> Self {
        let first = if collection.levels.len() == 1 { lone_number } else { 1 };
        Self { source, collection: Rc::new(collection), first }
    }

    pub fn levels(&self) -> &[Level] {
        &self.collection.levels
    }

    pub fn has_many(&self) -> bool {
        self.levels().len() > 1
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        match (&self.source, &other.source) {
            (Source::File { text, .. }, Source::File { text: other, .. }) => Rc::ptr_eq(text, other) || text == other,
            (source, other) => source.set().is_some() && source.set() == other.set(),
        }
    }

    pub fn is_journey(&self) -> bool {
        self.source.set() == Some(Set::Journey)
    }

    /// The chapter of the journey that a level is in.
    pub fn chapter_of(&self, number: usize) -> Option<usize> {
        self.is_journey().then(|| journey::chapter_of(number))
    }

    pub fn is_endless(&self) -> bool {
        matches!(self.source, Source::Endless { .. })
    }

    pub fn title(&self) -> &str {
        match &self.source {
            Source::BuiltIn { set, .. } | Source::Endless { set, .. } => set.label(),
            Source::File { name: Some(name), .. } if !name.is_empty() => name,
            Source::File { .. } if !self.collection.title.is_empty() => &self.collection.title,
            Source::File { name: Some(_), .. } => "Your levels",
            Source::File { name: None, .. } => "Levels",
            Source::Draft => "Your draft",
        }
    }

    /// What the text calls itself, or failing that the `title`.
    pub fn own_title(&self) -> &str {
        if self.collection.title.is_empty() { self.title() } else { &self.collection.title }
    }

    /// A name for the library from within the text; empty if it suggests none. A level's number names nothing.
    pub fn own_name(&self) -> &str {
        match self.levels() {
            [only] if self.collection.title.is_empty() && only.has_name() => &only.title,
            _ => &self.collection.title,
        }
    }

    /// The number of the first good level.
    pub fn opening(&self) -> usize {
        self.neighbour(self.first - 1, Way::Next).unwrap_or(self.first)
    }

    pub fn first(&self) -> usize {
        self.first
    }

    pub fn last(&self) -> usize {
        self.first + self.levels().len() - 1
    }

    /// A good level by its number.
    pub fn level(&self, number: usize) -> Result<(&Level, &Board)> {
        self.collection.level(number.saturating_sub(self.first - 1))
    }

    /// The number of the nearest good level that way.
    pub fn neighbour(&self, number: usize, way: Way) -> Option<usize> {
        let is_good = |&number: &usize| self.levels()[number - self.first].board.is_ok();
        match way {
            Way::Next => (number + 1..=self.last()).find(is_good),
            Way::Previous => (self.first..number).rfind(is_good),
        }
    }

    /// What to tell the player if some levels did not load.
    pub fn complaint(&self) -> Option<String> {
        let is_bad = |level: &Level| level.board.is_err();
        let error = self.collection.level(self.levels().iter().position(is_bad)? + 1).err()?;
        let bad = self.levels().iter().filter(|level| is_bad(level)).count();
        Some(format!("{} of {} levels did not load: {error}", grouped(bad), grouped(self.levels().len())))
    }
}

fn fingerprint(text: &str) -> String {
    format!("{:016x}", StateHash::of_bytes(text.as_bytes()))
}

/// Names a level by its content, whatever file it comes from. Record keys and saves hold it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelId(pub String);

impl LevelId {
    pub fn of(start: &Board) -> Self {
        Self(fingerprint(&start.text()))
    }
}
