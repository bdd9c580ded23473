//! Lasers, bullets that fire patterns, and arithmetic.

use super::*;

/// A ship under an enemy that obeys `commands`, two ticks in, when its first ones have run.
fn under(commands: &str) -> World {
    let mut world = gunner(Difficulty::Normal, commands);
    run(&mut world, 2, IDLE);
    world
}

fn places(world: &World) -> Vec<[i32; 2]> {
    world.bullets.iter().map(|bullet| bullet.at.pixels()).collect()
}

fn first_hit(world: &mut World, controls: Controls) -> Option<u32> {
    (1..400).find(|_| world.step(&controls).iter().any(|event| event.kind == EventKind::ShipHit))
}

#[test]
fn a_laser_hurts_only_after_its_warning_and_only_along_its_beam() {
    assert_eq!(first_hit(&mut under("laser warn 50"), IDLE), Some(50 + 7));
    assert_eq!(first_hit(&mut under("laser angle 180"), IDLE), None, "it has one end");
    for (x, is_hit) in [(11, true), (12, false)] {
        let mut world = under("laser width 20");
        world.ship.at.x += x * PX;
        assert_eq!(first_hit(&mut world, IDLE).is_some(), is_hit, "{x}");
        assert!(is_hit || (world.score.grazes > 0 && world.lasers.is_empty()));
    }
}

#[test]
fn a_laser_stands_still_while_it_warns_and_a_bomb_puts_it_out() {
    let mut world = under("laser angle -30 turn 1 warn 40 for 100");
    run(&mut world, 39, IDLE);
    assert_eq!(world.lasers[0].heading, Angle::degrees(-30));
    assert!(first_hit(&mut world.clone(), IDLE).is_some_and(|tick| (25..32).contains(&tick)));
    world.step(&BOMB);
    assert!(world.lasers.is_empty());
}

#[test]
fn a_bullet_bursts_into_its_pattern_once_where_it_is_and_facing_its_way() {
    let mut world =
        under("fire angle 90 speed 2 for 10 then burst|pattern burst|fire angle 90 speed 1|wait 5|fire speed 1");
    run(&mut world, 9 + 20, IDLE);
    assert_eq!(places(&world), [[340, 80], [355, 100]]);
    run(&mut world, 40, IDLE);
    assert_eq!(world.bullets.len(), 2);
}

#[test]
fn a_trail_follows_its_bullet_and_ends_with_it() {
    let mut world = under("fire angle 90 speed 4 vanish for 25 trail dots|pattern dots|fire speed 0|wait 10");
    run(&mut world, 100, IDLE);
    assert_eq!(places(&world), [[324, 100], [364, 100], [404, 100]]);
}

#[test]
fn a_bombed_bullet_never_bursts() {
    let mut world = under("health 999|fire speed 0 for 200 then burst|pattern burst|fire ring 9 speed 0");
    world.step(&BOMB);
    run(&mut world, 300, IDLE);
    assert!(world.bullets.is_empty());
}

#[test]
fn a_held_bullet_neither_moves_nor_hurts_until_it_sets_off() {
    let mut world = under("fire absolute x shipx y shipy hold 30 speed 1");
    assert_eq!(places(&world), [[320, 240]]);
    assert_eq!(first_hit(&mut world, IDLE), Some(29));
}

#[test]
fn formulas_follow_the_usual_order_and_read_counters_names_and_the_game() {
    for (formula, x) in [
        ("2+3*4", 14),
        ("(2+3)*4", 20),
        ("( 2 + 3*4 )", 14),
        ("100sin(30)+100*cos(180)", -50),
        ("-abs(-7)-floor(2.9)", -9),
        ("-7%5", 3),
        ("360/8", 45),
        ("90/(1/2/3)", 45),
        ("5/(i-i)", 0),
        ("twice*twice", 36),
        ("shipy-bearing", 240),
        ("10t", 30),
    ] {
        let mut world = under(&format!("let twice 3|let twice 2 * twice|wait 3|fire speed 0 x {formula}"));
        run(&mut world, 3, IDLE);
        assert_eq!(places(&world), [[320 + x, 100]], "{formula}");
    }
}

#[test]
fn a_name_in_a_block_is_drawn_once_and_one_of_the_file_each_time() {
    let xs = |text: &str| {
        let mut world = stage(text);
        run(&mut world, 2, IDLE);
        places(&world).iter().map(|place| place[0]).collect::<Vec<_>>()
    };
    let body = "stage|spawn it y 100 speed 0|wait 99|enemy it";
    let once = xs(&format!("{body}|let far 0..200|fire x far speed 0|fire x far speed 0"));
    let each = xs(&format!("let far 0..200|{body}|fire x far speed 0|fire x far speed 0"));
    assert!(once[0] == once[1] && each[0] != each[1], "{once:?} {each:?}");
}

#[test]
fn a_formula_that_grows_without_bound_stays_within_its_range() {
    let mut world = under("let a 2|repeat 50|let a a*a|fire ring a speed a-2a angle a x -a|wait 1|end");
    run(&mut world, 100, IDLE);
    assert!(world.bullets.iter().all(|bullet| bullet.velocity == Point::default()));
}
