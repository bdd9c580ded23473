//! Snake through the engine: options, seats, links and pictures.

use serde_json::json as value;

use crate::engine::testing::{click, filled, json, press};
use crate::engine::{Cell, File, Grid, Look, Motion, Phase, Pixel, Pointer, Session};
use crate::games::snake::game::SnakeGame;

pub fn open(attributes: &[(&str, &str)]) -> Session<SnakeGame> {
    Session::<SnakeGame>::new(attributes).unwrap()
}

#[test]
fn up_then_left_within_a_step_is_a_u_turn() {
    let mut session = open(&[]);
    press(&mut session, "up");
    press(&mut session, "left");
    session.step(16).unwrap();
    assert_eq!((json(&session.state())["head"].clone(), session.phase()), (value!([9, 9]), Phase::Paused));
}

#[test]
fn the_second_keys_steer_the_second_player_or_else_the_first() {
    for (players, head, rival) in [("one", [10, 9], value!(null)), ("two", [11, 5], value!([9, 13]))] {
        let mut session = open(&[("players", players)]);
        press(&mut session, "up2");
        session.step(8).unwrap();
        let state = json(&session.state());
        assert_eq!((&state["head"], &state["rival"]["head"]), (&value!(head), &rival));
    }
}

#[test]
fn the_computer_outlives_a_player_who_does_nothing() {
    let mut session = open(&[("players", "computer")]);
    session.step(1000).unwrap();
    let state = json(&session.state());
    assert_eq!((&state["won"], &state["rival"]["won"]), (&value!(false), &value!(true)));
}

#[test]
fn a_click_turns_to_its_side() {
    let mut session = open(&[]);
    session.draw(400, 400, &Look::new(false));
    session.play().unwrap();
    session.pointer(Pointer::mouse(Motion::Down, Pixel { x: 300, y: 390 })).unwrap();
    session.step(8).unwrap();
    assert_eq!(json(&session.state())["head"], value!([10, 11]));
}

#[test]
fn on_an_upright_screen_a_wide_board_turns_and_a_tap_turns_with_it() {
    // The snake heads up the screen, and the screen's right is the board's south.
    for (x, head) in [(380, [10, 7]), (10, [10, 5])] {
        let mut session = open(&[("size", "21x12")]);
        session.draw(390, 750, &Look::new(false));
        assert!(session.screen().controls.is_turned);
        session.play().unwrap();
        session.pointer(Pointer::mouse(Motion::Down, Pixel { x, y: 700 })).unwrap();
        session.step(8).unwrap();
        assert_eq!(json(&session.state())["head"], value!(head));
    }
}

#[test]
fn the_autopilot_says_whether_it_has_a_guarantee() {
    for (size, words) in [("6x5", "will fill the board"), ("5x5", "no guarantee")] {
        let mut session = open(&[("size", size), ("players", "autopilot")]);
        session.step(1).unwrap();
        assert!(json(&session.screen()).to_string().contains(words));
    }
}

#[test]
fn two_minutes_of_play_share_in_under_a_thousand_characters() {
    // The autopilot's turns, pressed as a player would: at any moment within the step.
    let (mut guide, mut player) = (open(&[("autoplay", "")]), open(&[]));
    let mut rng = crate::engine::Rng::new(1);
    let place = |session: &Session<_>| [0, 1].map(|axis| json(&session.state())["head"][axis].as_i64().unwrap());
    let mut last = "right";
    for _ in 0..900 {
        guide.step(8).unwrap();
        let (from, to, early) = (place(&player), place(&guide), rng.below(8).into());
        let way = match (to[0] - from[0], to[1] - from[1]) {
            (0, -1) => "up",
            (0, _) => "down",
            (-1, _) => "left",
            _ => "right",
        };
        player.step(early).unwrap();
        if std::mem::replace(&mut last, way) != way {
            press(&mut player, way);
        }
        player.step(8 - early).unwrap();
    }
    let text = player.share().unwrap();
    assert!(text.len() < 1000 && json(&player.state())["tick"] == 7200, "{}", text.len());
    let mut replay = open(&[("shared", &text)]);
    replay.step(7200).unwrap();
    assert_eq!(replay.hash(), player.hash());
}

