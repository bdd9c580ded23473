//! What a file holds: recognises its format, and puts its cells into a world.

use super::numbers::whole_number;
use super::syntax::{after, at, trim};
use super::{MAX_BYTES, Overrides, lif, macrocell, plaintext, rle};
use crate::engine::text::{grouped, lines};
use crate::engine::{Error, Result};
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::{Cells, Tree};
use crate::games::life::rules::world::World;

/// The most letters kept of a name, finder or comment.
const MAX_DESCRIPTION: usize = 200;

#[derive(Default)]
pub struct Pattern {
    pub cells: Cells,
    /// The file's own rule and world, where it names them.
    pub rule: Option<Rule>,
    pub generation: u128,
    pub name: String,
    /// Who found it, from an `#O` line.
    pub finder: String,
    /// The first comment.
    pub note: String,
    overrides: Overrides,
    /// Whether the file says where its cells lie. If not, they start at (0, 0).
    pub(super) is_positioned: bool,
    /// The width and height that the file declares.
    pub(super) size: [i64; 2],
}

impl Pattern {
    /// A rule or world that cannot be run is refused, unless it is overridden.
    pub fn read(tree: &mut Tree, text: &str, overrides: Overrides) -> Result<Self> {
        if text.len() > MAX_BYTES {
            return Err(Error::new(format!("the pattern is larger than the limit of {} MB", MAX_BYTES >> 20)));
        }
        let read = match recognise(text)? {
            Notation::Rle => rle::read,
            Notation::Plaintext => plaintext::read,
            Notation::Lif => lif::read,
            Notation::Macrocell => macrocell::read,
        };
        let mut pattern = Self { overrides, ..Self::default() };
        read(&mut pattern, tree, text)?;
        Ok(pattern)
    }

    /// The pattern under its own rule and the overrides. A file that names no rule is Life on the plane.
    pub fn place(&self, tree: &mut Tree) -> Result<Moment> {
        let bounds = tree.summary(&self.cells).bounds;
        self.place_under(tree, self.overrides.apply(self.rule.unwrap_or(Rule::LIFE), bounds))
    }

    /// The pattern in the world of `rule`: centred there if it has no position of its own.
    pub fn place_under(&self, tree: &mut Tree, rule: Rule) -> Result<Moment> {
        let rule = rule.check()?;
        let mut cells = self.cells.clone();
        if rule.world.is_bounded()
            && let Some(bounds) = tree.summary(&cells).bounds
        {
            let world = rule.world.rect();
            let declared = bounds.union(&Rect::sized([0, 0], self.size[0].into(), self.size[1].into()));
            let by = if self.is_positioned {
                [0, 0]
            } else if world.contains(&bounds.moved(declared.centring())) {
                declared.centring()
            } else {
                bounds.centring()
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

    pub(super) fn set_rule(&mut self, line: usize, text: &str) -> Result<()> {
        let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
        let rule = Rule::parse(name).or_else(|error| self.overrides.rule.ok_or(error)).map_err(at(line))?;
        let world = match World::parse(suffix) {
            Err(_) if self.overrides.rule.is_some() || self.overrides.topology.is_some() => World::PLANE,
            world => world.map_err(at(line))?,
        };
        self.rule = Some(Rule { world, ..rule });
        Ok(())
    }

    pub(super) fn set_generation(&mut self, line: usize, text: &str) -> Result<()> {
        self.generation =
            whole_number(text).ok_or_else(|| Error::at_line(line, "the generation must be from 0 to 2^128 - 1"))?;
        Ok(())
    }

    /// Notes the first name, finder and comment, from a line that starts with `#` or `!`.
    pub(super) fn describe(&mut self, line: &str) {
        let after_any = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| after(line, prefix));
        let (field, text) = if let Some(name) = after_any(&["#N ", "!Name:"]) {
            (&mut self.name, name)
        } else if let Some(finder) = after_any(&["#O ", "!Author:"]) {
            (&mut self.finder, finder)
        } else if let Some(note) = after_any(&["#C ", "#D ", "!"]) {
            (&mut self.note, note)
        } else {
            return;
        };
        if field.is_empty() {
            field.extend(text.chars().take(MAX_DESCRIPTION));
        }
    }
}

#[derive(Clone, Copy)]
enum Notation {
    Rle,
    Plaintext,
    Lif,
    Macrocell,
}

/// A header anywhere decides. Without one, the first line that looks like cells does.
fn recognise(text: &str) -> Result<Notation> {
    let mut settled = None;
    let mut tentative = None;
    for (_, line) in lines(text) {
        let line = trim(line);
        if after(line, "[M2]").is_some() {
            return Ok(Notation::Macrocell);
        } else if rle::is_header(line) {
            return Ok(Notation::Rle);
        } else if settled.is_some() || line.is_empty() {
            continue;
        } else if line.bytes().all(|letter| letter == b'o') {
            // Such rows may yet turn out to be the start of an RLE.
            tentative = Some(Notation::Plaintext);
        } else {
            settled = notation_of(line);
        }
    }
    let unknown = || Error::new("no pattern found: expected RLE, plaintext, Life 1.05, Life 1.06 or macrocell");
    settled.or(tentative).ok_or_else(unknown)
}

fn notation_of(line: &str) -> Option<Notation> {
    if after(line, "#Life 1.0").is_some() || lif::coordinates(after(line, "#P").unwrap_or(line)).is_some() {
        Some(Notation::Lif)
    } else if plaintext::is_row(line) {
        Some(Notation::Plaintext)
    } else if rle::is_body(line) {
        Some(Notation::Rle)
    } else {
        None
    }
}
