//! The rosters and arenas that come with the game.

use super::arena::Cell;
use super::race::DEFAULT_SIZE;
use super::roster::Roster;
use crate::engine::{Choices, Result};

/// Shared texts carry this. A changed file gets a new revision, and the old one stays for them.
pub const REVISION: &str = "1";

macro_rules! files {
    ($choices:ident, $texts:ident, $($id:literal $label:literal),*) => {
        pub const $choices: Choices = &[$(($id, $label)),*];
        const $texts: &[&str] = &[$(include_str!(concat!("../../../levels/cycles/", $id, ".1.txt"))),*];
    };
}

files!(ROSTERS, ROSTER_TEXTS, "classic" "Classic", "starburst" "Starburst", "joust" "Joust", "hares" "Tortoises and hares",
    "loom" "Loom", "vortex" "Vortex", "swarm" "Swarm");
files!(ARENAS, ARENA_TEXTS, "open" "Open", "pillars" "Pillars", "cross" "Cross", "rooms" "Rooms", "diamond" "Diamond");

/// Stretched to the arena. In a small one, cycles that land on a taken cell sit out.
pub fn roster(index: usize, size: Cell) -> Result<Roster> {
    let mut fitted = Roster::default();
    for mut entry in Roster::read(ROSTER_TEXTS[index % ROSTERS.len()], DEFAULT_SIZE)?.entries {
        entry.at = [entry.at[0] * size[0] / DEFAULT_SIZE[0], entry.at[1] * size[1] / DEFAULT_SIZE[1]];
        entry.alive = fitted.rider_at(entry.at).is_none();
        fitted.entries.push(entry);
    }
    Ok(fitted)
}

pub fn map(index: usize) -> Result<Vec<String>> {
    Ok(Roster::read(ARENA_TEXTS[index], DEFAULT_SIZE)?.map)
}
