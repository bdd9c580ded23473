//! The player's best solutions, kept by the level's content.

use serde::{Deserialize, Serialize};

use super::{LevelId, lurd};
use crate::engine::{Draft, Game, Host};
use crate::games::sokoban::rules::{Board, Counts, Play};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Fewest {
    Moves,
    Pushes,
}

impl Fewest {
    fn key(self, LevelId(level): &LevelId) -> String {
        match self {
            Self::Moves => format!("moves1:{level}"),
            Self::Pushes => format!("pushes1:{level}"),
        }
    }

    /// The count that matters, and the one that breaks a tie.
    fn order(self, Counts { moves, pushes }: Counts) -> (usize, usize) {
        match self {
            Self::Moves => (moves, pushes),
            Self::Pushes => (pushes, moves),
        }
    }
}

/// A stored solution.
pub struct Best {
    pub counts: Counts,
    lurd: String,
}

impl Best {
    pub fn of(host: &Host<impl Game>, level: &LevelId, fewest: Fewest) -> Option<Self> {
        let lurd = host.record(&fewest.key(level))?.text;
        let pushes = lurd.bytes().filter(u8::is_ascii_uppercase).count();
        (pushes > 0).then_some(Self { counts: Counts { moves: lurd.len(), pushes }, lurd })
    }

    /// Played out, unless the record is damaged.
    pub fn replay(&self, start: &Board) -> Option<Play> {
        Play::after(start, &lurd::read(&self.lurd).ok()?).ok().filter(Play::is_solved)
    }
}

/// Keeps a win wherever it beats what is stored. True if it beat an earlier win, and storage took it.
pub fn keep_win(host: &mut Host<impl Game>, level: &LevelId, play: &Play) -> bool {
    let mut is_new_best = false;
    for fewest in [Fewest::Moves, Fewest::Pushes] {
        let order = fewest.order(play.counts());
        let earlier = Best::of(host, level, fewest).filter(|best| best.replay(play.start()).is_some());
        match &earlier {
            Some(best) if fewest.order(best.counts) <= order => continue,
            Some(_) => {}
            // A damaged record's rank would keep this one out.
            None => host.forget_record(&fewest.key(level)),
        }
        let (count, _) = order;
        let is_kept = host.keep_record(&fewest.key(level), -(count as i32), &lurd::write(&play.steps()));
        is_new_best |= is_kept && earlier.is_some();
    }
    is_new_best
}

/// Moves the collections that the first release kept among the records into the library.
pub fn move_files_to_library(host: &mut Host<impl Game>) {
    const TEXT: &str = "file1:";
    const TITLE: &str = "title1:";
    if !host.has_save || host.is_autoplay {
        return;
    }
    for key in host.record_keys(TEXT) {
        let Some(file) = host.record(&key) else { continue };
        let title_key = key.replacen(TEXT, TITLE, 1);
        let title = host.record(&title_key).map(|record| record.text).unwrap_or_default();
        // It named many after their first level, which was called "1".
        let is_number = title.chars().all(char::is_numeric);
        // Storage may have no room for both copies at once.
        host.forget_record(&key);
        if host.keep_draft(&mut Draft::new(if is_number { "" } else { &title }), &file.text) {
            host.forget_record(&title_key);
        } else {
            host.keep_record(&key, file.rank, &file.text);
        }
    }
}
