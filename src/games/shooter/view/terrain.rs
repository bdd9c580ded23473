//! What lies at each pixel of each backdrop. `y` grows in the direction of flight.

use super::model::{length, ramp, unit};
use super::noise::{chance, fractal, noise};
use crate::engine::Colour;
use crate::games::shooter::script::Backdrop;

/// A height in pixels, and a colour that the light has not touched yet.
pub type Spot = (f32, Colour);
pub type Terrain = fn(i32, i32) -> Spot;

pub fn of(backdrop: Backdrop) -> Terrain {
    match backdrop {
        Backdrop::Sea => sea,
        Backdrop::Canyon => canyon,
        Backdrop::Fortress => fortress,
        Backdrop::Space => space,
    }
}

/// Rounds to one of `steps` levels with an ordered dither, for a painted look.
fn banded(value: f32, steps: f32, x: i32, y: i32) -> f32 {
    (value * steps + [0.3, 0.55, 0.7, 0.45][(x & 1 | (y & 1) << 1) as usize]).floor() / steps
}

/// Round things, at most one in each cell of a grid: the height of the dome here from 0 to 1, and its own random number.
fn scattered(x: i32, y: i32, cell: i32, radius: f32, salt: u32) -> (f32, f32) {
    let row = y.div_euclid(cell);
    let x = x + (chance(0, row, salt) * 99.0) as i32;
    let (column, room) = (x / cell, cell as f32 - 2.0 * radius);
    let offset = |along: i32, salt| along.rem_euclid(cell) as f32 + 0.5 - radius - room * chance(column, row, salt);
    let away = length(offset(x, salt + 1), offset(y, salt + 2)) / radius;
    (unit(1.0 - away * away).sqrt(), chance(column, row, salt + 3))
}

/// Islands on both sides of a channel that stays open for the boats.
fn sea(x: i32, y: i32) -> Spot {
    let (fx, fy) = (x as f32, y as f32);
    let side = unit(((fx - 320.0).abs() - 70.0) / 190.0);
    let land = fractal(fx / 170.0, fy / 170.0, 5, 11) * (0.5 + side * 0.5) + side * 0.2 - 0.66;
    if land < 0.0 {
        let swell = noise(fx / 22.0, fy / 5.0 + noise(fx / 15.0, fy / 19.0, 3) * 2.5, 4);
        let shelf = 1.0 - (land + 0.07).abs() * 25.0;
        let reef = if shelf > 0.0 { unit(noise(fx / 9.0, fy / 9.0, 5) * 4.0 - 2.3) * shelf } else { 0.0 };
        let shallow = unit(1.0 + land * 2.1);
        let tone = shallow * shallow * shallow * 0.82 + shallow * 0.1 + swell * 0.1 + unit(swell * 9.0 - 7.4) * 0.1
            - reef * 0.14;
        let water = ramp(&[0x0a2450, 0x0d4478, 0x11708f, 0x229ca0, 0x62c8b0], banded(tone, 26.0, x, y));
        let surf = land > -0.005 || (land + 0.017).abs() < 0.004 * swell;
        return (0.0, if surf { water.lighter(130) } else { water });
    }
    let grain = chance(x, y, 6);
    if land < 0.024 {
        return (land * 40.0, ramp(&[0xa89868, 0xd8c890], land * 50.0 + grain * 0.2));
    }
    let (height, cover) = (1.0 + land * 90.0, noise(fx / 38.0, fy / 38.0, 7));
    if land > 0.04 && cover + land * 2.0 > 0.55 {
        let (near, far) = (scattered(x, y, 11, 5.0, 20), scattered(x + 5, y + 4, 9, 4.0, 30));
        let (dome, tint) = if near.0 > far.0 * 0.7 { near } else { (far.0 * 0.7, far.1) };
        return (height + dome * 5.0, ramp(&[0x12382c, 0x21603a, 0x4c8a3c], dome * 0.45 + tint * 0.4 + grain * 0.15));
    }
    let (lot_x, lot_y) = (x % 20 - 10, y.rem_euclid(18) - 9);
    if land > 0.036 && cover < 0.33 && lot_x.abs() < 6 && lot_y.abs() < 4 && chance(x / 20, y.div_euclid(18), 8) < 0.5 {
        return (height + 6.0 - lot_y.abs() as f32, Colour::hex(0xa8583c));
    }
    (height, ramp(&[0x47803c, 0x7ca04c], banded(cover + grain * 0.3, 4.0, x, y)))
}

