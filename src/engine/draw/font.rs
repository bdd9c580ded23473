//! Pixel lettering, for words that are part of the picture. Status and messages belong in HTML.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::FONT_7X13_BOLD;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Point, Size};
use embedded_graphics::text::Baseline;
use embedded_graphics::text::renderer::TextRenderer;

use super::{Colour, Frame, Pixel, Rect};

impl Frame {
    /// Writes one line of ASCII about `centre`. A letter is 7 x 13 dots, and a dot is `zoom` pixels.
    pub fn text(&mut self, text: &str, centre: Pixel, zoom: i32, colour: Colour) {
        let origin = Pixel { x: centre.x - text.len() as i32 * 7 * zoom / 2, y: centre.y - 13 * zoom / 2 };
        let mut dots = Dots { frame: self, origin, zoom, colour };
        let style = MonoTextStyle::new(&FONT_7X13_BOLD, BinaryColor::On);
        _ = style.draw_string(text, Point::zero(), Baseline::Top, &mut dots);
    }
}

struct Dots<'a> {
    frame: &'a mut Frame,
    origin: Pixel,
    zoom: i32,
    colour: Colour,
}

impl OriginDimensions for Dots<'_> {
    fn size(&self) -> Size {
        Size::new(self.frame.width() as u32, self.frame.height() as u32)
    }
}

impl DrawTarget for Dots<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, dots: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = embedded_graphics::Pixel<BinaryColor>>,
    {
        for embedded_graphics::Pixel(at, _) in dots {
            let dot = Rect::new(at.x * self.zoom, at.y * self.zoom, self.zoom, self.zoom);
            self.frame.fill_rect(dot.moved(self.origin.x, self.origin.y), self.colour);
        }
        Ok(())
    }
}
