//! Scrolling scenery. Each row is painted once, as it comes into view, so the land never repeats.

use super::art::Poster;
use super::noise::chance;
use super::terrain::{self, Spot, Terrain};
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

    /// Draws the land from row `scroll` up.
    fn draw(&mut self, frame: &mut Frame, backdrop: Backdrop, scroll: i32) {
        let terrain: Terrain = match backdrop {
            Backdrop::Sea => terrain::sea,
            Backdrop::Canyon => terrain::canyon,
            Backdrop::Fortress => terrain::fortress,
            Backdrop::Space => terrain::space,
        };
        let end = scroll + HEIGHT;
        let start = match self.painted {
            Some((next, old)) if old == backdrop && (scroll..=end).contains(&next) => next,
            _ => scroll - AHEAD,
        };
        for y in start..end {
            let ahead = y + AHEAD - 1;
            for x in 0..WIDTH {
                self.spots[((ahead & (AHEAD - 1)) * WIDTH + x) as usize] = terrain(x, ahead);
            }
            self.light_row(y);
        }
        self.painted = Some((end, backdrop));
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

/// Clouds drift between the ground and all that flies.
pub fn draw_clouds(frame: &mut Frame, backdrop: Backdrop, ticks: i32) {
    if backdrop != Backdrop::Sea {
        return;
    }
    for (index, cloud) in (0..).zip(&Poster::get().clouds) {
        let travel = ticks * (3 + index) / 2 + 420 + index * 230;
        let (pass, y) = (travel / 900, travel % 900 - 260);
        let x = (chance(pass, index, 3) * 170.0) as i32 + [-130, 370][((pass + index) & 1) as usize];
        frame.blit(&cloud.shadow, x + 34, y + 56);
        frame.blit(&cloud.sprite, x, y);
    }
}
