//! Between the tree's nodes and rows of 64 cells.

use super::{Cells, EMPTY, Node, TILE_LEVEL, Tree, quarter_corner};
use crate::games::life::rules::sim::kernel::{Rows, leaf_row};

impl Tree {
    /// From the bits of its cells' states, lowest first.
    pub fn make_tile(&mut self, planes: &[Rows]) -> Node {
        let mut quarters = [EMPTY; 4];
        for (outer, quarter) in quarters.iter_mut().enumerate() {
            let mut leaves = [EMPTY; 4];
            for (inner, node) in leaves.iter_mut().enumerate() {
                let (x, y) = leaf_in_tile(outer, inner);
                for rows in planes.iter().rev() {
                    let mut leaf = [0; 4];
                    for row in 0..16 {
                        leaf[row / 4] |= (rows[(y + row) % 64] >> x & 0xffff) << (row % 4 * 16);
                    }
                    let lowest = self.make_leaf(&leaf);
                    *node = self.stack(lowest, *node);
                }
            }
            *quarter = self.join(leaves);
        }
        self.join(quarters)
    }

    /// The reverse of [`Self::make_tile`], without the higher planes that are empty.
    pub(super) fn tile(&self, node: Node) -> Vec<Rows> {
        let mut planes: Vec<Rows> = Vec::new();
        for part in 0..16 {
            let (x, y) = leaf_in_tile(part / 4, part % 4);
            let (mut node, mut plane) = (self.quarters(self.quarters(node)[part / 4])[part % 4], 0);
            while node != EMPTY {
                if plane == planes.len() {
                    planes.push([0; 64]);
                }
                let [lowest, upper] = self.unstack(node);
                let (leaf, rows) = (self.leaf(lowest), &mut planes[plane]);
                for row in 0..16 {
                    rows[(y + row) % 64] |= leaf_row(leaf, row) << x;
                }
                node = upper;
                plane += 1;
            }
        }
        planes
    }

    /// Calls `visit` with the column, row and planes of each tile in use. The level must be under 64.
    pub fn for_each_tile(&self, cells: &Cells, visit: &mut dyn FnMut([i64; 2], &[Rows])) {
        let mut pending = vec![(cells.root(), cells.level, cells.corner())];
        while let Some((node, level, corner)) = pending.pop() {
            if level == TILE_LEVEL {
                visit([(corner[0] >> 6) as i64, (corner[1] >> 6) as i64], &self.tile(node));
                continue;
            }
            for (index, quarter) in self.quarters(node).into_iter().enumerate().filter(|part| part.1 != EMPTY) {
                pending.push((quarter, level - 1, quarter_corner(corner, level, index)));
            }
        }
    }
}

/// The top left of a leaf in its tile, by its quarter of the tile and its quarter of that.
fn leaf_in_tile(outer: usize, inner: usize) -> (usize, usize) {
    ((outer & 1) * 32 + (inner & 1) * 16, (outer >> 1) * 32 + (inner >> 1) * 16)
}
