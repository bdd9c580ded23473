//! The solver. It works in slices of counted work, so it gives the same answer on every machine.
//!
//! A short A* comes first, since a small level deserves the shortest solution. Then a packing plan is made, and
//! feature-space searches take turns, forwards and backwards, until one finishes or two meet.

mod agenda;
mod blocks;
mod corral;
mod deadlocks;
mod features;
mod fess;
mod floor;
mod judge;
mod matching;
mod mover;
mod packing;
mod position;
mod route;
mod shortest;
mod team;
mod tree;

pub use deadlocks::Deadlocks;

use floor::{Cell, Floor};
use judge::Judge;
use mover::{Aim, Force};
use position::Carry;
use route::Route;
use shortest::Shortest;
use team::Team;

/// Units of work (see `Floor::spend`) in one of effort: about a millisecond.
const EFFORT: u64 = 200_000;
/// The searches give up when their positions and queues take this much.
const MOST_BYTES: usize = 256 << 20;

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
    /// Takes well-formed rows of `#@+$*.` as they are, without the level reader's checks.
    pub fn from_rows(board: &str) -> Self {
        let rows = || board.as_bytes().split(|&mark| mark == b'\n');
        let (width, height) = (rows().map(<[u8]>::len).max().unwrap_or(0), rows().count());
        let blank = vec![false; width * height];
        let mut puzzle = Self { width, height, walls: blank.clone(), goals: blank, boxes: Vec::new(), hero: 0 };
        for (y, row) in rows().enumerate() {
            for (square, mark) in (y * width..).zip(row) {
                puzzle.walls[square] = *mark == b'#';
                puzzle.goals[square] = matches!(mark, b'.' | b'*' | b'+');
                match mark {
                    b'$' | b'*' => puzzle.boxes.push(square),
                    b'@' | b'+' => puzzle.hero = square,
                    _ => {}
                }
            }
        }
        puzzle
    }

    fn goal_cells(&self, floor: &Floor) -> Vec<Cell> {
        floor.cells_of(&mut (0..self.goals.len()).filter(|&square| self.goals[square]))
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

enum Progress {
    Working,
    Exhausted,
    Found(Vec<Carry>),
}

pub struct Solver {
    job: Option<Box<Job>>,
    verdict: Option<Verdict>,
    nodes: u64,
    /// The work that has been asked for so far.
    allowance: u64,
}

impl Solver {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (job, verdict) = match Job::new(puzzle) {
            Ok(job) => (Some(Box::new(job)), None),
            Err(verdict) => (None, Some(verdict)),
        };
        Self { job, verdict, nodes: 0, allowance: 0 }
    }

    /// Works for about `effort` milliseconds. `None` means not finished.
    pub fn run(&mut self, effort: u32) -> Option<Verdict> {
        self.allowance += u64::from(effort) * EFFORT;
        while let Some(job) = &mut self.job
            && job.floor.spent() < self.allowance
        {
            self.nodes += 1;
            self.verdict = job.step();
            if self.verdict.is_some() {
                self.job = None;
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

struct Job {
    floor: Floor,
    boxes: Vec<Cell>,
    hero: Cell,
    judge: Judge,
    phase: Phase,
    /// The work at which the current phase is cut short.
    deadline: u64,
}

impl Job {
    fn new(puzzle: &Puzzle) -> Result<Self, Verdict> {
        let floor = Floor::new(puzzle).ok_or(Verdict::GaveUp)?;
        let boxes = floor.cells_of(&mut puzzle.boxes.iter().copied());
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
            0..=8 => 150 * EFFORT,
            _ => 20 * EFFORT,
        };
        Ok(Self { floor, boxes, hero, judge, phase, deadline })
    }

    fn step(&mut self) -> Option<Verdict> {
        let Self { floor, judge, .. } = self;
        let is_late = floor.spent() > self.deadline;
        let progress = match &mut self.phase {
            Phase::Shortest(_) if is_late => {
                self.phase = Phase::Searching(Box::new(Team::new(floor, &judge.aim, &self.boxes, self.hero)));
                Progress::Working
            }
            Phase::Shortest(search) => search.step(floor, judge),
            Phase::Searching(team) if team.bytes() > MOST_BYTES => return Some(Verdict::GaveUp),
            Phase::Searching(team) => team.step(floor, judge),
            Phase::Spelling(route) => {
                return (!route.step(floor, &judge.aim.live)).then(|| Verdict::Solved(std::mem::take(&mut route.lurd)));
            }
        };
        match progress {
            Progress::Working => {}
            Progress::Exhausted => return Some(Verdict::Unsolvable),
            Progress::Found(carries) => {
                self.phase = Phase::Spelling(Box::new(Route::new(&self.floor, &self.boxes, self.hero, carries)));
            }
        }
        None
    }
}
