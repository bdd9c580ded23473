//! A list that takes all its memory at once and keeps its order.

use std::ops::{Deref, DerefMut};

pub struct Pool<T, const CAPACITY: usize>(Vec<T>);

impl<T, const CAPACITY: usize> Pool<T, CAPACITY> {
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
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool)
    where
        T: Copy,
    {
        // `Vec::retain_mut` leaves `keep` a call for each bullet, which shows when there are thousands.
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

impl<T: Clone, const CAPACITY: usize> Clone for Pool<T, CAPACITY> {
    /// A copy to keep: it has room only for what is in it.
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    /// A copy to play on: this pool keeps its room.
    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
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

    #[test]
    fn a_copy_is_small_and_restoring_it_keeps_the_room() {
        let mut pool = Pool::<u8, 1000>::default();
        pool.spawn(7);
        let copy = pool.clone();
        pool.clear();
        pool.clone_from(&copy);
        assert_eq!(*pool, [7]);
        assert!(copy.0.capacity() < 10 && pool.0.capacity() >= 1000);
    }
}
