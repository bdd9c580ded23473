//! Sprites: frames with transparency, drawn once and blitted often.

use super::colour::{over, scale};
use super::{Colour, Frame, Rect};

/// Start from `Sprite::new`, which is transparent, and draw shapes on it; or use `from_art`.
pub type Sprite = Frame;

/// Sprites of this width blit fastest.
const SMALL: usize = 16;

impl Frame {
    /// Pixel art: a letter a pixel, `zoom` pixels wide. Letters that are not in `inks` are transparent.
    pub fn from_art(rows: &[&str], inks: &[(u8, Colour)], zoom: i32) -> Sprite {
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let mut sprite = Self::new(width as i32 * zoom, rows.len() as i32 * zoom);
        for (y, row) in (0..).zip(rows) {
            for (x, letter) in (0..).zip(row.bytes()) {
                if let Some(&(_, colour)) = inks.iter().find(|ink| ink.0 == letter) {
                    sprite.fill_rect(Rect::new(x * zoom, y * zoom, zoom, zoom), colour);
                }
            }
        }
        sprite
    }

    /// Blends a sprite with its top left at (x, y).
    pub fn blit(&mut self, sprite: &Sprite, x: i32, y: i32) {
        let whole = x >= 0 && y >= 0 && x <= self.width() - SMALL as i32 && y <= self.height() - sprite.height();
        if whole && sprite.width() == SMALL as i32 {
            self.blit_small(sprite, (y * self.width() + x) as usize);
        } else {
            self.combine(sprite, x, y, blend_row);
        }
    }

    // Written out, because a build for size unrolls no loops, and at this width a loop costs as much as the blending.
    #[inline(always)]
    fn blit_small(&mut self, sprite: &Sprite, mut start: usize) {
        let (stride, pixels) = (self.width() as usize, self.pixels_mut());
        for top in sprite.pixels().as_chunks::<4>().0.as_chunks::<4>().0 {
            let row = pixels[start..][..SMALL].as_chunks_mut::<4>().0;
            row[0] = blend_four(top[0], row[0]);
            row[1] = blend_four(top[1], row[1]);
            row[2] = blend_four(top[2], row[2]);
            row[3] = blend_four(top[3], row[3]);
            start += stride;
        }
    }

    pub fn blit_faded(&mut self, sprite: &Sprite, x: i32, y: i32, opacity: u8) {
        let weight = u32::from(opacity) + 1;
        self.combine(sprite, x, y, |row, top| {
            row.iter_mut().zip(top).for_each(|(under, &top)| *under = over(scale(top, weight), *under));
        });
    }

    /// Copies without blending: the fast way to lay down an opaque tile or a cached background.
    pub fn paste(&mut self, source: &Frame, x: i32, y: i32) {
        self.combine(source, x, y, <[u32]>::copy_from_slice);
    }

    #[inline(always)]
    fn combine(&mut self, sprite: &Sprite, x: i32, y: i32, combine_row: impl Fn(&mut [u32], &[u32])) {
        let area = self.clip(sprite.bounds().moved(x, y));
        for row in area.y..area.y + area.height {
            let start = ((row - y) * sprite.width() + area.x - x) as usize;
            combine_row(self.span(area.x, row, area.width), &sprite.pixels()[start..][..area.width as usize]);
        }
    }
}

#[inline(always)]
fn blend_row(row: &mut [u32], top: &[u32]) {
    let ((blocks, rest), (top_blocks, top_rest)) = (row.as_chunks_mut::<4>(), top.as_chunks::<4>());
    blocks.iter_mut().zip(top_blocks).for_each(|(under, top)| *under = blend_four(*top, *under));
    rest.iter_mut().zip(top_rest).for_each(|(under, &top)| *under = over(top, *under));
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn blend_four(top: [u32; 4], under: [u32; 4]) -> [u32; 4] {
    std::array::from_fn(|lane| over(top[lane], under[lane]))
}

/// `over` on four pixels at once, with the same results.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn blend_four(top: [u32; 4], under: [u32; 4]) -> [u32; 4] {
    use std::arch::wasm32::*;
    let [top, under]: [v128; 2] = bytemuck::cast([top, under]);
    let alpha = u32x4_shr(top, 24);
    let weight = u16x8_sub(u16x8_splat(256), v128_or(alpha, u32x4_shl(alpha, 16)));
    let even = u16x8_shr(u16x8_mul(v128_and(under, u16x8_splat(0xff)), weight), 8);
    let odd = v128_and(u16x8_mul(u16x8_shr(under, 8), weight), u16x8_splat(0xff00));
    bytemuck::cast(u32x4_add(top, v128_or(even, odd)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_sprite_blends_like_any_other_at_every_edge() {
        let mut sprite = Sprite::new(16, 3);
        for (index, pixel) in (0u8..).zip(sprite.pixels_mut()) {
            *pixel = Colour::hex(0x40c080).alpha(index * 5).pixel();
        }
        for (x, y) in (-1..4).flat_map(|x| (-1..4).map(move |y| (x, y))) {
            let mut fast = Frame::new(18, 5);
            fast.clear(Colour::hex(0xff8010));
            let mut plain = fast.clone();
            fast.blit(&sprite, x, y);
            plain.blit_faded(&sprite, x, y, 255);
            assert!(fast == plain, "at {x}, {y}");
        }
    }

    #[test]
    fn a_sprite_is_clipped_and_lets_the_ground_through() {
        let sprite = Sprite::from_art(&["wwwwww", "ww.w.w"], &[(b'w', Colour::WHITE)], 1);
        let mut frame = Frame::new(6, 1);
        frame.clear(Colour::BLACK);
        frame.blit(&sprite, -1, -1);
        let (white, black) = (Colour::WHITE.pixel(), Colour::BLACK.pixel());
        assert_eq!(frame.pixels(), [white, black, white, black, white, black]);
    }
}
