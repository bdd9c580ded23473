//! Snake's attributes, and the rules that they ask for.

use serde::{Deserialize, Serialize};

use super::challenges;
use super::rules::board::{LARGEST_SIDE, SMALLEST_SIDE};
use super::rules::{Numbers, Recipe};
use super::skins::Skin;
use crate::engine::{Field, Flags, Size, choices, form};

/// Fills a phone either way up, with cells that suit a thumb.
pub const WIDE: Size = Size::new(21, 12);

form! {
    pub struct Options {
        players: Players = Field::choice("Players", Players::One),
        mode: Flags<Mode> = Field::flags("Modes"),
        maze: Maze = Field::choice("Maze", Maze::Rooms).not_in_form(),
        size: Size = Field::size("Board size", SMALLEST_SIDE..=LARGEST_SIDE, Size::new(20, 20))
            .shapes_box()
            .picks_built_in(),
        speed: Speed = Field::choice("Speed", Speed::Normal),
        foods: i32 = Field::int("Berries", 1..=10, 1),
        plan: bool = Field::toggle("Show the autopilot's plan", true).live(),
        challenge: Option<u8> = Field::int("Challenge", 1..=challenges::COUNT, 1).optional().preset(),
        skin: Option<Skin> = Field::choice("Skin", Skin::Garden).optional().staging(),
    }
}

choices! {
    #[derive(Serialize, Deserialize)]
    pub enum Players {
        One = "one": "One player",
        Two = "two": "Two players",
        Computer = "computer": "Against the computer",
        Autopilot = "autopilot": "Watch the autopilot",
    }
}

choices! {
    #[derive(Serialize, Deserialize)]
    pub enum Mode {
        Wrap = "wrap": "Wrap-around",
        Walls = "walls": "Growing walls",
        Maze = "maze": "Maze",
        Portals = "portals": "Portals",
        Poison = "poison": "Poison",
        SpeedUp = "speedup": "Speeding up",
        Peaceful = "peaceful": "Peaceful",
    }
}

choices! {
    /// Each is the name of a revision in the catalogue.
    #[derive(Serialize, Deserialize)]
    pub enum Maze {
        Orchard = "orchard": "The orchard",
        Courts = "courts": "Three courts",
        Weave = "weave": "The weave",
        Rooms = "rooms": "Four rooms",
        Pillars = "pillars": "Pillars",
        Pinwheel = "pinwheel": "Pinwheel",
        Lanes = "lanes": "Lanes",
        Keep = "keep": "The keep",
    }
}

choices! {
    pub enum Speed {
        Slow = "slow": "Slow",
        Normal = "normal": "Normal",
        Fast = "fast": "Fast",
        Frantic = "frantic": "Frantic",
        Blur = "blur": "A blur",
    }
}

impl Options {
    /// A plain game on the wide board, which keeps what suits this player: the skin, and a speed that a person can play.
    pub fn afresh(&self) -> Self {
        let speed = if matches!(self.speed, Speed::Slow | Speed::Fast) { self.speed } else { Speed::Normal };
        Self { size: WIDE, maze: Maze::Orchard, speed, plan: self.plan, skin: self.skin, ..Self::default() }
    }

    pub fn recipe(&self, numbers: &'static Numbers) -> Recipe {
        Recipe {
            snakes: if matches!(self.players, Players::Two | Players::Computer) { 2 } else { 1 },
            foods: self.foods,
            ticks_a_step: match self.speed {
                Speed::Slow => numbers.slow,
                Speed::Normal => numbers.normal,
                Speed::Fast => numbers.fast,
                Speed::Frantic => numbers.frantic,
                Speed::Blur => numbers.blur,
            },
            growing_walls: self.mode.has(Mode::Walls),
            portals: self.mode.has(Mode::Portals),
            poison: self.mode.has(Mode::Poison),
            speeds_up: self.mode.has(Mode::SpeedUp),
            peaceful: self.mode.has(Mode::Peaceful),
            ..Recipe::base(numbers)
        }
    }
}
