//! Makes levels from a seed. It varies a small room one wall or goal at a time, and keeps each change that makes the
//! room's most demanding start no easier. All work is counted, so a seed gives the same level everywhere.

mod room;
mod unpack;

use super::solver::{Puzzle, Solver, Verdict};
use crate::engine::Rng;
use room::{Room, lowest};
use unpack::{Start, Unpacking};

/// Positions pulled from in one of effort: about a millisecond.
const EFFORT: u32 = 5_000;
/// A room is judged by this many of its positions at most.
const MOST_POSITIONS: usize = 12_000;
/// The climb starts from the best of this many random rooms.
const FRESH_ROOMS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

struct Recipe {
    boxes: u32,
    /// The frame's width and height add up to this.
    span: u32,
    /// The score at which the level is hard enough.
    enough: i32,
    /// The effort after which the best so far will do.
    patience: u32,
}

impl Difficulty {
    fn recipe(self) -> Recipe {
        match self {
            Self::Easy => Recipe { boxes: 2, span: 10, enough: 36, patience: 40 },
            Self::Medium => Recipe { boxes: 3, span: 11, enough: 85, patience: 150 },
            Self::Hard => Recipe { boxes: 4, span: 12, enough: 190, patience: 350 },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// Rows of `#@+$*.`, joined by line feeds.
    pub board: String,
    /// In LURD.
    pub solution: String,
}

pub struct Generator {
    rng: Rng,
    recipe: Recipe,
    trial: Unpacking,
    rooms: u32,
    spent: u32,
    room: Room,
    start: Start,
    score: i32,
    /// The chosen board, and the search for a short solution of it.
    finishing: Option<(String, Solver)>,
}

impl Generator {
    pub fn new(seed: u32, difficulty: Difficulty) -> Self {
        let mut generator = Self {
            rng: Rng::with_stream(seed, difficulty as u32),
            recipe: difficulty.recipe(),
            trial: Unpacking::default(),
            rooms: 0,
            spent: 0,
            room: Room::default(),
            start: Start::default(),
            score: i32::MIN,
            finishing: None,
        };
        generator.try_another_room();
        generator
    }

    /// Works for about `effort` milliseconds. `None` means not finished.
    pub fn run(&mut self, effort: u32) -> Option<Generated> {
        for _ in 0..effort {
            let Some((board, solver)) = &mut self.finishing else {
                self.climb();
                continue;
            };
            // The level was made by pulls and has few positions, so no other verdict can come.
            if let Some(Verdict::Solved(solution)) = solver.run(1) {
                return Some(Generated { board: board.clone(), solution });
            }
        }
        None
    }

    fn climb(&mut self) {
        self.spent += 1;
        for _ in 0..EFFORT {
            if self.trial.step(MOST_POSITIONS) {
                continue;
            }
            if self.trial.score >= self.score {
                (self.room, self.start, self.score) = (self.trial.room, self.trial.best, self.trial.score);
            }
            if self.score >= self.recipe.enough || (self.spent > self.recipe.patience && self.score > i32::MIN) {
                return self.finish();
            }
            self.try_another_room();
        }
    }

    fn try_another_room(&mut self) {
        self.rooms += 1;
        // Every eighth room is a fresh one too, which gets a climb out of a poor start.
        let room = if self.rooms <= FRESH_ROOMS || self.rooms.is_multiple_of(8) {
            let width = self.recipe.span / 2 + self.rng.below(2);
            Room::random(&mut self.rng, width, self.recipe.span - width, self.recipe.boxes)
        } else {
            self.room.varied(&mut self.rng)
        };
        self.trial.begin(room);
    }

    fn finish(&mut self) {
        let off_goals = self.start.reach & !self.room.goals;
        let rows = self.room.draw(self.start.boxes, lowest(if off_goals == 0 { self.start.reach } else { off_goals }));
        let mut board = String::new();
        for row in &rows {
            board.extend(row.trim_ascii_end().iter().map(|&mark| char::from(mark)));
            board.push('\n');
        }
        board.pop();
        let solver = Solver::new(&Puzzle::from_rows(&board));
        self.finishing = Some((board, solver));
    }
}
