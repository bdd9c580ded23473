//! Small rooms as bit boards: bit `8 * y + x` is a square. The last column is never floor, so shifts cannot wrap.

use crate::engine::Rng;
use crate::games::sokoban::rules::{BOX, Direction, FLOOR, GOAL, HERO, Plan, WALL};

pub type Squares = u64;
pub const MOST_WIDTH: u32 = 7;
pub const MOST_HEIGHT: u32 = 8;

/// Moves every square one step.
#[inline(always)]
pub fn shift(squares: Squares, way: Direction) -> Squares {
    match way {
        Direction::Left => squares >> 1,
        Direction::Up => squares >> 8,
        Direction::Right => squares << 1,
        Direction::Down => squares << 8,
    }
}

#[inline(always)]
fn beside(squares: Squares) -> Squares {
    squares >> 1 | squares >> 8 | squares << 1 | squares << 8
}

#[inline(always)]
pub fn lowest(squares: Squares) -> Squares {
    squares & squares.wrapping_neg()
}

/// The `free` squares that connect with `start`.
#[inline(always)]
pub fn flood(mut start: Squares, free: Squares) -> Squares {
    loop {
        let grown = start | (beside(start) & free);
        if grown == start {
            return start;
        }
        start = grown;
    }
}

/// One of `squares`, or none if there are none.
fn pick(rng: &mut Rng, mut squares: Squares) -> Squares {
    for _ in 0..rng.below(squares.count_ones()) {
        squares &= squares - 1;
    }
    lowest(squares)
}

#[derive(Clone, Copy, Default)]
pub struct Room {
    /// Where floor may be.
    pub frame: Squares,
    pub floor: Squares,
    pub goals: Squares,
}

impl Room {
    /// A connected floor on about two thirds of a frame, with goals that tend to lie together.
    pub fn random(rng: &mut Rng, width: u32, height: u32, goals: u32) -> Self {
        let row = (1 << width.min(MOST_WIDTH)) - 1;
        let frame = (0..height.min(MOST_HEIGHT)).fold(0, |frame, _| frame << 8 | row);
        let mut room = Self { frame, floor: frame, goals: 0 };
        while room.floor.count_ones() > frame.count_ones() * 7 / 10 {
            let floor = room.floor ^ pick(rng, room.floor);
            if flood(lowest(floor), floor) == floor {
                room.floor = floor;
            }
        }
        for _ in 0..goals {
            room.add_goal(rng);
        }
        room
    }

    fn add_goal(&mut self, rng: &mut Rng) {
        let free = self.floor & !self.goals;
        let near = free & beside(self.goals);
        let choices = if near == 0 || rng.one_in(3) { free } else { near };
        self.goals |= pick(rng, choices);
    }

    /// The same but for a wall or two, or a goal.
    pub fn varied(self, rng: &mut Rng) -> Self {
        loop {
            let mut room = self;
            let change = rng.below(5);
            if change == 0 {
                room.goals ^= pick(rng, room.goals);
                room.add_goal(rng);
            }
            if matches!(change, 1..=3) {
                room.floor |= pick(rng, room.frame & !room.floor & beside(room.floor));
            }
            if matches!(change, 2..=4) {
                room.floor ^= pick(rng, room.floor & !room.goals);
            }
            if flood(lowest(room.floor), room.floor) == room.floor {
                return room;
            }
        }
    }

    /// The level, with only the walls that touch the floor.
    pub fn draw(&self, boxes: Squares, hero: Squares) -> Plan {
        // A margin of one cell all round holds the walls.
        const SIDE: usize = 10;
        let mut plan = Plan::new(SIDE, SIDE);
        let floor = || (0..64).filter(|bit| (self.floor >> bit) & 1 == 1);
        let cell_of = |bit: usize| (bit / 8 + 1) * SIDE + bit % 8 + 1;
        for cell in floor().map(cell_of) {
            for middle in [cell - SIDE, cell, cell + SIDE] {
                plan.cells[middle - 1..=middle + 1].fill(WALL);
            }
        }
        for bit in floor() {
            let mark = |squares: Squares, mark| if (squares >> bit) & 1 == 1 { mark } else { FLOOR };
            plan.cells[cell_of(bit)] = mark(self.goals, GOAL) | mark(boxes, BOX) | mark(hero, HERO);
        }
        plan
    }
}
