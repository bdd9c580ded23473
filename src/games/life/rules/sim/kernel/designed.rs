//! The kernel for any rule, by a circuit that is designed for it.

use super::board::{Board, Wiring};
use super::design::design;
use super::layers::Changed;
use super::{BLANK, BOUNDARY_LAYER, Change, Folded, Layers, RowSet, Scene, Surroundings, leaf_row};
use crate::games::life::rules::rule::table::{MIDDLE, Table};
use crate::games::life::rules::rule::{Family, Rule};
use crate::games::life::rules::sim::lanes::Lanes;
use crate::games::life::rules::sim::tree::{EMPTY, Node, Tree};

pub struct Designed {
    layers: Layers,
    /// From even and from odd generations.
    fates: [Wiring; 2],
    /// Whether any neighbour is set, under a History rule.
    touch: Option<Wiring>,
    board: Board,
    /// The cells beside boundary cells, in the order that their rows were laid.
    touched: Folded,
    /// Two generations of a square of four leaves: rows y, y + 8, y + 16 and y + 24 in each of eight vectors.
    squares: [Vec<Folded>; 2],
}

impl Designed {
    pub fn new(rule: &Rule, layers: Layers) -> Self {
        let wire = |table: Table| Wiring::new(&design(&table));
        let even = wire(rule.table_from(0));
        let odd = if rule.alternates() { wire(rule.table_from(1)) } else { even.clone() };
        let neighbours = rule.neighbourhood.mask() & !MIDDLE;
        let touch = (rule.family == Family::History).then(|| wire(Table::of(&|block| block & neighbours != 0)));
        let squares = [vec![BLANK; layers.count], vec![BLANK; layers.count]];
        Self { layers, fates: [even, odd], touch, board: Board::new(), touched: BLANK, squares }
    }

    pub fn gate_count(&self) -> usize {
        self.fates[0].gate_count()
    }

    #[inline(never)]
    pub fn step_tile(&mut self, live: &Surroundings, scene: &Scene, out: &mut [Folded]) -> Change {
        let (top, bottom) = (out[0][0][0], out[0][31][1]);
        // Only the due rows are laid, with one above and one below each stretch. Bit 0 is the row above the tile.
        let due = u64::from(scene.due);
        let laid = due | due << 1 | due << 2;
        let count = laid.count_ones() as usize - 2;
        if let (Some(touch), Some(boundaries)) = (&self.touch, scene.boundaries) {
            lay_tile(&mut self.board, boundaries, laid);
            self.touched.copy_from_slice(&self.board.run(touch, count)[..32]);
        } else if self.touch.is_some() {
            self.touched = BLANK;
        }
        lay_tile(&mut self.board, live, laid);
        let fates = self.board.run(&self.fates[scene.parity % 2], count);
        let mut changed = Changed::default();
        let mut left = scene.due;
        while left != 0 {
            // One stretch of due rows.
            let first = left.trailing_zeros();
            let row = (laid & ((1 << first) - 1)).count_ones() as usize;
            let rows = row..row + (!(left >> first)).trailing_zeros() as usize;
            let (fates, touched) = (&fates[rows.clone()], &self.touched[rows]);
            self.layers.move_on(scene.layers, out, first as usize, fates, touched, &mut changed);
            left &= left.wrapping_add(1 << first);
        }
        Change {
            any: changed.columns[0] | changed.columns[1],
            top: top ^ out[0][0][0],
            bottom: bottom ^ out[0][31][1],
            rows: changed.rows,
        }
    }

    #[inline(never)]
    pub fn step_leaves(&mut self, tree: &mut Tree, mut nodes: [Node; 4], parity: usize, generations: u32) -> Node {
        let [now, next] = &mut self.squares;
        let (mut now, mut next) = (&mut now[..], &mut next[..]);
        for plane in &mut now[self.layers.planes()] {
            plane[..8].fill(Lanes::NONE);
            for (quarter, node) in nodes.iter_mut().enumerate() {
                let [lowest, upper] = tree.unstack(*node);
                let leaf = tree.leaf(lowest);
                for (y, rows) in plane[..8].iter_mut().enumerate() {
                    rows[quarter / 2] |= (leaf_row(leaf, y) | leaf_row(leaf, y + 8) << 32) << (quarter % 2 * 16);
                }
                *node = upper;
            }
        }
        self.layers.complete(now, 8);
        if let Some(touch) = self.touch.as_ref().filter(|_| generations > 0) {
            lay_square(&mut self.board, &now[BOUNDARY_LAYER]);
            self.touched[..8].copy_from_slice(&self.board.run(touch, 8)[..8]);
        }
        for generation in 0..generations as usize {
            lay_square(&mut self.board, &now[0]);
            let fates = self.board.run(&self.fates[(parity + generation) % 2], 8);
            self.layers.move_on(now, next, 0, &fates[..8], &self.touched, &mut Changed::default());
            std::mem::swap(&mut now, &mut next);
        }
        let mut node = EMPTY;
        for plane in now[self.layers.planes()].iter().rev() {
            let mut leaf = [0; 4];
            for y in 0..8 {
                leaf[y / 4] |= (plane[y][0] >> 40 & 0xffff) << (y % 4 * 16);
                leaf[y / 4 + 2] |= (plane[y][1] >> 8 & 0xffff) << (y % 4 * 16);
            }
            let lowest = tree.make_leaf(&leaf);
            node = tree.stack(lowest, node);
        }
        node
    }
}

#[inline(never)]
fn lay_tile(board: &mut Board, around: &Surroundings, laid: u64) {
    let mut row = laid as usize & 1;
    // If the row above the tile is not wanted, the next row takes its place.
    board.lay(0, around.before_first());
    let mut left = (laid >> 1) as RowSet;
    while left != 0 {
        board.lay(row, around.row(left.trailing_zeros() as usize % 32));
        row += 1;
        left &= left - 1;
    }
    board.lay(row, around.after_last());
}

/// Cells spill from one row's end into the next row, but such errors never reach the middle in time.
#[inline(never)]
fn lay_square(board: &mut Board, square: &Folded) {
    let none = Lanes::NONE;
    board.lay(0, [none, none.slide::<3>(square[7]), none]);
    for y in 1..9 {
        board.lay(y, [none, square[y - 1], none]);
    }
    board.lay(9, [none, square[0].slide::<1>(none), none]);
}
