//! A position laid out on the floor, with its free cells split into the regions that boxes keep apart.

use super::floor::{Cell, Floor, Table, WALL, opposite};

/// The region that the hero is in.
pub const HOME: u16 = 1;
/// The region of walls and boxes.
pub const SOLID: u16 = u16::MAX;

/// A move of the searches: one box taken any distance, while the others stay.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Carry {
    pub from: Cell,
    /// `WALL` takes the box off the board, which only the relaxed searches do.
    pub to: Cell,
    /// Where the hero ends.
    pub hero: Cell,
    pub pushes: u16,
}

impl Carry {
    /// The move that only puts the hero down: it leads to a search's first position.
    pub fn start(hero: Cell) -> Self {
        Self { hero, ..Self::default() }
    }
}

#[derive(Default)]
pub struct Position {
    /// In rising order.
    pub boxes: Vec<Cell>,
    /// The lowest cell that the hero can walk to, so that positions which differ by a walk are equal.
    pub hero: Cell,
    /// By cell: `SOLID`, `HOME`, a higher number after `find_regions`, or else 0.
    pub region: Table<u16>,
    /// How many regions have been numbered.
    pub regions: u16,
    /// The cells of the numbered regions, one region after another.
    flooded: Table<Cell>,
    /// Where each region ends in `flooded`.
    ends: Vec<usize>,
}

impl Position {
    /// Becomes the position that `carry` makes of `boxes`.
    pub fn set(&mut self, floor: &Floor, boxes: &[Cell], carry: Carry) {
        self.boxes.clear();
        let mut arriving = carry.to;
        for &cell in boxes {
            if arriving != WALL && arriving <= cell {
                self.boxes.push(std::mem::take(&mut arriving));
            }
            if cell != carry.from {
                self.boxes.push(cell);
            }
        }
        if arriving != WALL {
            self.boxes.push(arriving);
        }
        floor.prepare(&mut self.region).fill(0);
        self.region[WALL as usize] = SOLID;
        for &cell in &self.boxes {
            self.region[cell as usize] = SOLID;
        }
        floor.prepare(&mut self.flooded);
        self.ends.clear();
        self.ends.push(0);
        self.regions = 0;
        self.hero = self.flood(floor, carry.hero);
        floor.spend(20 + boxes.len() + floor.size() / 16);
    }

    /// Numbers the regions that the hero cannot reach.
    pub fn find_regions(&mut self, floor: &Floor) {
        for index in 0..self.boxes.len() {
            for &cell in &floor.around(self.boxes[index]) {
                if self.region[cell as usize] == 0 {
                    self.flood(floor, cell);
                }
            }
        }
        floor.spend(self.boxes.len());
    }

    /// Numbers the region of `start`, and returns its lowest cell.
    fn flood(&mut self, floor: &Floor, start: Cell) -> Cell {
        let first = self.ends[self.regions as usize];
        self.regions += 1;
        let (label, region, queue) = (self.regions, &mut self.region[..], &mut self.flooded[..]);
        let mut head = first;
        let mut tail = first + 1;
        let mut lowest = start;
        queue[first] = start;
        region[start as usize] = label;
        while head < tail {
            let cell = queue[head];
            head += 1;
            lowest = lowest.min(cell);
            floor.spill(cell, label, region, queue, &mut tail);
        }
        self.ends.push(tail);
        floor.spend(tail - first);
        lowest
    }

    /// A hero's cell in each region among `boxes`.
    pub fn heroes(floor: &Floor, boxes: &[Cell]) -> Vec<Cell> {
        let Some(hero) = (1..floor.size() as Cell).find(|cell| !boxes.contains(cell)) else { return Vec::new() };
        let mut position = Self::default();
        position.set(floor, boxes, Carry::start(hero));
        position.find_regions(floor);
        (HOME..=position.regions).map(|region| position.cells_of(region)[0]).collect()
    }

    /// How many regions there would be without the box on `cell`. Needs `find_regions`.
    pub fn regions_without(&self, floor: &Floor, cell: Cell) -> u16 {
        self.regions + 1 - count_kinds(floor.around(cell).map(|cell| self.region[cell as usize]), SOLID)
    }

    pub fn cells_of(&self, region: u16) -> &[Cell] {
        &self.flooded[self.ends[region as usize - 1]..self.ends[region as usize]]
    }

    #[inline(always)]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.region[cell as usize] != SOLID
    }

    #[inline(always)]
    pub fn has_box(&self, cell: Cell) -> bool {
        cell != WALL && !self.is_free(cell)
    }

    #[inline(always)]
    pub fn reaches(&self, cell: Cell) -> bool {
        self.region[cell as usize] == HOME
    }

    #[inline(always)]
    pub fn can_push(&self, floor: &Floor, from: Cell, way: usize) -> bool {
        self.reaches(floor.step(from, opposite(way))) && self.is_free(floor.step(from, way))
    }

    /// How many of the boxes stand on a marked cell.
    pub fn count_on(&self, marks: &[bool]) -> usize {
        self.boxes.iter().filter(|&&cell| marks[cell as usize]).count()
    }

    pub fn key(&self) -> u64 {
        fingerprint(&self.boxes, self.hero)
    }
}

/// A hash of a set of cells, in any order, and a hero: the sum of their prints.
pub fn fingerprint(cells: &[Cell], hero: Cell) -> u64 {
    cells.iter().fold(hero_print(hero), |sum, &cell| sum.wrapping_add(box_print(cell)))
}

#[inline(always)]
pub fn box_print(cell: Cell) -> u64 {
    scatter(cell.into())
}

#[inline(always)]
pub fn hero_print(cell: Cell) -> u64 {
    scatter(u64::from(cell) + (1 << 16))
}

#[inline(always)]
pub fn scatter(number: u64) -> u64 {
    let number = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ (number >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93);
    number ^ (number >> 32)
}

/// How many different labels there are, not counting `none`.
#[inline(always)]
pub fn count_kinds([a, b, c, d]: [u16; 4], none: u16) -> u16 {
    u16::from(a != none)
        + u16::from(b != none && b != a)
        + u16::from(c != none && c != a && c != b)
        + u16::from(d != none && d != a && d != b && d != c)
}
