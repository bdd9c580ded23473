//! Draws the commonest bullet faster than `blit` can, by knowing which of its pixels are solid.

use super::stamp;
use crate::engine::{Frame, Sprite};
use crate::games::shooter::rules::geometry::Point;

const SIZE: usize = 16;
/// In these rows the middle eight pixels hide what is under them.
const SOLID_ROWS: std::ops::Range<usize> = 2..14;

/// Gives the same pixels as `stamp`.
#[inline(always)]
pub fn stamp_orb(frame: &mut Frame, orb: &Sprite, at: Point) {
    let [x, y] = at.pixels().map(|middle| middle - SIZE as i32 / 2);
    if x < 0 || y < 0 || x > frame.width() - SIZE as i32 || y > frame.height() - SIZE as i32 {
        return stamp(frame, orb, at);
    }
    let stride = frame.width() as usize;
    let mut start = y as usize * stride + x as usize;
    let pixels = frame.pixels_mut();
    for (number, top) in orb.pixels().as_chunks::<4>().0.as_chunks::<4>().0.iter().enumerate() {
        let row = pixels[start..start + SIZE].as_chunks_mut::<4>().0;
        row[0] = over(top[0], row[0]);
        row[3] = over(top[3], row[3]);
        if SOLID_ROWS.contains(&number) {
            row[1] = top[1];
            row[2] = top[2];
        } else {
            row[1] = over(top[1], row[1]);
            row[2] = over(top[2], row[2]);
        }
        start += stride;
    }
}

/// Lays four premultiplied pixels over four others.
#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
pub fn over(top: [u32; 4], under: [u32; 4]) -> [u32; 4] {
    std::array::from_fn(|lane| {
        let weight = 256 - (top[lane] >> 24);
        top[lane]
            + u32::from_le_bytes(under[lane].to_le_bytes().map(|channel| ((u32::from(channel) * weight) >> 8) as u8))
    })
}

#[cfg(target_feature = "simd128")]
#[inline(always)]
pub fn over(top: [u32; 4], under: [u32; 4]) -> [u32; 4] {
    use std::arch::wasm32::*;
    let [top, under]: [v128; 2] = bytemuck::cast([top, under]);
    // Each pixel's alpha, in both of its halves. An index past the end gives 0.
    let alpha = u8x16_swizzle(top, u8x16(3, 255, 3, 255, 7, 255, 7, 255, 11, 255, 11, 255, 15, 255, 15, 255));
    let weight = u16x8_sub(u16x8_splat(256), alpha);
    let low_bytes = u16x8_splat(0xff);
    let even = u16x8_shr(u16x8_mul(v128_and(under, low_bytes), weight), 8);
    let odd = v128_andnot(u16x8_mul(u16x8_shr(under, 8), weight), low_bytes);
    bytemuck::cast(u32x4_add(top, v128_or(even, odd)))
}

#[cfg(test)]
mod tests {
    use super::super::bullets::bullet;
    use super::*;
    use crate::engine::Colour;
    use crate::games::shooter::rules::geometry::Angle;
    use crate::games::shooter::rules::script::{Hue, Shape};

    #[test]
    fn an_orb_looks_the_same_either_way_at_every_edge() {
        for (hue, place) in Hue::ALL.into_iter().zip(6..) {
            let orb = bullet(Shape::Orb, hue, Angle(0));
            let mut fast = Frame::new(20, 20);
            fast.clear(Colour::hex(0xff8010));
            let mut plain = fast.clone();
            stamp_orb(&mut fast, &orb, Point::from_pixels(place, 20 - place));
            stamp(&mut plain, &orb, Point::from_pixels(place, 20 - place));
            assert!(fast == plain, "{hue:?}");
        }
    }
}
