//! The upright field: its campaign, ships, continues, gallery and frame.

use std::collections::HashSet;

use super::*;
use crate::engine::testing::{buttons_of, click, filled, press, shown_panel};
use crate::engine::{
    EngineCommand, File, Look, MemoryStore, Motion, Opening, Phase, Pixel, Pointer, Rules, Screens, Size, Store,
};
use crate::games::shooter::rules::geometry::Point;
use crate::games::shooter::rules::script::{Checkpoint, Op};
use crate::games::shooter::rules::{Controls, EventKind};

const TALL: (&str, &str) = ("field", "tall");

fn stored(store: &MemoryStore, attributes: &[(&str, &str)]) -> Session<Shooter> {
    Session::open(&Opening::from_attributes(attributes), 1, store.as_stores()).unwrap()
}

fn push(game: &mut Session<Shooter>, label: &str) {
    click(game, label, &Filled::default()).unwrap();
}

fn frame_in(game: &Session<Shooter>, width: i32, height: i32) -> [i32; 2] {
    let frame = game.frame_size(Size::new(width, height)).unwrap();
    [frame.width, frame.height]
}

#[test]
fn five_stages_have_their_own_scenery_enemies_and_bosses_and_every_attack_its_own_name() {
    let script = upright_campaign(Difficulty::Normal).unwrap();
    let distinct = |words: Vec<&str>| words.iter().collect::<HashSet<_>>().len();
    assert_eq!(distinct(script.stages.iter().map(|stage| stage.backdrop.word()).collect()), 5);
    assert_eq!(distinct(script.checkpoints().filter_map(|at| Some(script.boss_at(at)?.hull.word())).collect()), 10);
    assert_eq!(distinct(script.attacks().map(|attack| script.title_at(attack)).collect()), 34);
    assert_eq!(script.attacks().count(), 34);
    assert!(script.code.iter().filter(|op| matches!(op, Op::Laser(_))).count() > 5);
}

#[test]
fn the_frame_fills_the_box_unless_the_game_is_wide_or_a_picture() {
    let game = session(&[TALL]);
    assert_eq!([frame_in(&game, 390, 750), frame_in(&game, 1600, 900)], [[480, 923], [1280, 720]]);
    assert_eq!(frame_in(&session(&[TALL, ("figure", "")]), 1600, 900), [480, 720]);
    assert_eq!(frame_in(&session(&[TALL, ("mode", "classic")]), 390, 750), [640, 480]);
    assert_eq!(frame_in(&session(&[("data", "field tall|fire")]), 480, 720), [480, 720]);
}

#[test]
fn every_layout_is_opaque_in_every_scene() {
    let mut game = session(&[TALL, ("data", "stage A|backdrop city|wait 9|ending Goodbye")]);
    for ticks in [0, 5, 300, 300, 999] {
        game.step(ticks).unwrap();
        for (width, height) in [(480, 720), (481, 720), (480, 730), (390, 750), (700, 720), (844, 390), (1, 999)] {
            let frame = game.draw(width, height, &Look::new(true)).unwrap();
            assert!(frame.pixels().iter().all(|pixel| pixel >> 24 == 255), "{width} x {height}");
        }
    }
    assert_eq!(state(&game)["won"], true);
}

#[test]
fn a_stage_that_is_opened_over_the_upright_campaign_is_wide_unless_it_says_otherwise() {
    let mut game = session(&[TALL]);
    let mut wide = session(&[]);
    for each in [&mut game, &mut wide] {
        each.load(File::new("", "send vee")).unwrap();
        each.restart().unwrap();
        each.step(100).unwrap();
    }
    assert_eq!(state(&game)["ship"], state(&wide)["ship"]);
    assert_eq!(frame_in(&replay_of(&game), 480, 720), [640, 480]);
    game.load(File::new("", "field tall|send vee")).unwrap();
    assert_eq!(frame_in(&game, 480, 720), [480, 720]);
    push(&mut game, "Built-in campaign");
    assert_eq!(game.embed_attributes().unwrap(), [("field", "tall".to_string())]);
}

#[test]
fn the_ships_differ_in_speed_in_reach_and_in_what_their_bombs_clear() {
    let trial = |ship: &str, keys: &[&str], stage: &str| {
        let mut game = session(&[TALL, ("ship", ship), ("data", &format!("stage|{stage}|wait 999|enemy it|health 1"))]);
        game.step(3).unwrap();
        keys.iter().for_each(|key| hold(&mut game, key));
        game.step(40).unwrap();
        state(&game)
    };
    let each = |keys: &[&str], stage, field: &str| {
        ["kestrel", "lancer", "moth"].map(|ship| trial(ship, keys, stage)[field].to_string())
    };
    assert_eq!(each(&["left"], "wait 1", "ship"), ["[60,600]", "[20,600]", "[90,600]"]);
    assert_eq!(each(&["fire"], "spawn it x 60 y 500 speed 0", "enemies"), ["0", "1", "1"], "only missiles turn");
    assert_eq!(each(&["fire"], "spawn it x 270 y 300 speed 0", "enemies")[1..], ["1", "0"], "the fan is wide");
    let bullets = "spawn gun y 20 speed 0|wait 999|enemy gun|health 999|fire y 80 speed 0|fire x 80 y 580 speed 0|fire x 80 y 560 speed 0|wave rest";
    assert_eq!(each(&["bomb"], bullets, "bullets"), ["0", "2", "1"]);
}

