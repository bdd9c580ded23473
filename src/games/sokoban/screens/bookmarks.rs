//! Bookmarks: positions of the level in play that the player can come back to.

use serde::{Deserialize, Serialize};

use super::Sokoban;
use super::browse::{Picture, Shown};
use super::mode::Mode;
use crate::engine::{Button, Card, Cue, Error, Host, Icon, Panel, Result};
use crate::games::sokoban::files::{LevelId, positions};
use crate::games::sokoban::rules::{Play, moves_text};

const MOST: usize = 24;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum BookmarkCommand {
    Show,
    /// The position on show.
    Add,
    /// By its place in the list, as for `Remove`.
    Go(usize),
    /// Shows the list to remove one from.
    ShowRemoval,
    Remove(usize),
    PutBack,
    /// To the position that `Go` left.
    GoBack,
}

pub fn command(game: &mut Sokoban, command: BookmarkCommand, host: &mut Host<Sokoban>) -> Result<()> {
    let Mode::Play(playing) = &mut game.mode else { return Ok(()) };
    let play = playing.play();
    let mut bookmarks = positions::bookmarks(host, playing.id(), play.start());
    match command {
        BookmarkCommand::Show | BookmarkCommand::ShowRemoval => {
            let is_removing = matches!(command, BookmarkCommand::ShowRemoval);
            host.show(if is_removing { removal_panel(&bookmarks) } else { panel(&bookmarks, play) });
            let chapter = playing.pack.chapter_of(playing.number);
            let pictures = bookmarks.iter().map(|play| Picture::of(play.board(), chapter)).collect();
            game.browser.show(Shown::Nothing, pictures);
        }
        BookmarkCommand::Add => add(bookmarks, play.clone(), playing.id(), host)?,
        BookmarkCommand::PutBack => {
            if let Some(removed) = game.memory.removed_bookmark.take_if(|removed| removed.start() == play.start()) {
                add(bookmarks, removed, playing.id(), host)?;
            }
        }
        BookmarkCommand::Remove(index) if index < bookmarks.len() => {
            game.memory.removed_bookmark = Some(bookmarks.remove(index));
            if positions::keep_bookmarks(host, playing.id(), &bookmarks) {
                host.say_with("Bookmark removed.", Button::new("Put it back", BookmarkCommand::PutBack));
            }
        }
        BookmarkCommand::Go(index) if index < bookmarks.len() => {
            game.memory.before_bookmark = Some(play.clone());
            playing.table.take_over(&bookmarks[index]);
            playing.table.has_message = true;
            host.say_with("At the bookmark.", Button::new("Go back", BookmarkCommand::GoBack));
            host.cue(Cue::CLICK);
            host.play();
        }
        BookmarkCommand::GoBack => {
            if let Some(before) = game.memory.before_bookmark.take_if(|before| before.start() == play.start()) {
                playing.table.take_over(&before);
                host.play();
            }
        }
        BookmarkCommand::Remove(_) | BookmarkCommand::Go(_) => {}
    }
    Ok(())
}

/// A position has one bookmark, by the shortest way that it has been reached.
fn add(mut bookmarks: Vec<Play>, play: Play, level: &LevelId, host: &mut Host<Sokoban>) -> Result<()> {
    match bookmarks.iter().position(|bookmark| bookmark.board() == play.board()) {
        Some(index) if bookmarks[index].moves() <= play.moves() => {}
        Some(index) => bookmarks[index] = play,
        None if bookmarks.len() < MOST => bookmarks.push(play),
        None => return Err(Error::new(format!("A level has room for {MOST} bookmarks. Remove one first"))),
    }
    if positions::keep_bookmarks(host, level, &bookmarks) {
        host.say("Bookmarked.");
        host.cue(Cue::CLICK);
    }
    Ok(())
}

fn panel(bookmarks: &[Play], play: &Play) -> Panel {
    let is_here = |bookmark: &Play| bookmark.board() == play.board();
    let panel = Panel::new("Bookmarks");
    let panel = if bookmarks.is_empty() {
        panel.text("Bookmark a position before you try something, and come back to it from here.")
    } else {
        let go =
            |index, label: &str| Button::new(label, BookmarkCommand::Go(index)).pressed(is_here(&bookmarks[index]));
        panel.gallery(cards(bookmarks, &go)).button(Button::new("Remove one", BookmarkCommand::ShowRemoval))
    };
    let add = Button::new("Bookmark this position", BookmarkCommand::Add).primary();
    panel.button(add.disabled(play.moves() == 0 || bookmarks.iter().any(is_here)))
}

fn removal_panel(bookmarks: &[Play]) -> Panel {
    let remove = |index, label: &str| Button::new(label, BookmarkCommand::Remove(index)).icon(Icon::BIN);
    let panel = Panel::new("Remove which bookmark?").gallery(cards(bookmarks, &remove));
    panel.button(Button::new("Keep them all", BookmarkCommand::Show))
}

fn cards(bookmarks: &[Play], button: &dyn Fn(usize, &str) -> Button) -> Vec<Card> {
    let card = |(index, bookmark): (usize, &Play)| Card {
        picture: index as u32,
        note: format!("{} still to place", bookmark.board().loose_boxes()),
        button: button(index, &moves_text(bookmark.moves())),
    };
    bookmarks.iter().enumerate().map(card).collect()
}
