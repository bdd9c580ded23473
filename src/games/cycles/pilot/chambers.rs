//! How much of a territory one rider can use. Of the chambers behind cut points it can only enter one chain, and on
//! a chessboard colouring it must alternate between the colours.
//!
//! One depth-first walk finds the cut points, as in Tarjan's method: a cell is a chamber's door if nothing below it on
//! the walk touches a cell above it.

use super::board::{Board, SPOTS, Spot, next_spot};
use crate::games::cycles::rules::{Compass, Direction};

/// On the walk, room is one number, with cells in the high half and edges in the low. So one addition joins two
/// chambers, and one comparison prefers more cells, and then more edges.
const CELL: i32 = 1 << 16;
const UNSEEN: u16 = 1;
/// The mark of the head. Marks fall from here with the depth of the walk.
const TOP: u16 = u16::MAX;

/// What a rider can use.
pub struct Room {
    /// With four directions, no path has more.
    pub cells: i32,
    pub edges: i32,
}

/// A value for each colour of the chessboard, which is the parity of the depth.
#[derive(Clone, Copy, Default)]
struct ByColour {
    even: i32,
    odd: i32,
}

/// A cell on the walk, with what has been found below it in its own chamber.
#[derive(Clone, Copy, Default)]
struct Visit {
    spot: u16,
    /// The highest mark that the walk from here has touched.
    reach: u16,
    edges: i32,
    cells: ByColour,
    /// The room of the best chain of further chambers, by the colour of its door.
    beyond: ByColour,
}

impl Visit {
    /// Takes in a finished branch of the same chamber.
    #[inline(always)]
    fn absorb(&mut self, branch: &Self) {
        self.reach = self.reach.max(branch.reach);
        self.edges += branch.edges;
        self.cells.even += branch.cells.even;
        self.cells.odd += branch.cells.odd;
        self.beyond.even = self.beyond.even.max(branch.beyond.even);
        self.beyond.odd = self.beyond.odd.max(branch.beyond.odd);
    }

    /// Takes in a finished chamber, to which this cell is the only door.
    #[inline(always)]
    fn open_onto(&mut self, chamber: &Self, is_even: bool, compass: Compass) {
        let Self { cells, beyond, .. } = *chamber;
        // `same` is the door's colour. A path through the chamber begins on the `other`.
        let (same, other) = if is_even { (cells.even, cells.odd) } else { (cells.odd, cells.even) };
        let (past_same, past_other) = if is_even { (beyond.even, beyond.odd) } else { (beyond.odd, beyond.even) };
        let chain = match compass {
            Compass::Eight => (same + other) * CELL + past_same.max(past_other),
            Compass::Four => {
                let leaving_by_same = 2 * same.min(other) * CELL + past_same;
                let leaving_by_other = (2 * same.min(other - 1) + 1) * CELL + past_other;
                leaving_by_same.max(leaving_by_other)
            }
        };
        if is_even {
            self.beyond.even = self.beyond.even.max(chain + chamber.edges);
        } else {
            self.beyond.odd = self.beyond.odd.max(chain + chamber.edges);
        }
    }
}

pub struct Chambers {
    /// Zero for whatever is solid or finished with, so a walk cleans up after itself.
    marks: [u16; SPOTS],
    stack: Vec<Visit>,
}

impl Chambers {
    pub fn new() -> Self {
        Self { marks: [0; SPOTS], stack: vec![Visit::default(); SPOTS] }
    }

    /// The best chain of chambers in `side`'s territory.
    pub fn measure(&mut self, board: &Board, side: usize, head: Spot) -> Room {
        let marks = &mut self.marks;
        let stack = &mut self.stack[..SPOTS];
        board.for_territory(side, |spot| marks[spot] = UNSEEN);
        marks[head] = TOP;
        let mut depth = 0;
        let mut here = Visit { spot: head as u16, ..Visit::default() };
        loop {
            // Spot 0 is in the rim, so it can stand for none.
            let mut next = 0;
            let mut reach = 0;
            let mut edges = 0;
            for quarter in 0..4 {
                let spot = next_spot(here.spot.into(), Direction::from_number(2 * quarter));
                next = std::hint::select_unpredictable(marks[spot] == UNSEEN, spot, next);
                reach = reach.max(marks[spot]);
                edges += i32::from(marks[spot] > UNSEEN);
            }
            if next != 0 {
                stack[depth % SPOTS] = here;
                depth += 1;
                marks[next] = TOP - depth as u16;
                here = Visit { spot: next as u16, ..Visit::default() };
                continue;
            }
            marks[usize::from(here.spot) % SPOTS] = 0;
            if depth == 0 {
                break;
            }
            // Only the cells above this one on the walk are still marked, so each edge is counted once.
            let mut finished = here;
            let odd = depth as i32 % 2;
            finished.cells.even += 1 - odd;
            finished.cells.odd += odd;
            finished.reach = finished.reach.max(reach);
            finished.edges += edges;
            depth -= 1;
            here = stack[depth % SPOTS];
            if finished.reach > TOP - depth as u16 {
                here.absorb(&finished);
            } else {
                here.open_onto(&finished, depth % 2 == 0, board.compass);
            }
        }
        if board.compass == Compass::Eight {
            // A territory may then have parts that the walk never came to.
            marks.fill(0);
        }
        Room { cells: here.beyond.even / CELL, edges: here.beyond.even % CELL }
    }
}
