//! Everything that moves a session forward: the clock, `step`, and slices of long work.

use super::Session;
use crate::engine::{Phase, Result};

/// Ticks in one slice of a `step` or a seek. A computer player may think for a millisecond or two in each.
const TICKS_A_SLICE: u64 = 4;
/// How long autoplay lingers on an ending.
const LINGER_TICKS: u32 = 150;

impl Session {
    /// Lets time pass, as between two frames.
    pub fn advance(&mut self, micros: u32) -> Result<()> {
        if self.is_ticking() {
            let pace = self.run.game.pace().saturating_mul(self.run.viewer_speed()) / 100;
            let due = self.rules_clock.advance(micros, pace);
            // Between ticks the picture moves on by interpolation, unless the last tick changed nothing.
            self.dirty |= self.animating || self.about.recorded;
            for _ in 0..due {
                if self.is_ticking() {
                    self.tick()?;
                }
            }
        }
        for _ in 0..self.show_clock.advance(micros, 100) {
            self.animating = self.run.game.animate();
            self.dirty |= self.animating;
            self.ticks_over = self.ticks_over.map(|ticks| ticks.saturating_add(1));
        }
        if self.is_lingering() && self.ticks_over >= Some(LINGER_TICKS) {
            self.ticks_over = Some(0);
            match self.run.game.ending().next.filter(|_| self.run.viewer.is_none()) {
                Some(next) => self.command(next.0.command, &next.0.arg)?,
                None => self.restart()?,
            }
            self.play();
        }
        Ok(())
    }

    /// Whether frames are needed now. While this is false, only input changes anything.
    pub fn wants_frames(&self) -> bool {
        self.is_ticking() || self.animating || self.is_lingering()
    }

    /// Begins `steps` ticks, or the game's own steps, which [`work`](Self::work) then does.
    pub fn begin_steps(&mut self, steps: u128) -> Result<()> {
        self.set_phase(Phase::Paused);
        let mut jumped = false;
        self.call(&mut |game, host| game.jump(steps, host).map(|taken| jumped = taken))?;
        if !jumped {
            self.owed = self.owed.saturating_add(steps.try_into().unwrap_or(u64::MAX));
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
        self.owed > 0 || self.run.game.is_busy()
    }

    /// Does one slice of long work.
    pub fn work(&mut self) -> Result<()> {
        if self.run.game.is_busy() {
            return self.call(&mut |game, host| game.work(host));
        }
        let (phase, notices) = (self.phase, self.outbox.notices.len());
        for _ in 0..TICKS_A_SLICE.min(self.owed) {
            if !self.can_tick() {
                break;
            }
            self.owed -= 1;
            self.tick()?;
            self.animating = self.run.game.animate();
        }
        self.outbox.cues.clear();
        if self.run.viewer.is_some() {
            // What was said on the way to a place in a replay is stale on arrival.
            self.outbox.notices.truncate(notices);
        }
        if !self.can_tick() {
            self.owed = 0;
            self.finish_resume();
        } else if phase == Phase::Paused {
            self.phase = phase;
        }
        Ok(())
    }

    /// Stops a `step`, a seek or the game's long work where it stands.
    pub fn cancel(&mut self) {
        if !self.run.is_resuming() {
            self.owed = 0;
        }
        self.run.game.cancel();
        self.dirty = true;
    }

    pub(super) fn is_ticking(&self) -> bool {
        let awake = self.autoplay || !self.run.game.is_resting();
        self.phase == Phase::Playing && self.owed == 0 && self.can_tick() && awake
    }

    fn can_tick(&self) -> bool {
        !self.run.game.is_over() && !self.run.is_at_replay_end()
    }

    /// Autoplay is waiting to begin again.
    fn is_lingering(&self) -> bool {
        self.autoplay && self.phase == Phase::Playing && self.run.game.is_over()
    }

    fn tick(&mut self) -> Result<()> {
        let run = &mut self.run;
        let input = if run.viewer.is_some() {
            run.log.play(run.tick)
        } else {
            let (mut input, hands) = self.queue.take(self.autoplay);
            run.game.steer(&mut input, hands);
            run.assisted |= self.autoplay;
            if self.about.recorded {
                run.log.record(run.tick, &input);
            }
            input
        };
        run.tick = run.tick.saturating_add(1);
        self.call(&mut |game, host| {
            game.tick(&input, host);
            Ok(())
        })?;
        if self.run.is_at_replay_end() && !self.run.game.is_over() {
            if self.autoplay && self.phase == Phase::Playing { self.rewind() } else { self.pause() }
        }
        Ok(())
    }
}
