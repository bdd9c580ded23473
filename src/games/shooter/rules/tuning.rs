//! The numbers that a version of the rules plays by. The catalogue holds a table for each field and ship of a version.
//!
//! Lengths are in field units (`PX` to a pixel), speeds in units a tick, and times in ticks, unless a field says
//! otherwise. The sizes of enemies and bullets are not here: they belong to the pictures.

use super::geometry::{Angle, Extent, Point};
use super::{BlastShape, Craft, WeaponKind};

pub const MAX_POWER: u8 = 5;

/// A number for each level of a weapon's power.
pub struct ByPower<T>(pub [T; MAX_POWER as usize]);

impl<T: Copy> ByPower<T> {
    /// Power counts from 1.
    pub fn at(&self, power: u8) -> T {
        self.0[usize::from(power - 1)]
    }
}

/// A number that holding Focus changes.
pub struct ByFocus {
    pub free: i32,
    pub focused: i32,
}

impl ByFocus {
    pub fn when(&self, focused: bool) -> i32 {
        if focused { self.focused } else { self.free }
    }
}

pub struct Tuning {
    pub field: Extent,
    pub ship: ShipTuning,
    pub bomb: BombTuning,
    pub weapons: WeaponTuning,
    pub enemies: EnemyTuning,
    pub tactics: TacticsTuning,
    pub bullets: BulletTuning,
    pub pickups: PickupTuning,
    pub scoring: ScoreTuning,
    pub endless: EndlessTuning,
    pub classic: ClassicTuning,
    /// How long a boss's warning and a stage's clearing last.
    pub interlude_ticks: u32,
    /// Where a stage's clearing lists its result instead, how long that lasts.
    pub result_ticks: Option<u32>,
}

pub struct ShipTuning {
    pub craft: Craft,
    pub start: Point,
    pub respawn: Point,
    pub speed: ByFocus,
    /// The speed at which a drag may move it, beside that of the keys.
    pub drag_percent: i32,
    /// On easy, a hit spends a bomb in place of a life.
    pub bombs_itself_on_easy: bool,
    /// Of the core, which alone can be hit.
    pub radius: i32,
    /// Pixels between its centre and the edge of the field, at least.
    pub margin_pixels: i32,
    pub lives: u8,
    /// The most lives, and the most bombs, that it can hold.
    pub max_stock: u8,
    pub endless_power: u8,
    /// The power for a practice that starts later than the campaign does.
    pub practice_power: u8,
    /// A bomb pressed this soon after a hit saves the ship.
    pub rescue_ticks: u8,
    /// From a loss until the next ship arrives.
    pub absent_ticks: u8,
    /// How long nothing hurts the next ship.
    pub safe_ticks: u16,
    /// What an enemy suffers when it touches the ship.
    pub ram_damage: i32,
}

pub struct BombTuning {
    pub shape: BlastShape,
    /// What a new ship has, at least.
    pub stock: u8,
    pub safe_ticks: u16,
    pub blast_ticks: i32,
    pub first_radius: i32,
    pub growth: i32,
    /// Enemies in the blast suffer `damage` once in every `damage_period`.
    pub damage: i32,
    pub damage_period: i32,
}

pub struct WeaponTuning {
    /// The ship's own weapon, which it can't swap.
    pub fixed: Option<WeaponKind>,
    /// One that fires beside it.
    pub second: Option<WeaponKind>,
    pub shot_radius: i32,
    pub shot_damage: i32,
    pub gun: GunTuning,
    pub knife: KnifeTuning,
    pub spread: FanTuning,
    pub homing: FanTuning,
    pub lance: LanceTuning,
    /// The ages at which a missile steers.
    pub homing_ages: std::ops::Range<u8>,
    /// How far it turns in a tick.
    pub homing_turn: Angle,
}

pub struct GunTuning {
    pub period: ByPower<u8>,
    pub speed: ByPower<i32>,
    /// Half the distance between neighbouring shots.
    pub half_gap: ByFocus,
    /// How far a shot starts behind the middle one, for each half gap that it is out.
    pub setback: i32,
}

pub struct KnifeTuning {
    pub period: u8,
    pub radius: ByPower<i32>,
    pub damage: ByPower<i32>,
    pub slash_ticks: u8,
    /// From the ship to the middle of the slash.
    pub offset: Point,
}

pub struct LanceTuning {
    pub period: ByPower<u8>,
    pub damage: ByPower<i32>,
    pub speed: i32,
}

