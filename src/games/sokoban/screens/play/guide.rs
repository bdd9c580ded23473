//! What is known about the level in play: its par, a way to win, and which positions are hopeless.

use serde::{Deserialize, Serialize};

use crate::engine::{Button, Cue, Host, Wave};
use crate::games::sokoban::files::Level;
use crate::games::sokoban::jobs::advice::{self, Adviser};
use crate::games::sokoban::jobs::solver::{Deadlocks, Puzzle};
use crate::games::sokoban::rules::{Board, Counts, Direction, Play, Step};
use crate::games::sokoban::screens::Sokoban;
use crate::games::sokoban::screens::command::{Command, Key};
use crate::games::sokoban::screens::errands::Consultation;
use crate::games::sokoban::view::Mark;

const WARNING: Cue = Cue::new(Wave::Triangle, 330, 196, 320).volume(40).after(90);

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
}

/// The box that makes the position hopeless.
#[derive(Clone, Copy)]
struct Stuck {
    cell: usize,
    is_told: bool,
}

pub struct Guide {
    /// Of the solution that came with the level.
    pub par: Option<Counts>,
    /// The solution that hints keep to; empty until one is known.
    pub solution: Vec<Step>,
    pub warns: bool,
    /// Made when first needed.
    deadlocks: Option<Deadlocks>,
    /// The box to push next, and which way.
    hint: Option<(usize, Direction)>,
    stuck: Option<Stuck>,
}

impl Guide {
    pub fn new(level: &Level, warns: bool) -> Self {
        let given = level.solution();
        let par = given.as_ref().map(Play::counts);
        let solution = given.map(|play| play.steps()).unwrap_or_default();
        Self { par, solution, warns, deadlocks: None, hint: None, stuck: None }
    }

    /// The way to a win, if the known solution has one from here. Otherwise a search begins.
    pub fn way_or_search(&self, play: &Play, wish: Wish, host: &mut Host<Sokoban>) -> Option<Vec<Direction>> {
        let known = advice::join(play.start(), &self.solution, play.board());
        if known.is_none() {
            host.begin(Consultation::new(Adviser::new(play, &self.solution, wish.slices()), play, wish));
        }
        known
    }

    pub fn hint(&self) -> Option<(usize, Mark)> {
        self.hint.map(|(cell, direction)| (cell, Mark::Hint(direction)))
    }

    /// Marks the first push among `moves`.
    pub fn show_hint(&mut self, board: &Board, moves: &[Direction], host: &mut Host<Sokoban>) {
        let mut board = board.clone();
        let Some(push) = moves.iter().find_map(|&direction| board.step(direction).filter(|step| step.pushed)) else {
            return;
        };
        // The hero now stands where the box did.
        self.hint = Some((board.hero(), push.direction));
        let (x, y) = board.place(board.hero());
        host.say(&format!("Push the marked box {} (column {}, row {}).", push.direction.name(), x + 1, y + 1));
        host.cue(Cue::PICKUP.volume(30));
    }

    /// Whether to warn that a box on this cell could never reach a goal.
    pub fn warns_of(&mut self, play: &Play, cell: usize) -> bool {
        self.warns && self.deadlocks(play).is_dead(cell)
    }

    pub fn stuck_box(&self) -> Option<usize> {
        self.stuck.map(|stuck| stuck.cell)
    }

    pub fn boxes_moved(&mut self, play: &Play) {
        self.hint = None;
        let is_told = self.stuck.is_some();
        self.stuck = self.blame(play).map(|cell| Stuck { cell, is_told });
    }

    pub fn warn_once(&mut self, host: &mut Host<Sokoban>) {
        if let Some(stuck) = self.stuck.as_mut().filter(|stuck| !stuck.is_told) {
            stuck.is_told = true;
            host.say_with("The level can't be won from here.", Button::new("Undo", Command::Key(Key::Undo)));
            host.cue(WARNING);
        }
    }

    /// If the position is plainly hopeless, the box to blame: one on a dead square, else the one that had the blame if
    /// it still stands there, else the last one pushed.
    fn blame(&mut self, play: &Play) -> Option<usize> {
        if !self.warns || play.pushes() == 0 || play.board().is_cut_off() {
            return None;
        }
        let boxes = play.board().boxes_inside();
        let suspect = self.stuck_box().filter(|cell| boxes.contains(cell));
        let deadlocks = self.deadlocks(play);
        if !deadlocks.is_hopeless(&boxes) {
            return None;
        }
        boxes.into_iter().find(|&cell| deadlocks.is_dead(cell)).or(suspect).or_else(|| last_pushed(play))
    }

    fn deadlocks(&mut self, play: &Play) -> &Deadlocks {
        self.deadlocks.get_or_insert_with(|| Deadlocks::new(&Puzzle::of(play.start())))
    }
}

fn last_pushed(play: &Play) -> Option<usize> {
    let board = play.board();
    let mut hero = board.hero();
    for step in play.steps().iter().rev() {
        if step.pushed {
            return Some(board.beside(hero, step.direction));
        }
        hero = board.beside(hero, step.direction.opposite());
    }
    None
}
