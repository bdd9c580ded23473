//! Both engines and the tree's edits, against a naive stepper and plain sets of cells.

use std::collections::{BTreeMap, BTreeSet};

use super::{soup, soup_of_states, with_states};
use crate::engine::{Rng, StateHash};
use crate::games::life::files::{Overrides, Pattern};
use crate::games::life::rules::rect::{Cell, Rect};
use crate::games::life::rules::rule::conditions::Conditions;
use crate::games::life::rules::rule::table::Table;
use crate::games::life::rules::rule::{Family, Neighbourhood, Rule, State};
use crate::games::life::rules::sim::tree::{Combine, Tree, Turn};
use crate::games::life::rules::sim::{Engine, Moment, Universe};
use crate::games::life::rules::world::World;
use crate::games::life::state::PatternState;

const ENGINES: [Option<Engine>; 3] = [None, Some(Engine::Tiles), Some(Engine::HashLife)];
const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/// One generation, a cell at a time. On the plane under B0, `cells` are those that differ from the background.
fn naive_step(cells: &[(Cell, State)], rule: Rule, generation: u32) -> Vec<(Cell, State)> {
    let states: BTreeMap<Cell, State> = cells.iter().copied().collect();
    let world = rule.world.rect();
    let all = cells.iter().map(|(cell, _)| Rect::cell(*cell).grown(1)).reduce(|all, more| all.union(&more));
    let all = all.unwrap_or(Rect::cell([0, 0]));
    let [across, down] = rule.world.size.map(|side| if side > 0 { world } else { all });
    let background = |generation: u32| match (rule.table.has(0) && !rule.world.is_finite(), rule.table.has(511)) {
        (false, _) => false,
        (true, true) => true,
        (true, false) => generation % 2 == 1,
    };
    let mut next = Vec::new();
    for (x, y) in (across.left..=across.right).flat_map(|x| (down.top..=down.bottom).map(move |y| (x, y))) {
        let block: [State; 9] = std::array::from_fn(|side| {
            let cell = rule.world.cell_for([x as i64 + side as i64 % 3 - 1, y as i64 + side as i64 / 3 - 1]);
            cell.and_then(|cell| states.get(&cell.map(i128::from))).copied().unwrap_or(0)
        });
        let is_live = |state: State| if rule.family == Family::History { state % 2 == 1 } else { state == 1 };
        let index =
            block.iter().fold(0, |index, &state| index << 1 | usize::from(is_live(state) != background(generation)));
        let lives = rule.table.has(index) != background(generation + 1);
        let is_touched = (0..9).any(|side| block[side] == 6 && rule.neighbourhood.mask() >> (8 - side) & 1 != 0);
        let state = match (rule.family, block[4]) {
            (Family::TwoState, _) => lives.into(),
            (Family::Generations(_), 0 | 1) if lives => 1,
            (Family::Generations(_), 0) => 0,
            (Family::Generations(states), state) => ((u16::from(state) + 1) % states) as State,
            (Family::History, 6) => 6,
            (Family::History, state @ (1 | 3 | 5)) if lives && !is_touched => state,
            (Family::History, 0 | 2) if lives => 1,
            (Family::History, 4) if lives => 3,
            (Family::History, state) => [0, 2, 2, 4, 4, 4][usize::from(state)],
        };
        next.extend((state != 0).then_some(([x, y], state)));
    }
    next
}

/// Any rule that can be run in that world.
fn random_rule(rng: &mut Rng, world: World) -> Rule {
    let mut conditions = Conditions::none(*rng.pick(&Neighbourhood::ALL).unwrap());
    let is_totalistic = rng.one_in(2);
    for (half, count) in (0..2).flat_map(|half| (0..=conditions.neighbourhood.size()).map(move |count| (half, count))) {
        let shapes = if is_totalistic { u16::from(rng.one_in(2)).wrapping_neg() } else { rng.next_u32() as u16 };
        conditions.shapes[half][count] = shapes & conditions.all_shapes(count);
    }
    let family = [Family::History, Family::Generations(*rng.pick(&[3, 4, 5, 8, 25, 256]).unwrap()), Family::TwoState];
    let mut rule = Rule { family: family[rng.below(5).min(2) as usize], world, ..Rule::LIFE };
    match rng.below(5) {
        0 => {}
        1 => rule.table = Table::HIGHLIFE,
        2 => rule.table.0.fill_with(|| u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32())),
        _ => rule = rule.with(&conditions),
    }
    if rule.check().is_err() {
        rule.table = Table::of(&|block| block & rule.neighbourhood.mask() != 0 && rule.table.has(block));
    }
    rule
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
fn every_engine_equals_a_naive_stepper_under_every_kind_of_rule_in_every_world() {
    let mut rng = Rng::new(1);
    for round in 0..160 {
        let sides: &[u32] =
            if round % 8 < 4 { &[0, 1, 2, 3, 7, 20, 64, 65, 128, 131] } else { &[1, 2, 3, 7, 20, 66, 128] };
        let [width, height] = [(); 2].map(|()| *rng.pick(sides).unwrap());
        let suffix = match round % 8 {
            0 | 1 => String::new(),
            2 => format!("T{width},{height}"),
            3 => format!("P{width},{height}"),
            4 => [format!("T{width}+5,{height}"), format!("T{width},{height}-70")][round / 8 % 2].clone(),
            5 => [format!("K{width}*+1,{height}"), format!("K{width},{height}*")][round / 8 % 2].clone(),
            6 => format!("C{width},{height}"),
            _ => format!("S{width}"),
        };
        let rule = random_rule(&mut rng, World::parse(&suffix).unwrap());
        let [across, down] = rule.world.size.map(|side| if side == 0 { 24 } else { 140 });
        let area = Rect::sized([-across / 2, -down / 2], across, down).overlap(&rule.world.rect()).unwrap();
        let mut generation = rng.below(2);
        let mut universes = ENGINES.map(|engine| {
            let mut universe = Universe::new(64, engine);
            let cells = soup_of_states(&mut universe.tree, &mut Rng::new(round as u32), &area, rule.states());
            universe.set(Moment { cells, rule, generation: generation.into() });
            universe
        });
        let start = universes[0].cells();
        let mut expected = with_states(&universes[0].tree, &start);
        for jump in [1, 2, rng.below(if expected.len() > 1000 { 3 } else { 24 })] {
            expected = (generation..generation + jump).fold(expected, |cells, at| naive_step(&cells, rule, at));
            generation += jump;
            let mut states = Vec::new();
            for universe in &mut universes {
                universe.advance(jump.into()).unwrap();
                states.push(state(universe));
                let cells = universe.cells();
                assert!(
                    with_states(&universe.tree, &cells) == expected,
                    "{rule}, round {round}, {:?}",
                    universe.engine()
                );
            }
            assert!(states.iter().all(|state| *state == states[0]), "{states:?}");
        }
    }
}

