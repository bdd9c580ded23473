//! Pulls the boxes off a room's goals in every possible way, breadth first, to find its most demanding start.
//! Whatever pulls can reach, pushes can solve.

use super::room::{Room, Squares, flood, lowest, shift};
use crate::games::sokoban::rules::Direction;

#[derive(Clone, Copy, Default)]
pub struct Start {
    pub boxes: Squares,
    /// Where the hero can walk.
    pub reach: Squares,
    /// The box that was pulled last.
    pulled: Squares,
    /// The fewest straight runs of pushes that solve it.
    lines: u16,
    /// How often that solution turns to another box.
    changes: u16,
}

impl Start {
    /// High when boxes must make way for each other; low when they start on goals or the room is larger than needed.
    fn score(&self, room: &Room) -> i32 {
        let at_home = (self.boxes & room.goals).count_ones();
        let floor = room.floor.count_ones();
        if self.boxes == room.goals {
            return i32::MIN;
        }
        3 * i32::from(self.lines) + 5 * i32::from(self.changes) - (6 * at_home * at_home + floor) as i32
    }
}

#[derive(Default)]
pub struct Unpacking {
    pub room: Room,
    pub best: Start,
    /// `i32::MIN` while there is no start.
    pub score: i32,
    starts: Vec<Start>,
    done: usize,
    /// For each set of boxes, all the squares that the hero can reach in its starts so far.
    seen: rustc_hash::FxHashMap<Squares, Squares>,
}

impl Unpacking {
    pub fn begin(&mut self, room: Room) {
        self.room = room;
        self.score = i32::MIN;
        self.done = 0;
        self.starts.clear();
        self.seen.clear();
        let mut free = room.floor & !room.goals;
        while free != 0 {
            let hero = lowest(free);
            free ^= hero;
            self.add(Start { boxes: room.goals, reach: hero, ..Start::default() });
        }
    }

    /// Pulls from one more position. False when there is none, or when `most` have been found.
    pub fn step(&mut self, most: usize) -> bool {
        let Some(&start) = self.starts.get(self.done).filter(|_| self.starts.len() < most) else { return false };
        self.done += 1;
        let free = self.room.floor & !start.boxes;
        for way in Direction::ALL {
            let mut pullable = start.boxes & shift(start.reach, way.opposite());
            while pullable != 0 {
                let from = lowest(pullable);
                pullable ^= from;
                let changes = start.changes + u16::from(from != start.pulled);
                let mut pulled = shift(from, way);
                while shift(pulled, way) & free != 0 {
                    let boxes = start.boxes ^ from ^ pulled;
                    let hero = shift(pulled, way);
                    self.add(Start { boxes, reach: hero, pulled, lines: start.lines + 1, changes });
                    pulled = hero;
                }
            }
        }
        true
    }

    /// Its `reach` is only the hero's square. Most starts are met many times, so only a new one is flooded.
    fn add(&mut self, mut start: Start) {
        let seen = self.seen.entry(start.boxes).or_default();
        if *seen & start.reach == 0 {
            start.reach = flood(start.reach, self.room.floor & !start.boxes);
            *seen |= start.reach;
            self.starts.push(start);
            let score = start.score(&self.room);
            if score > self.score {
                self.best = start;
                self.score = score;
            }
        }
    }
}
