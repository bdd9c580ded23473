//! Choosing a set of levels: a built-in one, an endless one, or one from the library.

use super::browse::{BrowseCommand, Picture, Shown};
use super::errands::{Arrival, fetch};
use super::{Sokoban, navigation};
use crate::engine::{Button, Card, Choice, Error, File, Host, LibraryCommand, Panel, Result, Row};
use crate::games::sokoban::catalogue::{CATALOGUE, built_in};
use crate::games::sokoban::files::Sheet;
use crate::games::sokoban::files::whereabouts::Place;
use crate::games::sokoban::jobs::supply::Supply;
use crate::games::sokoban::options::Set;

/// A set with a file shows its levels. An endless one goes on where it was left.
pub fn open_set(game: &mut Sokoban, set: Set, host: &mut Host<Sokoban>) -> Result<()> {
    let numbers = CATALOGUE.numbers(host.setup.version)?;
    if numbers.recipe(set).is_none() {
        return fetch(game, Supply::set(numbers, set, 0, 1)?, Arrival::Browse, host);
    }
    let first = Place { set, seed: host.next_seed, number: 1 };
    navigation::go_to(game, game.memory.place_in(set, game.mode.home()).unwrap_or(first), host)
}

pub fn open_kept(game: &mut Sokoban, name: &str, host: &mut Host<Sokoban>) -> Result<()> {
    let text = host.library_text(name).ok_or_else(|| Error::new("Those levels are no longer in the library"))?;
    if Sheet::is_draft(&text) {
        return navigation::load(game, File::new(name, &text), host);
    }
    fetch(game, Supply::file(Some(name), &text)?, Arrival::Browse, host)
}

pub fn show_sets(game: &mut Sokoban, host: &mut Host<Sokoban>) -> Result<()> {
    let (journey, campaign, classic) = (built_in(Set::Journey)?, built_in(Set::Campaign)?, built_in(Set::Classic)?);
    let home = game.mode.home();
    let mut pictures = Vec::new();
    let mut cards = Vec::new();
    for set in [Set::Journey, Set::Campaign, Set::Classic, Set::Easy, Set::Medium, Set::Hard] {
        // The generator made most of the campaign, so those levels show well what an endless set is like.
        let (sample, note) = match set {
            Set::Journey => (journey.level(8), format!("{} levels. Start here", journey.levels().len())),
            Set::Campaign => (campaign.level(5), format!("{} small levels", campaign.levels().len())),
            Set::Classic => (classic.level(1), format!("{} levels", classic.levels().len())),
            Set::Easy => (campaign.level(7), "Two boxes".into()),
            Set::Medium => (campaign.level(25), "Three boxes".into()),
            Set::Hard => (campaign.level(45), "Four boxes".into()),
        };
        let (_, board) = sample?;
        let note = game.memory.place_in(set, home).map_or(note, |place| format!("At stage {}", place.number));
        let is_current = home.is_some_and(|home| home.pack.source.set() == Some(set));
        let button = Button::new(set.label(), BrowseCommand::OpenSet(set)).pressed(is_current);
        cards.push(Card { picture: pictures.len() as u32, note, button });
        pictures.push(Picture::of(board, (set == Set::Journey).then_some(0)));
    }
    let names = host.library_names();
    let row = |(index, name): (usize, &String)| Row {
        cells: vec![name.clone()],
        buttons: vec![Button::new("Open", BrowseCommand::OpenKept(index))],
        ..Row::default()
    };
    let mut panel = Panel::new("Level sets").gallery(cards);
    if !names.is_empty() {
        panel = panel.table(&["My levels"], names.iter().enumerate().map(row).collect());
    }
    host.show(
        panel
            .button(Button::new("My levels", LibraryCommand::Show))
            .button(Button::new("Open a file", LibraryCommand::PickFile)),
    );
    game.browser.show(Shown::Sets(names), pictures);
    Ok(())
}
