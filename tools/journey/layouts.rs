//! Lays out what a room's drawing leaves open, and says how good the result looks.

use pocket_arcade::internal::Rng;

use crate::grid::{Squares, Symmetry, each, pick};
use crate::ideas::Idea;
use crate::puzzle::Puzzle;
use crate::rooms::Room;

/// Settles what the drawing leaves open. The floor keeps all of its symmetries, and the goals those that are returned.
pub fn layout(room: &Room, rng: &mut Rng) -> Option<(Puzzle, Vec<Symmetry>)> {
    let grid = room.grid;
    let mut symmetries = room.symmetries();
    let mut floor = room.floor;
    let mut open = room.optional_floor;
    while open != 0 {
        let orbit = grid.orbit(pick(rng, open), &symmetries);
        open &= !orbit;
        floor |= if rng.one_in(2) { orbit } else { 0 };
    }
    if symmetries.len() > 2 && !rng.one_in(3) {
        symmetries = vec![*rng.pick(&symmetries[1..])?];
    }
    let goals = pattern(room, room.goals, room.goal_spots(floor), &symmetries, rng)?;
    grid.is_connected(floor).then_some((Puzzle { grid, floor, goals, boxes: 0, hero: 0 }, symmetries))
}

/// Adds symmetric sets of `spots` to `squares` until there is one for each box. They tend to lie together.
pub fn pattern(
    room: &Room,
    mut squares: Squares,
    spots: Squares,
    symmetries: &[Symmetry],
    rng: &mut Rng,
) -> Option<Squares> {
    while squares.count_ones() < room.boxes {
        let free = spots & !squares;
        let near = free & room.grid.beside(squares);
        let choices = if near == 0 || rng.one_in(2) { free } else { near };
        squares |= room.grid.orbit(Some(pick(rng, choices)).filter(|&square| square != 0)?, symmetries);
    }
    (squares.count_ones() == room.boxes).then_some(squares)
}

/// `symmetries` are those of the floor and the goals.
pub fn looks(puzzle: &Puzzle, symmetries: &[Symmetry], idea: Idea) -> i32 {
    let Puzzle { grid, floor, goals, boxes, .. } = *puzzle;
    let kept = symmetries[1..].iter().filter(|&&symmetry| grid.image(boxes, symmetry) == boxes).count() as u32;
    let lone_goals = (goals & !grid.beside(goals)).count_ones();
    let pattern =
        3 * u32::from(symmetries.len() > 1) + 3 * u32::from(grid.is_connected(goals)) + 3 * u32::from(lone_goals == 0);
    let at_home = if idea == Idea::Returning { (boxes & goals).count_ones() } else { 0 };
    (10 * (kept + 1).ilog2() + pattern + 3 * at_home) as i32 - floor.count_ones() as i32 / 8
}

/// Puts the hero off the goals: on an axis if he can be, and otherwise in the open and low in the picture.
pub fn with_hero(room: &Room, puzzle: Puzzle, reach: Squares) -> Puzzle {
    let grid = puzzle.grid;
    let symmetries = grid.symmetries(&[puzzle.floor]);
    let merit = |&square: &Squares| {
        let axes = symmetries.iter().filter(|&&symmetry| grid.image(square, symmetry) == square).count();
        (square == room.hero, axes, (grid.beside(square) & reach).count_ones().min(3), square)
    };
    Puzzle { hero: each(reach & !puzzle.goals).max_by_key(merit).expect("a start has plain floor"), ..puzzle }
}