#[test]
fn the_engines_agree_long_after_tiles_have_settled_and_been_freed() {
    let worlds = ["B3/S23", "B3/S23:T200,131", "B3/S23:P131,260", "B36/S23:T0,192", "B3/S23:T256,128"];
    let rules = ["B3/S2-i34q", "B2/S34H", "B3678/S34678", "LifeHistory", "012345/458/3", "B013568/S01"];
    for (seed, rule) in worlds.iter().chain(&rules).enumerate() {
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
    for (rule, engine) in ["B2/S", "1/2/5"].into_iter().flat_map(|rule| ENGINES.map(|engine| (rule, engine))) {
        let rule = Rule::parse(rule).unwrap();
        let mut cramped = soup_universe(2, 30, rule, engine, 1);
        assert!(cramped.advance(1 << 20).unwrap_err().message().contains("1 MB"));
        let mut roomy = soup_universe(2, 30, rule, Some(Engine::Tiles), 64);
        roomy.advance(cramped.generation()).unwrap();
        assert!(cramped.generation() > 60 && !cramped.is_busy());
        assert_eq!(state(&mut cramped), state(&mut roomy));
    }
}

#[test]
fn a_chaotic_pattern_that_takes_much_of_the_memory_comes_back_from_a_trial_of_hashlife() {
    let mut universe = soup_universe(2, 2200, Rule::LIFE, None, 8);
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
    let tree = &mut Tree::new(64);
    for _ in 0..60 {
        let mut area = || {
            let [x, y, width, height] = [-150, -150, 1, 1].map(|low| i128::from(rng.between(low, 120)));
            Rect::sized([x, y], width, height)
        };
        let (first_area, second_area) = (area(), area());
        let states = *rng.pick(&[2, 2, 7, 256]).unwrap();
        let first = soup_of_states(tree, &mut rng, &first_area, states);
        let second = soup_of_states(tree, &mut rng, &second_area, states);
        let (a, b) = (with_states(tree, &first), BTreeMap::from_iter(with_states(tree, &second)));
        assert!(
            a.iter()
                .all(|&(cell, state)| tree.state_at(&first, cell) == state && first_area.contains(&Rect::cell(cell)))
        );
        let by = [rng.between(-300, 300).into(), i128::from(rng.between(-3, 3)) << rng.below(40)];
        let mapped =
            |to: &dyn Fn(Cell) -> Cell| a.iter().map(|&(cell, state)| (to(cell), state)).collect::<BTreeMap<_, _>>();
        let kept = |keep: &dyn Fn(&(Cell, State)) -> bool| a.iter().copied().filter(keep).collect::<BTreeMap<_, _>>();
        let (odd, halved) = tree.split(&first).unwrap();
        for (result, expected) in [
            (tree.shift(&first, by), mapped(&|[x, y]| [x + by[0], y + by[1]])),
            (tree.turn(&first, Turn::LeftRight), mapped(&|[x, y]| [-1 - x, y])),
            (tree.turn(&first, Turn::UpDown), mapped(&|[x, y]| [x, -1 - y])),
            (tree.turn(&first, Turn::Diagonal), mapped(&|[x, y]| [y, x])),
            (tree.crop(&first, &second_area), kept(&|&(cell, _)| second_area.contains(&Rect::cell(cell)))),
            (tree.combine(&first, &second, Combine::Remove), kept(&|(cell, _)| !b.contains_key(cell))),
            (tree.combine(&first, &second, Combine::Add), a.iter().copied().chain(b.clone()).collect()),
            (Ok(odd.clone()), a.iter().filter(|(_, state)| state % 2 == 1).map(|&(cell, _)| (cell, 1)).collect()),
            (tree.combine(&odd, &halved, Combine::Stack), mapped(&|cell| cell)),
        ] {
            assert!(with_states(tree, &result.unwrap()) == Vec::from_iter(expected));
        }
    }
}
