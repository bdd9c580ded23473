use serde_json::json;

use super::{Session, click, each, finished, open};
use crate::engine::testing::{self, press};
use crate::engine::{Look, Motion, Outcome, Pixel, Pointer, Press, Size, Standing};
use crate::games::cycles::rules::lineup;

/// Two people at (6, 11) and (33, 18), as the countdown ends.
fn riding(more: &[(&str, &str)]) -> Session {
    let mut session = open(&[&[("mode", "duel"), ("rider2", "person")], more].concat());
    session.step(120).unwrap();
    assert_eq!(each(&session, "distance")[0], 0);
    session
}

#[test]
fn quick_turns_queue_and_a_reversal_is_ignored() {
    let mut session = riding(&[]);
    session.step(6).unwrap();
    for action in ["left", "up", "left", "right2", "down2"] {
        press(&mut session, action);
    }
    session.step(12).unwrap();
    assert_eq!(each(&session, "at"), json!([[6, 10], [32, 20]]));
}

#[test]
fn two_keys_make_a_diagonal_only_with_eight_directions() {
    for (directions, at) in [("8", [9, 8]), ("4", [8, 10])] {
        let mut session = riding(&[("directions", directions)]);
        session.input("up", Press::Down).unwrap();
        session.step(2).unwrap();
        session.input("right", Press::Down).unwrap();
        session.step(16).unwrap();
        assert_eq!(each(&session, "at")[0], json!(at));
    }
}

#[test]
fn a_tap_steers_toward_its_side() {
    for (directions, direction) in [("4", 4), ("8", 3)] {
        let mut session = riding(&[("directions", directions)]);
        session.draw(410, 310, &Look::new(true));
        session.play().unwrap();
        session.pointer(Pointer::mouse(Motion::Down, Pixel { x: 220, y: 250 })).unwrap();
        session.step(6).unwrap();
        assert_eq!(each(&session, "direction")[0], direction);
    }
}

#[test]
fn boost_doubles_the_speed_while_its_meter_lasts() {
    for (boost, distances) in [("on", [[19, 10], [22, 12]]), ("off", [[10, 10], [12, 12]])] {
        let mut session = riding(&[("boost", boost)]);
        session.input("boost", Press::Down).unwrap();
        for (ticks, distances) in [60, 12].into_iter().zip(distances) {
            session.step(ticks).unwrap();
            assert_eq!(each(&session, "distance"), json!(distances));
        }
    }
}

#[test]
fn a_draw_scores_nothing_and_the_match_goes_to_the_set_wins() {
    let mut session = riding(&[("wins", "2")]);
    session.step(34 * 6 + 100 + 120).unwrap();
    assert_eq!(testing::json(&session.state())["wins"], json!([0, 0]));
    for round in [2, 3] {
        assert_eq!(testing::json(&session.state())["round"], round);
        press(&mut session, "up");
        session.step(12 * 6 + 100 + 120).unwrap();
    }
    assert_eq!(testing::json(&session.state())["wins"], json!([0, 2]));
    assert_eq!(session.screen().ending.unwrap().title, "Player 2 wins the match");
    let replay = open(&[("shared", &session.share().unwrap())]);
    assert_eq!(replay.screen().replay.unwrap().standing, Some(Standing { score: 0, outcome: Outcome::Lost }));
}

#[test]
fn head_on_duels_are_drawn_at_odd_and_even_gaps() {
    for size in ["12x5", "13x5"] {
        let mut session = riding(&[("size", size)]);
        session.step(40).unwrap();
        assert_eq!(each(&session, "alive"), json!([false, false]));
        assert_eq!(each(&session, "distance")[0], each(&session, "distance")[1]);
    }
}

#[test]
fn a_lone_rider_scores_its_distance() {
    let session = finished(&[("mode", "duel"), ("rider2", "none")]);
    assert_eq!(session.screen().ending.unwrap().title, "33 cells");
}

#[test]
fn four_riders_fit_the_smallest_arenas() {
    for size in (5..12).flat_map(|width| (5..12).map(move |height| Size::new(width, height))) {
        let starts: std::collections::HashSet<_> = lineup(4, size).unwrap().iter().map(|entry| entry.at).collect();
        assert_eq!(starts.len(), 4, "{size:?}");
    }
    assert!(Session::new(&[("mode", "duel"), ("size", "4x9")]).is_err());
}

#[test]
fn a_match_of_every_kind_of_rider_replays_without_the_computers() {
    for (directions, boost, size) in [("4", "off", "16x12"), ("8", "on", "16x12"), ("4", "on", "70x5")] {
        let riders = [("rider2", "easy"), ("rider3", "medium"), ("rider4", "hard"), ("wins", "1"), ("mode", "duel")];
        let played = finished(&[&riders[..], &[("directions", directions), ("boost", boost), ("size", size)]].concat());
        assert_eq!(finished(&[("shared", &played.share().unwrap())]).hash(), played.hash());
    }
}

#[test]
fn taking_over_a_match_between_computers_gives_the_player_the_first_seat() {
    let mut played = open(&[("mode", "duel"), ("rider1", "medium"), ("rider2", "easy")]);
    played.step(60).unwrap();
    let mut session = open(&[("shared", &played.share().unwrap())]);
    session.step(60).unwrap();
    click(&mut session, "Take over");
    assert_eq!(session.screen().controls.seats, 1);

    // The seat stays the player's after a reload.
    let mut session = open(&[("resume", &session.save().unwrap().unwrap())]);
    press(&mut session, "left");
    session.step(60 + 7 * 6).unwrap();
    assert_eq!(each(&session, "at")[0], json!([0, 11]));
    assert_eq!(each(&session, "alive")[0], false);
}

#[test]
fn a_seek_back_into_an_earlier_round_draws_that_round() {
    let played = finished(&[("mode", "duel"), ("rider2", "easy"), ("wins", "2"), ("size", "16x12")]);
    let link = played.share().unwrap();
    let look = Look { calm: true, ..Look::new(true) };
    let seek = |session: &mut Session, tick| {
        let slider = crate::engine::Filled { slider: tick, ..Default::default() };
        testing::click(session, "Place in the replay", &slider).unwrap();
        session.finish_work().unwrap();
        session.draw(200, 150, &look).unwrap().pixels().to_vec()
    };
    let mut session = open(&[("shared", &link)]);
    let end = session.replay_length().unwrap();
    seek(&mut session, end);
    assert!(seek(&mut session, 150) == seek(&mut open(&[("shared", &link)]), 150));
}
