//! Smooth-edged shapes, each defined by its distance function.

use super::colour::{over, scale};
use super::frame::paint;
use super::{Colour, Frame, Rect};

/// A place between pixels, or in a game's own units. The centre of the first pixel is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    #[inline(always)]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    #[inline(always)]
    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// `amount` goes from 0, here, to 1, there.
    #[inline(always)]
    pub fn toward(self, other: Self, amount: f32) -> Self {
        self.moved((other.x - self.x) * amount, (other.y - self.y) * amount)
    }

    #[inline(always)]
    pub fn distance(self, other: Self) -> f32 {
        length(self.x - other.x, self.y - other.y)
    }
}

#[inline(always)]
fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

// `f32::max` is a library call in wasm, for the sake of NaN.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

fn around(a: Point, b: Point, reach: f32) -> Rect {
    let (left, top) = (-larger(-a.x, -b.x) - reach - 1.0, -larger(-a.y, -b.y) - reach - 1.0);
    let (width, height) = ((a.x - b.x).abs() + 2.0 * reach + 3.0, (a.y - b.y).abs() + 2.0 * reach + 3.0);
    Rect::new(left as i32, top as i32, width as i32, height as i32)
}

impl Frame {
    /// Fills where `distance`, in pixels to the shape's edge, is negative. It may understate, never overstate: pixels
    /// far from the edge are filled or skipped in runs.
    pub fn shape(&mut self, bounds: Rect, colour: Colour, distance: &dyn Fn(Point) -> f32) {
        let (bounds, pixel) = (self.clip(bounds), colour.pixel());
        for y in bounds.y..bounds.y + bounds.height {
            let row = self.span(bounds.x, y, bounds.width);
            let mut x = 0;
            while x < row.len() {
                let gap = distance(Point::new((bounds.x + x as i32) as f32 + 0.5, y as f32 + 0.5));
                let run = ((gap.abs() + 0.5) as usize).min(row.len() - x).max(1);
                if gap <= -0.5 {
                    paint(&mut row[x..x + run], pixel);
                } else if gap < 0.5 {
                    row[x] = over(scale(pixel, ((0.5 - gap) * 256.0) as u32), row[x]);
                }
                x += run;
            }
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shape(around(centre, centre, radius), colour, &|at| at.distance(centre) - radius);
    }

    pub fn ring(&mut self, centre: Point, radius: f32, thickness: f32, colour: Colour) {
        let bounds = around(centre, centre, radius + thickness);
        self.shape(bounds, colour, &|at| (at.distance(centre) - radius).abs() - thickness / 2.0);
    }

    /// A line with round ends.
    pub fn capsule(&mut self, from: Point, to: Point, radius: f32, colour: Colour) {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let inverse = 1.0 / (dx * dx + dy * dy + 1e-6);
        self.shape(around(from, to, radius), colour, &|at| {
            let along = ((at.x - from.x) * dx + (at.y - from.y) * dy) * inverse;
            at.distance(from.toward(to, along.clamp(0.0, 1.0))) - radius
        });
    }

    pub fn round_rect(&mut self, rect: Rect, radius: f32, colour: Colour) {
        let (half_width, half_height) = (rect.width as f32 / 2.0, rect.height as f32 / 2.0);
        let centre = Point::new(rect.x as f32 + half_width, rect.y as f32 + half_height);
        self.shape(rect, colour, &|at| {
            let (x, y) =
                ((at.x - centre.x).abs() - half_width + radius, (at.y - centre.y).abs() - half_height + radius);
            (if x > 0.0 && y > 0.0 { length(x, y) } else { larger(x, y) }) - radius
        });
    }

    /// A soft spot that fades from `colour` at its centre to nothing at `radius`.
    pub fn glow(&mut self, centre: Point, radius: f32, colour: Colour) {
        let (bounds, pixel) = (self.clip(around(centre, centre, radius)), colour.pixel());
        let inverse = 1.0 / (radius * radius);
        for y in bounds.y..bounds.y + bounds.height {
            let dy = y as f32 + 0.5 - centre.y;
            for (x, under) in (bounds.x..).zip(self.span(bounds.x, y, bounds.width)) {
                let dx = x as f32 + 0.5 - centre.x;
                let near = larger(1.0 - (dx * dx + dy * dy) * inverse, 0.0);
                // A float becomes a signed number faster than an unsigned one.
                let strength = (near * near * near * 256.0) as i32;
                *under = over(scale(pixel, strength.cast_unsigned()), *under);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(draw: impl Fn(&mut Frame)) -> f32 {
        let mut frame = Frame::new(64, 64);
        draw(&mut frame);
        frame.pixels().iter().map(|pixel| (pixel >> 24) as f32 / 255.0).sum()
    }

    #[test]
    fn shapes_cover_their_area() {
        let (pi, centre, white) = (std::f32::consts::PI, Point::new(30.3, 31.8), Colour::WHITE);
        for (drawn, exact) in [
            (area(|frame| frame.disc(centre, 20.0, white)), pi * 400.0),
            (area(|frame| frame.ring(centre, 20.0, 4.0, white)), pi * 160.0),
            (area(|frame| frame.capsule(centre, centre.moved(12.0, 16.0), 5.0, white)), 200.0 + pi * 25.0),
            (area(|frame| frame.round_rect(Rect::new(2, 2, 40, 30), 10.0, white)), 800.0 + pi * 100.0),
            (area(|frame| frame.disc(Point::default(), 20.0, white)), pi * 100.0),
        ] {
            assert!((drawn / exact - 1.0).abs() < 0.01, "{drawn} for {exact}");
        }
    }
}
