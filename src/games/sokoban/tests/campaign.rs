//! The built-in levels, and the generator's.

use super::{Collection, Outcome, Play, board, played, searched};
use crate::games::sokoban::board::BOX;
use crate::games::sokoban::generator::{Difficulty, Generator};

#[test]
fn every_campaign_level_has_a_par_that_the_solver_reaches_and_effort_rises() {
    let campaign = Collection::read(include_str!("../../../../levels/sokoban/campaign.1.txt")).unwrap();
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
    for (difficulty, boxes) in [(Difficulty::Easy, 2), (Difficulty::Medium, 3), (Difficulty::Hard, 4)] {
        let generate = |seed| Generator::new(seed, difficulty).run(600).expect("600 slices are enough");
        let levels: Vec<_> = (0..8).map(generate).collect();
        assert_eq!(generate(0), levels[0]);
        assert!(levels.windows(2).all(|pair| pair[0].board != pair[1].board));
        let mut pushes = 0;
        for level in &levels {
            let play = played(&level.board, &level.solution);
            assert!(play.is_solved(), "{}", level.board);
            assert_eq!(board(&level.board).find(BOX).count(), boxes);
            pushes += play.pushes();
        }
        mean_pushes.push(pushes / levels.len());
    }
    assert!(mean_pushes.is_sorted_by(|easier, harder| easier < harder), "{mean_pushes:?}");
}
