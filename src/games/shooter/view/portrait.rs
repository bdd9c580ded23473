//! The pictures on cards.

use std::cell::RefCell;

use super::actors::Actors;
use super::art::{Art, stamp};
use super::aura;
use super::scenery::{Effort, Flight, Scenery};
use crate::engine::{Colour, Frame, Rect};
use crate::games::shooter::rules::geometry::{Extent, PX, Point};
use crate::games::shooter::rules::script::{Backdrop, Checkpoint};
use crate::games::shooter::rules::{Controls, Launch, World};

thread_local! {
    /// Its own, so that the game's scenery need not be painted again afterwards. A stage's cards share one painting.
    static SCENERY: RefCell<Scenery> = RefCell::new(Scenery::new(Extent::WIDE));
}

/// A field with land in `window`.
fn landscape(field: Extent, backdrop: Backdrop, window: Rect, effort: Effort) -> Frame {
    let mut picture = Frame::new(field.width, field.height);
    SCENERY.with_borrow_mut(|scenery| {
        scenery.fit(field, window);
        scenery.draw_land(&mut picture, Flight::new(field, backdrop, 0), effort);
    });
    picture
}

/// A stage's scenery, with the boss or else the ship.
pub fn draw_portrait(frame: &mut Frame, world: &World, checkpoint: Checkpoint) {
    let field = world.tuning.field;
    let window = Rect::new(field.width / 2 - 180, 105, 360, 270);
    let mut picture = landscape(field, world.script.stages[checkpoint.stage_index].backdrop, window, Effort::Whole);
    let art = Art::shared();
    let sprite = match world.script.boss_at(checkpoint) {
        Some(boss) => &art.enemy(boss.hull)[0].sprite,
        None => &art.craft(world.tuning.ship.craft).poster,
    };
    stamp(&mut picture, sprite, Point::from_pixels(field.width / 2, 240));
    fit(&picture, window, frame);
}

/// The ship large, beside itself firing at full power.
pub fn draw_craft(frame: &mut Frame, launch: Launch) {
    let craft = launch.tuning.ship.craft;
    let mut world = World::new(launch);
    let field = world.tuning.field;
    let window = Rect::new(60, 400, 360, 270);
    world.ship.at = Point::from_pixels(320, 630);
    world.ship.power = 5;
    for _ in 0..40 {
        world.step(&Controls { fire: true, ..Controls::default() });
    }
    let mut picture = landscape(field, Backdrop::Space, window, Effort::None);
    let art = Art::shared();
    let actors = Actors { world: &world, art: &art, lag: 0, bank: 0, calm: true };
    actors.draw_shots(&mut picture);
    actors.draw_player(&mut picture);
    stamp(&mut picture, &art.craft(craft).poster, Point::from_pixels(150, 545));
    fit(&picture, window, frame);
}

/// A moment of play.
#[derive(Clone, Copy)]
pub struct Snapshot {
    pub ticks: u32,
    /// The ship is in the picture and fires. Otherwise there is only the attack.
    pub has_ship: bool,
}

/// Plays a game that far, with a ship that nothing hurts, and draws the top of its field.
pub fn draw_snapshot(frame: &mut Frame, launch: Launch, snapshot: Snapshot) {
    let mut world = World::new(launch);
    let field = world.tuning.field;
    let window = Rect::new(0, if world.is_tall() { 50 } else { 0 }, field.width, field.width * 3 / 4);
    if snapshot.has_ship {
        world.ship.at.y = (window.y + window.height - 44) * PX;
    }
    for tick in 0..snapshot.ticks {
        world.ship.safe_ticks = 2;
        world.step(&Controls { fire: snapshot.has_ship && tick + 14 > snapshot.ticks, ..Controls::default() });
    }
    world.ship.safe_ticks = 0;
    // Out of focus, the land costs next to nothing, and the boss stands out.
    let mut picture = landscape(field, world.stage().backdrop, window, Effort::None);
    let art = Art::shared();
    let actors = Actors { world: &world, art: &art, lag: 0, bank: 0, calm: true };
    if let Some(boss) = world.boss().filter(|_| !snapshot.has_ship) {
        aura::draw_veil(&mut picture, &art, 0, u8::MAX);
        aura::draw_seal(&mut picture, &world, boss);
    }
    actors.draw_ground_enemies(&mut picture);
    actors.draw_flying_enemies(&mut picture);
    if snapshot.has_ship {
        actors.draw_shots(&mut picture);
        actors.draw_ship(&mut picture, world.ship.at);
    }
    actors.draw_fire(&mut picture);
    fit(&picture, window, frame);
}

/// For an attack that has not been met.
pub fn draw_mystery(frame: &mut Frame) {
    let mut picture = Frame::new(160, 120);
    picture.clear(Colour::hex(0x282850));
    let art = Art::shared();
    aura::draw_veil(&mut picture, &art, 0, u8::MAX);
    art.fonts.large.write_centred(&mut picture, "...", 82, 34);
    fit(&picture, picture.bounds(), frame);
}

/// Scales a window of `picture` to `frame`, blending the four pixels around each place.
fn fit(picture: &Frame, window: Rect, frame: &mut Frame) {
    let width = frame.width();
    let height = frame.height();
    let pixel = |x: i32, y: i32| {
        let index = (window.y + y.min(window.height - 1)) * picture.width() + window.x + x.min(window.width - 1);
        Colour::hex(picture.pixels()[index as usize].swap_bytes() >> 8)
    };
    for (y, row) in (0..).zip(frame.pixels_mut().chunks_exact_mut(width as usize)) {
        // In 256ths of a pixel.
        let down = (2 * y + 1) * window.height * 128 / height;
        for (x, target) in (0..).zip(row) {
            let across = (2 * x + 1) * window.width * 128 / width;
            let between = |y: i32| pixel(across >> 8, y).mix(pixel((across >> 8) + 1, y), across as u8);
            *target = between(down >> 8).mix(between((down >> 8) + 1), down as u8).pixel();
        }
    }
}
