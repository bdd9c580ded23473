//! The lines above an RLE's cells: `x = 3, y = 3, rule = B3/S23`, and Golly's `#CXRLE`.

use crate::engine::{Error, Result};
use crate::games::life::files::Pattern;
use crate::games::life::files::numbers::coordinate;
use crate::games::life::files::syntax::{after, after_last, is_comment, trim, unexpected};
use crate::games::life::rules::rect::Cell;

/// What may stand between a rule and the next field.
const RULE_ENDS: [char; 5] = [',', ';', ' ', '\t', '\u{a0}'];
/// In bytes, of the words before a header on its line.
const LONGEST_PREAMBLE: usize = 500;

pub fn is_header(line: &str) -> bool {
    after(line, "x").is_some_and(|rest| rest.starts_with('='))
}

/// The line from its header on. After other words, only a rule tells a header from a sentence about a place.
pub fn header_in(line: &str) -> Option<&str> {
    let header =
        (0..line.len().min(LONGEST_PREAMBLE)).filter_map(|start| line.get(start..)).find(|rest| is_header(rest))?;
    let is_sure =
        header.len() == line.len() || (!is_comment(line) && holds_height(header) && rule_field(header).is_some());
    is_sure.then_some(header)
}

/// Whether a line has a header's `, y =`.
pub fn holds_height(line: &str) -> bool {
    let is_height = |field| after(trim(field), "y").is_some_and(|rest| rest.starts_with('='));
    line.split(',').skip(1).any(is_height)
}

/// Reads the size and the rule, passes over other fields, and returns any cells that follow on the same line.
pub fn read_header(pattern: &mut Pattern, number: usize, line: &str) -> Result<String> {
    let line = without_padding(line);
    let (fields, cells) = line.split_at_checked(start_of_cells(&line)).unwrap_or((&line, ""));
    if fields.contains(['$', '!']) {
        return Err(Error::at_line(number, "the header runs into the cells; start them on a line below it"));
    }
    // The sizes only help to centre the pattern, so a wrong one does no harm.
    for (side, value) in pattern.size.iter_mut().zip(fields.split('=').skip(1)) {
        let digits = trim(value).split(|letter: char| !letter.is_ascii_digit()).next();
        *side = digits.and_then(|digits| digits.parse::<u32>().ok()).unwrap_or(0).into();
    }
    if let Some(rule) = rule_field(fields) {
        pattern.set_rule(number, rule)?;
    }
    Ok(cells.into())
}

/// Drops the `==` that may end a MAP rule, so that every `=` that is left begins a field's value.
fn without_padding(line: &str) -> String {
    let mut text = String::new();
    for letter in line.chars() {
        if letter == '=' && text.ends_with('=') {
            text.pop();
        } else {
            text.push(letter);
        }
    }
    text
}

/// A rule may hold commas and spaces itself, so it ends only where the name of another field begins.
fn rule_field(fields: &str) -> Option<&str> {
    let rest = (0..fields.len()).find_map(|start| after(after(fields.get(start..)?, "rule")?, "="))?;
    let rule = match rest.split_once('=') {
        Some((rule_and_name, _)) => trim(rule_and_name).trim_end_matches(|letter: char| !RULE_ENDS.contains(&letter)),
        None => rest,
    };
    Some(rule.trim_end_matches(RULE_ENDS)).filter(|rule| !rule.is_empty())
}

/// Where the cells begin, or the line's length. They follow the last field's value, after a space.
fn start_of_cells(line: &str) -> usize {
    let before_end = line.split_once('!').map_or(line, |(before, _)| before);
    let last_value = after_last(before_end, b'=').unwrap_or(before_end).trim_start();
    // Letters for higher states could as well be the rest of a rule, unless the line holds the end of the cells.
    let has_end = before_end.len() < line.len();
    let is_of_cells = |letter: char| match letter {
        '0'..='9' | 'b' | 'o' | 'B' | 'O' | '.' | 'A' | '$' => true,
        'C'..='X' | 'p'..='y' => has_end && last_value.contains('.'),
        _ => letter.is_whitespace(),
    };
    let tail = before_end.len() - last_value.len() + last_value.trim_end_matches(is_of_cells).len();
    // The space in `:T20, 20` is still the world's.
    let is_within_world =
        |head: &str| after_last(head, b':').is_some_and(|world| world.find(',') == Some(world.len().max(1) - 1));
    let mut splits = (tail..before_end.len()).filter_map(|index| line.split_at_checked(index));
    let split = splits.find(|(head, rest)| rest.starts_with(char::is_whitespace) && !is_within_world(trim(head)));
    split.filter(|(_, cells)| cells.contains(['o', 'O', 'A', '$', '!'])).map_or(line.len(), |(head, _)| head.len())
}

/// Reads the generation, and returns the position if the line gives one.
pub fn read_extension(pattern: &mut Pattern, number: usize, fields: &str) -> Result<Option<Cell>> {
    let packed: String = fields.chars().filter(|letter| !letter.is_ascii_whitespace()).collect();
    let value = |key: &str| {
        let rest = (0..packed.len()).find_map(|start| after(packed.get(start..)?, key))?;
        rest.split(|letter: char| letter.is_ascii_alphabetic()).next().map(|value| value.trim_end_matches(','))
    };
    if let Some(generation) = value("Gen=") {
        pattern.set_generation(number, generation)?;
    }
    let Some(place) = value("Pos=") else { return Ok(None) };
    let position = place.split_once(',').and_then(|(x, y)| Some([coordinate(x)?, coordinate(y)?]));
    position.map(Some).ok_or_else(|| unexpected(number, place, "a position within 2^119, such as Pos=-4,10"))
}
