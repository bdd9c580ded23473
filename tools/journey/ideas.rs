//! Each chapter's idea. A level *needs* it if it can't be won while that is banned.

use pocket_arcade::internal::Rng;
use pocket_arcade::internal::sokoban::rules::Direction;

use crate::grid::{Squares, each};
use crate::pushing::{Ban, Carry, Pusher, carries};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Idea {
    /// The hero needs a passage that only leads round to where he could get anyway on an empty floor.
    WayRound,
    /// Each box can go straight to a goal, but not if the shortest delivery always comes first.
    Order,
    /// A box must wait on plain floor.
    Parking,
    /// A box must be pushed away from every empty goal.
    WrongWay,
    /// A box that starts on a goal must leave it.
    Returning,
    /// A box that shuts the hero in must be pushed open, and later shut again.
    Doors,
    /// The hero starts in a third of the floor at most, and two boxes must wait on plain floor at once.
    MakingRoom,
    /// No box starts on a goal, but one must rest on a goal and then leave it.
    Borrowing,
}

impl Idea {
    const CHAPTERS: [Self; 8] = [
        Self::WayRound,
        Self::Order,
        Self::Parking,
        Self::WrongWay,
        Self::Returning,
        Self::Doors,
        Self::MakingRoom,
        Self::Borrowing,
    ];

    /// Levels count from 1.
    pub fn of_level(number: usize) -> Self {
        Self::CHAPTERS[(number - 1) / 10]
    }

    /// What can be told at a glance.
    pub fn suits(self, puzzle: &Puzzle, reach: Squares) -> bool {
        let at_home = (puzzle.boxes & puzzle.goals).count_ones();
        match self {
            Self::Returning => at_home > 0 && puzzle.boxes != puzzle.goals,
            Self::Doors => at_home <= 2 && puzzle.boxes != puzzle.goals && reach != puzzle.floor & !puzzle.boxes,
            Self::MakingRoom => at_home == 0 && 3 * reach.count_ones() <= puzzle.floor.count_ones(),
            _ => at_home == 0,
        }
    }

    pub fn is_needed(self, puzzle: &Puzzle, pusher: &mut Pusher) -> bool {
        let Puzzle { goals, boxes, .. } = *puzzle;
        let mut needs_carry = |is_banned: &dyn Fn(&Carry) -> bool| {
            pusher.needs_more_than(puzzle, &Ban { sift: &|all| all.retain(|carry| !is_banned(carry)), ..Ban::NONE })
        };
        self.suits(puzzle, puzzle.reach())
            && match self {
                Self::Parking => needs_carry(&|carry| carry.to & goals == 0),
                Self::Returning => pusher.is_lost(&Puzzle {
                    floor: puzzle.floor & !(boxes & goals),
                    goals: goals & !boxes,
                    boxes: boxes & !goals,
                    ..*puzzle
                }),
                Self::MakingRoom => needs_carry(&|carry| (carry.boxes & !(boxes | goals)).count_ones() > 1),
                Self::Borrowing => needs_carry(&|carry| carry.from & goals != 0 || walls_in_a_goal(puzzle, carry)),
                Self::WayRound => needs_way_round(puzzle, pusher),
                Self::Order => needs_order(puzzle, pusher),
                Self::WrongWay => needs_wrong_way(puzzle, pusher),
                Self::Doors => needs_door(puzzle, pusher),
            }
    }
}

/// Whether no push could fill some goal if the boxes that are on goals after this carry stayed there.
fn walls_in_a_goal(puzzle: &Puzzle, carry: &Carry) -> bool {
    let Puzzle { grid, floor, goals, .. } = *puzzle;
    let open = floor & !(carry.boxes & goals);
    let pushed_onto = |way| grid.shift(grid.shift(open, way) & open, way);
    Direction::ALL.into_iter().fold(goals & open, |left, way| left & !pushed_onto(way)) != 0
}

fn needs_way_round(puzzle: &Puzzle, pusher: &mut Pusher) -> bool {
    let Puzzle { grid, floor, .. } = *puzzle;
    let symmetries = grid.symmetries(&[floor]);
    let passages = floor & !grid.fourth_corners(floor) & !puzzle.live();
    each(passages).map(|square| grid.orbit(square, &symmetries)).any(|shut| {
        let narrowed = Puzzle { floor: floor & !shut, ..*puzzle };
        shut & (puzzle.hero | puzzle.boxes | puzzle.goals) == 0
            && grid.is_connected(narrowed.floor)
            && narrowed.live() == puzzle.live()
            && pusher.is_lost(&narrowed)
    })
}

