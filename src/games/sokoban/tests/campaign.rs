//! The built-in levels, and the generator's.

use super::{Outcome, Play, read_collection, searched};
use crate::games::sokoban::catalogue::CATALOGUE;
use crate::games::sokoban::files::Level;
use crate::games::sokoban::jobs::generator::Generator;
use crate::games::sokoban::options::Set;
use crate::games::sokoban::rules::BOX;

fn generated(seed: u32, set: Set) -> Level {
    let mut generator = Generator::new(seed, CATALOGUE.numbers(1).unwrap().recipe(set).unwrap());
    (0..600).find_map(|_| generator.run()).expect("600 slices are enough")
}

#[test]
fn every_campaign_level_has_a_par_that_the_solver_reaches_and_effort_rises() {
    let campaign = read_collection(include_str!("../../../../levels/sokoban/campaign.1.txt")).unwrap();
    assert!(campaign.levels.len() >= 50);
    let mut efforts = Vec::new();
    for level in &campaign.levels {
        let board = level.board.as_ref().unwrap();
        let par = level.solution().expect(&level.title);
        let (Outcome::Solved(moves), effort) = searched(board) else { panic!("{} was not solved", level.title) };
        assert_eq!(Play::after(board, &moves).unwrap().pushes(), par.pushes(), "{}", level.title);
        efforts.push(effort);
    }
    // In fives, since a released file stays as it is while the solver may change.
    let sums: Vec<u64> = efforts.chunks_exact(5).map(|five| five.iter().sum()).collect();
    assert!(sums.is_sorted(), "{efforts:?}");
}

#[test]
fn generated_levels_are_solvable_follow_the_seed_and_harden() {
    let mut mean_pushes = Vec::new();
    for (set, boxes) in [(Set::Easy, 2), (Set::Medium, 3), (Set::Hard, 4)] {
        let generate = |seed| generated(seed, set);
        let levels: Vec<_> = (0..8).map(generate).collect();
        assert_eq!(generate(0), levels[0]);
        assert!(levels.windows(2).all(|pair| pair[0].board != pair[1].board));
        let mut pushes = 0;
        for level in &levels {
            let play = level.solution().unwrap_or_else(|| panic!("no win in\n{}", level.text()));
            assert_eq!(play.start().find(BOX).count(), boxes);
            pushes += play.pushes();
        }
        mean_pushes.push(pushes / levels.len());
    }
    assert!(mean_pushes.is_sorted_by(|easier, harder| easier < harder), "{mean_pushes:?}");
}
