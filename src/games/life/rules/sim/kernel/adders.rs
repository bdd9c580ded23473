//! Counts neighbours with bit-parallel adders, and from the count works out Life and HighLife without leaving registers.

use super::{Change, EVERY_ROW, Folded, Leaf, Surroundings, abreast};
use crate::games::life::rules::sim::lanes::Lanes;

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub struct Sum {
    pub ones: Lanes,
    pub twos: Lanes,
}

impl Sum {
    #[inline(always)]
    pub fn of(a: Lanes, b: Lanes, c: Lanes) -> Self {
        let either = a ^ b;
        Self { ones: either ^ c, twos: (a & b) | (either & c) }
    }

    /// Each cell and the two beside it.
    #[inline(always)]
    fn across(row: [Lanes; 3]) -> Self {
        let [west, cells, east] = abreast(row);
        Self::of(west, cells, east)
    }

    #[inline(always)]
    fn slide<const QUARTERS: usize>(self, next: Self) -> Self {
        Self { ones: self.ones.slide::<QUARTERS>(next.ones), twos: self.twos.slide::<QUARTERS>(next.twos) }
    }
}

/// A number from 0 to 6 for each cell: the sums of two rows together.
#[derive(Clone, Copy)]
struct Pair {
    ones: Lanes,
    twos: Lanes,
    fours: Lanes,
}

impl Pair {
    #[inline(always)]
    fn of(a: Sum, b: Sum) -> Self {
        let high = Sum::of(a.twos, b.twos, a.ones & b.ones);
        Self { ones: a.ones ^ b.ones, twos: high.ones, fours: high.twos }
    }

    /// The next generation of `cells`, whose block is these two rows and a third.
    #[inline(always)]
    fn next(self, third: Sum, cells: Lanes, is_highlife: bool) -> Lanes {
        let ones = self.ones ^ third.ones;
        if is_highlife {
            // The block's total is 3, or 4 with the cell alive, or 6 with it dead.
            let high = Sum::of(self.twos, third.twos, self.ones & third.ones);
            return (ones ^ self.fours ^ high.twos) & (high.ones ^ cells.but_not(ones));
        }
        // A total whose two lowest bits agree is 0, 3, 4, 7 or 8. Of those, 3 and 4 have either a four or some twos,
        // but not both; and 4 needs the cell alive.
        let low_bits_differ = (self.ones | third.ones) ^ self.twos ^ third.twos;
        let is_middling = self.fours ^ (self.twos | third.twos);
        (is_middling & (ones | cells)).but_not(low_bits_differ)
    }
}

/// Writes a tile's next generation over `out`, and tells how that differs from what `out` held.
#[inline(never)]
pub fn step_tile<const HIGHLIFE: bool>(around: &Surroundings, out: &mut Folded) -> Change {
    let (top, bottom) = (out[0][0], out[31][1]);
    let middle = around.beside[1];
    let mut changed = Lanes::NONE;
    let (mut before, mut first) = (Sum::across(around.before_first()), Sum::across(around.row(0)));
    // Two rows at a time, which share the work of adding their own two sums.
    let mut y = 0;
    while y < 32 {
        let second = Sum::across(around.row(y + 1));
        let after = Sum::across(if y < 30 { around.row(y + 2) } else { around.after_last() });
        let pair = Pair::of(first, second);
        let (upper, lower) = (pair.next(before, middle[y], HIGHLIFE), pair.next(after, middle[y + 1], HIGHLIFE));
        changed = changed | (upper ^ out[y]) | (lower ^ out[y + 1]);
        out[y] = upper;
        out[y + 1] = lower;
        before = second;
        first = after;
        y += 2;
    }
    Change { any: changed[0] | changed[1], top: top ^ out[0][0], bottom: bottom ^ out[31][1], rows: EVERY_ROW }
}

/// The middle of four leaves after 0 to 8 generations.
#[inline(never)]
pub fn step_leaves(leaves: [&Leaf; 4], generations: u32, is_highlife: bool) -> Leaf {
    macro_rules! band {
        ($west:literal, $half:literal) => {
            Lanes::from_words(&leaves[$west].as_chunks().0[$half])
                .zip(Lanes::from_words(&leaves[$west + 1].as_chunks().0[$half]))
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
                Pair::of(before.slide::<3>(level), level).next(level.slide::<1>(after), bands[band], is_highlife);
            before = level;
            level = after;
        }
    }
    let (upper, lower) = (bands[2].middles(bands[3]), bands[4].middles(bands[5]));
    [upper[0], upper[1], lower[0], lower[1]]
}
