//! How enemies think on each difficulty, whatever their script says.

use super::Ship;
use super::geometry::{Extent, Point};
use super::script::Difficulty;
use super::tuning::TacticsTuning;

/// A volley that is about to be aimed.
pub struct Aiming {
    pub from: Point,
    pub bullet_speed: i32,
    /// How many volleys the enemy has fired, counting this one.
    pub volleys: u32,
    pub field: Extent,
}

pub trait Tactics {
    fn target(&self, _tuning: &TacticsTuning, ship: &Ship, _aiming: Aiming) -> Point {
        ship.at
    }

    /// Whether a small enemy spares the ship a shot that it could hardly dodge.
    fn holds_fire(&self, tuning: &TacticsTuning, ship: &Ship, from: Point) -> bool;

    /// Whether a small enemy fires a last bullet as it dies.
    fn takes_revenge(&self, _tuning: &TacticsTuning, _ship: &Ship, _from: Point) -> bool {
        false
    }
}

impl Difficulty {
    pub(super) fn tactics(self) -> &'static dyn Tactics {
        match self {
            Self::Easy => &Timid,
            Self::Normal => &Direct,
            Self::Hard => &Cunning,
        }
    }
}

/// Aims where the ship was a moment ago, and never fires from close by or from behind.
struct Timid;

impl Tactics for Timid {
    fn target(&self, _tuning: &TacticsTuning, ship: &Ship, _aiming: Aiming) -> Point {
        ship.wake
    }

    fn holds_fire(&self, tuning: &TacticsTuning, ship: &Ship, from: Point) -> bool {
        from.y > ship.at.y || from.within(ship.at, tuning.timid_distance)
    }
}

/// Aims straight at the ship.
struct Direct;

impl Tactics for Direct {
    fn holds_fire(&self, tuning: &TacticsTuning, ship: &Ship, from: Point) -> bool {
        from.within(ship.at, tuning.direct_distance)
    }
}

/// Aims every other volley where the ship is heading, and fires back when shot down from afar.
struct Cunning;

impl Tactics for Cunning {
    fn target(&self, tuning: &TacticsTuning, ship: &Ship, aiming: Aiming) -> Point {
        if aiming.volleys.is_multiple_of(2) {
            return ship.at;
        }
        let flight_ticks = (ship.at - aiming.from).length() / aiming.bullet_speed.max(1);
        aiming.field.keep(ship.at + ship.velocity.scaled(flight_ticks.min(tuning.lead_ticks), 1), 0)
    }

    fn holds_fire(&self, tuning: &TacticsTuning, ship: &Ship, from: Point) -> bool {
        from.within(ship.at, tuning.cunning_distance)
    }

    fn takes_revenge(&self, tuning: &TacticsTuning, ship: &Ship, from: Point) -> bool {
        !from.within(ship.at, tuning.revenge_distance)
    }
}
