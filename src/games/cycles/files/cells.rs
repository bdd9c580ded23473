//! A line of a table as its cells, and what a cell may hold. Each line finds its own separator, because a title, a
//! header and a map in one file often differ in that.

use crate::engine::FieldValue;
use crate::engine::text::whole;
use crate::games::cycles::rules::{Direction, MAX_SIDE, Size};

/// In order of preference: where semicolons separate, a comma may be a decimal point.
const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// A line's cells, without quotation marks, padding or empty cells at the end.
pub fn split(line: &str) -> Vec<String> {
    let separator = SEPARATORS.into_iter().find(|&separator| has_unquoted(line.trim(), separator));
    let separates = |letter: char| separator.map_or(letter.is_whitespace(), |separator| letter == separator);

    let mut cells = Vec::new();
    let mut cell = String::new();
    let mut quoted = false;
    for letter in line.chars() {
        if letter == '"' {
            quoted = !quoted;
        } else if quoted || !separates(letter) {
            cell.push(letter);
        } else if separator.is_some() || !cell.is_empty() {
            cells.push(cell.trim().to_string());
            cell.clear();
        }
    }
    cells.push(cell.trim().to_string());
    while cells.last().is_some_and(String::is_empty) {
        cells.pop();
    }
    cells
}

fn has_unquoted(line: &str, wanted: char) -> bool {
    let mut quoted = false;
    line.chars().any(|letter| {
        quoted ^= letter == '"';
        !quoted && letter == wanted
    })
}

/// In lower case, and without what people put between words.
pub fn plain(cell: &str) -> String {
    let mut word = String::new();
    for letter in cell.chars() {
        if !matches!(letter, ' ' | '-' | '_' | '\'' | '\u{a0}') {
            word.push(letter.to_ascii_lowercase());
        }
    }
    word
}

/// Spreadsheets may write 2 as `2.0` or `2,00`. Three zeros could be thousands.
pub fn number(cell: &str) -> Option<i32> {
    let before_point = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros));
    whole(before_point.unwrap_or(cell))
}

/// One of `all`, by its place from 0.
pub fn numbered<T: Copy>(all: &[T], cell: &str) -> Option<T> {
    all.get(usize::try_from(number(cell)?).ok()?).copied()
}

pub fn direction(cell: &str) -> Option<Direction> {
    let names = "n north ne northeast e east se southeast s south sw southwest w west nw northwest";
    match place_among(names, &plain(cell)) {
        Some(place) => Some(Direction::from_number(place as u8 / 2)),
        None => numbered(&Direction::ALL, cell),
    }
}

/// An empty cell counts as yes.
pub fn yes_or_no(cell: &str) -> Option<bool> {
    let word = plain(cell);
    if word.is_empty() || place_among("yes y true on alive", &word).is_some() {
        Some(true)
    } else if place_among("no n false off dead", &word).is_some() {
        Some(false)
    } else {
        numbered(&[false, true], cell)
    }
}

fn place_among(words: &str, wanted: &str) -> Option<usize> {
    words.split_ascii_whitespace().position(|word| word == wanted)
}

/// `WxH`, in lower case.
pub fn size(cell: &str) -> Option<Size> {
    let fits = |side| (1..=MAX_SIDE).contains(&side);
    Size::from_text(cell).filter(|size| fits(size.width) && fits(size.height))
}
