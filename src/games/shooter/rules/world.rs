//! The whole simulation as one value, and the order of a tick.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::director::Director;
use super::event::Events;
use super::geometry::{Extent, Point};
use super::laser::Laser;
use super::pool::Pool;
use super::score::Score;
use super::script::{Checkpoint, Difficulty, Script, Stage};
use super::shell::Shell;
use super::tuning::Tuning;
use super::weapon::Shot;
use super::{Blast, Bullet, Controls, Enemy, Event, EventKind, Mode, Pickup, Ship, WeaponKind};
use crate::engine::{Outcome, Rng, Rules, Standing, StateHash, TickInput};

pub const MAX_BULLETS: usize = 12_000;
pub const MAX_LASERS: usize = 48;
/// As many as a `u128` has bits, which the collision bands rely on.
pub const MAX_ENEMIES: usize = 128;
/// Commands that all scripts together may run in a tick; the rest wait for the next.
const COMMAND_BUDGET: u32 = 8192;

/// All that a game starts from.
pub struct Launch {
    pub tuning: &'static Tuning,
    pub script: Rc<Script>,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub weapon: WeaponKind,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    #[default]
    Title,
    Play,
    Ending,
}

pub struct World {
    pub tuning: &'static Tuning,
    /// Never changes, so all copies share it.
    pub script: Rc<Script>,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Ticks played.
    pub ticks: u32,
    pub director: Director,
    pub ship: Ship,
    pub score: Score,
    pub blast: Option<Blast>,
    /// The ship's side: these hurt only enemies.
    pub shots: Pool<Shot, 256>,
    /// The enemies' side: these hurt only the ship.
    pub bullets: Pool<Bullet, MAX_BULLETS>,
    pub lasers: Pool<Laser, MAX_LASERS>,
    pub(super) shells: Pool<Shell, 600>,
    /// A parent always stands before its parts.
    pub enemies: Pool<Enemy, MAX_ENEMIES>,
    pub pickups: Pool<Pickup, 400>,
    pub outcome: Outcome,
    /// Those of the tick under way.
    pub(super) events: Events,
    pub(super) rng: Rng,
    pub(super) commands_left: u32,
}

impl World {
    pub fn new(launch: Launch) -> Self {
        let Launch { tuning, script, mode, difficulty, weapon, seed } = launch;
        Self {
            tuning,
            director: Director::new(tuning, &script, mode),
            script,
            mode,
            difficulty,
            ticks: 0,
            ship: Ship::new(tuning, mode, weapon),
            score: Score::default(),
            blast: None,
            shots: Pool::default(),
            bullets: Pool::default(),
            lasers: Pool::default(),
            shells: Pool::default(),
            enemies: Pool::default(),
            pickups: Pool::default(),
            outcome: Outcome::Unfinished,
            events: Events::new(),
            rng: Rng::new(seed),
            commands_left: 0,
        }
    }

    /// Plays 1/60 s, and returns what happened in it.
    pub fn step(&mut self, controls: &Controls) -> Events {
        self.ticks += 1;
        self.commands_left = COMMAND_BUDGET;
        // A handle of its own lets a command be read while the world is changed.
        let script = Rc::clone(&self.script);
        self.fly_ship(controls);
        self.move_shots();
        self.move_enemies(&script);
        self.direct(&script);
        self.strike_enemies();
        self.spread_blast();
        self.move_bullets();
        self.work_shells(&script);
        self.burn_lasers();
        self.ram_enemies();
        self.sweep_enemies();
        self.move_pickups();
        self.keep_score();
        self.events.take()
    }

    pub fn scene(&self) -> Scene {
        match self.outcome {
            Outcome::Unfinished if self.ticks == 0 => Scene::Title,
            Outcome::Unfinished => Scene::Play,
            _ => Scene::Ending,
        }
    }

    pub fn is_classic(&self) -> bool {
        self.mode == Mode::Classic
    }

    pub fn is_tall(&self) -> bool {
        self.tuning.field == Extent::TALL
    }

