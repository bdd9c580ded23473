//! Each rule, on small stages written for it.

mod enemies;
mod fire;
mod ship;

use super::collide::Bands;
use super::geometry::{Angle, PX, Point};
use super::script::{Difficulty, Hue, Shape};
use super::tuning::MAX_POWER;
use super::world::{MAX_BULLETS, MAX_ENEMIES};
use super::*;
use crate::engine::{Choice, Outcome, Rng, Rules};
use crate::games::shooter::tests::{tuning, world};

const RESCUE_TICKS: u8 = 12;
const ABSENT_TICKS: u8 = 45;
const SAFE_TICKS: u16 = 180;
const CHAIN_TICKS: u32 = 150;
const FIRST_EXTRA_LIFE: u64 = 200_000;

const IDLE: Controls =
    Controls { push: Point::new(0, 0), is_dragged: false, fire: false, focus: false, bomb: false, swap: false };
const FIRE: Controls = Controls { fire: true, ..IDLE };
const BOMB: Controls = Controls { bomb: true, ..IDLE };

fn stage_on(difficulty: Difficulty, text: &str) -> World {
    world(Some(&text.replace('|', "\n")), Mode::Campaign, difficulty, 1)
}

fn stage(text: &str) -> World {
    stage_on(Difficulty::Normal, text)
}

fn empty() -> World {
    stage("stage|wait 3600")
}

/// One enemy that stands at (320, 100) and obeys `commands`.
fn gunner(difficulty: Difficulty, commands: &str) -> World {
    stage_on(difficulty, &format!("stage|spawn it x 320 y 100 speed 0|wait 3600|enemy it|{commands}"))
}

fn classic(seed: u32) -> World {
    world(None, Mode::Classic, Difficulty::Normal, seed)
}

fn run(world: &mut World, ticks: u32, controls: Controls) {
    for _ in 0..ticks {
        world.step(&controls);
    }
}

fn push(x: i32, y: i32) -> Controls {
    Controls { push: Point::from_pixels(x, y), ..IDLE }
}

fn place_bullet(world: &mut World, x: i32, y: i32) {
    world.bullets.spawn(Bullet::new(Shape::Orb, Hue::Red, world.ship.at + Point::from_pixels(x, y), Angle(0), 0));
}
