//! Draws lasers, and the Lancer's bomb, which looks like one.

use super::art::{colour_of, over};
use super::shading::{INK, opacity, place};
use crate::engine::{Colour, Frame};
use crate::games::shooter::rules::geometry::{Angle, PX, Point};
use crate::games::shooter::rules::laser::{Laser, SWELL_TICKS};

/// A beam's colours from one side to the other are worked out once, in this many steps.
const SHADES: usize = 64;

pub fn draw_laser(frame: &mut Frame, laser: &Laser) {
    let colour = colour_of(laser.hue);
    let half_width = laser.half_width as f32 / PX as f32;
    if laser.age <= 0 {
        // A thin line, in a faint band as wide as the beam will be. Both brighten as its time comes.
        let nearness = 1.0 + laser.age.max(-60) as f32 / 80.0;
        draw_ray(frame, laser.at, laser.heading, half_width + 1.0, |out| {
            let line = (1.6 - out).clamp(0.0, 1.0);
            colour.lighter(opacity(line * 0.5)).alpha(opacity(0.08 + nearness * 0.16 + line * (0.35 + nearness * 0.4)))
        });
        return frame.glow(place(laser.at), 8.0 + nearness * 14.0, colour.lighter(90));
    }
    let ticks_from_end = laser.age.min(laser.burn_ticks + 2 * SWELL_TICKS - laser.age);
    let half_width = 1.0 + (half_width + 1.0) * ticks_from_end.min(SWELL_TICKS) as f32 / SWELL_TICKS as f32;
    draw_ray(frame, laser.at, laser.heading, half_width + 5.0, |out| {
        if out > half_width {
            return colour.mix(INK, 60).alpha(opacity(0.55 - (out - half_width) / 9.0));
        }
        colour.lighter(opacity(1.9 - 2.3 * out / half_width))
    });
    frame.glow(place(laser.at), half_width * 2.0 + 14.0, colour.lighter(170));
}

/// Lays a band from `from` to the edge of the frame. `colour_at` is given a distance from its middle, up to `reach`.
pub fn draw_ray(frame: &mut Frame, from: Point, heading: Angle, reach: f32, colour_at: impl Fn(f32) -> Colour) {
    let shades: [u32; SHADES] = std::array::from_fn(|shade| {
        colour_at(((shade as f32 + 0.5) / SHADES as f32 * 2.0 - 1.0).abs() * reach).pixel()
    });
    draw_shades(frame, from, heading, reach, &shades);
}

/// Crosses the band row by row. It is tilted by a hair, so that nothing is divided by 0.
fn draw_shades(frame: &mut Frame, from: Point, heading: Angle, reach: f32, shades: &[u32; SHADES]) {
    let ahead = heading.vector(Angle::SINE_ONE);
    let sin = ahead.x as f32 / Angle::SINE_ONE as f32 + 1e-5;
    let cos = ahead.y as f32 / Angle::SINE_ONE as f32 + 1e-5;
    let origin = place(from);
    let width = frame.width();
    let shades_a_pixel = SHADES as f32 / (2.0 * reach);
    for (y, row) in (0..).zip(frame.pixels_mut().chunks_exact_mut(width as usize)) {
        let down = y as f32 + 0.5 - origin.y;
        let middle = origin.x + down * sin / cos;
        let half_span = reach / cos.abs();
        let mut left = ((middle - half_span + 0.5) as i32).max(0);
        let mut right = ((middle + half_span + 0.5) as i32).min(width);
        // Nothing lies behind its start.
        let start = (origin.x - down * cos / sin) as i32;
        if sin > 0.0 {
            left = left.max(start);
        } else {
            right = right.min(start);
        }
        let Some(span) = row.get_mut(left as usize..right.max(0) as usize) else { continue };
        let out = (left as f32 + 0.5 - origin.x) * cos - down * sin;
        // In 65,536ths.
        let mut shade = ((out + reach) * shades_a_pixel * 65536.0) as i32;
        let step = (cos * shades_a_pixel * 65536.0) as i32;
        let mut next = || {
            shade += step;
            shades[((shade - step) >> 16).clamp(0, SHADES as i32 - 1) as usize]
        };
        let (blocks, rest) = span.as_chunks_mut::<4>();
        for block in blocks {
            *block = over([next(), next(), next(), next()], *block);
        }
        for pixel in rest {
            [*pixel, ..] = over([next(); 4], [*pixel; 4]);
        }
    }
}
