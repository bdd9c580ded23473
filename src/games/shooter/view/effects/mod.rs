//! Explosions, sparks, shock rings, floating scores, shake and flashes. None of it touches the rules.

mod draw;

use super::art::{FireSize, colour_of};
use super::field::is_homeward;
use super::shading::place;
use crate::engine::{Colour, Rng, Sparks};
use crate::games::shooter::rules::geometry::{Angle, PX, Point};
use crate::games::shooter::rules::pool::Pool;
use crate::games::shooter::rules::script::{Hue, Hull, Prize};
use crate::games::shooter::rules::{BlastShape, Event, EventKind, ShotKind, World};

/// Ticks from one screen flash to the next, at least: two a second at most.
const FLASH_GAP: u32 = 30;
/// How long a beaten boss burns before it bursts.
const WRECK_TICKS: i32 = 60;
const FLAME: Colour = Colour::hex(0xffc860);
const ICE: Colour = Colour::hex(0x90e8ff);

#[derive(Clone, Copy)]
enum Sort {
    Fireball(FireSize),
    /// With its final radius in pixels.
    Ring(i32),
    Glint(Colour),
    Smoke,
    Firework(Colour),
    Points(u32),
    Words(&'static str),
    Wreck(Hull),
}

#[derive(Clone, Copy)]
struct Effect {
    sort: Sort,
    at: Point,
    velocity: Point,
    /// Negative until it begins.
    age: i32,
}

impl Effect {
    fn lifetime(&self) -> i32 {
        match self.sort {
            Sort::Fireball(FireSize::Small) => 21,
            Sort::Fireball(FireSize::Medium) => 28,
            Sort::Fireball(FireSize::Large) => 35,
            Sort::Ring(_) => 22,
            Sort::Glint(_) => 7,
            Sort::Smoke => 14,
            Sort::Firework(_) => 70,
            Sort::Points(_) | Sort::Words(_) => 45,
            Sort::Wreck(_) => WRECK_TICKS + 8,
        }
    }
}

pub struct Effects {
    list: Pool<Effect, 400>,
    sparks: Sparks,
    rng: Rng,
    /// In quarter pixels.
    shake: i32,
    ticks_since_flash: u32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            list: Pool::default(),
            sparks: Sparks::new(220),
            rng: Rng::new(0),
            shake: 0,
            ticks_since_flash: FLASH_GAP,
        }
    }
}

impl Effects {
    /// Keeps the memory, as a seek may call it often.
    pub fn clear(&mut self) {
        self.list.clear();
        while self.sparks.advance() {}
        self.shake = 0;
        self.ticks_since_flash = FLASH_GAP;
    }

    /// Moves on by a tick. True while anything is left.
    pub fn advance(&mut self) -> bool {
        let mut burst = None;
        self.list.retain(|effect| {
            effect.age += 1;
            if effect.age > 0 {
                effect.at += effect.velocity;
            }
            if matches!(effect.sort, Sort::Wreck(_)) && effect.age == WRECK_TICKS {
                burst = Some(effect.at);
            }
            effect.age < effect.lifetime()
        });
        self.shake = (self.shake - 1).max(0);
        self.ticks_since_flash = self.ticks_since_flash.saturating_add(1);
        if let Some(at) = burst {
            self.explode(at, 90);
            self.add(Sort::Ring(380), at);
            self.jolt(32);
        }
        self.sparks.advance() || !self.list.is_empty()
    }

    pub fn follow(&mut self, world: &World, events: &[Event]) {
        for shot in world.shots.iter().filter(|shot| shot.kind == ShotKind::Missile && shot.age % 3 == 0) {
            self.add(Sort::Smoke, shot.at - shot.heading.vector(10 * PX));
        }
        if is_homeward(world) && world.ticks.is_multiple_of(26) {
            self.launch_firework(world);
        }
        for &event in events {
            self.answer(event);
        }
    }

