//! One game with everything around it: phase, clock, recording, records and screens. The web and the command line
//! are thin layers over this.

mod commands;
mod screen;
mod sharing;
#[cfg(test)]
mod tests;
mod time;
mod viewer;

use self::viewer::Viewer;
use super::action::Delivery;
use super::clock::Clock;
use super::host::{Outbox, Requests};
use super::input::InputQueue;
use super::share::InputLog;
use super::text::{grouped, quote};
use super::{About, Error, Frame, Game, Host, MemoryStore, Options, Phase, Pointer, Result, Rng, Setup, Store};

/// A game from its setup to now.
struct Run {
    setup: Setup,
    game: Box<dyn Game>,
    tick: u32,
    log: InputLog,
    /// Present while the log is played back instead of written.
    viewer: Option<Viewer>,
    /// The computer or a replay played part of it, so it sets no record.
    assisted: bool,
}

impl Run {
    fn new(about: &About, setup: Setup) -> Result<Self> {
        let game = (about.new)(&setup)?;
        let log = if about.recorded { InputLog::for_recording() } else { InputLog::default() };
        Ok(Self { setup, game, tick: 0, log, viewer: None, assisted: false })
    }
}

pub struct Session {
    about: &'static About,
    run: Run,
    /// The player's own game, while a record's replay is on show.
    shelved: Option<Run>,
    /// Never `Over`: the game says when it is.
    phase: Phase,
    autoplay: bool,
    has_save: bool,
    page_seed: Option<u32>,
    seeds: Rng,
    queue: InputQueue,
    rules_clock: Clock,
    show_clock: Clock,
    /// Ticks still to run without the clock, for a `step` or a seek.
    owed: u64,
    animating: bool,
    /// Ticks of the clock since the game ended; `None` while it is on.
    ticks_over: Option<u32>,
    /// The mode's best score before this game.
    best_before: Option<i32>,
    store: Box<dyn Store>,
    outbox: Outbox,
    frame: Frame,
    dirty: bool,
}

impl Session {
    /// Opens a game natively, with records in memory.
    pub fn new(about: &'static About, attributes: &[(&str, &str)]) -> Result<Self> {
        Self::open(about, attributes, 0, Box::new(MemoryStore::default()))
    }

    /// `attributes` are the game's options, `seed`, `autoplay`, `save`, `data` (content from anywhere), `shared`, and
    /// `resume` (a text from [`save`](Self::save)). `entropy` makes the seeds where there is no `seed`.
    pub fn open(
        about: &'static About,
        attributes: &[(&str, &str)],
        entropy: u32,
        store: Box<dyn Store>,
    ) -> Result<Self> {
        let given = |wanted: &str| attributes.iter().find(|(name, _)| *name == wanted).map(|(_, value)| *value);
        let page_seed = given("seed").map(parse_seed).transpose()?;
        let run = match given("resume").or(given("shared")) {
            Some(text) => Run::from_shared(about, text)?,
            None => {
                let mut options = Options::defaults(about.options);
                for (name, value) in attributes {
                    if !["seed", "autoplay", "save", "data"].contains(name) {
                        options.set(name, value)?;
                    }
                }
                let content = given("data").map(|text| content_of(about, text)).transpose()?;
                let seed = page_seed.unwrap_or(entropy);
                Run::new(about, Setup { seed, options, content, position: String::new(), rules: about.rules })?
            }
        };
        let mut session = Self {
            about,
            run,
            shelved: None,
            phase: Phase::Ready,
            autoplay: given("autoplay").is_some(),
            has_save: given("save").is_some(),
            page_seed,
            seeds: Rng::new(entropy),
            queue: InputQueue::default(),
            rules_clock: Clock::default(),
            show_clock: Clock::default(),
            owed: 0,
            animating: false,
            ticks_over: None,
            best_before: None,
            store,
            outbox: Outbox::default(),
            frame: Frame::default(),
            dirty: true,
        };
        if given("resume").is_some() {
            session.resume();
        }
        session.introduce()?;
        Ok(session)
    }

    pub fn phase(&self) -> Phase {
        if self.run.game.is_over() { Phase::Over } else { self.phase }
    }