/// A weapon whose shots fan out.
pub struct FanTuning {
    pub period: ByPower<u8>,
    pub count: ByPower<i32>,
    /// Of the shot that flies straight on.
    pub middle_damage: ByPower<i32>,
    pub speed: i32,
    /// Half the distance between neighbouring shots as they start.
    pub half_gap: i32,
    /// Half the angle between them.
    pub half_gap_degrees: ByFocus,
}

pub struct EnemyTuning {
    /// Pixels outside the field at which one that is leaving is removed.
    pub leaving_margin_pixels: i32,
    /// Pixels outside the field up to which one can be hurt.
    pub hurt_margin_pixels: i32,
    /// The gap in pixels between the field and one that is spawned above it.
    pub spawn_gap_pixels: i32,
    /// One that is no boss flies away at this age.
    pub patience_ticks: u32,
    pub retreat_accel: i32,
    /// The lull before each of a boss's attacks, in which it can't be hurt.
    pub lull_ticks: u16,
}

pub struct TacticsTuning {
    /// A small enemy this near the ship holds its fire: on easy, normal and hard.
    pub timid_distance: i32,
    pub direct_distance: i32,
    pub cunning_distance: i32,
    /// On easy, enemies aim at a point that closes one part in this many of its way to the ship each tick.
    pub wake_slowness: i32,
    /// On hard, how far ahead they aim at most.
    pub lead_ticks: i32,
    /// On hard, one that is shot down from further away than this fires back.
    pub revenge_distance: i32,
    pub revenge_speed: i32,
}

pub struct BulletTuning {
    /// Ends a bullet that stands still or flies in circles.
    pub life_ticks: u16,
    /// From a bullet's edge to the ship's centre.
    pub graze_reach: i32,
    /// Pixels outside the field at which a bullet is removed.
    pub margin_pixels: i32,
    /// The same for one that is still curving, and so may come back.
    pub curving_margin_pixels: i32,
    /// The least speed of a bullet that has begun to chase.
    pub chase_speed: i32,
    /// The least speed of the pieces of one that has split.
    pub split_speed: i32,
    /// Each layer of a stack is faster than the first by one part in this many.
    pub stack_step: i32,
    /// How many leave a spark when all are cleared at once.
    pub most_sparks: usize,
}

pub struct PickupTuning {
    /// A ship above this line draws in every pickup.
    pub harvest_line: i32,
    /// Elsewhere it draws in those that are this near.
    pub pull: ByFocus,
    pub catch_distance: i32,
    pub drawn_speed: i32,
    /// A pickup's velocity closes one part in this many of its way to the speed that it should have, each tick.
    pub drawn_slowness: i32,
    pub falling_speed: i32,
    pub falling_slowness: i32,
    /// A dropped one is thrown up to this fast sideways, and once to twice as fast upwards.
    pub toss_speed: i32,
    /// Pixels from the edge of the field within which none is dropped.
    pub drop_margin_pixels: i32,
    /// The power of a lost ship is dropped no lower than this, so that the next can fetch it.
    pub lost_power_line: i32,
}

pub struct ScoreTuning {
    pub graze: u32,
    pub spark: u32,
    pub medal: u32,
    /// For a prize that the ship has no room for.
    pub surplus: u32,
    /// An enemy drops a medal for each so many points that it is worth.
    pub points_per_medal: u32,
    pub most_medals: u32,
    /// A chain lapses after this long without a hit.
    pub chain_ticks: u32,
    pub kills_per_multiplier: u32,
    pub max_multiplier: u32,
    /// For a boss's attack beaten without a loss or a bomb, and for each tenth of a second left of it.
    pub flawless: u32,
    pub flawless_per_tenth: u32,
    pub stage_per_life: u32,
    pub stage_per_bomb: u32,
    pub first_extra_life: u64,
    pub extra_life_every: u64,
}

/// A round is one wave or one boss.
pub struct EndlessTuning {
    pub waves_per_boss: u32,
    pub first_gap_ticks: u32,
    /// The time between waves starts at the longest, and shrinks each round to the shortest.
    pub longest_gap_ticks: u32,
    pub gap_ticks_lost_per_round: u32,
    pub shortest_gap_ticks: u32,
    /// On an empty field that time passes so many times as fast.
    pub empty_field_haste: u32,
    /// Bullets get one percent faster a round, up to this.
    pub most_extra_percent: u32,
}

pub struct ClassicTuning {
    /// Of every body.
    pub radius: i32,
    /// An enemy appears on one tick in so many.
    pub spawn_odds: u32,
    pub points: u32,
}
