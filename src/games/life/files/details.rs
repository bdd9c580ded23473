//! What a link or a save holds beside the present pattern.
//!
//! A link has only the view: `LEFT TOP RIGHT BOTTOM`. A save has [`Details`] in JSON. The first release's saves have
//! the view, and perhaps the start on the lines below it.

use serde::{Deserialize, Serialize};

use super::numbers::coordinate;
use super::{Overrides, Pattern};
use crate::engine::share::newer;
use crate::engine::{Error, Result};
use crate::games::life::rules::document::{MAX_EDITS, Past};
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::Tree;

const VERSION: u32 = 2;

/// Each pattern in it is a file with its own rule and generation.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    version: u32,
    view: String,
    /// `None` where that is the present, or was too large to keep.
    pub start: Option<String>,
    /// The newest edits between the start and the present, newest first.
    pub edits: Vec<String>,
    /// Whether no edit is missing, so that going back can reach the start.
    pub has_every_edit: bool,
    pub is_drawn_on: bool,
    pub clipboard: String,
}

impl Details {
    pub fn new(view: &Rect) -> Self {
        let Rect { left, top, right, bottom } = view;
        Self { version: VERSION, view: format!("{left} {top} {right} {bottom}"), ..Self::default() }
    }

    pub fn read(text: &str) -> Result<Self> {
        if text.starts_with('{') {
            let details: Self = serde_json::from_str(text).map_err(|_| damaged())?;
            return if details.version > VERSION { Err(newer()) } else { Ok(details) };
        }
        let (view, start) = text.split_once('\n').unwrap_or((text, ""));
        let start = (!start.is_empty()).then(|| start.into());
        // Nothing says whose work it is, so it is treated as work to keep.
        Ok(Self { view: view.into(), start, is_drawn_on: true, ..Self::default() })
    }

    pub fn for_link(self) -> String {
        self.view
    }

    pub fn for_save(&self) -> String {
        serde_json::to_string(self).expect("details are plain data")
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
        if is_in_order && start.generation <= edits[0].generation { Ok(Past { start, edits }) } else { Err(damaged()) }
    }
}

fn damaged() -> Error {
    Error::new("The view or the past in this shared text is damaged")
}
