//! The first minute: pictures of what can be played, a clock that waits for the first turn, and the hints.

use super::{Kind, Opening, Session, Transport};
use crate::engine::{Button, Card, EngineCommand, Entry, Fields, Filled, Form, Panel, Playable, Result};

/// How long the hints stay over a newcomer's first game.
const HINT_TICKS: u32 = 200;

#[derive(Default)]
pub(super) struct Guide {
    /// The pictures that cover the playfield, until anything else happens.
    pub choices: Vec<Card>,
    /// The game behind them is the one that the player last chose.
    is_players_own: bool,
    /// The page has not set the game up to run just so.
    may_wait: bool,
    /// A script or an input has asked this game's clock to run, since it last stood.
    pub is_urged: bool,
    /// The pictures took the place of the start card, so its hints are still owed.
    owes_hints: bool,
}

impl<G: Playable> Session<G> {
    pub(super) fn greet(&mut self, opening: &Opening) -> Result<()> {
        let names_game = opening.data.is_some() || opening.shared.is_some() || opening.seed.is_some();
        self.guide.may_wait = opening.fills_page || (!names_game && self.waits_with(&opening.options));
        self.guide.is_players_own = opening.resume.is_some();
        let is_wanted = opening.picker || (opening.fills_page && !names_game && opening.options.is_empty());
        let has_game_waiting = opening.resume.is_some() && self.run.has_progress();
        if is_wanted && !has_game_waiting && !opening.autoplay && !opening.figure {
            self.guide.choices = self.choices()?;
            self.guide.owes_hints = true;
        }
        Ok(())
    }

    /// A page that sets a mode has its game run at once. One that only sizes or dresses it need not.
    fn waits_with(&self, given: &Fields) -> bool {
        let is_mode = |Entry { setting, .. }: &Entry| {
            !(setting.is_live || setting.shapes_box || setting.is_preset)
                && given.iter().any(|(name, _)| name == setting.name)
        };
        G::Kind::waits_for_input(&self.run.game) && !self.run.setup.options.entries().iter().any(is_mode)
    }

    /// Plays for a person, where `play` is for a script. Under the pictures it starts the one that is marked.
    pub fn play_for_person(&mut self) -> Result<()> {
        let Guide { choices, is_players_own, .. } = &self.guide;
        let is_on_show = *is_players_own || choices.iter().any(|card| card.button.pressed == Some(true));
        match choices.first().filter(|_| !is_on_show) {
            Some(first) => self.order(first.button.order.clone(), &Filled::default()),
            None => self.start_clock(),
        }
    }

    /// The game is in play, and its clock stands until the first input since its start or a pause.
    pub(super) fn is_waiting(&self) -> bool {
        let is_untouched = self.run.is_live() && !self.guide.is_urged;
        let is_for_people = self.guide.may_wait && !self.is_autoplay && self.queue.bots[0].is_none();
        is_untouched && is_for_people && G::Kind::waits_for_input(&self.run.game)
    }

    pub(super) fn shows_hints(&self) -> bool {
        let is_learning = self.guide.owes_hints && (G::Kind::IS_PLAYED || !self.run.has_progress());
        self.transport == Transport::Playing && (is_learning || self.is_waiting())
    }

    pub(super) fn age_hints(&mut self) {
        self.guide.owes_hints &= self.run.tick < HINT_TICKS;
    }

    pub(super) fn show_choices(&mut self) -> Result<()> {
        let mut panel = Panel::new("What to play").gallery(self.choices()?);
        if self.has_options() {
            panel = panel.button(Button::new("More", EngineCommand::ShowOptions));
        }
        self.services.outbox.show(panel);
        Ok(())
    }

    fn choices(&mut self) -> Result<Vec<Card>> {
        self.call(|game, _, host| {
            host.unchanged();
            Ok(game.choices(host))
        })
    }
}
