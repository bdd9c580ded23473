//! The game as a player drives it: the base rules, the editor and time travel.

use proptest::prelude::*;
use serde_json::json;

use super::player::{GLIDER, Player, R_PENTOMINO, SIZE};
use crate::engine::testing::{json, seeded};
use crate::engine::{Look, Motion, Phase, Pixel, Pointer, PointerButton, Press, Rng};
use crate::games::life::LISTING;

#[test]
fn it_opens_on_a_gun_whose_gliders_can_be_seen() {
    let mut player = Player::new(&[]);
    assert_eq!([player.get("population"), player.get("rule")], ["36", "B3/S23"]);
    player.0.step(90).unwrap();
    assert_eq!(player.get("population"), "51");
    assert!(player.get("bounds")[3].as_i64() < player.get("view")[3].as_i64());
}

#[test]
fn live_cells_are_white_on_black_in_the_dark_theme() {
    let player = Player::with("o!");
    let red = |cell| {
        let Pixel { x, y } = player.pixel(cell);
        player.0.frame().pixels()[(y * SIZE.0 + x) as usize] & 255
    };
    assert!(red([0, 0]) > 240 && red([1, 0]) < 16);
}

#[test]
fn run_toggles_and_the_interval_sets_the_pace() {
    let mut player = Player::new(&[("interval", "250")]);
    player.does("run").wait(120);
    assert_eq!((player.0.phase(), player.get("generation")), (Phase::Playing, json!("8")));
    player.does("run").wait(120);
    assert_eq!((player.0.phase(), player.get("generation")), (Phase::Paused, json!("8")));
}

#[test]
fn a_click_toggles_one_cell_once_running_or_paused() {
    for commands in ["run", "run run"] {
        let mut player = Player::with("2o$2o!");
        player.does(commands).paint(&[[4, 4], [4, 4], [4, 4]]);
        assert_eq!([player.get("population"), player.get("bounds")], [json!("5"), json!([0, 0, 4, 4])]);
        player.paint(&[[4, 4]]);
        assert_eq!(player.get("population"), "4");
    }
}

#[test]
fn a_stroke_has_no_gaps_and_is_one_step_of_undo() {
    let mut player = Player::with("o!");
    player.paint(&[[-6, 2], [6, 2], [6, -4]]);
    assert_eq!(player.get("population"), "20");
    player.drag(PointerButton::Right, &[[-7, 2], [0, 2]], Motion::Up);
    assert_eq!(player.get("population"), "13");
    assert_eq!(player.does("undo undo").get("population"), "1");
    assert_eq!(player.does("redo").get("population"), "20");
    player.drag(PointerButton::Left, &[[-3, -3], [0, -3]], Motion::Cancel);
    assert_eq!(player.get("population"), "20", "a stroke that becomes a pinch is taken back");
}

#[test]
fn attributes_set_the_world_and_override_the_file() {
    let data = ("data", "x = 3, y = 3, rule = B36/S23:P10,12|bo$2bo$3o!");
    for (attributes, rule) in [
        (&[data][..], "B36/S23:P10,12"),
        (&[data, ("world", "torus")], "B36/S23:T10,12"),
        (&[data, ("world", "plane"), ("rule", "23/3")], "B3/S23"),
        (&[data, ("size", "8x0")], "B36/S23:P8,0"),
        (&[("world", "box")], "B3/S23:P64,48"),
        (&[("world", "torus"), ("size", "8x8")], "B3/S23:T8,8"),
        (&[("rule", "B0/S:T2,2")], "B0/S:T2,2"),
    ] {
        assert_eq!(Player::new(attributes).get("rule"), rule);
    }
    let mut player = Player::new(&[("world", "torus"), ("size", "8x8")]);
    player.opens("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!").unwrap();
    assert_eq!([player.get("rule"), player.get("bounds")], [json!("B3/S23:T8,8"), json!([-1, -1, 1, 1])]);
}

#[test]
fn changing_the_world_keeps_the_drawing_and_can_be_undone() {
    let mut player = Player::new(&[]);
    player.sets(&[("world", "box"), ("size", "40x20"), ("rule", "highlife")]).unwrap();
    assert_eq!([player.get("rule"), player.get("population")], ["B36/S23:P40,20", "36"]);
    assert!(player.sets(&[("rule", "/0/3"), ("world", "plane")]).is_err());
    player.sets(&[("rule", "B3/S23:T10,10")]).unwrap();
    assert!(player.heard().contains("removed"));
    assert_eq!([player.does("undo undo").get("rule"), player.get("population")], ["B3/S23", "36"]);
}

