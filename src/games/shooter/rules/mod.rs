//! The rules: everything that a seed, a script and the player's controls decide.

mod bullet;
mod collide;
mod director;
mod enemy;
mod pickup;
mod ship;
mod tactics;
#[cfg(test)]
mod tests;
mod thread;
mod weapon;

use std::rc::Rc;

pub use bullet::Bullet;
pub use director::{Director, Interlude, Mode};
pub use enemy::Enemy;
pub use pickup::Pickup;
pub use ship::{Blast, CHAIN_TICKS, Controls, Score, Ship};
pub use weapon::{MAX_POWER, Shot, ShotKind};

use super::geometry::Point;
use super::pool::Pool;
use super::script::{Difficulty, Look, Prize, Script};
use crate::engine::{Rng, StateHash};
use tactics::Tactics;

pub const MAX_BULLETS: usize = 12_000;
pub const MAX_ENEMIES: usize = 128;
/// Commands that all scripts together may run in a tick; the rest wait for the next.
const COMMAND_BUDGET: u32 = 8192;
/// Of every body in classic mode, in pixels.
const CLASSIC_RADIUS: i32 = 10;

/// What happened on a tick, for the view and the sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired(ShotKind),
    Swapped,
    Volley,
    Struck,
    Destroyed {
        look: Look,
        points: u32,
    },
    /// A boss's attack ended; the bonus is 0 if it timed out or cost a life or a bomb.
    AttackEnded {
        bonus: u32,
    },
    BossDestroyed(Look),
    BulletCleared,
    Grazed,
    Collected(Prize),
    ShipHit,
    ShipLost,
    Bombed,
    Warning,
    StageCleared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

pub type Events = Pool<(Event, Point), 256>;

pub struct World {
    pub script: Rc<Script>,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub tick: u32,
    pub director: Director,
    pub ship: Ship,
    pub score: Score,
    pub blast: Option<Blast>,
    /// The ship's side: these hurt only enemies.
    pub shots: Pool<Shot, 256>,
    /// The enemies' side: these hurt only the ship.
    pub bullets: Pool<Bullet, MAX_BULLETS>,
    /// A parent always stands before its parts.
    pub enemies: Pool<Enemy, MAX_ENEMIES>,
    pub pickups: Pool<Pickup, 400>,
    pub events: Events,
    pub outcome: Option<Outcome>,
    tactics: &'static dyn Tactics,
    rng: Rng,
    commands_left: u32,
}

impl World {
    pub fn new(script: Rc<Script>, mode: Mode, difficulty: Difficulty, seed: u32) -> Self {
        Self {
            director: Director::new(&script, mode),
            script,
            mode,
            difficulty,
            tick: 0,
            ship: Ship::new(mode),
            score: Score::default(),
            blast: None,
            shots: Pool::default(),
            bullets: Pool::default(),
            enemies: Pool::default(),
            pickups: Pool::default(),
            events: Pool::default(),
            outcome: None,
            tactics: tactics::for_difficulty(difficulty),
            rng: Rng::new(seed),
            commands_left: 0,
        }
    }

    pub fn step(&mut self, controls: Controls) {
        self.events.clear();
        if self.outcome.is_some() {
            return;
        }
        self.tick += 1;
        self.commands_left = COMMAND_BUDGET;
        let script = Rc::clone(&self.script);
        self.fly_ship(controls);
        self.move_shots();
        self.move_enemies(&script);
        self.direct(&script);
        self.strike_enemies(&script);
        self.spread_blast(&script);
        self.move_bullets();
        self.ram_enemies(&script);
        self.sweep_enemies(&script);
        self.move_pickups();
        self.keep_score();
    }

    pub fn is_classic(&self) -> bool {
        self.mode == Mode::Classic
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.is_boss)
    }

    pub fn hash(&self, hash: &mut StateHash) {
        let Self { ship, score, .. } = self;
        hash.int(self.tick).int(self.rng.peek()).word(score.points).int(score.chain).int(score.grazes);
        hash.int(ship.at.x).int(ship.at.y).int(ship.lives).int(ship.bombs).int(ship.power).int(ship.weapon);
        for enemy in self.enemies.iter() {
            hash.int(enemy.at.x).int(enemy.at.y).int(enemy.health);
        }
        let shots = self.shots.iter().map(|shot| shot.at);
        let bullets = self.bullets.iter().map(|bullet| bullet.at);
        for at in shots.chain(bullets).chain(self.pickups.iter().map(|pickup| pickup.at)) {
            hash.int(at.x).int(at.y);
        }
    }

    fn report(&mut self, event: Event, at: Point) {
        self.events.spawn((event, at));
    }
}
