//! Playing a level through a session: keys, pointer, pasted moves, hints, the viewer and records.

use serde_json::json;

use super::player::{PAIR, Player, ROOM};
use super::{board, lurd};
use crate::engine::testing::{buttons_of, press};
use crate::engine::{
    Declaration, Filled, Gesture, Look, MemoryStore, Motion, Notice, Order, Pixel, Pointer, Press, Rng, Store,
};
use crate::games::sokoban::Sokoban;
use crate::games::sokoban::pilot::LOOK_TICKS;
use crate::games::sokoban::rules::routes;

const CLASSIC: [&str; 2] =
    ["rrdddddddrrrrrrrrrruulllllLLLLLddlluuRlddrruUUUU", "rrrrRdrrddrrrrddlllLLrddlluUUllldlUUrrrRR"];

fn in_room() -> Player {
    Player::new(&[("data", ROOM)])
}

#[test]
fn the_classic_stages_lead_to_an_ending_whatever_the_counts() {
    let mut player = Player::new(&[("set", "classic")]);
    player.walk("uu").walk(CLASSIC[0]).walk("dd");
    assert_eq!([player.get("phase"), player.get("keys"), player.get("moves")], [json!("over"), json!(50), json!(48)]);
    assert_eq!(player.ending(), "Stage Clear");
    player.click("Next stage");
    assert_eq!([player.get("stage"), player.get("keys"), player.get("title")], [json!(2), json!(0), json!("")]);
    assert_eq!(player.walk(CLASSIC[1]).ending(), "Stage Clear");
    assert!(player.click("Continue").ending().starts_with("The End"));
    player.click("Play again");
    assert_eq!([player.get("stage"), player.get("moves"), player.get("phase")], [json!(1), json!(0), json!("playing")]);
}

#[test]
fn restart_asks_first_and_can_be_undone_but_not_by_a_held_key() {
    let mut player = in_room();
    let before = player.walk("rr").position();
    assert_eq!(player.act("restart").position(), before);
    assert_eq!(player.click("Yes").get("keys"), 0);
    player.walk("u").act("undo");
    for _ in 0..3 {
        player.session.input("undo", Press::Repeat).unwrap();
    }
    assert_eq!(player.get("moves"), 0);
    assert_eq!(player.act("undo").position(), before);
    player.session.input("redo", Press::Repeat).unwrap();
    assert_eq!(player.position(), before);
}

#[test]
fn the_pointer_walks_and_moves_boxes_by_click_or_drag() {
    let (mut player, room) = (in_room(), board(ROOM));
    let gestures: Vec<_> =
        player.pixels(&room, &[(3, 2), (4, 2)]).into_iter().map(|at| player.session.gesture(at)).collect();
    assert_eq!(gestures, [Gesture::Drag, Gesture::Swipe]);
    player.stroke(&room, &[(6, 3)]);
    assert_eq!([player.get("moves"), player.get("keys")], [6, 0]);
    player.stroke(&room, &[(0, 0)]).stroke(&room, &[(3, 2)]).stroke(&room, &[(2, 2)]);
    assert_eq!(player.get("board")[2], "# $@ . #");
    assert_eq!(player.act("undo").get("moves"), 6);
    player.stroke(&room, &[(3, 2), (4, 2), (5, 2)]);
    assert_eq!([player.get("solved"), player.get("phase")], [json!(true), json!("playing")]);
    assert_eq!(player.wait(120).get("phase"), "over");
    assert!(!player.wait(300).session.wants_frames());
}

#[test]
fn pasted_moves_go_on_from_here_unless_they_are_a_whole_solution() {
    for (before, pasted, moves, is_solved) in [
        ("", "Solution: rRR", 3, true),
        ("r", "r", 2, false),
        ("r", "rr", 3, true),
        ("u", "rRR", 3, true),
        ("u", "u", 1, false),
        ("", "rRRrrrrrr", 3, true),
    ] {
        let mut player = in_room();
        player.walk(before).session.paste(pasted).unwrap();
        assert_eq!([player.get("moves"), player.get("solved")], [json!(moves), json!(is_solved)], "{before}, {pasted}");
    }
}

