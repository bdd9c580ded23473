//! Pixel lettering, for words that are part of the picture. Status and messages belong in HTML.

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::ascii::FONT_7X13_BOLD;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::Point;

use super::{Colour, Frame, Pixel, Rect};

const WIDTH: i32 = 7;
const HEIGHT: i32 = 13;
/// The font's image has the printable ASCII letters in rows of this many.
const LETTERS_A_ROW: i32 = 16;

impl Frame {
    /// Writes one line of ASCII about `centre`. A letter is 7 x 13 dots, and a dot is `zoom` pixels.
    pub fn text(&mut self, text: &str, centre: Pixel, zoom: i32, colour: Colour) {
        let image = const { FONT_7X13_BOLD.image };
        let (left, top) = (centre.x - text.len() as i32 * WIDTH * zoom / 2, centre.y - HEIGHT * zoom / 2);
        for (column, letter) in (0..).zip(text.bytes()) {
            let glyph = i32::from(letter.wrapping_sub(b' '));
            for dot in 0..WIDTH * HEIGHT {
                let (x, y) = (dot % WIDTH, dot / WIDTH);
                let source = Point::new(glyph % LETTERS_A_ROW * WIDTH + x, glyph / LETTERS_A_ROW * HEIGHT + y);
                if image.pixel(source) == Some(BinaryColor::On) {
                    self.fill_rect(Rect::new(left + (column * WIDTH + x) * zoom, top + y * zoom, zoom, zoom), colour);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_t_is_a_bar_on_a_stem() {
        let mut frame = Frame::new(7, 13);
        frame.text("T", Pixel { x: 3, y: 6 }, 1, Colour::WHITE);
        let dots_a_row = frame.pixels().chunks(7).map(|row| row.iter().filter(|&&pixel| pixel != 0).count());
        assert_eq!(dots_a_row.collect::<Vec<_>>(), [0, 0, 6, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0]);
    }
}
