//! The rule as bit-parallel logic, applied to a tile or to a square of four leaves. Bit 0 of a row is its west end.

mod adders;
mod board;
mod design;
mod designed;
mod layers;

use designed::Designed;
pub use layers::{BOUNDARY_LAYER, Layers};

use super::lanes::Lanes;
use super::tree::{Node, Tree};
use crate::games::life::rules::rule::table::Table;
use crate::games::life::rules::rule::{Family, Rule};

/// A tile: 64 rows of 64 cells.
pub type Rows = [u64; 64];
/// A tile as the kernel takes it: row n beside row n + 32, so that the rows above and below are whole vectors too.
pub type Folded = [Lanes; 32];
pub const BLANK: Folded = [Lanes::NONE; 32];
/// A bit for each vector of a folded tile.
pub type RowSet = u32;
pub const EVERY_ROW: RowSet = RowSet::MAX;
/// A leaf of the tree: 16 rows of 16 cells, four rows to a word.
pub type Leaf = [u64; 4];

#[inline(always)]
pub fn leaf_row(leaf: &Leaf, y: usize) -> u64 {
    leaf[y / 4 % 4] >> (y % 4 * 16) & 0xffff
}

/// The cells of a tile's row that are in any state but 0.
#[inline(always)]
pub fn occupied_row(planes: &[Rows], y: usize) -> u64 {
    let mut row = 0;
    for rows in planes {
        row |= rows[y % 64];
    }
    row
}

pub fn fold(rows: &[u64]) -> Folded {
    let mut folded = BLANK;
    for y in 0..32 {
        folded[y] = Lanes::new(rows[y], rows[y + 32]);
    }
    folded
}

pub fn unfold(folded: &Folded) -> Rows {
    let mut rows = [0; 64];
    for y in 0..32 {
        [rows[y], rows[y + 32]] = *folded[y];
    }
    rows
}

pub fn count_cells(layers: &[Folded]) -> u64 {
    let mut count = 0;
    for y in 0..32 {
        let mut cells = Lanes::NONE;
        for layer in layers {
            cells = cells | layer[y];
        }
        count += cells[0].count_ones() + cells[1].count_ones();
    }
    count.into()
}

/// One layer of a tile with all that it can see. Each array runs west, middle, east.
pub struct Surroundings<'a> {
    pub above: [u64; 3],
    pub beside: [&'a Folded; 3],
    pub below: [u64; 3],
}

impl Surroundings<'_> {
    /// The vectors to the west, middle and east that come before the first: the row above the tile, and row 31.
    #[inline(always)]
    fn before_first(&self) -> [Lanes; 3] {
        let Self { above: [north_west, north, north_east], beside: [west, middle, east], .. } = *self;
        [Lanes::new(north_west, west[31][0]), Lanes::new(north, middle[31][0]), Lanes::new(north_east, east[31][0])]
    }

    /// And after the last: row 32, and the row below the tile.
    #[inline(always)]
    fn after_last(&self) -> [Lanes; 3] {
        let Self { below: [south_west, south, south_east], beside: [west, middle, east], .. } = *self;
        [Lanes::new(west[0][1], south_west), Lanes::new(middle[0][1], south), Lanes::new(east[0][1], south_east)]
    }

    #[inline(always)]
    fn row(&self, y: usize) -> [Lanes; 3] {
        [self.beside[0][y], self.beside[1][y], self.beside[2][y]]
    }
}

/// For each cell of the middle vector: its western neighbour, itself and its eastern neighbour.
#[inline(always)]
fn abreast([west, cells, east]: [Lanes; 3]) -> [Lanes; 3] {
    [cells.shift_left(1) | west.shift_right(63), cells, cells.shift_right(1) | east.shift_left(63)]
}

/// What a rule may need to know of a tile, beside the live cells in and around it.
pub struct Scene<'a> {
    /// Where the pattern has any.
    pub boundaries: Option<&'a Surroundings<'a>>,
    pub layers: &'a [Folded],
    /// Of the generation.
    pub parity: usize,
    /// Rows outside these are known not to change.
    pub due: RowSet,
}

pub struct Change {
    /// The columns that changed: in any row, and among the live cells of the first row and of the last.
    pub any: u64,
    pub top: u64,
    pub bottom: u64,
    /// Where anything may have.
    pub rows: RowSet,
}

enum Logic {
    /// The two best known rules have logic of their own, about twice as fast.
    Life,
    HighLife,
    Designed(Box<Designed>),
}

pub struct Kernel {
    pub layers: Layers,
    logic: Logic,
}

impl Kernel {
    pub fn new(rule: &Rule) -> Self {
        let layers = Layers::of(rule);
        let table = rule.table_from(0);
        let is_simple = rule.family == Family::TwoState && !rule.alternates();
        let logic = if is_simple && table == Table::LIFE {
            Logic::Life
        } else if is_simple && table == Table::HIGHLIFE {
            Logic::HighLife
        } else {
            Logic::Designed(Box::new(Designed::new(rule, layers)))
        };
        Self { layers, logic }
    }

    /// About how many tiles of Life take as long as one of this rule.
    pub fn cost(&self) -> u64 {
        match &self.logic {
            Logic::Designed(designed) => 1 + (designed.gate_count() / 8 + self.layers.count / 2) as u64,
            _ => 1,
        }
    }

    /// Writes a tile's next generation over `out`, and tells how that differs from what `out` held.
    #[inline(always)]
    pub fn step_tile(&mut self, live: &Surroundings, scene: Scene, out: &mut [Folded]) -> Change {
        match &mut self.logic {
            Logic::Life => adders::step_tile::<false>(live, &mut out[0]),
            Logic::HighLife => adders::step_tile::<true>(live, &mut out[0]),
            Logic::Designed(designed) => designed.step_tile(live, &scene, out),
        }
    }

    /// The middle of four leaves in reading order, 0 to 8 generations on from one of that parity.
    #[inline(always)]
    pub fn step_leaves(&mut self, tree: &mut Tree, nodes: [Node; 4], parity: usize, generations: u32) -> Node {
        if let Logic::Designed(designed) = &mut self.logic {
            return designed.step_leaves(tree, nodes, parity, generations);
        }
        let [nw, ne, sw, se] = nodes;
        let leaves = [tree.leaf(nw), tree.leaf(ne), tree.leaf(sw), tree.leaf(se)];
        let leaf = adders::step_leaves(leaves, generations, matches!(self.logic, Logic::HighLife));
        tree.make_leaf(&leaf)
    }
}
