//! The element's attributes, which are also the fields of the options and duel forms.

use serde::{Deserialize, Serialize};

use super::ladder;
use super::pilot::{Driver, Level};
use super::rules::{Compass, MAX_SIDE, Numbers, Speed, Terms};
use crate::engine::{Field, Size, choices, form};

/// The group of the fields that the duel's form shows.
pub const DUEL_FORM: &str = "duel";

choices! {
    pub enum ContestKind {
        Race = "race": "Race",
        Duel = "duel": "Duel",
    }
}

choices! {
    #[derive(Serialize, Deserialize)]
    pub enum BuiltInRoster {
        Classic = "classic": "Classic",
        Starburst = "starburst": "Starburst",
        Joust = "joust": "Joust",
        Hares = "hares": "Tortoises and hares",
        Loom = "loom": "Loom",
        Vortex = "vortex": "Vortex",
        Swarm = "swarm": "Swarm",
    }
}

choices! {
    #[derive(Serialize, Deserialize)]
    pub enum BuiltInArena {
        Open = "open": "Open",
        Pillars = "pillars": "Pillars",
        Cross = "cross": "Cross",
        Rooms = "rooms": "Rooms",
        Diamond = "diamond": "Diamond",
    }
}

choices! {
    pub enum Pace {
        Slow = "slow": "Slow",
        Normal = "normal": "Normal",
        Fast = "fast": "Fast",
        Turbo = "turbo": "Turbo",
        Instant = "instant": "Instant",
    }
}

choices! {
    pub enum RiderKind {
        Nobody = "none": "Nobody",
        Person = "person": "Person",
        Easy = "easy": "Easy bot",
        Medium = "medium": "Medium bot",
        Hard = "hard": "Hard bot",
    }
}

choices! {
    pub enum Directions {
        Four = "4": "Four",
        Eight = "8": "Eight",
    }
}

choices! {
    pub enum DuelSpeed {
        Slow = "slow": "Slow",
        Normal = "normal": "Normal",
        Fast = "fast": "Fast",
    }
}

const SOMEBODY: [RiderKind; 4] = [RiderKind::Person, RiderKind::Easy, RiderKind::Medium, RiderKind::Hard];

form! {
    pub struct Options {
        mode: ContestKind = Field::choice("Mode", ContestKind::Race).not_in_form(),
        roster: BuiltInRoster = Field::choice("Roster", BuiltInRoster::Classic).not_in_form(),
        pace: Pace = Field::choice("Pace of a race", Pace::Normal).live(),
        rider1: RiderKind = Field::choice_among("Rider 1", &SOMEBODY, RiderKind::Person).group(DUEL_FORM),
        rider2: RiderKind = Field::choice("Rider 2", RiderKind::Medium).group(DUEL_FORM),
        rider3: RiderKind = Field::choice("Rider 3", RiderKind::Nobody).group(DUEL_FORM),
        rider4: RiderKind = Field::choice("Rider 4", RiderKind::Nobody).group(DUEL_FORM),
        directions: Directions = Field::choice("Directions", Directions::Four).group(DUEL_FORM),
        speed: DuelSpeed = Field::choice("Speed", DuelSpeed::Normal).group(DUEL_FORM),
        wins: u32 = Field::int("Rounds to win", 1..=20, 3).group(DUEL_FORM),
        boost: bool = Field::toggle("Boost", false).group(DUEL_FORM),
        slipstream: bool = Field::toggle("Faster beside walls", false).group(DUEL_FORM),
        pickups: bool = Field::toggle("Pickups", false).group(DUEL_FORM),
        points: bool = Field::toggle("Points", false).not_in_form(),
        /// From 1, a duel of the ladder, which overrules the mode, the arena and the duel's other options.
        rung: u32 = Field::int("Rung", 0..=ladder::TOP, 0).not_in_form(),
        arena: BuiltInArena = Field::choice("Arena", BuiltInArena::Open).group(DUEL_FORM),
        /// Where it is empty, the roster or the kind of contest decides.
        size: Option<Size> = Field::size("Size", 1..=MAX_SIDE, Size::new(1, 1)).optional().shapes_box(),
        wide: bool = Field::toggle("Wide arena", false),
        neon: bool = Field::toggle("Neon look", false).live(),
        ranking: bool = Field::toggle("Live ranking of a race", true).live(),
    }
}

impl Options {
    /// A size that suits one kind of contest does not suit the other.
    pub fn switch_to(&mut self, mode: ContestKind) {
        if self.mode != mode || self.rung > 0 {
            self.mode = mode;
            self.rung = 0;
            self.size = None;
        }
    }

    /// Of the seats that are taken. A race has none.
    pub fn drivers(&self) -> Vec<Driver> {
        if self.mode == ContestKind::Race {
            return Vec::new();
        }
        let mut drivers = Vec::new();
        for kind in &[self.rider1, self.rider2, self.rider3, self.rider4] {
            drivers.push(match kind {
                RiderKind::Nobody => continue,
                RiderKind::Person => Driver::Person,
                RiderKind::Easy => Driver::Computer(Level::Easy),
                RiderKind::Medium => Driver::Computer(Level::Medium),
                RiderKind::Hard => Driver::Computer(Level::Hard),
            });
        }
        drivers
    }

    pub fn usual_duel_size(&self, numbers: &Numbers) -> Size {
        if self.wide { numbers.wide_duel_size } else { numbers.duel_size }
    }

    pub fn terms(&self) -> Terms {
        let compass = match self.directions {
            Directions::Four => Compass::Four,
            Directions::Eight => Compass::Eight,
        };
        let speed = match self.speed {
            DuelSpeed::Slow => Speed::Slow,
            DuelSpeed::Normal => Speed::Medium,
            DuelSpeed::Fast => Speed::Fast,
        };
        let Self { boost, slipstream, pickups, points, .. } = *self;
        Terms { compass, speed, boost, slipstream, pickups, points, rounds_to_win: self.wins }
    }
}

impl Pace {
    pub fn percent(self) -> u32 {
        match self {
            Self::Slow => 30,
            Self::Normal => 100,
            Self::Fast => 400,
            Self::Turbo => 1600,
            Self::Instant => 1_000_000,
        }
    }

    pub fn faster(self) -> Self {
        match self {
            Self::Slow => Self::Normal,
            Self::Normal => Self::Fast,
            Self::Fast => Self::Turbo,
            Self::Turbo | Self::Instant => Self::Instant,
        }
    }

    pub fn slower(self) -> Self {
        match self {
            Self::Instant => Self::Turbo,
            Self::Turbo => Self::Fast,
            Self::Fast => Self::Normal,
            Self::Normal | Self::Slow => Self::Slow,
        }
    }
}
