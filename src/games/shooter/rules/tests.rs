//! Each rule, on small stages written for it.

use super::collide::Bands;
use super::ship::{ABSENT_TICKS, FIRST_EXTRA_LIFE, RESCUE_TICKS, SAFE_TICKS};
use super::*;
use crate::games::shooter::geometry::{Angle, PX};
use crate::games::shooter::script::{Colour, Shape};

const IDLE: Controls = Controls { push: Point::new(0, 0), fire: false, focus: false, bomb: false, swap: false };
const FIRE: Controls = Controls { fire: true, ..IDLE };
const BOMB: Controls = Controls { bomb: true, ..IDLE };

fn stage_on(difficulty: Difficulty, text: &str) -> World {
    let script = Script::custom(&text.replace('|', "\n"), difficulty).unwrap();
    World::new(Rc::new(script), Mode::Campaign, difficulty, 1)
}

fn stage(text: &str) -> World {
    stage_on(Difficulty::Normal, text)
}

fn empty() -> World {
    stage("stage|wait 3600")
}

/// One enemy that stands at (320, 100) and obeys `commands`.
fn gunner(difficulty: Difficulty, commands: &str) -> World {
    stage_on(difficulty, &format!("stage|spawn it x 320 y 100 speed 0|wait 3600|enemy it|{commands}"))
}

fn classic(seed: u32) -> World {
    World::new(Rc::new(Script::campaign(Difficulty::Normal).unwrap()), Mode::Classic, Difficulty::Normal, seed)
}

fn run(world: &mut World, ticks: u32, controls: Controls) {
    (0..ticks).for_each(|_| world.step(controls));
}

fn push(x: i32, y: i32) -> Controls {
    Controls { push: Point::from_pixels(x, y), ..IDLE }
}

fn place_bullet(world: &mut World, x: i32, y: i32) {
    world.bullets.spawn(Bullet::new(Shape::Orb, Colour::Red, world.ship.at + Point::from_pixels(x, y), Angle(0), 0));
}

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
            world.step(FIRE);
            assert_eq!(world.shots.len(), 1 + tick / 10);
        }
        assert_eq!(world.shots[0].at, Point::from_pixels(320, 240 - 7 * 25));
        run(&mut world, 35, IDLE);
        assert!(world.shots.is_empty());
    }
}

