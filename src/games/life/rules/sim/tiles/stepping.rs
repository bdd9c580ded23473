//! Computes the tiles that are due, and wakes those that can see what has changed.

use super::{Tile, Tiles, VOID};
use crate::games::life::rules::sim::kernel::{
    BOUNDARY_LAYER, Change, EVERY_ROW, Folded, Kernel, RowSet, Scene, Surroundings,
};

/// Generations between looks for tiles that have emptied.
const SWEEP_EVERY: u64 = 256;

impl Tiles {
    /// Computes about `budget` tiles toward `generations` more. Returns the generations finished and the tiles
    /// computed. An unfinished generation does not show, and goes on in the next call. It stops early once the
    /// tiles are too many for their room.
    pub fn advance(&mut self, kernel: &mut Kernel, generations: u128, budget: u64) -> (u128, u64) {
        // Browsers optimise wasm only between calls, and through a pointer not even wasm-opt inlines this one.
        let compute_due: fn(&mut Self, &mut Kernel, u64) -> u64 = std::hint::black_box(Self::compute_due);
        let mut done = 0;
        let mut cost = 0;
        while done < generations && cost < budget {
            cost += compute_due(self, kernel, (budget - cost) / kernel.cost() + 1) * kernel.cost();
            if self.cursor < self.due.len() {
                break;
            }
            if !std::mem::take(&mut self.is_lively) {
                // All has settled, so only the parity of what remains matters.
                self.age += (generations - done) as u64 & 1;
                return (generations, cost);
            }
            std::mem::swap(&mut self.due, &mut self.woken);
            cost += self.cursor as u64 / 32;
            self.cursor = 0;
            self.age += 1;
            done += 1;
            if self.age.is_multiple_of(SWEEP_EVERY) {
                self.sweep();
            }
            if self.count() > self.room {
                break;
            }
        }
        (done, cost)
    }

    /// Goes on through the generation under way for about that many tiles, and returns how many it was.
    fn compute_due(&mut self, kernel: &mut Kernel, most: u64) -> u64 {
        let mut count = 0;
        while count < most
            && let Some(eight) = self.due.as_mut_slice().get_mut(self.cursor)
        {
            let due = std::mem::take(eight);
            macro_rules! flags {
                ($($index:literal)*) => { $(u32::from(due[$index] != 0) << $index)|* };
            }
            let mut left = flags!(0 1 2 3 4 5 6 7);
            while left != 0 {
                let index = left.trailing_zeros() % 8;
                count += self.compute(kernel, self.cursor as u32 * 8 + index, due[index as usize]);
                left &= left - 1;
            }
            self.cursor += 1;
        }
        count
    }

    /// Returns the cost, in plain tiles.
    #[inline(always)]
    fn compute(&mut self, kernel: &mut Kernel, id: u32, due: RowSet) -> u64 {
        let parity = self.parity();
        let tile = &self.tiles.as_slice()[id as usize];
        if tile.ragged {
            self.compute_ragged(kernel, id);
            return if self.world.has_seams() { 24 } else { 3 };
        }
        let [even, odd] = &mut self.cells;
        let (from, to) = if parity == 0 { (even, odd) } else { (odd, even) };
        let (from, to) = (from.as_slice(), to.as_mut_slice());
        let around;
        let mut boundaries = None;
        if self.has_boundaries {
            around = boundaries_around(from, tile);
            boundaries = Some(&around);
        }
        let scene = Scene { boundaries, layers: &from[id as usize], parity, due };
        let change = kernel.step_tile(&surroundings(from, tile, 0), scene, &mut to[id as usize]);
        if change.any != 0 {
            self.is_lively = true;
            self.wake_around(id, &change);
        }
        1
    }

    /// Marks for the next generation the rows of a tile and its neighbours that can see its change.
    #[inline(always)]
    fn wake_around(&mut self, id: u32, change: &Change) {
        let rows = change.rows | change.rows.rotate_left(1) | change.rows.rotate_right(1);
        let (neighbours, woken) = (&self.tiles.as_slice()[id as usize].neighbours, self.woken.as_flattened_mut());
        // Without a branch, since in a soup which sides changed is a toss-up.
        macro_rules! wake {
            ($first:literal, $columns:expr, $rows:expr) => {
                woken[neighbours[$first] as usize] |= $rows & ($columns as RowSet & 1).wrapping_neg();
                woken[neighbours[$first + 1] as usize] |= $rows & RowSet::from($columns != 0).wrapping_neg();
                woken[neighbours[$first + 2] as usize] |= $rows & (($columns >> 63) as RowSet).wrapping_neg();
            };
        }
        wake!(0, change.top, 1 << 31);
        wake!(3, change.any, rows);
        wake!(6, change.bottom, 1);
        if woken[VOID as usize] != 0 {
            self.wake_missing(id, change);
        }
    }

    /// As `wake_around`, where size matters more than speed.
    #[inline(never)]
    pub(super) fn wake_rarely(&mut self, id: u32, change: &Change) {
        self.wake_around(id, change);
    }

    #[inline(never)]
    fn wake_missing(&mut self, id: u32, change: &Change) {
        self.woken[0][VOID as usize] = 0;
        for side in 0..9 {
            let tile = &self.tiles[id as usize];
            let columns = [change.top, change.any, change.bottom][side / 3];
            if columns & [1, u64::MAX, 1 << 63][side % 3] != 0
                && tile.neighbours[side] == VOID
                && let Some(place) = self.beside(tile.place, side)
            {
                self.wake(place);
            }
        }
    }

    pub(super) fn wake(&mut self, place: [i64; 2]) {
        let id = self.tile_at(place);
        self.woken.as_flattened_mut()[id as usize] = EVERY_ROW;
    }
}

#[inline(always)]
fn surroundings<'a>(cells: &'a [Box<[Folded]>], tile: &Tile, layer: usize) -> Surroundings<'a> {
    macro_rules! rows {
        ($side:literal) => {
            cells[tile.neighbours[$side] as usize][layer]
        };
    }
    Surroundings {
        above: [rows!(0)[31][1], rows!(1)[31][1], rows!(2)[31][1]],
        beside: [&rows!(3), &rows!(4), &rows!(5)],
        below: [rows!(6)[0][0], rows!(7)[0][0], rows!(8)[0][0]],
    }
}

#[inline(never)]
fn boundaries_around<'a>(cells: &'a [Box<[Folded]>], tile: &Tile) -> Surroundings<'a> {
    surroundings(cells, tile, BOUNDARY_LAYER)
}
