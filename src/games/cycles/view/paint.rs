//! Cycles, wrecks and glowing trails.

use crate::engine::{Colour, Frame, Look, Point};
use crate::games::cycles::rules::{Direction, Power, Seat};

/// Keeps a colour clear of the field, whichever the theme.
pub fn visible(rgb: u32, look: &Look) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    let brightness = (3 * red + 6 * green + blue) / 10;
    let colour = Colour::hex(rgb);
    if look.dark {
        colour.lighter(110u32.saturating_sub(brightness) as u8)
    } else {
        colour.darker((brightness.saturating_sub(130) * 3 / 4) as u8)
    }
}

/// `body` is its radius in pixels. In a duel its `seat` shows too: a drill as a spike, and a chill as a block of ice.
pub fn cycle(
    frame: &mut Frame,
    look: &Look,
    at: Point,
    direction: Direction,
    body: f32,
    colour: Colour,
    seat: Option<&Seat>,
) {
    let step = direction.step();
    let unit = if direction.is_diagonal() { body * std::f32::consts::FRAC_1_SQRT_2 } else { body };
    let ahead = |bodies: f32| at.moved(step.x as f32 * unit * bodies, step.y as f32 * unit * bodies);
    frame.glow(ahead(0.8), body * 4.0, colour.alpha(if look.dark { 130 } else { 70 }));

    let outline = if look.dark { look.palette.field } else { colour.darker(150) };
    let canopy = if body > 5.0 { colour.darker(170) } else { Colour::WHITE };
    let lamp = Colour::WHITE;
    let mut part =
        |back: f32, front: f32, radius: f32, ink| frame.capsule(ahead(back), ahead(front), body * radius, ink);
    part(-1.3, 0.0, 0.85, outline);
    part(-0.2, 0.6, 1.2, outline);
    part(-1.3, 0.0, 0.6, colour.darker(50));
    part(-0.2, 0.6, 0.95, colour.lighter(40));
    part(-0.3, 0.3, 0.45, canopy);
    part(1.15, 1.2, 0.4, lamp);
    if seat.is_some_and(|seat| seat.has_drill) {
        part(1.2, 3.0, 0.35, badge(Power::Drill, look).1);
    }
    if seat.is_some_and(|seat| seat.chill > 0) {
        part(-0.6, 0.3, 1.8, badge(Power::Freeze, look).1.alpha(150));
    }
}

/// A pickup's word and colour.
pub fn badge(power: Power, look: &Look) -> (&'static str, Colour) {
    let (word, rgb) = match power {
        Power::Turbo => ("TURBO", 0xffd700),
        Power::Freeze => ("FREEZE", 0xa0f0ff),
        Power::Drill => ("DRILL", 0xff5a5a),
    };
    (word, visible(rgb, look))
}

/// Its ring is as wide as the cells that take it.
pub fn pickup(frame: &mut Frame, look: &Look, at: Point, body: f32, power: Power) {
    let (_, colour) = badge(power, look);
    frame.glow(at, body * 4.0, colour.alpha(160));
    frame.ring(at, body * 2.0, look.ratio, colour);
    frame.ring(at, body * 0.6, body * 0.7, colour);
}

/// A cross where a cycle crashed.
pub fn wreck(frame: &mut Frame, look: &Look, at: Point, body: f32, colour: Colour) {
    let arm = body * 0.9;
    let mut cross = |radius: f32, ink| {
        frame.capsule(at.moved(-arm, -arm), at.moved(arm, arm), body * radius, ink);
        frame.capsule(at.moved(-arm, arm), at.moved(arm, -arm), body * radius, ink);
    };
    cross(0.55, look.palette.field);
    cross(0.28, colour.mix(look.palette.ink, 90));
}

/// A stretch of trail, at `scale` pixels a cell: a solid core in a fading halo.
pub fn stroke(frame: &mut Frame, look: &Look, from: Point, to: Point, scale: f32, colour: Colour) {
    let core = (0.3 * scale).max(0.7);
    let halo = core + 0.45 * scale + 3.0 * look.ratio;
    // Out of 255: how strong the halo is at the core's edge, and how white the core is along its middle.
    let haze = if look.dark { 95.0 } else { 60.0 };
    let heat = if look.dark { 130.0 } else { 0.0 };

    let (right, down) = (to.x - from.x, to.y - from.y);
    let per_length_squared = 1.0 / (right * right + down * down + 1e-6);
    let covered =
        |a: f32, b: f32, side: i32| ((a.min(b) - halo) as i32).max(0)..((a.max(b) + halo) as i32 + 1).min(side);
    let width = frame.width();
    let columns = covered(from.x, to.x, width);
    for y in covered(from.y, to.y, frame.height()) {
        for x in columns.clone() {
            let at = Point::new(x as f32 + 0.5, y as f32 + 0.5);
            let along = ((at.x - from.x) * right + (at.y - from.y) * down) * per_length_squared;
            let distance = at.distance(from.toward(to, along.clamp(0.0, 1.0)));
            if distance >= halo {
                continue;
            }
            let nearness = (halo - distance) / (halo - core);
            let solid = (core + 0.5 - distance) * 255.0;
            let hazy = nearness * nearness * haze;
            let strength = if solid > hazy { solid } else { hazy };
            let lit = look.palette.field.mix(colour.lighter(((1.0 - distance / core) * heat) as u8), strength as u8);
            let pixel = &mut frame.pixels_mut()[(y * width + x) as usize];
            *pixel = further_from_field(*pixel, lit.pixel(), look.dark);
        }
    }
}

/// Each channel keeps whichever value stands out more, so that stretches join without seams, in any order.
#[inline(always)]
fn further_from_field(old: u32, new: u32, dark: bool) -> u32 {
    let channel = |mask: u32| if dark { (old & mask).max(new & mask) } else { (old & mask).min(new & mask) };
    channel(0xff) | channel(0xff00) | channel(0xff_0000) | 0xff00_0000
}
