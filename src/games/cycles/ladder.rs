//! The ladder: ten opponents, each with a style and a duel of its own.
//!
//! A link names its rung, so the ground and the terms of a rung never change. Its style may, as moves are recorded.

use super::game::Cycles;
use super::options::{BuiltInArena, ContestKind, Directions, DuelSpeed, Options, RiderKind};
use super::pilot::Style;
use crate::engine::Host;

pub struct Rung {
    pub name: &'static str,
    /// How it rides, and what is new.
    pub habit: &'static str,
    pub colour: u32,
    pub style: Style,
    kind: RiderKind,
    /// Two more of its kind ride with it.
    has_pack: bool,
    arena: BuiltInArena,
    directions: Directions,
    speed: DuelSpeed,
    boost: bool,
    slipstream: bool,
    pickups: bool,
}

/// The names of those who ride with a rung that has a pack.
pub const PACK: [&str; 2] = ["Fang", "Claw"];
pub const TOP: u32 = 10;
/// The record whose rank is the highest rung won. The menu shows its text.
const PROGRESS: &str = "progress1";
const ROUNDS_TO_WIN: u32 = 2;

const PLAIN: Rung = Rung {
    name: "",
    habit: "",
    colour: 0xff8c00,
    style: Style::USUAL,
    kind: RiderKind::Medium,
    has_pack: false,
    arena: BuiltInArena::Open,
    directions: Directions::Four,
    speed: DuelSpeed::Normal,
    boost: false,
    slipstream: false,
    pickups: false,
};

pub static LADDER: [Rung; TOP as usize] = [
    Rung {
        name: "Moth",
        habit: "Flutters about, and forgets to turn",
        colour: 0xffd700,
        style: Style { room: 1, course: 10, whim: 30, lapses: 2, ..Style::PLAIN },
        speed: DuelSpeed::Slow,
        ..PLAIN
    },
    Rung {
        name: "Ruler",
        habit: "Turns only when it must",
        colour: 0xff69b4,
        style: Style { room: 1, course: 900, lapses: 3, ..Style::PLAIN },
        arena: BuiltInArena::Pillars,
        speed: DuelSpeed::Slow,
        ..PLAIN
    },
    Rung {
        name: "Ivy",
        habit: "Clings to walls, which now give speed",
        colour: 0x32cd32,
        style: Style { walls: 20, lapses: 14, ..Style::PLAIN },
        speed: DuelSpeed::Slow,
        slipstream: true,
        ..PLAIN
    },
    Rung {
        name: "Magpie",
        habit: "Grabs every pickup. Get there first",
        colour: 0xffffff,
        style: Style { course: 6, greed: 99, lapses: 30, ..Style::PLAIN },
        pickups: true,
        ..PLAIN
    },
    Rung {
        name: "Hound",
        habit: "Hunts you down. Hold Boost to escape",
        style: Style { chase: 20, lapses: 120, ..Style::PLAIN },
        arena: BuiltInArena::Cross,
        boost: true,
        ..PLAIN
    },
    Rung {
        name: "Hermit",
        habit: "Keeps away, and wastes no room",
        colour: 0xda70d6,
        style: Style { walls: 6, chase: -4, ..Style::PLAIN },
        arena: BuiltInArena::Rooms,
        pickups: true,
        ..PLAIN
    },
    Rung {
        name: "Stitch",
        habit: "Zigzags, in eight directions",
        colour: 0xff69b4,
        style: Style { territory: 1, course: -60, lapses: 150, ..Style::PLAIN },
        arena: BuiltInArena::Diamond,
        directions: Directions::Eight,
        ..PLAIN
    },
    Rung {
        name: "Wolf",
        habit: "Takes the open ground, with its pack",
        style: Style { walls: -80, ..Style::USUAL },
        has_pack: true,
        slipstream: true,
        pickups: true,
        ..PLAIN
    },
    Rung {
        name: "Viper",
        habit: "Glides straight, then strikes up close",
        colour: 0x32cd32,
        style: Style { territory: 4, course: 100, sight: 12, ..Style::USUAL },
        kind: RiderKind::Hard,
        arena: BuiltInArena::Pillars,
        boost: true,
        slipstream: true,
        ..PLAIN
    },
    Rung { name: "Oracle", habit: "Sees every move coming", colour: 0xff3050, kind: RiderKind::Hard, ..PLAIN },
];

/// Rungs count from 1.
pub fn rung(number: u32) -> Option<&'static Rung> {
    LADDER.get(number.checked_sub(1)? as usize)
}

/// Of the computers on that rung, or off the ladder.
pub fn style(number: u32) -> &'static Style {
    rung(number).map_or(&Style::USUAL, |rung| &rung.style)
}

pub fn rungs_won(host: &Host<Cycles>) -> u32 {
    host.record(PROGRESS).map_or(0, |record| TOP.min(record.rank.max(0) as u32))
}

pub fn progress(won: u32) -> String {
    format!("{won} of {TOP} rungs")
}

pub fn keep_win(number: u32, host: &mut Host<Cycles>) {
    if number > 0 && !host.is_assisted {
        host.keep_record(PROGRESS, number as i32, &progress(number));
    }
}

/// The options that are played by: those `chosen`, but for what their rung lays down.
pub fn overruled(chosen: &Options) -> Options {
    let Some(rung) = rung(chosen.rung) else { return chosen.clone() };
    let pack = if rung.has_pack { rung.kind } else { RiderKind::Nobody };
    Options {
        mode: ContestKind::Duel,
        rider1: RiderKind::Person,
        rider2: rung.kind,
        rider3: pack,
        rider4: pack,
        arena: rung.arena,
        directions: rung.directions,
        speed: rung.speed,
        wins: ROUNDS_TO_WIN,
        boost: rung.boost,
        slipstream: rung.slipstream,
        pickups: rung.pickups,
        points: true,
        ..*chosen
    }
}
