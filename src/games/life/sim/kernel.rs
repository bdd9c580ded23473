//! The rule as bit-parallel logic, applied to a tile or to a square of four leaves. Bit 0 of a row is its west end.

use super::lanes::Lanes;
use crate::games::life::rule::Rule;

/// A tile: 64 rows of 64 cells.
pub type Rows = [u64; 64];
/// A leaf of the tree: 16 rows of 16 cells, four rows to a word.
pub type Leaf = [u64; 4];

#[inline(always)]
pub fn leaf_row(leaf: &Leaf, y: usize) -> u64 {
    leaf[y / 4 % 4] >> (y % 4 * 16) & 0xffff
}

/// A tile with all that it can see. Each array runs west, middle, east.
pub struct Surroundings<'a> {
    pub above: [u64; 3],
    pub beside: [&'a Rows; 3],
    pub below: [u64; 3],
}

/// The columns in which a tile changed: in any row, in its first, and in its last.
pub struct Change {
    pub any: u64,
    pub top: u64,
    pub bottom: u64,
}

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
struct Sum {
    ones: Lanes,
    twos: Lanes,
}

impl Sum {
    #[inline(always)]
    fn of(a: Lanes, b: Lanes, c: Lanes) -> Self {
        let either = a ^ b;
        Self { ones: either ^ c, twos: (a & b) | (either & c) }
    }

    /// Each cell and the two beside it.
    #[inline(always)]
    fn across(west: Lanes, cells: Lanes, east: Lanes) -> Self {
        Self::of(cells.shl(1) | west.shr(63), cells, cells.shr(1) | east.shl(63))
    }

    #[inline(always)]
    fn slide<const QUARTERS: usize>(self, next: Self) -> Self {
        Self { ones: self.ones.slide::<QUARTERS>(next.ones), twos: self.twos.slide::<QUARTERS>(next.twos) }
    }
}

#[derive(Clone)]
pub struct Kernel {
    /// Conway's rule has logic of its own, about three times as fast.
    conway: bool,
    /// By the total of a 3 x 3 block: its middle cell's fate when dead, and whether being alive reverses that.
    fates: [[Lanes; 2]; 10],
}

impl Kernel {
    pub fn new(rule: Rule) -> Self {
        let mask = |counts: u16, total: usize| Lanes::splat(u64::from(counts >> total & 1).wrapping_neg());
        let reversed = rule.birth ^ rule.survival << 1;
        Self {
            conway: rule.on_plane() == Rule::LIFE,
            fates: std::array::from_fn(|total| [mask(rule.birth, total), mask(reversed, total)]),
        }
    }

    #[inline(always)]
    fn next<const CONWAY: bool>(&self, above: Sum, level: Sum, below: Sum, cells: Lanes) -> Lanes {
        let low = Sum::of(above.ones, level.ones, below.ones);
        let high = Sum::of(above.twos, level.twos, below.twos);
        let carry = low.twos & high.ones;
        let (ones, twos, fours) = (low.ones, low.twos ^ high.ones, high.twos ^ carry);
        if CONWAY {
            // A total of three, or of four with the middle cell alive.
            return (twos ^ fours) & (ones ^ fours) & (ones | cells);
        }
        #[inline(always)]
        fn pick(bit: Lanes, clear: Lanes, set: Lanes) -> Lanes {
            clear ^ (bit & (clear ^ set))
        }
        macro_rules! fate {
            ($even:literal) => {{
                let ([a, b], [c, d]) = (self.fates[$even], self.fates[$even + 1]);
                pick(ones, a ^ (b & cells), c ^ (d & cells))
            }};
        }
        let under_eight = pick(fours, pick(twos, fate!(0), fate!(2)), pick(twos, fate!(4), fate!(6)));
        pick(high.twos & carry, under_eight, fate!(8))
    }

