//! Choosing a set and a level, in panels over whatever mode is on screen.

use serde::{Deserialize, Serialize};

use super::command::Switch;
use super::errands::Export;
use super::sets::{open_kept, open_set, show_sets};
use super::{Sokoban, choices, navigation};
use crate::engine::{Button, Card, Field, Filled, Form, Frame, Host, Icon, LibraryCommand, Look, Panel, Result, form};
use crate::games::sokoban::files::{Level, LevelId, Pack, records};
use crate::games::sokoban::journey::{CHAPTERS, Chapter, STAGES_A_CHAPTER, Stars, stars_text};
use crate::games::sokoban::options::{MAX_LEVEL, Set};
use crate::games::sokoban::rules::{Plan, moves_text};
use crate::games::sokoban::view::{Mark, Painter};

/// Cards on a page. Each card's level is hashed to find its records, so huge levels come fewer at a time.
const PAGE: usize = 100;
const PAGE_OF_HUGE: usize = 10;
const HUGE_CELLS: usize = 4_000;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum BrowseCommand {
    /// The levels beside the one in play, or the sets if it has none.
    Show,
    /// To the journey's next stage.
    GoOn,
    /// Opens the editor, from any mode.
    Edit,
    Sets,
    OpenSet(Set),
    /// By its place among the library's names.
    OpenKept(usize),
    /// The page that holds this level.
    Page(usize),
    Choose(usize),
    ChooseTyped,
    Export,
}

form! {
    struct Typed {
        level: u32 = Field::int("Level", 1..=MAX_LEVEL, 1),
    }
}

/// What the last panel showed, which its buttons refer to.
#[derive(Default)]
pub enum Shown {
    #[default]
    Nothing,
    /// With the library's names.
    Sets(Vec<String>),
    Levels(Pack),
}

/// Of a card.
pub struct Picture {
    pub plan: Plan,
    /// Of the journey, for its scenery.
    pub chapter: Option<usize>,
}

impl Picture {
    pub fn of(plan: &Plan, chapter: Option<usize>) -> Self {
        Self { plan: plan.clone(), chapter }
    }
}

#[derive(Default)]
pub struct Browser {
    shown: Shown,
    pictures: Vec<Picture>,
    /// Those that the game opens on.
    pub choices: Vec<Picture>,
    painter: Painter,
}

impl Browser {
    /// A card names its picture by its place among these.
    pub fn show(&mut self, shown: Shown, pictures: Vec<Picture>) {
        self.shown = shown;
        self.pictures = pictures;
    }

    pub fn thumbnail(&mut self, picture: u32, frame: &mut Frame, look: &Look) {
        let picture = match picture.checked_sub(choices::FIRST_PICTURE) {
            Some(choice) => self.choices.get(choice as usize),
            None => self.pictures.get(picture as usize),
        };
        match picture.filter(|picture| !picture.plan.cells.is_empty()) {
            Some(Picture { plan, chapter }) => {
                self.painter.set_chapter(*chapter);
                self.painter.draw_card(frame, plan, look);
            }
            None => self.painter.draw_plan(frame, &Plan::new(1, 1), false, &[(0, Mark::Warning)], look),
        }
    }
}

pub fn command(game: &mut Sokoban, command: BrowseCommand, filled: &Filled, host: &mut Host<Sokoban>) -> Result<()> {
    match (command, &game.browser.shown) {
        (BrowseCommand::Show, _) => match game.mode.home().filter(|home| home.pack.has_many()) {
            Some(home) => show_levels(game, home.pack.clone(), home.number, host),
            None => show_sets(game, host)?,
        },
        (BrowseCommand::GoOn, _) => choices::go_on(game, host)?,
        (BrowseCommand::Edit, _) => game.switch(Some(Switch::OpenEditor), host)?,
        (BrowseCommand::Sets, _) => show_sets(game, host)?,
        (BrowseCommand::OpenSet(set), _) => open_set(game, set, host)?,
        (BrowseCommand::OpenKept(index), Shown::Sets(names)) if index < names.len() => {
            open_kept(game, &names[index].clone(), host)?;
        }
        (BrowseCommand::Page(number), Shown::Levels(pack)) => show_levels(game, pack.clone(), number, host),
        (BrowseCommand::Choose(number), Shown::Levels(pack)) => navigation::enter(game, pack.clone(), number, host)?,
        (BrowseCommand::ChooseTyped, Shown::Levels(pack)) => {
            let number = Typed::default().with(&filled.fields)?.level as usize;
            navigation::enter(game, pack.clone(), number, host)?;
        }
        (BrowseCommand::Export, Shown::Levels(pack)) => host.begin(Export::new(pack.clone())),
        _ => {}
    }
    Ok(())
}

