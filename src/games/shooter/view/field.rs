//! What the scenes share: the scenery, the effects, and the order in which the field's layers are drawn.

use std::cell::RefCell;

use super::actors::Actors;
use super::art::Art;
use super::aura;
use super::effects::Effects;
use super::scenery::{Effort, Flight, Scenery};
use crate::engine::{Colour, Frame, Look, Outcome, Phase};
use crate::games::shooter::rules::geometry::{Extent, PX};
use crate::games::shooter::rules::script::Backdrop;
use crate::games::shooter::rules::{Event, InterludeKind, World};

thread_local! {
    /// Outlives a game, so that a restart reuses its memory and its clouds.
    static SCENERY: RefCell<Scenery> = RefCell::new(Scenery::new(Extent::WIDE));
}

/// The land that passes in this many ticks can be painted in one frame.
const TICKS_IN_A_SLICE: u32 = 40;
/// How much of a boss's veil comes or goes in a tick.
const VEIL_STEP: u8 = 8;

/// How far the scenery has come.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Sharpness {
    /// Nothing has been drawn yet. The first frame paints none, so that a loading page is not held up.
    #[default]
    Unseen,
    Blurred,
    /// The replay has jumped, and the next jump may follow at once, so the scenery can wait even in a pause.
    AfterJump,
    Sharp,
}

#[derive(Default)]
pub struct Field {
    sharpness: Sharpness,
    /// Figures share a thread, and each is over other land.
    own_scenery: Option<Box<Scenery>>,
    pub effects: Effects,
    /// The ship's bank, from -8 (left) to 8.
    bank: i32,
    /// The opacity of a boss's veil.
    veil: u8,
    /// The sprites of this game's stages are on the easel.
    is_expected: bool,
    /// Ticks of autoplay since the last draw.
    pub undrawn_ticks: u32,
}

impl Field {
    /// Takes in a tick of play.
    pub fn follow(&mut self, world: &World, events: &[Event]) {
        self.effects.advance();
        self.effects.follow(world, events);
        self.bank += ((world.ship.velocity.x * 2 / PX).clamp(-8, 8) - self.bank).signum();
        self.veil =
            if is_veiled(world) { self.veil.saturating_add(VEIL_STEP) } else { self.veil.saturating_sub(VEIL_STEP) };
        if self.sharpness == Sharpness::AfterJump {
            self.sharpness = Sharpness::Blurred;
        }
    }

    pub fn jumped(&mut self, world: &World) {
        self.veil = if is_veiled(world) { u8::MAX } else { 0 };
        self.effects.clear();
        self.bank = 0;
        self.sharpness = Sharpness::AfterJump;
    }

    pub fn drop_scenery(&mut self) {
        self.own_scenery = None;
    }

    /// Or will be in the next frame.
    pub fn is_blurred(&self) -> bool {
        matches!(self.sharpness, Sharpness::Blurred | Sharpness::AfterJump) || self.undrawn_ticks > TICKS_IN_A_SLICE
    }

    pub fn is_unseen(&self) -> bool {
        self.sharpness == Sharpness::Unseen
    }

    pub fn is_sharp(&self) -> bool {
        self.sharpness == Sharpness::Sharp
    }

    fn effort(&self, look: &Look) -> Effort {
        // A picture of a game that stands still may be its only one, as on the command line. A menu's preview has more.
        let more_frames_follow = matches!(look.phase, Phase::Ready | Phase::Playing) || (look.autoplay && !look.figure);
        match self.sharpness {
            Sharpness::Unseen if more_frames_follow => Effort::None,
            Sharpness::AfterJump => Effort::Slice,
            _ if more_frames_follow => Effort::Slice,
            _ => Effort::Whole,
        }
    }

    /// Draws every pixel: the land, then whatever `on_ground` draws, then the clouds.
    pub fn draw_scenery(
        &mut self,
        frame: &mut Frame,
        world: &World,
        ticks: u32,
        look: &Look,
        on_ground: impl FnOnce(&mut Frame),
    ) {
        let field = world.tuning.field;
        let flight = Flight::new(field, backdrop_of(world), ticks);
        let effort = self.effort(look);
        self.undrawn_ticks = 0;
        SCENERY.with_borrow_mut(|shared| {
            let scenery =
                if look.figure { self.own_scenery.get_or_insert_with(|| Scenery::new(field).into()) } else { shared };
            scenery.fit(field, frame.bounds());
            let is_sharp = scenery.draw_land(frame, flight, effort) && scenery.paint_clouds(flight, effort);
            on_ground(frame);
            scenery.draw_clouds(frame, flight);
            self.sharpness = match self.sharpness {
                _ if is_sharp => Sharpness::Sharp,
                Sharpness::AfterJump => Sharpness::AfterJump,
                _ => Sharpness::Blurred,
            };
        });
    }

    pub fn actors<'a>(&self, world: &'a World, art: &'a Art, look: &Look) -> Actors<'a> {
        Actors { world, art, lag: ((1.0 - look.blend) * 256.0) as i32, bank: self.bank, calm: look.calm }
    }

    /// Draws all that lies below the ship, as it is `ticks` into the stage.
    pub fn draw(&mut self, frame: &mut Frame, actors: &Actors, ticks: u32, look: &Look) {
        // One frame paints either scenery or sprites.
        let world = actors.world;
        if !std::mem::replace(&mut self.is_expected, true) {
            actors.art.expect(&world.script);
        }
        if self.is_sharp() {
            actors.art.paint_ahead();
        }
        let has_shadows = backdrop_of(world).has_ground() && self.veil < u8::MAX;
        self.draw_scenery(frame, world, ticks, look, |frame| {
            if has_shadows {
                actors.draw_shadows(frame);
            }
            actors.draw_ground_enemies(frame);
        });
        if self.veil > 0 {
            aura::draw_veil(frame, actors.art, if look.calm { 0 } else { ticks }, self.veil);
        }
        if let Some(boss) = world.boss().filter(|_| is_veiled(world)) {
            aura::draw_seal(frame, world, boss);
            aura::draw_marker(frame, world, boss);
        }
        if self.effects.flash() > 0 && !look.calm {
            frame.fill_rect(frame.bounds(), Colour::WHITE.alpha(self.effects.flash()));
        }
        actors.draw_flying_enemies(frame);
        actors.draw_shots(frame);
        self.effects.draw(frame, actors.art);
        actors.draw_pickups(frame);
    }
}

fn is_veiled(world: &World) -> bool {
    world.is_tall() && !world.script.has_no_ship && world.boss().is_some_and(|boss| boss.attack.is_some())
}

/// From the epilogue's first tick on.
pub fn is_homeward(world: &World) -> bool {
    let is_epilogue = world.director.interlude.is_some_and(|interlude| interlude.kind == InterludeKind::Epilogue);
    is_epilogue || (world.outcome == Outcome::Won && world.has_epilogue())
}

pub fn backdrop_of(world: &World) -> Backdrop {
    if world.is_classic() {
        Backdrop::Space
    } else if is_homeward(world) {
        world.script.stages[0].backdrop
    } else {
        world.stage().backdrop
    }
}
