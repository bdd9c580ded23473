//! What a session shows: its pixels, its state, and the HTML around them as data.

use super::Session;
use crate::engine::text::grouped;
use crate::engine::{Action, Button, Frame, Gesture, Look, Object, Phase, Progress, StateHash};

impl Session {
    /// Draws at that size, unless the last frame still stands.
    pub fn draw(&mut self, width: i32, height: i32, look: &Look) -> Option<&Frame> {
        let fixed = self.about.fixed_frame.map(|(width, height)| (width.into(), height.into()));
        let (width, height) = fixed.unwrap_or((width.max(1), height.max(1)));
        if (self.frame.width(), self.frame.height()) != (width, height) {
            (self.frame, self.dirty) = (Frame::new(width, height), true);
        }
        if !std::mem::take(&mut self.dirty) {
            return None;
        }
        let blend = if self.is_ticking() { self.rules_clock.blend() } else { 1.0 };
        let look = Look { blend, phase: self.phase(), autoplay: self.autoplay, ..*look };
        self.run.game.draw(&mut self.frame, &look);
        Some(&self.frame)
    }

    /// Has the next `draw` draw, as after a change of theme.
    pub fn invalidate(&mut self) {
        self.dirty = true;
    }

    /// The frame as last drawn.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn thumbnail(&mut self, picture: u32, width: i32, height: i32, look: &Look) -> Frame {
        let mut frame = Frame::new(width, height);
        self.run.game.thumbnail(picture, &mut frame, look);
        frame
    }

    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::default();
        self.run.game.hash(&mut hash);
        hash.finish()
    }

    /// The element's `state`.
    pub fn state(&self) -> Object {
        let phase = ["ready", "playing", "paused", "over"][self.phase() as usize];
        let hash = self.hash();
        let hash = format!("{:08x}{:08x}", (hash >> 32) as u32, hash as u32);
        self.run.game.state(Object::new().with("phase", phase).with("tick", self.run.tick).with("hash", hash))
    }

    /// Everything around the canvas (`Screen` in www/types.d.ts).
    pub fn screen(&self) -> Object {
        let game = &self.run.game;
        let viewer = self.run.viewer.as_ref().filter(|viewer| !viewer.resuming);
        let offered = |action: &Action| action.seat < game.seats().max(1) && game.offers(action.name);
        Object::new()
            .with("stats", game.stats())
            .with("toolbar", viewer.map_or_else(|| game.toolbar(), |viewer| self.viewer_toolbar(viewer)))
            .with("inset", game.inset())
            .with("ending", (self.phase() == Phase::Over).then(|| self.ending()))
            .with("progress", self.progress().map(|progress| (progress.label, progress.done)))
            .with("replay", viewer.is_some())
            .with("editing", game.edits_while_paused())
            .with("swipes", game.gesture() == Gesture::Swipe)
            .with("seats", u32::from(game.seats()))
            .with("offered", self.about.actions.iter().map(offered).collect::<Vec<_>>())
            .with("cursor", game.cursor())
    }

    pub fn has_mail(&self) -> bool {
        !self.outbox.cues.is_empty() || !self.outbox.notices.is_empty()
    }

    /// The cues and notices since the last call (`Mail` in www/types.d.ts).
    pub fn take_mail(&mut self) -> Object {
        let mail = Object::new().with("cues", &self.outbox.cues).with("notices", &self.outbox.notices);
        self.outbox.cues.clear();
        self.outbox.notices.clear();
        mail
    }

    fn progress(&self) -> Option<Progress> {
        if self.run.game.is_busy() {
            return self.run.game.progress();
        }
        let done = u64::from(self.run.tick) * 1000 / self.owed.saturating_add(self.run.tick.into()).max(1);
        (self.owed > 0).then(|| Progress { label: "Fast-forwarding".into(), done: Some(done as u32) })
    }

    fn ending(&self) -> Object {
        let mut ending = self.run.game.ending();
        if let (Some((_, points)), Some(best)) = (&ending.score, self.best_before) {
            if i64::from(*points) > i64::from(best) {
                ending.rows.push(("New best", grouped(*points)));
            } else if best > 0 {
                ending.rows.push(("Best", grouped(best)));
            }
        }
        if self.run.viewer.is_some() {
            (ending.next, ending.more) =
                (Some(Button::new("Watch again", "restart!")), vec![Button::new("Play", "replay-close")]);
        }
        Object::new()
            .with("title", &ending.title)
            .with("text", &ending.text)
            .with("rows", &ending.rows)
            .with("next", ending.next.unwrap_or_else(|| Button::new("Play again", "restart!")))
            .with("more", &ending.more)
    }
}
