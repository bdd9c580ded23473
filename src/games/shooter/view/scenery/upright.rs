//! The lands of the upright campaign. As in `terrain`, the middle of the field is at x = 320.

use super::terrain::{Spot, banded, scattered};
use crate::engine::Colour;
use crate::games::shooter::view::noise::{chance, fractal, noise};
use crate::games::shooter::view::shading::{length, opacity, ramp, unit};

/// One of the plates into which a surface has cracked.
struct Plate {
    /// About how many pixels from its edge.
    inset: f32,
    /// Its own random number.
    luck: f32,
}

/// Each plate is what lies nearest to one random point in a grid of `size`.
fn cracked(x: f32, y: f32, size: f32, salt: u32) -> Plate {
    let mut nearest = (f32::MAX, 0.0);
    let mut second = f32::MAX;
    for neighbour in 0..9 {
        let column = (x / size).floor() as i32 + neighbour % 3 - 1;
        let row = (y / size).floor() as i32 + neighbour / 3 - 1;
        let luck = chance(column, row, salt);
        let away = length((column as f32 + luck) * size - x, (row as f32 + (luck * 97.0).fract()) * size - y);
        if away < nearest.0 {
            second = nearest.0;
            nearest = (away, (luck * 31.0).fract());
        } else if away < second {
            second = away;
        }
    }
    Plate { inset: (second - nearest.0) / 2.0, luck: nearest.1 }
}

/// A river with bridges, between dykes and strips of tulips.
pub fn fields(x: i32, y: i32) -> Spot {
    let (fx, fy) = (x as f32, y as f32);
    let bank = (fx - 320.0 + (noise(0.0, fy / 300.0, 1) - 0.5) * 60.0).abs() - 72.0 - noise(3.0, fy / 90.0, 2) * 20.0;
    let from_road = ((y + 300).rem_euclid(1100) - 14).abs();
    if from_road < 13 {
        let is_parapet = from_road > 9 && bank < 14.0;
        let arch = unit(0.2 - bank / 60.0) * 9.0;
        let colour = ramp(&[0x6c6050, 0x94866c], chance(x / 3, y / 3, 3) * 0.4 + if is_parapet { 0.6 } else { 0.0 });
        return Spot::new(5.0 + arch + if is_parapet { 3.0 } else { 0.0 }, colour);
    }
    if bank < 0.0 {
        return river(x, y, -bank);
    }
    let tree = scattered(x, y, 26, 10.0, 20);
    if bank < 34.0 && tree.height > 0.0 && tree.luck < 0.55 {
        let leaves = if tree.luck < 0.16 { [0x80405c, 0xc888a4] } else { [0x143c28, 0x4c8438] };
        let rustle = noise(fx / 2.5, fy / 2.5, 4);
        return Spot::new(6.0 + tree.height * 9.0 + rustle * 2.0, ramp(&leaves, tree.height * 0.7 + rustle * 0.3));
    }
    if bank < 26.0 {
        return Spot::new(unit(bank / 8.0) * 4.0, ramp(&[0x2c5430, 0x54803c], bank / 30.0 + chance(x, y, 6) * 0.2));
    }
    tulips(x, y)
}

fn river(x: i32, y: i32, depth: f32) -> Spot {
    let lily = scattered(x, y, 15, 5.0, 30);
    if lily.height > 0.0 && lily.luck < 0.5 - depth / 50.0 {
        return Spot::new(1.0, ramp(&[0x286040, 0x4c8c50], lily.luck * 3.0));
    }
    let (fx, fy) = (x as f32, y as f32);
    let current = noise(fx / 7.0 + noise(fx / 30.0, fy / 40.0, 5) * 3.0, fy / 34.0, 6);
    let tone = unit(1.0 - depth / 70.0).powi(2) * 0.6 + current * 0.2 + unit(current * 8.0 - 6.6) * 0.2;
    Spot::new(0.0, ramp(&[0x0c3050, 0x14546c, 0x3c8884], banded(tone, 16.0, x, y)))
}

fn tulips(x: i32, y: i32) -> Spot {
    const CROPS: [u32; 7] = [0x983040, 0xb08c34, 0x6c4490, 0x4c7838, 0xa85c7c, 0xa85c30, 0x688840];
    let column = x / 64;
    let along = y + (chance(column, 0, 7) * 150.0) as i32;
    let row = along.div_euclid(150);
    if x % 64 < 3 || along.rem_euclid(150) < 4 {
        return Spot::new(2.0, Colour::hex(0x1c4450));
    }
    let runs_across = chance(column, row, 8) < 0.4;
    let furrow = if runs_across { along.rem_euclid(150) } else { x % 64 };
    let crop = chance(column * 8 + furrow / if runs_across { 48 } else { 36 }, row, 9);
    let grain = chance(x, y, 6);
    if furrow % 6 < 2 {
        return Spot::new(3.0, ramp(&[0x243c24, 0x38542c], grain));
    }
    Spot::new(4.0 + grain * 0.8, Colour::hex(CROPS[(crop * 7.0) as usize]).darker((grain * 50.0) as u8))
}

