//! The numbers of the upright field, for each of its ships.

use super::wide::WIDE;
use crate::games::shooter::rules::geometry::{Extent, PX, Point};
use crate::games::shooter::rules::tuning::*;
use crate::games::shooter::rules::{BlastShape, Craft, WeaponKind};

/// A gun, with missiles that find what it misses. Its bomb clears the field.
pub const KESTREL: Tuning = Tuning {
    field: Extent::TALL,
    ship: ShipTuning {
        start: Point::from_pixels(240, 600),
        respawn: Point::from_pixels(240, 640),
        speed: ByFocus { free: 9 * PX / 2, focused: 2 * PX },
        drag_percent: 200,
        bombs_itself_on_easy: true,
        ..WIDE.ship
    },
    bomb: BombTuning { safe_ticks: 150, ..WIDE.bomb },
    weapons: WeaponTuning {
        fixed: Some(WeaponKind::Gun),
        second: Some(WeaponKind::Homing),
        gun: GunTuning { period: ByPower([5, 7, 8, 8, 8]), speed: ByPower([14 * PX; 5]), ..WIDE.weapons.gun },
        homing: FanTuning {
            period: ByPower([30, 26, 22, 32, 26]),
            count: ByPower([2, 2, 2, 4, 4]),
            speed: 9 * PX,
            ..WIDE.weapons.homing
        },
        ..WIDE.weapons
    },
    pickups: PickupTuning {
        harvest_line: 240 * PX,
        pull: ByFocus { free: 70 * PX, focused: 100 * PX },
        falling_speed: 2 * PX,
        lost_power_line: 380 * PX,
        ..WIDE.pickups
    },
    scoring: ScoreTuning { first_extra_life: 300_000, extra_life_every: 900_000, ..WIDE.scoring },
    result_ticks: Some(460),
    ..WIDE
};

/// Fast, with one strong beam that passes through small enemies. Its bomb burns all that is straight ahead.
pub const LANCER: Tuning = Tuning {
    ship: ShipTuning {
        craft: Craft::Lancer,
        speed: ByFocus { free: 11 * PX / 2, focused: 9 * PX / 4 },
        ..KESTREL.ship
    },
    bomb: BombTuning {
        shape: BlastShape::Column,
        stock: 2,
        blast_ticks: 120,
        first_radius: 56 * PX,
        growth: 0,
        damage: 9,
        ..KESTREL.bomb
    },
    weapons: WeaponTuning { fixed: Some(WeaponKind::Lance), second: None, shot_radius: 10 * PX, ..KESTREL.weapons },
    ..KESTREL
};

/// Slow, with a wide fan. Its bomb is a long-lasting shield that it can carry into the bullets.
pub const MOTH: Tuning = Tuning {
    ship: ShipTuning { craft: Craft::Moth, speed: ByFocus { free: 15 * PX / 4, focused: 7 * PX / 4 }, ..KESTREL.ship },
    bomb: BombTuning {
        shape: BlastShape::Bubble,
        stock: 3,
        safe_ticks: 300,
        blast_ticks: 270,
        first_radius: 100 * PX,
        growth: 0,
        damage: 2,
        ..KESTREL.bomb
    },
    weapons: WeaponTuning {
        fixed: Some(WeaponKind::Spread),
        second: None,
        spread: FanTuning {
            period: ByPower([9, 9, 8, 8, 8]),
            count: ByPower([3, 5, 5, 7, 9]),
            middle_damage: ByPower([1, 2, 2, 3, 4]),
            speed: 12 * PX,
            half_gap_degrees: ByFocus { free: 3, focused: 2 },
            ..KESTREL.weapons.spread
        },
        ..KESTREL.weapons
    },
    ..KESTREL
};
