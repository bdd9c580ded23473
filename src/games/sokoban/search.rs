//! Puts a position to the solver, and checks what comes back.

use super::board::{BOX, Board, Direction, GOAL, INSIDE};
use super::files::lurd;
use super::routes;
use super::solver::{Puzzle, Solver, Verdict};

#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    /// These moves were replayed, and they win.
    Solved(Vec<Direction>),
    Unsolvable,
    GaveUp,
}

/// The part of the board that the hero can touch.
pub fn puzzle(board: &Board) -> Puzzle {
    let marked = |marks: u8| board.cells.iter().map(move |cell| cell & marks == marks);
    Puzzle {
        width: board.width,
        height: board.height,
        walls: marked(INSIDE).map(|inside| !inside).collect(),
        goals: marked(INSIDE | GOAL).collect(),
        boxes: boxes_inside(board),
        hero: board.hero(),
    }
}

pub fn boxes_inside(board: &Board) -> Vec<usize> {
    board.find(BOX).filter(|&cell| board.has(cell, INSIDE)).collect()
}

/// Whether a loose box or an empty goal is walled off from the hero.
pub fn is_cut_off(board: &Board) -> bool {
    board.cells.iter().any(|&cell| cell == BOX || cell == GOAL)
}

pub struct Search {
    board: Board,
    /// The solver at work, and the moves that lead to its position.
    current: Option<(Solver, Vec<Direction>)>,
    /// A level that starts with every box on a goal still takes a push, so each first push is tried in turn.
    first_pushes: Vec<(usize, Direction)>,
    gave_up: bool,
    finished_nodes: u64,
}

impl Search {
    pub fn new(board: &Board) -> Self {
        let mut search =
            Self { board: board.clone(), current: None, first_pushes: Vec::new(), gave_up: false, finished_nodes: 0 };
        if board.loose_boxes() == 0 {
            for cell in boxes_inside(board) {
                search.first_pushes.extend(Direction::ALL.map(|direction| (cell, direction)));
            }
        } else if !is_cut_off(board) {
            search.current = Some((Solver::new(&puzzle(board)), Vec::new()));
        }
        search
    }

    pub fn nodes(&self) -> u64 {
        self.finished_nodes + self.current.as_ref().map_or(0, |(solver, _)| solver.nodes())
    }

    /// Searches for about a millisecond.
    pub fn run(&mut self) -> Option<Outcome> {
        let Some((solver, moves)) = &mut self.current else {
            let Some((cell, direction)) = self.first_pushes.pop() else {
                return Some(if self.gave_up { Outcome::GaveUp } else { Outcome::Unsolvable });
            };
            let (mut board, opening) = (self.board.clone(), routes::push(&self.board, cell, direction)?);
            board.follow(&opening).ok()?;
            self.current = Some((Solver::new(&puzzle(&board)), opening));
            return None;
        };
        let verdict = solver.run(1)?;
        self.finished_nodes += solver.nodes();
        let mut moves = std::mem::take(moves);
        self.current = None;
        self.gave_up |= !matches!(verdict, Verdict::Unsolvable);
        let Verdict::Solved(solution) = verdict else { return None };
        moves.extend(lurd::read(&solution).ok()?);
        let mut board = self.board.clone();
        (board.follow(&moves).is_ok() && board.loose_boxes() == 0).then_some(Outcome::Solved(moves))
    }
}
