//! Plaintext (`.cells`): a picture of the pattern, one letter a cell.

use super::Pattern;
use super::runs::Runs;
use super::syntax::{after, at, is_comment, trim, unexpected};
use super::writer::{Encoder, name_line};
use crate::engine::Result;
use crate::engine::text::lines;
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::sim::tree::Tree;
use crate::games::life::rules::sim::{Builder, Moment};

const LIVE: [char; 6] = ['O', '*', 'o', 'X', 'x', '@'];
const BLANK: [char; 3] = [' ', '\t', '\u{a0}'];

/// Whether a line is a row, or is near enough to one that it is more likely a mistyped row than a title.
pub fn is_row(line: &str) -> bool {
    let letters = || line.chars().filter(|letter| !BLANK.contains(letter));
    let cells = letters().filter(|letter| *letter == '.' || LIVE.contains(letter)).count();
    let others = letters().count() - cells;
    !is_comment(line) && cells > others && (others == 0 || line.contains('.'))
}

/// Adds a row that starts at `[x, y]`, and returns its width. Blanks are dead cells only if `blanks_count`.
pub fn read_row(builder: &mut Builder, number: usize, row: &str, [x, y]: [i64; 2], blanks_count: bool) -> Result<i64> {
    let mut width = 0;
    for (index, letter) in row.char_indices() {
        if LIVE.contains(&letter) {
            builder.add_run(x + width, y, 1).map_err(at(number))?;
        } else if BLANK.contains(&letter) {
            if !blanks_count {
                continue;
            }
        } else if letter != '.' {
            return Err(unexpected(number, &row[index..], "a row of . for dead cells and O or * for live ones"));
        }
        width += 1;
    }
    Ok(width)
}

pub fn read(pattern: &mut Pattern, tree: &mut Tree, text: &str) -> Result<()> {
    let rows = || lines(text).map(|(_, line)| line).filter(|line| is_row(trim(line)));
    // Where dots mark the dead cells, blanks are mere spacing.
    let blanks_count = !rows().any(|row| row.contains('.'));
    let indent = rows().map(|row| row.chars().take_while(|letter| BLANK.contains(letter)).count()).min().unwrap_or(0);
    let left = if blanks_count { -(indent as i64) } else { 0 };
    let mut builder = Builder::default();
    let mut y = 0;
    for (number, line) in lines(text) {
        let trimmed = trim(line);
        if let Some(rule) = after(trimmed, "!Rule:").or(after(trimmed, "! Rule:")) {
            pattern.set_rule(number, rule)?;
        } else if is_comment(trimmed) {
            pattern.describe(trimmed);
        } else if y > 0 || is_row(trimmed) {
            let width =
                read_row(&mut builder, number, line.trim_end_matches([' ', '\u{1a}']), [left, y], blanks_count)?;
            y += 1;
            if !trimmed.is_empty() {
                pattern.size = [pattern.size[0].max(left + width), y];
            }
        }
    }
    pattern.cells = builder.finish(tree)?;
    Ok(())
}

/// The heading, and what writes the rest. `None` if the picture would pass `most_bytes`.
pub fn begin(tree: &mut Tree, moment: &Moment, name: &str, most_bytes: usize) -> Option<(String, Box<dyn Encoder>)> {
    let bounds = tree.summary(&moment.cells).bounds.unwrap_or(Rect::cell([0, 0]));
    if (bounds.width() + 1).saturating_mul(bounds.height()) > most_bytes as i128 {
        return None;
    }
    let mut heading = name_line("!Name:", name);
    if moment.rule != Rule::LIFE {
        heading += &format!("!Rule: {}\n", moment.rule);
    }
    let runs = Runs::new(tree, &moment.cells)?;
    let pen = Pen { width: bounds.width() as usize, y: 0, row_start: heading.len() };
    Some((heading, Box::new(Picture { runs, pen })))
}

struct Picture {
    runs: Runs,
    pen: Pen,
}

struct Pen {
    width: usize,
    y: u64,
    /// Where row `y` starts in the text.
    row_start: usize,
}

impl Pen {
    fn end_row(&mut self, text: &mut Vec<u8>) {
        text.resize(self.row_start + self.width, b'.');
        text.push(b'\n');
        self.row_start = text.len();
        self.y += 1;
    }
}

impl Encoder for Picture {
    fn encode_slice(&mut self, tree: &Tree, text: &mut Vec<u8>) -> bool {
        let pen = &mut self.pen;
        let is_done = self.runs.visit_slice(tree, |run| {
            while pen.y < run.y {
                pen.end_row(text);
            }
            text.resize(pen.row_start + run.x as usize, b'.');
            text.resize(text.len() + run.length as usize, b'O');
        });
        if is_done {
            pen.end_row(text);
        }
        is_done
    }

    fn progress(&self) -> f32 {
        self.runs.progress()
    }
}
