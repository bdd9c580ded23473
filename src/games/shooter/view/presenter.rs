//! The whole view of one game: the scene on its field, and that field in its frame.

use std::cell::RefCell;

use super::actors::Actors;
use super::art::Art;
use super::field::{Field, backdrop_of};
use super::hud;
use super::layout::{self, HEADER_HEIGHT, Layout, Seat};
use super::scenes::Scenes;
use super::surround::{self, Board};
use crate::engine::{Frame, Look, Pixel, Size};
use crate::games::shooter::rules::geometry::{Extent, Point};
use crate::games::shooter::rules::{Event, Scene, World};

thread_local! {
    /// The upright field is drawn here where the frame is larger, so that nothing spills over its edges.
    static UPRIGHT: RefCell<Frame> = RefCell::new(Frame::new(Extent::TALL.width, Extent::TALL.height));
}

#[derive(Default)]
pub struct Presenter {
    field: Field,
    scene: Scene,
    scenes: Scenes,
    /// Where the field's corner lay in the last frame.
    pub origin: Pixel,
    /// The best score of such games, or 0.
    pub best: u64,
    pub is_figure: bool,
}

impl Presenter {
    /// Takes in the tick that the world has just played.
    pub fn follow(&mut self, world: &World, events: &[Event], is_autoplay: bool) {
        self.field.undrawn_ticks += u32::from(is_autoplay);
        self.field.follow(world, events);
        if self.scene != world.scene() {
            self.enter(world.scene());
        }
    }

    /// The world is at another tick, and what led there was not seen.
    pub fn jumped(&mut self, world: &World) {
        self.field.jumped(world);
        self.enter(world.scene());
    }

    /// True while more frames are needed.
    pub fn animate(&mut self) -> bool {
        self.scenes.get(self.scene).update(&mut self.field) || self.field.is_blurred()
    }

    pub fn frame_size(&self, world: &World, room: Size) -> Size {
        let field = world.tuning.field;
        let has_surround = world.is_tall() && !world.script.has_no_ship && !self.is_figure;
        if has_surround { layout::frame_around(field, room) } else { Size::new(field.width, field.height) }
    }

    pub fn draw(&mut self, world: &World, frame: &mut Frame, look: &Look) {
        let layout = Layout::of(world.tuning.field, frame);
        self.origin = Pixel { x: layout.field.x, y: layout.field.y };
        if layout.field == frame.bounds() {
            self.draw_field(world, frame, layout, look);
        } else {
            surround::draw_wall(frame, layout, backdrop_of(world));
            UPRIGHT.with_borrow_mut(|field| {
                self.draw_field(world, field, layout, look);
                frame.paste(field, layout.field.x, layout.field.y);
            });
        }
        if world.is_tall() && !world.script.has_no_ship {
            Board { art: &Art::shared(), world, best: self.best }.draw(frame, layout);
        }
    }

    fn draw_field(&mut self, world: &World, frame: &mut Frame, layout: Layout, look: &Look) {
        // Where the stage itself is what was asked for, it has no title before it.
        let is_bare = world.script.has_no_ship || (look.figure && self.scene == Scene::Title);
        let scene = if is_bare { Scene::Play } else { self.scene };
        self.scenes.get(scene).draw(world, &mut self.field, frame, look);
        if let Some(boss) = world.boss().filter(|_| world.is_tall() && !world.script.has_no_ship) {
            let top = if layout.seat == Seat::OnField { HEADER_HEIGHT } else { 0 };
            hud::draw_tall_boss_bar(frame, &Art::shared().fonts, world, boss, top);
        }
    }

    pub fn draw_ghost(&self, ghost: &World, frame: &mut Frame, look: &Look) {
        if ghost.scene() == Scene::Play {
            let art = Art::shared();
            let actors = Actors { bank: 0, ..self.field.actors(ghost, &art, look) };
            actors.draw_ghost(frame, Point::from_pixels(self.origin.x, self.origin.y));
        }
    }

    pub fn drop_pictures(&mut self) {
        self.field.drop_scenery();
    }

    fn enter(&mut self, scene: Scene) {
        self.scene = scene;
        self.scenes.get(scene).enter();
    }
}
