//! The ship's controls, and how a replay stores them.

use super::geometry::{PX, Point};
use crate::engine::TickInput;

// Replays store these numbers, so they never change.
pub const UP: u8 = 0;
pub const DOWN: u8 = 1;
pub const LEFT: u8 = 2;
pub const RIGHT: u8 = 3;
pub const FIRE: u8 = 4;
pub const FOCUS: u8 = 5;
pub const BOMB: u8 = 6;
pub const SWAP: u8 = 7;

/// The stick's reading at full speed. It is coarse, so that a dragged game makes a short link.
pub const FULL_STICK: i32 = 8;

/// What the player asks for on one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    /// The direction to fly in. A length of `PX` or more is full speed.
    pub push: Point,
    /// A finger or the mouse pushes, which may go faster than the keys.
    pub is_dragged: bool,
    pub fire: bool,
    pub focus: bool,
    pub bomb: bool,
    pub swap: bool,
}

impl From<&TickInput> for Controls {
    fn from(input: &TickInput) -> Self {
        let axis = |less, more, stick: i8| {
            let keys = match (input.holds(less), input.holds(more)) {
                (true, false) => -PX,
                (false, true) => PX,
                _ => 0,
            };
            keys + i32::from(stick) * PX / FULL_STICK
        };
        let [across, down] = input.stick;
        Self {
            push: Point::new(axis(LEFT, RIGHT, across), axis(UP, DOWN, down)),
            is_dragged: input.stick != [0, 0],
            fire: input.holds(FIRE),
            focus: input.holds(FOCUS),
            bomb: input.taps().contains(&BOMB),
            swap: input.taps().contains(&SWAP),
        }
    }
}

impl Controls {
    /// The keys that a player would press for these.
    pub fn as_keys(&self) -> TickInput {
        let mut input = TickInput::default();
        input.hold(LEFT, self.push.x < 0);
        input.hold(RIGHT, self.push.x > 0);
        input.hold(UP, self.push.y < 0);
        input.hold(DOWN, self.push.y > 0);
        input.hold(FIRE, self.fire);
        input.hold(FOCUS, self.focus);
        if self.bomb {
            input.tap(BOMB);
        }
        if self.swap {
            input.tap(SWAP);
        }
        input
    }
}
