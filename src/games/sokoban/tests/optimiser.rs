//! The optimiser against brute force, and as the player meets it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use serde_json::json;

use super::player::{Player, ROOM};
use super::solver::scrambled;
use super::{Board, Outcome, Play, board, moves_of, played, searched};
use crate::engine::{Rng, Store};
use crate::games::sokoban::jobs::solver::{Optimised, Optimiser};
use crate::games::sokoban::rules::{Counts, Direction, Fewest};

fn optimised(won: &Play, fewest: Fewest, slices: u32) -> Optimised {
    let mut optimiser = Optimiser::new(won, fewest, slices);
    (0..slices + 50).find_map(|_| optimiser.run()).expect("it ends soon after its slices")
}

/// The best counts, by Dijkstra's search over single steps.
fn best_by_brute_force(start: &Board, fewest: Fewest) -> (usize, usize) {
    let mut boards = vec![(start.clone(), Counts::default())];
    let mut queue = BinaryHeap::from([Reverse(((0, 0), 0))]);
    let mut seen = HashSet::new();
    loop {
        let Reverse((order, index)) = queue.pop().unwrap();
        let (board, counts) = boards[index].clone();
        if board.loose_boxes() == 0 {
            return order;
        }
        for direction in Direction::ALL.into_iter().take(4 * usize::from(seen.insert(board.cells.clone()))) {
            let mut next = board.clone();
            let Some(step) = next.step(direction) else { continue };
            let counts = Counts { moves: counts.moves + 1, pushes: counts.pushes + usize::from(step.pushed) };
            queue.push(Reverse((fewest.order(counts), boards.len())));
            boards.push((next, counts));
        }
    }
}

fn solved(board: &Board) -> Play {
    let Outcome::Solved(moves) = searched(board).0 else { panic!("{}", board.text()) };
    Play::after(board, &moves).unwrap()
}

#[test]
fn a_small_level_gets_its_best_solution_with_a_true_proof() {
    let mut rng = Rng::new(11);
    let boards = (0..60).map(|_| scrambled(&mut rng, 7, 3)).filter(|board| board.loose_boxes() > 0);
    for (board, fewest) in boards.zip(Fewest::BOTH.into_iter().cycle()) {
        let found = optimised(&solved(&board), fewest, 2_000);
        assert!(found.is_proved && found.play.is_solved());
        assert_eq!(fewest.order(found.play.counts()), best_by_brute_force(&board, fewest), "\n{}", board.text());
    }
}

#[test]
fn the_classic_stages_take_48_and_41_moves_or_8_and_9_pushes() {
    let stages = super::read_collection(include_str!("../../../../tests/cases/classic.txt")).unwrap();
    for (stage, moves, pushes) in [(1, 48, 8), (2, 41, 9)] {
        let for_moves = optimised(&solved(stages.level(stage).unwrap().1), Fewest::Moves, 2_000).play;
        assert_eq!([for_moves.moves(), optimised(&for_moves, Fewest::Pushes, 2_000).play.pushes()], [moves, pushes]);
    }
}

#[test]
fn loops_go_and_a_level_that_starts_solved_keeps_a_push() {
    let wandering = format!("r{}RR", "RurrdLulld".repeat(300));
    assert_eq!(moves_of(&optimised(&played(ROOM, &wandering), Fewest::Moves, 100).play), "rRR");
    assert_eq!(optimised(&played("7#|#@*3-#|#5-#|7#", "duRdrrrulL"), Fewest::Moves, 100).play.moves(), 6);
}

#[test]
fn however_soon_it_is_stopped_its_result_wins_and_is_no_longer() {
    let won = solved(&scrambled(&mut Rng::new(7), 13, 14));
    let found = [0, 1, 7, 100].map(|slices| optimised(&won, Fewest::Moves, slices));
    assert!(found.iter().all(|found| found.play.is_solved() && !found.is_proved));
    let moves = found.map(|found| found.play.moves());
    assert!(moves[0] <= won.moves() && moves.is_sorted_by(|a, b| a >= b) && moves[3] < moves[0], "{moves:?}");
    let wide = solved(&board("200#|#@197-#|#-$196-#|195(#198-#|)#197-.#|200#"));
    assert!(Optimiser::new(&wide, Fewest::Pushes, 5).run().is_none(), "the largest floor is sliced too");
}

#[test]
fn a_win_is_shortened_kept_apart_from_the_players_own_and_sets_no_record() {
    let mut player = Player::new(&[("data", ROOM)]);
    player.walk("udrRurrdLulldRR").click("Shorten");
    assert_eq!(player.click("Watch").wait(120).get("moves"), 3);
    player.act("undo").click("Take over").walk("r");
    assert_eq!(player.ending(), "Stage Clear Solved with the computer's help, for no record.");
    let texts = |prefix| player.store.keys(prefix).iter().map(|key| player.store.get(key).unwrap().text).collect();
    let texts: [Vec<String>; 2] = ["moves1:", "shortened-moves1:"].map(texts);
    assert_eq!(texts, [["udrRurrdLulldRR"], ["rRR"]]);
}

#[test]
fn solve_shows_the_fewest_moves_whatever_solution_the_file_has() {
    let mut player = Player::new(&[("data", &format!("{ROOM}|Solution: rRurrdLulldRR"))]);
    assert_eq!(player.act("solve").wait(200).get("moves"), 3);
    let mut player = Player::new(&[("set", "classic")]);
    player.act("solve").wait(1_200);
    assert_eq!([player.get("solved"), player.get("moves")], [json!(true), json!(48)]);
}
