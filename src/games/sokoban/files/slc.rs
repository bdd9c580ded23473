//! .slc collections: XML in which each `<Level Id="title">` holds one `<L>` a row.
//!
//! Many were typed by hand, so letter case, unmatched tags and a bare `&` are let pass.

use std::io::Cursor;
use std::rc::Rc;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::collection::{Collection, ITEM_COST, MAX_TITLE, SLICE, tidy};
use super::rows::Row;
use crate::engine::{Error, Result};
use crate::games::sokoban::rules::MAX_SIDE;

pub fn is_slc(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim_ascii_start();
    text.starts_with("<?xml") || text.starts_with('<') && (text.contains("<L>") || text.contains("<l>"))
}

/// A level whose end tag is still to come.
struct OpenLevel {
    line: usize,
    title: String,
    author: String,
    /// Each with its line.
    rows: Vec<(usize, String)>,
}

pub struct SlcReader {
    xml: quick_xml::Reader<Cursor<Rc<[u8]>>>,
    text: Rc<[u8]>,
    /// How many bytes have been read, and the line on which that ends.
    read: usize,
    line: usize,
    collection: Collection,
    /// The author of the levels that name none.
    owner: String,
    level: Option<OpenLevel>,
    /// The text since the last tag.
    content: String,
}

impl SlcReader {
    pub fn new(text: Rc<str>) -> Self {
        let text: Rc<[u8]> = text.into();
        let mut xml = quick_xml::Reader::from_reader(Cursor::new(Rc::clone(&text)));
        let config = xml.config_mut();
        config.allow_dangling_amp = true;
        config.allow_unmatched_ends = true;
        config.check_end_names = false;
        config.expand_empty_elements = true;
        Self {
            xml,
            text,
            read: 0,
            line: 1,
            collection: Collection::default(),
            owner: String::new(),
            level: None,
            content: String::new(),
        }
    }

    pub fn run(&mut self) -> Result<Option<Collection>> {
        let mut buffer = Vec::new();
        let mut work = 0;
        while work < SLICE {
            buffer.clear();
            let event = self.xml.read_event_into(&mut buffer);
            work += self.count_lines() + ITEM_COST;
            match event {
                Ok(Event::Start(tag)) => self.open(&tag),
                Ok(Event::End(tag)) => work += self.close(tag.local_name().as_ref())?,
                Ok(Event::Text(text)) => self.content += &text,
                Ok(Event::CData(text)) => self.content += &text,
                Ok(Event::GeneralRef(name)) => self.content += &unescaped(&format!("&{};", &*name)),
                Ok(Event::Eof) if self.level.is_none() => return Ok(Some(std::mem::take(&mut self.collection))),
                Ok(Event::Eof) => return Err(Error::at_line(self.line, "the XML is cut off")),
                Ok(_) => {}
                Err(cause) if self.read == self.text.len() => {
                    return Err(Error::at_line(self.line, format!("the XML is cut off ({cause})")));
                }
                Err(cause) => return Err(Error::at_line(self.line, format!("the XML is malformed ({cause})"))),
            }
        }
        Ok(None)
    }

    pub fn done(&self) -> f32 {
        self.read as f32 / self.text.len() as f32
    }

    /// Catches up with the XML reader, and returns how many bytes that was.
    fn count_lines(&mut self) -> usize {
        let fresh = self.read..self.xml.get_ref().position() as usize;
        let ends_line = |&at: &usize| match self.text[at] {
            b'\r' => self.text.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.line += fresh.clone().filter(ends_line).count();
        self.read = fresh.end;
        fresh.len()
    }

    fn open(&mut self, tag: &BytesStart) {
        self.content.clear();
        match tag.local_name().as_ref().to_ascii_lowercase().as_str() {
            "levelcollection" => self.owner = attribute(tag, "Copyright").unwrap_or_default(),
            "level" => {
                self.level = Some(OpenLevel {
                    line: self.line,
                    title: attribute(tag, "Id").unwrap_or_default(),
                    author: attribute(tag, "Copyright").unwrap_or_else(|| self.owner.clone()),
                    rows: Vec::new(),
                });
            }
            _ => {}
        }
    }

    /// Returns the work that this took.
    fn close(&mut self, name: &str) -> Result<usize> {
        let content = std::mem::take(&mut self.content);
        match (name.to_ascii_lowercase().as_str(), &mut self.level) {
            ("title", None) => self.collection.title = tidy(&content, MAX_TITLE),
            // One row past the limit is enough to have the level refused.
            ("l", Some(level)) if level.rows.len() <= MAX_SIDE => level.rows.push((self.line, content)),
            ("level", _) => return self.close_level(),
            _ => {}
        }
        Ok(0)
    }

    fn close_level(&mut self) -> Result<usize> {
        let Some(open) = self.level.take() else {
            return Err(Error::at_line(self.line, "the XML is malformed: </Level> has no <Level>"));
        };
        let mut rows: Vec<_> = open.rows.iter().map(|(line, text)| Row { line: *line, text }).collect();
        if rows.is_empty() {
            rows.push(Row { line: open.line, text: "" });
        }
        let work = self.collection.add(&rows)?;
        if let Some(level) = self.collection.levels.last_mut() {
            level.title = open.title;
            level.author = open.author;
        }
        Ok(work)
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.html_attributes();
    let found = attributes.with_checks(false).flatten().find(|found| found.key.as_ref().eq_ignore_ascii_case(name))?;
    Some(tidy(&unescaped(&found.value), MAX_TITLE))
}

/// A text with a bare `&` or an unknown entity was not escaped, and stands as it is.
fn unescaped(text: &str) -> String {
    unescape(text).map_or_else(|_| text.into(), String::from)
}
