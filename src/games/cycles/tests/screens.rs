use serde_json::{Value, json};

use super::{Session, click, each, finished, open};
use crate::engine::testing::{self, filled, press, shown_panel};
use crate::engine::{Fields, Filled, Look, Result};
use crate::games::cycles::files::colour;
use crate::games::cycles::names;
use crate::games::cycles::screens::Command;

fn table_rows(session: &mut Session) -> Vec<Fields> {
    press(session, "table");
    serde_json::from_value(testing::json(&shown_panel(session))["parts"][0]["rows"].take()).unwrap()
}

fn type_x(row: &mut Fields, x: &str) {
    row.iter_mut().find(|(name, _)| name == "x").unwrap().1 = x.into();
}

fn apply(session: &mut Session, rows: Vec<Fields>) -> Result<()> {
    session.order(Command::ApplyTable, &Filled { rows, ..Filled::default() })
}

fn odds(attributes: &[(&str, &str)]) -> Value {
    let mut session = open(attributes);
    press(&mut session, "odds");
    session.work().unwrap();
    assert_eq!(session.screen().progress.unwrap().label, "Running 1,000 races");
    session.finish_work().unwrap();
    testing::json(&shown_panel(&mut session))["parts"].take()
}

#[test]
fn the_table_changes_only_what_was_edited() {
    let mut session = open(&[("seed", "1"), ("roster", "swarm"), ("arena", "pillars")]);
    let before = session.hash();
    for x in ["11", "10"] {
        let mut rows = table_rows(&mut session);
        type_x(&mut rows[0], x);
        apply(&mut session, rows).unwrap();
        assert_eq!(session.hash() == before, x == "10");
    }
}

#[test]
fn a_bad_row_is_named_as_the_table_shows_it_and_changes_nothing() {
    let mut session = open(&[("data", "red,E,0,0,1,0|blue,E,5,0,1,0")]);
    let before = session.hash();
    for (x, refusal) in [
        ("160", "Row 2: 160, 0 is outside the arena. X goes up to 159, and Y to 119"),
        ("0", "Row 2: the cycle in row 1 already starts at 0, 0"),
        ("-1", "Row 2: X must be a whole number from 0 to 499, not \"-1\""),
    ] {
        let mut rows = table_rows(&mut session);
        type_x(&mut rows[1], x);
        assert_eq!(apply(&mut session, rows).unwrap_err().message(), refusal);
    }
    assert!(apply(&mut session, Vec::new()).is_err());
    assert_eq!(session.hash(), before);
}

#[test]
fn a_thousand_races_are_charted_and_ties_share_the_win() {
    for (roster, shares, spread) in [
        ("red,E,0,0,0,0|blue,W,13,0,2,0", ["100.0%", "0.0%"], "9 – 9 – 9"),
        ("red,E,0,0,1,0|blue,W,13,0,1,0", ["50.0%"; 2], "6 – 6 – 6"),
    ] {
        let parts = odds(&[("size", "14x1"), ("data", roster)]);
        assert_eq!([&parts[0]["bars"][0]["text"], &parts[0]["bars"][1]["text"]], shares);
        assert_eq!(parts[1]["bars"][0]["text"], spread);
    }
}

#[test]
fn a_cycle_that_sits_out_has_no_place_in_any_result() {
    let attributes = [("size", "1x1"), ("data", "red,E,0,0,1,0,no|blue,E,0,0,1,0")];
    let screen = finished(&attributes).screen();
    let ending = screen.ending.unwrap();
    assert_eq!((ending.title.as_str(), ending.rows.len()), ("Blue (2) wins", 1));
    assert_eq!(screen.stats[0].value, "0/1");
    assert_eq!(odds(&attributes)[0]["bars"].as_array().unwrap().len(), 1);

    let nobody = [("data", "red,E,0,0,1,0,no")];
    assert_eq!(finished(&nobody).screen().ending.unwrap().title, "Every cycle sat out");
    assert_eq!(odds(&nobody)[0]["text"], "Every cycle sat out.");
}

#[test]
fn colours_go_by_everyday_words() {
    let usual = ["Red", "Blue", "Green", "Yellow", "Purple", "Cyan", "Orange", "Pink"];
    assert_eq!(colour::USUAL.map(names::of_colour), usual);
    for word in usual.into_iter().chain(["Black", "White", "Grey", "Brown", "Teal", "Olive"]) {
        assert_eq!(names::of_colour(colour::read(&word.to_lowercase()).unwrap()), word);
    }
}

#[test]
fn the_instant_pace_ends_the_same_race_in_a_frame() {
    let mut session = open(&[("size", "40x30"), ("pace", "turbo")]);
    press(&mut session, "faster");
    session.play().unwrap();
    session.advance(16_667).unwrap();
    assert_eq!(each(&session, "distance"), each(&finished(&[("size", "40x30")]), "distance"));
}

#[test]
fn the_forms_switch_between_duel_and_race() {
    let mut session = open(&[("size", "300x200")]);
    press(&mut session, "duel");
    let chosen = filled(&[("rider2", "hard"), ("rider3", "easy"), ("size", "40x30")]);
    testing::click(&mut session, "Ride", &chosen).unwrap();
    assert_eq!(testing::json(&session.state())["wins"], json!([0, 0, 0]));
    assert_eq!(each(&session, "at")[0], json!([6, 11]));
    press(&mut session, "races");
    click(&mut session, "Classic");
    assert_eq!(each(&session, "at")[0], json!([20, 30]));
}

#[test]
fn only_what_applies_is_offered() {
    let offered = |session: &Session| session.screen().offered.join(" ");
    let mut race = open(&[]);
    assert_eq!(offered(&race), "duel races ladder arenas table place odds again export faster slower");
    race.step(10).unwrap();
    let replay = open(&[("shared", &race.share().unwrap())]);
    assert_eq!(offered(&replay), "duel races ladder arenas odds export faster slower");
    assert!(!replay.screen().controls.can_take_over);
    press(&mut race, "place");
    assert_eq!(offered(&race), "duel races ladder arenas table undo odds export");

    assert_eq!(offered(&open(&[("mode", "duel")])), "up left down right duel races ladder arenas");
    assert_eq!(offered(&open(&[("mode", "duel"), ("rider1", "easy"), ("boost", "on")])), "duel races ladder arenas");
    assert!(offered(&open(&[("mode", "duel"), ("rider2", "person"), ("boost", "on")])).contains("boost2"));
}

#[test]
fn trails_drawn_bit_by_bit_match_those_drawn_at_once() {
    for dark in [false, true] {
        let [gradual, sudden] = [1, 60].map(|ticks| {
            let mut session = open(&[("size", "40x30"), ("roster", "starburst")]);
            for _ in 0..60 / ticks {
                session.step(ticks).unwrap();
                session.draw(330, 250, &Look::new(dark));
            }
            session.frame().pixels().to_vec()
        });
        let differs =
            |(a, b): &(&u32, &u32)| a.to_le_bytes().iter().zip(b.to_le_bytes()).any(|(a, b)| a.abs_diff(b) > 3);
        assert_eq!(gradual.iter().zip(&sudden).filter(differs).count(), 0);
    }
}
