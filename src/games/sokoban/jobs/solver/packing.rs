//! The order in which to fill the goals. It is found backwards: boxes are pulled off the goals, and vanish when they
//! get to where boxes start. A box that must first be pulled aside becomes one that the plan parks on its way in.

use super::agenda::{Agenda, Task};
use super::floor::{Cell, Floor, WALL};
use super::mover::{Aim, FAR, Force, Mover};
use super::position::{Carry, Position};
use super::tree::{NO_NODE, NodeId, Tree};

/// A set of a plan's milestones, a bit each.
pub type Milestones = u128;
pub const MOST_MILESTONES: usize = Milestones::BITS as usize;

/// Milestones from the empty board to the full goals: each is a set of cells that should hold boxes.
pub struct PackingPlan {
    /// By cell, the milestones that want a box there.
    pub wanted: Vec<Milestones>,
    /// By cell, the milestones at which a box there is shut out from every cell that is still to fill.
    pub stranded: Vec<Milestones>,
    pub all: Milestones,
    /// The cells that some milestone wants.
    pub cells: Vec<Cell>,
}

pub enum Planning {
    Working,
    Failed,
    Found(PackingPlan),
}

pub struct Planner {
    /// Its targets are the cells on which boxes vanish.
    exits: Aim,
    goals: Vec<Cell>,
    is_goal: Vec<bool>,
    tree: Tree,
    /// A task's note is the number of boxes pulled aside so far.
    agenda: Agenda,
    position: Position,
    mover: Mover,
}

impl Planner {
    pub fn new(floor: &Floor, aim: &Aim, boxes: &[Cell], heroes: &[Cell]) -> Self {
        // A box that starts among the goals says little about the way in, so only the farther half count as exits.
        let distance = |cell: Cell| aim.nearest[cell as usize];
        let is_far = |&cell: &Cell| {
            let nearer = boxes.iter().filter(|&&other| distance(other) <= distance(cell)).count();
            distance(cell) > 0 && 2 * nearer > boxes.len()
        };
        let exits: Vec<Cell> = boxes.iter().copied().filter(is_far).collect();
        let mut planner = Self {
            exits: Aim::new(floor, &exits, Force::Pull),
            goals: aim.targets.clone(),
            is_goal: aim.is_target.clone(),
            tree: Tree::default(),
            agenda: Agenda::default(),
            position: Position::default(),
            mover: Mover::default(),
        };
        for &hero in heroes {
            planner.agenda.push(u32::MAX, Task { rank: 0, node: NO_NODE, note: 0, carry: Carry::start(hero) });
        }
        planner
    }

    pub fn bytes(&self) -> usize {
        self.tree.bytes() + self.agenda.bytes()
    }

    pub fn step(&mut self, floor: &Floor) -> Planning {
        let Some((_, task)) = self.agenda.pop() else { return Planning::Failed };
        let boxes = if task.node == NO_NODE { &self.goals } else { self.tree.boxes(task.node) };
        self.position.set(floor, boxes, task.carry);
        floor.spend(40);
        let Some(node) = self.tree.add(&self.position, task.node, task.carry) else { return Planning::Working };
        if self.position.boxes.is_empty() {
            return self.plan(floor, node).map_or(Planning::Failed, Planning::Found);
        }
        self.position.find_regions(floor);
        let left = self.position.boxes.len() as u32;
        let on_goals = self.position.count_on(&self.is_goal) as u32;
        let mut tasks = Vec::new();
        let mut can_clear = false;
        for &from in &self.position.boxes {
            if !self.mover.explore(floor, &self.position, from, Force::Pull, &self.exits.live) {
                continue;
            }
            let lifted = self.position.regions_without(floor, from);
            for stop in &self.mover.stops()[1..] {
                let mut carry = stop.carry(floor, from);
                let leaves = self.exits.is_target[stop.cell as usize];
                if leaves && !can_clear {
                    can_clear = true;
                    tasks.clear();
                }
                if leaves {
                    carry.to = WALL;
                    let rank = u64::from(task.note) << 48 | u64::from(stop.pushes);
                    tasks.push(Task { rank, node, note: task.note, carry });
                    break;
                } else if !can_clear {
                    let regions = u64::from(lifted + stop.splits() - 1);
                    let gain = u64::from(FAR - self.exits.nearest[from as usize].min(FAR / 2) / 2)
                        + u64::from(self.exits.nearest[stop.cell as usize]) / 2;
                    let rank = u64::from(task.note + 1) << 48 | regions << 32 | gain;
                    tasks.push(Task { rank, node, note: task.note + 1, carry });
                }
            }
        }
        floor.spend(6 * tasks.len());
        for task in tasks {
            self.agenda.push(left << 16 | on_goals, task);
        }
        Planning::Working
    }

    fn plan(&mut self, floor: &Floor, last: NodeId) -> Option<PackingPlan> {
        let nodes: Vec<NodeId> = self.tree.lineage(last).collect();
        if nodes.len() > MOST_MILESTONES {
            return None;
        }
        let mut wanted = vec![0; floor.size()];
        let mut stranded = vec![0; floor.size()];
        let mut cells = Vec::new();
        for (milestone, &node) in nodes.iter().enumerate().rev() {
            let boxes = self.tree.boxes(node);
            for &cell in boxes {
                if wanted[cell as usize] == 0 {
                    cells.push(cell);
                }
                wanted[cell as usize] |= 1 << milestone;
            }
            // `cells` now holds what this milestone and the later ones want.
            self.mover.blocks.map(floor, boxes, WALL, self.tree.node(node).hero);
            for (cell, distance) in self.mover.distances(floor, &cells, Force::Push).into_iter().enumerate() {
                stranded[cell] |= Milestones::from(distance == FAR) << milestone;
            }
        }
        Some(PackingPlan { wanted, stranded, all: Milestones::MAX >> (MOST_MILESTONES - nodes.len()), cells })
    }
}
