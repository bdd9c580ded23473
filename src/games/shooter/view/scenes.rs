//! Title, Play and Ending, with one life cycle: enter, update, draw.

use super::art::{Art, facing, stamp};
use super::field::{Field, is_homeward};
use super::shading::place;
use super::{banners, hud};
use crate::engine::{Colour, Frame, Look, Outcome};
use crate::games::shooter::rules::geometry::{Angle, PX, Point};
use crate::games::shooter::rules::script::Hull;
use crate::games::shooter::rules::{Interlude, InterludeKind, Scene, World};

/// How long the picture takes to fade between stages.
const FADE_TICKS: u32 = 20;
/// How long the ending moves before it comes to rest.
const ENDING_TICKS: u32 = 120;

/// The rules say which scene is on; this is how one is shown.
pub trait Showing {
    fn enter(&mut self) {}

    /// Moves on by 1/60 s of the clock, whether or not the rules do. True while more frames are needed.
    fn update(&mut self, _field: &mut Field) -> bool {
        false
    }

    fn draw(&self, world: &World, field: &mut Field, frame: &mut Frame, look: &Look);
}

#[derive(Default)]
pub struct Scenes {
    title: Title,
    play: Play,
    ending: Ending,
}

impl Scenes {
    pub fn get(&mut self, scene: Scene) -> &mut dyn Showing {
        match scene {
            Scene::Title => &mut self.title,
            Scene::Play => &mut self.play,
            Scene::Ending => &mut self.ending,
        }
    }
}

#[derive(Default)]
struct Title;

impl Showing for Title {
    fn update(&mut self, field: &mut Field) -> bool {
        !field.is_sharp()
    }

    fn draw(&self, world: &World, field: &mut Field, frame: &mut Frame, look: &Look) {
        let is_first = field.is_unseen();
        field.draw_scenery(frame, world, 0, look, |_| {});
        // A loading page is not held up for the sprites either.
        if is_first && !field.is_sharp() {
            return;
        }
        let art = Art::shared();
        let middle = frame.width() / 2;
        let from_centre = |x: i32, y: i32| Point::from_pixels(middle + x, y);
        let (escort, boss, boss_y, ship_y) =
            if world.is_tall() { (Hull::Swift, Hull::Heron, 150, 540) } else { (Hull::Dart, Hull::Albatross, 62, 260) };
        for side in [-1, 1] {
            let escort = facing(art.enemy(escort), Angle::part(-2 * side, 32));
            for step in 0..3 {
                stamp(
                    frame,
                    &escort.sprite,
                    from_centre(side * (middle - 120 + 40 * step), 2 * boss_y + 26 - 40 * step),
                );
            }
            frame.glow(place(from_centre(side * 16, ship_y + 57)), 34.0, Colour::hex(0x80e0ff));
        }
        stamp(frame, &art.enemy(boss)[0].sprite, from_centre(0, boss_y));
        for side in [-1, 1].into_iter().filter(|_| boss == Hull::Albatross) {
            stamp(frame, &art.enemy(Hull::Turret)[0].sprite, from_centre(side * 104, 56));
            stamp(frame, &art.barrel[0], from_centre(side * 104, 56));
            stamp(frame, &art.enemy(Hull::Cannon)[0].sprite, from_centre(side * 62, 74));
        }
        stamp(frame, &art.craft(world.tuning.ship.craft).poster, from_centre(0, ship_y));
    }
}

/// Its effects move with the ticks and not with the clock, so that a pause or a slow replay holds them too.
#[derive(Default)]
struct Play;

impl Showing for Play {
    fn draw(&self, world: &World, field: &mut Field, frame: &mut Frame, look: &Look) {
        let art = Art::shared();
        let actors = field.actors(world, &art, look);
        field.draw(frame, &actors, world.director.stage_ticks, look);
        if world.script.has_no_ship {
            return actors.draw_fire(frame);
        }
        banners::draw_banner(frame, &art, world);
        actors.draw_player(frame);
        if !look.calm {
            shake(frame, field.effects.shake_offset());
        }
        if !world.is_tall() {
            hud::draw_status(frame, &art, world);
        }
        actors.draw_fire(frame);
        actors.draw_core(frame);
        if let Some(ticks) = ticks_from_stage_change(world).filter(|ticks| *ticks < FADE_TICKS) {
            frame.fill_rect(frame.bounds(), Colour::BLACK.alpha((255 - 255 * ticks / FADE_TICKS) as u8));
        }
    }
}

/// Until the next stage begins, or since this one took over from the last.
fn ticks_from_stage_change(world: &World) -> Option<u32> {
    let director = &world.director;
    match director.interlude {
        Some(Interlude { kind: InterludeKind::StageClear, age, ticks })
            if world.has_next_stage() || world.has_epilogue() =>
        {
            Some(ticks - age)
        }
        Some(Interlude { age, .. }) if is_homeward(world) => Some(age),
        _ => (world.ticks > director.stage_ticks).then_some(director.stage_ticks),
    }
}

/// Slides the whole picture. What wraps round the edge is too thin and too brief to see.
fn shake(frame: &mut Frame, by: Point) {
    let [x, y] = by.pixels();
    let offset = y * frame.width() + x;
    let distance = offset.unsigned_abs() as usize;
    let pixels = frame.pixels_mut();
    if offset > 0 {
        pixels.copy_within(..pixels.len() - distance, distance);
    } else if offset < 0 {
        pixels.copy_within(distance.., 0);
    }
}

#[derive(Default)]
struct Ending {
    ticks: u32,
}

impl Showing for Ending {
    fn enter(&mut self) {
        self.ticks = 0;
    }

    fn update(&mut self, field: &mut Field) -> bool {
        self.ticks = (self.ticks + 1).min(ENDING_TICKS);
        field.effects.advance() || self.ticks < ENDING_TICKS
    }

    fn draw(&self, world: &World, field: &mut Field, frame: &mut Frame, look: &Look) {
        let art = Art::shared();
        let actors = field.actors(world, &art, look);
        let ticks = if look.calm { ENDING_TICKS } else { self.ticks };
        if world.outcome == Outcome::Won {
            field.draw(frame, &actors, world.director.stage_ticks + ticks, look);
            let climb = (ticks * ticks) as i32 * PX / 24;
            actors.draw_ship(frame, world.ship.at - Point::new(0, climb));
        } else {
            field.draw(frame, &actors, world.director.stage_ticks, look);
            actors.draw_fire(frame);
            actors.draw_core(frame);
            frame.fill_rect(frame.bounds(), Colour::hex(0x180410).alpha(ticks as u8));
        }
        if !world.is_tall() {
            hud::draw_status(frame, &art, world);
        }
    }
}
