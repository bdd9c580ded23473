//! Every sprite, painted once: the title's few with the first frame, and the rest only if play begins.

use super::font::{self, Font};
use super::model::{Model, length, ramp, unit, unturn};
use super::noise::fractal;
use crate::engine::{Colour, Frame, Sprite};
use crate::games::shooter::geometry::{Angle, Point};
use crate::games::shooter::script::{self, Look, Prize, Shape};

pub const FIRE_FRAMES: usize = 14;
/// In the order of `script::Colour`.
const BULLET_HUES: [u32; 6] = [0xff38b0, 0xff2c34, 0xff9410, 0x38e848, 0x2c8cff, 0xb050ff];

/// Something that flies: its picture, its shadow, and its white shape for when it is hit.
pub struct Body {
    pub sprite: Sprite,
    pub shadow: Sprite,
    pub flash: Sprite,
}

impl Body {
    fn new(sprite: Sprite) -> Self {
        let silhouette = |colour: Colour, strength: u32| {
            let mut shape = sprite.clone();
            for pixel in shape.pixels_mut() {
                *pixel = colour.alpha(((*pixel >> 24) * strength / 255) as u8).pixel();
            }
            shape
        };
        Self { shadow: silhouette(Colour::hex(0x080820), 84), flash: silhouette(Colour::WHITE, 255), sprite }
    }
}

/// What the title shows.
pub struct Poster {
    pub large_ship: Sprite,
    /// Heading left and right.
    pub darts: Vec<Sprite>,
    /// A boss, its turret, the turret's barrel and its cannon.
    pub boss: Vec<Sprite>,
}

impl Poster {
    pub fn get() -> &'static Self {
        thread_local!(static POSTER: &'static Poster = Box::leak(Box::new(Poster::new())));
        POSTER.with(|poster| *poster)
    }

    fn new() -> Self {
        let upright = |name: &str, zoom: f32| Model::named(name).render(Angle(0), 0.0, zoom);
        Self {
            large_ship: upright("ship", 2.6),
            darts: series(2, &|index| Model::named("dart").render(Angle::part([2, 30][index], 32), 0.0, 1.0)),
            boss: series(4, &|index| upright(["albatross", "turret", "barrel", "cannon"][index], 1.0)),
        }
    }
}

pub fn clouds() -> &'static [Body] {
    thread_local!(static CLOUDS: &'static [Body] = bodies(series(2, &cloud)).leak());
    CLOUDS.with(|clouds| *clouds)
}

pub struct Art {
    /// From banked hard left to banked hard right.
    pub ship: Vec<Body>,
    pub small_ship: Sprite,
    /// For each look, its rotations.
    pub enemies: Vec<Vec<Body>>,
    pub barrel: Vec<Sprite>,
    /// For each shape and then each colour, its rotations.
    pub bullets: Vec<Vec<Sprite>>,
    pub bolt: Sprite,
    pub petal: Vec<Sprite>,
    pub missile: Vec<Sprite>,
    pub slash: Vec<Sprite>,
    pub prizes: Vec<Sprite>,
    pub small_bomb: Sprite,
    pub spark: Sprite,
    /// Small, medium and large, each as its frames.
    pub fireballs: Vec<Vec<Sprite>>,
    pub small: Font,
    pub small_gold: Font,
    pub medium: Font,
    pub medium_gold: Font,
    pub large: Font,
    pub large_red: Font,
}

impl Art {
    /// Shared by every game in this instance, so that a restart or a seek paints nothing again.
    pub fn get() -> &'static Self {
        thread_local!(static ART: &'static Art = Box::leak(Box::new(Art::new())));
        ART.with(|art| *art)
    }

