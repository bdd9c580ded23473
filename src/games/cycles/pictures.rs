//! The pictures on cards. Each is a small game, played some way in.

use super::game::Cycles;
use super::ladder;
use super::options::{BuiltInArena, BuiltInRoster, ContestKind, Options};
use super::pilot::{Driver, Level, Steering};
use super::rules::{RoundPhase, Size};
use crate::engine::{Choice, Game, Hands, Rules, Setup, TickInput};

/// A duel of two. The numbers after it are the rungs'.
pub const PAIR: u32 = 0;
/// The rung with the most riders stands for the ladder.
pub const LADDER: u32 = 8;
/// The first number of each gallery.
pub const ARENAS: u32 = 100;
pub const RACES: u32 = 200;
pub const OWN: u32 = 300;

const DUEL_SIZE: Size = Size::new(28, 21);
const RACE_SIZE: Size = Size::new(72, 54);
/// How far a duel's first rider has come.
const DUEL_STEPS: u32 = 44;
const SEED: u32 = 1;

/// `None` for a number that is no picture's.
pub fn staged(game: &Cycles, picture: u32) -> Option<Cycles> {
    let place = |first: u32| (picture - first) as usize;
    let mut options = Options { neon: game.options.neon, ..Options::default() };
    let mut content = None;
    match picture {
        ..ARENAS => options.rung = picture,
        ARENAS..RACES => options.arena = *BuiltInArena::all().get(place(ARENAS))?,
        RACES..OWN => {
            options.roster = *BuiltInRoster::all().get(place(RACES))?;
            options.size = Some(RACE_SIZE);
        }
        OWN.. => content = Some(game.pictured.get(place(OWN))?.clone()),
    }
    if picture < RACES {
        options.mode = ContestKind::Duel;
        options.size = Some(DUEL_SIZE);
    }
    let mut staged = Cycles::open(&Setup { seed: SEED, options, content, details: String::new(), version: 1 }).ok()?;
    if !(ARENAS..RACES).contains(&picture) {
        play_a_while(&mut staged);
    }
    Some(staged)
}

fn play_a_while(game: &mut Cycles) {
    let Cycles { rules, options, .. } = game;
    // Every rider shows the rung's style, and none takes the time to search.
    let mut drivers = options.drivers();
    drivers.fill(Driver::Computer(Level::Medium));
    let mut steering = Steering::new(drivers, ladder::style(options.rung), SEED);
    for tick in 0.. {
        let input = match rules.duel() {
            Some(duel) if matches!(duel.phase, RoundPhase::Decided(_)) => return,
            Some(duel) if duel.arena.longest_distance() < DUEL_STEPS => {
                steering.steer(duel, &TickInput::default(), Hands::default())
            }
            None if tick < rules.arena().size.width * 3 / 2 && !rules.is_over() => TickInput::default(),
            _ => return,
        };
        rules.tick(&input);
    }
}