#[test]
fn the_form_takes_more_moves_than_fit_a_line() {
    let mut player = in_room();
    let moves = format!("{}\nrRR", "ud".repeat(300));
    player.act("details").click("Enter moves").submit("Play them", &[("moves", &moves)]).unwrap();
    assert_eq!([player.get("moves"), player.get("solved")], [json!(603), json!(true)]);
}

#[test]
fn a_hopeless_push_is_pointed_out_once_unless_that_is_turned_off() {
    let mut player = in_room();
    assert!(player.walk("rdr").act("up").said().contains("can't be won"));
    assert!(!player.act("left").said().contains("can't be won") && player.get("hopeless") == true);
    assert_eq!(player.act("undo").act("undo").get("hopeless"), false);
    assert_eq!(Player::new(&[("data", ROOM), ("warn", "off")]).walk("rdru").get("hopeless"), false);
}

#[test]
fn hints_lead_to_a_win() {
    let mut player = Player::new(&[("set", "classic"), ("level", "2")]);
    for _ in 0..60 {
        let said = player.act("hint").said();
        let Some((_, advice)) = said.split_once("marked box ") else { break };
        let words: Vec<_> = advice.split([' ', ',', ')']).collect();
        let [x, y] = [words[2], words[5]].map(|number| number.parse::<i32>().unwrap() - 1);
        let now = board(&serde_json::from_value::<Vec<String>>(player.get("board")).unwrap().join("\n"));
        let direction = lurd::read(&words[0][..1]).unwrap()[0];
        for direction in routes::push(&now, now.cell_at(x, y).unwrap(), direction).unwrap() {
            player.act(direction.name());
        }
    }
    assert_eq!(player.get("solved"), true);
    assert!(!player.session.screen().offered.contains(&"hint"));
}

#[test]
fn a_hint_in_a_lost_position_says_how_far_to_undo() {
    assert_eq!(in_room().walk("rRdrUluRR").act("hint").click("Undo 5 moves").get("moves"), 4);
    assert!(Player::new(&[("data", "7#|#@$*-.#|7#")]).act("solve").said().contains("This level is unsolvable"));
}

#[test]
fn a_search_ends_with_cancel_or_a_move() {
    let mut player = Player::new(&[("set", "classic")]);
    press(&mut player.session, "solve");
    assert!(player.session.screen().progress.is_some());
    player.session.cancel();
    assert_eq!(player.wait(60).get("moves"), 0);
    press(&mut player.session, "solve");
    assert_eq!(player.walk("r").wait(60).get("moves"), 1);
}

#[test]
fn a_solve_has_a_way_back_even_from_its_end_or_from_taking_over() {
    let mut player = in_room();
    let own = player.walk("u").position();
    assert_eq!(player.act("solve").wait(100).ending(), "Stage Clear Solved with the computer's help, for no record.");
    assert_eq!(player.reloaded().position(), own);
    assert_eq!(player.click("Watch again").wait(100).click("Back to my game").position(), own);
    player.act("details").click("Enter moves").submit("Play them", &[("moves", "drRR")]).unwrap();
    player.act("restart").walk("d").act("details").click("Watch").wait(LOOK_TICKS + 1).click("Take over");
    assert_eq!(player.get("board")[1], "#@     #");
    assert_eq!(player.act("undo").act("undo").get("board")[3], "#@     #");
}