    fn new() -> Self {
        let (ship, barrel, missile) = (Model::named("ship"), Model::named("barrel"), Model::named("missile"));
        let (small, medium) = (Font::new(1, font::SILVER), Font::new(2, font::SILVER));
        let mut prizes =
            series(Prize::ALL.len(), &|index| Model::named(Prize::WORDS[index]).render(Angle(0), 0.0, 1.0));
        for (sprite, letter) in prizes.iter_mut().zip(b"PB+") {
            medium.write(sprite, &[*letter], sprite.width() / 2 - 8, sprite.height() / 2 - 8);
        }
        let mut small_bomb = Model::named("bomb").render(Angle(0), 0.0, 0.62);
        small.write(&mut small_bomb, b"B", 7, 5);
        Self {
            ship: bodies(series(5, &|index| ship.render(Angle(0), index as f32 / 2.0 - 1.0, 1.0))),
            small_ship: ship.render(Angle(0), 0.0, 0.44),
            enemies: Look::ALL.iter().map(|&look| bodies(enemy(look))).collect(),
            barrel: series(32, &|index| barrel.render(Angle::part(index as i32, 32), 0.0, 1.0)),
            bullets: (0..Shape::ALL.len() * BULLET_HUES.len()).map(bullet).collect(),
            bolt: streak(Angle::UP, 3.4, 14.0, &[0x1860ff, 0x50d8ff, 0xe8ffff]),
            petal: series(64, &|index| {
                streak(Angle::part(index as i32, 64), 4.0, 9.0, &[0x00a080, 0x40f0c0, 0xe0fff0])
            }),
            missile: series(32, &|index| missile.render(Angle::part(index as i32, 32), 0.0, 1.0)),
            slash: series(5 * 4, &slash),
            prizes,
            small_bomb,
            spark: picture(5, 5, &|x, y| Colour::hex(0xffe890).alpha(opacity(2.6 - x.abs().sqrt() - y.abs().sqrt()))),
            fireballs: [14, 30, 58].iter().map(|&size| series(FIRE_FRAMES, &|age| fireball(size, age))).collect(),
            small,
            small_gold: Font::new(1, font::GOLD),
            medium,
            medium_gold: Font::new(2, font::GOLD),
            large: Font::new(4, font::GOLD),
            large_red: Font::new(5, font::CRIMSON),
        }
    }

    #[inline(always)]
    pub fn bullet(&self, shape: Shape, colour: script::Colour) -> &[Sprite] {
        &self.bullets[shape as usize * BULLET_HUES.len() + colour as usize]
    }
}

/// Blends a sprite about its centre.
#[inline(always)]
pub fn stamp(frame: &mut Frame, sprite: &Sprite, at: Point) {
    let [x, y] = at.pixels();
    frame.blit(sprite, x - (sprite.width() >> 1), y - (sprite.height() >> 1));
}

pub fn stamp_faded(frame: &mut Frame, sprite: &Sprite, at: Point, opacity: u8) {
    let [x, y] = at.pixels();
    frame.blit_faded(sprite, x - sprite.width() / 2, y - sprite.height() / 2, opacity);
}

fn series(count: usize, make: &dyn Fn(usize) -> Sprite) -> Vec<Sprite> {
    (0..count).map(make).collect()
}

fn bodies(sprites: Vec<Sprite>) -> Vec<Body> {
    sprites.into_iter().map(Body::new).collect()
}

fn opacity(cover: f32) -> u8 {
    (unit(cover) * 255.0) as u8
}

/// A sprite from the colour at each place, measured from its centre.
fn picture(half_width: i32, half_height: i32, colour: &dyn Fn(f32, f32) -> Colour) -> Sprite {
    let mut sprite = Sprite::new(2 * half_width, 2 * half_height);
    for (index, pixel) in (0..).zip(sprite.pixels_mut()) {
        let (x, y) = (index % (2 * half_width) - half_width, index / (2 * half_width) - half_height);
        *pixel = colour(x as f32 + 0.5, y as f32 + 0.5).pixel();
    }
    sprite
}

fn enemy(look: Look) -> Vec<Sprite> {
    let model = Model::named(Look::WORDS[look as usize]);
    // Those that spin need only the part of a turn after which they look the same.
    let (count, in_a_turn) = match look {
        Look::Dart => (32, 32),
        Look::Mine => (6, 48),
        Look::Pod => (8, 32),
        _ => (1, 1),
    };
    series(count, &|index| model.render(Angle::part(index as i32, in_a_turn), 0.0, 1.0))
}

