//! Enemy bullets: firing them, flying them, and meeting the ship.

use super::thread::Context;
use super::{Event, Pickup, ShotKind, World};
use crate::games::shooter::geometry::{Angle, PX, Point};
use crate::games::shooter::script::{Colour, Key, Settings, Shape};

/// Ends a bullet that stands still or flies in circles.
const LIFE_TICKS: u16 = 1200;
const GRAZE_REACH: i32 = 22 * PX;
const MAX_SPEED: i32 = 16 * PX;

#[derive(Clone, Copy)]
pub struct Bullet {
    pub at: Point,
    pub velocity: Point,
    pub heading: Angle,
    pub shape: Shape,
    pub colour: Colour,
    pub age: u16,
    speed: i16,
    turn: Angle,
    accel: i16,
    /// The age at which it stops turning and accelerating, and splits or chases.
    ripe: u16,
    split: u8,
    chase: bool,
    grazed: bool,
}

impl Bullet {
    pub(super) fn new(shape: Shape, colour: Colour, at: Point, heading: Angle, speed: i32) -> Self {
        let (velocity, speed, turn) = (heading.vector(speed), speed as i16, Angle(0));
        let (chase, grazed) = (false, false);
        Self { at, velocity, heading, shape, colour, age: 0, speed, turn, accel: 0, ripe: 0, split: 0, chase, grazed }
    }

    /// Moves on by a tick.
    #[inline(always)]
    pub fn advance(&mut self) {
        self.age += 1;
        if self.age <= self.ripe {
            self.heading = self.heading + self.turn;
            self.speed = (self.speed + self.accel).clamp(0, MAX_SPEED as i16);
            self.velocity = self.heading.vector(self.speed.into());
        }
        self.at += self.velocity;
    }
}

impl World {
    /// Runs a `fire` command for the enemy at `index`.
    pub(super) fn fire(&mut self, index: usize, shape: Shape, colour: Colour, volley: &Settings, context: Context) {
        let enemy = &mut self.enemies[index];
        enemy.volleys += 1;
        let (origin, volleys, small) = (enemy.at, enemy.volleys, !enemy.is_boss && enemy.parent.is_none());
        if !origin.on_field(0) || small && !self.script.harmless && self.tactics.holds_fire(&self.ship, origin) {
            return;
        }
        let mut get = |key, default: i32| volley.get(key, context.counters, &mut self.rng).unwrap_or(default * PX);
        let side = context.side();
        let at = origin + Point::new(side * get(Key::X, 0), get(Key::Y, 0));
        let speed = (get(Key::Speed, 2) * self.director.pace / 100).min(MAX_SPEED);
        let [ring, fan, stack] = [Key::Ring, Key::Fan, Key::Stack].map(|key| get(key, 1) / PX);
        let (gap, mut heading) = (get(Key::Gap, 12), Angle::fine_degrees(side * get(Key::Angle, 0)));
        let (turn, accel) = (Angle::fine_degrees(side * get(Key::Turn, 0)), get(Key::Accel, 0) as i16);
        let (split, chase) = ((get(Key::Split, 0) / PX) as u8, volley.has(Key::Chase));
        let changes = turn != Angle(0) || accel != 0 || split > 0 || chase;
        let ripe = if changes { (get(Key::For, 60) / PX) as u16 } else { 0 };
        if volley.has(Key::Aim) {
            heading = heading + (self.tactics.target(&self.ship, at, speed, volleys) - at).angle();
        }
        self.report(Event::Volley, at);
        for number in 0..ring * fan * stack {
            let (spoke, blade, layer) = (number % ring, number / ring % fan, number / ring / fan);
            let heading = heading + Angle::part(spoke, ring) + Angle::fine_degrees((2 * blade + 1 - fan) * gap / 2);
            let plain = Bullet::new(shape, colour, at, heading, (speed + speed * layer / 6).min(MAX_SPEED));
            if !self.bullets.spawn(Bullet { turn, accel, ripe, split, chase, ..plain }) {
                break;
            }
        }
    }

    /// One pass moves every bullet and tests it against the ship, the knife and the bomb.
    pub(super) fn move_bullets(&mut self) {
        let slash = self.shots.iter().find(|shot| shot.kind == ShotKind::Slash).map(|shot| (shot.at, shot.radius));
        let eraser = self.blast.map(|blast| (blast.at, blast.radius())).or(slash);
        let bombing = self.blast.is_some();
        let (can_be_hit, can_graze) = (self.ship_can_be_hit(), self.ship.is_flying() && self.ship.safe == 0);
        let Self { ship, bullets, pickups, events, score, .. } = self;
        let (mut hit, mut any_ripe, grazes_before) = (false, false, score.grazes);
        bullets.retain(|bullet| {
            bullet.advance();
            any_ripe |= bullet.age == bullet.ripe;
            // The knife reaches only forward and spares the largest bullets, or holding it would be a shield.
            if eraser.is_some_and(|(centre, radius)| bullet.at.within(centre, radius))
                && (bombing || bullet.at.y < ship.at.y && bullet.shape != Shape::Ball)
            {
                pickups.spawn(Pickup::spark(bullet.at));
                if events.len() < 64 {
                    events.spawn((Event::BulletCleared, bullet.at));
                }
                return false;
            }
            let radius = bullet.shape.radius_pixels() * PX;
            if bullet.at.within(ship.at, radius + GRAZE_REACH) {
                if can_be_hit && bullet.at.within(ship.at, radius + ship.radius) {
                    hit = true;
                    return false;
                } else if can_graze && !bullet.grazed {
                    bullet.grazed = true;
                    score.grazes += 1;
                    score.add(50);
                }
            }
            // One that is still curving may come back.
            bullet.age < LIFE_TICKS && bullet.at.on_field(if bullet.age < bullet.ripe { 120 } else { 16 })
        });
        if self.score.grazes > grazes_before {
            self.report(Event::Grazed, self.ship.at);
        }
        if any_ripe {
            self.ripen_bullets();
        }
        if hit {
            self.hit_ship();
        }
    }

    fn ripen_bullets(&mut self) {
        for index in 0..self.bullets.len() {
            let old = self.bullets[index];
            if old.age != old.ripe || !old.chase && old.split == 0 {
                continue;
            }
            let heading = if old.chase { (self.ship.at - old.at).angle() } else { old.heading };
            let shape = if old.split > 0 { Shape::Pellet } else { old.shape };
            let speed = i32::from(old.speed).max(if old.chase { 3 * PX } else { 3 * PX / 2 });
            let piece = |heading| Bullet { age: old.age, ..Bullet::new(shape, old.colour, old.at, heading, speed) };
            self.bullets[index] = piece(heading);
            for number in 1..old.split {
                self.bullets.spawn(piece(heading + Angle::part(number.into(), old.split.into())));
            }
        }
    }

    /// Removes every bullet, and with `reward` leaves sparks to collect.
    pub(super) fn clear_bullets(&mut self, reward: bool) {
        for bullet in self.bullets.iter().take(200) {
            if reward {
                self.pickups.spawn(Pickup::spark(bullet.at));
            } else {
                self.events.spawn((Event::BulletCleared, bullet.at));
            }
        }
        self.bullets.clear();
    }
}
