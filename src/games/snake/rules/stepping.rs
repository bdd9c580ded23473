//! One step of every snake, and what comes of it.

use super::board::{Heading, Tile};
use super::{Fate, Segment, Snake, TICKS_A_SECOND, Task, World};

impl World {
    pub fn step(&mut self) {
        self.steps += 1;
        self.wait = 0;
        let meals = self.meals;
        let targets = self.judge();
        // Every tail leaves before any head arrives.
        for snake in &mut self.snakes {
            snake.vacated = None;
            let is_open = |heading| self.board.next(snake.head(), heading).map(|to| self.board.tile(to) != Tile::Snake);
            // A peaceful snake that is boxed in shrinks until a way opens.
            let boxed_in = snake.fate == Fate::Waited
                && snake.body.len() > 1
                && !Heading::ALL.into_iter().any(|heading| is_open(heading) == Some(true));
            if boxed_in || matches!(snake.fate, Fate::Moved | Fate::Sickened) {
                snake.drop_tail(&mut self.board);
            }
        }
        for (snake, target) in self.snakes.iter_mut().zip(targets) {
            let Some(spot) = target else { continue };
            snake.body.insert(0, Segment { spot, heading: snake.heading });
            self.board.set(spot, Tile::Snake);
            if snake.fate == Fate::Ate {
                snake.score += 1;
                self.meals += 1;
                self.foods.retain(|&food| food != spot);
            } else if snake.fate == Fate::Sickened {
                snake.score = snake.score.saturating_sub(self.recipe.numbers.poison_cost);
                self.poisons.retain(|&poison| poison != spot);
                if self.recipe.goal.is_some_and(|goal| goal.task == Task::Clear) {
                    self.ticks += self.recipe.numbers.poison_cost * TICKS_A_SECOND;
                }
                for _ in 0..(self.recipe.numbers.poison_cost as usize).min(snake.body.len() - 1) {
                    snake.drop_tail(&mut self.board);
                }
            }
        }
        if self.meals > meals {
            if self.recipe.growing_walls
                && self.meals / self.recipe.numbers.meals_a_wall > meals / self.recipe.numbers.meals_a_wall
            {
                self.place(Tile::Wall);
            }
            // The toadstools of a designed board stay where they are.
            if self.recipe.poison {
                self.clear_oldest_poison();
            }
            self.restock();
        }
    }

    /// Turns each snake and sets its fate. Gives the cell that each one enters, if it does.
    fn judge(&mut self) -> [Option<u16>; 2] {
        let mut targets = [None; 2];
        for (snake, target) in self.snakes.iter_mut().zip(&mut targets) {
            if !snake.turns.is_empty() {
                // The turn before may have been blocked, which would make this one a reversal.
                let turn = snake.turns.remove(0);
                snake.heading = if turn == snake.body[0].heading.opposite() { snake.heading } else { turn };
            }
            *target = self.board.next(snake.head(), snake.heading);
            snake.fate = match target.map(|spot| self.board.tile(spot)) {
                None => Fate::HitWall,
                Some(Tile::Food) => Fate::Ate,
                Some(Tile::Poison)
                    if snake.body.len() > self.recipe.numbers.poison_cost as usize || self.recipe.peaceful =>
                {
                    Fate::Sickened
                }
                Some(Tile::Poison) => Fate::Poisoned,
                Some(_) => Fate::Moved,
            };
        }
        let wanted = targets;
        let head = |seat: usize| self.snakes.get(seat).map(Snake::head);
        let head_on = wanted[0] == wanted[1] || wanted == [head(1), head(0)];
        // Twice, because a snake that stops leaves its tail in the other's way.
        for seat in (0..2 * self.snakes.len()).map(|turn| turn % self.recipe.snakes) {
            let Some(spot) = wanted[seat] else { continue };
            let leaves = |snake: &Snake| {
                matches!(snake.fate, Fate::Moved | Fate::Sickened)
                    && snake.body.last().is_some_and(|tail| tail.spot == spot)
            };
            if head_on || self.board.tile(spot) == Tile::Snake && !self.snakes.iter().any(leaves) {
                self.snakes[seat].fate = Fate::HitSnake;
            }
        }
        for (snake, target) in self.snakes.iter_mut().zip(&mut targets) {
            if snake.is_dead() {
                *target = None;
                if self.recipe.peaceful {
                    snake.fate = Fate::Waited;
                }
            }
        }
        targets
    }
}
