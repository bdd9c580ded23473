//! Writes a shared text a slice at a time, so that saving a large game never holds up a frame.

use std::task::Poll;

use super::coder::{self, Coder};
use super::{HAS_CONTENT, HAS_STANDING, IS_ASSISTED, MOST_TEXT_BYTES, MOST_TICKS, OUTCOMES, Shared, envelope};
use crate::engine::text::grouped;
use crate::engine::{Error, Result};

/// Bytes or input events: about a millisecond's worth.
const ITEMS_A_SLICE: usize = 4096;

/// The long parts of the body, in their order. Each is a count and then that many items.
#[derive(Clone, Copy)]
enum Section {
    Content,
    Details,
    Events,
}

pub struct Packer {
    id: &'static str,
    shared: Shared,
    coder: Coder,
    section: Section,
    /// Items of the section that have been written.
    written: usize,
}

impl Packer {
    pub fn new(id: &'static str, shared: Shared) -> Result<Self> {
        let content_bytes = shared.setup.content.as_ref().map_or(0, String::len);
        if content_bytes.max(shared.setup.details.len()) > MOST_TEXT_BYTES {
            let limit = grouped(MOST_TEXT_BYTES);
            return Err(Error::new(format!("This is too large to share: the limit is {limit} bytes")));
        }
        if shared.ticks > MOST_TICKS || shared.log.is_full() {
            return Err(Error::new("This game is too long to share"));
        }
        let mut coder = Coder::writer();
        write_header(&mut coder, &shared);
        Ok(Self { id, shared, coder, section: Section::Content, written: 0 })
    }

    pub fn work(&mut self) -> Result<Poll<String>> {
        let Shared { setup, log, .. } = &self.shared;
        let text = match self.section {
            Section::Content => Some(setup.content.as_deref().unwrap_or("")),
            Section::Details => Some(setup.details.as_str()),
            Section::Events => None,
        };
        let count = text.map_or(log.event_count(), str::len);
        if self.written == 0 {
            self.coder.number(coder::HEADER, count as u32);
        }
        let part = self.written..count.min(self.written + ITEMS_A_SLICE);
        self.written = part.end;
        match text {
            Some(text) => self.coder.write_bytes(text.as_bytes(), part),
            None => log.write(&mut self.coder, part),
        }
        if self.written == count {
            self.written = 0;
            self.section = match self.section {
                Section::Content => Section::Details,
                Section::Details => Section::Events,
                Section::Events => return envelope::seal(self.id, &self.coder.finish()).map(Poll::Ready),
            };
        }
        Ok(Poll::Pending)
    }

    pub fn finish(mut self) -> Result<String> {
        loop {
            if let Poll::Ready(text) = self.work()? {
                return Ok(text);
            }
        }
    }
}

fn write_header(coder: &mut Coder, shared: &Shared) {
    let Shared { setup, standing, .. } = shared;
    let flags =
        [(setup.content.is_some(), HAS_CONTENT), (shared.is_assisted, IS_ASSISTED), (standing.is_some(), HAS_STANDING)];
    let flags = flags.iter().filter(|(is_set, _)| *is_set).map(|(_, bit)| bit).sum();
    let mut numbers = vec![setup.version, setup.seed, shared.ticks, flags];
    if let Some(standing) = standing {
        let outcome = OUTCOMES.iter().position(|&outcome| outcome == standing.outcome).unwrap_or(0);
        numbers.extend([outcome as u32, (standing.score >> 32) as u32, standing.score as u32]);
    }
    numbers.push(setup.options.len() as u32);
    for number in numbers {
        coder.number(coder::HEADER, number);
    }
    for (name, value) in &setup.options {
        coder.write_text(name);
        coder.write_text(value);
    }
}
