//! Reads numbers, such as `2.5`, `3/5/7`, `-20..20` and `90+7i`, and the named arguments that hold them.

use std::ops::RangeInclusive;

use super::words::{self, Checked, one_of};
use crate::engine::text::quote;
use crate::games::shooter::rules::script::{Arguments, Difficulty, ONE, Parameter, Value};

/// With `TOO_LARGE`, this keeps a sum within an `i32`.
const MAX_TERMS: usize = 8;
const MAX_DIGITS: usize = 15;
/// A larger number is held at this size, which every range refuses.
const TOO_LARGE: i64 = 100_001 * ONE as i64;

/// Reads the number after the word `name`.
pub fn value(name: &str, word: &str, range: RangeInclusive<i32>, difficulty: Difficulty) -> Checked<Value> {
    let Some(value) = (Reader { rest: word, difficulty }).sum() else {
        return Err(format!("{name} needs a number such as 2.5, 3/5/7, 10..20 or 90+7i, not {}", quote(word)));
    };
    let (low, high) = range.into_inner();
    if value.least < low * ONE || value.least + value.spread > high * ONE {
        return Err(format!("{name} must be from {low} to {high}, not {}", quote(word)));
    }
    Ok(value)
}

/// Reads one that may depend on the difficulty, but on nothing else.
pub fn whole(name: &str, word: &str, range: RangeInclusive<i32>, difficulty: Difficulty) -> Checked<i32> {
    let constant = value(name, word, range, difficulty)?.constant();
    constant.ok_or_else(|| format!("{name} needs a whole number, not {}", quote(word)))
}

pub fn arguments(mut remaining: &[&str], allowed: &[Parameter], difficulty: Difficulty) -> Checked<Arguments> {
    let mut arguments = Arguments::default();
    while let [name, after @ ..] = remaining {
        let parameter = one_of(allowed, Parameter::word, name)?;
        if arguments.has(parameter) {
            return Err(format!("{name} is given twice"));
        }
        if let Some(range) = parameter.range() {
            arguments.add(parameter, value(name, words::first(after), range, difficulty)?);
            remaining = words::rest(after);
        } else {
            arguments.add(parameter, Value::default());
            remaining = after;
        }
    }
    Ok(arguments)
}

/// Takes a word apart from the left. Each method returns None where the word is no number.
struct Reader<'a> {
    rest: &'a str,
    difficulty: Difficulty,
}

impl Reader<'_> {
    fn sum(mut self) -> Option<Value> {
        let mut sum = Value::default();
        for _ in 0..MAX_TERMS {
            self.add_term(&mut sum)?;
            if self.rest.is_empty() {
                return Some(sum);
            }
            if !self.rest.starts_with(['+', '-']) {
                return None;
            }
        }
        None
    }

    fn add_term(&mut self, sum: &mut Value) -> Option<()> {
        let term = self.sign() * self.factor()?;
        if self.take("..") {
            let other_end = self.sign() * self.decimal()?;
            sum.least += term.min(other_end);
            sum.spread += (term - other_end).abs();
            return Some(());
        }
        self.take("*");
        if self.take("i") {
            sum.per.i += term;
        } else if self.take("j") {
            sum.per.j += term;
        } else if self.take("n") {
            sum.per.n += term;
        } else {
            sum.least += term;
        }
        Some(())
    }

    /// A number, or one for each difficulty. Before a counter that stands alone it is 1.
    fn factor(&mut self) -> Option<i32> {
        if self.rest.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
            return Some(ONE);
        }
        let easy = self.decimal()?;
        if !self.take("/") {
            return Some(easy);
        }
        let normal = self.decimal()?;
        if !self.take("/") {
            return None;
        }
        let hard = self.decimal()?;
        Some(match self.difficulty {
            Difficulty::Easy => easy,
            Difficulty::Normal => normal,
            Difficulty::Hard => hard,
        })
    }

    fn sign(&mut self) -> i32 {
        if !self.take("+") && self.take("-") { -1 } else { 1 }
    }

    /// In 256ths, rounded. No float is involved, so every platform gets the same.
    fn decimal(&mut self) -> Option<i32> {
        let whole = self.digits();
        let has_fraction = matches!(self.rest.as_bytes(), [b'.', b'0'..=b'9', ..]) && self.take(".");
        let fraction = if has_fraction { self.digits() } else { String::new() };
        if whole.len() + fraction.len() > MAX_DIGITS {
            return None;
        }
        let scale = 10_i64.pow(fraction.len() as u32);
        let scaled: i64 = (whole + &fraction).parse().ok()?;
        Some(((scaled * i64::from(ONE) + scale / 2) / scale).min(TOO_LARGE) as i32)
    }

    fn digits(&mut self) -> String {
        let count = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(count);
        self.rest = rest;
        digits.into()
    }

    /// Passes `prefix`, in any letter case, if it comes next.
    fn take(&mut self, prefix: &str) -> bool {
        match self.rest.split_at_checked(prefix.len()) {
            Some((start, rest)) if start.eq_ignore_ascii_case(prefix) => {
                self.rest = rest;
                true
            }
            _ => false,
        }
    }
}
