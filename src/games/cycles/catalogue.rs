//! The rules versions, and the rosters and arenas that come with the game.

use super::files;
use super::options::{BuiltInArena, BuiltInRoster};
use super::rules::{ByCaprice, BySpeed, Numbers, Roster, Size};
use crate::engine::{Catalogue, Choice, Error, LevelFile, Result, Revision, Version, level_file};

pub static CATALOGUE: Catalogue<Numbers> = Catalogue {
    versions: &[Version {
        number: 1,
        numbers: Numbers {
            race_size: Size::new(160, 120),
            duel_size: Size::new(40, 30),
            wide_race_size: Size::new(160, 96),
            wide_duel_size: Size::new(40, 24),
            enlarging_step: 20,
            race_periods: BySpeed { slow: 6, medium: 3, fast: 2 },
            duel_periods: BySpeed { slow: 9, medium: 6, fast: 4 },
            whim_odds: ByCaprice { often: 100, sometimes: 200, seldom: 400 },
            beat: 40,
            result_ticks: 100,
            full_charge: 240,
            starting_charge: 60,
            boost_cost: 4,
        },
    }],
    // A race uses a roster and an arena together, so one revision covers them all.
    revisions: &[Revision {
        name: "",
        number: 1,
        files: &[
            level_file!("cycles/classic.1.txt"),
            level_file!("cycles/starburst.1.txt"),
            level_file!("cycles/joust.1.txt"),
            level_file!("cycles/hares.1.txt"),
            level_file!("cycles/loom.1.txt"),
            level_file!("cycles/vortex.1.txt"),
            level_file!("cycles/swarm.1.txt"),
            level_file!("cycles/open.1.txt"),
            level_file!("cycles/pillars.1.txt"),
            level_file!("cycles/cross.1.txt"),
            level_file!("cycles/rooms.1.txt"),
            level_file!("cycles/diamond.1.txt"),
        ],
    }],
};

/// The arena that the built-in rosters' files are laid out for.
const LAID_OUT_FOR: Size = Size::new(160, 120);

/// Stretched to the size.
pub fn roster(revision: &Revision, roster: BuiltInRoster, size: Size) -> Result<Roster> {
    Ok(read(revision, roster.name())?.stretched(LAID_OUT_FOR, size))
}

pub fn map(revision: &Revision, arena: BuiltInArena) -> Result<Vec<String>> {
    Ok(read(revision, arena.name())?.map)
}

fn read(revision: &Revision, name: &str) -> Result<Roster> {
    let is_named = |file: &&LevelFile| {
        let rest = file.path.strip_prefix("cycles/").and_then(|path| path.strip_prefix(name));
        rest.is_some_and(|rest| rest.starts_with('.'))
    };
    let file = revision.files.iter().find(is_named).ok_or_else(|| Error::new("That was not built in at the time"))?;
    files::read(file.text, Some(LAID_OUT_FOR))
}
