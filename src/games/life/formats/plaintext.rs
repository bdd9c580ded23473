//! Plaintext (`.cells`): a picture of the pattern, one letter a cell.

use super::{Pattern, after, at, for_each_run, is_comment, name_line, too_large, trim, unexpected};
use crate::engine::Result;
use crate::engine::text::lines;
use crate::games::life::rect::Rect;
use crate::games::life::rule::Rule;
use crate::games::life::sim::tree::Tree;
use crate::games::life::sim::{Builder, Moment};

const LIVE: [char; 6] = ['O', '*', 'o', 'X', 'x', '@'];
const BLANK: [char; 3] = [' ', '\t', '\u{a0}'];

/// Whether a line is a row, or is near enough to one that it is more likely a mistyped row than a title.
pub fn is_row(line: &str) -> bool {
    let (mut cells, mut others) = (0, 0);
    for letter in line.chars().filter(|letter| !BLANK.contains(letter)) {
        *(if letter == '.' || LIVE.contains(&letter) { &mut cells } else { &mut others }) += 1;
    }
    !is_comment(line) && cells > others && (others == 0 || line.contains('.'))
}

/// Adds a row that starts at `[x, y]`, and returns its width. Blanks are dead cells only if `blanks_count`.
pub fn read_row(builder: &mut Builder, number: usize, row: &str, [x, y]: [i64; 2], blanks_count: bool) -> Result<i64> {
    let mut width = 0;
    for (index, letter) in row.char_indices() {
        if LIVE.contains(&letter) {
            builder.add_run(x + width, y, 1).map_err(at(number))?;
        } else if BLANK.contains(&letter) {
            width -= i64::from(!blanks_count);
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

pub fn write(tree: &mut Tree, moment: &Moment, name: &str, most_bytes: usize) -> Result<String> {
    let bounds = tree.summary(&moment.cells).bounds.unwrap_or(Rect::cell([0, 0]));
    let mut text = name_line("!Name:", name);
    if moment.rule != Rule::LIFE {
        text += &format!("!Rule: {}\n", moment.rule);
    }
    if (bounds.width() + 1).saturating_mul(bounds.height()) > most_bytes.saturating_sub(text.len()) as i128 {
        return Err(too_large());
    }
    let stride = bounds.width() as usize + 1;
    let mut picture = vec![b'.'; stride * bounds.height() as usize];
    for_each_run(tree, &moment.cells, &bounds, &mut |x, y, length| {
        picture[y as usize * stride + x as usize..][..length as usize].fill(b'O');
        Ok(())
    })?;
    picture.chunks_mut(stride).for_each(|row| row[stride - 1] = b'\n');
    text.extend(picture.into_iter().map(char::from));
    Ok(text)
}
