//! The rule as bit-parallel logic, applied to a tile or to a square of four leaves. Bit 0 of a row is its west end.

use super::lanes::Lanes;
use crate::games::life::rules::rule::Rule;

/// A tile: 64 rows of 64 cells.
pub type Rows = [u64; 64];
/// A tile as the kernel takes it: row n beside row n + 32, so that the rows above and below are whole vectors too.
pub type Folded = [[u64; 2]; 32];
/// A leaf of the tree: 16 rows of 16 cells, four rows to a word.
pub type Leaf = [u64; 4];

#[inline(always)]
pub fn leaf_row(leaf: &Leaf, y: usize) -> u64 {
    leaf[y / 4 % 4] >> (y % 4 * 16) & 0xffff
}

pub fn fold(rows: &[u64]) -> Folded {
    let mut folded = [[0; 2]; 32];
    for y in 0..32 {
        folded[y] = [rows[y], rows[y + 32]];
    }
    folded
}

pub fn unfold(folded: &Folded) -> Rows {
    let mut rows = [0; 64];
    for y in 0..32 {
        [rows[y], rows[y + 32]] = folded[y];
    }
    rows
}

/// A tile with all that it can see. Each array runs west, middle, east.
pub struct Surroundings<'a> {
    pub above: [u64; 3],
    pub beside: [&'a Folded; 3],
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
        Self::of(cells.shift_left(1) | west.shift_right(63), cells, cells.shift_right(1) | east.shift_left(63))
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
        let mask = |counts: u16, total: usize| {
            let word = u64::from(counts >> total & 1).wrapping_neg();
            Lanes::new(word, word)
        };
        let reversed = rule.birth ^ rule.survival << 1;
        Self {
            conway: rule.on_plane() == Rule::LIFE,
            fates: std::array::from_fn(|total| [mask(rule.birth, total), mask(reversed, total)]),
        }
    }

    /// The next generation of `cells`, from the sums of their own row and of the two beside it, in any order.
    #[inline(always)]
    fn next<const CONWAY: bool>(&self, [a, b, c]: [Sum; 3], cells: Lanes) -> Lanes {
        let (low, high) = (Sum::of(a.ones, b.ones, c.ones), Sum::of(a.twos, b.twos, c.twos));
        let (ones, twos) = (low.ones, low.twos ^ high.ones);
        if CONWAY {
            // A total from 2 to 5, whose two lowest bits agree, is 3 or 4. Of those, 4 needs the cell alive.
            let two_to_five = high.twos ^ (low.twos | high.ones);
            return (two_to_five & (ones | cells)).but_not(ones ^ twos);
        }
        let carry = low.twos & high.ones;
        let fours = high.twos ^ carry;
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
    pub fn step_tile(&self, around: &Surroundings, out: &mut Folded) -> Change {
        if self.conway { self.tile::<true>(around, out) } else { self.tile::<false>(around, out) }
    }

    #[inline(never)]
    fn tile<const CONWAY: bool>(&self, around: &Surroundings, out: &mut Folded) -> Change {
        let (top, bottom) = (out[0][0], out[31][1]);
        let Surroundings { above, beside: [west, middle, east], below } = *around;
        macro_rules! sum {
            ($y:expr) => {
                Sum::across(Lanes::load(&west[$y]), Lanes::load(&middle[$y]), Lanes::load(&east[$y]))
            };
        }
        let mut changed = Lanes::new(0, 0);
        // Two rows at a time, which share the work of adding their own two sums.
        macro_rules! emit {
            ($y:expr, $sums:expr) => {
                let [before, first, second, after] = $sums;
                let upper = self.next::<CONWAY>([first, second, before], Lanes::load(&middle[$y]));
                let lower = self.next::<CONWAY>([first, second, after], Lanes::load(&middle[$y + 1]));
                changed = changed | (upper ^ Lanes::load(&out[$y])) | (lower ^ Lanes::load(&out[$y + 1]));
                upper.store(&mut out[$y]);
                lower.store(&mut out[$y + 1]);
            };
        }
        let mut before = Sum::across(
            Lanes::new(above[0], west[31][0]),
            Lanes::new(above[1], middle[31][0]),
            Lanes::new(above[2], east[31][0]),
        );
        let mut first = sum!(0);
        let mut y = 0;
        while y < 30 {
            let (second, after) = (sum!(y + 1), sum!(y + 2));
            emit!(y, [before, first, second, after]);
            before = second;
            first = after;
            y += 2;
        }
        let after = Sum::across(
            Lanes::new(west[0][1], below[0]),
            Lanes::new(middle[0][1], below[1]),
            Lanes::new(east[0][1], below[2]),
        );
        emit!(30, [before, first, sum!(31), after]);
        let mut columns = [0; 2];
        changed.store(&mut columns);
        Change { any: columns[0] | columns[1], top: top ^ out[0][0], bottom: bottom ^ out[31][1] }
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
            Sum::of(cells.shift_left(1), cells, cells.shift_right(1))
        }
        for left in (0..generations as usize).rev() {
            // Only rows within `left` of the middle sixteen still matter.
            let first = 8usize.saturating_sub(left) / 4;
            let mut before = sum(bands[first.saturating_sub(1)]);
            let mut level = sum(bands[first]);
            for band in first..8 - first {
                let after = sum(bands[band + 1]);
                bands[band] =
                    self.next::<CONWAY>([before.slide::<3>(level), level, level.slide::<1>(after)], bands[band]);
                before = level;
                level = after;
            }
        }
        let mut middle = [0; 4];
        let halves = middle.as_chunks_mut().0;
        bands[2].middles(bands[3]).store(&mut halves[0]);
        bands[4].middles(bands[5]).store(&mut halves[1]);
        middle
    }
}
