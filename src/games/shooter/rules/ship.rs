//! The player's ship: flying, bombing, losing lives and scoring.

use super::weapon::{WEAPONS, Weapon};
use super::{CLASSIC_RADIUS, Event, Mode, Outcome, World};
use crate::games::shooter::geometry::{PX, Point};
use crate::games::shooter::script::{Prize, Script};

const RESPAWN: Point = Point::from_pixels(320, 420);
const STOCK_OF_BOMBS: u8 = 3;
/// The most lives, and the most bombs, that a ship can hold.
pub const MAX_STOCK: u8 = 8;
/// A bomb pressed within this many ticks of a hit saves the ship.
pub const RESCUE_TICKS: u8 = 12;
pub const ABSENT_TICKS: u8 = 45;
pub const SAFE_TICKS: u16 = 180;
pub const CHAIN_TICKS: u32 = 150;
pub const FIRST_EXTRA_LIFE: u64 = 200_000;
const EXTRA_LIFE_EVERY: u64 = 600_000;

/// What the player asks for on one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    /// The direction to fly in. A length of `PX` or more is full speed.
    pub push: Point,
    pub fire: bool,
    pub focus: bool,
    pub bomb: bool,
    pub swap: bool,
}

pub struct Ship {
    pub at: Point,
    pub velocity: Point,
    /// Trails the ship by about half a second.
    pub wake: Point,
    pub radius: i32,
    pub lives: u8,
    pub bombs: u8,
    pub power: u8,
    pub weapon: u8,
    pub focused: bool,
    /// Ticks left in which a bomb undoes a hit.
    pub doomed: u8,
    /// Ticks until the next ship arrives.
    pub absent: u8,
    /// Ticks left in which nothing hurts it.
    pub safe: u16,
    reload: u8,
}

impl Ship {
    pub const SPEED: i32 = 4 * PX;
    pub const FOCUSED_SPEED: i32 = 7 * PX / 4;
    /// Pixels between its centre and the edge of the field, at least.
    pub const MARGIN: i32 = 10;

    pub(super) fn new(mode: Mode) -> Self {
        let (at, classic) = (Point::from_pixels(320, 240), mode == Mode::Classic);
        Self {
            at,
            velocity: Point::default(),
            wake: at,
            radius: if classic { CLASSIC_RADIUS * PX } else { 2 * PX },
            lives: 3,
            bombs: if classic { 0 } else { STOCK_OF_BOMBS },
            power: match mode {
                Mode::Practice { stage, boss } if stage > 0 || boss.is_some() => 4,
                Mode::Endless => 2,
                _ => 1,
            },
            weapon: 0,
            focused: false,
            doomed: 0,
            absent: 0,
            safe: 0,
            reload: 0,
        }
    }

    pub fn weapon(&self) -> &'static dyn Weapon {
        WEAPONS[usize::from(self.weapon)]
    }

    pub fn is_flying(&self) -> bool {
        self.doomed == 0 && self.absent == 0 && self.lives > 0
    }
}

#[derive(Default)]
pub struct Score {
    pub points: u64,
    /// Kills in a row, each soon after a hit on an enemy.
    pub chain: u32,
    pub chain_ticks: u32,
    pub best_chain: u32,
    pub kills: u32,
    pub grazes: u32,
    pub lives_lost: u32,
    pub bombs_used: u32,
    /// The bonus for the stage last cleared.
    pub stage_bonus: u32,
    extra_lives: u64,
}

impl Score {
    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / 10).min(8)
    }

    pub(super) fn add(&mut self, points: u32) {
        self.points += u64::from(points);
    }
}

/// A bomb's shock wave, which clears every bullet inside it.
#[derive(Clone, Copy)]
pub struct Blast {
    pub at: Point,
    pub age: i32,
}

impl Blast {
    pub const TICKS: i32 = 70;

    pub fn radius(self) -> i32 {
        (24 + self.age * 12) * PX
    }
}

impl World {
    pub fn weapon_count(&self) -> usize {
        if self.is_classic() { 2 } else { WEAPONS.len() }
    }

