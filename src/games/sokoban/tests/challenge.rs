//! Challenging a friend, and being challenged.

use super::player::{Player, ROOM};
use crate::engine::Store;

/// A win of `ROOM` in five moves, where three are enough.
const DETOUR: &str = "udrRR";

fn challenged_by(player: &Player) -> Player {
    Player::new(&[("shared", &player.session.challenge().unwrap().shared)])
}

fn invited() -> Player {
    challenged_by(Player::new(&[("data", ROOM)]).walk(DETOUR))
}

#[test]
fn a_win_is_sent_as_the_unsolved_level_with_the_count_to_beat() {
    let mut player = Player::new(&[("data", ROOM)]);
    let start = player.position();
    assert_eq!(player.walk(DETOUR).session.challenge().unwrap().boast.unwrap(), "5 moves");
    let friend = challenged_by(&player);
    assert_eq!((friend.position(), friend.stat("To beat")), (start, "5".into()));
    assert_eq!(friend.session.screen().invitation.unwrap().title, "Can you beat 5 moves?");
    assert_eq!(player.friend().position(), player.position(), "share() still gives the position");
}

#[test]
fn the_card_says_who_won_and_a_win_can_be_sent_back() {
    let mut friend = invited();
    assert_eq!(friend.click("Play").walk("ududrRR").ending(), "Your friend wins");
    assert_eq!(friend.click("Try again").walk(DETOUR).ending(), "A tie");
    assert!(friend.click("Try again").walk("rRR").ending().starts_with("You beat your friend!"));
    assert_eq!(challenged_by(&friend).stat("To beat"), "3");
}

#[test]
fn watching_the_friend_earns_nothing() {
    let mut friend = invited();
    assert_eq!(friend.click("Watch").wait(400).get("moves"), 5);
    assert_eq!(friend.click("Back to my game").get("moves"), 0);
    friend.act("details").click("Watch").act("right").act("right").act("right").act("right").click("Take over");
    assert_eq!(friend.walk("r").ending(), "Stage Clear Solved with the computer's help, for no record.");
    assert!(friend.store.keys("moves1:").is_empty() && friend.session.challenge().unwrap().boast.is_none());
}

#[test]
fn a_challenge_outlasts_a_reload_and_a_look_at_another_level() {
    let mut player = Player::new(&[("set", "journey")]);
    let mut friend = challenged_by(player.walk("udulluuurrdd"));
    let mut friend = friend.click("Play").walk("u").reloaded();
    assert_eq!((friend.get("moves"), friend.stat("To beat")), (1.into(), "12".into()));
    assert!(friend.session.screen().invitation.is_none());
    assert_eq!(friend.act("next").stat("Stage"), "2/80");
    assert_eq!(friend.act("previous").stat("To beat"), "12");
}

#[test]
fn an_unfinished_game_is_sent_as_it_stands() {
    let mut player = Player::new(&[("data", ROOM)]);
    assert!(player.walk("rR").session.challenge().unwrap().boast.is_none());
    assert_eq!(challenged_by(&player).position(), player.position());
}
