//! What players do: actions, the pointer, buttons and changes of options.

use super::{Kind, Session, Transport};
use crate::engine::form::{OPTIONS_GROUP, Setting};
use crate::engine::text::quote;
use crate::engine::{
    Action, Button, Effect, EngineCommand, Entry, Error, Filled, Form, Gesture, Motion, Notice, Order, Panel, Pixel,
    Playable, Pointer, Press, Purpose, Result, Setup,
};

/// Who is changing the options.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Changer {
    Page,
    Player,
}

impl<G: Playable> Session<G> {
    /// Presses or releases a declared action. One that has no use just now does nothing.
    pub fn input(&mut self, name: &str, press: Press) -> Result<()> {
        let action = self.seated(Self::action_named(name)?);
        match (action.effect, press) {
            (Effect::Tap(control) | Effect::Hold(control), Press::Up) => self.queue.release(control),
            (_, Press::Up) => {}
            _ if !self.hears(action) => {}
            (Effect::Tap(control), _) => {
                self.take_the_wheel();
                self.queue.tap(control);
            }
            (Effect::Hold(control), _) => {
                self.take_the_wheel();
                self.queue.hold(control);
            }
            (Effect::Restart, _) => self.engine_command(EngineCommand::Restart, &Filled::default())?,
            (Effect::Command(command), _) => self.game_command(command, &Filled::default(), press)?,
        }
        Ok(())
    }

    pub fn pointer(&mut self, pointer: Pointer) -> Result<()> {
        if !self.guide.choices.is_empty() {
            return Ok(());
        }
        if pointer.motion == Motion::Down {
            self.take_the_wheel();
        }
        self.call(|game, _, host| {
            game.pointer(pointer, host);
            Ok(())
        })
    }

    pub fn gesture(&self, at: Pixel) -> Gesture {
        self.run.game.gesture(at)
    }

    /// Does what a button asks. On an error the game is as it was.
    pub fn order(&mut self, order: impl Into<Order>, filled: &Filled) -> Result<()> {
        self.press_button(order.into(), filled, Press::Down)
    }

    /// As `order`, for a button that may be repeating.
    pub fn press_button(&mut self, order: Order, filled: &Filled, press: Press) -> Result<()> {
        match order {
            Order::Close => Ok(()),
            Order::Engine(command) => self.engine_command(command, filled),
            Order::Game(bytes) => {
                let command = postcard::from_bytes(&bytes).map_err(|_| Error::new("That button is another game's"))?;
                self.game_command(command, filled, press)
            }
        }
    }

    /// Changes options by their attributes.
    pub fn configure(&mut self, attributes: &[(String, String)]) -> Result<()> {
        let before = self.captured(Purpose::Options)?.options;
        let mut options = before.clone();
        for (name, value) in attributes {
            options.set(name, value)?;
        }
        self.change_options(before, options, Changer::Page)
    }

    /// A player steers, so the clock neither waits nor follows what was played before.
    fn take_the_wheel(&mut self) {
        self.guide.is_urged = true;
        self.leave_past();
    }

    /// Whether the action's key reaches the game.
    pub(super) fn hears(&self, action: &Action<G::Command>) -> bool {
        (action.is_in_replays || self.run.viewer().is_none()) && self.run.game.offers(self.seated(action))
    }

    pub(super) fn has_player_for(&self, action: &Action<G::Command>) -> bool {
        action.info.seat < self.run.game.controls().seats.max(1)
    }

