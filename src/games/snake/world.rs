//! The rules: snakes that step, eat and crash.

use super::board::{Board, Heading, Tile};
use crate::engine::{Cell, Error, Result, Rng, StateHash};

/// Turns that can wait for their step.
const MOST_QUEUED: usize = 3;
/// Segments and points that poison takes.
const POISON_COST: u32 = 3;
/// Nothing harmful appears within this many cells of a head.
const HEADROOM: i32 = 3;
const MEALS_A_WALL: u32 = 2;
const MEALS_A_SPEED_UP: u32 = 4;
/// Speeding up ends at this many ticks a step.
const BRISKEST: u32 = 3;

#[derive(Clone, Copy)]
pub struct Rules {
    pub snakes: usize,
    pub start_length: i32,
    pub foods: i32,
    pub ticks_a_step: u32,
    pub growing_walls: bool,
    pub portals: bool,
    pub poison: bool,
    pub speeds_up: bool,
    pub peaceful: bool,
}

impl Rules {
    pub const BASE: Self = Self {
        snakes: 1,
        start_length: 3,
        foods: 1,
        ticks_a_step: 8,
        growing_walls: false,
        portals: false,
        poison: false,
        speeds_up: false,
        peaceful: false,
    };
}

#[derive(Clone, Copy)]
pub struct Segment {
    pub spot: u16,
    /// The way that the head was going when it came here.
    pub heading: Heading,
}

/// What a snake's last step came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Waited,
    Moved,
    Ate,
    Sickened,
    HitWall,
    HitSnake,
    Poisoned,
}

pub struct Snake {
    /// Head first; never empty.
    pub body: Vec<Segment>,
    pub heading: Heading,
    pub turns: Vec<Heading>,
    pub score: u32,
    pub outcome: Outcome,
    /// Where the tail was before the last step, if it moved.
    pub vacated: Option<Segment>,
}

impl Snake {
    pub fn head(&self) -> u16 {
        self.body[0].spot
    }

    pub fn is_dead(&self) -> bool {
        matches!(self.outcome, Outcome::HitWall | Outcome::HitSnake | Outcome::Poisoned)
    }

    /// The heading after every queued turn.
    pub fn intent(&self) -> Heading {
        *self.turns.last().unwrap_or(&self.heading)
    }

    /// Queues a turn, if it is one at a right angle.
    pub fn turn(&mut self, heading: Heading) -> bool {
        // A snake that waits at an obstacle may face away from its neck's line, and must not turn back into it.
        let last = *self.turns.last().unwrap_or(&self.body[0].heading);
        let straightens = self.turns.is_empty() && heading == last && heading != self.heading;
        let counts = self.turns.len() < MOST_QUEUED && (heading.is_across(last) || straightens);
        if counts {
            self.turns.push(heading);
        }
        counts
    }

    fn drop_tail(&mut self, board: &mut Board) {
        self.vacated = self.body.pop();
        if let Some(tail) = self.vacated {
            board.set(tail.spot, Tile::Free);
        }
    }
}

pub struct World {
    pub rules: Rules,
    pub board: Board,
    pub snakes: Vec<Snake>,
    /// Oldest first.
    pub foods: Vec<u16>,
    pub poisons: Vec<u16>,
    pub steps: u32,
    /// Ticks since the last step.
    pub wait: u32,
    pub meals: u32,
    rng: Rng,
}

