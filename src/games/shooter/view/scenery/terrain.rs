//! What lies at each pixel of each backdrop. `y` grows in the direction of flight, and the middle of any field is at
//! x = 320.

use super::upright;
use crate::engine::Colour;
use crate::games::shooter::rules::script::Backdrop;
use crate::games::shooter::view::noise::{chance, fractal, noise};
use crate::games::shooter::view::shading::{length, opacity, ramp, unit};

pub const MIDDLE: i32 = 320;

#[derive(Clone, Copy, Default)]
pub struct Spot {
    /// In pixels.
    pub height: f32,
    /// Before the light touches it.
    pub colour: Colour,
}

impl Spot {
    pub fn new(height: f32, colour: Colour) -> Self {
        Self { height, colour }
    }

    /// What lies behind shows through.
    pub fn is_gap(self) -> bool {
        self.colour == Colour::default()
    }
}

pub type Terrain = fn(i32, i32) -> Spot;

pub fn of(backdrop: Backdrop) -> Terrain {
    match backdrop {
        Backdrop::Sea => sea,
        Backdrop::Canyon => canyon,
        Backdrop::Fortress => fortress,
        Backdrop::Space => space,
        Backdrop::Fields => upright::fields,
        Backdrop::City => upright::city,
        Backdrop::Glacier => upright::glacier,
        Backdrop::Volcano => upright::volcano,
        Backdrop::Clouds => upright::clouds,
    }
}

/// Rounds to one of `steps` levels with an ordered dither, for a painted look.
pub fn banded(value: f32, steps: f32, x: i32, y: i32) -> f32 {
    const DITHER: [[f32; 2]; 2] = [[0.3, 0.55], [0.7, 0.45]];
    (value * steps + DITHER[y.rem_euclid(2) as usize][x.rem_euclid(2) as usize]).floor() / steps
}

/// A tree, a bush, a boulder or a silo.
pub struct Dome {
    /// At this pixel, from 0 to 1.
    pub height: f32,
    /// Its own random number.
    pub luck: f32,
}

/// Domes, at most one in each cell of a grid whose rows are shifted at random.
pub fn scattered(x: i32, y: i32, cell: i32, radius: f32, salt: u32) -> Dome {
    let row = y.div_euclid(cell);
    let x = x + (chance(0, row, salt) * 99.0) as i32;
    let column = x / cell;
    let room = cell as f32 - 2.0 * radius;
    let offset = |along: i32, salt| along.rem_euclid(cell) as f32 + 0.5 - radius - room * chance(column, row, salt);
    let away = length(offset(x, salt + 1), offset(y, salt + 2)) / radius;
    Dome { height: unit(1.0 - away * away).sqrt(), luck: chance(column, row, salt + 3) }
}

/// Islands on both sides of a channel that stays open for the boats.
fn sea(x: i32, y: i32) -> Spot {
    let side = unit(((x as f32 - 320.0).abs() - 70.0) / 190.0);
    let land = fractal(x as f32 / 170.0, y as f32 / 170.0, 5, 11) * (0.5 + side * 0.5) + side * 0.2 - 0.66;
    if land < 0.0 { water(x, y, land) } else { island(x, y, land) }
}

fn water(x: i32, y: i32, land: f32) -> Spot {
    let (fx, fy) = (x as f32, y as f32);
    let swell = noise(fx / 22.0, fy / 5.0 + noise(fx / 15.0, fy / 19.0, 3) * 2.5, 4);
    let shelf = 1.0 - (land + 0.07).abs() * 25.0;
    let reef = if shelf > 0.0 { unit(noise(fx / 9.0, fy / 9.0, 5) * 4.0 - 2.3) * shelf } else { 0.0 };
    let shallow = unit(1.0 + land * 2.1);
    let crest = unit(swell * 9.0 - 7.4);
    let tone = shallow * shallow * shallow * 0.82 + shallow * 0.1 + swell * 0.1 + crest * 0.1 - reef * 0.14;
    let colour = ramp(&[0x0a2450, 0x0d4478, 0x11708f, 0x229ca0, 0x62c8b0], banded(tone, 26.0, x, y));
    let is_surf = land > -0.005 || (land + 0.017).abs() < 0.004 * swell;
    Spot::new(0.0, if is_surf { colour.lighter(130) } else { colour })
}

