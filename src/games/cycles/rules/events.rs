//! What happened in a tick, for the view and the sounds.

/// Riders by their place in the arena's list. Iterates from the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RiderSet(u64);

impl RiderSet {
    #[inline(always)]
    pub fn insert(&mut self, rider: usize) {
        self.0 |= 1 << rider;
    }

    #[inline(always)]
    pub fn contains(self, rider: usize) -> bool {
        self.0 & (1 << rider) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for RiderSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    /// Those whose turn was accepted.
    pub turned: RiderSet,
    /// Those who began to boost.
    pub boosted: RiderSet,
    pub crashed: RiderSet,
    pub signal: Option<Signal>,
}

/// What concerns the whole race or duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The arena was cleared for another round.
    NewRound,
    /// The countdown shows its next number.
    Beat,
    Go,
    /// With the round's winner, unless it was drawn.
    RoundOver(Option<usize>),
    Finished,
}
