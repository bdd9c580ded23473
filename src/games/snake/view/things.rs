//! Draws what lies on the board.

use crate::engine::{Colour, Frame, Look, Palette, Point, Rect};

pub fn berry(frame: &mut Frame, at: Point, size: f32, look: &Look) {
    let (palette, near) = (&look.palette, |x: f32, y: f32| at.moved(x * size, y * size));
    frame.disc(near(0.0, 0.04), size * 0.37, palette.ink.mix(palette.field, if look.dark { 90 } else { 0 }));
    frame.disc(near(-0.03, 0.01), size * 0.31, palette.ink.mix(palette.field, if look.dark { 0 } else { 20 }));
    frame.capsule(near(-0.2, -0.02), near(-0.14, -0.13), size * 0.045, palette.field.alpha(150));
    frame.capsule(near(0.05, -0.33), near(0.22, -0.4), size * 0.11, palette.green.darker(90));
    frame.capsule(near(0.05, -0.33), near(0.22, -0.4), size * 0.07, palette.green);
}

pub fn toadstool(frame: &mut Frame, at: Point, size: f32, palette: &Palette) {
    let near = |x: f32, y: f32| at.moved(x * size, y * size);
    let bounds = Rect::new((at.x - size) as i32, (at.y - size) as i32, 2 * size as i32, 2 * size as i32);
    for (shade, trim) in [(110, 0.0), (0, size * 0.05)] {
        frame.capsule(at, near(0.0, 0.28), size * 0.17 - trim, Colour::hex(0xf3e9d2).darker(shade));
    }
    for (shade, trim) in [(110, 0.0), (0, size * 0.05)] {
        frame.shape(bounds, palette.accent.darker(shade), &|point| {
            let (dome, base) = (point.distance(near(0.0, 0.04)) - size * 0.46, point.y - near(0.0, 0.12).y);
            trim + if dome > base { dome } else { base }
        });
    }
    for (x, y) in [(-0.22, -0.06), (0.0, -0.22), (0.2, -0.04)] {
        frame.disc(near(x, y), size * 0.07, Colour::WHITE);
    }
}

/// The second pair has a dot at its centre, so that colour is not the only cue.
pub fn portal(frame: &mut Frame, at: Point, size: f32, pair: usize, palette: &Palette) {
    let colour = [palette.blue, palette.red.mix(palette.accent, 90)][pair];
    frame.disc(at, size * 0.68, colour.alpha(60));
    for (radius, shade) in [(0.56, 60), (0.51, 0), (0.39, 120), (0.28, 210)] {
        frame.disc(at, size * radius, colour.darker(shade));
    }
    if pair == 1 {
        frame.disc(at, size * 0.12, colour);
    }
}
