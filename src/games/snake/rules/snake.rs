//! One snake: its body, and the turns that it has been given.

use super::board::{Board, Heading, Tile};

#[derive(Clone, Copy)]
pub struct Segment {
    pub spot: u16,
    /// The way that the head was going when it came here.
    pub heading: Heading,
}

/// What a snake's last step came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Waited,
    Moved,
    Ate,
    Sickened,
    HitWall,
    HitSnake,
    Poisoned,
}

#[derive(Clone)]
pub struct Snake {
    /// Head first; never empty.
    pub body: Vec<Segment>,
    pub heading: Heading,
    pub turns: Vec<Heading>,
    pub score: u32,
    pub fate: Fate,
    /// Where the tail was before the last step, if it moved.
    pub vacated: Option<Segment>,
}

impl Snake {
    pub fn head(&self) -> u16 {
        self.body[0].spot
    }

    pub fn is_dead(&self) -> bool {
        matches!(self.fate, Fate::HitWall | Fate::HitSnake | Fate::Poisoned)
    }

    /// The heading after every queued turn.
    pub fn intent(&self) -> Heading {
        *self.turns.last().unwrap_or(&self.heading)
    }

    /// Queues a turn, if it is one at a right angle.
    pub(super) fn turn(&mut self, heading: Heading, most_queued: usize) -> bool {
        // A snake that waits at an obstacle may face away from its neck's line, and must not turn back into it.
        let last = *self.turns.last().unwrap_or(&self.body[0].heading);
        let straightens = self.turns.is_empty() && heading == last && heading != self.heading;
        let counts = self.turns.len() < most_queued && (heading.is_across(last) || straightens);
        if counts {
            self.turns.push(heading);
        }
        counts
    }

    pub(super) fn drop_tail(&mut self, board: &mut Board) {
        self.vacated = self.body.pop();
        if let Some(tail) = self.vacated {
            board.set(tail.spot, Tile::Free);
        }
    }
}
