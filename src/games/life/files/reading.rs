//! Recognises a text's format and reads it a line at a time. Only the last step needs the tree.

use super::syntax::{after, trim, unquoted};
use super::{MAX_BYTES, Overrides, Pattern, apgcode, lif, macrocell, mcell, plaintext, rle};
use crate::engine::text::lines;
use crate::engine::{Error, Result};
use crate::games::life::rules::sim::tree::{Cells, Tree};
use crate::games::life::slices::{Pace, Task};

/// One format's way with the lines of a text.
pub(super) trait Reader {
    fn read_line(&mut self, pattern: &mut Pattern, number: usize, line: &str) -> Result<()>;

    /// The cells, before they are moved to the pattern's position.
    fn finish(&mut self, pattern: &mut Pattern, tree: &mut Tree) -> Result<Cells> {
        std::mem::take(&mut pattern.builder).finish(tree)
    }
}

/// A text that has been read to its end.
pub struct Reading {
    pattern: Pattern,
    reader: Box<dyn Reader>,
}

/// Where a text comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// A file or a page, which is refused if putting its cells together would hold up the page.
    Outside,
    /// A save, the clipboard or the command line, which only memory limits.
    Trusted,
}

impl Reading {
    /// A rule or world that cannot be run is refused, unless it is overridden.
    pub async fn of(text: &str, overrides: Overrides, source: Source, pace: &Pace) -> Result<Self> {
        if text.len() > MAX_BYTES {
            return Err(Error::new(format!("the pattern is larger than the limit of {} MB", MAX_BYTES >> 20)));
        }
        let mut search = Search::default();
        for (_, line) in lines(text) {
            if search.is_ended_by(trim(unquoted(line))) {
                break;
            }
            pace.spend(2).await;
        }
        let mut reader = search.reader(text)?;
        let mut pattern = Pattern::new(overrides);
        for (number, line) in lines(text) {
            reader.read_line(&mut pattern, number, unquoted(line))?;
            pace.spend(2 + line.len() as u64 / 16).await;
        }
        if source == Source::Outside {
            pattern.builder.check_spread(pace).await?;
        }
        Ok(Self { pattern, reader })
    }

    pub fn at_once(text: &str, overrides: Overrides, source: Source) -> Result<Self> {
        Task::new(Self::of(text, overrides, source, &Pace::default())).finish()
    }

    pub fn finish(mut self, tree: &mut Tree) -> Result<Pattern> {
        let bytes_before = tree.bytes();
        let cells = self.reader.finish(&mut self.pattern, tree)?;
        tree.spare_newcomers(bytes_before);
        self.pattern.cells = tree.shift(&cells, self.pattern.position.unwrap_or_default())?;
        Ok(self.pattern)
    }
}

#[derive(Clone, Copy)]
enum Notation {
    Rle { has_header: bool },
    Plaintext,
    Lif,
    Macrocell,
    Mcell,
    Apgcode,
}

/// A header anywhere decides the format. Without one, the first line that looks like cells does.
#[derive(Default)]
struct Search {
    settled: Option<Notation>,
    /// What it is unless something better follows.
    tentative: Option<Notation>,
    has_plaintext_comment: bool,
}

impl Search {
    fn is_ended_by(&mut self, line: &str) -> bool {
        if let Some(notation) = notation_of_header(line) {
            self.settled = Some(notation);
            return true;
        }
        self.has_plaintext_comment |= line.starts_with('!');
        if self.settled.is_some() || line.is_empty() {
            return false;
        }
        if line.bytes().all(|letter| letter == b'o') {
            // Such rows may yet turn out to be the start of an RLE.
            self.tentative = Some(Notation::Plaintext);
        } else if apgcode::is_code(line) {
            // It may be the title of a picture.
            self.tentative = Some(Notation::Apgcode);
        } else if after(line, "#Life 1.0").is_some() || lif::coordinates(after(line, "#P").unwrap_or(line)).is_some() {
            self.settled = Some(Notation::Lif);
        } else if plaintext::is_row(line) || (self.has_plaintext_comment && plaintext::is_counted_row(line)) {
            self.settled = Some(Notation::Plaintext);
        } else if rle::is_body(line) {
            self.settled = Some(Notation::Rle { has_header: false });
        }
        false
    }

    fn reader(&self, text: &str) -> Result<Box<dyn Reader>> {
        Ok(match self.settled.or(self.tentative) {
            Some(Notation::Rle { has_header }) => Box::new(rle::RleReader::new(has_header)),
            Some(Notation::Plaintext) => Box::new(plaintext::PlaintextReader::new(text)),
            Some(Notation::Lif) => Box::new(lif::LifReader::default()),
            Some(Notation::Macrocell) => Box::new(macrocell::MacrocellReader::default()),
            Some(Notation::Mcell) => Box::new(mcell::McellReader::default()),
            Some(Notation::Apgcode) => Box::new(apgcode::ApgcodeReader::default()),
            None if apgcode::is_classification(text) => {
                return Err(Error::new("this apgcode holds no cells: only those that start with xs, xp or xq do"));
            }
            None => {
                return Err(Error::new(
                    "no pattern found: expected RLE, plaintext, Life 1.05, Life 1.06, macrocell, MCell or an apgcode",
                ));
            }
        })
    }
}

fn notation_of_header(line: &str) -> Option<Notation> {
    if after(line, "[M2]").is_some() {
        Some(Notation::Macrocell)
    } else if after(line, "#MCell").is_some() {
        Some(Notation::Mcell)
    } else {
        rle::header_in(line).map(|_| Notation::Rle { has_header: true })
    }
}
