//! What the readers of all the formats share.

use crate::engine::Error;
use crate::engine::text::quote;

/// Also drops the no-break spaces of text copied from a web page, and the end mark of DOS files.
pub fn trim(line: &str) -> &str {
    line.trim_matches([' ', '\t', '\u{a0}', '\u{1a}'])
}

/// A line without the marks with which a forum quotes it, or opens a block of code.
pub fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    after(line, "[code]").unwrap_or(line)
}

/// What follows `prefix`, whatever its letter case.
pub fn after<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then(|| trim(rest))
}

/// What follows the last `mark`, if there is any.
pub fn after_last(text: &str, mark: u8) -> Option<&str> {
    text.get(text.bytes().rposition(|letter| letter == mark)? + 1..)
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '!'])
}

/// Gives an error its line number.
pub fn at(line: usize) -> impl Fn(Error) -> Error {
    move |error| Error::at_line(line, error.message())
}

pub fn unexpected(line: usize, rest: &str, expected: &str) -> Error {
    Error::at_line(line, format!("expected {expected}, but found {}", quote(rest)))
}
