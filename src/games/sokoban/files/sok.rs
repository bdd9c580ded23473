//! Plain-text collections (.sok, .xsb, .txt): finds the boards among the prose.

use super::notes::{self, Gap};
use super::rows::{Row, is_floor, is_notation, is_piece};
use super::{Collection, past_limit};
use crate::engine::{Result, text};

const MAX_LINES: usize = 2_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Text,
    /// Within a `Comment:` block, where even a board is only text.
    Comment,
    /// A board's row, perhaps with a wrong mark.
    Row,
    /// A row only if rows stand above and below it.
    Doubtful,
}

pub fn read(text: &str) -> Result<Collection> {
    let lines = logical_lines(text)?;
    let mut kinds: Vec<_> = lines.iter().map(|line| kind_of(line.1)).collect();
    mark_comment_blocks(&lines, &mut kinds);
    let mut collection = Collection::default();
    let (mut gaps, mut gap) = (Vec::new(), Gap::default());
    let mut at = 0;
    while at < lines.len() {
        if kinds[at] != Kind::Row {
            gap.add(lines[at].1, kinds[at] == Kind::Comment);
            at += 1;
            continue;
        }
        let run = kinds[at..].iter().take_while(|kind| matches!(kind, Kind::Row | Kind::Doubtful)).count();
        let length = kinds[at..at + run].iter().rposition(|&kind| kind == Kind::Row).map_or(1, |last| last + 1);
        let rows: Vec<_> = lines[at..at + length].iter().map(|&(line, text)| (line, without_remark(text))).collect();
        // Walls with nothing in them are a ruler or a banner.
        if rows.iter().any(|row| holds_pieces(row.1)) {
            collection.add(&rows)?;
            gaps.push(std::mem::take(&mut gap));
        }
        at += length;
    }
    gaps.push(gap);
    notes::hand_out(&gaps, &mut collection);
    Ok(collection)
}

/// The file's lines, with `|` taken as a line end in boards, and double spacing undone.
fn logical_lines(text: &str) -> Result<Vec<Row<'_>>> {
    let is_blank = |line: &str| line.trim_ascii().is_empty();
    let pairs = || text::lines(text).zip(text::lines(text).skip(1));
    let double_spaced = !text.contains('|') && pairs().all(|(a, b)| is_blank(a.1) || is_blank(b.1));
    let (mut lines, mut blanks, mut hero_above) = (Vec::new(), 0, false);
    for (number, line) in text::lines(text) {
        if lines.len() > MAX_LINES {
            break;
        }
        blanks = if is_blank(line) { blanks + 1 } else { 0 };
        if blanks > 0 && blanks != 1 + usize::from(double_spaced) {
            continue;
        }
        let joined = line.contains('|') && line.split('|').filter(|part| kind_of(part) == Kind::Row).nth(1).is_some();
        let has_hero = joined && line.contains(['@', '+', 'p', 'P']);
        if std::mem::replace(&mut hero_above, has_hero) && has_hero {
            lines.push((number, ""));
        }
        if !joined {
            lines.push((number, line));
            continue;
        }
        let mut depth = 0;
        let ends_row = |letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            letter == '|' && depth <= 0
        };
        lines.extend(
            line.trim_ascii_end().trim_end_matches('|').split(ends_row).take(MAX_LINES + 1).map(|part| (number, part)),
        );
    }
    if lines.len() > MAX_LINES {
        return Err(past_limit(MAX_LINES, "lines"));
    }
    Ok(lines)
}

fn without_remark(line: &str) -> &str {
    line.split(';').next().unwrap_or(line)
}

fn has_word(line: &str) -> bool {
    let is_letter = |letter: char| letter.is_ascii_alphabetic() || letter > '\u{bf}';
    let is_word = |run: &str| run.chars().nth(2).is_some() && !run.chars().all(is_notation);
    line.split(|letter| !is_letter(letter)).any(is_word)
}

fn holds_pieces(row: &str) -> bool {
    if has_word(row) { row.contains('@') && row.contains('$') } else { row.contains(is_piece) }
}

fn kind_of(line: &str) -> Kind {
    let line = without_remark(line).trim_ascii();
    let walls = line.bytes().filter(|&byte| byte == b'#').count();
    let ends_in_number = line.ends_with(|last: char| last.is_ascii_digit());
    if line.chars().all(is_notation) && !ends_in_number {
        let is_empty_row = line.len() == 1 && line.starts_with(is_floor);
        return match walls {
            0 if is_empty_row || line.contains(['@', '+', '$', '*']) => Kind::Doubtful,
            0 => Kind::Text,
            _ => Kind::Row,
        };
    }
    let is_heading = !line.trim_start_matches('#').contains('#') && (walls < 3 || line.contains("# "));
    if walls < 2 || is_heading || line.contains(": ") && !line.starts_with('#') {
        Kind::Text
    } else if !has_word(line) {
        Kind::Row
    } else if line.starts_with('#') && line.ends_with('#') {
        Kind::Doubtful
    } else {
        Kind::Text
    }
}

fn mark_comment_blocks(lines: &[Row], kinds: &mut [Kind]) {
    let mut opened = None;
    for (index, line) in lines.iter().enumerate() {
        match notes::key_of(line.1).map(|(key, _)| key) {
            Some(notes::Key::Comment) => opened = Some(index + 1),
            Some(notes::Key::CommentEnd) => kinds[opened.take().unwrap_or(index)..index].fill(Kind::Comment),
            _ => {}
        }
    }
}
