//! What a duel keeps for each rider: its wins, its queued turns, and all that sets its speed.

use super::{Direction, Numbers};
use crate::engine::StateHash;

/// The progress that a tick brings at the match's own speed, so every rate is a percentage.
pub const USUAL_RATE: u32 = 100;
/// Reached after so many ticks beside a wall, and lost as quickly.
const MOST_RUSH: u32 = 50;
const HASTE_RATE: u32 = 50;
const MOST_TURNS: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Seat {
    pub wins: u32,
    pub(super) charge: u32,
    pub boosting: bool,
    /// Toward the next step.
    pub(super) progress: u32,
    /// The rate that walls have added.
    rush: u32,
    /// Ticks left of a pickup's extra speed.
    pub(super) haste: u32,
    /// Ticks left at half speed.
    pub chill: u32,
    pub has_drill: bool,
    /// The numbers of directions, of which the first `queued` are waiting.
    turns: [u8; MOST_TURNS],
    queued: usize,
}

impl Seat {
    pub(super) fn new(numbers: &Numbers, wins: u32) -> Self {
        Self { wins, charge: numbers.full_charge, ..Self::default() }
    }

    /// What a tick adds to `progress`.
    pub(super) fn rate(&self) -> u32 {
        let own = if self.boosting { 2 * USUAL_RATE } else { USUAL_RATE };
        let rate = own + self.rush + if self.haste > 0 { HASTE_RATE } else { 0 };
        if self.chill > 0 { rate / 2 } else { rate }
    }

    /// Clearly faster than the match's own speed.
    pub(super) fn is_speeding(&self) -> bool {
        self.rate() > USUAL_RATE + MOST_RUSH / 3
    }

    /// Spends or regains a tick's charge. True if a boost begins.
    pub(super) fn boost(&mut self, numbers: &Numbers, is_wanted: bool) -> bool {
        let was_boosting = self.boosting;
        let needed = if was_boosting { numbers.boost_cost } else { numbers.starting_charge };
        self.boosting = is_wanted && self.charge >= needed;
        if self.boosting {
            self.charge -= numbers.boost_cost;
        } else {
            self.charge = numbers.full_charge.min(self.charge + 1);
        }
        self.boosting && !was_boosting
    }

    /// Lets a tick pass for the walls' and the pickups' effects.
    pub(super) fn coast(&mut self, is_in_slipstream: bool) {
        self.rush = if is_in_slipstream { MOST_RUSH.min(self.rush + 1) } else { self.rush.saturating_sub(1) };
        self.haste = self.haste.saturating_sub(1);
        self.chill = self.chill.saturating_sub(1);
    }

    pub(super) fn can_queue(&self) -> bool {
        self.queued < MOST_TURNS
    }

    pub(super) fn queue(&mut self, turn: Direction) {
        self.turns[self.queued] = turn.number();
        self.queued += 1;
    }

    pub(super) fn last_turn(&self) -> Option<Direction> {
        self.turns.get(self.queued.checked_sub(1)?).map(|&turn| Direction::from_number(turn))
    }

    pub(super) fn next_turn(&mut self) -> Option<Direction> {
        self.queued = self.queued.checked_sub(1)?;
        let [first, second, third] = self.turns;
        self.turns = [second, third, 0];
        Some(Direction::from_number(first))
    }

    /// A match without effects hashes as it did before there were any.
    pub(super) fn add_to(&self, hash: &mut StateHash, has_effects: bool) {
        hash.int(self.wins).int(self.charge).int(self.progress / USUAL_RATE).bytes(&self.turns[..self.queued]);
        if has_effects {
            hash.int(self.progress).int(self.rush).int(self.haste).int(self.chill).int(self.has_drill);
        }
    }
}