/// Terraced cliffs at dusk, with a road on the floor and pipelines across.
fn canyon(x: i32, y: i32) -> Spot {
    let (fx, fy, grain) = (x as f32, y as f32, chance(x, y, 6));
    let across = fx - 320.0 + (noise(0.0, fy / 330.0, 1) - 0.5) * 90.0;
    let rock = (across.abs() - 165.0) / 52.0
        + (fractal(fx / 110.0, fy / 110.0, 5, 40) - 0.5) * 4.2 * unit(across.abs() / 170.0);
    let pipe = (y + 300).rem_euclid(760);
    if pipe < 22 && rock < 2.0 {
        let (round, joint) = (1.0 - ((pipe % 11 - 5) as f32 / 5.5).powi(2), x % 48 < 4);
        return (19.0 + round * 5.0 + f32::from(joint), Colour::hex(if joint { 0x8a6a48 } else { 0x586074 }));
    }
    if rock > 0.0 {
        let (ledge, part) = (rock.floor(), rock - rock.floor());
        let cliff = unit(part * 3.6);
        let height = (ledge + cliff) * 12.0 + noise(fx / 6.0, fy / 6.0, 2) * if cliff < 1.0 { 2.6 } else { 0.9 };
        let (dome, tint) = scattered(x, y, 23, 3.5, 50);
        if cliff == 1.0 && dome > 0.0 && tint < 0.3 {
            return (height + dome * 4.0, Colour::hex(0x4a5434));
        }
        let tone = if cliff < 1.0 { 0.1 + noise(rock * 26.0, 0.0, 3) * 0.3 } else { 0.42 + part * 0.12 + grain * 0.06 };
        return (height, ramp(&[0x46222c, 0x743830, 0x9a5a3c, 0xb8804e], banded(tone + ledge * 0.11, 14.0, x, y)));
    }
    let road = (across + 20.0).abs();
    if road < 17.0 {
        let line = road < 1.0 && y & 31 < 14 || (14.0..15.0).contains(&road);
        return (0.6, ramp(&[0x352a36, 0x483842, 0x8a7458], if line { 0.7 + grain * 0.3 } else { grain * 0.4 }));
    }
    let (silo, kind) = scattered(x, y, 96, 15.0, 60);
    if silo > 0.0 && kind < 0.22 && road > 34.0 {
        let lid = if !(0.45..=0.98).contains(&silo) { 0x4c5060 } else { 0x7c7c84 };
        return (9.0 + silo * 6.0, Colour::hex(lid));
    }
    let (boulder, kind) = scattered(x, y, 17, 3.5, 70);
    if boulder > 0.0 && kind < 0.5 + rock * 0.4 {
        return (boulder * 4.0 + grain, Colour::hex(0x6c4038));
    }
    let patch = fractal(fx / 70.0, fy / 70.0, 2, 80);
    let ripple = ((fy + fx * 0.4) / 9.0 + patch * 14.0).fract().abs();
    let sand = ramp(&[0x4c2e34, 0x70483c, 0x8c6044], banded(patch + grain * 0.1, 10.0, x, y));
    ((ripple - 0.5).abs() * 3.0 * unit(patch * 4.0 - 1.4), sand)
}

