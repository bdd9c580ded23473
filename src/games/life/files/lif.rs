//! Life 1.05 (pictures placed by `#P` lines) and Life 1.06 (a list of coordinates).

use super::Pattern;
use super::numbers::coordinate;
use super::plaintext::{is_row, read_row};
use super::syntax::{after, at, is_comment, trim, unexpected};
use crate::engine::Result;
use crate::engine::text::lines;
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::sim::Builder;
use crate::games::life::rules::sim::tree::Tree;

/// A line of just two whole numbers, which may be too large to use.
pub fn coordinates(line: &str) -> Option<[i128; 2]> {
    let mut fields = line.split([' ', '\t', '\u{a0}', ',', ';']).filter(|field| !field.is_empty());
    let pair = [coordinate(fields.next()?)?, coordinate(fields.next()?)?];
    fields.next().is_none().then_some(pair)
}

fn place(number: usize, text: &str, bits: u32) -> Result<[i64; 2]> {
    let pair = coordinates(text).filter(|pair| pair.iter().all(|value| matches!(value >> bits, -1..=0)));
    pair.map(|[x, y]| [x as i64, y as i64])
        .ok_or_else(|| unexpected(number, text, &format!("two whole numbers within 2^{bits}, such as 7 -3")))
}

pub fn read(pattern: &mut Pattern, tree: &mut Tree, text: &str) -> Result<()> {
    let mut builder = Builder::default();
    let mut next_row = [0, 0];
    let mut has_started = false;
    let mut is_list = false;
    for (number, line) in lines(text) {
        let line = trim(line);
        if let Some(version) = after(line, "#Life") {
            has_started = true;
            is_list = version.starts_with("1.06");
        } else if let Some(corner) =
            after(line, "#P").filter(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))
        {
            next_row = if corner.is_empty() { [0, 0] } else { place(number, corner, 62)? };
            pattern.is_positioned |= !corner.is_empty();
            has_started = true;
        } else if let Some(rule) = after(line, "#R ") {
            pattern.set_rule(number, rule)?;
        } else if line.eq_ignore_ascii_case("#N") {
            pattern.rule = Some(Rule::LIFE);
        } else if is_comment(line) {
            pattern.describe(line);
        } else if coordinates(line).is_some() || (is_list && !line.is_empty()) {
            let [x, y] = place(number, line, 63)?;
            builder.add_run(x, y, 1).map_err(at(number))?;
            is_list = true;
            pattern.is_positioned = true;
        } else if !line.is_empty() && (has_started || is_row(line)) {
            // An empty row is written as a dot, so a blank line is only spacing.
            read_row(&mut builder, number, line, next_row, true)?;
            next_row[1] += 1;
        }
    }
    pattern.cells = builder.finish(tree)?;
    Ok(())
}
