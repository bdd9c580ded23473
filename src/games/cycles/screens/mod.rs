//! The modes, and what is around the playfield in each.

mod command;
mod editor;
mod galleries;
mod own;
mod placing;
mod results;
mod table;

pub use command::Command;
use placing::Placing;
pub use placing::begin as begin_placing;
pub use results::{crash_report, odds_chart};

use super::files;
use super::game::Cycles;
use super::options::ContestKind;
use super::view::sounds;
use crate::engine::{
    Action, Button, Card, Controls, Effect, Ending, File, Filled, Gesture, Host, Motion, Panel, Phase, Pixel, Pointer,
    Result, Rules, Screens, Setup, Stat,
};

/// How many cycles the live ranking lists.
const LIVE_PLACES: usize = 5;

pub enum Mode {
    /// Watching a race, or riding a duel.
    Contest,
    /// Laying out a race, which stays at its start meanwhile.
    Placing(Box<Placing>),
}

impl Cycles {
    fn is_placing(&self) -> bool {
        matches!(self.mode, Mode::Placing(_))
    }

    fn applies(&self, command: Command) -> bool {
        let is_race = self.rules.duel().is_none();
        match command {
            Command::ShowDuelForm | Command::StartDuel => true,
            Command::ShowRaces | Command::StartRace(_) => true,
            Command::ShowLadder | Command::StartRung(_) | Command::StartPair | Command::WatchRace => true,
            Command::ShowArenas | Command::ChooseArena(_) => self.options.rung == 0,
            Command::ShowTable | Command::ApplyTable | Command::RunOdds | Command::Export => is_race,
            Command::Place | Command::Rerun | Command::ShowResults | Command::Faster | Command::Slower => {
                is_race && !self.is_placing()
            }
            Command::Edit(_) | Command::Undo | Command::FinishPlacing => self.is_placing(),
        }
    }
}

impl Screens for Cycles {
    fn stats(&self) -> Vec<Stat> {
        match &self.mode {
            Mode::Contest => results::stats(self),
            Mode::Placing(placing) => vec![Stat::new("Cycles", placing.editor.roster().entries.len())],
        }
    }

    fn ending(&self) -> Ending {
        match self.rules.duel() {
            Some(duel) => results::duel_ending(self, duel),
            None => results::race_ending(&self.rules),
        }
    }

    fn choices(&mut self, host: &mut Host<Self>) -> Vec<Card> {
        galleries::choices(self, host)
    }

    fn tune(&self, phase: Phase) -> Option<&'static str> {
        (phase == Phase::Playing).then_some(sounds::TUNE)
    }

    fn toolbar(&self) -> Vec<Button> {
        match &self.mode {
            Mode::Contest => Vec::new(),
            Mode::Placing(placing) => placing.toolbar(),
        }
    }

    fn inset(&self) -> Option<Panel> {
        let is_racing = self.rules.duel().is_none() && !self.is_placing() && !self.rules.is_over();
        (self.options.ranking && is_racing).then(|| results::ranking("", &self.rules, LIVE_PLACES))
    }

    fn controls(&self) -> Controls {
        let is_turned = self.view.layout().is_some_and(|layout| layout.facing.is_turned);
        if self.is_placing() {
            return Controls {
                is_turned,
                is_editing: true,
                cursor: "crosshair",
                mouse_hint: "Click to add a cycle, and drag to aim it",
                touch_hint: "Touch to add a cycle, and drag to aim it",
                ..Controls::default()
            };
        }
        let seats = self.steering.people() as u8;
        let (mouse_hint, touch_hint) = match seats {
            0 => ("", ""),
            1 => ("Click beside your cycle to turn", "Swipe, or tap beside your cycle, to turn"),
            _ => ("", "Each player swipes or taps in their own zone"),
        };
        Controls {
            seats,
            is_turned,
            can_take_over: self.rules.duel().is_some(),
            mouse_hint,
            touch_hint,
            ..Controls::default()
        }
    }

    fn offers(&self, action: &Action<Command>) -> bool {
        let is_ridden = self.steering.people() > 0;
        match action.effect {
            Effect::Tap(_) => is_ridden,
            Effect::Hold(_) => is_ridden && self.options.boost,
            Effect::Command(command) => self.applies(command),
            Effect::Restart => true,
        }
    }

    fn command(&mut self, command: Command, filled: &Filled, host: &mut Host<Self>) -> Result<()> {
        if self.applies(command) { command.obey(self, filled, host) } else { Ok(()) }
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host<Self>) {
        match self.view.layout() {
            Some(layout) if self.is_placing() => placing::point(self, pointer, &layout, host),
            Some(layout) if pointer.motion == Motion::Down && host.phase == Phase::Playing => {
                self.steering.point_at(layout.nearest_cell(pointer.at));
            }
            _ => host.unchanged(),
        }
    }

    fn gesture(&self, _: Pixel) -> Gesture {
        if self.is_placing() { Gesture::Drag } else { Gesture::Swipe }
    }

    fn before_play(&mut self, _: &mut Host<Self>) -> Result<()> {
        placing::finish(self);
        Ok(())
    }

    /// Cycles make it a race; a map alone leaves a duel a duel.
    fn load(&mut self, file: File, host: &mut Host<Self>) -> Result<()> {
        let roster = files::read(&file.text, None)?;
        let mut setup = Setup { content: Some(file.text.clone()), ..host.new_setup() };
        if !roster.entries.is_empty() {
            setup.options.switch_to(ContestKind::Race);
            // A size that was chosen for what came before gives way to the file's own.
            setup.options.size.take_if(|chosen| roster.size.is_some_and(|stated| stated != *chosen));
        }
        host.start(setup);
        host.keep(file.or_titled());
        Ok(())
    }

    fn open_built_in(&mut self, host: &mut Host<Self>) -> Result<()> {
        Command::StartRace(self.options.roster).obey(self, &Filled::default(), host)
    }
}
