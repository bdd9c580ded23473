//! What a hobbyist does beyond plain Life: other states, scripts, stamps, the rule explorer and the tour.

use serde_json::json;

use super::player::{GLIDER, Player, SIZE};
use crate::engine::testing::said;
use crate::engine::testing::{buttons_of, filled, json, shown_panel};
use crate::engine::{Choice, Look, MemoryStore, Motion, Opening, Phase, Pointer, Session};
use crate::games::life::catalogue::Classic;
use crate::games::life::rules::world::World;

fn stat(player: &Player, label: &str) -> Option<String> {
    player.0.screen().stats.into_iter().find(|stat| stat.label == label).map(|stat| stat.value)
}

#[test]
fn the_pencil_draws_the_chosen_state_and_each_has_its_colour() {
    let mut player = Player::with("x = 1, y = 1, rule = LifeHistory|A!");
    assert_eq!(player.get("states"), 7);
    for state in 2..7 {
        player.does("state").clicks(&format!("State {state}")).paint(&[[state - 1, 0]]);
    }
    let mut colours: Vec<_> = (0..7).map(|x| player.colour([x, 0])).collect();
    colours.sort();
    colours.dedup();
    assert_eq!((colours.len(), player.get("population")), (7, json!("3")));
    assert!(player.does("export").clicks("RLE").0.take_export().ends_with("rule = LifeHistory\nABCDEF!\n"));
    player.paint(&[[5, 0]]);
    assert_eq!(player.reloaded().get("bounds"), json!([0, 0, 4, 0]));
    player.sets(&[("rule", "Life")]).unwrap();
    assert!(player.heard().contains("removed"));
    player.paint(&[[1, 0]]);
    assert_eq!((player.picture(), player.get("states")), ("OOO.O".into(), json!(2)));
}

#[test]
fn both_engines_draw_the_same_states() {
    for zoom in ["zoom-in", "zoom-out zoom-out zoom-out zoom-out"] {
        let frames = ["tiles", "hashlife"].map(|engine| {
            let mut player = Player::new(&[("rule", "Fireworks"), ("data", "2o$obo!"), ("engine", engine)]);
            player.0.step(60).unwrap();
            player.does("fit").does(zoom).draw();
            player.0.frame().clone()
        });
        assert!(frames[0] == frames[1]);
    }
}

#[test]
fn young_cells_have_other_colours_than_old_ones() {
    let mut player = Player::new(&[("data", "3o3b2o$6b2o!"), ("ages", "on")]);
    player.0.step(1).unwrap();
    let [newborn, old] = [[1, -1], [6, 0]].map(|cell| player.colour(cell));
    let palette = Look::new(true).palette;
    assert_eq!([newborn, old], [palette.green.pixel(), palette.ink.pixel()]);
    assert_eq!(player.does("ages").colour([1, -1]), old);
}

#[test]
fn the_cell_under_the_pointer_is_named() {
    let mut player = Player::with("o!");
    player.0.pointer(Pointer::mouse(Motion::Hover, player.pixel([-3, 4]))).unwrap();
    assert_eq!(stat(&player, "Cell").unwrap(), "-3, 4");
    player.0.pointer(Pointer::mouse(Motion::Leave, player.pixel([-3, 4]))).unwrap();
    assert_eq!(stat(&player, "Cell"), None);
}

#[test]
fn a_ship_of_hexagons_is_still_a_ship_when_turned_or_flipped() {
    let mut player = Player::new(&[("pattern", "hex-ship")]);
    let start = player.picture();
    player.does("select-all");
    for turn in ["rotate", "flip-across", "flip-down"] {
        assert_ne!(player.does(turn).picture(), start);
        assert_eq!(player.does("identify").reads()[0], "Hexagonal ship");
    }
    assert_eq!(player.does("rotate rotate").picture(), start);
}

#[test]
fn a_script_sets_the_view_and_the_pace_and_the_next_file_has_the_players_again() {
    let mut player = Player::new(&[("interval", "100")]);
    player.opens(&format!("#C [[ ZOOM 4 X 100 GPS 4 STEP 3 AUTOSTART STOP 20 LOOP 31 ]]\n{GLIDER}")).unwrap();
    player.draw();
    assert_eq!(player.get("view"), json!([21, -59, 181, 61]));
    player.wait(60);
    assert_eq!((player.0.phase(), player.get("generation")), (Phase::Playing, json!("12")));
    player.wait(120);
    assert_eq!((player.0.phase(), player.get("generation")), (Phase::Paused, json!("20")));
    player.does("run").wait(60);
    assert_eq!(player.get("generation"), "31");
    player.wait(15);
    assert_eq!(player.get("generation"), "0");
    player.opens(GLIDER).unwrap();
    player.does("run").wait(60);
    assert_eq!(player.get("generation"), "10");
}

