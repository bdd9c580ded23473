//! Both engines and the tree's edits, against a naive stepper and plain sets of cells.

use std::collections::{BTreeMap, BTreeSet};

use super::{listed, soup};
use crate::engine::{Rng, StateHash};
use crate::games::life::files::{Overrides, Pattern};
use crate::games::life::rules::rect::{Cell, Rect};
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::sim::tree::{Combine, Tree, Turn};
use crate::games::life::rules::sim::{Engine, Moment, Universe};
use crate::games::life::rules::world::{Topology, World};
use crate::games::life::state::PatternState;

const ENGINES: [Option<Engine>; 3] = [None, Some(Engine::Tiles), Some(Engine::HashLife)];
const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

fn naive_step(live: &[Cell], rule: Rule) -> Vec<Cell> {
    let world = rule.world.rect();
    let mut counts: BTreeMap<Cell, (bool, u32)> = live.iter().map(|&cell| (cell, (true, 0))).collect();
    if rule.fills_the_void() {
        for x in world.left..=world.right {
            (world.top..=world.bottom).for_each(|y| _ = counts.entry([x, y]).or_default());
        }
    }
    for [x, y] in live {
        for side in (0..9).filter(|&side| side != 4) {
            let mut cell = [x + side % 3 - 1, y + side / 3 - 1];
            if rule.world.topology == Topology::Torus {
                cell[0] = (cell[0] - world.left).rem_euclid(world.width()) + world.left;
                cell[1] = (cell[1] - world.top).rem_euclid(world.height()) + world.top;
            }
            counts.entry(cell).or_default().1 += 1;
        }
    }
    let lives = |&(alive, count): &(bool, u32)| (if alive { rule.survival } else { rule.birth }) >> count & 1 != 0;
    counts.into_iter().filter(|(cell, fate)| lives(fate) && world.contains(&Rect::cell(*cell))).map(|at| at.0).collect()
}

fn universe(text: &str, engine: Option<Engine>, memory_mb: u32) -> Universe {
    let mut universe = Universe::new(memory_mb, engine);
    let pattern = Pattern::read(&mut universe.tree, text, Overrides::NONE).unwrap();
    let moment = pattern.place(&mut universe.tree).unwrap();
    universe.set(moment);
    universe
}

fn soup_universe(seed: u32, side: i128, rule: Rule, engine: Option<Engine>, memory_mb: u32) -> Universe {
    let mut universe = Universe::new(memory_mb, engine);
    let area = Rect::sized([-side / 2; 2], side, side).overlap(&rule.world.rect()).unwrap();
    let cells = soup(&mut universe.tree, &mut Rng::new(seed), &area, 40);
    universe.set(Moment { cells, rule, generation: 0 });
    universe
}

fn state(universe: &mut Universe) -> (u64, PatternState) {
    let mut hash = StateHash::default();
    universe.hash(&mut hash);
    (hash.finish(), PatternState::of(universe))
}

#[test]
fn every_engine_equals_a_naive_stepper_in_every_world() {
    let mut rng = Rng::new(1);
    for seed in 0..90 {
        let mut side = || *rng.pick(&[0, 1, 2, 3, 7, 20, 64, 65, 127, 128, 129, 131]).unwrap();
        let world = World::new([Topology::Plane, Topology::Torus, Topology::Box][seed % 3], [side(), side()]);
        let random = Rule { birth: rng.below(512) as u16, survival: rng.below(512) as u16, world };
        let rule = if rng.one_in(2) { Rule { world, ..Rule::LIFE } } else { random };
        let rule = rule.check().unwrap_or(Rule { birth: rule.birth & !1, ..rule });
        let side = if world.size.contains(&0) { 36 } else { 140 };
        let mut universes = ENGINES.map(|engine| soup_universe(seed as u32, side, rule, engine, 64));
        let start = universes[0].cells();
        let mut expected = listed(&universes[0].tree, &start);
        for jump in [1, 2, rng.below(if expected.len() > 2000 { 4 } else { 30 })] {
            expected = (0..jump).fold(expected, |live, _| naive_step(&live, rule));
            let mut states = Vec::new();
            for universe in &mut universes {
                universe.advance(jump.into()).unwrap();
                states.push(state(universe));
                let cells = universe.cells();
                assert!(listed(&universe.tree, &cells) == expected, "{rule}, seed {seed}, {:?}", universe.engine());
            }
            assert!(states.iter().all(|state| *state == states[0]), "{states:?}");
        }
    }
}