#[test]
fn classic_enemies_appear_one_tick_in_a_hundred_along_the_top_edge() {
    let (mut world, mut places) = (classic(3), Vec::new());
    for _ in 0..100_000 {
        world.step(IDLE);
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
    world.enemies.spawn(Enemy::classic(Point::from_pixels(5, 570)));
    run(&mut world, 9, IDLE);
    assert_eq!(world.enemies[0].at.pixels(), [5, 579]);
    world.step(IDLE);
    assert!(world.enemies.iter().all(|enemy| enemy.at.y < 100 * PX));
}

#[test]
fn one_classic_shot_destroys_one_enemy_and_is_spent() {
    for (x, kills) in [(339, 1), (340, 0)] {
        let mut world = classic(1);
        for _ in 0..2 {
            world.enemies.spawn(Enemy::classic(Point::from_pixels(x, 160)));
        }
        world.step(FIRE);
        run(&mut world, 14, IDLE);
        assert_eq!((world.score.kills, world.shots.len()), (kills, 1 - kills as usize));
    }
}

#[test]
fn what_died_on_a_tick_hurts_nobody_and_takes_no_second_shot() {
    let mut world = classic(1);
    world.enemies.spawn(Enemy::classic(Point::from_pixels(320, 225)));
    world.fire_weapon();
    world.step(FIRE);
    assert_eq!((world.score.points, world.shots.len(), world.ship.lives), (100, 1, 3));
}

#[test]
fn each_classic_touch_costs_a_life_and_the_third_ends_the_game() {
    let mut world = classic(1);
    for lives in [2, 1, 0] {
        world.enemies.spawn(Enemy::classic(Point::from_pixels(320, 219)));
        world.step(BOMB);
        assert_eq!(world.ship.lives, lives + 1, "exactly 20 px apart is no touch");
        world.step(IDLE);
        assert_eq!(world.ship.lives, lives);
    }
    assert_eq!((world.outcome, world.score.points), (Some(Outcome::Lost), 0));
}

#[test]
fn the_basic_enemy_takes_five_shots() {
    let mut world = stage("spawn drone x 320 y 100|wait 600");
    let mut hits = 0;
    while world.score.kills == 0 {
        world.step(FIRE);
        hits += world.events.iter().filter(|event| event.0 == Event::Struck).count();
    }
    assert_eq!(hits, 5);
}

#[test]
fn a_shot_hurts_only_the_other_side() {
    let mut world = gunner(Difficulty::Normal, "fire speed 0");
    run(&mut world, 3, FIRE);
    assert_eq!((world.enemies[0].health, world.bullets.len(), world.ship.doomed), (5, 1, 0));
}

#[test]
fn a_near_miss_is_one_graze_and_a_hit_costs_a_life_with_safety_after() {
    let mut world = empty();
    place_bullet(&mut world, 6, 0);
    run(&mut world, 5, IDLE);
    assert_eq!((world.score.grazes, world.score.points, world.ship.doomed), (1, 50, 0));
    place_bullet(&mut world, 5, 0);
    run(&mut world, 1 + u32::from(RESCUE_TICKS + ABSENT_TICKS), IDLE);
    assert!(world.ship.lives == 2 && world.ship.is_flying() && world.bullets.is_empty());
    place_bullet(&mut world, 0, 0);
    run(&mut world, u32::from(SAFE_TICKS) - 1, IDLE);
    assert_eq!(world.ship.doomed, 0);
    world.step(IDLE);
    assert_eq!(world.ship.doomed, RESCUE_TICKS);
}

#[test]
fn a_bomb_clears_the_field_and_saves_the_ship_only_just_after_a_hit() {
    for (delay, lives, bombs) in [(RESCUE_TICKS - 1, 3, 2), (RESCUE_TICKS, 2, 3)] {
        let mut world = empty();
        place_bullet(&mut world, 0, 0);
        place_bullet(&mut world, -315, -235);
        run(&mut world, 1 + u32::from(delay), IDLE);
        world.step(BOMB);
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
    world.bullets.spawn(Bullet::new(Shape::Ball, Colour::Red, Point::from_pixels(300, 210), Angle(0), 0));
    world.step(Controls { swap: true, ..IDLE });
    run(&mut world, 30, FIRE);
    assert_eq!((world.ship.weapon().name(), world.bullets.len(), world.enemies.len()), ("knife", 3, 1));
    assert_eq!(world.enemies[0].health, 5);
}

#[test]
fn every_weapon_grows_with_each_pickup() {
    for weapon in weapon::WEAPONS {
        let strength = |power| {
            let mut damage = 0;
            weapon.fire(power, false, &mut |shot| damage += shot.damage);
            damage * 600 / i32::from(weapon.period(power))
        };
        assert!((1..i32::from(MAX_POWER)).all(|power| strength(power) < strength(power + 1)), "{}", weapon.name());
    }
    let mut world = gunner(Difficulty::Normal, "health 1|drop power");
    run(&mut world, 240, FIRE);
    assert_eq!(world.ship.power, 2);
}

#[test]
fn only_homing_shots_find_an_enemy_off_to_the_side() {
    for (weapon, kills) in [(0, 0), (2, 0), (3, 1)] {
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

#[test]
fn parts_move_with_their_parent_on_the_same_tick_and_can_be_shot_off() {
    let mut world = stage(
        "spawn dart x 9 y 470 speed 9|spawn hull x 200 y 50|wait 900|enemy hull|part arm x 120|enemy arm|part tip y 30|enemy tip",
    );
    run(&mut world, 4, IDLE);
    for _ in 0..30 {
        world.step(IDLE);
        let [.., hull, arm, tip] = world.enemies[..] else { panic!("a part is missing") };
        assert_eq!([(arm.at - hull.at).pixels(), (tip.at - hull.at).pixels()], [[120, 0], [120, 30]]);
    }
    let script = Rc::clone(&world.script);
    world.hurt_enemy(&script, 1, 5);
    world.step(IDLE);
    assert_eq!((world.enemies.len(), world.score.kills), (1, 2), "the tip goes with its arm, and the hull stays");
}

#[test]
fn a_boss_comes_after_a_warning_and_changes_attack_on_damage_or_time() {
    let mut world = stage("boss it|enemy it|go y 100 in 5|attack One health 3|attack Two health 900 seconds 2");
    world.step(FIRE);
    assert!(world.events.iter().any(|event| event.0 == Event::Warning) && world.boss().is_none());
    let mut bonuses = Vec::new();
    while world.outcome.is_none() {
        world.step(FIRE);
        for (event, _) in world.events.iter() {
            if let Event::AttackEnded { bonus } = event {
                bonuses.push(*bonus > 0);
            }
        }
    }
    assert_eq!((bonuses, world.score.kills, world.outcome), (vec![true, false], 0, Some(Outcome::Won)));
}

fn headings(world: &World) -> Vec<i32> {
    world.bullets.iter().map(|bullet| (f64::from(bullet.heading.0) * 360.0 / 65536.0).round() as i32).collect()
}

#[test]
fn volleys_aim_ring_fan_spiral_curve_and_split() {
    for (commands, expected) in [
        ("fire aim x -140", &[45][..]),
        ("fire ring 4 angle 10", &[10, 100, -170, -80]),
        ("fire fan 3 gap 20", &[-20, 0, 20]),
        ("repeat 3|fire angle 15i|wait 2|end", &[0, 15, 30]),
        ("fire turn 3 for 10", &[30]),
        ("fire split 3 for 10", &[0, 120, -120]),
        ("fire x 140 speed 0 for 10 chase", &[-45]),
    ] {
        let mut world = gunner(Difficulty::Normal, commands);
        run(&mut world, 20, IDLE);
        assert_eq!(headings(&world), expected, "{commands}");
    }
}

#[test]
fn a_mirrored_wave_is_the_mirror_image() {
    let mut world = stage("send one|send one mirrored|wait 900|wave one|spawn swooper x 100");
    run(&mut world, 100, IDLE);
    let ([left, y], [right, other_y]) = (world.enemies[0].at.pixels(), world.enemies[1].at.pixels());
    assert!(left > 150 && (left + right - 640).abs() <= 1 && y == other_y);
}

#[test]
fn the_same_enemy_behaves_differently_on_each_difficulty() {
    let aims = Difficulty::ALL.map(|difficulty| {
        let mut world = gunner(difficulty, "wait 20|fire aim");
        run(&mut world, 23, push(1, 0));
        headings(&world)[0]
    });
    assert!(aims[0] + 10 < aims[1] && aims[1] + 10 < aims[2], "behind, at and ahead of the ship: {aims:?}");
    let revenge = Difficulty::ALL.map(|difficulty| {
        let mut world = gunner(difficulty, "health 1");
        run(&mut world, 25, FIRE);
        world.bullets.len()
    });
    assert_eq!(revenge, [0, 0, 1]);
}

#[test]
fn a_small_enemy_beside_the_ship_holds_its_fire_unless_it_is_harmless() {
    let bullets = ["", "harmless|"].map(|preface| {
        let mut world = stage(&format!("{preface}stage|spawn it x 320 y 190 speed 0|wait 60|enemy it|fire ring 5"));
        run(&mut world, 3, IDLE);
        world.bullets.len()
    });
    assert_eq!(bullets, [0, 5]);
}

#[test]
fn full_pools_skip_spawns_and_the_stage_still_ends() {
    let mut world =
        stage("harmless|repeat 300|spawn it y 9 speed 0|end|enemy it|repeat 9|fire ring 200 speed 0|wait 1|end");
    run(&mut world, 12, IDLE);
    assert_eq!((world.enemies.len(), world.bullets.len()), (MAX_ENEMIES, MAX_BULLETS));
    run(&mut world, 2400, IDLE);
    assert_eq!(world.outcome, Some(Outcome::Won));
}

#[test]
fn the_bands_miss_no_touch_and_test_few_pairs_that_do_not_touch() {
    let mut rng = Rng::new(5);
    let mut anywhere = || Point::new(rng.between(0, 640 * PX), rng.between(0, 480 * PX));
    for count in [16, 32, 64, 128] {
        let enemies: Vec<_> = (0..count).map(|_| Enemy::classic(anywhere())).collect();
        let (bands, mut tested) = (Bands::new(&enemies), 0);
        for shot in (0..2 * count).map(|_| anywhere()) {
            let near: Vec<_> = bands.near(shot, 6 * PX).collect();
            assert!((0..count).all(|index| near.contains(&index) || !enemies[index].at.within(shot, 16 * PX)));
            tested += near.len();
        }
        assert!(tested <= 3 * count, "{tested} pairs for {} objects", 3 * count);
    }
}
