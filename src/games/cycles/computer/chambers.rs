//! How much of a territory one rider can use. Of the chambers behind cut points it can only enter one chain, and on
//! a chessboard colouring it must alternate between the colours.

use super::board::{Board, SPOTS, Spot, next_spot};
use crate::games::cycles::arena::ones;

/// A cell of [`Chambers::measure`]'s result; the low half counts edges.
pub const CELL: i32 = 1 << 16;
const UNSEEN: u16 = 1;
/// The mark of the head. Marks fall from here with the depth of the walk.
const TOP: u16 = u16::MAX;

/// A cell on the depth-first walk, with what has been found below it in its own chamber.
#[derive(Clone, Copy, Default)]
struct Visit {
    spot: u16,
    /// The highest mark that the walk from here has touched.
    reach: u16,
    edges: i32,
    /// By colour, which is the parity of the depth.
    cells: [i32; 2],
    /// The best chain of further chambers, by the colour of its cut point.
    beyond: [i32; 2],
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

    /// The cells and edges of the best chain in `side`'s territory. With four directions, no path has more cells.
    pub fn measure(&mut self, board: &Board, side: usize, head: Spot) -> i32 {
        let (marks, stack) = (&mut self.marks, &mut self.stack[..SPOTS]);
        for (word, &bits) in board.territory(side).iter().enumerate() {
            for bit in ones(bits) {
                marks[usize::from(board.spot_of[(word * 64 + bit) % SPOTS]) % SPOTS] = UNSEEN;
            }
        }
        marks[head] = TOP;
        let (mut depth, mut here) = (0, Visit { spot: head as u16, ..Visit::default() });
        loop {
            let (mut next, mut reach, mut edges) = (0, 0, 0);
            for side in 0..4 {
                let spot = next_spot(here.spot.into(), 2 * side);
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
                if board.diagonals {
                    // A territory may then have parts that the walk never came to.
                    marks.fill(0);
                }
                return here.beyond[0];
            }
            // Only the cells above this one on the walk are still marked, so each edge is counted once.
            let mut child = here;
            let odd = depth as i32 & 1;
            child.cells = [child.cells[0] + 1 - odd, child.cells[1] + odd];
            child.reach = child.reach.max(reach);
            child.edges += edges;
            depth -= 1;
            here = stack[depth % SPOTS];
            if child.reach > TOP - depth as u16 {
                here.reach = here.reach.max(child.reach);
                here.edges += child.edges;
                here.cells = [here.cells[0] + child.cells[0], here.cells[1] + child.cells[1]];
                here.beyond = [here.beyond[0].max(child.beyond[0]), here.beyond[1].max(child.beyond[1])];
            } else {
                // Nothing below leads past this cell: it is the door of a chamber.
                let [even, odd] = child.cells;
                let (same, other, by_same, by_other) = if depth & 1 == 0 {
                    (even, odd, child.beyond[0], child.beyond[1])
                } else {
                    (odd, even, child.beyond[1], child.beyond[0])
                };
                let chain = child.edges
                    + if board.diagonals {
                        (same + other) * CELL + by_same.max(by_other)
                    } else {
                        (2 * same.min(other) * CELL + by_same).max((2 * same.min(other - 1) + 1) * CELL + by_other)
                    };
                here.beyond = if depth & 1 == 0 {
                    [here.beyond[0].max(chain), here.beyond[1]]
                } else {
                    [here.beyond[0], here.beyond[1].max(chain)]
                };
            }
        }
    }
}
