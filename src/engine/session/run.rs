//! One game, from its setup to now.

use super::Kind;
use super::challenge::Ghost;
use super::records::Finish;
use super::replay::Viewer;
use crate::engine::share::{self, InputLog, Shared};
use crate::engine::{Fields, Form, Job, Playable, Result, Setup};

pub struct Run<G: Playable> {
    pub setup: Setup<G::Options>,
    pub game: G,
    pub kind: G::Kind,
    pub tick: u32,
    pub haste: Option<Haste>,
    pub job: Option<Box<dyn Job<G>>>,
    /// Present once the game is over.
    pub finish: Option<Finish>,
    /// The friend that it is played against.
    pub ghost: Option<Box<Ghost<G>>>,
}

/// Ticks that are due without waiting for the clock.
#[derive(Clone, Copy)]
pub enum Haste {
    /// This many more, with all that the view does.
    Step(u64),
    /// To this tick, either way, with nothing of the way there on show.
    Seek(u32),
}

/// The inputs of a played game.
pub struct Tape {
    pub log: InputLog,
    pub source: Source,
    /// The computer or a replay played part of it, or it was wound back, so it sets no record.
    pub is_assisted: bool,
}

/// Where the next tick's input comes from.
pub enum Source {
    /// The players, and it is recorded.
    Live,
    Replay(Viewer),
    /// A save, up to this tick; then the players go on.
    Resume(u32),
    /// What was played before a seek went back from this tick; then the players go on.
    Rewound(u32),
}

impl Tape {
    pub fn blank() -> Self {
        Self { log: InputLog::for_recording(), source: Source::Live, is_assisted: false }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.source, Source::Live)
    }

    /// Records from here on, over whatever was still to be played.
    pub fn go_live(&mut self) {
        self.log.drop_unplayed();
        self.source = Source::Live;
    }
}

impl<G: Playable> Run<G> {
    pub fn new(setup: Setup<G::Options>) -> Result<Self> {
        Self::with_tape(setup, None)
    }

    /// A text with no ticks opens as a game to play, not as an empty replay.
    pub fn from_link(text: &str) -> Result<Self> {
        let shared = share::decode(G::ABOUT.id, text)?;
        let viewer = Viewer::new(shared.ticks, shared.standing);
        Self::from_shared(shared, Source::Replay(viewer))
    }

    /// A played game that had not begun is a new one: by the newest rules, and with `seed`.
    pub fn from_save(text: &str, seed: u32) -> Result<Self> {
        let mut shared = share::decode(G::ABOUT.id, text)?;
        let end = shared.ticks;
        if G::Kind::IS_PLAYED && end == 0 {
            let version = G::ABOUT.catalogue.newest_version();
            shared.setup = Setup { seed, version, details: String::new(), ..shared.setup };
        }
        let mut run = Self::from_shared(shared, Source::Resume(end))?;
        run.haste = run.is_resuming().then_some(Haste::Seek(end));
        Ok(run)
    }

    fn from_shared(shared: Shared, source: Source) -> Result<Self> {
        let tape = Tape { log: shared.log, source, is_assisted: shared.is_assisted };
        Self::with_tape(checked::<G>(shared.setup)?, (shared.ticks > 0).then_some(tape))
    }

    fn with_tape(setup: Setup<G::Options>, tape: Option<Tape>) -> Result<Self> {
        let game = G::open(&setup)?;
        let kind = G::Kind::new(&game, tape);
        Ok(Self { setup, game, kind, tick: 0, haste: None, job: None, finish: None, ghost: None })
    }

    pub fn is_over(&self) -> bool {
        G::Kind::is_over(&self.game) && !self.game.controls().is_editing
    }

    pub fn can_tick(&self) -> bool {
        !G::Kind::is_over(&self.game) && !self.is_at_replay_end()
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        match &self.kind.tape()?.source {
            Source::Replay(viewer) => Some(viewer),
            _ => None,
        }
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        match &mut self.kind.tape_mut()?.source {
            Source::Replay(viewer) => Some(viewer),
            _ => None,
        }
    }

    pub fn is_at_replay_end(&self) -> bool {
        self.viewer().is_some_and(|viewer| self.tick >= viewer.end)
    }

    pub fn is_resuming(&self) -> bool {
        self.kind.tape().is_some_and(|tape| matches!(tape.source, Source::Resume(_)))
    }

    pub fn is_rewound(&self) -> bool {
        self.kind.tape().is_some_and(|tape| matches!(tape.source, Source::Rewound(_)))
    }

    /// Whether the next tick is one that nobody has played yet.
    pub fn is_live(&self) -> bool {
        self.kind.tape().is_some_and(Tape::is_live)
    }

    /// How many ticks there are to share: those so far, or all of a tape that is being played.
    pub fn length(&self) -> u32 {
        match self.kind.tape().map(|tape| &tape.source) {
            None => 0,
            Some(Source::Live) => self.tick,
            Some(Source::Replay(viewer)) => viewer.end,
            Some(Source::Resume(end) | Source::Rewound(end)) => *end,
        }
    }

    /// Whether a player would miss it.
    pub fn has_progress(&self) -> bool {
        self.viewer().is_none() && !self.is_over() && G::Kind::has_progress(&self.game, self.length())
    }

    /// Goes back to a replay's first tick.
    pub fn rewind(&mut self) {
        self.tick = self.kind.seek(&mut self.game, self.tick, 0);
        self.haste = None;
        self.finish = None;
    }
}

/// Gives a stored setup its types.
fn checked<G: Playable>(stored: Setup<Fields>) -> Result<Setup<G::Options>> {
    let Setup { seed, content, details, version, .. } = stored;
    G::ABOUT.catalogue.check_version(version)?;
    let mut options = G::Options::default();
    let declared = options.entries();
    for (name, value) in &stored.options {
        if !declared.iter().any(|entry| entry.setting.name == name) {
            return Err(share::newer());
        }
        options.set(name, value)?;
    }
    if content.as_ref().map_or(0, String::len) > G::ABOUT.content.map_or(0, |content| content.max_bytes) {
        return Err(share::oversized());
    }
    Ok(Setup { seed, options, content, details, version })
}
