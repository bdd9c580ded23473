//! Answers what happens with motion and sound.

use crate::engine::{Cue, Facing, Palette, Rules, Sparks};
use crate::games::snake::rules::{Fate, Goal, Medal, TICKS_A_SECOND, Task, World};
use crate::games::snake::sounds;

/// Ticks after which every effect has played out.
const SETTLED: u32 = 90;
const MOST_SPARKS: usize = 160;
/// The last seconds of a time limit are counted aloud.
const COUNTED_SECONDS: u32 = 5;

/// Ticks since each thing that a snake's face shows.
#[derive(Clone, Copy)]
pub struct Mood {
    pub since_meal: u32,
    pub since_poison: u32,
    pub since_crash: u32,
}

impl Mood {
    pub const CALM: Self = Self { since_meal: SETTLED, since_poison: SETTLED, since_crash: SETTLED };
}

pub struct Effects {
    /// In cells of the board as it is shown.
    pub sparks: Sparks,
    pub moods: [Mood; 2],
}

impl Effects {
    pub fn new() -> Self {
        Self { sparks: Sparks::new(MOST_SPARKS), moods: [Mood::CALM; 2] }
    }

    /// Called after each step.
    pub fn answer_step(&mut self, world: &World, facing: Facing, palette: &Palette, sound: &mut dyn FnMut(Cue)) {
        for (seat, snake) in world.snakes.iter().enumerate() {
            let place = |spot| facing.point(world.board.cell(spot).centre());
            let (head, mood) = (place(snake.head()), &mut self.moods[seat]);
            match snake.fate {
                Fate::Waited => {}
                Fate::Moved => {
                    if snake.body.get(1).is_some_and(|neck| place(neck.spot).distance(head) > 1.5) {
                        sound(sounds::JUMP);
                    }
                }
                Fate::Ate => {
                    mood.since_meal = 0;
                    self.sparks.burst(head, 8, 0.12, palette.amber);
                    sound(sounds::bite(snake.score, seat));
                    let counts = |goal: &_| seat == 0 && is_mark(goal, snake.score);
                    if world.recipe.goal.filter(counts).is_some() && !world.is_over() {
                        self.sparks.burst(head, 30, 0.35, palette.amber);
                        sounds::MILESTONE.into_iter().for_each(&mut *sound);
                    }
                }
                Fate::Sickened => {
                    mood.since_poison = 0;
                    self.sparks.burst(head, 20, 0.16, palette.accent);
                    sound(sounds::POISON);
                }
                Fate::HitWall | Fate::HitSnake | Fate::Poisoned => {
                    mood.since_crash = 0;
                    self.sparks.burst(head, 28, 0.22, palette.red);
                    sound(sounds::CRASH);
                }
            }
        }
    }

    /// Called after each tick.
    pub fn answer_clock(&mut self, world: &World, facing: Facing, palette: &Palette, sound: &mut dyn FnMut(Cue)) {
        if world.medal().is_some() || world.is_full() {
            let head = facing.point(world.board.cell(world.snakes[0].head()).centre());
            for colour in [palette.amber, palette.accent, palette.blue] {
                self.sparks.burst(head, if world.medal() == Some(Medal::Bronze) { 20 } else { 40 }, 0.6, colour);
            }
            Cue::FANFARE.into_iter().for_each(sound);
        } else if let Some(ticks) = world.recipe.goal.and_then(|goal| goal.time_left(world))
            && ticks <= COUNTED_SECONDS * TICKS_A_SECOND
            && ticks % TICKS_A_SECOND == 0
        {
            sound(if ticks == 0 { sounds::TIME_UP } else { sounds::SECOND });
        }
    }

    /// True while something still moves.
    pub fn animate(&mut self) -> bool {
        let mut is_moving = self.sparks.advance();
        for mood in &mut self.moods {
            for age in [&mut mood.since_meal, &mut mood.since_poison, &mut mood.since_crash] {
                is_moving |= *age < SETTLED;
                *age = SETTLED.min(*age + 1);
            }
        }
        is_moving
    }
}

fn is_mark(goal: &Goal, score: u32) -> bool {
    goal.task != Task::Clear && goal.marks.contains(&score)
}
