//! What is kept between visits: the best solutions, by level content, and the collections that were opened.

use super::board::Board;
use super::files::lurd;
use super::pack::{Pack, fingerprint};
use super::rules::Play;
use crate::engine::{Error, Host, Result};

/// Browsers give a site about five million characters in all.
const LARGEST_KEPT_FILE: usize = 1_000_000;
const FILE: &str = "file1:";
const FILE_TITLE: &str = "title1:";

#[derive(Clone, Copy, PartialEq)]
pub enum Fewest {
    Moves,
    Pushes,
}

/// A stored solution and its counts.
pub struct Best {
    pub moves: usize,
    pub pushes: usize,
    lurd: String,
}

impl Best {
    pub fn of(host: &Host, board: &Board, fewest: Fewest) -> Option<Self> {
        let lurd = host.record(&key(board, fewest))?.text;
        let pushes = lurd.bytes().filter(u8::is_ascii_uppercase).count();
        (pushes > 0).then_some(Self { moves: lurd.len(), pushes, lurd })
    }

    /// Played out, unless the record is damaged.
    pub fn replay(&self, board: &Board) -> Option<Play> {
        Play::after(board, &lurd::read(&self.lurd).ok()?).ok().filter(Play::is_solved)
    }
}

fn key(board: &Board, fewest: Fewest) -> String {
    format!("{}:{}", ["moves1", "pushes1"][fewest as usize], fingerprint(&board.text()))
}

/// Keeps a win wherever it beats what is stored. True if it beat an earlier win.
pub fn keep_win(host: &mut Host, play: &Play) -> bool {
    let mut beat = false;
    for fewest in [Fewest::Moves, Fewest::Pushes] {
        let order = |moves, pushes| if fewest == Fewest::Moves { (moves, pushes) } else { (pushes, moves) };
        let (score, key) = (order(play.moves(), play.pushes()), key(play.start(), fewest));
        match Best::of(host, play.start(), fewest).filter(|best| best.replay(play.start()).is_some()) {
            Some(best) if order(best.moves, best.pushes) <= score => continue,
            Some(_) => beat = true,
            None => host.forget_record(&key),
        }
        host.keep_record(&key, -(score.0 as i32), &play.lurd());
    }
    beat
}

/// Keeps a collection for the list of sets, if the element saves and the file is small enough.
pub fn keep_file(host: &mut Host, text: &str, pack: &Pack) {
    if host.has_save && text.len() <= LARGEST_KEPT_FILE {
        let (id, levels) = (fingerprint(text), &pack.collection.levels);
        let named = pack.collection.title.is_empty() && !levels[0].title.is_empty();
        let title = if named { &levels[0].title } else { pack.title() };
        host.keep_record(&format!("{FILE}{id}"), 0, text);
        if kept_file(host, &id).is_ok() {
            host.keep_record(&format!("{FILE_TITLE}{id}"), levels.len() as i32, title);
        }
    }
}

pub fn kept_file(host: &Host, id: &str) -> Result<String> {
    let record = host.record(&format!("{FILE}{id}"));
    record.map(|record| record.text).ok_or_else(|| Error::new("That collection is no longer stored"))
}

/// Each kept collection's id, title and number of levels.
pub fn kept_files(host: &Host) -> Vec<(String, String, i32)> {
    let entry = |key: &String| {
        let record = host.record(key)?;
        Some((key.strip_prefix(FILE_TITLE)?.into(), record.text, record.rank))
    };
    host.record_keys(FILE_TITLE).iter().filter_map(entry).collect()
}

pub fn forget_file(host: &mut Host, id: &str) {
    host.forget_record(&format!("{FILE}{id}"));
    host.forget_record(&format!("{FILE_TITLE}{id}"));
}
