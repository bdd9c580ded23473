//! The seek bar, bookmarks, and exporting solutions.

use super::player::{PAIR, Player, ROOM};
use super::{moves_of, read_collection};
use crate::engine::testing::click;
use crate::engine::{Filled, Store};

fn seek<'a>(player: &'a mut Player, label: &str, slider: u32) -> &'a mut Player {
    click(&mut player.session, label, &Filled { slider, ..Filled::default() }).unwrap();
    player
}

#[test]
fn the_seek_bar_goes_both_ways_through_the_players_moves_and_a_win() {
    let mut player = Player::new(&[("data", PAIR)]);
    assert!(player.session.screen().toolbar.is_empty());
    let early = player.act("seekbar").walk("r").position();
    player.walk("rr");
    assert_eq!(seek(&mut player, "Move 3 of 3", 1).get("board"), early[7]);
    assert_eq!(player.get("phase"), "playing");
    assert_eq!(seek(&mut player, "Move 1 of 3", 99).get("phase"), "over");
    seek(&mut player, "Move 3 of 3", 1).walk("l");
    assert_eq!(seek(&mut player, "Move 2 of 2", 0).get("moves"), 0);
    assert!(!player.act("next").session.screen().toolbar.is_empty());
    assert!(player.click("Hide").session.screen().toolbar.is_empty());
}

#[test]
fn a_bookmark_outlasts_a_restart_and_a_reload_and_going_to_it_can_be_undone() {
    let mut player = Player::new(&[("data", ROOM)]);
    let marked = player.walk("rR").act("bookmark").act("bookmark").get("board");
    player.walk("u").act("bookmarks").click("Bookmark this position");
    let mut player = player.act("restart").click("Yes").reloaded();
    let own = player.walk("d").get("board");
    assert_eq!(player.act("bookmarks").choices(), ["2 moves", "3 moves", "Remove one", "Bookmark this position"]);
    assert_eq!(player.act("bookmarks").click("2 moves").get("board"), marked);
    assert_eq!(player.get("keys"), 1, "the keys go on counting");
    assert_eq!(player.act("bookmarks").click("Remove one").click("3 moves").act("bookmarks").choices().len(), 3);
    player.act("bookmarks").click("Remove one").click("2 moves").click("Put it back");
    assert_eq!(player.act("bookmarks").choices(), ["2 moves", "Remove one", "Bookmark this position"]);
    assert_eq!(player.act("undo").act("undo").act("undo").get("board"), own);
}

#[test]
fn go_back_returns_from_a_bookmark_in_one_press() {
    let mut player = Player::new(&[("data", ROOM)]);
    let own = player.walk("rR").act("bookmark").act("restart").click("Yes").walk("dr").get("board");
    assert_eq!(player.act("bookmarks").click("2 moves").click("Go back").get("board"), own);
}

#[test]
fn what_can_be_undone_or_redone_outlasts_a_reload() {
    let mut player = Player::new(&[("data", ROOM)]);
    let first = player.walk("urrr").position();
    let second = player.act("restart").click("Yes").walk("drr").get("board");
    let mut player = player.act("undo").act("undo").reloaded();
    assert_eq!(player.act("redo").act("redo").get("board"), second);
    let mut player = player.act("undo").act("undo").act("undo").reloaded();
    assert_eq!(player.act("undo").position(), first);
}

#[test]
fn a_reload_in_the_editor_opens_on_the_drawing_and_not_on_the_pictures() {
    let mut player = Player::new(&[]);
    let save = player.act("edit").session.save().unwrap().unwrap();
    let player = Player::with(&[("resume", &save), ("picker", "")], &player.store);
    assert!(player.session.screen().choices.is_empty() && !player.get("draft").is_null());
}

#[test]
fn moves_that_do_not_win_are_exported_as_a_snapshot_and_lost_letters_are_told() {
    let mut player = Player::new(&[]);
    player.open("Mine.sok", &format!("{PAIR}|Author: Fran\u{fffd}ois||Snapshot 1/0|l")).unwrap();
    assert!(player.said().contains("Letters are missing in level 2's notes"));
    let text = player.act("levels").click("Export").session.take_export();
    assert!(text.contains("\nSnapshot\nl\n"), "{text}");
}

#[test]
fn a_bookmark_remembers_that_the_computer_moved_and_a_damaged_one_is_passed_over() {
    let mut player = Player::new(&[("data", ROOM)]);
    player.act("solve").act("right").act("right").click("Take over").act("bookmark");
    let key = player.store.keys("bookmarks1:").remove(0);
    let text = format!("junk\n lll\n{}", player.store.get(&key).unwrap().text);
    player.store.keep(&key, 0, &text).unwrap();
    player.act("restart").click("Yes").act("bookmarks").click("2 moves").walk("r");
    assert_eq!(player.ending(), "Stage Clear Solved with the computer's help, for no record.");
}

#[test]
fn a_collection_is_exported_with_every_solution_and_opens_as_it_was() {
    let file = format!("{ROOM}|Title: Room|Author: Me|Solution: udrRR||6#|#@$$.#|6#||{PAIR}");
    let mut player = Player::new(&[]);
    player.open("Mine.sok", &file).unwrap().walk("rRurrdLulldRR").click("Shorten");
    player.act("next").act("next").walk("lll").act("levels").click("Export");
    assert!(player.said().contains("Left out: 1 of 4"));
    let text = player.session.take_export();
    assert!(text.contains("Author: Me\n\nSolution\nudrRR\n\nSolution (Fewest moves)\nrRurrdLulldRR\n"), "{text}");
    let exported = read_collection(&text).unwrap();
    let levels: Vec<_> = exported.levels.iter().map(|level| (&*level.title, level.solutions.join(" "))).collect();
    assert_eq!(levels, [("Room", "udrRR rRurrdLulldRR rRR".into()), ("One", String::new()), ("Two", "lLL".into())]);
    assert_eq!([exported.title, moves_of(&exported.levels[0].solution().unwrap())], ["Mine", "udrRR"]);
}

#[test]
fn an_export_keeps_the_title_that_the_file_gave_itself() {
    let mut player = Player::new(&[]);
    player.open("download.sok", &format!("Collection: Corridors||{PAIR}")).unwrap().act("levels").click("Export");
    assert_eq!(read_collection(&player.session.take_export()).unwrap().title, "Corridors");
}

#[test]
fn a_stored_solution_that_fails_is_reported() {
    let said = |moves: &str| {
        let mut player = Player::new(&[("data", &format!("{ROOM}|Solution: {moves}"))]);
        player.session.play().unwrap();
        player.wait(1).said()
    };
    assert!(said("rRuu").contains("can't be played: move 4"));
    assert!(said("rR").contains("do not win"));
    assert_eq!(said("rRR"), "");
}
