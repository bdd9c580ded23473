//! What is drawn, and when.

use super::*;
use crate::engine::testing::press;
use crate::engine::{Frame, Look, Rng};

fn picture(game: &mut Session<Shooter>) -> Frame {
    game.invalidate();
    game.draw(640, 480, &Look::new(false)).unwrap().clone()
}

/// Draws frames as a browser would, until the game wants none. Returns how many that took.
fn settle(game: &mut Session<Shooter>) -> usize {
    picture(game);
    let mut frames = 0;
    while game.wants_frames() {
        assert!(frames < 30, "it never comes to rest");
        game.advance(16_667).unwrap();
        game.draw(640, 480, &Look::new(false));
        frames += 1;
    }
    frames
}

#[test]
fn a_frame_is_opaque_and_does_not_depend_on_the_frames_before_it() {
    for stage in ["1", "2", "3"] {
        let attributes = [("mode", "practice"), ("stage", stage), ("boss", "1"), ("autoplay", "")];
        let mut watched = session(&attributes);
        for _ in 0..6 {
            watched.step(50).unwrap();
            settle(&mut watched);
        }
        assert!(watched.frame().pixels().iter().all(|pixel| pixel >> 24 == 255));
        // Each thread has scenery and sprites of its own, so this one paints all afresh.
        let skipped = std::thread::spawn(move || {
            let mut skipped = session(&attributes);
            skipped.step(300).unwrap();
            settle(&mut skipped);
            skipped.frame().clone()
        });
        assert!(skipped.join().unwrap() == *watched.frame(), "stage {stage}");
    }
}

#[test]
fn after_a_seek_the_scenery_sharpens_by_itself_to_the_picture_that_play_gave() {
    let mut game = session(&[("data", "stage|backdrop sea|wait 3600")]);
    game.step(200).unwrap();
    let played = picture(&mut game);
    game.step(2000).unwrap();
    let mut replay = replay_of(&game);
    for tick in [2000, 200] {
        seek(&mut replay, tick);
        assert!(settle(&mut replay) > 1, "one frame would be too long a task");
    }
    assert!(*replay.frame() == played);
}

#[test]
fn the_title_sharpens_by_itself_to_what_a_single_picture_shows() {
    let mut game = session(&[("mode", "practice"), ("stage", "3")]);
    assert!(settle(&mut game) > 1);
    let mut still = session(&[("mode", "practice"), ("stage", "3")]);
    still.step(0).unwrap();
    assert!(picture(&mut still) == *game.frame());
}

#[test]
fn every_practice_card_has_an_opaque_picture_of_its_own() {
    let mut game = session(&[]);
    let cards: Vec<_> = (0..9).map(|card| game.thumbnail(card, 120, 90, &Look::new(false))).collect();
    for (index, card) in cards.iter().enumerate() {
        assert!(card.pixels().iter().all(|pixel| pixel >> 24 == 255) && !cards[..index].contains(card), "card {index}");
    }
}

#[test]
fn every_other_card_has_one_too() {
    let mut game = session(&[]);
    let sorts = [(1, 34), (2, 1), (3, 1), (4, 3), (5, 4)];
    let numbers = sorts.into_iter().flat_map(|(sort, count)| sort * 10_000..sort * 10_000 + count);
    let cards: Vec<_> = numbers.map(|number| game.thumbnail(number, 120, 90, &Look::new(false))).collect();
    for (index, card) in cards.iter().enumerate() {
        assert!(card.pixels().iter().all(|pixel| pixel >> 24 == 255) && !cards[..index].contains(card), "card {index}");
    }
}

#[test]
fn damaged_stages_are_refused_or_play_and_draw_without_a_panic() {
    let words = ["0", "-740", "16", "200", "9999i", "-9999j", "1..16", "end", "aim", "chase", "\n", "crown", "é"];
    let original = built_in().file("coast").unwrap();
    let mut rng = Rng::new(9);
    let mut played = 0;
    for boss in ["0", "1", "2"].into_iter().cycle().take(150) {
        let mut parts: Vec<_> = original.split(' ').collect();
        for number in parts.iter_mut().filter(|part| part.parse::<u32>().is_ok()) {
            if rng.one_in(20) {
                *number = rng.pick(&words).unwrap();
            }
        }
        if let Ok(mut game) = Session::new(&[("data", &parts.join(" ")), ("mode", "practice"), ("boss", boss)]) {
            hold(&mut game, "fire");
            game.step(700).unwrap();
            picture(&mut game);
            played += 1;
        }
    }
    assert!(played > 10, "{played}");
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
