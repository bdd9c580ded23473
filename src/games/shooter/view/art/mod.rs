//! Every sprite. All are computed, and each only once for all the games of an instance.

mod bullets;
mod easel;
mod model;
mod orbs;
mod relief;
mod sprites;

use std::cell::LazyCell;
use std::rc::Rc;

pub use self::bullets::colour_of;
use self::easel::{Canvas, Easel, Lazy, series};
use self::model::Model;
pub use self::orbs::{over, stamp_orb};
pub use self::sprites::{FIRE_FRAMES, FireSize, cloud};
use super::font::{self, Font};
use super::shading::alpha_of;
use crate::engine::{Colour, Frame, Sprite};
use crate::games::shooter::rules::geometry::{Angle, Point};
use crate::games::shooter::rules::script::{Hue, Hull, Op, Prize, Script, Shape};
use crate::games::shooter::rules::tuning::MAX_POWER;
use crate::games::shooter::rules::{Bullet, Craft};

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

/// One ship, at each size.
pub struct CraftArt {
    /// From banked hard left to banked hard right.
    pub banks: Series<Body>,
    pub small: Lazy<Sprite>,
    pub poster: Lazy<Sprite>,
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
    pub small_bomb: Lazy<Sprite>,
    pub bolt: Lazy<Sprite>,
    /// For each level of power.
    pub lances: Series<Sprite>,
    pub veil: Lazy<Sprite>,
    pub petal: Series<Sprite>,
    pub missile: Series<Sprite>,
    pub barrel: Series<Sprite>,
    pub spark: Lazy<Sprite>,
    // These are in the order of their enums' `ALL`, and are read through the methods below.
    crafts: [CraftArt; Craft::ALL.len()],
    enemies: [Series<Body>; Hull::ALL.len()],
    /// There are thousands, of which a game uses few, so even their lists are made when first needed.
    bullets: [[Canvas<Series<Sprite>>; Hue::ALL.len()]; Shape::ALL.len()],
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
        Self {
            crafts: Craft::ALL.map(|each| craft(&easel, each)),
            small_bomb: easel.add(move || small_bomb(&small)),
            bolt: easel.add(sprites::bolt),
            lances: easel.series(MAX_POWER.into(), sprites::lance),
            veil: easel.add(sprites::veil),
            fireballs: FireSize::ALL.map(|size| easel.series(FIRE_FRAMES, move |age| sprites::fireball(size, age))),
            enemies: Hull::ALL.map(enemy),
            bullets: Shape::ALL
                .map(|shape| Hue::ALL.map(|hue| LazyCell::new(Box::new(move || bullet(shape, hue)) as Box<_>))),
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

    /// Puts the enemies and bullets of a script among what is painted ahead, in place of another script's.
    pub fn expect(&self, script: &Script) {
        self.easel.forget_extras();
        let mut is_listed = [[false; Hue::ALL.len()]; Shape::ALL.len()];
        // Hard enemies fire these as they die.
        self.easel.add_extras(&self.bullets[Shape::Pellet as usize][Hue::Violet as usize]);
        for op in &script.code {
            match op {
                Op::Fire(volley) => {
                    // What splits becomes pellets.
                    for shape in [volley.shape, Shape::Pellet] {
                        if !std::mem::replace(&mut is_listed[shape as usize][volley.hue as usize], true) {
                            self.easel.add_extras(&self.bullets[shape as usize][volley.hue as usize]);
                        }
                    }
                }
                Op::Spawn { kind, .. } | Op::Part { kind, .. } | Op::Boss { kind } => {
                    self.easel.add_extras(self.enemy(script.kinds[*kind].hull));
                }
                _ => {}
            }
        }
    }

    /// Paints a few of the sprites that nothing has needed yet, so that within a few seconds of play all are there.
    pub fn paint_ahead(&self) {
        self.easel.paint_some();
    }

    pub fn enemy(&self, hull: Hull) -> &Series<Body> {
        &self.enemies[hull as usize]
    }

    pub fn craft(&self, craft: Craft) -> &CraftArt {
        &self.crafts[craft as usize]
    }

    #[inline(always)]
    pub fn bullet(&self, bullet: &Bullet) -> &Sprite {
        let rotations = &self.bullets[bullet.shape as usize][bullet.hue as usize];
        match bullet.shape {
            Shape::Orb | Shape::Pellet | Shape::Ball | Shape::Hoop | Shape::Bubble => &rotations[0],
            // These look the same from both ends, so their rotations cover half a turn.
            Shape::Needle | Shape::Rice | Shape::Shard => {
                &rotations[bullet.heading.sector(2 * rotations.len()) % rotations.len()]
            }
            Shape::Arrow | Shape::Petal | Shape::Wing => facing(rotations, bullet.heading),
            Shape::Star => &rotations[usize::from(bullet.age / 2) % rotations.len()],
        }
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

fn craft(easel: &Easel, craft: Craft) -> CraftArt {
    let name = if craft == Craft::Kestrel { "ship" } else { craft.word() };
    let banked = move |step: i32| Body::new(Model::named(name).render(Angle(0), step as f32 / 2.0 - 1.0, 1.0));
    CraftArt {
        banks: easel.series(5, banked),
        small: easel.add(|| upright(name, 0.44)),
        poster: easel.add(|| upright(name, 2.6)),
    }
}

pub fn faces_its_course(hull: Hull) -> bool {
    matches!(hull, Hull::Dart | Hull::Swift | Hull::Kite | Hull::Icicle | Hull::Cinder | Hull::Meteor)
}

// What spins needs only the part of a turn after which it looks the same: `count` of the `in_a_turn` steps.

fn enemy(hull: Hull) -> Series<Body> {
    let (count, in_a_turn) = match hull {
        _ if faces_its_course(hull) => (32, 32),
        Hull::Mine => (6, 48),
        Hull::Pod => (8, 32),
        Hull::Lamp | Hull::Flake => (8, 48),
        Hull::Gear => (12, 48),
        _ => (1, 1),
    };
    series(count, move |step| Body::new(turned(hull.word(), Angle::part(step, in_a_turn))))
}

fn bullet(shape: Shape, hue: Hue) -> Series<Sprite> {
    let (count, in_a_turn) = match shape {
        Shape::Needle => (32, 64),
        Shape::Rice | Shape::Shard => (24, 48),
        Shape::Arrow | Shape::Petal | Shape::Wing => (48, 48),
        Shape::Star => (8, 32),
        Shape::Orb | Shape::Pellet | Shape::Ball | Shape::Hoop | Shape::Bubble => (1, 1),
    };
    series(count, move |step| bullets::bullet(shape, hue, Angle::part(step, in_a_turn)))
}
