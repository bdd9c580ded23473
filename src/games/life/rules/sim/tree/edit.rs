//! Makes new sets of cells from old ones. Each operation visits a distinct node once, so it works at any size.

use rustc_hash::FxHashMap;

use super::{Cells, EMPTY, LEAF_LEVEL, Node, Tree, quarter_corner};
use crate::engine::Result;
use crate::games::life::rules::rect::{Cell, Rect};
use crate::games::life::rules::sim::kernel::{Leaf, leaf_row};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Combine {
    Add,
    Remove,
}

/// A reflection about the corner where the four cells around the origin meet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// x becomes -1 - x.
    LeftRight,
    /// y becomes -1 - y.
    UpDown,
    /// x and y change places.
    Diagonal,
}

/// All that decides an operation's result for one square.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Node(Node),
    Pair(Node, Node),
    /// With which of its left, top, right and bottom are cut off.
    Cut(Node, [bool; 4]),
}

/// One operation's view of the tree, with what it has worked out so far.
struct Edit<'a> {
    tree: &'a mut Tree,
    known: FxHashMap<Key, Node>,
}

impl Tree {
    pub fn combine(&mut self, first: &Cells, second: &Cells, how: Combine) -> Result<Cells> {
        let level = first.level.max(second.level);
        let (first, second) = (self.root_at(first, level), self.root_at(second, level));
        let root = self.edit().combine(first, second, level, how);
        self.finish(root, level)
    }

    /// The cells inside `rect`.
    pub fn crop(&mut self, cells: &Cells, rect: &Rect) -> Result<Cells> {
        let root = self.edit().crop(cells.root(), cells.level, cells.corner(), rect);
        self.finish(root, cells.level)
    }

    pub fn shift(&mut self, cells: &Cells, by: Cell) -> Result<Cells> {
        if by == [0, 0] {
            return Ok(cells.clone());
        }
        let reach = (by[0].unsigned_abs() | by[1].unsigned_abs()).ilog2() + 2;
        let level = cells.level.max(reach) + 1;
        let around = self.root_at(cells, level + 1);
        let half = 1 << (level - 1);
        let root = self.edit().window(around, level, [half - by[0], half - by[1]]);
        self.finish(root, level)
    }

    pub fn turn(&mut self, cells: &Cells, turn: Turn) -> Result<Cells> {
        let root = self.edit().turn(cells.root(), cells.level, turn);
        self.finish(root, cells.level)
    }

    fn edit(&mut self) -> Edit<'_> {
        Edit { tree: self, known: FxHashMap::default() }
    }

    fn finish(&mut self, root: Node, level: u32) -> Result<Cells> {
        self.check_room()?;
        self.hold(root, level)
    }
}

