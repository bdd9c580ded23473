//! What the camera sees as one bit a unit, set where any cell of the unit lives. Either engine can fill it.

use super::camera::Camera;
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::sim::tree::{Cells, EMPTY, LEAF_LEVEL, Node, Tree, quarter_corner};
use crate::games::life::rules::sim::{Index, Tiles};

/// A node as 16 x 16 units.
type Sketch = [u16; 16];

#[derive(Default)]
pub struct Raster {
    /// The first unit. Both coordinates are multiples of 64, so that tiles and nodes never straddle a word.
    pub corner: [i128; 2],
    pub shrink: u32,
    /// Words a row.
    pub stride: usize,
    pub words: Vec<u64>,
}

impl Raster {
    pub fn blank(camera: &Camera) -> Self {
        // The tips of hexagons reach into the rows above and below.
        let visible = camera.visible().grown(camera.is_hexagonal.into());
        let [left, top, right, bottom] = visible.edges().map(|edge| edge >> camera.shrink >> 6);
        let (stride, rows) = ((right - left + 1) as usize, (bottom - top + 1) as usize * 64);
        Self { corner: [left << 6, top << 6], shrink: camera.shrink, stride, words: vec![0; stride * rows] }
    }

    pub fn rows(&self) -> usize {
        self.words.len() / self.stride.max(1)
    }

    pub fn row(&self, y: usize) -> &[u64] {
        &self.words[y * self.stride..][..self.stride]
    }

    /// Where a square of units lies in the raster, if any of it does.
    fn locate(&self, [x, y]: [i128; 2], side: i128) -> Option<(usize, usize)> {
        let (x, y) = (x - self.corner[0], y - self.corner[1]);
        (x > -side && y > -side && x < self.stride as i128 * 64 && y < self.rows() as i128)
            .then_some((x as usize, y as usize))
    }

    /// The cells that it has room for.
    pub fn cells(&self) -> Rect {
        let [left, top] = self.corner;
        // It may reach past the plane's edge.
        let (edge, past) = (1 << 120 >> self.shrink, [left + self.stride as i128 * 64, top + self.rows() as i128]);
        let cell = |unit: i128| unit.max(-edge).min(edge) << self.shrink;
        Rect { left: cell(left), top: cell(top), right: cell(past[0]) - 1, bottom: cell(past[1]) - 1 }
    }

    /// Adds the cells whose states have that bit.
    pub fn add_tiles(&mut self, tiles: &Tiles, plane: usize) {
        let shrink = self.shrink.min(6);
        let [left, top, right, bottom] = self.cells().edges().map(|edge| edge >> 6);
        let is_in_sight = |[x, y]: [i64; 2]| (left..=right).contains(&x.into()) && (top..=bottom).contains(&y.into());
        tiles.for_each(&is_in_sight, &mut |[column, row], planes| {
            let (corner, rows) =
                ([i128::from(column) << 6 >> self.shrink, i128::from(row) << 6 >> self.shrink], &planes[plane]);
            let Some((x, y)) = self.locate(corner, 64 >> shrink) else { return };
            let mut at = y * self.stride + x / 64;
            for band in rows.chunks_exact(1 << shrink) {
                self.words[at] |= squeeze(band.iter().fold(0, |any, row| any | row), shrink) << (x % 64);
                at += self.stride;
            }
        });
    }

    /// The cells must have two states.
    pub fn add_cells(&mut self, tree: &mut Tree, cells: &Cells) {
        let level = cells.level().max(self.shrink + LEAF_LEVEL + 1);
        let mut pending = vec![(tree.root_at(cells, level), level - self.shrink, [-1 << (level - self.shrink - 1); 2])];
        let (mut sketches, mut known) = (Vec::new(), Index::default());
        // Here levels and corners are in units.
        while let Some((node, level, corner)) = pending.pop() {
            let Some((x, y)) = self.locate(corner, 1 << level).filter(|_| node != EMPTY) else { continue };
            if level > LEAF_LEVEL {
                for (index, quarter) in tree.quarters(node).into_iter().enumerate() {
                    pending.push((quarter, level - 1, quarter_corner(corner, level, index)));
                }
                continue;
            }
            let index = *known.entry([node.into(), 0]).or_insert(sketches.len() as u32) as usize;
            if index == sketches.len() {
                sketches.push([0; 16]);
                sketch(tree, node, self.shrink, 16, (0, 0), &mut sketches[index]);
            }
            let (words, rows) = (self.words.as_mut_slice(), &sketches[index]);
            let mut row = 0;
            while row < 16 {
                words[(y + row) * self.stride + x / 64] |= u64::from(rows[row]) << (x % 64);
                row += 1;
            }
        }
    }
}

