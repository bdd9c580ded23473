//! A lower bound on the pushes left: the cheapest way to give each box a target of its own, with frozen boxes as walls.

use super::Index;
use super::floor::{Cell, Floor, WALL};
use super::memo::{Memo, Reaches};
use super::mover::{Aim, FAR, Mover};
use super::position::{Position, fingerprint, scatter};

/// Beyond these a matching costs more than it saves, and each box counts its nearest target instead.
const MOST_TARGETS: usize = 64;
const MOST_ENTRIES: usize = 40_000;
/// The distance tables are forgotten when they hold this many entries.
const CACHE_ENTRIES: usize = 4 << 20;

/// `assign` keeps a tag below each cost, so that one `min` finds the lowest cost and tells whose it is.
const TAG_BITS: u32 = 7;
const TAG: i32 = (1 << TAG_BITS) - 1;
/// More than any real cost, since `MOST_ENTRIES` bounds the sum of the distances.
const NEVER: i32 = 1 << 22;
/// Puts a target behind all others.
const SETTLED: i32 = 1 << 30;

#[derive(Default)]
pub struct Matching {
    /// One table for each set of frozen boxes: for each cell, its distance to each target.
    distances: Vec<u16>,
    /// Where each table starts, by the fingerprint of its frozen boxes.
    starts: Index,
    /// Where the table of the last position starts.
    start: usize,
    /// The dual solution of the last position, by target. Empty when the level is too large to match.
    prices: Vec<i32>,
    mover: Mover,
    reaches: Reaches,
    /// The bounds and prices of recent positions.
    assigned: Memo<(Option<u32>, Vec<i32>)>,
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
        // Frozen boxes can split the floor, so the hero's place is part of the key.
        let key =
            fingerprint(frozen, if frozen.is_empty() { WALL } else { self.side_of(floor, position.hero, frozen) });
        self.choose_table(floor, aim, key, position.hero, frozen);
        let key = scatter(key) ^ fingerprint(&position.boxes, WALL);
        let (bound, prices) = self.assigned.recall(floor, key, |(bound, prices)| {
            prices.clear();
            prices.resize(count, 0);
            *bound = assign(floor, &self.distances[self.start..], &position.boxes, prices);
        });
        self.prices.clone_from(prices);
        *bound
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

    fn choose_table(&mut self, floor: &Floor, aim: &Aim, key: u64, hero: Cell, frozen: &[Cell]) {
        let count = aim.targets.len();
        if let Some(&start) = self.starts.get(&key) {
            self.start = start as usize;
            return;
        }
        if self.distances.len() > CACHE_ENTRIES {
            self.distances.clear();
            self.starts.clear();
        }
        self.start = self.distances.len();
        self.starts.insert(key, self.start as u32);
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
        self.reaches.lowest(floor, frozen, hero)
    }
}

/// The Hungarian method: adds one box at a time along the cheapest augmenting path. `prices` begin at 0.
fn assign(floor: &Floor, table: &[u16], boxes: &[Cell], prices: &mut [i32]) -> Option<u32> {
    let count = boxes.len();
    let mut owner = [WALL; MOST_TARGETS];
    // Of targets that cost the same, the last that is free comes first, or else the first that is taken.
    let mut ties = [0; MOST_TARGETS];
    for (target, tie) in ties.iter_mut().enumerate() {
        *tie = (MOST_TARGETS - 1 - target) as i32;
    }
    // By target, the lowest cost at which it has been reached, tagged with the round of that.
    let mut costs = [0; MOST_TARGETS];
    // The target that each round settled.
    let mut settled = [0; MOST_TARGETS];
    for &newcomer in boxes {
        costs[..count].fill(NEVER << TAG_BITS);
        let mut row = &table[newcomer as usize * count..][..count];
        let mut base = 0;
        let mut round = 0;
        let (mut target, reach) = loop {
            let best = relax(row, prices, base, round as i32, &mut costs, &ties);
            floor.spend(count / 2 + 2);
            let (cost, tie) = (best >> TAG_BITS, (best & TAG) as usize);
            if cost >= NEVER {
                return None;
            }
            let Some(target) = tie.checked_sub(MOST_TARGETS) else { break (MOST_TARGETS - 1 - tie, cost) };
            ties[target] |= SETTLED;
            settled[round] = target;
            round += 1;
            row = &table[owner[target] as usize * count..][..count];
            base = cost - (i32::from(row[target]) - prices[target]);
        };
        for &target in &settled[..round] {
            prices[target] += (costs[target] >> TAG_BITS) - reach;
            ties[target] &= !SETTLED;
        }
        ties[target] = (MOST_TARGETS + target) as i32;
        // Each target on the path passes to the box that reached it.
        while let Some(round) = ((costs[target] & TAG) as usize).checked_sub(1) {
            owner[target] = owner[settled[round]];
            target = settled[round];
        }
        owner[target] = newcomer;
    }
    Some((0..count).map(|target| u32::from(table[owner[target] as usize * count + target])).sum())
}

/// Lowers `costs` by way of the box with the distances in `row`, and returns the lowest, tagged with its tie.
#[inline(always)]
fn relax(row: &[u16], prices: &[i32], base: i32, round: i32, costs: &mut [i32], ties: &[i32]) -> i32 {
    let (prices, costs, ties) = (&prices[..row.len()], &mut costs[..row.len()], &ties[..row.len()]);
    let mut best = i32::MAX;
    for target in 0..row.len() {
        let offer = if row[target] == FAR { NEVER } else { base + i32::from(row[target]) - prices[target] };
        costs[target] = costs[target].min(offer << TAG_BITS | round);
        best = best.min(costs[target] & !TAG | ties[target]);
    }
    best
}
