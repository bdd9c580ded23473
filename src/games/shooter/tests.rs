//! The shooter as a whole: the autopilot's proofs, modes, practice, steering, pictures and replays.

use super::autopilot::Autopilot;
use super::rules::{Controls, Event};
use super::*;
use crate::engine::testing::{json, press};
use crate::engine::{MemoryStore, Motion, Pixel, Rng, Session};

fn campaign(difficulty: Difficulty) -> World {
    World::new(Rc::new(Script::campaign(difficulty).unwrap()), Mode::Campaign, difficulty, 1)
}

fn session(attributes: &[(&str, &str)]) -> Session {
    Session::new(&ABOUT, attributes).unwrap()
}

fn state(session: &Session) -> serde_json::Value {
    json(&session.state())
}

fn hash_of_replay(played: &Session) -> u64 {
    let mut replay = session(&[("shared", &played.share().unwrap())]);
    replay.step(1_000_000).unwrap();
    replay.hash()
}

#[test]
fn the_autopilot_finishes_the_campaign_on_every_difficulty_in_two_to_three_minutes_a_stage() {
    for difficulty in Difficulty::ALL {
        let (mut world, mut autopilot) = (campaign(difficulty), Autopilot::default());
        let (mut seconds, mut bosses) = (Vec::new(), 0);
        while world.outcome.is_none() {
            world.step(autopilot.controls(&world));
            for (event, _) in world.events.iter() {
                match event {
                    Event::StageCleared => seconds.push(world.director.stage_ticks / 60),
                    Event::BossDestroyed(_) => bosses += 1,
                    _ => {}
                }
            }
        }
        assert_eq!((world.outcome, bosses), (Some(Outcome::Won), 6), "{difficulty:?}");
        assert!(seconds.len() == 3 && seconds.iter().all(|it| (120..=180).contains(it)), "{difficulty:?} {seconds:?}");
    }
}

#[test]
fn a_ship_that_stands_still_and_fires_loses_on_normal_wherever_it_stands() {
    for (x, y) in [(320, 240), (320, 470), (10, 10), (630, 470), (10, 470), (320, 10)] {
        for weapon in 0..4 {
            let mut world = campaign(Difficulty::Normal);
            (world.ship.at, world.ship.weapon) = (geometry::Point::from_pixels(x, y), weapon);
            while world.outcome.is_none() {
                world.step(Controls { fire: true, ..Controls::default() });
            }
            assert_eq!(world.outcome, Some(Outcome::Lost), "weapon {weapon} at {x}, {y}");
        }
    }
}

#[test]
fn endless_mode_goes_past_the_last_stage() {
    let script = Script::custom("harmless\nstage\nsend vee\nmidboss it\nenemy it\nattack seconds 1", Difficulty::Easy);
    let mut world = World::new(Rc::new(script.unwrap()), Mode::Endless, Difficulty::Easy, 1);
    let mut cleared = 0;
    for _ in 0..12_000 {
        world.step(Controls::default());
        cleared += world.events.iter().filter(|event| event.0 == Event::StageCleared).count();
    }
    assert!(world.outcome.is_none() && cleared >= 3 && world.director.round > 30, "{cleared}");
}

#[test]
fn scenes_go_from_title_through_play_to_an_ending_with_a_summary() {
    let mut game = session(&[("data", "spawn dart y 100|wait 30")]);
    assert_eq!(state(&game)["scene"], "title");
    game.input("fire", true).unwrap();
    game.step(1).unwrap();
    assert!(state(&game)["scene"] == "play" && state(&game)["shots"] == 1);
    game.step(1000).unwrap();
    assert!(state(&game)["scene"] == "ending" && state(&game)["won"] == true);
    assert_eq!(json(&game.screen())["ending"]["rows"][1], serde_json::json!(["Shot down", "1"]));
}

#[test]
fn opposite_keys_cancel() {
    let mut game = session(&[]);
    ["left", "right", "up"].iter().for_each(|key| game.input(key, true).unwrap());
    game.step(5).unwrap();
    assert_eq!(state(&game)["ship"], serde_json::json!([320, 220]));
}

#[test]
fn a_drag_moves_the_ship_as_far_as_the_finger_fires_and_replays() {
    let mut game = session(&[]);
    for (motion, x, y) in [(Motion::Down, 500, 400), (Motion::Drag, 400, 437)] {
        game.pointer(Pointer::mouse(motion, Pixel { x, y })).unwrap();
    }
    game.step(10).unwrap();
    assert!(state(&game)["ship"][0].as_i64() >= Some(280), "no faster than the keys");
    game.step(30).unwrap();
    assert_eq!(state(&game)["ship"], serde_json::json!([220, 277]));
    assert!(state(&game)["shots"].as_u64() > Some(0));
    assert_eq!(hash_of_replay(&game), game.hash());
}

