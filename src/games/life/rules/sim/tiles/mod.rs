//! The tile engine, for chaotic patterns: 64 x 64 tiles, of which only the unsettled ones are computed.
//!
//! Each tile keeps this generation and the one before. Where nothing in or around a tile differs from two generations
//! ago, the older copy already is the next generation, so still lifes and blinkers cost nothing.

mod edges;
mod stepping;

use super::kernel::{
    BLANK, BOUNDARY_LAYER, Change, EVERY_ROW, Folded, Layers, RowSet, Rows, count_cells, fold, occupied_row, unfold,
};
use super::summary::{Offset, Summary};
use super::tree::{Cells, TILE_LEVEL, Tree};
use super::{Index, MemoryCap, Moment};
use crate::games::life::rules::rule::Family;
use crate::games::life::rules::world::World;

/// Tile 0 stays empty. It stands for every missing tile, and for the outside of a world that does not wrap.
const VOID: u32 = 0;
/// A tile's own place among its nine neighbours, which run in reading order.
const SELF: usize = 4;

#[derive(Clone, Copy, Default)]
struct Tile {
    neighbours: [u32; 9],
    /// Whether it touches a seam, or an edge of a world whose edges do not lie between tiles.
    ragged: bool,
    /// Its left, top, right and bottom cells that lie in the world.
    inside: [u8; 4],
    place: [i64; 2],
}

pub struct Tiles {
    world: World,
    layers: Layers,
    has_boundaries: bool,
    /// How many tiles fit under the memory cap.
    room: u64,
    tiles: Vec<Tile>,
    /// Each tile's layers, in even and in odd generations. One list of them all would leave its old self behind
    /// whenever it grew, and memory is never given back to the browser.
    cells: [Vec<Box<[Folded]>>; 2],
    index: Index,
    free: Vec<u32>,
    /// The rows of each tile that the generation under way has yet to compute, and those that the next one must. They
    /// come in eights, so that sleeping tiles are passed quickly.
    due: Vec<[RowSet; 8]>,
    woken: Vec<[RowSet; 8]>,
    /// The first eight of `due` that may have a row left.
    cursor: usize,
    /// Whether the generation under way has changed anything.
    is_lively: bool,
    /// Odd in odd generations.
    age: u64,
}

impl Tiles {
    /// The highest level of cells that `i64` coordinates can hold.
    pub const MAX_LEVEL: u32 = 63;

    /// What one tile takes, with its share of the index. Its copy in the tree takes no more than about that.
    pub fn bytes_each(layers: Layers) -> usize {
        layers.count * 2 * size_of::<Folded>() + 192
    }

    /// How many tiles fit under that cap.
    pub fn room(cap: MemoryCap, layers: Layers) -> u64 {
        (cap.for_tiles() / Self::bytes_each(layers)) as u64
    }

    pub fn new(tree: &Tree, moment: &Moment) -> Self {
        let (rule, layers) = (&moment.rule, Layers::of(&moment.rule));
        let mut tiles = Self {
            world: rule.world,
            layers,
            has_boundaries: false,
            room: Self::room(tree.cap(), layers),
            tiles: Vec::new(),
            cells: Default::default(),
            index: Index::default(),
            free: Vec::new(),
            due: Vec::new(),
            woken: Vec::new(),
            cursor: 0,
            is_lively: rule.alternates(),
            age: moment.generation as u64 % 2,
        };
        tiles.add_tile();
        if rule.fills_the_void()
            && let (Some(across), Some(down)) = (rule.world.span(0), rule.world.span(1))
        {
            for y in down.0 >> 6..=down.1 >> 6 {
                for x in across.0 >> 6..=across.1 >> 6 {
                    tiles.insert([x, y], &[]);
                }
            }
        }
        tree.for_each_tile(&moment.cells, &mut |place, planes| tiles.insert(place, planes));
        std::mem::swap(&mut tiles.due, &mut tiles.woken);
        if rule.alternates() {
            // What the first table leaves alone, the second may not.
            tiles.woken.copy_from_slice(&tiles.due);
        }
        tiles
    }

