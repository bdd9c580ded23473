//! What a game declares about itself. The element's attributes, buttons, forms and help all come from this.

use super::{Action, Game, Object, Result, Setting, Setup};

pub struct About {
    /// Lower-case letters. It names the element, the files and the shared texts, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    /// One short sentence, for the menu card and the start screen.
    pub tagline: &'static str,
    /// Paragraphs for the help screen, which lists the keys by itself.
    pub help: &'static [&'static str],
    /// A line for the start screen on what the mouse does; may be empty.
    pub mouse_hint: &'static str,
    /// The same for touch screens, where it replaces the keys.
    pub touch_hint: &'static str,
    /// Each is an attribute and a field of the options form.
    pub options: &'static [Setting],
    /// Replays store a tap or a hold by its index here: list those first (at most 64), and only ever append to them.
    pub actions: &'static [Action],
    /// What `data`, `src` and `load()` take, if anything.
    pub content: Option<Content>,
    /// Width and height of the playfield's box, as a ratio.
    pub aspect: (u16, u16),
    /// A frame size that never changes and is scaled by CSS. Otherwise the frame has the box's device pixels.
    pub fixed_frame: Option<(u16, u16)>,
    /// True: inputs are recorded, and a share is a replay. False: a share is what [`Game::capture`] writes.
    pub recorded: bool,
    /// Goes up when old inputs would play out differently. [`Setup::rules`] then says which rules to play by.
    pub rules: u32,
    /// Whether the wheel and a pinch reach [`Game::pointer`].
    pub zooms: bool,
    /// Asked before the restart button acts; empty to ask nothing.
    pub restart_question: &'static str,
    /// The attributes, beside the date's seed, of this game's daily challenge.
    pub daily: Option<&'static [(&'static str, &'static str)]>,
    /// The attributes of the small autoplaying preview on the menu card.
    pub preview: &'static [(&'static str, &'static str)],
    pub new: fn(&Setup) -> Result<Box<dyn Game>>,
}

/// The kind of text that a game loads.
pub struct Content {
    /// As in "Open a pattern": `"a pattern"`.
    pub noun: &'static str,
    /// The limit, after any gunzip.
    pub max_bytes: usize,
    /// True if the reader gives `|` a meaning itself. Otherwise `|` in a one-line text becomes a line end before it.
    pub reads_bars: bool,
}

impl About {
    /// A base for `About { tagline: "…", ..About::new("id", "Title", open) }`.
    pub const fn new(id: &'static str, title: &'static str, new: fn(&Setup) -> Result<Box<dyn Game>>) -> Self {
        Self {
            id,
            title,
            tagline: "",
            help: &[],
            mouse_hint: "",
            touch_hint: "",
            options: &[],
            actions: &[],
            content: None,
            aspect: (4, 3),
            fixed_frame: None,
            recorded: true,
            rules: 1,
            zooms: false,
            restart_question: "",
            daily: None,
            preview: &[],
            new,
        }
    }

    /// The declaration as the shell reads it (`Declaration` in www/types.d.ts).
    pub fn declaration(&self) -> Object {
        let pairs = |list: &[(&'static str, &'static str)]| {
            list.iter().fold(Object::new(), |object, (name, value)| object.with(name, value))
        };
        let content = |content: &Content| Object::new().with("noun", content.noun).with("maxBytes", content.max_bytes);
        Object::new()
            .with("id", self.id)
            .with("title", self.title)
            .with("tagline", self.tagline)
            .with("help", self.help)
            .with("mouseHint", self.mouse_hint)
            .with("touchHint", self.touch_hint)
            .with("options", self.options)
            .with("actions", self.actions)
            .with("content", self.content.as_ref().map(content))
            .with("aspect", [self.aspect.0, self.aspect.1])
            .with("fixedFrame", self.fixed_frame.map(|(width, height)| [width, height]))
            .with("recorded", self.recorded)
            .with("zooms", self.zooms)
            .with("daily", self.daily.map(pairs))
            .with("preview", pairs(self.preview))
    }
}
