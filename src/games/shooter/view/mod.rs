//! Everything that is only for show. It reads the world and never changes it.

mod actors;
mod art;
mod backdrop;
mod effects;
mod font;
mod hud;
mod model;
mod noise;
mod terrain;

use std::cell::RefCell;

use super::geometry::{HEIGHT, PX, Point, WIDTH};
use super::rules::{Interlude, Mode, Outcome, World};
use super::script::{self, Backdrop};
use crate::engine::{self, Colour, Frame, Look, Phase};
use actors::Actors;
use art::{Art, Poster, stamp};
use backdrop::Scenery;
use effects::Effects;

/// How long the picture takes to fade between stages.
const FADE_TICKS: u32 = 20;
/// How long the ending moves before it comes to rest.
const ENDING_TICKS: u32 = 120;
/// Rows of scenery that the title paints in a frame.
const TITLE_ROWS: i32 = 128;

thread_local! {
    /// Outlives a game, so that a restart or a seek in a replay reuses its memory.
    static SCENERY: RefCell<Scenery> = RefCell::new(Scenery::new());
}

fn draw_scenery(frame: &mut Frame, backdrop: Backdrop, ticks: i32) {
    SCENERY.with_borrow_mut(|scenery| scenery.draw(frame, backdrop, ticks));
}

/// From field units to the frame's pixels.
fn place(at: Point) -> engine::Point {
    let [x, y] = at.pixels();
    engine::Point::new(x as f32, y as f32)
}

fn backdrop_of(world: &World) -> Backdrop {
    if world.is_classic() { Backdrop::Space } else { world.script.stages[world.director.stage].backdrop }
}

/// How far the title's scenery has come. It is painted over several frames, so that a loading page is not held up.
#[derive(Default, PartialEq)]
enum Focus {
    #[default]
    Unseen,
    Blurred,
    Sharp,
}

#[derive(Default)]
pub struct View {
    focus: Focus,
    effects: Effects,
    bank: i32,
    /// Ticks that the scene has lingered without the rules.
    scene_ticks: u32,
}

impl View {
    pub fn start_scene(&mut self) {
        self.scene_ticks = 0;
    }

    /// Takes in a tick of play.
    pub fn follow(&mut self, world: &World) {
        self.effects.advance();
        self.effects.follow(world);
        self.bank += (world.ship.velocity.x * 2 / PX - self.bank).signum();
    }

    /// Moves on by a tick after the rules have stopped. True while anything moves.
    pub fn linger(&mut self) -> bool {
        self.scene_ticks = (self.scene_ticks + 1).min(ENDING_TICKS);
        self.effects.advance() || self.scene_ticks < ENDING_TICKS
    }

    pub fn is_title_sharp(&self) -> bool {
        self.focus == Focus::Sharp
    }

    pub fn draw_title(&mut self, world: &World, frame: &mut Frame, look: &Look) {
        let (poster, backdrop) = (Poster::get(), backdrop_of(world));
        let rows = if self.focus == Focus::Unseen { 0 } else { TITLE_ROWS };
        // Only a start screen is sure of more frames: a replay's first picture may be its only one.
        let can_wait = look.phase == Phase::Ready && !self.is_title_sharp();
        if !can_wait || SCENERY.with_borrow_mut(|scenery| scenery.prepare(backdrop, rows)) {
            self.focus = Focus::Sharp;
            draw_scenery(frame, backdrop, 0);
            backdrop::draw_clouds(frame, backdrop, 0);
        } else {
            self.focus = Focus::Blurred;
            backdrop::draw_blurred(frame, backdrop);
        }
        for side in [-1, 1] {
            for (x, y) in [(200, 150), (240, 110), (280, 70)] {
                let at = Point::from_pixels(WIDTH / 2 + side * x, y);
                stamp(frame, &poster.darts[usize::from(side > 0)], at);
            }
            frame.glow(engine::Point::new(320.0 + side as f32 * 16.0, 317.0), 34.0, Colour::hex(0x80e0ff));
        }
        for (piece, (x, y)) in poster.boss.iter().zip([(0, 62), (104, 56), (104, 56), (62, 74)]) {
            stamp(frame, piece, Point::from_pixels(WIDTH / 2 - x, y));
            if x > 0 {
                stamp(frame, piece, Point::from_pixels(WIDTH / 2 + x, y));
            }
        }
        stamp(frame, &poster.large_ship, Point::from_pixels(WIDTH / 2, 260));
    }