/// A beach, and above it woods, houses and meadows.
fn island(x: i32, y: i32, land: f32) -> Spot {
    let grain = chance(x, y, 6);
    if land < 0.024 {
        return Spot::new(land * 40.0, ramp(&[0xa89868, 0xd8c890], land * 50.0 + grain * 0.2));
    }
    let height = 1.0 + land * 90.0;
    let cover = noise(x as f32 / 38.0, y as f32 / 38.0, 7);
    if land > 0.04 && cover + land * 2.0 > 0.55 {
        let tall = scattered(x, y, 11, 5.0, 20);
        let mut short = scattered(x + 5, y + 4, 9, 4.0, 30);
        short.height *= 0.7;
        let tree = if tall.height > short.height { tall } else { short };
        let tone = tree.height * 0.45 + tree.luck * 0.4 + grain * 0.15;
        return Spot::new(height + tree.height * 5.0, ramp(&[0x12382c, 0x21603a, 0x4c8a3c], tone));
    }
    let from_ridge = (y.rem_euclid(18) - 9).abs();
    let is_under_roof = (x % 20 - 10).abs() < 6 && from_ridge < 4;
    if land > 0.036 && cover < 0.33 && is_under_roof && chance(x / 20, y.div_euclid(18), 8) < 0.5 {
        return Spot::new(height + 6.0 - from_ridge as f32, Colour::hex(0xa8583c));
    }
    Spot::new(height, ramp(&[0x47803c, 0x7ca04c], banded(cover + grain * 0.3, 4.0, x, y)))
}

/// Terraced cliffs at dusk, with a road on the floor and pipelines across.
fn canyon(x: i32, y: i32) -> Spot {
    let (fx, fy) = (x as f32, y as f32);
    let across = fx - 320.0 + (noise(0.0, fy / 330.0, 1) - 0.5) * 90.0;
    // In terraces above the floor.
    let rock = (across.abs() - 165.0) / 52.0
        + (fractal(fx / 110.0, fy / 110.0, 5, 40) - 0.5) * 4.2 * unit(across.abs() / 170.0);
    let pipe = (y + 300).rem_euclid(760);
    if pipe < 22 && rock < 2.0 {
        let height = 19.0 + (1.0 - ((pipe % 11 - 5) as f32 / 5.5).powi(2)) * 5.0;
        let is_joint = x % 48 < 4;
        return if is_joint {
            Spot::new(height + 1.0, Colour::hex(0x8a6a48))
        } else {
            Spot::new(height, Colour::hex(0x586074))
        };
    }
    if rock > 0.0 { terrace(x, y, rock) } else { canyon_floor(x, y, (across + 20.0).abs(), rock) }
}

fn terrace(x: i32, y: i32, rock: f32) -> Spot {
    let ledge = rock.floor();
    let part = rock - ledge;
    let climbed = unit(part * 3.6);
    let is_cliff = climbed < 1.0;
    let height = (ledge + climbed) * 12.0 + noise(x as f32 / 6.0, y as f32 / 6.0, 2) * if is_cliff { 2.6 } else { 0.9 };
    let bush = scattered(x, y, 23, 3.5, 50);
    if !is_cliff && bush.height > 0.0 && bush.luck < 0.3 {
        return Spot::new(height + bush.height * 4.0, Colour::hex(0x4a5434));
    }
    let tone =
        if is_cliff { 0.1 + noise(rock * 26.0, 0.0, 3) * 0.3 } else { 0.42 + part * 0.12 + chance(x, y, 6) * 0.06 };
    Spot::new(height, ramp(&[0x46222c, 0x743830, 0x9a5a3c, 0xb8804e], banded(tone + ledge * 0.11, 14.0, x, y)))
}

