//! What lies behind the action: land, stars and clouds.
//!
//! A whole screen of it takes several frames' time to paint. Where more frames are sure to follow, it is painted a
//! slice a frame, and is drawn blurred until it is whole.

mod layer;
mod terrain;
mod upright;

use self::layer::Layer;
use super::art::{Body, cloud};
use super::noise::chance;
use crate::engine::{Colour, Frame, Rect};
use crate::games::shooter::rules::geometry::Extent;
use crate::games::shooter::rules::script::Backdrop;

/// About ten milliseconds' worth.
const ROWS_IN_A_SLICE: i32 = 96;
const CLOUDS: usize = 2;
const STARS: i32 = 48;
/// A blurred picture has one sample in this many pixels each way.
const BLUR: i32 = 8;

/// How much painting a frame has time for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    None,
    Slice,
    Whole,
}

/// A moment of a flight over a backdrop.
#[derive(Clone, Copy)]
pub struct Flight {
    field: Extent,
    backdrop: Backdrop,
    ticks: i32,
}

impl Flight {
    pub fn new(field: Extent, backdrop: Backdrop, ticks: u32) -> Self {
        // Far enough for any game, and near enough that the noise stays exact.
        Self { field, backdrop, ticks: (ticks % (1 << 20)) as i32 }
    }

    /// Of the stars and planets, where they show.
    fn far_scroll(self) -> Option<i32> {
        (!self.backdrop.has_ground()).then_some(self.ticks / 6)
    }

    fn near_scroll(self) -> Option<i32> {
        match self.backdrop {
            Backdrop::Fortress => Some(self.ticks * 2),
            Backdrop::Space => None,
            _ => Some(self.ticks),
        }
    }

    fn has_clouds(self) -> bool {
        matches!(self.backdrop, Backdrop::Sea | Backdrop::Fields)
    }

    /// The unlit colour at a pixel of the field.
    fn sample(self, x: i32, y: i32) -> Colour {
        let x = x + terrain::MIDDLE - self.field.width / 2;
        let ahead = self.field.height - y;
        let near = self.near_scroll().map(|scroll| terrain::of(self.backdrop)(x, scroll + ahead));
        let far = || terrain::of(Backdrop::Space)(x, self.far_scroll().unwrap_or(0) + ahead);
        near.filter(|spot| !spot.is_gap()).unwrap_or_else(far).colour
    }
}

pub struct Scenery {
    far: Layer,
    near: Layer,
    clouds: Vec<Body>,
}

impl Scenery {
    pub fn new(field: Extent) -> Self {
        let window = Rect::new(0, 0, field.width, field.height);
        Self { far: Layer::new(field, window), near: Layer::new(field, window), clouds: Vec::new() }
    }

    /// From now on only the pixels in this window of this field will be right.
    pub fn fit(&mut self, field: Extent, window: Rect) {
        if !self.far.is_for(field, window) {
            self.far = Layer::new(field, window);
            self.near = Layer::new(field, window);
        }
    }

    /// Draws every pixel. False if it had to blur them.
    pub fn draw_land(&mut self, frame: &mut Frame, flight: Flight, effort: Effort) -> bool {
        if !self.paint(flight, effort) {
            draw_blurred(frame, flight);
            return false;
        }
        if let Some(scroll) = flight.far_scroll() {
            self.far.draw(frame, scroll);
            draw_stars(frame, flight.ticks);
        }
        if let Some(scroll) = flight.near_scroll() {
            self.near.draw(frame, scroll);
        }
        true
    }

    fn paint(&mut self, flight: Flight, effort: Effort) -> bool {
        let mut rows_left = match effort {
            Effort::None => 0,
            Effort::Slice => ROWS_IN_A_SLICE,
            Effort::Whole => i32::MAX,
        };
        flight.far_scroll().is_none_or(|scroll| self.far.paint(Backdrop::Space, scroll, &mut rows_left))
            && flight.near_scroll().is_none_or(|scroll| self.near.paint(flight.backdrop, scroll, &mut rows_left))
    }

