//! A* for the solution with the fewest pushes and, among those, few changes of box. It suits small levels.

use super::Finding;
use super::agenda::{Queue, Task};
use super::floor::{Cell, Floor};
use super::judge::Judge;
use super::position::{Carry, Position};
use super::tree::{NO_NODE, Tree};

/// A push costs this much, and taking up a box costs 1.
const PUSH: u32 = 256;

#[derive(Default)]
pub struct Shortest {
    start: Vec<Cell>,
    tree: Tree,
    /// Moves not yet made. A task's note is the cost so far.
    queue: Queue,
    position: Position,
}

impl Shortest {
    pub fn new(boxes: &[Cell], hero: Cell) -> Self {
        let mut search = Self { start: boxes.to_vec(), ..Self::default() };
        search.queue.push(Task { rank: 0, node: NO_NODE, note: 0, carry: Carry::start(hero) });
        search
    }

    pub fn step(&mut self, floor: &Floor, judge: &mut Judge) -> Finding {
        let Some(task) = self.queue.pop() else { return Finding::Exhausted };
        floor.spend(40);
        let is_first = task.node == NO_NODE;
        let boxes = if is_first { &self.start } else { self.tree.boxes(task.node) };
        self.position.set(floor, boxes, task.carry);
        if !is_first && judge.is_finished(&self.position) {
            let mut path = self.tree.path(task.node);
            path.push(task.carry);
            return Finding::Found(path);
        }
        let Err(key) = self.tree.find(&self.position) else { return Finding::Working };
        let Some(bound) = judge.assess(floor, &mut self.position, task.carry.to) else {
            self.tree.insert(key, &self.position, task.node, task.carry);
            return Finding::Working;
        };
        // The task was queued on an estimate of its bound. If that was low, its turn has not come yet.
        if total_cost(rank(task.note, bound)) > total_cost(task.rank) {
            self.queue.push(Task { rank: rank(task.note, bound), ..task });
            return Finding::Working;
        }
        let node = self.tree.insert(key, &self.position, task.node, task.carry);
        for from in judge.candidates(floor, &self.position) {
            for way in 0..4 {
                let to = floor.step(from, way);
                if !self.position.can_push(floor, from, way) || !judge.aim.live[to as usize] {
                    continue;
                }
                if let (Some(before), Some(after)) = (judge.potential(floor, from), judge.potential(floor, to)) {
                    let cost = task.note + PUSH + u32::from(from != task.carry.to);
                    let rank = rank(cost, bound.saturating_add_signed(after - before));
                    self.queue.push(Task { rank, node, note: cost, carry: Carry { from, to, hero: from, pushes: 1 } });
                    floor.spend(10);
                }
            }
        }
        Finding::Working
    }
}

/// By estimated total cost, then nearest to the end.
fn rank(cost: u32, bound: u32) -> u64 {
    u64::from(cost.saturating_add(bound.saturating_mul(PUSH))) << 32 | u64::from(bound)
}

fn total_cost(rank: u64) -> u64 {
    rank >> 32
}