#[test]
fn a_label_stays_on_its_cell_through_a_run_and_a_reload() {
    let mut player = Player::with(&format!("#C [[ LABEL -4 -3 8 \"HHHH\" ]]|{GLIDER}"));
    let has_label = |player: &mut Player| {
        player.draw();
        let at = player.pixel([-4, -3]);
        let row = &player.0.frame().pixels()[(at.y * SIZE.0 + at.x - 14) as usize..][..28];
        row.contains(&Look::new(true).palette.accent.pixel())
    };
    assert!(has_label(&mut player) && has_label(&mut player.goes_to("8").reloaded()));
    assert!(!has_label(player.does("clear")) && has_label(player.does("undo")));
}

#[test]
fn a_pattern_is_stamped_turned_and_flipped_without_replacing_the_board() {
    let mut player = Player::with("o20bo!");
    player.does("patterns").clicks("Stamp on my board").clicks("Spaceships").clicks("Glider").does("rotate flip-down");
    assert_eq!(player.picture(), "..........OO..........|O.........O.O........O|..........O...........");
    player.does("patterns").clicks("All").clicks("Star Wars gun");
    assert!(player.heard().contains("345/2/4"));
    assert_eq!([player.get("rule"), player.does("undo undo undo undo").get("population")], ["B3/S23", "2"]);
}

#[test]
fn an_answer_names_the_gun_and_offers_its_objects_and_its_code() {
    let mut player = Player::new(&[]);
    let answer = player.goes_to("77").does("identify").reads();
    assert_eq!(answer[..2], ["Gosper glider gun", "Gun, period 30"]);
    let mut player = Player::with("2ob2o$2ob2o!");
    assert_eq!(player.does("identify").clicks("Copy").copied(), "xs8_rr");
    player.does("identify").clicks("2 blocks").does("nudge-down nudge-down nudge-down");
    assert_eq!(player.get("population"), "12");
}

#[test]
fn an_object_is_stamped_in_the_states_of_the_rule_that_has_come_since() {
    let mut player = Player::with("x = 0, y = 0, rule = /2/3|2A7.2A$2B7.2B!");
    let panel = shown_panel(&mut player.does("identify").0);
    player.0.configure(&filled(&[("rule", "Life")]).fields).unwrap();
    player.0.order(buttons_of(panel)[0].order.clone(), &filled(&[])).unwrap();
    assert_eq!(player.does("nudge-down nudge-down nudge-down").get("population"), "6");
}

#[test]
fn a_step_is_sought_either_way_under_every_kind_of_rule() {
    for rule in ["B3/S2-i34q", "B2/S34H", "B013568/S01", "W110", "Star Wars", "LifeHistory:K20*,16"] {
        let attributes = [("rule", rule), ("data", "bo$3bo$2o2b3o!")];
        let mut player = Player::new(&attributes);
        for step in [41, 7, 0, 20] {
            player.0.seek(step).unwrap();
            player.0.finish_work().unwrap();
            let mut stepped = Player::new(&attributes);
            stepped.0.step(step).unwrap();
            assert_eq!(player.0.hash(), stepped.0.hash(), "{rule} at {step}");
        }
    }
}

#[test]
fn the_explorer_changes_a_rule_by_its_counts_and_shapes() {
    let mut player = Player::with(GLIDER);
    let mut press = |labels: &str, rule: &str| {
        player.explores(rule);
        labels.split(' ').for_each(|label| _ = player.clicks(label));
        player.reads()[1].split(' ').next().unwrap().to_string()
    };
    assert_eq!(press("6", "Life"), "B36/S23");
    assert_eq!(press("2-i 2i", "tlife"), "B3/S234q");
    assert_eq!(press("2-i", "tlife"), "B3/S2-i34q");
    assert_eq!(press("2-i 2-i", "tlife"), "B3/S34q");
    assert_eq!(press("2", "345/2/4H"), "345//4H");
    player.explores("B2/S34H").clicks("Use this rule");
    assert_eq!([player.get("rule"), player.get("population")], ["B2/S34H", "5"]);
    player.explores("Star Wars").clicks("A thick soup");
    assert_eq!((player.get("states"), player.0.phase()), (json!(4), Phase::Playing));
    assert_eq!(player.does("undo undo").get("rule"), "B3/S23");
}

