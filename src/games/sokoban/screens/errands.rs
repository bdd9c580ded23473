//! Jobs as the engine runs them: each holds a worker, and delivers what that finds to the screens.

use std::task::Poll;

use super::mode::{Mode, Waiting};
use super::play::{Playing, Wish};
use super::{Sokoban, navigation, saving};
use crate::engine::text::grouped;
use crate::engine::{File, Host, Job, Progress, Result};
use crate::games::sokoban::files::whereabouts::Whereabouts;
use crate::games::sokoban::files::{Pack, export};
use crate::games::sokoban::jobs::advice::Adviser;
use crate::games::sokoban::jobs::supply::Supply;
use crate::games::sokoban::rules::Play;

/// What to do with levels once they are there.
pub enum Arrival {
    /// They are the game's first, and a link or a save may say how it stands.
    Open(Option<Box<Whereabouts>>),
    Enter {
        number: usize,
    },
    Load(File),
    Browse,
    /// They may be the large file of which a save kept one level.
    Rejoin,
}

pub struct Fetch {
    pub supply: Supply,
    pub arrival: Arrival,
}

/// Gets levels: at once if that is quick, and otherwise as a job.
pub fn fetch(game: &mut Sokoban, mut supply: Supply, arrival: Arrival, host: &mut Host<Sokoban>) -> Result<()> {
    match supply.hurry()? {
        Some(pack) => deliver(game, pack, arrival, host),
        None => {
            host.begin(Fetch { supply, arrival });
            Ok(())
        }
    }
}

fn deliver(game: &mut Sokoban, pack: Pack, arrival: Arrival, host: &mut Host<Sokoban>) -> Result<()> {
    match arrival {
        Arrival::Open(whereabouts) => {
            *game = saving::arrive(pack, whereabouts, &host.setup.options)?;
            saving::opened(game, host);
        }
        Arrival::Enter { number } => navigation::enter(game, pack, number, host)?,
        Arrival::Load(file) => navigation::loaded(game, pack, file, host)?,
        Arrival::Browse if pack.is_journey() => super::map::show(game, pack, host),
        Arrival::Browse => {
            let number = pack.opening();
            super::browse::show_levels(game, pack, number, host);
        }
        Arrival::Rejoin => saving::rejoin(game, pack, host),
    }
    Ok(())
}

impl Fetch {
    fn slice(&mut self, game: &mut Sokoban, host: &mut Host<Sokoban>) -> Result<Poll<()>> {
        let Some(pack) = self.supply.run()? else {
            host.unchanged();
            return Ok(Poll::Pending);
        };
        deliver(game, pack, std::mem::replace(&mut self.arrival, Arrival::Browse), host).map(Poll::Ready)
    }
}

impl Job<Sokoban> for Fetch {
    fn work(&mut self, game: &mut Sokoban, host: &mut Host<Sokoban>) -> Result<Poll<()>> {
        self.slice(game, host).inspect_err(|_| self.cancel(game))
    }

    fn progress(&self, _: &Sokoban) -> Option<Progress> {
        Some(self.supply.progress())
    }

    fn cancel(&mut self, game: &mut Sokoban) {
        if let Mode::Wait(waiting) = &mut game.mode {
            *waiting = Waiting::Stopped;
        }
    }
}

/// A search for the way on. It ends without a word if the position changes meanwhile.
pub struct Consultation {
    adviser: Adviser,
    position: Play,
    wish: Wish,
    slices: u32,
}

impl Consultation {
    pub fn new(adviser: Adviser, position: &Play, wish: Wish) -> Self {
        Self { adviser, position: position.clone(), wish, slices: 0 }
    }

    fn is_about(&self, playing: &Playing) -> bool {
        playing.play().counts() == self.position.counts() && playing.play().board() == self.position.board()
    }
}

impl Job<Sokoban> for Consultation {
    fn work(&mut self, game: &mut Sokoban, host: &mut Host<Sokoban>) -> Result<Poll<()>> {
        let playing = match &mut game.mode {
            Mode::Play(playing) if self.is_about(playing) => playing,
            _ => return Ok(Poll::Ready(())),
        };
        self.slices += 1;
        let Some(advice) = self.adviser.run() else {
            host.unchanged();
            return Ok(Poll::Pending);
        };
        let switch = playing.advise(self.wish, advice, std::mem::take(&mut self.adviser.solution), host);
        game.switch(switch, host).map(Poll::Ready)
    }

    fn progress(&self, _: &Sokoban) -> Option<Progress> {
        (self.wish != Wish::Autoplay).then(|| Progress {
            label: if self.adviser.is_polishing() {
                "Shortening the solution".into()
            } else {
                format!("Searching: {} positions", grouped(self.adviser.nodes() / 1000 * 1000))
            },
            done: (!self.adviser.is_polishing()).then_some((self.slices * 1000 / self.wish.slices()).min(1000)),
        })
    }
}

/// Writes a collection with the player's solutions.
pub struct Export {
    pack: Pack,
    written: usize,
    text: String,
}

impl Export {
    /// In bytes. Each level also takes a few looks into storage.
    const SLICE: usize = 2_000;

    pub fn new(pack: Pack) -> Self {
        Self { text: export::heading(pack.own_title()), written: 0, pack }
    }
}

impl Job<Sokoban> for Export {
    fn work(&mut self, _: &mut Sokoban, host: &mut Host<Sokoban>) -> Result<Poll<()>> {
        host.unchanged();
        let enough = self.text.len() + Self::SLICE;
        while let Some(level) = self.pack.levels().get(self.written) {
            self.text += &export::entry(level, host);
            self.written += 1;
            if self.text.len() > enough {
                return Ok(Poll::Pending);
            }
        }
        // Not the file's own name: it has notes that are not kept here, and should not be written over.
        host.export(&format!("{} solutions.sok", self.pack.title()), std::mem::take(&mut self.text));
        if let Some(complaint) = self.pack.complaint() {
            host.say(&format!("Left out: {complaint}"));
        }
        Ok(Poll::Ready(()))
    }

    fn progress(&self, _: &Sokoban) -> Option<Progress> {
        let done = self.written * 1000 / self.pack.levels().len();
        Some(Progress { label: "Writing levels".into(), done: Some(done as u32) })
    }
}
