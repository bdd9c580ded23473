//! Corrals: regions that boxes keep the hero out of. Some must be opened before anything else, and some never can be.

use super::Index;
use super::floor::{Cell, Floor, Table, WALL, opposite};
use super::freezer::Freezer;
use super::memo::Reaches;
use super::mover::Aim;
use super::position::{Carry, HOME, Position, fingerprint};
use super::tree::{NO_NODE, NodeId, Tree};

/// A corral that is still shut after this many positions gets the benefit of the doubt.
const MOST_POSITIONS: usize = 150;
/// The same in units of work, for large floors.
const MOST_WORK: u64 = 60_000;
const MOST_BOXES: usize = 14;
const MOST_VERDICTS: usize = 400_000;

#[derive(Default)]
pub struct Corrals {
    /// By cell: part of the corral being looked at, as floor or as a box.
    inside: Table<bool>,
    /// Its cells. After a deadlock has been found, that one's.
    pub members: Vec<Cell>,
    /// By the fingerprint of each fence that was tried: 1 if it is a deadlock, or else 0.
    verdicts: Index,
    reaches: Reaches,
    tree: Tree,
    parent: Position,
    child: Position,
    freezer: Freezer,
}

impl Corrals {
    /// The boxes worth moving. If every possible first push of a corral's boxes leads into it and can be made now,
    /// and the corral is unfinished, then some best solution starts with such a push (a "PI-corral").
    pub fn urgent_boxes(&mut self, floor: &Floor, aim: &Aim, position: &Position) -> Vec<Cell> {
        let mut best = position.boxes.clone();
        let mut fewest = usize::MAX;
        let limit = floor.spent() + MOST_WORK;
        for region in HOME + 1..=position.regions {
            if floor.spent() > limit {
                break;
            }
            self.begin(floor, position, region);
            if let Some(pushes) = self.inward_pushes(floor, aim, position)
                && pushes < fewest
                && self.members.iter().any(|&cell| position.has_box(cell) != aim.is_target[cell as usize])
            {
                fewest = pushes;
                best = self.fence(position);
            }
        }
        best
    }

    /// Grows the corral until nothing outside it hinders its boxes. `None` if one of them can be pushed outside.
    fn inward_pushes(&mut self, floor: &Floor, aim: &Aim, position: &Position) -> Option<usize> {
        let mut pushes = 0;
        let mut index = 0;
        while let Some(&cell) = self.members.get(index) {
            index += 1;
            floor.spend(3);
            if !position.has_box(cell) {
                continue;
            }
            for way in 0..4 {
                let (behind, ahead) = (floor.step(cell, opposite(way)), floor.step(cell, way));
                let is_fenced = position.has_box(ahead) && self.inside[ahead as usize];
                if behind == WALL || self.inside[behind as usize] || !aim.live[ahead as usize] || is_fenced {
                    continue;
                }
                if !position.reaches(behind) {
                    self.absorb(floor, position, behind);
                } else if position.reaches(ahead) {
                    return None;
                } else {
                    self.absorb(floor, position, ahead);
                    pushes += usize::from(position.is_free(ahead));
                }
            }
        }
        Some(pushes)
    }

    fn begin(&mut self, floor: &Floor, position: &Position, region: u16) {
        floor.prepare(&mut self.inside).fill(false);
        self.members.clear();
        self.absorb(floor, position, position.cells_of(region)[0]);
    }

    /// Adds a box, or a whole region with the boxes around it.
    fn absorb(&mut self, floor: &Floor, position: &Position, cell: Cell) {
        if self.inside[cell as usize] {
            return;
        }
        if position.has_box(cell) {
            return self.include(cell);
        }
        let cells = position.cells_of(position.region[cell as usize]);
        for &cell in cells {
            self.include(cell);
            let [left, up, right, down] = floor.around(cell);
            self.include(left);
            self.include(up);
            self.include(right);
            self.include(down);
        }
        floor.spend(2 * cells.len());
    }

    #[inline(always)]
    fn include(&mut self, cell: Cell) {
        if cell != WALL && !self.inside[cell as usize] {
            self.inside[cell as usize] = true;
            self.members.push(cell);
        }
    }

    fn fence(&self, position: &Position) -> Vec<Cell> {
        position.boxes.iter().copied().filter(|&cell| self.inside[cell as usize]).collect()
    }

    /// Whether a corral near the box that was just pushed to `moved` can be neither opened nor finished. With
    /// `WALL`, whether any is such.
    pub fn is_deadlocked(&mut self, floor: &Floor, aim: &Aim, position: &Position, moved: Cell) -> bool {
        let limit = floor.spent() + MOST_WORK;
        for region in HOME + 1..=position.regions {
            if floor.spent() > limit {
                break;
            }
            self.begin(floor, position, region);
            // The boxes and regions that touch the fence are what keeps its boxes from moving.
            for index in 0..self.members.len() {
                for &neighbour in &floor.around(self.members[index]) {
                    if position.has_box(neighbour) {
                        self.absorb(floor, position, neighbour);
                    }
                }
            }
            if moved != WALL && !self.inside[moved as usize] {
                continue;
            }
            let fence = self.fence(position);
            if fence.len() > MOST_BOXES {
                continue;
            }
            let key = fingerprint(&fence, self.reaches.lowest(floor, &fence, position.hero));
            let verdict = self.verdicts.get(&key).map(|&verdict| verdict == 1).unwrap_or_else(|| {
                floor.redo(|| self.parent.set(floor, &fence, Carry::start(position.hero)));
                let verdict = self.stays_shut(floor, aim, limit);
                if self.verdicts.len() >= MOST_VERDICTS {
                    self.verdicts.clear();
                }
                self.verdicts.insert(key, verdict.into());
                verdict
            });
            if verdict {
                return true;
            }
        }
        false
    }

    /// Tries every push from `parent`, which holds the fence alone. A box that gets clear of the corral is taken off
    /// the board. Both only make the task easier, so failing at it is a proof.
    fn stays_shut(&mut self, floor: &Floor, aim: &Aim, limit: u64) -> bool {
        let is_loose = |position: &Position| {
            position.cells_of(HOME).len() + position.boxes.len() + 1 == floor.size()
                || position.count_on(&aim.is_target) == position.boxes.len()
        };
        if is_loose(&self.parent) {
            return false;
        }
        self.tree.clear();
        let mut pending: Vec<NodeId> = Vec::new();
        pending.extend(self.tree.add(&self.parent, NO_NODE, Carry::default()));
        while let Some(node) = pending.pop() {
            if self.tree.size() > MOST_POSITIONS || floor.spent() > limit {
                return false;
            }
            self.tree.load(floor, node, &mut self.parent);
            for &from in &self.parent.boxes {
                for way in 0..4 {
                    let to = floor.step(from, way);
                    if !aim.live[to as usize] || !self.parent.can_push(floor, from, way) {
                        continue;
                    }
                    let is_near = floor.around(to).iter().any(|&cell| self.inside[cell as usize]);
                    let carry = Carry { from, to: if is_near { to } else { WALL }, hero: from, pushes: 1 };
                    self.child.set(floor, &self.parent.boxes, carry);
                    if self.freezer.is_deadlocked(floor, aim, &self.child.boxes) {
                        continue;
                    }
                    if is_loose(&self.child) {
                        return false;
                    }
                    pending.extend(self.tree.add(&self.child, node, carry));
                }
            }
        }
        true
    }
}
