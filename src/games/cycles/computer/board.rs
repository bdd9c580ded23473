//! The arena as the computer sees it: a bitboard that floods every row at once to find who reaches each cell first.

use crate::engine::StateHash;
use crate::games::cycles::arena::{Arena, Cell, Direction, FREE};

/// Of a larger arena the computer sees a square of this side around itself.
pub const WINDOW: i32 = 62;
/// A spot is `64 * (y + 1) + x + 1` within the window, so a rim of solid spots surrounds the floor.
pub type Spot = usize;
pub const SPOTS: usize = 64 * 64;
const OFFSETS: [isize; 8] = [-64, -63, 1, 65, 64, 63, -1, -65];

#[inline(always)]
pub fn next_spot(spot: Spot, direction: Direction) -> Spot {
    spot.wrapping_add_signed(OFFSETS[usize::from(direction & 7)]) % SPOTS
}

/// Row y lies in word `y % words`, at bit `y / words * stride`. So the rows above and below are simply the
/// neighbouring words, and a 17 x 17 arena fits in six registers.
type Bits = [u64; 64];

pub struct Board {
    pub diagonals: bool,
    /// Stands for the set of free spots.
    pub key: u64,
    origin: Cell,
    words: usize,
    stride: u32,
    free: Bits,
    pub is_free: [bool; SPOTS],
    bit_of: [u16; SPOTS],
    pub spot_of: [u16; SPOTS],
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

#[inline(always)]
pub fn spot_key(spot: Spot) -> u64 {
    StateHash::default().word(spot as u64).finish()
}

impl Board {
    pub fn new(diagonals: bool) -> Self {
        Self {
            diagonals,
            key: 0,
            origin: [0; 2],
            words: 0,
            stride: 0,
            free: [0; 64],
            is_free: [false; SPOTS],
            bit_of: [0; SPOTS],
            spot_of: [0; SPOTS],
            territory: [[0; 64]; 2],
        }
    }

    pub fn look(&mut self, arena: &Arena, around: Cell) {
        let [width, height] = [arena.size[0].min(WINDOW), arena.size[1].min(WINDOW)];
        let corner = |axis: usize, side: i32| (around[axis] - side / 2).min(arena.size[axis] - side).max(0);
        self.origin = [corner(0, width), corner(1, height)];
        self.stride = width as u32 + 1;
        self.words = (height as u32).div_ceil(64 / self.stride).next_multiple_of(2).max(6) as usize;
        (self.key, self.free) = (0, [0; 64]);
        self.is_free.fill(false);
        for y in 0..height as usize {
            for x in 0..width as usize {
                let (spot, bit) = (64 * y + x + 65, y % self.words * 64 + y / self.words * self.stride as usize + x);
                (self.bit_of[spot], self.spot_of[bit]) = (bit as u16, spot as u16);
                if arena.get([self.origin[0] + x as i32, self.origin[1] + y as i32]) == FREE {
                    self.flip(spot);
                }
            }
        }
    }

    pub fn spot(&self, cell: Cell) -> Option<Spot> {
        let [x, y] = [cell[0] - self.origin[0], cell[1] - self.origin[1]];
        (x.min(y) >= 0 && x.max(y) < WINDOW).then(|| (64 * y + x + 65) as Spot)
    }

    /// Fills a free spot, or frees it again.
    #[inline(always)]
    pub fn flip(&mut self, spot: Spot) {
        let bit = usize::from(self.bit_of[spot % SPOTS]);
        self.free[bit / 64 % 64] ^= 1 << (bit % 64);
        self.is_free[spot % SPOTS] ^= true;
        self.key ^= spot_key(spot);
    }

    /// A bit for each direction that is open. A diagonal between two solid cells counts as shut, whoever made them.
    #[inline(always)]
    pub fn exits(&self, from: Spot) -> u8 {
        let open = |direction: u8| u8::from(self.is_free[next_spot(from, direction)]) << direction;
        let straight = open(0) | open(2) | open(4) | open(6);
        if !self.diagonals {
            return straight;
        }
        straight | (open(1) | open(3) | open(5) | open(7)) & (straight.rotate_left(1) | straight.rotate_right(1))
    }

    pub fn territory(&self, side: usize) -> &[u64] {
        &self.territory[side][..self.words]
    }

    /// Floods from `me` and from all `foes` at the same pace.
    pub fn divide(&mut self, me: Spot, foes: &[Spot]) -> Division {
        // Unrolled copies for small arenas double the speed, but the page has no bytes to spare for them.
        match self.words {
            6 if cfg!(feature = "cli") && !self.diagonals => self.flood::<6>(me, foes),
            8 if cfg!(feature = "cli") && !self.diagonals => self.flood::<8>(me, foes),
            _ => self.flood::<64>(me, foes),
        }
    }

    fn flood<const N: usize>(&mut self, me: Spot, foes: &[Spot]) -> Division {
        let (words, stride) = (if N == 64 { self.words.min(N) } else { N }, self.stride);
        let mut open = [0; N];
        open.copy_from_slice(&self.free[..N]);
        let mut reached = [[0u64; N]; 2];
        for (side, heads) in [&[me], foes].into_iter().enumerate() {
            for &head in heads {
                let bit = usize::from(self.bit_of[head % SPOTS]);
                reached[side][bit / 64 % N] |= 1 << (bit % 64);
            }
        }
        let [mut mine, mut theirs] = reached;
        loop {
            let mut grown = 0;
            let (mut above, last) =
                ([mine[words - 1] << stride, theirs[words - 1] << stride], [mine[0] >> stride, theirs[0] >> stride]);
            for word in 0..words {
                let here = [mine[word], theirs[word]];
                let below = if word + 1 < words { [mine[word + 1], theirs[word + 1]] } else { last };
                // A diagonal is a step up or down onto a free cell, and on to the side.
                let corners = if N == 64 && self.diagonals { self.free[word] } else { 0 };
                let upright = [above[0] | below[0], above[1] | below[1]];
                let row = [here[0] | upright[0] & corners, here[1] | upright[1] & corners];
                let my_gain = (row[0] << 1 | row[0] >> 1 | upright[0]) & open[word];
                let their_gain = (row[1] << 1 | row[1] >> 1 | upright[1]) & open[word];
                mine[word] |= my_gain;
                theirs[word] |= their_gain;
                open[word] ^= my_gain | their_gain;
                grown |= my_gain | their_gain;
                above = here;
            }
            if grown == 0 {
                break;
            }
        }
        let (mut division, mut touching) = (Division::default(), 0);
        let sides = |word: usize| [mine[word] & self.free[word], theirs[word] & self.free[word]];
        for word in 0..words {
            let here = sides(word);
            let below = if word + 1 < words { sides(word + 1) } else { [sides(0)[0] >> stride, sides(0)[1] >> stride] };
            for side in 0..2 {
                touching |= here[side] & (here[1 - side] | here[1 - side] >> 1 | below[1 - side]);
                let own = here[side] & !here[1 - side];
                self.territory[side][word] = own;
                division.cells[side] += own.count_ones() as i32;
                division.edges[side] +=
                    ((own & own >> 1).count_ones() + (own & below[side] & !below[1 - side]).count_ones()) as i32;
            }
        }
        division.contested = touching != 0;
        division
    }
}
