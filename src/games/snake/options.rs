//! Snake's attributes, and the rules that they ask for.

use super::rules::board::{LARGEST_SIDE, SMALLEST_SIDE};
use super::rules::{Numbers, Recipe};
use crate::engine::{Field, Flags, Size, choices, form};

form! {
    pub struct Options {
        players: Players = Field::choice("Players", Players::One),
        mode: Flags<Mode> = Field::flags("Modes"),
        maze: Maze = Field::choice("Maze, if Maze is ticked", Maze::Rooms).picks_built_in(),
        size: Size = Field::size("Board size", SMALLEST_SIDE..=LARGEST_SIDE, Size::new(20, 20))
            .shapes_box()
            .picks_built_in(),
        speed: Speed = Field::choice("Speed", Speed::Normal),
        foods: i32 = Field::int("Berries", 1..=10, 1),
        plan: bool = Field::toggle("Show the autopilot's plan", true).live(),
    }
}

choices! {
    pub enum Players {
        One = "one": "One player",
        Two = "two": "Two players",
        Computer = "computer": "Against the computer",
        Autopilot = "autopilot": "Watch the autopilot",
    }
}

choices! {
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
    pub enum Maze {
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

impl Players {
    /// The seat that the computer has.
    pub fn piloted_seat(self) -> Option<usize> {
        match self {
            Self::Autopilot => Some(0),
            Self::Computer => Some(1),
            Self::One | Self::Two => None,
        }
    }
}

impl Options {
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
