//! Numbers in a script, which may depend on chance and on counters, and the named arguments that hold them.

use std::ops::RangeInclusive;

use super::{FINE, MAX_NAMED, Term, evaluate, vocabulary};
use crate::engine::Rng;
use crate::games::shooter::rules::geometry::Point;

/// Values count in 256ths, which makes lengths field units as they stand.
pub const ONE: i32 = 256;

/// All that a number can depend on, but chance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counters {
    /// The pass of the innermost loop, from 0.
    pub i: u16,
    /// The pass of the loop around it.
    pub j: u16,
    /// The enemy's number in its wave, or the bullet's in its volley.
    pub n: u16,
    /// Ticks since the block began.
    pub t: u16,
    /// The `angle` that points at the ship, in 256ths of a degree.
    pub bearing: i32,
    /// Of the bullet that fires, in the same units; 0 for an enemy.
    pub heading: i32,
    pub ship: Point,
    /// What `let` has set, in 4096ths.
    pub named: [i32; MAX_NAMED],
}

/// What each step of a counter adds to a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerCounter {
    pub i: i32,
    pub j: i32,
    pub n: i32,
}

/// The sum of all its parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Value {
    pub least: i32,
    /// How much chance may add.
    pub spread: i32,
    pub per: PerCounter,
    /// Empty where the other parts can say it all.
    pub formula: Vec<Term>,
}

impl Value {
    pub fn whole(number: i32) -> Self {
        Self { least: number * ONE, ..Self::default() }
    }

    /// Its largest whole value, unless that depends on a counter or a formula.
    pub fn most(&self) -> Option<i32> {
        (self.per == PerCounter::default() && self.formula.is_empty()).then_some((self.least + self.spread) / ONE)
    }

    /// Its value, if that is one whole number.
    pub fn constant(&self) -> Option<i32> {
        self.most().filter(|most| most * ONE == self.least)
    }

    /// In 256ths.
    pub fn get(&self, counters: &Counters, rng: &mut Rng) -> i64 {
        let chance = if self.spread > 0 { rng.between(0, self.spread) } else { 0 };
        i64::from(self.least + chance)
            + i64::from(self.per.i) * i64::from(counters.i)
            + i64::from(self.per.j) * i64::from(counters.j)
            + i64::from(self.per.n) * i64::from(counters.n)
            + i64::from(evaluate(&self.formula, counters, rng) / (FINE / ONE))
    }
}

vocabulary!(Parameter {
    X = "x", Y = "y", Angle = "angle", Speed = "speed", Turn = "turn", Accel = "accel", For = "for", In = "in",
    Ring = "ring", Fan = "fan", Gap = "gap", Stack = "stack", Split = "split", Hold = "hold", Out = "out",
    Width = "width", Warn = "warn", Trail = "trail", Then = "then",
    Aim = "aim", Chase = "chase", Mirrored = "mirrored", Vanish = "vanish", Absolute = "absolute",
});

impl Parameter {
    /// None for a word that takes no number.
    pub fn range(self) -> Option<RangeInclusive<i32>> {
        Some(match self {
            Self::X | Self::Y => -740..=740,
            Self::Angle => -3600..=3600,
            Self::Speed => 0..=16,
            Self::Turn => -45..=45,
            Self::Accel => -1..=1,
            Self::For | Self::In => 1..=1200,
            Self::Ring | Self::Fan => 1..=200,
            Self::Gap => 0..=360,
            Self::Stack => 1..=16,
            Self::Split => 2..=32,
            Self::Hold => 0..=1200,
            Self::Out => -740..=740,
            Self::Width => 4..=96,
            Self::Warn => 30..=300,
            Self::Trail | Self::Then | Self::Aim | Self::Chase | Self::Mirrored | Self::Vanish | Self::Absolute => {
                return None;
            }
        })
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Arguments(Vec<(Parameter, Value)>);

impl Arguments {
    pub fn add(&mut self, parameter: Parameter, value: Value) {
        self.0.push((parameter, value));
    }

    pub fn has(&self, parameter: Parameter) -> bool {
        self.find(parameter).is_some()
    }

    pub fn find(&self, parameter: Parameter) -> Option<&Value> {
        self.0.iter().find(|(given, _)| *given == parameter).map(|(_, value)| value)
    }

    /// In 256ths. A counter can't carry it out of its range: an angle wraps, and the others stop at the end.
    ///
    /// This may draw from `rng`, so the order in which a command's arguments are asked for is part of the rules.
    pub fn get(&self, parameter: Parameter, counters: &Counters, rng: &mut Rng) -> Option<i32> {
        let mut value = self.find(parameter)?.get(counters, rng);
        let range = parameter.range()?;
        if parameter == Parameter::Angle {
            value %= i64::from(360 * ONE);
        }
        Some(value.clamp(i64::from(range.start() * ONE), i64::from(range.end() * ONE)) as i32)
    }
}
