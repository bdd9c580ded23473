//! Chooses a route along the streets to the next food.
//!
//! Every such route is safe, so the choice is only about speed. The shortest one often leaves the free cells strung out
//! behind the body, and the next food is dear. So a local search varies the route, and charges each variant its length
//! plus the mean distance from its end to the free cells.

use super::streets::{Mark, NOWHERE, Streets};
use crate::engine::Rng;
use crate::games::snake::rules::Segment;

const FAR: u16 = u16::MAX;
/// Cells visited in the search for one route: about a millisecond.
const NODES: usize = 120_000;
/// A small board has few routes, and needs no more tries than this for each of its cells.
const TRIES_A_CELL: usize = 4;
/// What a step to this food costs, and an expected step to the next one, which stands for later ones too.
const STEP_COST: usize = 100;
const NEXT_STEP_COST: usize = 140;
/// How much longer than the best route a variant may be.
const SLACK: usize = 14;
const TRIES_A_GUIDE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    /// Acts as if the tail stood still. It then can't circle, and must meet the food: this is the guarantee.
    Certain,
    /// Follows the guide.
    Direct,
    /// Leaves the best route after this many moves.
    Variant(usize),
}

pub struct Tour {
    streets: Streets,
    /// The marks before the route, and after the one last tried.
    start: Vec<Mark>,
    marks: Vec<Mark>,
    head: u16,
    length: u16,
    best: Vec<u16>,
    best_cost: usize,
    /// For each cell of the best route, the one after it.
    onward: Vec<u16>,
    /// Each cell's distance to food.
    guide: Vec<u16>,
    /// Each cell's distance from the end of the route last priced.
    distances: Vec<u16>,
    trial: Vec<u16>,
    queue: Vec<u16>,
    /// Hashes of routes already priced.
    priced: Vec<u16>,
    nodes: usize,
}

impl Tour {
    pub fn new(streets: Streets) -> Self {
        let count = streets.junctions.len();
        Self {
            streets,
            start: Vec::new(),
            marks: Vec::new(),
            head: 0,
            length: 0,
            best: Vec::new(),
            best_cost: 0,
            onward: vec![0; count],
            guide: vec![0; count],
            distances: vec![0; count],
            trial: Vec::new(),
            queue: vec![0; count],
            priced: vec![0; 1024],
            nodes: 0,
        }
    }

    /// The cells to enter, up to a food. `None` if the body does not keep to the streets.
    pub fn plan(&mut self, body: &[Segment], foods: &[u16], rng: &mut Rng) -> Option<Vec<u16>> {
        self.start = self.streets.marks(body)?;
        self.marks = self.streets.marks(body)?;
        (self.head, self.length, self.best_cost, self.nodes) = (body[0].spot, body.len() as u16, usize::MAX, 0);
        self.priced.fill(0);
        self.spread(self.head, 0, self.queue.len() - body.len());
        let soonest = foods.iter().fold(FAR, |least, &food| least.min(self.distances[usize::from(food)]));
        self.aim(foods, 0);
        self.attempt(Attempt::Certain, rng);
        let soonest = soonest.min(self.best.len() as u16);
        for tries in 0..TRIES_A_CELL * self.queue.len() {
            if self.nodes > NODES {
                break;
            }
            if tries % TRIES_A_GUIDE == 0 {
                let latest = if tries == 0 { soonest } else { soonest.max((self.best.len() + SLACK / 2) as u16) };
                self.aim(foods, rng.between(soonest.into(), latest.into()) as u16);
            }
            let variant = Attempt::Variant(rng.below(self.best.len() as u32) as usize);
            self.attempt(if tries < 3 { Attempt::Direct } else { variant }, rng);
        }
        Some(std::mem::take(&mut self.best))
    }

    /// Sets the guide, by the streets that the tail will have cleared for a head that eats at move `deadline`.
    fn aim(&mut self, foods: &[u16], deadline: u16) {
        self.guide.fill(FAR);
        for (&food, slot) in foods.iter().zip(&mut self.queue) {
            (self.guide[usize::from(food)], *slot) = (0, food);
        }
        let (mut next, mut end) = (0, foods.len());
        while next < end {
            let cell = self.queue[next];
            let distance = self.guide[usize::from(cell)] + 1;
            for (exit, &from) in self.streets.at(cell).from.iter().enumerate() {
                if self.guide.get(usize::from(from)) == Some(&FAR)
                    && self.streets.at(from).opens(exit, &self.start) <= deadline.saturating_sub(distance)
                {
                    (self.guide[usize::from(from)], self.queue[end]) = (distance, from);
                    end += 1;
                }
            }
            next += 1;
        }
        self.nodes += end;
    }

