//! Snake's rules versions, built-in mazes and challenges.

use super::rules::{Numbers, Recipe};
use crate::engine::{Catalogue, Revision, Version, level_file};

const FIRST: Numbers = Numbers {
    slow: 12,
    normal: 8,
    fast: 5,
    frantic: 3,
    blur: 1,
    start_length: 3,
    most_queued: 3,
    poison_cost: 3,
    headroom: 3,
    meals_a_wall: 2,
    meals_a_speed_up: 4,
    briskest: 3,
};

/// The original game, for the command line and the tests.
pub const BASE: Recipe = Recipe::base(&FIRST);

pub const CATALOGUE: Catalogue<Numbers> = Catalogue {
    versions: &[Version { number: 1, numbers: FIRST }],
    revisions: &[
        Revision { name: "rooms", number: 1, files: &[level_file!("snake/rooms.1.txt")] },
        Revision { name: "pillars", number: 1, files: &[level_file!("snake/pillars.1.txt")] },
        Revision { name: "pinwheel", number: 1, files: &[level_file!("snake/pinwheel.1.txt")] },
        Revision { name: "lanes", number: 1, files: &[level_file!("snake/lanes.1.txt")] },
        Revision { name: "keep", number: 1, files: &[level_file!("snake/keep.1.txt")] },
        Revision { name: "orchard", number: 1, files: &[level_file!("snake/orchard.1.txt")] },
        Revision { name: "courts", number: 1, files: &[level_file!("snake/courts.1.txt")] },
        Revision { name: "weave", number: 1, files: &[level_file!("snake/weave.1.txt")] },
        Revision { name: "challenges", number: 1, files: &[level_file!("snake/challenges.1.txt")] },
    ],
};
