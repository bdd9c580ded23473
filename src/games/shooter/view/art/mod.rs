//! Every sprite. All are computed, and each only once for all the games of an instance.

mod easel;
mod model;
mod relief;
mod sprites;

use std::rc::Rc;

use self::easel::{Easel, Lazy};
use self::model::Model;
pub use self::sprites::{FIRE_FRAMES, FireSize, cloud};
use super::font::{self, Font};
use super::shading::alpha_of;
use crate::engine::{Colour, Frame, Sprite};
use crate::games::shooter::rules::geometry::{Angle, Point};
use crate::games::shooter::rules::script::{Hue, Hull, Prize, Shape};
use crate::games::shooter::rules::tuning::MAX_POWER;

/// Something that flies: its picture, its shadow, and its white shape for when it is hit.
pub struct Body {
    pub sprite: Sprite,
    pub shadow: Sprite,
    pub flash: Sprite,
}

impl Body {
    pub fn new(sprite: Sprite) -> Self {
        let silhouette = |colour: Colour, strength: u32| {
            let mut shape = sprite.clone();
            for pixel in shape.pixels_mut() {
                *pixel = colour.alpha((alpha_of(*pixel) * strength / 255) as u8).pixel();
            }
            shape
        };
        Self { shadow: silhouette(Colour::hex(0x080820), 84), flash: silhouette(Colour::WHITE, 255), sprite }
    }
}

/// The title's sprites, apart from the rest so that the first draw makes no others.
pub struct Poster {
    pub ship: Sprite,
    pub dart_heading_right: Sprite,
    pub dart_heading_left: Sprite,
    pub boss: Sprite,
    pub turret: Sprite,
    pub barrel: Sprite,
    pub cannon: Sprite,
}

impl Poster {
    pub fn shared() -> Rc<Self> {
        thread_local!(static POSTER: Rc<Poster> = Rc::new(Poster::new()));
        POSTER.with(Rc::clone)
    }

    fn new() -> Self {
        Self {
            ship: upright("ship", 2.6),
            dart_heading_right: turned("dart", Angle::part(2, 32)),
            dart_heading_left: turned("dart", Angle::part(30, 32)),
            boss: upright("albatross", 1.0),
            turret: upright("turret", 1.0),
            barrel: upright("barrel", 1.0),
            cannon: upright("cannon", 1.0),
        }
    }
}

pub struct Fonts {
    pub small: Lazy<Font>,
    pub small_gold: Lazy<Font>,
    pub medium: Lazy<Font>,
    pub medium_gold: Lazy<Font>,
    pub large: Lazy<Font>,
    pub large_red: Lazy<Font>,
}

/// A sprite at each of its rotations, or in each frame of its animation.
pub type Series<T> = Vec<Lazy<T>>;

pub struct Art {
    pub fonts: Fonts,
    /// From banked hard left to banked hard right.
    pub ship: Series<Body>,
    pub small_ship: Lazy<Sprite>,
    pub small_bomb: Lazy<Sprite>,
    pub bolt: Lazy<Sprite>,
    pub petal: Series<Sprite>,
    pub missile: Series<Sprite>,
    pub barrel: Series<Sprite>,
    pub spark: Lazy<Sprite>,
    // These are in the order of their enums' `ALL`, and are read through the methods below.
    enemies: [Series<Body>; Hull::ALL.len()],
    bullets: [[Series<Sprite>; Hue::ALL.len()]; Shape::ALL.len()],
    prizes: [Lazy<Sprite>; Prize::ALL.len()],
    fireballs: [Series<Sprite>; FireSize::ALL.len()],
    /// For each level of power.
    slashes: Vec<Series<Sprite>>,
    easel: Easel,
}

impl Art {
    pub fn shared() -> Rc<Self> {
        thread_local!(static ART: Rc<Art> = Rc::new(Art::new()));
        ART.with(Rc::clone)
    }

