//! What a boss of the upright field casts over the land, so that its bullets stand out: a veil, and a turning seal.

use super::art::Art;
use super::beams::draw_ray;
use super::mural::accent;
use super::shading::place;
use crate::engine::{Colour, Frame};
use crate::games::shooter::rules::geometry::{Angle, PX};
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
    let colour = accent(world.stage().backdrop).alpha(70);
    frame.ring(place(boss.at), radius as f32, 1.5, colour);
    frame.ring(place(boss.at), radius as f32 + 10.0, 3.0, colour);
    let points = 5 + under_way.index as i32 % 6;
    let spin = Angle(boss.age.wrapping_mul(50) as i16);
    let corner = |point: i32| place(boss.at + (spin + Angle::part(point, points)).vector(radius * PX));
    for point in 0..points {
        frame.capsule(corner(point), corner(point + 2), 0.8, colour);
    }
}
