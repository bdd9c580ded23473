//! Speed beside walls, pickups, points, and how a duel is shown.

use serde_json::json;

use super::{each, open};
use crate::engine::testing::press;
use crate::engine::{Look, Motion, Pixel, Pointer, Rect, TickInput};
use crate::games::cycles::catalogue::CATALOGUE;
use crate::games::cycles::options::Options;
use crate::games::cycles::rules::{Arena, Cell, Direction, Duel, Fate, Pickup, Power, RoundPhase, Size, Tile};

/// Two riders heading east at the normal speed, from (0, `row`) and (0, 10), as the countdown ends.
fn riding(options: Options, row: i32) -> Duel {
    let mut arena = Arena::new(Size::new(60, 20));
    arena.add_rider(Cell::new(0, row), Direction::East, Fate::Riding);
    arena.add_rider(Cell::new(0, 10), Direction::East, Fate::Riding);
    let mut duel = Duel::new(CATALOGUE.numbers(1).unwrap(), options.terms(), arena, 1);
    ride(&mut duel, 120);
    duel
}

/// Gives the distances.
fn ride(duel: &mut Duel, ticks: u32) -> [u32; 2] {
    for _ in 0..ticks {
        duel.tick(&TickInput::default());
    }
    [0, 1].map(|rider| duel.arena.distance_of(rider))
}

/// The first rider takes it with its first tick, and no other appears.
fn given(power: Power) -> Duel {
    let mut duel = riding(Options { pickups: true, ..Options::default() }, 5);
    duel.pickups.lying = Some(Pickup { at: Cell::new(1, 4), power });
    ride(&mut duel, 1);
    assert!(duel.pickups.lying.is_none());
    duel.terms.pickups = false;
    duel
}

#[test]
fn a_wall_alongside_gives_half_as_much_speed_again() {
    for (slipstream, row, distances) in [(true, 0, [27, 20]), (true, 1, [20, 20]), (false, 0, [20, 20])] {
        assert_eq!(ride(&mut riding(Options { slipstream, ..Options::default() }, row), 120), distances);
    }
}

#[test]
fn turbo_and_freeze_change_speeds_for_a_while() {
    for (power, during, after) in [(Power::Turbo, [37, 25], [47, 35]), (Power::Freeze, [25, 12], [35, 22])] {
        let mut duel = given(power);
        assert_eq!([ride(&mut duel, 150), ride(&mut duel, 60)], [during, after]);
    }
}

#[test]
fn a_drill_goes_through_one_wall_and_never_out_of_the_arena() {
    let mut duel = given(Power::Drill);
    for x in [3, 6] {
        duel.arena.set(Cell::new(x, 5), Tile::WALL);
    }
    assert_eq!(ride(&mut duel, 60)[0], 5);

    let mut duel = given(Power::Drill);
    assert_eq!(ride(&mut duel, 370), [59, 59]);
    assert_eq!(duel.phase, RoundPhase::Decided(None));
}

#[test]
fn points_fall_with_time_and_with_each_round_missed() {
    let mut session = open(&[("mode", "duel"), ("rider2", "person"), ("points", "on"), ("wins", "2")]);
    // The second rider hits the bottom on its 12th step, as the first does the top.
    for key in ["down2", "up", "down2"] {
        press(&mut session, key);
        session.step(120 + 12 * 6 + 100).unwrap();
    }
    let standing = open(&[("shared", &session.share().unwrap())]).screen().replay.unwrap().standing.unwrap();
    assert_eq!(standing.score, (1000 - 12) + (1000 - 12 - 100));
}

#[test]
fn upright_the_first_rider_starts_at_the_bottom_and_a_tap_steers_on_screen() {
    let mut session = open(&[("mode", "duel"), ("wide", "on")]);
    session.draw(390, 750, &Look::new(true));
    assert!(session.screen().controls.is_turned);
    let arena = session.pixels_of(Rect::new(0, 0, 40, 24)).unwrap();
    assert!(arena.width * arena.height * 100 >= 65 * 390 * 844, "{arena:?}");
    assert!(session.pixels_of(Rect::new(6, 9, 1, 1)).unwrap().y > 500);
    session.step(120).unwrap();
    session.play().unwrap();
    session.pointer(Pointer::mouse(Motion::Down, Pixel { x: 20, y: 400 })).unwrap();
    session.step(6).unwrap();
    assert_eq!(each(&session, "at")[0], json!([6, 8]));
}

#[test]
fn neon_is_the_same_in_both_themes_and_restarts_nothing() {
    let mut session = open(&[("mode", "duel")]);
    session.step(150).unwrap();
    let hash = session.hash();
    for (neon, is_same) in [("on", true), ("off", false)] {
        session.configure(&[("neon".into(), neon.into())]).unwrap();
        let [light, dark] = [false, true].map(|dark| {
            session.invalidate();
            session.draw(200, 150, &Look::new(dark)).unwrap().clone()
        });
        assert_eq!((light == dark, session.hash()), (is_same, hash));
    }
}
