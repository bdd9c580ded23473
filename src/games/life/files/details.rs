//! What a link or a save holds beside the present pattern.
//!
//! A link has only the view: `LEFT TOP RIGHT BOTTOM`. A save has sections with a form feed between them, each a name, a
//! space and a text, and the first is `version 2`. The first release's saves have the view, and perhaps the start on
//! the lines below it.

use std::fmt::Display;

use super::numbers::coordinate;
use super::{Overrides, Pattern};
use crate::engine::share::newer;
use crate::engine::{Error, Result};
use crate::games::life::rules::document::{MAX_EDITS, Past};
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::Tree;

const VERSION: &str = "2";
const SEPARATOR: char = '\u{c}';

/// Each pattern in it is a file with its own rule and generation.
#[derive(Default)]
pub struct Details {
    view: String,
    /// `None` where that is the present, or was too large to keep.
    pub start: Option<String>,
    /// The newest edits between the start and the present, newest first.
    pub edits: Vec<String>,
    /// Whether no edit is missing, so that going back can reach the start.
    pub has_every_edit: bool,
    /// Whether time alone has led to the present since the last edit.
    pub has_run_on: bool,
    pub is_drawn_on: bool,
    pub clipboard: String,
}

impl Details {
    pub fn new(view: &Rect) -> Self {
        let Rect { left, top, right, bottom } = view;
        Self { view: format!("{left} {top} {right} {bottom}"), ..Self::default() }
    }

    pub fn read(text: &str) -> Result<Self> {
        if text.starts_with("version ") {
            return Self::read_sections(text);
        }
        let (view, start) = text.split_once('\n').unwrap_or((text, ""));
        let start = (!start.is_empty()).then(|| start.into());
        // Nothing says whose work it is, so it is treated as work to keep.
        Ok(Self { view: view.into(), start, is_drawn_on: true, ..Self::default() })
    }

    fn read_sections(text: &str) -> Result<Self> {
        let mut details = Self::default();
        for section in text.split(SEPARATOR) {
            let (name, text) = section.split_once(' ').ok_or_else(damaged)?;
            match name {
                "version" if text == VERSION => {}
                "version" => return Err(newer()),
                "view" => details.view = text.into(),
                "start" => details.start = Some(text.into()),
                "edit" => details.edits.push(text.into()),
                "every-edit" => details.has_every_edit = text == "true",
                "run-on" => details.has_run_on = text == "true",
                "drawn-on" => details.is_drawn_on = text == "true",
                "clipboard" => details.clipboard = text.into(),
                _ => return Err(damaged()),
            }
        }
        Ok(details)
    }

    pub fn for_link(self) -> String {
        self.view
    }

    pub fn for_save(&self) -> String {
        let mut text = format!("version {VERSION}");
        let mut add = |name: &str, value: &dyn Display| text += &format!("{SEPARATOR}{name} {value}");
        add("view", &self.view);
        add("every-edit", &self.has_every_edit);
        add("run-on", &self.has_run_on);
        add("drawn-on", &self.is_drawn_on);
        add("clipboard", &self.clipboard);
        if let Some(start) = &self.start {
            add("start", start);
        }
        for edit in &self.edits {
            add("edit", edit);
        }
        text
    }

    pub fn view(&self) -> Result<Rect> {
        match self.view.split(' ').map(coordinate).collect::<Option<Vec<_>>>().as_deref() {
            Some(&[left, top, right, bottom]) => {
                Rect { left, top, right, bottom }.overlap(&Rect::ALL).ok_or_else(damaged)
            }
            _ => Err(damaged()),
        }
    }

    /// How `present` came about, as far as is known.
    pub fn past(&self, tree: &mut Tree, present: &Moment) -> Result<Past> {
        if self.edits.len() > MAX_EDITS {
            return Err(damaged());
        }
        let mut read = |text: &String| Pattern::read(tree, text, Overrides::NONE)?.place(tree);
        let start = self.start.as_ref().map(&mut read).transpose()?;
        let mut edits: Vec<Moment> = start.iter().filter(|_| self.has_every_edit).cloned().collect();
        for text in self.edits.iter().rev() {
            edits.push(read(text)?);
        }
        edits.push(present.clone());
        let start = start.unwrap_or_else(|| edits[0].clone());
        let is_in_order = edits.is_sorted_by(|earlier, later| earlier.generation < later.generation);
        if self.has_run_on && edits.len() > 1 {
            edits.pop();
        }
        if is_in_order && start.generation <= edits[0].generation { Ok(Past { start, edits }) } else { Err(damaged()) }
    }
}

fn damaged() -> Error {
    Error::new("The view or the past in this shared text is damaged")
}