fn canyon_floor(x: i32, y: i32, from_road: f32, rock: f32) -> Spot {
    let (fx, fy) = (x as f32, y as f32);
    let grain = chance(x, y, 6);
    if from_road < 17.0 {
        let is_marking = (from_road < 1.0 && y.rem_euclid(32) < 14) || (14.0..15.0).contains(&from_road);
        let tone = if is_marking { 0.7 + grain * 0.3 } else { grain * 0.4 };
        return Spot::new(0.6, ramp(&[0x352a36, 0x483842, 0x8a7458], tone));
    }
    let silo = scattered(x, y, 96, 15.0, 60);
    if silo.height > 0.0 && silo.luck < 0.22 && from_road > 34.0 {
        let colour = if (0.45..=0.98).contains(&silo.height) { 0x7c7c84 } else { 0x4c5060 };
        return Spot::new(9.0 + silo.height * 6.0, Colour::hex(colour));
    }
    let boulder = scattered(x, y, 17, 3.5, 70);
    if boulder.height > 0.0 && boulder.luck < 0.5 + rock * 0.4 {
        return Spot::new(boulder.height * 4.0 + grain, Colour::hex(0x6c4038));
    }
    let patch = fractal(fx / 70.0, fy / 70.0, 2, 80);
    let ripple = ((fy + fx * 0.4) / 9.0 + patch * 14.0).fract().abs();
    let sand = ramp(&[0x4c2e34, 0x70483c, 0x8c6044], banded(patch + grain * 0.1, 10.0, x, y));
    Spot::new((ripple - 0.5).abs() * 3.0 * unit(patch * 4.0 - 1.4), sand)
}

/// Armour plate on both sides of a gap that shows space, with girders across it.
fn fortress(x: i32, y: i32) -> Spot {
    // The halves are measured outwards from the middle, and differ only by chance.
    let (out, side) = if x < 320 { (319 - x, 0) } else { (x - 320, 1) };
    let edge = 128 + (chance(side, y.div_euclid(128), 1) * 3.0) as i32 * 32;
    if out < edge {
        let girder = (y + 200).rem_euclid(640);
        let zigzag = (out % 48 - 24).abs();
        let is_solid = girder < 32 && (!(5..27).contains(&girder) || (girder - 4 - zigzag).abs() < 3);
        return if is_solid { Spot::new(4.0, Colour::hex(0x3c4662)) } else { Spot::default() };
    }
    if out < edge + 6 {
        let is_stripe = (out + y).rem_euclid(16) < 8;
        return Spot::new(12.0, Colour::hex(if is_stripe { 0x8c7430 } else { 0x1c1c2c }));
    }
    armour(x, y, out, side)
}

