//! A roster: the cycles at their starts, and the obstacles among them.

use super::{Arena, Cell, Direction, Fate, Size, Tile};

pub const MAX_CYCLES: usize = 64;

/// How often a cycle of a race steps. Files give it as 0 to 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Medium,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Medium, Self::Fast];

    pub fn number(self) -> u8 {
        self as u8
    }
}

/// How often a cycle of a race turns unforced. Files give it as 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caprice {
    Never,
    Often,
    Sometimes,
    Seldom,
}

impl Caprice {
    pub const ALL: [Self; 4] = [Self::Never, Self::Often, Self::Sometimes, Self::Seldom];

    pub fn number(self) -> u8 {
        self as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// `0xrrggbb`.
    pub colour: u32,
    pub direction: Direction,
    pub at: Cell,
    pub speed: Speed,
    pub caprice: Caprice,
    /// False for one that sits out.
    pub alive: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    /// The arena that the starts were laid out for, where that is known.
    pub size: Option<Size>,
    pub entries: Vec<Entry>,
    /// Rows of `#` and `.`, all as long, which are stretched over the arena.
    pub map: Vec<String>,
}

impl Roster {
    pub fn rider_at(&self, cell: Cell) -> Option<usize> {
        self.entries.iter().position(|entry| entry.alive && entry.at == cell)
    }

    /// The smallest arena that holds every start.
    pub fn extent(&self) -> Size {
        let farthest = |along: fn(&Entry) -> i32| self.entries.iter().map(along).max().unwrap_or(0);
        Size::new(farthest(|entry| entry.at.x) + 1, farthest(|entry| entry.at.y) + 1)
    }

    /// The same layout in an arena of another size. Cycles that land on a taken cell sit out.
    pub fn stretched(&self, from: Size, to: Size) -> Self {
        let mut stretched = Self { size: Some(to), entries: Vec::new(), map: self.map.clone() };
        for entry in &self.entries {
            let at = Cell::new(entry.at.x * to.width / from.width, entry.at.y * to.height / from.height);
            let alive = entry.alive && stretched.rider_at(at).is_none();
            stretched.entries.push(Entry { at, alive, ..*entry });
        }
        stretched
    }

    /// The obstacles, cleared around each start, and the riders.
    pub fn arena(&self, size: Size) -> Arena {
        let mut arena = Arena::new(size);
        self.build_walls(&mut arena);
        for entry in &self.entries {
            if entry.alive && arena.get(entry.at) == Tile::WALL {
                for &direction in &Direction::ALL {
                    let neighbour = entry.at.next(direction);
                    if arena.get(neighbour) == Tile::WALL {
                        arena.set(neighbour, Tile::FREE);
                    }
                }
            }
            arena.add_rider(entry.at, entry.direction, if entry.alive { Fate::Riding } else { Fate::SitsOut });
        }
        arena
    }

    fn build_walls(&self, arena: &mut Arena) {
        let Size { width, height } = arena.size;
        if self.map.is_empty() {
            return;
        }
        for y in 0..height {
            let row = self.map[place_on_map(y, height, self.map.len())].as_bytes();
            if !row.contains(&b'#') {
                continue;
            }
            for x in (0..width).filter(|&x| row[place_on_map(x, width, row.len())] == b'#') {
                arena.set(Cell::new(x, y), Tile::WALL);
            }
        }
    }
}

/// Which of a map's `length` letters covers cell `at` of a `side`. It is measured from the nearer edge, so that a
/// symmetrical map stays symmetrical.
fn place_on_map(at: i32, side: i32, length: usize) -> usize {
    let from_edge = at.min(side - 1 - at) as usize;
    let near = (2 * from_edge + 1) * length / (2 * side as usize);
    if 2 * at < side { near } else { length - 1 - near }
}
