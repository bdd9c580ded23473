//! .slc collections: XML in which each `<Level Id="title">` holds one `<L>` a row.
//!
//! The format needs only tags, two attributes and entities. An XML crate would take a tenth of the game's size budget.

use super::{Collection, MAX_TITLE, tidy};
use crate::engine::{Error, Result};
use crate::games::sokoban::board::MAX_SIDE;

pub fn is_slc(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim_ascii_start();
    text.starts_with("<?xml") || text.starts_with('<') && cut(text, "<L>").is_some()
}

/// The text before the first `mark`, and after it. Letter case is ignored.
#[inline(never)]
fn cut<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let at = text.as_bytes().windows(mark.len()).position(|window| window.eq_ignore_ascii_case(mark.as_bytes()))?;
    Some((text.get(..at)?, text.get(at + mark.len()..)?))
}

/// What follows a `<`: the tag's inside, and the text after its `>`, which may also stand within quotes.
fn cut_tag(text: &str) -> Option<(&str, &str)> {
    let mut quote = 0;
    let end = text.bytes().position(|byte| {
        if byte == quote || quote == 0 && matches!(byte, b'"' | b'\'') {
            quote ^= byte;
        }
        byte == b'>' && quote == 0
    })?;
    Some((text.get(..end)?, text.get(end + 1..)?))
}

pub fn read(text: &str) -> Result<Collection> {
    let mut collection = Collection::default();
    let (mut owner, mut content) = (String::new(), String::new());
    // The open level's tag.
    let mut level = None;
    let mut rows: Vec<(usize, String)> = Vec::new();
    let (mut rest, mut line, mut counted) = (text, 1, 0);
    loop {
        let (before, markup) = cut(rest, "<").unwrap_or((rest, ""));
        let position = text.len() - markup.len();
        for at in counted..position {
            line += usize::from(matches!(text.as_bytes()[at..], [b'\n', ..] | [b'\r', 0..=9 | 11.., ..]));
        }
        counted = position;
        let cut_off = || Error::at_line(line, "the XML is cut off");
        if markup.is_empty() {
            return if level.is_some() { Err(cut_off()) } else { Ok(collection) };
        }
        content += &unescape(before);
        if let Some(comment) = markup.strip_prefix("!--") {
            rest = cut(comment, "-->").ok_or_else(cut_off)?.1;
            continue;
        }
        if let Some(data) = markup.strip_prefix("![CDATA[") {
            let (data, after) = cut(data, "]]>").ok_or_else(cut_off)?;
            content += data;
            rest = after;
            continue;
        }
        let tag;
        (tag, rest) = cut_tag(markup).ok_or_else(cut_off)?;
        let name = tag.split_ascii_whitespace().next().unwrap_or("").to_ascii_lowercase();
        let content = std::mem::take(&mut content);
        match name.as_str() {
            "levelcollection" => owner = attribute(tag, "Copyright").unwrap_or_default(),
            "/title" if level.is_none() => collection.title = tidy(&content, MAX_TITLE),
            "level" => {
                level = Some((line, tag));
                rows.clear();
            }
            // One row past the limit is enough to have the level refused.
            "/l" | "l/" if rows.len() > MAX_SIDE => {}
            "/l" => rows.push((line, content)),
            "l/" => rows.push((line, String::new())),
            "/level" => {
                let stray = || Error::at_line(line, "the XML is malformed: </Level> has no <Level>");
                let (first_line, tag) = level.take().ok_or_else(stray)?;
                if rows.is_empty() {
                    rows.push((first_line, String::new()));
                }
                let rows: Vec<_> = rows.iter().map(|(line, row)| (*line, row.as_str())).collect();
                let added = collection.add(&rows)?;
                added.title = attribute(tag, "Id").unwrap_or_default();
                added.author = attribute(tag, "Copyright").unwrap_or_else(|| owner.clone());
            }
            _ => {}
        }
    }
}

fn attribute(mut tag: &str, wanted: &str) -> Option<String> {
    loop {
        let (names, quoted) = cut(tag, "=")?;
        let (quote, quoted) = quoted.trim_ascii_start().split_at_checked(1)?;
        let value;
        (value, tag) = cut(quoted, quote)?;
        if names.split_ascii_whitespace().last()?.eq_ignore_ascii_case(wanted) {
            return Some(tidy(&unescape(value), MAX_TITLE));
        }
    }
}

/// Resolves character references and XML's five entities. Any other `&` stands for itself.
fn unescape(mut text: &str) -> String {
    const LONGEST: usize = "#x10ffff;".len();
    let entity = |text: &str| {
        let name = text.get(..text.bytes().take(LONGEST).position(|byte| byte == b';')?)?;
        let letter = match name.as_bytes() {
            b"amp" => '&',
            b"lt" => '<',
            b"gt" => '>',
            b"quot" => '"',
            b"apos" => '\'',
            [b'#', b'x', digits @ ..] => code_point(digits, 16)?,
            [b'#', digits @ ..] => code_point(digits, 10)?,
            _ => return None,
        };
        Some((letter, name.len() + 1))
    };
    let mut out = String::new();
    while let Some((before, after)) = cut(text, "&") {
        let (letter, length) = entity(after).unwrap_or(('&', 0));
        out += before;
        out.push(letter);
        text = after.get(length..).unwrap_or("");
    }
    out + text
}

fn code_point(digits: &[u8], radix: u32) -> Option<char> {
    char::from_u32(digits.iter().try_fold(0, |code, &digit| Some(code * radix + char::from(digit).to_digit(radix)?))?)
}