#[test]
fn a_refused_file_leaves_the_game_as_it_was() {
    let mut player = Player::new(&[]);
    player.0.step(10).unwrap();
    let before = player.0.hash();
    assert!(player.opens("x = 1, y = 1\n3q!").is_err());
    assert_eq!(player.0.hash(), before);
}

#[test]
fn choosing_a_pattern_replaces_the_drawing() {
    let mut player = Player::with("o!");
    player.paint(&[[3, 3]]);
    assert_eq!(player.does("patterns").clicks("Glider").does("step").get("population"), "5");
    assert_eq!(player.does("undo undo").get("bounds"), json!([0, 0, 3, 3]));
}

#[test]
fn a_selection_turns_flips_moves_and_uncovers_what_it_passed_over() {
    let mut player = Player::with("3o$o!");
    let start = player.0.hash();
    assert_eq!(player.does("select-all rotate").picture(), "OO|.O|.O");
    assert_eq!(player.does("rotate rotate rotate").0.hash(), start);
    assert_eq!(player.does("flip-across").picture(), "OOO|..O");
    assert_eq!(player.does("flip-down").picture(), "..O|OOO");

    let mut player = Player::with("2o2b2o!");
    player.does("select").paint(&[[0, 0], [1, 0]]);
    player.paint(&[[0, 0], [4, 0]]);
    assert_eq!(player.picture(), "OO");
    assert_eq!(player.does("nudge-down").picture(), "OO|OO");
}

#[test]
fn what_is_cut_can_be_pasted_and_other_text_opens() {
    let mut player = Player::with(GLIDER);
    let copied = player.does("select-all cut").copied();
    assert!(copied.ends_with("\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"), "{copied}");
    assert_eq!(player.get("population"), "0");
    player.does("paste nudge-left nudge-left nudge-left nudge-left draw");
    player.0.paste(&copied.replace('\n', "\r\n")).unwrap();
    assert_eq!(player.picture(), ".O...O.|..O...O|OOO.OOO");
    player.does("draw").0.paste("3o!").unwrap();
    assert_eq!(player.picture(), "OOO");
}

#[test]
fn a_random_fill_has_its_density_and_stays_in_its_area() {
    let mut player = Player::new(&[("world", "box"), ("size", "200x100"), ("density", "25")]);
    let population: u32 = player.does("random").get("population").as_str().unwrap().parse().unwrap();
    assert!((4800..5200).contains(&population), "{population}");
    assert_eq!(player.get("bounds"), json!([-100, -50, 99, 49]));
    assert_eq!(player.does("clear").get("population"), "0");
}

#[test]
fn going_back_retraces_edits_and_restart_returns_to_the_start() {
    let mut player = Player::with(R_PENTOMINO);
    let start = player.0.hash();
    let before_edit = player.goes_to("9").0.hash();
    player.does("step").paint(&[[6, 5], [6, 7]]);
    let after_edit = player.does("step").0.hash();
    assert_eq!(player.goes_to("2^40").goes_to("11").0.hash(), after_edit);
    assert_eq!(player.does("back back").0.hash(), before_edit);
    assert_eq!(player.goes_to("1,103").get("population"), "116", "the edit was left behind");
    player.0.restart().unwrap();
    assert_eq!((player.0.phase(), player.0.hash()), (Phase::Ready, start));
    assert_eq!(player.does("back undo").get("generation"), "1103");
}

#[test]
fn a_selection_is_identified_by_itself() {
    let mut player = Player::with("bo5b3o$2bo$3o!");
    player.does("select").paint(&[[-1, -1], [3, 3]]);
    assert_eq!(player.does("identify").reads()[..2], ["Glider", "Spaceship, c/4 diagonal, period 4"]);
}

#[test]
fn a_size_typed_for_the_plane_makes_a_torus_and_the_plane_can_be_chosen_again() {
    let mut player = Player::new(&[]);
    for (field, text, rule) in [
        ("size", "64x48", "B3/S23:T64,48"),
        ("world", "box", "B3/S23:P64,48"),
        ("rule", "Seeds:T50,40", "B2/S:T50,40"),
        ("world", "plane", "B2/S"),
        ("density", "50", "B2/S"),
        ("world", "torus", "B2/S:T64,48"),
    ] {
        player.sets(&[(field, text)]).unwrap();
        assert_eq!(player.get("rule"), rule, "{field} {text}");
    }
}

