//! Writes levels with their solutions as a .sok file.
//!
//! Each solution stands below a heading of its own, after a blank line. That is the format's way, and other programs
//! take moves behind a `Solution:` key for a note.

use super::records::{Best, Kept};
use super::{Level, LevelId, lurd};
use crate::engine::{Game, Host};
use crate::games::sokoban::rules::Board;

pub fn heading(title: &str) -> String {
    format!("Collection: {title}\n\n")
}

/// Other programs expect capitals for pushes. Moves that can't be played stay as they were written.
fn with_capitals(moves: &str, start: &Board) -> String {
    let steps = lurd::read(moves).and_then(|directions| start.clone().follow(&directions));
    steps.map_or_else(|_| moves.into(), |steps| lurd::write(&steps))
}

/// A level with the solutions that its file gave, which so keep setting the par, and then the player's. One that did not
/// load has no text.
pub fn entry(level: &Level, host: &Host<impl Game>) -> String {
    let Ok(board) = &level.board else { return String::new() };
    let id = LevelId::of(board);
    let mut text = Level { solutions: Vec::new(), ..level.clone() }.text();
    let mut written: Vec<_> = level.solutions.iter().map(|moves| with_capitals(moves, board)).collect();
    for moves in &written {
        let heading = if level.wins_by(moves) { "Solution" } else { "Snapshot" };
        text += &format!("\n{heading}\n{moves}\n");
    }
    for kept in Kept::ALL {
        let best = Best::of(host, &id, kept).filter(|best| !written.contains(&best.lurd));
        if let Some(best) = best.filter(|best| best.replay(board).is_some()) {
            text += &format!("\nSolution ({})\n{}\n", kept.label(), best.lurd);
            written.push(best.lurd);
        }
    }
    text + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sokoban::tests::board;

    #[test]
    fn pushes_get_capitals_where_the_moves_can_be_played() {
        let start = board("7#|#@-$-.#|7#");
        assert_eq!([with_capitals("rrr", &start), with_capitals("rur", &start)], ["rRR", "rur"]);
    }
}