/// A white heart, a bright rim and a dark edge: one of the three stands out on any ground.
fn bullet(index: usize) -> Vec<Sprite> {
    let (shape, hue) = (Shape::ALL[index / BULLET_HUES.len()], Colour::hex(BULLET_HUES[index % BULLET_HUES.len()]));
    let (half, count, in_a_turn, rim) = match shape {
        Shape::Orb => (8, 1, 1, 2.6),
        Shape::Pellet => (6, 1, 1, 1.8),
        Shape::Needle => (10, 32, 64, 1.5),
        Shape::Star => (10, 8, 32, 1.7),
        Shape::Ball => (16, 1, 1, 5.0),
    };
    series(count, &|turn| {
        let unturn = unturn(Angle::part(turn as i32, in_a_turn));
        picture(half, half, &|x, y| {
            let (x, y) = unturn(x, y);
            let depth = match shape {
                Shape::Needle => 9.2 - length(x.abs() + 5.8, y * 0.82),
                Shape::Star => (3.1 - x.abs().sqrt() - y.abs().sqrt()) * 1.3 + 3.0 - length(x, y) * 0.42,
                _ => half as f32 - 1.8 - length(x, y),
            };
            let body = hue.darker(215).mix(hue, opacity(depth + 0.5)).lighter(opacity((depth - rim) / rim * 1.6 + 0.4));
            body.alpha(opacity(depth + 1.9))
        })
    })
}

/// The ship's shots are soft and have no dark edge, so that they never pass for bullets.
fn streak(angle: Angle, half_width: f32, half_length: f32, stops: &[u32]) -> Sprite {
    let (unturn, half) = (unturn(angle), half_length as i32 + 1);
    picture(if angle == Angle::UP { 6 } else { half }, half, &|x, y| {
        let (x, y) = unturn(x, y);
        let heat = 1.0 - length(x / (half_width * (1.0 + y / half_length * 0.45)), y / half_length);
        ramp(stops, heat * 1.7).alpha(opacity(heat * 3.2) / 8 * 7)
    })
}

/// Four frames of the knife's sweep at each power.
fn slash(index: usize) -> Sprite {
    let (radius, age) = (40.0 + (index / 4 * 4) as f32, (index % 4) as f32);
    picture(radius as i32 + 2, radius as i32 + 2, &|x, y| {
        let swept = f32::from(Point::new((x * 16.0) as i32, (-y * 16.0) as i32).angle().0) / 22000.0;
        let behind = age * 0.6 - 0.1 - swept;
        let depth = (radius - length(x, y)) / (radius * 0.5 * unit(1.0 - swept * swept) + 0.1);
        let heat = unit(1.0 - depth) * unit(radius - length(x, y)) * unit(behind * 9.0) * unit(1.5 - behind * 0.7);
        ramp(&[0x2050ff, 0x60e0ff, 0xffffff], heat * 1.2).alpha(opacity(heat * 1.5))
    })
}

/// Billows that swell, cool from white through red to smoke, and tear apart.
fn fireball(radius: i32, age: usize) -> Sprite {
    let (size, time) = (radius as f32, (age as f32 + 0.6) / FIRE_FRAMES as f32);
    let swell = size * (0.3 + 0.7 * time.sqrt());
    picture(radius, radius, &|x, y| {
        let away = length(x, y) / swell;
        if away > 1.0 {
            return Colour::default();
        }
        let grain = (2.0 + size / 30.0) / swell;
        let billow = fractal(x * grain + size, y * grain + time * 0.8, 3, radius as u32);
        let body = billow * 1.5 + 0.42 - away * away * 1.3 - time * time * (1.25 - away * 0.7);
        let heat = ((body * 0.75 + 0.62 - time * 0.8) * 10.0).floor() / 10.0;
        let colour = ramp(&[0x241c28, 0x50303a, 0xc03418, 0xff8c1c, 0xffdc60, 0xffffff], heat);
        colour.alpha(opacity(unit(body * 9.0) * (1.5 - time)))
    })
}

fn cloud(index: usize) -> Sprite {
    let thickness = |x: f32, y: f32| {
        fractal(x / 52.0, y / 44.0, 4, 200 + 9 * index as u32) * 1.3 - 0.1 - length(x / 150.0, y / 90.0).powi(2)
    };
    picture(132, 82, &|x, y| {
        let here = thickness(x, y);
        if here < 0.0 {
            return Colour::default();
        }
        let light = 0.55 + (here - thickness(x - 3.0, y - 4.0)) * 4.0;
        let edge = unit((132.0 - x.abs()) / 14.0) * unit((82.0 - y.abs()) / 14.0);
        ramp(&[0x6884b4, 0xb4c8e4, 0xf4f8ff], (light * 8.0).floor() / 8.0)
            .alpha(opacity(unit(here * 3.2) * edge * 0.62))
    })
}
