//! Reads and writes rules as Golly spells them.

use super::conditions::{BIRTH, Conditions, SURVIVAL};
use super::names::spelling_of;
use super::neighbourhood::Neighbourhood;
use super::table::{Block, FULL, MIDDLE, Table};
use super::{Family, Rule};
use crate::engine::Error;
use crate::engine::text::quote;

const BASE_64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const HISTORY: &str = "History";
/// After [`BIRTH`] and [`SURVIVAL`], the third part of a rule.
const STATES: usize = 2;

/// What is wrong with a rule, as the rest of a sentence that begins with its name.
type Fault = String;

/// A rule on the plane.
pub fn read(name: &str) -> Result<Rule, Error> {
    let rule = match name.split_at_checked(name.len().wrapping_sub(HISTORY.len())) {
        Some((base, suffix)) if suffix.eq_ignore_ascii_case(HISTORY) => {
            read_base(base).and_then(|rule| match rule.family {
                Family::TwoState => Ok(Rule { family: Family::History, ..rule }),
                _ => Err("can have a History only with 2 states".into()),
            })
        }
        _ => read_base(name),
    };
    rule.map_err(|fault| Error::new(format!("the rule {} {fault}", quote(name))))
}

fn read_base(name: &str) -> Result<Rule, Fault> {
    let mut text = spelling_of(name).unwrap_or(name).as_bytes().to_vec();
    text.retain(|&letter| letter != b' ');
    if let [b'M' | b'm', b'A' | b'a', b'P' | b'p', digits @ ..] = &text[..] {
        let rule = Neighbourhood::ALL.into_iter().find_map(|neighbourhood| read_map(digits, neighbourhood));
        return rule.ok_or_else(|| "needs 86, 22 or 6 digits of base 64".into());
    }
    text.make_ascii_lowercase();
    match &text[..] {
        [b'r', b'0'..=b'9', ..] => Err("is a Larger than Life rule, which is not supported".into()),
        [b'w', digits @ ..] if digits.first().is_some_and(u8::is_ascii_digit) => match number(digits) {
            Some(number @ ..256) if number % 2 == 0 => Ok(Rule { table: wolfram(number), ..Rule::LIFE }),
            _ => Err("needs an even number up to 254".into()),
        },
        [b'0'..=b'9' | b'/', ..] | [_, b'0'..=b'9' | b'/', ..] => read_conditions(&text),
        // It may be `BS23`, but is more likely a name.
        _ => read_conditions(&text).map_err(|_| "is not known, and rule tables are not supported".into()),
    }
}

/// `b3/s23`, `b3s23`, `23/3`, `345/2/4`, `b2/s345/c4` or `g4b2s345`, with an `h` or a `v` for other neighbours.
fn read_conditions(text: &[u8]) -> Result<Rule, Fault> {
    let misshapen = || "needs counts from 0 to 8 for birth and for survival, once each, as in B3/S23".into();
    let mut conditions = Conditions::none(Neighbourhood::Moore);
    let (mut parts, mut part) = (Vec::new(), Vec::new());
    for &letter in text {
        match letter {
            b'h' => conditions.neighbourhood = Neighbourhood::Hexagonal,
            b'v' => conditions.neighbourhood = Neighbourhood::VonNeumann,
            b'/' | b'_' | b'\\' => parts.push(std::mem::take(&mut part)),
            b'b' | b's' | b'g' if !part.is_empty() => parts.push(std::mem::replace(&mut part, vec![letter])),
            _ => part.push(letter),
        }
    }
    parts.push(part);
    let mut family = Family::TwoState;
    let mut is_given = [false; 3];
    for part in &parts {
        let (index, text) = match &part[..] {
            [b'b', text @ ..] => (BIRTH, text),
            [b's', text @ ..] => (SURVIVAL, text),
            [b'c' | b'g', text @ ..] => (STATES, text),
            text => ([SURVIVAL, BIRTH, STATES].into_iter().find(|&index| !is_given[index]).unwrap_or(STATES), text),
        };
        if std::mem::replace(&mut is_given[index], true) {
            return Err(misshapen());
        } else if index == STATES {
            family = family_with(text).ok_or("needs from 2 to 256 states")?;
        } else {
            conditions.read(index, text)?;
        }
    }
    if is_given[BIRTH] { Ok(Rule { family, ..Rule::LIFE }.with(&conditions)) } else { Err(misshapen()) }
}

