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
mod tree;

pub use deadlocks::Deadlocks;

use fess::{Fess, Outcome};
use floor::{Cell, Floor};
use judge::Judge;
use mover::{Aim, Force};
use packing::{MOST_STAGES, Plan, Planner};
use position::{Carry, Position};
use route::Route;
use shortest::Shortest;
use tree::{NodeId, Tree};

#[inline(always)]
fn knob(_: usize, value: u32) -> u32 {
    value
}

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
    Planning(Box<Planner>),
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
            0..=8 => knob(6, 150) as u64 * EFFORT,
            _ => 20 * EFFORT,
        };
        Ok(Self { floor, boxes, hero, judge, phase, deadline })
    }

    fn step(&mut self) -> Option<Verdict> {
        let Self { floor, judge, .. } = self;
        let is_late = floor.spent() > self.deadline;
        let progress = match &mut self.phase {
            Phase::Shortest(_) if is_late => {
                self.begin_planning();
                Progress::Working
            }
            Phase::Shortest(search) => search.step(floor, judge),
            Phase::Planning(planner) => {
                if let Some(plan) = if is_late { Some(None) } else { planner.step(floor) } {
                    self.begin_searching(plan);
                }
                Progress::Working
            }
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

    fn begin_planning(&mut self) {
        if self.boxes.len() >= MOST_STAGES || self.boxes.len() * self.floor.size() > 100_000 {
            return self.begin_searching(None);
        }
        self.deadline = self.floor.spent() + knob(7, 200) as u64 * EFFORT;
        self.phase = Phase::Planning(Box::new(Planner::new(&self.floor, &self.judge.aim, &self.boxes)));
    }

    fn begin_searching(&mut self, plan: Option<Plan>) {
        if knob(15, 0) == 1 {
            eprint!("[plan {:?}] ", plan.as_ref().map(|p| p.all.count_ones() as usize - 1 - self.boxes.len()));
        }
        let Self { floor, boxes, .. } = self;
        let goals = &self.judge.aim.targets;
        // Pulling from a level that starts solved would meet its start without a push.
        let heroes = if goals == boxes || goals.len() > 500 { Vec::new() } else { Position::heroes(floor, goals) };
        self.phase = Phase::Searching(Box::new(Team {
            forward: Fess::new(floor, boxes, &[self.hero], plan),
            backward: Fess::new(floor, goals, &heroes, None),
            pull_judge: Judge::new(Aim::new(floor, boxes, Force::Pull)),
            is_pulling: !heroes.is_empty(),
            lead: 0,
        }));
    }
}

/// The two feature-space searches.
struct Team {
    forward: Fess,
    backward: Fess,
    pull_judge: Judge,
    is_pulling: bool,
    /// How far the forward search is ahead of its share of the work.
    lead: i64,
}

impl Team {
    fn bytes(&self) -> usize {
        self.forward.bytes() + self.backward.bytes()
    }

    fn step(&mut self, floor: &Floor, judge: &mut Judge) -> Progress {
        let before = floor.spent();
        let pulls = self.is_pulling && self.lead > 0;
        let outcome = if pulls {
            self.backward.step(floor, &mut self.pull_judge, &self.forward.tree)
        } else {
            self.forward.step(floor, judge, &self.backward.tree)
        };
        self.lead += (floor.spent() - before) as i64 * if pulls { -(knob(8, 3) as i64) } else { knob(9, 1) as i64 };
        match outcome {
            Outcome::Working => Progress::Working,
            Outcome::Exhausted => Progress::Exhausted,
            Outcome::Reached(node, Some(met)) if pulls => self.join(met, Some(node)),
            Outcome::Reached(node, met) => self.join(node, met),
        }
    }

    fn join(&self, pushed: NodeId, pulled: Option<NodeId>) -> Progress {
        let mut carries = self.forward.tree.path(pushed);
        let tree: &Tree = &self.backward.tree;
        for node in pulled.into_iter().flat_map(|node| tree.lineage(node)).map(|node| tree.node(node)) {
            if node.parent != tree::NO_NODE {
                let hero = tree.node(node.parent).hero;
                carries.push(Carry { from: node.carry.to, to: node.carry.from, hero, ..node.carry });
            }
        }
        Progress::Found(carries)
    }
}
