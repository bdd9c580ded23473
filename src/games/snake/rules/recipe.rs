//! What a game is played by: the player's choices, and the numbers of a rules version.

use super::Goal;
use crate::engine::Cell;

pub struct Numbers {
    /// Ticks a step at each speed.
    pub slow: u32,
    pub normal: u32,
    pub fast: u32,
    pub frantic: u32,
    pub blur: u32,
    pub start_length: i32,
    /// Turns that can wait for their step.
    pub most_queued: usize,
    /// Segments and points that poison takes.
    pub poison_cost: u32,
    /// Nothing harmful appears within this many cells of a head.
    pub headroom: i32,
    pub meals_a_wall: u32,
    pub meals_a_speed_up: u32,
    /// Speeding up ends at this many ticks a step.
    pub briskest: u32,
}

#[derive(Clone, Copy)]
pub struct Recipe {
    pub numbers: &'static Numbers,
    pub snakes: usize,
    pub start_length: i32,
    pub foods: i32,
    pub ticks_a_step: u32,
    pub growing_walls: bool,
    pub portals: bool,
    pub poison: bool,
    pub speeds_up: bool,
    pub peaceful: bool,
    /// The first snake's head, if not in its usual place.
    pub start: Option<Cell>,
    pub goal: Option<Goal>,
}

impl Recipe {
    /// The original game.
    pub const fn base(numbers: &'static Numbers) -> Self {
        Self {
            numbers,
            snakes: 1,
            start_length: numbers.start_length,
            foods: 1,
            ticks_a_step: numbers.normal,
            growing_walls: false,
            portals: false,
            poison: false,
            speeds_up: false,
            peaceful: false,
            start: None,
            goal: None,
        }
    }
}
