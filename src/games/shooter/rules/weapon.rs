//! The ship's weapons and their shots.

use super::{CLASSIC_RADIUS, World};
use crate::games::shooter::geometry::{Angle, PX, Point};

pub const MAX_POWER: u8 = 5;
/// The knife comes second so that classic mode can stop there.
pub const WEAPONS: [&dyn Weapon; 4] = [&Gun, &Knife, &Spread, &Homing];
const SLASH_TICKS: u8 = 8;
const SLASH_OFFSET: Point = Point::from_pixels(0, -20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotKind {
    Bolt,
    /// Stays with the ship, hurts all in reach once, and cuts bullets while it lasts.
    Slash,
    Petal,
    Missile,
}

#[derive(Clone, Copy)]
pub struct Shot {
    pub kind: ShotKind,
    pub at: Point,
    pub heading: Angle,
    pub speed: i32,
    pub radius: i32,
    pub damage: i32,
    pub age: u8,
}

impl Shot {
    /// A shot that starts `x` pixels beside the ship, `degrees` off straight up.
    fn new(kind: ShotKind, x: i32, degrees: i32, speed_pixels: i32) -> Self {
        let (at, heading) = (Point::from_pixels(x, 0), Angle::UP + Angle::degrees(-degrees));
        Self { kind, at, heading, speed: speed_pixels * PX, radius: 6 * PX, damage: 1, age: 0 }
    }
}

pub trait Weapon {
    fn name(&self) -> &'static str;

    /// Ticks from one volley to the next.
    fn period(&self, power: i32) -> u8;

    /// Hands `launch` each shot of a volley, placed relative to the ship.
    fn fire(&self, power: i32, focused: bool, launch: &mut dyn FnMut(Shot));
}

/// `count` offsets, two apart and centred on 0.
fn abreast(count: i32) -> impl Iterator<Item = i32> {
    (0..count).map(move |index| 2 * index + 1 - count)
}

struct Gun;

impl Weapon for Gun {
    fn name(&self) -> &'static str {
        "gun"
    }

    fn period(&self, power: i32) -> u8 {
        [10, 8, 8, 8, 8][power as usize - 1]
    }

    fn fire(&self, power: i32, focused: bool, launch: &mut dyn FnMut(Shot)) {
        for side in abreast(power) {
            let mut shot = Shot::new(
                ShotKind::Bolt,
                side * if focused { 3 } else { 5 },
                0,
                [7, 10, 11, 12, 13][power as usize - 1],
            );
            shot.at.y += side.abs() * 3 * PX;
            launch(shot);
        }
    }
}

struct Knife;

impl Weapon for Knife {
    fn name(&self) -> &'static str {
        "knife"
    }

    fn period(&self, _: i32) -> u8 {
        20
    }

    fn fire(&self, power: i32, _: bool, launch: &mut dyn FnMut(Shot)) {
        launch(Shot { radius: (36 + 4 * power) * PX, damage: 2 + 4 * power, ..Shot::new(ShotKind::Slash, 0, 0, 0) });
    }
}

struct Spread;

impl Weapon for Spread {
    fn name(&self) -> &'static str {
        "spread"
    }

    fn period(&self, power: i32) -> u8 {
        (17 - power) as u8
    }

    fn fire(&self, power: i32, focused: bool, launch: &mut dyn FnMut(Shot)) {
        for side in abreast([3, 4, 5, 7, 9][power as usize - 1]) {
            launch(Shot::new(ShotKind::Petal, side * 2, side * if focused { 2 } else { 4 }, 9));
        }
    }
}

struct Homing;

impl Weapon for Homing {
    fn name(&self) -> &'static str {
        "homing"
    }

    fn period(&self, power: i32) -> u8 {
        [24, 14, 18, 14, 16][power as usize - 1]
    }

    fn fire(&self, power: i32, focused: bool, launch: &mut dyn FnMut(Shot)) {
        for side in abreast((power + 1) / 2 * 2) {
            launch(Shot::new(ShotKind::Missile, side * 4, side * if focused { 4 } else { 14 }, 7));
        }
    }
}

impl World {
    pub(super) fn fire_weapon(&mut self) {
        let (weapon, classic) = (self.ship.weapon(), self.is_classic());
        let Self { ship, shots, events, .. } = self;
        let mut kind = ShotKind::Bolt;
        weapon.fire(ship.power.into(), ship.focused, &mut |mut shot| {
            shot.at += ship.at;
            if classic && shot.kind == ShotKind::Bolt {
                shot.radius = CLASSIC_RADIUS * PX;
            }
            kind = shot.kind;
            shots.spawn(shot);
        });
        events.spawn((super::Event::Fired(kind), ship.at));
    }

    pub(super) fn move_shots(&mut self) {
        // All missiles share one quarry, so that homing costs one pass over the enemies.
        let targets = self.enemies.iter().filter(|enemy| enemy.can_be_hurt()).map(|enemy| enemy.at);
        let quarry = targets.min_by_key(|&at| (at - self.ship.at).length_squared());
        let ship = self.ship.at;
        self.shots.retain(|shot| {
            shot.age += 1;
            match (shot.kind, quarry) {
                (ShotKind::Slash, _) => {
                    shot.at = ship + SLASH_OFFSET;
                    return shot.age <= SLASH_TICKS;
                }
                (ShotKind::Missile, Some(quarry)) if (5..90).contains(&shot.age) => {
                    shot.heading = shot.heading.towards((quarry - shot.at).angle(), Angle::degrees(8));
                }
                _ => {}
            }
            shot.at += shot.heading.vector(shot.speed);
            shot.at.on_field(0) && shot.age < u8::MAX
        });
    }
}
