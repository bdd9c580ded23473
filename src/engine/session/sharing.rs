//! A session as text: links, snippets and saves.

use std::task::Poll;

use serde::Serialize;
use tsify::Tsify;

use super::run::Run;
use super::{Kind, Seeds, Session};
use crate::engine::share::{self, InputLog, Packer, Shared};
use crate::engine::{Form, Playable, Purpose, Result, Setup, Slices};

/// A save that is being written.
pub(super) enum Saving<G: Playable> {
    Capturing(Slices<G, Setup<G::Options>>),
    Packing(Box<Packer>),
}

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SaveStep {
    /// Call again.
    More,
    /// The player has no game of their own, or it is still opening.
    Nothing,
    Done {
        text: String,
    },
}

impl<G: Playable> Session<G> {
    pub fn share(&self) -> Result<String> {
        share::encode(G::ABOUT.id, self.run.shared(self.captured(Purpose::Share)?))
    }

    /// The text that `resume` takes, all at once.
    pub fn save(&mut self) -> Result<Option<String>> {
        self.saving = None;
        loop {
            match self.save_a_slice()? {
                SaveStep::More => {}
                SaveStep::Nothing => return Ok(None),
                SaveStep::Done { text } => return Ok(Some(text)),
            }
        }
    }

    /// Begins a save, or goes on with it for about a millisecond.
    pub fn save_a_slice(&mut self) -> Result<SaveStep> {
        // While a replay is on show, the player's own game waits behind it.
        let mut run = self.shelved.as_mut().unwrap_or(&mut self.run);
        if run.game.is_practice() {
            run = self.earlier.interrupted().unwrap_or(run);
        }
        if self.is_autoplay || run.viewer().is_some() || run.is_resuming() {
            self.saving = None;
            return Ok(SaveStep::Nothing);
        }
        let next = match self.saving.take() {
            None => Saving::Capturing(G::Kind::capture_in_slices(&run.game, run.setup.clone())),
            Some(Saving::Capturing(mut capture)) => match capture(&mut run.game)? {
                Poll::Pending => Saving::Capturing(capture),
                Poll::Ready(setup) => Saving::Packing(Box::new(Packer::new(G::ABOUT.id, run.saved(setup))?)),
            },
            Some(Saving::Packing(mut packer)) => match packer.work()? {
                Poll::Pending => Saving::Packing(packer),
                Poll::Ready(text) => return Ok(SaveStep::Done { text }),
            },
        };
        self.saving = Some(next);
        Ok(SaveStep::More)
    }

    /// The attributes that open what is on screen in another element: a replay, or the present options and content.
    pub fn embed_attributes(&self) -> Result<Vec<(&'static str, String)>> {
        if self.run.viewer().is_some() {
            return Ok(vec![("shared", self.share()?)]);
        }
        let setup = self.captured(Purpose::Embed)?;
        let unusual = setup.options.entries().into_iter().filter(|entry| entry.value != entry.setting.default);
        let mut attributes: Vec<_> = unusual.map(|entry| (entry.setting.name, entry.value)).collect();
        if let Seeds::Fixed(seed) = self.seeds {
            attributes.push(("seed", seed.to_string()));
        }
        if let (Some(text), Some(content)) = (&setup.content, &G::ABOUT.content) {
            let text = text.trim_ascii_end();
            let folds = !content.reads_bars && !text.contains(['|', '\r']);
            attributes.push(("data", if folds { text.replace('\n', "|") } else { text.into() }));
        }
        Ok(attributes)
    }

    /// As [`SaveSummary::identity`](super::SaveSummary::identity), of the player's own game.
    pub fn identity(&self) -> String {
        super::opening::identity(&self.shelved.as_ref().unwrap_or(&self.run).setup)
    }

    pub(super) fn captured(&self, purpose: Purpose) -> Result<Setup<G::Options>> {
        let mut setup = self.run.setup.clone();
        G::Kind::capture(&self.run.game, &mut setup, purpose)?;
        Ok(setup)
    }
}

impl<G: Playable> Run<G> {
    pub(super) fn shared(&self, setup: Setup<G::Options>) -> Shared {
        let Setup { seed, options, content, details, version } = setup;
        let stored = options.entries().into_iter().filter(|entry| !entry.setting.is_staging);
        let options = stored.map(|entry| (entry.setting.name.into(), entry.value)).collect();
        let tape = self.kind.tape();
        let standing = match self.viewer() {
            Some(viewer) => viewer.claimed,
            None => (!self.is_resuming()).then(|| G::Kind::standing(&self.game)),
        };
        Shared {
            setup: Setup { seed, options, content, details, version },
            log: tape.map(|tape| tape.log.clone()).unwrap_or_default(),
            ticks: self.length(),
            is_assisted: self.kind.is_assisted(&self.game),
            standing,
        }
    }

    /// A played game that is over, or has not begun, leaves only its options and content.
    fn saved(&self, setup: Setup<G::Options>) -> Shared {
        let shared = self.shared(setup);
        if !G::Kind::IS_PLAYED || (shared.ticks > 0 && !G::Kind::is_over(&self.game)) {
            return shared;
        }
        Shared { setup: shared.setup, log: InputLog::default(), ticks: 0, is_assisted: false, standing: None }
    }
}
