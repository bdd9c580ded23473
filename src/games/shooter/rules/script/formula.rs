//! Arithmetic in a script, in integers, so that every platform works out the same.

use arrayvec::ArrayVec;

use super::{Counters, ONE, vocabulary};
use crate::engine::Rng;
use crate::games::shooter::rules::geometry::Angle;

/// Formulas count in 4096ths, which keeps a sine exact to the pixel across the field.
pub const FINE: i32 = 4096;
/// The most that one formula may have.
pub const MAX_TERMS: usize = 48;
/// How many names one block may set with `let`.
pub const MAX_NAMED: usize = 8;

vocabulary!(
    /// What a formula can read from the game.
    Reading { I = "i", J = "j", N = "n", T = "t", Bearing = "bearing", Heading = "heading", ShipX = "shipx", ShipY = "shipy" }
);
vocabulary!(Function { Sin = "sin", Cos = "cos", Abs = "abs", Floor = "floor" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// A formula is a list of these, each after what it works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Number(i32),
    /// From the least to the most.
    Chance(i32, i32),
    Reading(Reading),
    /// What a `let` of this block has set.
    Named(u8),
    Function(Function),
    Operator(Operator),
}

impl Term {
    pub fn is_constant(self) -> bool {
        matches!(self, Self::Number(_) | Self::Function(_) | Self::Operator(_))
    }
}

/// In 4096ths. A result that is too large stops at the largest.
pub fn evaluate(terms: &[Term], counters: &Counters, rng: &mut Rng) -> i32 {
    let mut stack = ArrayVec::<i32, MAX_TERMS>::new();
    for &term in terms {
        let mut pop = || i64::from(stack.pop().unwrap_or(0));
        let result = match term {
            Term::Number(number) => number.into(),
            Term::Chance(least, most) => rng.between(least, most).into(),
            Term::Reading(reading) => reading.of(counters),
            Term::Named(slot) => counters.named[usize::from(slot)].into(),
            Term::Function(function) => function.of(pop()),
            Term::Operator(operator) => {
                let right = pop();
                operator.of(pop(), right)
            }
        };
        stack.push(result.clamp(i32::MIN.into(), i32::MAX.into()) as i32);
    }
    stack.pop().unwrap_or(0)
}

impl Reading {
    fn of(self, counters: &Counters) -> i64 {
        let in_256ths = match self {
            Self::I => i32::from(counters.i) * ONE,
            Self::J => i32::from(counters.j) * ONE,
            Self::N => i32::from(counters.n) * ONE,
            Self::T => i32::from(counters.t) * ONE,
            Self::Bearing => counters.bearing,
            Self::Heading => counters.heading,
            Self::ShipX => counters.ship.x,
            Self::ShipY => counters.ship.y,
        };
        i64::from(in_256ths) * i64::from(FINE / ONE)
    }
}

impl Function {
    fn of(self, number: i64) -> i64 {
        let fine = i64::from(FINE);
        let sine = |degrees: i64| {
            let angle = Angle::fine_degrees((degrees % (360 * fine)) as i32 / (FINE / ONE));
            i64::from(angle.sin() / (Angle::SINE_ONE / FINE))
        };
        match self {
            Self::Sin => sine(number),
            Self::Cos => sine(number + 90 * fine),
            Self::Abs => number.abs(),
            Self::Floor => number - number.rem_euclid(fine),
        }
    }
}

impl Operator {
    /// Dividing by nothing gives 0.
    fn of(self, left: i64, right: i64) -> i64 {
        let fine = i64::from(FINE);
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right / fine,
            Self::Divide => (left * fine).checked_div(right).unwrap_or(0),
            Self::Remainder => left.checked_rem_euclid(right).unwrap_or(0),
        }
    }
}
