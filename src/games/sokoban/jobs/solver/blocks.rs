//! The biconnected blocks of the free floor. They tell at once, for a box put on any cell, which of its sides the
//! hero can walk between and how much room he has there.

use super::floor::{Cell, Floor, WALL};

const UNSEEN: u16 = 0;
const BLOCKED: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
struct Visit {
    parent: Cell,
    /// The earliest order that this cell's subtree has an edge to.
    low: u16,
    /// The block of the edge to the parent, named by its first cell.
    block: Cell,
    /// Cells in the subtree.
    size: u16,
    /// Cells that a box here would cut off from the root.
    cut_off: u16,
    next_way: u8,
}

#[derive(Default)]
pub struct Blocks {
    /// When the depth-first walk came to each cell, from 1.
    order: Vec<u16>,
    visits: Vec<Visit>,
    walked: Vec<Cell>,
}

impl Blocks {
    /// Maps the floor that the hero can reach among `boxes`, leaving out the box on `lifted`.
    pub fn map(&mut self, floor: &Floor, boxes: &[Cell], lifted: Cell, hero: Cell) {
        self.order.resize(floor.size(), UNSEEN);
        self.order.fill(UNSEEN);
        self.visits.resize(floor.size(), Visit::default());
        let (order, visits) = (&mut self.order[..], &mut self.visits[..]);
        for &cell in boxes {
            order[cell as usize] = BLOCKED;
        }
        order[lifted as usize] = UNSEEN;
        order[WALL as usize] = BLOCKED;
        self.walked.clear();
        let mut cell = hero;
        let mut parent = WALL;
        'walk: while cell != WALL {
            let here = cell as usize;
            if order[here] == UNSEEN {
                self.walked.push(cell);
                order[here] = self.walked.len() as u16;
                visits[here] = Visit { parent, low: order[here], size: 1, ..Visit::default() };
            }
            let visit = &mut visits[here];
            while visit.next_way < 4 {
                let neighbour = floor.step(cell, visit.next_way.into());
                visit.next_way += 1;
                if order[neighbour as usize] == UNSEEN {
                    parent = cell;
                    cell = neighbour;
                    continue 'walk;
                }
                visit.low = visit.low.min(order[neighbour as usize]);
            }
            let done = *visit;
            if done.parent != WALL {
                let above = &mut visits[done.parent as usize];
                above.low = above.low.min(done.low);
                above.size += done.size;
                if done.low >= order[done.parent as usize] {
                    above.cut_off += done.size;
                    visits[here].block = cell;
                }
            }
            cell = done.parent;
        }
        for &cell in &self.walked[1..] {
            let Visit { block, parent, .. } = visits[cell as usize];
            if block == WALL {
                visits[cell as usize].block = visits[parent as usize].block;
            }
        }
        floor.spend(3 * self.walked.len() + boxes.len() / 2 + floor.size() / 16);
    }

    #[inline(always)]
    pub fn is_open(&self, cell: Cell) -> bool {
        !matches!(self.order[cell as usize], UNSEEN | BLOCKED)
    }

    /// For a box on the open `cell`: a label for each side, equal where the hero can walk round, `WALL` where blocked.
    #[inline(always)]
    pub fn sides(&self, floor: &Floor, cell: Cell) -> [Cell; 4] {
        let label = |neighbour: Cell| match self.order[neighbour as usize] {
            BLOCKED => WALL,
            order if order > self.order[cell as usize] => self.visits[neighbour as usize].block,
            _ => self.visits[cell as usize].block,
        };
        let [left, up, right, down] = floor.around(cell);
        [label(left), label(up), label(right), label(down)]
    }

    /// How many cells the hero can reach on the side with `label` of a box on `cell`.
    pub fn room(&self, cell: Cell, label: Cell) -> u16 {
        let first = self.visits[label as usize];
        if first.parent == cell {
            first.size
        } else {
            self.walked.len() as u16 - 1 - self.visits[cell as usize].cut_off
        }
    }
}
