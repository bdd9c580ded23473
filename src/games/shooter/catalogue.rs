//! Every version of the rules and every revision of the built-in stages. Stored games play by these, so a row is never
//! edited: a change is a new row.

use super::rules::geometry::{Angle, PX, Point};
use super::rules::tuning::*;
use crate::engine::{Catalogue, Revision, Version, level_file};

/// The name of the built-in content. Its first file holds the enemies, waves and patterns that every stage may use, a
/// player's too; the others are the campaign, in order.
pub const STAGES: &str = "stages";

pub static CATALOGUE: Catalogue<Tuning> = Catalogue {
    versions: &[Version { number: 1, numbers: VERSION_1 }],
    revisions: &[Revision {
        name: STAGES,
        number: 1,
        files: &[
            level_file!("shooter/common.1.txt"),
            level_file!("shooter/coast.1.txt"),
            level_file!("shooter/canyon.1.txt"),
            level_file!("shooter/orbit.1.txt"),
        ],
    }],
};

const VERSION_1: Tuning = Tuning {
    ship: ShipTuning {
        start: Point::from_pixels(320, 240),
        respawn: Point::from_pixels(320, 420),
        speed: ByFocus { free: 4 * PX, focused: 7 * PX / 4 },
        radius: 2 * PX,
        margin_pixels: 10,
        lives: 3,
        max_stock: 8,
        endless_power: 2,
        practice_power: 4,
        rescue_ticks: 12,
        absent_ticks: 45,
        safe_ticks: 180,
        ram_damage: 5,
    },
    bomb: BombTuning {
        stock: 3,
        safe_ticks: 120,
        blast_ticks: 70,
        first_radius: 24 * PX,
        growth: 12 * PX,
        damage: 5,
        damage_period: 6,
    },
    weapons: WeaponTuning {
        shot_radius: 6 * PX,
        shot_damage: 1,
        gun: GunTuning {
            period: ByPower([10, 8, 8, 8, 8]),
            speed: ByPower([7 * PX, 10 * PX, 11 * PX, 12 * PX, 13 * PX]),
            half_gap: ByFocus { free: 5 * PX, focused: 3 * PX },
            setback: 3 * PX,
        },
        knife: KnifeTuning {
            period: 20,
            radius: ByPower([40 * PX, 44 * PX, 48 * PX, 52 * PX, 56 * PX]),
            damage: ByPower([6, 10, 14, 18, 22]),
            slash_ticks: 8,
            offset: Point::from_pixels(0, -20),
        },
        spread: FanTuning {
            period: ByPower([16, 15, 14, 13, 12]),
            count: ByPower([3, 4, 5, 7, 9]),
            speed: 9 * PX,
            half_gap: 2 * PX,
            half_gap_degrees: ByFocus { free: 4, focused: 2 },
        },
        homing: FanTuning {
            period: ByPower([24, 14, 18, 14, 16]),
            count: ByPower([2, 2, 4, 4, 6]),
            speed: 7 * PX,
            half_gap: 4 * PX,
            half_gap_degrees: ByFocus { free: 14, focused: 4 },
        },
        homing_ages: 5..90,
        homing_turn: Angle::degrees(8),
    },
    enemies: EnemyTuning {
        leaving_margin_pixels: 100,
        hurt_margin_pixels: 8,
        spawn_gap_pixels: 24,
        patience_ticks: 1800,
        retreat_accel: PX / 16,
        lull_ticks: 50,
    },
    tactics: TacticsTuning {
        timid_distance: 130 * PX,
        direct_distance: 60 * PX,
        cunning_distance: 30 * PX,
        wake_slowness: 30,
        lead_ticks: 40,
        revenge_distance: 140 * PX,
        revenge_speed: 2 * PX,
    },
    bullets: BulletTuning {
        life_ticks: 1200,
        graze_reach: 22 * PX,
        margin_pixels: 16,
        curving_margin_pixels: 120,
        chase_speed: 3 * PX,
        split_speed: 3 * PX / 2,
        stack_step: 6,
        most_sparks: 200,
    },
    pickups: PickupTuning {
        harvest_line: 130 * PX,
        pull: ByFocus { free: 52 * PX, focused: 80 * PX },
        catch_distance: 22 * PX,
        drawn_speed: 11 * PX,
        drawn_slowness: 7,
        falling_speed: 3 * PX / 2,
        falling_slowness: 30,
        toss_speed: PX,
        drop_margin_pixels: 40,
        lost_power_line: 200 * PX,
    },
    scoring: ScoreTuning {
        graze: 50,
        spark: 20,
        medal: 100,
        surplus: 2000,
        points_per_medal: 400,
        most_medals: 8,
        chain_ticks: 150,
        kills_per_multiplier: 10,
        max_multiplier: 8,
        flawless: 5000,
        flawless_per_tenth: 50,
        stage_per_life: 5000,
        stage_per_bomb: 2000,
        first_extra_life: 200_000,
        extra_life_every: 600_000,
    },
    endless: EndlessTuning {
        waves_per_boss: 9,
        first_gap_ticks: 90,
        longest_gap_ticks: 260,
        gap_ticks_lost_per_round: 3,
        shortest_gap_ticks: 70,
        empty_field_haste: 6,
        most_extra_percent: 150,
    },
    classic: ClassicTuning { radius: 10 * PX, spawn_odds: 100, points: 100 },
    interlude_ticks: 200,
};
