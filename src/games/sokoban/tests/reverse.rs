//! Reverse play, and its meeting with the forward game.

use serde_json::json;

use super::board;
use super::player::{Player, ROOM};
use crate::engine::Store;

/// The goal is in a doorway, and the hero starts on the side where no win ends.
const DOORWAY: &str = "9#|#@--#3-#|#3-.-$-#|#3-#3-#|9#";

fn in_reverse(data: &str) -> Player {
    let mut player = Player::new(&[("data", data)]);
    player.act("reverse");
    player
}

fn row(player: &Player, y: usize) -> String {
    player.get("reverse")[y].as_str().unwrap().into()
}

#[test]
fn keys_pull_until_the_hero_lets_go_and_the_forward_game_waits() {
    let mut player = Player::new(&[("data", ROOM)]);
    let own = player.walk("u").position();
    assert_eq!(row(player.act("reverse").walk("drrr"), 2), "#  .@$ #");
    assert_eq!(row(player.walk("r"), 2), "#  .@$ #", "nothing is pushed");
    assert_eq!(row(player.act("paint").walk("l"), 2), "#  + $ #");
    assert_eq!(row(player.act("paint").walk("rl"), 2), "#  +$  #");
    assert_eq!(row(player.act("undo"), 2), "#  .@$ #");
    assert_eq!((row(player.act("redo"), 2), player.stat("Pulls")), ("#  +$  #".into(), "1".into()));
    assert_eq!([player.position(), player.friend().position()], [own.clone(), own.clone()]);
    assert_eq!((player.click("Forward").position(), player.get("reverse")), (own, json!(null)));
}

#[test]
fn pulling_to_the_start_makes_a_win_of_the_players_own() {
    let mut player = in_reverse(ROOM);
    assert!(player.walk("rrrl").act("left").said().contains("have met"));
    assert_eq!(player.click("Finish").wait(120).ending(), "Stage Clear");
    assert_eq!(player.store.get(&player.store.keys("moves1:")[0]).unwrap().text, "rRR");
}

#[test]
fn the_forward_game_meets_the_reverse_one_and_the_reverse_one_meets_an_earlier_position() {
    let mut player = in_reverse(ROOM);
    player.stroke(&board(ROOM), &[(5, 2), (4, 2)]).click("Forward").walk("r");
    assert!(player.act("right").said().contains("have met"));
    assert_eq!(player.click("Finish").wait(120).get("moves"), 3);

    let mut player = Player::new(&[("data", ROOM)]);
    let lost = player.walk("rRdrU").position();
    player.act("reverse").stroke(&board(ROOM), &[(5, 2), (4, 2)]);
    assert_eq!(player.click("Finish").wait(120).get("solved"), true);
    while player.get("moves") != 0 {
        player.act("undo");
    }
    assert_eq!(player.act("undo").position(), lost, "the moves that were dropped are an undo away");
}

#[test]
fn the_hero_starts_on_any_side_until_he_has_pulled() {
    let mut player = in_reverse(DOORWAY);
    assert_eq!(row(player.click("Other side"), 1), "#   #@  #");
    assert_eq!(row(player.click("Other side"), 1), "#@  #   #");
    assert_eq!(row(player.stroke(&board(DOORWAY), &[(5, 2)]), 2), "#   $@. #");
    assert_eq!(row(player.walk("r").stroke(&board(DOORWAY), &[(1, 1)]), 2), "#    $+ #");
    assert!(!player.session.screen().toolbar.iter().any(|tool| tool.label == "Other side"));
}

#[test]
fn boxes_that_match_with_the_hero_elsewhere_are_no_meeting() {
    let mut player = in_reverse("9#|#2-.-$-@#|#-7#|9#");
    player.click("Other side").stroke(&board("9#|#2-.-$-@#|#-7#|9#"), &[(4, 1)]).walk("r");
    assert!(player.act("right").said().contains("have met"));
    let mut player = in_reverse("9#|#2-.@$2-#|9#");
    assert!(player.walk("r").act("right").said().contains("another side"));
    assert!(!player.session.screen().toolbar.iter().any(|tool| tool.label == "Finish"));
}

#[test]
fn a_reverse_game_outlasts_a_reload_and_a_restart_can_be_undone() {
    let mut player = in_reverse(ROOM);
    let pulled = player.walk("rrrl").get("reverse");
    let mut player = player.reloaded();
    assert_eq!(player.act("reverse").get("reverse"), pulled);
    assert_eq!(player.act("restart").click("Yes").stat("Pulls"), "0");
    assert_eq!(player.act("undo").get("reverse"), pulled);
}

#[test]
fn the_hero_starts_where_he_can_pull() {
    let mut player = Player::new(&[("set", "journey")]);
    assert_eq!(row(player.act("reverse"), 5), "### ###", "his own nook is shut by the box");
}