    fn answer(&mut self, Event { kind, at }: Event) {
        match kind {
            EventKind::Fired(_)
            | EventKind::StageCleared
            | EventKind::Warning
            | EventKind::Volley
            | EventKind::LaserWarned
            | EventKind::LaserLit
            | EventKind::Bombed(BlastShape::Bubble)
            | EventKind::AttackBegan(_) => {}
            EventKind::Bombed(BlastShape::Column) => self.jolt(20),
            EventKind::Swapped(weapon) => self.add(Sort::Words(weapon.word()), at),
            EventKind::Struck => {
                self.add(Sort::Glint(ICE), at);
                self.sparks.burst(place(at), 1, 3.5, FLAME);
            }
            EventKind::Destroyed { hull, points } => {
                self.explode(at, hull.radius_pixels());
                if points > 0 && hull.radius_pixels() >= 18 {
                    self.add(Sort::Points(points), at);
                }
            }
            EventKind::AttackEnded { bonus, .. } => {
                self.add(Sort::Ring(240), at);
                self.explode(at, 24);
                if bonus > 0 {
                    self.add(Sort::Words("flawless"), at + Point::from_pixels(0, 80));
                    self.add(Sort::Points(bonus), at + Point::from_pixels(0, 76));
                }
            }
            EventKind::BossDestroyed(hull) => self.burn_wreck(hull, at),
            EventKind::BulletCleared => self.add(Sort::Glint(Colour::WHITE), at),
            EventKind::Grazed => self.sparks.burst(place(at), 3, 4.0, Colour::WHITE),
            EventKind::Collected(Prize::Medal) => self.add(Sort::Glint(FLAME), at),
            EventKind::Collected(Prize::Power) => self.announce("power up", at),
            EventKind::Collected(Prize::Bomb) => self.announce("bomb", at),
            EventKind::Collected(Prize::Life) => self.announce("extra ship", at),
            EventKind::ShipHit => self.sparks.burst(place(at), 12, 6.0, Colour::WHITE),
            EventKind::ShipLost => {
                self.explode(at, 32);
                self.sparks.burst(place(at), 40, 9.0, ICE);
                self.jolt(24);
            }
            EventKind::Bombed(BlastShape::Wave) => {
                // A spiral outwards, by the golden angle.
                for step in 0..18 {
                    let offset = Angle::degrees(step * 137).vector((50 + step * 13) * PX);
                    let size = if step % 2 == 0 { FireSize::Medium } else { FireSize::Large };
                    self.add_later(Sort::Fireball(size), at + offset, step * 2);
                }
                self.jolt(28);
            }
        }
    }

    fn launch_firework(&mut self, world: &World) {
        let field = world.tuning.field;
        let at = Point::from_pixels(self.rng.between(40, field.width - 40), self.rng.between(60, field.height - 120));
        let colour = colour_of(Hue::ALL[self.rng.below(Hue::ALL.len() as u32) as usize]).lighter(70);
        self.add(Sort::Firework(colour), at);
    }

    fn announce(&mut self, words: &'static str, at: Point) {
        self.add(Sort::Ring(44), at);
        self.add(Sort::Words(words), at);
    }

    fn burn_wreck(&mut self, hull: Hull, at: Point) {
        self.add(Sort::Wreck(hull), at);
        let reach = hull.radius_pixels() * PX;
        for delay in (0..WRECK_TICKS).step_by(4) {
            let offset = Point::new(self.rng.between(-2 * reach, 2 * reach), self.rng.between(-reach, reach));
            self.add_later(Sort::Fireball(FireSize::Medium), at + offset, delay);
        }
    }

    fn add(&mut self, sort: Sort, at: Point) {
        self.add_later(sort, at, 0);
    }

    fn add_later(&mut self, sort: Sort, mut at: Point, delay_ticks: i32) {
        let velocity = match sort {
            Sort::Fireball(_) => Point::new(self.rng.between(-80, 80), self.rng.between(0, 160)),
            Sort::Words(_) | Sort::Points(_) => Point::new(0, -PX / 2),
            Sort::Wreck(_) | Sort::Firework(_) => Point::new(0, PX / 3),
            Sort::Ring(_) | Sort::Glint(_) | Sort::Smoke => Point::default(),
        };
        // Words start above the ship, so that it hides none.
        if matches!(sort, Sort::Words(_)) {
            at.y -= 26 * PX;
        }
        self.list.spawn(Effect { sort, at, velocity, age: -delay_ticks });
    }

    /// `radius` is in pixels.
    fn explode(&mut self, at: Point, radius: i32) {
        let (heart, pieces) = match radius {
            ..=20 => (FireSize::Medium, FireSize::Small),
            21..=60 => (FireSize::Large, FireSize::Medium),
            _ => (FireSize::Large, FireSize::Large),
        };
        for piece in 0..radius / 6 {
            let offset = Angle(self.rng.next_u32() as i16).vector(self.rng.between(radius / 2, radius + 6) * PX);
            self.add_later(Sort::Fireball(pieces), at + offset, 2 + piece * 2);
        }
        self.add(Sort::Fireball(heart), at);
        self.add(Sort::Ring(radius * 3), at);
        self.sparks.burst(place(at), radius as usize / 2, 4.0 + radius as f32 / 8.0, FLAME);
        self.shake = self.shake.max((radius - 12).min(14));
    }

    /// Shakes the screen, and flashes it unless it has just flashed.
    fn jolt(&mut self, shake: i32) {
        self.shake = self.shake.max(shake);
        if self.ticks_since_flash >= FLASH_GAP {
            self.ticks_since_flash = 0;
        }
    }

    /// The opacity of the white over the scenery.
    pub fn flash(&self) -> u8 {
        (12u32.saturating_sub(self.ticks_since_flash) * 12) as u8
    }

    /// How far the picture is thrown.
    pub fn shake_offset(&self) -> Point {
        Angle::degrees(self.shake * 151).vector(self.shake * PX / 6)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_flashes_at_most_three_times_a_second() {
        let mut effects = Effects::default();
        let mut flashes = 0;
        let mut before = 0;
        for _ in 0..600 {
            effects.advance();
            effects.jolt(10);
            if effects.flash() > before {
                flashes += 1;
            }
            before = effects.flash();
        }
        assert!((1..=30).contains(&flashes), "{flashes} in ten seconds");
    }
}
