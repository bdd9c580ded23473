//! The seeded generator. It draws only `u32`, so native and wasm builds see the same numbers.

use rand::Rng as _;
use rand_pcg::Pcg32;

#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u32) -> Self {
        Self::with_stream(seed, 0)
    }

    /// Another sequence from the same seed, for computer players and effects, which must not touch the rules' one.
    pub fn with_stream(seed: u32, stream: u32) -> Self {
        // Spread the seed, or neighbouring seeds would open with related numbers.
        let state = (u64::from(seed) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(Pcg32::new(state ^ (state >> 29), u64::from(stream)))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// Uniform in `0..bound`; 0 when `bound` is 0. Not rand's range sampler: that may change in a minor release,
    /// and stored replays depend on every draw.
    pub fn below(&mut self, bound: u32) -> u32 {
        let unfair = bound.wrapping_neg().checked_rem(bound).unwrap_or(0);
        loop {
            let wide = u64::from(self.next_u32()) * u64::from(bound);
            if wide as u32 >= unfair {
                return (wide >> 32) as u32;
            }
        }
    }

    /// Uniform in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.wrapping_add_unsigned(self.below(high.abs_diff(low) + 1))
    }

    /// True with chance 1/`odds`.
    pub fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// The next number without drawing it: stands for the generator in a state hash.
    pub fn peek(&self) -> u32 {
        self.clone().next_u32()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_even_and_inclusive() {
        let mut rng = Rng::new(1);
        let mut seen = [0; 5];
        for _ in 0..50_000 {
            seen[(rng.between(-2, 2) + 2) as usize] += 1;
        }
        assert!(seen.iter().all(|n| (9_600..10_400).contains(n)), "{seen:?}");
    }

    #[test]
    fn streams_differ_and_nothing_is_picked_from_nothing() {
        assert_ne!(Rng::new(7).peek(), Rng::with_stream(7, 1).peek());
        assert_eq!(Rng::new(7).pick::<u8>(&[]), None);
    }
}
