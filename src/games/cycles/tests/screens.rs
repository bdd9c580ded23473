use serde_json::{Value, json};

use super::{each, finished, open};
use crate::engine::{Look, Motion, Pixel, Pointer, Session, testing};

fn last_notice(session: &mut Session) -> Value {
    testing::json(&session.take_mail())["notices"].as_array().unwrap().last().unwrap().clone()
}

#[test]
fn the_roster_form_round_trips_and_a_bad_row_changes_nothing() {
    let mut session = open(&[("seed", "1"), ("roster", "swarm"), ("arena", "pillars")]);
    let before = session.hash();
    session.command("table", "").unwrap();
    let rows: Vec<Vec<String>> =
        serde_json::from_value(last_notice(&mut session)["panel"]["parts"][0]["rows"].take()).unwrap();
    session.command("table!", &rows.iter().map(|row| row.join("\t") + "\n").collect::<String>()).unwrap();
    assert_eq!(session.hash(), before);
    let refusal = session.command("table!", "#ff0000\t2\t999\t0\t1\t1\ton").unwrap_err();
    assert!(refusal.message().contains("line 1, column 3"), "{refusal}");
    assert_eq!(session.hash(), before);
}

#[test]
fn cycles_are_placed_aimed_moved_and_removed_with_the_pointer() {
    let mut session = open(&[("size", "20x20"), ("data", "red,N,1,1,0,0|blue,N,18,1,0,0")]);
    session.command("place", "").unwrap();
    session.draw(410, 410, &Look::new(false));
    let drag = |session: &mut Session, from: [i32; 2], to: [i32; 2]| {
        for (motion, [x, y]) in [(Motion::Down, from), (Motion::Drag, to), (Motion::Up, to)] {
            session.pointer(Pointer::mouse(motion, Pixel { x: 15 + 20 * x, y: 15 + 20 * y })).unwrap();
        }
    };
    drag(&mut session, [1, 1], [3, 4]);
    drag(&mut session, [18, 1], [18, 1]);
    session.command("tool", "remove").unwrap();
    drag(&mut session, [10, 10], [6, 14]);
    session.command("tool", "caprice").unwrap();
    session.command("placed", "").unwrap();
    session.command("export", "").unwrap();
    let saved = "colour,direction,x,y,speed,caprice,alive\nred,N,3,4,0,0,1\ndodgerblue,SW,10,10,2,2,1\n";
    assert_eq!(last_notice(&mut session)["export"][1], saved);
}

#[test]
fn a_thousand_races_are_charted_and_ties_share_the_win() {
    for (roster, shares, spread) in [
        ("red,E,0,0,0,0|blue,W,13,0,2,0", ["100.0%", "0.0%"], "9 – 9 – 9"),
        ("red,E,0,0,1,0|blue,W,13,0,1,0", ["50.0%"; 2], "6 – 6 – 6"),
    ] {
        let mut session = open(&[("size", "14x1"), ("data", roster)]);
        session.command("odds", "").unwrap();
        session.work().unwrap();
        assert_eq!(testing::json(&session.screen())["progress"][0], "Running 1,000 races");
        session.step(0).unwrap();
        let parts = &last_notice(&mut session)["panel"]["parts"];
        assert_eq!([&parts[0]["bars"][0]["text"], &parts[0]["bars"][1]["text"]], shares);
        assert_eq!(parts[1]["bars"][0]["text"], spread);
    }
}

#[test]
fn the_instant_pace_ends_the_same_race_in_a_frame() {
    let mut session = open(&[("size", "40x30"), ("pace", "turbo")]);
    session.command("faster", "").unwrap();
    session.play();
    session.advance(16_667).unwrap();
    assert_eq!(each(&session, "distance"), each(&finished(&[("size", "40x30")]), "distance"));
}

#[test]
fn the_forms_switch_between_duel_and_race() {
    let mut session = open(&[]);
    session.command("duel!", "person\thard\teasy\tnone\t8\tfast\t2\ton\trooms\t").unwrap();
    assert_eq!(testing::json(&session.state())["wins"], json!([0, 0, 0]));
    assert!(session.command("odds", "").is_err());
    session.load("red,E,100,100,1,1").unwrap();
    assert_eq!(each(&session, "at"), json!([[100, 100]]));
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
