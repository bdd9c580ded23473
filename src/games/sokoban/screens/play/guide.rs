//! What is known about the level in play: its par, a way to win, and which positions are hopeless.

use serde::{Deserialize, Serialize};

use super::warning::Warning;
use crate::engine::{Cell, Cue, Host};
use crate::games::sokoban::files::Level;
use crate::games::sokoban::jobs::advice::Adviser;
use crate::games::sokoban::jobs::search::Search;
use crate::games::sokoban::jobs::solver::Deadlocks;
use crate::games::sokoban::rules::{Board, Counts, Direction, Fewest, Play, Step, meeting};
use crate::games::sokoban::screens::Sokoban;
use crate::games::sokoban::screens::errands::Consultation;
use crate::games::sokoban::view::{Camera, Mark, turned};

/// Why a way to win is wanted.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    Hint,
    Solution,
    Autoplay,
}

impl Wish {
    /// How many slices, of about a millisecond, it is worth.
    pub fn slices(self) -> u32 {
        match self {
            Self::Hint => 15_000,
            Self::Solution => 60_000,
            Self::Autoplay => 3_000,
        }
    }

    /// How many more it is worth to shorten what was found.
    fn polish_slices(self) -> u32 {
        match self {
            Self::Hint => 150,
            Self::Solution => 1_000,
            Self::Autoplay => 100,
        }
    }
}

pub struct Guide {
    /// Of the solution that came with the level; in the journey, the best counts of its two.
    pub par: Option<Counts>,
    /// The solution that hints keep to; empty until one is known.
    pub solution: Vec<Step>,
    pub warns: bool,
    /// Made when first needed.
    deadlocks: Option<Deadlocks>,
    /// The box to push next, and which way.
    hint: Option<(usize, Direction)>,
    pub warning: Option<Warning>,
}

impl Guide {
    pub fn new(level: &Level, warns: bool) -> Self {
        let given = level.solution();
        let par = given.as_ref().map(Play::counts);
        let solution = given.map(|play| play.steps()).unwrap_or_default();
        Self { par, solution, warns, deadlocks: None, hint: None, warning: None }
    }

    /// The way to a win, if the known solution has one from here. Otherwise a search begins. A way that is to be
    /// watched is always shortened first.
    pub fn way_or_search(&self, play: &Play, wish: Wish, host: &mut Host<Sokoban>) -> Option<Vec<Direction>> {
        let known = meeting::join(play.start(), &self.solution, play.board());
        if known.is_some() && wish != Wish::Solution {
            return known;
        }
        let mut search = Search::new(play.board()).polished(Fewest::Moves, wish.polish_slices());
        if let Some(moves) = known {
            search.accept(&moves);
        }
        host.begin(Consultation::new(Adviser::new(play, search, &self.solution, wish.slices()), play, wish));
        None
    }

    pub fn hint(&self) -> Option<(usize, Mark)> {
        self.hint.map(|(cell, direction)| (cell, Mark::Hint(direction)))
    }

    pub fn has_marks(&self) -> bool {
        self.hint.is_some() || self.warning.is_some()
    }

    /// Marks the first push among `moves`.
    pub fn show_hint(&mut self, board: &Board, moves: &[Direction], camera: &Camera, host: &mut Host<Sokoban>) {
        let mut board = board.clone();
        let Some(push) = moves.iter().find_map(|&direction| board.step(direction).filter(|step| step.pushed)) else {
            return;
        };
        // The hero now stands where the box did.
        self.hint = Some((board.hero(), push.direction));
        let Cell { x, y } = camera.shown(&board, board.hero());
        let way = turned(camera.facing, push.direction).name();
        host.say(&format!("Push the marked box {way} (column {}, row {}).", x + 1, y + 1));
        host.cue(Cue::PICKUP.volume(30));
    }

    /// Whether to warn that a box on this cell could never reach a goal.
    pub fn warns_of(&mut self, play: &Play, cell: usize) -> bool {
        self.warns && self.deadlocks(play).is_dead(cell)
    }

    pub fn boxes_moved(&mut self, play: &Play) {
        self.hint = None;
        let before = self.warning.take();
        if self.warns && play.pushes() > 0 && !play.board().is_cut_off() {
            self.warning = Warning::after(before, play, self.deadlocks(play));
        }
    }

    fn deadlocks(&mut self, play: &Play) -> &mut Deadlocks {
        self.deadlocks.get_or_insert_with(|| Deadlocks::new(play.start()))
    }
}