    pub(super) fn fly_ship(&mut self, controls: Controls) {
        let classic = self.is_classic();
        if controls.bomb && self.ship.bombs > 0 && self.ship.absent == 0 && self.blast.is_none() {
            self.drop_bomb();
        }
        if controls.swap {
            self.ship.weapon = (self.ship.weapon + 1) % self.weapon_count() as u8;
            self.report(Event::Swapped, self.ship.at);
        }
        let ship = &mut self.ship;
        ship.velocity = Point::default();
        if ship.doomed > 0 {
            ship.doomed -= 1;
            if ship.doomed == 0 {
                self.lose_ship();
            }
            return;
        }
        if ship.absent > 0 {
            ship.absent -= 1;
            if ship.absent == 0 && ship.lives == 0 {
                self.outcome = Some(Outcome::Lost);
            }
            return;
        }
        ship.safe = ship.safe.saturating_sub(1);
        ship.focused = controls.focus && !classic;
        let speed = if ship.focused { Ship::FOCUSED_SPEED } else { Ship::SPEED };
        let to = (ship.at + controls.push.scaled(speed, PX).limited(speed)).kept_on_field(Ship::MARGIN);
        (ship.velocity, ship.at) = (to - ship.at, to);
        ship.wake += (to - ship.wake).scaled(1, 30);

        // Only the gun answers every press at once; a knife that did would be a shield.
        ship.reload = if controls.fire || ship.weapon > 0 { ship.reload.saturating_sub(1) } else { 0 };
        if controls.fire && ship.reload == 0 {
            ship.reload = ship.weapon().period(ship.power.into());
            self.fire_weapon();
        }
    }

    fn drop_bomb(&mut self) {
        let ship = &mut self.ship;
        (ship.bombs, ship.doomed, ship.safe) = (ship.bombs - 1, 0, ship.safe.max(SAFE_TICKS * 2 / 3));
        self.blast = Some(Blast { at: ship.at, age: 0 });
        self.score.bombs_used += 1;
        self.director.flawless = false;
        self.report(Event::Bombed, self.ship.at);
    }

    pub(super) fn spread_blast(&mut self, script: &Script) {
        self.blast = self.blast.map(|blast| Blast { age: blast.age + 1, ..blast }).filter(|it| it.age < Blast::TICKS);
        let Some(blast) = self.blast.filter(|blast| blast.age % 6 == 1) else { return };
        for index in 0..self.enemies.len() {
            if self.enemies[index].can_be_hurt() && self.enemies[index].at.within(blast.at, blast.radius()) {
                self.hurt_enemy(script, index, 5);
            }
        }
    }

    pub(super) fn ship_can_be_hit(&self) -> bool {
        self.ship.is_flying() && self.ship.safe == 0 && !self.script.harmless
    }

    pub(super) fn hit_ship(&mut self) {
        if !self.is_classic() {
            self.ship.doomed = RESCUE_TICKS;
            return self.report(Event::ShipHit, self.ship.at);
        }
        self.ship.lives -= 1;
        self.score.lives_lost += 1;
        self.report(Event::ShipLost, self.ship.at);
        if self.ship.lives == 0 {
            self.outcome = Some(Outcome::Lost);
        }
    }

    fn lose_ship(&mut self) {
        let wreck = self.ship.at;
        self.report(Event::ShipLost, wreck);
        self.clear_bullets(false);
        if self.ship.power > 1 {
            self.ship.power -= 1;
            self.drop_pickup(Prize::Power, Point::new(wreck.x, wreck.y.min(200 * PX)));
        }
        let ship = &mut self.ship;
        (ship.lives, ship.bombs) = (ship.lives - 1, ship.bombs.max(STOCK_OF_BOMBS));
        (ship.absent, ship.safe) = (ABSENT_TICKS, SAFE_TICKS);
        if ship.lives > 0 {
            ship.at = RESPAWN;
        }
        self.score.lives_lost += 1;
        self.score.chain = 0;
        self.director.flawless = false;
    }

    pub(super) fn keep_score(&mut self) {
        // A chain survives the pauses in which there is nothing to shoot.
        if self.enemies.iter().any(|enemy| enemy.can_be_hurt()) {
            self.score.chain_ticks = self.score.chain_ticks.saturating_sub(1);
        }
        if self.score.chain_ticks == 0 {
            self.score.chain = 0;
        }
        let due = FIRST_EXTRA_LIFE + EXTRA_LIFE_EVERY * self.score.extra_lives;
        if self.score.points >= due && self.ship.lives > 0 && !self.is_classic() {
            self.score.extra_lives += 1;
            self.collect(Prize::Life);
        }
    }
}
