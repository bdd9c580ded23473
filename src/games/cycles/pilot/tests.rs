//! The computer's parts against brute force, and its play in known positions.

use std::collections::{HashMap, VecDeque};

use super::board::{Board, ME, Spot, next_spot};
use super::chambers::Chambers;
use super::computer::{Computer, Level};
use super::trial;
use crate::engine::Rng;
use crate::games::cycles::rules::{Arena, Cell, Compass, Direction, Fate, Size, Tile};

fn scattered(size: Size, riders: usize, rng: &mut Rng) -> Arena {
    let mut arena = Arena::new(size);
    let mut anywhere = || Cell::new(rng.between(0, size.width - 1), rng.between(0, size.height - 1));
    for _ in 0..size.width * size.height / 4 {
        arena.set(anywhere(), Tile::WALL);
    }
    while arena.riders.len() < riders {
        let at = anywhere();
        if arena.get(at) == Tile::FREE {
            arena.add_rider(at, Direction::North, Fate::Riding);
        }
    }
    arena
}

fn distances(arena: &Arena, from: Cell) -> HashMap<Cell, i32> {
    let mut found = HashMap::new();
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((at, distance)) = queue.pop_front() {
        for next in Direction::STRAIGHT.map(|direction| at.next(direction)) {
            if arena.get(next) == Tile::FREE && !found.contains_key(&next) {
                found.insert(next, distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}

fn longest_path(board: &mut Board, from: Spot) -> i32 {
    let mut longest = 0;
    for direction in board.exits(from) {
        let to = next_spot(from, direction);
        board.flip(to);
        longest = longest.max(1 + longest_path(board, to));
        board.flip(to);
    }
    longest
}

/// The hard computer's move as rider 1.
fn choice(rows: &[&str]) -> Direction {
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let cells_of = |letter: u8| {
        Arena::new(size).cells().filter(move |cell| rows[cell.y as usize].as_bytes()[cell.x as usize] == letter)
    };
    let mut arena = Arena::new(size);
    for cell in cells_of(b'#') {
        arena.set(cell, Tile::WALL);
    }
    for cell in cells_of(b'1').chain(cells_of(b'2')) {
        arena.add_rider(cell, Direction::North, Fate::Riding);
    }
    let mut computer = Computer::new(Level::Hard, Compass::Four, 12, Rng::new(0));
    computer.look(&arena, 0);
    for _ in 0..50 {
        computer.think(100);
    }
    computer.choice()
}

#[test]
fn the_bitboard_flood_equals_a_plain_one_at_every_size() {
    let mut rng = Rng::new(1);
    let mut board = Board::new(Compass::Four);
    for side in 3..=62 {
        for size in [Size::new(side, rng.between(3, 62)), Size::new(rng.between(3, 9), side), Size::new(side, side)] {
            let arena = scattered(size, 2, &mut rng);
            let reach = [0, 1].map(|side| distances(&arena, arena.riders[side].at));
            board.look(&arena, Cell::default());
            let [me, foe] = [0, 1].map(|side| board.spot(arena.riders[side].at).unwrap());
            let division = board.divide(me, &[foe]);
            assert_eq!(division.contested, reach[0].keys().any(|cell| reach[1].contains_key(cell)));
            for side in 0..2 {
                let owns = |cell: &Cell| {
                    let theirs = reach[1 - side].get(cell);
                    reach[side].get(cell).is_some_and(|mine| theirs.is_none_or(|theirs| mine < theirs))
                };
                let own = || arena.cells().filter(owns);
                let edges =
                    own().flat_map(|cell| [cell.next(Direction::East), cell.next(Direction::South)]).filter(owns);
                assert_eq!(division.cells[side], own().count() as i32, "{size}");
                assert_eq!(division.edges[side], edges.count() as i32, "{size}");
            }
        }
    }
}

#[test]
fn chambers_bound_the_longest_path_and_the_filler_finds_it() {
    let mut rng = Rng::new(2);
    let mut board = Board::new(Compass::Four);
    let mut chambers = Chambers::new();
    let mut best_total = 0;
    let mut bound_total = 0;
    for _ in 0..100 {
        let mut arena = scattered(Size::new(6, 5), 1, &mut rng);
        board.look(&arena, Cell::default());
        let head = board.spot(arena.riders[0].at).unwrap();
        board.divide(head, &[]);
        let bound = chambers.measure(&board, ME, head).cells;
        let best = longest_path(&mut board, head);
        assert!(bound >= best);
        best_total += best;
        bound_total += bound;

        let mut computer = Computer::new(Level::Hard, Compass::Four, 0, Rng::new(0));
        while arena.riders[0].is_riding() {
            computer.look(&arena, 0);
            computer.think(3000);
            arena.riders[0].direction = computer.choice();
            arena.advance(arena.riding());
        }
        assert_eq!(arena.riders[0].distance() as i32, best);
    }
    assert!(bound_total * 100 < best_total * 105, "{bound_total} against {best_total}");
}

#[test]
fn it_prefers_one_room_to_more_cells_in_dead_ends() {
    assert_eq!(choice(&["#.#.#.#####", "#.#.#.#....", "......1....", "#.#.#.#####", "#########.2"]), Direction::East);
}

#[test]
fn it_shuts_a_door_on_the_foe() {
    assert_eq!(choice(&["2..#....", "...#....", ".....1..", "...#....", "...#...."]), Direction::West);
}

#[test]
fn it_takes_a_head_on_crash_only_when_it_would_lose_otherwise() {
    assert_eq!(choice(&[".1.2......"]), Direction::East);
    assert_eq!(choice(&["......1.2."]), Direction::West);
}

#[test]
fn each_level_beats_the_one_below() {
    for (better, worse) in [(Level::Medium, Level::Easy), (Level::Hard, Level::Medium)] {
        let tally = trial::play(better, worse, 4, 7);
        assert!(tally.won >= 3, "{better:?}: {tally:?}");
    }
}
