//! The replay viewer: playing a log back, seeking in it, and taking over.

use super::{Run, Session};
use crate::engine::{Button, Icon, Phase, Result};

/// In percent, with their labels.
const SPEEDS: [(u32, &str); 6] = [(100, "1×"), (200, "2×"), (400, "4×"), (800, "8×"), (25, "¼×"), (50, "½×")];

pub(super) struct Viewer {
    pub end: u32,
    speed: usize,
    /// The log is a save, and the player goes on from its end.
    pub resuming: bool,
}

impl Viewer {
    pub fn new(end: u32) -> Self {
        Self { end, speed: 0, resuming: false }
    }
}

impl Run {
    pub fn is_at_replay_end(&self) -> bool {
        self.viewer.as_ref().is_some_and(|viewer| self.tick >= viewer.end)
    }

    pub fn is_resuming(&self) -> bool {
        self.viewer.as_ref().is_some_and(|viewer| viewer.resuming)
    }

    pub fn viewer_speed(&self) -> u32 {
        self.viewer.as_ref().map_or(100, |viewer| SPEEDS[viewer.speed].0)
    }
}

impl Session {
    /// The length in ticks of the replay on show.
    pub fn replay_length(&self) -> Option<u32> {
        self.run.viewer.as_ref().map(|viewer| viewer.end)
    }

    pub(super) fn viewer_command(&mut self, name: &str, arg: &str) -> Result<()> {
        let Some(viewer) = &mut self.run.viewer else { return Ok(()) };
        match name {
            "speed" => viewer.speed = (viewer.speed + 1) % SPEEDS.len(),
            "seek" => {
                let target = arg.parse().unwrap_or(0).min(viewer.end);
                if target < self.run.tick {
                    self.rewind();
                }
                self.owed = target.saturating_sub(self.run.tick).into();
                if self.phase == Phase::Ready {
                    self.set_phase(Phase::Paused);
                }
            }
            "take-over" => {
                self.leave_viewer();
                (self.run.assisted, self.autoplay, self.shelved) = (true, false, None);
            }
            "close" => match self.shelved.take() {
                Some(run) => {
                    self.phase = if run.tick == 0 { Phase::Ready } else { Phase::Paused };
                    // Its ending, if it has one, is already in the records.
                    self.ticks_over = run.game.is_over().then_some(0);
                    (self.run, self.owed, self.dirty, self.best_before) = (run, 0, true, None);
                }
                None => {
                    self.run.viewer = None;
                    self.restart()?;
                }
            },
            _ => {}
        }
        Ok(())
    }

    pub(super) fn leave_viewer(&mut self) {
        self.run.log.drop_unplayed();
        (self.run.viewer, self.owed) = (None, 0);
        self.set_phase(Phase::Paused);
    }

    /// Goes back to the first tick. Seeking backwards is this, then running forwards.
    pub(super) fn rewind(&mut self) {
        // The setup has made a game before, so it will again.
        if let Ok(game) = (self.about.new)(&self.run.setup) {
            (self.run.game, self.run.tick) = (game, 0);
            self.run.log.rewind();
            _ = self.introduce();
        }
    }

    pub(super) fn viewer_toolbar(&self, viewer: &Viewer) -> Vec<Button> {
        let shown = (u64::from(self.run.tick) + self.owed).min(viewer.end.into()) as u32;
        vec![
            Button::new(SPEEDS[viewer.speed].1, "replay-speed"),
            Button::new("Place in the replay", "replay-seek").slider(shown, viewer.end),
            Button::new("Take over", "replay-take-over").disabled(self.run.game.is_over()),
            Button::new("Leave the replay", "replay-close").icon(Icon::CLOSE),
        ]
    }
}
