//! Everything that moves a session forward: the clock, `step`, seeks and slices of long work.

use std::task::Poll;

use super::run::Haste;
use super::{Kind, Session, Transport};
use crate::engine::{Filled, Playable, Result};

/// Ticks in one slice of a `step`. A computer player may think for a millisecond or two in each.
const TICKS_A_SLICE: u64 = 4;
/// How long autoplay, or a loop, lingers on an ending.
const LINGER_TICKS: u32 = 150;

impl<G: Playable> Session<G> {
    /// Lets time pass, as between two frames.
    pub fn advance(&mut self, micros: u32) -> Result<()> {
        if let Some(pace) = self.pace() {
            // Between ticks the picture moves on by interpolation, unless the last tick changed nothing.
            self.needs_draw |= self.is_animating || G::Kind::IS_PLAYED;
            for due in (1..self.rules_clock.advance(micros, pace) + 1).rev() {
                if self.pace().is_none() {
                    break;
                }
                if self.unanswered().is_some() {
                    self.rules_clock.put_back(due);
                    break;
                }
                self.tick()?;
            }
        }
        for _ in 0..self.show_clock.advance(micros, 100) {
            self.is_animating = self.run.game.animate();
            self.needs_draw |= self.is_animating;
            self.lingered += 1;
        }
        self.go_on_after_lingering()
    }

    /// Whether frames are needed now. While this is false, only input changes anything.
    pub fn wants_frames(&self) -> bool {
        self.pace().is_some() || self.is_animating || self.is_lingering()
    }

    /// Begins `steps` ticks, or the game's own steps, which [`work`](Self::work) then does.
    pub fn begin_steps(&mut self, steps: u128) -> Result<()> {
        if steps > 0 {
            self.leave_editor()?;
        }
        // Steps count from where a seek was going.
        while let Some(Haste::Seek(target)) = self.run.haste {
            self.seek_a_slice(target)?;
        }
        self.set_transport(Transport::Paused);
        if !self.call(|game, _, host| G::Kind::jump(game, steps, host))? && steps > 0 {
            let owed = if let Some(Haste::Step(owed)) = self.run.haste { owed } else { 0 };
            self.run.haste = Some(Haste::Step(owed.saturating_add(steps.try_into().unwrap_or(u64::MAX))));
        }
        Ok(())
    }

    /// Does the steps in one go, as native callers may.
    pub fn step(&mut self, steps: u128) -> Result<()> {
        self.begin_steps(steps)?;
        self.finish_work()
    }

    pub fn finish_work(&mut self) -> Result<()> {
        while self.is_busy() {
            self.work()?;
        }
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.run.haste.is_some() || self.run.job.is_some()
    }

    /// Does one slice of long work.
    pub fn work(&mut self) -> Result<()> {
        if let Some(mut job) = self.run.job.take() {
            return self.call(|game, _, host| {
                if job.work(game, host)? == Poll::Pending {
                    *host.job = Some(job);
                }
                Ok(())
            });
        }
        match self.run.haste {
            _ if self.unanswered().is_some() => Ok(()),
            Some(Haste::Step(owed)) => self.step_a_slice(owed),
            Some(Haste::Seek(target)) => self.seek_a_slice(target),
            None => Ok(()),
        }
    }

    /// Stops a `step`, a seek or the game's job where it stands. A save that is resuming goes on: half of it is no use.
    pub fn cancel(&mut self) {
        if !self.run.is_resuming() {
            self.run.haste = None;
        }
        if let Some(mut job) = self.run.job.take() {
            job.cancel(&mut self.run.game);
        }
        self.needs_draw = true;
    }

    /// The clock's speed in percent, if it runs.
    pub(super) fn pace(&self) -> Option<u32> {
        let has_way_on = self.run.haste.is_none() && self.run.can_tick() && !self.is_at_span_end();
        if self.transport != Transport::Playing || !has_way_on || self.is_waiting() {
            return None;
        }
        let pace = G::Kind::pace(&self.run.game).or((self.is_autoplay || self.is_figure).then_some(100))?;
        Some(pace.saturating_mul(self.run.viewer().map_or(100, |viewer| viewer.percent())) / 100)
    }

    fn step_a_slice(&mut self, owed: u64) -> Result<()> {
        let was_paused = self.transport == Transport::Paused;
        let mut done = 0;
        while done < TICKS_A_SLICE.min(owed) && self.run.can_tick() && self.unanswered().is_none() {
            self.tick()?;
            self.is_animating = self.run.game.animate();
            done += 1;
        }
        self.services.outbox.drop_cues();
        if self.run.viewer().is_some() {
            self.services.outbox.drop_remarks();
        }
        self.run.haste = (done < owed && self.run.can_tick()).then_some(Haste::Step(owed - done));
        if was_paused {
            self.transport = Transport::Paused;
        }
        Ok(())
    }

    fn seek_a_slice(&mut self, target: u32) -> Result<()> {
        if self.run.tick < target && self.run.is_live() && self.run.can_tick() {
            // Nobody has played this far yet. A computer player may think in this tick, so it is a slice by itself.
            self.tick()?;
            self.services.outbox.drop_cues();
            self.services.outbox.drop_remarks();
        }
        let run = &mut self.run;
        run.tick = run.kind.seek(&mut run.game, run.tick, target);
        run.lead_ghost();
        self.needs_draw = true;
        self.is_animating = true;
        if run.tick < target && run.can_tick() {
            return Ok(());
        }
        run.haste = None;
        if run.is_resuming()
            && let Some(tape) = run.kind.tape_mut()
        {
            tape.go_live();
            self.transport = Transport::Paused;
        }
        self.note_ending();
        self.note_replay_end();
        Ok(())
    }

    fn tick(&mut self) -> Result<()> {
        // Nobody can steer a figure, so its `at` is the same picture with and without `autoplay`.
        let pressed = self.queue.take(self.is_autoplay || self.is_figure);
        let tick = self.run.tick;
        self.run.tick = tick.saturating_add(1);
        self.call(|game, kind, host| {
            kind.tick(game, tick, pressed, host);
            Ok(())
        })?;
        self.run.lead_ghost();
        self.age_hints();
        self.note_replay_end();
        Ok(())
    }

    /// Playback has come to an end, and is about to stop or to begin again.
    fn is_lingering(&self) -> bool {
        self.transport == Transport::Playing && (self.is_at_span_end() || (self.is_autoplay && self.run.is_over()))
    }

    fn go_on_after_lingering(&mut self) -> Result<()> {
        if !self.is_lingering() {
            self.lingered = 0;
            return Ok(());
        }
        let is_at_span_end = self.is_at_span_end();
        if is_at_span_end && !self.span.loops {
            self.pause();
            return Ok(());
        }
        // The count includes the tick that reached the end.
        if self.lingered <= if self.run.is_over() { LINGER_TICKS } else { self.steps().closing_ticks } {
            return Ok(());
        }
        self.lingered = 0;
        if is_at_span_end {
            return self.go_round();
        }
        match self.run.game.ending().next.filter(|_| self.run.viewer().is_none()) {
            Some(next) => self.order(next.order.clone(), &Filled::default())?,
            None => self.restart()?,
        }
        self.play()
    }
}
