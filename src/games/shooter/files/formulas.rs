//! Reads arithmetic, such as `240+180*sin(7i+phase)`.

use super::numbers::{Reader, Scope};
use super::words::Checked;
use crate::engine::text::{joined, quote};
use crate::games::shooter::rules::script::{FINE, Function, MAX_TERMS, Operator, Reading, Term};

const MAX_BRACKETS: usize = 8;

/// An empty error says only that this is no formula.
pub fn read(text: &str, scope: &Scope) -> Checked<Vec<Term>> {
    let mut parser = Parser { reader: Reader::new(text, scope.difficulty, FINE), scope, terms: Vec::new(), depth: 0 };
    parser.sum()?;
    if parser.reader.rest.is_empty() { Ok(parser.terms) } else { Err(String::new()) }
}

struct Parser<'a> {
    reader: Reader<'a>,
    scope: &'a Scope,
    terms: Vec<Term>,
    /// Of open brackets.
    depth: usize,
}

impl Parser<'_> {
    fn push(&mut self, term: Term) -> Checked<()> {
        if self.terms.len() == MAX_TERMS {
            return Err(format!("a formula has {MAX_TERMS} numbers and signs at most"));
        }
        self.terms.push(term);
        Ok(())
    }

    fn sum(&mut self) -> Checked<()> {
        self.product()?;
        loop {
            // In `a-3..5` the minus is the range's own, as it is in `90-3..5`.
            let operator = if self.is_at_negative_range() || self.reader.take("+") {
                Operator::Add
            } else if self.reader.take("-") {
                Operator::Subtract
            } else {
                return Ok(());
            };
            self.product()?;
            self.push(Term::Operator(operator))?;
        }
    }

    fn is_at_negative_range(&self) -> bool {
        let [b'-', number @ ..] = self.reader.rest.as_bytes() else { return false };
        let length = number.iter().take_while(|byte| byte.is_ascii_digit() || **byte == b'.').count();
        number[..length].windows(2).any(|pair| pair == b"..")
    }

    fn product(&mut self) -> Checked<()> {
        self.signed()?;
        loop {
            let follows_at_once = self.reader.rest.starts_with(|next: char| next.is_ascii_alphabetic() || next == '(');
            let operator = if follows_at_once || self.reader.take("*") {
                Operator::Multiply
            } else if self.reader.take("/") {
                Operator::Divide
            } else if self.reader.take("%") {
                Operator::Remainder
            } else {
                return Ok(());
            };
            self.signed()?;
            self.push(Term::Operator(operator))?;
        }
    }

    fn signed(&mut self) -> Checked<()> {
        let sign = self.reader.sign();
        if self.reader.rest.starts_with(|next: char| next.is_ascii_digit() || next == '.') {
            let number = self.number(sign).ok_or("")?;
            return self.push(number);
        }
        self.name_or_brackets()?;
        if sign < 0 {
            self.push(Term::Number(-FINE))?;
            self.push(Term::Operator(Operator::Multiply))?;
        }
        Ok(())
    }

    /// Three with slashes between are one for each difficulty; two are a division.
    fn number(&mut self, sign: i32) -> Option<Term> {
        let before = self.reader;
        let size = self.reader.by_difficulty().or_else(|| {
            self.reader = before;
            self.reader.decimal()
        });
        let number = sign * size?;
        if !self.reader.take("..") {
            return Some(Term::Number(number));
        }
        let other_end = self.reader.sign() * self.reader.decimal()?;
        Some(Term::Chance(number.min(other_end), number.max(other_end)))
    }

    fn name_or_brackets(&mut self) -> Checked<()> {
        let name = self.reader.take_while(u8::is_ascii_alphabetic);
        if name.is_empty() {
            return self.brackets();
        }
        if let Some(function) = Function::named(name) {
            self.brackets()?;
            return self.push(Term::Function(function));
        }
        if let Some(reading) = Reading::named(name) {
            return self.push(Term::Reading(reading));
        }
        let terms = self.scope.find(name).ok_or_else(|| {
            let readings = joined(&Reading::ALL.map(Reading::word), ", ");
            format!("{} has no let above it, and is none of {readings}", quote(name))
        })?;
        terms.iter().try_for_each(|&term| self.push(term))
    }

    fn brackets(&mut self) -> Checked<()> {
        if self.depth == MAX_BRACKETS {
            return Err(format!("brackets nest {MAX_BRACKETS} deep at most"));
        }
        if !self.reader.take("(") {
            return Err(String::new());
        }
        self.depth += 1;
        self.sum()?;
        self.depth -= 1;
        if self.reader.take(")") { Ok(()) } else { Err("a bracket is not closed".into()) }
    }
}
