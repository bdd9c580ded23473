//! Fills the space that a rider has to itself. It keeps one whole path, and again and again regrows it from a random
//! point, giving up a try as soon as the chambers show that it can't be as long.

use super::board::{Board, ME, Spot, next_spot};
use super::search::Search;
use crate::engine::Rng;
use crate::games::cycles::rules::{Compass, Direction};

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
    /// Keeps what still holds of the last turn's paths, after the step that was `taken` since, if any. The board must
    /// have just been divided.
    pub fn start(&mut self, search: &mut Search, head: Spot, taken: Option<Direction>) {
        self.head = head;
        let room = search.chambers.measure(&search.board, ME, head);
        self.bound = match search.board.compass {
            Compass::Four => room.cells as usize,
            Compass::Eight => usize::MAX,
        };
        for path in [&mut self.plan, &mut self.trial] {
            match taken {
                Some(step) if path.first() == Some(&step) => _ = path.remove(0),
                Some(_) => path.clear(),
                None => {}
            }
            path.truncate(open_length(&search.board, head, path));
        }
    }

    pub fn best(&self) -> Option<Direction> {
        let longer = if self.trial.len() > self.plan.len() { &self.trial } else { &self.plan };
        longer.first().copied()
    }

    /// Spends the search's nodes; true when the plan can't be bettered.
    pub fn improve(&mut self, search: &mut Search, rng: &mut Rng) -> bool {
        while search.nodes > 0 && self.plan.len() < self.bound {
            let end = self.flip_trial(&mut search.board);
            let is_finished = self.grow_trial(search, end, rng);
            self.flip_trial(&mut search.board);
            if is_finished {
                self.begin_another_trial(rng);
            }
            search.nodes -= 1 + self.plan.len() as i32 / 64;
        }
        self.plan.len() >= self.bound
    }

    /// Puts the try on the board, or takes it off again, and returns its end.
    fn flip_trial(&self, board: &mut Board) -> Spot {
        let mut spot = self.head;
        for &direction in &self.trial {
            spot = next_spot(spot, direction);
            board.flip(spot);
        }
        spot
    }

    /// False if the nodes ran out first.
    fn grow_trial(&mut self, search: &mut Search, mut end: Spot, rng: &mut Rng) -> bool {
        // Some tries hug the walls strictly, others stray.
        let noise = 2 + rng.below(4);
        while search.nodes > 0 {
            let Some(direction) = self.next_step(search, end, noise, rng) else { return true };
            end = next_spot(end, direction);
            search.board.flip(end);
            self.trial.push(direction);
        }
        false
    }

    fn begin_another_trial(&mut self, rng: &mut Rng) {
        if self.trial.len() >= self.plan.len() {
            std::mem::swap(&mut self.plan, &mut self.trial);
        }
        // Early steps are about to be taken, so they get more of the tries.
        let length = self.plan.len() as u32;
        let kept = rng.below(length).min(rng.below(length)) as usize;
        self.trial.clear();
        self.trial.extend_from_slice(&self.plan[..kept]);
    }

    /// The step that keeps the most room, and among equals the one with the fewest exits.
    fn next_step(&self, search: &mut Search, from: Spot, noise: u32, rng: &mut Rng) -> Option<Direction> {
        let exits = search.board.exits(from);
        let mut top = i32::MIN;
        let mut best = None;
        for direction in exits {
            let to = next_spot(from, direction);
            let mut room = 0;
            if exits.len() > 1 {
                search.nodes -= 3;
                search.board.flip(to);
                search.board.divide(to, &[]);
                room = search.chambers.measure(&search.board, ME, to).cells;
                search.board.flip(to);
                let falls_short = self.trial.len() + 1 + (room as usize) < self.plan.len();
                if falls_short && search.board.compass == Compass::Four {
                    continue;
                }
            }
            let score = 64 * room - 2 * search.board.exits(to).len() + rng.below(noise) as i32;
            if score > top {
                top = score;
                best = Some(direction);
            }
        }
        best
    }
}

/// How many steps of a path can still be taken.
fn open_length(board: &Board, mut spot: Spot, path: &[Direction]) -> usize {
    for (index, &direction) in path.iter().enumerate() {
        if !board.exits(spot).contains(direction) {
            return index;
        }
        spot = next_spot(spot, direction);
    }
    path.len()
}
