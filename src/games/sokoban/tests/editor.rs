//! The editor through a session.

use serde_json::json;

use super::player::{Player, ROOM};
use crate::engine::Store;
use crate::games::sokoban::rules::Plan;

const DRAWN: [&str; 7] = ["########", "#@$ .  #", "#      #", "########", "#      #", "#      #", "########"];

fn paint<'a>(player: &'a mut Player, tool: &str, cells: &[(i32, i32)]) -> &'a mut Player {
    player.click(tool).stroke(&Plan::new(12, 9), cells)
}

/// In the editor, with `DRAWN` on the sheet.
fn author() -> Player {
    let mut player = Player::new(&[("data", &format!("{ROOM}|Title: Old"))]);
    player.walk("u").act("edit").click("Empty room");
    paint(&mut player, "Wall", &[(3, 4), (8, 4)]);
    for (tool, cell) in [("Hero", (3, 2)), ("Box", (4, 2)), ("Goal", (6, 2))] {
        paint(&mut player, tool, &[cell]);
    }
    player
}

#[test]
fn the_editor_says_what_is_wrong_and_offers_only_what_applies() {
    let mut player = author();
    assert_eq!((player.get("draft"), player.stat("Level")), (json!(DRAWN), "playable".into()));
    assert_eq!(player.act("details").choices(), ["Export", "Share", "Embed", "Done"]);
    assert!(["hint", "next"].iter().all(|action| !player.session.screen().offered.contains(action)));
    assert_eq!(paint(&mut player, "Goal", &[(4, 6)]).stat("Level"), "needs a box");
    assert_eq!(paint(&mut player, "Box", &[(5, 2)]).stat("Level"), "out of reach");
    assert!(player.submit("Test", &[]).err().unwrap().message().contains("outside"));
    assert!(player.session.share().is_err());
    assert_eq!(player.act("details").choices(), ["Done"]);
    assert_eq!(player.act("undo").act("undo").get("draft"), json!(DRAWN));
}

#[test]
fn a_tested_draft_is_shared_unsolved_and_the_game_behind_it_waits() {
    let mut player = author();
    player.click("Name").submit("Export", &[("title", "Mine"), ("author", "Me")]).unwrap();
    assert!(player.session.take_export().ends_with("########\nTitle: Mine\nAuthor: Me\n"));
    assert_eq!(player.click("Test").walk("rr").get("phase"), "over");
    let friend = player.friend();
    assert_eq!([friend.get("board"), friend.get("title")], [json!(DRAWN), json!("Mine")]);
    let mut player = player.reloaded();
    assert_eq!(player.click("Back to the editor").get("draft"), json!(DRAWN));
    player.click("Close editor");
    assert_eq!([player.get("title"), player.get("moves")], [json!("Old"), json!(1)]);
    assert_eq!(player.reloaded().act("edit").get("draft"), json!(DRAWN));
}

#[test]
fn restart_and_empty_room_begin_an_untitled_drawing_that_can_be_undone() {
    let mut player = author();
    assert_eq!(player.friend().get("title"), "");
    player.act("restart");
    assert_eq!([player.get("phase"), player.get("draft")[1].clone()], ["paused", "#      #"]);
    assert_eq!(player.click("Undo").get("draft"), json!(DRAWN));
}

#[test]
fn every_drawing_is_in_the_library_and_a_mere_look_is_not() {
    let mut looker = Player::new(&[]);
    assert!(looker.act("edit").click("Empty room").act("edit").library().is_empty());

    let mut player = author();
    assert_eq!(player.library(), ["My level"]);
    player.click("Name").submit("Done", &[("title", "First")]).unwrap().click("Empty room");
    let unplayable = paint(&mut player, "Box", &[(4, 4)]).get("draft");
    player.act("edit").open("other.sok", ROOM).unwrap();
    assert_eq!(player.library(), ["First", "My level", "Old", "other"]);

    let mut player = player.reloaded();
    assert_eq!(player.click("My levels").click("Open").get("draft"), json!(DRAWN));
    paint(&mut player, "Wall", &[(8, 2)]);
    assert_eq!(player.library(), ["First", "My level", "Old", "other"], "it is edited in place");
    let edited = format!("{}Author: Me\n", player.store.get("library1:First").unwrap().text);
    player
        .click("My levels")
        .click("Manage")
        .click("Edit the text")
        .submit("Save and open", &[("text", &edited)])
        .unwrap();
    assert_eq!(paint(&mut player, "Wall", &[(8, 2)]).library().len(), 4, "also as text");
    let text = player.store.get("library1:My level").unwrap().text;
    assert_eq!(Player::new(&[]).open("exported.sok", &text).unwrap().get("draft"), unplayable);
}

#[test]
fn the_sheet_grows_where_it_is_painted_on_the_edge() {
    let mut player = Player::new(&[("data", ROOM)]);
    paint(player.act("edit"), "Wall", &[(0, 4)]).act("left").act("paint");
    assert_eq!(player.get("draft")[2], "## #@ $ . #");
}
