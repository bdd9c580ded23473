//! Draws the things that the rules move: enemies, shots, pickups and bullets.

use super::art::{Art, Body, faces_its_course, facing, stamp, stamp_faded, stamp_orb};
use super::beams::draw_laser;
use super::shading::place;
use crate::engine::{Colour, Frame, Sprite};
use crate::games::shooter::rules::geometry::{Angle, PX, Point};
use crate::games::shooter::rules::script::{Hull, Prize, Shape};
use crate::games::shooter::rules::{Enemy, ShotKind, World};

const OWN_SHOT_OPACITY: u8 = 130;

pub const ICE: Colour = Colour::hex(0x60d0ff);
const EMBER: Colour = Colour::hex(0xff9838);
/// From something in the air to its shadow on the ground.
const SHADOW: Point = Point::from_pixels(16, 26);
/// Of a bullet that can't hurt yet.
const HELD_OPACITY: u8 = 150;

/// A pair of engines, at `x` pixels to either side of an enemy's centre.
struct Exhaust {
    x: f32,
    y: f32,
    radius: f32,
    colour: Colour,
}

pub struct Actors<'a> {
    pub world: &'a World,
    pub art: &'a Art,
    /// How far the picture is behind the last tick, in 256ths of a tick.
    pub lag: i32,
    /// The ship's bank, from -8 (left) to 8.
    pub bank: i32,
    pub calm: bool,
}

