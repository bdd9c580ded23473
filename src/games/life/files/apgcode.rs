//! Adam Goucher's apgcodes, such as `xq4_153`: a prefix for the kind of object, then strips five cells high, a letter
//! a column.

use super::Pattern;
use super::reading::Reader;
use super::syntax::{at, is_comment, trim, unexpected};
use crate::engine::{Error, Result};
use crate::games::life::rules::shape::Shape;

const STRIP: usize = 5;
/// The first 32 are columns. Then `w` is two empty ones, `x` three, `y` with a digit four or more, and `z` ends a strip.
const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const LONGEST_GAP: usize = 4 + DIGITS.len() - 1;

/// The cells of the code in a line, and what follows it. So the address of an object's page on Catagolue will do, which
/// has the rule next.
fn find(line: &str) -> Option<(&str, &str)> {
    let mut rest = line;
    loop {
        let (word, after) = rest.split_once(['/', ' ', '\t']).unwrap_or((rest, ""));
        if let Some((prefix, cells)) = word.split_once('_')
            && let [b'x' | b'X', b's' | b'p' | b'q' | b'S' | b'P' | b'Q', number @ ..] = prefix.as_bytes()
            && !number.is_empty()
            && number.iter().all(u8::is_ascii_digit)
        {
            return Some((cells, trim(after)));
        }
        rest = Some(after).filter(|after| !after.is_empty())?;
    }
}

pub fn is_code(line: &str) -> bool {
    !is_comment(line) && find(line).is_some()
}

/// Such a code only classifies a pattern: by its growth, or as too large or too long-lived.
pub fn is_classification(text: &str) -> bool {
    let is_one = |word: &str| word.contains('_') && ["yl", "ov_", "zz_"].iter().any(|prefix| word.starts_with(prefix));
    text.split('/').any(is_one)
}

#[derive(Default)]
pub struct ApgcodeReader {
    has_read: bool,
}

impl Reader for ApgcodeReader {
    fn read_line(&mut self, pattern: &mut Pattern, number: usize, line: &str) -> Result<()> {
        let line = trim(line);
        let Some((cells, rule)) = find(line).filter(|_| !is_comment(line)) else {
            pattern.describe(line);
            return Ok(());
        };
        if std::mem::replace(&mut self.has_read, true) {
            return Err(Error::at_line(number, "this is a second apgcode; open one at a time"));
        }
        if !rule.is_empty() {
            pattern.set_rule(number, rule)?;
        }
        let mut digits = cells.bytes().map(|letter| char::from(letter).to_digit(36).map(i64::from));
        let (mut x, mut top) = (0, 0);
        while let Some(digit) = digits.next() {
            let fault = || unexpected(number, cells, "the digits and letters of a two-state apgcode");
            match digit.ok_or_else(fault)? {
                column @ 0..32 => {
                    for y in (0..STRIP as i64).filter(|y| column >> y & 1 != 0) {
                        pattern.builder.add_run(x, top + y, 1, 1).map_err(at(number))?;
                    }
                    x += 1;
                }
                32 => x += 2,
                33 => x += 3,
                34 => x += 4 + digits.next().flatten().ok_or_else(fault)?,
                _ => (x, top) = (0, top + STRIP as i64),
            }
        }
        Ok(())
    }
}

/// What follows the prefix, for one phase that lies one way round.
pub fn encode(shape: &Shape) -> String {
    let ([left, top], [width, height]) = (shape.corner(), shape.size());
    let mut columns = vec![0u8; width * height.div_ceil(STRIP)];
    for dot in &shape.0 {
        let (x, y) = ((dot.at[0] - left) as usize, (dot.at[1] - top) as usize);
        columns[y / STRIP * width + x] |= 1 << (y % STRIP);
    }
    let mut text = String::new();
    let mut gap = 0;
    for (index, column) in columns.into_iter().enumerate() {
        if index > 0 && index % width == 0 {
            text.push('z');
            gap = 0;
        }
        if column == 0 {
            gap += 1;
            continue;
        }
        while gap > 0 {
            let taken = gap.min(LONGEST_GAP);
            text.push(b"0wxy"[taken.min(4) - 1].into());
            if taken >= 4 {
                text.push(DIGITS[taken - 4].into());
            }
            gap -= taken;
        }
        text.push(DIGITS[usize::from(column)].into());
    }
    text
}
