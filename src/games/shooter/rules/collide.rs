//! Shots against enemies, and enemies against the ship, at a cost that grows with their sum and not their product.

use std::ops::RangeInclusive;

use super::geometry::{Extent, PX, Point};
use super::{Enemy, EventKind, ShotKind, World};

const BAND: i32 = 16 * PX;
const BANDS: usize = (Extent::TALL.height * PX / BAND) as usize;

/// For each band of columns and of rows, a bit for every enemy that reaches into it.
pub struct Bands {
    columns: [u128; BANDS],
    rows: [u128; BANDS],
}

/// The bands that a circle reaches into along one axis.
fn span(centre: i32, radius: i32) -> RangeInclusive<usize> {
    let band = |edge: i32| (edge / BAND).clamp(0, BANDS as i32 - 1) as usize;
    band(centre - radius)..=band(centre + radius)
}

impl Bands {
    pub fn new(enemies: &[Enemy]) -> Self {
        let mut bands = Self { columns: [0; BANDS], rows: [0; BANDS] };
        for (index, enemy) in enemies.iter().enumerate() {
            let columns = &mut bands.columns[span(enemy.at.x, enemy.radius)];
            let rows = &mut bands.rows[span(enemy.at.y, enemy.radius)];
            for band in columns.iter_mut().chain(rows) {
                *band |= 1 << index;
            }
        }
        bands
    }

    /// The enemies that a circle may touch, parts before their parents.
    pub fn near(&self, at: Point, radius: i32) -> impl Iterator<Item = usize> + use<> {
        let any = |bands: &[u128]| bands.iter().fold(0, |all, band| all | band);
        let mut bits = any(&self.columns[span(at.x, radius)]) & any(&self.rows[span(at.y, radius)]);
        std::iter::from_fn(move || {
            let index = bits.checked_ilog2()?;
            bits ^= 1 << index;
            Some(index as usize)
        })
    }
}

impl World {
    pub(super) fn strike_enemies(&mut self) {
        let bands = Bands::new(&self.enemies);
        for number in 0..self.shots.len() {
            let shot = self.shots[number];
            let is_slash = shot.kind == ShotKind::Slash;
            if is_slash && shot.age > 1 {
                continue;
            }
            for index in bands.near(shot.at, shot.radius) {
                let enemy = &self.enemies[index];
                if enemy.can_be_hurt(self.tuning) && enemy.at.within(shot.at, enemy.radius + shot.radius) {
                    let goes_on = is_slash || (shot.kind == ShotKind::Lance && !enemy.is_boss);
                    self.report(EventKind::Struck, if is_slash { enemy.at } else { shot.at });
                    self.hurt_enemy(index, shot.damage);
                    if !goes_on {
                        self.shots[number].damage = 0;
                        break;
                    }
                }
            }
        }
        self.shots.retain(|shot| shot.damage > 0);
    }

    pub(super) fn ram_enemies(&mut self) {
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            let solid = enemy.is_alive() && !enemy.hull.on_ground();
            if !solid || !enemy.at.within(self.ship.at, enemy.radius + self.ship.radius) || !self.ship_can_be_hit() {
                continue;
            }
            if self.is_classic() {
                self.report(EventKind::Destroyed { hull: enemy.hull, points: 0 }, enemy.at);
                self.enemies[index].health = 0;
            } else if enemy.can_be_hurt(self.tuning) {
                self.hurt_enemy(index, self.tuning.ship.ram_damage);
            }
            self.hit_ship();
        }
    }
}
