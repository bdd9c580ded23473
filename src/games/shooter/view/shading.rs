//! Small sums that all painting shares.

use crate::engine::{self, Colour};
use crate::games::shooter::rules::geometry::{Angle, Point};

/// The near-black of every outline.
pub const INK: Colour = Colour::hex(0x0a0a18);

/// From field units to the frame's pixels.
pub fn place(at: Point) -> engine::Point {
    let [x, y] = at.pixels();
    engine::Point::new(x as f32, y as f32)
}

/// A colour from a ramp of evenly spaced `0xrrggbb` stops; `along` runs from 0 to 1.
pub fn ramp(stops: &[u32], along: f32) -> Colour {
    // Just short of 256, so that the very end still lies between two stops.
    let in_256ths = (unit(along) * (stops.len() - 1) as f32 * 255.99) as usize;
    let before = in_256ths / 256;
    Colour::hex(stops[before]).mix(Colour::hex(stops[before + 1]), (in_256ths % 256) as u8)
}

#[inline(always)]
pub fn unit(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

/// From how much of a pixel is covered, 0 to 1.
pub fn opacity(cover: f32) -> u8 {
    (unit(cover) * 255.0) as u8
}

pub fn alpha_of(pixel: u32) -> u32 {
    pixel >> 24
}

/// Not `hypot`, whose last digit differs between platforms.
#[inline(always)]
pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// Rotates a point of the screen into the frame of something that faces along `angle`.
pub fn unturn(angle: Angle) -> impl Fn(f32, f32) -> (f32, f32) {
    let facing = angle.vector(Angle::SINE_ONE);
    let sin = facing.x as f32 / Angle::SINE_ONE as f32;
    let cos = facing.y as f32 / Angle::SINE_ONE as f32;
    move |x, y| (x * cos - y * sin, x * sin + y * cos)
}
