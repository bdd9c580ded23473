//! Matches between two computer levels on random arenas, to measure them.

use super::computer::{Computer, Level, nodes_a_tick};
use super::steering::MEMO_BITS;
use crate::engine::Rng;
use crate::games::cycles::rules::{Arena, Cell, Compass, Direction, Fate, Size, Tile};

/// A step's worth of thought in a duel at normal speed.
const TICKS_A_STEP: u32 = 6;

/// Of the first level.
#[derive(Debug, Default, serde::Serialize)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

/// From 12 to 25 cells a side, with up to 12% of walls, and riders anywhere that they can meet from.
fn random_arena(rng: &mut Rng) -> Arena {
    loop {
        let width = rng.between(12, 25);
        let height = rng.between(12, 25);
        let mirrored = rng.one_in(2);
        let twin = |cell: Cell| Cell::new(width - 1 - cell.x, if mirrored { cell.y } else { height - 1 - cell.y });
        let mut arena = Arena::new(Size::new(width, height));
        for _ in 0..rng.between(0, width * height * 6 / 100) {
            let cell = Cell::new(rng.between(0, width - 1), rng.between(0, height - 1));
            arena.set(cell, Tile::WALL);
            arena.set(twin(cell), Tile::WALL);
        }
        let start = Cell::new(rng.between(0, width / 2 - 2), rng.between(0, height - 1));
        arena.add_rider(start, Direction::East, Fate::Riding);
        arena.add_rider(twin(start), Direction::West, Fate::Riding);
        let mut scout = Computer::new(Level::Medium, Compass::Four, 0, Rng::new(0));
        scout.look(&arena, 0);
        if scout.contested {
            return arena;
        }
    }
}

/// Each arena is played twice, with the seats swapped.
pub fn play(first: Level, second: Level, games: u32, seed: u32) -> Tally {
    let mut tally = Tally::default();
    for game in 0..games {
        let mut arena = random_arena(&mut Rng::with_stream(seed, game / 2));
        let first_seat = game as usize % 2;
        let mut computers = [0, 1].map(|seat| {
            let level = if seat == first_seat { first } else { second };
            Computer::new(level, Compass::Four, MEMO_BITS, Rng::with_stream(!seed, 2 * game + seat as u32))
        });
        while arena.riding().count() == 2 {
            for (seat, computer) in computers.iter_mut().enumerate() {
                computer.look(&arena, seat);
                for _ in 0..TICKS_A_STEP {
                    computer.think(nodes_a_tick(arena.size));
                }
            }
            for (rider, computer) in arena.riders.iter_mut().zip(&computers) {
                rider.direction = computer.choice();
            }
            arena.advance(arena.riding());
        }
        match arena.riding().next() {
            Some(winner) if winner == first_seat => tally.won += 1,
            Some(_) => tally.lost += 1,
            None => tally.drawn += 1,
        }
    }
    tally
}
