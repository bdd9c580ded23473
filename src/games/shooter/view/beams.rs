//! Draws lasers, and the Lancer's bomb, which looks like one.

use super::art::colour_of;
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
    let shades: [Colour; SHADES] =
        std::array::from_fn(|shade| colour_at(((shade as f32 + 0.5) / SHADES as f32 * 2.0 - 1.0).abs() * reach));
    draw_shades(frame, from, heading, reach, &shades);
}

/// Walks along whichever axis the band follows more, and crosses it along the other.
fn draw_shades(frame: &mut Frame, from: Point, heading: Angle, reach: f32, shades: &[Colour; SHADES]) {
    let ahead = heading.vector(Angle::SINE_ONE);
    let is_upright = ahead.y.abs() >= ahead.x.abs();
    let [x, y] = from.pixels();
    let (start, start_across, forward, sideways, length) =
        if is_upright { (y, x, ahead.y, ahead.x, frame.height()) } else { (x, y, ahead.x, ahead.y, frame.width()) };
    let half_span = reach * Angle::SINE_ONE as f32 / forward.abs() as f32;
    let shades_a_pixel = SHADES as f32 / (2.0 * half_span);
    for along in if forward > 0 { start.max(0)..length } else { 0..start.min(length) } {
        let edge = start_across as f32 + (along - start) as f32 * sideways as f32 / forward as f32 - half_span;
        let mut across = edge.ceil() as i32;
        let mut shade = (across as f32 - edge) * shades_a_pixel;
        while let Some(&colour) = shades.get(shade as i32 as usize) {
            let (x, y) = if is_upright { (across, along) } else { (along, across) };
            frame.plot(x, y, colour);
            across += 1;
            shade += shades_a_pixel;
        }
    }
}
