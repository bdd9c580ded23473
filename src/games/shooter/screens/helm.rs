//! Flying by a finger or the mouse.

use crate::engine::{Motion, Pointer, PointerButton, TickInput};
use crate::games::shooter::rules::World;
use crate::games::shooter::rules::controls::{FIRE, FULL_STICK};
use crate::games::shooter::rules::geometry::{PX, Point};

/// A drag may leave the field, but past this many pixels its place would overflow the field's units.
const FARTHEST: i32 = 9999;

/// The ship follows a finger's movement rather than its place, so the finger never has to hide it.
struct Drag {
    finger: Point,
    goal: Point,
}

#[derive(Default)]
pub struct Helm {
    drag: Option<Drag>,
}

impl Helm {
    pub fn point(&mut self, pointer: Pointer, world: &World) {
        let finger =
            Point::from_pixels(pointer.at.x.clamp(-FARTHEST, FARTHEST), pointer.at.y.clamp(-FARTHEST, FARTHEST));
        match (pointer.motion, &mut self.drag) {
            (Motion::Drag, Some(drag)) => {
                drag.goal = (drag.goal + finger - drag.finger).kept_on_field(world.tuning.ship.margin_pixels);
                drag.finger = finger;
            }
            (Motion::Down | Motion::Drag, _) if pointer.button == PointerButton::Left => {
                self.drag = Some(Drag { finger, goal: world.ship.at });
            }
            (Motion::Up | Motion::Cancel, _) => self.drag = None,
            _ => {}
        }
    }

    /// While a drag lasts, pushes the stick towards its goal and fires.
    pub fn steer(&mut self, world: &World, input: &mut TickInput) {
        let Some(drag) = &mut self.drag else { return };
        if !world.ship.is_flying() {
            drag.goal = world.ship.at;
        }
        let speed = world.tuning.ship.speed.free;
        // A little over full speed, so that rounding down leaves a far goal at full speed.
        let push = (drag.goal - world.ship.at).limited(speed + PX / 2).scaled(FULL_STICK, speed);
        input.stick = [push.x as i8, push.y as i8];
        input.hold(FIRE, true);
    }
}
