//! Games in progress that another has replaced. Nothing is thrown away unasked: the player can go back to each.

use super::run::Run;
use super::{Session, Transport};
use crate::engine::text::{duration, joined};
use crate::engine::{Button, EngineCommand, Error, Icon, Notice, Panel, Playable, Result, Row};

/// Each holds a whole game in memory. Past this many, the shortest goes.
const MOST_GAMES: usize = 6;

pub(super) struct Earlier<G: Playable> {
    /// Oldest first, each with the number that buttons know it by.
    games: Vec<(u32, Run<G>)>,
    last_number: u32,
}

impl<G: Playable> Default for Earlier<G> {
    fn default() -> Self {
        Self { games: Vec::new(), last_number: 0 }
    }
}

impl<G: Playable> Earlier<G> {
    fn add(&mut self, run: Run<G>) -> u32 {
        if self.games.len() == MOST_GAMES {
            let shortest = (0..MOST_GAMES).min_by_key(|&index| self.games[index].1.length());
            self.games.remove(shortest.unwrap_or(0));
        }
        self.last_number += 1;
        self.games.push((self.last_number, run));
        self.last_number
    }

    fn take(&mut self, number: u32) -> Option<Run<G>> {
        let index = self.games.iter().position(|(each, _)| *each == number)?;
        Some(self.games.remove(index).1)
    }

    /// The latest game that is more than practice.
    pub fn interrupted(&mut self) -> Option<&mut Run<G>> {
        self.games.iter_mut().rev().map(|(_, run)| run).find(|run| !run.game.is_practice())
    }

    /// The number of that game, if this run is a practice.
    pub fn interrupted_by(&self, run: &Run<G>) -> Option<u32> {
        let is_interrupted = |(_, earlier): &&(u32, Run<G>)| run.game.is_practice() && !earlier.game.is_practice();
        self.games.iter().rfind(is_interrupted).map(|(number, _)| *number)
    }

    pub fn menu_item(&self) -> Option<Button> {
        let button = match self.games.as_slice() {
            [] => return None,
            [(number, _)] => Button::new("Back to my last game", EngineCommand::ReturnTo(*number)),
            _ => Button::new("Earlier games", EngineCommand::ShowEarlierGames),
        };
        Some(button.icon(Icon::UNDO))
    }

    pub fn panel(&self) -> Panel {
        let row = |(number, run): &(u32, Run<G>)| Row {
            cells: vec![summary(run)],
            buttons: vec![Button::new("Resume", EngineCommand::ReturnTo(*number))],
            ..Row::default()
        };
        Panel::new("Earlier games")
            .text("The latest is first. Each is kept here until you leave.")
            .table(&[], self.games.iter().rev().map(row).collect())
    }
}

/// "Score 12, Length 15, after 1:05".
fn summary<G: Playable>(run: &Run<G>) -> String {
    // A save that has not caught up yet has only its starting figures.
    let stats = if run.is_resuming() { Vec::new() } else { run.game.stats() };
    let mut parts: Vec<_> = stats.iter().take(3).map(|stat| format!("{} {}", stat.label, stat.value)).collect();
    if run.length() > 0 {
        parts.push(format!("played for {}", duration(run.length())));
    }
    joined(&parts, ", ")
}

impl<G: Playable> Session<G> {
    /// Adds the game in a save to the earlier ones.
    pub fn adopt(&mut self, save: &str) -> Result<()> {
        let run = Run::from_save(save, self.seeds.peek())?;
        let before = std::mem::replace(&mut self.run, run);
        let transport = self.transport;
        let introduced = self.introduce().and_then(|()| self.take_leave());
        let adopted = std::mem::replace(&mut self.run, before);
        self.transport = transport;
        introduced.map(|()| self.set_aside(adopted))
    }

    /// A practice is not kept beside the game that it interrupted, so that Undo always leads to that.
    pub(super) fn set_aside(&mut self, run: Run<G>) {
        let is_practising = self.run.game.is_practice();
        let is_saved = is_practising && !run.game.is_practice();
        let number = match self.earlier.interrupted_by(&run) {
            Some(_) if is_practising => return,
            Some(number) => number,
            None if run.has_progress() && !self.is_autoplay => self.earlier.add(run),
            None => return,
        };
        let text =
            if is_saved { "Your game waits while you practise." } else { "Your game is set aside until you leave." };
        let button = Some(Button::new("Undo", EngineCommand::ReturnTo(number)));
        self.services.outbox.post(Notice::Say { text: text.into(), button });
    }

    pub(super) fn return_to(&mut self, number: u32) -> Result<()> {
        let run = self.earlier.take(number).ok_or_else(|| Error::new("That game is no longer kept"))?;
        let before = self.bring_back(run);
        let own = self.shelved.take().unwrap_or(before);
        if own.has_progress() && (self.run.game.is_practice() || !own.game.is_practice()) {
            self.earlier.add(own);
        }
        Ok(())
    }

    /// Shows a game that was put away, and gives back the one that was on show.
    pub(super) fn bring_back(&mut self, run: Run<G>) -> Run<G> {
        let transport = if run.has_progress() { Transport::Paused } else { Transport::Ready };
        self.swap(run, transport)
    }
}
