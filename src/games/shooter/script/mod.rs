//! Stages, waves, enemies and bullet patterns, compiled from text for one difficulty. docs/games/shooter.md has the format.

mod limits;
mod parse;
#[cfg(test)]
mod tests;
mod value;
mod words;

pub use value::{Counters, Key, Settings, Value};
pub use words::{Backdrop, Colour, Difficulty, Look, Prize, Shape};

use crate::engine::Result;

pub const MAX_BYTES: usize = 64 * 1024;
/// How deep `repeat` may nest.
pub const MAX_DEPTH: usize = 3;

/// The enemies and patterns that every stage may use, a user's too.
const COMMON: &str = include_str!("../../../../levels/shooter/common.1.txt");
const CAMPAIGN: [&str; 3] = [
    include_str!("../../../../levels/shooter/coast.1.txt"),
    include_str!("../../../../levels/shooter/canyon.1.txt"),
    include_str!("../../../../levels/shooter/orbit.1.txt"),
];

/// An index into `Script::code`.
pub type Address = usize;

pub enum Op {
    Wait(Value),
    Repeat,
    End {
        body: Address,
        times: u16,
    },
    Fire(Shape, Colour, Settings),
    Fly(Settings),
    Go(Settings),
    /// Starts a pattern beside the enemy's own commands.
    Use(usize),
    Stop,
    Spawn(usize, Settings),
    Part(usize, Settings),
    /// Starts a wave beside the stage's own commands.
    Send(usize, Settings),
    /// Waits until the field is free of enemies.
    Clear,
    Warning,
    Boss(usize),
    /// Ends a boss's entrance.
    FirstAttack,
    Jump(Address),
    Halt,
}

/// A kind of enemy.
pub struct Kind {
    pub title: String,
    pub look: Look,
    pub health: i32,
    pub score: u32,
    pub prize: Option<Prize>,
    pub entry: Address,
    /// Only bosses have attacks.
    pub attacks: Vec<Attack>,
}

pub struct Attack {
    pub title: String,
    pub health: i32,
    pub ticks: u32,
    pub entry: Address,
}

pub struct Stage {
    pub title: String,
    pub backdrop: Backdrop,
    pub entry: Address,
    /// Where each `midboss` and `boss` line begins, and the kind that it calls.
    pub bosses: Vec<(Address, usize)>,
    pub waves: Vec<usize>,
}

#[derive(Default)]
pub struct Script {
    pub code: Vec<Op>,
    pub patterns: Vec<Address>,
    pub waves: Vec<Address>,
    pub kinds: Vec<Kind>,
    pub stages: Vec<Stage>,
    /// Nothing hurts the ship: for showing a pattern.
    pub harmless: bool,
}

impl Script {
    pub fn campaign(difficulty: Difficulty) -> Result<Self> {
        parse::compile(&[COMMON, CAMPAIGN[0], CAMPAIGN[1], CAMPAIGN[2]], difficulty)
    }

    /// A user's text. A mistake is reported even when it shows only on another difficulty.
    pub fn custom(text: &str, difficulty: Difficulty) -> Result<Self> {
        for other in Difficulty::ALL {
            if other != difficulty {
                parse::compile(&[COMMON, text], other)?;
            }
        }
        parse::compile(&[COMMON, text], difficulty)
    }
}
