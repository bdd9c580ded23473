//! From a setup to the rules at their first tick: which cycles, which walls, and how large an arena.

use std::rc::Rc;

use super::catalogue::{self, CATALOGUE};
use super::options::{ContestKind, Options};
use super::rules::{Contest, CyclesRules, Duel, MAX_SIDE, Numbers, Roster, Size, lineup};
use super::{files, ladder};
use crate::engine::{Result, Revision, Setup};

pub struct Start {
    pub rules: CyclesRules,
    /// The map came with the player's file, and so belongs in their roster when it is saved.
    pub has_own_map: bool,
    /// What the player should know about how their roster was fitted to the arena.
    pub remark: Option<String>,
}

pub fn start(setup: &Setup<Options>, revision: &Revision) -> Result<Start> {
    let numbers = CATALOGUE.numbers(setup.version)?;
    let options = &ladder::overruled(&setup.options);
    // A duel takes only the map, so it does not matter where the cycles are.
    let limit = options.size.filter(|_| options.mode == ContestKind::Race);
    let mut roster = match &setup.content {
        Some(text) => files::read(text, limit)?,
        None => Roster::default(),
    };
    let has_own_map = !roster.map.is_empty();
    if !has_own_map {
        roster.map = catalogue::map(revision, options.arena)?;
    }
    if options.mode == ContestKind::Duel {
        let size = options.size.unwrap_or(options.usual_duel_size(numbers));
        roster.size = Some(size);
        roster.entries = lineup(options.drivers().len(), size)?;
        if let Some(rung) = ladder::rung(options.rung) {
            roster.entries[1].colour = rung.colour;
        }
        let duel = Duel::new(numbers, options.terms(), roster.arena(size), setup.seed);
        let rules = CyclesRules { roster: Rc::new(roster), contest: Contest::Duel(duel) };
        return Ok(Start { rules, has_own_map, remark: None });
    }

    let extent = roster.extent();
    let is_wide = options.wide && roster.entries.is_empty();
    let usual = if is_wide { numbers.wide_race_size } else { enlarged(numbers, extent) };
    let size = options.size.or(roster.size).unwrap_or(usual);
    let mut remark = None;
    match roster.size {
        _ if roster.entries.is_empty() => roster.entries = catalogue::roster(revision, options.roster, size)?.entries,
        Some(stated) if extent.width > size.width || extent.height > size.height => {
            roster = roster.stretched(stated, size);
            remark = Some(format!("The roster was laid out for {stated}, and is scaled to fit {size}"));
        }
        None if options.size.is_none() && size != numbers.race_size => {
            remark = Some(format!("The arena is enlarged to {size}, to hold every cycle"));
        }
        _ => {}
    }
    Ok(Start { rules: CyclesRules::race(numbers, roster, size, setup.seed), has_own_map, remark })
}

/// The usual size of a race, or as much more as it takes to hold `extent`.
fn enlarged(numbers: &Numbers, extent: Size) -> Size {
    let side = |needed: i32, usual: i32| {
        let rounded = needed.unsigned_abs().next_multiple_of(numbers.enlarging_step) as i32;
        rounded.max(usual).min(MAX_SIDE)
    };
    Size::new(side(extent.width, numbers.race_size.width), side(extent.height, numbers.race_size.height))
}
