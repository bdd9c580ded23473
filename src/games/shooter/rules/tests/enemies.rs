//! Enemies, bosses and their bullets.

use super::*;

#[test]
fn parts_move_with_their_parent_on_the_same_tick_and_can_be_shot_off() {
    let mut world = stage(
        "spawn dart x 9 y 470 speed 9|spawn hull x 200 y 50|wait 900|enemy hull|part arm x 120|enemy arm|part tip y 30|enemy tip",
    );
    run(&mut world, 4, IDLE);
    for _ in 0..30 {
        world.step(&IDLE);
        let [.., hull, arm, tip] = world.enemies[..] else { panic!("a part is missing") };
        assert_eq!([(arm.at - hull.at).pixels(), (tip.at - hull.at).pixels()], [[120, 0], [120, 30]]);
    }
    world.hurt_enemy(1, 5);
    world.step(&IDLE);
    assert_eq!((world.enemies.len(), world.score.kills), (1, 2), "the tip goes with its arm, and the hull stays");
}

#[test]
fn a_boss_comes_after_a_warning_and_changes_attack_on_damage_or_time() {
    let mut world = stage("boss it|enemy it|go y 100 in 5|attack One health 3|attack Two health 900 seconds 2");
    assert!(world.step(&FIRE).iter().any(|event| event.kind == EventKind::Warning) && world.boss().is_none());
    let mut bonuses = Vec::new();
    while !world.is_over() {
        for event in world.step(&FIRE) {
            if let EventKind::AttackEnded { bonus, .. } = event.kind {
                bonuses.push(bonus > 0);
            }
        }
    }
    assert_eq!((bonuses, world.score.kills, world.outcome), (vec![true, false], 0, Outcome::Won));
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
    assert_eq!(world.outcome, Outcome::Won);
}

#[test]
fn the_bands_miss_no_touch_and_test_few_pairs_that_do_not_touch() {
    let mut rng = Rng::new(5);
    let mut anywhere = || Point::new(rng.between(0, 640 * PX), rng.between(0, 480 * PX));
    for count in [16, 32, 64, 128] {
        let enemies: Vec<_> = (0..count).map(|_| Enemy::classic(tuning(), anywhere())).collect();
        let bands = Bands::new(&enemies);
        let mut tested = 0;
        for shot in (0..2 * count).map(|_| anywhere()) {
            let near: Vec<_> = bands.near(shot, 6 * PX).collect();
            assert!((0..count).all(|index| near.contains(&index) || !enemies[index].at.within(shot, 16 * PX)));
            tested += near.len();
        }
        assert!(tested <= 3 * count, "{tested} pairs for {} objects", 3 * count);
    }
}
