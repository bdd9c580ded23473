//! Title, Play and Ending, with one life cycle.

use super::rules::{Controls, World};
use super::view::View;
use crate::engine::{Frame, Look};

pub trait Scene {
    fn name(&self) -> &'static str;

    fn enter(&self, view: &mut View) {
        view.start_scene();
    }

    /// Advances what is only for show. True while more frames are needed.
    fn animate(&self, view: &mut View) -> bool;

    /// Plays a tick. A scene that it returns is entered and updated on the same tick.
    fn update(&self, world: &mut World, view: &mut View, controls: Controls) -> Option<&'static dyn Scene>;

    fn draw(&self, world: &World, view: &mut View, frame: &mut Frame, look: &Look);
}

pub struct Title;

impl Scene for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn animate(&self, view: &mut View) -> bool {
        !view.is_title_sharp()
    }

    fn update(&self, _: &mut World, _: &mut View, _: Controls) -> Option<&'static dyn Scene> {
        Some(&Play)
    }

    fn draw(&self, world: &World, view: &mut View, frame: &mut Frame, look: &Look) {
        view.draw_title(world, frame, look);
    }
}

struct Play;

impl Scene for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    /// Effects move with the ticks, so that a pause or a slow replay holds them too.
    fn animate(&self, _: &mut View) -> bool {
        false
    }

    fn update(&self, world: &mut World, view: &mut View, controls: Controls) -> Option<&'static dyn Scene> {
        world.step(controls);
        view.follow(world);
        world.outcome.map(|_| &Ending as _)
    }

    fn draw(&self, world: &World, view: &mut View, frame: &mut Frame, look: &Look) {
        view.draw_play(world, frame, look);
    }
}

struct Ending;

impl Scene for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn animate(&self, view: &mut View) -> bool {
        view.linger()
    }

    fn update(&self, _: &mut World, _: &mut View, _: Controls) -> Option<&'static dyn Scene> {
        None
    }

    fn draw(&self, world: &World, view: &mut View, frame: &mut Frame, look: &Look) {
        view.draw_ending(world, frame, look);
    }
}
