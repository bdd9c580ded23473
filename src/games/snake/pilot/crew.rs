//! Who steers besides the keys: a pilot in each of the computer's seats, and a click for the first player.

use super::Pilot;
use crate::engine::{Point, TickInput};
use crate::games::snake::rules::board::Heading;
use crate::games::snake::rules::{World, control, steering_of};

#[derive(Default)]
pub struct Crew {
    /// For each seat, while the computer has it.
    pub pilots: [Option<Pilot>; 2],
    /// The step that the pilots last chose for.
    chosen_at: Option<u32>,
    clicked: Option<Heading>,
}

impl Crew {
    /// Turns the first snake to the side of its head that was clicked.
    pub fn click(&mut self, world: &World, head: Point, at: Point) {
        self.clicked = Some(match world.snakes[0].intent() {
            Heading::Left | Heading::Right if at.y > head.y => Heading::Down,
            Heading::Left | Heading::Right => Heading::Up,
            Heading::Up | Heading::Down if at.x > head.x => Heading::Right,
            Heading::Up | Heading::Down => Heading::Left,
        });
    }

    pub fn steer(&mut self, world: &World, input: &mut TickInput, is_piloted: impl Fn(usize) -> bool) {
        if let Some(heading) = self.clicked.take() {
            input.tap(control(0, heading));
        }
        let is_new_step = self.chosen_at.replace(world.steps) != Some(world.steps);
        for (seat, (snake, pilot)) in world.snakes.iter().zip(&mut self.pilots).enumerate() {
            if !is_piloted(seat) {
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
    }
}