#[test]
fn the_engines_agree_long_after_tiles_have_settled_and_been_freed() {
    for (seed, rule) in
        ["B3/S23", "B3/S23:T200,131", "B3/S23:P131,260", "B36/S23:T0,192", "B3/S23:T256,128"].iter().enumerate()
    {
        let states = ENGINES.map(|engine| {
            let mut universe = soup_universe(seed as u32, 100, Rule::parse(rule).unwrap(), engine, 64);
            universe.advance(3001).unwrap();
            state(&mut universe)
        });
        assert!(states.iter().all(|state| *state == states[0]), "{states:?}");
    }
}

#[test]
fn the_hash_tells_positions_and_generations_apart() {
    let mut hashes = BTreeSet::new();
    for place in ["0,0", "1,0", "0,1", "64,0", "0,64", "-64,0", "18446744073709551616,0", "0,0 Gen=1"] {
        assert!(hashes.insert(state(&mut universe(&format!("#CXRLE Pos={place}\n2o$2o!"), None, 8)).0), "{place}");
    }
}

#[test]
fn counts_are_exact_far_past_2_to_the_53() {
    let mut gun = universe(GUN, None, 64);
    gun.advance(30 << 90).unwrap();
    assert_eq!(gun.population().to_string(), (36 + (5u128 << 90)).to_string());
    assert_eq!((gun.generation(), gun.engine()), (30 << 90, Engine::HashLife));
}

#[test]
fn the_edge_of_the_plane_and_the_last_generation_stop_with_a_message() {
    let mut glider = universe("bo$2bo$3o!", None, 64);
    assert!(glider.advance(u128::MAX).unwrap_err().message().contains("edge of the plane"));
    assert_eq!(glider.population().to_string(), "5");
    let mut block = universe("2o$2o!", None, 64);
    block.advance(u128::MAX).unwrap();
    assert!(block.advance(1).unwrap_err().message().contains("limit"));
}

#[test]
fn soup_stays_on_tiles_and_moves_to_hashlife_once_it_has_settled() {
    let mut universe = soup_universe(3, 512, Rule::LIFE, None, 64);
    let mut tiles_alone = soup_universe(3, 512, Rule::LIFE, Some(Engine::Tiles), 64);
    universe.advance(1000).unwrap();
    tiles_alone.advance(1000).unwrap();
    assert_eq!(universe.engine(), Engine::Tiles);
    assert!(universe.effort() < tiles_alone.effort() * 5 / 4);
    universe.advance(1 << 40).unwrap();
    assert_eq!(universe.engine(), Engine::HashLife);
}

#[test]
fn a_bounded_world_skips_whole_cycles() {
    for engine in ENGINES {
        let text = "x = 3, y = 3, rule = B3/S23:T9,7\nbo$2bo$3o!";
        let (mut far, mut near) = (universe(text, engine, 8), universe(text, engine, 8));
        far.advance(1 << 80).unwrap();
        near.advance((1 << 80) % (4 * 9 * 7)).unwrap();
        assert_eq!((far.summary(), far.generation()), (near.summary(), 1 << 80));
    }
}

#[test]
fn collection_under_a_small_cap_changes_nothing() {
    let [mut tight, mut roomy] = [1, 256].map(|cap| soup_universe(4, 300, Rule::LIFE, Some(Engine::HashLife), cap));
    let start = tight.moment();
    let before = tight.summary();
    tight.advance(2048).unwrap();
    roomy.advance(2048).unwrap();
    assert!(tight.tree.bytes() <= 1 << 20 && roomy.tree.bytes() > 4 << 20);
    assert_eq!(state(&mut tight), state(&mut roomy));
    assert_eq!(tight.tree.summary(&start.cells), before);
}

