//! A lower bound on the pushes left: the cheapest way to give each box a target of its own, with frozen boxes as walls.

use rustc_hash::FxHashMap;

use super::floor::{Cell, Floor, WALL};
use super::mover::{Aim, FAR, Mover};
use super::position::{Carry, Position, fingerprint};

/// Beyond these a matching costs more than it saves, and each box counts its nearest target instead.
const MOST_TARGETS: usize = 64;
const MOST_ENTRIES: usize = 40_000;
/// The distance tables are forgotten when they hold this many entries.
const CACHE_ENTRIES: usize = 4 << 20;

#[derive(Default)]
pub struct Matching {
    /// One table for each set of frozen boxes: for each cell, its distance to each target.
    distances: Vec<u16>,
    /// Where each table starts, by the fingerprint of its frozen boxes.
    starts: FxHashMap<u64, usize>,
    /// Where the table of the last position starts.
    start: usize,
    /// The dual solution of the last position, by target. Empty when the level is too large to match.
    prices: Vec<i32>,
    mover: Mover,
    bare: Position,
}

impl Matching {
    /// The bound, or `None` when some box is left without a target.
    pub fn bound(&mut self, floor: &Floor, aim: &Aim, position: &Position, frozen: &[Cell]) -> Option<u32> {
        let count = aim.targets.len();
        if count > MOST_TARGETS || count * floor.size() > MOST_ENTRIES {
            return position.boxes.iter().try_fold(0, |sum, &cell| {
                aim.live[cell as usize].then(|| sum + u32::from(aim.nearest[cell as usize]))
            });
        }
        self.choose_table(floor, aim, position.hero, frozen);
        self.assign(floor, &position.boxes)
    }

    /// Moving a box of the last position changes its bound by at least the change in this. `None` on a dead cell.
    pub fn potential(&self, aim: &Aim, cell: Cell) -> Option<i32> {
        let mut least = if self.prices.is_empty() { aim.nearest[cell as usize].into() } else { i32::MAX };
        for (&distance, price) in self.row(cell).iter().zip(&self.prices) {
            least = least.min(i32::from(distance) - price);
        }
        (least < FAR.into()).then_some(least)
    }

    #[inline(always)]
    fn row(&self, cell: Cell) -> &[u16] {
        &self.distances[self.start + cell as usize * self.prices.len()..][..self.prices.len()]
    }

    fn choose_table(&mut self, floor: &Floor, aim: &Aim, hero: Cell, frozen: &[Cell]) {
        let count = aim.targets.len();
        self.prices.clear();
        self.prices.resize(count, 0);
        // Frozen boxes can split the floor, so the hero's place is part of the key.
        let key = fingerprint(frozen, if frozen.is_empty() { WALL } else { self.side_of(floor, hero, frozen) });
        if let Some(&start) = self.starts.get(&key) {
            self.start = start;
            return;
        }
        if self.distances.len() > CACHE_ENTRIES {
            self.distances.clear();
            self.starts.clear();
        }
        self.start = self.distances.len();
        self.starts.insert(key, self.start);
        self.distances.resize(self.start + count * floor.size(), FAR);
        self.mover.blocks.map(floor, frozen, WALL, hero);
        for (column, &target) in aim.targets.iter().enumerate() {
            for (cell, distance) in self.mover.distances(floor, &[target], aim.force).into_iter().enumerate() {
                self.distances[self.start + cell * count + column] = distance;
            }
        }
    }

    /// The lowest cell that the hero could reach if only the frozen boxes were left.
    fn side_of(&mut self, floor: &Floor, hero: Cell, frozen: &[Cell]) -> Cell {
        // Every floor is numbered from 1, so a hero who reaches that cell needs no second look.
        if hero == 1 {
            return hero;
        }
        self.bare.set(floor, frozen, Carry::start(hero));
        self.bare.hero
    }

    /// The Hungarian method: adds one box at a time along the cheapest augmenting path.
    fn assign(&mut self, floor: &Floor, boxes: &[Cell]) -> Option<u32> {
        const NONE: usize = MOST_TARGETS;
        let count = boxes.len();
        let mut owner = [WALL; MOST_TARGETS];
        for &newcomer in boxes {
            let mut cost = [i32::MAX; MOST_TARGETS];
            let mut via = [NONE as u8; MOST_TARGETS];
            let mut settled = 0u64;
            let mut cell = newcomer;
            let mut column = NONE;
            let mut base = 0;
            let reach = loop {
                let mut least = i32::MAX;
                let mut best = NONE;
                for (target, (&distance, price)) in self.row(cell).iter().zip(&self.prices).enumerate() {
                    if settled >> target & 1 == 1 {
                        continue;
                    }
                    let offer = base + i32::from(distance) - price;
                    if distance != FAR && offer < cost[target] {
                        cost[target] = offer;
                        via[target] = column as u8;
                    }
                    if cost[target] < least || (cost[target] == least && least < i32::MAX && owner[target] == WALL) {
                        least = cost[target];
                        best = target;
                    }
                }
                floor.spend(count / 2 + 2);
                column = best;
                cell = *owner.get(column)?;
                if cell == WALL {
                    break least;
                }
                settled |= 1 << column;
                base = least - (i32::from(self.row(cell)[column]) - self.prices[column]);
            };
            for (target, price) in self.prices.iter_mut().enumerate() {
                if settled >> target & 1 == 1 {
                    *price += cost[target] - reach;
                }
            }
            while column != NONE {
                let before = usize::from(via[column]);
                owner[column] = owner.get(before).copied().unwrap_or(newcomer);
                column = before;
            }
        }
        Some((0..count).map(|target| u32::from(self.row(owner[target])[target])).sum())
    }
}
