//! The levels on offer, and where they came from: a built-in set, a file or the generator.

use super::files::{Collection, Level};
use super::generator::{Difficulty, Generated, Generator};
use crate::engine::{Error, Result, StateHash};

pub struct BuiltIn {
    /// The value of the `set` attribute.
    pub name: &'static str,
    /// What links hold. A changed set is added under a new revision, above the old one.
    pub revision: &'static str,
    pub title: &'static str,
    text: &'static str,
}

pub static BUILT_IN: [BuiltIn; 2] = [
    BuiltIn {
        name: "campaign",
        revision: "campaign.1",
        title: "Campaign",
        text: include_str!("../../../levels/sokoban/campaign.1.txt"),
    },
    BuiltIn {
        name: "classic",
        revision: "classic.1",
        title: "Classic",
        text: include_str!("../../../levels/sokoban/classic.1.txt"),
    },
];

/// Levels without end, each made from the seed and its stage number.
#[derive(Clone, Copy)]
pub struct Endless {
    pub name: &'static str,
    pub title: &'static str,
    difficulty: Difficulty,
}

pub static ENDLESS: [Endless; 3] = [
    Endless { name: "easy", title: "Endless, easy", difficulty: Difficulty::Easy },
    Endless { name: "medium", title: "Endless, medium", difficulty: Difficulty::Medium },
    Endless { name: "hard", title: "Endless, hard", difficulty: Difficulty::Hard },
];

/// One level of an endless set, being made.
pub struct Order {
    endless: &'static Endless,
    seed: u32,
    pub stage: usize,
    generator: Generator,
}

impl Order {
    pub fn new(endless: &'static Endless, seed: u32, stage: usize) -> Self {
        // A wide stride, so that one day's second level is not the next day's first.
        let own_seed = seed.wrapping_add((stage as u32 - 1).wrapping_mul(0x9e37_79b9));
        Self { endless, seed, stage, generator: Generator::new(own_seed, endless.difficulty) }
    }

    /// Works for about a millisecond.
    pub fn run(&mut self) -> Option<Result<Pack>> {
        let Generated { board, solution } = self.generator.run(1)?;
        let text = format!("{}\nTitle: {}\nSolution: {solution}", board.trim_ascii_end(), self.endless.title);
        Some(Pack::new(Origin::Endless(self.endless, self.seed), &text, self.stage))
    }
}

pub enum Origin {
    BuiltIn(&'static BuiltIn),
    Endless(&'static Endless, u32),
    /// A file's text, its name in the records, and whether they hold it.
    File {
        text: String,
        id: String,
        kept: bool,
    },
    /// The editor's level, on trial.
    Draft,
}

pub struct Pack {
    pub origin: Origin,
    pub collection: Collection,
    /// The first level's stage number. A level that travels alone keeps the number that it had.
    pub first: usize,
}

impl Pack {
    /// `lone_stage` numbers the level if there is only one.
    pub fn new(origin: Origin, text: &str, lone_stage: usize) -> Result<Self> {
        let collection = Collection::read(text)?;
        let first = if collection.levels.len() == 1 { lone_stage } else { 1 };
        Ok(Self { origin, collection, first })
    }

    pub fn file(text: &str, kept: bool, lone_stage: usize) -> Result<Self> {
        Self::new(Origin::File { text: text.into(), id: fingerprint(text), kept }, text, lone_stage)
    }

    /// By its name, for the newest revision, or by its revision.
    pub fn built_in(name: &str) -> Result<Self> {
        let set = BUILT_IN.iter().find(|set| set.name == name || set.revision == name);
        let set = set.ok_or_else(|| Error::new("These levels are from a newer version of Pocket Arcade"))?;
        Self::new(Origin::BuiltIn(set), set.text, 1)
    }

    pub fn title(&self) -> &str {
        match &self.origin {
            Origin::BuiltIn(set) => set.title,
            Origin::Endless(endless, _) => endless.title,
            _ if self.collection.title.is_empty() => "Your levels",
            _ => &self.collection.title,
        }
    }

    /// The stage of the first good level.
    pub fn opening(&self) -> usize {
        self.neighbour(self.first - 1, true).unwrap_or(self.first)
    }

    pub fn last(&self) -> usize {
        self.first + self.collection.levels.len() - 1
    }

    /// A good level by its stage number.
    pub fn level(&self, stage: usize) -> Result<&Level> {
        Ok(self.collection.level(stage.wrapping_sub(self.first - 1))?.0)
    }

    /// The nearest good level's stage after this one, or before it.
    pub fn neighbour(&self, stage: usize, forward: bool) -> Option<usize> {
        let is_good = |&stage: &usize| self.collection.levels[stage - self.first].board.is_ok();
        if forward { (stage + 1..=self.last()).find(is_good) } else { (self.first..stage).rfind(is_good) }
    }

    /// What to tell the player if some levels did not load.
    pub fn complaint(&self) -> Option<String> {
        let levels = &self.collection.levels;
        let error = self.collection.level(levels.iter().position(|level| level.board.is_err())? + 1).err()?;
        let bad = levels.iter().filter(|level| level.board.is_err()).count();
        Some(format!("{bad} of {} levels did not load: {error}", levels.len()))
    }
}

/// Names a text in the records.
pub fn fingerprint(text: &str) -> String {
    format!("{:016x}", StateHash::of_bytes(text.as_bytes()))
}