#[test]
fn a_link_carries_a_maze_of_ones_own() {
    let mut session = open(&[("data", "#......#|........|........|........|#......#"), ("autoplay", "")]);
    session.step(600).unwrap();
    let mut replay = open(&[("shared", &session.share().unwrap())]);
    replay.step(600).unwrap();
    assert_eq!(replay.hash(), session.hash());
}

#[test]
fn portals_on_a_tiny_board_are_refused_by_name() {
    let error = Session::<SnakeGame>::new(&[("size", "7x20"), ("mode", "portals")]).err().unwrap();
    assert_eq!(error.message(), "Portals need a board of 8x8 or more");
}

#[test]
fn the_original_head_body_tail_and_food_have_their_colours() {
    for dark in [false, true] {
        let mut session = open(&[("seed", "7"), ("skin", "original")]);
        let food = json(&session.state())["food"][0].clone();
        let frame = session.draw(616, 616, &Look::new(dark)).unwrap();
        let grid = Grid::fit(frame.bounds().inset(12), 20, 20);
        let colour = |x, y, across| {
            let cell = grid.rect(Cell::new(x, y));
            let at = (cell.y + grid.cell / 2) * frame.width() + cell.x + grid.cell * across / 10;
            frame.pixels()[at as usize].to_le_bytes()
        };
        for (x, across, channel) in [(10, 8, 0), (9, 8, 1), (8, 5, 2)] {
            let pixel = colour(x, 10, across);
            assert_eq!((0..3).max_by_key(|&index| pixel[index]), Some(channel), "{x}: {pixel:?}");
        }
        let berry = colour(food[0].as_i64().unwrap() as i32, food[1].as_i64().unwrap() as i32, 6);
        assert!(berry[..3].iter().all(|&level| if dark { level > 200 } else { level < 60 }), "{berry:?}");
    }
}

#[test]
fn any_frame_size_draws_every_pixel_opaque() {
    for (size, width, height) in [("100x100", 60, 40), ("4x4", 1, 1), ("100x8", 333, 777), ("9x9", 300, 200)] {
        let mode = if size == "4x4" { "wrap" } else { "wrap walls portals poison" };
        let mut session = open(&[("size", size), ("mode", mode), ("players", "two"), ("autoplay", "")]);
        session.play().unwrap();
        for _ in 0..200 {
            session.advance(21_000).unwrap();
            session.draw(width, height, &Look { phase: Phase::Playing, blend: 0.4, ..Look::new(true) });
            assert!(session.frame().pixels().iter().all(|pixel| pixel >> 24 == 255));
        }
    }
}

#[test]
fn taking_over_from_the_autopilot_gives_the_player_the_snake() {
    let mut watched = open(&[("players", "autopilot"), ("seed", "3")]);
    watched.step(400).unwrap();
    let mut session = open(&[("shared", &watched.share().unwrap())]);
    session.step(16).unwrap();
    click(&mut session, "Take over", &filled(&[])).unwrap();
    for mut session in [open(&[("resume", &session.save().unwrap().unwrap())]), session] {
        session.step(400).unwrap();
        assert_eq!((session.phase(), session.screen().controls.seats), (Phase::Over, 1));
    }
}

#[test]
fn a_board_chosen_in_the_options_replaces_a_maze_of_ones_own() {
    let mut session = open(&[]);
    session.load(File::new("", "#......#|........|........|........|#......#")).unwrap();
    assert_eq!(json(&session.state())["head"], value!([4, 2]));
    click(&mut session, "Options", &filled(&[])).unwrap();
    click(&mut session, "Apply", &filled(&[("size", "30x30")])).unwrap();
    assert_eq!(json(&session.state())["head"], value!([15, 15]));
}

#[test]
fn a_best_score_that_was_on_show_outlasts_a_restart() {
    let best = |session: &Session<SnakeGame>| session.screen().stats.pop().unwrap().value;
    let mut session = open(&[("size", "6x6"), ("foods", "10"), ("mode", "wrap"), ("seed", "1")]);
    session.step(8 * 3).unwrap();
    let shown = best(&session);
    assert!(shown != "0" && session.phase() != Phase::Over);
    session.restart().unwrap();
    assert_eq!(best(&session), shown);
}
