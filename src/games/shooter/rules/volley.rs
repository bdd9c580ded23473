//! The `fire` command, whether an enemy runs it or a bullet does.

use super::bullet::MAX_SPEED;
use super::geometry::{Angle, Point};
use super::script::{Arguments, ONE, Parameter, Volley};
use super::tactics::Aiming;
use super::thread::Context;
use super::{Bullet, EventKind, World};

/// What fires.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub at: Point,
    /// Where `angle 0` points: down for an enemy, and onwards for a bullet.
    pub facing: Angle,
    /// How many volleys it has fired, counting this one.
    pub volleys: u32,
}

impl Source {
    /// Where a shot starts, from a command's `x` and `y`.
    pub fn muzzle(self, arguments: &Arguments, context: &Context, x: i32, y: i32) -> Point {
        if arguments.has(Parameter::Absolute) {
            Point::new(context.across(x), y)
        } else {
            self.at + Point::new(context.sideways(x), y)
        }
    }
}

/// The directions of a volley: a fan of rings.
#[derive(Clone, Copy)]
pub(super) struct Spray {
    pub spokes: i32,
    pub blades: i32,
    /// In 256ths of a degree.
    pub gap: i32,
}

impl Spray {
    pub fn headings(self, middle: Angle) -> impl Iterator<Item = Angle> {
        let Self { spokes, blades, gap } = self;
        (0..blades * spokes).map(move |number| {
            let blade = number / spokes;
            middle + Angle::fine_degrees((2 * blade + 1 - blades) * gap / 2) + Angle::part(number % spokes, spokes)
        })
    }
}

impl World {
    /// The enemy at `index` as a source, unless it holds its fire.
    pub(super) fn take_aim(&mut self, index: usize) -> Option<Source> {
        self.enemies[index].volleys += 1;
        let enemy = &self.enemies[index];
        let may_hold_fire = !enemy.is_boss && enemy.parent.is_none() && !self.script.harmless;
        let holds_fire =
            may_hold_fire && self.difficulty.tactics().holds_fire(&self.tuning.tactics, &self.ship, enemy.at);
        let source = Source { at: enemy.at, facing: Angle(0), volleys: enemy.volleys };
        (self.tuning.field.holds(enemy.at, 0) && !holds_fire).then_some(source)
    }

    pub(super) fn fire(&mut self, source: Source, volley: &Volley, context: &Context) {
        let tuning = self.tuning;
        let arguments = &volley.arguments;
        let mut get = |parameter, default: i32| {
            arguments.get(parameter, &context.counters, &mut self.rng).unwrap_or(default * ONE)
        };
        let at = source.muzzle(arguments, context, get(Parameter::X, 0), get(Parameter::Y, 0));
        let speed = (get(Parameter::Speed, 2) * self.director.bullet_speed_percent / 100).min(MAX_SPEED);
        let spokes = get(Parameter::Ring, 1) / ONE;
        let blades = get(Parameter::Fan, 1) / ONE;
        let layers = get(Parameter::Stack, 1) / ONE;
        let spray = Spray { spokes, blades, gap: get(Parameter::Gap, 12) };
        let angle = context.angle(get(Parameter::Angle, 0));
        let mut model = Bullet::new(volley.shape, volley.hue, at, angle, speed);
        model.turn = context.angle(get(Parameter::Turn, 0));
        model.accel = get(Parameter::Accel, 0) as i16;
        model.pieces = (get(Parameter::Split, 0) / ONE) as u8;
        model.chases = arguments.has(Parameter::Chase);
        model.vanishes = arguments.has(Parameter::Vanish) || volley.then.is_some();
        if model.changes() {
            model.ripe_age = (get(Parameter::For, 60) / ONE) as u16;
        }
        model.hold_ticks = (get(Parameter::Hold, 0) / ONE) as u16;
        let out = get(Parameter::Out, 0);
        let facing = if arguments.has(Parameter::Aim) {
            let aiming = Aiming { from: at, bullet_speed: speed, volleys: source.volleys, field: tuning.field };
            (self.difficulty.tactics().target(&tuning.tactics, &self.ship, aiming) - at).angle()
        } else if arguments.has(Parameter::Absolute) {
            Angle(0)
        } else {
            source.facing
        };

        self.report_once(EventKind::Volley, at);
        for layer in 0..layers {
            let speed = (speed + speed * layer / tuning.bullets.stack_step).min(MAX_SPEED);
            for (number, heading) in (0..).zip(spray.headings(facing + angle)) {
                let bullet = model.launched(at + heading.vector(out), heading, speed);
                if !self.bullets.spawn(bullet) {
                    return;
                }
                self.load_shell(bullet, volley, number, context.mirrored);
            }
        }
    }
}
