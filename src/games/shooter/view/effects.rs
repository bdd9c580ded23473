//! Explosions, sparks, shock rings, floating scores, shake and flashes. None of it touches the rules.

use super::art::{Art, FIRE_FRAMES, stamp};
use super::font::Caption;
use super::place;
use crate::engine::{self, Colour, Frame, Rng, Sparks};
use crate::games::shooter::geometry::{Angle, PX, Point};
use crate::games::shooter::pool::Pool;
use crate::games::shooter::rules::{Event, ShotKind, World};
use crate::games::shooter::script::{Look, Prize};

/// Ticks from one screen flash to the next, at least: two a second at most.
const FLASH_GAP: u32 = 30;
/// How long a beaten boss burns before it bursts.
const WRECK_TICKS: i32 = 60;
const FLAME: Colour = Colour::hex(0xffc860);
const ICE: Colour = Colour::hex(0x90e8ff);

#[derive(Clone, Copy)]
enum Sort {
    /// With its size, from 0 to 2.
    Fireball(usize),
    /// With its final radius in pixels.
    Ring(i32),
    Glint(Colour),
    Smoke,
    Points(u32),
    Words(&'static str),
    Wreck(Look),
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
            Sort::Fireball(size) => FIRE_FRAMES as i32 * (3 + size as i32) / 2,
            Sort::Ring(_) => 22,
            Sort::Glint(_) => 7,
            Sort::Smoke => 14,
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
    since_flash: u32,
}

impl Default for Effects {
    fn default() -> Self {
        Self { list: Pool::default(), sparks: Sparks::new(220), rng: Rng::new(0), shake: 0, since_flash: FLASH_GAP }
    }
}

impl Effects {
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
        self.since_flash = self.since_flash.saturating_add(1);
        if let Some(at) = burst {
            self.explode(at, 90);
            self.add(Sort::Ring(380), at, 0);
            self.jolt(32);
        }
        self.sparks.advance() || !self.list.is_empty()
    }

    pub fn follow(&mut self, world: &World) {
        for shot in world.shots.iter().filter(|shot| shot.kind == ShotKind::Missile && shot.age % 3 == 0) {
            self.add(Sort::Smoke, shot.at - shot.heading.vector(10 * PX), 0);
        }
        for &(event, at) in world.events.iter() {
            match event {
                Event::Fired(_) | Event::StageCleared | Event::Warning | Event::Volley => {}
                Event::Swapped => self.add(Sort::Words(world.ship.weapon().name()), at, 0),
                Event::Struck => {
                    self.add(Sort::Glint(ICE), at, 0);
                    self.sparks.burst(place(at), 1, 3.5, FLAME);
                }
                Event::Destroyed { look, points } => {
                    self.explode(at, look.radius_pixels());
                    if points > 0 && look.radius_pixels() >= 18 {
                        self.add(Sort::Points(points), at, 0);
                    }
                }
                Event::AttackEnded { bonus } => {
                    self.add(Sort::Ring(240), at, 0);
                    self.explode(at, 24);
                    if bonus > 0 {
                        self.add(Sort::Words("flawless"), at + Point::from_pixels(0, 80), 0);
                        self.add(Sort::Points(bonus), at + Point::from_pixels(0, 76), 0);
                    }
                }
                Event::BossDestroyed(look) => {
                    self.add(Sort::Wreck(look), at, 0);
                    for delay in (0..WRECK_TICKS).step_by(4) {
                        let reach = look.radius_pixels() * PX;
                        let offset =
                            Point::new(self.rng.between(-2 * reach, 2 * reach), self.rng.between(-reach, reach));
                        self.add(Sort::Fireball(1), at + offset, delay);
                    }
                }
                Event::BulletCleared => self.add(Sort::Glint(Colour::WHITE), at, 0),
                Event::Grazed => self.sparks.burst(place(at), 3, 4.0, Colour::WHITE),
                Event::Collected(Prize::Medal) => self.add(Sort::Glint(FLAME), at, 0),
                Event::Collected(prize) => {
                    self.add(Sort::Ring(44), at, 0);
                    self.add(Sort::Words(["power up", "bomb", "extra ship"][prize as usize]), at, 0);
                }
                Event::ShipHit => self.sparks.burst(place(at), 12, 6.0, Colour::WHITE),
                Event::ShipLost => {
                    self.explode(at, 32);
                    self.sparks.burst(place(at), 40, 9.0, ICE);
                    self.jolt(24);
                }
                Event::Bombed => {
                    for step in 0..18 {
                        let offset = Angle::degrees(step * 137).vector((50 + step * 13) * PX);
                        self.add(Sort::Fireball(1 + step as usize % 2), at + offset, step * 2);
                    }
                    self.jolt(28);
                }
            }
        }
    }