/// Armour plate on both sides of a gap that shows space, with girders across it.
fn fortress(x: i32, y: i32) -> Spot {
    let (out, side) = if x < 320 { (319 - x, 0) } else { (x - 320, 1) };
    let edge = 128 + (chance(side, y >> 7, 1) * 3.0) as i32 * 32;
    if out < edge {
        let (beam, zigzag) = ((y + 200).rem_euclid(640), (out % 48 - 24).abs());
        let solid = beam < 32 && (!(5..27).contains(&beam) || (beam - 4 - zigzag).abs() < 3);
        return if solid { (4.0, Colour::hex(0x3c4662)) } else { (0.0, Colour::default()) };
    }
    if out < edge + 6 {
        return (12.0, Colour::hex(if (out + y) & 15 < 8 { 0x8c7430 } else { 0x1c1c2c }));
    }
    // Split a square into ever smaller plates, until chance says stop.
    let (mut wide, mut tall) = (6, 7);
    let plate = |wide: i32, tall: i32, salt| chance((out >> wide) * 2 + side + wide * 99, (y >> tall) * 8 + tall, salt);
    while wide + tall > 8 && plate(wide, tall, 2) < 0.15 * (wide + tall - 6) as f32 {
        if tall > wide { tall -= 1 } else { wide -= 1 }
    }
    let (u, v) = (out & ((1 << wide) - 1), y & ((1 << tall) - 1));
    let (inset_u, inset_v) = (u.min((1 << wide) - 1 - u), v.min((1 << tall) - 1 - v));
    let (inset, kind) = (inset_u.min(inset_v), plate(wide, tall, 3));
    let height = 4.0 + (plate(wide, tall, 4) * 4.0).floor() * 4.0 + inset.min(2) as f32;
    let metal = ramp(&[0x262c48, 0x3c4868, 0x566484], height / 26.0 + noise(x as f32 / 3.0, y as f32 / 17.0, 5) * 0.14);
    let hub =
        length((u - (1 << wide) / 2) as f32 + 0.5, (v - (1 << tall) / 2) as f32 + 0.5) / (1 << wide.min(tall)) as f32;
    match (kind * 8.0) as i32 {
        _ if inset == 0 => (height - 1.0, metal.darker(120)),
        0 if inset > 3 => (height - (v & 3) as f32, metal.darker(50)),
        1 if inset > 2 => {
            (height + [0.0, 2.0, 3.0, 3.0, 2.0, 0.0][u as usize % 6], metal.mix(Colour::hex(0x70584c), 130))
        }
        2 | 3 if hub < 0.26 => (height + (0.07 - hub * hub).sqrt() * 26.0, metal.lighter(24)),
        2 | 3 if hub < 0.33 => (height - 1.0, Colour::hex(if kind < 0.3 { 0x2890a8 } else { 0x14182c })),
        4 if inset > 4 && v & 7 < 2 && u & 3 > 0 && chance(out >> 2, y >> 3, 7) < 0.6 => {
            (height, Colour::hex(0x4ca8c0))
        }
        _ if inset_u == 4 && inset_v == 4 => (height + 1.5, metal.lighter(50)),
        _ => (height, metal),
    }
}

/// A nebula, far stars and a banded planet.
fn space(x: i32, y: i32) -> Spot {
    let (fx, fy) = (x as f32, y as f32);
    let (px, py) = ((fx - 400.0) / 150.0, (y.rem_euclid(1300) - 400) as f32 / 150.0);
    let away = length(px, py);
    if away < 1.0 {
        let depth = (1.0 - away * away).sqrt();
        let latitude = (py + px * 0.35) * (1.3 - depth * 0.3);
        let bands = fractal(px * 1.1, latitude * 7.0 + noise(px * 7.0, py * 7.0, 9) * 0.5, 4, 90);
        let light =
            unit(depth * 0.4 - px * 0.6 + py * 0.5) * (0.25 + bands) + unit(away * 9.0 - 8.2) * unit(py - px) * 0.5;
        return (0.0, ramp(&[0x070818, 0x142c58, 0x2c6484, 0x70a8b0], banded(light, 22.0, x, y)));
    }
    let gas = unit(fractal(fx / 210.0, fy / 210.0, 5, 100) * 1.9 - 0.6);
    let gas = banded(gas * gas, 24.0, x, y);
    let hue = (unit(noise(fx / 260.0, fy / 260.0, 8) * 2.0 - 0.5) * 255.0) as u8;
    let sky = ramp(&[0x060614, 0x281850, 0x642c70], gas).mix(ramp(&[0x060614, 0x102850, 0x205878], gas), hue);
    let sky =
        sky.mix(Colour::hex(0x3878a8), (unit(1.0 - (away - 1.0) * 12.0).powi(2) * unit(py - px + 0.3) * 200.0) as u8);
    let star = chance(x, y, 10) < 0.003;
    (0.0, if star { sky.lighter((chance(x, y, 12).powi(2) * 170.0) as u8 + 20) } else { sky })
}