/// Shows the page of `pack` that holds the level with that number. In the journey, a page is a chapter.
pub fn show_levels(game: &mut Sokoban, pack: Pack, number: usize, host: &mut Host<Sokoban>) {
    let levels = pack.levels();
    let number = number.clamp(pack.first(), pack.last());
    let chapter = pack.chapter_of(number);
    let is_huge = |level: &Level| level.board.as_ref().is_ok_and(|board| board.cells.len() > HUGE_CELLS);
    let page = match chapter {
        Some(_) => STAGES_A_CHAPTER,
        None if levels.iter().any(is_huge) => PAGE_OF_HUGE,
        None => PAGE,
    };
    let skipped = (number - pack.first()) / page * page;
    let first = pack.first() + skipped;
    let stars = chapter.map(|_| Stars::of(&pack, host));
    let mut pictures = Vec::new();
    let mut cards = Vec::new();
    for (number, level) in (first..first + page).zip(&levels[skipped..]) {
        let (button, note) = caption(game, number, level, stars.as_ref(), host);
        cards.push(Card { picture: pictures.len() as u32, note, button });
        pictures.push(Picture { plan: level.board.as_deref().cloned().unwrap_or_default(), chapter });
    }
    let mut panel = Panel::new(pack.title());
    if let Some(Chapter { name, idea }) = chapter.map(|chapter| &CHAPTERS[chapter]) {
        panel = Panel::new(&format!("{name}: {idea}")).button(Button::new("Map", BrowseCommand::OpenSet(Set::Journey)));
    } else {
        if levels.len() > page {
            panel = panel
                .form(&Typed { level: number as u32 })
                .button(Button::new("Earlier", BrowseCommand::Page(first.saturating_sub(page))).disabled(skipped == 0))
                .button(Button::new("Later", BrowseCommand::Page(first + page)).disabled(first + page > pack.last()))
                .button(Button::new("Go to level", BrowseCommand::ChooseTyped).primary());
        }
        panel = panel.button(Button::new("Export", BrowseCommand::Export));
    }
    if pack.source.set().is_none() {
        panel = panel.button(Button::new("Built-in levels", LibraryCommand::OpenBuiltIn));
    }
    host.show(panel.gallery(cards).button(Button::new("Other sets", BrowseCommand::Sets)));
    game.browser.show(Shown::Levels(pack), pictures);
}

/// A level's button, and the note below it.
fn caption(
    game: &Sokoban,
    number: usize,
    level: &Level,
    stars: Option<&Stars>,
    host: &Host<Sokoban>,
) -> (Button, String) {
    let is_numbered = level.title.is_empty() || level.title == number.to_string();
    let label = if is_numbered { number.to_string() } else { format!("{number}. {}", level.title) };
    let button = Button::new(&label, BrowseCommand::Choose(number));
    let id = match &level.board {
        Ok(board) => LevelId::of(board),
        Err(error) => return (button.disabled(true), error.to_string()),
    };
    let current = game.mode.home().filter(|home| *home.id() == id && home.number == number);
    let moves_so_far = match current {
        Some(home) if home.is_unfinished() => home.play().moves(),
        _ => game.memory.moves_on(&id),
    };
    let best = records::own_counts(host, &id);
    let note = match (stars, best) {
        _ if moves_so_far > 0 => format!("{} so far", moves_text(moves_so_far)),
        (Some(stars), _) if current.is_none() && !stars.is_open(number) => {
            return (button.disabled(true), "Locked".into());
        }
        (Some(stars), _) => stars_text(stars.at(number)),
        (None, Some(counts)) => counts.to_string(),
        (None, None) => String::new(),
    };
    let button = button.pressed(current.is_some());
    (if best.is_some() { button.icon(Icon::CHECK) } else { button }, note)
}
