//! The base recipe and each mode's.

use super::*;
use crate::engine::Rng;
use crate::games::snake::rules::Fate;

const TWO: Recipe = Recipe { snakes: 2, ..BASE };
const PEACEFUL: Recipe = Recipe { peaceful: true, ..BASE };

/// A 20 x 20 board with its food out of the way.
fn quiet(recipe: Recipe) -> World {
    let mut world = open(20, 20, recipe, 1);
    put_food(&mut world, 0, 0);
    world
}

fn feed(world: &mut World) {
    let (x, y) = head(world, 0);
    put_food(world, x + 1, y);
    world.step();
}

#[test]
fn it_starts_in_the_middle_and_steps_right_every_eighth_tick() {
    let mut world = quiet(BASE);
    assert_eq!((head(&world, 0), world.snakes[0].body.len()), ((10, 10), 3));
    let stepped: Vec<_> = (1..=24).filter(|_| world.wait_or_step()).collect();
    assert_eq!((stepped, head(&world, 0)), (vec![8, 16, 24], (13, 10)));
}

#[test]
fn only_right_angles_count_and_they_queue() {
    let mut world = quiet(BASE);
    let counted = [Heading::Left, Heading::Right, Heading::Up, Heading::Down, Heading::Left];
    assert_eq!(counted.map(|heading| world.turn(0, heading)), [false, false, true, false, true]);
    world.step();
    assert_eq!(head(&world, 0), (10, 9));
    world.step();
    assert_eq!((head(&world, 0), world.is_over()), ((9, 9), false));
}

#[test]
fn food_adds_a_segment_and_a_point() {
    let mut world = quiet(BASE);
    feed(&mut world);
    assert_eq!((world.snakes[0].score, world.snakes[0].body.len(), world.foods.len()), (1, 4, 1));
}

#[test]
fn food_falls_evenly_on_the_free_cells() {
    let mut seen = [0; 16];
    (0..13_000).for_each(|seed| seen[usize::from(open(4, 4, BASE, seed).foods[0])] += 1);
    for (spot, count) in seen.into_iter().enumerate() {
        assert!(if (8..=10).contains(&spot) { count == 0 } else { (880..1120).contains(&count) }, "{seen:?}");
    }
}

#[test]
fn each_wall_kills() {
    for moves in ["rrrrrrrrrr", "dddddddddd", "uuuuuuuuuuu", "ulllllllllll"] {
        let mut world = quiet(BASE);
        drive(&mut world, &moves[..moves.len() - 1]);
        assert!(!world.is_over(), "{moves}");
        world.step();
        assert_eq!((world.snakes[0].fate, world.winner()), (Fate::HitWall, None), "{moves}");
    }
}

#[test]
fn the_body_kills_but_the_leaving_tail_does_not() {
    for (start_length, fate) in [(4, Fate::Moved), (5, Fate::HitSnake)] {
        let mut world = quiet(Recipe { start_length, ..BASE });
        drive(&mut world, "uld");
        assert_eq!(world.snakes[0].fate, fate);
    }
}

#[test]
fn wrapping_joins_opposite_edges() {
    let mut world = quiet(BASE);
    world.board.wraps = true;
    drive(&mut world, &"r".repeat(11));
    drive(&mut world, &"u".repeat(11));
    assert_eq!((head(&world, 0), world.is_over()), ((1, 19), false));
}

#[test]
fn a_wall_grows_for_every_second_food() {
    let mut world = quiet(Recipe { growing_walls: true, ..BASE });
    let walls = [(); 4].map(|()| {
        feed(&mut world);
        world.board.all(Tile::Wall).len()
    });
    assert_eq!(walls, [0, 1, 1, 2]);
}

#[test]
fn a_portal_leads_out_of_its_twin_on_the_same_heading() {
    let mut world = quiet(BASE);
    world.board.portals = vec![world.board.spot(11, 10).unwrap(), world.board.spot(3, 4).unwrap()];
    world.board.portals.clone().into_iter().for_each(|spot| world.board.set(spot, Tile::Portal));
    world.step();
    assert_eq!(head(&world, 0), (4, 4));
    assert_eq!(open(20, 20, Recipe { portals: true, ..BASE }, 1).board.portals.len(), 4);
    assert!((0..200).all(|seed| open(8, 8, Recipe { portals: true, ..BASE }, seed).board.portals.len() == 2));
}

