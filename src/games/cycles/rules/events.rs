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

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// From the highest `merit` down. Equals keep their order.
    pub fn ranked_by(self, merit: &dyn Fn(usize) -> u32) -> Vec<usize> {
        let mut order = Vec::new();
        for rider in self {
            let place = order.iter().filter(|&&other| merit(other) >= merit(rider)).count();
            order.insert(place, rider);
        }
        order
    }
}

impl Iterator for RiderSet {
    type Item = usize;

    #[inline]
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
    /// Those who took a pickup, or drilled through a wall.
    pub powered: RiderSet,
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
