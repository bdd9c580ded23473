//! Draws the arena: a kept picture of the floor and trails, and over it whatever moves.

mod effects;
mod floor;
mod layout;
mod lettering;
mod paint;
pub mod sounds;

use effects::Effects;
use floor::Floor;
pub use layout::Layout;
use paint::visible;

use super::names::SeatNames;
use super::rules::{Cell, CyclesRules, Events, Fate, RoundPhase, Signal};
use crate::engine::{Colour, Frame, Look, Palette, Phase, Point};

/// With more riding than this, their numbers would hide the race.
const MOST_LABELS: usize = 12;

#[derive(Default)]
pub struct CyclesView {
    /// Dark and glowing, whatever the theme.
    pub is_neon: bool,
    /// As last drawn.
    layout: Option<Layout>,
    /// `None` has it drawn afresh.
    floor: Option<Floor>,
    effects: Effects,
}

impl CyclesView {
    pub fn layout(&self) -> Option<Layout> {
        self.layout
    }

    /// The look to draw with, in place of the page's.
    pub fn look(&self, page: &Look) -> Look {
        let palette = Palette {
            field: Colour::hex(0x04040e),
            surface: Colour::hex(0x04040e),
            line: Colour::hex(0x262a6a),
            wall: Colour::hex(0x8a5cff),
            ink: Colour::WHITE,
            accent: Colour::WHITE,
            ..page.palette
        };
        if self.is_neon { Look { palette, dark: true, ..*page } } else { *page }
    }

    /// For when the trails to draw no longer continue those last drawn.
    pub fn forget_trails(&mut self) {
        self.floor = None;
    }

    /// As `forget_trails`, and ends every effect.
    pub fn cut(&mut self) {
        self.forget_trails();
        self.effects = Effects::default();
    }

    pub fn react(&mut self, rules: &CyclesRules, events: &Events) {
        if events.signal == Some(Signal::NewRound) {
            self.cut();
        }
        let facing = self.layout.map(|layout| layout.facing).unwrap_or_default();
        self.effects.react(rules, events, facing, self.is_neon);
    }

    /// True while something still moves.
    pub fn animate(&mut self) -> bool {
        self.effects.animate()
    }

    /// The floor, trails, wrecks and cycles.
    pub fn draw_arena(&mut self, frame: &mut Frame, look: &Look, rules: &CyclesRules) {
        let arena = rules.arena();
        let bounds = frame.bounds();
        let mut layout = Layout::new(bounds, arena.size, look);
        self.layout = Some(layout);
        self.floor.take_if(|floor| !floor.suits(bounds, layout, look.palette));
        let floor = self.floor.get_or_insert_with(|| Floor::new(bounds, layout, look, arena, self.is_neon));
        floor.extend_trails(look, rules);
        frame.paste(&floor.picture, 0, 0);
        let jolt = (self.effects.jolt() as f32 * look.ratio) as i32;
        if jolt != 0 && self.is_neon && !look.calm && rules.duel().is_some() {
            frame.paste(&floor.picture, jolt, jolt / 2);
            layout.field = layout.field.moved(jolt, jolt / 2);
        }

        let body = layout.body();
        let colour = |index: usize| visible(rules.colour_of(index), look);
        for (index, rider) in arena.riders.iter().enumerate() {
            if rider.fate == Fate::Crashed {
                paint::wreck(frame, look, layout.centre_of(rider.at), body, colour(index));
            }
        }
        if let Some(pickup) = rules.duel().and_then(|duel| duel.pickups.lying) {
            paint::pickup(frame, look, layout.centre_of(pickup.at), body, pickup.power);
        }
        for index in arena.riding() {
            let rider = &arena.riders[index];
            let head = head(&layout, look, rules, index);
            if !rider.path.is_empty() {
                paint::stroke(frame, look, layout.centre_of(floor.trail_end(index)), head, layout.scale, colour(index));
            }
            let seat = rules.duel().map(|duel| &duel.seats[index]);
            paint::cycle(frame, look, head, layout.shown(rider.direction), body, colour(index), seat);
        }
        if !look.calm {
            self.effects.draw(frame, look, &layout, rules, self.is_neon);
        }
    }

    /// The labels, boost meters and banners, over an arena that has just been drawn.
    pub fn draw_captions(&self, frame: &mut Frame, look: &Look, rules: &CyclesRules, names: &SeatNames) {
        let Some(layout) = self.layout else { return };
        let body = layout.body();
        let riding = rules.arena().riding();
        let labelled = !look.autoplay && (riding.len() <= MOST_LABELS || look.phase != Phase::Playing);
        for index in riding {
            let head = head(&layout, look, rules, index);
            let colour = visible(rules.colour_of(index), look);
            if let Some(duel) = rules.duel().filter(|duel| duel.terms.boost) {
                draw_meter(frame, look, head, body, duel.meter(index), colour);
            }
            match rules.duel() {
                _ if !labelled => {}
                Some(duel) if duel.phase == RoundPhase::Countdown => {
                    lettering::label(frame, look, head, body, names.of(index), colour);
                }
                // A number would hide the way ahead. Of two riders, the one without the ring is the computer.
                Some(_) if names.you == Some(index) => frame.ring(head, 2.2 * body, look.ratio, look.palette.ink),
                Some(duel) if names.you.is_some() && duel.seats.len() == 2 => {}
                _ => lettering::label(frame, look, head, body, &(index + 1).to_string(), colour),
            }
        }
        let Some(duel) = rules.duel() else { return };
        if let Some(pickup) = duel.pickups.lying {
            let (word, colour) = paint::badge(pickup.power, look);
            lettering::label(frame, look, layout.centre_of(pickup.at), body, word, colour);
        }
        lettering::banner(frame, look, rules, duel, names);
    }

    /// A friend's first rider: a dotted trail, which is plainly no wall, and a ring.
    pub fn draw_ghost(&self, frame: &mut Frame, look: &Look, ghost: &CyclesRules) {
        let (Some(layout), Some(rider)) = (self.layout, ghost.arena().riders.first()) else { return };
        let faint = look.palette.ink.alpha(110);
        let mut at = rider.start;
        for &step in &rider.path {
            frame.ring(layout.centre_of(at), 0.0, 0.6 * layout.body(), faint);
            at = at.next(step);
        }
        frame.ring(head(&layout, look, ghost, 0), layout.body(), 2.0 * look.ratio, faint);
    }

    pub fn draw_selection(&self, frame: &mut Frame, look: &Look, cell: Cell) {
        let Some(layout) = self.layout else { return };
        let radius = layout.body() * 2.4 + 4.0 * look.ratio;
        frame.ring(layout.centre_of(cell), radius, 2.0 * look.ratio, look.palette.accent);
    }
}

/// A cycle glides along its last step while it waits for the next.
fn head(layout: &Layout, look: &Look, rules: &CyclesRules, index: usize) -> Point {
    let rider = &rules.arena().riders[index];
    let came_from = rider.path.last().map_or(rider.at, |step| rider.at.next(step.opposite()));
    layout.centre_of(came_from).toward(layout.centre_of(rider.at), rules.stride(index, look.blend).min(1.0))
}

/// `charge` goes from 0 to 1.
fn draw_meter(frame: &mut Frame, look: &Look, head: Point, body: f32, charge: f32, colour: Colour) {
    let left = head.moved(-2.0 * body, 2.3 * body);
    let right = head.moved(2.0 * body, 2.3 * body);
    frame.capsule(left, right, 2.4 * look.ratio, look.palette.wall);
    frame.capsule(left, left.toward(right, charge), 1.4 * look.ratio, colour.lighter(90));
}
