//! The tile engine, for chaotic patterns: 64 x 64 tiles, of which only the unsettled ones are computed.
//!
//! Each tile keeps this generation and the one before. Where nothing in or around a tile differs from two generations
//! ago, the older copy already is the next generation, so still lifes and blinkers cost nothing.

use super::Index;
use super::kernel::{Change, Folded, Kernel, Rows, Surroundings, fold, unfold};
use super::summary::{Offset, Summary};
use super::tree::{Cells, TILE_LEVEL, Tree};
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::world::Topology;

/// Memory for one tile, with its share of the index.
pub const TILE_BYTES: usize = 1152;
/// Tile 0 stays empty. It stands for every missing tile, and for the outside of a box.
const VOID: u32 = 0;
const BLANK: Folded = [[0; 2]; 32];
/// A tile's own place among its nine neighbours, which run in reading order.
const SELF: usize = 4;
/// Generations between looks for tiles that have emptied.
const SWEEP_EVERY: u64 = 256;

#[derive(Clone, Copy, Default)]
struct Tile {
    neighbours: [u32; 9],
    /// Whether it touches an edge of a world whose edges do not lie between tiles.
    ragged: bool,
    /// Its left, top, right and bottom cells that lie in the world.
    inside: [u8; 4],
    place: [i64; 2],
}

pub struct Tiles {
    kernel: Kernel,
    rule: Rule,
    tiles: Vec<Tile>,
    /// The cells of even and of odd generations.
    cells: [Vec<Folded>; 2],
    index: Index,
    free: Vec<u32>,
    /// A flag for each tile that the generation under way has yet to compute, and for each that the next one must.
    /// They come in eights, to be searched a word at a time.
    due: Vec<[u8; 8]>,
    woken: Vec<[u8; 8]>,
    /// The first eight of `due` that may have a flag left.
    cursor: usize,
    /// Whether the generation under way has changed anything.
    is_lively: bool,
    age: u64,
}

impl Tiles {
    /// The highest level of cells that `i64` coordinates can hold.
    pub const MAX_LEVEL: u32 = 63;

    pub fn new(tree: &Tree, cells: &Cells, rule: Rule, expected_tiles: usize) -> Self {
        let plane = || {
            let mut plane = Vec::with_capacity(expected_tiles + expected_tiles / 2 + 1);
            plane.push(BLANK);
            plane
        };
        let mut tiles = Self {
            kernel: Kernel::new(rule),
            rule,
            tiles: vec![Tile::default()],
            cells: [plane(), plane()],
            index: Index::default(),
            free: Vec::new(),
            due: vec![[0; 8]],
            woken: vec![[0; 8]],
            cursor: 0,
            is_lively: false,
            age: 0,
        };
        if rule.fills_the_void()
            && let (Some(across), Some(down)) = (rule.world.span(0), rule.world.span(1))
        {
            for y in down.0 >> 6..=down.1 >> 6 {
                for x in across.0 >> 6..=across.1 >> 6 {
                    tiles.insert([x, y], &[0; 64]);
                }
            }
        }
        tree.for_each_tile(cells, &mut |place, rows| tiles.insert(place, rows));
        std::mem::swap(&mut tiles.due, &mut tiles.woken);
        tiles
    }

