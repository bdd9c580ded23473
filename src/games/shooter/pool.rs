//! A list that takes all its memory at once and keeps its order.

use std::ops::{Deref, DerefMut};

pub struct Pool<T, const CAPACITY: usize>(Vec<T>);

impl<T: Copy, const CAPACITY: usize> Pool<T, CAPACITY> {
    /// Adds `item`, or skips it and returns false when the pool is full.
    pub fn spawn(&mut self, item: T) -> bool {
        let fits = self.0.len() < CAPACITY;
        if fits {
            self.0.push(item);
        }
        fits
    }

    /// Visits each item in order, and removes those for which `keep` returns false.
    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        let mut kept = 0;
        for index in 0..self.0.len() {
            if keep(&mut self.0[index]) {
                if kept != index {
                    self.0[kept] = self.0[index];
                }
                kept += 1;
            }
        }
        self.0.truncate(kept);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl<T, const CAPACITY: usize> Default for Pool<T, CAPACITY> {
    fn default() -> Self {
        Self(Vec::with_capacity(CAPACITY))
    }
}

impl<T, const CAPACITY: usize> Deref for Pool<T, CAPACITY> {
    type Target = [T];
    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const CAPACITY: usize> DerefMut for Pool<T, CAPACITY> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_pool_skips_the_spawn_and_order_is_kept() {
        let mut pool = Pool::<u8, 3>::default();
        assert_eq!([1, 2, 3, 4].map(|item| pool.spawn(item)), [true, true, true, false]);
        pool.retain(|item| *item != 1);
        assert!(pool.spawn(5));
        assert_eq!(*pool, [2, 3, 5]);
    }
}
