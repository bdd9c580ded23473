//! What a game can ask of the world around it.

use super::{Cue, Object, Panel, Phase, Record, Setup, Store};

/// More cues than this between two frames would only be noise.
const MOST_CUES: usize = 12;
/// Bounds the notices of a long run that nobody is collecting.
const MOST_NOTICES: usize = 64;

/// What games have asked of the shell since it last looked.
pub(super) struct Outbox {
    pub cues: Vec<Cue>,
    pub notices: Vec<Object>,
}

impl Default for Outbox {
    fn default() -> Self {
        Self { cues: Vec::with_capacity(MOST_CUES), notices: Vec::new() }
    }
}

impl Outbox {
    pub fn push(&mut self, notice: Object) {
        if self.notices.len() == MOST_NOTICES {
            self.notices.remove(0);
        }
        self.notices.push(notice);
    }
}

/// What the session carries out when the game's method returns.
#[derive(Default)]
pub(super) struct Requests {
    pub start: Option<Setup>,
    pub phase: Option<Phase>,
    pub unchanged: bool,
}

pub struct Host<'a> {
    /// What the game was made from. A game that changes its options or content in place may update it.
    pub setup: &'a mut Setup,
    pub phase: Phase,
    /// True under autoplay and in a replay, where nothing is written to the records.
    pub spectating: bool,
    /// True if the element has a `save` name, and so may keep the user's files among the records.
    pub has_save: bool,
    /// The seed for another game: the page's own if it gave one, else a new one.
    pub next_seed: u32,
    pub(super) rules: u32,
    pub(super) store: &'a mut dyn Store,
    pub(super) outbox: &'a mut Outbox,
    pub(super) requests: Requests,
}

impl Host<'_> {
    /// Allocates nothing.
    pub fn cue(&mut self, cue: Cue) {
        if self.outbox.cues.len() < MOST_CUES {
            self.outbox.cues.push(cue);
        }
    }

    /// Shows a line for a few seconds, and has screen readers speak it.
    pub fn say(&mut self, message: &str) {
        self.outbox.push(Object::new().with("say", message));
    }

    /// Covers the playfield with a panel, and pauses. A button closes it unless its command fails or shows another.
    pub fn show(&mut self, panel: Panel) {
        self.outbox.push(Object::new().with("panel", panel));
    }

    /// Shows a text that the user can copy, or download under that name.
    pub fn export(&mut self, file_name: &str, text: &str) {
        self.outbox.push(Object::new().with("export", [file_name, text]));
    }

    /// Puts a text on the clipboard, where the browser allows.
    pub fn copy(&mut self, text: &str) {
        self.outbox.push(Object::new().with("copy", text));
    }

    /// Opens one of the shell's own screens: `share`, `embed` or `open`.
    pub fn open_screen(&mut self, name: &str) {
        self.outbox.push(Object::new().with("screen", name));
    }

    pub fn play(&mut self) {
        self.requests.phase = Some(Phase::Playing);
    }

    pub fn pause(&mut self) {
        self.requests.phase = Some(Phase::Paused);
    }

    /// Says that this tick, pointer event or slice of work changed nothing visible, which saves a draw.
    pub fn unchanged(&mut self) {
        self.requests.unchanged = true;
    }

    /// Replaces this game with a new one, `ready` unless `play` or `pause` is called too. If the setup is refused,
    /// this game stays and the call that led here fails.
    pub fn start(&mut self, setup: Setup) {
        self.requests.start = Some(setup);
    }

    /// The same options and content for a new game.
    pub fn new_setup(&self) -> Setup {
        Setup { seed: self.next_seed, position: String::new(), rules: self.rules, ..self.setup.clone() }
    }

    /// A record of this game, shared by every element on the site. Storage may be denied, and its text damaged.
    pub fn record(&self, key: &str) -> Option<Record> {
        self.store.get(key)
    }

    pub fn record_keys(&self, prefix: &str) -> Vec<String> {
        self.store.keys(prefix)
    }

    /// Stores a record unless one of a higher rank is there, so that two tabs never undo each other's progress.
    /// Keys that begin with `best:` are the engine's.
    pub fn keep_record(&mut self, key: &str, rank: i32, text: &str) {
        if !self.spectating {
            self.store.keep(key, rank, text);
        }
    }

    pub fn forget_record(&mut self, key: &str) {
        self.store.remove(key);
    }
}
