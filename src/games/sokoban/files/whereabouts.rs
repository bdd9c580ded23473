//! Where the player is, as a link or a save holds it in its details. docs/games/sokoban.md describes both forms.
//!
//! A link has five short lines. The first release's saves were those lines and the editor's; a save is now the whole
//! `Whereabouts` as postcard packs it. That goes by place: a new variant comes last, and a new field needs a new heading.

use serde::{Deserialize, Serialize};

use super::{LevelId, Sheet, WholeFile, lurd, read_plan};
use crate::engine::{Error, Result};
use crate::games::sokoban::options::{MAX_LEVEL, Set};
use crate::games::sokoban::rules::{Board, Play, history};

/// The first line of a save's details, with the format's version.
const SAVE_HEADING: &str = "save2\n";
/// It goes before either form where the level is a friend's challenge, and a line of the friend's moves follows it.
const CHALLENGE_HEADING: &str = "challenge1\n";
/// It goes before a save's heading where there is more to undo or redo than the moves, and a line of that follows it.
const HISTORY_HEADING: &str = "history1\n";
/// The source of a level that the content holds.
pub const FILE_SOURCE: &str = "file";

/// What the player has done on one level.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Attempt {
    /// In lower case, which packs better.
    pub moves: String,
    keys: u32,
    /// How many moves came before the computer's first, if it made any.
    own_moves: Option<usize>,
}

impl Attempt {
    pub fn of(play: &Play) -> Self {
        Self { moves: lurd::write(&play.steps()).to_ascii_lowercase(), keys: play.keys(), own_moves: play.own_moves() }
    }

    pub fn replay(&self, start: &Board) -> Result<Play> {
        Play::restored(start, &lurd::read(&self.moves)?, self.keys, self.own_moves)
    }
}

