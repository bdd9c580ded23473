use serde_json::json;

use super::{each, finished, open};
use crate::engine::{Choice, EngineCommand, Filled, Rng, Size, testing};
use crate::games::cycles::catalogue::{self, CATALOGUE};
use crate::games::cycles::options::{BuiltInArena, BuiltInRoster};
use crate::games::cycles::rules::Direction::{East, North, NorthWest, South, SouthEast, SouthWest, West};
use crate::games::cycles::rules::{Arena, Caprice, Cell, Compass, Direction, Fate, Race, Tile};

fn arena_with(size: Size, riders: &[(i32, i32, Direction)]) -> Arena {
    let mut arena = Arena::new(size);
    for &(x, y, direction) in riders {
        arena.add_rider(Cell::new(x, y), direction, Fate::Riding);
    }
    arena
}

#[test]
fn speeds_step_on_every_sixth_third_and_second_tick() {
    let mut session = open(&[("data", "red,E,0,0,0,0|blue,E,0,1,1,0|lime,E,0,2,2,0")]);
    for tick in 1..=24 {
        session.step(1).unwrap();
        assert_eq!(each(&session, "distance"), json!([tick / 6, tick / 3, tick / 2]));
    }
}

#[test]
fn the_arena_is_160_by_120_and_directions_run_clockwise_from_north() {
    let ends = [[159, 118], [160, 118], [160, 119], [160, 120], [159, 120], [158, 120], [158, 119], [158, 118]];
    for (direction, end) in ends.into_iter().enumerate() {
        let mut session = open(&[("data", &format!("red,{direction},159,119,2,0"))]);
        session.step(2).unwrap();
        assert_eq!(each(&session, "at") == json!([end]), end[0] < 160 && end[1] < 120, "direction {direction}");
    }
}

#[test]
fn a_diagonal_is_blocked_only_between_two_cells_of_one_trail() {
    let trail = Tile::trail(1);
    for (one, other, open) in [
        (trail, trail, false),
        (trail, Tile::trail(2), true),
        (trail, Tile::FREE, true),
        (Tile::WALL, Tile::WALL, false),
        (Tile::WALL, trail, true),
    ] {
        let mut arena = Arena::new(Size::new(2, 2));
        arena.set(Cell::new(1, 0), one);
        arena.set(Cell::new(0, 1), other);
        assert_eq!(arena.is_open(Cell::new(0, 0), SouthEast), open, "{one:?} and {other:?}");
    }
}

#[test]
fn a_blocked_cycle_picks_evenly_among_four_turns() {
    let mut arena = arena_with(Size::new(5, 5), &[(2, 2, North)]);
    arena.set(Cell::new(2, 1), Tile::WALL);
    let mut rng = Rng::new(1);
    let turns: Vec<_> = (0..8000).map(|_| arena.wander(0, None, Compass::Eight, &mut rng)).collect();
    let counts = [-2, -1, 1, 2].map(|eighths| turns.iter().filter(|&&turn| turn == North.turned(eighths)).count());
    assert!(counts.iter().all(|count| (1850..2150).contains(count)), "{counts:?}");
    assert_eq!(counts.iter().sum::<usize>(), 8000);
}

#[test]
fn caprice_turns_at_its_odds_and_never_into_a_wall() {
    let open = arena_with(Size::new(5, 5), &[(2, 2, North)]);
    let corridor = arena_with(Size::new(1, 5), &[(0, 2, North)]);
    let mut rng = Rng::new(2);
    for (caprice, expected) in Caprice::ALL.into_iter().zip([0..1, 1850..2150, 900..1100, 430..570]) {
        let odds = CATALOGUE.numbers(1).unwrap().whim_odds.of(caprice);
        let turns = (0..200_000).filter(|_| open.wander(0, odds, Compass::Eight, &mut rng) != North).count();
        assert!(expected.contains(&turns), "{caprice:?}: {turns}");
    }
    assert!((0..5000).all(|_| corridor.wander(0, Some(100), Compass::Eight, &mut rng) == North));
}

