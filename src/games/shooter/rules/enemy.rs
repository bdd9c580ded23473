//! Enemies and their parts: how they move, are hurt and die.

use super::boss::AttackUnderWay;
use super::geometry::{Angle, Extent, PX, Point};
use super::script::{Hue, Hull, Script, Shape};
use super::thread::Thread;
use super::tuning::Tuning;
use super::world::MAX_ENEMIES;
use super::{Bullet, World};

const PATTERNS_AT_ONCE: usize = 3;
/// The most that a stage file can ask for.
const MAX_SPEED: i32 = 16 * PX;

/// A `go` command under way.
#[derive(Clone, Copy)]
pub(super) struct Glide {
    pub from: Point,
    pub to: Point,
    pub elapsed_ticks: i32,
    pub ticks: i32,
}

impl Glide {
    /// It starts and ends slowly.
    fn place(&self) -> Point {
        const WHOLE: i32 = 1024;
        let time = self.elapsed_ticks * WHOLE / self.ticks;
        let eased = time * time / WHOLE * (3 * WHOLE - 2 * time) / WHOLE;
        self.from + (self.to - self.from).scaled(eased, WHOLE)
    }
}

#[derive(Clone, Copy)]
pub struct Enemy {
    /// An index into `Script::kinds`.
    pub kind: usize,
    pub hull: Hull,
    pub at: Point,
    pub velocity: Point,
    pub radius: i32,
    pub health: i32,
    pub age: u32,
    pub ticks_since_hurt: u8,
    /// For a part, the index of the enemy that carries it.
    pub parent: Option<u8>,
    pub is_boss: bool,
    /// None while a boss makes its entrance.
    pub attack: Option<AttackUnderWay>,
    pub(super) volleys: u32,
    /// For a part, the direction from its parent.
    pub(super) heading: Angle,
    /// For a part, the distance from its parent.
    pub(super) speed: i32,
    pub(super) turn: Angle,
    pub(super) accel: i32,
    pub(super) glide: Option<Glide>,
    pub(super) shielded_ticks: u16,
    /// Its own commands.
    pub(super) thread: Thread,
    /// The patterns that it uses.
    pub(super) patterns: [Thread; PATTERNS_AT_ONCE],
    has_left: bool,
}

impl Enemy {
    /// One that falls straight down at a pixel a tick.
    pub(super) fn new(kind: usize, hull: Hull, at: Point, health: i32) -> Self {
        Self {
            kind,
            hull,
            at,
            velocity: Point::default(),
            radius: hull.radius_pixels() * PX,
            health,
            age: 0,
            ticks_since_hurt: u8::MAX,
            parent: None,
            is_boss: false,
            attack: None,
            volleys: 0,
            heading: Angle(0),
            speed: PX,
            turn: Angle(0),
            accel: 0,
            glide: None,
            shielded_ticks: 0,
            thread: Thread::default(),
            patterns: Default::default(),
            has_left: false,
        }
    }

    /// Classic mode's only enemy.
    pub(super) fn classic(tuning: &Tuning, at: Point) -> Self {
        Self { radius: tuning.classic.radius, ..Self::new(0, Hull::Drone, at, 1) }
    }

    pub(super) fn is_alive(&self) -> bool {
        self.health > 0 && !self.has_left
    }

    fn is_making_entrance(&self) -> bool {
        self.is_boss && self.attack.is_none()
    }

    pub(super) fn can_be_hurt(&self, tuning: &Tuning) -> bool {
        self.is_alive()
            && self.shielded_ticks == 0
            && tuning.field.holds(self.at, tuning.enemies.hurt_margin_pixels)
            && !self.is_making_entrance()
    }