/// Roofs and neon at night, on both sides of an avenue.
pub fn city(x: i32, y: i32) -> Spot {
    let (out, side) = if x < 320 { (319 - x, 0) } else { (x - 320, 1) };
    let across = (out + 76) % 104;
    let along = y.rem_euclid(136);
    if out < 44 {
        return street(out, y, 44, side);
    }
    if along < 24 {
        return street((along - 12).abs(), x, 12, 2 + along / 12);
    }
    if across < 16 {
        return street((across - 8).abs(), y, 8, 4 + across / 8);
    }
    // A block is two or four houses.
    let block = ((out + 76) / 104 * 2 + side, y.div_euclid(136));
    let width = if chance(block.0, block.1, 1) < 0.5 { 88 } else { 44 };
    let (across, along) = (across - 16, along - 24);
    let luck = |salt| chance(block.0 * 2 + across / width, block.1 * 2 + along / 56, salt);
    let (u, v) = (across % width, along % 56);
    let inset = u.min(width - 1 - u).min(v.min(55 - v));
    let height = 8.0 + luck(2) * 26.0;
    let neon = Colour::hex([0xb03880, 0x2898b0, 0xb07830, 0x6c48c0][(luck(3) * 4.0) as usize]);
    let slate = ramp(&[0x141830, 0x2c3458, 0x404468], luck(2) * 0.8 + chance(x, y, 6) * 0.08);
    match (luck(4), inset) {
        (_, ..2) => Spot::new(0.0, Colour::hex(0x0c0c1c)),
        // A tiled roof, hipped on all four sides.
        (..0.4, _) => {
            let tiles =
                ramp(&[0x16343c, 0x482434], unit(luck(5) * 9.0 - 4.0)).lighter(if inset % 4 == 0 { 0 } else { 14 });
            Spot::new(height + inset.min(18) as f32 * 0.9, if inset == 2 { Colour::hex(0x94602c) } else { tiles })
        }
        (_, 2..=3) => Spot::new(height + 2.0, slate.lighter(20)),
        (0.55.., 5..7) => Spot::new(height, neon),
        (roof, _) => {
            let fitting = chance(x / 9, y.div_euclid(11), 7);
            let is_fitting = inset > 9 && fitting < 0.3 && x % 9 > 1 && y.rem_euclid(11) > 2;
            let glow = if roof >= 0.55 { (90 - inset * 6).max(0) as u8 } else { 0 };
            match is_fitting {
                true if fitting < 0.1 => Spot::new(height, Colour::hex(0x907848)),
                true => Spot::new(height + 3.0, slate.lighter(26)),
                false => Spot::new(height, slate.mix(neon, glow)),
            }
        }
    }
}

/// Lamps along the kerb, and the streaks of cars, which are red on one `side` and white on the other.
fn street(out: i32, along: i32, half_width: i32, side: i32) -> Spot {
    let lamp = unit(1.0 - length((half_width - 2 - out) as f32, (along.rem_euclid(34) - 17) as f32) / 17.0);
    let is_kerb = out > half_width - 4;
    let is_marking = out % 13 == 0 && along.rem_euclid(16) < 7;
    let road = Colour::hex(if is_kerb || is_marking { 0x2c2c44 } else { 0x14142a });
    let is_in_lane = !is_kerb && matches!(out % 13, 4 | 8);
    let car =
        if is_in_lane { noise(along as f32 / 40.0, (out / 13 * 7 + side * 31) as f32, 8) * 3.0 - 1.6 } else { 0.0 };
    let lit = road.mix(Colour::hex(0xc07838), opacity(lamp * lamp * 0.7));
    Spot::new(0.0, lit.mix(Colour::hex(if side % 2 == 0 { 0xb0a888 } else { 0xb02838 }), opacity(car)))
}

/// Floes on black water between cliffs of ice, under the green of an aurora.
pub fn glacier(x: i32, y: i32) -> Spot {
    let (fx, fy) = (x as f32, y as f32);
    let rough = fractal(fx / 90.0, fy / 90.0, 3, 40) - 0.5;
    let shore = (fx - 320.0 + (noise(0.0, fy / 380.0, 1) - 0.5) * 130.0).abs() - 150.0 + rough * 130.0;
    let aurora = opacity(noise(fx / 190.0 + fy / 300.0, fy / 420.0, 2) * 0.7 - 0.3);
    let lit = |colour: Colour| colour.mix(Colour::hex(0x38b898), aurora);
    if shore > 0.0 {
        let crevasse =
            unit(1.0 - (noise(fx / 60.0, fy / 17.0 + rough * 5.0, 3) - 0.5).abs() * 22.0) * unit(shore / 20.0 - 0.6);
        let ledges = unit(shore / 6.0) * 12.0 + unit(shore / 6.0 - 8.0) * 10.0;
        let tone = 0.3 + ledges / 44.0 + rough * 0.4 - crevasse * 0.6;
        let colour = ramp(&[0x145c88, 0x4874a8, 0x7c98c4, 0xa0b8d8], banded(tone, 14.0, x, y));
        return Spot::new(ledges + rough * 16.0 + 6.0 - crevasse * 5.0, lit(colour));
    }
    let floe = cracked(fx + rough * 16.0, fy, 46.0, 4);
    let edge = floe.inset - 1.0 + shore / 30.0 - floe.luck * floe.luck * 9.0;
    if edge > 0.0 {
        let tone = floe.luck * 0.4 + rough * 0.5 + unit(edge / 9.0) * 0.3 + chance(x, y, 6) * 0.06;
        return Spot::new(unit(edge / 2.0) * 4.0, lit(ramp(&[0x345c8c, 0x5c80b0, 0x84a0c8], banded(tone, 9.0, x, y))));
    }
    let shallow = unit(1.0 + edge / 6.0) * 0.5 + unit(1.0 + shore / 40.0) * 0.3 + noise(fx / 16.0, fy / 4.0, 5) * 0.16;
    Spot::new(
        0.0,
        ramp(&[0x06122c, 0x0c3050, 0x146078], banded(shallow, 14.0, x, y)).mix(Colour::hex(0x145c54), aurora),
    )
}

