//! What the game's own solver and optimiser make of a puzzle, and how alike two puzzles are.

use pocket_arcade::internal::sokoban::jobs::search::{Outcome, Search};
use pocket_arcade::internal::sokoban::rules::{Fewest, Play};
use rustc_hash::FxHashMap;

use crate::grid::{Squares, Symmetry, each};
use crate::ideas::Idea;
use crate::puzzle::{Puzzle, square_of};
use crate::rooms::Room;

/// A win for the fewest moves, and the positions that the solver took up. Both limits are in slices.
pub fn solve(puzzle: &Puzzle, patience: u32, polish: u32) -> Option<(Play, u64)> {
    let board = puzzle.board();
    let mut search = Search::new(&board).polished(Fewest::Moves, polish);
    let mut slices = 0;
    loop {
        slices += 1;
        match search.run() {
            Some(Outcome::Solved(moves)) => return Some((Play::after(&board, &moves).ok()?, search.nodes())),
            None if slices < patience || search.is_polishing() => {}
            _ => return None,
        }
    }
}

/// How a solution uses its level.
pub struct Tracks {
    /// The level, cropped to its floor. The squares below are its.
    pub puzzle: Puzzle,
    pub carries: u32,
    moves: u32,
    /// Floor that nothing touches, that no symmetry of the room calls for, and that squares off no corner.
    pub wasted: Squares,
    unmoved_boxes: u32,
    /// The most times that boxes go there and back between two squares.
    shuttles: u32,
}

impl Tracks {
    pub fn of(won: &Play) -> Self {
        let puzzle = Puzzle::of(won.start());
        let grid = puzzle.grid;
        let mut board = won.start().clone();
        let mut touched = puzzle.hero | puzzle.boxes | puzzle.goals;
        let (mut unmoved, mut load, mut carries) = (puzzle.boxes, 0, 0);
        let mut pushes = FxHashMap::<(Squares, Squares), u32>::default();
        for step in won.steps() {
            board.step(step.direction);
            let hero = square_of(&grid, &board, board.hero());
            touched |= hero;
            if step.pushed {
                carries += u32::from(hero != load);
                load = grid.shift(hero, step.direction);
                touched |= load;
                unmoved &= !hero;
                *pushes.entry((hero, load)).or_default() += 1;
            }
        }
        let used = grid.orbit(touched, &grid.symmetries(&[puzzle.floor]));
        let both_ways = |(&(from, to), &times): (&(Squares, Squares), &u32)| Some(times.min(*pushes.get(&(to, from))?));
        Self {
            puzzle,
            carries,
            moves: won.moves() as u32,
            wasted: puzzle.floor & !used & !grid.fourth_corners(used),
            unmoved_boxes: unmoved.count_ones(),
            shuttles: pushes.iter().filter_map(both_ways).max().unwrap_or(0),
        }
    }

    /// A score for the solution, which took the solver `effort` positions.
    pub fn worth(&self, room: &Room, idea: Idea, effort: u64) -> i32 {
        let shuttles = if idea == Idea::Doors { 5 * self.shuttles } else { 0 };
        let amiss = match room.moves {
            Some(wanted) => wanted.abs_diff(self.moves) / 4,
            // A solution should have some substance, but never be a chore.
            None => 100u32.saturating_sub(self.moves) / 8 + self.moves.saturating_sub(160) / 12,
        };
        let flaws = amiss + 3 * self.wasted.count_ones() / 2 + 8 * self.unmoved_boxes;
        (effort.max(1).ilog2() + shuttles) as i32 - flaws as i32
    }
}

/// In percent: the most that two puzzles have in common, however one is turned, flipped and moved, out of all that
/// either has. A goal or a box counts as two squares of floor.
pub fn likeness(one: &Puzzle, other: &Puzzle) -> u32 {
    let layers = |puzzle: &Puzzle| [(puzzle.floor, 1), (puzzle.goals, 2), (puzzle.boxes, 2)];
    let weight = |puzzle| layers(puzzle).iter().map(|(squares, weight)| squares.count_ones() * weight).sum::<u32>();
    let mut most = 0;
    for symmetry in Symmetry::all() {
        // By the move, each way, that lays one square on another.
        let mut common = [[0; 64]; 64];
        for ((ours, weight), (theirs, _)) in layers(one).into_iter().zip(layers(other)) {
            for (x, y) in each(ours).map(|square| symmetry.apply(&one.grid, one.grid.place(square))) {
                for (to_x, to_y) in each(theirs).map(|square| other.grid.place(square)) {
                    common[(32 + to_x - x) as usize][(32 + to_y - y) as usize] += weight;
                }
            }
        }
        most = most.max(common.into_iter().flatten().max().unwrap_or(0));
    }
    100 * most / (weight(one) + weight(other) - most)
}