    /// An empty seat's keys are a second set for the first player.
    fn seated<'a>(&self, action: &'a Action<G::Command>) -> &'a Action<G::Command> {
        if self.has_player_for(action) { action } else { Self::for_first_seat(action) }
    }

    pub(super) fn for_first_seat(action: &Action<G::Command>) -> &Action<G::Command> {
        let is_twin = |first: &&Action<_>| first.info.seat == 0 && first.info.pad == action.info.pad;
        G::ABOUT.actions.iter().find(is_twin).unwrap_or(action)
    }

    pub(super) fn action_named(name: &str) -> Result<&'static Action<G::Command>> {
        let named = G::ABOUT.actions.iter().find(|action| action.info.name == name);
        named.ok_or_else(|| Error::new(format!("there is no action {}", quote(name))))
    }

    fn game_command(&mut self, command: G::Command, filled: &Filled, press: Press) -> Result<()> {
        self.call(|game, _, host| {
            host.is_repeat = press == Press::Repeat;
            game.command(command, filled, host)
        })
    }

    fn engine_command(&mut self, command: EngineCommand, filled: &Filled) -> Result<()> {
        match command {
            EngineCommand::Restart => self.ask_to_restart()?,
            EngineCommand::RestartNow => self.restart_and_go_on()?,
            EngineCommand::Cancel => self.cancel(),
            EngineCommand::DismissStart if self.transport == Transport::Ready => self.set_transport(Transport::Paused),
            EngineCommand::DismissStart => {}
            EngineCommand::ShowChoices => self.show_choices()?,
            EngineCommand::ShowOptions => {
                let mut form = Panel::new("Options");
                if G::Kind::IS_PLAYED && self.run.setup.content.is_some() {
                    form = form.text("The open file may overrule some of these.");
                }
                form = form.form_group(&self.captured(Purpose::Options)?.options, OPTIONS_GROUP);
                self.services.outbox.show(form.button(Button::new("Apply", EngineCommand::ApplyOptions).primary()));
            }
            EngineCommand::ApplyOptions => {
                let before = self.captured(Purpose::Options)?.options;
                let options = before.with(&filled.fields)?;
                self.change_options(before, options, Changer::Player)?;
            }
            EngineCommand::ShowBestScores => self.services.outbox.show(self.best_scores()),
            EngineCommand::WatchBest(key) => self.watch_best(&key)?,
            EngineCommand::ShowEarlierGames => self.services.outbox.show(self.earlier.panel()),
            EngineCommand::ReturnTo(number) => self.return_to(number)?,
            EngineCommand::Replay(command) => self.replay_command(command, filled)?,
            EngineCommand::Library(command) => self.library_command(command, filled)?,
            EngineCommand::Share => self.services.outbox.post(Notice::Share),
            EngineCommand::Embed => self.services.outbox.post(Notice::Embed),
        }
        Ok(())
    }

    fn ask_to_restart(&mut self) -> Result<()> {
        let is_plain = self.run.is_over() || self.run.game.controls().is_editing;
        let Some(question) = G::ABOUT.restart_question.filter(|_| !is_plain) else { return self.restart_and_go_on() };
        let panel = Panel::new("Restart").text(question).button(Button::new("No", Order::Close));
        self.services.outbox.show(panel.button(Button::new("Yes", EngineCommand::RestartNow).primary()));
        Ok(())
    }

    /// The player is already here, so the start card stays away.
    fn restart_and_go_on(&mut self) -> Result<()> {
        self.restart()?;
        if self.run.game.controls().is_editing {
            self.set_transport(Transport::Paused);
            Ok(())
        } else {
            self.start_clock()
        }
    }

    /// In place if all that differ are live, and otherwise by a new game.
    fn change_options(&mut self, before: G::Options, options: G::Options, changer: Changer) -> Result<()> {
        let (entries, old_entries) = (options.entries(), before.entries());
        let changes = |is_of_kind: fn(&Setting) -> bool| {
            entries.iter().zip(&old_entries).any(|(new, old)| new.value != old.value && is_of_kind(&new.setting))
        };
        if !changes(|_| true) {
            return Ok(());
        }
        self.call(|game, _, host| {
            if !changes(|setting| !setting.is_live) {
                let kept = std::mem::replace(&mut host.setup.options, before);
                let result = game.adjust(&options, host);
                host.setup.options = if result.is_ok() { options } else { kept };
                return result;
            }
            let mut setup = Setup { options, ..host.new_setup() };
            if changer == Changer::Player {
                setup.content.take_if(|_| changes(|setting| setting.picks_built_in));
                for Entry { setting, .. } in entries.iter().filter(|entry| entry.setting.is_preset) {
                    setup.options.put(setting.name, &setting.default);
                }
            }
            host.start(setup);
            Ok(())
        })
    }
}
