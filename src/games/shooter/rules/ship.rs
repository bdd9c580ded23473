//! The player's ship: flying, firing and losing lives.

use serde::{Deserialize, Serialize};

use super::geometry::{PX, Point};
use super::script::{Checkpoint, Difficulty, Prize, vocabulary};
use super::tuning::Tuning;
use super::{Controls, EventKind, Mode, WeaponKind, World};
use crate::engine::Outcome;

vocabulary!(
    /// The ships of the upright field. The wide one has only the first, with every weapon.
    #[derive(Serialize, Deserialize)]
    Craft { Kestrel = "kestrel", Lancer = "lancer", Moth = "moth" }
);

#[derive(Clone, Copy)]
pub struct Ship {
    pub at: Point,
    pub velocity: Point,
    /// Trails the ship by about half a second.
    pub wake: Point,
    pub radius: i32,
    pub lives: u8,
    pub bombs: u8,
    pub power: u8,
    pub weapon: WeaponKind,
    pub focused: bool,
    /// Ticks left in which a bomb undoes a hit.
    pub rescue_ticks: u8,
    /// Ticks until the next ship arrives.
    pub absent_ticks: u8,
    /// Ticks left in which nothing hurts it.
    pub safe_ticks: u16,
    reload_ticks: u8,
    second_reload_ticks: u8,
}

impl Ship {
    pub(super) fn new(tuning: &Tuning, mode: Mode, weapon: WeaponKind) -> Self {
        let classic = mode == Mode::Classic;
        Self {
            at: tuning.ship.start,
            velocity: Point::default(),
            wake: tuning.ship.start,
            radius: if classic { tuning.classic.radius } else { tuning.ship.radius },
            lives: tuning.ship.lives,
            bombs: if classic { 0 } else { tuning.bomb.stock },
            power: match mode {
                Mode::Practice(checkpoint) | Mode::Continued(checkpoint) if checkpoint != Checkpoint::default() => {
                    tuning.ship.practice_power
                }
                Mode::Endless => tuning.ship.endless_power,
                _ => 1,
            },
            weapon: if classic { weapon.in_classic() } else { tuning.weapons.fixed.unwrap_or(weapon) },
            focused: false,
            rescue_ticks: 0,
            absent_ticks: 0,
            safe_ticks: 0,
            reload_ticks: 0,
            second_reload_ticks: 0,
        }
    }

    pub fn is_flying(&self) -> bool {
        self.rescue_ticks == 0 && self.absent_ticks == 0 && self.lives > 0
    }
}

impl World {
    pub(super) fn fly_ship(&mut self, controls: &Controls) {
        if controls.bomb && self.ship.bombs > 0 && self.ship.absent_ticks == 0 && self.blast.is_none() {
            self.drop_bomb();
        }
        if controls.swap && self.tuning.weapons.fixed.is_none() {
            let next = self.ship.weapon.next();
            self.ship.weapon = if self.is_classic() { next.in_classic() } else { next };
            self.report(EventKind::Swapped(self.ship.weapon), self.ship.at);
        }
        self.ship.velocity = Point::default();
        if self.ship.rescue_ticks > 0 {
            self.ship.rescue_ticks -= 1;
            if self.ship.rescue_ticks == 0 {
                self.lose_ship();
            }
        } else if self.ship.absent_ticks > 0 {
            self.ship.absent_ticks -= 1;
            if self.ship.absent_ticks == 0 && self.ship.lives == 0 {
                self.outcome = Outcome::Lost;
            }
        } else {
            self.ship.safe_ticks = self.ship.safe_ticks.saturating_sub(1);
            self.move_ship(controls);
            self.work_trigger(controls.fire);
        }
    }

    fn move_ship(&mut self, controls: &Controls) {
        self.ship.focused = controls.focus && !self.is_classic();
        let ship = &mut self.ship;
        let speed = self.tuning.ship.speed.when(ship.focused);
        let most = if controls.is_dragged { speed * self.tuning.ship.drag_percent / 100 } else { speed };
        let to = self
            .tuning
            .field
            .keep(ship.at + controls.push.scaled(speed, PX).limited(most), self.tuning.ship.margin_pixels);
        ship.velocity = to - ship.at;
        ship.at = to;
        ship.wake += (to - ship.wake).scaled(1, self.tuning.tactics.wake_slowness);
    }

    fn work_trigger(&mut self, pressed: bool) {
        let ship = &mut self.ship;
        ship.reload_ticks = ship.reload_ticks.saturating_sub(1);
        // Only the gun answers every press at once; a knife that did would be a shield.
        if !pressed && ship.weapon == WeaponKind::Gun {
            ship.reload_ticks = 0;
        }
        if pressed && ship.reload_ticks == 0 {
            ship.reload_ticks = ship.weapon.strategy().period(&self.tuning.weapons, ship.power);
            self.fire_weapon(self.ship.weapon);
        }
        let ship = &mut self.ship;
        ship.second_reload_ticks = ship.second_reload_ticks.saturating_sub(1);
        if let Some(second) = self.tuning.weapons.second.filter(|_| pressed && ship.second_reload_ticks == 0) {
            ship.second_reload_ticks = second.strategy().period(&self.tuning.weapons, ship.power);
            self.fire_weapon(second);
        }
    }

    pub(super) fn ship_can_be_hit(&self) -> bool {
        self.ship.is_flying() && self.ship.safe_ticks == 0 && !self.script.harmless
    }

    pub(super) fn hit_ship(&mut self) {
        if self.tuning.ship.bombs_itself_on_easy && self.difficulty == Difficulty::Easy && self.ship.bombs > 0 {
            self.report(EventKind::ShipHit, self.ship.at);
            self.drop_bomb();
            return;
        }
        if !self.is_classic() {
            self.ship.rescue_ticks = self.tuning.ship.rescue_ticks;
            self.report(EventKind::ShipHit, self.ship.at);
            return;
        }
        self.ship.lives -= 1;
        self.score.lives_lost += 1;
        self.report(EventKind::ShipLost, self.ship.at);
        if self.ship.lives == 0 {
            self.outcome = Outcome::Lost;
        }
    }

    fn lose_ship(&mut self) {
        let tuning = self.tuning;
        let wreck = self.ship.at;
        self.report(EventKind::ShipLost, wreck);
        self.wipe_bullets();
        if self.ship.power > 1 {
            self.ship.power -= 1;
            self.drop_pickup(Prize::Power, Point::new(wreck.x, wreck.y.min(tuning.pickups.lost_power_line)));
        }
        let ship = &mut self.ship;
        ship.lives -= 1;
        ship.bombs = ship.bombs.max(tuning.bomb.stock);
        ship.absent_ticks = tuning.ship.absent_ticks;
        ship.safe_ticks = tuning.ship.safe_ticks;
        if ship.lives > 0 {
            ship.at = tuning.ship.respawn;
        }
        self.score.lives_lost += 1;
        self.score.chain = 0;
        self.director.flawless = false;
    }
}
