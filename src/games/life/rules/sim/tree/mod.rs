//! Patterns as quadtrees in which equal squares are one node. Files, edits and undo all work on these, so a copy of a
//! pattern costs nothing and a regular one can be astronomically large.

mod collect;
mod edit;
mod hashlife;
mod states;
mod summaries;
mod table;
mod tiles;

use std::rc::Rc;

pub use edit::{Combine, Turn};
pub use hashlife::Leap;
pub use states::Dot;
use table::Table;

use super::kernel::Leaf;
use super::summary::{Offset, Summary};
use super::{Index, MemoryCap};
use crate::engine::{Error, Result};
use crate::games::life::rules::rect::Cell;

/// A square of 2^level cells a side. Only [`EMPTY`] is used at more than one level.
pub type Node = u32;
pub const EMPTY: Node = 0;
/// Set in the number of a leaf, and of a stack of leaves, so that no two levels share a key.
const LEAF_FLAG: Node = 1 << 31;
const STACK_FLAG: Node = 1 << 30;

pub const LEAF_LEVEL: u32 = 4;
pub const TILE_LEVEL: u32 = 6;
/// The level of the smallest root, whose quarters are tiles.
const MIN_LEVEL: u32 = 7;
/// The level of `Rect::ALL`.
pub const MAX_LEVEL: u32 = 120;

/// A set of cells with their states: the smallest square around the origin that holds them. It is safe from the collector while
/// any clone lives, and equal sets of one [`Tree`] compare equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells {
    root: Rc<Node>,
    level: u32,
}

impl Cells {
    pub fn root(&self) -> Node {
        *self.root
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn is_empty(&self) -> bool {
        self.root() == EMPTY
    }

    /// The top left of the root.
    pub fn corner(&self) -> Cell {
        [-1 << (self.level - 1); 2]
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self { root: Rc::new(EMPTY), level: MIN_LEVEL }
    }
}

/// The top left of a quarter of the square at `corner`. Quarters run in reading order.
pub fn quarter_corner(corner: Cell, level: u32, quarter: usize) -> Cell {
    let half = 1 << (level - 1);
    [corner[0] + if quarter & 1 != 0 { half } else { 0 }, corner[1] + if quarter & 2 != 0 { half } else { 0 }]
}

pub struct Tree {
    branches: Table<2>,
    leaves: Table<4>,
    /// The root of every [`Cells`] given out.
    roots: Vec<Rc<Node>>,
    /// The summaries of some nodes, and where each node's is.
    summaries: Vec<Summary>,
    summary_index: Index,
    /// That of the root last asked about, which outlasts the others: opening a pattern asks several times.
    last_summary: Option<(Node, Summary)>,
    /// For each level above a tile's, where a node's quarters lie.
    quarter_offsets: Vec<[Offset; 4]>,
    cap: MemoryCap,
    /// The size at which the next collection is due.
    allowance: usize,
}

impl Tree {
    pub fn new(memory_mb: u32) -> Self {
        let cap = MemoryCap { megabytes: memory_mb };
        let mut offsets = [[0, 0], [64, 0], [0, 64], [64, 64]].map(Offset::new);
        let mut quarter_offsets = Vec::new();
        for _ in TILE_LEVEL..=MAX_LEVEL {
            quarter_offsets.push(offsets);
            offsets.iter_mut().for_each(|offset| *offset = offset.doubled());
        }
        Self {
            branches: Table::new(),
            leaves: Table::new(),
            roots: Vec::new(),
            summaries: Vec::new(),
            summary_index: Index::default(),
            last_summary: None,
            quarter_offsets,
            cap,
            allowance: collect::FIRST_ALLOWANCE.min(cap.for_tree()),
        }
    }

    pub fn nodes(&self) -> usize {
        self.branches.len() + self.leaves.len()
    }

    #[inline(never)]
    pub fn quarters(&self, node: Node) -> [Node; 4] {
        self.quarters_in_line(node)
    }

    /// For inner loops.
    #[inline(always)]
    pub fn quarters_in_line(&self, node: Node) -> [Node; 4] {
        let [north, south] = self.branches.entry(node).key;
        [north as Node, (north >> 32) as Node, south as Node, (south >> 32) as Node]
    }

