//! Fills the space that a rider has to itself. It keeps one whole path, and again and again regrows it from a random
//! point, giving up a try as soon as the chambers show that it can't be as long.

use super::board::{Spot, next_spot};
use super::chambers::CELL;
use super::search::Search;
use crate::engine::Rng;
use crate::games::cycles::arena::{Direction, ones};

#[derive(Default)]
pub struct Filler {
    head: Spot,
    /// No path is longer.
    bound: usize,
    plan: Vec<Direction>,
    /// The try under way, which may outlast a call.
    trial: Vec<Direction>,
}

impl Filler {
    /// Keeps what still holds of the last turn's paths. The board must have just been divided.
    pub fn start(&mut self, search: &mut Search, head: Spot, moved: Option<Direction>) {
        self.head = head;
        let measured = (search.chambers.measure(&search.board, 0, head) / CELL) as usize;
        self.bound = if search.board.diagonals { usize::MAX } else { measured };
        for path in [&mut self.plan, &mut self.trial] {
            let (mut spot, mut holds) = (head, moved.is_none() || !path.is_empty() && Some(path.remove(0)) == moved);
            path.retain(|&direction| {
                holds &= search.board.exits(spot) >> direction & 1 == 1;
                spot = next_spot(spot, direction);
                holds
            });
        }
    }

    pub fn best(&self) -> Option<Direction> {
        if self.trial.len() > self.plan.len() { &self.trial } else { &self.plan }.first().copied()
    }

    /// Spends the search's nodes; true when the plan can't be bettered.
    pub fn improve(&mut self, search: &mut Search, rng: &mut Rng) -> bool {
        while search.nodes > 0 && self.plan.len() < self.bound {
            let mut spot = self.lay_trial(search);
            let mut ended = false;
            // Some tries hug the walls strictly, others stray.
            let noise = 2 + rng.below(4);
            while search.nodes > 0 && !ended {
                match self.next_step(search, spot, noise, rng) {
                    Some(direction) => {
                        spot = next_spot(spot, direction);
                        search.board.flip(spot);
                        self.trial.push(direction);
                    }
                    None => ended = true,
                }
            }
            self.lay_trial(search);
            if ended {
                if self.trial.len() >= self.plan.len() {
                    std::mem::swap(&mut self.plan, &mut self.trial);
                }
                // Early steps are about to be taken, so they get more of the tries.
                let span = self.plan.len() as u32;
                let keep = rng.below(span).min(rng.below(span)) as usize;
                self.trial.clear();
                self.trial.extend_from_slice(&self.plan[..keep]);
            }
            search.nodes -= 1 + self.plan.len() as i32 / 64;
        }
        self.plan.len() >= self.bound
    }

    /// Puts the try on the board, or takes it off again, and returns its end.
    fn lay_trial(&self, search: &mut Search) -> Spot {
        self.trial.iter().fold(self.head, |spot, &direction| {
            search.board.flip(next_spot(spot, direction));
            next_spot(spot, direction)
        })
    }

    fn next_step(&self, search: &mut Search, from: Spot, noise: u32, rng: &mut Rng) -> Option<Direction> {
        let exits = search.board.exits(from);
        let (mut top, mut best) = (i32::MIN, None);
        for direction in ones(exits.into()).map(|direction| direction as Direction) {
            let (to, mut room) = (next_spot(from, direction), 0);
            if exits.count_ones() > 1 {
                search.nodes -= 3;
                search.board.flip(to);
                search.board.divide(to, &[]);
                room = search.chambers.measure(&search.board, 0, to) / CELL;
                search.board.flip(to);
                if self.trial.len() + 1 + (room as usize) < self.plan.len() && !search.board.diagonals {
                    continue;
                }
            }
            let score = 64 * room - 2 * search.board.exits(to).count_ones() as i32 + rng.below(noise) as i32;
            if score > top {
                (top, best) = (score, Some(direction));
            }
        }
        best
    }
}