/// The level that the player was last on in a built-in or endless set.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub set: Set,
    pub seed: u32,
    pub number: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum EditorState {
    Closed,
    Open,
    Testing(Attempt),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedDraft {
    pub state: EditorState,
    /// As in the library.
    pub text: String,
    pub item: DraftItem,
    /// The editor was opened on the level in play, and so comes back to this draft.
    pub is_of_level: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum DraftItem {
    /// A copy of some level, which nobody has drawn on.
    Untouched,
    Named(String),
    /// From the first release, which had no library.
    Unlisted,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Whereabouts {
    /// A built-in set's revision, an endless set's name, or [`FILE_SOURCE`].
    pub source: String,
    pub number: usize,
    pub attempt: Attempt,
    // The rest is in saves only.
    /// The text of an endless set's level, which would take a while to make again.
    pub generated: Option<String>,
    pub file_name: Option<String>,
    pub whole_file: Option<WholeFile>,
    /// The levels that were left unfinished, and the place in each set; the latest last.
    pub unfinished: Vec<(LevelId, Attempt)>,
    pub places: Vec<Place>,
    pub draft: Option<SavedDraft>,
    /// A friend's winning moves, which the player is to beat.
    #[serde(skip)]
    pub rival: Option<String>,
    /// Of the level in play, as [`history`] writes it.
    #[serde(skip)]
    pub history: Option<String>,
    /// It was read from a link's lines.
    #[serde(skip)]
    pub is_linked: bool,
}

impl Whereabouts {
    pub fn for_link(&self) -> String {
        let Attempt { moves, keys, own_moves } = &self.attempt;
        let own_moves = own_moves.map(|moves| moves.to_string()).unwrap_or_default();
        let challenge = headed(CHALLENGE_HEADING, &self.rival);
        format!("{challenge}{}\n{}\n{keys}\n{own_moves}\n{moves}", self.source, self.number)
    }

    pub fn for_save(&self) -> String {
        let bytes = postcard::to_allocvec(self).expect("it is plain data");
        // A letter for each byte leaves the moves and the boards as they are, which a shared text packs well.
        let headings = headed(CHALLENGE_HEADING, &self.rival) + &headed(HISTORY_HEADING, &self.history) + SAVE_HEADING;
        headings.chars().chain(bytes.into_iter().map(char::from)).collect()
    }

    pub fn read(details: &str) -> Result<Self> {
        let (rival, details) = split_headed(CHALLENGE_HEADING, details);
        let (history, details) = split_headed(HISTORY_HEADING, details);
        let whereabouts = match details.strip_prefix(SAVE_HEADING) {
            Some(packed) => Self::from_packed(packed),
            None => Self::from_lines(details),
        };
        let is_number = |number| (1..=MAX_LEVEL as usize).contains(&number);
        whereabouts
            .filter(|whereabouts| {
                is_number(whereabouts.number) && whereabouts.places.iter().all(|place| is_number(place.number))
            })
            .map(|whereabouts| Self { rival, history, ..whereabouts })
            .ok_or_else(damaged)
    }

    /// The game on the level in play. A history that does not lead to its moves is passed over.
    pub fn play_on(&self, start: &Board) -> Result<Play> {
        let whole = self.history.as_ref().and_then(|text| history::read(text, start, self.attempt.keys));
        whole
            .filter(|play| Attempt::of(play).moves == self.attempt.moves)
            .map_or_else(|| self.attempt.replay(start), Ok)
    }

    /// The friend's win, played out.
    pub fn rival_on(&self, start: &Board) -> Result<Option<Play>> {
        let Some(moves) = &self.rival else { return Ok(None) };
        Some(Play::after(start, &lurd::read(moves)?)?).filter(Play::is_solved).map(Some).ok_or_else(damaged)
    }

    fn from_packed(packed: &str) -> Option<Self> {
        let bytes: Vec<u8> = packed.chars().map(|letter| letter.try_into().ok()).collect::<Option<_>>()?;
        postcard::from_bytes(&bytes).ok()
    }

    fn from_lines(details: &str) -> Option<Self> {
        let mut lines = details.splitn(10, '\n');
        let [source, number, keys, own_moves, moves, editor, title, author, is_of_level, rows] =
            std::array::from_fn(|_| lines.next().unwrap_or(""));
        let mut whereabouts = Self {
            source: source.into(),
            number: number.parse().ok()?,
            attempt: Attempt {
                moves: moves.into(),
                keys: keys.parse().unwrap_or(0),
                own_moves: own_moves.parse().ok(),
            },
            file_name: (source == "draft" || source.starts_with("file:")).then(String::new),
            whole_file: source.strip_prefix("file:").map(|print| WholeFile::Fingerprint(print.into())),
            is_linked: true,
            ..Self::default()
        };
        if !editor.is_empty() {
            whereabouts.draft = Some(SavedDraft {
                state: if editor == "open" { EditorState::Open } else { EditorState::Closed },
                text: Sheet { plan: read_plan(rows).ok()?, title: title.into(), author: author.into() }.text(),
                item: DraftItem::Unlisted,
                is_of_level: is_of_level == "1" || source == "draft",
            });
        }
        Some(whereabouts)
    }
}

fn headed(heading: &str, line: &Option<String>) -> String {
    line.as_ref().map(|line| format!("{heading}{line}\n")).unwrap_or_default()
}

/// The line below that heading, if the details begin with it, and the rest of them.
fn split_headed<'a>(heading: &str, details: &'a str) -> (Option<String>, &'a str) {
    match details.strip_prefix(heading).and_then(|rest| rest.split_once('\n')) {
        Some((line, rest)) => (Some(line.into()), rest),
        None => (None, details),
    }
}

fn damaged() -> Error {
    Error::new("This shared text has been altered or damaged")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Never edit it: it fails when a field or a variant has moved.
    const SAVE_2: &str = concat!(
        "save2\n\x04file\x03\x02rr\x02\x01\x01\0\x01\x04mine\x01\0\u{ac}\x02",
        "\x01\x01x\x01u\x01\0\x01\x04\x07\x02\x01\x02\x01l\x01\0\x01#\x01\x05draft\x01",
    );

    #[test]
    fn a_save_of_format_2_opens_whole() {
        let whereabouts = Whereabouts::read(SAVE_2).unwrap();
        assert_eq!(whereabouts.for_link(), "file\n3\n2\n1\nrr");
        assert_eq!((&whereabouts.generated, whereabouts.file_name.as_deref()), (&None, Some("mine")));
        assert!(matches!(whereabouts.whole_file, Some(WholeFile::Bytes(300))));
        assert!(matches!(&whereabouts.unfinished[..], [(LevelId(id), attempt)] if id == "x" && attempt.moves == "u"));
        assert!(whereabouts.places == [Place { set: Set::Hard, seed: 7, number: 2 }]);
        let draft = whereabouts.draft.as_ref().unwrap();
        assert!(matches!(&draft.state, EditorState::Testing(attempt) if attempt.moves == "l"));
        assert!(matches!(&draft.item, DraftItem::Named(name) if name == "draft"));
        assert!(draft.text == "#" && draft.is_of_level);
        assert_eq!(whereabouts.for_save(), SAVE_2);
    }

    #[test]
    fn a_history_of_format_1_opens_whole_and_one_that_does_not_fit_is_passed_over() {
        let start = crate::games::sokoban::tests::board("9#|#@4-$.#|9#");
        let play =
            |text: &str| Whereabouts::read(&format!("history1\n{text}\n{SAVE_2}")).unwrap().play_on(&start).unwrap();
        let whole = play("rRl12;re|Rw");
        assert_eq!((whole.moves(), whole.furthest(), whole.keys(), whole.own_moves()), (2, 4, 2, Some(1)));
        assert_eq!(history::write(&whole).unwrap(), "rRl12;re|Rw");
        for unfit in ["r|r", "rr|u", ";rr|", "rr|?", "r99999999999;rr|"] {
            assert_eq!((play(unfit).moves(), history::write(&play(unfit))), (2, None), "{unfit}");
        }
    }
}
