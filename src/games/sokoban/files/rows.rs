//! Turns the rows of one board, in any notation, into a level or a message that names the line.

use super::runs::{self, Fault};
use crate::engine::text::quote;
use crate::engine::{Error, Result};
use crate::games::sokoban::rules::{BOX, Board, FLOOR, GOAL, HERO, MAX_SIDE, Plan, WALL};

#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// In its file, from 1.
    pub line: usize,
    pub text: &'a str,
}

pub fn is_floor(letter: char) -> bool {
    matches!(letter, ' ' | '-' | '_' | '\u{a0}')
}

pub fn is_piece(letter: char) -> bool {
    matches!(letter, '@' | '+' | '$' | '*' | '.' | 'p' | 'P' | 'b' | 'B')
}

pub fn is_notation(letter: char) -> bool {
    is_floor(letter) || is_piece(letter) || matches!(letter, '#' | '0'..='9' | '(' | ')' | '|')
}

/// Reads a board, and adds the cells that this took to `cost`, whether or not the board is good.
pub fn read_board(rows: &[Row], cost: &mut usize) -> Result<Board> {
    let board = read_plan(rows, cost).and_then(|(plan, lines)| {
        Board::new(&plan).map_err(|flaw| {
            let row = flaw.cell().map_or(0, |cell| cell / plan.width);
            Error::at_line(lines.get(row).copied().unwrap_or(1), flaw.to_string())
        })
    });
    // A ruler's numbers and bars are notation too, so they bend the board, and its own error would mislead.
    // The bent board may happen to be closed. But nobody counts spaces on every row, or writes `8##`.
    let unnumbered = || rows.iter().map(|row| row.text.trim_ascii_start().trim_start_matches(char::is_numeric));
    let is_odd = || unnumbered().all(|rest| rest.starts_with(' ')) || unnumbered().any(|rest| rest.starts_with("##"));
    match ruler(rows) {
        Some(cause) if board.is_err() || is_odd() => {
            Err(Error::at_line(rows.first().map_or(1, |row| row.line), format!("{cause}: remove the ruler")))
        }
        _ => board,
    }
}

/// Describes the ruler that runs down one side of the rows, if there is one.
fn ruler(rows: &[Row]) -> Option<&'static str> {
    let texts = || rows.iter().map(|row| row.text.trim_ascii());
    let leading_number = |text: &str| text.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u32>().ok();
    let numbers: Option<Vec<u32>> = texts().map(leading_number).collect();
    // Some rulers show only the last digit.
    let counts_on = |pair: &[u32]| matches!(pair[0].abs_diff(pair[1]), 1 | 9);
    if numbers.is_some_and(|numbers| numbers.len() > 2 && numbers.windows(2).all(counts_on)) {
        Some("the rows are numbered, but in a board a number repeats the mark after it")
    } else if texts().all(|text| text.ends_with(|last: char| last.is_ascii_digit())) {
        Some("the rows are numbered on the right")
    } else if texts().all(|text| text.starts_with('|')) {
        Some("the rows stand behind a line of |, but in a board | ends a row")
    } else {
        None
    }
}

/// The marks as they stand, and each row's line number.
pub fn read_plan(rows: &[Row], cost: &mut usize) -> Result<(Plan, Vec<usize>)> {
    let too_big =
        |line| Error::at_line(line, format!("the level is larger than the limit of {MAX_SIDE} x {MAX_SIDE} cells"));
    let indent = common_indent(rows);
    let mut spelled = Vec::new();
    let mut lines = Vec::new();
    for &Row { line, text } in rows {
        let packed =
            marks_of(text.get(indent..).unwrap_or("").trim_ascii_end()).map_err(|cause| Error::at_line(line, cause))?;
        let expanded = runs::expand(&packed, MAX_SIDE * (MAX_SIDE + 1));
        *cost += expanded.as_ref().map_or(MAX_SIDE * MAX_SIDE, Vec::len);
        let expanded = expanded.map_err(|fault| match fault {
            Fault::TooLong => too_big(line),
            Fault::Malformed(cause) => Error::at_line(line, cause),
        })?;
        for row in expanded.strip_suffix(b"|").unwrap_or(&expanded).split(|&mark| mark == b'|') {
            let row = row.trim_ascii_end();
            if row.len() > MAX_SIDE || lines.len() == MAX_SIDE {
                return Err(too_big(line));
            }
            spelled.push(row.to_vec());
            lines.push(line);
        }
    }
    let holds = |marks: &[u8]| spelled.iter().flatten().any(|mark| marks.contains(mark));
    // In .sok files `B` is a box on a goal, but some older ones have no other letter for a box.
    let capital_b = if !holds(b"$b") && holds(b".+P") { BOX } else { BOX | GOAL };
    let mut plan = Plan::new(spelled.iter().map(Vec::len).max().unwrap_or(0), spelled.len());
    *cost += plan.cells.len();
    for (cells, row) in plan.cells.chunks_mut(plan.width.max(1)).zip(&spelled) {
        for (cell, mark) in cells.iter_mut().zip(row) {
            *cell = match mark {
                b'#' => WALL,
                b'@' | b'p' => HERO,
                b'+' | b'P' => HERO | GOAL,
                b'$' | b'b' => BOX,
                b'*' => BOX | GOAL,
                b'B' => capital_b,
                b'.' => GOAL,
                _ => FLOOR,
            };
        }
    }
    Ok((plan, lines))
}

/// How many bytes of spaces and tabs every row starts with.
fn common_indent(rows: &[Row]) -> usize {
    let first = rows.first().map_or("", |row| row.text).as_bytes();
    let shared =
        |row: &Row| row.text.bytes().zip(first).take_while(|&(a, &b)| a == b && matches!(a, b' ' | b'\t')).count();
    rows.iter().map(shared).min().unwrap_or(0)
}

fn marks_of(row: &str) -> std::result::Result<Vec<u8>, String> {
    let mark = |letter: char| match letter {
        '\t' => Err("a tab has no fixed width in a board: use spaces".into()),
        _ if is_floor(letter) => Ok(b' '),
        _ if is_notation(letter) => Ok(letter as u8),
        _ => Err(format!("unknown mark {}: a board uses # @ + $ * . and spaces", quote(&letter.to_string()))),
    };
    row.chars().map(mark).collect()
}
