//! Repeatable noise for terrain, clouds and fire.

/// A number from 0 to 1 that depends only on a grid point and a salt.
#[inline(always)]
pub fn chance(x: i32, y: i32, salt: u32) -> f32 {
    let mixed =
        (x as u32).wrapping_mul(0x27d4_eb2d) ^ (y as u32).wrapping_mul(0x1656_67b1) ^ salt.wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 13).wrapping_mul(0xc2b2_ae35) >> 16) as i32 as f32 / 65536.0
}

/// Smooth noise from 0 to 1, with features about one unit wide.
pub fn noise(x: f32, y: f32, salt: u32) -> f32 {
    let (left, top) = (x.floor(), y.floor());
    let (across, down) = (x - left, y - top);
    let (across, down) = (across * across * (3.0 - 2.0 * across), down * down * (3.0 - 2.0 * down));
    let (x, y) = (left as i32, top as i32);
    let (a, b, c, d) = (chance(x, y, salt), chance(x + 1, y, salt), chance(x, y + 1, salt), chance(x + 1, y + 1, salt));
    a + (b - a) * across + (c - a + (a - b - c + d) * across) * down
}

/// Noise with `octaves` of ever finer detail, each turned so that no grid shows.
pub fn fractal(mut x: f32, mut y: f32, octaves: u32, salt: u32) -> f32 {
    let (mut sum, mut weight) = (0.5, 0.55);
    for octave in 0..octaves {
        (x, y) = (0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x);
        sum += (noise(x, y, salt + octave) - 0.5) * weight;
        (x, y, weight) = (x * 2.1, y * 2.1, weight * 0.5);
    }
    sum
}
