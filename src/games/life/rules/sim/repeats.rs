//! Brent's search for a cycle, which lets a bounded world skip to the end of a long job.

use super::Moment;

/// Generations between looks for a repeat: a multiple of most small periods.
pub const LOOK_EVERY: u128 = 3840;

pub struct RepeatSearch {
    mark: Moment,
    /// The mark moves on when it is this many generations old.
    span: u128,
    /// The generation to look at next.
    pub next_look: u128,
}

impl RepeatSearch {
    pub fn new(now: Moment) -> Self {
        Self { next_look: now.generation + LOOK_EVERY, mark: now, span: LOOK_EVERY }
    }

    /// A multiple of the pattern's period, if it has been seen like this before.
    pub fn look(&mut self, now: Moment) -> Option<u128> {
        let age = now.generation - self.mark.generation;
        if now.cells == self.mark.cells {
            return Some(age);
        }
        self.next_look = now.generation + LOOK_EVERY;
        if age >= self.span {
            self.mark = now;
            self.span = age.saturating_mul(2);
        }
        None
    }
}
