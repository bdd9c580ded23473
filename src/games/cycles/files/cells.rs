//! A line of a table as its cells, and what a cell may hold. Each line finds its own separator, because a title, a
//! header and a map in one file often differ in that.

use crate::games::cycles::rules::{Direction, MAX_SIDE, Size};

/// In order of preference: where semicolons separate, a comma may be a decimal point.
const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// A line's cells, without quotation marks, padding or empty cells at the end.
pub fn split(line: &str) -> Vec<String> {
    let is_unquoted =
        |separator: &char| line.trim().split('"').step_by(2).flat_map(str::chars).any(|letter| letter == *separator);
    let separator = SEPARATORS.into_iter().find(is_unquoted);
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

/// In lower case, and without what people put between words.
pub fn plain(cell: &str) -> String {
    cell.replace([' ', '-', '_', '\'', '\u{a0}'], "").to_ascii_lowercase()
}

/// Spreadsheets may write 2 as `2.0` or `2,00`. Three zeros could be thousands.
pub fn number(cell: &str) -> Option<i32> {
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros));
    whole.unwrap_or(cell).parse().ok()
}

/// One of `all`, by its place from 0.
pub fn numbered<T: Copy>(all: &[T], cell: &str) -> Option<T> {
    all.get(usize::try_from(number(cell)?).ok()?).copied()
}

pub fn direction(cell: &str) -> Option<Direction> {
    Some(match plain(cell).as_str() {
        "n" | "north" => Direction::North,
        "ne" | "northeast" => Direction::NorthEast,
        "e" | "east" => Direction::East,
        "se" | "southeast" => Direction::SouthEast,
        "s" | "south" => Direction::South,
        "sw" | "southwest" => Direction::SouthWest,
        "w" | "west" => Direction::West,
        "nw" | "northwest" => Direction::NorthWest,
        _ => return numbered(&Direction::ALL, cell),
    })
}

/// An empty cell counts as yes.
pub fn yes_or_no(cell: &str) -> Option<bool> {
    match plain(cell).as_str() {
        "" | "yes" | "y" | "true" | "on" | "alive" => Some(true),
        "no" | "n" | "false" | "off" | "dead" => Some(false),
        _ => numbered(&[false, true], cell),
    }
}

/// `WxH`.
pub fn size(cell: &str) -> Option<Size> {
    let (width, height) = cell.split_once(['x', 'X', '×'])?;
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    Some(Size::new(side(width)?, side(height)?))
}