    /// Sets a tile's cells, before the first generation.
    fn insert(&mut self, place: [i64; 2], planes: &[Rows]) {
        let id = self.tile_at(place);
        let [even, odd] = &mut self.cells;
        let layers = &mut *even[id as usize];
        for (layer, rows) in layers[self.layers.planes()].iter_mut().zip(planes) {
            *layer = fold(rows);
        }
        self.layers.complete(layers, 32);
        self.has_boundaries |= self.layers.family == Family::History && count_cells(&layers[BOUNDARY_LAYER..]) > 0;
        odd[id as usize].copy_from_slice(layers);
        if self.tiles[id as usize].ragged {
            return self.wake_from_edge(id);
        }
        // Even an empty tile must be computed once under a B0 rule.
        let any = (0..64).fold(2, |any, y| any | occupied_row(planes, y));
        let (top, bottom) = (occupied_row(planes, 0), occupied_row(planes, 63));
        self.wake_rarely(id, &Change { any, top, bottom, rows: EVERY_ROW });
    }

    /// How many tiles are in use.
    pub fn count(&self) -> u64 {
        self.index.len() as u64
    }

    pub fn to_cells(&self, tree: &mut Tree) -> Cells {
        let mut parts = Vec::new();
        self.for_each(&|_| true, &mut |place, planes| parts.push((place, tree.make_tile(planes))));
        // Only the edge of the plane could fail this, and tiles never come near it.
        tree.assemble(parts, TILE_LEVEL, false).unwrap_or_default()
    }

    /// Calls `visit` with the column, row and planes of each tile at a wanted place. Some may be empty.
    pub fn for_each(&self, is_wanted: &dyn Fn([i64; 2]) -> bool, visit: &mut dyn FnMut([i64; 2], &[Rows])) {
        let mut planes = Vec::new();
        for (tile, layers) in self.tiles.iter().zip(self.present()) {
            if tile.neighbours[SELF] != VOID && is_wanted(tile.place) {
                planes.clear();
                layers[self.layers.planes()].iter().for_each(|layer| planes.push(unfold(layer)));
                visit(tile.place, &planes);
            }
        }
    }

    /// As [`Universe::population`](super::Universe::population).
    pub fn population(&self) -> u64 {
        let counted = if self.layers.family == Family::History { 1 } else { self.layers.count };
        self.present().iter().map(|layers| count_cells(&layers[..counted])).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.present().iter().all(|layers| count_cells(layers) == 0)
    }

    pub fn summary(&self) -> Summary {
        let mut summary = Summary::default();
        self.for_each(&|_| true, &mut |[x, y], planes| {
            summary.add(&Summary::of_tile(planes), &Offset::new([i128::from(x) << 6, i128::from(y) << 6]));
        });
        summary
    }

    #[inline(always)]
    fn parity(&self) -> usize {
        self.age as usize & 1
    }

    fn present(&self) -> &[Box<[Folded]>] {
        &self.cells[self.parity()]
    }

    /// The place of a neighbour, or `None` outside a world that does not wrap.
    fn beside(&self, mut place: [i64; 2], side: usize) -> Option<[i64; 2]> {
        for (axis, step) in [side % 3, side / 3].into_iter().enumerate() {
            place[axis] += step as i64 - 1;
            if let Some((first, last)) = self.world.span(axis)
                && !(first >> 6..=last >> 6).contains(&place[axis])
            {
                if !self.world.wraps() {
                    return None;
                }
                place[axis] = (if step == 0 { last } else { first }) >> 6;
            }
        }
        Some(place)
    }

    fn add_tile(&mut self) -> u32 {
        self.tiles.push(Tile::default());
        for cells in &mut self.cells {
            cells.push(vec![BLANK; self.layers.count].into());
        }
        for rows in [&mut self.due, &mut self.woken] {
            rows.resize(self.tiles.len().div_ceil(8), [0; 8]);
        }
        self.tiles.len() as u32 - 1
    }

    #[inline(never)]
    fn tile_at(&mut self, place: [i64; 2]) -> u32 {
        if let Some(&id) = self.index.get(&place) {
            return id;
        }
        let id = self.free.pop().unwrap_or_else(|| self.add_tile());
        self.index.insert(place, id);
        let mut tile = Tile { place, inside: [0, 0, 63, 63], ..Tile::default() };
        for (axis, start) in place.map(|place| place << 6).into_iter().enumerate() {
            if let Some((first, last)) = self.world.span(axis) {
                let is_awkward = first & 63 != 0 || last & 63 != 63 || self.world.has_seams();
                tile.ragged |= is_awkward && (first >= start || last < start + 64);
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
            if is_idle && self.cells.iter().all(|cells| count_cells(&cells[id]) == 0) {
                for (side, other) in tile.neighbours.into_iter().enumerate() {
                    self.tiles[other as usize].neighbours[8 - side] = VOID;
                }
                self.index.remove(&tile.place);
                self.free.push(id as u32);
            }
        }
    }
}