#[test]
fn cycles_that_cross_or_take_one_cell_all_crash() {
    for starts in [
        &[(0, 0, SouthEast), (1, 0, SouthWest)][..],
        &[(0, 0, SouthEast), (2, 2, NorthWest)],
        &[(0, 1, East), (2, 1, West), (1, 0, South)],
    ] {
        let mut arena = arena_with(Size::new(3, 3), starts);
        let everyone = arena.riding();
        assert_eq!(arena.advance(everyone), everyone, "{starts:?}");
        assert!(arena.riders.iter().all(|rider| rider.fate == Fate::Crashed && rider.path.is_empty()), "{starts:?}");
        assert_eq!(arena.get(Cell::new(1, 1)), Tile::FREE);
    }
}

#[test]
fn head_on_races_mirror_when_the_seats_are_swapped() {
    for (size, first, second) in [
        ("10x1", "E,0,0", "W,9,0"),
        ("9x1", "E,0,0", "W,8,0"),
        ("10x7", "E,0,3", "W,9,3"),
        ("9x7", "E,0,3", "W,8,3"),
        ("8x8", "SE,0,0", "NW,7,7"),
        ("9x9", "SE,0,0", "NW,8,8"),
    ] {
        let race = |red, blue| {
            each(&finished(&[("size", size), ("data", &format!("red,{red},1,1|blue,{blue},1,1"))]), "distance")
        };
        let (straight, swapped) = (race(first, second), race(second, first));
        assert_eq!(straight, json!([swapped[1], swapped[0]]), "{size}");
    }
}

#[test]
fn no_trail_is_entered_or_crossed() {
    let revision = CATALOGUE.revision("", "").unwrap();
    let pairings = BuiltInRoster::all().into_iter().cycle().zip(BuiltInArena::all().into_iter().cycle());
    for (seed, (roster, arena)) in (0..35).zip(pairings) {
        let size = Size::new(20 + seed, 50 - seed);
        let mut roster = catalogue::roster(revision, roster, size).unwrap();
        roster.map = catalogue::map(revision, arena).unwrap();
        let empty = roster.arena(size);
        let mut race = Race::new(CATALOGUE.numbers(1).unwrap(), &roster, size, seed as u32);
        while !race.is_over() {
            race.tick();
        }
        // Twice a step's midpoint is the sum of its ends, and two diagonals that cross share it.
        let mut used = std::collections::HashSet::new();
        for rider in &race.arena.riders {
            let mut from = rider.start;
            for &direction in &rider.path {
                let to = from.next(direction);
                assert_eq!(empty.get(to), Tile::FREE);
                assert!(used.insert((2 * to.x, 2 * to.y)) && used.insert((from.x + to.x, from.y + to.y)));
                from = to;
            }
            assert_eq!(from, rider.at);
            assert!(rider.path.windows(2).all(|pair| (-2..=2).any(|eighths| pair[0].turned(eighths) == pair[1])));
        }
    }
}

#[test]
fn each_death_is_reported_with_colour_and_distance() {
    let mut session = finished(&[("size", "14x1"), ("data", "tomato,2,0,0,0,0|dodgerblue,6,13,0,2,0")]);
    assert_eq!(testing::said(&mut session), ["Blue (2) crashed after 9 cells", "Red (1) crashed after 3 cells"]);
}

#[test]
fn a_race_reruns_with_the_same_seed_or_a_new_one() {
    let mut session = finished(&[("size", "40x30")]);
    let first = session.hash();
    testing::press(&mut session, "again");
    session.step(1_000_000).unwrap();
    assert_eq!(session.hash(), first);
    for _ in 0..2 {
        session.order(EngineCommand::Restart, &Filled::default()).unwrap();
        session.step(1_000_000).unwrap();
        assert_ne!(session.hash(), first);
    }
}

#[test]
fn every_built_in_fits_every_size() {
    for roster in BuiltInRoster::all() {
        for (size, arena) in [("1x1", "diamond"), ("7x3", "rooms"), ("30x30", "cross")] {
            let session = finished(&[("roster", roster.name()), ("size", size), ("arena", arena)]);
            assert_eq!(finished(&[("shared", &session.share().unwrap())]).hash(), session.hash());
        }
    }
    assert_eq!(each(&open(&[("roster", "swarm")]), "alive"), json!(vec![true; 64]));
}
