//! Shortens a solution by searching near it, after Sébastien Gouëzel's vicinity search.
//!
//! A pass finds the cheapest win among the positions that differ from one of the solution's by a few boxes. That drops
//! needless pushes, reroutes boxes, and moves an errand to where the hero passes anyway. After a gain the narrowest
//! pass comes again, and after none a wider one. A pass that had to leave nothing out is a proof.

mod anchors;
mod vicinity;

use self::vicinity::{Pass, Reach};
use super::floor::{Cell, Floor, Table};
use super::judge::Judge;
use super::mover::Aim;
use super::position::{Carry, Position};
use super::route::Route;
use super::{Puzzle, SLICE};
use crate::games::sokoban::files::lurd;
use crate::games::sokoban::rules::{Board, Counts, Fewest, Force, Play, Step};

const ALL: usize = usize::MAX;
/// The passes, from cheap to dear: how many boxes may stray, and the slack in moves.
const LADDER: [(usize, u32); 12] =
    [(1, 8), (1, 40), (1, 200), (2, 6), (2, 30), (3, 6), (2, 200), (3, 30), (4, 10), (4, 60), (6, 30), (ALL, 0)];

/// The count that matters in the upper half, and the one that breaks ties in the lower.
type Cost = u64;

#[inline(always)]
fn major(cost: Cost) -> u32 {
    (cost >> 32) as u32
}

/// A push of a solution, with the cost of all up to it. A solution begins with one that only puts the hero on `from`.
#[derive(Clone, Copy)]
struct Push {
    from: Cell,
    to: Cell,
    cost: Cost,
}

/// What every pass knows of the level.
struct Terrain {
    floor: Floor,
    aim: Aim,
    boxes: Vec<Cell>,
    fewest: Fewest,
    /// By cell. Their sum over the boxes, plus `base`, is a lower bound on the pushes left.
    potentials: Table<i32>,
    base: i32,
}

impl Terrain {
    fn new(start: &Board, fewest: Fewest) -> Option<Self> {
        let puzzle = Puzzle::of(start);
        let floor = Floor::new(&puzzle)?;
        let boxes = floor.cells_of(puzzle.boxes.iter().copied());
        let mut judge = Judge::new(Aim::new(&floor, &puzzle.goal_cells(&floor), Force::Push));
        let mut position = Position::default();
        position.set(&floor, &boxes, Carry::start(floor.cell(puzzle.hero)));
        // The prices that match the first position give a true bound for every later one, at no further cost.
        let bound = judge.assess(&floor, &mut position, super::floor::WALL)?;
        let potential = |cell| judge.potential(&floor, cell as Cell).unwrap_or(super::mover::FAR.into());
        let potentials: Table<i32> = (0..floor.size()).map(potential).collect();
        let base = bound as i32 - boxes.iter().map(|&cell| potentials[cell as usize]).sum::<i32>();
        Some(Self { floor, aim: judge.aim, boxes, fewest, potentials, base })
    }

    #[inline(always)]
    fn cost(&self, moves: usize, pushes: usize) -> Cost {
        let (major, minor) = self.fewest.order(Counts { moves, pushes });
        (major as Cost) << 32 | minor as Cost
    }

    fn pushes_of(&self, start: &Board, steps: &[Step]) -> Vec<Push> {
        let mut hero = start.hero();
        let mut pushes = vec![Push { from: self.floor.cell(hero), to: super::floor::WALL, cost: 0 }];
        for (index, step) in steps.iter().enumerate() {
            hero = start.beside(hero, step.direction);
            if step.pushed {
                let (from, to) = (self.floor.cell(hero), self.floor.cell(start.beside(hero, step.direction)));
                pushes.push(Push { from, to, cost: self.cost(index + 1, pushes.len()) });
            }
        }
        pushes
    }
}

pub struct Optimised {
    /// It has been replayed. It wins, and is no longer than the one that was given.
    pub play: Play,
    /// No solution is better.
    pub is_proved: bool,
}

enum Phase {
    Searching { pass: Box<Pass>, rung: usize },
    Spelling(Box<Route>),
}

pub struct Optimiser {
    given: Play,
    /// `None` for a floor too large to number.
    work: Option<(Terrain, Phase)>,
    solution: Vec<Push>,
    is_proved: bool,
    slices_left: u32,
    allowance: u64,
}

impl Optimiser {
    /// `won` has won. The search takes at most that many slices, and spelling out its result a few more.
    pub fn new(won: &Play, fewest: Fewest, slices: u32) -> Self {
        let mut solution = Vec::new();
        let work = Terrain::new(won.start(), fewest).map(|terrain| {
            solution = terrain.pushes_of(won.start(), &won.steps());
            let phase = searching(&terrain, &solution, 0);
            (terrain, phase)
        });
        Self { given: won.clone(), work, solution, is_proved: false, slices_left: slices, allowance: 0 }
    }

    pub fn slices_left(&self) -> u32 {
        self.slices_left
    }

    /// Makes do with what has been found. `run` then soon has the result.
    #[cfg(feature = "cli")]
    pub fn stop(&mut self) {
        self.slices_left = 0;
    }

    /// Works for about a millisecond.
    pub fn run(&mut self) -> Option<Optimised> {
        let Some((terrain, phase)) = &mut self.work else { return Some(self.unchanged()) };
        let is_late = self.slices_left == 0;
        self.slices_left = self.slices_left.saturating_sub(1);
        self.allowance += SLICE;
        while terrain.floor.spent() < self.allowance {
            match phase {
                Phase::Searching { pass, rung } => {
                    if !is_late && pass.step(terrain, &self.solution) {
                        continue;
                    }
                    let best = pass.best(&self.solution);
                    let has_gained = best.last().map(|push| push.cost) < self.solution.last().map(|push| push.cost);
                    let rung = if has_gained { 0 } else { *rung + 1 };
                    self.is_proved = pass.is_complete && !is_late;
                    self.solution = best;
                    let is_over = is_late || self.is_proved || rung == LADDER.len();
                    *phase = if is_over {
                        spelling(terrain, &self.solution)
                    } else {
                        searching(terrain, &self.solution, rung)
                    };
                }
                Phase::Spelling(route) => {
                    if !route.step(&terrain.floor, &terrain.aim.live) {
                        let order = |play: &Play| terrain.fewest.order(play.counts());
                        let found = lurd::read(&route.lurd).and_then(|moves| Play::after(self.given.start(), &moves));
                        return Some(match found {
                            Ok(play) if play.is_solved() && order(&play) <= order(&self.given) => {
                                Optimised { play, is_proved: self.is_proved }
                            }
                            _ => self.unchanged(),
                        });
                    }
                }
            }
        }
        None
    }

    fn unchanged(&self) -> Optimised {
        Optimised { play: self.given.clone(), is_proved: false }
    }
}

fn searching(terrain: &Terrain, solution: &[Push], rung: usize) -> Phase {
    let (strays, slack) = LADDER[rung];
    let reach = Reach {
        strays: if strays >= terrain.boxes.len() { ALL } else { strays },
        // About every third move is a push.
        slack: if terrain.fewest == Fewest::Pushes { slack / 3 } else { slack },
    };
    Phase::Searching { pass: Box::new(Pass::new(terrain, solution, reach)), rung }
}

fn spelling(terrain: &Terrain, solution: &[Push]) -> Phase {
    let carry = |&Push { from, to, .. }: &Push| Carry { from, to, hero: from, pushes: 1 };
    let carries = solution[1..].iter().map(carry).collect();
    Phase::Spelling(Box::new(Route::new(&terrain.floor, &terrain.boxes, solution[0].from, carries)))
}
