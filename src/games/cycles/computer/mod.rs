//! The computer riders. They see the arena and nothing else, and their moves are recorded like a player's.

mod board;
mod chambers;
mod fill;
mod search;
#[cfg(test)]
mod tests;

use super::arena::{Arena, Cell, Direction, ones};
use crate::engine::Rng;
use board::{Spot, WINDOW, next_spot};
use fill::Filler;
use search::Search;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Drives as the cycles of a race do.
    Wanderer,
    /// Takes the step that leaves it the most cells to reach first.
    Territory,
    /// Searches ahead, and fills its space once it is alone.
    Search,
}

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Decided,
    Fight,
    Fill,
}

pub struct Computer {
    level: Level,
    /// Whether a foe could still be met when it last looked.
    pub contested: bool,
    at: Cell,
    task: Task,
    /// A bit for each move worth considering.
    allowed: u8,
    search: Search,
    filler: Filler,
    rng: Rng,
}

/// How much to think in a tick of the page, for about two milliseconds: a node's cost goes with the cells in view.
pub fn nodes_a_tick(size: Cell) -> i32 {
    200_000 / (size[0].min(WINDOW) * size[1].min(WINDOW)).max(256)
}

impl Computer {
    /// A search remembers 2 to the power of `memo_bits` positions, at 12 bytes each.
    pub fn new(level: Level, diagonals: bool, memo_bits: u32, rng: Rng) -> Self {
        let search = Search::new(diagonals, if level == Level::Search { memo_bits } else { 0 });
        Self {
            level,
            contested: false,
            at: [0; 2],
            task: Task::Decided,
            allowed: 0,
            search,
            filler: Filler::default(),
            rng,
        }
    }

    /// Takes in a new position, and at once has a move for it.
    pub fn look(&mut self, arena: &Arena, seat: usize) {
        let (me, board) = (&arena.riders[seat], &mut self.search.board);
        let moved = std::mem::replace(&mut self.at, me.at) != me.at;
        self.task = Task::Decided;
        if self.level == Level::Wanderer {
            self.search.best = arena.wander(seat, 1, board.diagonals, &mut self.rng);
            return;
        }
        board.look(arena, me.at);
        let head = board.spot(me.at).unwrap_or(0);
        let (mut foes, mut rival, mut nearest) = (Vec::new(), None, i32::MAX);
        for (index, rider) in arena.riders.iter().enumerate() {
            if let Some(spot) = board.spot(rider.at).filter(|_| rider.alive && index != seat) {
                foes.push(spot);
                let distance = (rider.at[0] - me.at[0]).abs() + (rider.at[1] - me.at[1]).abs();
                if distance < nearest && board.divide(head, &[spot]).contested {
                    (rival, nearest) = (Some(spot), distance);
                }
            }
        }
        self.contested = rival.is_some();
        // The search weighs a head-on crash with its rival; any other is simply avoided.
        let weighed = rival.filter(|_| self.level == Level::Search);
        let (mut open, mut safe) = (0, 0);
        for direction in
            (0..8).filter(|&direction| (board.diagonals || direction & 1 == 0) && arena.is_open(me.at, direction))
        {
            let meets = |&foe: &Spot| {
                Some(foe) != weighed
                    && ones(board.exits(foe).into()).any(|way| next_spot(foe, way as u8) == next_spot(head, direction))
            };
            open |= 1 << direction;
            safe |= u8::from(!foes.iter().any(meets)) << direction;
        }
        self.allowed = if safe == 0 { open } else { safe };
        self.search.best = self.most_territory(head, &foes, me.direction);
        if self.level == Level::Search {
            if let Some(rival) = rival {
                self.task = Task::Fight;
                self.search.start([head, rival], self.allowed, self.search.best);
            } else {
                self.task = Task::Fill;
                self.search.board.divide(head, &[]);
                self.filler.start(&mut self.search, head, moved.then_some(me.direction));
            }
        }
    }

    fn most_territory(&mut self, head: Spot, foes: &[Spot], straight: Direction) -> Direction {
        let board = &mut self.search.board;
        let (mut top, mut best) = (i32::MIN, straight);
        for direction in ones(self.allowed.into()).map(|direction| direction as Direction) {
            let to = next_spot(head, direction);
            board.flip(to);
            let [mine, theirs] = board.divide(to, foes).cells;
            board.flip(to);
            // Among equals, keep to the walls, and then mostly to the course.
            let liking = 2 * i32::from(direction == straight) + self.rng.between(0, 3);
            let score = 64 * (mine - theirs) - 6 * board.exits(to).count_ones() as i32 + liking;
            if score > top {
                (top, best) = (score, direction);
            }
        }
        best
    }

    /// Thinks on for `nodes` floods of the board; true when more thought would change nothing.
    pub fn think(&mut self, nodes: i32) -> bool {
        self.search.nodes = nodes;
        match self.task {
            Task::Decided => true,
            Task::Fight => self.search.deepen(),
            Task::Fill => self.filler.improve(&mut self.search, &mut self.rng),
        }
    }

    pub fn choice(&self) -> Direction {
        let planned =
            self.filler.best().filter(|direction| self.task == Task::Fill && self.allowed >> direction & 1 == 1);
        planned.unwrap_or(self.search.best)
    }
}