#[test]
fn bests_are_kept_by_content_and_never_for_the_computer() {
    let store = MemoryStore::default();
    let visit = |data: &str| Player::with(&[("data", data)], &store);
    let link = visit(ROOM).act("solve").wait(100).session.share().unwrap();
    let mut copy = Player::with(&[("shared", &link)], &store);
    assert_eq!((copy.act("undo").walk("r").get("solved"), store.keys("").len()), (json!(true), 0));

    visit(ROOM).walk("udrRR");
    assert_eq!(visit(ROOM).walk("rRR").ending(), "Stage Clear A new best!");
    visit(ROOM).walk("ududrRR");
    let mut player = visit(&format!("5#|#@$.#|5#||{}|Title: Renamed", ROOM.replace('@', "p")));
    let picker = crate::engine::testing::json(&player.act("levels").session.take_mail()).to_string();
    assert!(picker.contains("3 moves, 2 pushes"));
    let own = player.act("levels").click("2. Renamed").walk("u").position();
    player.act("details").click("Watch").wait(100);
    assert_eq!([player.get("solved"), player.get("moves")], [json!(true), json!(3)]);
    assert_eq!(player.click("Back to my game").position(), own);
}

#[test]
fn the_picture_is_the_same_however_the_position_was_reached() {
    let picture = |player: &mut Player, dark| {
        player.session.invalidate();
        player.session.draw(160, 120, &Look::new(dark)).unwrap().clone()
    };
    let second = || Player::new(&[("data", PAIR), ("level", "2")]);
    let mut player = Player::new(&[("data", PAIR)]);
    picture(&mut player, false);
    player.act("next");
    assert!(picture(&mut player, false) == picture(&mut second(), false));
    assert!(picture(&mut player, true) == picture(&mut second(), true));
}

#[test]
fn autoplay_wins_and_goes_on() {
    let mut player = Player::new(&[("data", PAIR), ("autoplay", "")]);
    player.session.play().unwrap();
    assert_eq!(player.wait(260).get("stage"), 2);
}

/// Buttons are remembered, and pressed long after the mode that showed them.
#[test]
fn no_order_of_keys_buttons_and_pointer_events_panics_or_spoils_the_save() {
    let pan = Motion::Pan { dx: 9, dy: -9 };
    let motions = [Motion::Down, Motion::Drag, Motion::Up, Motion::Hover, Motion::Cancel, Motion::Zoom(1.4), pan];
    let mut rng = Rng::new(4);
    let mut player = Player::new(&[("data", &format!("{ROOM}||*-7#|--#@$-*.#|--7#||{PAIR}"))]);
    let actions = Declaration::of::<Sokoban>().actions;
    let mut buttons = std::collections::BTreeMap::<String, Order>::new();
    for _ in 0..6_000 {
        let session = &mut player.session;
        let at = Pixel { x: rng.between(-5, 70), y: rng.between(-5, 50) };
        match rng.below(9) {
            0..2 => _ = session.input(rng.pick(&actions).unwrap().name, Press::Down),
            2..4 => {
                if let Some(order) = buttons.values().nth(rng.below(buttons.len() as u32) as usize).cloned() {
                    _ = session.order(order, &Filled { slider: rng.below(5), ..Filled::default() });
                }
            }
            4..7 => session.pointer(Pointer::mouse(*rng.pick(&motions).unwrap(), at)).unwrap(),
            7 => {
                session.advance(50_000).unwrap();
                session.work().unwrap();
            }
            _ => _ = session.draw(64, 48, &Look::new(true)),
        }
        let mut shown = session.screen().toolbar;
        for notice in session.take_mail().notices {
            if let Notice::Panel { panel } = notice {
                shown.extend(buttons_of(panel).into_iter().take(8));
            }
        }
        buttons.extend(shown.into_iter().map(|button| (button.label.clone(), button.order.clone())));
        if rng.one_in(60) {
            let resumed = player.reloaded();
            assert_eq!([resumed.get("stage"), resumed.get("draft")], [player.get("stage"), player.get("draft")]);
        }
    }
    assert!(
        ["Take over", "Empty room", "Back to the editor", "Campaign"].iter().all(|&label| buttons.contains_key(label))
    );
}
