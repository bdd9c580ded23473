//! How enemies think on each difficulty, whatever their script says.

use super::Ship;
use crate::games::shooter::geometry::{PX, Point};
use crate::games::shooter::script::Difficulty;

pub trait Tactics {
    /// Where an enemy at `from` points its `volley`th aimed volley, of bullets of that `speed`.
    fn target(&self, ship: &Ship, _from: Point, _speed: i32, _volley: u32) -> Point {
        ship.at
    }

    /// Whether a small enemy spares the ship a shot that it could hardly dodge.
    fn holds_fire(&self, ship: &Ship, from: Point) -> bool;

    /// Whether a small enemy fires a last bullet as it dies.
    fn takes_revenge(&self, _ship: &Ship, _from: Point) -> bool {
        false
    }
}

pub fn for_difficulty(difficulty: Difficulty) -> &'static dyn Tactics {
    match difficulty {
        Difficulty::Easy => &Timid,
        Difficulty::Normal => &Direct,
        Difficulty::Hard => &Cunning,
    }
}

/// Aims where the ship was a moment ago, and never fires from close by or from behind.
struct Timid;

impl Tactics for Timid {
    fn target(&self, ship: &Ship, _: Point, _: i32, _: u32) -> Point {
        ship.wake
    }

    fn holds_fire(&self, ship: &Ship, from: Point) -> bool {
        from.y > ship.at.y || from.within(ship.at, 130 * PX)
    }
}

/// Aims straight at the ship.
struct Direct;

impl Tactics for Direct {
    fn holds_fire(&self, ship: &Ship, from: Point) -> bool {
        from.within(ship.at, 60 * PX)
    }
}

/// Aims every other volley where the ship is heading, and fires back when shot down from afar.
struct Cunning;

impl Tactics for Cunning {
    fn target(&self, ship: &Ship, from: Point, speed: i32, volley: u32) -> Point {
        let ticks = ((ship.at - from).length() / speed.max(1)).min(40) * (volley % 2) as i32;
        (ship.at + ship.velocity.scaled(ticks, 1)).kept_on_field(0)
    }

    fn holds_fire(&self, ship: &Ship, from: Point) -> bool {
        from.within(ship.at, 30 * PX)
    }

    fn takes_revenge(&self, ship: &Ship, from: Point) -> bool {
        !from.within(ship.at, 140 * PX)
    }
}
