//! The floor and the riders on it: which steps are free, and what happens when several are taken at once.

use crate::engine::{Rng, StateHash};

/// A cell, as `[x, y]` from the top left.
pub type Cell = [i32; 2];
/// 0 is north, and on clockwise to 7, north-west.
pub type Direction = u8;

pub const STEPS: [Cell; 8] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
pub const MAX_SIDE: i32 = 500;

// A cell holds one of these, or the index of the rider whose trail it is.
pub const FREE: u8 = 255;
pub const WALL: u8 = 254;
const CLAIMED: u8 = 253;
const CLAIMED_TWICE: u8 = 252;

pub fn next_cell([x, y]: Cell, direction: Direction) -> Cell {
    let [dx, dy] = STEPS[usize::from(direction & 7)];
    [x + dx, y + dy]
}

/// The nearest of the eight directions.
pub fn direction_of([x, y]: Cell) -> Direction {
    // 12 / 5 is close to the slope at which a diagonal becomes the nearer.
    let sign = |along: i32, across: i32| if 12 * along.abs() > 5 * across.abs() { along.signum() } else { 0 };
    STEPS.iter().position(|&step| step == [sign(x, y), sign(y, x)]).unwrap_or(0) as Direction
}

#[derive(Clone, Default)]
pub struct Rider {
    pub start: Cell,
    pub at: Cell,
    pub direction: Direction,
    pub alive: bool,
    /// Set on those that the next [`Arena::advance`] moves.
    pub stepping: bool,
    /// Every step taken, so its length is the distance.
    pub path: Vec<Direction>,
}

#[derive(Clone)]
pub struct Arena {
    pub size: Cell,
    cells: Vec<u8>,
    pub riders: Vec<Rider>,
    /// Riders' indices in the order in which they crashed.
    pub crashed: Vec<u8>,
}

impl Arena {
    pub fn new(size: Cell) -> Self {
        Self { size, cells: vec![FREE; (size[0] * size[1]) as usize], riders: Vec::new(), crashed: Vec::new() }
    }

    #[inline(always)]
    fn index(&self, [x, y]: Cell) -> Option<usize> {
        ((x as u32) < self.size[0] as u32 && (y as u32) < self.size[1] as u32).then(|| (y * self.size[0] + x) as usize)
    }

    /// Everything outside is wall.
    pub fn get(&self, cell: Cell) -> u8 {
        self.index(cell).map_or(WALL, |index| self.cells[index])
    }

    pub fn set(&mut self, cell: Cell, content: u8) {
        if let Some(index) = self.index(cell) {
            self.cells[index] = content;
        }
    }

    /// One that is not `alive` sits out, and leaves its cell free.
    pub fn add_rider(&mut self, start: Cell, direction: Direction, alive: bool) {
        if alive {
            self.set(start, self.riders.len() as u8);
        }
        self.riders.push(Rider { start, at: start, direction, alive, ..Rider::default() });
    }

    pub fn riding(&self) -> usize {
        self.riders.iter().filter(|rider| rider.alive).count()
    }

    pub fn is_open(&self, from: Cell, direction: Direction) -> bool {
        let to = next_cell(from, direction);
        let crosses = || {
            let beside = self.get([to[0], from[1]]);
            beside != FREE && beside == self.get([from[0], to[1]])
        };
        self.get(to) == FREE && !(direction & 1 == 1 && crosses())
    }

    /// The wandering rule: straight on, unless blocked or seized by caprice.
    pub fn wander(&self, rider: usize, caprice: u8, diagonals: bool, rng: &mut Rng) -> Direction {
        let Rider { at, direction, .. } = self.riders[rider];
        let whim = caprice > 0 && rng.one_in(50 << caprice);
        if !whim && self.is_open(at, direction) {
            return direction;
        }
        let (mut turns, mut count) = ([0; 4], 0);
        for turn in [6, 7, 1, 2] {
            turns[count] = (direction + turn) & 7;
            count += usize::from((diagonals || turn & 1 == 0) && self.is_open(at, turns[count]));
        }
        rng.pick(&turns[..count]).copied().unwrap_or(direction)
    }

    /// Moves every rider that is `stepping`, all against the same board.
    pub fn advance(&mut self) {
        let (mut moving, mut crashing) = (0u64, 0u64);
        for (index, rider) in self.riders.iter().enumerate() {
            if rider.stepping {
                *(if self.is_open(rider.at, rider.direction) { &mut moving } else { &mut crashing }) |= 1 << index;
            }
        }
        let target = |rider: &Rider| next_cell(rider.at, rider.direction);
        for index in ones(moving) {
            let (from, to) = (self.riders[index].at, target(&self.riders[index]));
            self.set(to, if self.get(to) == FREE { CLAIMED } else { CLAIMED_TWICE });
            // Two diagonals cross when the other runs between the two cells beside this one.
            let beside = [[to[0], from[1]], [from[0], to[1]]];
            for side in (0..2).filter(|_| from[0] != to[0] && from[1] != to[1]) {
                let other = self.riders.get(usize::from(self.get(beside[side])));
                if other.is_some_and(|other| {
                    other.stepping && [other.at, target(other)] == [beside[side], beside[1 - side]]
                }) {
                    crashing |= 1 << index;
                }
            }
        }
        for index in ones(moving) {
            let to = target(&self.riders[index]);
            let through = self.get(to) == CLAIMED && crashing >> index & 1 == 0;
            self.set(to, if through { index as u8 } else { FREE });
            crashing |= u64::from(!through) << index;
        }
        for index in ones(moving | crashing) {
            let rider = &mut self.riders[index];
            rider.stepping = false;
            if crashing >> index & 1 == 1 {
                rider.alive = false;
                self.crashed.push(index as u8);
            } else {
                rider.at = target(rider);
                rider.path.push(rider.direction);
            }
        }
    }

    pub fn add_to(&self, hash: &mut StateHash) {
        hash.bytes(&self.cells);
        for rider in &self.riders {
            hash.int(rider.at[0]).int(rider.at[1]).int(rider.direction).int(rider.alive);
        }
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
