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
    /// A clash of keys only loses a candidate.
    seen: rustc_hash::FxHashSet<u64>,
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
            let reach = flood(lowest(free), free);
            self.add(Start { boxes: room.goals, reach, ..Start::default() });
            free &= !reach;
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
                    let reach = flood(shift(pulled, way), self.room.floor & !boxes);
                    self.add(Start { boxes, reach, pulled, lines: start.lines + 1, changes });
                    pulled = shift(pulled, way);
                }
            }
        }
        true
    }

    fn add(&mut self, start: Start) {
        let key = start.boxes.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ u64::from(start.reach.trailing_zeros());
        if self.seen.insert(key) {
            self.starts.push(start);
            let score = start.score(&self.room);
            if score > self.score {
                self.best = start;
                self.score = score;
            }
        }
    }
}
