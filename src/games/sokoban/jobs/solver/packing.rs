//! The order in which to fill the goals. It is found backwards: boxes are pulled off the goals, and vanish when they
//! get to where boxes start. A box that must first be pulled aside becomes one that the plan parks on its way in.

use super::agenda::{Agenda, Queue, Task};
use super::floor::{Cell, Floor, Table, WALL};
use super::mover::{Aim, FAR, Force, Mover};
use super::position::{Carry, Position};
use super::tree::{NO_NODE, NodeId, Tree};

/// A set of a plan's milestones, a bit each.
pub type Milestones = u128;
pub const MOST_MILESTONES: usize = Milestones::BITS as usize;

/// Milestones from the empty board to the full goals: each is a set of cells that should hold boxes.
pub struct PackingPlan {
    /// By cell, the milestones that want a box there.
    pub wanted: Table<Milestones>,
    /// By cell, the milestones at which a box there is shut out from every cell that is still to fill.
    pub stranded: Table<Milestones>,
    pub all: Milestones,
    /// The cells that some milestone wants.
    pub cells: Vec<Cell>,
}

/// Where boxes vanish. Neither choice suits every level, so there is a plan for each.
#[derive(Clone, Copy, PartialEq)]
pub enum Exits {
    /// On the start of any box in the farther half: one that starts among the goals says little about the way in.
    Far,
    /// On the farthest start that has not been used, so that a way in which few boxes can take serves only those.
    EachOnce,
}

/// A set of exits, a bit each.
type Used = u128;
/// So many last boxes may use an exit again, since those that are left may not suit them.
const LAST_BOXES: usize = 2;
/// How many ways to pull a box aside are tried: where no box can leave, and where one can.
const ASIDES: usize = 24;
const SPARE_ASIDES: usize = 8;

pub enum Planning {
    Working,
    Failed,
    Found(PackingPlan),
}

pub struct Planner {
    /// Its targets are the cells on which boxes vanish.
    exits: Aim,
    pub kind: Exits,
    /// By node.
    used: Vec<Used>,
    goals: Vec<Cell>,
    is_goal: Table<bool>,
    tree: Tree,
    /// A task's note is the number of boxes pulled aside so far. Where a box vanishes, `carry.pushes` is that cell.
    agenda: Agenda,
    position: Position,
    mover: Mover,
}

impl Planner {
    pub fn new(floor: &Floor, aim: &Aim, boxes: &[Cell], heroes: &[Cell], kind: Exits) -> Self {
        let distance = |cell: Cell| aim.nearest[cell as usize];
        let is_exit = |&cell: &Cell| {
            let nearer = boxes.iter().filter(|&&other| distance(other) <= distance(cell)).count();
            distance(cell) > 0 && (kind == Exits::EachOnce || 2 * nearer > boxes.len())
        };
        let exits: Vec<Cell> = boxes.iter().copied().filter(is_exit).collect();
        let mut planner = Self {
            exits: Aim::new(floor, &exits, Force::Pull),
            kind,
            used: Vec::new(),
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
        self.tree.bytes() + self.agenda.bytes() + self.used.capacity() * size_of::<Used>()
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
        let before = self.used.get(task.node as usize);
        let used =
            before.map_or(
                0,
                |used| if task.carry.to == WALL { used | bit_of(&self.exits, task.carry.pushes) } else { *used },
            );
        self.used.push(used);
        let is_late = self.position.boxes.len() + self.exits.targets.len() <= self.goals.len() + LAST_BOXES;
        self.list_pulls(floor, node, task.note, if self.kind == Exits::Far || is_late { 0 } else { used });
        Planning::Working
    }

    /// Queues the moves of `position`, which is that node's. The `barred` exits count as plain floor.
    fn list_pulls(&mut self, floor: &Floor, node: NodeId, pulled_aside: u32, barred: Used) {
        let Self { position, exits, .. } = self;
        position.find_regions(floor);
        let class = (position.boxes.len() as u32) << 16 | position.count_on(&self.is_goal) as u32;
        let mut asides = Queue::new();
        let mut most_asides = ASIDES;
        for &from in &position.boxes {
            if !self.mover.explore(floor, position, from, Force::Pull, &exits.live) {
                continue;
            }
            let lifted = position.regions_without(floor, from);
            let mut leaving: Option<Task> = None;
            for stop in &self.mover.stops()[1..] {
                let carry = stop.carry(floor, from);
                if bit_of(exits, stop.cell) & !barred != 0 {
                    // The box nearest to an exit leaves first, whichever exit it takes.
                    let rank = leaving.map_or(u64::from(pulled_aside) << 48 | u64::from(stop.pushes), |task| task.rank);
                    let carry = Carry { to: WALL, pushes: stop.cell, ..carry };
                    leaving = Some(Task { rank, node, note: pulled_aside, carry });
                    if self.kind == Exits::Far {
                        break;
                    }
                } else {
                    let regions = u64::from(lifted + stop.splits() - 1);
                    let gain = u64::from(FAR - exits.nearest[from as usize].min(FAR / 2) / 2)
                        + u64::from(exits.nearest[stop.cell as usize]) / 2;
                    let rank = u64::from(pulled_aside + 1) << 48 | regions << 32 | gain;
                    asides.push(Task { rank, node, note: pulled_aside + 1, carry });
                }
            }
            if let Some(task) = leaving {
                self.agenda.push(class, task);
                most_asides = SPARE_ASIDES;
            }
        }
        floor.spend(6 * asides.len());
        for task in std::iter::from_fn(|| asides.pop()).take(most_asides) {
            self.agenda.push(class, task);
        }
    }

    fn plan(&mut self, floor: &Floor, last: NodeId) -> Option<PackingPlan> {
        let nodes: Vec<NodeId> = self.tree.lineage(last).collect();
        if nodes.len() > MOST_MILESTONES {
            return None;
        }
        let mut wanted = floor.table(0);
        let mut stranded = floor.table(0);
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

/// Empty for a cell that is no exit.
fn bit_of(exits: &Aim, cell: Cell) -> Used {
    let is_exit = exits.is_target[cell as usize];
    exits.targets.iter().take_while(|_| is_exit).position(|&exit| exit == cell).map_or(0, |index| 1 << index)
}
