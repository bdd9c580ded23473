//! Which board each note belongs to.
//!
//! Some files put their notes above a board and some below, so the side is decided once a file for each kind of note.
//! Deciding it for each gap would let one missing blank line give a level its neighbour's title.

use std::collections::VecDeque;

use super::collection::{Collection, MAX_TITLE, tidy};
use super::notes::{Gap, Key, Note};

/// In characters.
const MAX_COMMENT: usize = 2000;
/// The kinds of note that may stand on either side. A `Title:` comes after a plain line, to replace it.
const SIDED: [Key; 4] = [Key::Plain, Key::Title, Key::Author, Key::Comment];

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Above,
    Below,
}

/// How the notes of one kind lie in the gaps between two boards.
#[derive(Clone, Copy, Default)]
struct Votes {
    gaps: usize,
    /// Gaps whose notes touch only the board under them, and only the board over them.
    above: usize,
    below: usize,
    /// Gaps in which a paragraph with a possible title stands between the notes and the board under them.
    before_title: usize,
}

/// The votes for each of `SIDED`.
#[derive(Default)]
pub struct Evidence([Votes; SIDED.len()]);

impl Evidence {
    /// Counts a gap that has a board on both sides.
    pub fn weigh(&mut self, gap: &Gap) {
        for (key, votes) in SIDED.into_iter().zip(&mut self.0) {
            let (Some(first), Some(last)) = (gap.first(key), gap.last(key)) else { continue };
            let touches_board_over = first.paragraph == 0 && last.paragraph == 0;
            let touches_board_under = last.paragraph == gap.blanks;
            votes.gaps += 1;
            votes.before_title +=
                usize::from(gap.last(Key::Plain).is_some_and(|title| title.paragraph > last.paragraph));
            match (touches_board_over, touches_board_under) {
                (false, true) => votes.above += 1,
                (true, false) => votes.below += 1,
                _ => {}
            }
        }
    }
}

/// `head` is the gap before the first board, and `tail` the one after the last.
fn side_of(key: Key, votes: Votes, head: &Gap, tail: &Gap, boards: usize) -> Side {
    let above_if = |is_above| if is_above { Side::Above } else { Side::Below };
    let (before, after) = (head.last(key), tail.first(key));
    // A note that the head alone has describes the file, unless it is a plain line that could be the first title.
    let opens_file_apart = before.is_some_and(|note| note.paragraph == 0 && head.blanks > 0);
    if boards > 1 && votes.gaps == 0 && after.is_none() && (key != Key::Plain || opens_file_apart) {
        return Side::Below;
    }
    let margin = votes.above.abs_diff(votes.below);
    let opens_with_number = key == Key::Plain && before.is_some_and(Note::is_numbering);
    // The head's note is then the file's, and not the first of a note above each title.
    let is_beside_name =
        before.zip(head.first(Key::Collection)).is_some_and(|(note, name)| note.paragraph == name.paragraph);
    let follows_boards =
        votes.gaps > 0 && votes.before_title == votes.gaps && (votes.gaps + 1 < boards || is_beside_name);
    match (before, after) {
        (Some(_), None) if opens_with_number => Side::Above,
        _ if 2 * margin > votes.gaps => above_if(votes.above > votes.below),
        (Some(_), None) => above_if(!follows_boards),
        (None, Some(_)) => Side::Below,
        (_, Some(after)) if opens_with_number && !after.is_numbering() => Side::Above,
        _ if margin > 0 => above_if(votes.above > votes.below),
        (None, None) => above_if(key == Key::Plain),
        (Some(before), Some(after)) => {
            above_if(key == Key::Plain && (boards > 1 || before.paragraph == head.blanks || after.paragraph > 0))
        }
    }
}

/// Gives each level its notes, one level a step.
pub struct Handout {
    /// The gap above the next level, and all below it.
    gaps: VecDeque<Gap>,
    named: usize,
    sides: Vec<(Key, Side)>,
    /// The author of the levels that name none.
    author: String,
}

impl Handout {
    /// `gaps` has one more than there are levels. The collection gets its own title at once.
    pub fn new(gaps: Vec<Gap>, evidence: &Evidence, collection: &mut Collection) -> Self {
        let mut sides = Vec::new();
        let mut author = String::new();
        if let [head, .., tail] = &gaps[..] {
            for (key, votes) in SIDED.into_iter().zip(evidence.0) {
                let side = side_of(key, votes, head, tail, collection.levels.len());
                sides.push((key, side));
                let is_of_file =
                    |first: &&Note| side == Side::Below || head.last(key).is_some_and(|last| last.text != first.text);
                match (key, head.first(key).filter(is_of_file)) {
                    (Key::Plain | Key::Title, Some(note)) => collection.title = tidy(&note.text, MAX_TITLE),
                    (Key::Author, Some(note)) => author = tidy(&note.text, MAX_TITLE),
                    _ => {}
                }
            }
            if let Some(note) = head.first(Key::Collection) {
                collection.title = tidy(&note.text, MAX_TITLE);
            }
        }
        Self { gaps: gaps.into(), named: 0, sides, author }
    }

    /// How many levels have their notes.
    pub fn named(&self) -> usize {
        self.named
    }

    /// False when no level is left.
    pub fn step(&mut self, collection: &mut Collection) -> bool {
        let level = collection.levels.get_mut(self.named);
        let (Some(level), Some(above), Some(below)) = (level, self.gaps.pop_front(), self.gaps.front()) else {
            return false;
        };
        level.author = self.author.clone();
        for &(key, side) in &self.sides {
            let note = match side {
                Side::Above => above.last(key),
                Side::Below => below.first(key),
            };
            match (key, note) {
                (_, None) => {}
                (Key::Author, Some(note)) => level.author = tidy(&note.text, MAX_TITLE),
                (Key::Comment, Some(note)) => level.comment = tidy(&note.text, MAX_COMMENT),
                (_, Some(note)) => level.title = tidy(&note.text, MAX_TITLE),
            }
        }
        level.solutions = below.all(Key::Solution).map(|note| note.text.clone()).collect();
        self.named += 1;
        true
    }
}
