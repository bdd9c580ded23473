//! Boxes that hold each other fast.

use super::floor::{Cell, Floor, Table, WALL};
use super::mover::Aim;

/// Finds the boxes that can never move again.
#[derive(Default)]
pub struct Freezer {
    pub frozen: Vec<Cell>,
    /// By cell. Between calls it is true only at the wall.
    stuck: Table<bool>,
    doubted: Vec<Cell>,
}

impl Freezer {
    /// Fills `frozen`, and tells whether one of those boxes is off the goals.
    pub fn is_deadlocked(&mut self, floor: &Floor, aim: &Aim, boxes: &[Cell]) -> bool {
        let stuck = floor.prepare(&mut self.stuck);
        stuck[WALL as usize] = true;
        // Take every box to be stuck, then free those that could move; each one freed may free its neighbours.
        for &cell in boxes {
            stuck[cell as usize] = true;
        }
        self.doubted.extend_from_slice(boxes);
        while let Some(cell) = self.doubted.pop() {
            let around = floor.around(cell);
            let [left, up, right, down] = around;
            if stuck[cell as usize] && (slides(aim, stuck, left, right) || slides(aim, stuck, up, down)) {
                stuck[cell as usize] = false;
                for &neighbour in &around {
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

/// Whether a box between these two cells could move to one of them.
#[inline(always)]
fn slides(aim: &Aim, stuck: &[bool], one: Cell, other: Cell) -> bool {
    let (one, other) = (one as usize, other as usize);
    !stuck[one] && !stuck[other] && (aim.live[one] || aim.live[other])
}