/// Columns of basalt with fire in their cracks, and a crusted river of lava.
pub fn volcano(x: i32, y: i32) -> Spot {
    const LAVA: &[u32] = &[0x1c0c14, 0x581414, 0xa02c10, 0xd06818, 0xe8a838];
    let (fx, fy) = (x as f32, y as f32);
    let rough = fractal(fx / 60.0, fy / 60.0, 3, 50) - 0.5;
    let bank = (fx - 320.0 + (noise(0.0, fy / 240.0, 1) - 0.5) * 190.0).abs() - 46.0 + rough * 60.0;
    if bank < 0.0 {
        let crust = cracked(fx + rough * 30.0, fy * 0.6, 17.0, 2);
        let heat = unit(1.0 - crust.inset / 3.5) * 0.4 + 0.24 + rough * 0.4 + unit(1.0 + bank / 7.0) * 0.36;
        return Spot::new(0.0, ramp(LAVA, banded(heat, 14.0, x, y)));
    }
    let column = cracked(fx, fy, 27.0, 3);
    let warmth = unit(1.0 - bank / 70.0) + unit(noise(fx / 110.0, fy / 110.0, 4) * 3.0 - 1.9);
    if column.inset < 1.2 {
        return Spot::new(bank / 9.0, ramp(LAVA, warmth * 0.66));
    }
    let stone = ramp(&[0x18141f, 0x302838, 0x484050], column.luck * 0.6 + bank / 600.0 + chance(x, y, 6) * 0.1);
    let height = bank / 9.0 + unit(column.inset / 3.0) * (3.0 + column.luck * 9.0);
    Spot::new(height, stone.mix(Colour::hex(0x842818), opacity(warmth * warmth * 0.4)))
}

/// Wheels of brass above a sea of cloud at dusk, with stars in its rifts.
pub fn clouds(x: i32, y: i32) -> Spot {
    if let Some(brass) = wheel(x - 130, y, 170.0).or_else(|| wheel(x - 500, y + 430, 215.0)) {
        return brass;
    }
    let (fx, fy) = (x as f32, y as f32);
    let cloud = fractal(fx / 150.0, fy / 110.0, 5, 60) + (fx - 320.0).abs() / 1500.0 - 0.46;
    if cloud < 0.0 {
        let sky = ramp(&[0x080824, 0x201850], banded(1.0 + cloud * 6.0, 8.0, x, y));
        return Spot::new(0.0, if chance(x, y, 10) < 0.004 { sky.lighter(130) } else { sky });
    }
    let colour = ramp(&[0x241c58, 0x4c3074, 0x84487c, 0xb87080], banded(cloud * 2.6, 18.0, x, y));
    Spot::new(cloud * 55.0, colour)
}

/// A toothed wheel with an inner ring and eight spokes, once in every 860 rows.
fn wheel(x: i32, y: i32, radius: f32) -> Option<Spot> {
    let y = y.rem_euclid(860) - 430;
    let (across, along) = (x.abs() as f32, y.abs() as f32);
    let away = length(across, along);
    if away > radius + 18.0 {
        return None;
    }
    // Within an eighth of a turn this grows nearly as the angle does.
    let round = if across < along { across } else { along } / (away + 0.1);
    let tooth = if (round * 8.5 + 0.25).fract() < 0.5 { 9.0 } else { 0.0 };
    let spoke = if across < along { across } else { along };
    let parts = [
        9.0 + tooth / 2.0 - (away - radius - tooth / 2.0).abs(),
        4.0 - (away - radius * 0.62).abs(),
        22.0 - away,
        if away < radius { 4.0 - spoke } else { 0.0 },
        if away < radius * 0.62 { 3.0 - (across - along).abs() * 0.7 } else { 0.0 },
    ];
    let inset = parts.into_iter().find(|inset| *inset > 0.0)?;
    let groove = if (away - radius).abs() < 1.0 { 0.4 } else { 0.0 };
    let colour = ramp(&[0x40281c, 0x7c5828, 0x9c7c3c], 0.5 + noise(away / 2.0, round * 3.0, 7) * 0.4 - groove);
    Some(Spot::new(30.0 + unit(inset / 3.0) * 4.0, colour))
}