    /// The stage being flown.
    pub fn stage(&self) -> &Stage {
        &self.script.stages[self.director.stage_index]
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.is_boss)
    }

    /// The boss on the field, or else the start of this stage.
    pub fn checkpoint(&self) -> Checkpoint {
        let boss_index =
            self.boss().and_then(|boss| self.stage().bosses.iter().position(|call| call.kind == boss.kind));
        Checkpoint { stage_index: self.director.stage_index, boss_index, attack_index: None }
    }

    /// The enemies that a shot could hurt now.
    pub fn targets(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| enemy.can_be_hurt(self.tuning))
    }

    pub(super) fn report(&mut self, kind: EventKind, at: Point) {
        _ = self.events.try_push(Event { kind, at });
    }

    /// For what may happen hundreds of times in a row, and would leave no room for other events.
    pub(super) fn report_once(&mut self, kind: EventKind, at: Point) {
        if self.events.iter().all(|event| event.kind != kind) {
            self.report(kind, at);
        }
    }
}

impl Rules for World {
    type Events = Events;

    fn tick(&mut self, input: &TickInput) -> Events {
        self.step(&Controls::from(input))
    }

    fn standing(&self) -> Standing {
        Standing { score: self.score.points, outcome: self.outcome }
    }

    fn hash(&self, hash: &mut StateHash) {
        let Self { ship, score, .. } = self;
        hash.int(self.ticks).int(self.rng.peek()).word(score.points).int(score.chain).int(score.grazes);
        hash.int(ship.at.x).int(ship.at.y).int(ship.lives).int(ship.bombs).int(ship.power).int(ship.weapon as u8);
        for enemy in self.enemies.iter() {
            hash.int(enemy.at.x).int(enemy.at.y).int(enemy.health);
        }
        let shots = self.shots.iter().map(|shot| shot.at);
        let bullets = self.bullets.iter().map(|bullet| bullet.at);
        let pickups = self.pickups.iter().map(|pickup| pickup.at);
        for at in shots.chain(bullets).chain(pickups) {
            hash.int(at.x).int(at.y);
        }
        for laser in self.lasers.iter() {
            hash.int(laser.at.x).int(laser.at.y).int(i32::from(laser.heading.0)).int(laser.age);
        }
    }

    fn footprint(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&*self.shots)
            + size_of_val(&*self.bullets)
            + size_of_val(&*self.lasers)
            + size_of_val(&*self.shells)
            + size_of_val(&*self.enemies)
            + size_of_val(&*self.pickups)
    }
}

// Not derived, because a derived `clone_from` would drop the pools, and the ticks after it would allocate them again.
impl Clone for World {
    /// A snapshot, which holds only what is on the field.
    fn clone(&self) -> Self {
        Self {
            script: Rc::clone(&self.script),
            shots: self.shots.clone(),
            bullets: self.bullets.clone(),
            lasers: self.lasers.clone(),
            shells: self.shells.clone(),
            enemies: self.enemies.clone(),
            pickups: self.pickups.clone(),
            events: self.events.clone(),
            rng: self.rng.clone(),
            ..*self
        }
    }

    /// Restores a snapshot into this world's pools.
    fn clone_from(&mut self, snapshot: &Self) {
        // Taken apart so that a new field can't be forgotten.
        let Self {
            tuning,
            script,
            mode,
            difficulty,
            ticks,
            director,
            ship,
            score,
            blast,
            shots,
            bullets,
            lasers,
            shells,
            enemies,
            pickups,
            outcome,
            events,
            rng,
            commands_left,
        } = snapshot;
        self.tuning = tuning;
        self.script.clone_from(script);
        self.mode = *mode;
        self.difficulty = *difficulty;
        self.ticks = *ticks;
        self.director = *director;
        self.ship = *ship;
        self.score = *score;
        self.blast = *blast;
        self.shots.clone_from(shots);
        self.bullets.clone_from(bullets);
        self.lasers.clone_from(lasers);
        self.shells.clone_from(shells);
        self.enemies.clone_from(enemies);
        self.pickups.clone_from(pickups);
        self.outcome = *outcome;
        self.events.clone_from(events);
        self.rng.clone_from(rng);
        self.commands_left = *commands_left;
    }
}
