//! The picture on a practice card.

use std::cell::RefCell;

use super::art::{Art, Poster, stamp};
use super::scenery::{Effort, Flight, Scenery};
use crate::engine::{Frame, Rect};
use crate::games::shooter::rules::geometry::{HEIGHT, Point, WIDTH};
use crate::games::shooter::rules::script::{Checkpoint, Script};

/// The middle of the field, which is all that a portrait shows.
const WINDOW: Rect = Rect::new(140, 105, 360, 270);

thread_local! {
    /// Its own, so that the game's scenery need not be painted again afterwards. A stage's cards share one painting.
    static SCENERY: RefCell<Scenery> = RefCell::new(Scenery::new(WINDOW));
}

/// A stage's scenery, with the boss or else the ship.
pub fn draw_portrait(frame: &mut Frame, script: &Script, checkpoint: Checkpoint) {
    let mut field = Frame::new(WIDTH, HEIGHT);
    let flight = Flight::new(script.stages[checkpoint.stage_index].backdrop, 0);
    SCENERY.with_borrow_mut(|scenery| scenery.draw_land(&mut field, flight, Effort::Whole));
    let centre = Point::from_pixels(WIDTH / 2, HEIGHT / 2);
    match script.boss_at(checkpoint) {
        Some(boss) => stamp(&mut field, &Art::shared().enemy(boss.hull)[0].sprite, centre),
        None => stamp(&mut field, &Poster::shared().ship, centre),
    }
    shrink(&field, frame);
}

/// Fits the window to `frame`, with two samples a pixel.
fn shrink(field: &Frame, frame: &mut Frame) {
    let width = frame.width();
    let height = frame.height();
    let sample = |half_x: i32, half_y: i32| {
        let x = WINDOW.x + half_x * WINDOW.width / (2 * width);
        let y = WINDOW.y + half_y * WINDOW.height / (2 * height);
        field.pixels()[(y * WIDTH + x) as usize].to_le_bytes()
    };
    for (y, row) in (0..).zip(frame.pixels_mut().chunks_exact_mut(width as usize)) {
        for (x, pixel) in (0..).zip(row) {
            let one = sample(2 * x, 2 * y);
            let other = sample(2 * x + 1, 2 * y + 1);
            *pixel = u32::from_le_bytes(std::array::from_fn(|channel| one[channel].midpoint(other[channel])));
        }
    }
}
