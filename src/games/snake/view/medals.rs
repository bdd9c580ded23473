//! Draws medals, and the meter that shows how a challenge stands.

use crate::engine::{Colour, Frame, Look, Point, Rect, Rules};
use crate::games::snake::rules::{Goal, Medal, TICKS_A_SECOND, Task, World};

fn metal(medal: Medal) -> Colour {
    Colour::hex(match medal {
        Medal::Bronze => 0xd2834a,
        Medal::Silver => 0xc3ccd9,
        Medal::Gold => 0xffc72e,
    })
}

/// It has a pip for each rank, so that colour is not the only cue. One that is not held is hollow.
pub fn medal(frame: &mut Frame, at: Point, radius: f32, medal: Medal, is_held: bool, look: &Look) {
    let (colour, surface) = (metal(medal), look.palette.surface);
    frame.disc(at, radius, if is_held { colour.darker(90) } else { surface.mix(colour.darker(40), 190) });
    frame.disc(at, radius * 0.86, if is_held { colour.lighter(60) } else { surface });
    if is_held {
        frame.disc(at, radius * 0.7, colour);
    }
    let pips = medal as u8;
    for pip in 0..pips {
        let x = (f32::from(pip) - f32::from(pips - 1) / 2.0) * radius * 0.36;
        let ink = if is_held { colour.darker(130) } else { surface.mix(colour.darker(40), 190) };
        frame.capsule(at.moved(x, -0.28 * radius), at.moved(x, 0.28 * radius), radius * 0.09, ink);
    }
}

/// All three side by side, filling the height of `area`.
pub fn row(frame: &mut Frame, area: Rect, held: Option<Medal>, look: &Look) {
    let radius = area.height as f32 * 0.42;
    let middle = Point::new((area.x + area.width / 2) as f32, (area.y + area.height / 2) as f32);
    for (each, offset) in Medal::ALL.into_iter().zip([-2.4, 0.0, 2.4]) {
        medal(frame, middle.moved(offset * radius, 0.0), radius, each, held >= Some(each), look);
    }
}

/// A bar that reaches each medal whose mark is met. It fills with points, or drains with time.
pub fn meter(frame: &mut Frame, area: Rect, goal: Goal, world: &World, look: &Look) {
    let half = area.width.min(area.height) as f32 / 2.0;
    let start = Point::new(area.x as f32, (area.y + area.height) as f32).moved(half, -half);
    let end = Point::new((area.x + area.width) as f32, area.y as f32).moved(-half, half);
    let limit = goal.mark(Medal::Bronze);
    let (level, most) = match goal.task {
        Task::Clear => (goal.time_left(world).unwrap_or(0), limit * TICKS_A_SECOND),
        Task::Eat | Task::Rush(_) => (world.snakes[0].score, goal.mark(Medal::Gold)),
    };
    let place = |level: u32| start.toward(end, level.min(most) as f32 / most as f32);
    for (to, colour) in [(end, look.palette.surface.mix(look.palette.ink, 40)), (place(level), look.palette.accent)] {
        let line = Rect::new(start.x as i32, to.y as i32, (to.x - start.x) as i32, (start.y - to.y) as i32);
        frame.fill_rect(line.inset(-(half * 0.3) as i32), colour);
    }
    let held = if world.is_over() { world.medal() } else { goal.within_mark(world) };
    for each in Medal::ALL {
        let mark = if goal.task == Task::Clear { (limit - goal.mark(each)) * TICKS_A_SECOND } else { goal.mark(each) };
        medal(frame, place(mark), half * 0.82, each, held >= Some(each), look);
    }
}
