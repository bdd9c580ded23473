//! The solver. It works in slices of counted work, so it gives the same answer on every machine.
//!
//! A short A* comes first, since a small level deserves the shortest solution. Then packing plans are made, and
//! feature-space searches take turns, forwards and backwards, until one finishes or two meet.

mod agenda;
mod blocks;
mod corral;
mod deadlocks;
mod features;
mod fess;
mod floor;
mod freezer;
mod hotspots;
mod judge;
mod matching;
mod memo;
mod mover;
mod novelty;
mod optimiser;
mod packing;
mod position;
mod ranking;
mod route;
mod shortest;
mod team;
mod tree;

pub use deadlocks::{Cause, Deadlocks};
pub use optimiser::{Optimised, Optimiser};

use floor::{Cell, Floor};
use judge::Judge;
use mover::{Aim, Force};
use position::Carry;
use route::Route;
use shortest::Shortest;
use team::Team;

use crate::games::sokoban::rules::{Board, GOAL, INSIDE};

/// Units of work (see `Floor::spend`) in a slice of about a millisecond.
const SLICE: u64 = 200_000;
/// The work that A* gets in a hurry.
const HURRIED: u64 = 10 * SLICE;
/// The searches give up when their positions and queues take this much.
const MOST_BYTES: usize = 256 << 20;

/// The one type of hash map here, since each type adds its own code to the wasm.
type Index = rustc_hash::FxHashMap<u64, u32>;

/// A level. Squares are numbered `y * width + x`.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub width: usize,
    pub height: usize,
    pub walls: Vec<bool>,
    pub goals: Vec<bool>,
    pub boxes: Vec<usize>,
    pub hero: usize,
}

impl Puzzle {
    /// The part of the board that the hero can touch.
    pub fn of(board: &Board) -> Self {
        let squares = || 0..board.cells.len();
        Self {
            width: board.width,
            height: board.height,
            walls: squares().map(|square| !board.has(square, INSIDE)).collect(),
            goals: squares().map(|square| board.has(square, INSIDE) && board.has(square, GOAL)).collect(),
            boxes: board.boxes_inside(),
            hero: board.hero(),
        }
    }

    fn goal_cells(&self, floor: &Floor) -> Vec<Cell> {
        floor.cells_of((0..self.goals.len()).filter(|&square| self.goals[square]))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// In LURD, with pushes in capitals. It has at least one push, since only a push wins.
    Solved(String),
    /// Proved: every position that could lead to a win was tried.
    Unsolvable,
    /// The memory cap was reached.
    GaveUp,
}

/// What one step of a search came to.
enum Finding {
    Working,
    Exhausted,
    Found(Vec<Carry>),
}

pub struct Solver {
    attempt: Option<Box<Attempt>>,
    verdict: Option<Verdict>,
    nodes: u64,
    /// The work that has been asked for so far.
    allowance: u64,
}

impl Solver {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (attempt, verdict) = match Attempt::new(puzzle) {
            Ok(attempt) => (Some(Box::new(attempt)), None),
            Err(verdict) => (None, Some(verdict)),
        };
        Self { attempt, verdict, nodes: 0, allowance: 0 }
    }

    /// Spends little on the search for the fewest pushes, for a caller who wants something else.
    pub fn hurry(&mut self) {
        if let Some(attempt) = &mut self.attempt {
            attempt.deadline = attempt.deadline.min(HURRIED);
        }
    }

    /// Works for about a millisecond. `None` means not finished.
    pub fn run(&mut self) -> Option<Verdict> {
        self.allowance += SLICE;
        while let Some(attempt) = &mut self.attempt
            && attempt.floor.spent() < self.allowance
        {
            self.nodes += 1;
            self.verdict = attempt.step();
            if self.verdict.is_some() {
                self.attempt = None;
            }
        }
        self.verdict.clone()
    }

    /// How many positions have been taken up.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

enum Phase {
    Shortest(Box<Shortest>),
    Searching(Box<Team>),
    Spelling(Box<Route>),
}

struct Attempt {
    floor: Floor,
    boxes: Vec<Cell>,
    hero: Cell,
    judge: Judge,
    phase: Phase,
    /// The work at which the current phase is cut short.
    deadline: u64,
}

impl Attempt {
    fn new(puzzle: &Puzzle) -> Result<Self, Verdict> {
        let floor = Floor::new(puzzle).ok_or(Verdict::GaveUp)?;
        let boxes = floor.cells_of(puzzle.boxes.iter().copied());
        let goals = puzzle.goal_cells(&floor);
        let is_lost = |&square: &usize| floor.cell(square) == floor::WALL && !puzzle.goals[square];
        if boxes.len() != goals.len() || puzzle.boxes.iter().any(is_lost) {
            return Err(Verdict::Unsolvable);
        }
        let hero = floor.cell(puzzle.hero);
        let judge = Judge::new(Aim::new(&floor, &goals, Force::Push));
        let phase = Phase::Shortest(Box::new(Shortest::new(&boxes, hero)));
        let deadline = match boxes.len() {
            _ if boxes.len() * floor.size() > 20_000 => 0,
            0..=8 => 150 * SLICE,
            _ => 20 * SLICE,
        };
        Ok(Self { floor, boxes, hero, judge, phase, deadline })
    }

    fn step(&mut self) -> Option<Verdict> {
        let Self { floor, judge, .. } = self;
        let is_late = floor.spent() > self.deadline;
        let finding = match &mut self.phase {
            Phase::Shortest(_) if is_late => {
                self.phase = Phase::Searching(Box::new(Team::new(floor, judge, &self.boxes, self.hero)));
                Finding::Working
            }
            Phase::Shortest(search) => search.step(floor, judge),
            Phase::Searching(team) if team.bytes() > MOST_BYTES => return Some(Verdict::GaveUp),
            Phase::Searching(team) => team.step(floor, judge),
            Phase::Spelling(route) => {
                return (!route.step(floor, &judge.aim.live)).then(|| Verdict::Solved(std::mem::take(&mut route.lurd)));
            }
        };
        match finding {
            Finding::Working => {}
            Finding::Exhausted => return Some(Verdict::Unsolvable),
            Finding::Found(carries) => {
                self.phase = Phase::Spelling(Box::new(Route::new(&self.floor, &self.boxes, self.hero, carries)));
            }
        }
        None
    }
}
