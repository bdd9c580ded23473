//! The journey's chapters, its stars, and which of its stages are open. All of it follows from the player's records.

use super::catalogue::CATALOGUE;
use super::files::{Level, LevelId, Pack, read_collection, records};
use super::rules::Counts;
use crate::engine::{Game, Host};

pub const STAGES_A_CHAPTER: usize = 10;
pub const MOST_STARS: usize = 3;
/// How many stages may be left uncleared behind the player.
pub const SKIPS: usize = 3;

pub struct Chapter {
    pub name: &'static str,
    pub idea: &'static str,
}

pub const CHAPTERS: [Chapter; 8] = [
    Chapter { name: "Yard", idea: "Find the way round" },
    Chapter { name: "Cellar", idea: "Fill the goals in order" },
    Chapter { name: "Harbour", idea: "Park a box for later" },
    Chapter { name: "Garden", idea: "Go the wrong way first" },
    Chapter { name: "Glacier", idea: "Off the goal, and back" },
    Chapter { name: "Castle", idea: "Open doors, and shut them" },
    Chapter { name: "Mine", idea: "Make room" },
    Chapter { name: "Observatory", idea: "Borrow a goal" },
];

/// Chapters count from 0, and stages from 1.
pub fn chapter_of(stage: usize) -> usize {
    (stage.saturating_sub(1) / STAGES_A_CHAPTER).min(CHAPTERS.len() - 1)
}

/// What a player's wins of one stage come to.
#[derive(Clone, Copy)]
pub struct Earned {
    pub stars: usize,
    /// The fewest moves and the fewest pushes, which may be those of two wins.
    best: Counts,
    par: Counts,
}

impl Earned {
    /// A star for the win, one for par in pushes, and one for par in moves.
    pub fn of(best: Counts, par: Counts) -> Self {
        Self { stars: 1 + usize::from(best.pushes <= par.pushes) + usize::from(best.moves <= par.moves), best, par }
    }

    fn on(level: &Level, host: &Host<impl Game>) -> Option<Self> {
        Some(Self::of(records::own_counts(host, &LevelId::of(level.board.as_ref().ok()?))?, level.best_counts()?))
    }

    /// Says how to earn the other stars; empty if there are none.
    pub fn missing(self) -> String {
        let Counts { moves, pushes } = self.par;
        match (self.best.pushes > pushes, self.best.moves > moves) {
            _ if self.stars == MOST_STARS => String::new(),
            (true, true) => format!("A win in {pushes} pushes earns a star, and so does one in {moves} moves."),
            (true, false) => format!("A win in {pushes} pushes earns the last star."),
            (false, _) => format!("A win in {moves} moves earns the last star."),
        }
    }
}

/// As in "3 of 30 ★".
pub fn tally(stars: &[usize]) -> String {
    format!("{} of {} ★", stars.iter().sum::<usize>(), stars.len() * MOST_STARS)
}

pub fn stars_text(stars: usize) -> String {
    (0..MOST_STARS).map(|star| if star < stars { '★' } else { '☆' }).collect()
}

/// The stars of each stage, in order.
pub struct Stars(pub Vec<usize>);

impl Stars {
    /// A stage is known by its title, and keeps its stars when a revision moves it, redraws it or lowers its par. The
    /// first revision wrote none down, so there they follow from the wins.
    pub fn of(pack: &Pack, host: &Host<impl Game>) -> Self {
        let first = CATALOGUE.revision("", "journey.1").and_then(|revision| read_collection(revision.text()));
        let first = first.unwrap_or_default().levels;
        let by_wins = |level: &Level| Earned::on(level, host).map_or(0, |earned| earned.stars);
        let kept = |level: &Level| match host.record(&stars_key(level)) {
            Some(record) => record.rank.clamp(0, MOST_STARS as i32) as usize,
            None => first.iter().find(|old| old.title == level.title).map_or(0, by_wins),
        };
        Self(pack.levels().iter().map(|level| by_wins(level).max(kept(level))).collect())
    }

    /// Adds a win that has been stored since these stars were counted, and writes the line that the menu's card shows.
    pub fn award(mut self, stage: usize, level: &Level, host: &mut Host<impl Game>) -> Option<Earned> {
        let mut earned = Earned::on(level, host)?;
        earned.stars = earned.stars.max(self.at(stage));
        *self.0.get_mut(stage - 1)? = earned.stars;
        host.keep_record(&stars_key(level), earned.stars as i32, &stars_text(earned.stars));
        let (cleared, stars) = (self.0.iter().filter(|&&stars| stars > 0).count(), self.0.iter().sum::<usize>());
        host.keep_record("progress1", stars as i32, &format!("{cleared} of {}, {stars} ★", self.0.len()));
        Some(earned)
    }

    pub fn at(&self, stage: usize) -> usize {
        self.0.get(stage.wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// A link may lead to any stage, and clearing it opens the next.
    pub fn is_open(&self, stage: usize) -> bool {
        let skipped = (1..stage).filter(|&earlier| self.at(earlier) == 0).count();
        skipped <= SKIPS || self.at(stage) > 0 || self.at(stage - 1) > 0
    }
}

fn stars_key(level: &Level) -> String {
    format!("stars1:{}", level.title)
}
