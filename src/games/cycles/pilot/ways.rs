//! A set of directions in one byte, for the search's inner loops.

use crate::games::cycles::rules::Direction;

/// Iterates clockwise from north.
#[derive(Clone, Copy, Default)]
pub struct Ways(u8);

impl Ways {
    /// Takes the condition, so that the search has no branch to mispredict.
    #[inline(always)]
    pub fn insert_if(&mut self, condition: bool, direction: Direction) {
        self.0 |= u8::from(condition) << direction.number();
    }

    #[inline(always)]
    pub fn remove(&mut self, direction: Direction) {
        self.0 &= !(1 << direction.number());
    }

    #[inline(always)]
    pub fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction.number()) != 0
    }

    #[inline(always)]
    pub fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Adds those of `others` that lie next to one of these.
    #[inline(always)]
    pub fn with_neighbours_among(self, others: Self) -> Self {
        Self(self.0 | (others.0 & (self.0.rotate_left(1) | self.0.rotate_right(1))))
    }
}

impl Iterator for Ways {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        if self.0 == 0 {
            return None;
        }
        let first = Direction::from_number(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(first)
    }
}
