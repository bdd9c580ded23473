//! Snake's effects and tunes.

use super::rules::{Task, World};
use crate::engine::{Cue, Wave};

pub const TURN: Cue = Cue::CLICK.volume(14);
/// Through a portal or over an open edge.
pub const JUMP: Cue = Cue::new(Wave::Sine, 300, 900, 120).volume(25);
pub const POISON: Cue = Cue::new(Wave::Square, 330, 110, 260).volume(25).buzz(60);
pub const CRASH: Cue = Cue::CRASH.buzz(120);
pub const SECOND: Cue = Cue::note(880, 60).volume(30);
pub const TIME_UP: Cue = Cue::new(Wave::Square, 220, 110, 400).volume(30).buzz(80);
/// A medal's mark is reached, or the best score is passed.
pub const MILESTONE: [Cue; 2] = [Cue::note(1047, 90).after(90), Cue::note(1568, 260).after(180).buzz(40)];

/// Bites climb a pentatonic scale that suits both tunes. Only the first player's are felt.
pub fn bite(score: u32, seat: usize) -> Cue {
    const SCALE: [u16; 8] = [392, 440, 523, 587, 659, 784, 880, 1047];
    let pitch = SCALE[score as usize % SCALE.len()];
    Cue::new(Wave::Triangle, pitch, pitch * 3 / 2, 100).buzz(if seat == 0 { 15 } else { 0 })
}

pub fn tune(world: &World) -> &'static str {
    let is_against_clock = world.recipe.goal.is_some_and(|goal| matches!(goal.task, Task::Rush(_)));
    if is_against_clock || world.snakes.len() > 1 || world.recipe.speeds_up {
        include_str!("../../../levels/music/snake-chase.txt")
    } else {
        include_str!("../../../levels/music/snake-garden.txt")
    }
}
