//! Repeatable noise for terrain, clouds and fire.

/// A number from 0 to 1 that depends only on a grid point and a salt.
#[inline(always)]
pub fn chance(x: i32, y: i32, salt: u32) -> f32 {
    let mixed =
        (x as u32).wrapping_mul(0x27d4_eb2d) ^ (y as u32).wrapping_mul(0x1656_67b1) ^ salt.wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0xc2b2_ae35);
    // Processors turn a signed number into a float faster than an unsigned one.
    (mixed >> 16).cast_signed() as f32 / 65536.0
}

/// Smooth noise from 0 to 1, with features about one unit wide.
pub fn noise(x: f32, y: f32, salt: u32) -> f32 {
    let eased = |part: f32| part * part * (3.0 - 2.0 * part);
    let across = eased(x - x.floor());
    let down = eased(y - y.floor());
    let left = x.floor() as i32;
    let top = y.floor() as i32;
    let top_left = chance(left, top, salt);
    let top_right = chance(left + 1, top, salt);
    let bottom_left = chance(left, top + 1, salt);
    let bottom_right = chance(left + 1, top + 1, salt);
    let twist = top_left - top_right - bottom_left + bottom_right;
    top_left + (top_right - top_left) * across + (bottom_left - top_left + twist * across) * down
}

/// Noise with `octaves` of ever finer detail, each turned so that no grid shows.
pub fn fractal(mut x: f32, mut y: f32, octaves: u32, salt: u32) -> f32 {
    let mut sum = 0.5;
    let mut weight = 0.55;
    for octave in 0..octaves {
        let turned_x = 0.8 * x + 0.6 * y;
        let turned_y = 0.8 * y - 0.6 * x;
        sum += (noise(turned_x, turned_y, salt + octave) - 0.5) * weight;
        x = turned_x * 2.1;
        y = turned_y * 2.1;
        weight *= 0.5;
    }
    sum
}
