//! Reads numbers, such as `2.5`, `3/5/7`, `-20..20` and `90+7i`, and keeps the names that `let` gives.

use std::ops::RangeInclusive;

use super::formulas;
use super::words::{self, Checked};
use crate::engine::Rng;
use crate::engine::text::quote;
use crate::games::shooter::rules::script::{
    Counters, Difficulty, FINE, Function, MAX_NAMED, ONE, Reading, Term, Value, evaluate,
};

/// With `TOO_LARGE`, this keeps a sum within an `i32`.
const MAX_TERMS: usize = 8;
const MAX_DIGITS: usize = 15;
/// A larger number is held at this size, which every range refuses.
const TOO_LARGE: i64 = 100_001;

/// What the numbers of a line may refer to.
pub struct Scope {
    pub difficulty: Difficulty,
    /// The file's own names, and then those of the open block.
    names: Vec<(String, Vec<Term>)>,
    /// How many are the file's.
    of_file: usize,
}

impl Scope {
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, names: Vec::new(), of_file: 0 }
    }

    pub fn find(&self, name: &str) -> Option<&[Term]> {
        self.names.iter().rfind(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, terms)| &terms[..])
    }

    /// Names a formula for the whole file.
    pub fn define(&mut self, name: &str, terms: Vec<Term>) -> Checked<()> {
        check_name(name)?;
        self.names.push((name.into(), terms));
        self.of_file = self.names.len();
        Ok(())
    }

    /// Where the open block keeps the value of this name.
    pub fn slot_for(&mut self, name: &str) -> Checked<u8> {
        check_name(name)?;
        let own = &self.names[self.of_file..];
        let slot = own.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)).unwrap_or(own.len());
        if slot == MAX_NAMED {
            return Err(format!("this is past the limit of {MAX_NAMED} named values in a block"));
        }
        if slot == own.len() {
            self.names.push((name.into(), vec![Term::Named(slot as u8)]));
        }
        Ok(slot as u8)
    }

    pub fn close_block(&mut self) {
        self.names.truncate(self.of_file);
    }
}

fn check_name(name: &str) -> Checked<()> {
    if name.is_empty() || !name.bytes().all(|letter| letter.is_ascii_alphabetic()) {
        Err(format!("let needs a name of letters, not {}", quote(name)))
    } else if Reading::named(name).is_some() || Function::named(name).is_some() {
        Err(format!("{} has a meaning already", quote(name)))
    } else {
        Ok(())
    }
}

/// The text of the number that `words` begin with, which runs on while a bracket is open, and the words after it.
pub fn first_number<'a, 'b>(mut words: &'b [&'a str]) -> (String, &'b [&'a str]) {
    let mut text = String::new();
    let mut open_brackets = 0;
    while !words.is_empty() && (text.is_empty() || open_brackets > 0) {
        let word = words::first(words);
        open_brackets += word.bytes().map(|byte| i32::from(byte == b'(') - i32::from(byte == b')')).sum::<i32>();
        text += word;
        words = words::rest(words);
    }
    (text, words)
}

pub fn formula(name: &str, text: &str, scope: &Scope) -> Checked<Vec<Term>> {
    formulas::read(text, scope).map_err(|cause| {
        let colon = if cause.is_empty() { "" } else { ": " };
        format!("{name} needs a number such as 2.5, 3/5/7, 10..20 or 90+7i, not {}{colon}{cause}", quote(text))
    })
}

/// Reads the number after the word `name`.
pub fn value(name: &str, word: &str, range: RangeInclusive<i32>, scope: &Scope) -> Checked<Value> {
    let value = match Reader::new(word, scope.difficulty, ONE).sum() {
        Some(value) => value,
        None => {
            let formula = formula(name, word, scope)?;
            if !formula.iter().all(|term| term.is_constant()) {
                return Ok(Value { formula, ..Value::default() });
            }
            let fine = i64::from(evaluate(&formula, &Counters::default(), &mut Rng::new(0)));
            let step = i64::from(FINE / ONE);
            Value { least: (fine + step / 2).div_euclid(step) as i32, ..Value::default() }
        }
    };
    let (low, high) = range.into_inner();
    if value.least < low * ONE || value.least + value.spread > high * ONE {
        return Err(format!("{name} must be from {low} to {high}, not {}", quote(word)));
    }
    Ok(value)
}

/// Reads one that may depend on the difficulty, but on nothing else.
pub fn whole(name: &str, word: &str, range: RangeInclusive<i32>, scope: &Scope) -> Checked<i32> {
    let constant = value(name, word, range, scope)?.constant();
    constant.ok_or_else(|| format!("{name} needs a whole number, not {}", quote(word)))
}

/// Takes a word apart from the left. Each method returns None where the word is no number.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub rest: &'a str,
    difficulty: Difficulty,
    /// What it reads `1` as.
    one: i32,
}

impl<'a> Reader<'a> {
    pub fn new(rest: &'a str, difficulty: Difficulty, one: i32) -> Self {
        Self { rest, difficulty, one }
    }

    /// A plain sum, whose least and most are known before play.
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
        self.by_difficulty()
    }

    pub fn by_difficulty(&mut self) -> Option<i32> {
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

    pub fn sign(&mut self) -> i32 {
        if !self.take("+") && self.take("-") { -1 } else { 1 }
    }

    /// Rounded. No float is involved, so every platform gets the same.
    pub fn decimal(&mut self) -> Option<i32> {
        let whole = self.take_while(u8::is_ascii_digit);
        let has_fraction = matches!(self.rest.as_bytes(), [b'.', b'0'..=b'9', ..]) && self.take(".");
        let fraction = if has_fraction { self.take_while(u8::is_ascii_digit) } else { "" };
        if whole.len() + fraction.len() > MAX_DIGITS {
            return None;
        }
        let scale = 10_i64.pow(fraction.len() as u32);
        let scaled: i64 = (String::from(whole) + fraction).parse().ok()?;
        let one = i64::from(self.one);
        Some(((scaled * one + scale / 2) / scale).min(TOO_LARGE * one) as i32)
    }

    /// `is_wanted` takes only ASCII.
    pub fn take_while(&mut self, is_wanted: fn(&u8) -> bool) -> &'a str {
        let count = self.rest.bytes().take_while(is_wanted).count();
        let (taken, rest) = self.rest.split_at_checked(count).unwrap_or_default();
        self.rest = rest;
        taken
    }

    /// Passes `prefix`, in any letter case, if it comes next.
    pub fn take(&mut self, prefix: &str) -> bool {
        match self.rest.split_at_checked(prefix.len()) {
            Some((start, rest)) if start.eq_ignore_ascii_case(prefix) => {
                self.rest = rest;
                true
            }
            _ => false,
        }
    }
}
