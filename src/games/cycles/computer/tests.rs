//! The computer's parts against brute force, and its play in known positions.

use super::board::{Board, Spot, next_spot};
use super::chambers::{CELL, Chambers};
use super::{Computer, Level};
use crate::engine::Rng;
use crate::games::cycles::arena::{Arena, Cell, Direction, FREE, WALL, next_cell, ones};
use crate::games::cycles::trial;

fn scattered(size: Cell, riders: usize, rng: &mut Rng) -> Arena {
    let mut arena = Arena::new(size);
    let mut anywhere = || [rng.between(0, size[0] - 1), rng.between(0, size[1] - 1)];
    (0..size[0] * size[1] / 4).for_each(|_| arena.set(anywhere(), WALL));
    while arena.riders.len() < riders {
        let at = anywhere();
        if arena.get(at) == FREE {
            arena.add_rider(at, 0, true);
        }
    }
    arena
}

fn distances(arena: &Arena, from: Cell) -> std::collections::HashMap<Cell, i32> {
    let (mut found, mut queue) = (std::collections::HashMap::new(), std::collections::VecDeque::from([(from, 0)]));
    while let Some((at, distance)) = queue.pop_front() {
        for next in [0, 2, 4, 6].map(|direction| next_cell(at, direction)) {
            if arena.get(next) == FREE && !found.contains_key(&next) {
                found.insert(next, distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}

fn longest_path(board: &mut Board, from: Spot) -> i32 {
    ones(board.exits(from).into()).fold(0, |longest, direction| {
        let to = next_spot(from, direction as u8);
        board.flip(to);
        let length = 1 + longest_path(board, to);
        board.flip(to);
        longest.max(length)
    })
}

fn choice(rows: &[&str]) -> Direction {
    let mut arena = Arena::new([rows[0].len() as i32, rows.len() as i32]);
    for wanted in [b'#', b'1', b'2'] {
        for (y, row) in (0..).zip(rows) {
            for (x, _) in (0..).zip(row.bytes()).filter(|&(_, letter)| letter == wanted) {
                if wanted == b'#' { arena.set([x, y], WALL) } else { arena.add_rider([x, y], 0, true) }
            }
        }
    }
    let mut computer = Computer::new(Level::Search, false, 12, Rng::new(0));
    computer.look(&arena, 0);
    (0..50).for_each(|_| _ = computer.think(100));
    computer.choice()
}

#[test]
fn the_bitboard_flood_equals_a_plain_one_at_every_size() {
    let (mut rng, mut board) = (Rng::new(1), Board::new(false));
    for side in 3..=62 {
        for size in [[side, rng.between(3, 62)], [rng.between(3, 9), side], [side, side]] {
            let arena = scattered(size, 2, &mut rng);
            let reach = [0, 1].map(|side| distances(&arena, arena.riders[side].at));
            board.look(&arena, [0, 0]);
            let [me, foe] = [0, 1].map(|side| board.spot(arena.riders[side].at).unwrap());
            let division = board.divide(me, &[foe]);
            assert_eq!(division.contested, reach[0].keys().any(|cell| reach[1].contains_key(cell)));
            for side in 0..2 {
                let owns = |cell: Cell| {
                    reach[side]
                        .get(&cell)
                        .is_some_and(|mine| reach[1 - side].get(&cell).is_none_or(|theirs| mine < theirs))
                };
                let own = || reach[side].keys().filter(|&&cell| owns(cell));
                let edges = own().flat_map(|&cell| [next_cell(cell, 2), next_cell(cell, 4)]).filter(|&cell| owns(cell));
                assert_eq!(
                    [division.cells[side], division.edges[side]],
                    [own().count() as i32, edges.count() as i32],
                    "{size:?}"
                );
            }
        }
    }
}

#[test]
fn chambers_bound_the_longest_path_and_the_filler_finds_it() {
    let (mut rng, mut board, mut chambers) = (Rng::new(2), Board::new(false), Chambers::new());
    let (mut best_total, mut bound_total) = (0, 0);
    for _ in 0..100 {
        let mut arena = scattered([6, 5], 1, &mut rng);
        board.look(&arena, [0, 0]);
        let head = board.spot(arena.riders[0].at).unwrap();
        board.divide(head, &[]);
        let (bound, best) = (chambers.measure(&board, 0, head) / CELL, longest_path(&mut board, head));
        assert!(bound >= best);
        (best_total, bound_total) = (best_total + best, bound_total + bound);
        let mut computer = Computer::new(Level::Search, false, 0, Rng::new(0));
        while arena.riders[0].alive {
            computer.look(&arena, 0);
            computer.think(3000);
            (arena.riders[0].direction, arena.riders[0].stepping) = (computer.choice(), true);
            arena.advance();
        }
        assert_eq!(arena.riders[0].path.len() as i32, best);
    }
    assert!(bound_total * 100 < best_total * 105, "{bound_total} against {best_total}");
}

#[test]
fn it_prefers_one_room_to_more_cells_in_dead_ends() {
    assert_eq!(choice(&["#.#.#.#####", "#.#.#.#....", "......1....", "#.#.#.#####", "#########.2"]), 2);
}

#[test]
fn it_shuts_a_door_on_the_foe() {
    assert_eq!(choice(&["2..#....", "...#....", ".....1..", "...#....", "...#...."]), 6);
}

#[test]
fn it_takes_a_head_on_crash_only_when_it_would_lose_otherwise() {
    assert_eq!(choice(&[".1.2......"]), 2);
    assert_eq!(choice(&["......1.2."]), 6);
}

#[test]
fn each_level_beats_the_one_below() {
    for levels in [[Level::Territory, Level::Wanderer], [Level::Search, Level::Territory]] {
        let [won, drawn, lost] = trial::play(levels, 4, 7);
        assert!(won >= 3, "{levels:?}: {won}, {drawn}, {lost}");
    }
}
