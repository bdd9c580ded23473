//! Tiles that the world's edge runs through or along. Each is stepped as a copy, with the cells that its edge is joined
//! to laid just outside that edge.

use super::Tiles;
use crate::games::life::rules::sim::kernel::{
    BLANK, BOUNDARY_LAYER, Change, EVERY_ROW, Folded, Kernel, Scene, Surroundings, fold,
};

/// Rows -1 to 64 of the west, middle and east columns.
type Padded = [[u64; 66]; 3];

/// What a [`Surroundings`] borrows from.
struct Patch {
    above: [u64; 3],
    beside: [Folded; 3],
    below: [u64; 3],
}

impl Patch {
    fn surroundings(&self) -> Surroundings<'_> {
        Surroundings { above: self.above, beside: self.beside.each_ref(), below: self.below }
    }
}

impl Tiles {
    #[inline(never)]
    pub(super) fn compute_ragged(&mut self, kernel: &mut Kernel, id: u32) {
        let (parity, own) = (self.parity(), id as usize);
        let live = self.patch(id, 0);
        let boundaries = if self.has_boundaries { Some(Box::new(self.patch(id, BOUNDARY_LAYER))) } else { None };
        let boundaries = boundaries.as_deref().map(Patch::surroundings);
        let mut next = vec![BLANK; self.layers.count];
        let scene = Scene { boundaries: boundaries.as_ref(), layers: &self.present()[own], parity, due: EVERY_ROW };
        kernel.step_tile(&live.surroundings(), scene, &mut next);
        let [left, top, right, bottom] = self.inside(id);
        let mask = u64::MAX << left & u64::MAX >> (63 - right);
        let mut changed = 0;
        for (out, next) in self.cells[parity ^ 1][own].iter_mut().zip(&next) {
            for y in top..bottom + 1 {
                let row = next[y % 32][y / 32 % 2] & mask;
                changed |= std::mem::replace(&mut out[y % 32][y / 32 % 2], row) ^ row;
            }
        }
        if changed != 0 {
            self.is_lively = true;
            self.wake_from_edge(id);
        }
    }

    /// The world's edge lies somewhere within the tile, so any neighbour may see a change, and so may any tile across
    /// a seam.
    pub(super) fn wake_from_edge(&mut self, id: u32) {
        self.wake_rarely(id, &Change { any: u64::MAX, top: u64::MAX, bottom: u64::MAX, rows: EVERY_ROW });
        let mut places = Vec::new();
        self.for_each_across_seams(id, &mut |_, place, _| {
            if places.last().is_none_or(|last: &[i64; 2]| last[0] != place[0] || last[1] != place[1]) {
                places.push(place);
            }
        });
        places.into_iter().for_each(|place| self.wake(place));
    }

    fn inside(&self, id: u32) -> [usize; 4] {
        let [left, top, right, bottom] = self.tiles[id as usize].inside;
        [left.into(), top.into(), right.into(), bottom.into()]
    }

    fn patch(&self, id: u32, layer: usize) -> Patch {
        let layer_of = |id: u32| &self.present()[id as usize][layer];
        let [left, top, right, bottom] = self.inside(id);
        let mut padded: Padded = [[0; 66]; 3];
        for (side, &neighbour) in self.tiles[id as usize].neighbours.iter().enumerate() {
            let [first_column, first_row, last_column, last_row] = self.inside(neighbour);
            let (from, to, count) = match side / 3 {
                0 => (last_row, top, 1),
                1 => (top, top + 1, bottom - top + 1),
                _ => (first_row, bottom + 2, 1),
            };
            // The bits to take, and the column and bit where they go.
            let (taken, mask, column, put) = match side % 3 {
                0 if left == 0 => (last_column, 1, 0, 63),
                0 => (last_column, 1, 1, left - 1),
                1 => (0, u64::MAX, 1, 0),
                _ if right == 63 => (first_column, 1, 2, 0),
                _ => (first_column, 1, 1, right + 1),
            };
            let rows = layer_of(neighbour);
            for y in from..from + count {
                padded[column][to + y - from] |= (rows[y % 32][y / 32 % 2] >> taken & mask) << put;
            }
        }
        self.for_each_across_seams(id, &mut |[x, y], place, [column, row]| {
            if let Some(&other) = self.index.get(&place) {
                let bit = layer_of(other)[row % 32][row / 32 % 2] >> column & 1;
                padded[((x + 64) / 64) as usize][(y + 1) as usize] |= bit << (x & 63);
            }
        });
        let [west, middle, east] = &padded;
        Patch {
            above: [west[0], middle[0], east[0]],
            beside: [fold(&west[1..]), fold(&middle[1..]), fold(&east[1..])],
            below: [west[65], middle[65], east[65]],
        }
    }

    /// Visits each cell that borders a tile from outside a world with seams: where it is from the tile's top left, and
    /// the tile and cell that it stands for.
    fn for_each_across_seams(&self, id: u32, visit: &mut dyn FnMut([i64; 2], [i64; 2], [usize; 2])) {
        if !self.world.has_seams() {
            return;
        }
        let [column, row] = self.tiles[id as usize].place;
        let [left, top, right, bottom] = self.tiles[id as usize].inside.map(i64::from);
        for y in top - 1..bottom + 2 {
            let mut x = left - 1;
            while x <= right + 1 {
                let cell = [column * 64 + x, row * 64 + y];
                if let Some([across, down]) = self.world.cell_for(cell)
                    && (across != cell[0] || down != cell[1])
                {
                    visit([x, y], [across >> 6, down >> 6], [across as usize % 64, down as usize % 64]);
                }
                x += if y < top || y > bottom { 1 } else { right - left + 2 };
            }
        }
    }
}
