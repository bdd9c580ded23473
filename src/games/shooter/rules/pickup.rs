//! What enemies leave behind.

use super::ship::MAX_STOCK;
use super::{Event, MAX_POWER, World};
use crate::games::shooter::geometry::{HEIGHT, PX, Point};
use crate::games::shooter::script::Prize;

/// A ship above this line draws in every pickup.
const HARVEST_LINE: i32 = 130 * PX;

#[derive(Clone, Copy)]
pub struct Pickup {
    /// None for the spark that a cleared bullet leaves.
    pub prize: Option<Prize>,
    pub at: Point,
    pub velocity: Point,
    pub drawn_in: bool,
}

impl Pickup {
    pub(super) fn spark(at: Point) -> Self {
        Self { prize: None, at, velocity: Point::new(0, -PX), drawn_in: true }
    }
}

impl World {
    pub(super) fn drop_pickup(&mut self, prize: Prize, at: Point) {
        let velocity = Point::new(self.rng.between(-PX, PX), -self.rng.between(PX, 2 * PX));
        self.pickups.spawn(Pickup { prize: Some(prize), at: at.kept_on_field(40), velocity, drawn_in: false });
    }

    pub(super) fn move_pickups(&mut self) {
        let (ship, flying) = (self.ship.at, self.ship.is_flying());
        let harvest = ship.y < HARVEST_LINE || self.director.interlude.is_some();
        let pull = if self.ship.focused { 80 * PX } else { 52 * PX };
        let mut taken = [0; Prize::ALL.len()];
        let score = &mut self.score;
        self.pickups.retain(|pickup| {
            pickup.drawn_in = flying && (pickup.drawn_in || harvest || pickup.at.within(ship, pull));
            let (goal, slowness) = if pickup.drawn_in {
                ((ship - pickup.at).limited(11 * PX), 7)
            } else {
                (Point::new(0, 3 * PX / 2), 30)
            };
            pickup.velocity += (goal - pickup.velocity).scaled(1, slowness);
            pickup.at += pickup.velocity;
            let caught = flying && pickup.at.within(ship, 22 * PX);
            match pickup.prize {
                Some(prize) if caught => taken[prize as usize] += 1,
                None if caught => score.add(20),
                _ => {}
            }
            !caught && pickup.at.y < (HEIGHT + 16) * PX
        });
        for prize in Prize::ALL {
            for _ in 0..taken[prize as usize] {
                self.collect(prize);
            }
        }
    }

    /// What the ship has no room for is paid in points.
    pub(super) fn collect(&mut self, prize: Prize) {
        let ship = &mut self.ship;
        match prize {
            Prize::Power if ship.power < MAX_POWER => ship.power += 1,
            Prize::Bomb if ship.bombs < MAX_STOCK => ship.bombs += 1,
            Prize::Life if ship.lives < MAX_STOCK => ship.lives += 1,
            Prize::Medal => self.score.add(100 * self.score.multiplier()),
            _ => self.score.add(2000),
        }
        self.report(Event::Collected(prize), self.ship.at);
    }
}