impl Actors<'_> {
    /// Where something that has just moved is at the picture's moment.
    #[inline(always)]
    fn between(&self, at: Point, velocity: Point) -> Point {
        at - Point::new((velocity.x * self.lag).div_euclid(256), (velocity.y * self.lag).div_euclid(256))
    }

    pub fn ship_at(&self) -> Point {
        self.between(self.world.ship.at, self.world.ship.velocity)
    }

    pub fn ship_body(&self) -> &Body {
        &self.art.craft(self.world.tuning.ship.craft).banks[((self.bank + 10) / 4) as usize]
    }

    pub fn ship_shows(&self) -> bool {
        self.world.ship.absent_ticks == 0 && self.world.ship.lives > 0
    }

    fn body(&self, enemy: &Enemy) -> &Body {
        let rotations = self.art.enemy(enemy.hull);
        if faces_its_course(enemy.hull) {
            facing(rotations, enemy.velocity.angle())
        } else {
            &rotations[enemy.age as usize / 3 % rotations.len()]
        }
    }

    /// A throb from 0 to 1. `speed` is in the units of `Angle`, a tick.
    pub fn pulse(&self, speed: u32) -> f32 {
        Angle(self.world.ticks.wrapping_mul(speed) as i16).sin() as f32 / 32768.0 + 0.5
    }

    pub fn draw_shadows(&self, frame: &mut Frame) {
        for enemy in self.world.enemies.iter() {
            let offset = if enemy.hull.on_ground() { Point::from_pixels(3, 3) } else { SHADOW };
            if enemy.parent.is_none() {
                stamp(frame, &self.body(enemy).shadow, self.between(enemy.at, enemy.velocity) + offset);
            }
        }
        if self.ship_shows() && !self.world.script.has_no_ship {
            stamp(frame, &self.ship_body().shadow, self.ship_at() + SHADOW);
        }
    }

    pub fn draw_ground_enemies(&self, frame: &mut Frame) {
        for enemy in self.world.enemies.iter().filter(|enemy| enemy.hull.on_ground()) {
            self.draw_enemy(frame, enemy);
        }
    }

    pub fn draw_flying_enemies(&self, frame: &mut Frame) {
        for enemy in self.world.enemies.iter().filter(|enemy| !enemy.hull.on_ground()) {
            self.draw_enemy(frame, enemy);
        }
    }

    fn draw_enemy(&self, frame: &mut Frame, enemy: &Enemy) {
        let body = self.body(enemy);
        let at = self.between(enemy.at, enemy.velocity);
        self.draw_wake(frame, enemy, at);
        stamp(frame, &body.sprite, at);
        if enemy.is_boss {
            frame.glow(place(at), 30.0, Colour::hex(0xffd8c0).alpha((self.pulse(700) * 110.0) as u8));
        }
        if matches!(enemy.hull, Hull::Boat | Hull::Tank | Hull::Turret | Hull::Barge) {
            let mount = Point::from_pixels(0, if enemy.hull == Hull::Boat { 5 } else { 0 });
            stamp(frame, facing(&self.art.barrel, (self.world.ship.at - at).angle()), at + mount);
        }
        // A boss is large and hit all the time, so it takes a steady sheen where the others blink.
        if enemy.is_boss && enemy.ticks_since_hurt < 12 && self.world.is_tall() {
            frame.glow(place(at), enemy.radius as f32 / PX as f32, Colour::WHITE.alpha(90));
        } else if enemy.is_boss && enemy.ticks_since_hurt < 12 {
            stamp_faded(frame, &body.flash, at, 26);
        } else if enemy.ticks_since_hurt < 3 && !self.calm {
            stamp_faded(frame, &body.flash, at, 130);
        }
    }

    /// Exhaust, propellers or foam.
    fn draw_wake(&self, frame: &mut Frame, enemy: &Enemy, at: Point) {
        let flicker = self.pulse(21_000) * 2.0;
        let Exhaust { x, y, radius, colour } = match enemy.hull {
            Hull::Dart | Hull::Cinder | Hull::Meteor => {
                return frame.glow(place(at - enemy.velocity.angle().vector(15 * PX)), 8.0 + flicker, EMBER);
            }
            Hull::Boat | Hull::Barge => return draw_foam(frame, at),
            Hull::Gunship => Exhaust { x: 9.0, y: -27.0, radius: 10.0, colour: EMBER },
            Hull::Courier => Exhaust { x: 17.0, y: -15.0, radius: 8.0, colour: ICE },
            Hull::Bomber => Exhaust { x: 20.0, y: -13.0, radius: 10.0, colour: EMBER },
            Hull::Manta => Exhaust { x: 15.0, y: -32.0, radius: 14.0, colour: ICE },
            Hull::Albatross => Exhaust { x: 40.0, y: -49.0, radius: 17.0, colour: EMBER },
            Hull::Colossus => Exhaust { x: 30.0, y: -78.0, radius: 19.0, colour: EMBER },
            Hull::Bellows => Exhaust { x: 26.0, y: -40.0, radius: 13.0, colour: EMBER },
            Hull::Crab => Exhaust { x: 14.0, y: -48.0, radius: 17.0, colour: EMBER },
            Hull::Blimp => Exhaust { x: 32.0, y: -14.0, radius: 10.0, colour: ICE },
            _ => return,
        };
        for x in [-x, x] {
            frame.glow(place(at).moved(x, y), radius + flicker, colour);
        }
    }

    pub fn draw_shots(&self, frame: &mut Frame) {
        let art = self.art;
        for shot in self.world.shots.iter() {
            let at = self.between(shot.at, shot.heading.vector(shot.speed));
            let sprite: &Sprite = match shot.kind {
                ShotKind::Bolt => &art.bolt,
                ShotKind::Lance => &art.lances[usize::from(self.world.ship.power - 1)],
                ShotKind::Petal => facing(&art.petal, shot.heading),
                ShotKind::Missile => facing(&art.missile, shot.heading),
                ShotKind::Slash => {
                    let sweep = art.slash(self.world.ship.power);
                    let ticks = usize::from(self.world.tuning.weapons.knife.slash_ticks);
                    &sweep[usize::from(shot.age - 1) * sweep.len() / ticks]
                }
            };
            // Among hundreds of bullets, the ship's own must not look like any.
            if self.world.is_tall() {
                stamp_faded(frame, sprite, at, OWN_SHOT_OPACITY);
            } else {
                stamp(frame, sprite, at);
            }
        }
    }

    pub fn draw_pickups(&self, frame: &mut Frame) {
        for pickup in self.world.pickups.iter() {
            let at = self.between(pickup.at, pickup.velocity);
            let sprite = match pickup.prize {
                Some(prize) => self.art.prize(prize),
                None => &self.art.spark,
            };
            if pickup.prize.is_some_and(|prize| prize != Prize::Medal) {
                frame.glow(place(at), 26.0 + self.pulse(1500) * 8.0, Colour::hex(0xfff0b0).alpha(200));
            }
            stamp(frame, sprite, at);
        }
    }

    /// Lasers and bullets go over everything on the field but the mark of the ship's core.
    pub fn draw_fire(&self, frame: &mut Frame) {
        for laser in self.world.lasers.iter() {
            draw_laser(frame, laser);
        }
        for bullet in self.world.bullets.iter() {
            let at = self.between(bullet.at, bullet.velocity);
            if bullet.hold_ticks > 0 {
                stamp_faded(frame, self.art.bullet(bullet), at, HELD_OPACITY);
            } else if bullet.shape == Shape::Orb {
                stamp_orb(frame, self.art.bullet(bullet), at);
            } else {
                stamp(frame, self.art.bullet(bullet), at);
            }
        }
    }
}

fn draw_foam(frame: &mut Frame, boat: Point) {
    for step in 0..7 {
        for side in [-1.0, 1.0] {
            let foam = place(boat).moved(side * (7.0 + f32::from(step) * 1.7), 18.0 - f32::from(step) * 11.0);
            frame.glow(foam, 11.0, Colour::WHITE.alpha(130 - step * 16));
        }
    }
}
