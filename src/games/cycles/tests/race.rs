use serde_json::json;

use super::{each, finished, open};
use crate::engine::{Rng, testing};
use crate::games::cycles::arena::{Arena, Cell, FREE, WALL, next_cell};
use crate::games::cycles::builtin::{self, ARENAS, ROSTERS};
use crate::games::cycles::race::Race;

fn step_all(arena: &mut Arena) {
    arena.riders.iter_mut().for_each(|rider| rider.stepping = rider.alive);
    arena.advance();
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
    for (beside, open) in [([1, 1], false), ([1, 2], true), ([1, FREE], true), ([WALL, WALL], false), ([WALL, 1], true)]
    {
        let mut arena = Arena::new([2, 2]);
        arena.set([1, 0], beside[0]);
        arena.set([0, 1], beside[1]);
        assert_eq!(arena.is_open([0, 0], 3), open, "{beside:?}");
    }
}

#[test]
fn a_blocked_cycle_picks_evenly_among_four_turns() {
    let mut arena = Arena::new([5, 5]);
    arena.add_rider([2, 2], 0, true);
    arena.set([2, 1], WALL);
    let (mut rng, mut seen) = (Rng::new(1), [0; 8]);
    (0..8000).for_each(|_| seen[usize::from(arena.wander(0, 0, true, &mut rng))] += 1);
    assert!([1, 2, 6, 7].iter().all(|&turn| (1850..2150).contains(&seen[turn])), "{seen:?}");
    assert_eq!(seen[1] + seen[2] + seen[6] + seen[7], 8000);
}

#[test]
fn caprice_turns_at_its_odds_and_never_into_a_wall() {
    let (mut open, mut corridor, mut rng) = (Arena::new([5, 5]), Arena::new([1, 5]), Rng::new(2));
    open.add_rider([2, 2], 0, true);
    corridor.add_rider([0, 2], 0, true);
    for (caprice, expected) in [(0, 0..1), (1, 1850..2150), (2, 900..1100), (3, 430..570)] {
        let turns = (0..200_000).filter(|_| open.wander(0, caprice, true, &mut rng) != 0).count();
        assert!(expected.contains(&turns), "caprice {caprice}: {turns}");
    }
    assert!((0..5000).all(|_| corridor.wander(0, 1, true, &mut rng) == 0));
}

#[test]
fn cycles_that_cross_or_take_one_cell_all_crash() {
    let cases: [&[(Cell, u8)]; 3] =
        [&[([0, 0], 3), ([1, 0], 5)], &[([0, 0], 3), ([2, 2], 7)], &[([0, 1], 2), ([2, 1], 6), ([1, 0], 4)]];
    for starts in cases {
        let mut arena = Arena::new([3, 3]);
        starts.iter().for_each(|&(at, direction)| arena.add_rider(at, direction, true));
        step_all(&mut arena);
        assert!(arena.riders.iter().all(|rider| !rider.alive && rider.path.is_empty()), "{starts:?}");
        assert_eq!(arena.get([1, 1]), FREE);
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
    for seed in 0..35 {
        let size = [20 + seed as i32, 50 - seed as i32];
        let mut roster = builtin::roster(seed as usize % ROSTERS.len(), size).unwrap();
        roster.map = builtin::map(seed as usize % ARENAS.len()).unwrap();
        let (mut race, empty) = (Race::new(&roster, size, seed), roster.arena(size));
        while !race.is_over() {
            race.step();
        }
        // Twice a step's midpoint is the sum of its ends, and two diagonals that cross share it.
        let mut used = std::collections::HashSet::new();
        for rider in &race.arena.riders {
            let end = rider.path.iter().fold(rider.start, |from, &direction| {
                let to = next_cell(from, direction);
                assert_eq!(empty.get(to), FREE);
                assert!(used.insert([2 * to[0], 2 * to[1]]) && used.insert([from[0] + to[0], from[1] + to[1]]));
                to
            });
            assert_eq!(end, rider.at);
            assert!(rider.path.windows(2).all(|pair| !(3..=5).contains(&((pair[0] + 8 - pair[1]) % 8))));
        }
    }
}

#[test]
fn each_death_is_reported_with_colour_and_distance() {
    let mut session = finished(&[("size", "14x1"), ("data", "red,2,0,0,0,0|#0102fe,6,13,0,2,0")]);
    let notices = &testing::json(&session.take_mail())["notices"];
    assert_eq!(notices, &json!([{"say": "Blue (2) crashed after 9 cells"}, {"say": "Red (1) crashed after 3 cells"}]));
}

#[test]
fn a_race_reruns_with_the_same_seed_or_a_new_one() {
    let mut session = finished(&[("size", "40x30")]);
    let first = session.hash();
    for (command, same) in [("again", true), ("restart", false), ("restart", false)] {
        session.command(command, "").unwrap();
        session.step(1_000_000).unwrap();
        assert_eq!(session.hash() == first, same, "{command}");
    }
}

#[test]
fn every_built_in_fits_every_size() {
    for (roster, _) in ROSTERS {
        for (size, arena) in [("1x1", "diamond"), ("7x3", "rooms"), ("30x30", "cross")] {
            let session = finished(&[("roster", roster), ("size", size), ("arena", arena)]);
            assert_eq!(
                open(&[("shared", &session.share().unwrap())]).replay_length().map(u64::from),
                testing::json(&session.state())["tick"].as_u64()
            );
        }
    }
    assert_eq!(each(&open(&[("roster", "swarm")]), "alive"), json!(vec![true; 64]));
}
