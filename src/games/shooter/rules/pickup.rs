//! What enemies leave behind.

use super::geometry::{PX, Point};
use super::script::Prize;
use super::tuning::MAX_POWER;
use super::{EventKind, World};

/// This far below the field a pickup is out of sight, and lost.
const LOST_PIXELS: i32 = 16;

#[derive(Clone, Copy)]
pub struct Pickup {
    /// None for the spark that a cleared bullet leaves.
    pub prize: Option<Prize>,
    pub at: Point,
    pub velocity: Point,
    drawn_in: bool,
}

impl Pickup {
    pub(super) fn spark(at: Point) -> Self {
        Self { prize: None, at, velocity: Point::new(0, -PX), drawn_in: true }
    }
}

impl World {
    pub(super) fn drop_pickup(&mut self, prize: Prize, at: Point) {
        let tuning = &self.tuning.pickups;
        let toss = tuning.toss_speed;
        let velocity = Point::new(self.rng.between(-toss, toss), -self.rng.between(toss, 2 * toss));
        let at = self.tuning.field.keep(at, tuning.drop_margin_pixels);
        self.pickups.spawn(Pickup { prize: Some(prize), at, velocity, drawn_in: false });
    }

    pub(super) fn move_pickups(&mut self) {
        let tuning = &self.tuning.pickups;
        let ship = self.ship.at;
        let flying = self.ship.is_flying();
        let harvest = ship.y < tuning.harvest_line || self.director.interlude.is_some();
        let pull = tuning.pull.when(self.ship.focused);
        let mut caught = Prize::ALL.map(|prize| (prize, 0));
        self.pickups.retain(|pickup| {
            pickup.drawn_in = flying && (pickup.drawn_in || harvest || pickup.at.within(ship, pull));
            pickup.velocity += if pickup.drawn_in {
                ((ship - pickup.at).limited(tuning.drawn_speed) - pickup.velocity).scaled(1, tuning.drawn_slowness)
            } else {
                (Point::new(0, tuning.falling_speed) - pickup.velocity).scaled(1, tuning.falling_slowness)
            };
            pickup.at += pickup.velocity;
            if !flying || !pickup.at.within(ship, tuning.catch_distance) {
                return pickup.at.y < (self.tuning.field.height + LOST_PIXELS) * PX;
            }
            match caught.iter_mut().find(|(prize, _)| pickup.prize == Some(*prize)) {
                Some((_, count)) => *count += 1,
                None => self.score.add(self.tuning.scoring.spark),
            }
            false
        });
        for (prize, count) in caught {
            for _ in 0..count {
                self.collect(prize);
            }
        }
    }

    /// What the ship has no room for is paid in points.
    pub(super) fn collect(&mut self, prize: Prize) {
        let max_stock = self.tuning.ship.max_stock;
        match prize {
            Prize::Power if self.ship.power < MAX_POWER => self.ship.power += 1,
            Prize::Bomb if self.ship.bombs < max_stock => self.ship.bombs += 1,
            Prize::Life if self.ship.lives < max_stock => self.ship.lives += 1,
            Prize::Medal => self.score.add(self.tuning.scoring.medal * self.multiplier()),
            _ => self.score.add(self.tuning.scoring.surplus),
        }
        self.report(EventKind::Collected(prize), self.ship.at);
    }
}