fn keep_deliveries(puzzle: &Puzzle, all: &mut Vec<Carry>) {
    all.retain(|carry| carry.from & puzzle.goals == 0 && carry.to & puzzle.goals != 0);
}

fn needs_order(puzzle: &Puzzle, pusher: &mut Pusher) -> bool {
    let keep_shortest = |all: &mut Vec<Carry>| {
        keep_deliveries(puzzle, all);
        let least = all.iter().map(|carry| carry.pushes).min();
        all.retain(|carry| Some(carry.pushes) == least);
    };
    pusher.needs_more_than(puzzle, &Ban { sift: &keep_shortest, ..Ban::NONE })
        && pusher.can_win(puzzle, &Ban { sift: &|all| keep_deliveries(puzzle, all), ..Ban::NONE }) == Some(true)
}

/// How many of that many games are won by delivering any box to any goal.
pub fn careless_wins(puzzle: &Puzzle, games: usize) -> usize {
    let (mut rng, live) = (Rng::new(1), puzzle.live());
    let ban = Ban { sift: &|all| keep_deliveries(puzzle, all), ..Ban::NONE };
    let is_won = |_: &usize| {
        let (mut boxes, mut reach) = (puzzle.boxes, puzzle.reach());
        while let Some(carry) = rng.pick(&carries(puzzle, live, boxes, reach, &ban)) {
            (boxes, reach) = (carry.boxes, carry.reach);
        }
        boxes == puzzle.goals
    };
    (0..games).filter(is_won).count()
}

fn needs_wrong_way(puzzle: &Puzzle, pusher: &mut Pusher) -> bool {
    let Puzzle { grid, floor, goals, .. } = *puzzle;
    // For each goal, the floor within 0 steps of it, within 1, and so on.
    let widen = |&near: &Squares| Some(near | grid.beside(near) & floor).filter(|&wider| wider != near);
    let rings: Vec<Vec<Squares>> = each(goals).map(|goal| std::iter::successors(Some(goal), widen).collect()).collect();
    let comes_nearer = |boxes: Squares, from: Squares, to: Squares| {
        let mut of_empty_goals = rings.iter().filter(|rings| rings[0] & boxes == 0).flatten();
        of_empty_goals.any(|near| near & to != 0 && near & from == 0)
    };
    pusher.needs_more_than(puzzle, &Ban { allows_push: &comes_nearer, ..Ban::NONE })
}

/// Whether, without that one push, some part of the floor has more goals than boxes, and no box can enter it. This
/// settles large rooms, which no search gets through.
fn is_short_of_boxes_without(puzzle: &Puzzle, from: Squares, to: Squares) -> bool {
    let Puzzle { grid, floor, goals, boxes, .. } = *puzzle;
    let widen = |&part: &Squares| {
        let sources = |way: Direction| {
            let ends = if grid.shift(to, way) == from { part & !to } else { part };
            grid.shift(ends, way) & floor & grid.shift(floor, way.opposite())
        };
        Some(Direction::ALL.into_iter().fold(part, |all, way| all | sources(way))).filter(|&wider| wider != part)
    };
    let mut parts = each(goals).filter_map(|goal| std::iter::successors(Some(goal), widen).last());
    parts.any(|part| (part & goals).count_ones() > (part & boxes).count_ones())
}

fn needs_door(puzzle: &Puzzle, pusher: &mut Pusher) -> bool {
    let Puzzle { grid, floor, boxes, .. } = *puzzle;
    let (reach, live) = (puzzle.reach(), puzzle.live());
    let mut needs_push = |from: Squares, to: Squares| {
        let ban = Ban { allows_push: &|_, a, b| (a, b) != (from, to), ..Ban::NONE };
        is_short_of_boxes_without(puzzle, from, to) || pusher.needs_more_than(puzzle, &ban)
    };
    each(boxes).any(|door| {
        Direction::ALL.into_iter().any(|way| {
            let open = grid.shift(door, way) & floor & live & !boxes & !reach;
            let has_post = grid.beside(door) & floor != grid.beside(door) || grid.beside(door).count_ones() < 4;
            open != 0
                && has_post
                && grid.shift(door, way.opposite()) & reach != 0
                && needs_push(open, door)
                && needs_push(door, open)
        })
    })
}
