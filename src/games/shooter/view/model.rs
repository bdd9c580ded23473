//! Turns the outlines in models.txt into lit, bevelled and outlined sprites, at any rotation.

use crate::engine::{Colour, Point, Sprite, text};
use crate::games::shooter::geometry::Angle;

const MODELS: &str = include_str!("models.txt");
const OUTLINE: Colour = Colour::hex(0x0a0a18);
/// Shades in a ramp; few enough to look painted.
const SHADES: f32 = 9.0;

/// Shadow, body and highlight. Those from `GLOWING` on give light instead of taking it.
const INKS: [(&str, [u32; 3]); 16] = [
    ("steel", [0x232a44, 0x7f8ca8, 0xf2f8ff]),
    ("iron", [0x0e1020, 0x3a4160, 0x93a0c4]),
    ("white", [0x4a5888, 0xd2dcf0, 0xffffff]),
    ("red", [0x40091f, 0xd02f38, 0xffc0a0]),
    ("blue", [0x101c58, 0x2f68dc, 0xb4ecff]),
    ("olive", [0x141f18, 0x5d7a3e, 0xdceca0]),
    ("gold", [0x54240c, 0xe8a424, 0xfffac8]),
    ("violet", [0x1c1040, 0x6f4cb4, 0xecc8ff]),
    ("teal", [0x08242f, 0x258a8c, 0xc0ffe4]),
    ("sand", [0x35261f, 0xa8966c, 0xfff4d0]),
    ("glass", [0x041838, 0x1490c8, 0xffffff]),
    ("black", [0x05050c, 0x11121f, 0x2c3048]),
    ("ember", [0xa01010, 0xff8a20, 0xfffbd0]),
    ("ice", [0x1050c0, 0x48d8ff, 0xffffff]),
    ("rose", [0x780c50, 0xff4890, 0xffe8f4]),
    ("lime", [0x107040, 0x70f070, 0xf8ffe0]),
];
const GLOWING: usize = 12;

/// A colour from a ramp of evenly spaced stops; `place` runs from 0 to 1.
pub fn ramp(stops: &[u32], place: f32) -> Colour {
    let place = (unit(place) * (stops.len() - 1) as f32 * 255.99) as usize;
    Colour::hex(stops[place >> 8]).mix(Colour::hex(stops[(place >> 8) + 1]), place as u8)
}