impl World {
    pub fn new(mut board: Board, rules: Rules, seed: u32) -> Result<Self> {
        let (width, height) = (board.width, board.height);
        if !(1..=width / 2 + 1).contains(&rules.start_length) {
            return Err(Error::new(format!("On this board the start length is from 1 to {}", width / 2 + 1)));
        }
        if rules.portals && width.min(height) < 8 {
            return Err(Error::new("Portals need a board of 8x8 or more"));
        }
        let row = if rules.snakes == 1 { height / 2 } else { height / 4 };
        let mut snakes = Vec::new();
        for seat in 0..rules.snakes {
            let heading = if seat == 0 { Heading::Right } else { Heading::Left };
            let mut body = Vec::new();
            // A maze gives way to the snake and to the two cells before it.
            for x in width / 2 + 1 - rules.start_length..width.min(width / 2 + 3) {
                let spot = row * width + x;
                let spot = if seat == 0 { spot } else { width * height - 1 - spot } as u16;
                board.set(spot, Tile::Free);
                if x <= width / 2 {
                    board.set(spot, Tile::Snake);
                    body.insert(0, Segment { spot, heading });
                }
            }
            snakes.push(Snake { body, heading, turns: Vec::new(), score: 0, outcome: Outcome::Waited, vacated: None });
        }
        board.seal(snakes[0].head());
        let (foods, poisons) = (Vec::new(), Vec::new());
        let mut world = Self { rules, board, snakes, foods, poisons, steps: 0, wait: 0, meals: 0, rng: Rng::new(seed) };
        if rules.portals {
            world.open_portals();
        }
        world.restock();
        Ok(world)
    }

    /// No food is left only when there is nowhere to put any.
    pub fn is_full(&self) -> bool {
        self.foods.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.is_full() || self.snakes.iter().any(Snake::is_dead)
    }

    /// Once it is over: the one who filled the board, or of two the survivor, or else the one with more points.
    pub fn winner(&self) -> Option<usize> {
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
        let usual = self.rules.ticks_a_step;
        let gained = if self.rules.speeds_up { self.meals / MEALS_A_SPEED_UP } else { 0 };
        usual.saturating_sub(gained).max(BRISKEST.min(usual))
    }

    /// True if the snakes stepped.
    pub fn tick(&mut self) -> bool {
        self.wait += 1;
        let due = self.wait >= self.ticks_a_step();
        if due {
            self.step();
        }
        due
    }

    pub fn step(&mut self) {
        (self.steps, self.wait) = (self.steps + 1, 0);
        let meals = self.meals;
        let targets = self.judge();
        // Every tail leaves before any head arrives.
        for snake in &mut self.snakes {
            snake.vacated = None;
            let is_open = |heading| self.board.next(snake.head(), heading).map(|to| self.board.tile(to) != Tile::Snake);
            // A peaceful snake that is boxed in shrinks until a way opens.
            let boxed_in = snake.outcome == Outcome::Waited
                && snake.body.len() > 1
                && !Heading::ALL.into_iter().any(|heading| is_open(heading) == Some(true));
            if boxed_in || matches!(snake.outcome, Outcome::Moved | Outcome::Sickened) {
                snake.drop_tail(&mut self.board);
            }
        }
        for (snake, target) in self.snakes.iter_mut().zip(targets) {
            let Some(spot) = target else { continue };
            snake.body.insert(0, Segment { spot, heading: snake.heading });
            self.board.set(spot, Tile::Snake);
            if snake.outcome == Outcome::Ate {
                snake.score += 1;
                self.meals += 1;
                self.foods.retain(|&food| food != spot);
            } else if snake.outcome == Outcome::Sickened {
                snake.score = snake.score.saturating_sub(POISON_COST);
                self.poisons.retain(|&poison| poison != spot);
                for _ in 0..(POISON_COST as usize).min(snake.body.len() - 1) {
                    snake.drop_tail(&mut self.board);
                }
            }
        }
        if self.meals > meals {
            if self.rules.growing_walls && self.meals / MEALS_A_WALL > meals / MEALS_A_WALL {
                self.place(Tile::Wall);
            }
            self.clear_oldest_poison();
            self.restock();
        }
    }

