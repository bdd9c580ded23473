//! .slc collections: XML in which each `<Level Id="title">` holds one `<L>` a row.

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::reader::Reader;

use super::notes::MAX_TITLE;
use super::{Collection, tidy};
use crate::engine::{Error, Result};

pub fn is_slc(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim_ascii_start();
    text.starts_with('<') && (text.starts_with("<?xml") || text.contains("<L>") || text.contains("<l>"))
}

pub fn read(text: &str) -> Result<Collection> {
    let text = text.trim_start_matches('\u{feff}');
    let mut reader = Reader::from_str(text);
    let mut collection = Collection::default();
    let (mut line, mut counted) = (1, 0);
    let (mut owner, mut content) = (String::new(), String::new());
    // The open level's title and author.
    let mut level = None;
    let mut rows: Vec<(usize, String)> = Vec::new();
    loop {
        let event = reader.read_event();
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        let ends_line =
            |&at: &usize| matches!(text.as_bytes()[at..], [b'\n', ..] | [b'\r'] | [b'\r', 0..=9 | 11.., ..]);
        line += (counted..position).filter(ends_line).count();
        counted = position;
        match event.map_err(|_| Error::at_line(line, "the XML is malformed"))? {
            Event::Start(tag) => {
                content.clear();
                match tag.local_name().as_ref().to_ascii_lowercase().as_slice() {
                    b"levelcollection" => owner = attribute(&tag, "Copyright").unwrap_or_default(),
                    b"level" => {
                        let author = attribute(&tag, "Copyright").unwrap_or(owner.clone());
                        level = Some((attribute(&tag, "Id").unwrap_or_default(), author));
                        rows.clear();
                    }
                    _ => {}
                }
            }
            Event::Empty(tag) if tag.local_name().as_ref().eq_ignore_ascii_case(b"l") => {
                rows.push((line, String::new()))
            }
            Event::Text(piece) => content += &String::from_utf8_lossy(&piece),
            Event::CData(piece) => content += &String::from_utf8_lossy(&piece),
            Event::GeneralRef(name) => match name.resolve_char_ref() {
                Ok(Some(letter)) => content.push(letter),
                _ => content += resolve_xml_entity(&String::from_utf8_lossy(&name)).unwrap_or("&"),
            },
            Event::End(tag) => match tag.local_name().as_ref().to_ascii_lowercase().as_slice() {
                b"l" => rows.push((line, std::mem::take(&mut content))),
                b"title" if level.is_none() => collection.title = tidy(&content, MAX_TITLE),
                b"level" => {
                    if rows.is_empty() {
                        rows.push((line, String::new()));
                    }
                    let rows: Vec<_> = rows.iter().map(|(line, row)| (*line, row.as_str())).collect();
                    let added = collection.add(&rows)?;
                    (added.title, added.author) = level.take().unwrap_or_default();
                }
                _ => {}
            },
            Event::Eof if level.is_some() => return Err(Error::at_line(line, "the XML is cut off within a level")),
            Event::Eof => return Ok(collection),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut good = attributes.with_checks(false).map_while(|attribute| attribute.ok());
    let found = good.find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(name.as_bytes()))?;
    let raw = String::from_utf8_lossy(&found.value);
    Some(tidy(quick_xml::escape::unescape(&raw).as_deref().unwrap_or(&raw), MAX_TITLE))
}