impl Edit<'_> {
    /// Builds a node from its four quarters, unless `key` has been seen. Out of room, it gives up, and
    /// [`Tree::finish`] reports that.
    fn branch(&mut self, key: Key, quarter: &mut dyn FnMut(&mut Self, usize) -> Node) -> Node {
        if let Some(&node) = self.known.get(&key) {
            return node;
        }
        if self.tree.check_room().is_err() {
            return EMPTY;
        }
        let quarters = [quarter(self, 0), quarter(self, 1), quarter(self, 2), quarter(self, 3)];
        let node = self.tree.join(quarters);
        self.known.insert(key, node);
        node
    }

    fn leaf_by_rows(&mut self, row: &dyn Fn(&Tree, usize) -> u64) -> Node {
        let mut leaf: Leaf = [0; 4];
        for y in 0..16 {
            leaf[y / 4] |= (row(self.tree, y) & 0xffff) << (y % 4 * 16);
        }
        self.tree.make_leaf(&leaf)
    }

    fn combine(&mut self, first: Node, second: Node, level: u32, how: Combine) -> Node {
        if second == EMPTY {
            return first;
        }
        if first == EMPTY || first == second {
            return if how == Combine::Add { second } else { EMPTY };
        }
        if level == LEAF_LEVEL {
            return self.leaf_by_rows(&|tree, y| {
                let (a, b) = (leaf_row(tree.leaf(first), y), leaf_row(tree.leaf(second), y));
                if how == Combine::Add { a | b } else { a & !b }
            });
        }
        let (a, b) = (self.tree.quarters(first), self.tree.quarters(second));
        self.branch(Key::Pair(first, second), &mut |edit, index| edit.combine(a[index], b[index], level - 1, how))
    }

    fn crop(&mut self, node: Node, level: u32, corner: Cell, rect: &Rect) -> Node {
        let square = Rect::sized(corner, 1 << level, 1 << level);
        let Some(kept) = square.overlap(rect).filter(|_| node != EMPTY) else { return EMPTY };
        if kept == square {
            return node;
        }
        if level == LEAF_LEVEL {
            let [left, top, right, bottom] = kept.moved([-corner[0], -corner[1]]).edges().map(|edge| edge as usize);
            let columns = (2 << right) - (1 << left);
            return self.leaf_by_rows(&|tree, y| {
                if (top..=bottom).contains(&y) { leaf_row(tree.leaf(node), y) & columns } else { 0 }
            });
        }
        // An edge cuts every square of one level at the same place, so it is enough to know which edges cut this one.
        let cuts = std::array::from_fn(|edge| kept.edges()[edge] != square.edges()[edge]);
        let quarters = self.tree.quarters(node);
        self.branch(Key::Cut(node, cuts), &mut |edit, index| {
            edit.crop(quarters[index], level - 1, quarter_corner(corner, level, index), rect)
        })
    }

    /// The square of that level whose top left lies `at` (modulo its side) in `around`, which is one level larger.
    fn window(&mut self, around: Node, level: u32, at: Cell) -> Node {
        let outer = self.tree.quarters(around);
        if around == EMPTY || (at[0] | at[1]).trailing_zeros() >= level {
            return outer[0];
        }
        if level == LEAF_LEVEL {
            let (left, top) = (at[0] as usize & 15, at[1] as usize & 15);
            return self.leaf_by_rows(&|tree, y| {
                let half = |side: usize| leaf_row(tree.leaf(outer[(top + y) / 16 * 2 + side]), (top + y) % 16);
                (half(0) | half(1) << 16) >> left
            });
        }
        let (left, top) = ((at[0] >> (level - 1)) as usize & 1, (at[1] >> (level - 1)) as usize & 1);
        self.branch(Key::Node(around), &mut |edit, index| {
            let mut parts = [EMPTY; 4];
            for (part, node) in parts.iter_mut().enumerate() {
                let (x, y) = (left + index % 2 + part % 2, top + index / 2 + part / 2);
                *node = edit.tree.quarters(outer[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2];
            }
            let around = edit.tree.join(parts);
            edit.window(around, level - 1, at)
        })
    }

    fn turn(&mut self, node: Node, level: u32, turn: Turn) -> Node {
        if node == EMPTY {
            return EMPTY;
        }
        if level == LEAF_LEVEL {
            let leaf = *self.tree.leaf(node);
            return self.leaf_by_rows(&|_, y| match turn {
                Turn::LeftRight => (leaf_row(&leaf, y) as u16).reverse_bits().into(),
                Turn::UpDown => leaf_row(&leaf, 15 - y),
                Turn::Diagonal => (0..16).fold(0, |row, x| row | (leaf_row(&leaf, x) >> y & 1) << x),
            });
        }
        let order = match turn {
            Turn::LeftRight => [1, 0, 3, 2],
            Turn::UpDown => [2, 3, 0, 1],
            Turn::Diagonal => [0, 2, 1, 3],
        };
        let quarters = self.tree.quarters(node);
        self.branch(Key::Node(node), &mut |edit, index| edit.turn(quarters[order[index]], level - 1, turn))
    }
}
