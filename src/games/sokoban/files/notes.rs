//! The text between boards: titles, authors, comments and solutions, and which board each belongs to.
//!
//! Some files put these above a board and some below, so the side is decided once a file for each kind of note.

use super::{Collection, MAX_TITLE, lurd, tidy};

const MAX_COMMENT: usize = 2000;
/// Only the notes at the two ends of a gap can belong to a board.
const MAX_NOTES: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Title,
    Author,
    Comment,
    /// A line with no key, which may be a title.
    Plain,
    CommentEnd,
    Solution,
    Collection,
    Other,
}

const OTHER_KEYS: &str = "date created modified email e-mail url homepage website copyright license licence \
    description note notes difficulty solver optimizer time moves pushes version source";

/// Splits `Title: One`, also behind a `;`. A solution's heading needs no colon.
pub fn key_of(line: &str) -> Option<(Key, &str)> {
    let line = line.trim_ascii().trim_start_matches([';', ' ']);
    let (name, value) = line.split_once(':').unwrap_or((line, ""));
    let has_colon = name.len() < line.len();
    let name = name.get(..name.len().min(60))?.trim_ascii().to_ascii_lowercase();
    let first_word = name.split([' ', '/', '(']).next().unwrap_or("");
    let key = match name.as_str() {
        "comment-end" | "comment_end" | "comment end" => Key::CommentEnd,
        "best solution" | "saved game" => Key::Solution,
        _ if matches!(first_word, "solution" | "snapshot") => Key::Solution,
        _ if !has_colon => return None,
        "title" | "name" => Key::Title,
        "author" | "authors" => Key::Author,
        "comment" | "comments" => Key::Comment,
        "collection" | "set" => Key::Collection,
        _ if name.is_empty() || first_word == "date" || OTHER_KEYS.split(' ').any(|key| key == name) => Key::Other,
        _ => return None,
    };
    Some((key, value.trim_ascii()))
}

struct Note {
    key: Key,
    text: String,
    /// How many blank lines of its gap stand above it.
    paragraph: usize,
}

/// What stands between two boards, or before the first, or after the last.
#[derive(Default)]
pub struct Gap {
    notes: Vec<Note>,
    blanks: usize,
    /// What the line above began, which this line may continue.
    open: Option<Key>,
}

impl Gap {
    pub fn add(&mut self, line: &str, in_comment_block: bool) {
        let line = line.trim_ascii();
        let open = self.open.take();
        if in_comment_block {
            self.extend(Key::Comment, " ", line);
        } else if line.is_empty() {
            self.blanks += 1;
        } else if let Some((key, value)) = key_of(line) {
            let is_moves = lurd::looks_like_moves(value);
            self.begin(key, if key == Key::Solution && !is_moves { "" } else { value });
            self.open = self.open.filter(|_| key == Key::Solution || value.is_empty());
        } else if lurd::looks_like_moves(line) && open == Some(Key::Solution) {
            self.extend(Key::Solution, "", line);
        } else if lurd::looks_like_moves(line) && (line.len() >= 8 || is_mixed_case(line)) {
            self.begin(Key::Solution, line);
        } else if open == Some(Key::Comment) {
            self.extend(Key::Comment, " ", line);
        } else if let Some(title) = as_title(line) {
            self.begin(Key::Plain, title);
        }
    }

    fn begin(&mut self, key: Key, text: &str) {
        if self.notes.len() == MAX_NOTES {
            self.notes.remove(MAX_NOTES * 3 / 4);
        }
        self.notes.push(Note { key, text: text.into(), paragraph: self.blanks });
        self.open = Some(key);
    }

    fn extend(&mut self, key: Key, separator: &str, text: &str) {
        if let Some(note) = self.notes.last_mut() {
            note.text.extend([separator, text]);
        }
        self.open = Some(key);
    }

    fn all(&self, key: Key) -> impl DoubleEndedIterator<Item = &Note> {
        self.notes.iter().filter(move |note| note.key == key && !note.text.is_empty())
    }

    fn first(&self, key: Key) -> Option<&Note> {
        self.all(key).next()
    }

