//! Scrolling scenery. Each row is painted once, as it comes into view, so the land never repeats.

use super::art;
use super::noise::chance;
use super::terrain::{self, Spot};
use crate::engine::{Colour, Frame, Rect};
use crate::games::shooter::geometry::{HEIGHT, WIDTH};
use crate::games::shooter::script::Backdrop;

/// Rows ahead of the painted ones whose heights are known, since they cast shadows back.
const AHEAD: i32 = 32;
const SHADE: Colour = Colour::hex(0x140c30);
const SUN: Colour = Colour::hex(0xffeccc);

/// One layer: a screenful of rows in a ring.
struct Strip {
    picture: Frame,
    spots: Vec<Spot>,
    /// The next row of the land to paint, and the backdrop that those before it belong to.
    painted: Option<(i32, Backdrop)>,
}

impl Strip {
    fn new() -> Self {
        let spots = vec![Spot::default(); (WIDTH * AHEAD) as usize];
        Self { picture: Frame::new(WIDTH, HEIGHT), spots, painted: None }
    }

    #[inline(always)]
    fn spot(&self, x: i32, y: i32) -> Spot {
        self.spots[((y & (AHEAD - 1)) * WIDTH + x.max(0)) as usize]
    }

    /// Paints at most `rows` more of the screenful from row `scroll` up. True when it is whole.
    fn paint(&mut self, backdrop: Backdrop, scroll: i32, rows: i32) -> bool {
        let (terrain, top) = (terrain::of(backdrop), scroll + HEIGHT);
        let start = match self.painted {
            Some((next, old)) if old == backdrop && (scroll..=top).contains(&next) => next,
            _ => scroll - AHEAD,
        };
        let end = top.min(start + rows);
        for y in start..end {
            let ahead = y + AHEAD - 1;
            for x in 0..WIDTH {
                self.spots[((ahead & (AHEAD - 1)) * WIDTH + x) as usize] = terrain(x, ahead);
            }
            self.light_row(y);
        }
        self.painted = (end >= scroll).then_some((end, backdrop));
        end == top
    }

    /// Draws the land from row `scroll` up.
    fn draw(&mut self, frame: &mut Frame, backdrop: Backdrop, scroll: i32) {
        self.paint(backdrop, scroll, HEIGHT + AHEAD);
        let seam = scroll.rem_euclid(HEIGHT);
        for top in [seam - HEIGHT, seam] {
            if backdrop == Backdrop::Fortress {
                frame.blit(&self.picture, 0, top)
            } else {
                frame.paste(&self.picture, 0, top)
            }
        }
    }

    fn light_row(&mut self, y: i32) {
        let row = (HEIGHT - 1 - y.rem_euclid(HEIGHT)) * WIDTH;
        for x in 0..WIDTH {
            let (height, mut colour) = self.spot(x, y);
            if colour != Colour::default() {
                let slope = height - self.spot(x - 1, y + 1).0;
                let strength = (slope.abs() * 26.0).clamp(0.0, 76.0) as u8;
                colour = if slope > 0.0 { colour.mix(SUN, strength / 3 * 2) } else { colour.mix(SHADE, strength) };
                let steps = [2, 4, 7, 11, 16, 22, 30];
                if steps.iter().any(|&step| self.spot(x - step, y + step).0 > height + 0.5 + step as f32 * 0.8) {
                    colour = colour.mix(SHADE, 88);
                }
            }
            self.picture.pixels_mut()[(row + x) as usize] = colour.pixel();
        }
    }
}

pub struct Scenery {
    far: Strip,
    near: Strip,
}

impl Scenery {
    pub fn new() -> Self {
        Self { far: Strip::new(), near: Strip::new() }
    }

    /// Paints at most `rows` more of a flight's first screen. True when it is whole, and so quick to draw.
    pub fn prepare(&mut self, backdrop: Backdrop, rows: i32) -> bool {
        (backdrop.has_ground() || self.far.paint(Backdrop::Space, 0, rows))
            && (backdrop == Backdrop::Space || self.near.paint(backdrop, 0, rows))
    }

    /// Draws every pixel, as it is `ticks` into the flight.
    pub fn draw(&mut self, frame: &mut Frame, backdrop: Backdrop, ticks: i32) {
        if !backdrop.has_ground() {
            self.far.draw(frame, Backdrop::Space, ticks / 6);
            for star in 0..48 {
                let speed = 2 + star % 5;
                let x = (chance(star, 0, 1) * WIDTH as f32) as i32;
                let y = (ticks * speed / 3 + (chance(star, 0, 2) * 999.0) as i32) % (HEIGHT + 8) - 8;
                frame.fill_rect(Rect::new(x, y, 1, speed), Colour::hex(0xb0c8ff).alpha(26 * speed as u8));
            }
        }
        if backdrop != Backdrop::Space {
            self.near.draw(frame, backdrop, if backdrop.has_ground() { ticks } else { ticks * 2 });
        }
    }
}

/// A flight's first screen out of focus, from one pixel in `STEP` each way.
pub fn draw_blurred(frame: &mut Frame, backdrop: Backdrop) {
    const STEP: i32 = 8;
    let sample = |x: i32, y: i32| match terrain::of(backdrop)(x, HEIGHT - y).1 {
        gap if gap == Colour::default() => terrain::of(Backdrop::Space)(x, HEIGHT - y).1,
        colour => colour,
    };
    let samples = |y: i32| (0..=WIDTH / STEP).map(|x| sample(x * STEP, y)).collect::<Vec<_>>();
    let part = |along: i32| (along % STEP * 256 / STEP) as u8;
    let (mut above, mut below) = (Vec::new(), samples(0));
    for (y, row) in (0..).zip(frame.pixels_mut().chunks_exact_mut(WIDTH as usize)) {
        if y % STEP == 0 {
            above = std::mem::replace(&mut below, samples(y + STEP));
        }
        for (at, run) in row.chunks_exact_mut(STEP as usize).enumerate() {
            let (left, right) = (above[at].mix(below[at], part(y)), above[at + 1].mix(below[at + 1], part(y)));
            for (x, pixel) in (0..).zip(run) {
                *pixel = left.mix(right, part(x)).pixel();
            }
        }
    }
}

/// Clouds drift between the ground and all that flies.
pub fn draw_clouds(frame: &mut Frame, backdrop: Backdrop, ticks: i32) {
    if backdrop != Backdrop::Sea {
        return;
    }
    for (index, cloud) in (0..).zip(art::clouds()) {
        let travel = ticks * (3 + index) / 2 + 420 + index * 230;
        let (pass, y) = (travel / 900, travel % 900 - 260);
        let x = (chance(pass, index, 3) * 170.0) as i32 + [-130, 370][((pass + index) & 1) as usize];
        frame.blit(&cloud.shadow, x + 34, y + 56);
        frame.blit(&cloud.sprite, x, y);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scenery_prepared_in_slices_equals_scenery_painted_at_once() {
        for backdrop in [Backdrop::Sea, Backdrop::Fortress, Backdrop::Space] {
            let [mut sliced, mut whole] = [(); 2].map(|()| (Scenery::new(), Frame::new(WIDTH, HEIGHT)));
            assert!(!sliced.0.prepare(backdrop, 0));
            assert!((0..12).any(|_| sliced.0.prepare(backdrop, 100)));
            assert!(sliced.0.prepare(backdrop, 0));
            for (scenery, frame) in [&mut sliced, &mut whole] {
                scenery.draw(frame, backdrop, 0);
            }
            assert!(sliced.1.pixels() == whole.1.pixels());
        }
    }
}
