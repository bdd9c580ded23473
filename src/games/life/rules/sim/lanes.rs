//! 128 cells at a time: wasm SIMD in the browser, and a pair of words elsewhere.

use std::ops::{Deref, DerefMut};

pub use platform::Lanes;

impl Lanes {
    pub const NONE: Self = Self::new(0, 0);
    pub const ALL: Self = Self::new(u64::MAX, u64::MAX);

    #[inline(always)]
    pub fn from_words(&[low, high]: &[u64; 2]) -> Self {
        Self::new(low, high)
    }
}

impl Deref for Lanes {
    type Target = [u64; 2];

    #[inline(always)]
    fn deref(&self) -> &[u64; 2] {
        bytemuck::cast_ref(&self.0)
    }
}

impl DerefMut for Lanes {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64; 2] {
        bytemuck::cast_mut(&mut self.0)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident |$a:ident, $b:ident| $body:expr;)*) => {$(
        impl std::ops::$name for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($body)
            }
        }
    )*};
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod platform {
    use core::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub struct Lanes(pub(super) v128);

    operators! {
        BitAnd bitand |a, b| v128_and(a, b);
        BitOr bitor |a, b| v128_or(a, b);
        BitXor bitxor |a, b| v128_xor(a, b);
    }

    impl Lanes {
        #[inline(always)]
        pub fn but_not(self, other: Self) -> Self {
            Self(v128_andnot(self.0, other.0))
        }

        #[inline(always)]
        pub fn any(self) -> bool {
            v128_any_true(self.0)
        }

        #[inline(always)]
        pub const fn new(low: u64, high: u64) -> Self {
            Self(u64x2(low, high))
        }

        #[inline(always)]
        pub fn shift_left(self, bits: u32) -> Self {
            Self(u64x2_shl(self.0, bits))
        }

        #[inline(always)]
        pub fn shift_right(self, bits: u32) -> Self {
            Self(u64x2_shr(self.0, bits))
        }

        #[inline(always)]
        pub fn slide<const QUARTERS: usize>(self, next: Self) -> Self {
            Self(match QUARTERS {
                1 => u32x4_shuffle::<1, 2, 3, 4>(self.0, next.0),
                _ => u32x4_shuffle::<3, 4, 5, 6>(self.0, next.0),
            })
        }

        #[inline(always)]
        pub fn zip(self, east: Self) -> [Self; 2] {
            [
                Self(u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(self.0, east.0)),
                Self(u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(self.0, east.0)),
            ]
        }

        #[inline(always)]
        pub fn middles(self, next: Self) -> Self {
            let middle = |rows| u32x4_shr(u32x4_shl(rows, 8), 16);
            Self(u16x8_narrow_i32x4(middle(self.0), middle(next.0)))
        }
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod platform {
    #[derive(Clone, Copy)]
    pub struct Lanes(pub(super) [u64; 2]);

    operators! {
        BitAnd bitand |a, b| [a[0] & b[0], a[1] & b[1]];
        BitOr bitor |a, b| [a[0] | b[0], a[1] | b[1]];
        BitXor bitxor |a, b| [a[0] ^ b[0], a[1] ^ b[1]];
    }

    impl Lanes {
        #[inline(always)]
        pub fn but_not(self, other: Self) -> Self {
            Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
        }

        #[inline(always)]
        pub fn any(self) -> bool {
            self.0[0] | self.0[1] != 0
        }

        #[inline(always)]
        pub const fn new(low: u64, high: u64) -> Self {
            Self([low, high])
        }

        /// Shifts each word by itself.
        #[inline(always)]
        pub fn shift_left(self, bits: u32) -> Self {
            Self([self.0[0] << bits, self.0[1] << bits])
        }

        #[inline(always)]
        pub fn shift_right(self, bits: u32) -> Self {
            Self([self.0[0] >> bits, self.0[1] >> bits])
        }

        /// The 128 bits that start 1 or 3 quarters into `self` and run on into `next`.
        #[inline(always)]
        pub fn slide<const QUARTERS: usize>(self, next: Self) -> Self {
            let ([a, b], [c, d]) = (self.0, next.0);
            Self(match QUARTERS {
                1 => [a >> 32 | b << 32, b >> 32 | c << 32],
                _ => [b >> 32 | c << 32, c >> 32 | d << 32],
            })
        }

        /// Lays eight 16-cell rows beside eight more, which makes eight 32-cell rows.
        #[inline(always)]
        pub fn zip(self, east: Self) -> [Self; 2] {
            let spread = |rows: u64| rows & 0xffff | (rows & 0xffff_0000) << 16;
            let pair = |west: u64, east: u64| spread(west) | spread(east) << 16;
            let four = |west: u64, east: u64| Self([pair(west, east), pair(west >> 32, east >> 32)]);
            [four(self.0[0], east.0[0]), four(self.0[1], east.0[1])]
        }

        /// The middle 16 cells of each of eight 32-cell rows.
        #[inline(always)]
        pub fn middles(self, next: Self) -> Self {
            let two = |rows: u64| rows >> 8 & 0xffff | rows >> 24 & 0xffff_0000;
            Self([two(self.0[0]) | two(self.0[1]) << 32, two(next.0[0]) | two(next.0[1]) << 32])
        }
    }
}
