//! Races and arenas as pictures to choose from.

use super::Command;
use crate::engine::{Button, Card, Choice, Host, LibraryCommand, Panel, Result};
use crate::games::cycles::game::Cycles;
use crate::games::cycles::options::{BuiltInArena, BuiltInRoster};
use crate::games::cycles::rules::{Roster, Size};
use crate::games::cycles::{catalogue, files};

/// The library lists the rest.
const MOST_OWN_CARDS: usize = 12;

/// Cards, and beside them the rosters that their pictures show.
#[derive(Default)]
struct Gallery {
    cards: Vec<Card>,
    pictures: Vec<Roster>,
}

impl Gallery {
    fn add(&mut self, picture: Roster, note: String, button: Button) {
        self.cards.push(Card { picture: self.pictures.len() as u32, note, button });
        self.pictures.push(picture);
    }

    fn into_panel(self, title: &str, game: &mut Cycles) -> Panel {
        game.pictures = self.pictures;
        Panel::new(title).gallery(self.cards)
    }
}

/// The built-in races, and then the player's own.
pub fn show_races(game: &mut Cycles, host: &mut Host<Cycles>) -> Result<()> {
    let is_race = game.rules.duel().is_none();
    let usual = game.numbers.race_size;
    let mut gallery = Gallery::default();
    for choice in BuiltInRoster::all() {
        let roster = catalogue::roster(catalogue::newest_revision()?, choice, usual)?;
        let is_running = is_race && host.setup.content.is_none() && game.options.roster == choice;
        let note = cycle_count(&roster);
        gallery.add(roster, note, Button::new(choice.label(), Command::StartRace(choice)).pressed(is_running));
    }
    for name in host.library_names().into_iter().take(MOST_OWN_CARDS) {
        let Some(text) = host.library_text(&name) else { continue };
        let Ok(mut roster) = files::read(&text, None) else { continue };
        let extent = roster.extent();
        roster.size.get_or_insert(Size::new(extent.width.max(usual.width), extent.height.max(usual.height)));
        let note = format!("Yours: {}", cycle_count(&roster));
        let button = Button::new(&name, LibraryCommand::Open(name.clone()));
        gallery.add(roster, note, button.pressed(host.setup.content.as_ref() == Some(&text)));
    }

    let mut panel = gallery.into_panel("Races", game).button(Button::new("Arenas", Command::ShowArenas));
    if is_race && !host.is_replay {
        panel = panel.button(Button::new("Edit the roster", Command::ShowTable));
        if !game.is_placing() {
            panel = panel.button(Button::new("Place cycles", Command::Place));
        }
    }
    host.show(panel);
    Ok(())
}

pub fn show_arenas(game: &mut Cycles, host: &mut Host<Cycles>) -> Result<()> {
    let mut gallery = Gallery::default();
    for choice in BuiltInArena::all() {
        let picture = Roster { map: catalogue::map(catalogue::newest_revision()?, choice)?, ..Roster::default() };
        let is_running = !game.has_own_map && game.options.arena == choice;
        let button = Button::new(choice.label(), Command::ChooseArena(choice)).pressed(is_running);
        gallery.add(picture, String::new(), button);
    }
    host.show(gallery.into_panel("Arenas", game));
    Ok(())
}

fn cycle_count(roster: &Roster) -> String {
    match roster.entries.len() {
        0 => "a map".into(),
        1 => "1 cycle".into(),
        count => format!("{count} cycles"),
    }
}
