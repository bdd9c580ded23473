//! Matches between two computer levels on random arenas, to measure them.

use super::arena::{Arena, WALL};
use super::computer::{Computer, Level, nodes_a_tick};
use super::duel::PERIODS;
use crate::engine::Rng;

/// From 12 to 25 cells a side, with up to 12% of walls, and riders anywhere that they can meet from.
pub fn random_arena(rng: &mut Rng) -> Arena {
    loop {
        let [width, height] = [rng.between(12, 25), rng.between(12, 25)];
        let (mut arena, mirrored) = (Arena::new([width, height]), rng.one_in(2));
        let twin = |[x, y]: [i32; 2]| [width - 1 - x, if mirrored { y } else { height - 1 - y }];
        for _ in 0..rng.between(0, width * height * 6 / 100) {
            let cell = [rng.between(0, width - 1), rng.between(0, height - 1)];
            arena.set(cell, WALL);
            arena.set(twin(cell), WALL);
        }
        let start = [rng.between(0, width / 2 - 2), rng.between(0, height - 1)];
        arena.add_rider(start, 2, true);
        arena.add_rider(twin(start), 6, true);
        let mut scout = Computer::new(Level::Territory, false, 0, Rng::new(0));
        scout.look(&arena, 0);
        if scout.contested {
            return arena;
        }
    }
}

/// The first level's wins, draws and losses. Each arena is played twice, with the seats swapped.
pub fn play(levels: [Level; 2], games: u32, seed: u32) -> [u32; 3] {
    let mut results = [0; 3];
    for game in 0..games {
        let mut arena = random_arena(&mut Rng::with_stream(seed, game / 2));
        let first = game as usize % 2;
        let mut computers = [0, 1].map(|seat| {
            Computer::new(levels[seat ^ first], false, 15, Rng::with_stream(!seed, 2 * game + seat as u32))
        });
        while arena.riding() == 2 {
            let choices = [0, 1].map(|seat| {
                computers[seat].look(&arena, seat);
                (0..PERIODS[1]).for_each(|_| _ = computers[seat].think(nodes_a_tick(arena.size)));
                computers[seat].choice()
            });
            for (rider, choice) in arena.riders.iter_mut().zip(choices) {
                (rider.direction, rider.stepping) = (choice, true);
            }
            arena.advance();
        }
        results[1 + usize::from(arena.riders[1 - first].alive) - usize::from(arena.riders[first].alive)] += 1;
    }
    results
}
