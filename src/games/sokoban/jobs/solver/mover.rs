//! Finds everywhere that one box can be pushed or pulled while the others stand still.

use super::blocks::Blocks;
use super::floor::{Cell, Floor, Table, WALL, opposite};
use super::position::{Carry, Position, count_kinds};
pub use crate::games::sokoban::rules::Force;

/// The distance of a cell that cannot be reached.
pub const FAR: u16 = u16::MAX;

impl Force {
    /// The side of the box that the hero is on, before and after he moves it towards `way`; and the other way round.
    #[inline(always)]
    fn side(self, way: usize) -> usize {
        if self == Self::Push { opposite(way) } else { way }
    }
}

/// A place that the box can be brought to.
#[derive(Clone, Copy)]
pub struct Stop {
    pub cell: Cell,
    /// The side of the box that the hero is on.
    pub side: u8,
    pub pushes: u16,
    /// The index of the stop one push earlier.
    pub previous: u32,
    /// See `Blocks::sides`.
    pub sides: [Cell; 4],
}

impl Stop {
    /// Into how many regions the box splits the floor around it.
    #[inline(always)]
    pub fn splits(&self) -> u16 {
        count_kinds(self.sides, WALL)
    }

    #[inline(always)]
    pub fn carry(&self, floor: &Floor, from: Cell) -> Carry {
        Carry { from, to: self.cell, hero: floor.step(self.cell, self.side.into()), pushes: self.pushes }
    }
}

#[derive(Default)]
pub struct Mover {
    pub blocks: Blocks,
    /// Nearest first, beginning with where the box stands.
    stops: Vec<Stop>,
    /// By cell, a bit for each side that has been reached.
    seen: Table<u8>,
}

impl Mover {
    /// Finds the stops of the box on `from`, keeping it on `live` cells. False when it cannot move.
    pub fn explore(&mut self, floor: &Floor, position: &Position, from: Cell, force: Force, live: &[bool]) -> bool {
        let around = floor.around(from);
        let can_go = |way: usize| {
            let to = around[way];
            let needed = if force == Force::Push { to } else { floor.step(to, way) };
            position.reaches(around[force.side(way)]) && position.is_free(needed) && live[to as usize]
        };
        floor.spend(2);
        let Some(way) = (0..4).find(|&way| can_go(way)) else { return false };
        self.blocks.map(floor, &position.boxes, from, position.hero);
        self.clear(floor);
        self.arrive(floor, from, force.side(way), 0, 0);
        self.spread(floor, force, live);
        true
    }

    /// The stops that `explore` found. The first is where the box stands.
    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// By cell, the fewest steps that bring a lone box to one of `targets`, on the floor that `blocks` has mapped.
    pub fn distances(&mut self, floor: &Floor, targets: &[Cell], force: Force) -> Table<u16> {
        self.clear(floor);
        let mut distances = floor.table(FAR);
        for &target in targets {
            distances[target as usize] = 0;
            for side in 0..4 {
                if self.blocks.is_open(target) && self.blocks.is_open(floor.step(target, side)) {
                    self.arrive(floor, target, side, 0, 0);
                }
            }
        }
        self.spread(floor, force.opposite(), &floor.table(true));
        for stop in self.stops.iter().rev() {
            distances[stop.cell as usize] = stop.pushes;
        }
        distances
    }

    fn clear(&mut self, floor: &Floor) {
        self.stops.clear();
        floor.prepare(&mut self.seen).fill(0);
    }

    fn spread(&mut self, floor: &Floor, force: Force, live: &[bool]) {
        let mut index = 0;
        while let Some(&stop) = self.stops.get(index) {
            let own = stop.sides[usize::from(stop.side & 3)];
            // Straight on first, so that of two equally long routes the one with fewer turns tends to win.
            for turn in 0..4 {
                let side = (usize::from(stop.side) + turn) & 3;
                let to = floor.step(stop.cell, force.side(side));
                // A push leaves the hero where the box was, so only a pull needs room for him.
                if stop.sides[side] == own
                    && live[to as usize]
                    && self.blocks.is_open(to)
                    && (force == Force::Push || self.blocks.is_open(floor.step(to, side)))
                {
                    self.arrive(floor, to, side, (stop.pushes + 1).min(FAR - 1), index as u32);
                }
            }
            index += 1;
        }
        floor.spend(6 * index + 10);
    }

    fn arrive(&mut self, floor: &Floor, cell: Cell, side: usize, pushes: u16, previous: u32) {
        let seen = &mut self.seen[cell as usize];
        if *seen >> side & 1 == 0 {
            let sides = self.blocks.sides(floor, cell);
            let ([left, up, right, down], own) = (sides, sides[side & 3]);
            *seen |= u8::from(left == own)
                | u8::from(up == own) << 1
                | u8::from(right == own) << 2
                | u8::from(down == own) << 3;
            self.stops.push(Stop { cell, side: side as u8, pushes, previous, sides });
        }
    }
}

/// Where a search must bring the boxes, and how.
pub struct Aim {
    pub force: Force,
    pub targets: Vec<Cell>,
    pub is_target: Table<bool>,
    /// By cell, a lone box's distance to the nearest target.
    pub nearest: Table<u16>,
    /// False on dead squares: those from which no target can be reached.
    pub live: Table<bool>,
}

impl Aim {
    pub fn new(floor: &Floor, targets: &[Cell], force: Force) -> Self {
        let mut mover = Mover::default();
        mover.blocks.map(floor, &[], WALL, 1);
        let nearest = mover.distances(floor, targets, force);
        let live = nearest.iter().map(|&distance| distance != FAR).collect();
        Self { force, targets: targets.to_vec(), is_target: floor.marks(targets), nearest, live }
    }
}