#[inline(always)]
pub fn unit(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

#[inline(always)]
pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// Rotates a point of the screen into the frame of something that faces along `angle`.
pub fn unturn(angle: Angle) -> impl Fn(f32, f32) -> (f32, f32) {
    let facing = angle.vector(16384);
    let (sin, cos) = (facing.x as f32 / 16384.0, facing.y as f32 / 16384.0);
    move |x, y| (x * cos - y * sin, x * sin + y * cos)
}

/// One line of a model.
#[derive(Clone)]
struct Piece {
    ink: usize,
    form: &'static str,
    bevel: f32,
    numbers: Vec<f32>,
    shift: Point,
    turn: Angle,
}

impl Piece {
    /// Pixels to its edge, negative inside.
    fn distance(&self, x: f32, y: f32) -> f32 {
        let (x, y) = (x.abs() - self.shift.x, y - self.shift.y);
        match (self.form.as_bytes()[0], &self.numbers[..]) {
            (b'o', &[cx, cy, rx, ry]) => (length((x - cx) / rx, (y - cy) / ry) - 1.0) * if rx < ry { rx } else { ry },
            (b'r', &[cx, cy, radius, width]) => (length(x - cx, y - cy) - radius).abs() - width / 2.0,
            (b'b', &[cx, cy, half_width, half_height]) => {
                let (dx, dy) = ((x - cx).abs() - half_width + 1.0, (y - cy).abs() - half_height + 1.0);
                (if dx > 0.0 && dy > 0.0 {
                    length(dx, dy)
                } else if dx > dy {
                    dx
                } else {
                    dy
                }) - 1.0
            }
            _ => polygon_distance(self.numbers.as_chunks().0, x, y),
        }
    }

    /// How far it reaches from the centre, sideways and lengthways.
    fn reach(&self) -> (f32, f32) {
        let (mut across, mut along) = (0, 0);
        let corners = match self.numbers[..] {
            [x, y, radius, width] if self.form == "ring" => &[[x + radius + width, y.abs() + radius + width]][..],
            [x, y, half_width, half_height] if self.form != "seam" => &[[x + half_width, y.abs() + half_height]],
            _ => self.numbers.as_chunks().0,
        };
        for [x, y] in corners {
            (across, along) = (across.max(*x as i32), along.max(y.abs() as i32));
        }
        (across as f32 + self.shift.x.abs(), along as f32 + self.shift.y.abs())
    }
}

fn polygon_distance(corners: &[[f32; 2]], x: f32, y: f32) -> f32 {
    let (mut nearest, mut inside) = (f32::MAX, false);
    let mut from = corners[corners.len() - 1];
    for &to in corners {
        let (ex, ey, px, py) = (to[0] - from[0], to[1] - from[1], x - from[0], y - from[1]);
        // An edge on the centre line joins the mirrored half, and is no edge.
        if from[0] != 0.0 || to[0] != 0.0 || corners.len() == 2 {
            let along = unit((px * ex + py * ey) / (ex * ex + ey * ey));
            let (dx, dy) = (px - ex * along, py - ey * along);
            nearest = if dx * dx + dy * dy < nearest { dx * dx + dy * dy } else { nearest };
        }
        inside ^= (from[1] > y) != (to[1] > y) && px < ex * py / ey;
        from = to;
    }
    if inside { -nearest.sqrt() } else { nearest.sqrt() }
}

pub struct Model(Vec<Piece>);

impl Model {
    pub fn named(name: &str) -> Self {
        let lines = text::lines(MODELS).map(|(_, line)| line).skip_while(|line| *line != name).skip(1);
        let mut pieces: Vec<Piece> = Vec::new();
        for line in lines.take_while(|line| !line.is_empty()) {
            let mut words = line.split_ascii_whitespace();
            let (first, form) = (words.next().unwrap_or(""), words.clone().next().unwrap_or(""));
            let mut numbers: Vec<_> = words.filter_map(|word| word.parse::<i32>().ok()).map(|it| it as f32).collect();
            if let Some(ink) = INKS.iter().position(|ink| ink.0 == first) {
                let bevel = numbers.remove(0);
                pieces.push(Piece { ink, form, bevel, numbers, shift: Point::default(), turn: Angle(0) });
                continue;
            }
            let (original, count) = (pieces.len() - 1, numbers[0] as i32);
            for copy in 1..count {
                let mut piece = pieces[original].clone();
                match numbers[1..] {
                    [right, down] => piece.shift = Point::new(right * copy as f32, down * copy as f32),
                    _ => piece.turn = Angle::part(copy, count),
                }
                pieces.push(piece);
            }
        }
        Self(pieces)
    }

    /// `roll` banks it, from -1 (left) to 1. The light stays at the top left.
    pub fn render(&self, angle: Angle, roll: f32, zoom: f32) -> Sprite {
        let (mut half_width, mut half_height) = (0, 0);
        for piece in &self.0 {
            let (across, along) = piece.reach();
            let radius = length(across, along);
            let (across, along) = if angle + piece.turn == Angle(0) { (across, along) } else { (radius, radius) };
            half_width = half_width.max((across * zoom) as i32 + 3);
            half_height = half_height.max((along * zoom) as i32 + 3);
        }
        let mut sprite = Sprite::new(2 * half_width, 2 * half_height);
        for piece in &self.0 {
            let unturn = unturn(angle + piece.turn);
            let distance = |x: f32, y: f32| {
                let (x, y) = unturn(x / zoom, y / zoom);
                piece.distance(x * (1.0 + 0.22 * roll.abs() + 0.1 * roll * x.signum()), y) * zoom
            };
            paint(&mut sprite, piece, &distance, roll, zoom);
        }
        sprite
    }
}

fn paint(sprite: &mut Sprite, piece: &Piece, distance: &dyn Fn(f32, f32) -> f32, roll: f32, zoom: f32) {
    let (width, height) = (sprite.width(), sprite.height());
    let (stops, glows) = (&INKS[piece.ink].1, piece.ink >= GLOWING);
    let opacity = |cover: f32| (unit(cover) * 255.0) as u8;
    for y in 0..height {
        let mut x = -1;
        while x + 1 < width {
            x += 1;
            let (px, py) = ((x - width / 2) as f32 + 0.5, (y - height / 2) as f32 + 0.5);
            let gap = distance(px, py);
            if gap > 5.0 {
                x += (gap * 0.7) as i32 - 3;
                continue;
            }
            let on_hull = sprite.pixels()[(y * width + x) as usize] >> 24 > 200;
            if piece.form == "seam" {
                if on_hull {
                    sprite.plot(x, y, Colour::WHITE.alpha(opacity(1.0 - distance(px - 1.0, py - 1.0)) / 4));
                    sprite.plot(x, y, Colour::hex(stops[0]).alpha(opacity((1.2 - gap) * 0.9)));
                }
                continue;
            }
            if glows && on_hull {
                sprite.plot(x, y, Colour::hex(stops[1]).alpha(opacity(0.4 - gap / 10.0)));
            } else if piece.bevel > 0.0 && gap > -0.5 {
                if on_hull {
                    sprite.plot(x, y, OUTLINE.alpha(opacity(1.0 - distance(px - 1.5 * zoom, py - 2.0 * zoom)) / 4));
                }
                sprite.plot(
                    x,
                    y,
                    OUTLINE.alpha(opacity((1.6 - gap) * if on_hull { 0.42 * unit(zoom * zoom) } else { 1.0 })),
                );
            }
            if gap >= 0.5 {
                continue;
            }
            let depth = unit(-gap / (piece.bevel * zoom + 0.01));
            let light = if glows {
                0.25 + depth
            } else {
                // The slope towards the light, steep at the edge and level where the bevel ends.
                let facing = if depth < 1.0 { (distance(px - 0.3, py - 0.4) - gap) * 2.0 } else { 0.0 };
                let slope = (1.0 - depth) * 1.1;
                let lit = (0.62 + 0.8 * facing * slope) / length(1.0, slope);
                let sheen = unit(1.0 - (slope - 0.62).abs() * 4.0) * unit(facing * 4.0 - 3.0);
                lit * 0.92 + sheen * 0.25 - px / width as f32 * (0.14 + roll * 0.4) - py / height as f32 * 0.12
            };
            let shade = (light * SHADES + 0.5).floor() / SHADES;
            sprite.plot(x, y, ramp(stops, shade).alpha(opacity(0.5 - gap)));
        }
    }
}
