//! The ship, its weapons and its score.

use super::*;

#[test]
fn the_ship_starts_in_the_middle_flies_4_px_a_tick_and_stays_on_the_field() {
    let mut world = empty();
    assert_eq!((world.ship.at.pixels(), world.ship.lives), ([320, 240], 3));
    run(&mut world, 10, push(1, 0));
    assert_eq!(world.ship.at.pixels(), [360, 240]);
    run(&mut world, 10, push(-1, -1));
    assert_eq!(world.ship.at.pixels(), [332, 212]);
    run(&mut world, 4, Controls { focus: true, ..push(0, 1) });
    assert_eq!(world.ship.at.pixels(), [332, 219]);
    run(&mut world, 300, push(99, 99));
    assert_eq!(world.ship.at.pixels(), [630, 470]);
}

#[test]
fn holding_fire_shoots_on_the_first_tick_and_every_tenth_and_shots_leave_the_field() {
    for mut world in [empty(), classic(1)] {
        for tick in 0..25 {
            world.step(&FIRE);
            assert_eq!(world.shots.len(), 1 + tick / 10);
        }
        assert_eq!(world.shots[0].at, Point::from_pixels(320, 240 - 7 * 25));
        run(&mut world, 35, IDLE);
        assert!(world.shots.is_empty());
    }
}

#[test]
fn classic_enemies_appear_one_tick_in_a_hundred_along_the_top_edge() {
    let mut world = classic(3);
    let mut places = Vec::new();
    for _ in 0..100_000 {
        world.step(&IDLE);
        places.extend(world.enemies.iter().map(|enemy| enemy.at.pixels()));
        world.enemies.clear();
    }
    assert!((900..1100).contains(&places.len()), "{}", places.len());
    assert!(places.iter().all(|[x, y]| (0..640).contains(x) && *y == 0));
    assert!(places.iter().any(|at| at[0] < 20) && places.iter().any(|at| at[0] > 620));
}

#[test]
fn a_classic_enemy_falls_1_px_a_tick_and_goes_100_px_below_the_field() {
    let mut world = classic(1);
    world.enemies.spawn(Enemy::classic(tuning(), Point::from_pixels(5, 570)));
    run(&mut world, 9, IDLE);
    assert_eq!(world.enemies[0].at.pixels(), [5, 579]);
    world.step(&IDLE);
    assert!(world.enemies.iter().all(|enemy| enemy.at.y < 100 * PX));
}

#[test]
fn one_classic_shot_destroys_one_enemy_and_is_spent() {
    for (x, kills) in [(339, 1), (340, 0)] {
        let mut world = classic(1);
        for _ in 0..2 {
            world.enemies.spawn(Enemy::classic(tuning(), Point::from_pixels(x, 160)));
        }
        world.step(&FIRE);
        run(&mut world, 14, IDLE);
        assert_eq!((world.score.kills, world.shots.len()), (kills, 1 - kills as usize));
    }
}

#[test]
fn what_died_on_a_tick_hurts_nobody_and_takes_no_second_shot() {
    let mut world = classic(1);
    world.enemies.spawn(Enemy::classic(tuning(), Point::from_pixels(320, 225)));
    world.fire_weapon(world.ship.weapon);
    world.step(&FIRE);
    assert_eq!((world.score.points, world.shots.len(), world.ship.lives), (100, 1, 3));
}

#[test]
fn each_classic_touch_costs_a_life_and_the_third_ends_the_game() {
    let mut world = classic(1);
    for lives in [2, 1, 0] {
        world.enemies.spawn(Enemy::classic(tuning(), Point::from_pixels(320, 219)));
        world.step(&BOMB);
        assert_eq!(world.ship.lives, lives + 1, "exactly 20 px apart is no touch");
        world.step(&IDLE);
        assert_eq!(world.ship.lives, lives);
    }
    assert_eq!((world.outcome, world.score.points), (Outcome::Lost, 0));
}

#[test]
fn the_basic_enemy_takes_five_shots() {
    let mut world = stage("spawn drone x 320 y 100|wait 600");
    let mut hits = 0;
    while world.score.kills == 0 {
        hits += world.step(&FIRE).iter().filter(|event| event.kind == EventKind::Struck).count();
    }
    assert_eq!(hits, 5);
}

