//! Who steers besides the keys: a pilot in each of the computer's seats, and a click for the first player.

use super::Pilot;
use crate::engine::{Hands, Point, TickInput};
use crate::games::snake::rules::board::Heading;
use crate::games::snake::rules::{World, control, steering_of};

/// The cells of past plans that are kept, in all. That is 2 MB at most.
const MOST_REMEMBERED: usize = 250_000;

#[derive(Default)]
pub struct Crew {
    /// For each seat, while the computer has it.
    pub pilots: [Option<Pilot>; 2],
    /// The step that the pilots last chose for.
    chosen_at: Option<u32>,
    clicked: Option<Heading>,
    /// The first pilot's plan for each step from the start, for a game that is wound back.
    past_plans: Vec<Vec<u16>>,
    remembered: usize,
}

impl Crew {
    /// Turns the first snake to the side of its head that was clicked. `offset` is from the head, along the board's axes.
    pub fn click(&mut self, world: &World, offset: Point) {
        self.clicked = Some(match world.snakes[0].intent() {
            Heading::Left | Heading::Right if offset.y > 0.0 => Heading::Down,
            Heading::Left | Heading::Right => Heading::Up,
            Heading::Up | Heading::Down if offset.x > 0.0 => Heading::Right,
            Heading::Up | Heading::Down => Heading::Left,
        });
    }

    /// The cells that the first pilot meant to enter, at the tick that the world is at.
    pub fn plan(&self, world: &World) -> &[u16] {
        // A pilot chooses in the tick after a step.
        let Some(step) = world.steps.checked_sub((world.wait == 0).into()) else { return &[] };
        match &self.pilots[0] {
            Some(pilot) if self.chosen_at == Some(step) => &pilot.plan,
            _ => self.past_plans.get(step as usize).map_or(&[], Vec::as_slice),
        }
    }

    /// `piloted` says of each seat whether the options give it to the computer.
    pub fn steer(&mut self, world: &World, input: &mut TickInput, hands: Hands, piloted: [bool; 2]) {
        if let Some(heading) = self.clicked.take() {
            input.tap(control(0, heading));
        }
        let is_new_step = self.chosen_at.replace(world.steps) != Some(world.steps);
        for (seat, (snake, pilot)) in world.snakes.iter().zip(&mut self.pilots).enumerate() {
            if let Some(bot) = hands.bot(seat) {
                *pilot = None;
                input.retain_taps(|control| steering_of(control).0 != seat);
                if let Some(chosen) = bot.control.filter(|_| world.is_due()) {
                    input.tap(control(seat, steering_of(chosen).1));
                }
                continue;
            }
            if !hands.autoplay && !piloted[seat] {
                *pilot = None;
                continue;
            }
            input.retain_taps(|control| steering_of(control).0 != seat);
            if (is_new_step || pilot.is_none()) && snake.turns.is_empty() {
                let heading = pilot.get_or_insert_with(|| Pilot::new(world, seat)).choose(world);
                if heading != snake.heading {
                    input.tap(control(seat, heading));
                }
            }
        }
        self.remember_plan(world.steps);
    }

    fn remember_plan(&mut self, step: u32) {
        let is_next = self.past_plans.len() == step as usize && self.remembered < MOST_REMEMBERED;
        if let Some(pilot) = self.pilots[0].as_ref().filter(|_| is_next) {
            self.remembered += pilot.plan.len().max(4);
            self.past_plans.push(pilot.plan.clone());
        }
    }
}
