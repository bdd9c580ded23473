//! Draws the things that the rules move: ship, enemies, shots, pickups and bullets.

use super::art::{Art, Body, stamp, stamp_faded};
use super::place;
use crate::engine::{Colour, Frame};
use crate::games::shooter::geometry::{Angle, PX, Point};
use crate::games::shooter::rules::{Blast, Enemy, ShotKind, World};
use crate::games::shooter::script::{Look, Shape};

const ICE: Colour = Colour::hex(0x60d0ff);
const EMBER: Colour = Colour::hex(0xff9838);
/// From something in the air to its shadow on the ground.
const SHADOW: Point = Point::from_pixels(16, 26);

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
    #[inline(always)]
    fn between(&self, at: Point, velocity: Point) -> Point {
        Point::new(at.x - ((velocity.x * self.lag) >> 8), at.y - ((velocity.y * self.lag) >> 8))
    }

    fn ship_at(&self) -> Point {
        self.between(self.world.ship.at, self.world.ship.velocity)
    }

    fn ship_body(&self) -> &Body {
        &self.art.ship[((self.bank + 10) / 4) as usize]
    }

    fn ship_shows(&self) -> bool {
        self.world.ship.absent == 0 && self.world.ship.lives > 0
    }

    fn body(&self, enemy: &Enemy) -> &Body {
        let turns = &self.art.enemies[enemy.look as usize];
        let turn =
            if enemy.look == Look::Dart { enemy.velocity.angle().sector(turns.len()) } else { enemy.age as usize / 3 };
        &turns[turn % turns.len()]
    }

    /// A slow throb from 0 to 1.
    fn pulse(&self, speed: u32) -> f32 {
        Angle(self.world.tick.wrapping_mul(speed) as i16).sin() as f32 / 32768.0 + 0.5
    }

    pub fn draw_shadows(&self, frame: &mut Frame) {
        for enemy in self.world.enemies.iter() {
            let offset = if enemy.look.on_ground() { Point::from_pixels(3, 3) } else { SHADOW };
            if enemy.parent.is_none() {
                stamp(frame, &self.body(enemy).shadow, self.between(enemy.at, enemy.velocity) + offset);
            }
        }
        if self.ship_shows() {
            stamp(frame, &self.ship_body().shadow, self.ship_at() + SHADOW);
        }
    }

    pub fn draw_enemies(&self, frame: &mut Frame, on_ground: bool) {
        for enemy in self.world.enemies.iter().filter(|enemy| enemy.look.on_ground() == on_ground) {
            let (body, at) = (self.body(enemy), self.between(enemy.at, enemy.velocity));
            self.draw_wake(frame, enemy, at);
            stamp(frame, &body.sprite, at);
            if enemy.is_boss {
                frame.glow(place(at), 30.0, Colour::hex(0xffd8c0).alpha((self.pulse(700) * 110.0) as u8));
            }
            if matches!(enemy.look, Look::Boat | Look::Tank | Look::Turret) {
                let aim = (self.world.ship.at - at).angle();
                let mount = Point::from_pixels(0, if enemy.look == Look::Boat { 5 } else { 0 });
                stamp(frame, &self.art.barrel[aim.sector(self.art.barrel.len())], at + mount);
            }
            // A boss is large and hit all the time, so it takes a steady sheen where the others blink.
            match enemy.is_boss {
                true if enemy.unhurt < 12 => stamp_faded(frame, &body.flash, at, 26),
                false if enemy.unhurt < 3 && !self.calm => stamp_faded(frame, &body.flash, at, 130),
                _ => {}
            }
        }
    }

    /// Exhaust, propellers or foam.
    fn draw_wake(&self, frame: &mut Frame, enemy: &Enemy, at: Point) {
        let flicker = self.pulse(21_000) * 2.0;
        let (x, y, radius, colour) = match enemy.look {
            Look::Dart => return frame.glow(place(at - enemy.velocity.angle().vector(15 * PX)), 8.0 + flicker, EMBER),
            Look::Boat => {
                for step in 0..7 {
                    for side in [-1.0, 1.0] {
                        let foam = place(at).moved(side * (7.0 + step as f32 * 1.7), 18.0 - step as f32 * 11.0);
                        frame.glow(foam, 11.0, Colour::WHITE.alpha(130 - step * 16));
                    }
                }
                return;
            }
            Look::Gunship => (9.0, -27.0, 10.0, EMBER),
            Look::Courier => (17.0, -15.0, 8.0, ICE),
            Look::Bomber => (20.0, -13.0, 10.0, EMBER),
            Look::Manta => (15.0, -32.0, 14.0, ICE),
            Look::Albatross => (40.0, -49.0, 17.0, EMBER),
            Look::Colossus => (30.0, -78.0, 19.0, EMBER),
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
            let sprite = match shot.kind {
                ShotKind::Bolt => &art.bolt,
                ShotKind::Petal => &art.petal[shot.heading.sector(art.petal.len())],
                ShotKind::Missile => &art.missile[shot.heading.sector(art.missile.len())],
                ShotKind::Slash => &art.slash[usize::from((self.world.ship.power - 1) * 4 + (shot.age - 1) / 2)],
            };
            stamp(frame, sprite, at);
        }
    }

    pub fn draw_pickups(&self, frame: &mut Frame) {
        for pickup in self.world.pickups.iter() {
            let at = self.between(pickup.at, pickup.velocity);
            let sprite = pickup.prize.map_or(&self.art.spark, |prize| &self.art.prizes[prize as usize]);
            if sprite.width() > 30 {
                frame.glow(place(at), 26.0 + self.pulse(1500) * 8.0, Colour::hex(0xfff0b0).alpha(200));
            }
            stamp(frame, sprite, at);
        }
    }

    pub fn draw_ship(&self, frame: &mut Frame, at: Point) {
        let ship = &self.world.ship;
        let thrust = 9.0 - ship.velocity.y as f32 / 256.0 + self.pulse(23_000) * 4.0;
        for side in [-1.0, 1.0] {
            let nozzle = place(at).moved(side * (6.0 - self.bank.abs() as f32 / 8.0), 19.0);
            frame.glow(nozzle.moved(0.0, 4.0), 13.0, ICE.alpha(150));
            frame.capsule(nozzle, nozzle.moved(0.0, thrust), 2.0, ICE.alpha(190));
            frame.capsule(nozzle, nozzle.moved(0.0, thrust / 2.0), 1.3, Colour::WHITE);
        }
        stamp(frame, &self.ship_body().sprite, at);
    }

    pub fn draw_player(&self, frame: &mut Frame) {
        let (ship, at) = (&self.world.ship, self.ship_at());
        if let Some(blast) = self.world.blast {
            let (radius, left) = ((blast.radius() / PX) as f32, 1.0 - blast.age as f32 / Blast::TICKS as f32);
            for (inset, width, strength) in [(26.0, 52.0, 60.0), (8.0, 16.0, 120.0), (0.0, 4.0, 255.0)] {
                frame.ring(place(blast.at), radius - inset, width, ICE.lighter(130).alpha((left * strength) as u8));
            }
        }
        if !self.ship_shows() {
            return;
        }
        if self.world.shots.last().is_some_and(|shot| shot.age < 4 && shot.kind != ShotKind::Slash) {
            frame.glow(place(at).moved(0.0, -22.0), 14.0, ICE.lighter(120));
        }
        self.draw_ship(frame, at);
        if ship.safe > 0 {
            // The shield shrinks onto the ship as it runs out.
            let radius = 20.0 + f32::from(ship.safe.min(60)) / 6.0;
            frame.disc(place(at), radius, ICE.alpha(36));
            frame.ring(place(at), radius, 1.5, ICE.lighter(120).alpha(130 + (self.pulse(2000) * 110.0) as u8));
        }
        if ship.doomed > 0 {
            stamp_faded(frame, &self.ship_body().flash, at, 200);
            frame.ring(place(at), f32::from(ship.doomed) * 6.0, 4.0, Colour::hex(0xff4040));
        }
    }

    /// Bullets go over everything on the field but the mark of the ship's core.
    pub fn draw_bullets(&self, frame: &mut Frame) {
        for bullet in self.world.bullets.iter() {
            let turn = match bullet.shape {
                Shape::Needle => bullet.heading.sector(64) % 32,
                Shape::Star => usize::from(bullet.age / 2 % 8),
                _ => 0,
            };
            let sprite = &self.art.bullet(bullet.shape, bullet.colour)[turn];
            stamp(frame, sprite, self.between(bullet.at, bullet.velocity));
        }
        if self.world.ship.focused && self.ship_shows() {
            let at = self.ship_at();
            for corner in 0..4 {
                let angle = Angle::part(corner, 4) + Angle(self.world.tick.wrapping_mul(400) as i16);
                let (from, to) = (place(at + angle.vector(22 * PX)), place(at + angle.vector(27 * PX)));
                frame.capsule(from, to, 1.0, Colour::WHITE.alpha(170));
            }
            frame.ring(place(at), 24.0, 1.0, Colour::WHITE.alpha(70));
            for (radius, colour) in [(5.5, 0x0a0a18), (4.5, 0xff3050), (2.8, 0xffffff)] {
                frame.disc(place(at), radius, Colour::hex(colour));
            }
        }
    }
}
