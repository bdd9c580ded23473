//! A pilot with a person's limits.
//!
//! What it decides reaches the ship a quarter of a second later. It can tell where the bullets that it sees will be by
//! then, as anyone can, but not what will be fired meanwhile. It thinks fifteen times a second, misjudges its own place
//! by a few pixels, and its hand is off in direction and in strength. It never bombs to undo a hit: that needs a fifth
//! of a second.

use std::collections::VecDeque;

use crate::engine::Rng;
use crate::games::shooter::pilot::Autopilot;
use crate::games::shooter::rules::geometry::{Angle, PX, Point};
use crate::games::shooter::rules::{Controls, Events, World};

const DELAY_TICKS: usize = 15;
const TICKS_A_THOUGHT: u32 = 4;
const MISJUDGED: i32 = 3 * PX;
const SHAKE_DEGREES: i32 = 10;
const WEAKEST_PERCENT: i32 = 85;

pub struct Person {
    autopilot: Autopilot,
    /// The field as it expects it to be when its next decision takes effect.
    expected: World,
    /// Decided, and not yet done.
    pending: VecDeque<Controls>,
    decision: Controls,
    rng: Rng,
    /// What its hand does to the present movement.
    slip: (Angle, i32),
}

impl Person {
    pub fn new(world: &World, seed: u32) -> Self {
        Self {
            autopilot: Autopilot::default(),
            expected: world.clone(),
            pending: [Controls::default(); DELAY_TICKS].into(),
            decision: Controls::default(),
            rng: Rng::with_stream(seed, 1),
            slip: (Angle(0), 100),
        }
    }

    pub fn play_tick(&mut self, world: &mut World) -> Events {
        if world.ticks.is_multiple_of(TICKS_A_THOUGHT) {
            self.look_ahead(world);
            self.decision = Controls { bomb: false, ..self.autopilot.controls(&self.expected) };
            let shake = Angle::degrees(self.rng.between(-SHAKE_DEGREES, SHAKE_DEGREES));
            self.slip = (shake, self.rng.between(WEAKEST_PERCENT, 100));
        }
        self.pending.push_back(self.decision);
        let mut done = self.pending.pop_front().unwrap();
        if done.push != Point::default() {
            let (shake, percent) = self.slip;
            done.push = (done.push.angle() + shake).vector(PX * percent / 100);
        }
        world.step(&done)
    }

    fn look_ahead(&mut self, world: &World) {
        let expected = &mut self.expected;
        expected.clone_from(world);
        let tuning = world.tuning;
        for controls in &self.pending {
            let speed = tuning.ship.speed.when(controls.focus);
            let moved = expected.ship.at + controls.push.scaled(speed, PX).limited(speed);
            expected.ship.at = tuning.field.keep(moved, tuning.ship.margin_pixels);
            expected.ship.safe_ticks = expected.ship.safe_ticks.saturating_sub(1);
            expected.bullets.iter_mut().for_each(|bullet| bullet.advance());
            expected.lasers.iter_mut().for_each(|laser| laser.advance());
            expected.enemies.iter_mut().for_each(|enemy| enemy.at += enemy.velocity);
            expected.pickups.iter_mut().for_each(|pickup| pickup.at += pickup.velocity);
        }
        expected.ship.at += Angle(self.rng.next_u32() as i16).vector(self.rng.between(0, MISJUDGED));
    }
}
