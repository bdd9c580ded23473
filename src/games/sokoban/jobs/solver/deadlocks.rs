//! The deadlocks that show without a search: boxes on dead squares, and boxes frozen off their goals.

use super::Puzzle;
use super::floor::{Cell, Floor, WALL};
use super::mover::{Aim, Force};

/// Finds the boxes that can never move again.
#[derive(Default)]
pub struct Freezer {
    pub frozen: Vec<Cell>,
    /// By cell. Between calls it is true only at the wall.
    stuck: Vec<bool>,
    doubted: Vec<Cell>,
}

impl Freezer {
    /// Fills `frozen`, and tells whether one of those boxes is off the goals.
    pub fn is_deadlocked(&mut self, floor: &Floor, aim: &Aim, boxes: &[Cell]) -> bool {
        let stuck = &mut self.stuck;
        stuck.resize(floor.size(), false);
        stuck[WALL as usize] = true;
        // Take every box to be stuck, then free those that could move; each one freed may free its neighbours.
        for &cell in boxes {
            stuck[cell as usize] = true;
        }
        self.doubted.extend_from_slice(boxes);
        while let Some(cell) = self.doubted.pop() {
            let around = floor.around(cell);
            let slides = |axis: usize| {
                let (a, b) = (around[axis] as usize, around[axis + 2] as usize);
                !stuck[a] && !stuck[b] && (aim.live[a] || aim.live[b])
            };
            if stuck[cell as usize] && (slides(0) || slides(1)) {
                stuck[cell as usize] = false;
                for neighbour in around {
                    if neighbour != WALL && stuck[neighbour as usize] {
                        self.doubted.push(neighbour);
                    }
                }
            }
        }
        self.frozen.clear();
        for &cell in boxes {
            if std::mem::take(&mut stuck[cell as usize]) {
                self.frozen.push(cell);
            }
        }
        floor.spend(3 * boxes.len());
        self.frozen.iter().any(|&cell| !aim.is_target[cell as usize])
    }
}

/// Warns a player of hopeless positions. It never calls a solvable one hopeless, but it misses subtle ones.
pub struct Deadlocks {
    goals: Vec<bool>,
    /// `None` for a floor too large to number, about which nothing is claimed.
    map: Option<(Floor, Aim)>,
}

impl Deadlocks {
    pub fn new(puzzle: &Puzzle) -> Self {
        let map = Floor::new(puzzle).map(|floor| {
            let aim = Aim::new(&floor, &puzzle.goal_cells(&floor), Force::Push);
            (floor, aim)
        });
        Self { goals: puzzle.goals.clone(), map }
    }

    /// Whether a box on this square could never reach a goal, even with no other box in its way.
    pub fn is_dead(&self, square: usize) -> bool {
        let is_goal = self.goals.get(square) == Some(&true);
        !is_goal && self.map.as_ref().is_some_and(|(floor, aim)| !aim.live[floor.cell(square) as usize])
    }

    /// Whether one of `boxes` is on a dead square, or frozen off the goals.
    pub fn is_hopeless(&self, boxes: &[usize]) -> bool {
        boxes.iter().any(|&square| self.is_dead(square))
            || self.map.as_ref().is_some_and(|(floor, aim)| {
                Freezer::default().is_deadlocked(floor, aim, &floor.cells_of(boxes.iter().copied()))
            })
    }
}
