//! The ship's bomb, and its blast.

use super::geometry::Point;
use super::{EventKind, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlastShape {
    /// A circle that spreads from where the bomb was dropped.
    Wave,
    /// A circle that stays with the ship.
    Bubble,
    /// The same, and all the field straight ahead of it.
    Column,
}

/// It clears every bullet inside it.
#[derive(Clone, Copy)]
pub struct Blast {
    pub shape: BlastShape,
    pub at: Point,
    pub radius: i32,
    pub age: i32,
}

impl Blast {
    #[inline(always)]
    pub fn covers(&self, place: Point) -> bool {
        if self.shape == BlastShape::Column && place.y < self.at.y {
            (place.x - self.at.x).abs() < self.radius
        } else {
            place.within(self.at, self.radius)
        }
    }
}

impl World {
    pub(super) fn drop_bomb(&mut self) {
        let bomb = &self.tuning.bomb;
        self.ship.bombs -= 1;
        self.ship.rescue_ticks = 0;
        self.ship.safe_ticks = self.ship.safe_ticks.max(bomb.safe_ticks);
        self.blast = Some(Blast { shape: bomb.shape, at: self.ship.at, radius: bomb.first_radius, age: 0 });
        self.lasers.clear();
        self.score.bombs_used += 1;
        self.director.flawless = false;
        self.report(EventKind::Bombed(bomb.shape), self.ship.at);
    }

    pub(super) fn spread_blast(&mut self) {
        let bomb = &self.tuning.bomb;
        let Some(mut blast) = self.blast.take() else { return };
        blast.age += 1;
        blast.radius += bomb.growth;
        if blast.shape != BlastShape::Wave {
            blast.at = self.ship.at;
        }
        if blast.age >= bomb.blast_ticks {
            return;
        }
        self.blast = Some(blast);
        if blast.age % bomb.damage_period != 1 {
            return;
        }
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.can_be_hurt(self.tuning) && blast.covers(enemy.at) {
                self.hurt_enemy(index, bomb.damage);
            }
        }
    }
}
