//! Writes a snapshot of the document for a save, a pattern at a time: the present, the start, then the edits between.

use std::task::Poll;

use crate::engine::share::MOST_TEXT_BYTES;
use crate::engine::{Error, Result, Setup};
use crate::games::life::files::{Details, ShortestWriter};
use crate::games::life::options::Options;
use crate::games::life::rules::caption::Caption;
use crate::games::life::rules::document::Snapshot;
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::Tree;

/// Together these three stay under [`MOST_TEXT_BYTES`].
const MAX_START_BYTES: usize = 1_400_000;
const MAX_EDITS_BYTES: usize = 300_000;
const MAX_CLIPBOARD_BYTES: usize = 100_000;

#[derive(Clone, Copy)]
enum Part {
    Present,
    Start,
    Edit,
}

pub struct Capture {
    part: Part,
    writer: ShortestWriter,
    /// `None` where that is the present.
    start: Option<Moment>,
    /// Those still to write, the newest last.
    edits: Vec<Moment>,
    details: Details,
}

impl Capture {
    pub fn new(snapshot: Snapshot, mut details: Details, clipboard: &str) -> Self {
        let Snapshot { present, past, caption, is_drawn_on, .. } = snapshot;
        details.is_drawn_on = is_drawn_on;
        details.has_every_edit = past.earliest() == past.start.generation;
        if clipboard.len() <= MAX_CLIPBOARD_BYTES {
            details.clipboard = clipboard.into();
        }
        let mut edits = past.edits;
        details.has_run_on = edits.iter().all(|edit| edit.generation != present.generation);
        edits.retain(|edit| past.start.generation < edit.generation && edit.generation < present.generation);
        Self {
            part: Part::Present,
            start: Some(past.start).filter(|start| start.generation < present.generation),
            writer: ShortestWriter::new(present, &caption, MOST_TEXT_BYTES),
            edits,
            details,
        }
    }

    /// Does a slice toward the content and details of `setup`. Only the present must fit: a past that does not is cut short.
    pub fn work(&mut self, tree: &mut Tree, setup: &mut Setup<Options>) -> Result<Poll<()>> {
        let Some(written) = self.writer.work(tree).transpose() else { return Ok(Poll::Pending) };
        match (self.part, written) {
            (Part::Present, text) => setup.content = Some(text.map_err(|_| too_large("keep in this browser"))?),
            (Part::Start, text) => self.details.start = text.ok(),
            (Part::Edit, Ok(text)) => self.details.edits.push(text),
            (Part::Edit, Err(_)) => {
                self.edits.clear();
                self.details.has_every_edit = false;
            }
        }
        if let Some(start) = self.start.take() {
            self.part = Part::Start;
            self.writer = ShortestWriter::new(start, &Caption::default(), MAX_START_BYTES);
        } else if let Some(edit) = self.edits.pop() {
            let used: usize = self.details.edits.iter().map(String::len).sum();
            self.part = Part::Edit;
            self.writer = ShortestWriter::new(edit, &Caption::default(), MAX_EDITS_BYTES - used);
        } else {
            setup.details = self.details.for_save();
            return Ok(Poll::Ready(()));
        }
        Ok(Poll::Pending)
    }
}

/// `purpose` completes "too large to".
pub fn too_large(purpose: &str) -> Error {
    let megabytes = MOST_TEXT_BYTES / 1_000_000;
    Error::new(format!(
        "This pattern is too large to {purpose}: over {megabytes} MB. Use \"Save as a file\" in the menu"
    ))
}
