//! The ship's weapons and their shots.

use serde::Serialize;
use tsify::Tsify;

use super::geometry::{Angle, Point};
use super::tuning::{FanTuning, LanceTuning, WeaponTuning};
use super::{EventKind, World};

// The state hash holds a weapon's place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum WeaponKind {
    Gun,
    Knife,
    Spread,
    Homing,
    /// The Lancer's own.
    Lance,
}

impl WeaponKind {
    pub fn word(self) -> &'static str {
        match self {
            Self::Gun => "gun",
            Self::Knife => "knife",
            Self::Spread => "spread",
            Self::Homing => "homing",
            Self::Lance => "lance",
        }
    }

    pub(super) fn next(self) -> Self {
        match self {
            Self::Gun => Self::Knife,
            Self::Knife => Self::Spread,
            Self::Spread => Self::Homing,
            Self::Homing | Self::Lance => Self::Gun,
        }
    }

    /// What stands in for it in classic mode, which has only two.
    pub(super) fn in_classic(self) -> Self {
        match self {
            Self::Gun | Self::Spread | Self::Lance => Self::Gun,
            Self::Knife | Self::Homing => Self::Knife,
        }
    }

    pub(super) fn strategy(self) -> &'static dyn Weapon {
        match self {
            Self::Gun => &Gun,
            Self::Knife => &Knife,
            Self::Spread => &Spread,
            Self::Homing => &Homing,
            Self::Lance => &Lance,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotKind {
    Bolt,
    /// Stays with the ship, hurts all in reach once, and cuts bullets while it lasts.
    Slash,
    Petal,
    Missile,
    /// Passes through all but a boss.
    Lance,
}

#[derive(Clone, Copy)]
pub struct Shot {
    pub kind: ShotKind,
    pub at: Point,
    pub heading: Angle,
    pub speed: i32,
    pub radius: i32,
    /// 0 once it is spent.
    pub damage: i32,
    pub age: u8,
}

impl Shot {
    /// An ordinary shot from the ship's centre, straight up.
    fn new(tuning: &WeaponTuning, kind: ShotKind, speed: i32) -> Self {
        Self {
            kind,
            at: Point::default(),
            heading: Angle::UP,
            speed,
            radius: tuning.shot_radius,
            damage: tuning.shot_damage,
            age: 0,
        }
    }
}

pub(super) trait Weapon {
    /// Ticks from one volley to the next.
    fn period(&self, tuning: &WeaponTuning, power: u8) -> u8;

    /// Hands `launch` each shot of a volley, placed relative to the ship.
    fn fire(&self, tuning: &WeaponTuning, power: u8, focused: bool, launch: &mut dyn FnMut(Shot));
}

/// `count` offsets, two apart and centred on 0.
fn abreast(count: i32) -> impl Iterator<Item = i32> {
    (0..count).map(move |index| 2 * index + 1 - count)
}

fn fan_out(fan: &FanTuning, middle: Shot, power: u8, focused: bool, launch: &mut dyn FnMut(Shot)) {
    for side in abreast(fan.count.at(power)) {
        let heading = Angle::UP + Angle::degrees(-side * fan.half_gap_degrees.when(focused));
        let damage = if side == 0 { fan.middle_damage.at(power) } else { middle.damage };
        launch(Shot { at: Point::new(side * fan.half_gap, 0), heading, damage, ..middle });
    }
}

struct Gun;

impl Weapon for Gun {
    fn period(&self, tuning: &WeaponTuning, power: u8) -> u8 {
        tuning.gun.period.at(power)
    }

    fn fire(&self, tuning: &WeaponTuning, power: u8, focused: bool, launch: &mut dyn FnMut(Shot)) {
        let gun = &tuning.gun;
        for side in abreast(power.into()) {
            let at = Point::new(side * gun.half_gap.when(focused), side.abs() * gun.setback);
            launch(Shot { at, ..Shot::new(tuning, ShotKind::Bolt, gun.speed.at(power)) });
        }
    }
}

struct Knife;

impl Weapon for Knife {
    fn period(&self, tuning: &WeaponTuning, _power: u8) -> u8 {
        tuning.knife.period
    }

    fn fire(&self, tuning: &WeaponTuning, power: u8, _focused: bool, launch: &mut dyn FnMut(Shot)) {
        let radius = tuning.knife.radius.at(power);
        let damage = tuning.knife.damage.at(power);
        launch(Shot { radius, damage, ..Shot::new(tuning, ShotKind::Slash, 0) });
    }
}

struct Spread;

impl Weapon for Spread {
    fn period(&self, tuning: &WeaponTuning, power: u8) -> u8 {
        tuning.spread.period.at(power)
    }

    fn fire(&self, tuning: &WeaponTuning, power: u8, focused: bool, launch: &mut dyn FnMut(Shot)) {
        fan_out(&tuning.spread, Shot::new(tuning, ShotKind::Petal, tuning.spread.speed), power, focused, launch);
    }
}

struct Homing;

impl Weapon for Homing {
    fn period(&self, tuning: &WeaponTuning, power: u8) -> u8 {
        tuning.homing.period.at(power)
    }

    fn fire(&self, tuning: &WeaponTuning, power: u8, focused: bool, launch: &mut dyn FnMut(Shot)) {
        fan_out(&tuning.homing, Shot::new(tuning, ShotKind::Missile, tuning.homing.speed), power, focused, launch);
    }
}

struct Lance;

impl Weapon for Lance {
    fn period(&self, tuning: &WeaponTuning, power: u8) -> u8 {
        tuning.lance.period.at(power)
    }

    fn fire(&self, tuning: &WeaponTuning, power: u8, _focused: bool, launch: &mut dyn FnMut(Shot)) {
        let LanceTuning { damage, speed, .. } = &tuning.lance;
        launch(Shot { damage: damage.at(power), ..Shot::new(tuning, ShotKind::Lance, *speed) });
    }
}

impl World {
    pub(super) fn fire_weapon(&mut self, weapon: WeaponKind) {
        let classic = self.is_classic();
        let Self { tuning, ship, shots, .. } = self;
        let mut kind = ShotKind::Bolt;
        weapon.strategy().fire(&tuning.weapons, ship.power, ship.focused, &mut |mut shot| {
            shot.at += ship.at;
            if classic && shot.kind == ShotKind::Bolt {
                shot.radius = tuning.classic.radius;
            }
            kind = shot.kind;
            shots.spawn(shot);
        });
        self.report(EventKind::Fired(kind), self.ship.at);
    }

    pub(super) fn move_shots(&mut self) {
        let tuning = &self.tuning.weapons;
        let ship = self.ship.at;
        // All missiles share one quarry, so that homing costs one pass over the enemies.
        let quarry = self.targets().map(|enemy| enemy.at).min_by_key(|&at| (at - ship).length_squared());
        self.shots.retain(|shot| {
            shot.age += 1;
            match (shot.kind, quarry) {
                (ShotKind::Slash, _) => {
                    shot.at = ship + tuning.knife.offset;
                    return shot.age <= tuning.knife.slash_ticks;
                }
                (ShotKind::Missile, Some(quarry)) if tuning.homing_ages.contains(&shot.age) => {
                    shot.heading = shot.heading.towards((quarry - shot.at).angle(), tuning.homing_turn);
                }
                _ => {}
            }
            shot.at += shot.heading.vector(shot.speed);
            self.tuning.field.holds(shot.at, 0) && shot.age < u8::MAX
        });
    }
}