#[test]
fn on_easy_a_hit_spends_a_bomb_before_a_ship() {
    let mut world = upright(Mode::Campaign, Difficulty::Easy, Craft::Kestrel, 1);
    while world.score.lives_lost == 0 {
        world.ship.at = world.enemies.first().map_or(world.ship.at, |enemy| enemy.at);
        world.step(&Controls::default());
    }
    assert!(world.score.bombs_used >= 3);
}

#[test]
fn a_continue_goes_on_at_the_attack_that_was_lost_to_and_sets_no_record() {
    let store = MemoryStore::default();
    let mut game = stored(
        &store,
        &[TALL, ("difficulty", "hard"), ("continues", "1"), ("stage", "4"), ("boss", "2"), ("attack", "3")],
    );
    game.step(50_000).unwrap();
    let lost_at = game.game().world.director.reached;
    assert!(state(&game)["phase"] == "over" && lost_at.attack_index >= Some(2) && state(&game)["score"] != 0);
    assert!(store.keys("best").is_empty());
    push(&mut game, "Continue");
    assert!(state(&game)["phase"] == "playing" && state(&game)["lives"] == 3 && state(&game)["score"] == 0);
    game.step(200).unwrap();
    assert_eq!(game.game().world.director.reached, lost_at);
    let mut replay = replay_of(&game);
    replay.step(200).unwrap();
    assert_eq!(replay.hash(), game.hash());
    game.step(50_000).unwrap();
    assert!(game.screen().ending.unwrap().rows.iter().any(|row| row.label == "Continues" && row.value == "2"));
    push(&mut game, "Start over");
    game.step(50_000).unwrap();
    assert_eq!(store.keys("best"), ["best:Campaign, hard, upright, Kestrel"]);
}

#[test]
fn the_opening_pictures_continue_from_the_furthest_point_reached() {
    let mut store = MemoryStore::default();
    let has_continue =
        |game: &Session<Shooter>| game.screen().choices.iter().any(|it| it.button.label == "Furthest point");
    assert!(!has_continue(&stored(&store, &[TALL, ("picker", "")])));
    store.keep("progress1", 4, "Stage 2 of 5").unwrap();
    let mut game = stored(&store, &[TALL, ("picker", "")]);
    push(&mut game, "Furthest point");
    let reached = Checkpoint { stage_index: 1, boss_index: Some(0), attack_index: None };
    assert!(game.game().world.mode == Mode::Continued(reached) && game.phase() == Phase::Playing);
}

#[test]
fn a_formula_with_spaces_is_told_how_to_write_it() {
    let refusal = Session::<Shooter>::new(&[("data", "fire orb pink angle 40 * sin(t)")]).err().unwrap();
    assert!(refusal.message().contains("without spaces, or in brackets"), "{}", refusal.message());
}

#[test]
fn a_continued_campaign_runs_on_through_its_result_and_epilogue_to_the_ending() {
    let last = Checkpoint { stage_index: 4, boss_index: Some(1), attack_index: Some(5) };
    let mut world = upright(Mode::Continued(last), Difficulty::Easy, Craft::Lancer, 1);
    world.ship.at = Point::from_pixels(240, 500);
    let mut cleared_at = None;
    while !world.is_over() {
        world.ship.safe_ticks = 9;
        if world
            .step(&Controls { fire: true, ..Controls::default() })
            .iter()
            .any(|it| it.kind == EventKind::StageCleared)
        {
            cleared_at = Some(world.ticks);
        }
    }
    assert_eq!((world.score.clean_attacks, world.score.of_this_stage().attacks), (1, 1));
    assert!(world.ticks - cleared_at.unwrap() > 25 * 60);
}

