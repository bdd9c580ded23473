//! What the buttons of the menu, the panels and the editor do.

use super::Cycles;
use crate::engine::{Error, Host, Result, Setup};
use crate::games::cycles::editor::Editor;
use crate::games::cycles::odds::Odds;
use crate::games::cycles::roster::Roster;
use crate::games::cycles::{DUEL_OPTIONS, OPTIONS, PACES, screens};

impl Cycles {
    pub(super) fn obey(&mut self, name: &str, arg: &str, host: &mut Host) -> Result<()> {
        let size = self.arena().size;
        match name {
            "duel" => host.show(screens::duel_form(&self.setup_for("duel", host)?.options)),
            "duel!" => {
                let mut setup = self.setup_for("duel", host)?;
                for (setting, value) in OPTIONS[DUEL_OPTIONS].iter().zip(arg.split('\t')) {
                    setup.options.set(setting.name, value)?;
                }
                host.start(setup);
            }
            "races" => host.show(screens::races(self.duel().is_none())),
            "race!" => {
                let mut setup = Setup { content: None, ..self.setup_for("race", host)? };
                setup.options.set("roster", arg)?;
                host.start(setup);
                host.play();
            }
            _ if self.duel().is_some() => return Err(Error::new("That is for races: choose a race first")),
            "faster" | "slower" => {
                let pace = self.options.choice("pace");
                let (value, label) =
                    PACES[if name == "faster" { (pace + 1).min(PACES.len() - 1) } else { pace.saturating_sub(1) }];
                self.options.set("pace", value)?;
                host.setup.options = self.options.clone();
                host.say(&format!("Pace: {label}"));
            }
            "again" => {
                host.start(host.setup.clone());
                host.play();
            }
            "results" => host.show(screens::ranking("Results", &self.roster, self.arena(), usize::MAX)),
            "odds" => {
                let roster = self.editor.as_ref().map_or(&self.roster, |editor| &editor.draft);
                self.odds = Some(Odds::new(roster.clone(), size, host.setup.seed));
                host.pause();
            }
            "export" => host.export("roster.csv", &self.users_roster().write()),
            "table" => host.show(screens::roster_form(&self.users_roster(), size)),
            "table!" => {
                self.start_with(&Roster { entries: Roster::read(arg, size)?.entries, ..self.users_roster() }, host)
            }
            "place" if self.editor.is_none() => {
                self.editor = Some(Editor::new(self.roster.clone()));
                host.pause();
                host.say("Press to add a cycle, and drag to aim it. Drag a cycle to move it.");
            }
            "placed" => self.start_with(&self.users_roster(), host),
            "unplace" => self.editor = None,
            "tool" => self.editor.iter_mut().for_each(|editor| editor.command(arg)),
            _ => {}
        }
        self.view.forget();
        Ok(())
    }

    /// The roster as the user would save it, with any unfinished edits.
    pub(super) fn users_roster(&self) -> Roster {
        let mut roster = self.editor.as_ref().map_or(&self.roster, |editor| &editor.draft).clone();
        if !self.own_map {
            roster.map.clear();
        }
        roster
    }

    /// A new game's setup in that mode. A size that suits one mode does not suit the other.
    pub(super) fn setup_for(&self, mode: &str, host: &Host) -> Result<Setup> {
        let mut setup = host.new_setup();
        if setup.options.text("mode") != mode {
            setup.options.set("mode", mode)?;
            setup.options.set("size", "")?;
        }
        Ok(setup)
    }

    pub(super) fn start_with(&self, roster: &Roster, host: &mut Host) {
        host.start(Setup { content: Some(roster.write()), ..host.new_setup() });
    }
}
