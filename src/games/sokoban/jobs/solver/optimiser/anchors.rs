//! Tells whether a position is near a solution: whether all but a few of its boxes stand as they do at some point of
//! it. Those points are the *anchors*. A window of them slides along with the search, a bit each, so one word answers
//! for all of them at once.

use super::Push;
use crate::games::sokoban::jobs::solver::floor::{Cell, Floor, Table};

type Bits = u128;
pub const WINDOW: usize = Bits::BITS as usize;
/// The most boxes that may stray, short of all.
pub const MOST_STRAYS: usize = 6;

pub struct Anchors {
    /// By cell, the anchors with a box there. The position after `n` pushes has bit `n % WINDOW`.
    holds: Table<Bits>,
    open: Bits,
    /// How many pushes come before the window's first anchor, and before the one that is next to enter it.
    pub first: usize,
    next: usize,
    /// The boxes of that next one.
    front: Vec<Cell>,
}

/// The anchors from which a position differs by fewer boxes than allowed, by no more, and by at most one more.
pub struct Nearness {
    under: Bits,
    within: Bits,
    one_over: Bits,
}

impl Anchors {
    pub fn new(floor: &Floor, boxes: &[Cell], solution: &[Push]) -> Self {
        let mut anchors = Self { holds: floor.table(0), open: 0, first: 0, next: 0, front: boxes.to_vec() };
        for _ in 0..WINDOW {
            anchors.admit(solution);
        }
        anchors
    }

    /// Drops the first anchor for one further on.
    pub fn slide(&mut self, floor: &Floor, solution: &[Push]) {
        let others = !(1 << (self.first % WINDOW));
        self.open &= others;
        for bits in &mut self.holds {
            *bits &= others;
        }
        self.first += 1;
        self.admit(solution);
        floor.spend(floor.size() / 2 + self.front.len());
    }

    fn admit(&mut self, solution: &[Push]) {
        if self.next == solution.len() {
            return;
        }
        let (bit, push) = (1 << (self.next % WINDOW), solution[self.next]);
        self.open |= bit;
        for cell in &mut self.front {
            if *cell == push.from {
                *cell = push.to;
            }
            self.holds[*cell as usize] |= bit;
        }
        self.next += 1;
    }

    /// `strays` is from 1 to `MOST_STRAYS`; with any more, every position is near.
    pub fn nearness(&self, boxes: &[Cell], strays: usize) -> Nearness {
        if strays > MOST_STRAYS {
            return Nearness { under: Bits::MAX, within: Bits::MAX, one_over: Bits::MAX };
        }
        // By number, the anchors that lack at most that many of the boxes so far.
        let mut at_most = [self.open; MOST_STRAYS + 2];
        for &cell in boxes {
            let holds = self.holds[cell as usize];
            let mut fewer = 0;
            for bits in &mut at_most[..strays + 2] {
                fewer = std::mem::replace(bits, *bits & holds | fewer);
            }
        }
        Nearness { under: at_most[strays - 1], within: at_most[strays], one_over: at_most[strays + 1] }
    }

    /// Whether the position will be near once that box has moved.
    #[inline(always)]
    pub fn allows(&self, nearness: &Nearness, from: Cell, to: Cell) -> bool {
        let (was_astray, arrives) = (!self.holds[from as usize], self.holds[to as usize]);
        nearness.under | nearness.within & (was_astray | arrives) | nearness.one_over & was_astray & arrives != 0
    }
}

impl Nearness {
    pub fn is_near(&self) -> bool {
        self.within != 0
    }
}