/// Draws a node that is `side` units wide, at that place in `out`.
fn sketch(tree: &Tree, node: Node, shrink: u32, side: usize, (x, y): (usize, usize), out: &mut Sketch) {
    if shrink < LEAF_LEVEL && side << shrink == 16 {
        let &[a, b, c, d] = tree.leaf(node);
        // Each word has four rows, which are squeezed together.
        let words = match shrink {
            0 => [a, b, c, d],
            1 => [merge(a, b), merge(c, d), 0, 0],
            2 => [merge(merge(a, b), merge(c, d)), 0, 0, 0],
            _ => [merge(merge(merge(a, b), merge(c, d)), 0), 0, 0, 0],
        };
        let mut rows = 0;
        for row in 0..side {
            if row % 4 == 0 {
                rows = squeeze(words[row / 4 % 4], shrink);
            }
            out[(y + row) % 16] |= ((rows & ((1 << side) - 1)) as u16) << x;
            rows >>= side;
        }
        return;
    }
    let [nw, ne, sw, se] = tree.quarters_in_line(node);
    if side == 2 {
        out[y % 16] |= (u16::from(nw != EMPTY) | u16::from(ne != EMPTY) << 1) << x;
        out[(y + 1) % 16] |= (u16::from(sw != EMPTY) | u16::from(se != EMPTY) << 1) << x;
        return;
    }
    let half = side / 2;
    for (quarter, at) in [(nw, (x, y)), (ne, (x + half, y)), (sw, (x, y + half)), (se, (x + half, y + half))] {
        if quarter != EMPTY {
            sketch(tree, quarter, shrink, half, at, out);
        }
    }
}

/// Makes four rows of two words of four rows each, by joining them in pairs.
#[inline(always)]
fn merge(upper: u64, lower: u64) -> u64 {
    let (upper, lower) = (upper | upper >> 16, lower | lower >> 16);
    upper & 0xffff | upper >> 16 & 0xffff_0000 | (lower & 0xffff) << 32 | lower >> 32 << 48
}

/// One bit for each 2^`shrink` bits of `row`, set if any of them is.
#[inline(always)]
fn squeeze(mut row: u64, mut shrink: u32) -> u64 {
    if shrink >= 3 {
        // Marks each byte that has a bit set, then gathers the marks with one multiplication.
        const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        row = ((((row & LOW) + LOW) | row) & !LOW).wrapping_mul(0x0002_0408_1020_4081) >> 56;
        shrink -= 3;
    }
    for _ in 0..shrink {
        row = (row | row >> 1) & 0x5555_5555_5555_5555;
        row = (row | row >> 1) & 0x3333_3333_3333_3333;
        row = (row | row >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
        row = (row | row >> 4) & 0x00ff_00ff_00ff_00ff;
        row = (row | row >> 8) & 0x0000_ffff_0000_ffff;
        row = (row | row >> 16) & 0xffff_ffff;
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rng;
    use crate::games::life::rules::rule::Rule;
    use crate::games::life::rules::sim::Moment;
    use crate::games::life::tests::{listed, soup};

    #[test]
    fn both_engines_light_exactly_the_units_with_live_cells() {
        let tree = &mut Tree::new(64);
        let cells = soup(tree, &mut Rng::new(2), &Rect::sized([-170, -90], 300, 200), 1);
        let tiles = Tiles::new(tree, &Moment { cells: cells.clone(), rule: Rule::LIFE, generation: 0 });
        for level in 5..22 {
            let camera = Camera::new(Rect::sized([-(1 << level) / 3; 2], 1 << level, 1 << level));
            let [mut expected, mut from_tree, mut from_tiles] = [(); 3].map(|()| Raster::blank(&camera));
            for cell in listed(tree, &cells) {
                if let Some((x, y)) = expected.locate(cell.map(|at| at >> camera.shrink), 1) {
                    expected.words[y * expected.stride + x / 64] |= 1 << (x % 64);
                }
            }
            from_tree.add_cells(tree, &cells);
            from_tiles.add_tiles(&tiles, 0);
            assert!(expected.words.iter().any(|&word| word != 0));
            assert!(from_tree.words == expected.words && from_tiles.words == expected.words, "level {level}");
        }
    }
}
