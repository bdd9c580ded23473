//! Writes a pattern a slice at a time. A writer holds its own moment, so the game can go on meanwhile.

use serde::{Deserialize, Serialize};

use super::syntax::after;
use super::{macrocell, plaintext, rle, script};
use crate::engine::text::{grouped, lines};
use crate::engine::{Error, Result};
use crate::games::life::rules::caption::Caption;
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::Tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Rle,
    Plaintext,
    Macrocell,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Rle, Self::Plaintext, Self::Macrocell];

    pub fn label(self) -> &'static str {
        match self {
            Self::Rle => "RLE",
            Self::Plaintext => "Plaintext",
            Self::Macrocell => "Macrocell",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Plaintext => "cells",
            Self::Macrocell => "mc",
        }
    }

    pub(super) fn too_large(self, most_bytes: usize) -> Error {
        Error::new(match self {
            Self::Macrocell => format!("the pattern is too large: the limit is {} bytes", grouped(most_bytes)),
            Self::Rle | Self::Plaintext => "the pattern is too large for this format; save it as macrocell".into(),
        })
    }
}

/// The cells of one format, below its heading.
pub(super) trait Encoder {
    /// Adds about a millisecond's worth of text, and returns whether that was the last.
    fn encode_slice(&mut self, tree: &Tree, text: &mut Vec<u8>) -> bool;

    /// From 0 to 1.
    fn progress(&self) -> f32;
}

pub struct Writer {
    format: Format,
    encoder: Box<dyn Encoder>,
    text: Vec<u8>,
    most_bytes: usize,
}

impl Writer {
    /// It gives up once the text passes `most_bytes`.
    pub fn new(format: Format, tree: &mut Tree, moment: &Moment, caption: &Caption, most_bytes: usize) -> Result<Self> {
        let origin = tree.summary(&moment.cells).bounds.map_or([0, 0], |bounds| bounds.corner());
        let comments = describe(caption, ["#N", "#O", "#C"]) + &script::write(&caption.script, origin);
        let begun = match format {
            Format::Rle => rle::begin(tree, moment, &comments),
            Format::Plaintext if moment.rule.states() > 2 => {
                return Err(Error::new("plaintext holds only two states; save this as RLE or macrocell"));
            }
            Format::Plaintext => {
                plaintext::begin(tree, moment, &describe(caption, ["!Name:", "!Author:", "!"]), most_bytes)
            }
            Format::Macrocell => Some(macrocell::begin(tree, moment, &comments)),
        };
        let (heading, encoder) = begun.ok_or_else(|| format.too_large(most_bytes))?;
        Ok(Self { format, encoder, text: heading.into_bytes(), most_bytes })
    }

    /// Does a slice, and gives the text once it is whole.
    pub fn work(&mut self, tree: &Tree) -> Result<Option<String>> {
        let is_done = self.encoder.encode_slice(tree, &mut self.text);
        if self.text.len() > self.most_bytes {
            return Err(self.format.too_large(self.most_bytes));
        }
        Ok(is_done.then(|| String::from_utf8(std::mem::take(&mut self.text)).unwrap_or_default()))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.encoder.progress()
    }

    /// Does all the slices at once.
    #[cfg(any(test, feature = "cli"))]
    pub fn finish(mut self, tree: &Tree) -> Result<String> {
        loop {
            if let Some(text) = self.work(tree)? {
                return Ok(text);
            }
        }
    }
}

/// Comment lines for the name, the finder and the remarks, with those prefixes.
fn describe(caption: &Caption, [name, finder, remark]: [&str; 3]) -> String {
    let mut text = String::new();
    let mut add = |prefix: &str, words: &str| {
        // A line end would start a line of cells, and plaintext would take a remark's rule for the pattern's.
        if !words.is_empty() && after(words, "Rule:").is_none_or(|_| prefix != "!") {
            let words: String = words.chars().map(|letter| if letter < ' ' { ' ' } else { letter }).collect();
            text += &format!("{prefix} {words}\n");
        }
    };
    add(name, &caption.name);
    add(finder, &caption.finder);
    for (_, line) in lines(&caption.remarks) {
        add(remark, line);
    }
    text
}

/// Writes RLE, or macrocell where that is under half as long. Both keep the position, rule and generation.
pub struct ShortestWriter {
    moment: Moment,
    caption: Caption,
    most_bytes: usize,
    attempt: Attempt,
}

enum Attempt {
    NotBegun,
    Rle(Writer),
    Macrocell { writer: Writer, rle: Option<String> },
}

impl ShortestWriter {
    pub fn new(moment: Moment, caption: &Caption, most_bytes: usize) -> Self {
        Self { moment, caption: caption.clone(), most_bytes, attempt: Attempt::NotBegun }
    }

    /// Does a slice, and gives the text once it is whole.
    pub fn work(&mut self, tree: &mut Tree) -> Result<Option<String>> {
        let rle = match &mut self.attempt {
            Attempt::NotBegun => match Writer::new(Format::Rle, tree, &self.moment, &self.caption, self.most_bytes) {
                Ok(writer) => {
                    self.attempt = Attempt::Rle(writer);
                    return Ok(None);
                }
                Err(_) => None,
            },
            Attempt::Rle(writer) => match writer.work(tree) {
                Ok(None) => return Ok(None),
                Ok(text) => text,
                Err(_) => None,
            },
            Attempt::Macrocell { writer, rle } => {
                return writer.work(tree).or_else(|error| rle.take().map(Some).ok_or(error));
            }
        };
        let most_bytes = rle.as_ref().map_or(self.most_bytes, |text| text.len() / 2);
        let writer = Writer::new(Format::Macrocell, tree, &self.moment, &self.caption, most_bytes)?;
        self.attempt = Attempt::Macrocell { writer, rle };
        Ok(None)
    }

    /// Does all the slices at once.
    pub fn finish(mut self, tree: &mut Tree) -> Result<String> {
        loop {
            if let Some(text) = self.work(tree)? {
                return Ok(text);
            }
        }
    }
}

/// How many digits a number has in decimal.
#[inline(always)]
pub(super) fn digit_count(number: u64) -> usize {
    if number < 10 { 1 } else { number.ilog10() as usize + 1 }
}

/// Several times as fast as `write!`, and a large file is little but numbers.
#[inline(always)]
pub(super) fn push_number(text: &mut Vec<u8>, number: u64) {
    if number >= 10 {
        push_tens(text, number / 10);
    }
    text.push(b'0' + (number % 10) as u8);
}

#[inline(never)]
fn push_tens(text: &mut Vec<u8>, tens: u64) {
    push_number(text, tens);
}
