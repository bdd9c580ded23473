//! Paints one piece of a model: lit, bevelled and outlined, over the pieces below it.

use crate::engine::{Colour, Sprite};
use crate::games::shooter::view::shading::{INK, alpha_of, length, opacity, ramp, unit};

/// Shades in a ramp; few enough to look painted.
const SHADES: f32 = 9.0;
/// Pixels beyond its edge that a piece can still shade or light.
const HALO: f32 = 5.0;

#[derive(Clone, Copy)]
pub struct Ink {
    /// Shadow, body and highlight.
    stops: [u32; 3],
    /// It gives light instead of taking it.
    glows: bool,
}

impl Ink {
    pub fn named(name: &str) -> Self {
        match name {
            "steel" => Self::lit([0x232a44, 0x7f8ca8, 0xf2f8ff]),
            "iron" => Self::lit([0x0e1020, 0x3a4160, 0x93a0c4]),
            "white" => Self::lit([0x4a5888, 0xd2dcf0, 0xffffff]),
            "red" => Self::lit([0x40091f, 0xd02f38, 0xffc0a0]),
            "blue" => Self::lit([0x101c58, 0x2f68dc, 0xb4ecff]),
            "olive" => Self::lit([0x141f18, 0x5d7a3e, 0xdceca0]),
            "gold" => Self::lit([0x54240c, 0xe8a424, 0xfffac8]),
            "violet" => Self::lit([0x1c1040, 0x6f4cb4, 0xecc8ff]),
            "teal" => Self::lit([0x08242f, 0x258a8c, 0xc0ffe4]),
            "sand" => Self::lit([0x35261f, 0xa8966c, 0xfff4d0]),
            "glass" => Self::lit([0x041838, 0x1490c8, 0xffffff]),
            "black" => Self::lit([0x05050c, 0x11121f, 0x2c3048]),
            "ember" => Self::glowing([0xa01010, 0xff8a20, 0xfffbd0]),
            "ice" => Self::glowing([0x1050c0, 0x48d8ff, 0xffffff]),
            "rose" => Self::glowing([0x780c50, 0xff4890, 0xffe8f4]),
            "lime" => Self::glowing([0x107040, 0x70f070, 0xf8ffe0]),
            _ => panic!("models.txt names an unknown ink: {name}"),
        }
    }

    fn lit(stops: [u32; 3]) -> Self {
        Self { stops, glows: false }
    }

    fn glowing(stops: [u32; 3]) -> Self {
        Self { stops, glows: true }
    }
}

pub struct Relief<Distance> {
    pub ink: Ink,
    /// How far in from the edge it slopes, in the model's pixels; 0 paints flat.
    pub bevel: f32,
    pub is_seam: bool,
    pub roll: f32,
    pub zoom: f32,
    /// From a place, measured from the sprite's centre, to the piece's edge; negative inside.
    pub distance: Distance,
}

/// A pixel near the piece.
#[derive(Clone, Copy)]
struct Spot {
    column: i32,
    row: i32,
    /// From the sprite's centre.
    x: f32,
    y: f32,
    /// The distance to the piece's edge.
    gap: f32,
    /// An earlier piece lies below.
    on_hull: bool,
}

impl<Distance: Fn(f32, f32) -> f32> Relief<Distance> {
    pub fn paint(&self, sprite: &mut Sprite) {
        let width = sprite.width();
        let height = sprite.height();
        for row in 0..height {
            let mut column = 0;
            while column < width {
                let x = (column - width / 2) as f32 + 0.5;
                let y = (row - height / 2) as f32 + 0.5;
                let gap = (self.distance)(x, y);
                if gap > HALO {
                    // Most pixels are far from a piece, and the gap tells how many of them can be passed over.
                    column += (gap * 0.7) as i32 - 2;
                    continue;
                }
                let on_hull = alpha_of(sprite.pixels()[(row * width + column) as usize]) > 200;
                let spot = Spot { column, row, x, y, gap, on_hull };
                if self.is_seam {
                    self.score_seam(sprite, spot);
                } else {
                    self.paint_surround(sprite, spot);
                    self.paint_face(sprite, spot);
                }
                column += 1;
            }
        }
    }

    fn score_seam(&self, sprite: &mut Sprite, Spot { column, row, x, y, gap, on_hull }: Spot) {
        if on_hull {
            let [shadow, _, _] = self.ink.stops;
            sprite.plot(column, row, Colour::WHITE.alpha(opacity(1.0 - (self.distance)(x - 1.0, y - 1.0)) / 4));
            sprite.plot(column, row, Colour::hex(shadow).alpha(opacity((1.2 - gap) * 0.9)));
        }
    }

    /// The light that it sheds, or its shadow and outline.
    fn paint_surround(&self, sprite: &mut Sprite, Spot { column, row, x, y, gap, on_hull }: Spot) {
        let zoom = self.zoom;
        if self.ink.glows && on_hull {
            let [_, body, _] = self.ink.stops;
            sprite.plot(column, row, Colour::hex(body).alpha(opacity(0.4 - gap / 10.0)));
        } else if self.bevel > 0.0 && gap > -0.5 {
            let mut outline = 1.6 - gap;
            if on_hull {
                let shadow = 1.0 - (self.distance)(x - 1.5 * zoom, y - 2.0 * zoom);
                sprite.plot(column, row, INK.alpha(opacity(shadow) / 4));
                outline *= 0.42 * unit(zoom * zoom);
            }
            sprite.plot(column, row, INK.alpha(opacity(outline)));
        }
    }

    fn paint_face(&self, sprite: &mut Sprite, Spot { column, row, x, y, gap, .. }: Spot) {
        if gap >= 0.5 {
            return;
        }
        let depth = unit(-gap / (self.bevel * self.zoom + 0.01));
        let light = if self.ink.glows {
            0.25 + depth
        } else {
            // The slope towards the light, steep at the edge and level where the bevel ends.
            let facing = if depth < 1.0 { ((self.distance)(x - 0.3, y - 0.4) - gap) * 2.0 } else { 0.0 };
            let slope = (1.0 - depth) * 1.1;
            let lit = (0.62 + 0.8 * facing * slope) / length(1.0, slope);
            let sheen = unit(1.0 - (slope - 0.62).abs() * 4.0) * unit(facing * 4.0 - 3.0);
            let rightwards = x / sprite.width() as f32 * (0.14 + self.roll * 0.4);
            let downwards = y / sprite.height() as f32 * 0.12;
            lit * 0.92 + sheen * 0.25 - rightwards - downwards
        };
        let shade = (light * SHADES + 0.5).floor() / SHADES;
        sprite.plot(column, row, ramp(&self.ink.stops, shade).alpha(opacity(0.5 - gap)));
    }
}
