//! How a tick's recorded input holds the riders' orders: a tap of `8 * seat + direction` for each turn, and a hold of
//! `seat` for boost. Every stored replay depends on this.

use super::Direction;
use crate::engine::TickInput;

pub fn turn(input: &mut TickInput, seat: usize, direction: Direction) {
    input.tap(8 * seat as u8 + direction.number());
}

pub fn boost(input: &mut TickInput, seat: usize, boosts: bool) {
    input.hold(seat as u8, boosts);
}

/// Seats and their turns, in order. A replay may name a seat that does not exist.
pub fn turns(input: &TickInput) -> impl Iterator<Item = (usize, Direction)> {
    input.taps().iter().map(|&control| (usize::from(control / 8), Direction::from_number(control % 8)))
}

pub fn boosts(input: &TickInput, seat: usize) -> bool {
    input.holds(seat as u8)
}