#[test]
fn practice_opens_what_a_player_has_reached() {
    let store = MemoryStore::default();
    let open = |attributes| Session::open(&ABOUT, attributes, 1, Box::new(store.clone())).unwrap();
    let open_cards = || {
        let mut game = open(&[]);
        game.command("practice", "").unwrap();
        game.take_mail().finish().matches("\"Stage ").count()
    };
    let mut game = open(&[("autoplay", ""), ("difficulty", "easy")]);
    game.step(2500).unwrap();
    assert_eq!(open_cards(), 1, "the autopilot unlocks nothing");
    game.set_autoplay(false);
    game.step(1).unwrap();
    assert_eq!(open_cards(), 2);
    game.command("practice!", "1").unwrap();
    game.step(2).unwrap();
    assert!(state(&game)["enemies"] == 1 && state(&game)["power"] == 4);
    assert!(game.command("practice!", "9").is_err());
}

#[test]
fn bad_options_and_stages_name_their_cause_and_lose_no_game() {
    let refusal = |attributes| Session::new(&ABOUT, attributes).err().unwrap().to_string();
    assert!(refusal(&[("mode", "practice"), ("stage", "4")]).contains("stage must be at most 3"));
    assert!(refusal(&[("mode", "practice"), ("boss", "3")]).contains("boss must be at most 2"));
    assert!(refusal(&[("mode", "endless"), ("data", "spawn drone")]).contains("send or a boss"));
    let mut game = session(&[]);
    game.step(200).unwrap();
    let before = game.hash();
    assert!(game.load("fire|wiat 3").unwrap_err().to_string().contains("line 2"));
    assert_eq!(game.hash(), before);
}

#[test]
fn a_pattern_plays_the_same_however_it_is_typed() {
    let hash = |text| {
        let mut game = session(&[("data", text), ("seed", "1")]);
        game.step(70).unwrap();
        assert!(state(&game)["bullets"].as_u64() > Some(20));
        game.hash()
    };
    let clean = hash("pattern a\nrepeat 9\nfire red ring 5 angle 7i\nwait 4\nend\n");
    for text in [
        "repeat 9|fire red ring 5 angle 7i|wait 4|end",
        "\u{feff}# Spiral\r\n\r\nPATTERN A:\r\n\tRepeat 9:\r\n\t\tFire RED, angle=7*I, ring: 5; # five arms\r\n wait\u{a0}4\r\nEND",
    ] {
        assert_eq!(hash(text), clean, "{text}");
    }
}

#[test]
fn a_restart_in_mid_bomb_leaves_nothing_behind() {
    let mut game = session(&[("seed", "4")]);
    game.step(300).unwrap();
    press(&mut game, "bomb");
    game.step(10).unwrap();
    game.restart().unwrap();
    assert_eq!(game.hash(), session(&[("seed", "4")]).hash());
    game.input("fire", true).unwrap();
    game.step(500).unwrap();
    assert_eq!(hash_of_replay(&game), game.hash());
}

#[test]
fn damaged_stages_are_refused_or_play_and_draw_without_a_panic() {
    let words = ["0", "-740", "16", "200", "9999i", "-9999j", "1..16", "end", "aim", "chase", "\n", "crown", "é"];
    let original = include_str!("../../../levels/shooter/coast.1.txt");
    let (mut rng, mut played) = (Rng::new(9), 0);
    for round in 0..150 {
        let mut parts: Vec<_> = original.split(' ').collect();
        for part in parts.iter_mut().filter(|part| part.bytes().all(|byte| byte.is_ascii_digit()) && !part.is_empty()) {
            if rng.one_in(20) {
                *part = rng.pick(&words).unwrap();
            }
        }
        let (text, boss) = (parts.join(" "), ["0", "1", "2"][round % 3]);
        if let Ok(mut game) = Session::new(&ABOUT, &[("data", &text), ("mode", "practice"), ("boss", boss)]) {
            game.input("fire", true).unwrap();
            game.step(700).unwrap();
            game.draw(640, 480, &Look::new(true));
            played += 1;
        }
    }
    assert!(played > 10, "{played}");
}

#[test]
fn a_frame_is_opaque_and_does_not_depend_on_the_frames_before_it() {
    for stage in ["1", "2", "3"] {
        let attributes = [("mode", "practice"), ("stage", stage), ("boss", "1"), ("autoplay", "")];
        let (mut watched, mut skipped, look) = (session(&attributes), session(&attributes), Look::new(false));
        for _ in 0..6 {
            watched.step(50).unwrap();
            watched.draw(640, 480, &look);
        }
        assert!(watched.frame().pixels().iter().all(|pixel| pixel >> 24 == 255));
        // Another backdrop in between makes the next draw paint every row afresh.
        watched.thumbnail(if stage == "1" { 8 } else { 0 }, 40, 30, &look);
        skipped.step(300).unwrap();
        assert!(skipped.draw(640, 480, &look) == Some(watched.frame()), "stage {stage}");
    }
}

#[test]
fn reduced_motion_stops_the_flash_and_the_shake() {
    let corner = |bomb: bool, calm: bool| {
        let mut game = session(&[]);
        if bomb {
            press(&mut game, "bomb");
        }
        game.step(2).unwrap();
        game.draw(640, 480, &Look { calm, ..Look::new(true) }).unwrap().pixels()[640 * 470..][..200].to_vec()
    };
    assert_eq!(corner(true, true), corner(false, true));
    assert_ne!(corner(true, false), corner(false, false));
}
