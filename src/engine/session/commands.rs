//! Named commands: the engine's own, and the way to the game's.

use super::Session;
use crate::engine::{Button, Object, Options, Panel, Purpose, Result, Setup};

impl Session {
    /// Runs the command of an action or a button. On an error the game is as it was.
    pub fn command(&mut self, name: &str, arg: &str) -> Result<()> {
        match name {
            "restart" if !self.about.restart_question.is_empty() && !self.run.game.is_over() => {
                let question = Panel::new("Restart").text(self.about.restart_question);
                self.show(question.button(Button::new("No", "")).button(Button::new("Yes", "restart!").primary()));
            }
            "restart" | "restart!" => {
                self.restart()?;
                if !self.run.game.edits_while_paused() {
                    self.play();
                }
            }
            "options" => {
                let options = self.captured(Purpose::Options)?.options;
                let fields = options.iter().filter(|(setting, _)| setting.in_form);
                let fields: Vec<_> = fields.map(|(setting, value)| (*setting, value.into())).collect();
                self.show(
                    Panel::new("Options").form(&fields).button(Button::new("Apply", "options!").primary().submits()),
                );
            }
            "options!" => {
                let names = self.about.options.iter().filter(|setting| setting.in_form).map(|setting| setting.name);
                self.set_options(&names.zip(arg.split('\t')).collect::<Vec<_>>())?;
            }
            "records" => self.show(self.records_panel()),
            "replay-record" => self.watch_record(arg)?,
            "cancel" => self.cancel(),
            _ => match name.strip_prefix("replay-") {
                Some(name) => self.viewer_command(name, arg)?,
                None => self.call(&mut |game, host| game.command(name, arg, host))?,
            },
        }
        Ok(())
    }

    /// Changes options: in place if all that differ are live, and otherwise by a new game.
    pub fn set_options(&mut self, changes: &[(&str, &str)]) -> Result<()> {
        let before = self.captured(Purpose::Options)?.options;
        let mut options: Options = before.clone();
        for (name, value) in changes {
            options.set(name, value)?;
        }
        let mut live = None;
        for ((setting, _), _) in options.iter().zip(before.iter()).filter(|(new, old)| new.1 != old.1) {
            live = Some(live.unwrap_or(true) && setting.live);
        }
        let Some(live) = live else { return Ok(()) };
        self.call(&mut |game, host| {
            if live {
                let kept = std::mem::replace(&mut host.setup.options, before.clone());
                let result = game.adjust(&options, host);
                host.setup.options = if result.is_ok() { options.clone() } else { kept };
                return result;
            }
            host.start(Setup { options: options.clone(), ..host.new_setup() });
            Ok(())
        })
    }

    fn show(&mut self, panel: Panel) {
        self.outbox.push(Object::new().with("panel", panel));
    }
}