    /// Sets a tile's cells, before the first generation.
    fn insert(&mut self, place: [i64; 2], rows: &Rows) {
        let id = self.tile_at(place);
        self.cells[0][id as usize] = fold(rows);
        self.cells[1][id as usize] = self.cells[0][id as usize];
        let all = if self.tiles[id as usize].ragged { u64::MAX } else { 0 };
        let any = rows.iter().fold(all, |any, row| any | row);
        self.wake_around(id, &Change { any, top: rows[0] | all, bottom: rows[63] | all });
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// How many tiles are in use.
    pub fn count(&self) -> u64 {
        self.index.len() as u64
    }

    pub fn to_cells(&self, tree: &mut Tree) -> Cells {
        let mut parts = Vec::new();
        self.for_each(&mut |place, rows| parts.push((place, tree.make_tile(rows))));
        // Only the edge of the plane could fail this, and tiles never come near it.
        tree.assemble(parts, TILE_LEVEL, false).unwrap_or_default()
    }

    /// Calls `visit` with each tile's column, row and cells. Some may be empty.
    pub fn for_each(&self, visit: &mut dyn FnMut([i64; 2], &Rows)) {
        for (tile, rows) in self.tiles.iter().zip(&self.cells[self.parity()]) {
            if tile.neighbours[SELF] != VOID {
                visit(tile.place, &unfold(rows));
            }
        }
    }

    pub fn population(&self) -> u64 {
        let mut population = 0;
        for [upper, lower] in self.cells[self.parity()].as_flattened() {
            population += u64::from(upper.count_ones() + lower.count_ones());
        }
        population
    }

    pub fn is_empty(&self) -> bool {
        self.cells[self.parity()].iter().all(|tile| *tile == BLANK)
    }

    pub fn summary(&self) -> Summary {
        let mut summary = Summary::default();
        self.for_each(&mut |[x, y], rows| {
            summary.add(&Summary::of_tile(rows), &Offset::new([i128::from(x) << 6, i128::from(y) << 6]));
        });
        summary
    }

    /// Computes about `budget` tiles toward `generations` more. Returns the generations finished and the tiles
    /// computed. An unfinished generation does not show, and goes on in the next call.
    #[inline(never)]
    pub fn advance(&mut self, generations: u128, budget: u64) -> (u128, u64) {
        let mut done = 0;
        let mut cost = 0;
        while done < generations && cost < budget {
            if let Some(flags) = self.due.get_mut(self.cursor) {
                let mut word = u64::from_le_bytes(std::mem::take(flags));
                while word != 0 {
                    cost += self.compute(self.cursor as u32 * 8 + word.trailing_zeros() / 8);
                    word &= word - 1;
                }
                self.cursor += 1;
                continue;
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
        }
        (done, cost)
    }

    #[inline(always)]
    fn parity(&self) -> usize {
        self.age as usize & 1
    }

    /// Returns the cost, in plain tiles.
    #[inline(always)]
    fn compute(&mut self, id: u32) -> u64 {
        let now = self.parity();
        let tile = &self.tiles[id as usize];
        let ragged = tile.ragged;
        let change = if ragged {
            self.compute_ragged(id)
        } else {
            let [even, odd] = &mut self.cells;
            let (from, to) = if now == 0 { (&even[..], odd) } else { (&odd[..], even) };
            macro_rules! rows {
                ($side:literal) => {
                    from[tile.neighbours[$side] as usize]
                };
            }
            let around = Surroundings {
                above: [rows!(0)[31][1], rows!(1)[31][1], rows!(2)[31][1]],
                beside: [&rows!(3), &rows!(4), &rows!(5)],
                below: [rows!(6)[0][0], rows!(7)[0][0], rows!(8)[0][0]],
            };
            self.kernel.step_tile(&around, &mut to[id as usize])
        };
        if change.any != 0 {
            self.is_lively = true;
            self.wake_around(id, &change);
        }
        if ragged { 3 } else { 1 }
    }

    /// Steps a copy of the tile that has its neighbours' cells laid just outside the world's edge.
    #[inline(never)]
    fn compute_ragged(&mut self, id: u32) -> Change {
        let now = self.parity();
        let neighbours = self.tiles[id as usize].neighbours;
        let inside = |side: usize| self.tiles[neighbours[side] as usize].inside.map(usize::from);
        let [left, top, right, bottom] = inside(SELF);
        // Rows -1 to 64 of the west, middle and east columns.
        let mut padded = [[0; 66]; 3];
        for (side, &neighbour) in neighbours.iter().enumerate() {
            let [first_column, first_row, last_column, last_row] = inside(side);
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
            let rows = &self.cells[now][neighbour as usize];
            for y in from..from + count {
                padded[column][to + y - from] |= (rows[y % 32][y / 32 % 2] >> taken & mask) << put;
            }
        }
        let [west, middle, east] = &padded;
        let around = Surroundings {
            above: [west[0], middle[0], east[0]],
            beside: [&fold(&west[1..]), &fold(&middle[1..]), &fold(&east[1..])],
            below: [west[65], middle[65], east[65]],
        };
        let mut next = BLANK;
        self.kernel.step_tile(&around, &mut next);
        let mask = u64::MAX << left & u64::MAX >> (63 - right);
        let out = &mut self.cells[now ^ 1][id as usize];
        let mut any = 0;
        for y in top..bottom + 1 {
            let row = next[y % 32][y / 32 % 2] & mask;
            any |= std::mem::replace(&mut out[y % 32][y / 32 % 2], row) ^ row;
        }
        // The world's edge lies somewhere within the tile, so any neighbour may see a change.
        let everywhere = if any == 0 { 0 } else { u64::MAX };
        Change { any: everywhere, top: everywhere, bottom: everywhere }
    }

    /// Marks a tile for the next generation, with the neighbours that can see its change.
    #[inline(always)]
    fn wake_around(&mut self, id: u32, change: &Change) {
        #[inline(always)]
        fn sides(columns: u64) -> u64 {
            columns & 1 | u64::from(columns != 0) << 1 | columns >> 63 << 2
        }
        let sides = sides(change.top) | sides(change.any) << 3 | sides(change.bottom) << 6 | 1 << SELF;
        // Without a branch, since in a soup which sides changed is a toss-up.
        let (neighbours, woken) = (self.tiles[id as usize].neighbours, self.woken.as_flattened_mut());
        macro_rules! wake {
            ($($side:literal)*) => {$(
                woken[neighbours[$side] as usize] |= (sides >> $side) as u8 & 1;
            )*};
        }
        wake!(0 1 2 3 4 5 6 7 8);
        if woken[VOID as usize] != 0 {
            self.wake_missing(id, sides);
        }
    }

    #[inline(never)]
    fn wake_missing(&mut self, id: u32, sides: u64) {
        self.woken.as_flattened_mut()[VOID as usize] = 0;
        for side in 0..9 {
            let tile = &self.tiles[id as usize];
            if sides >> side & 1 != 0
                && tile.neighbours[side] == VOID
                && let Some(place) = self.beside(tile.place, side)
            {
                let other = self.tile_at(place);
                self.woken.as_flattened_mut()[other as usize] = 1;
            }
        }
    }

    /// The place of a neighbour, or `None` outside a box.
    fn beside(&self, mut place: [i64; 2], side: usize) -> Option<[i64; 2]> {
        for (axis, step) in [side % 3, side / 3].into_iter().enumerate() {
            place[axis] += step as i64 - 1;
            if let Some((first, last)) = self.rule.world.span(axis)
                && !(first >> 6..=last >> 6).contains(&place[axis])
            {
                if self.rule.world.topology == Topology::Box {
                    return None;
                }
                place[axis] = (if step == 0 { last } else { first }) >> 6;
            }
        }
        Some(place)
    }

    #[inline(never)]
    fn tile_at(&mut self, place: [i64; 2]) -> u32 {
        if let Some(&id) = self.index.get(&place) {
            return id;
        }
        let id = self.free.pop().unwrap_or_else(|| {
            self.tiles.push(Tile::default());
            self.cells.iter_mut().for_each(|plane| plane.push(BLANK));
            for flags in [&mut self.due, &mut self.woken] {
                flags.resize(self.tiles.len().div_ceil(8), [0; 8]);
            }
            self.tiles.len() as u32 - 1
        });
        self.index.insert(place, id);
        let mut tile = Tile { place, inside: [0, 0, 63, 63], ..Tile::default() };
        for (axis, start) in place.map(|place| place << 6).into_iter().enumerate() {
            if let Some((first, last)) = self.rule.world.span(axis) {
                tile.ragged |= (first & 63 != 0 || last & 63 != 63) && (first >= start || last < start + 64);
                tile.inside[axis] = (first - start).max(0) as u8;
                tile.inside[axis + 2] = (last - start).min(63) as u8;
            }
        }
        self.tiles[id as usize] = tile;
        for side in 0..9 {
            if let Some(&other) = self.beside(place, side).and_then(|place| self.index.get(&place)) {
                self.tiles[id as usize].neighbours[side] = other;
                self.tiles[other as usize].neighbours[8 - side] = id;
            }
        }
        id
    }

    /// Frees the tiles that are empty and asleep, as those behind a glider are.
    fn sweep(&mut self) {
        for id in 1..self.tiles.len() {
            let tile = self.tiles[id];
            let is_idle = tile.neighbours[SELF] != VOID && self.due.as_flattened()[id] == 0;
            if is_idle && self.cells.iter().all(|plane| plane[id] == BLANK) {
                for (side, other) in tile.neighbours.into_iter().enumerate() {
                    self.tiles[other as usize].neighbours[8 - side] = VOID;
                }
                self.index.remove(&tile.place);
                self.free.push(id as u32);
            }
        }
    }
}
