//! The rules: snakes that step, eat and crash.

pub mod board;
mod goal;
mod placing;
mod recipe;
mod snake;
mod stepping;

use self::board::{Board, Heading, Tile};
pub use self::goal::{Goal, Medal, TICKS_A_SECOND, Task};
pub use self::recipe::{Numbers, Recipe};
pub use self::snake::{Fate, Segment, Snake};
use crate::engine::{Cell, Error, Outcome, Result, Rng, Rules, Standing, StateHash, TickInput};

const CONTROLS_A_SEAT: u8 = Heading::ALL.len() as u8;

/// The control that turns a seat's snake that way.
pub const fn control(seat: usize, heading: Heading) -> u8 {
    seat as u8 * CONTROLS_A_SEAT + heading as u8
}

/// The seat and the heading of a control.
pub fn steering_of(control: u8) -> (usize, Heading) {
    (usize::from(control / CONTROLS_A_SEAT), Heading::ALL[usize::from(control % CONTROLS_A_SEAT)])
}

pub struct Events {
    /// For each seat, whether it queued a turn.
    pub turned: [bool; 2],
    /// If so, each snake's `fate` says what came of it.
    pub has_stepped: bool,
}

#[derive(Clone)]
pub struct World {
    pub recipe: Recipe,
    pub board: Board,
    pub snakes: Vec<Snake>,
    /// Oldest first.
    pub foods: Vec<u16>,
    pub poisons: Vec<u16>,
    pub steps: u32,
    /// Ticks since the last step.
    pub wait: u32,
    pub meals: u32,
    /// On the clock that a goal goes by.
    pub ticks: u32,
    rng: Rng,
}

impl World {
    pub fn new(mut board: Board, recipe: Recipe, seed: u32) -> Result<Self> {
        let (width, height) = (board.width, board.height);
        if !(1..=width / 2 + 1).contains(&recipe.start_length) {
            return Err(Error::new(format!("On this board the start length is from 1 to {}", width / 2 + 1)));
        }
        if recipe.portals && width.min(height) < 8 {
            return Err(Error::new("Portals need a board of 8x8 or more"));
        }
        let row = if recipe.snakes == 1 { height / 2 } else { height / 4 };
        let head = recipe.start.unwrap_or(Cell::new(width / 2, row));
        let mut snakes = Vec::new();
        for seat in 0..recipe.snakes {
            let heading = if seat == 0 { Heading::Right } else { Heading::Left };
            let mut body = Vec::new();
            // A maze gives way to the snake and to the two cells before it.
            for x in head.x + 1 - recipe.start_length..width.min(head.x + 3) {
                let spot = head.y * width + x;
                let spot = if seat == 0 { spot } else { width * height - 1 - spot } as u16;
                board.set(spot, Tile::Free);
                if x <= head.x {
                    board.set(spot, Tile::Snake);
                    body.insert(0, Segment { spot, heading });
                }
            }
            snakes.push(Snake { body, heading, turns: Vec::new(), score: 0, fate: Fate::Waited, vacated: None });
        }
        board.seal(snakes[0].head());
        let mut world = Self {
            recipe,
            foods: board.all(Tile::Food),
            poisons: board.all(Tile::Poison),
            board,
            snakes,
            steps: 0,
            wait: 0,
            meals: 0,
            ticks: 0,
            rng: Rng::new(seed),
        };
        if recipe.portals {
            world.open_portals();
        }
        world.restock();
        Ok(world)
    }

    /// No food is left only when there is nowhere to put any, or when a challenge's board has been cleared.
    pub fn is_full(&self) -> bool {
        self.foods.is_empty()
    }

    pub fn has_outlived_rival(&self) -> bool {
        !self.snakes[0].is_dead() && self.snakes.get(1).is_some_and(Snake::is_dead)
    }

    /// The medal that a challenge has ended with.
    pub fn medal(&self) -> Option<Medal> {
        self.recipe.goal.filter(|_| self.is_over())?.earned(self)
    }

    /// Once it is over: the one who filled the board, or of two the survivor, or else the one with more points. Any
    /// medal wins a challenge.
    pub fn winner(&self) -> Option<usize> {
        if self.recipe.goal.is_some() {
            return self.medal().map(|_| 0);
        }
        let merit = |snake: &Snake| (!snake.is_dead(), snake.score);
        match &self.snakes[..] {
            [first, second] if self.is_over() && merit(first) != merit(second) => {
                Some(usize::from(merit(second) > merit(first)))
            }
            [_] if self.is_full() => Some(0),
            _ => None,
        }
    }

    pub fn ticks_a_step(&self) -> u32 {
        let usual = self.recipe.ticks_a_step;
        let gained = if self.recipe.speeds_up { self.meals / self.recipe.numbers.meals_a_speed_up } else { 0 };
        usual.saturating_sub(gained).max(self.recipe.numbers.briskest.min(usual))
    }

    /// Queues a turn for a seat's snake, and says whether it counts.
    pub fn turn(&mut self, seat: usize, heading: Heading) -> bool {
        self.snakes.get_mut(seat).is_some_and(|snake| snake.turn(heading, self.recipe.numbers.most_queued))
    }

    /// Whether the snakes step in the next tick.
    pub fn is_due(&self) -> bool {
        self.wait + 1 >= self.ticks_a_step()
    }

    /// Lets a tick pass. True if the snakes stepped.
    pub fn wait_or_step(&mut self) -> bool {
        let due = self.is_due();
        self.wait += 1;
        self.ticks = self.ticks.saturating_add(1);
        if due {
            self.step();
        }
        due
    }
}

impl Rules for World {
    type Events = Events;

    fn tick(&mut self, input: &TickInput) -> Events {
        let mut turned = [false; 2];
        for (seat, heading) in input.taps().iter().map(|&control| steering_of(control)) {
            if self.turn(seat, heading) {
                turned[seat] = true;
            }
        }
        Events { turned, has_stepped: self.wait_or_step() }
    }

    fn standing(&self) -> Standing {
        let outcome = match self.winner() {
            _ if !self.is_over() => Outcome::Unfinished,
            Some(0) => Outcome::Won,
            None if self.snakes.len() > 1 && self.recipe.goal.is_none() => Outcome::Ended,
            _ => Outcome::Lost,
        };
        let score = self.recipe.goal.map_or(self.snakes[0].score, |goal| goal.score(self));
        Standing { score: score.into(), outcome }
    }

    fn is_over(&self) -> bool {
        let is_settled = self.recipe.goal.is_some_and(|goal| goal.is_settled(self));
        is_settled || self.is_full() || self.snakes.iter().any(Snake::is_dead)
    }

    fn footprint(&self) -> usize {
        let segments: usize = self.snakes.iter().map(|snake| snake.body.len()).sum();
        size_of::<Self>() + self.board.tiles.len() * size_of::<Tile>() + segments * size_of::<Segment>()
    }

    fn hash(&self, hash: &mut StateHash) {
        for number in [self.steps, self.wait, self.ticks, self.meals, self.rng.peek()] {
            hash.int(number);
        }
        for &tile in &self.board.tiles {
            hash.int(tile as u32);
        }
        for snake in &self.snakes {
            hash.int(snake.score).int(snake.heading as u32).int(snake.fate as u32);
            for segment in &snake.body {
                hash.int(u32::from(segment.spot));
            }
            for &turn in &snake.turns {
                hash.int(turn as u32);
            }
        }
    }
}
