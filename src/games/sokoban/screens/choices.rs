//! The pictures that the game opens on.

use super::browse::{BrowseCommand, Picture};
use super::{Sokoban, map, navigation};
use crate::engine::{Button, Card, Host, Order, Result};
use crate::games::sokoban::catalogue::built_in;
use crate::games::sokoban::files::{Pack, read_plan};
use crate::games::sokoban::journey::{self, Stars, tally};
use crate::games::sokoban::options::Set;

/// These pictures are numbered from here, since a gallery may open over them and close again.
pub const FIRST_PICTURE: u32 = 1_000;
/// A room that someone is still drawing.
const SKETCH: &str = "6#|#4-#|#-$-.|#-@--$|#-.|3#";
/// The map is pictured as it looks to someone who has come this far.
const MAP_STAGE: usize = 36;
/// The campaign's level that stands for the other sets.
const SAMPLE: usize = 45;

pub fn cards(game: &mut Sokoban, host: &Host<Sokoban>) -> Result<Vec<Card>> {
    let (pack, number) = next_stage(game, host)?;
    let (level, board) = pack.level(number)?;
    let stars = Stars::of(&built_in(Set::Journey)?, host);
    let chapter = journey::chapter_of(number);
    let is_on_show = game.mode.home().is_some_and(|home| home.pack.is_journey() && home.number == number);
    let cards = [
        ("Journey", format!("Stage {number}: {}", level.title), Order::from(BrowseCommand::GoOn)),
        ("Map", tally(&stars.0), BrowseCommand::OpenSet(Set::Journey).into()),
        ("More levels", "Small, endless, or your own".into(), BrowseCommand::Sets.into()),
        ("Make a level", "Draw it, test it, share it".into(), BrowseCommand::Edit.into()),
    ];
    game.browser.choices = vec![
        Picture::of(board, Some(chapter)),
        map::picture(journey::chapter_of(MAP_STAGE), &Stars(vec![1; MAP_STAGE - 1]), MAP_STAGE),
        Picture::of(built_in(Set::Campaign)?.level(SAMPLE)?.1, None),
        Picture { plan: read_plan(SKETCH)?, chapter: None },
    ];
    let card = |(picture, (label, note, order))| Card {
        picture,
        note,
        button: Button::new(label, order).pressed(picture == FIRST_PICTURE && is_on_show),
    };
    Ok((FIRST_PICTURE..).zip(cards).map(card).collect())
}

pub fn go_on(game: &mut Sokoban, host: &mut Host<Sokoban>) -> Result<()> {
    let (pack, number) = next_stage(game, host)?;
    navigation::enter(game, pack, number, host)
}

/// The journey's stage that the player is in the middle of, or else the first uncleared one from where they were.
fn next_stage(game: &Sokoban, host: &Host<Sokoban>) -> Result<(Pack, usize)> {
    let home = game.mode.home();
    if let Some(home) = home.filter(|home| home.pack.is_journey() && home.is_unfinished()) {
        return Ok((home.pack.clone(), home.number));
    }
    let pack = built_in(Set::Journey)?;
    let stars = Stars::of(&pack, host);
    let here = game.memory.place_in(Set::Journey, home).map_or(1, |place| place.number).min(pack.last());
    let is_due = |&stage: &usize| stars.at(stage) == 0 && (stage == here || stars.is_open(stage));
    let number = (here..=pack.last()).chain(1..here).find(is_due).unwrap_or(here);
    Ok((pack, number))
}
