//! Where a duel's riders start, and in which colours.

use super::{Caprice, Cell, Direction, Entry, Size, Speed};
use crate::engine::{Error, Result};

pub const MAX_SEATS: usize = 4;
pub const SMALLEST_DUEL_SIDE: i32 = 5;

/// Riders facing the middle from the left, right, top and bottom, offset so that going straight is no head-on crash.
pub fn lineup(riders: usize, Size { width, height }: Size) -> Result<Vec<Entry>> {
    if width.min(height) < SMALLEST_DUEL_SIDE {
        return Err(Error::new(format!("A duel needs a size of at least {SMALLEST_DUEL_SIDE}x{SMALLEST_DUEL_SIDE}")));
    }
    let left = Cell::new(width / 6, (height - 1) / 2 - height / 10);
    let top = Cell::new(width / 2 + width / 10, height / 6);
    let opposite = |cell: Cell| Cell::new(width - 1 - cell.x, height - 1 - cell.y);
    let entry = |colour, at, direction| Entry {
        colour,
        direction,
        at,
        speed: Speed::Slow,
        caprice: Caprice::Never,
        alive: true,
    };
    let entries = [
        entry(0x00bfff, left, Direction::East),
        entry(0xff8c00, opposite(left), Direction::West),
        entry(0x32cd32, top, Direction::South),
        entry(0xff69b4, opposite(top), Direction::North),
    ];
    Ok(entries[..riders].to_vec())
}
