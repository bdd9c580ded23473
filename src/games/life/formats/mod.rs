//! Pattern files: recognises a format by its content, and puts what it holds into a world.

mod lif;
mod macrocell;
mod plaintext;
mod rle;
#[cfg(test)]
mod tests;

use super::rect::Rect;
use super::rule::Rule;
use super::sim::Moment;
use super::sim::kernel::{Leaf, leaf_row};
use super::sim::tree::{Cells, EMPTY, LEAF_LEVEL, Node, Tree};
use crate::engine::text::{grouped, lines, quote};
use crate::engine::{Error, Result};

/// The largest file read or written, unpacked.
pub const MAX_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Macrocell,
}

impl Format {
    /// Gives up once the text passes `most_bytes`.
    pub fn write(self, tree: &mut Tree, moment: &Moment, name: &str, most_bytes: usize) -> Result<String> {
        match self {
            Self::Rle => rle::write(tree, moment, name, most_bytes),
            Self::Plaintext => plaintext::write(tree, moment, name, most_bytes),
            Self::Macrocell => macrocell::write(tree, moment, name, most_bytes),
        }
    }
}

/// RLE, or macrocell where that is much shorter. Both keep the position, rule and generation.
pub fn write_shortest(tree: &mut Tree, moment: &Moment, name: &str, most_bytes: usize) -> Result<String> {
    let rle = Format::Rle.write(tree, moment, name, most_bytes);
    let macrocell = Format::Macrocell.write(tree, moment, name, rle.as_ref().map_or(most_bytes, |text| text.len() / 2));
    if rle.is_ok() { macrocell.or(rle) } else { macrocell }
}

/// What a file holds.
#[derive(Default)]
pub struct Pattern {
    pub cells: Cells,
    pub rule: Option<Rule>,
    pub generation: u128,
    pub name: String,
    /// Who found it, from an `#O` line.
    pub finder: String,
    /// The first comment.
    pub note: String,
    /// Whether the file says where its cells lie. If not, they start at (0, 0).
    is_positioned: bool,
    /// The width and height that the file declares.
    size: [i64; 2],
}

impl Pattern {
    pub fn read(tree: &mut Tree, text: &str) -> Result<Self> {
        if text.len() > MAX_BYTES {
            return Err(Error::new(format!("the pattern is larger than the limit of {} MB", MAX_BYTES >> 20)));
        }
        let read = recognise(text)?;
        let mut pattern = Self::default();
        read(&mut pattern, tree, text)?;
        Ok(pattern)
    }

    /// The pattern in the world of `rule`: centred there if it has no position of its own.
    pub fn place(&self, tree: &mut Tree, rule: Rule) -> Result<Moment> {
        let rule = rule.check()?;
        let mut cells = self.cells.clone();
        if rule.world.is_bounded()
            && let Some(bounds) = tree.summary(&cells).bounds
        {
            let world = rule.world.rect();
            let declared = bounds.union(&Rect::sized([0, 0], self.size[0].into(), self.size[1].into()));
            let by = match self.is_positioned {
                true => [0, 0],
                false if world.contains(&bounds.moved(declared.centring())) => declared.centring(),
                false => bounds.centring(),
            };
            if !world.contains(&bounds.moved(by)) {
                let (width, height) = (grouped(bounds.width()), grouped(bounds.height()));
                let Rect { left, top, .. } = bounds.moved(by);
                return Err(Error::new(format!(
                    "the pattern, {width} x {height} cells at ({left}, {top}), does not fit in the world of {rule}"
                )));
            }
            cells = tree.shift(&cells, by)?;
        }
        Ok(Moment { cells, rule, generation: self.generation })
    }

    fn set_rule(&mut self, line: usize, text: &str) -> Result<()> {
        self.rule = Some(Rule::parse(text).map_err(at(line))?);
        Ok(())
    }

    fn set_generation(&mut self, line: usize, text: &str) -> Result<()> {
        let generation = whole_number(text);
        self.generation =
            generation.ok_or_else(|| Error::at_line(line, "the generation must be from 0 to 2^128 - 1"))?;
        Ok(())
    }

    /// Notes a name, finder or comment from a line that starts with `#` or `!`.
    fn describe(&mut self, line: &str) {
        for (prefix, field) in
            [("#N ", 0), ("!Name:", 0), ("#O ", 1), ("!Author:", 1), ("#C ", 2), ("#D ", 2), ("!", 2)]
        {
            if let Some(text) = after(line, prefix) {
                let field = [&mut self.name, &mut self.finder, &mut self.note].into_iter().nth(field);
                if let Some(field) = field.filter(|field| field.is_empty()) {
                    field.extend(text.chars().take(200));
                }
                return;
            }
        }
    }
}

type Reader = fn(&mut Pattern, &mut Tree, &str) -> Result<()>;