#[test]
fn poison_takes_three_segments_and_points_or_kills() {
    for (meals, fate, length, score) in [(0, Fate::Poisoned, 3, 0), (4, Fate::Sickened, 4, 1)] {
        let mut world = quiet(BASE);
        (0..meals).for_each(|_| feed(&mut world));
        put_food(&mut world, 0, 0);
        world.board.set(world.snakes[0].head() + 1, Tile::Poison);
        world.step();
        let snake = &world.snakes[0];
        assert_eq!((snake.fate, snake.body.len(), snake.score), (fate, length, score));
    }
}

#[test]
fn speeding_up_gains_a_tick_for_every_fourth_food_down_to_three() {
    let mut world = quiet(Recipe { speeds_up: true, ..BASE });
    let periods = [3, 4, 8, 400].map(|meals| {
        world.meals = meals;
        world.ticks_a_step()
    });
    assert_eq!(periods, [8, 7, 6, 3]);
}

#[test]
fn a_peaceful_snake_waits_at_a_wall_and_never_reverses() {
    let mut world = quiet(Recipe { start_length: 2, ..PEACEFUL });
    drive(&mut world, &"r".repeat(15));
    assert_eq!((head(&world, 0), world.is_over()), ((19, 10), false));
    drive(&mut world, &"u".repeat(10));
    world.turn(0, Heading::Right);
    world.turn(0, Heading::Down);
    world.step();
    world.step();
    assert_eq!(head(&world, 0), (19, 0));
    drive(&mut world, "l");
    assert_eq!(head(&world, 0), (18, 0));
}

#[test]
fn a_peaceful_snake_that_is_boxed_in_shrinks_until_it_can_go_on() {
    let mut world = quiet(Recipe { start_length: 9, ..PEACEFUL });
    drive(&mut world, "uuuuuuuuuurrrrrrrrdru");
    assert_eq!((head(&world, 0), world.snakes[0].body.len()), ((19, 0), 9));
    drive(&mut world, &"l".repeat(6));
    assert_eq!((head(&world, 0), world.snakes[0].body.len()), ((18, 0), 4));
}

#[test]
fn heads_that_meet_both_die_at_odd_and_even_gaps() {
    for width in [20, 21] {
        let mut world = open(width, 20, TWO, 1);
        put_food(&mut world, 0, 0);
        // They start on rows 5 and 14; bring both to row 9, apart and face to face.
        for (first, second) in "dlllldddrrrrrrrrr".chars().zip("urrrruuuullllllll".chars()) {
            if !world.is_over() {
                world.turn(1, Heading::ALL["udlr".find(second).unwrap()]);
                drive(&mut world, &first.to_string());
            }
        }
        assert_eq!([0, 1].map(|seat| world.snakes[seat].fate), [Fate::HitSnake; 2], "{width}");
        assert_eq!(world.winner(), None);
    }
}

#[test]
fn the_survivor_wins_whatever_the_points() {
    let mut world = quiet(TWO);
    feed(&mut world);
    put_food(&mut world, 0, 0);
    drive(&mut world, "uuuuuu");
    assert_eq!((world.is_over(), world.winner()), (true, Some(1)));
}

#[test]
fn in_any_mix_of_modes_nothing_overlaps_and_the_tiles_agree() {
    let mut rng = Rng::new(5);
    for seed in 0..400 {
        let [growing_walls, portals, poison, speeds_up, peaceful, wraps] = [(); 6].map(|()| rng.one_in(2));
        let (snakes, foods, least) = (rng.between(1, 2) as usize, rng.between(1, 10), if portals { 8 } else { 4 });
        let recipe = Recipe { snakes, foods, growing_walls, portals, poison, speeds_up, peaceful, ..BASE };
        let board = Board { wraps, ..Board::open(rng.between(least, 11), rng.between(least, 11)) };
        let mut world = World::new(board, recipe, seed).unwrap();
        while !world.is_over() && world.steps < 500 {
            for seat in 0..world.snakes.len() {
                world.turn(seat, *rng.pick(&Heading::ALL).unwrap());
            }
            world.step();
            let bodies = world.snakes.iter().flat_map(|snake| &snake.body).map(|segment| segment.spot).collect();
            let lists =
                [(Tile::Snake, bodies), (Tile::Food, world.foods.clone()), (Tile::Poison, world.poisons.clone())];
            for (tile, mut spots) in lists {
                spots.sort_unstable();
                assert_eq!(spots, world.board.all(tile), "seed {seed}");
            }
            for snake in &world.snakes {
                for (ahead, behind) in snake.body.iter().zip(snake.body.iter().skip(1)) {
                    assert_eq!(world.board.next(behind.spot, ahead.heading), Some(ahead.spot), "seed {seed}");
                }
            }
        }
    }
}