/// The table in base 64, and perhaps a slash and a number of states. Its length tells the neighbourhood.
fn read_map(text: &[u8], neighbourhood: Neighbourhood) -> Option<Rule> {
    let (digits, rest) = text.split_at_checked(map_length(neighbourhood))?;
    let family = match rest.strip_prefix(b"==").unwrap_or(rest) {
        [] => Family::TwoState,
        [b'/', states @ ..] => family_with(states)?,
        _ => return None,
    };
    let mut values = Vec::new();
    for digit in digits {
        values.push(BASE_64.iter().position(|known| known == digit)?);
    }
    let mask = neighbourhood.mask();
    let table = Table::of(&|block| {
        let index = map_index(block, mask);
        values[index / 6] >> (5 - index % 6) & 1 != 0
    });
    Some(Rule { table, neighbourhood, family, ..Rule::LIFE })
}

fn map_length(neighbourhood: Neighbourhood) -> usize {
    (2usize << neighbourhood.size()).div_ceil(6)
}

/// A block with the cells outside `mask` squeezed out.
fn map_index(block: Block, mask: Block) -> usize {
    (0..9).rev().fold(0, |index, bit| if mask >> bit & 1 != 0 { index << 1 | block >> bit & 1 } else { index })
}

/// Each row is born of the three cells above it and never dies, so that time runs down the plane.
fn wolfram(number: usize) -> Table {
    Table::of(&|block| block & MIDDLE != 0 || number >> (block >> 6) & 1 != 0)
}

fn family_with(states: &[u8]) -> Option<Family> {
    match number(states)? {
        2 => Some(Family::TwoState),
        states @ 3..=256 => Some(Family::Generations(states as u16)),
        _ => None,
    }
}

fn number(digits: &[u8]) -> Option<usize> {
    let is_number = (1..=3).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit);
    is_number.then(|| digits.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0')))
}

/// Without its world.
pub fn write(rule: &Rule) -> String {
    let states = if let Family::Generations(states) = rule.family { format!("/{states}") } else { String::new() };
    let history = if rule.family == Family::History { HISTORY } else { "" };
    if rule.family == Family::History && rule.table == Table::LIFE {
        return format!("Life{HISTORY}");
    }
    if let Some(conditions) = rule.conditions() {
        let (birth, survival) = (conditions.spell(BIRTH), conditions.spell(SURVIVAL));
        let letter = match rule.neighbourhood {
            Neighbourhood::Moore => "",
            Neighbourhood::Hexagonal => "H",
            Neighbourhood::VonNeumann => "V",
        };
        let counts = if states.is_empty() { format!("B{birth}/S{survival}") } else { format!("{survival}/{birth}") };
        return format!("{counts}{states}{letter}{history}");
    }
    let number = (1..8).fold(0, |number, above| number | usize::from(rule.table.has(above << 6)) << above);
    if states.is_empty() && rule.neighbourhood == Neighbourhood::Moore && rule.table == wolfram(number) {
        return format!("W{number}{history}");
    }
    let mask = rule.neighbourhood.mask();
    let mut values = vec![0; map_length(rule.neighbourhood)];
    for block in (0..FULL + 1).filter(|&block| rule.table.has(block)) {
        let index = map_index(block, mask);
        values[index / 6] |= 32 >> (index % 6);
    }
    let mut text = String::from("MAP");
    values.into_iter().for_each(|value: usize| text.push(BASE_64[value % 64].into()));
    text + &states + history
}