#[test]
fn running_out_of_memory_keeps_a_true_generation() {
    let rule = Rule::parse("B2/S").unwrap();
    for engine in ENGINES {
        let mut cramped = soup_universe(2, 30, rule, engine, 1);
        assert!(cramped.advance(1 << 20).unwrap_err().message().contains("1 MB"));
        let mut roomy = soup_universe(2, 30, rule, Some(Engine::Tiles), 64);
        roomy.advance(cramped.generation()).unwrap();
        assert!(cramped.generation() > 100 && !cramped.is_busy());
        assert_eq!(state(&mut cramped), state(&mut roomy));
    }
}

#[test]
fn a_chaotic_pattern_that_takes_much_of_the_memory_comes_back_from_a_trial_of_hashlife() {
    let mut universe = soup_universe(2, 2200, Rule::LIFE, None, 4);
    universe.request(5000).unwrap();
    let mut engines = vec![Engine::Tiles];
    while universe.generation() < 600 {
        universe.work().unwrap();
        engines.push(universe.engine());
    }
    engines.dedup();
    assert_eq!(engines, [Engine::Tiles, Engine::HashLife, Engine::Tiles]);
}

#[test]
fn a_job_cancelled_in_mid_generation_or_mid_leap_can_go_on() {
    let mut whole = soup_universe(6, 700, Rule::LIFE, None, 64);
    whole.advance(300).unwrap();
    for engine in ENGINES {
        let mut universe = soup_universe(6, 700, Rule::LIFE, engine, 64);
        universe.request(1 << 50).unwrap();
        (0..3).for_each(|_| universe.work().unwrap());
        assert!(universe.is_busy() && universe.generation() < 300);
        universe.cancel();
        universe.advance(300 - universe.generation()).unwrap();
        assert_eq!(state(&mut universe), state(&mut whole));
    }
}

#[test]
fn edits_equal_the_same_edits_on_a_list_of_cells() {
    let mut rng = Rng::new(8);
    let tree = &mut Tree::new(64 << 20);
    for _ in 0..60 {
        let mut area = || {
            let [x, y, width, height] = [-150, -150, 1, 1].map(|low| i128::from(rng.between(low, 120)));
            Rect::sized([x, y], width, height)
        };
        let (first_area, second_area) = (area(), area());
        let (first, second) = (soup(tree, &mut rng, &first_area, 30), soup(tree, &mut rng, &second_area, 60));
        let (a, b) = (listed(tree, &first), listed(tree, &second));
        assert!(a.iter().all(|&cell| tree.is_alive(&first, cell) && first_area.contains(&Rect::cell(cell))));
        let by = [rng.between(-300, 300).into(), i128::from(rng.between(-3, 3)) << rng.below(40)];
        let mapped = |to: &dyn Fn(Cell) -> Cell| a.iter().map(|&cell| to(cell)).collect::<BTreeSet<_>>();
        let kept = |keep: &dyn Fn(&Cell) -> bool| a.iter().copied().filter(keep).collect::<BTreeSet<_>>();
        for (result, expected) in [
            (tree.shift(&first, by), mapped(&|[x, y]| [x + by[0], y + by[1]])),
            (tree.turn(&first, Turn::LeftRight), mapped(&|[x, y]| [-1 - x, y])),
            (tree.turn(&first, Turn::UpDown), mapped(&|[x, y]| [x, -1 - y])),
            (tree.turn(&first, Turn::Diagonal), mapped(&|[x, y]| [y, x])),
            (tree.crop(&first, &second_area), kept(&|&cell| second_area.contains(&Rect::cell(cell)))),
            (tree.combine(&first, &second, Combine::Remove), kept(&|cell| b.binary_search(cell).is_err())),
            (tree.combine(&first, &second, Combine::Add), a.iter().chain(&b).copied().collect()),
        ] {
            assert!(listed(tree, &result.unwrap()) == Vec::from_iter(expected));
        }
    }
}
