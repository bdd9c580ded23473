//! One game with everything around it: clock, recording, records, library and screens. The web and the command line
//! are thin layers over this.

mod bots;
mod calls;
mod challenge;
mod commands;
mod earlier;
mod guide;
mod kind;
mod library;
mod opening;
mod records;
mod replay;
mod run;
mod screen;
mod sharing;
mod span;
mod spare_frames;
#[cfg(test)]
mod tests;
mod time;

pub use self::challenge::Challenge;
use self::earlier::Earlier;
use self::guide::Guide;
pub use self::kind::{AsEdited, AsPlayed, Kind};
pub use self::opening::{Opening, SaveSummary, inspect};
pub(super) use self::records::best_key;
use self::run::Run;
pub use self::screen::{Screen, Status};
pub use self::sharing::SaveStep;
use self::sharing::Saving;
pub use self::span::Span;
use super::clock::Clock;
use super::host::Services;
use super::input::InputQueue;
use super::library::Library;
use super::mail::Outbox;
use super::{Frame, MemoryStore, Phase, Playable, Result, Rng, Stores};

/// What has been asked of the clock. Whether the game is over is the game's to say.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Transport {
    Ready,
    Playing,
    Paused,
}

pub struct Session<G: Playable> {
    /// The game on show.
    run: Run<G>,
    /// The player's own game, while a replay is on show in its place.
    shelved: Option<Run<G>>,
    earlier: Earlier<G>,
    transport: Transport,
    is_autoplay: bool,
    is_figure: bool,
    fills_page: bool,
    guide: Guide,
    span: Span,
    /// Ticks of the clock for which an ending has been on show, while playback waits to begin again.
    lingered: u32,
    has_save: bool,
    seeds: Seeds,
    queue: InputQueue,
    rules_clock: Clock,
    show_clock: Clock,
    saving: Option<Saving<G>>,
    services: Services,
    frame: Frame,
    needs_draw: bool,
    /// The view may still be moving.
    is_animating: bool,
}

/// Where the seeds of new games come from.
enum Seeds {
    /// The page gave one, for every game.
    Fixed(u32),
    Fresh(Rng),
}

impl Seeds {
    fn peek(&self) -> u32 {
        match self {
            Self::Fixed(seed) => *seed,
            Self::Fresh(rng) => rng.peek(),
        }
    }

    fn move_on(&mut self) {
        if let Self::Fresh(rng) = self {
            rng.next_u32();
        }
    }
}

impl<G: Playable> Session<G> {
    /// Opens a game natively, with records in memory, and finishes any work that opening takes.
    pub fn new(attributes: &[(&str, &str)]) -> Result<Self> {
        let mut session = Self::open(&Opening::from_attributes(attributes), 0, MemoryStore::default().as_stores())?;
        session.finish_work()?;
        Ok(session)
    }

    /// `entropy` makes the seeds where the page gives none. The game is open once the session is no longer busy.
    pub fn open(opening: &Opening, entropy: u32, stores: Stores) -> Result<Self> {
        let page_seed = opening.checked_seed()?;
        let untitled = G::ABOUT.content.map_or("", |content| content.untitled);
        let library = Library::new(stores.library, untitled);
        let mut session = Self {
            run: opening.first_run(page_seed.unwrap_or(entropy))?,
            shelved: None,
            earlier: Earlier::default(),
            transport: Transport::Ready,
            is_autoplay: opening.autoplay,
            is_figure: opening.figure,
            fills_page: opening.fills_page,
            guide: Guide::default(),
            span: Span::default(),
            lingered: 0,
            has_save: opening.save,
            seeds: page_seed.map_or_else(|| Seeds::Fresh(Rng::new(entropy)), Seeds::Fixed),
            queue: InputQueue::default(),
            rules_clock: Clock::default(),
            show_clock: Clock::default(),
            saving: None,
            services: Services { records: stores.records, library, outbox: Outbox::new() },
            frame: Frame::default(),
            needs_draw: true,
            is_animating: false,
        };
        session.introduce()?;
        // A saved game may have gone on to where the page's staging no longer fits.
        match (session.stage(opening), &opening.resume, &opening.shared) {
            (Err(error), None, _) => return Err(error),
            (_, Some(_), Some(link)) if G::Kind::IS_PLAYED => session.recall_ghost(link),
            _ => {}
        }
        session.greet(opening)?;
        Ok(session)
    }

    pub fn game(&self) -> &G {
        &self.run.game
    }

    pub fn phase(&self) -> Phase {
        match self.transport {
            _ if self.run.is_over() => Phase::Over,
            Transport::Ready => Phase::Ready,
            Transport::Playing => Phase::Playing,
            Transport::Paused => Phase::Paused,
        }
    }

    pub fn play(&mut self) -> Result<()> {
        self.guide.is_urged = true;
        self.start_clock()
    }

    fn start_clock(&mut self) -> Result<()> {
        if self.is_at_span_end() && self.transport != Transport::Playing {
            self.go_round()?;
        } else if self.run.is_at_replay_end() && !self.is_at_span_end() {
            self.run.rewind();
        }
        if self.transport != Transport::Playing {
            self.leave_editor()?;
        }
        self.set_transport(Transport::Playing);
        Ok(())
    }

    pub fn pause(&mut self) {
        if self.transport == Transport::Playing {
            self.set_transport(Transport::Paused);
        }
    }

    /// Returns to `ready` and to `at`, without a question.
    pub fn restart(&mut self) -> Result<()> {
        self.cancel();
        if self.run.viewer().is_some() {
            self.run.rewind();
        } else if let Some(ghost) = self.run.ghost() {
            self.take_up(&ghost.text.clone())?;
        } else {
            self.call(|game, _, host| {
                G::Kind::restart(game, host);
                Ok(())
            })?;
            self.run.tick = 0;
        }
        self.set_transport(Transport::Ready);
        self.stir();
        if self.span.at > 0 { self.seek(self.span.at) } else { Ok(()) }
    }

    /// Turns the computer player on or off, in mid-game too.
    pub fn set_autoplay(&mut self, is_autoplay: bool) {
        self.leave_past();
        self.is_autoplay = is_autoplay;
        self.needs_draw = true;
    }

    /// Someone else steers a game that was wound back, so what followed the first time no longer will.
    fn leave_past(&mut self) {
        if self.run.is_rewound() {
            self.run.kind.go_live(&mut self.run.game, self.run.tick);
        }
    }

    fn set_transport(&mut self, transport: Transport) {
        self.needs_draw |= self.transport != transport;
        self.guide.choices.clear();
        self.guide.is_urged &= transport == Transport::Playing;
        self.transport = transport;
    }

    /// The picture has changed, and may have more to do.
    fn stir(&mut self) {
        self.needs_draw = true;
        self.is_animating = true;
    }

    fn leave_editor(&mut self) -> Result<()> {
        if self.run.game.controls().is_editing { self.call(|game, _, host| game.before_play(host)) } else { Ok(()) }
    }
}
