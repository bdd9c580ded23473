//! Every version of the rules and every revision of the built-in stages. Stored games play by these, so a row is never
//! edited: a change is a new row.

mod tall;
mod wide;

use super::rules::Craft;
use super::rules::script::FieldShape;
use super::rules::tuning::Tuning;
use crate::engine::{Catalogue, Revision, Version, level_file};

/// The name of the wide field's built-in content. `common` holds the enemies, waves and patterns that every stage may
/// use, a player's too; the other files are the campaign, in order.
pub const STAGES: &str = "stages";
/// The same for the upright field, where `upright` fits the common waves to its width.
pub const ASCENT: &str = "ascent";

/// One version's numbers.
pub struct Tunings {
    wide: Tuning,
    /// In the order of `Craft::ALL`.
    tall: [Tuning; Craft::ALL.len()],
}

impl Tunings {
    pub fn of(&self, field: FieldShape, craft: Craft) -> &Tuning {
        match field {
            FieldShape::Wide => &self.wide,
            FieldShape::Tall => &self.tall[craft as usize],
        }
    }
}

pub fn content_name(field: FieldShape) -> &'static str {
    match field {
        FieldShape::Wide => STAGES,
        FieldShape::Tall => ASCENT,
    }
}

pub static CATALOGUE: Catalogue<Tunings> = Catalogue {
    versions: &[Version {
        number: 1,
        numbers: Tunings { wide: wide::WIDE, tall: [tall::KESTREL, tall::LANCER, tall::MOTH] },
    }],
    revisions: &[
        Revision {
            name: STAGES,
            number: 1,
            files: &[
                level_file!("shooter/common.1.txt"),
                level_file!("shooter/coast.1.txt"),
                level_file!("shooter/canyon.1.txt"),
                level_file!("shooter/orbit.1.txt"),
            ],
        },
        Revision {
            name: ASCENT,
            number: 1,
            files: &[
                level_file!("shooter/common.1.txt"),
                level_file!("shooter/upright.1.txt"),
                level_file!("shooter/river.1.txt"),
                level_file!("shooter/city.1.txt"),
                level_file!("shooter/glacier.1.txt"),
                level_file!("shooter/furnace.1.txt"),
                level_file!("shooter/orrery.1.txt"),
            ],
        },
    ],
};
