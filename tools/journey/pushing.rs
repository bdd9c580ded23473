//! Tries every way to play a puzzle under some ban, to prove that it can't be won so.

use pocket_arcade::internal::sokoban::jobs::search::{Outcome, Search};
use pocket_arcade::internal::sokoban::rules::{Direction, Fewest};
use rustc_hash::FxHashSet;

use crate::grid::{Squares, each, lowest};
use crate::puzzle::Puzzle;

/// About how many positions a `Pusher` takes up in the time of one of the solver's slices.
const POSITIONS_A_SLICE: u32 = 200;

/// One box taken any distance, while the others stay.
#[derive(Clone, Copy)]
pub struct Carry {
    pub from: Squares,
    pub to: Squares,
    pub pushes: u32,
    /// The position afterwards.
    pub boxes: Squares,
    pub reach: Squares,
}

/// What a player may do. The first has the boxes before a single push, its square and the next; the second strikes
/// out carries from all those of a position.
pub struct Ban<'a> {
    pub allows_push: &'a dyn Fn(Squares, Squares, Squares) -> bool,
    pub sift: &'a dyn Fn(&mut Vec<Carry>),
}

impl Ban<'_> {
    pub const NONE: Ban<'static> = Ban { allows_push: &|_, _, _| true, sift: &|_| {} };
}

pub struct Pusher {
    /// Positions that may still be taken up. At 0 nothing more is decided.
    pub patience: u32,
}

impl Pusher {
    pub fn for_a_glance() -> Self {
        Self { patience: 2 * POSITIONS_A_SLICE }
    }

    /// `None` if patience ran out.
    pub fn can_win(&mut self, puzzle: &Puzzle, ban: &Ban) -> Option<bool> {
        let live = puzzle.live();
        let mut seen = FxHashSet::default();
        let mut pending = vec![(puzzle.boxes, puzzle.reach())];
        while let Some((boxes, reach)) = pending.pop() {
            self.patience = self.patience.checked_sub(1)?;
            let mut carries = carries(puzzle, live, boxes, reach, ban);
            // Deliveries are taken up first, which finds most wins soon.
            carries.sort_by_key(|carry| (carry.boxes & puzzle.goals).count_ones());
            for Carry { boxes, reach, .. } in carries {
                if boxes == puzzle.goals {
                    return Some(true);
                }
                if seen.insert((boxes, lowest(reach))) {
                    pending.push((boxes, reach));
                }
            }
        }
        Some(false)
    }

    /// Whether the game's solver proves that it can't be won at all.
    pub fn is_lost(&mut self, puzzle: &Puzzle) -> bool {
        let mut search = Search::new(&puzzle.board()).polished(Fewest::Moves, 0);
        while let Some(less) = self.patience.checked_sub(POSITIONS_A_SLICE) {
            self.patience = less;
            if let Some(outcome) = search.run() {
                return outcome == Outcome::Unsolvable;
            }
        }
        false
    }

    pub fn needs_more_than(&mut self, puzzle: &Puzzle, ban: &Ban) -> bool {
        self.can_win(puzzle, ban) == Some(false)
    }
}

/// Those that the ban allows, but none that ends off the `live` squares or in a block of 2 x 2 that can never move.
pub fn carries(puzzle: &Puzzle, live: Squares, boxes: Squares, reach: Squares, ban: &Ban) -> Vec<Carry> {
    let Puzzle { grid, floor, goals, .. } = *puzzle;
    let mut all = Vec::new();
    for from in each(boxes & grid.beside(reach)) {
        let mut stops = vec![Carry { from, to: from, pushes: 0, boxes, reach }];
        let mut done = 0;
        while let Some(&stop) = stops.get(done) {
            done += 1;
            for way in Direction::ALL {
                let to = grid.shift(stop.to, way) & live & !stop.boxes;
                let is_new = || !stops.iter().any(|known| known.to == to && known.reach & stop.to != 0);
                let can_push = to != 0 && grid.shift(stop.to, way.opposite()) & stop.reach != 0;
                if can_push && is_new() && (ban.allows_push)(stop.boxes, stop.to, to) {
                    let boxes = stop.boxes ^ stop.to ^ to;
                    let reach = grid.flood(stop.to, floor & !boxes);
                    stops.push(Carry { from, to, pushes: stop.pushes + 1, boxes, reach });
                }
            }
        }
        all.extend(
            stops[1..].iter().filter(|stop| grid.fourth_corners(stop.boxes | !floor) & stop.boxes & !goals == 0),
        );
    }
    (ban.sift)(&mut all);
    all
}