    /// Paints nothing yet. What a game needs first comes first.
    fn new() -> Self {
        let easel = Easel::default();
        let fonts = Fonts {
            small: easel.add(|| Font::new(1, font::SILVER)),
            small_gold: easel.add(|| Font::new(1, font::GOLD)),
            medium: easel.add(|| Font::new(2, font::SILVER)),
            medium_gold: easel.add(|| Font::new(2, font::GOLD)),
            large: easel.add(|| Font::new(4, font::GOLD)),
            large_red: easel.add(|| Font::new(5, font::CRIMSON)),
        };
        let small = Rc::clone(&fonts.small);
        let banked = |step: i32| Body::new(Model::named("ship").render(Angle(0), step as f32 / 2.0 - 1.0, 1.0));
        Self {
            ship: easel.series(5, banked),
            small_ship: easel.add(|| upright("ship", 0.44)),
            small_bomb: easel.add(move || small_bomb(&small)),
            bolt: easel.add(sprites::bolt),
            fireballs: FireSize::ALL.map(|size| easel.series(FIRE_FRAMES, move |age| sprites::fireball(size, age))),
            enemies: Hull::ALL.map(|hull| enemy(&easel, hull)),
            bullets: Shape::ALL.map(|shape| Hue::ALL.map(|hue| bullet(&easel, shape, hue))),
            barrel: easel.series(32, |step| turned("barrel", Angle::part(step, 32))),
            petal: easel.series(64, |step| sprites::petal(Angle::part(step, 64))),
            missile: easel.series(32, |step| turned("missile", Angle::part(step, 32))),
            slashes: (1..=MAX_POWER).map(|power| easel.series(4, move |age| sprites::slash(power, age))).collect(),
            spark: easel.add(sprites::spark),
            prizes: Prize::ALL.map(|kind| {
                let medium = Rc::clone(&fonts.medium);
                easel.add(move || prize(kind, &medium))
            }),
            fonts,
            easel,
        }
    }

    /// Paints a few of the sprites that nothing has needed yet, so that within two seconds of play all are there.
    pub fn paint_ahead(&self) {
        self.easel.paint_some();
    }

    pub fn enemy(&self, hull: Hull) -> &Series<Body> {
        &self.enemies[hull as usize]
    }

    #[inline(always)]
    pub fn bullet(&self, shape: Shape, hue: Hue) -> &Series<Sprite> {
        &self.bullets[shape as usize][hue as usize]
    }

    pub fn prize(&self, prize: Prize) -> &Sprite {
        &self.prizes[prize as usize]
    }

    pub fn fireball(&self, size: FireSize) -> &Series<Sprite> {
        &self.fireballs[size as usize]
    }

    pub fn slash(&self, power: u8) -> &Series<Sprite> {
        &self.slashes[usize::from(power - 1)]
    }
}

/// The nearest of a whole turn of rotations.
pub fn facing<T>(rotations: &Series<T>, heading: Angle) -> &T {
    &rotations[heading.sector(rotations.len())]
}

/// Blends a sprite about its centre.
#[inline(always)]
pub fn stamp(frame: &mut Frame, sprite: &Sprite, at: Point) {
    let [x, y] = at.pixels();
    frame.blit(sprite, x - sprite.width() / 2, y - sprite.height() / 2);
}

pub fn stamp_faded(frame: &mut Frame, sprite: &Sprite, at: Point, opacity: u8) {
    let [x, y] = at.pixels();
    frame.blit_faded(sprite, x - sprite.width() / 2, y - sprite.height() / 2, opacity);
}

fn upright(model: &str, zoom: f32) -> Sprite {
    Model::named(model).render(Angle(0), 0.0, zoom)
}

fn turned(model: &str, angle: Angle) -> Sprite {
    Model::named(model).render(angle, 0.0, 1.0)
}

fn small_bomb(font: &Font) -> Sprite {
    let mut sprite = upright("bomb", 0.62);
    font.write(&mut sprite, "B", 7, 5);
    sprite
}

fn prize(prize: Prize, font: &Font) -> Sprite {
    let letter = match prize {
        Prize::Power => "P",
        Prize::Bomb => "B",
        Prize::Life => "+",
        Prize::Medal => "",
    };
    let mut sprite = upright(prize.word(), 1.0);
    let left = sprite.width() / 2 - 8;
    let top = sprite.height() / 2 - 8;
    font.write(&mut sprite, letter, left, top);
    sprite
}

// What spins needs only the part of a turn after which it looks the same: `count` of the `in_a_turn` steps.

fn enemy(easel: &Easel, hull: Hull) -> Series<Body> {
    let (count, in_a_turn) = match hull {
        Hull::Dart => (32, 32),
        Hull::Mine => (6, 48),
        Hull::Pod => (8, 32),
        _ => (1, 1),
    };
    easel.series(count, move |step| Body::new(turned(hull.word(), Angle::part(step, in_a_turn))))
}

fn bullet(easel: &Easel, shape: Shape, hue: Hue) -> Series<Sprite> {
    let (count, in_a_turn) = match shape {
        Shape::Needle => (32, 64),
        Shape::Star => (8, 32),
        Shape::Orb | Shape::Pellet | Shape::Ball => (1, 1),
    };
    easel.series(count, move |step| sprites::bullet(shape, hue, Angle::part(step, in_a_turn)))
}
