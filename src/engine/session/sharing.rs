//! A session as text: links, snippets, saves and best scores.

use super::viewer::Viewer;
use super::{Run, Session};
use crate::engine::share::{self, InputLog};
use crate::engine::text::grouped;
use crate::engine::{About, Button, Error, Object, Panel, Phase, Purpose, Result, Row, Setup, StateHash};

const BEST: &str = "best:";

impl Run {
    /// A text with no ticks opens as a game to play, not as an empty replay.
    pub fn from_shared(about: &'static About, text: &str) -> Result<Self> {
        let shared = share::decode(about, text)?;
        let run = Self::new(about, shared.setup)?;
        if !about.recorded || shared.ticks == 0 {
            return Ok(run);
        }
        Ok(Self { log: shared.log, viewer: Some(Viewer::new(shared.ticks)), assisted: shared.assisted, ..run })
    }
}

impl Session {
    pub fn share(&self) -> Result<String> {
        self.encode(Purpose::Share)
    }

    /// The text that `resume` takes; `None` where the game on show is not the player's own.
    /// A recorded game that is over, or has not begun, leaves only its options and content.
    pub fn save(&self) -> Result<Option<String>> {
        if self.autoplay || self.run.viewer.is_some() {
            return Ok(None);
        }
        if self.about.recorded && self.run.game.is_over() {
            let setup = Setup { position: String::new(), rules: self.about.rules, ..self.run.setup.clone() };
            return share::encode(self.about, &setup, &InputLog::default(), 0, false).map(Some);
        }
        self.encode(Purpose::Save).map(Some)
    }

    /// The attributes that open the present options and content in another element.
    pub fn embed_attributes(&self) -> Result<Object> {
        let setup = self.captured(Purpose::Embed)?;
        let mut attributes =
            setup.options.unusual().fold(Object::new(), |all, (setting, value)| all.with(setting.name, value));
        if let Some(seed) = self.page_seed {
            attributes = attributes.with("seed", format!("{seed}"));
        }
        if let (Some(text), Some(content)) = (&setup.content, &self.about.content) {
            let folds = !content.reads_bars && !text.bytes().any(|byte| byte == b'|' || byte == b'\r');
            let fold = |letter| if folds && letter == '\n' { '|' } else { letter };
            attributes = attributes.with("data", text.trim_ascii_end().chars().map(fold).collect::<String>());
        }
        Ok(attributes)
    }

    pub(super) fn captured(&self, purpose: Purpose) -> Result<Setup> {
        let mut setup = self.run.setup.clone();
        self.run.game.capture(&mut setup, purpose)?;
        Ok(setup)
    }

    fn encode(&self, purpose: Purpose) -> Result<String> {
        let ticks = if self.about.recorded { self.replay_length().unwrap_or(self.run.tick) } else { 0 };
        share::encode(self.about, &self.captured(purpose)?, &self.run.log, ticks, self.run.assisted)
    }

    /// Has the run that was opened from a save catch up with its log, as long work.
    pub(super) fn resume(&mut self) {
        if let Some(viewer) = &mut self.run.viewer {
            (viewer.resuming, self.owed) = (true, viewer.end.into());
        } else if self.about.recorded {
            let setup = Setup { seed: self.page_seed.unwrap_or(self.seeds.next_u32()), ..self.run.setup.clone() };
            if let Ok(run) = Run::new(self.about, setup) {
                self.run = run;
            }
        }
    }

    pub(super) fn finish_resume(&mut self) {
        if self.run.is_resuming() {
            self.leave_viewer();
        }
    }

    /// Keeps the score of a game that has just ended.
    pub(super) fn notice_ending(&mut self) {
        if !self.run.game.is_over() {
            self.ticks_over = None;
        } else if self.ticks_over.is_none() {
            (self.ticks_over, self.best_before) = (Some(0), None);
            let own = !self.run.assisted && self.run.viewer.is_none();
            if let Some((mut mode, points)) = self.run.game.ending().score.filter(|_| own) {
                if let Some(content) = &self.run.setup.content {
                    mode = format!("{mode}, custom {}", StateHash::of_bytes(content.as_bytes()) % 1_000_000);
                }
                let (key, points) = (format!("{BEST}{mode}"), points.try_into().unwrap_or(i32::MAX));
                let best = self.store.get(&key).map_or(0, |record| record.rank);
                if points > best {
                    self.store.keep(&key, points, &self.share().unwrap_or_default());
                }
                self.best_before = Some(best);
            }
        }
    }

    pub(super) fn records_panel(&self) -> Panel {
        let mut rows = Vec::new();
        for key in self.store.keys(BEST) {
            if let (Some(record), Some(mode)) = (self.store.get(&key), key.get(BEST.len()..)) {
                let button = Some(Button::new("Watch", "replay-record").arg(&key).disabled(record.text.is_empty()));
                rows.push(Row { cells: vec![mode.into(), grouped(record.rank)], button, ..Row::default() });
            }
        }
        let panel = Panel::new("Best scores");
        if rows.is_empty() {
            panel.text("None yet. Your best game in each mode is kept here, with its replay.")
        } else {
            panel.table(&["Mode", "Score", "Replay"], &rows)
        }
    }

    /// Plays a record's replay, and keeps the game in progress for afterwards.
    pub(super) fn watch_record(&mut self, key: &str) -> Result<()> {
        let record = self.store.get(key).ok_or_else(|| Error::new("That replay is no longer stored"))?;
        let before = std::mem::replace(&mut self.run, Run::from_shared(self.about, &record.text)?);
        if before.viewer.is_none() {
            self.shelved = Some(before);
        }
        self.owed = 0;
        self.set_phase(Phase::Playing);
        self.introduce()
    }
}
