//! Best scores: one for each league and rules version, with its replay.

use super::run::Run;
use super::{Kind, Session, Transport};
use crate::engine::text::grouped;
use crate::engine::{Button, EngineCommand, Error, Panel, Playable, Result, Row, Setup, Stat, StateHash};

/// A game that is over.
pub struct Finish {
    /// How its score compares with the best, for the ending.
    pub comparison: Option<Stat>,
}

/// The start of the keys of one rules version's records.
fn prefix(version: u32) -> String {
    if version == 1 { "best:".into() } else { format!("best{version}:") }
}

pub fn best_key<Options>(setup: &Setup<Options>, league: &str) -> String {
    let key = prefix(setup.version) + league;
    match &setup.content {
        Some(content) => format!("{key}, custom {}", StateHash::of_bytes(content.as_bytes()) % 1_000_000),
        None => key,
    }
}

impl<G: Playable> Session<G> {
    /// Keeps the score of a game that has just ended.
    pub(super) fn note_ending(&mut self) {
        if !G::Kind::is_over(&self.run.game) {
            self.run.finish = None;
        } else if self.run.finish.is_none() {
            self.run.finish = Some(Finish { comparison: self.enter_score() });
        }
    }

    pub(super) fn enter_score(&mut self) -> Option<Stat> {
        let Run { setup, game, kind, .. } = &self.run;
        kind.tape().filter(|tape| !tape.is_assisted && tape.is_live() && !self.is_figure)?;
        let key = best_key(setup, &game.ending().league?);
        let score = G::Kind::standing(game).score.try_into().unwrap_or(i32::MAX);
        let best = self.services.records.get(&key).map_or(0, |record| record.rank);
        if score <= best {
            return (best > 0).then(|| Stat::new("Best", grouped(best)));
        }
        // A game that is too long to share still has its score.
        let replay = self.share().unwrap_or_default();
        let is_kept = self.services.outbox.report(self.services.records.keep(&key, score, &replay));
        Some(Stat::new(if is_kept { "New best" } else { "New best, not saved" }, grouped(score)))
    }

    pub(super) fn best_scores(&self) -> Panel {
        let newest = G::ABOUT.catalogue.newest_version();
        let records = &self.services.records;
        let mut rows = Vec::new();
        for version in (1..=newest).rev() {
            let prefix = prefix(version);
            let note = if version == newest { String::new() } else { format!(" (by rules {version})") };
            for key in records.keys(&prefix) {
                let (Some(league), Some(record)) = (key.strip_prefix(&prefix), records.get(&key)) else { continue };
                let cells = vec![format!("{league}{note}"), grouped(record.rank)];
                let watch = Button::new("Watch", EngineCommand::WatchBest(key)).disabled(record.text.is_empty());
                rows.push(Row { cells, buttons: vec![watch], ..Row::default() });
            }
        }
        let panel = Panel::new("Best scores");
        if rows.is_empty() {
            panel.text("None yet. Your best game in each mode is kept here, with its replay.")
        } else {
            panel.table(&["Mode", "Score", "Replay"], rows)
        }
    }

    pub(super) fn watch_best(&mut self, key: &str) -> Result<()> {
        let record = self.services.records.get(key).ok_or_else(|| Error::new("That replay is no longer stored"))?;
        self.watch(Run::from_link(&record.text)?, Transport::Playing)
    }
}
