//! What a game can ask of the world around it.

use super::library::Library;
use super::mail::Outbox;
use super::session::best_key;
use super::{Button, Cue, Draft, File, Game, Job, Notice, Panel, Phase, Record, Setup, Store};

/// What outlasts any one game of a session.
pub(super) struct Services {
    pub records: Box<dyn Store>,
    pub library: Library,
    pub outbox: Outbox,
}

/// What the session carries out when the game's method returns.
pub(super) struct Requests<G: Game> {
    pub start: Option<Setup<G::Options>>,
    pub keep: Vec<File>,
    pub phase: Option<Phase>,
    pub is_unchanged: bool,
}

impl<G: Game> Default for Requests<G> {
    fn default() -> Self {
        Self { start: None, keep: Vec::new(), phase: None, is_unchanged: false }
    }
}

pub struct Host<'a, G: Game> {
    /// What the game was made from. A game that changes its options or content in place updates it.
    pub setup: &'a mut Setup<G::Options>,
    pub phase: Phase,
    /// The computer plays every seat.
    pub is_autoplay: bool,
    /// The element is a picture, which nobody plays.
    pub is_figure: bool,
    pub is_replay: bool,
    /// The computer or a replay has played a part of this game, so it earns nothing.
    pub is_assisted: bool,
    /// How many steps the clock may still take before `until`.
    pub steps_left: u128,
    /// This command comes from a key or button that is being held, and not from its first press.
    pub is_repeat: bool,
    /// The library outlasts the page, as it does in an element with `save`.
    pub has_save: bool,
    /// The seed for another game: the page's own if it gave one, else a new one.
    pub next_seed: u32,
    pub(super) job: &'a mut Option<Box<dyn Job<G>>>,
    pub(super) services: &'a mut Services,
    pub(super) requests: Requests<G>,
}

/// Showing and sounding.
impl<G: Game> Host<'_, G> {
    /// Allocates nothing.
    pub fn cue(&mut self, cue: Cue) {
        self.services.outbox.cue(cue);
    }

    /// Shows a line for a few seconds, and has screen readers speak it.
    pub fn say(&mut self, text: &str) {
        self.notify(Notice::Say { text: text.into(), button: None });
    }

    /// As `say`, with a way back.
    pub fn say_with(&mut self, text: &str, button: Button) {
        self.notify(Notice::Say { text: text.into(), button: Some(button) });
    }

    /// In an edited game: takes away what was last said, which no longer holds.
    pub fn hush(&mut self) {
        self.notify(Notice::Hush);
    }

    /// Covers the playfield with a panel, and pauses. A button closes it unless its command fails or shows another.
    pub fn show(&mut self, panel: Panel) {
        self.services.outbox.show(panel);
    }

    /// Shows a text that the player can copy, or download under that name.
    pub fn export(&mut self, file_name: &str, text: String) {
        self.services.outbox.offer_file(file_name, text);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.services.outbox.post(notice);
    }

    /// Says that this tick, pointer event or slice of work changed nothing visible, which saves a draw.
    pub fn unchanged(&mut self) {
        self.requests.is_unchanged = true;
    }
}

/// The clock, other games and long work.
impl<G: Game> Host<'_, G> {
    pub fn play(&mut self) {
        self.requests.phase = Some(Phase::Playing);
    }

    pub fn pause(&mut self) {
        self.requests.phase = Some(Phase::Paused);
    }

    /// Brings the start card back, for a game that opens new content in place.
    pub fn ready(&mut self) {
        self.requests.phase = Some(Phase::Ready);
    }

    /// Replaces this game with a new one, `ready` unless `play` or `pause` is called too. A game in progress is set
    /// aside for the player to return to. If the setup is refused, this game stays and the call that led here fails.
    pub fn start(&mut self, setup: Setup<G::Options>) {
        self.requests.start = Some(setup);
    }

    /// The same options and content for a new game, by the newest rules.
    pub fn new_setup(&self) -> Setup<G::Options> {
        let version = G::ABOUT.catalogue.newest_version();
        Setup { seed: self.next_seed, details: String::new(), version, ..self.setup.clone() }
    }

    /// Begins long work, in place of any that is under way.
    pub fn begin(&mut self, job: impl Job<G> + 'static) {
        *self.job = Some(Box::new(job));
    }

    pub fn drop_job(&mut self) {
        *self.job = None;
    }

    /// Whether a job is under way. False within that job's own `work`.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

/// The library and the records. A write that fails is reported to the player.
impl<G: Game> Host<'_, G> {
    /// Adds a file to the library, unless this call ends in an error.
    pub fn keep(&mut self, file: File) {
        self.requests.keep.push(file);
    }

    /// Writes an editor's work to its item in the library. Call it after every edit. False if storage refused it.
    pub fn keep_draft(&mut self, draft: &mut Draft, text: &str) -> bool {
        self.services.outbox.report(self.services.library.update(draft, text))
    }

    /// Moves a draft to another name, with a number if that is taken.
    pub fn rename_draft(&mut self, draft: &mut Draft, name: &str) {
        self.services.outbox.report(self.services.library.rename_draft(draft, name));
    }

    pub fn library_names(&self) -> Vec<String> {
        self.services.library.names()
    }

    pub fn library_text(&self, name: &str) -> Option<String> {
        self.services.library.text(name)
    }

    /// A record of this game, shared by every element on the site. Its text may be damaged.
    pub fn record(&self, key: &str) -> Option<Record> {
        self.services.records.get(key)
    }

    /// The best score so far in a [`league`](super::Ending::league), with these rules and this content; or 0.
    pub fn best_score(&self, league: &str) -> i32 {
        self.record(&best_key(self.setup, league)).map_or(0, |record| record.rank)
    }

    pub fn record_keys(&self, prefix: &str) -> Vec<String> {
        self.services.records.keys(prefix)
    }

    /// Stores a record unless one of a higher rank is there, so that two tabs never undo each other's progress. Nothing
    /// is stored under autoplay, in a figure or in a replay. False if storage refused it. Keys that begin with `best`
    /// or `library` are the engine's.
    pub fn keep_record(&mut self, key: &str, rank: i32, text: &str) -> bool {
        let is_watched = self.is_autoplay || self.is_figure || self.is_replay;
        is_watched || self.services.outbox.report(self.services.records.keep(key, rank, text))
    }

    pub fn forget_record(&mut self, key: &str) {
        self.services.records.remove(key);
    }
}
