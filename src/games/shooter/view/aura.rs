//! What a boss of the upright field casts over the land, so that its bullets stand out: a veil, and a turning seal.

use super::art::Art;
use super::beams::draw_ray;
use super::mural::accent;
use crate::engine::{Colour, Frame};
use crate::games::shooter::rules::geometry::{Angle, PX, Point};
use crate::games::shooter::rules::{Enemy, World};

/// Where a boss is, on the bottom edge, for a player whose eyes are on the ship.
pub fn draw_marker(frame: &mut Frame, world: &World, boss: &Enemy) {
    let mut foot = boss.at;
    foot.y = (world.tuning.field.height - 5) * PX;
    let half_width = (boss.radius / PX) as f32;
    draw_ray(frame, foot, Angle(0), half_width, |out| {
        Colour::hex(0xff4858).alpha((230.0 - 200.0 * out / half_width) as u8)
    });
}

pub fn draw_veil(frame: &mut Frame, art: &Art, ticks: u32, opacity: u8) {
    let tile = &art.veil;
    let slide = (ticks / 3) as i32 % tile.height();
    for y in (-slide..frame.height()).step_by(tile.height() as usize) {
        for x in (0..frame.width()).step_by(tile.width() as usize) {
            if opacity == u8::MAX {
                frame.blit(tile, x, y);
            } else {
                frame.blit_faded(tile, x, y, opacity);
            }
        }
    }
}

/// A star in two rings, with a point more for each attack. It shrinks as the attack's time runs out.
pub fn draw_seal(frame: &mut Frame, world: &World, boss: &Enemy) {
    let Some(under_way) = boss.attack else { return };
    let ticks = world.script.kinds[boss.kind].attacks[under_way.index].ticks;
    let opening = (ticks - under_way.ticks_left).min(30) as i32;
    let radius = (120 + (70 * under_way.ticks_left / ticks) as i32) * opening / 30;
    let colour = accent(world.stage().backdrop).alpha(84);
    let spin = Angle(boss.age.wrapping_mul(50) as i16);
    let mut polygon = |corners: i32, skip: i32, radius: i32| {
        let corner = |number: i32| boss.at + (spin + Angle::part(number, corners)).vector(radius * PX);
        for number in 0..corners {
            draw_hairline(frame, corner(number), corner(number + skip), colour);
        }
    };
    for margin in [0, 9, 10, 11] {
        polygon(48, 1, radius + margin);
    }
    polygon(5 + under_way.index as i32 % 6, 2, radius);
}

/// The engine's smooth lines cost too much at this length.
fn draw_hairline(frame: &mut Frame, from: Point, to: Point, colour: Colour) {
    let span = to - from;
    let steps = span.x.abs().max(span.y.abs()) / PX + 1;
    let step = Point::new(span.x / steps, span.y / steps);
    let mut at = from;
    for _ in 0..steps {
        let [x, y] = at.pixels();
        frame.plot(x, y, colour);
        at += step;
    }
}
