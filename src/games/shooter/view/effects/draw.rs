//! How each effect looks at each moment of its life.

use super::{Effects, Sort};
use crate::engine::{self, Colour, Frame};
use crate::games::shooter::rules::geometry::{Angle, PX};
use crate::games::shooter::view::art::{Art, FIRE_FRAMES, stamp, stamp_faded};
use crate::games::shooter::view::font::caption;
use crate::games::shooter::view::shading::place;

impl Effects {
    pub fn draw(&self, frame: &mut Frame, art: &Art) {
        for effect in self.list.iter().filter(|effect| effect.age >= 0) {
            let time = effect.age as f32 / effect.lifetime() as f32;
            let fading = |strength: f32| ((1.0 - time) * strength) as u8;
            let centre = place(effect.at);
            let [x, y] = effect.at.pixels();
            match effect.sort {
                Sort::Fireball(size) => {
                    stamp(frame, &art.fireball(size)[(time * FIRE_FRAMES as f32) as usize], effect.at)
                }
                Sort::Ring(radius) => {
                    let radius = radius as f32 * (1.0 - (1.0 - time) * (1.0 - time) * 0.85);
                    frame.ring(centre, radius, 1.0 + (1.0 - time) * 3.0, Colour::hex(0xfff0d0).alpha(fading(130.0)));
                }
                Sort::Glint(colour) => frame.glow(centre, 8.0 + time * 9.0, colour.alpha(fading(255.0))),
                Sort::Smoke => frame.glow(centre, 4.0 + time * 5.0, Colour::hex(0xd0dcf0).alpha(fading(140.0))),
                Sort::Firework(colour) => {
                    let reach = ((1.0 - (1.0 - time).powi(3)) * 100.0) as i32 * PX;
                    for star in 0..36 {
                        let at = place(effect.at + Angle::part(star, 36).vector(reach >> (star % 2)));
                        frame.glow(at, 11.0, colour.alpha(fading(400.0)));
                        frame.disc(at, 1.6, Colour::WHITE.alpha(fading(400.0)));
                    }
                }
                Sort::Points(points) => {
                    art.fonts.small_gold.write_centred(frame, &caption(format_args!("{points}")), x, y)
                }
                Sort::Words(words) => art.fonts.small.write_centred(frame, words, x, y - 8),
                Sort::Wreck(hull) => {
                    let body = &art.enemy(hull)[0];
                    stamp(frame, &body.sprite, effect.at);
                    stamp_faded(frame, &body.flash, effect.at, (time * time * 230.0) as u8);
                }
            }
        }
        self.sparks.draw(frame, engine::Point::default(), 1.0, 1.3);
    }
}
