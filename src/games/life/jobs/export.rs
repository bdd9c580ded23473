//! Writing the pattern as a file for the player.

use std::task::Poll;

use crate::engine::{Host, Job, Progress, Result};
use crate::games::life::Life;
use crate::games::life::files::{Format, MAX_BYTES, Writer};
use crate::games::life::rules::document::Document;

pub struct Export {
    file_name: String,
    writer: Writer,
}

impl Export {
    pub fn new(document: &mut Document, format: Format) -> Result<Self> {
        let moment = document.universe.moment();
        let writer = Writer::new(format, &mut document.universe.tree, &moment, &document.caption, MAX_BYTES)?;
        let stem = if document.caption.name.is_empty() { "pattern" } else { &document.caption.name };
        Ok(Self { file_name: format!("{stem}.{}", format.extension()), writer })
    }
}

impl Job<Life> for Export {
    fn work(&mut self, life: &mut Life, host: &mut Host<Life>) -> Result<Poll<()>> {
        host.unchanged();
        let Some(text) = self.writer.work(&life.document.get_mut().universe.tree)? else { return Ok(Poll::Pending) };
        host.export(&self.file_name, text);
        Ok(Poll::Ready(()))
    }

    fn progress(&self, _: &Life) -> Option<Progress> {
        super::progress("Writing the file", self.writer.progress())
    }
}
