//! Whole games: the autopilot's proofs, steering, snapshots and replays.

use serde_json::json;

use super::*;
use crate::engine::testing::press;
use crate::engine::{Choice, Motion, Outcome, Pixel, Pointer, Rules};
use crate::games::shooter::pilot::Autopilot;
use crate::games::shooter::rules::geometry::Point;
use crate::games::shooter::rules::{Controls, EventKind};

fn hash_of_replay(played: &Session<Shooter>) -> u64 {
    let mut replay = replay_of(played);
    replay.step(1_000_000).unwrap();
    replay.hash()
}

#[test]
fn the_autopilot_finishes_the_campaign_on_every_difficulty_in_two_to_three_minutes_a_stage() {
    for difficulty in Difficulty::ALL {
        let mut world = world(None, Mode::Campaign, difficulty, 1);
        let mut autopilot = Autopilot::default();
        let mut seconds = Vec::new();
        let mut bosses = 0;
        let mut largest_snapshot = 0;
        while !world.is_over() {
            for event in world.step(&autopilot.controls(&world)) {
                match event.kind {
                    EventKind::StageCleared => seconds.push(world.director.stage_ticks / 60),
                    EventKind::BossDestroyed(_) => bosses += 1,
                    _ => {}
                }
            }
            largest_snapshot = largest_snapshot.max(world.footprint());
        }
        assert_eq!((world.outcome, bosses), (Outcome::Won, 6), "{difficulty:?}");
        assert!(seconds.len() == 3 && seconds.iter().all(|it| (120..=180).contains(it)), "{difficulty:?} {seconds:?}");
        // So that one every two seconds for twenty minutes would fit in 32 MB, even if all were this large.
        assert!(largest_snapshot < (32 << 20) / 600, "{difficulty:?} {largest_snapshot}");
    }
}

#[test]
fn a_ship_that_stands_still_and_fires_loses_on_normal_wherever_it_stands() {
    for (x, y) in [(320, 240), (320, 470), (10, 10), (630, 470), (10, 470), (320, 10)] {
        for weapon in WeaponKind::all() {
            let mut world = world(None, Mode::Campaign, Difficulty::Normal, 1);
            world.ship.at = Point::from_pixels(x, y);
            world.ship.weapon = weapon;
            while !world.is_over() {
                world.step(&Controls { fire: true, ..Controls::default() });
            }
            assert_eq!(world.outcome, Outcome::Lost, "{weapon:?} at {x}, {y}");
        }
    }
}

#[test]
fn endless_mode_goes_past_the_last_stage() {
    let text = "harmless\nstage\nsend vee\nmidboss it\nenemy it\nattack seconds 1";
    let mut world = world(Some(text), Mode::Endless, Difficulty::Easy, 1);
    let events = (0..12_000).flat_map(|_| world.step(&Controls::default()));
    let cleared = events.filter(|event| event.kind == EventKind::StageCleared).count();
    assert!(!world.is_over() && cleared >= 3 && world.director.round > 30, "{cleared}");
}

#[test]
fn opposite_keys_cancel() {
    let mut game = session(&[]);
    for key in ["left", "right", "up"] {
        hold(&mut game, key);
    }
    game.step(5).unwrap();
    assert_eq!(state(&game)["ship"], json!([320, 220]));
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
    assert_eq!(state(&game)["ship"], json!([220, 277]));
    assert!(state(&game)["shots"].as_u64() > Some(0));
    assert_eq!(hash_of_replay(&game), game.hash());
}

#[test]
fn a_restart_in_mid_bomb_leaves_nothing_behind() {
    let mut game = session(&[("seed", "4")]);
    game.step(300).unwrap();
    press(&mut game, "bomb");
    game.step(10).unwrap();
    game.restart().unwrap();
    assert_eq!(game.hash(), session(&[("seed", "4")]).hash());
    hold(&mut game, "fire");
    game.step(500).unwrap();
    assert_eq!(hash_of_replay(&game), game.hash());
}

#[test]
fn a_seek_either_way_gives_the_game_as_it_was_with_its_scene() {
    let mut game = session(&[("mode", "practice"), ("boss", "2"), ("autoplay", "")]);
    let mut states = vec![state(&game)];
    while state(&game)["phase"] != "over" {
        game.step(1).unwrap();
        states.push(state(&game));
    }
    let end = states.len() - 1;
    let mut replay = replay_of(&game);
    for tick in [700, end, 0, 1, 1199, 1200, 1201, 359, end - 1] {
        seek(&mut replay, tick as u32);
        for field in ["hash", "scene", "score"] {
            assert_eq!(state(&replay)[field], states[tick][field], "{field} at {tick}");
        }
    }
}