#[test]
fn a_shot_hurts_only_the_other_side() {
    let mut world = gunner(Difficulty::Normal, "fire speed 0");
    run(&mut world, 3, FIRE);
    assert_eq!((world.enemies[0].health, world.bullets.len(), world.ship.rescue_ticks), (5, 1, 0));
}

#[test]
fn a_near_miss_is_one_graze_and_a_hit_costs_a_life_with_safety_after() {
    let mut world = empty();
    place_bullet(&mut world, 6, 0);
    run(&mut world, 5, IDLE);
    assert_eq!((world.score.grazes, world.score.points, world.ship.rescue_ticks), (1, 50, 0));
    place_bullet(&mut world, 5, 0);
    run(&mut world, 1 + u32::from(RESCUE_TICKS + ABSENT_TICKS), IDLE);
    assert!(world.ship.lives == 2 && world.ship.is_flying() && world.bullets.is_empty());
    place_bullet(&mut world, 0, 0);
    run(&mut world, u32::from(SAFE_TICKS) - 1, IDLE);
    assert_eq!(world.ship.rescue_ticks, 0);
    world.step(&IDLE);
    assert_eq!(world.ship.rescue_ticks, RESCUE_TICKS);
}

#[test]
fn a_bomb_clears_the_field_and_saves_the_ship_only_just_after_a_hit() {
    for (delay, lives, bombs) in [(RESCUE_TICKS - 1, 3, 2), (RESCUE_TICKS, 2, 3)] {
        let mut world = empty();
        place_bullet(&mut world, 0, 0);
        place_bullet(&mut world, -315, -235);
        run(&mut world, 1 + u32::from(delay), IDLE);
        world.step(&BOMB);
        run(&mut world, 60, IDLE);
        assert_eq!((world.ship.lives, world.ship.bombs, world.bullets.len()), (lives, bombs, 0));
    }
}

#[test]
fn the_knife_cuts_enemies_and_small_bullets_only_close_ahead() {
    let mut world = stage("spawn drone x 320 y 190 speed 0|spawn drone x 320 y 120 speed 0|wait 600");
    place_bullet(&mut world, 20, -30);
    place_bullet(&mut world, 20, -90);
    place_bullet(&mut world, 20, 5);
    world.bullets.spawn(Bullet::new(Shape::Ball, Hue::Red, Point::from_pixels(300, 210), Angle(0), 0));
    world.step(&Controls { swap: true, ..IDLE });
    run(&mut world, 30, FIRE);
    assert_eq!((world.ship.weapon.word(), world.bullets.len(), world.enemies.len()), ("knife", 3, 1));
    assert_eq!(world.enemies[0].health, 5);
}

#[test]
fn every_weapon_grows_with_each_pickup() {
    for weapon in WeaponKind::all() {
        let strength = |power| {
            let mut damage = 0;
            weapon.strategy().fire(&tuning().weapons, power, false, &mut |shot| damage += shot.damage);
            damage * 600 / i32::from(weapon.strategy().period(&tuning().weapons, power))
        };
        assert!((1..MAX_POWER).all(|power| strength(power) < strength(power + 1)), "{}", weapon.word());
    }
    let mut world = gunner(Difficulty::Normal, "health 1|drop power");
    run(&mut world, 240, FIRE);
    assert_eq!(world.ship.power, 2);
}

#[test]
fn only_homing_shots_find_an_enemy_off_to_the_side() {
    for (weapon, kills) in [(WeaponKind::Gun, 0), (WeaponKind::Spread, 0), (WeaponKind::Homing, 1)] {
        let mut world = stage("spawn it x 80 y 200 speed 0|wait 600|enemy it");
        world.ship.weapon = weapon;
        run(&mut world, 200, FIRE);
        assert_eq!(world.score.kills, kills);
    }
}

#[test]
fn a_chain_multiplies_points_and_lapses_and_points_earn_a_life() {
    let mut world = stage("spawn it x 50 y 50 speed 0|repeat 12|spawn it y 100 speed 0|end|wait 900|enemy it|health 1");
    run(&mut world, 150, FIRE);
    assert_eq!((world.score.chain, world.score.points), (12, 10 * 100 + 2 * 200));
    run(&mut world, CHAIN_TICKS, IDLE);
    assert_eq!((world.score.chain, world.score.best_chain), (0, 12));
    world.score.points = FIRST_EXTRA_LIFE;
    run(&mut world, 5, IDLE);
    assert_eq!(world.ship.lives, 4);
}
