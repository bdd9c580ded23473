//! The arena as the computer sees it: a bitboard that floods every row at once to find who reaches each cell first.
//!
//! Indices here are taken modulo their array's length. They are always in range, but that way the compiler knows it,
//! and leaves the bounds checks out of loops that run millions of times a second.
//!
//! Code is unrolled and copied only natively, where `cycles bot` plays against a clock. The page counts nodes.

use super::ways::Ways;
use crate::engine::StateHash;
use crate::games::cycles::rules::{Arena, Cell, Compass, Direction, Tile};

/// Of a larger arena the computer sees a square of this side around itself.
pub const WINDOW: i32 = 62;

/// A cell of the window, numbered row by row. A rim of solid spots surrounds the floor, so no step needs an edge test.
pub type Spot = usize;
pub const SPOTS_A_ROW: usize = WINDOW as usize + 2;
pub const SPOTS: usize = SPOTS_A_ROW * SPOTS_A_ROW;

fn spot_at(x: usize, y: usize) -> Spot {
    SPOTS_A_ROW * (y + 1) + x + 1
}

#[inline(always)]
pub fn next_spot(spot: Spot, direction: Direction) -> Spot {
    const ROW: isize = SPOTS_A_ROW as isize;
    let offset = match direction {
        Direction::North => -ROW,
        Direction::NorthEast => -ROW + 1,
        Direction::East => 1,
        Direction::SouthEast => ROW + 1,
        Direction::South => ROW,
        Direction::SouthWest => ROW - 1,
        Direction::West => -1,
        Direction::NorthWest => -ROW - 1,
    };
    spot.wrapping_add_signed(offset) % SPOTS
}

#[inline(always)]
pub fn spot_key(spot: Spot) -> u64 {
    StateHash::default().word(spot as u64).finish()
}

/// The two sides of a flood or a search, as indices of the pairs that hold a value for each.
pub const ME: usize = 0;
pub const FOE: usize = 1;

const MOST_WORDS: usize = 64;

/// Row y lies in word `y % words`, at bit `y / words * stride`. So the rows above and below are simply the
/// neighbouring words, and a 17 x 17 arena fits in six registers.
type Bits = [u64; MOST_WORDS];

pub struct Board {
    pub compass: Compass,
    /// Stands for the set of free spots.
    pub key: u64,
    /// The window's top left cell.
    origin: Cell,
    words: usize,
    /// Bits from one row to the next within a word: the width, and a solid bit that stops a flood at the edge.
    stride: u32,
    free: Bits,
    is_free: [bool; SPOTS],
    bit_of: [u16; SPOTS],
    spot_of: [u16; SPOTS],
    /// What each side reaches strictly first, as of the last [`Board::divide`].
    territory: [Bits; 2],
}

/// The outcome of a flood from both sides.
#[derive(Default)]
pub struct Division {
    /// Whether the two can still meet.
    pub contested: bool,
    pub cells: [i32; 2],
    /// Pairs of neighbouring cells: open floor has more of them than corridors have.
    pub edges: [i32; 2],
}

impl Board {
    pub fn new(compass: Compass) -> Self {
        Self {
            compass,
            key: 0,
            origin: Cell::default(),
            words: 0,
            stride: 0,
            free: [0; MOST_WORDS],
            is_free: [false; SPOTS],
            bit_of: [0; SPOTS],
            spot_of: [0; SPOTS],
            territory: [[0; MOST_WORDS]; 2],
        }
    }

    pub fn look(&mut self, arena: &Arena, around: Cell) {
        let width = arena.size.width.min(WINDOW);
        let height = arena.size.height.min(WINDOW);
        self.origin = Cell::new(
            (around.x - width / 2).max(0).min(arena.size.width - width),
            (around.y - height / 2).max(0).min(arena.size.height - height),
        );
        self.stride = width as u32 + 1;
        let rows_a_word = u64::BITS / self.stride;
        // Rounded up, so that most small arenas get one of the unrolled floods.
        self.words = (height as u32).div_ceil(rows_a_word).next_multiple_of(2).max(6) as usize;
        self.key = 0;
        self.free.fill(0);
        self.is_free.fill(false);
        for y in 0..height as usize {
            let row_start = y % self.words * 64 + y / self.words * self.stride as usize;
            for x in 0..width as usize {
                let spot = spot_at(x, y);
                self.bit_of[spot] = (row_start + x) as u16;
                self.spot_of[row_start + x] = spot as u16;
                if arena.get(Cell::new(self.origin.x + x as i32, self.origin.y + y as i32)) == Tile::FREE {
                    self.flip(spot);
                }
            }
        }
    }

    /// `None` outside the window.
    pub fn spot(&self, cell: Cell) -> Option<Spot> {
        let x = cell.x - self.origin.x;
        let y = cell.y - self.origin.y;
        ((0..WINDOW).contains(&x) && (0..WINDOW).contains(&y)).then(|| spot_at(x as usize, y as usize))
    }

