//! The rules versions and the built-in level sets that a link may name.

use super::files::{Pack, Source, read_collection};
use super::options::Set;
use crate::engine::{Catalogue, Choice, Result, Revision, Version, level_file};

/// How the generator makes the levels of one endless set.
#[derive(Clone, Copy)]
pub struct Recipe {
    /// Of the random numbers, so that one seed gives unrelated rooms in each set.
    pub stream: u32,
    pub boxes: u32,
    /// The room's width and height add up to this.
    pub span: u32,
    /// The score at which a level is hard enough.
    pub enough: i32,
    /// The slices after which the best so far will do.
    pub patience: u32,
}

/// Walking and pushing have no numbers, but a seed must go on giving the levels that it gave.
pub struct Numbers {
    easy: Recipe,
    medium: Recipe,
    hard: Recipe,
}

impl Numbers {
    /// `None` for a set that comes from a file.
    pub fn recipe(&self, set: Set) -> Option<Recipe> {
        match set {
            Set::Campaign | Set::Classic | Set::Journey => None,
            Set::Easy => Some(self.easy),
            Set::Medium => Some(self.medium),
            Set::Hard => Some(self.hard),
        }
    }
}

pub static CATALOGUE: Catalogue<Numbers> = Catalogue {
    versions: &[Version {
        number: 1,
        numbers: Numbers {
            easy: Recipe { stream: 0, boxes: 2, span: 10, enough: 36, patience: 40 },
            medium: Recipe { stream: 1, boxes: 3, span: 11, enough: 85, patience: 150 },
            hard: Recipe { stream: 2, boxes: 4, span: 12, enough: 190, patience: 350 },
        },
    }],
    revisions: &[
        Revision { name: "campaign", number: 1, files: &[level_file!("sokoban/campaign.1.txt")] },
        Revision { name: "classic", number: 1, files: &[level_file!("sokoban/classic.1.txt")] },
        Revision { name: "journey", number: 1, files: &[level_file!("sokoban/journey.1.txt")] },
        Revision { name: "journey", number: 2, files: &[level_file!("sokoban/journey.2.txt")] },
    ],
};

/// The newest revision of a set that comes from a file.
pub fn built_in(set: Set) -> Result<Pack> {
    let revision = CATALOGUE.revision(set.name(), "")?;
    Ok(Pack::new(Source::BuiltIn { set, revision }, read_collection(revision.text())?, 1))
}
