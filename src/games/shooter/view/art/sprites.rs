//! The sprites that are a formula: shots, fire and clouds.

use crate::engine::{Colour, Sprite};
use crate::games::shooter::rules::geometry::{Angle, Point};
use crate::games::shooter::view::noise::fractal;
use crate::games::shooter::view::shading::{length, opacity, ramp, unit, unturn};

pub const FIRE_FRAMES: i32 = 14;

#[derive(Clone, Copy)]
pub enum FireSize {
    Small,
    Medium,
    Large,
}

impl FireSize {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];
}

/// A sprite from the colour at each place, measured from its centre.
pub fn picture(half_width: i32, half_height: i32, colour_at: impl Fn(f32, f32) -> Colour) -> Sprite {
    let mut sprite = Sprite::new(2 * half_width, 2 * half_height);
    let rows = sprite.pixels_mut().chunks_exact_mut(2 * half_width as usize);
    for (y, row) in (-half_height..).zip(rows) {
        for (x, pixel) in (-half_width..).zip(row) {
            *pixel = colour_at(x as f32 + 0.5, y as f32 + 0.5).pixel();
        }
    }
    sprite
}

/// Wider for each level of power, from 0.
pub fn lance(level: i32) -> Sprite {
    let half_width = 3.5 + level as f32 * 1.4;
    picture(11, 48, |x, y| {
        let heat = 1.0 - length(x / half_width, y / 48.0);
        ramp(&[0x3050ff, 0x70c8ff, 0xf0ffff], heat * 1.7).alpha(opacity(heat * 3.0) / 8 * 7)
    })
}

/// A tile of interlocking rings on a dark gauze.
pub fn veil() -> Sprite {
    const HALF: i32 = 60;
    picture(2 * HALF, HALF, |x, y| {
        let half = HALF as f32;
        let x = (x.abs() - half).abs();
        let from_ring = |x: f32, y: f32| unit(1.2 - (length(x, y) - half).abs());
        let line = unit(from_ring(x, y) + from_ring(x - half, y.abs() - half));
        Colour::hex(0x080618).mix(Colour::hex(0x28224e), opacity(line)).alpha(178)
    })
}

pub fn bolt() -> Sprite {
    streak(Angle::UP, 3.4, 14.0, &[0x1860ff, 0x50d8ff, 0xe8ffff])
}

pub fn petal(angle: Angle) -> Sprite {
    streak(angle, 4.0, 9.0, &[0x00a080, 0x40f0c0, 0xe0fff0])
}

/// The ship's shots are soft and have no dark edge, so that they never pass for bullets.
fn streak(angle: Angle, half_width: f32, half_length: f32, stops: &[u32]) -> Sprite {
    let unturn = unturn(angle);
    let reach = half_length as i32 + 1;
    picture(if angle == Angle::UP { 6 } else { reach }, reach, |x, y| {
        let (x, y) = unturn(x, y);
        let heat = 1.0 - length(x / (half_width * (1.0 + y / half_length * 0.45)), y / half_length);
        ramp(stops, heat * 1.7).alpha(opacity(heat * 3.2) / 8 * 7)
    })
}

/// One of the four frames of the knife's sweep.
pub fn slash(power: u8, frame: i32) -> Sprite {
    let reach = 36 + 4 * i32::from(power);
    let radius = reach as f32;
    picture(reach + 2, reach + 2, |x, y| {
        // From -1 where the sweep begins to 1 where it ends.
        let swept = f32::from(Point::new((x * 16.0) as i32, (-y * 16.0) as i32).angle().0) / 22000.0;
        let behind_blade = frame as f32 * 0.6 - 0.1 - swept;
        let inside = radius - length(x, y);
        let depth = inside / (radius * 0.5 * unit(1.0 - swept * swept) + 0.1);
        let heat = unit(1.0 - depth) * unit(inside) * unit(behind_blade * 9.0) * unit(1.5 - behind_blade * 0.7);
        ramp(&[0x2050ff, 0x60e0ff, 0xffffff], heat * 1.2).alpha(opacity(heat * 1.5))
    })
}

pub fn spark() -> Sprite {
    picture(5, 5, |x, y| Colour::hex(0xffe890).alpha(opacity(2.6 - x.abs().sqrt() - y.abs().sqrt())))
}

/// Billows that swell, cool from white through red to smoke, and tear apart.
pub fn fireball(size: FireSize, frame: i32) -> Sprite {
    let reach = match size {
        FireSize::Small => 14,
        FireSize::Medium => 30,
        FireSize::Large => 58,
    };
    let radius = reach as f32;
    let time = (frame as f32 + 0.6) / FIRE_FRAMES as f32;
    let swell = radius * (0.3 + 0.7 * time.sqrt());
    let grain = (2.0 + radius / 30.0) / swell;
    picture(reach, reach, |x, y| {
        let away = length(x, y) / swell;
        if away > 1.0 {
            return Colour::default();
        }
        let billow = fractal(x * grain + radius, y * grain + time * 0.8, 3, reach as u32);
        let body = billow * 1.5 + 0.42 - away * away * 1.3 - time * time * (1.25 - away * 0.7);
        let heat = ((body * 0.75 + 0.62 - time * 0.8) * 10.0).floor() / 10.0;
        let colour = ramp(&[0x241c28, 0x50303a, 0xc03418, 0xff8c1c, 0xffdc60, 0xffffff], heat);
        colour.alpha(opacity(unit(body * 9.0) * (1.5 - time)))
    })
}

/// Each `variant` has another shape.
pub fn cloud(variant: u32) -> Sprite {
    let thickness = |x: f32, y: f32| {
        fractal(x / 52.0, y / 44.0, 4, 200 + 9 * variant) * 1.3 - 0.1 - length(x / 150.0, y / 90.0).powi(2)
    };
    picture(132, 82, |x, y| {
        let here = thickness(x, y);
        if here < 0.0 {
            return Colour::default();
        }
        let light = 0.55 + (here - thickness(x - 3.0, y - 4.0)) * 4.0;
        let edge = unit((132.0 - x.abs()) / 14.0) * unit((82.0 - y.abs()) / 14.0);
        let colour = ramp(&[0x6884b4, 0xb4c8e4, 0xf4f8ff], (light * 8.0).floor() / 8.0);
        colour.alpha(opacity(unit(here * 3.2) * edge * 0.62))
    })
}