    /// Writes a tile's next generation over `out`, and tells how that differs from what `out` held.
    #[inline(always)]
    pub fn step_tile(&self, around: &Surroundings, out: &mut Rows) -> Change {
        if self.conway { self.tile::<true>(around, out) } else { self.tile::<false>(around, out) }
    }

    #[inline(never)]
    fn tile<const CONWAY: bool>(&self, around: &Surroundings, out: &mut Rows) -> Change {
        let (top, bottom) = (out[0], out[63]);
        let pairs = |side: usize| around.beside[side].as_chunks::<2>().0;
        let (west, middle, east) = (pairs(0), pairs(1), pairs(2));
        macro_rules! edge {
            ($row:expr) => {
                Sum::across(Lanes::splat($row[0]), Lanes::splat($row[1]), Lanes::splat($row[2]))
            };
        }
        let mut cells = Lanes::load(&middle[0]);
        let mut level = Sum::across(Lanes::load(&west[0]), cells, Lanes::load(&east[0]));
        let mut above = edge!(around.above).slide::<2>(level);
        let mut changed = Lanes::splat(0);
        let out_pairs = out.as_chunks_mut::<2>().0;
        macro_rules! emit {
            ($pair:expr, $below:expr) => {
                let next = self.next::<CONWAY>(above, level, $below, cells);
                changed = changed | (next ^ Lanes::load(&out_pairs[$pair]));
                next.store(&mut out_pairs[$pair]);
            };
        }
        for pair in 0..31 {
            let coming_cells = Lanes::load(&middle[pair + 1]);
            let coming = Sum::across(Lanes::load(&west[pair + 1]), coming_cells, Lanes::load(&east[pair + 1]));
            let below = level.slide::<2>(coming);
            emit!(pair, below);
            (above, level, cells) = (below, coming, coming_cells);
        }
        emit!(31, level.slide::<2>(edge!(around.below)));
        let mut columns = [0; 2];
        changed.store(&mut columns);
        Change { any: columns[0] | columns[1], top: top ^ out[0], bottom: bottom ^ out[63] }
    }

    /// The middle of four leaves (north-west, north-east, south-west, south-east) after 0 to 8 generations.
    #[inline(always)]
    pub fn step_leaves(&self, leaves: [&Leaf; 4], generations: u32) -> Leaf {
        if self.conway { self.leaves::<true>(leaves, generations) } else { self.leaves::<false>(leaves, generations) }
    }

    #[inline(never)]
    fn leaves<const CONWAY: bool>(&self, leaves: [&Leaf; 4], generations: u32) -> Leaf {
        macro_rules! band {
            ($west:literal, $half:literal) => {
                Lanes::load(&leaves[$west].as_chunks().0[$half])
                    .zip(Lanes::load(&leaves[$west + 1].as_chunks().0[$half]))
            };
        }
        let ([a, b], [c, d], [e, f], [g, h]) = (band!(0, 0), band!(0, 1), band!(2, 0), band!(2, 1));
        let mut bands = [a, b, c, d, e, f, g, h, h];
        // Cells spill from one row's end into the next row, but such errors never reach the middle in time.
        #[inline(always)]
        fn sum(cells: Lanes) -> Sum {
            Sum::of(cells.shl(1), cells, cells.shr(1))
        }
        for left in (0..generations as usize).rev() {
            // Only rows within `left` of the middle sixteen still matter.
            let first = 8usize.saturating_sub(left) / 4;
            let mut before = sum(bands[first.saturating_sub(1)]);
            let mut level = sum(bands[first]);
            for band in first..8 - first {
                let after = sum(bands[band + 1]);
                bands[band] =
                    self.next::<CONWAY>(before.slide::<3>(level), level, level.slide::<1>(after), bands[band]);
                (before, level) = (level, after);
            }
        }
        let mut middle = [0; 4];
        let halves = middle.as_chunks_mut().0;
        bands[2].middles(bands[3]).store(&mut halves[0]);
        bands[4].middles(bands[5]).store(&mut halves[1]);
        middle
    }
}