    /// Turns each snake and sets its outcome. Gives the cell that each one enters, if it does.
    fn judge(&mut self) -> [Option<u16>; 2] {
        let mut targets = [None; 2];
        for (snake, target) in self.snakes.iter_mut().zip(&mut targets) {
            if !snake.turns.is_empty() {
                // The turn before may have been blocked, which would make this one a reversal.
                let turn = snake.turns.remove(0);
                snake.heading = if turn == snake.body[0].heading.opposite() { snake.heading } else { turn };
            }
            *target = self.board.next(snake.head(), snake.heading);
            snake.outcome = match target.map(|spot| self.board.tile(spot)) {
                None => Outcome::HitWall,
                Some(Tile::Food) => Outcome::Ate,
                Some(Tile::Poison) if snake.body.len() > POISON_COST as usize || self.rules.peaceful => {
                    Outcome::Sickened
                }
                Some(Tile::Poison) => Outcome::Poisoned,
                Some(_) => Outcome::Moved,
            };
        }
        let (wanted, head) = (targets, |seat: usize| self.snakes.get(seat).map(Snake::head));
        let head_on = wanted[0] == wanted[1] || wanted == [head(1), head(0)];
        // Twice, because a snake that stops leaves its tail in the other's way.
        for seat in (0..2 * self.snakes.len()).map(|turn| turn % self.rules.snakes) {
            let Some(spot) = wanted[seat] else { continue };
            let leaves = |snake: &Snake| {
                matches!(snake.outcome, Outcome::Moved | Outcome::Sickened)
                    && snake.body.last().is_some_and(|tail| tail.spot == spot)
            };
            if head_on || self.board.tile(spot) == Tile::Snake && !self.snakes.iter().any(leaves) {
                self.snakes[seat].outcome = Outcome::HitSnake;
            }
        }
        for (snake, target) in self.snakes.iter_mut().zip(&mut targets) {
            if snake.is_dead() {
                *target = None;
                if self.rules.peaceful {
                    snake.outcome = Outcome::Waited;
                }
            }
        }
        targets
    }

    fn restock(&mut self) {
        while self.foods.len() < self.rules.foods as usize {
            match self.place(Tile::Food) {
                Some(spot) => self.foods.push(spot),
                None if self.poisons.is_empty() => break,
                None => self.clear_oldest_poison(),
            }
        }
        while self.rules.poison && self.poisons.len() <= self.board.tiles.len() / 100 {
            let Some(spot) = self.place(Tile::Poison) else { break };
            self.poisons.push(spot);
        }
    }

    fn clear_oldest_poison(&mut self) {
        if !self.poisons.is_empty() {
            self.board.set(self.poisons.remove(0), Tile::Free);
        }
    }

    fn open_portals(&mut self) {
        for _ in 0..if self.board.tiles.len() < 300 { 1 } else { 2 } {
            match [self.place(Tile::Portal), self.place(Tile::Portal)] {
                [Some(one), Some(other)] => self.board.portals.extend([one, other]),
                [Some(alone), None] => self.board.set(alone, Tile::Free),
                _ => {}
            }
        }
    }

    /// Puts a tile on a uniformly random free cell, of those that suit it.
    fn place(&mut self, tile: Tile) -> Option<u16> {
        let board = &self.board;
        let is_fair = |spot| {
            let cell = board.cell(spot);
            let is_far = |head: Cell| (head.x - cell.x).abs() + (head.y - cell.y).abs() > HEADROOM;
            board.is_clearing(spot) && self.snakes.iter().all(|snake| is_far(board.cell(snake.head())))
        };
        let spots = board.spots(&|spot| board.tile(spot) == Tile::Free && (tile == Tile::Food || is_fair(spot)));
        let spot = *self.rng.pick(&spots)?;
        self.board.set(spot, tile);
        Some(spot)
    }

    pub fn add_to(&self, hash: &mut StateHash) {
        for number in [self.steps, self.wait, self.meals, self.rng.peek()] {
            hash.int(number);
        }
        for &tile in &self.board.tiles {
            hash.int(tile as u32);
        }
        for snake in &self.snakes {
            hash.int(snake.score).int(snake.heading as u32).int(snake.outcome as u32);
            for segment in &snake.body {
                hash.int(u32::from(segment.spot));
            }
            for &turn in &snake.turns {
                hash.int(turn as u32);
            }
        }
    }
}
