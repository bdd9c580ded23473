//! One pass of the optimiser: Dijkstra's search for the cheapest win among the positions near a solution.
//!
//! The solution's own positions are its first nodes, with their costs. A cheaper way to one of them only changes its
//! parent, so the parents of the last always make a win, and a pass can be cut short without losing what it found.

use super::anchors::{Anchors, WINDOW};
use super::{Cost, Push, Terrain, major};
use crate::games::sokoban::jobs::solver::Index;
use crate::games::sokoban::jobs::solver::agenda::{Queue, Task};
use crate::games::sokoban::jobs::solver::floor::{Cell, Floor, Table, WALL, opposite};
use crate::games::sokoban::jobs::solver::freezer::Freezer;
use crate::games::sokoban::jobs::solver::position::{Carry, SOLID, box_print, fingerprint, hero_print};
use crate::games::sokoban::jobs::solver::tree::NodeId;

/// With these a pass takes about 200 MB, and ends.
const MOST_NODES: usize = 1_800_000;
const MOST_CELLS: usize = 32 << 20;

/// How far from the solution a pass looks.
#[derive(Clone, Copy)]
pub struct Reach {
    /// How many boxes may stand elsewhere than they do at some point of the solution.
    pub strays: usize,
    /// How many moves, or pushes, later than the solution the search may come near that point.
    pub slack: u32,
}

#[derive(Clone, Copy)]
struct Node {
    push: Push,
    parent: NodeId,
    /// Where its boxes begin in `cells`, once it has been taken up.
    start: u32,
}

pub struct Pass {
    reach: Reach,
    nodes: Vec<Node>,
    cells: Vec<Cell>,
    /// By fingerprint. Two positions with one fingerprint would only cost a shortcut.
    index: Index,
    queue: Queue,
    anchors: Anchors,
    /// The fingerprint of the last boxes that were entered from the solution.
    print: u64,
    /// The most that has been saved on the way to one of the solution's positions, and the latest of those so far.
    saved: u32,
    latest: usize,
    /// No position has been left out that could lead to a cheaper win.
    pub is_complete: bool,
    freezer: Freezer,
    walk: Walk,
}

impl Pass {
    pub fn new(terrain: &Terrain, solution: &[Push], reach: Reach) -> Self {
        Self {
            reach,
            nodes: Vec::new(),
            cells: terrain.boxes.clone(),
            index: Index::default(),
            queue: Queue::new(),
            anchors: Anchors::new(&terrain.floor, &terrain.boxes, solution),
            print: fingerprint(&terrain.boxes, WALL).wrapping_sub(hero_print(WALL)),
            saved: 0,
            latest: 0,
            is_complete: true,
            freezer: Freezer::default(),
            walk: Walk::default(),
        }
    }

    /// Takes up one position. False when the pass is over.
    pub fn step(&mut self, terrain: &Terrain, solution: &[Push]) -> bool {
        terrain.floor.spend(30);
        if let Some(&push) = solution.get(self.nodes.len()) {
            self.enter(push);
            return true;
        }
        if self.nodes.len() > MOST_NODES + solution.len() || self.cells.len() > MOST_CELLS {
            self.is_complete = false;
            return false;
        }
        let Some(task) = self.queue.pop().filter(|task| task.node as usize + 1 != solution.len()) else { return false };
        if task.rank == self.nodes[task.node as usize].push.cost {
            self.lay_out(task.node, terrain.boxes.len());
            self.slide_window(&terrain.floor, solution, task);
            self.expand(terrain, task.node, solution.len() as NodeId - 1);
        }
        true
    }

    /// The cheapest win so far.
    pub fn best(&self, solution: &[Push]) -> Vec<Push> {
        if self.nodes.len() < solution.len() {
            return solution.to_vec();
        }
        let mut pushes = Vec::new();
        let mut id = solution.len() - 1;
        while id != 0 {
            pushes.push(self.nodes[id].push);
            id = self.nodes[id].parent as usize;
        }
        pushes.push(solution[0]);
        pushes.reverse();
        pushes
    }

    /// Adds the solution's next position.
    fn enter(&mut self, push: Push) {
        let id = self.nodes.len() as NodeId;
        if id > 0 {
            self.print = self.print.wrapping_add(box_print(push.to)).wrapping_sub(box_print(push.from));
        }
        self.index.insert(self.print.wrapping_add(hero_print(push.from)), id);
        self.nodes.push(Node { push, parent: id.saturating_sub(1), start: 0 });
        self.enqueue(id, push.cost);
    }

    fn enqueue(&mut self, node: NodeId, cost: Cost) {
        self.queue.push(Task { rank: cost, node, note: 0, carry: Carry::default() });
    }

