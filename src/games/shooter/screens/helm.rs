//! Flying by a finger or the mouse.

use crate::engine::{Motion, Pixel, Pointer, PointerButton, TickInput};
use crate::games::shooter::rules::World;
use crate::games::shooter::rules::controls::{FIRE, FULL_STICK};
use crate::games::shooter::rules::geometry::{PX, Point};

/// A drag may leave the field, but past this many pixels its place would overflow the field's units.
const FARTHEST: i32 = 9999;
/// A fingertip, and what the hand hides under it: how far to each side of a touch, above it and below it.
const TIP_HALF_WIDTH: i32 = 50 * PX;
const TIP_ABOVE: i32 = 75 * PX;
const TIP_BELOW: i32 = 45 * PX;

/// The ship follows a finger's movement rather than its place, so the finger never has to hide it.
struct Drag {
    finger: Point,
    goal: Point,
}

impl Drag {
    fn slip_from_under_finger(&mut self, world: &World) {
        let offset = self.goal - self.finger;
        if offset.x.abs() < TIP_HALF_WIDTH && (-TIP_ABOVE..TIP_BELOW).contains(&offset.y) {
            let clear = Point::new(self.goal.x, self.finger.y - TIP_ABOVE);
            self.goal = world.tuning.field.keep(clear, world.tuning.ship.margin_pixels);
        }
    }
}

#[derive(Default)]
pub struct Helm {
    drag: Option<Drag>,
}

impl Helm {
    /// `origin` is the field's corner in the frame.
    pub fn point(&mut self, pointer: Pointer, origin: Pixel, world: &World) {
        let on_field = |at: i32, origin: i32| at.clamp(-FARTHEST, FARTHEST) - origin;
        let finger = Point::from_pixels(on_field(pointer.at.x, origin.x), on_field(pointer.at.y, origin.y));
        match (pointer.motion, &mut self.drag) {
            (Motion::Drag, Some(drag)) => {
                drag.goal = world.tuning.field.keep(drag.goal + finger - drag.finger, world.tuning.ship.margin_pixels);
                drag.finger = finger;
            }
            (Motion::Down | Motion::Drag, _) if pointer.button == PointerButton::Left => {
                self.drag = Some(Drag { finger, goal: world.ship.at });
            }
            (Motion::Up | Motion::Cancel, _) => self.drag = None,
            _ => {}
        }
        if let Some(drag) = self.drag.as_mut().filter(|_| pointer.touch && world.is_tall()) {
            drag.slip_from_under_finger(world);
        }
    }

    /// While a drag lasts, pushes the stick towards its goal and fires.
    pub fn steer(&mut self, world: &World, input: &mut TickInput) {
        let Some(drag) = &mut self.drag else { return };
        if !world.ship.is_flying() {
            drag.goal = world.ship.at;
        }
        let speed = world.tuning.ship.speed.free;
        let most = speed * world.tuning.ship.drag_percent / 100;
        // A little over full speed, so that rounding down leaves a far goal at full speed.
        let push = (drag.goal - world.ship.at).limited(most + PX / 2).scaled(FULL_STICK, speed);
        input.stick = [push.x as i8, push.y as i8];
        input.hold(FIRE, true);
    }
}
