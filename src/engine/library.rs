//! The library: a player's own things, by name. Each is a record whose text is the file that the game would open.

use super::store::Written;
use super::text::{lines, quote};
use super::{Error, Result, StateHash, Store};

/// The digit is the format's version.
const PREFIX: &str = "library1:";
const LONGEST_NAME: usize = 60;

/// A text on its way into a game and the library.
#[derive(Clone)]
pub struct File {
    /// Empty for a text that was pasted or typed.
    pub name: String,
    pub text: String,
    /// It is an edit of the item of this name. Any other file leaves that item alone, and gets a number.
    replaces: bool,
}

impl File {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: tidy(name), text: text.into(), replaces: false }
    }

    /// Named after a file on disk, without its extensions.
    pub fn from_disk(file_name: &str, text: String) -> Self {
        let unzipped = file_name.strip_suffix(".gz").unwrap_or(file_name);
        let last_dot = unzipped.bytes().rposition(|byte| byte == b'.');
        let name = last_dot.and_then(|dot| unzipped.get(..dot)).unwrap_or(unzipped);
        Self { name: tidy(name), text, replaces: false }
    }

    pub(super) fn edit_of(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into(), replaces: true }
    }

    /// Takes the title from inside the text, if it came with no name.
    pub fn or_named(mut self, title: &str) -> Self {
        if self.name.is_empty() {
            self.name = tidy(title);
        }
        self
    }

    /// As [`Self::or_named`], for a format whose title is a first line of plain words.
    pub fn or_titled(self) -> Self {
        let (_, line) = lines(self.text.trim_ascii_start()).next().unwrap_or_default();
        let is_words =
            !line.starts_with(|first: char| first.is_ascii_digit()) && !line.contains(['#', '.', ',', ';', '\t']);
        let title = if is_words { line.to_string() } else { String::new() };
        self.or_named(&title)
    }
}

/// An editor's hold on its item, which [`Host::keep_draft`](super::Host::keep_draft) makes at the first edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    name: String,
    /// Of the text as this editor last saw it stored.
    fingerprint: Option<u64>,
}

impl Draft {
    /// For new work, which will get this name, with a number if that is taken.
    pub fn new(name: &str) -> Self {
        Self { name: tidy(name), fingerprint: None }
    }

    /// For going on with an item, which has this text unless something else has changed it.
    pub fn of(name: &str, text: &str) -> Self {
        Self { name: tidy(name), fingerprint: Some(fingerprint(text)) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}

pub(super) struct Library {
    store: Box<dyn Store>,
    untitled: &'static str,
}

impl Library {
    pub fn new(store: Box<dyn Store>, untitled: &'static str) -> Self {
        Self { store, untitled }
    }

    pub fn names(&self) -> Vec<String> {
        self.store.keys(PREFIX).iter().filter_map(|key| key.strip_prefix(PREFIX)).map(String::from).collect()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.store.get(&key(name)).map(|record| record.text)
    }

    /// The same text under the same name is kept once.
    pub fn add(&mut self, file: &File) -> Written {
        let name = if file.replaces { file.name.clone() } else { self.name_for(&file.name, &file.text) };
        self.write(&name, &file.text)
    }

    /// If another tab has changed the item since, that stands, and this draft goes on as an item of its own.
    pub fn update(&mut self, draft: &mut Draft, text: &str) -> Written {
        if self.text_of(draft).is_none() {
            draft.name = self.name_for(&draft.name, text);
        }
        draft.fingerprint = Some(fingerprint(text));
        self.write(&draft.name, text)
    }

    pub fn rename_draft(&mut self, draft: &mut Draft, name: &str) -> Written {
        let text = self.text_of(draft);
        let old = std::mem::replace(draft, Draft::new(name));
        let Some(text) = text else { return Ok(()) };
        self.update(draft, &text)?;
        if draft.name != old.name {
            self.remove(&old.name);
        }
        Ok(())
    }

    pub fn rename(&mut self, old: &str, new: &str) -> Result<()> {
        let new = tidy(new);
        let text = self.text(old).ok_or_else(|| gone(old))?;
        if new.is_empty() {
            return Err(Error::new("Give it a name"));
        }
        if new == old {
            return Ok(());
        }
        if self.text(&new).is_some() {
            return Err(Error::new(format!("There is already one called {}", quote(&new))));
        }
        if let Err(why) = self.store.keep(&key(&new), 0, &text) {
            self.remove(&new);
            return Err(Error::new(format!("Not renamed. {why}")));
        }
        self.remove(old);
        Ok(())
    }

    pub fn remove(&mut self, name: &str) {
        self.store.remove(&key(name));
    }

    /// The draft's item, if it is as the draft left it.
    fn text_of(&self, draft: &Draft) -> Option<String> {
        self.text(&draft.name).filter(|stored| Some(fingerprint(stored)) == draft.fingerprint)
    }

    /// The first of "Maze", "Maze 2" and so on that is free, or has this very text.
    fn name_for(&self, wanted: &str, text: &str) -> String {
        let wanted = if wanted.is_empty() { self.untitled } else { wanted };
        let mut name = wanted.to_string();
        let mut number = 1;
        while self.text(&name).is_some_and(|stored| stored != text) {
            number += 1;
            name = format!("{wanted} {number}");
        }
        name
    }

    fn write(&mut self, name: &str, text: &str) -> Written {
        if self.text(name).as_deref() == Some(text) { Ok(()) } else { self.store.keep(&key(name), 0, text) }
    }
}

pub(super) fn gone(name: &str) -> Error {
    Error::new(format!("{} is no longer in the library", quote(name)))
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn fingerprint(text: &str) -> u64 {
    StateHash::of_bytes(text.as_bytes())
}

/// One short line. A storage key that ends in `~` means something else.
fn tidy(name: &str) -> String {
    let line: String = name.trim().chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
    line.trim_end_matches(['~', ' ']).into()
}

#[cfg(test)]
mod tests {
    use super::File;

    #[test]
    fn a_first_line_of_words_names_a_pasted_text() {
        let name = |name, text| File::new(name, text).or_titled().name;
        assert_eq!(name("", "\r\n  My race\r\nred,E,0,0,1,0"), "My race");
        assert_eq!(name("On disk", "My race\nred,E,0,0,1,0"), "On disk");
        assert_eq!([name("", "red,E,0,0,1,0"), name("", "####\n#..#"), name("", "")], ["", "", ""]);
    }
}
