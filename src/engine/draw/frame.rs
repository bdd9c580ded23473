//! A buffer of pixels. Everything that draws is clipped to it.

use super::Colour;
use super::colour::over;

/// A place in a frame, from its top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, tsify::Tsify)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

/// In pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// Smaller by `margin` on each side, or larger if that is negative.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)
    }

    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down, self.width, self.height)
    }
}

/// Premultiplied RGBA, red in the lowest byte, row by row.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Frame {
    width: i32,
    height: i32,
    pixels: Vec<u32>,
}

impl Frame {
    /// Transparent, and at least one pixel.
    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self { width, height, pixels: vec![0; width as usize * height as usize] }
    }

    /// Empty, with memory set aside for [`Self::grow`]. That costs no time until it is written to.
    pub fn with_room(width: i32, height: i32) -> Self {
        Self { width: 0, height: 0, pixels: Vec::with_capacity((width * height) as usize) }
    }

    /// Gives a frame from [`Self::with_room`] its size.
    pub fn grow(&mut self, width: i32, height: i32) {
        self.width = width;
        self.height = height;
        self.pixels.resize((width * height) as usize, 0);
    }

    #[inline(always)]
    pub fn width(&self) -> i32 {
        self.width
    }

    #[inline(always)]
    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    #[inline(always)]
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    #[inline(always)]
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    pub fn clear(&mut self, colour: Colour) {
        fill(&mut self.pixels, colour.pixel());
    }

    /// Blends one pixel.
    #[inline(always)]
    pub fn plot(&mut self, x: i32, y: i32, colour: Colour) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            let pixel = &mut self.pixels[(y * self.width + x) as usize];
            *pixel = over(colour.pixel(), *pixel);
        }
    }

    /// Blends a rectangle.
    pub fn fill_rect(&mut self, rect: Rect, colour: Colour) {
        let rect = self.clip(rect);
        for y in rect.y..rect.y + rect.height {
            paint(self.span(rect.x, y, rect.width), colour.pixel());
        }
    }

    /// The part of `rect` that is in the frame; no rows if there is none.
    #[inline(always)]
    pub(super) fn clip(&self, rect: Rect) -> Rect {
        let (x, y) = (rect.x.max(0), rect.y.max(0));
        let width = rect.x.saturating_add(rect.width).min(self.width).saturating_sub(x);
        let height = rect.y.saturating_add(rect.height).min(self.height).saturating_sub(y);
        if width > 0 && height > 0 { Rect::new(x, y, width, height) } else { Rect::default() }
    }

    #[inline(always)]
    pub(super) fn span(&mut self, x: i32, y: i32, length: i32) -> &mut [u32] {
        &mut self.pixels[(y * self.width + x) as usize..][..length as usize]
    }
}

/// Lays one premultiplied pixel over a run of them.
#[inline(always)]
pub(super) fn paint(span: &mut [u32], pixel: u32) {
    if pixel >> 24 == 255 {
        fill(span, pixel);
    } else {
        span.iter_mut().for_each(|under| *under = over(pixel, *under));
    }
}

// In blocks, because a build for size does not vectorise `slice::fill`.
#[inline(always)]
fn fill(span: &mut [u32], pixel: u32) {
    let (blocks, rest) = span.as_chunks_mut::<8>();
    blocks.iter_mut().for_each(|block| *block = [pixel; 8]);
    rest.fill(pixel);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rectangles_are_clipped() {
        let mut frame = Frame::new(3, 2);
        frame.fill_rect(Rect::new(1, -5, i32::MAX, 6), Colour::WHITE);
        frame.fill_rect(Rect::new(i32::MIN, 0, -4, 2), Colour::WHITE);
        frame.fill_rect(Rect::new(9, 0, 4, 2), Colour::WHITE);
        assert_eq!(frame.pixels(), [0, u32::MAX, u32::MAX, 0, 0, 0]);
    }
}
