//! The tile engine, for chaotic patterns: 64 x 64 tiles, of which only the unsettled ones are computed.
//!
//! Each tile keeps this generation and the one before. Where nothing in or around a tile differs from two generations
//! ago, the older copy already is the next generation, so still lifes and blinkers cost nothing.

use super::Index;
use super::kernel::{Change, Kernel, Rows, Surroundings};
use super::summary::{Offset, Summary};
use super::tree::{Cells, TILE_LEVEL, Tree};
use crate::games::life::rule::{Rule, Topology};

/// Memory for one tile, with its share of the index and the queues.
pub const TILE_BYTES: usize = 1152;
/// Tile 0 stays empty. It stands for every missing tile, and for the outside of a box.
const VOID: u32 = 0;
/// A tile's own place among its nine neighbours, which run in reading order.
const SELF: usize = 4;
/// Generations between looks for tiles that have emptied.
const SWEEP_EVERY: u64 = 256;

#[derive(Clone, Copy, Default)]
struct Tile {
    neighbours: [u32; 9],
    /// Whether it is queued, for even and for odd generations.
    queued: [bool; 2],
    /// Whether it touches an edge of a world whose edges do not lie between tiles.
    ragged: bool,
    place: [i64; 2],
}

pub struct Tiles {
    kernel: Kernel,
    rule: Rule,
    tiles: Vec<Tile>,
    /// The cells of even and of odd generations.
    cells: [Vec<Rows>; 2],
    index: Index,
    free: Vec<u32>,
    /// The tiles that the generation under way has yet to compute, and those that the next one must.
    due: Vec<u32>,
    woken: Vec<u32>,
    age: u64,
}

impl Tiles {
    /// The highest level of cells that `i64` coordinates can hold.
    pub const MAX_LEVEL: u32 = 63;

    pub fn new(tree: &Tree, cells: &Cells, rule: Rule, expected_tiles: usize) -> Self {
        let plane = || {
            let mut plane = Vec::with_capacity(expected_tiles + expected_tiles / 2 + 1);
            plane.push([0; 64]);
            plane
        };
        let mut tiles = Self {
            kernel: Kernel::new(rule),
            rule,
            tiles: vec![Tile::default()],
            cells: [plane(), plane()],
            index: Index::default(),
            free: Vec::new(),
            due: Vec::new(),
            woken: Vec::new(),
            age: 0,
        };
        if let (true, Some(across), Some(down)) = (rule.fills_the_void(), rule.world.span(0), rule.world.span(1)) {
            for y in down.0 >> 6..=down.1 >> 6 {
                for x in across.0 >> 6..=across.1 >> 6 {
                    tiles.insert([x, y], &[0; 64]);
                }
            }
        }
        tree.for_each_tile(cells, &mut |place, rows| tiles.insert(place, rows));
        tiles
    }

    /// Sets a tile's cells, before the first generation.
    fn insert(&mut self, place: [i64; 2], rows: &Rows) {
        let id = self.tile_at(place);
        self.cells[0][id as usize] = *rows;
        self.cells[1][id as usize] = *rows;
        let any = rows.iter().fold(0, |any, row| any | row);
        self.wake_around(id, &Change { any, top: rows[0], bottom: rows[63] }, 0);
        self.due.append(&mut self.woken);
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
        tree.assemble(parts, TILE_LEVEL).unwrap_or_default()
    }

    /// Calls `visit` with each tile's column, row and cells. Some may be empty.
    pub fn for_each(&self, visit: &mut dyn FnMut([i64; 2], &Rows)) {
        for (tile, rows) in self.tiles.iter().zip(&self.cells[self.parity()]) {
            if tile.neighbours[SELF] != VOID {
                visit(tile.place, rows);
            }
        }
    }