/// A header anywhere decides. Without one, the first line that looks like cells does.
fn recognise(text: &str) -> Result<Reader> {
    let mut guess: Option<Reader> = None;
    let mut is_settled = false;
    for (_, line) in lines(text) {
        let line = trim(line);
        if after(line, "[M2]").is_some() {
            return Ok(macrocell::read);
        } else if rle::is_header(line) {
            return Ok(rle::read);
        } else if is_settled || line.is_empty() {
            continue;
        } else if after(line, "#Life 1.0").is_some() || lif::coordinates(line).is_some() {
            (guess, is_settled) = (Some(lif::read as Reader), true);
        } else if plaintext::is_row(line) {
            // Rows of nothing but `o` may yet turn out to be the start of an RLE.
            (guess, is_settled) = (Some(plaintext::read as Reader), line.bytes().any(|letter| letter != b'o'));
        } else if rle::is_body(line) {
            (guess, is_settled) = (Some(rle::read as Reader), true);
        } else if after(line, "#P").is_some_and(|place| lif::coordinates(place).is_some()) {
            (guess, is_settled) = (Some(lif::read as Reader), true);
        }
    }
    guess.ok_or_else(|| Error::new("no pattern found: expected RLE, plaintext, Life 1.05, Life 1.06 or macrocell"))
}

/// Also drops the no-break spaces of text copied from a web page, and the end mark of DOS files.
fn trim(line: &str) -> &str {
    line.trim_matches([' ', '\t', '\u{a0}', '\u{1a}'])
}

/// What follows `prefix`, whatever its letter case.
fn after<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then(|| trim(rest))
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '!'])
}

fn at(line: usize) -> impl Fn(Error) -> Error {
    move |error| Error::at_line(line, error.message())
}

fn unexpected(line: usize, rest: &str, expected: &str) -> Error {
    Error::at_line(line, format!("expected {expected}, but found {}", quote(rest)))
}

/// Decimal digits, perhaps with commas between them.
fn whole_number(text: &str) -> Option<u128> {
    let text = trim(text);
    let mut digits = text.bytes().filter(|&letter| letter != b',');
    let add = |number: u128, letter: u8| number.checked_mul(10)?.checked_add(char::from(letter).to_digit(10)?.into());
    text.starts_with(|first: char| first.is_ascii_digit()).then(|| digits.try_fold(0, add))?
}

/// A number of generations as people type it: `1000`, `1,000` or `2^30`.
pub fn generation_count(text: &str) -> Result<u128> {
    let power = |(base, exponent)| whole_number(base)?.checked_pow(whole_number(exponent)?.try_into().ok()?);
    let count = text.split_once('^').map_or_else(|| whole_number(text), power);
    count.ok_or_else(|| Error::new(format!("{} is not a whole number below 2^128, such as 1000 or 2^30", quote(text))))
}

/// A coordinate on the plane.
pub fn coordinate(text: &str) -> Option<i128> {
    let text = trim(text);
    let size = whole_number(text.strip_prefix(['-', '+']).unwrap_or(text)).filter(|size| size >> 120 == 0)? as i128;
    Some(if text.starts_with('-') { -size } else { size })
}

fn too_large() -> Error {
    Error::new("the pattern is too large for this format; save it as macrocell")
}

/// Takes each run of live cells as its x, y and length.
type RunWriter<'a> = &'a mut dyn FnMut(u64, u64, u64) -> Result<()>;

/// Gives the runs in reading order, measured from the top left of `bounds`. One may start where the last ended.
fn for_each_run(tree: &mut Tree, cells: &Cells, bounds: &Rect, write: RunWriter) -> Result<()> {
    /// `strip` is a row of equal squares, west to east, each with its x.
    fn descend(tree: &Tree, strip: &[(i128, Node)], level: u32, top: i128, write: RunWriter) -> Result<()> {
        if level == LEAF_LEVEL {
            for y in 0..16 {
                for &(left, node) in strip {
                    let leaf: &Leaf = tree.leaf(node);
                    let mut row = leaf_row(leaf, y);
                    while row != 0 {
                        let start = row.trailing_zeros();
                        let length = (row >> start).trailing_ones();
                        write((left + i128::from(start)) as u64, (top + y as i128) as u64, length.into())?;
                        row &= u64::MAX << (start + length);
                    }
                }
            }
            return Ok(());
        }
        let half = 1 << (level - 1);
        for (first, top) in [(0, top), (2, top + half)] {
            let mut halves = Vec::new();
            for &(left, node) in strip {
                let quarters = tree.quarters(node);
                let pair = [(left, quarters[first]), (left + half, quarters[first + 1])];
                halves.extend(pair.into_iter().filter(|part| part.1 != EMPTY));
            }
            if !halves.is_empty() {
                descend(tree, &halves, level - 1, top, write)?;
            }
        }
        Ok(())
    }
    if bounds.extent() >> 62 != 0 || tree.summary(cells).tiles > 1 << 20 {
        return Err(too_large());
    }
    let [left, top] = cells.corner();
    descend(tree, &[(left - bounds.left, cells.root())], cells.level(), top - bounds.top, write)
}

/// A line that gives the name, if there is one.
fn name_line(prefix: &str, name: &str) -> String {
    if name.is_empty() { String::new() } else { format!("{prefix} {name}\n") }
}
