//! Run-length encoding, with Golly's `#CXRLE` line for position and generation.

use super::{Pattern, after, at, coordinate, for_each_run, name_line, too_large, trim, unexpected};
use crate::engine::text::lines;
use crate::engine::{Error, Result};
use crate::games::life::rect::{Cell, Rect};
use crate::games::life::sim::tree::{Cells, Tree};
use crate::games::life::sim::{Builder, Moment};

/// No count, and no coordinate within the file, reaches this.
const MAX_EXTENT: i64 = 1 << 62;
const LINE_LENGTH: usize = 70;

pub fn is_header(line: &str) -> bool {
    after(line, "x").is_some_and(|rest| rest.starts_with('='))
}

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
    let mut position = [0, 0];
    let mut runs = Runs::default();
    let mut is_in_body = false;
    // Browsers optimise wasm only between calls, and through a pointer not even wasm-opt inlines this one.
    let read_runs: fn(&mut Runs, usize, &str) -> Result<bool> = std::hint::black_box(Runs::read);
    for (number, line) in lines(text) {
        let line = trim(line);
        if let Some(fields) = after(line, "#CXRLE") {
            read_extension(pattern, &mut position, number, fields)?;
        } else if let Some(rule) = line.strip_prefix("#r") {
            pattern.set_rule(number, rule)?;
        } else if line.starts_with('#') {
            pattern.describe(line);
        } else if !is_in_body && is_header(line) {
            read_header(pattern, number, line)?;
            is_in_body = true;
        } else if let Some(rule) = after(line, "rule").and_then(|rest| after(rest, "=")) {
            pattern.set_rule(number, rule)?;
        } else if is_in_body || (!has_header && (is_body(line) || is_number(line))) {
            is_in_body = true;
            if read_runs(&mut runs, number, line)? {
                break;
            }
        }
    }
    let cells = runs.finish(tree)?;
    pattern.cells = tree.shift(&cells, position)?;
    Ok(())
}

/// A count that a line end has parted from its cells.
fn is_number(line: &str) -> bool {
    !line.is_empty() && line.bytes().all(|letter| letter.is_ascii_digit())
}

fn read_extension(pattern: &mut Pattern, position: &mut Cell, number: usize, fields: &str) -> Result<()> {
    let packed: String = fields.chars().filter(|letter| !letter.is_ascii_whitespace()).collect();
    let value = |key: &str| {
        let rest = (0..packed.len()).find_map(|start| after(packed.get(start..)?, key))?;
        rest.split(|letter: char| letter.is_ascii_alphabetic()).next()
    };
    if let Some(place) = value("Pos=") {
        let read = place.split_once(',').and_then(|(x, y)| Some([coordinate(x)?, coordinate(y)?]));
        *position = read.ok_or_else(|| unexpected(number, place, "a position within 2^119, such as Pos=-4,10"))?;
        pattern.is_positioned = true;
    }
    value("Gen=").map_or(Ok(()), |generation| pattern.set_generation(number, generation))
}

fn read_header(pattern: &mut Pattern, number: usize, line: &str) -> Result<()> {
    // The sizes only help to centre the pattern, so a wrong one does no harm.
    let mut values = line.split('=').skip(1);
    for side in &mut pattern.size {
        let digits = values.next().and_then(|value| trim(value).split(|letter: char| !letter.is_ascii_digit()).next());
        *side = digits.and_then(|digits| digits.parse::<u32>().ok()).unwrap_or(0).into();
    }
    let rule = (0..line.len()).find_map(|start| after(after(line.get(start..)?, "rule")?, "="));
    match rule.map(|rule| rule.trim_end_matches([',', ';'])) {
        Some(rule) if !rule.is_empty() => pattern.set_rule(number, rule),
        _ if line.contains(['$', '!']) => {
            Err(Error::at_line(number, "the cells must start on a line below the header"))
        }
        _ => Ok(()),
    }
}

#[derive(Default)]
struct Runs {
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

impl Runs {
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
                b'B' if !self.has_a => (self.has_b, self.x) = (true, self.x + run),
                b'$' => {
                    self.flush().map_err(at(number))?;
                    (self.x, self.start, self.y) = (0, 0, self.y + run);
                }
                b'!' => return Ok(true),
                b' ' | b'\t' => continue,
                _ => return Err(unexpected(number, line.get(index - 1..).unwrap_or(line), "a count, b, o, $ or !")),
            }
            self.count = 0;
            if self.x | self.y >= MAX_EXTENT {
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
        let (mut count, mut x, mut pending) = (self.count as u32, (self.x - self.start) as u32, self.pending);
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
            (count, x, taken) = ((count * 10 + digit) * is_digit, x + run, taken + 1);
        }
        (self.count, self.x, self.pending) = (count.into(), self.start + i64::from(x), pending);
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
        (0..4)
            .try_for_each(|part| self.builder.add_bits(self.start + part * 16, self.y, (pending >> (part * 16)) as u16))
    }

    fn finish(mut self, tree: &mut Tree) -> Result<Cells> {
        self.flush()?;
        self.builder.finish(tree)
    }
}

struct Writer {
    text: String,
    most_bytes: usize,
    line_start: usize,
    x: u64,
    y: u64,
    /// The live cells just before `x` that are not yet written.
    live: u64,
}

impl Writer {
    fn put(&mut self, count: u64, tag: char) {
        if count == 0 {
            return;
        }
        let digits = if count > 1 { count.to_string() } else { String::new() };
        if self.text.len() - self.line_start + digits.len() >= LINE_LENGTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text.push_str(&digits);
        self.text.push(tag);
    }

    fn run(&mut self, x: u64, y: u64, length: u64) -> Result<()> {
        if (x, y) != (self.x, self.y) {
            self.put(self.live, 'o');
            self.put(y - self.y, '$');
            self.put(if y == self.y { x - self.x } else { x }, 'b');
            self.live = 0;
        }
        (self.x, self.y, self.live) = (x + length, y, self.live + length);
        if self.text.len() + 100 > self.most_bytes { Err(too_large()) } else { Ok(()) }
    }
}

pub fn write(tree: &mut Tree, moment: &Moment, name: &str, most_bytes: usize) -> Result<String> {
    let bounds = tree.summary(&moment.cells).bounds.unwrap_or(Rect::sized([0, 0], 0, 0));
    let generation = if moment.generation > 0 { format!(" Gen={}", moment.generation) } else { String::new() };
    let (Rect { left, top, .. }, name) = (bounds, name_line("#N", name));
    let (width, height, rule) = (bounds.width(), bounds.height(), moment.rule);
    let text = format!("#CXRLE Pos={left},{top}{generation}\n{name}x = {width}, y = {height}, rule = {rule}\n");
    let mut writer = Writer { line_start: text.len(), text, most_bytes, x: 0, y: 0, live: 0 };
    for_each_run(tree, &moment.cells, &bounds, &mut |x, y, length| writer.run(x, y, length))?;
    writer.put(writer.live, 'o');
    writer.put(1, '!');
    Ok(writer.text + "\n")
}