    pub fn play(&mut self) {
        if self.run.is_at_replay_end() {
            self.rewind();
        }
        self.set_phase(Phase::Playing);
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.set_phase(Phase::Paused);
        }
    }

    /// Returns to `ready` without a question. A replay goes back to its start.
    pub fn restart(&mut self) -> Result<()> {
        self.cancel();
        if self.run.viewer.is_some() {
            self.rewind();
        } else {
            self.call(&mut |game, host| {
                if !game.restart(host) {
                    host.start(host.new_setup());
                }
                Ok(())
            })?;
            self.run.tick = 0;
        }
        self.set_phase(Phase::Ready);
        Ok(())
    }

    /// Turns the computer player on or off, in mid-game too.
    pub fn set_autoplay(&mut self, autoplay: bool) {
        (self.autoplay, self.dirty) = (autoplay, true);
    }

    /// Presses or releases a declared action.
    pub fn input(&mut self, name: &str, down: bool) -> Result<()> {
        let actions = self.about.actions;
        let found = actions.iter().position(|action| action.name == name);
        let mut control = found.ok_or_else(|| Error::new(format!("there is no action {}", quote(name))))?;
        let action = actions[control];
        if action.seat >= self.run.game.seats().max(1) {
            control = actions.iter().position(|first| first.seat == 0 && first.pad == action.pad).unwrap_or(control);
        }
        match (action.delivery, down) {
            (Delivery::Command, true) => return self.command(name, ""),
            (Delivery::Command, false) => {}
            (_, true) if self.run.viewer.is_some() => {}
            (delivery, true) => self.queue.press(control as u8, delivery == Delivery::Hold),
            (_, false) => self.queue.release(control as u8),
        }
        Ok(())
    }

    pub fn pointer(&mut self, pointer: Pointer) -> Result<()> {
        self.call(&mut |game, host| {
            game.pointer(pointer, host);
            Ok(())
        })
    }

    /// Opens content as `data` does. On an error the game is as it was.
    pub fn load(&mut self, text: &str) -> Result<()> {
        let text = content_of(self.about, text)?;
        self.call(&mut |game, host| game.load(&text, host))
    }

    fn set_phase(&mut self, phase: Phase) {
        self.dirty |= self.phase != phase;
        self.phase = phase;
    }

    /// Calls a method of the game, then carries out what it asked of its host.
    fn call(&mut self, method: &mut dyn FnMut(&mut dyn Game, &mut Host) -> Result<()>) -> Result<()> {
        let mut host = Host {
            phase: self.phase(),
            spectating: self.autoplay || self.run.viewer.is_some(),
            has_save: self.has_save,
            next_seed: self.page_seed.unwrap_or(self.seeds.peek()),
            rules: self.about.rules,
            setup: &mut self.run.setup,
            store: &mut *self.store,
            outbox: &mut self.outbox,
            requests: Requests::default(),
        };
        let result = method(&mut *self.run.game, &mut host);
        let requests = host.requests;
        self.dirty |= !requests.unchanged;
        self.animating |= !requests.unchanged;
        if let (Ok(()), Some(setup)) = (&result, requests.start) {
            self.begin(Run::new(self.about, setup)?)?;
        }
        if let Some(phase) = requests.phase {
            self.set_phase(phase);
        }
        self.notice_ending();
        result
    }

    fn begin(&mut self, run: Run) -> Result<()> {
        self.run = run;
        self.seeds.next_u32();
        (self.queue, self.owed, self.ticks_over, self.shelved) = Default::default();
        self.set_phase(Phase::Ready);
        self.introduce()
    }

    fn introduce(&mut self) -> Result<()> {
        self.call(&mut |game, host| {
            game.opened(host);
            Ok(())
        })
    }
}

fn parse_seed(text: &str) -> Result<u32> {
    let refuse = |_| Error::new(format!("seed must be a whole number from 0 to 4294967295, not {}", quote(text)));
    text.trim_ascii().parse().map_err(refuse)
}

/// Checks a text against the game's limit, and unfolds the one-line form.
fn content_of(about: &About, text: &str) -> Result<String> {
    let content = about.content.as_ref().ok_or_else(|| Error::new(format!("{} opens no files", about.title)))?;
    if text.len() > content.max_bytes {
        return Err(Error::new(format!("The text is larger than the limit of {} bytes", grouped(content.max_bytes))));
    }
    if content.reads_bars || text.trim_ascii().bytes().any(|byte| byte == b'\n' || byte == b'\r') {
        return Ok(text.into());
    }
    Ok(text.chars().map(|letter| if letter == '|' { '\n' } else { letter }).collect())
}
