//! The poster around the upright field: a sky, a sun and ridges, in the manner of the stage.

use super::noise::{chance, noise};
use super::shading::{INK, ramp};
use crate::engine::{Colour, Frame, Point, Rect};
use crate::games::shooter::rules::script::Backdrop;

const RIDGES: usize = 4;

#[derive(Clone, Copy)]
enum Skyline {
    Hills,
    Towers,
    Peaks,
    Billows,
}

impl Skyline {
    /// From 0 to 1.
    fn height(self, x: i32, ridge: u32) -> f32 {
        let along = x as f32 + 900.0 * ridge as f32;
        let crest = |width: f32, salt| 1.0 - (noise(along / width, 0.0, ridge + salt) * 2.0 - 1.0).abs();
        match self {
            Self::Hills => noise(along / 170.0, 0.0, ridge) * 0.8 + noise(along / 9.0, 0.0, ridge) * 0.05,
            Self::Towers => chance(x / (21 + 8 * ridge as i32), 0, ridge) * 0.9 + chance(x / 13, 1, ridge) * 0.1,
            Self::Peaks => crest(130.0, 0) * 0.8 + crest(31.0, 9) * 0.2,
            Self::Billows => {
                let swell = (along / 64.0).fract() * 2.0 - 1.0;
                noise(along / 200.0, 0.0, ridge) * 0.7 + (1.0 - swell * swell).sqrt() * 0.3
            }
        }
    }
}

/// The sky from its top to the horizon, and the skyline.
fn manner(backdrop: Backdrop) -> (&'static [u32; 3], Skyline) {
    match backdrop {
        Backdrop::Fields | Backdrop::Sea => (&[0x10305c, 0x3c7c98, 0xf0c890], Skyline::Hills),
        Backdrop::City | Backdrop::Fortress => (&[0x0a0a28, 0x38205c, 0xd85888], Skyline::Towers),
        Backdrop::Glacier => (&[0x061430, 0x145c68, 0x98e0d8], Skyline::Peaks),
        Backdrop::Volcano | Backdrop::Canyon => (&[0x14080f, 0x601820, 0xf08830], Skyline::Peaks),
        Backdrop::Clouds | Backdrop::Space => (&[0x0c0a30, 0x50307c, 0xf8b088], Skyline::Billows),
    }
}

/// The brightest colour of a backdrop's sky.
pub fn accent(backdrop: Backdrop) -> Colour {
    Colour::hex(manner(backdrop).0[2])
}

/// Paints `area` of the frame, and allocates nothing.
pub fn paint(frame: &mut Frame, area: Rect, backdrop: Backdrop) {
    let (sky, skyline) = manner(backdrop);
    let step = area.height / 11;
    let horizon = area.height - 4 * step;
    for y in 0..area.height {
        frame.fill_rect(Rect::new(area.x, area.y + y, area.width, 1), ramp(sky, y as f32 / horizon.max(1) as f32));
    }
    for star in 0..area.width * area.height / 2500 {
        let height = chance(star, area.x, 2);
        let x = area.x + (chance(star, area.x, 1) * area.width as f32) as i32;
        let y = area.y + (height * height * horizon as f32) as i32;
        frame.plot(x, y, Colour::WHITE.alpha(((1.0 - height) * 220.0) as u8));
    }
    if area.x == 0 {
        let sun = Point::new(area.width as f32 * 0.36, (area.y + horizon - step / 2) as f32);
        frame.disc(sun, step as f32 * 1.3, accent(backdrop).lighter(60).alpha(70));
        frame.disc(sun, step as f32, accent(backdrop).lighter(150));
    }
    // In strips, so that the ridges' heights fit on the stack.
    const STRIP: usize = 64;
    for left in (area.x..area.x + area.width).step_by(STRIP) {
        let width = STRIP.min((area.x + area.width - left) as usize);
        let tops: [[i32; STRIP]; RIDGES] = std::array::from_fn(|ridge| {
            let rise = |x: usize| (skyline.height(left + x as i32, ridge as u32) * 1.5 * step as f32) as i32;
            std::array::from_fn(|x| horizon + (ridge as i32 + 1) * step * 4 / 5 - rise(x))
        });
        for y in (horizon - step).max(0)..area.height {
            let start = ((area.y + y) * frame.width() + left) as usize;
            let row = &mut frame.pixels_mut()[start..][..width];
            for (ridge, tops) in (0..).zip(&tops) {
                let mist = ((y - horizon - ridge * step * 4 / 5) * 20 / step.max(1)).clamp(-20, 40);
                let pixel = ramp(sky, 0.72 - ridge as f32 * 0.14).mix(INK, (70 + ridge * 42 - mist) as u8).pixel();
                row.iter_mut().zip(tops).filter(|(_, top)| y >= **top).for_each(|(under, _)| *under = pixel);
            }
        }
    }
}
