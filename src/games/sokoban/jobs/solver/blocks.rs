//! The biconnected blocks of the free floor. They tell at once, for a box put on any cell, which of its sides the
//! hero can walk between and how much room he has there.

use std::hint::select_unpredictable;

use super::floor::{Cell, Floor, Table, WALL};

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
}

#[derive(Default)]
pub struct Blocks {
    /// When the depth-first walk came to each cell, from 1.
    order: Table<u16>,
    visits: Table<Visit>,
    /// The cells in that order, from 1, and how many there are.
    walked: Table<Cell>,
    count: u16,
}

impl Blocks {
    /// Maps the floor that the hero can reach among `boxes`, leaving out the box on `lifted`.
    pub fn map(&mut self, floor: &Floor, boxes: &[Cell], lifted: Cell, hero: Cell) {
        let order = floor.prepare(&mut self.order);
        order.fill(UNSEEN);
        for &cell in boxes {
            order[cell as usize] = BLOCKED;
        }
        order[lifted as usize] = UNSEEN;
        order[WALL as usize] = BLOCKED;
        self.walk(floor, hero);
        floor.spend(3 * usize::from(self.count) + boxes.len() / 2 + floor.size() / 16);
    }

    /// Goes depth first. A block ends where nothing below a cell has an edge to above its parent.
    fn walk(&mut self, floor: &Floor, hero: Cell) {
        let (order, visits, walked) =
            (&mut *self.order, floor.prepare(&mut self.visits), floor.prepare(&mut self.walked));
        let mut count = 0;
        let (mut cell, mut parent) = (hero, WALL);
        'walk: loop {
            count += 1;
            order[cell as usize] = count;
            walked[count as usize] = cell;
            let mut around = floor.around(cell);
            // The neighbours that have been seen by now are its ancestors.
            let low = earliest(order, around).min(count);
            visits[cell as usize] = Visit { parent, low, block: WALL, size: 1, cut_off: 0 };
            loop {
                if let Some(next) = first_unseen(order, around) {
                    (cell, parent) = (next, cell);
                    continue 'walk;
                }
                let Visit { parent, low, size, .. } = visits[cell as usize];
                if parent == WALL {
                    break 'walk;
                }
                let above = &mut visits[parent as usize];
                above.low = above.low.min(low);
                above.size += size;
                if low >= order[parent as usize] {
                    above.cut_off += size;
                    visits[cell as usize].block = cell;
                }
                cell = parent;
                around = floor.around(cell);
            }
        }
        self.count = count;
        for &cell in &walked[..=count as usize][2..] {
            let Visit { block, parent, .. } = visits[cell as usize];
            if block == WALL {
                visits[cell as usize].block = visits[parent as usize].block;
            }
        }
    }

    #[inline(always)]
    pub fn is_open(&self, cell: Cell) -> bool {
        !matches!(self.order[cell as usize], UNSEEN | BLOCKED)
    }

    /// For a box on the open `cell`: a label for each side, equal where the hero can walk round, `WALL` where blocked.
    #[inline(always)]
    pub fn sides(&self, floor: &Floor, cell: Cell) -> [Cell; 4] {
        let [left, up, right, down] = floor.around(cell);
        [self.side(cell, left), self.side(cell, up), self.side(cell, right), self.side(cell, down)]
    }

    /// The block of the edge between two cells is that of the later one.
    #[inline(always)]
    fn side(&self, cell: Cell, neighbour: Cell) -> Cell {
        let order = self.order[neighbour as usize];
        let later = select_unpredictable(order > self.order[cell as usize], neighbour, cell);
        select_unpredictable(order == BLOCKED, WALL, self.visits[later as usize].block)
    }

    /// How many cells the hero can reach on the side with `label` of a box on `cell`.
    pub fn room(&self, cell: Cell, label: Cell) -> u16 {
        let first = self.visits[label as usize];
        if first.parent == cell { first.size } else { self.count - 1 - self.visits[cell as usize].cut_off }
    }
}

/// The lowest order among those of the cells that have been seen, or else `BLOCKED`.
#[inline(always)]
fn earliest(order: &[u16], [left, up, right, down]: [Cell; 4]) -> u16 {
    // Less one, `UNSEEN` wraps round to the highest.
    let across = order[left as usize].wrapping_sub(1).min(order[right as usize].wrapping_sub(1));
    let along = order[up as usize].wrapping_sub(1).min(order[down as usize].wrapping_sub(1));
    across.min(along).saturating_add(1)
}

#[inline(always)]
fn first_unseen(order: &[u16], [left, up, right, down]: [Cell; 4]) -> Option<Cell> {
    if order[left as usize] == UNSEEN {
        Some(left)
    } else if order[up as usize] == UNSEEN {
        Some(up)
    } else if order[right as usize] == UNSEEN {
        Some(right)
    } else if order[down as usize] == UNSEEN {
        Some(down)
    } else {
        None
    }
}