    fn add(&mut self, sort: Sort, at: Point, delay: i32) {
        let (at, velocity) = match sort {
            Sort::Fireball(_) => (at, Point::new(self.rng.between(-80, 80), self.rng.between(0, 160))),
            Sort::Words(_) => (at - Point::from_pixels(0, 26), Point::new(0, -PX / 2)),
            Sort::Points(_) => (at, Point::new(0, -PX / 2)),
            Sort::Wreck(_) => (at, Point::new(0, PX / 3)),
            _ => (at, Point::default()),
        };
        self.list.spawn(Effect { sort, at, velocity, age: -delay });
    }

    fn explode(&mut self, at: Point, radius: i32) {
        let size = usize::from(radius > 20);
        for piece in 0..radius / 6 {
            let offset = Angle(self.rng.next_u32() as i16).vector(self.rng.between(radius / 2, radius + 6) * PX);
            self.add(Sort::Fireball(size + usize::from(radius > 60)), at + offset, 2 + piece * 2);
        }
        self.add(Sort::Fireball(size + 1), at, 0);
        self.add(Sort::Ring(radius * 3), at, 0);
        self.sparks.burst(place(at), radius as usize / 2, 4.0 + radius as f32 / 8.0, FLAME);
        self.shake = self.shake.max((radius - 12).min(14));
    }

    /// Shakes the screen, and flashes it unless it has just flashed.
    fn jolt(&mut self, shake: i32) {
        self.shake = self.shake.max(shake);
        if self.since_flash >= FLASH_GAP {
            self.since_flash = 0;
        }
    }

    /// The opacity of the white over the scenery.
    pub fn flash(&self) -> u8 {
        (12u32.saturating_sub(self.since_flash) * 12) as u8
    }

    /// How far the picture is thrown, in pixels.
    pub fn shaken(&self) -> [i32; 2] {
        Angle::degrees(self.shake * 151).vector(self.shake * PX / 6).pixels()
    }

    pub fn draw(&self, frame: &mut Frame, art: &Art) {
        for effect in self.list.iter().filter(|effect| effect.age >= 0) {
            let time = effect.age as f32 / effect.lifetime() as f32;
            let fading = |strength: f32| ((1.0 - time) * strength) as u8;
            let (centre, [x, y]) = (place(effect.at), effect.at.pixels());
            match effect.sort {
                Sort::Fireball(size) => {
                    stamp(frame, &art.fireballs[size][(time * FIRE_FRAMES as f32) as usize], effect.at)
                }
                Sort::Ring(radius) => {
                    let radius = radius as f32 * (1.0 - (1.0 - time) * (1.0 - time) * 0.85);
                    frame.ring(centre, radius, 1.0 + (1.0 - time) * 3.0, Colour::hex(0xfff0d0).alpha(fading(130.0)));
                }
                Sort::Glint(colour) => frame.glow(centre, 8.0 + time * 9.0, colour.alpha(fading(255.0))),
                Sort::Smoke => frame.glow(centre, 4.0 + time * 5.0, Colour::hex(0xd0dcf0).alpha(fading(140.0))),
                Sort::Points(points) => art.small_gold.centre(frame, &Caption::new("", points.into(), 1), x, y),
                Sort::Words(words) => art.small.centre(frame, words.as_bytes(), x, y - 8),
                Sort::Wreck(look) => {
                    let (body, at) = (&art.enemies[look as usize][0], effect.at);
                    stamp(frame, &body.sprite, at);
                    super::art::stamp_faded(frame, &body.flash, at, (time * time * 230.0) as u8);
                }
            }
        }
        self.sparks.draw(frame, engine::Point::default(), 1.0, 1.3);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_flashes_at_most_three_times_a_second() {
        let (mut effects, mut flashes, mut before) = (Effects::default(), 0, 0);
        for _ in 0..600 {
            effects.advance();
            effects.jolt(10);
            flashes += u32::from(effects.flash() > before);
            before = effects.flash();
        }
        assert!((1..=30).contains(&flashes), "{flashes} in ten seconds");
    }
}