#[test]
fn the_gallery_has_the_attacks_that_a_person_has_met_with_their_tries_and_clean_clears() {
    let store = MemoryStore::default();
    let gallery = |attributes: &[(&str, &str)]| {
        let mut game = stored(&store, attributes);
        press(&mut game, "attacks");
        let cards = json(&shown_panel(&mut game))["parts"][1]["cards"].as_array().unwrap().clone();
        let open = cards.into_iter().filter(|card| card["button"]["disabled"] == false);
        open.map(|card| format!("{} {}", card["button"]["label"], card["note"]).replace('"', "")).collect::<Vec<_>>()
    };
    let easy = [TALL, ("difficulty", "easy")];
    let mut game =
        stored(&store, &[TALL, ("difficulty", "easy"), ("mode", "practice"), ("boss", "1"), ("autoplay", "")]);
    game.step(3000).unwrap();
    assert!(gallery(&easy).is_empty(), "the autopilot meets nothing");

    let mut game =
        stored(&store, &[TALL, ("difficulty", "easy"), ("mode", "practice"), ("boss", "1"), ("attack", "2")]);
    game.step(200).unwrap();
    assert_eq!(gallery(&easy), ["Gossamer Wings 0 clean in 1 try"]);
    press(&mut game, "attacks");
    push(&mut game, "Gossamer Wings");
    let mut autopilot = crate::games::shooter::pilot::Autopilot::default();
    while game.phase() != Phase::Over {
        let Controls { push, focus, .. } = autopilot.controls(&game.game().world);
        let keys = [
            ("left", push.x < 0),
            ("right", push.x > 0),
            ("up", push.y < 0),
            ("down", push.y > 0),
            ("focus", focus),
            ("fire", true),
        ];
        for (key, is_down) in keys {
            game.input(key, if is_down { Press::Down } else { Press::Up }).unwrap();
        }
        game.step(1).unwrap();
    }
    assert_eq!(game.screen().ending.unwrap().title, "Clean clear");
    assert_eq!(gallery(&easy), ["Gossamer Wings 1 clean in 2 tries"]);
    assert_eq!(gallery(&[TALL]), ["Gossamer Wings 0 clean in 0 tries"]);
}

#[test]
fn every_opening_picture_leads_somewhere_and_the_hangar_sets_ship_and_difficulty() {
    let mut game = session(&[]);
    let show = |game: &mut Session<Shooter>| game.order(EngineCommand::ShowChoices, &Filled::default()).unwrap();
    show(&mut game);
    push(&mut game, "Ship and difficulty");
    click(&mut game, "Moth", &filled(&[("difficulty", "hard")])).unwrap();
    assert!(state(&game)["weapon"] == "spread" && state(&game)["phase"] == "playing");
    assert_eq!(game.game().world.difficulty, Difficulty::Hard);
    for (label, frame) in [("Endless", [480, 720]), ("Wide campaign", [640, 480]), ("Classic", [640, 480])] {
        show(&mut game);
        push(&mut game, "Other games");
        push(&mut game, label);
        assert_eq!(frame_in(&game, 480, 720), frame);
    }
    show(&mut game);
    push(&mut game, "Attack gallery");
    assert_eq!(buttons_of(shown_panel(&mut game)).iter().filter(|button| button.label == "Not met yet").count(), 34);
}

#[test]
fn the_menus_card_shows_how_far_a_person_has_come() {
    let store = MemoryStore::default();
    let mut game = stored(&store, &[TALL, ("continues", "1"), ("stage", "3")]);
    game.step(1).unwrap();
    assert_eq!(store.get("progress1").unwrap().text, "Stage 3 of 5");
    assert!(store.get("reached").is_none(), "the wide campaign has its own");
}

#[test]
fn the_ship_slips_from_under_a_finger_but_not_from_under_the_mouse() {
    for (touch, y) in [(true, 525), (false, 600)] {
        let mut game = session(&[TALL]);
        game.draw(390, 750, &Look::new(true));
        game.pointer(Pointer { touch, ..Pointer::mouse(Motion::Down, Pixel { x: 240, y: 650 }) }).unwrap();
        game.step(20).unwrap();
        assert_eq!(state(&game)["ship"], serde_json::json!([240, y]));
    }
}

#[test]
fn the_title_each_stage_and_the_bosses_have_tunes_of_their_own_and_a_players_stage_has_its_backdrops() {
    let tune = |attributes: &[(&str, &str)], ticks| {
        let mut game = session(&[&[TALL], attributes].concat());
        game.step(ticks).unwrap();
        game.game().tune(Phase::Playing).unwrap()
    };
    let stage = |stage| tune(&[("mode", "practice"), ("stage", stage)], 1);
    let boss = |stage| tune(&[("mode", "practice"), ("stage", stage), ("boss", "2")], 220);
    let ending = tune(&[("data", "stage|wait 1|ending Bye")], 500);
    let tunes =
        [tune(&[], 0), stage("1"), stage("2"), stage("3"), stage("4"), stage("5"), boss("1"), boss("5"), ending];
    assert_eq!(tunes.iter().collect::<HashSet<_>>().len(), 9);
    assert_eq!(tune(&[("data", "stage|backdrop glacier|wait 99")], 1), stage("3"));
}
