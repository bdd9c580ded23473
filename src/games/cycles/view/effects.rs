//! What is only for show: the blast of a crash, and sparks.

use super::layout::{Layout, middle_of};
use super::paint::visible;
use crate::engine::{Colour, Facing, Frame, Look, Sparks};
use crate::games::cycles::rules::{Cell, CyclesRules, Events, MAX_CYCLES};

const BLAST_TICKS: u8 = 30;
const SPARKS_A_CRASH: usize = 28;
const MOST_SPARKS: usize = 400;
/// How many cells of its trail a crash sets alight, a tick.
const FUSE_CELLS: usize = 2;

pub struct Effects {
    /// In cells as they are shown.
    sparks: Sparks,
    /// The ticks that are left of each rider's blast.
    blasts: [u8; MAX_CYCLES],
}

impl Default for Effects {
    fn default() -> Self {
        Self { sparks: Sparks::new(MOST_SPARKS), blasts: [0; MAX_CYCLES] }
    }
}

impl Effects {
    pub fn react(&mut self, rules: &CyclesRules, events: &Events, facing: Facing, is_neon: bool) {
        let arena = rules.arena();
        let cells_a_tick = (arena.size.width.max(42) as f32) / 170.0;
        for (index, rider) in arena.riders.iter().enumerate() {
            let colour = Colour::hex(rules.colour_of(index));
            let mut throw = |at: Cell, count, speed: f32, colour| {
                self.sparks.burst(facing.point(middle_of(at)), count, speed * cells_a_tick, colour);
            };
            if events.crashed.contains(index) {
                self.blasts[index] = BLAST_TICKS;
                throw(rider.at, SPARKS_A_CRASH, 1.0, colour);
                if is_neon {
                    throw(rider.at, 2 * SPARKS_A_CRASH, 2.6, colour.lighter(150));
                }
            } else if events.powered.contains(index) {
                throw(rider.at, SPARKS_A_CRASH, 1.0, Colour::WHITE);
            } else if rider.is_riding() && rules.duel().is_some_and(|duel| duel.is_speeding(index)) {
                throw(rider.at, 1, 0.6, colour.lighter(150));
            }
        }
    }

    /// True while something still moves.
    pub fn animate(&mut self) -> bool {
        let mut is_moving = self.sparks.advance();
        for left in &mut self.blasts {
            *left = left.saturating_sub(1);
            is_moving |= *left > 0;
        }
        is_moving
    }

    /// How far the arena is thrown to one side, in CSS pixels: to and fro, and less each tick.
    pub fn jolt(&self) -> i32 {
        let left = i32::from(self.blasts.iter().copied().fold(0, u8::max));
        (left - 12).max(0) / 3 * (left % 3 - 1)
    }

    pub fn draw(&self, frame: &mut Frame, look: &Look, layout: &Layout, rules: &CyclesRules, is_neon: bool) {
        let body = layout.body();
        for (index, (rider, &ticks)) in rules.arena().riders.iter().zip(&self.blasts).enumerate() {
            if ticks == 0 {
                continue;
            }
            let at = layout.centre_of(rider.at);
            let left = f32::from(ticks) / f32::from(BLAST_TICKS);
            let opacity = (left * 255.0) as u8;
            let ink = visible(rules.colour_of(index), look).alpha(opacity);
            frame.glow(at, body * 9.0, ink);
            frame.ring(at, body * (9.0 - 8.0 * left * left), body * 0.7 * left, ink);
            if is_neon {
                // A white-hot core, a shock wave, and a flame that runs back along the trail.
                let white = Colour::WHITE.alpha(opacity);
                frame.glow(at, body * 8.0 * left, white);
                frame.ring(at, body * 26.0 * (1.0 - left * left), body * 0.3, ink);
                let mut flame = rider.at;
                for step in rider.path.iter().rev().take(FUSE_CELLS * usize::from(BLAST_TICKS - ticks)) {
                    flame = flame.next(step.opposite());
                    frame.glow(layout.centre_of(flame), body * 2.0, white);
                }
            }
        }
        self.sparks.draw(frame, layout.origin(), layout.scale, body * 0.35);
    }
}
