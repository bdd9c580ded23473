//! What a page asks for when it opens a game, and what can be told of a save without opening it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Session;
use super::kind::Kind;
use super::library::unfolded;
use super::run::Run;
use crate::engine::share::Shared;
use crate::engine::text::{quote, whole};
use crate::engine::{Error, Fields, Form, Playable, Purpose, Result, Setup, Standing, StateHash, share};

/// The game comes from the first of `resume`, `shared`, `data` and the built-in content.
#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opening {
    /// The game's own attributes.
    pub options: Fields,
    #[tsify(optional)]
    pub seed: Option<String>,
    pub autoplay: bool,
    pub figure: bool,
    /// The element has a `save` name.
    pub save: bool,
    /// The game is all that the page shows.
    pub fills_page: bool,
    /// It is to open on its pictures, though it has options.
    pub picker: bool,
    /// A text from a save.
    #[tsify(optional)]
    pub resume: Option<String>,
    #[tsify(optional)]
    pub shared: Option<String>,
    /// Content from anywhere. It may be huge, so the web passes it apart.
    #[serde(skip)]
    pub data: Option<String>,
}

impl Opening {
    pub fn from_attributes(attributes: &[(&str, &str)]) -> Self {
        let mut opening = Self::default();
        for &(name, value) in attributes {
            match name {
                "seed" => opening.seed = Some(value.into()),
                "autoplay" => opening.autoplay = true,
                "figure" => opening.figure = true,
                "save" => opening.save = true,
                "standalone" => opening.fills_page = true,
                "picker" => opening.picker = true,
                "resume" => opening.resume = Some(value.into()),
                "shared" => opening.shared = Some(value.into()),
                "data" => opening.data = Some(value.into()),
                _ => opening.options.push((name.into(), value.into())),
            }
        }
        opening
    }

    pub(super) fn checked_seed(&self) -> Result<Option<u32>> {
        let Some(text) = &self.seed else { return Ok(None) };
        let refuse = || Error::new(format!("seed must be a whole number from 0 to {}, not {}", u32::MAX, quote(text)));
        whole(text.trim_ascii()).map(Some).ok_or_else(refuse)
    }

    pub(super) fn first_run<G: Playable>(&self, seed: u32) -> Result<Run<G>> {
        if let Some(text) = &self.resume {
            return Run::from_save(text, seed);
        }
        if let Some(text) = &self.shared {
            return Run::from_link(text);
        }
        let mut options = G::Options::default();
        for (name, value) in &self.options {
            options.set(name, value)?;
        }
        let content = self.data.clone().map(unfolded::<G>).transpose()?;
        let version = G::ABOUT.catalogue.newest_version();
        Run::new(Setup { seed, options, content, details: String::new(), version })
    }
}

impl<G: Playable> Session<G> {
    /// Gives a game from a link or a save, which has its own options, those of the page's that stage it.
    pub(super) fn stage(&mut self, opening: &Opening) -> Result<()> {
        let declared = self.run.setup.options.entries();
        for option in &opening.options {
            if declared.iter().any(|entry| entry.setting.is_staging && entry.setting.name == option.0) {
                self.configure(std::slice::from_ref(option))?;
            }
        }
        Ok(())
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SaveSummary {
    /// There is play or work in it that its player would miss.
    pub has_progress: bool,
    pub ticks: u32,
    pub standing: Option<Standing>,
    /// The computer played a part of it.
    pub is_assisted: bool,
    /// The same for two games with the same seed, content and options, live ones apart.
    pub identity: String,
}

/// Fails as opening the save would.
pub fn inspect<G: Playable>(text: &str) -> Result<SaveSummary> {
    let shared = share::decode(G::ABOUT.id, text)?;
    let mut run = Run::<G>::from_save(text, shared.setup.seed)?;
    // An older release may have written the same game in other terms.
    G::Kind::capture(&run.game, &mut run.setup, Purpose::Options)?;
    let identity = identity(&run.setup);
    let Shared { ticks, standing, is_assisted, .. } = shared;
    Ok(SaveSummary { has_progress: run.has_progress(), ticks, standing, is_assisted, identity })
}

pub(super) fn identity(setup: &Setup<impl Form>) -> String {
    let mut hash = StateHash::default();
    for entry in setup.options.entries().iter().filter(|entry| !entry.setting.is_live) {
        hash.bytes(entry.value.as_bytes());
    }
    hash.int(setup.seed).bytes(setup.content.as_deref().unwrap_or("").as_bytes());
    format!("{:016x}", hash.finish())
}
