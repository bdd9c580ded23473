//! The floor and the riders on it: which steps are free, and what happens when several are taken at once.

use super::{Cell, Compass, Direction, RiderSet, Size};
use crate::engine::{Rng, StateHash};

pub const MAX_SIDE: i32 = 500;

/// What a cell holds, in one byte so that the largest arena is quick to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    pub const FREE: Self = Self(255);
    pub const WALL: Self = Self(254);
    /// Only within [`Arena::advance`]: one rider, or more, is stepping here.
    const CLAIMED: Self = Self(253);
    const CLAIMED_TWICE: Self = Self(252);

    pub fn trail(rider: usize) -> Self {
        Self(rider as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Riding,
    Crashed,
    /// Entered as not alive: it has no trail, and no place in the result.
    SitsOut,
}

#[derive(Clone)]
pub struct Rider {
    pub start: Cell,
    pub at: Cell,
    pub direction: Direction,
    pub fate: Fate,
    /// Every step taken.
    pub path: Vec<Direction>,
}

impl Rider {
    #[inline(always)]
    pub fn is_riding(&self) -> bool {
        self.fate == Fate::Riding
    }

    /// In cells, not counting the start.
    pub fn distance(&self) -> u32 {
        self.path.len() as u32
    }

    #[inline(always)]
    fn ahead(&self) -> Cell {
        self.at.next(self.direction)
    }
}

#[derive(Clone)]
pub struct Arena {
    pub size: Size,
    /// A [`Tile`] for each cell, row by row.
    tiles: Vec<u8>,
    /// At most 64, which is what a [`RiderSet`] holds.
    pub riders: Vec<Rider>,
}

impl Arena {
    pub fn new(size: Size) -> Self {
        Self { size, tiles: vec![Tile::FREE.0; (size.width * size.height) as usize], riders: Vec::new() }
    }

    /// Row by row.
    #[cfg(test)]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Size { width, height } = self.size;
        (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        cell.x >= 0 && cell.x < self.size.width && cell.y >= 0 && cell.y < self.size.height
    }

    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.size.width + cell.x) as usize
    }

    /// Everything outside is wall.
    pub fn get(&self, cell: Cell) -> Tile {
        if self.contains(cell) { Tile(self.tiles[self.index(cell)]) } else { Tile::WALL }
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self.contains(cell) {
            let index = self.index(cell);
            self.tiles[index] = tile.0;
        }
    }

    pub fn add_rider(&mut self, start: Cell, direction: Direction, fate: Fate) {
        if fate != Fate::SitsOut {
            self.set(start, Tile::trail(self.riders.len()));
        }
        self.riders.push(Rider { start, at: start, direction, fate, path: Vec::new() });
    }

    fn riders_that(&self, qualifies: &dyn Fn(&Rider) -> bool) -> RiderSet {
        let mut found = RiderSet::default();
        for (index, rider) in self.riders.iter().enumerate() {
            if qualifies(rider) {
                found.insert(index);
            }
        }
        found
    }

    pub fn riding(&self) -> RiderSet {
        self.riders_that(&Rider::is_riding)
    }

    /// Those who did not sit out.
    pub fn starters(&self) -> RiderSet {
        self.riders_that(&|rider| rider.fate != Fate::SitsOut)
    }

    pub fn distance_of(&self, rider: usize) -> u32 {
        self.riders[rider].distance()
    }

    /// The starters, from the longest distance down.
    pub fn standings(&self) -> Vec<usize> {
        self.starters().ranked_by(&|rider| self.distance_of(rider))
    }

    pub fn longest_distance(&self) -> u32 {
        self.riders.iter().map(Rider::distance).fold(0, u32::max)
    }

    /// The starters who came furthest: more than one in a dead heat.
    pub fn leaders(&self) -> RiderSet {
        let longest = self.longest_distance();
        self.riders_that(&|rider| rider.fate != Fate::SitsOut && rider.distance() == longest)
    }

    /// A diagonal can't slip between two cells of one trail, or two walls.
    pub fn is_open(&self, from: Cell, direction: Direction) -> bool {
        let to = from.next(direction);
        if self.get(to) != Tile::FREE {
            return false;
        }
        if !direction.is_diagonal() {
            return true;
        }
        let [one, other] = from.beside(to);
        self.get(one) == Tile::FREE || self.get(one) != self.get(other)
    }

    pub fn is_beside_a_wall(&self, rider: usize) -> bool {
        let Rider { at, direction, .. } = self.riders[rider];
        let is_solid = |eighths| self.get(at.next(direction.turned(eighths))) != Tile::FREE;
        is_solid(-2) || is_solid(2)
    }

    /// Frees the cell ahead of a rider. False if it was free. The arena's edge stays.
    pub fn drill(&mut self, rider: usize) -> bool {
        let ahead = self.riders[rider].ahead();
        let was_solid = self.get(ahead) != Tile::FREE;
        self.set(ahead, Tile::FREE);
        was_solid
    }

    /// The wandering rule: straight on, unless blocked or seized by a whim, which comes once in `whim_odds` steps.
    pub fn wander(&self, rider: usize, whim_odds: Option<u32>, compass: Compass, rng: &mut Rng) -> Direction {
        let Rider { at, direction, .. } = self.riders[rider];
        let whim = whim_odds.is_some_and(|odds| rng.one_in(odds));
        if !whim && self.is_open(at, direction) {
            return direction;
        }
        let mut free = [direction; 4];
        let mut count = 0;
        for eighths in [-2, -1, 1, 2] {
            let turn = direction.turned(eighths);
            if compass.allows(turn) && self.is_open(at, turn) {
                free[count] = turn;
                count += 1;
            }
        }
        rng.pick(&free[..count]).copied().unwrap_or(direction)
    }

    /// Moves the `stepping` riders the way they face, all against the same board. Returns those that crashed.
    pub fn advance(&mut self, stepping: RiderSet) -> RiderSet {
        let mut unblocked = RiderSet::default();
        let mut crashed = RiderSet::default();
        for index in stepping {
            let rider = &self.riders[index];
            if !self.is_open(rider.at, rider.direction) {
                crashed.insert(index);
                continue;
            }
            unblocked.insert(index);
            if self.crosses_another(rider, stepping) {
                crashed.insert(index);
            }
        }
        for index in unblocked {
            let to = self.riders[index].ahead();
            let claim = if self.get(to) == Tile::FREE { Tile::CLAIMED } else { Tile::CLAIMED_TWICE };
            self.set(to, claim);
        }
        for index in unblocked {
            let to = self.riders[index].ahead();
            if self.get(to) == Tile::CLAIMED && !crashed.contains(index) {
                self.set(to, Tile::trail(index));
                let rider = &mut self.riders[index];
                rider.at = to;
                rider.path.push(rider.direction);
            } else {
                self.set(to, Tile::FREE);
                crashed.insert(index);
            }
        }
        for index in crashed {
            self.riders[index].fate = Fate::Crashed;
        }
        crashed
    }

    /// Two diagonals cross when the other runs between the two cells beside this one.
    fn crosses_another(&self, rider: &Rider, stepping: RiderSet) -> bool {
        if !rider.direction.is_diagonal() {
            return false;
        }
        let is_stepped = |from: Cell, to: Cell| {
            let owner = usize::from(self.get(from).0);
            self.riders
                .get(owner)
                .is_some_and(|other| stepping.contains(owner) && other.at == from && other.ahead() == to)
        };
        let [one, other] = rider.at.beside(rider.ahead());
        is_stepped(one, other) || is_stepped(other, one)
    }

    /// The bytes that it owns, with room for what a race or duel keeps beside each rider.
    pub fn footprint(&self) -> usize {
        let of_rider = |rider: &Rider| 3 * size_of::<Rider>() + rider.path.len();
        self.tiles.len() + self.riders.iter().map(of_rider).sum::<usize>()
    }

    pub fn add_to(&self, hash: &mut StateHash) {
        hash.bytes(&self.tiles);
        for rider in &self.riders {
            hash.int(rider.at.x).int(rider.at.y).int(rider.direction.number()).int(rider.is_riding());
        }
    }
}
