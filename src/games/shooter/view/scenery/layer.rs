//! One scrolling layer of scenery. Each row is painted once, as it comes into view, so the land never repeats.

use std::ops::Range;

use super::terrain::{self, Spot};
use crate::engine::{Colour, Frame, Rect};
use crate::games::shooter::rules::geometry::Extent;
use crate::games::shooter::rules::script::Backdrop;

/// The sun stands ahead and to the left, and no shadow is this long.
const SHADOW_REACH: i32 = 32;
/// A row of the survey has room for the widest field.
const SURVEY_WIDTH: i32 = Extent::WIDE.width;
const SURVEYED_SPOTS: usize = (SURVEY_WIDTH * SHADOW_REACH) as usize;
/// The distances at which a pixel looks for something that shades it.
const SHADOW_STEPS: [i32; 7] = [2, 4, 7, 11, 16, 22, 30];
const SHADE: Colour = Colour::hex(0x140c30);
const SUN: Colour = Colour::hex(0xffeccc);

/// Rows count along the land, in the direction of flight. A layer's `scroll` is the row at the bottom of the field.
pub struct Layer {
    field: Extent,
    /// The part of the field that it is painted for.
    window: Rect,
    /// A screenful of lit rows, as a ring. It is cleared only for its first row, which spares the first draw.
    picture: Frame,
    /// The last `SHADOW_REACH` rows surveyed, as a ring.
    survey: Vec<Spot>,
    backdrop: Backdrop,
    /// The rows that are in `picture`.
    painted: Range<i32>,
    /// The first row that has not been surveyed.
    surveyed_to: i32,
}

impl Layer {
    pub fn new(field: Extent, window: Rect) -> Self {
        Self {
            field,
            window,
            picture: Frame::with_room(field.width, field.height),
            survey: Vec::with_capacity(SURVEYED_SPOTS),
            backdrop: Backdrop::Space,
            painted: 0..0,
            surveyed_to: 0,
        }
    }

    pub fn is_for(&self, field: Extent, window: Rect) -> bool {
        (self.field, self.window) == (field, window)
    }

    /// Paints towards the view at `scroll`, and takes each row that it works on from `rows_left`. True when it is whole.
    pub fn paint(&mut self, backdrop: Backdrop, scroll: i32, rows_left: &mut i32) -> bool {
        let top = scroll + self.field.height - self.window.y;
        let bottom = top - self.window.height;
        if backdrop != self.backdrop || bottom < self.painted.start || bottom > self.painted.end {
            self.backdrop = backdrop;
            self.painted = bottom..bottom;
            self.surveyed_to = bottom;
        }
        while self.painted.end < top {
            if *rows_left == 0 {
                return false;
            }
            *rows_left -= 1;
            if self.survey.is_empty() {
                self.picture.grow(self.field.width, self.field.height);
                self.survey.resize(SURVEYED_SPOTS, Spot::default());
            }
            self.survey_row();
            if self.surveyed_to == self.painted.end + SHADOW_REACH {
                self.light_row(self.painted.end);
                self.painted.end += 1;
                self.painted.start = self.painted.start.max(self.painted.end - self.field.height);
            }
        }
        true
    }

    pub fn draw(&self, frame: &mut Frame, scroll: i32) {
        let seam = scroll.rem_euclid(self.field.height);
        for top in [seam - self.field.height, seam] {
            // Only the fortress has gaps, and copying is faster than blending.
            if self.backdrop == Backdrop::Fortress {
                frame.blit(&self.picture, 0, top);
            } else {
                frame.paste(&self.picture, 0, top);
            }
        }
    }

    #[inline(always)]
    fn survey_index(x: i32, y: i32) -> usize {
        (y.rem_euclid(SHADOW_REACH) * SURVEY_WIDTH + x.max(0)) as usize
    }

    fn survey_row(&mut self) {
        let terrain = terrain::of(self.backdrop);
        let y = self.surveyed_to;
        for x in (self.window.x - SHADOW_REACH).max(0)..self.window.x + self.window.width {
            self.survey[Self::survey_index(x, y)] = terrain(x + terrain::MIDDLE - self.field.width / 2, y);
        }
        self.surveyed_to += 1;
    }

    fn light_row(&mut self, y: i32) {
        let start = (self.field.height - 1 - y.rem_euclid(self.field.height)) * self.field.width;
        for x in self.window.x..self.window.x + self.window.width {
            self.picture.pixels_mut()[(start + x) as usize] = self.lit_colour(x, y).pixel();
        }
    }

    #[inline(always)]
    fn lit_colour(&self, x: i32, y: i32) -> Colour {
        let spot = self.survey[Self::survey_index(x, y)];
        if spot.is_gap() {
            return spot.colour;
        }
        let height_towards_sun = |step: i32| self.survey[Self::survey_index(x - step, y + step)].height;
        let slope = spot.height - height_towards_sun(1);
        let strength = (slope.abs() * 26.0).clamp(0.0, 76.0) as u8;
        let colour =
            if slope > 0.0 { spot.colour.mix(SUN, strength / 3 * 2) } else { spot.colour.mix(SHADE, strength) };
        let is_shaded =
            SHADOW_STEPS.iter().any(|&step| height_towards_sun(step) > spot.height + 0.5 + step as f32 * 0.8);
        if is_shaded { colour.mix(SHADE, 88) } else { colour }
    }
}
