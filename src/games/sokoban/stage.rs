//! One level being played, with what is known about it.

use super::advice;
use super::board::{Board, Direction};
use super::files::Level;
use super::rules::{Play, Step};
use super::search;
use super::solver::Deadlocks;
use crate::engine::Result;

pub struct Stage {
    pub number: usize,
    pub level: Level,
    pub play: Play,
    /// The moves and pushes of the solution that came with the level.
    pub par: Option<(usize, usize)>,
    /// The solution that hints keep to; empty until one is known.
    pub solution: Vec<Step>,
    /// Made when first needed.
    deadlocks: Option<Deadlocks>,
}

impl Stage {
    pub fn new(number: usize, level: &Level) -> Result<Self> {
        let given = level.solution();
        Ok(Self {
            number,
            level: level.clone(),
            play: Play::new(&level.board.clone()?),
            par: given.as_ref().map(|play| (play.moves(), play.pushes())),
            solution: given.map(|play| play.steps()).unwrap_or_default(),
            deadlocks: None,
        })
    }

    pub fn board(&self) -> &Board {
        self.play.board()
    }

    /// The way to a win from here, if the known solution has one.
    pub fn known_way(&self) -> Option<Vec<Direction>> {
        advice::join(self.play.start(), &self.solution, self.board())
    }

    pub fn is_dead(&mut self, cell: usize) -> bool {
        self.deadlocks().is_dead(cell)
    }

    /// If the position is plainly hopeless, the box to blame: one on a dead square, else `suspect` if a box still
    /// stands there, else the last one pushed.
    pub fn stuck_box(&mut self, suspect: Option<usize>) -> Option<usize> {
        let boxes = search::boxes_inside(self.board());
        if self.play.pushes() == 0 || search::is_cut_off(self.board()) || !self.deadlocks().is_hopeless(&boxes) {
            return None;
        }
        let suspect = suspect.filter(|cell| boxes.contains(cell));
        boxes.into_iter().find(|&cell| self.is_dead(cell)).or(suspect).or_else(|| self.last_pushed())
    }

    fn last_pushed(&self) -> Option<usize> {
        let mut hero = self.board().hero();
        for step in self.play.steps().iter().rev() {
            if step.pushed {
                return Some(self.board().beside(hero, step.direction));
            }
            hero = self.board().beside(hero, step.direction.opposite());
        }
        None
    }

    fn deadlocks(&mut self) -> &mut Deadlocks {
        self.deadlocks.get_or_insert_with(|| Deadlocks::new(&search::puzzle(self.play.start())))
    }
}
