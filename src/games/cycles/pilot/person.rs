//! A person's keys, swipes and taps as turns.

use crate::engine::{Hands, TickInput};
use crate::games::cycles::about::PersonControls;
use crate::games::cycles::rules::{Cell, Compass, Direction, Duel};

/// With eight directions a key waits this many ticks for a second one.
const CHORD_TICKS: u8 = 3;

struct Waiting {
    direction: Direction,
    ticks_left: u8,
}

#[derive(Default)]
pub struct Person {
    waiting: Option<Waiting>,
}

impl Person {
    /// Calls `turn` for each turn that this tick's presses complete.
    pub fn read_keys(
        &mut self,
        controls: PersonControls,
        pressed: &TickInput,
        hands: Hands,
        compass: Compass,
        mut turn: impl FnMut(Direction),
    ) {
        for direction in pressed.taps().iter().filter_map(|&control| controls.direction_of(control)) {
            if compass == Compass::Four {
                turn(direction);
                continue;
            }
            let earlier = self.waiting.take();
            let is_down = |direction| controls.control_of(direction).is_some_and(|control| hands.is_down(control));
            if is_down(direction.turned(-2)) {
                turn(direction.turned(-1));
            } else if is_down(direction.turned(2)) {
                turn(direction.turned(1));
            } else {
                if let Some(earlier) = earlier {
                    turn(earlier.direction);
                }
                self.waiting = Some(Waiting { direction, ticks_left: CHORD_TICKS });
            }
        }
        if let Some(due) = self.waiting.take_if(|waiting| waiting.ticks_left == 0) {
            turn(due.direction);
        } else if let Some(waiting) = &mut self.waiting {
            waiting.ticks_left -= 1;
        }
    }
}

/// The turn that a tap on `target` asks for. With four directions going straight on needs no tap, so a tap means the
/// side that it is on.
pub fn turn_toward(duel: &Duel, seat: usize, target: Cell) -> Direction {
    let at = duel.arena.riders[seat].at;
    match (duel.terms.compass, duel.heading(seat)) {
        (Compass::Eight, _) => at.direction_to(target),
        (_, Direction::North | Direction::South) if target.x < at.x => Direction::West,
        (_, Direction::North | Direction::South) => Direction::East,
        _ if target.y < at.y => Direction::North,
        _ => Direction::South,
    }
}