fn armour(x: i32, y: i32, out: i32, side: i32) -> Spot {
    // Halve a plate of 64 x 128 until chance says stop. Its sizes are kept as powers of two.
    let mut wide = 6;
    let mut tall = 7;
    let luck = |wide: i32, tall: i32, salt| chance((out >> wide) * 2 + side + wide * 99, (y >> tall) * 8 + tall, salt);
    while wide + tall > 8 && luck(wide, tall, 2) < 0.15 * (wide + tall - 6) as f32 {
        if tall > wide {
            tall -= 1;
        } else {
            wide -= 1;
        }
    }
    let width: i32 = 1 << wide;
    let depth: i32 = 1 << tall;
    // The place on that plate, and how far it is from the plate's edges.
    let across = out.rem_euclid(width);
    let along = y.rem_euclid(depth);
    let inset_across = across.min(width - 1 - across);
    let inset_along = along.min(depth - 1 - along);
    let inset = inset_across.min(inset_along);
    let from_hub =
        length((across - width / 2) as f32 + 0.5, (along - depth / 2) as f32 + 0.5) / width.min(depth) as f32;

    let height = 4.0 + (luck(wide, tall, 4) * 4.0).floor() * 4.0 + inset.min(2) as f32;
    let metal = ramp(&[0x262c48, 0x3c4868, 0x566484], height / 26.0 + noise(x as f32 / 3.0, y as f32 / 17.0, 5) * 0.14);
    let fitting = luck(wide, tall, 3);
    let is_lit_window = || along % 8 < 2 && across % 4 > 0 && chance(out / 4, y.div_euclid(8), 7) < 0.6;
    match Fitting::by_luck(fitting) {
        _ if inset == 0 => Spot::new(height - 1.0, metal.darker(120)),
        Fitting::Vent if inset > 3 => Spot::new(height - (along % 4) as f32, metal.darker(50)),
        Fitting::Pipes if inset > 2 => {
            const PROFILE: [f32; 6] = [0.0, 2.0, 3.0, 3.0, 2.0, 0.0];
            Spot::new(height + PROFILE[across as usize % PROFILE.len()], metal.mix(Colour::hex(0x70584c), 130))
        }
        Fitting::Dome if from_hub < 0.26 => {
            Spot::new(height + (0.07 - from_hub * from_hub).sqrt() * 26.0, metal.lighter(24))
        }
        Fitting::Dome if from_hub < 0.33 => {
            Spot::new(height - 1.0, Colour::hex(if fitting < 0.3 { 0x2890a8 } else { 0x14182c }))
        }
        Fitting::Windows if inset > 4 && is_lit_window() => Spot::new(height, Colour::hex(0x4ca8c0)),
        // A rivet.
        _ if inset_across == 4 && inset_along == 4 => Spot::new(height + 1.5, metal.lighter(50)),
        _ => Spot::new(height, metal),
    }
}

/// What a plate of armour carries.
enum Fitting {
    Vent,
    Pipes,
    Dome,
    Windows,
    Nothing,
}

impl Fitting {
    fn by_luck(luck: f32) -> Self {
        match luck {
            ..0.125 => Self::Vent,
            ..0.25 => Self::Pipes,
            ..0.5 => Self::Dome,
            ..0.625 => Self::Windows,
            _ => Self::Nothing,
        }
    }
}

/// A nebula, far stars and a banded planet.
fn space(x: i32, y: i32) -> Spot {
    let (fx, fy) = (x as f32, y as f32);
    // From the planet's centre, in its radii.
    let px = (fx - 400.0) / 150.0;
    let py = (y.rem_euclid(1300) - 400) as f32 / 150.0;
    let away = length(px, py);
    if away < 1.0 {
        let bulge = (1.0 - away * away).sqrt();
        let latitude = (py + px * 0.35) * (1.3 - bulge * 0.3);
        let bands = fractal(px * 1.1, latitude * 7.0 + noise(px * 7.0, py * 7.0, 9) * 0.5, 4, 90);
        let rim = unit(away * 9.0 - 8.2) * unit(py - px) * 0.5;
        let light = unit(bulge * 0.4 - px * 0.6 + py * 0.5) * (0.25 + bands) + rim;
        return Spot::new(0.0, ramp(&[0x070818, 0x142c58, 0x2c6484, 0x70a8b0], banded(light, 22.0, x, y)));
    }
    let gas = unit(fractal(fx / 210.0, fy / 210.0, 5, 100) * 1.9 - 0.6);
    let gas = banded(gas * gas, 24.0, x, y);
    let blueness = opacity(noise(fx / 260.0, fy / 260.0, 8) * 2.0 - 0.5);
    let sky = ramp(&[0x060614, 0x281850, 0x642c70], gas).mix(ramp(&[0x060614, 0x102850, 0x205878], gas), blueness);
    let halo = unit(1.0 - (away - 1.0) * 12.0).powi(2) * unit(py - px + 0.3);
    let sky = sky.mix(Colour::hex(0x3878a8), (halo * 200.0) as u8);
    let is_star = chance(x, y, 10) < 0.003;
    Spot::new(0.0, if is_star { sky.lighter((chance(x, y, 12).powi(2) * 170.0) as u8 + 20) } else { sky })
}
