//! Reads RLE.

use super::header::{is_header, read_extension, read_header};
use crate::engine::text::lines;
use crate::engine::{Error, Result};
use crate::games::life::files::Pattern;
use crate::games::life::files::runs::MAX_EXTENT;
use crate::games::life::files::syntax::{after, at, trim, unexpected};
use crate::games::life::rules::sim::Builder;
use crate::games::life::rules::sim::tree::{Cells, Tree};

/// Whether a line with no header above it starts like RLE, rather than like a title.
pub fn is_body(line: &str) -> bool {
    let runs = line.split_once('!').map_or(line, |(runs, _)| runs);
    let is_cell = |letter: u8| b"boBO$".contains(&letter);
    let is_word = runs.len() == line.len() && line.len() > 1 && line.bytes().all(|letter| letter.is_ascii_alphabetic());
    let is_title = is_word && line.contains('B') && line.contains(['b', 'o']);
    let is_plain = runs.bytes().all(|letter| is_cell(letter) || letter.is_ascii_digit() || letter == b' ');
    let has_row_end = runs.contains("o$") && !line.starts_with('#');
    has_row_end || (is_plain && !is_title && runs.bytes().any(is_cell))
}

pub fn read(pattern: &mut Pattern, tree: &mut Tree, text: &str) -> Result<()> {
    let has_header = lines(text).any(|(_, line)| is_header(trim(line)));
    let mut position = None;
    let mut decoder = Decoder::default();
    let mut is_in_body = false;
    // Browsers optimise wasm only between calls, and through a pointer not even wasm-opt inlines this one.
    let read_runs: fn(&mut Decoder, usize, &str) -> Result<bool> = std::hint::black_box(Decoder::read);
    for (number, line) in lines(text) {
        let line = trim(line);
        if let Some(fields) = after(line, "#CXRLE") {
            position = read_extension(pattern, number, fields)?.or(position);
        } else if let Some(rule) = line.strip_prefix("#r") {
            pattern.set_rule(number, rule)?;
        } else if line.starts_with('#') {
            pattern.describe(line);
        } else if !is_in_body && is_header(line) {
            is_in_body = true;
            let cells = read_header(pattern, number, line)?;
            if read_runs(&mut decoder, number, trim(cells))? {
                break;
            }
        } else if let Some(rule) = after(line, "rule").and_then(|rest| after(rest, "=")) {
            pattern.set_rule(number, rule)?;
        } else if is_in_body || (!has_header && (is_body(line) || is_number(line))) {
            is_in_body = true;
            if read_runs(&mut decoder, number, line)? {
                break;
            }
        }
    }
    let cells = decoder.finish(tree)?;
    pattern.cells = tree.shift(&cells, position.unwrap_or_default())?;
    pattern.is_positioned = position.is_some();
    Ok(())
}

/// A count that a line end has parted from its cells.
fn is_number(line: &str) -> bool {
    !line.is_empty() && line.bytes().all(|letter| letter.is_ascii_digit())
}

#[derive(Default)]
struct Decoder {
    builder: Builder,
    x: i64,
    y: i64,
    /// The count read so far, or 0.
    count: i64,
    /// Live cells not yet given to the builder, eastward from column `start`.
    pending: u64,
    start: i64,
    /// `A` is a live cell in Golly's notation for many states, and `B` a dead one in capitals, but never both.
    has_a: bool,
    has_b: bool,
}

impl Decoder {
    /// Returns whether the pattern has ended.
    fn read(&mut self, number: usize, line: &str) -> Result<bool> {
        let too_long = || Error::at_line(number, "a run reaches past the limit of 2^62 cells");
        let mut index = 0;
        loop {
            index += self.read_short_runs(&line.as_bytes()[index..]);
            let Some(&letter) = line.as_bytes().get(index) else { return Ok(false) };
            index += 1;
            let run = self.count.max(1);
            match letter {
                b'0'..=b'9' if self.count > MAX_EXTENT / 10 => return Err(too_long()),
                b'0'..=b'9' => {
                    self.count = self.count * 10 + i64::from(letter - b'0');
                    continue;
                }
                _ if run >= MAX_EXTENT => return Err(too_long()),
                b'b' | b'.' => self.x += run,
                b'o' | b'O' | b'x'..=b'z' => self.add_live(run).map_err(at(number))?,
                b'A' if !self.has_b => {
                    self.has_a = true;
                    self.add_live(run).map_err(at(number))?;
                }
                b'B' if !self.has_a => {
                    self.has_b = true;
                    self.x += run;
                }
                b'$' => {
                    self.flush().map_err(at(number))?;
                    self.x = 0;
                    self.start = 0;
                    self.y += run;
                }
                b'!' => return Ok(true),
                b' ' | b'\t' => continue,
                _ => return Err(unexpected(number, line.get(index - 1..).unwrap_or(line), "a count, b, o, $ or !")),
            }
            self.count = 0;
            if self.x.max(self.y) >= MAX_EXTENT {
                return Err(too_long());
            }
        }
    }

    /// Takes the counts, `b`s and `o`s that stay within `pending`, which is most of a dense pattern, and returns how
    /// many letters that was. It has no branch on which letter comes next, as no processor could predict one.
    #[inline(always)]
    fn read_short_runs(&mut self, letters: &[u8]) -> usize {
        if self.count >= 64 || self.x - self.start >= 64 {
            return 0;
        }
        let mut count = self.count as u32;
        let mut x = (self.x - self.start) as u32;
        let mut pending = self.pending;
        let mut taken = 0;
        while taken < letters.len() {
            let digit = u32::from(letters[taken].wrapping_sub(b'0'));
            let (is_digit, is_live) = (u32::from(digit < 10), u32::from(letters[taken] == b'o'));
            let is_cell = is_live + u32::from(letters[taken] == b'b');
            let run = (count + u32::from(count == 0)) * is_cell;
            if (is_digit + is_cell == 0) | (x + run + count * is_digit * 10 >= 64) {
                break;
            }
            pending |= ((1 << (run * is_live)) - 1) << x;
            count = (count * 10 + digit) * is_digit;
            x += run;
            taken += 1;
        }
        self.count = count.into();
        self.x = self.start + i64::from(x);
        self.pending = pending;
        taken
    }

    fn add_live(&mut self, run: i64) -> Result<()> {
        if self.x + run - self.start >= 64 {
            self.flush()?;
            self.start = self.x & !15;
        }
        if self.x + run - self.start < 64 {
            self.pending |= ((1 << run) - 1) << (self.x - self.start);
        } else {
            self.builder.add_run(self.x, self.y, run)?;
        }
        self.x += run;
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        let pending = std::mem::take(&mut self.pending);
        for offset in [0, 16, 32, 48] {
            self.builder.add_bits(self.start + offset, self.y, (pending >> offset) as u16)?;
        }
        Ok(())
    }

    fn finish(mut self, tree: &mut Tree) -> Result<Cells> {
        self.flush()?;
        self.builder.finish(tree)
    }
}