    fn draw_field(&self, actors: &Actors, frame: &mut Frame, ticks: u32) {
        let (art, backdrop) = (actors.art, backdrop_of(actors.world));
        // Far enough for any game, and small enough that the noise stays exact.
        let ticks = (ticks % (1 << 20)) as i32;
        draw_scenery(frame, backdrop, ticks);
        if backdrop.has_ground() {
            actors.draw_shadows(frame);
        }
        actors.draw_enemies(frame, true);
        backdrop::draw_clouds(frame, backdrop, ticks);
        if self.effects.flash() > 0 && !actors.calm {
            frame.fill_rect(frame.bounds(), Colour::WHITE.alpha(self.effects.flash()));
        }
        actors.draw_enemies(frame, false);
        actors.draw_shots(frame);
        self.effects.draw(frame, art);
        actors.draw_pickups(frame);
    }

    fn actors<'a>(&self, world: &'a World, look: &Look) -> Actors<'a> {
        Actors { world, art: Art::get(), lag: ((1.0 - look.blend) * 256.0) as i32, bank: self.bank, calm: look.calm }
    }

    pub fn draw_play(&self, world: &World, frame: &mut Frame, look: &Look) {
        let (actors, director) = (self.actors(world, look), &world.director);
        self.draw_field(&actors, frame, director.stage_ticks);
        hud::draw_banner(frame, actors.art, world);
        actors.draw_player(frame);
        if !look.calm {
            shake(frame, self.effects.shaken());
        }
        hud::draw_status(frame, actors.art, world);
        actors.draw_bullets(frame);
        let last = director.stage + 1 == world.script.stages.len();
        let goes_on = world.mode == Mode::Endless || world.mode == Mode::Campaign && !last;
        let light = match director.interlude {
            Some((Interlude::StageClear, ticks)) if goes_on => Interlude::TICKS - ticks,
            _ if world.tick > director.stage_ticks => director.stage_ticks,
            _ => FADE_TICKS,
        };
        if light < FADE_TICKS {
            frame.fill_rect(frame.bounds(), Colour::BLACK.alpha((255 - 255 * light / FADE_TICKS) as u8));
        }
    }

    pub fn draw_ending(&self, world: &World, frame: &mut Frame, look: &Look) {
        let (actors, won) = (self.actors(world, look), world.outcome == Some(Outcome::Won));
        let ticks = if look.calm { ENDING_TICKS } else { self.scene_ticks };
        self.draw_field(&actors, frame, world.director.stage_ticks + if won { ticks } else { 0 });
        if won {
            actors.draw_ship(frame, world.ship.at - Point::new(0, (ticks * ticks) as i32 * PX / 24));
        } else {
            actors.draw_bullets(frame);
            frame.fill_rect(frame.bounds(), Colour::hex(0x180410).alpha(ticks as u8));
        }
        hud::draw_status(frame, actors.art, world);
    }
}

/// Slides the whole picture. What wraps round the edge is too thin and too brief to see.
fn shake(frame: &mut Frame, [x, y]: [i32; 2]) {
    let (offset, pixels) = (y * WIDTH + x, frame.pixels_mut());
    let (count, distance) = (pixels.len(), offset.unsigned_abs() as usize);
    if offset > 0 {
        pixels.copy_within(..count - distance, distance);
    } else if offset < 0 {
        pixels.copy_within(distance.., 0);
    }
}

/// A small picture of a stage, with one of its bosses or the ship.
pub fn portrait(frame: &mut Frame, backdrop: Backdrop, boss: Option<script::Look>) {
    let (art, mut whole) = (Art::get(), Frame::new(WIDTH, HEIGHT));
    draw_scenery(&mut whole, backdrop, 0);
    let sprite = boss.map_or(&Poster::get().large_ship, |look| &art.enemies[look as usize][0].sprite);
    stamp(&mut whole, sprite, Point::from_pixels(WIDTH / 2, HEIGHT / 2));
    // The middle of the field, with two samples a pixel.
    let (width, height) = (frame.width(), frame.height());
    let sample = |x: i32, y: i32| whole.pixels()[((105 + y * 135 / height) * WIDTH + 140 + x * 180 / width) as usize];
    for (index, pixel) in (0..).zip(frame.pixels_mut()) {
        let (x, y) = (index % width * 2, index / width * 2);
        let (a, b) = (sample(x, y), sample(x + 1, y + 1));
        *pixel = (a & b) + ((a ^ b) >> 1 & 0x7f7f_7f7f);
    }
}
