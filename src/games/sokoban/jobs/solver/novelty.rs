//! How new a position is to a search, after Lipovetzky and Geffner's width-based search. Where no feature improves for
//! hundreds of moves, as in a cramped opening, the way on mostly lies behind something that has not been seen before.

use super::floor::{Cell, Floor};
use super::position::{HOME, Position, scatter};

/// Counts are kept by hash. Two that collide only seem less new than they are.
const SLOTS: usize = 1 << 18;

#[derive(Default)]
pub struct Novelty {
    counts: Vec<u8>,
}

impl Novelty {
    /// Pairs the box that came to `moved` with each other box, and with each cell that the hero can reach. Returns how
    /// often the rarest pair has been met with as much packed, and counts them all.
    pub fn meet(&mut self, floor: &Floor, position: &Position, moved: Cell, packed: u16) -> u8 {
        self.counts.resize(SLOTS, 0);
        let counts = self.counts.as_mut_slice();
        let mut rarest = u8::MAX;
        let mut slot = scatter(u64::from(moved) << 16 | u64::from(packed)) as usize % SLOTS;
        for cells in [&position.boxes, position.cells_of(HOME)] {
            for &cell in cells {
                let count = &mut counts[(slot + cell as usize) % SLOTS];
                rarest = rarest.min(*count);
                *count = count.saturating_add(1);
            }
            slot += floor.size();
            floor.spend(cells.len() / 2);
        }
        rarest
    }
}
