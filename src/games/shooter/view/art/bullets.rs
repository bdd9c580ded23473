//! The enemies' bullets.

use super::sprites::picture;
use crate::engine::{Colour, Sprite};
use crate::games::shooter::rules::geometry::Angle;
use crate::games::shooter::rules::script::{Hue, Shape};
use crate::games::shooter::view::shading::{length, opacity, unturn};

pub fn colour_of(hue: Hue) -> Colour {
    Colour::hex(match hue {
        Hue::Pink => 0xff38b0,
        Hue::Red => 0xff2c34,
        Hue::Orange => 0xff9410,
        Hue::Green => 0x38e848,
        Hue::Blue => 0x2c8cff,
        Hue::Violet => 0xb050ff,
        Hue::Gold => 0xffd820,
        Hue::Cyan => 0x18e0f0,
        Hue::White => 0xb8c0e0,
    })
}

/// A white heart, a bright rim and a dark edge: one of the three stands out on any ground.
pub fn bullet(shape: Shape, hue: Hue, angle: Angle) -> Sprite {
    let colour = colour_of(hue);
    let (half_size, rim) = match shape {
        Shape::Orb => (8, 2.6),
        Shape::Pellet => (6, 1.8),
        Shape::Needle => (10, 1.5),
        Shape::Star => (10, 1.7),
        Shape::Ball => (16, 5.0),
        Shape::Rice => (8, 1.9),
        Shape::Arrow | Shape::Shard | Shape::Hoop => (11, 1.7),
        Shape::Petal | Shape::Wing => (12, 2.6),
        Shape::Bubble => (26, 2.4),
    };
    let unturn = unturn(angle);
    picture(half_size, half_size, |x, y| {
        let (x, y) = unturn(x, y);
        let depth = depth(shape, half_size as f32, x.abs(), y);
        if shape == Shape::Bubble && length(x, y) < 20.0 {
            let sheen = opacity(depth / 3.0 + 0.3).max(opacity(1.0 - length(x + 7.0, y + 8.0) / 6.0));
            return colour.lighter(sheen).alpha(opacity(0.4 + length(x, y).powi(4) / 260_000.0).max(sheen));
        }
        let body = colour.darker(215).mix(colour, opacity(depth + 0.5));
        body.lighter(opacity((depth - rim) / rim * 1.6 + 0.4)).alpha(opacity(depth + 1.9))
    })
}

/// Pixels in from the edge of a shape that flies towards growing `y`, for its right half.
fn depth(shape: Shape, half_size: f32, x: f32, y: f32) -> f32 {
    match shape {
        Shape::Orb | Shape::Pellet | Shape::Ball => half_size - 1.8 - length(x, y),
        Shape::Needle => 9.2 - length(x + 5.8, y * 0.82),
        Shape::Star => (3.1 - x.sqrt() - y.abs().sqrt()) * 1.3 + 3.0 - length(x, y) * 0.42,
        Shape::Rice => 3.7 - length(x, (y.abs() * 0.56).powi(2) / 3.7),
        Shape::Arrow => ((8.0 - y) * 0.4 - x * 0.9).min((y + 3.8 + x * 0.7) * 0.8),
        Shape::Shard => 3.8 - x * 0.9 - y.abs() * 0.43,
        Shape::Petal => (4.8 - length(x / (1.0 + y / 22.0), y * 0.56)).min(length(x, y - 10.0) * 1.4 - 4.0),
        Shape::Wing => (4.6 - length(x - 4.2, y - 2.6)).max(3.4 - length(x - 3.0, y + 4.0)),
        Shape::Hoop => 2.6 - (length(x, y) - 6.2).abs(),
        Shape::Bubble => 3.6 - (length(x, y) - 20.0).abs(),
    }
}