#[test]
fn a_file_with_no_rule_is_life_on_the_plane_whatever_ran_before() {
    let mut player = Player::new(&[]);
    player.sets(&[("rule", "Seeds"), ("world", "torus")]).unwrap();
    for text in ["x = 3, y = 1, rule = B3/S23\n3o!", GLIDER] {
        player.opens(text).unwrap();
        assert_eq!(player.get("rule"), "B3/S23");
    }
}

#[test]
fn clear_pauses_and_is_offered_only_while_there_is_something_to_clear() {
    let mut player = Player::new(&[]);
    let offered =
        |player: &Player| ["clear", "identify", "rotate"].map(|name| player.0.screen().offered.contains(&name));
    assert_eq!(offered(&player), [true, true, false]);
    assert_eq!(player.does("run clear").0.phase(), Phase::Paused);
    assert_eq!(offered(&player), [false, false, false]);
    assert_eq!(offered(player.does("undo select-all")), [true, true, true]);
}

#[test]
fn trails_and_the_graph_show_the_past() {
    let mut player = Player::new(&[("data", GLIDER), ("trails", "on"), ("graph", "on")]);
    let Pixel { x, y } = player.pixel([1, 0]);
    for _ in 0..8 {
        player.0.step(1).unwrap();
        player.draw();
    }
    let shade = |player: &Player| player.0.frame().pixels()[(y * SIZE.0 + x) as usize];
    let field = Look::new(true).palette.field.pixel();
    assert_ne!(shade(&player), field);
    player.does("trails").draw();
    assert_eq!(shade(&player), field);
    assert_eq!(json(&player.0.screen())["inset"]["parts"][0]["heights"].as_array().unwrap().len(), 9);
}

#[test]
fn the_view_follows_doubling_jumps_to_the_edge_of_the_plane() {
    let mut player = Player::new(&[("doubling", "on"), ("follow", "on"), ("interval", "16"), ("data", GLIDER)]);
    player.does("run");
    while player.0.phase() == Phase::Playing {
        player.wait(1);
        while player.0.is_busy() && player.0.work().is_ok() {}
        player.draw();
        assert!(player.0.frame().pixels().iter().any(|pixel| pixel & 255 > 30));
    }
    // A glider needs 2^121 generations to get there.
    assert_eq!(player.get("generation").as_str().unwrap().parse::<u128>().unwrap().ilog2(), 120);
    player.does("zoom-in right down select-all rotate copy paste fit zoom-out").draw();
}

#[test]
fn a_file_too_large_for_the_memory_cap_is_refused_and_drawing_goes_on() {
    let mut rng = Rng::new(1);
    let mut place = || i64::from(rng.next_u32()) << 30;
    let scattered: String = (0..1500).map(|_| format!("{} {}\n", place(), place())).collect();
    let mut player = Player::new(&[("data", "o!"), ("memory", "1")]);
    assert!(player.opens(&scattered).unwrap_err().message().contains("1 MB"));
    player.paint(&[[2, 2]]);
    assert_eq!(player.get("population"), "2");
}

fn motions() -> impl Strategy<Value = Pointer> {
    let motions = vec![Motion::Down, Motion::Drag, Motion::Drag, Motion::Up, Motion::Cancel, Motion::Zoom(0.3)];
    (prop::sample::select(motions), -50..700, -50..500)
        .prop_map(|(motion, x, y)| Pointer::mouse(motion, Pixel { x, y }))
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn any_use_of_the_editor_can_be_shared_saved_and_undone(
        rule in prop::sample::select(vec!["B3/S23", "B3/S23:T37,21", "B36/S23:P0,9", "B0123/S8:P70,9", "B2/S34H", "345/2/4:K20*,9", "LifeHistory"]),
        steps in prop::collection::vec((any::<prop::sample::Index>(), motions()), 30..60),
    ) {
        let actions = (LISTING.declaration)().actions;
        let mut player = Player::new(&[("rule", rule), ("data", GLIDER), ("memory", "4")]);
        let start = player.0.hash();
        for (action, pointer) in steps {
            let (name, before) = (action.get(&actions).name, player.0.hash());
            if player.0.input(name, Press::Down).is_err() {
                prop_assert_eq!(player.0.hash(), before, "{}", name);
            }
            player.0.pointer(pointer).unwrap();
            player.wait(2);
            player.0.cancel();
            player.0.draw(96, 64, &Look::new(false));
        }
        prop_assert_eq!(Player::new(&[("shared", &player.0.share().unwrap())]).0.hash(), player.0.hash());
        prop_assert_eq!(player.reloaded().0.hash(), player.0.hash());
        for _ in 0..100 {
            player.does("undo");
        }
        prop_assert_eq!(player.0.hash(), start);
    }
}