    pub fn population(&self) -> u64 {
        self.cells[self.parity()].as_flattened().iter().map(|row| u64::from(row.count_ones())).sum()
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
    pub fn advance(&mut self, generations: u128, budget: u64) -> (u128, u64) {
        let (mut done, mut cost) = (0, 0);
        while done < generations && cost < budget {
            if self.due.is_empty() {
                // All has settled, so only the parity of what remains matters.
                self.age += (generations - done) as u64 & 1;
                return (generations, cost);
            }
            while cost < budget
                && let Some(id) = self.due.pop()
            {
                cost += self.compute(id);
            }
            if self.due.is_empty() {
                std::mem::swap(&mut self.due, &mut self.woken);
                self.age += 1;
                done += 1;
                if self.age.is_multiple_of(SWEEP_EVERY) {
                    self.sweep();
                }
            }
        }
        (done, cost)
    }

    fn parity(&self) -> usize {
        self.age as usize & 1
    }

    /// Returns the cost, in plain tiles.
    #[inline(always)]
    fn compute(&mut self, id: u32) -> u64 {
        let now = self.parity();
        let tile = &mut self.tiles[id as usize];
        tile.queued[now] = false;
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
                above: [rows!(0)[63], rows!(1)[63], rows!(2)[63]],
                beside: [&rows!(3), &rows!(4), &rows!(5)],
                below: [rows!(6)[0], rows!(7)[0], rows!(8)[0]],
            };
            self.kernel.step_tile(&around, &mut to[id as usize])
        };
        if change.any != 0 {
            self.wake_around(id, &change, now ^ 1);
        }
        if ragged { 3 } else { 1 }
    }

    /// Steps a copy of the tile that has its neighbours' cells laid just outside the world's edge.
    #[inline(never)]
    fn compute_ragged(&mut self, id: u32) -> Change {
        let now = self.parity();
        let tile = self.tiles[id as usize];
        let inside = |side: usize, axis: usize| {
            let start = self.tiles[tile.neighbours[side] as usize].place[axis] << 6;
            let (first, last) = self.rule.world.span(axis).unwrap_or((start, start + 63));
            ((first - start).clamp(0, 63) as usize, (last - start).clamp(0, 63) as usize)
        };
        let ((left, right), (top, bottom)) = (inside(SELF, 0), inside(SELF, 1));
        // Rows -1 to 64 of the west, middle and east columns.
        let mut padded = [[0; 66]; 3];
        let bands =
            [(0, inside(1, 1).1, top, 1), (3, top, top + 1, bottom - top + 1), (6, inside(7, 1).0, bottom + 2, 1)];
        for (side, from, to, count) in bands {
            let rows = |side: usize| &self.cells[now][tile.neighbours[side] as usize];
            let (west, middle, east) = (rows(side), rows(side + 1), rows(side + 2));
            let (west_edge, east_edge) = (inside(side, 0).1, inside(side + 2, 0).0);
            // A diagonal neighbour may be there when the one straight above or below is not.
            let row_in = |side: usize| match side {
                0..3 => inside(side, 1).1,
                3..6 => from,
                _ => inside(side, 1).0,
            };
            let (west_row, east_row) = (row_in(side), row_in(side + 2));
            for y in 0..count {
                let (before, after) = (west[west_row + y] >> west_edge & 1, east[east_row + y] >> east_edge & 1);
                padded[0][to + y] = if left == 0 { before << 63 } else { 0 };
                padded[1][to + y] = middle[from + y] | before << left >> 1 | after << right << 1;
                padded[2][to + y] = if right == 63 { after } else { 0 };
            }
        }
        let body = |column: usize| padded[column][1..].first_chunk().unwrap_or(&[0; 64]);
        let edge = |y: usize| [padded[0][y], padded[1][y], padded[2][y]];
        let mut next = [0; 64];
        let around = Surroundings { above: edge(0), beside: [body(0), body(1), body(2)], below: edge(65) };
        self.kernel.step_tile(&around, &mut next);
        let mask = u64::MAX << left & u64::MAX >> (63 - right);
        let out = &mut self.cells[now ^ 1][id as usize];
        let mut any = 0;
        for y in top..=bottom {
            any |= out[y] ^ next[y] & mask;
            out[y] = next[y] & mask;
        }
        Change { any, top: any, bottom: any }
    }

    /// Queues a tile, and the neighbours that can see its change, for a generation of that parity.
    #[inline(always)]
    fn wake_around(&mut self, id: u32, change: &Change, parity: usize) {
        #[inline(always)]
        fn sides(columns: u64) -> u32 {
            (columns & 1) as u32 | u32::from(columns != 0) << 1 | ((columns >> 63) as u32) << 2
        }
        let mut sides = match self.tiles[id as usize].ragged {
            true => 0x1ff,
            false => sides(change.top) | sides(change.any) << 3 | sides(change.bottom) << 6 | 1 << SELF,
        };
        while sides != 0 {
            let side = sides.trailing_zeros() as usize;
            sides &= sides - 1;
            let mut other = self.tiles[id as usize].neighbours[side];
            if other == VOID {
                let Some(place) = self.beside(self.tiles[id as usize].place, side) else { continue };
                other = self.tile_at(place);
            }
            if !std::mem::replace(&mut self.tiles[other as usize].queued[parity & 1], true) {
                self.woken.push(other);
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
            self.cells.iter_mut().for_each(|plane| plane.push([0; 64]));
            self.tiles.len() as u32 - 1
        });
        self.index.insert(place, id);
        let ragged = (0..2).any(|axis| {
            self.rule.world.span(axis).is_some_and(|(first, last)| {
                (first & 63 != 0 || last & 63 != 63) && [first >> 6, last >> 6].contains(&place[axis])
            })
        });
        self.tiles[id as usize] = Tile { place, ragged, ..Tile::default() };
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
            let is_idle = tile.neighbours[SELF] != VOID && tile.queued == [false; 2];
            if is_idle && self.cells.iter().all(|plane| plane[id].iter().all(|&row| row == 0)) {
                for (side, other) in tile.neighbours.into_iter().enumerate() {
                    self.tiles[other as usize].neighbours[8 - side] = VOID;
                }
                self.index.remove(&tile.place);
                self.free.push(id as u32);
            }
        }
    }
}