#[test]
fn a_world_has_arrows_where_cells_cross_to_the_edge_that_has_the_same() {
    for suffix in ["K8*,6", "K8,6*", "C8,6", "S8"] {
        let world = World::parse(suffix).unwrap();
        let [left, top, right, bottom] = world.rect().edges().map(|edge| edge as i64);
        let arrows = world.arrows().unwrap();
        // The cell at each edge's arrow's tail, in that many cells from the edge, or out.
        let tail = |edge: usize, inward: i64| {
            let [x, y] = if arrows[edge].is_reversed { [right - 1, bottom - 1] } else { [left + 1, top + 1] };
            [[x, top + inward], [x, bottom - inward], [left + inward, y], [right - inward, y]][edge]
        };
        for edge in 0..4 {
            let twin = (0..4).find(|&other| other != edge && arrows[other].heads == arrows[edge].heads).unwrap();
            assert_eq!(world.cell_for(tail(edge, -1)), Some(tail(twin, 0)), "{suffix}, edge {edge}");
        }
    }
}

#[test]
fn the_tour_shows_each_pattern_and_gives_the_speed_back() {
    let mut player = Player::new(&[]);
    player.does("tour");
    for population in ["3", "48", "5", "5", "36"] {
        assert_eq!((player.clicks("Watch").get("population"), player.0.phase()), (json!(population), Phase::Playing));
        player.clicks("Next stop");
    }
    assert_eq!(player.clicks("Empty board").get("population"), "0");
    assert!(player.0.screen().toolbar.iter().all(|button| button.label != "End tour"));
    player.does("tour").clicks("Watch").clicks("End tour").does("patterns").clicks("Glider").does("run").wait(60);
    assert_eq!(player.get("generation"), "20");
}

#[test]
fn the_tour_ends_on_the_players_own_board_and_view() {
    for stops in [1, 5] {
        let mut player = Player::new(&[("data", GLIDER), ("rule", "HighLife")]);
        player.paint(&[[5, 5]]);
        player.does("step zoom-out left");
        let before = (player.0.hash(), player.get("view"));
        player.does("tour");
        for _ in 0..stops {
            player.clicks("Watch").wait(60);
            player.clicks("Next stop");
        }
        player.clicks("End tour").draw();
        assert_eq!(((player.0.hash(), player.get("view")), player.0.phase()), (before, Phase::Paused));
        assert!(player.0.screen().inset.is_none());
    }
}

#[test]
fn a_stops_instruction_stays_while_its_pattern_runs() {
    let mut player = Player::new(&[]);
    player.does("tour").clicks("Watch").clicks("Next stop").clicks("Watch").wait(600);
    assert!(json(&player.0.screen().inset).to_string().contains("Change one of its cells"));
}

#[test]
fn stamps_lie_apart_and_give_the_pencil_back() {
    let mut player = Player::with("x = 0, y = 0|!");
    player.does("patterns").clicks("Stamp on my board").clicks("Glider").clicks("Deselect");
    assert_eq!(player.does("patterns").clicks("Glider").get("population"), "10");
    // The first click only deselects.
    player.paint(&[[-7, -7]]);
    player.paint(&[[-7, -7], [-5, -7]]);
    assert_eq!(player.get("population"), "13");
    player.does("patterns").clicks("Block").clicks("Deselect").paint(&[[7, -7]]);
    assert_eq!(player.get("population"), "18");
}

#[test]
fn the_pencil_goes_back_to_the_first_state_under_another_rule() {
    let mut player = Player::new(&[("pattern", "history")]);
    let pencil = |player: &Player| player.0.screen().toolbar[3].label.clone();
    player.does("state").clicks("State 3").opens("x = 1, y = 1, rule = LifeHistory\nA!").unwrap();
    assert_eq!(pencil(&player), "State 3");
    assert_eq!(pencil(player.does("patterns").clicks("Star Wars gun")), "State 1");
    player.does("state").clicks("State 3").explores("LifeHistory").clicks("Use this rule");
    assert_eq!(pencil(&player), "State 1");
}

#[test]
fn a_built_in_pattern_opens_with_what_it_does() {
    let heard = Player::new(&[]).does("patterns").clicks("Ship in a Klein bottle").heard();
    assert_eq!(heard, "Ship in a Klein bottle. Comes round upside down. John Conway, 1970");
}

#[test]
fn a_post_with_two_patterns_opens_the_first_and_says_so() {
    let post = format!("x = 3, y = 3\n{GLIDER}\nAnd this one:\nx = 3, y = 1\n3o!\n[[ AUTOSTART ]]");
    let mut player = Player::new(&[]);
    player.opens(&post).unwrap();
    assert!(player.heard().contains("Only the first"));
    assert!(player.get("population") == "5" && player.0.phase() != Phase::Playing);
}

