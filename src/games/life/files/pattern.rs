//! What a file holds, and how its cells are put into a world.

use super::numbers::whole_number;
use super::script::Words;
use super::syntax::{after, at};
use super::{Overrides, Reading, Source};
use crate::engine::text::grouped;
use crate::engine::{Error, Result};
use crate::games::life::rules::caption::Caption;
use crate::games::life::rules::rect::{Cell, Rect};
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::sim::tree::{Cells, Tree};
use crate::games::life::rules::sim::{Builder, Moment};
use crate::games::life::rules::world::World;

/// The most letters kept of a name, finder or comment.
const MAX_DESCRIPTION: usize = 200;
/// In bytes, of the comments that are written again with the pattern.
const MAX_REMARKS: usize = 8_000;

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
    /// All the comments that hold no script, each with its line end.
    remarks: String,
    /// Whether the text goes on to another pattern, which was not read.
    pub has_others: bool,
    overrides: Overrides,
    /// Where the file says that its cells lie. Without one, they start at (0, 0).
    pub(super) position: Option<Cell>,
    /// The width and height that the file declares.
    pub(super) size: [i64; 2],
    /// The cells while they are being read.
    pub(super) builder: Builder,
    pub(super) highest_state: u16,
    pub(super) words: Words,
}

impl Pattern {
    pub const ONLY_THE_FIRST: &str = "Only the first pattern in the text was read";

    pub(super) fn new(overrides: Overrides) -> Self {
        Self { overrides, ..Self::default() }
    }

    /// Reads a trusted text in one go.
    pub fn read(tree: &mut Tree, text: &str, overrides: Overrides) -> Result<Self> {
        Self::read_from(Source::Trusted, tree, text, overrides)
    }

    pub fn read_from(source: Source, tree: &mut Tree, text: &str, overrides: Overrides) -> Result<Self> {
        Reading::at_once(text, overrides, source)?.finish(tree)
    }

    /// Its cells, where they are, in the states of another rule.
    pub fn cells_for(&self, tree: &mut Tree, rule: &Rule) -> Result<Cells> {
        tree.convert(&self.cells, &self.own_rule(), rule)
    }

    /// With the author's script for the pattern where it has been `placed`.
    pub fn caption(&self, tree: &mut Tree, placed: &Moment) -> Caption {
        let corner = |tree: &mut Tree, cells| tree.summary(cells).bounds.map_or([0, 0], |bounds| bounds.corner());
        let (before, after) = (corner(tree, &self.cells), corner(tree, &placed.cells));
        let origin = if self.size == [0, 0] { before } else { self.position.unwrap_or_default() };
        let script = self.words.script([origin[0] + after[0] - before[0], origin[1] + after[1] - before[1]]).into();
        Caption { name: self.name.clone(), finder: self.finder.clone(), remarks: self.remarks.clone(), script }
    }

    /// The pattern under its own rule and the overrides. A file that names no rule is Life on the plane.
    pub fn place(&self, tree: &mut Tree) -> Result<Moment> {
        let bounds = tree.summary(&self.cells).bounds;
        self.place_under(tree, self.overrides.apply(self.rule.unwrap_or(Rule::LIFE), bounds))
    }

    /// The pattern in the world of `rule`: centred there if it has no position of its own.
    pub fn place_under(&self, tree: &mut Tree, rule: Rule) -> Result<Moment> {
        let rule = rule.check()?;
        let mut cells = self.cells_for(tree, &rule)?;
        if rule.world.is_bounded()
            && let Some(bounds) = tree.summary(&cells).bounds
        {
            let world = rule.world.rect();
            let declared = bounds.union(&Rect::sized([0, 0], self.size[0].into(), self.size[1].into()));
            let by = if self.position.is_some() {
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

    /// The rule whose states its cells are in.
    fn own_rule(&self) -> Rule {
        self.rule.or(self.overrides.rule).unwrap_or(Rule::LIFE)
    }

    pub(super) fn states(&self) -> u16 {
        self.rule.as_ref().or(self.overrides.rule.as_ref()).map_or(2, Rule::states)
    }

    pub(super) fn set_rule(&mut self, line: usize, text: &str) -> Result<()> {
        let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
        let rule = Rule::parse(name).or_else(|error| self.overrides.rule.ok_or(error)).map_err(at(line))?;
        let world = match World::parse(suffix) {
            Err(_) if self.overrides.rule.is_some() || self.overrides.topology.is_some() => World::PLANE,
            world => world.map_err(at(line))?,
        };
        if self.highest_state >= rule.states() {
            return Err(Error::at_line(line, "this rule lacks states that the cells above it have"));
        }
        self.rule = Some(Rule { world, ..rule });
        Ok(())
    }

    pub(super) fn set_generation(&mut self, line: usize, text: &str) -> Result<()> {
        self.generation =
            whole_number(text).ok_or_else(|| Error::at_line(line, "the generation must be from 0 to 2^128 - 1"))?;
        Ok(())
    }

    /// Notes any script, the comments, and the first name and finder, from a line that starts with `#` or `!`.
    pub(super) fn describe(&mut self, line: &str) {
        let is_prose = !self.words.is_open() && !line.as_bytes().windows(2).any(|pair| pair == b"[[");
        self.words.add(line);
        let after_any = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| after(line, prefix));
        let (field, text) = if let Some(name) = after_any(&["#N ", "!Name:"]) {
            (&mut self.name, name)
        } else if let Some(finder) = after_any(&["#O ", "!Author:"]) {
            (&mut self.finder, finder)
        } else if let Some(note) = after_any(&["#C ", "#D ", "!"]) {
            if is_prose && self.remarks.len() + note.len() < MAX_REMARKS {
                self.remarks += note;
                self.remarks.push('\n');
            }
            (&mut self.note, note)
        } else {
            return;
        };
        if field.is_empty() {
            field.extend(text.chars().take(MAX_DESCRIPTION));
        }
    }
}
