use proptest::prelude::*;
use serde_json::json;

use super::{Session, click, each, exported, library, open};
use crate::engine::testing::{press, seeded};
use crate::engine::{File, Look, Motion, Phase, Pixel, Pointer, PointerButton};

const PAIR: &str = "red,N,1,1,0,0|blue,N,18,1,0,0";

/// In an arena of 20 x 20 cells, each 20 pixels wide.
fn placing(attributes: &[(&str, &str)]) -> Session {
    let mut session = open(&[&[("size", "20x20")], attributes].concat());
    begin(&mut session);
    session
}

fn begin(session: &mut Session) {
    press(session, "place");
    session.draw(410, 410, &Look::new(false));
}

fn point(session: &mut Session, motion: Motion, button: PointerButton, (x, y): (i32, i32)) {
    session.pointer(Pointer { button, ..Pointer::mouse(motion, Pixel { x: 15 + 20 * x, y: 15 + 20 * y }) }).unwrap();
}

fn drag(session: &mut Session, from: (i32, i32), to: (i32, i32)) {
    for (motion, cell) in [(Motion::Down, from), (Motion::Drag, to), (Motion::Up, to)] {
        point(session, motion, PointerButton::Left, cell);
    }
}

#[test]
fn cycles_are_placed_aimed_moved_and_removed_with_the_pointer() {
    let mut session = placing(&[("data", PAIR)]);
    drag(&mut session, (1, 1), (3, 4));
    point(&mut session, Motion::Down, PointerButton::Right, (18, 1));
    point(&mut session, Motion::Up, PointerButton::Right, (18, 1));
    drag(&mut session, (10, 10), (6, 14));
    click(&mut session, "Wild");
    click(&mut session, "Done");
    let saved = "arena size,20x20\ncolour,direction,x,y,speed,caprice,alive\nred,N,3,4,0,0,1\ntomato,SW,10,10,2,2,1\n";
    assert_eq!(exported(&mut session), saved);
    assert_eq!(session.phase(), Phase::Ready);
}

#[test]
fn a_press_that_becomes_a_pinch_places_nothing() {
    let mut session = placing(&[("data", PAIR)]);
    for motion in [Motion::Down, Motion::Cancel, Motion::Up] {
        point(&mut session, motion, PointerButton::Left, (10, 10));
    }
    assert_eq!(session.screen().stats[0].value, "2");
    assert!(library(&mut session).is_empty());
}

#[test]
fn placing_in_mid_race_begins_at_the_start_and_its_link_replays() {
    let mut session = open(&[("size", "20x20"), ("data", PAIR)]);
    session.step(20).unwrap();
    begin(&mut session);
    assert_eq!(each(&session, "distance"), json!([0, 0]));
    drag(&mut session, (10, 10), (10, 10));
    session.step(50).unwrap();
    assert!(!session.screen().controls.is_editing);
    let mut replay = open(&[("shared", &session.share().unwrap())]);
    replay.step(50).unwrap();
    assert_eq!(replay.hash(), session.hash());
}

#[test]
fn an_unfinished_layout_survives_a_reload_and_a_change_of_arena() {
    let mut session = placing(&[("data", PAIR)]);
    drag(&mut session, (10, 10), (10, 10));
    let placed = json!([[1, 1], [18, 1], [10, 10]]);
    assert_eq!(each(&open(&[("resume", &session.save().unwrap().unwrap())]), "at"), placed);
    press(&mut session, "arenas");
    click(&mut session, "Cross");
    assert_eq!(each(&session, "at"), placed);
    assert!(session.screen().controls.is_editing);
}

#[test]
fn edits_go_on_in_one_item_and_leave_an_opened_file_and_a_cleared_roster_alone() {
    let mut session = open(&[("size", "20x20")]);
    session.load(File::new("Team", "# Notes\nred,N,1,1,0,0")).unwrap();
    for x in [5, 10] {
        begin(&mut session);
        drag(&mut session, (x, 10), (x, 10));
        click(&mut session, "Done");
    }
    assert_eq!(library(&mut session), ["Team", "Team, edited"]);

    begin(&mut session);
    click(&mut session, "Clear");
    drag(&mut session, (3, 3), (3, 3));
    assert_eq!(library(&mut session), ["My race", "Team", "Team, edited"]);
    press(&mut session, "races");
    click(&mut session, "Team, edited");
    assert_eq!(each(&session, "at"), json!([[1, 1], [5, 10], [10, 10]]));
}

#[test]
fn leaving_with_no_cycle_keeps_the_last_ones() {
    let mut session = placing(&[("data", PAIR)]);
    click(&mut session, "Clear");
    click(&mut session, "Done");
    assert_eq!(each(&session, "at"), json!([[1, 1], [18, 1]]));
}

#[derive(Clone, Debug)]
enum Edit {
    Drag((i32, i32), (i32, i32)),
    /// By its place in the toolbar.
    Tool(usize),
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let cell = || (0..20, 0..20);
    prop_oneof![(cell(), cell()).prop_map(|(from, to)| Edit::Drag(from, to)), (1..8_usize).prop_map(Edit::Tool)]
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn undo_takes_back_any_edits(edits in prop::collection::vec(any_edit(), 1..30)) {
        let mut session = placing(&[("data", PAIR)]);
        let before = session.hash();
        for edit in &edits {
            match *edit {
                Edit::Drag(from, to) => drag(&mut session, from, to),
                Edit::Tool(place) => {
                    let order = session.screen().toolbar[place].order.clone();
                    session.order(order, &Default::default()).unwrap();
                }
            }
        }
        for _ in &edits {
            press(&mut session, "undo");
        }
        prop_assert_eq!(session.hash(), before);
    }
}
