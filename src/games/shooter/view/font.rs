//! The arcade lettering: heavy capitals with a metal gradient and an outline.

use std::fmt::{self, Write};

use super::shading::{INK, ramp};
use crate::engine::{Frame, Rect, Sprite};

/// In the order of the sheet. `*` is a times sign.
const LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-.!'*";
const SHEET: &str = include_str!("font.txt");
const LETTERS_IN_A_ROW: usize = 14;
/// A letter is this many dots each way, with a gap of one after it.
const DOTS: i32 = 7;

pub const SILVER: &[u32] = &[0xffffff, 0xf0f6ff, 0x9cb4dc];
pub const GOLD: &[u32] = &[0xfffce0, 0xffd040, 0xf07820];
pub const CRIMSON: &[u32] = &[0xffe0d0, 0xff5048, 0xb01030];

pub struct Font {
    glyphs: Vec<Sprite>,
    zoom: i32,
}

impl Font {
    /// A dot is `zoom` pixels. `stops` is the gradient, from the top.
    pub fn new(zoom: i32, stops: &[u32]) -> Self {
        let sheet: Vec<&[u8]> = SHEET.lines().map(str::as_bytes).collect();
        let glyphs = (0..LETTERS.len()).map(|index| {
            let top = index / LETTERS_IN_A_ROW * DOTS as usize;
            let left = index % LETTERS_IN_A_ROW * (DOTS as usize + 1);
            let is_inked = |x: i32, y: i32| sheet[top + (y / zoom) as usize][left + (x / zoom) as usize] == b'#';
            glyph(zoom, stops, is_inked)
        });
        Self { glyphs: glyphs.collect(), zoom }
    }

    pub fn area(&self) -> usize {
        self.glyphs.iter().map(|glyph| glyph.pixels().len()).sum()
    }

    fn advance(&self) -> i32 {
        (DOTS + 1) * self.zoom
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().count() as i32 * self.advance()
    }

    /// From its top left. A letter that it lacks leaves a space.
    pub fn write(&self, frame: &mut Frame, text: &str, left: i32, top: i32) {
        self.write_letters(frame, text.chars(), left, top);
    }

    pub fn write_letters(&self, frame: &mut Frame, letters: impl Iterator<Item = char>, left: i32, top: i32) {
        for (column, letter) in (0..).zip(letters) {
            if let Some(index) = LETTERS.find(letter.to_ascii_uppercase()) {
                frame.blit(&self.glyphs[index], left + column * self.advance(), top);
            }
        }
    }

    pub fn write_centred(&self, frame: &mut Frame, text: &str, centre: i32, top: i32) {
        self.write(frame, text, centre - self.width(text) / 2, top);
    }

    pub fn write_right(&self, frame: &mut Frame, text: &str, right: i32, top: i32) {
        self.write(frame, text, right - self.width(text), top);
    }
}

fn glyph(zoom: i32, stops: &[u32], is_inked: impl Fn(i32, i32) -> bool) -> Sprite {
    let size = DOTS * zoom;
    // The larger sizes lean forward.
    let lean = |y: i32| if zoom > 2 { (size - y) / 4 } else { 0 };
    let pixels = (0..size).flat_map(|y| (0..size).map(move |x| (x, y)));
    let inked = pixels.filter(|&(x, y)| is_inked(x, y)).map(|(x, y)| (x + lean(y), y));
    let mut sprite = Sprite::new(size + 2 * zoom + 4, size + 4);
    for (x, y) in inked.clone() {
        sprite.fill_rect(Rect::new(x, y, 3 + zoom / 3, 3 + zoom.min(2) / 2), INK);
    }
    for (x, y) in inked {
        sprite.plot(x + 1, y + 1, ramp(stops, y as f32 / (size - 1) as f32));
    }
    sprite
}

/// Formats a short text without allocating. There is room for a label and any number.
pub fn caption(text: fmt::Arguments) -> arrayvec::ArrayString<40> {
    let mut caption = arrayvec::ArrayString::new();
    caption.write_fmt(text).expect("a caption is short");
    caption
}