    /// Moves on by a tick. A part is given its parent's place.
    fn advance(&mut self, anchor: Option<Point>, field: Extent) {
        let before = self.at;
        self.heading = self.heading + self.turn;
        if let Some(anchor) = anchor {
            self.at = anchor + self.heading.vector(self.speed);
        } else if let Some(glide) = &mut self.glide {
            glide.elapsed_ticks += 1;
            self.at = glide.place();
            if glide.elapsed_ticks == glide.ticks {
                self.glide = None;
            }
        } else {
            self.speed = (self.speed + self.accel).clamp(0, MAX_SPEED);
            self.at += self.heading.vector(self.speed);
            if self.is_boss && self.attack.is_some() {
                self.at = field.keep(self.at, 0);
            }
        }
        self.velocity = self.at - before;
        self.age += 1;
        self.ticks_since_hurt = self.ticks_since_hurt.saturating_add(1);
        self.shielded_ticks = self.shielded_ticks.saturating_sub(1);
    }

    /// One that starts far outside and flies towards the field is not.
    fn is_leaving(&self, tuning: &Tuning) -> bool {
        let distance = |at: Point| (at - tuning.field.keep(at, 0)).length_squared();
        !tuning.field.holds(self.at, tuning.enemies.leaving_margin_pixels - 1)
            && distance(self.at) > distance(self.at - self.velocity)
    }

    /// Drops its commands and flies off the top.
    pub(super) fn retreat(&mut self, tuning: &Tuning) {
        self.thread = Thread::default();
        self.patterns = Default::default();
        self.heading = Angle::UP;
        self.turn = Angle(0);
        self.accel = tuning.enemies.retreat_accel;
        self.glide = None;
    }
}

impl World {
    pub(super) fn move_enemies(&mut self, script: &Script) {
        for index in 0..self.enemies.len() {
            self.follow_orders(script, index);
            let parent = self.enemies[index].parent.map(|parent| &self.enemies[usize::from(parent)]);
            let anchor = parent.map(|parent| parent.at);
            let is_carried_in = parent.is_some_and(Enemy::is_making_entrance);
            let enemy = &mut self.enemies[index];
            enemy.advance(anchor, self.tuning.field);
            if is_carried_in {
                enemy.shielded_ticks = 1;
            }
            if let Some(attack) = &mut enemy.attack {
                match attack.ticks_left {
                    0 => self.end_attack(index),
                    _ => attack.ticks_left -= 1,
                }
            } else if !enemy.is_boss && anchor.is_none() {
                if enemy.is_leaving(self.tuning) {
                    enemy.has_left = true;
                } else if enemy.age == self.tuning.enemies.patience_ticks {
                    enemy.retreat(self.tuning);
                }
            }
        }
    }

    pub(super) fn hurt_enemy(&mut self, index: usize, damage: i32) {
        self.score.chain_ticks = self.tuning.scoring.chain_ticks;
        let enemy = &mut self.enemies[index];
        enemy.health -= damage;
        enemy.ticks_since_hurt = 0;
        if enemy.health > 0 {
            return;
        }
        if enemy.is_boss {
            self.end_attack(index);
            return;
        }
        let wreck = *enemy;
        self.reward_kill(&wreck);
        let tuning = &self.tuning.tactics;
        if !self.is_classic() && self.difficulty.tactics().takes_revenge(tuning, &self.ship, wreck.at) {
            let heading = (self.ship.at - wreck.at).angle();
            self.bullets.spawn(Bullet::new(Shape::Pellet, Hue::Violet, wreck.at, heading, tuning.revenge_speed));
        }
    }

    /// Removes the dead and the departed, each with its parts.
    pub(super) fn sweep_enemies(&mut self) {
        // Where each enemy will stand once those before it are gone, for its parts to find it again.
        let mut new_index = [0; MAX_ENEMIES];
        let mut kept = 0;
        for index in 0..self.enemies.len() {
            if let Some(parent_index) = self.enemies[index].parent.map(usize::from) {
                let parent = &self.enemies[parent_index];
                let mut part = self.enemies[index];
                part.parent = Some(new_index[parent_index]);
                part.has_left = parent.has_left;
                if parent.health <= 0 && part.health > 0 {
                    part.health = 0;
                    self.reward_kill(&part);
                }
                self.enemies[index] = part;
            }
            new_index[index] = kept;
            if self.enemies[index].is_alive() {
                kept += 1;
            }
        }
        self.enemies.retain(|enemy| enemy.is_alive());
    }
}
