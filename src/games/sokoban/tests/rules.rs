//! Walking, pushing, history, and the routes that a click takes.

use super::{Board, Play, board, played, random_board};
use crate::engine::Rng;
use crate::games::sokoban::board::Direction::{self, *};
use crate::games::sokoban::board::{BOX, GOAL, HERO, WALL};
use crate::games::sokoban::routes::{self, Pushes};

const ROOM: &str = "7#|#@-$-.#|#5-#|7#";

#[test]
fn the_hero_pushes_one_box_and_never_pulls() {
    assert_eq!(played(ROOM, "rrl").board().rows()[1], "# @ $.#");
    assert_eq!(played("7#|#@$$..#|7#", "").press(Right), None);
    assert_eq!(played("5#|#.@$#|5#", "").press(Right), None);
}

#[test]
fn a_blocked_press_counts_as_a_key_and_turns_the_hero() {
    let mut play = played(ROOM, "rr");
    assert_eq!(play.press(Up), None);
    assert_eq!((play.facing, play.keys(), play.moves(), play.pushes()), (Up, 3, 2, 1));
    play.restart();
    assert_eq!((play.keys(), play.moves(), play.pushes()), (0, 0, 0));
}

#[test]
fn it_takes_a_push_to_win() {
    let text = "7#|#@*3-#|#5-#|7#";
    assert!(!played(text, "").is_solved() && !played(text, "d").is_solved() && !played(text, "r").is_solved());
    assert!(played(text, "rdrrul").is_solved());
}

#[test]
fn a_restart_can_be_undone_and_redone() {
    let mut play = played(ROOM, "rr");
    let before = play.hash();
    play.restart();
    play.undo();
    assert_eq!((play.hash(), play.keys(), play.lurd()), (before, 2, "rR".into()));
    play.redo();
    assert_eq!((play.redo(), play.board()), (None, &board(ROOM)));
}

#[test]
fn the_steps_of_one_click_are_undone_together() {
    let mut play = played(ROOM, "d");
    for joined in [false, true, true] {
        play.walk(Right, joined);
    }
    play.undo();
    assert_eq!(play.lurd(), "d");
    play.redo();
    assert_eq!((play.lurd(), play.keys()), ("drrr".into(), 1));
}

#[test]
fn random_play_conserves_boxes_and_undoes_exactly() {
    let mut rng = Rng::new(2);
    for _ in 0..200 {
        let mut play = Play::new(&random_board(&mut rng));
        let mut past = vec![play.hash()];
        for _ in 0..200 {
            match rng.below(30) {
                0 => play.restart(),
                1..5 => {
                    if play.undo().is_some() {
                        past.pop();
                    }
                    assert_eq!(Some(&play.hash()), past.last());
                }
                5..8 => _ = play.redo(),
                _ => _ = play.press(*rng.pick(&Direction::ALL).unwrap()),
            }
            if Some(&play.hash()) != past.last() {
                past.push(play.hash());
            }
            let now = play.board();
            assert_eq!(now.find(BOX).filter(|&cell| !now.has(cell, WALL | HERO)).count(), 3);
            assert_eq!(now.find(BOX).filter(|&cell| !now.has(cell, GOAL)).count(), now.loose_boxes());
        }
    }
}

/// The fewest pushes that take the box on `origin` to each cell, by trying everything.
fn pushes_by_brute_force(start: &Board, origin: usize) -> Vec<Option<usize>> {
    let mut fewest = vec![None; start.cells.len()];
    let mut queue = std::collections::VecDeque::from([(start.clone(), origin, 0)]);
    let mut seen = std::collections::HashSet::new();
    while let Some((board, cell, pushes)) = queue.pop_front() {
        if !seen.insert((board.hero(), cell)) {
            continue;
        }
        fewest[cell].get_or_insert(pushes);
        for direction in Direction::ALL {
            let mut next = board.clone();
            match next.step(direction) {
                Some(false) => queue.push_front((next, cell, pushes)),
                Some(true) if next.hero() == cell => queue.push_back((next, board.beside(cell, direction), pushes + 1)),
                _ => {}
            }
        }
    }
    fewest[origin] = None;
    fewest
}

#[test]
fn a_box_is_offered_exactly_the_cells_it_can_reach_by_the_fewest_pushes() {
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let start = random_board(&mut rng);
        for origin in start.find(BOX) {
            let routes = Pushes::new(&start, origin);
            for (cell, fewest) in pushes_by_brute_force(&start, origin).into_iter().enumerate() {
                let mut end = start.clone();
                let pushes = routes.moves(&start, cell).map(|moves| end.follow(&moves).unwrap());
                assert_eq!((pushes, routes.reaches(cell)), (fewest, fewest.is_some()), "{}{cell}", start.text());
                assert!(fewest.is_none() || end.has(cell, BOX));
            }
        }
    }
}

#[test]
fn a_walk_is_shortest_and_goes_round_boxes() {
    let room = board(ROOM);
    assert_eq!(routes::walk(&room, room.cell_at(4, 1).unwrap()).unwrap().len(), 5);
    assert_eq!(routes::walk(&room, room.cell_at(3, 1).unwrap()), None);
    assert_eq!(routes::walk(&room, 0), None);
}
