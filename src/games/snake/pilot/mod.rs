//! The autopilot. It sees the board as a player does, and never the generator that places food.

mod crew;
mod forage;
mod streets;
mod tour;

pub use self::crew::Crew;
use self::streets::Streets;
use self::tour::Tour;
use crate::engine::Rng;
use crate::games::snake::rules::World;
use crate::games::snake::rules::board::{Heading, Tile};

pub struct Pilot {
    seat: usize,
    /// Only where the streets can't be blocked.
    tour: Option<Tour>,
    rng: Rng,
    /// The cells that it means to enter, in order.
    pub plan: Vec<u16>,
    /// Whether it is bound to fill the board from here.
    pub is_sure: bool,
    /// The step and the head's cell that the rest of the plan starts from.
    expected: (u32, u16),
    /// The last score seen, and the step that it was first seen at.
    last_meal: (u32, u32),
}

impl Pilot {
    pub fn new(world: &World, seat: usize) -> Self {
        let (board, recipe) = (&world.board, &world.recipe);
        let has_hazards = recipe.snakes > 1 || recipe.growing_walls || recipe.poison || recipe.portals;
        let is_bare = world.poisons.is_empty() && board.portals.is_empty() && !board.tiles.contains(&Tile::Wall);
        let is_open = !has_hazards && is_bare && recipe.foods > 0;
        let tour = Streets::new(board.width as usize, board.height as usize).filter(|_| is_open).map(Tour::new);
        Self {
            seat,
            is_sure: tour.is_some(),
            tour,
            rng: Rng::with_stream(0, 1),
            plan: Vec::new(),
            expected: (0, 0),
            last_meal: (0, 0),
        }
    }

    /// The heading for the next step. Call it once a step.
    pub fn choose(&mut self, world: &World) -> Heading {
        let snake = &world.snakes[self.seat];
        if snake.score != self.last_meal.0 {
            self.last_meal = (snake.score, world.steps);
        }
        if !self.plan.is_empty() {
            self.plan.remove(0);
        }
        if self.plan.is_empty() || !self.is_sure || self.expected != (world.steps, snake.head()) {
            let route = self.tour.as_mut().and_then(|tour| tour.plan(&snake.body, &world.foods, &mut self.rng));
            self.is_sure = route.is_some();
            let hunger = world.steps - self.last_meal.1;
            self.plan = route.unwrap_or_else(|| forage::plan(world, self.seat, hunger, &mut self.rng));
        }
        let Some(&next) = self.plan.first() else { return snake.heading };
        self.expected = (world.steps + 1, next);
        let leads_there = |&heading: &Heading| world.board.next(snake.head(), heading) == Some(next);
        Heading::ALL.into_iter().find(leads_there).unwrap_or(snake.heading)
    }
}