    /// The note that describes the board below.
    fn last(&self, key: Key) -> Option<&Note> {
        let last = self.all(key).next_back()?;
        if key != Key::Plain {
            return Some(last);
        }
        let paragraph = || self.all(key).filter(|note| note.paragraph == last.paragraph);
        let opening = paragraph().next().filter(|_| last.paragraph > 0);
        paragraph().rfind(|note| is_numbering(&note.text)).or(opening).or(Some(last))
    }

    /// 1 if the notes touch only the board below, -1 if only the board above.
    fn lean(&self, key: Key) -> i32 {
        let (Some(first), Some(last)) = (self.first(key), self.last(key)) else { return 0 };
        let touches_above = first.paragraph == 0 && first.paragraph == last.paragraph;
        i32::from(last.paragraph == self.blanks) - i32::from(touches_above)
    }
}

/// As in `rrUL`, and unlike a word.
fn is_mixed_case(line: &str) -> bool {
    line.bytes().skip(1).any(|byte| byte.is_ascii_uppercase()) && line.bytes().any(|byte| byte.is_ascii_lowercase())
}

fn is_numbering(text: &str) -> bool {
    let number = text.split(' ').take(2).last().filter(|_| text.len() < 16).unwrap_or(text);
    [text, number].iter().any(|text| text.trim_start_matches('#').starts_with(|first: char| first.is_ascii_digit()))
}

/// The line without its comment marks, unless it is a ruler or a sentence.
fn as_title(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([';', ' ', '\t']);
    let heading = line.trim_start_matches('#');
    let line = if heading.starts_with(' ') { heading.trim_matches(['#', ' ']) } else { line };
    let is_sentence = line.len() > 120 || line.ends_with([':', '.']) && line.split(' ').count() > 4;
    let has_letters = line.bytes().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
    (has_letters && !is_sentence && !line.starts_with("```")).then_some(line)
}

/// Whether notes of this kind stand above their boards. There are at least two gaps.
fn stands_above(gaps: &[Gap], key: Key) -> bool {
    let (head, tail) = (&gaps[0], &gaps[gaps.len() - 1]);
    let lean: i32 = gaps[1..gaps.len() - 1].iter().map(|gap| gap.lean(key)).sum();
    match (head.last(key), tail.first(key)) {
        _ if lean != 0 => lean > 0,
        (Some(above), Some(below)) => {
            key == Key::Plain && (gaps.len() > 2 || above.paragraph == head.blanks || below.paragraph > 0)
        }
        (None, None) => key == Key::Plain,
        (above, _) => above.is_some(),
    }
}

/// Gives each level its notes. `gaps[n]` stands above level `n`, counted from 0.
pub fn hand_out(gaps: &[Gap], collection: &mut Collection) {
    let count = collection.levels.len();
    if count == 0 {
        return;
    }
    let text = |note: Option<&Note>, most| note.map(|note| tidy(&note.text, most));
    for key in [Key::Plain, Key::Title, Key::Author, Key::Comment] {
        let only_in_head = count > 1 && gaps[1..].iter().all(|gap| gap.first(key).is_none());
        let above = stands_above(gaps, key) && !(only_in_head && (key != Key::Plain || gaps[0].lean(key) < 0));
        let of_file =
            gaps[0].first(key).filter(|&first| !above || gaps[0].last(key).is_some_and(|last| last.text != first.text));
        let of_file = text(of_file, MAX_TITLE);
        for (index, level) in collection.levels.iter_mut().enumerate() {
            let note = if above { gaps[index].last(key) } else { gaps[index + 1].first(key) };
            let (field, value) = match key {
                Key::Author => (&mut level.author, text(note, MAX_TITLE).or(of_file.clone())),
                Key::Comment => (&mut level.comment, text(note, MAX_COMMENT)),
                _ => (&mut level.title, text(note, MAX_TITLE)),
            };
            if let Some(value) = value {
                *field = value;
            }
        }
        if let (Key::Plain | Key::Title, Some(title)) = (key, of_file) {
            collection.title = title;
        }
    }
    if let Some(title) = text(gaps[0].first(Key::Collection), MAX_TITLE) {
        collection.title = title;
    }
    for (level, gap) in collection.levels.iter_mut().zip(&gaps[1..]) {
        level.solutions = gap.all(Key::Solution).map(|note| note.text.clone()).collect();
    }
}
