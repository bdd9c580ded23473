//! Integer geometry of the field, so that every platform plays the same game.

use std::ops::{Add, AddAssign, Sub};

/// Units in a pixel. Positions, speeds and radii are all in these units unless their name says pixels.
pub const PX: i32 = 256;

/// In the units of `Angle`.
const TURN: i32 = 65536;
const HALF_TURN: i32 = TURN / 2;
const QUARTER_TURN: i32 = TURN / 4;

/// A field's size, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub width: i32,
    pub height: i32,
}

impl Extent {
    pub const WIDE: Self = Self { width: 640, height: 480 };
    pub const TALL: Self = Self { width: 480, height: 720 };

    /// Whether a place lies on the field, or outside it by at most `margin` pixels.
    #[inline(always)]
    pub fn holds(self, place: Point, margin: i32) -> bool {
        let inside = |value: i32, size: i32| value >= -margin * PX && value <= (size + margin) * PX;
        inside(place.x, self.width) && inside(place.y, self.height)
    }

    /// The nearest place that is at least `margin` pixels inside the field.
    pub fn keep(self, place: Point, margin: i32) -> Point {
        let keep = |value: i32, size: i32| value.clamp(margin * PX, (size - margin) * PX);
        Point::new(keep(place.x, self.width), keep(place.y, self.height))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn from_pixels(x: i32, y: i32) -> Self {
        Self::new(x * PX, y * PX)
    }

    /// The nearest whole pixel, as x and y.
    #[inline(always)]
    pub fn pixels(self) -> [i32; 2] {
        [(self.x + PX / 2).div_euclid(PX), (self.y + PX / 2).div_euclid(PX)]
    }

    #[inline(always)]
    pub fn length_squared(self) -> i64 {
        i64::from(self.x) * i64::from(self.x) + i64::from(self.y) * i64::from(self.y)
    }

    pub fn length(self) -> i32 {
        self.length_squared().isqrt() as i32
    }

    /// Whether the distance is less than `reach`: for two circles, the sum of their radii.
    #[inline(always)]
    pub fn within(self, other: Self, reach: i32) -> bool {
        (self - other).length_squared() < i64::from(reach) * i64::from(reach)
    }

    #[inline(always)]
    pub fn scaled(self, times: i32, over: i32) -> Self {
        let scale = |value| (i64::from(value) * i64::from(times) / i64::from(over)) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    /// The same direction, no longer than `most`.
    pub fn limited(self, most: i32) -> Self {
        let length = self.length();
        if length > most { self.scaled(most, length) } else { self }
    }

    /// Its direction, to within a tenth of a degree.
    pub fn angle(self) -> Angle {
        let x = i64::from(self.x).abs();
        let y = i64::from(self.y).abs();
        // Within an eighth of a turn the arctangent is a straight line plus a bulge. Ratios count in 32,768ths.
        let ratio = (x.min(y) << 15) / x.max(y).max(1);
        let bulge = (((ratio * (32768 - ratio)) >> 15) * (2552 + ((692 * ratio) >> 15))) >> 15;
        let octant = (ratio / 4 + bulge) as i32;
        let quadrant = if x > y { QUARTER_TURN - octant } else { octant };
        let half = if self.y < 0 { HALF_TURN - quadrant } else { quadrant };
        Angle((if self.x < 0 { -half } else { half }) as i16)
    }
}

impl Add for Point {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A direction in 65,536ths of a turn: 0 is down the field, and a quarter turn is to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle(pub i16);

impl Angle {
    pub const UP: Self = Self(i16::MIN);
    pub const SINE_ONE: i32 = 16384;

    pub const fn degrees(degrees: i32) -> Self {
        Self::fine_degrees(degrees * 256)
    }

    /// From 256ths of a degree.
    pub const fn fine_degrees(fine: i32) -> Self {
        Self((fine as i64 * 32 / 45) as i16)
    }

    /// In 256ths of a degree.
    pub fn as_fine_degrees(self) -> i32 {
        i32::from(self.0) * 45 / 32
    }

    /// `index` of `count` equal parts of a turn.
    pub fn part(index: i32, count: i32) -> Self {
        Self((index * TURN / count) as i16)
    }

    /// The nearest of `count` equally spaced directions.
    #[inline(always)]
    pub fn sector(self, count: usize) -> usize {
        (usize::from(self.0.cast_unsigned()) * count + HALF_TURN as usize) / TURN as usize % count
    }

    /// The sine, times `SINE_ONE`.
    #[inline(always)]
    pub fn sin(self) -> i32 {
        let size = i32::from(self.0).abs();
        let x = size.min(HALF_TURN - size);
        // An odd polynomial of the fifth degree, fitted to the first quarter turn.
        let square = (x * x) >> 14;
        let sine = (x * (25736 - ((square * (10512 - ((square * 1160) >> 14))) >> 14))) >> 14;
        if self.0 < 0 { -sine } else { sine }
    }

    #[inline(always)]
    pub fn vector(self, length: i32) -> Point {
        let cos = (self + Self(QUARTER_TURN as i16)).sin();
        Point::new(self.sin(), cos).scaled(length, Self::SINE_ONE)
    }

    /// Turned towards `goal` the short way, by at most `most`.
    pub fn towards(self, goal: Self, most: Self) -> Self {
        self + Self(goal.0.wrapping_sub(self.0).clamp(-most.0, most.0))
    }
}

impl Add for Angle {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_match_floating_point_and_read_back() {
        for degrees in -180..180 {
            let angle = Angle::degrees(degrees);
            let vector = angle.vector(100_000);
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            assert!((f64::from(vector.x) - sin * 1e5).abs() < 80.0 && (f64::from(vector.y) - cos * 1e5).abs() < 80.0);
            assert!(vector.angle().0.wrapping_sub(angle.0).abs() < Angle::fine_degrees(32).0, "{degrees}");
        }
        assert_eq!(Angle::UP.vector(7 * PX), Point::from_pixels(0, -7));
    }

    #[test]
    fn circles_touch_only_below_the_sum_of_their_radii() {
        let origin = Point::default();
        assert!(!origin.within(Point::from_pixels(12, 16), 20 * PX));
        assert!(origin.within(Point::new(12 * PX, 16 * PX - 1), 20 * PX));
    }
}