    /// Appends a node's boxes to `cells`.
    fn lay_out(&mut self, id: NodeId, count: usize) {
        let Node { push, parent, .. } = self.nodes[id as usize];
        let (before, start) = (self.nodes[parent as usize].start as usize, self.cells.len());
        self.cells.extend_from_within(before..before + count);
        for cell in &mut self.cells[start..] {
            if *cell == push.from {
                *cell = push.to;
            }
        }
        self.nodes[id as usize].start = start as u32;
    }

    /// Drops the anchors that the search has left more than its slack behind.
    fn slide_window(&mut self, floor: &Floor, solution: &[Push], task: Task) {
        let spent = major(task.rank);
        if let Some(own) = solution.get(task.node as usize) {
            self.saved = self.saved.max(major(own.cost) - spent);
            self.latest = self.latest.max(task.node as usize);
        }
        while self.anchors.first + 1 < solution.len()
            && (major(solution[self.anchors.first].cost) + self.reach.slack < spent + self.saved
                || self.anchors.first + WINDOW / 2 < self.latest)
        {
            self.anchors.slide(floor, solution);
        }
    }

    fn expand(&mut self, terrain: &Terrain, id: NodeId, last: NodeId) {
        let Terrain { floor, aim, potentials, .. } = terrain;
        let Node { push: Push { from: hero, cost, .. }, start, .. } = self.nodes[id as usize];
        let boxes = &self.cells[start as usize..];
        floor.spend(3 * boxes.len());
        let nearness = self.anchors.nearness(boxes, self.reach.strays);
        if !nearness.is_near() {
            self.is_complete = false;
            return;
        }
        if self.freezer.is_deadlocked(floor, aim, boxes) {
            return;
        }
        self.walk.measure(floor, boxes, hero);
        let mut print = 0_u64;
        let mut pushes_left = terrain.base;
        let mut loose = 0;
        for &cell in boxes {
            print = print.wrapping_add(box_print(cell));
            pushes_left += potentials[cell as usize];
            loose += usize::from(!aim.is_target[cell as usize]);
        }
        for place in start as usize..self.cells.len() {
            let from = self.cells[place];
            for way in 0..4 {
                let to = floor.step(from, way);
                let Some(moves) = self.walk.moves_to_push(floor.step(from, opposite(way)), to) else { continue };
                let cost = cost + terrain.cost(moves.into(), 1);
                let left = (pushes_left + potentials[to as usize] - potentials[from as usize]).max(0) as usize;
                if !aim.live[to as usize] || cost + terrain.cost(left, left) >= self.nodes[last as usize].push.cost {
                    continue;
                }
                if !self.anchors.allows(&nearness, from, to) {
                    self.is_complete = false;
                    continue;
                }
                floor.spend(20);
                let wins = aim.is_target[to as usize] && loose == usize::from(!aim.is_target[from as usize]);
                let key =
                    print.wrapping_add(box_print(to)).wrapping_sub(box_print(from)).wrapping_add(hero_print(from));
                let child = if wins { last } else { *self.index.entry(key).or_insert(self.nodes.len() as NodeId) };
                let node = Node { push: Push { from, to, cost }, parent: id, start: 0 };
                match self.nodes.get_mut(child as usize) {
                    Some(known) if known.push.cost <= cost => continue,
                    Some(known) => *known = node,
                    None => self.nodes.push(node),
                }
                self.enqueue(child, cost);
            }
        }
    }
}

/// How far the hero has to walk.
#[derive(Default)]
struct Walk {
    /// By cell: one more than the steps to it, 0 if it is out of reach, or `SOLID`.
    moves: Table<u16>,
    queue: Table<Cell>,
}

impl Walk {
    fn measure(&mut self, floor: &Floor, boxes: &[Cell], hero: Cell) {
        let (moves, queue) = (floor.prepare(&mut self.moves), floor.prepare(&mut self.queue));
        moves.fill(0);
        moves[WALL as usize] = SOLID;
        for &cell in boxes {
            moves[cell as usize] = SOLID;
        }
        moves[hero as usize] = 1;
        queue[0] = hero;
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let cell = queue[head];
            head += 1;
            floor.spill(cell, moves[cell as usize] + 1, moves, queue, &mut tail);
        }
        floor.spend(tail + floor.size() / 16);
    }

    /// The moves of a walk to `behind` and a push from there onto `ahead`, if that can be done.
    #[inline(always)]
    fn moves_to_push(&self, behind: Cell, ahead: Cell) -> Option<u16> {
        let moves = self.moves[behind as usize];
        (moves != 0 && moves != SOLID && self.moves[ahead as usize] != SOLID).then_some(moves)
    }
}
