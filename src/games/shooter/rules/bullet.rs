//! Enemy bullets: flying them, and meeting the ship.

use super::bomb::{Blast, BlastShape};
use super::geometry::{Angle, PX, Point};
use super::script::{Hue, Shape};
use super::tuning::{BulletTuning, Tuning};
use super::{Event, EventKind, Pickup, ShotKind, World};

/// The most that a stage file can ask for.
pub(super) const MAX_SPEED: i32 = 16 * PX;
/// Cleared bullets are reported only while a tick has fewer events than this, which leaves room for the others.
const MOST_CLEARED_EVENTS: usize = 64;

/// There may be thousands, in every snapshot too, so the fields are narrow.
#[derive(Clone, Copy)]
pub struct Bullet {
    pub at: Point,
    pub velocity: Point,
    pub heading: Angle,
    pub shape: Shape,
    pub hue: Hue,
    pub age: u16,
    speed: i16,
    pub(super) turn: Angle,
    pub(super) accel: i16,
    /// It stands still for this much longer, and neither ages nor hurts.
    pub hold_ticks: u16,
    /// The age at which it stops turning and accelerating, and splits, chases or vanishes.
    pub(super) ripe_age: u16,
    /// Into how many pieces it splits, or 0.
    pub(super) pieces: u8,
    pub(super) chases: bool,
    pub(super) vanishes: bool,
    grazed: bool,
}

impl Bullet {
    /// One that flies straight on.
    pub(super) fn new(shape: Shape, hue: Hue, at: Point, heading: Angle, speed: i32) -> Self {
        Self {
            at,
            velocity: heading.vector(speed),
            heading,
            shape,
            hue,
            age: 0,
            speed: speed as i16,
            turn: Angle(0),
            accel: 0,
            hold_ticks: 0,
            ripe_age: 0,
            pieces: 0,
            chases: false,
            vanishes: false,
            grazed: false,
        }
    }

    /// Another like it.
    pub(super) fn launched(self, at: Point, heading: Angle, speed: i32) -> Self {
        let velocity = if self.hold_ticks > 0 { Point::default() } else { heading.vector(speed) };
        Self { at, velocity, heading, speed: speed as i16, ..self }
    }

    /// Moves on by a tick.
    #[inline(always)]
    pub fn advance(&mut self) {
        if self.hold_ticks > 0 {
            self.hold_ticks -= 1;
            if self.hold_ticks == 0 {
                self.velocity = self.heading.vector(self.speed.into());
            }
            return;
        }
        self.age += 1;
        if self.age <= self.ripe_age {
            self.heading = self.heading + self.turn;
            self.speed = (self.speed + self.accel).clamp(0, MAX_SPEED as i16);
            self.velocity = self.heading.vector(self.speed.into());
        }
        self.at += self.velocity;
    }

    /// Whether anything happens to it up to or at its ripe age.
    pub(super) fn changes(&self) -> bool {
        self.turn != Angle(0) || self.accel != 0 || self.pieces > 0 || self.chases || self.vanishes
    }

    #[inline(always)]
    pub fn has_vanished(&self) -> bool {
        self.vanishes && self.age >= self.ripe_age
    }

    #[inline(always)]
    pub(super) fn is_gone(&self, tuning: &Tuning) -> bool {
        let BulletTuning { life_ticks, curving_margin_pixels, margin_pixels, .. } = tuning.bullets;
        let margin = || if self.age < self.ripe_age { curving_margin_pixels } else { margin_pixels };
        let is_near = tuning.field.holds(self.at, 0) || tuning.field.holds(self.at, margin());
        self.age >= life_ticks || self.has_vanished() || !is_near
    }
}

/// What removes bullets: a bomb's blast or the knife's slash.
#[derive(Clone, Copy)]
pub(super) struct Eraser {
    reach: Blast,
    is_knife: bool,
}

impl Eraser {
    #[inline(always)]
    pub fn removes(&self, bullet: &Bullet, ship: Point) -> bool {
        // The knife reaches only forward and spares the largest bullets, or holding it would be a shield.
        self.reach.covers(bullet.at)
            && (!self.is_knife || (bullet.at.y < ship.y && !matches!(bullet.shape, Shape::Ball | Shape::Bubble)))
    }
}