    /// Paints the clouds that a flight has, as far as `effort` allows. True when all are there.
    pub fn paint_clouds(&mut self, flight: Flight, effort: Effort) -> bool {
        let wanted = if flight.has_clouds() { CLOUDS } else { 0 };
        let affordable = match effort {
            Effort::None => 0,
            Effort::Slice => self.clouds.len() + 1,
            Effort::Whole => wanted,
        };
        for variant in self.clouds.len()..wanted.min(affordable) {
            self.clouds.push(Body::new(cloud(variant as u32)));
        }
        self.clouds.len() >= wanted
    }

    /// Clouds drift between the sea and all that flies, on the left and the right by turns.
    pub fn draw_clouds(&self, frame: &mut Frame, flight: Flight) {
        // Pixels from one pass of a cloud to its next.
        let period = flight.field.height + 420;
        if !flight.has_clouds() {
            return;
        }
        for (index, cloud) in (0..).zip(&self.clouds) {
            let travel = flight.ticks * (3 + index) / 2 + 420 + index * 230;
            let pass = travel / period;
            let lane = if (pass + index) % 2 == 0 { -130 } else { flight.field.width - 270 };
            let x = lane + (chance(pass, index, 3) * 170.0) as i32;
            let y = travel % period - 260;
            frame.blit(&cloud.shadow, x + 34, y + 56);
            frame.blit(&cloud.sprite, x, y);
        }
    }
}

/// The near ones, which streak past.
fn draw_stars(frame: &mut Frame, ticks: i32) {
    for star in 0..STARS {
        let speed = 2 + star % 5;
        let x = (chance(star, 0, 1) * frame.width() as f32) as i32;
        let y = (ticks * speed / 3 + (chance(star, 0, 2) * 999.0) as i32) % (frame.height() + 8) - 8;
        frame.fill_rect(Rect::new(x, y, 1, speed), Colour::hex(0xb0c8ff).alpha(26 * speed as u8));
    }
}

fn draw_blurred(frame: &mut Frame, flight: Flight) {
    let width = frame.width();
    let samples = |y: i32| -> [Colour; (Extent::WIDE.width / BLUR + 1) as usize] {
        std::array::from_fn(|column| flight.sample((column as i32 * BLUR).min(width), y))
    };
    let weight = |along: i32| (along % BLUR * 256 / BLUR) as u8;
    let mut below = samples(0);
    let mut above = below;
    for (y, row) in (0..).zip(frame.pixels_mut().chunks_exact_mut(width as usize)) {
        if y % BLUR == 0 {
            above = below;
            below = samples(y + BLUR);
        }
        for (column, run) in row.chunks_exact_mut(BLUR as usize).enumerate() {
            let left = above[column].mix(below[column], weight(y));
            let right = above[column + 1].mix(below[column + 1], weight(y));
            for (x, pixel) in (0..).zip(run) {
                *pixel = left.mix(right, weight(x)).pixel();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blank() -> (Scenery, Frame) {
        (Scenery::new(Extent::WIDE), Frame::new(640, 480))
    }

    #[test]
    fn scenery_painted_in_slices_while_it_scrolls_and_jumps_equals_scenery_painted_at_once() {
        for backdrop in [Backdrop::Sea, Backdrop::Fortress, Backdrop::Space] {
            let (mut sliced, mut in_slices) = blank();
            assert!(!sliced.draw_land(&mut in_slices, Flight::new(Extent::WIDE, backdrop, 0), Effort::None));
            assert!(!sliced.draw_land(&mut in_slices, Flight::new(Extent::WIDE, backdrop, 700), Effort::Slice));
            let is_whole = |ticks: &u32| {
                sliced.draw_land(&mut in_slices, Flight::new(Extent::WIDE, backdrop, *ticks), Effort::Slice)
            };
            let ticks = (600..620).find(is_whole).expect("it is whole within a third of a second");
            let (mut whole, mut at_once) = blank();
            assert!(whole.draw_land(&mut at_once, Flight::new(Extent::WIDE, backdrop, ticks), Effort::Whole));
            assert!(in_slices == at_once, "{backdrop:?}");
        }
    }
}