#[test]
fn the_manual_names_every_pattern() {
    let manual = include_str!("../../../../docs/games/life.md");
    for name in Classic::all().into_iter().map(Choice::name) {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn a_large_file_is_read_in_slices_while_the_game_stands() {
    let mut player = Player::with(GLIDER);
    let rows = "obo2b2o$\n".repeat(150_000);
    player.opens(&format!("x = 0, y = 0\n{rows}q")).unwrap();
    assert!(player.0.is_busy() && player.0.finish_work().unwrap_err().message().contains("line 150002"));
    assert_eq!(player.get("population"), "5");
    player.opens(&rows).unwrap();
    player.0.finish_work().unwrap();
    assert_eq!(player.get("population"), "600000");
}

#[test]
fn a_pages_long_pattern_is_read_in_slices_too_with_its_attributes_and_its_script() {
    let text = format!("#C [[ AUTOSTART ]]\n{}", "obo2b2o$\n".repeat(150_000));
    let open = |text: &str| {
        let opening = Opening::from_attributes(&[("data", text), ("rule", "HighLife")]);
        Player(Session::open(&opening, 0, MemoryStore::default().as_stores()).unwrap())
    };
    let mut player = open(&text);
    assert!(player.0.is_busy());
    player.0.finish_work().unwrap();
    assert_eq!([player.get("population"), player.get("rule")], ["600000", "B36/S23"]);
    assert_eq!((player.0.phase(), player.does("undo").get("population")), (Phase::Playing, json!("600000")));
    assert!(open(&(text + "q")).0.finish_work().unwrap_err().message().contains("line 150002"));
}

#[test]
fn a_gun_or_a_methuselah_is_named_by_its_shape_whichever_way_round() {
    let mut player = Player::new(&[]);
    assert_eq!(player.does("select-all rotate identify").reads()[..2], ["Gosper glider gun", "Gun, period 30"]);
    assert_eq!(Player::with("bo$b2o$2o!").does("identify").reads()[0], "R-pentomino");
    assert_eq!(Player::with("x = 3, y = 3, rule = B3/S2|bo$b2o$2o!").does("identify").reads()[0], "What is this?");
}

#[test]
fn each_stop_of_the_tour_offers_its_other_patterns() {
    let mut player = Player::new(&[]);
    player.does("tour").clicks("Born");
    for (card, population) in [("Pentadecathlon", "12"), ("Copperhead", "28"), ("Acorn", "7"), ("Space rake", "65")] {
        assert_eq!(player.clicks("Next stop").clicks(card).get("population"), population);
    }
}

#[test]
fn a_forums_quotes_and_code_marks_hide_neither_the_rule_nor_a_second_pattern() {
    for (post, has_others) in [
        ("Look:\n[code]x = 3, y = 1, rule = B36/S23\n3o![/code]", false),
        ("> > x = 3, y = 1, rule = B36/S23\n> > 3o!\nNice, yes", false),
        ("[quote=\"a\"]Try this: [code]x = 3, y = 1, rule = B36/S23\n3o![/code]", false),
        ("See x = 1, y = 0\n#C x = 9, y = 9, rule = B2/S\nx = 3, y = 1, rule = B36/S23\n3o!", false),
        (">!Rule: B36/S23\n>OOO", false),
        ("[CODE]x = 3, y = 1, rule = B36/S23\n3o![/CODE] or\nthis: [CODE]x = 1, y = 1\no![/CODE]", true),
        ("x = 3, y = 1, rule = B36/S23\n3o!x = 1, y = 1\no!", true),
    ] {
        let mut player = Player::new(&[]);
        player.opens(post).unwrap();
        assert_eq!([player.get("population"), player.get("rule")], ["3", "B36/S23"], "{post}");
        assert_eq!(said(&mut player.0).concat().contains("Only the first"), has_others, "{post}");
    }
}

#[test]
fn a_paste_is_added_only_with_the_players_own_select_tool_and_its_other_rule_is_told() {
    let paste = |actions| {
        let mut player = Player::with("2o$2o!");
        player.does(actions).0.paste("x = 3, y = 1, rule = B36/S23\n3o!").unwrap();
        (player.get("rule"), said(&mut player.0).concat().contains("made for the rule B36/S23"))
    };
    assert_eq!(paste("select-all cut paste"), ("B36/S23".into(), false));
    assert_eq!(paste("select"), ("B3/S23".into(), true));
}

#[test]
fn going_back_past_a_change_of_rule_says_so() {
    let mut player = Player::new(&[]);
    player.goes_to("10").sets(&[("rule", "B36/S23")]).unwrap();
    assert_eq!(player.does("back").heard(), "The rule was B3/S23 then");
    player.does("undo").0.restart().unwrap();
    assert_eq!(player.heard(), "The rule was B3/S23 then");
}