impl World {
    pub(super) fn eraser(&self) -> Option<Eraser> {
        if let Some(reach) = self.blast {
            return Some(Eraser { reach, is_knife: false });
        }
        let slash = self.shots.iter().find(|shot| shot.kind == ShotKind::Slash)?;
        Some(Eraser {
            reach: Blast { shape: BlastShape::Bubble, at: slash.at, radius: slash.radius, age: 0 },
            is_knife: true,
        })
    }

    /// One pass moves every bullet and tests it against the ship, the knife and the bomb.
    pub(super) fn move_bullets(&mut self) {
        let tuning = self.tuning;
        let eraser = self.eraser();
        let can_be_hit = self.ship_can_be_hit();
        let can_graze = self.ship_can_graze();
        let Self { ship, bullets, pickups, events, .. } = self;
        // Copies, or each bullet would read them from memory again.
        let graze_reach = tuning.bullets.graze_reach;
        let ship_at = ship.at;
        let mut hit = false;
        let mut any_ripe = false;
        let mut grazes = 0;
        bullets.retain(|bullet| {
            bullet.advance();
            any_ripe |= bullet.age == bullet.ripe_age;
            if eraser.is_some_and(|eraser| eraser.removes(bullet, ship_at)) {
                pickups.spawn(Pickup::spark(bullet.at));
                if events.len() < MOST_CLEARED_EVENTS {
                    events.push(Event { kind: EventKind::BulletCleared, at: bullet.at });
                }
                return false;
            }
            let radius = bullet.shape.radius_pixels() * PX;
            if bullet.at.within(ship_at, radius + graze_reach) && bullet.hold_ticks == 0 {
                if can_be_hit && bullet.at.within(ship_at, radius + ship.radius) {
                    hit = true;
                    return false;
                }
                if can_graze && !bullet.grazed {
                    bullet.grazed = true;
                    grazes += 1;
                }
            }
            !bullet.is_gone(tuning)
        });
        self.graze(grazes);
        if any_ripe {
            self.ripen_bullets();
        }
        if hit {
            self.hit_ship();
        }
    }

    fn ship_can_graze(&self) -> bool {
        self.ship.is_flying() && !self.script.has_no_ship && self.ship.safe_ticks == 0
    }

    pub(super) fn graze(&mut self, grazes: u32) {
        if grazes > 0 && self.ship_can_graze() {
            self.score.grazes += grazes;
            self.score.add(grazes * self.tuning.scoring.graze);
            self.report(EventKind::Grazed, self.ship.at);
        }
    }

    /// Splits the bullets whose time has come, or turns them on the ship.
    fn ripen_bullets(&mut self) {
        let tuning = &self.tuning.bullets;
        for index in 0..self.bullets.len() {
            let old = self.bullets[index];
            if old.age != old.ripe_age || (!old.chases && old.pieces == 0) {
                continue;
            }
            let heading = if old.chases { (self.ship.at - old.at).angle() } else { old.heading };
            let shape = if old.pieces > 0 { Shape::Pellet } else { old.shape };
            let speed = i32::from(old.speed).max(if old.chases { tuning.chase_speed } else { tuning.split_speed });
            let piece = |heading| Bullet { age: old.age, ..Bullet::new(shape, old.hue, old.at, heading, speed) };
            self.bullets[index] = piece(heading);
            for number in 1..old.pieces {
                self.bullets.spawn(piece(heading + Angle::part(number.into(), old.pieces.into())));
            }
        }
    }

    /// Removes every bullet, and leaves sparks to collect.
    pub(super) fn cash_in_bullets(&mut self) {
        for bullet in self.bullets.iter().take(self.tuning.bullets.most_sparks) {
            self.pickups.spawn(Pickup::spark(bullet.at));
        }
        self.clear_fire();
    }

    /// Removes every bullet, for no reward.
    pub(super) fn wipe_bullets(&mut self) {
        for bullet in self.bullets.iter().take(self.tuning.bullets.most_sparks) {
            _ = self.events.try_push(Event { kind: EventKind::BulletCleared, at: bullet.at });
        }
        self.clear_fire();
    }

    pub(super) fn clear_fire(&mut self) {
        self.bullets.clear();
        self.shells.clear();
        self.lasers.clear();
    }
}
