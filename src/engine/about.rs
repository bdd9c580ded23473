//! What a game declares about itself. The element's attributes, buttons, forms and help all come from this.

use serde::Serialize;
use tsify::Tsify;

use super::action::ActionInfo;
use super::catalogue::AnyCatalogue;
use super::form::Setting;
use super::session::Kind;
use super::{Action, Catalogue, Form, Game, Size};

/// Attributes by name, with their values.
type Attributes = &'static [(&'static str, &'static str)];

pub struct About<Command: 'static> {
    /// Lower-case letters. It names the element, the files and the shared texts, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    /// One short sentence, for the menu card and the start screen.
    pub tagline: &'static str,
    /// Paragraphs for the help screen, which lists the keys by itself.
    pub help: &'static [&'static str],
    pub actions: &'static [Action<Command>],
    /// What `data`, `src` and `load()` take, if anything.
    pub content: Option<Content>,
    pub catalogue: &'static dyn AnyCatalogue,
    /// The shape of the playfield's box, as a ratio.
    pub aspect: Size,
    /// Whether the wheel and a pinch reach [`Screens::pointer`](super::Screens::pointer).
    pub zooms: bool,
    /// Asked before the restart button acts.
    pub restart_question: Option<&'static str>,
    /// The attributes, beside the date's seed, of this game's daily challenge.
    pub daily: Option<Attributes>,
    /// The attributes of the small autoplaying preview on the menu card.
    pub preview: Attributes,
    /// What `at` and `until` count, in the plural.
    pub steps: &'static str,
    /// Content to try, by name. A game that has any takes the `editor` attribute.
    pub examples: &'static [(&'static str, &'static str)],
    /// It takes `pilot` and `rival`: see [`Played::is_due`](super::Played::is_due).
    pub takes_bots: bool,
}

/// The kind of text that a game loads, and keeps in its library.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Content {
    /// As in "Open a maze": `"a maze"`.
    pub noun: &'static str,
    /// The library's title: `"My mazes"`.
    pub library: &'static str,
    /// The name of an item that came with none: `"Maze"`.
    pub untitled: &'static str,
    /// The button that leads back to the built-in content: `"Built-in boards"`.
    pub built_in: &'static str,
    /// For an exported item, without the dot.
    pub extension: &'static str,
    /// The limit, after any gunzip.
    pub max_bytes: usize,
    /// True if the reader gives `|` a meaning itself. Otherwise `|` in a one-line text becomes a line end before it.
    pub reads_bars: bool,
}

impl<Command> About<Command> {
    /// A base for `About { help: &[…], ..About::new("id", "Title", "A tagline.") }`.
    pub const fn new(id: &'static str, title: &'static str, tagline: &'static str) -> Self {
        Self {
            id,
            title,
            tagline,
            help: &[],
            actions: &[],
            content: None,
            catalogue: &Catalogue::FIRST,
            aspect: Size::new(4, 3),
            zooms: false,
            restart_question: None,
            daily: None,
            preview: &[],
            steps: "ticks",
            examples: &[],
            takes_bots: false,
        }
    }
}

/// A game's `About` and options, as the shell and the build read them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Declaration {
    pub id: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    pub help: Vec<&'static str>,
    pub options: Vec<Setting>,
    pub actions: Vec<ActionInfo>,
    pub content: Option<Content>,
    pub aspect: Size,
    /// Played in ticks and shared as a replay; otherwise edited, and shared as a document.
    pub is_played: bool,
    pub zooms: bool,
    pub daily: Option<Vec<(&'static str, &'static str)>>,
    pub preview: Vec<(&'static str, &'static str)>,
    pub steps: &'static str,
    pub examples: Vec<(&'static str, &'static str)>,
    pub takes_bots: bool,
}

impl Declaration {
    pub fn of<G: Game>() -> Self {
        let about = G::ABOUT;
        Self {
            id: about.id,
            title: about.title,
            tagline: about.tagline,
            help: about.help.to_vec(),
            options: G::Options::default().entries().into_iter().map(|entry| *entry.setting).collect(),
            actions: about.actions.iter().map(|action| action.info).collect(),
            content: about.content,
            aspect: about.aspect,
            is_played: G::Kind::IS_PLAYED,
            zooms: about.zooms,
            daily: about.daily.map(<[_]>::to_vec),
            preview: about.preview.to_vec(),
            steps: about.steps,
            examples: about.examples.to_vec(),
            takes_bots: about.takes_bots,
        }
    }
}
