//! Calling the game with a `Host`, and doing what it asks: starting another game, keeping a file, changing the phase.

use super::run::Run;
use super::{Kind, Session, Transport};
use crate::engine::host::Requests;
use crate::engine::{Host, Notice, Phase, Playable, Result};

impl<G: Playable> Session<G> {
    /// Calls a method of the game, then carries out what it asked of its host.
    pub(super) fn call<T>(
        &mut self,
        method: impl FnOnce(&mut G, &mut G::Kind, &mut Host<G>) -> Result<T>,
    ) -> Result<T> {
        let (game, kind, mut host) = self.parts();
        let result = method(game, kind, &mut host);
        let requests = host.requests;
        self.carry_out(requests, result.is_ok())?;
        result
    }

    /// Apart, so that it is compiled once and not for each call.
    #[inline(never)]
    pub(super) fn parts(&mut self) -> (&mut G, &mut G::Kind, Host<'_, G>) {
        let host = Host {
            phase: self.phase(),
            is_autoplay: self.is_autoplay,
            is_figure: self.is_figure,
            is_replay: self.run.viewer().is_some(),
            is_assisted: self.run.kind.is_assisted(&self.run.game),
            steps_left: if G::Kind::IS_PLAYED { u128::MAX } else { self.steps_left() },
            is_repeat: false,
            has_save: self.has_save,
            next_seed: self.seeds.peek(),
            setup: &mut self.run.setup,
            job: &mut self.run.job,
            services: &mut self.services,
            requests: Requests::default(),
        };
        (&mut self.run.game, &mut self.run.kind, host)
    }

    pub(super) fn carry_out(&mut self, requests: Requests<G>, has_succeeded: bool) -> Result<()> {
        self.needs_draw |= !requests.is_unchanged;
        self.is_animating |= !requests.is_unchanged;
        if has_succeeded {
            // A panel may be closed again, and should then leave the pictures as it found them.
            if !self.services.outbox.has_panel() {
                self.guide.choices.clear();
            }
            if let Some(setup) = requests.start {
                self.begin(Run::new(setup)?)?;
            }
            for file in &requests.keep {
                self.services.outbox.report(self.services.library.add(file));
            }
        }
        match requests.phase {
            Some(Phase::Ready) => self.set_transport(Transport::Ready),
            Some(Phase::Playing) => self.set_transport(Transport::Playing),
            Some(Phase::Paused) => self.set_transport(Transport::Paused),
            Some(Phase::Over) | None => {}
        }
        self.note_ending();
        Ok(())
    }

    /// Puts a new game in this one's place, and sets this one aside if it is worth keeping.
    pub(super) fn begin(&mut self, run: Run<G>) -> Result<()> {
        self.take_leave()?;
        let before = self.swap(run, Transport::Ready);
        let own = self.shelved.take().unwrap_or(before);
        self.set_aside(own);
        self.seeds.move_on();
        self.introduce()
    }

    /// Keeps what should outlast a game that is about to be set aside: its score, or an edited game's work.
    pub(super) fn take_leave(&mut self) -> Result<()> {
        if G::RECORDS_UNFINISHED && self.run.has_progress() {
            self.enter_score();
        }
        if G::Kind::IS_PLAYED {
            return Ok(());
        }
        self.call(|game, _, host| {
            G::Kind::leave(game, host);
            Ok(())
        })
    }

    /// Shows another game, and gives back the one that was on show.
    pub(super) fn swap(&mut self, run: Run<G>, transport: Transport) -> Run<G> {
        self.queue.clear();
        self.saving = None;
        self.guide.is_urged = false;
        self.set_transport(transport);
        self.stir();
        self.services.outbox.post(Notice::ClosePanel);
        std::mem::replace(&mut self.run, run)
    }

    pub(super) fn introduce(&mut self) -> Result<()> {
        self.call(|game, _, host| {
            game.opened(host);
            Ok(())
        })
    }
}