    /// Drives to a food, and keeps the route if it is the cheapest yet.
    fn attempt(&mut self, attempt: Attempt, rng: &mut Rng) {
        self.marks.copy_from_slice(&self.start);
        self.trial.clear();
        self.nodes += self.marks.len() / 64;
        let (kept, mut swerves) = if let Attempt::Variant(kept) = attempt { (kept, 1 + rng.below(2)) } else { (0, 0) };
        let rejoins = swerves > 0 && !rng.one_in(4);
        // Ties all one way hug the body or the rim; random ones cut across.
        let ties = rng.below(4);
        let (mut cell, mut hash) = (self.head, 1u32);
        while self.guide[usize::from(cell)] != 0 {
            let moves = self.trial.len();
            if attempt != Attempt::Certain && moves >= self.best.len() + SLACK {
                return;
            }
            let (junction, now) = (self.streets.at(cell), if attempt == Attempt::Certain { 0 } else { moves as u16 });
            let exit = if moves < kept {
                junction.to[1] == self.best[moves]
            } else if junction.opens(0, &self.marks) > now {
                true
            } else if junction.opens(1, &self.marks) > now {
                false
            } else {
                let onward = self.onward[usize::from(cell)];
                let (first, second) =
                    (self.guide[usize::from(junction.to[0])], self.guide[usize::from(junction.to[1])]);
                let usual = if onward != NOWHERE && (rejoins || swerves > 0) {
                    junction.to[1] == onward
                } else if first != second {
                    second < first
                } else {
                    if ties < 2 { ties == 1 } else { rng.one_in(2) }
                };
                let swerve = swerves > 0;
                swerves -= u32::from(swerve);
                usual != swerve
            };
            cell = junction.to[usize::from(exit)];
            hash = (hash ^ u32::from(cell)).wrapping_mul(0x9e37_79b1).rotate_left(13);
            self.trial.push(cell);
            self.streets.mark(&mut self.marks, cell, self.length + moves as u16 + 1);
            self.nodes += 1;
        }
        let (slot, hash) = (hash as usize % self.priced.len(), (hash >> 16) as u16);
        if std::mem::replace(&mut self.priced[slot], hash) != hash || attempt == Attempt::Certain {
            self.price(cell);
        }
    }

    fn price(&mut self, end: u16) {
        let (moves, free) = (self.trial.len(), self.queue.len() - usize::from(self.length) - 1);
        // The tail stays put on the move that eats.
        let total = self.spread(end, moves as u16 - 1, free);
        let cost = moves * STEP_COST + (total as u64 * NEXT_STEP_COST as u64 / free.max(1) as u64) as usize;
        if cost < self.best_cost {
            self.best_cost = cost;
            std::mem::swap(&mut self.best, &mut self.trial);
            self.onward.fill(NOWHERE);
            let mut from = self.head;
            for &cell in &self.best {
                self.onward[usize::from(from)] = cell;
                from = cell;
            }
        }
    }

    /// Sets `distances` from a head whose tail has made `now` moves, and sums them over the `free` cells.
    fn spread(&mut self, head: u16, now: u16, free: usize) -> usize {
        self.distances.fill(FAR);
        (self.distances[usize::from(head)], self.queue[0]) = (0, head);
        let (mut next, mut end, mut total, mut missing) = (0, 1, 0, free);
        while next < end && missing > 0 {
            let cell = self.queue[next];
            let (junction, distance) = (self.streets.at(cell), self.distances[usize::from(cell)]);
            if self.marks[usize::from(cell)].until <= now {
                (total, missing) = (total + usize::from(distance), missing - 1);
            }
            for exit in 0..2 {
                let to = junction.to[exit];
                if junction.opens(exit, &self.marks) <= now + distance && self.distances[usize::from(to)] == FAR {
                    (self.distances[usize::from(to)], self.queue[end]) = (distance + 1, to);
                    end += 1;
                }
            }
            next += 1;
        }
        self.nodes += next;
        // No free cell is further than a trip through them all.
        total + missing * free
    }
}