    #[inline(always)]
    pub fn leaf(&self, node: Node) -> &Leaf {
        &self.leaves.entry(node & !LEAF_FLAG).key
    }

    #[inline(always)]
    pub fn join(&mut self, [nw, ne, sw, se]: [Node; 4]) -> Node {
        self.join_halves(u64::from(nw) | u64::from(ne) << 32, u64::from(sw) | u64::from(se) << 32)
    }

    #[inline(never)]
    fn join_halves(&mut self, north: u64, south: u64) -> Node {
        if north | south == 0 { EMPTY } else { self.branches.intern([north, south]) }
    }

    #[inline(never)]
    pub fn make_leaf(&mut self, leaf: &Leaf) -> Node {
        if leaf[0] | leaf[1] | leaf[2] | leaf[3] == 0 { EMPTY } else { self.leaves.intern(*leaf) | LEAF_FLAG }
    }

    /// The node one level up that has `node` in its middle.
    fn surround(&mut self, node: Node) -> Node {
        let mut quarters = self.quarters(node);
        for (index, quarter) in quarters.iter_mut().enumerate() {
            let mut outer = [EMPTY; 4];
            outer[3 - index] = *quarter;
            *quarter = self.join(outer);
        }
        self.join(quarters)
    }

    /// The root of `cells`, with empty space around it up to `level`.
    pub fn root_at(&mut self, cells: &Cells, level: u32) -> Node {
        (cells.level..level).fold(cells.root(), |node, _| self.surround(node))
    }

    /// The cells of a square that is centred on the origin and at least a tile in size.
    pub fn hold(&mut self, mut root: Node, mut level: u32) -> Result<Cells> {
        if level < MIN_LEVEL {
            root = self.surround(root);
            level = MIN_LEVEL;
        }
        while level > MIN_LEVEL {
            let quarters = self.quarters(root);
            let inner = self.join(std::array::from_fn(|index| self.quarters(quarters[index])[3 - index]));
            if self.surround(inner) != root {
                break;
            }
            root = inner;
            level -= 1;
        }
        if level > MAX_LEVEL {
            return Err(Error::new("the pattern would reach past the edge of the plane, 2^119 cells from its middle"));
        }
        Ok(Cells { root: self.pin(root), level })
    }

    /// Keeps a node and all below it from the collector, while the result or a clone of it lives.
    pub fn pin(&mut self, node: Node) -> Rc<Node> {
        if self.roots.len() == self.roots.capacity() {
            self.forget_dropped_roots();
        }
        let root = Rc::new(node);
        self.roots.push(root.clone());
        root
    }

    /// Puts together nodes of one level, each given with its column and row among such squares. Scattered parts need
    /// many new nodes, so if `is_capped` this stops at the memory cap.
    pub fn assemble(&mut self, mut parts: Vec<([i64; 2], Node)>, mut level: u32, is_capped: bool) -> Result<Cells> {
        loop {
            if is_capped {
                self.check_room()?;
            }
            // Squares around the origin have no common parent, so the last round moves them under one.
            let is_last = level >= TILE_LEVEL && parts.iter().all(|([x, y], _)| matches!((x, y), (-1..=0, -1..=0)));
            let mut index = Index::default();
            let mut parents: Vec<([i64; 2], [Node; 4])> = Vec::new();
            for &(place, node) in &parts {
                let [x, y] = [place[0] + i64::from(is_last), place[1] + i64::from(is_last)];
                let parent = *index.entry([x >> 1, y >> 1]).or_insert(parents.len() as u32) as usize;
                if parent == parents.len() {
                    parents.push(([x >> 1, y >> 1], [EMPTY; 4]));
                }
                parents[parent].1[(x & 1 | (y & 1) << 1) as usize] = node;
            }
            parts.clear();
            for (place, quarters) in parents {
                parts.push((place, self.join(quarters)));
            }
            level += 1;
            if is_last {
                return self.hold(parts.first().map_or(EMPTY, |part| part.1), level);
            }
        }
    }
}
