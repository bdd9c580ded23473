//! Turns keys, a drag or the autopilot into the ship's controls.

use super::about::{BOMB, DOWN, FIRE, FOCUS, LEFT, RIGHT, SWAP, UP};
use super::autopilot::Autopilot;
use super::geometry::{PX, Point};
use super::rules::{Controls, Ship, World};
use crate::engine::{Input, Motion, Pointer, PointerButton};

/// The stick's reading at full speed. It is coarse, so that a dragged game makes a short link.
const FULL_STICK: i32 = 8;

pub fn controls(input: &Input) -> Controls {
    let axis = |less, more, stick: i8| {
        (i32::from(input.holds(more)) - i32::from(input.holds(less))) * PX + i32::from(stick) * PX / FULL_STICK
    };
    Controls {
        push: Point::new(axis(LEFT, RIGHT, input.stick[0]), axis(UP, DOWN, input.stick[1])),
        fire: input.holds(FIRE),
        focus: input.holds(FOCUS),
        bomb: input.taps().contains(&BOMB),
        swap: input.taps().contains(&SWAP),
    }
}

/// The ship follows a finger's movement rather than its place, so the finger never has to hide it.
struct Drag {
    finger: Point,
    goal: Point,
}

#[derive(Default)]
pub struct Helm {
    autopilot: Autopilot,
    drag: Option<Drag>,
}

impl Helm {
    pub fn point(&mut self, pointer: Pointer, ship: Point) {
        let finger = Point::from_pixels(pointer.at.x.clamp(-9999, 9999), pointer.at.y.clamp(-9999, 9999));
        match (pointer.motion, &mut self.drag) {
            (Motion::Drag, Some(drag)) => {
                *drag = Drag { finger, goal: (drag.goal + finger - drag.finger).kept_on_field(Ship::MARGIN) };
            }
            (Motion::Down | Motion::Drag, _) if pointer.button == PointerButton::Left => {
                self.drag = Some(Drag { finger, goal: ship });
            }
            (Motion::Up | Motion::Cancel, _) => self.drag = None,
            _ => {}
        }
    }

    pub fn steer(&mut self, world: &World, input: &mut Input, autoplay: bool) {
        if autoplay {
            *input = as_input(self.autopilot.controls(world));
        } else if let Some(drag) = &mut self.drag {
            if !world.ship.is_flying() {
                drag.goal = world.ship.at;
            }
            let step = (drag.goal - world.ship.at).limited(Ship::SPEED + PX / 2).scaled(FULL_STICK, Ship::SPEED);
            input.stick = [step.x as i8, step.y as i8];
            input.hold(FIRE, true);
        }
    }
}

fn as_input(controls: Controls) -> Input {
    let (mut input, Point { x, y }) = (Input::default(), controls.push);
    let held =
        [(LEFT, x < 0), (RIGHT, x > 0), (UP, y < 0), (DOWN, y > 0), (FIRE, controls.fire), (FOCUS, controls.focus)];
    for (control, down) in held {
        input.hold(control, down);
    }
    for (control, pressed) in [(BOMB, controls.bomb), (SWAP, controls.swap)] {
        if pressed {
            input.tap(control);
        }
    }
    input
}
