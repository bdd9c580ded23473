//! The ladder and the opening pictures, as a player meets them.

use serde_json::json;

use super::{Session, click, each, finished, open};
use crate::engine::testing::{self, buttons_of, press, shown_panel};
use crate::engine::{Look, Outcome, Phase};
use crate::games::cycles::ladder::TOP;
use crate::games::cycles::pictures;

/// Rides the first seat by keys, along the walls, to the end of the match.
fn ride_with_care(session: &mut Session) {
    const KEYS: [(&str, i64, i64); 4] = [("up", 0, -1), ("right", 1, 0), ("down", 0, 1), ("left", -1, 0)];
    while session.phase() != Phase::Over {
        let state = testing::json(&session.state());
        let rider = &state["cycles"][0];
        let [x, y] = [0, 1].map(|axis| rider["at"][axis].as_i64().unwrap());
        let is_free = |&(_, right, down): &(&str, i64, i64)| {
            let row = state["board"][(y + down) as usize].as_str().unwrap_or("");
            row.as_bytes().get((x + right) as usize) == Some(&b'.')
        };
        let heading = rider["direction"].as_u64().unwrap() as usize / 2;
        let ways = if rider["distance"] == 0 { [3, 0, 1] } else { [heading, heading + 1, heading + 3] };
        if let Some((key, ..)) = ways.map(|way| KEYS[way % 4]).into_iter().find(is_free) {
            press(session, key);
        }
        session.step(9).unwrap();
    }
}

/// The labels of the ladder's cards that can be pressed.
fn open_rungs(session: &mut Session) -> Vec<String> {
    press(session, "ladder");
    buttons_of(shown_panel(session)).iter().filter(|card| !card.disabled).map(|card| card.label.clone()).collect()
}

#[test]
fn a_win_opens_the_next_rung_and_leads_to_it() {
    let mut session = open(&[("rung", "1"), ("wide", "on"), ("seed", "1")]);
    assert_eq!(open_rungs(&mut session), ["1. Moth"]);
    ride_with_care(&mut session);
    let ending = session.screen().ending.unwrap();
    assert_eq!(ending.title, "You win the match");
    assert_eq!(ending.rows.iter().map(|row| row.label).collect::<Vec<_>>(), ["Points", "You", "Moth", "New best"]);
    assert_eq!(open_rungs(&mut session), ["1. Moth", "2. Ruler"]);

    let standing = open(&[("shared", &session.share().unwrap())]).screen().replay.unwrap().standing.unwrap();
    assert!(standing.outcome == Outcome::Won && (1000..2000).contains(&standing.score), "{standing:?}");

    click(&mut session, "Next rider");
    assert_eq!((session.phase(), session.screen().stats[2].label), (Phase::Playing, "Ruler"));
}

#[test]
fn a_loss_opens_nothing() {
    let mut session = finished(&[("rung", "1"), ("size", "12x8"), ("seed", "2")]);
    assert_eq!(session.screen().ending.unwrap().title, "Moth wins the match");
    assert_eq!(open_rungs(&mut session), ["1. Moth"]);
}

#[test]
fn a_win_with_the_computers_help_opens_nothing() {
    let mut session = open(&[("rung", "1"), ("seed", "1"), ("autoplay", "")]);
    session.step(1).unwrap();
    session.set_autoplay(false);
    ride_with_care(&mut session);
    assert_eq!(session.screen().ending.unwrap().title, "You win the match");
    assert_eq!(open_rungs(&mut session), ["1. Moth"]);
}

#[test]
fn races_and_the_duels_form_lead_off_the_ladder() {
    let mut session = open(&[("rung", "8"), ("wide", "on")]);
    assert_eq!(each(&session, "alive"), json!([true; 4].to_vec()));
    press(&mut session, "duel");
    testing::click(&mut session, "Ride", &testing::filled(&[("rider2", "hard")])).unwrap();
    let labels: Vec<_> = session.screen().stats.iter().map(|stat| stat.label).collect();
    assert_eq!(labels, ["Points", "You", "Hard bot"]);
    assert_eq!(testing::json(&session.state())["size"], json!([40, 24]));

    let mut session = open(&[("rung", "1"), ("wide", "on")]);
    press(&mut session, "races");
    click(&mut session, "Loom");
    assert_eq!(testing::json(&session.state())["size"], json!([160, 96]));
}

#[test]
fn every_card_has_a_picture_of_its_own() {
    let mut session = open(&[]);
    let numbers = (0..=TOP).chain(pictures::ARENAS..pictures::ARENAS + 5).chain(pictures::RACES..pictures::RACES + 7);
    let mut seen = vec![session.thumbnail(u32::MAX, 120, 90, &Look::new(true))];
    for number in numbers {
        let picture = session.thumbnail(number, 120, 90, &Look::new(true));
        assert!(!seen.contains(&picture), "{number}");
        seen.push(picture);
    }
}
