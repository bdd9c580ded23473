//! The arcade lettering: heavy capitals with a metal gradient and an outline.

use super::model::ramp;
use crate::engine::{Colour, Frame, Rect, Sprite};

const LETTERS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-.!'*";
/// Seven rows of seven dots for each letter, a byte a row. `*` is a times sign.
const DOTS: [u64; LETTERS.len()] = [
    0x3e63676b73633e,
    0x0c1c3c0c0c0c3f,
    0x7e03033e60607f,
    0x7e03031e03037e,
    0x6666667f060606,
    0x7f60607e03037e,
    0x3e60607e63633e,
    0x7f03060c181818,
    0x3e63633e63633e,
    0x3e63633f03033e,
    0x3e63637f636363,
    0x7e63637e63637e,
    0x3f60606060603f,
    0x7c66636363667c,
    0x7f60607c60607f,
    0x7f60607c606060,
    0x3f60606763633f,
    0x6363637f636363,
    0x3f0c0c0c0c0c3f,
    0x0f03030363633e,
    0x63666c786c6663,
    0x6060606060607f,
    0x63777f6b636363,
    0x63737b6f676363,
    0x3e63636363633e,
    0x7e63637e606060,
    0x3e6363636b663b,
    0x7e63637e6c6663,
    0x3f60603e03037e,
    0x3f0c0c0c0c0c0c,
    0x6363636363633e,
    0x63636363361c08,
    0x6363636b7f7763,
    0x63361c1c1c3663,
    0x3333331e0c0c0c,
    0x7f060c1830607f,
    0x000c0c3f0c0c00,
    0x0000003e000000,
    0x00000000001818,
    0x18181818180018,
    0x18183000000000,
    0x0000361c1c3600,
];

pub const SILVER: &[u32] = &[0xffffff, 0xf0f6ff, 0x9cb4dc];
pub const GOLD: &[u32] = &[0xfffce0, 0xffd040, 0xf07820];
pub const CRIMSON: &[u32] = &[0xffe0d0, 0xff5048, 0xb01030];

pub struct Font {
    glyphs: Vec<Sprite>,
    zoom: i32,
}

impl Font {
    /// A dot is `zoom` pixels. The larger sizes lean forward.
    pub fn new(zoom: i32, stops: &[u32]) -> Self {
        let size = 7 * zoom;
        let glyph = |dots: &u64| {
            let mut sprite = Sprite::new(size + 2 * zoom + 4, size + 4);
            for outline in [true, false] {
                for (x, y) in (0..size * size).map(|index| (index % size, index / size)) {
                    if dots >> ((6 - y / zoom) * 8 + 6 - x / zoom) & 1 == 1 {
                        let x = x + if zoom > 2 { (size - y) / 4 } else { 0 };
                        if outline {
                            sprite.fill_rect(Rect::new(x, y, 3 + zoom / 3, 3 + zoom.min(2) / 2), Colour::hex(0x0a0a18));
                        } else {
                            sprite.plot(x + 1, y + 1, ramp(stops, y as f32 / (size - 1) as f32));
                        }
                    }
                }
            }
            sprite
        };
        Self { glyphs: DOTS.iter().map(glyph).collect(), zoom }
    }

    pub fn width(&self, text: &[u8]) -> i32 {
        text.len() as i32 * 8 * self.zoom
    }

    /// From its top left. A letter that it lacks leaves a space.
    pub fn write(&self, frame: &mut Frame, text: &[u8], x: i32, y: i32) {
        for (place, letter) in (0..).zip(text) {
            if let Some(index) = LETTERS.iter().position(|known| *known == letter.to_ascii_uppercase()) {
                frame.blit(&self.glyphs[index], x + place * 8 * self.zoom, y);
            }
        }
    }

    pub fn centre(&self, frame: &mut Frame, text: &[u8], x: i32, y: i32) {
        self.write(frame, text, x - self.width(text) / 2, y);
    }
}

/// A label and a number, put together without allocating.
pub struct Caption {
    bytes: [u8; 40],
    start: usize,
}

impl Caption {
    /// The number is padded with zeros to `digits`. The label has 20 letters at most.
    pub fn new(label: &str, mut number: u64, digits: usize) -> Self {
        let (mut bytes, mut start) = ([0; 40], 40);
        while number > 0 || 40 - start < digits {
            start -= 1;
            (bytes[start], number) = (b'0' + (number % 10) as u8, number / 10);
        }
        bytes[start - label.len()..start].copy_from_slice(label.as_bytes());
        Self { bytes, start: start - label.len() }
    }
}

impl std::ops::Deref for Caption {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        &self.bytes[self.start..]
    }
}
