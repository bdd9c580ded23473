//! What the autopilot promises.

use super::*;
use crate::games::snake::files;
use crate::games::snake::pilot::Pilot;

/// Plays to the end. True if the first pilot was sure of a win all along.
fn play(world: &mut World) -> bool {
    let mut pilots: Vec<_> = (0..world.snakes.len()).map(|seat| Pilot::new(world, seat)).collect();
    let mut always_sure = true;
    while !world.is_over() {
        for (seat, pilot) in pilots.iter_mut().enumerate() {
            let heading = pilot.choose(world);
            if pilot.is_sure {
                let next = world.board.next(world.snakes[seat].head(), heading).unwrap();
                assert_ne!(world.board.tile(next), Tile::Snake, "not even the leaving tail");
            }
            world.turn(seat, heading);
        }
        always_sure &= pilots[0].is_sure;
        world.step();
    }
    always_sure
}

#[test]
fn it_fills_every_open_board_with_an_even_side_with_any_number_of_foods() {
    for (width, height) in (4..=9).flat_map(|width| (4..=9).map(move |height| (width, height))) {
        for seed in (0..6).filter(|_| width * height % 2 == 0) {
            let (start_length, foods) = (1 + seed % (width / 2 + 1), [1, 1, 3, 10][seed as usize % 4]);
            let mut world = open(width, height, Recipe { start_length, foods, ..BASE }, seed as u32);
            world.board.wraps = seed == 5;
            assert!(play(&mut world), "{width}x{height}, seed {seed}");
            assert_eq!((world.winner(), world.snakes[0].body.len()), (Some(0), (width * height) as usize));
        }
    }
}

#[test]
fn it_fills_the_longest_and_thinnest_boards() {
    for (width, height) in [(100, 4), (5, 100)] {
        let mut world = open(width, height, Recipe { foods: 10, ..BASE }, 1);
        assert!(play(&mut world) && world.is_full());
    }
}

#[test]
fn it_fills_the_usual_board_in_under_a_third_of_a_fixed_cycles_steps() {
    let mut world = open(20, 20, BASE, 1);
    assert!(play(&mut world) && world.is_full());
    assert!(world.steps < 400 * 400 / 4 / 3, "{}", world.steps);
}

#[test]
fn elsewhere_it_promises_nothing_and_still_covers_most_of_the_floor() {
    let modes = Recipe { growing_walls: true, portals: true, poison: true, ..BASE };
    let mut worlds = vec![open(9, 9, BASE, 1), open(11, 7, BASE, 2), open(12, 12, modes, 3)];
    worlds.push(
        World::new(files::read(crate::games::snake::catalogue::CATALOGUE.revisions[0].text()).unwrap(), BASE, 4)
            .unwrap(),
    );
    for mut world in worlds {
        assert!(!play(&mut world));
        let floor = world.board.tiles.len() - world.board.all(Tile::Wall).len();
        assert!(world.snakes[0].body.len() * 10 > floor * 6, "{} of {floor}", world.snakes[0].body.len());
    }
}

#[test]
fn two_pilots_share_a_board_for_a_good_while() {
    let meals = (0..5).map(|seed| {
        let mut world = open(14, 14, Recipe { snakes: 2, ..BASE }, seed);
        play(&mut world);
        world.meals
    });
    assert!(meals.sum::<u32>() > 5 * 25);
}

#[test]
fn it_takes_over_a_game_that_left_the_streets() {
    let mut world = open(8, 8, BASE, 1);
    drive(&mut world, "urdd");
    play(&mut world);
    assert!(world.is_full());
}