    /// Fills a free spot, or frees it again.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn flip(&mut self, spot: Spot) {
        let bit = usize::from(self.bit_of[spot % SPOTS]);
        self.free[bit / 64 % MOST_WORDS] ^= 1 << (bit % 64);
        self.is_free[spot % SPOTS] ^= true;
        self.key ^= spot_key(spot);
    }

    /// The directions that are open. A diagonal between two solid cells counts as shut, whoever made them.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn exits(&self, from: Spot) -> Ways {
        let straight = self.open_among(from, Direction::STRAIGHT);
        match self.compass {
            Compass::Four => straight,
            Compass::Eight => straight.with_neighbours_among(self.open_among(from, Direction::DIAGONAL)),
        }
    }

    #[inline(always)]
    fn open_among(&self, from: Spot, [first, second, third, fourth]: [Direction; 4]) -> Ways {
        // Written out, because a build for size would keep a loop.
        let mut open = Ways::default();
        open.insert_if(self.is_free[next_spot(from, first)], first);
        open.insert_if(self.is_free[next_spot(from, second)], second);
        open.insert_if(self.is_free[next_spot(from, third)], third);
        open.insert_if(self.is_free[next_spot(from, fourth)], fourth);
        open
    }

    /// Visits each spot that `side` reached first in the last [`Board::divide`].
    #[inline(always)]
    pub fn for_territory(&self, side: usize, mut visit: impl FnMut(Spot)) {
        for word in 0..self.words {
            let mut bits = self.territory[side][word % MOST_WORDS];
            while bits != 0 {
                let bit = word * 64 + bits.trailing_zeros() as usize;
                visit(usize::from(self.spot_of[bit % SPOTS]) % SPOTS);
                bits &= bits - 1;
            }
        }
    }

    /// Floods from `me` and from all `foes` at the same pace.
    pub fn divide(&mut self, me: Spot, foes: &[Spot]) -> Division {
        // With the number of words known, a small arena's flood stays in registers, and takes half the time.
        match (self.words, self.compass) {
            #[cfg(not(target_family = "wasm"))]
            (6, Compass::Four) => self.flood::<6>(me, foes),
            #[cfg(not(target_family = "wasm"))]
            (8, Compass::Four) => self.flood::<8>(me, foes),
            _ => self.flood::<MOST_WORDS>(me, foes),
        }
    }

    fn flood<const N: usize>(&mut self, me: Spot, foes: &[Spot]) -> Division {
        let words = if N == MOST_WORDS { self.words.min(N) } else { N };
        let diagonals = N == MOST_WORDS && self.compass == Compass::Eight;
        let stride = self.stride;
        let mut open = [0; N];
        open.copy_from_slice(&self.free[..N]);
        let mut mine = self.bits_of::<N>(&[me]);
        let mut theirs = self.bits_of::<N>(foes);
        loop {
            let mut grown = 0;
            // The last word holds the rows above those of the first, one stride along.
            let mut above = [mine[words - 1] << stride, theirs[words - 1] << stride];
            let below_last = [mine[0] >> stride, theirs[0] >> stride];
            for word in 0..words {
                let here = [mine[word], theirs[word]];
                let below = if word + 1 < words { [mine[word + 1], theirs[word + 1]] } else { below_last };
                let corners = if diagonals { self.free[word] } else { 0 };
                let my_gain = spread(here[ME], above[ME] | below[ME], corners) & open[word];
                let their_gain = spread(here[FOE], above[FOE] | below[FOE], corners) & open[word];
                mine[word] |= my_gain;
                theirs[word] |= their_gain;
                open[word] ^= my_gain | their_gain;
                grown |= my_gain | their_gain;
                above = here;
            }
            if grown == 0 {
                return self.tally(words, &mine, &theirs);
            }
        }
    }

    #[inline(always)]
    fn bits_of<const N: usize>(&self, spots: &[Spot]) -> [u64; N] {
        let mut bits = [0; N];
        for &spot in spots {
            let bit = usize::from(self.bit_of[spot % SPOTS]);
            bits[bit / 64 % N] |= 1 << (bit % 64);
        }
        bits
    }

    /// Counts what each side has reached. A cell that both reached at once belongs to neither.
    #[inline(always)]
    fn tally<const N: usize>(&mut self, words: usize, mine: &[u64; N], theirs: &[u64; N]) -> Division {
        let mut division = Division::default();
        let mut touching = 0;
        let floor = |word: usize| [mine[word] & self.free[word], theirs[word] & self.free[word]];
        let below_last = [floor(0)[ME] >> self.stride, floor(0)[FOE] >> self.stride];
        for word in 0..words {
            let here = floor(word);
            let below = if word + 1 < words { floor(word + 1) } else { below_last };
            for side in 0..2 {
                let other = 1 - side;
                touching |= here[side] & (here[other] | (here[other] >> 1) | below[other]);
                let own = here[side] & !here[other];
                let own_below = below[side] & !below[other];
                self.territory[side][word] = own;
                division.cells[side] += own.count_ones() as i32;
                division.edges[side] += ((own & (own >> 1)).count_ones() + (own & own_below).count_ones()) as i32;
            }
        }
        division.contested = touching != 0;
        division
    }
}

/// The cells of a word that lie one step from what is reached in it, or in the rows above and below (`upright`).
/// A diagonal is a step up or down onto one of the `corners`, and on to the side.
#[inline(always)]
fn spread(here: u64, upright: u64, corners: u64) -> u64 {
    let row = here | (upright & corners);
    (row << 1) | (row >> 1) | upright
}
