//! Lasers: a thin line that warns, and then a beam along it that hurts.

use super::geometry::{Angle, Point};
use super::script::{Hue, ONE, Parameter, Volley};
use super::thread::Context;
use super::volley::{Source, Spray};
use super::{EventKind, World};

/// A beam swells and fades over this many ticks, and hurts only between.
pub const SWELL_TICKS: i32 = 8;
/// Beside a beam the ship grazes once in this many ticks.
const GRAZE_PERIOD: u32 = 10;

/// It runs from `at` to beyond the field.
#[derive(Clone, Copy)]
pub struct Laser {
    pub at: Point,
    pub heading: Angle,
    pub hue: Hue,
    pub half_width: i32,
    /// Negative while it warns.
    pub age: i32,
    pub burn_ticks: i32,
    /// Each tick that it burns.
    turn: Angle,
}

impl Laser {
    /// Moves on by a tick.
    pub fn advance(&mut self) {
        self.age += 1;
        if self.age > 0 {
            self.heading = self.heading + self.turn;
        }
    }

    pub fn hurts(&self) -> bool {
        (SWELL_TICKS..SWELL_TICKS + self.burn_ticks).contains(&self.age)
    }

    /// From the beam's edge to a place; negative inside it.
    pub fn gap_to(&self, place: Point) -> i32 {
        let offset = place - self.at;
        let ahead = self.heading.vector(Angle::SINE_ONE);
        let product = |one: i32, other: i32| i64::from(one) * i64::from(other);
        let distance = if product(offset.x, ahead.x) + product(offset.y, ahead.y) < 0 {
            offset.length()
        } else {
            ((product(offset.x, ahead.y) - product(offset.y, ahead.x)).abs() / i64::from(Angle::SINE_ONE)) as i32
        };
        distance - self.half_width
    }
}

impl World {
    /// Runs a `laser` command.
    pub(super) fn light_lasers(&mut self, source: Source, volley: &Volley, context: &Context) {
        let arguments = &volley.arguments;
        let mut get = |parameter, default: i32| {
            arguments.get(parameter, &context.counters, &mut self.rng).unwrap_or(default * ONE)
        };
        let at = source.muzzle(arguments, context, get(Parameter::X, 0), get(Parameter::Y, 0));
        let spokes = get(Parameter::Ring, 1) / ONE;
        let blades = get(Parameter::Fan, 1) / ONE;
        let spray = Spray { spokes, blades, gap: get(Parameter::Gap, 12) };
        let angle = context.angle(get(Parameter::Angle, 0));
        let turn = context.angle(get(Parameter::Turn, 0));
        let half_width = get(Parameter::Width, 12) / 2;
        let age = -get(Parameter::Warn, 60) / ONE;
        let burn_ticks = get(Parameter::For, 40) / ONE;
        let out = get(Parameter::Out, 0);
        let facing = if arguments.has(Parameter::Aim) {
            (self.ship.at - at).angle()
        } else if arguments.has(Parameter::Absolute) {
            Angle(0)
        } else {
            source.facing
        };

        self.report_once(EventKind::LaserWarned, at);
        for heading in spray.headings(facing + angle) {
            let at = at + heading.vector(out);
            if !self.lasers.spawn(Laser { at, heading, hue: volley.hue, half_width, age, burn_ticks, turn }) {
                return;
            }
        }
    }

    pub(super) fn burn_lasers(&mut self) {
        let ship = self.ship.at;
        let mut nearest = i32::MAX;
        let mut is_lit = false;
        self.lasers.retain(|laser| {
            laser.advance();
            is_lit |= laser.age == 0;
            if laser.hurts() {
                nearest = nearest.min(laser.gap_to(ship));
            }
            laser.age < laser.burn_ticks + 2 * SWELL_TICKS
        });
        if is_lit {
            self.report(EventKind::LaserLit, ship);
        }
        if nearest < self.ship.radius && self.ship_can_be_hit() {
            self.hit_ship();
        } else if nearest < self.tuning.bullets.graze_reach && self.ticks.is_multiple_of(GRAZE_PERIOD) {
            self.graze(1);
        }
    }
}
