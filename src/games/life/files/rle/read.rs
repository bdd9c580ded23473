//! Reads RLE.

use super::Decoder;
use super::header::{header_in, holds_height, is_header, read_extension, read_header};
use crate::engine::Result;
use crate::games::life::files::Pattern;
use crate::games::life::files::reading::Reader;
use crate::games::life::files::syntax::{after, trim};

/// Whether a line with no header above it starts like RLE, rather than like a title.
pub fn is_body(line: &str) -> bool {
    let runs = line.split_once('!').map_or(line, |(runs, _)| runs);
    let is_cell = |letter: u8| b"boBO$".contains(&letter);
    let is_word = runs.len() == line.len() && line.len() > 1 && line.bytes().all(|letter| letter.is_ascii_alphabetic());
    let is_title = is_word && line.contains('B') && line.contains(['b', 'o']);
    let is_plain = runs.bytes().all(|letter| is_cell(letter) || letter.is_ascii_digit() || letter == b' ');
    let has_row_end = runs.as_bytes().windows(2).any(|pair| matches!(pair, [b'o', b'$'])) && !line.starts_with('#');
    has_row_end || (is_plain && !is_title && runs.bytes().any(is_cell))
}

pub struct RleReader {
    has_header: bool,
    is_in_body: bool,
    decoder: Decoder,
}

impl RleReader {
    pub fn new(has_header: bool) -> Self {
        Self { has_header, is_in_body: false, decoder: Decoder::default() }
    }

    /// Any line but one that is plainly more cells.
    fn read_other(&mut self, pattern: &mut Pattern, number: usize, line: &str) -> Result<()> {
        if self.decoder.has_ended {
            pattern.has_others |= is_header(line) || holds_height(line);
            // Forum posts often have their script here, with or without a mark before it.
            if !pattern.has_others {
                pattern.words.add(line);
            }
        } else if let Some(fields) = after(line, "#CXRLE") {
            pattern.position = read_extension(pattern, number, fields)?.or(pattern.position);
        } else if let Some(rule) = line.strip_prefix("#r") {
            pattern.set_rule(number, rule)?;
        } else if line.starts_with('#') {
            pattern.describe(line);
        } else if !self.is_in_body
            && let Some(header) = header_in(line)
        {
            self.is_in_body = true;
            let cells = read_header(pattern, number, header)?;
            self.read_cells(pattern, number, trim(&cells))?;
        } else if let Some(rule) = after(line, "rule").and_then(|rest| after(rest, "=")) {
            pattern.set_rule(number, rule)?;
        } else if self.is_in_body || (!self.has_header && (is_body(line) || is_number(line))) {
            self.is_in_body = true;
            self.read_cells(pattern, number, line)?;
        }
        Ok(())
    }

    fn read_cells(&mut self, pattern: &mut Pattern, number: usize, line: &str) -> Result<()> {
        self.decoder.read(pattern, number, line)?;
        if self.decoder.has_ended {
            self.read_other(pattern, number, line.split_once('!').unwrap_or_default().1)?;
        }
        Ok(())
    }
}

impl Reader for RleReader {
    fn read_line(&mut self, pattern: &mut Pattern, number: usize, line: &str) -> Result<()> {
        match line.as_bytes() {
            [b'0'..=b'9' | b'b' | b'o', .., b'b' | b'o' | b'$'] if self.is_in_body && !self.decoder.has_ended => {
                self.read_cells(pattern, number, line)
            }
            // Through a pointer, so that it is not inlined here: browsers optimise a small function sooner.
            _ => std::hint::black_box(Self::read_other as fn(&mut _, &mut _, _, &_) -> _)(
                self,
                pattern,
                number,
                trim(line),
            ),
        }
    }
}

/// A count that a line end has parted from its cells.
fn is_number(line: &str) -> bool {
    !line.is_empty() && line.bytes().all(|letter| letter.is_ascii_digit())
}
