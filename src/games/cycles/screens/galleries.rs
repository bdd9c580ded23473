//! What can be played, as pictures to choose from: the opening's, the ladder, races and arenas.

use super::Command;
use crate::engine::{Button, Card, Choice, Host, Icon, LibraryCommand, Panel, Result};
use crate::games::cycles::game::Cycles;
use crate::games::cycles::ladder::{self, LADDER};
use crate::games::cycles::options::{BuiltInArena, BuiltInRoster};
use crate::games::cycles::rules::Roster;
use crate::games::cycles::{catalogue, files, pictures};

/// The library lists the rest.
const MOST_OWN_CARDS: usize = 12;

fn add(cards: &mut Vec<Card>, picture: u32, note: &str, button: Button) {
    cards.push(Card { picture, note: note.into(), button });
}

/// What the game opens on.
pub fn choices(game: &Cycles, host: &Host<Cycles>) -> Vec<Card> {
    let won = ladder::rungs_won(host);
    let next = (won + 1).min(ladder::TOP);
    let Some(rung) = ladder::rung(next) else { return Vec::new() };
    let duel = Button::new(&format!("Duel {}", rung.name), Command::StartRung(next));
    let mut cards = Vec::new();
    add(&mut cards, next, rung.habit, duel.pressed(game.options.rung == next));
    let race = Button::new("Watch a race", Command::WatchRace);
    add(&mut cards, pictures::RACES + game.options.roster as u32, "They drive themselves", race);
    let pair = Button::new("Two players", Command::StartPair).pressed(game.steering.people() == 2);
    add(&mut cards, pictures::PAIR, "On one screen", pair);
    add(&mut cards, pictures::LADDER, &ladder::progress(won), Button::new("Ladder", Command::ShowLadder));
    cards
}

/// Each rung opens once the one below is won.
pub fn ladder(game: &Cycles, host: &Host<Cycles>) -> Panel {
    let won = ladder::rungs_won(host);
    let mut cards = Vec::new();
    for (rung, number) in LADDER.iter().zip(1..) {
        let button = Button::new(&format!("{number}. {}", rung.name), Command::StartRung(number));
        let button = button.pressed(game.options.rung == number).disabled(number > won + 1);
        add(&mut cards, number, rung.habit, if number <= won { button.icon(Icon::CHECK) } else { button });
    }
    Panel::new("Ladder").text("Beat each rider to meet the next.").gallery(cards)
}

/// The built-in races, and then the player's own.
pub fn races(game: &mut Cycles, host: &Host<Cycles>) -> Result<Panel> {
    let is_race = game.rules.duel().is_none();
    let mut cards = Vec::new();
    for choice in BuiltInRoster::all() {
        let roster = catalogue::roster(game.revision, choice, game.numbers.race_size)?;
        let is_running = is_race && host.setup.content.is_none() && game.options.roster == choice;
        let button = Button::new(choice.label(), Command::StartRace(choice)).pressed(is_running);
        add(&mut cards, pictures::RACES + choice as u32, &cycle_count(&roster), button);
    }
    game.pictured.clear();
    for name in host.library_names().iter().take(MOST_OWN_CARDS) {
        let Some(text) = host.library_text(name) else { continue };
        let Ok(roster) = files::read(&text, None) else { continue };
        let button = Button::new(name, LibraryCommand::Open(name.clone()));
        let button = button.pressed(host.setup.content.as_ref() == Some(&text));
        let note = format!("Yours: {}", cycle_count(&roster));
        add(&mut cards, pictures::OWN + game.pictured.len() as u32, &note, button);
        game.pictured.push(text);
    }

    let mut panel = Panel::new("Races").gallery(cards);
    for (label, command) in
        [("Arenas", Command::ShowArenas), ("Edit the roster", Command::ShowTable), ("Place cycles", Command::Place)]
    {
        if game.applies(command) && (!host.is_replay || matches!(command, Command::ShowArenas)) {
            panel = panel.button(Button::new(label, command));
        }
    }
    Ok(panel)
}

pub fn arenas(game: &Cycles) -> Panel {
    let mut cards = Vec::new();
    for choice in BuiltInArena::all() {
        let is_running = !game.has_own_map && game.options.arena == choice;
        let button = Button::new(choice.label(), Command::ChooseArena(choice)).pressed(is_running);
        add(&mut cards, pictures::ARENAS + choice as u32, "", button);
    }
    Panel::new("Arenas").gallery(cards)
}

fn cycle_count(roster: &Roster) -> String {
    match roster.entries.len() {
        0 => "a map".into(),
        1 => "1 cycle".into(),
        count => format!("{count} cycles"),
    }
}
