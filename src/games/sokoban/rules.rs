//! One level in play: the position, the counts, and a history that can be undone and redone, restarts included.

use super::board::{Board, Direction};
use super::files::lurd::{self, MAX_MOVES};
use crate::engine::text::grouped;
use crate::engine::{Object, Result, StateHash};

/// Past this many entries, a restart forgets the attempts before the one that it ends.
const MAX_HISTORY: usize = MAX_MOVES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub direction: Direction,
    pub pushed: bool,
}

#[derive(Clone, Copy)]
enum Entry {
    Step { step: Step, maker: Maker },
    Restart { keys: u32 },
}

#[derive(Clone, Copy, PartialEq)]
enum Maker {
    Player,
    /// The same click as the step before, so they are undone together.
    SameClick,
    Computer,
}

/// What an undo or a redo did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Step(Step),
    Jump,
}

#[derive(Clone)]
pub struct Play {
    start: Board,
    board: Board,
    history: Vec<Entry>,
    /// How much of the history is in effect; the rest can be redone.
    done: usize,
    pub facing: Direction,
    keys: u32,
    moves: usize,
    pushes: usize,
}

impl Play {
    pub fn new(start: &Board) -> Self {
        let (start, board) = (start.clone(), start.clone());
        Self { start, board, history: Vec::new(), done: 0, facing: Direction::Down, keys: 0, moves: 0, pushes: 0 }
    }

    /// The level after `moves`, each counted as a key press.
    pub fn after(start: &Board, moves: &[Direction]) -> Result<Self> {
        start.clone().follow(moves)?;
        let mut play = Self::new(start);
        moves.iter().for_each(|&direction| _ = play.press(direction));
        Ok(play)
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn keys(&self) -> u32 {
        self.keys
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn pushes(&self) -> usize {
        self.pushes
    }

    /// It takes a push to win, so a level that starts with every box on a goal is not won yet.
    pub fn is_solved(&self) -> bool {
        self.pushes > 0 && self.board.loose_boxes() == 0
    }

    /// A direction key: it counts and turns the hero even when the way is blocked.
    pub fn press(&mut self, direction: Direction) -> Option<Step> {
        self.keys = self.keys.saturating_add(1);
        self.walk(direction, false)
    }

    /// A step that no key made.
    pub fn walk(&mut self, direction: Direction, joined: bool) -> Option<Step> {
        self.make(direction, if joined { Maker::SameClick } else { Maker::Player })
    }

    /// A step of the computer's.
    pub fn assist(&mut self, direction: Direction) -> Option<Step> {
        self.make(direction, Maker::Computer)
    }

    fn make(&mut self, direction: Direction, maker: Maker) -> Option<Step> {
        let step = self.advance(direction)?;
        self.record(Entry::Step { step, maker });
        Some(step)
    }

    /// How many moves came before the computer's first, if it made any of those that stand.
    pub fn own_moves(&self) -> Option<usize> {
        let attempt = &self.history[self.done - self.moves..self.done];
        attempt.iter().position(|entry| matches!(entry, Entry::Step { maker: Maker::Computer, .. }))
    }

    pub fn is_assisted(&self) -> bool {
        self.own_moves().is_some()
    }

    /// Puts back what the moves alone do not tell.
    pub fn restore(&mut self, keys: u32, own_moves: Option<usize>) {
        self.keys = keys;
        if let Some(Entry::Step { maker, .. }) = own_moves.and_then(|moves| self.history.get_mut(moves)) {
            *maker = Maker::Computer;
        }
    }

    pub fn restart(&mut self) {
        if self.done > MAX_HISTORY {
            self.history.drain(..self.done - self.moves);
            self.done = self.moves;
        }
        if self.moves > 0 {
            self.record(Entry::Restart { keys: self.keys });
        }
        self.reset();
    }

    /// Takes back one key press, one click or one restart.
    pub fn undo(&mut self) -> Option<Change> {
        let mut change = self.undo_one()?;
        while matches!(self.history[self.done], Entry::Step { maker: Maker::SameClick, .. })
            && self.undo_one().is_some()
        {
            change = Change::Jump;
        }
        Some(change)
    }

    pub fn redo(&mut self) -> Option<Change> {
        let mut change = self.redo_one()?;
        while matches!(self.history.get(self.done), Some(Entry::Step { maker: Maker::SameClick, .. }))
            && self.redo_one().is_some()
        {
            change = Change::Jump;
        }
        Some(change)
    }

    /// Undoes or redoes single steps until that many moves stand, within the present attempt.
    pub fn seek(&mut self, moves: usize) {
        while self.moves > moves && self.undo_one().is_some() {}
        while self.moves < moves && matches!(self.history.get(self.done), Some(Entry::Step { .. })) {
            self.redo_one();
        }
    }

    pub fn undo_one(&mut self) -> Option<Change> {
        self.done = self.done.checked_sub(1)?;
        match self.history[self.done] {
            Entry::Step { step, .. } => {
                self.board.step_back(step.direction, step.pushed);
                self.facing = step.direction;
                self.moves -= 1;
                self.pushes -= usize::from(step.pushed);
                Some(Change::Step(step))
            }
            Entry::Restart { keys } => {
                self.steps().iter().for_each(|step| _ = self.advance(step.direction));
                self.keys = keys;
                Some(Change::Jump)
            }
        }
    }

    pub fn redo_one(&mut self) -> Option<Change> {
        let entry = *self.history.get(self.done)?;
        self.done += 1;
        match entry {
            Entry::Step { step, .. } => self.advance(step.direction).map(Change::Step),
            Entry::Restart { .. } => {
                self.reset();
                Some(Change::Jump)
            }
        }
    }

    /// The steps from the start of the level to this position.
    pub fn steps(&self) -> Vec<Step> {
        let step = |entry: &Entry| if let Entry::Step { step, .. } = entry { Some(*step) } else { None };
        let mut steps: Vec<_> = self.history[..self.done].iter().rev().map_while(step).collect();
        steps.reverse();
        steps
    }

    pub fn lurd(&self) -> String {
        lurd::write(&self.steps())
    }

    pub fn add_to(&self, hash: &mut StateHash) {
        hash.bytes(&self.board.cells).int(self.board.width as u32).int(self.moves as u32).int(self.pushes as u32);
    }

    #[cfg(any(test, feature = "cli"))]
    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::default();
        self.add_to(&mut hash);
        hash.finish()
    }

    /// Adds Sokoban's part of `state`.
    pub fn describe(&self, state: Object, stage: usize, title: &str) -> Object {
        state
            .with("stage", stage)
            .with("title", title)
            .with("keys", self.keys)
            .with("moves", self.moves)
            .with("pushes", self.pushes)
            .with("solved", self.is_solved())
            .with("board", self.board.rows())
    }

    fn advance(&mut self, direction: Direction) -> Option<Step> {
        self.facing = direction;
        if self.moves == MAX_MOVES {
            return None;
        }
        let pushed = self.board.step(direction)?;
        self.moves += 1;
        self.pushes += usize::from(pushed);
        Some(Step { direction, pushed })
    }

    fn record(&mut self, entry: Entry) {
        self.history.truncate(self.done);
        self.history.push(entry);
        self.done += 1;
    }

    fn reset(&mut self) {
        self.board = self.start.clone();
        (self.facing, self.keys, self.moves, self.pushes) = (Direction::Down, 0, 0, 0);
    }
}

/// As in "3 moves, 1 push".
pub fn counts(moves: usize, pushes: usize) -> String {
    let (s, es) = (if moves == 1 { "" } else { "s" }, if pushes == 1 { "" } else { "es" });
    format!("{} move{s}, {} push{es}", grouped(moves), grouped(pushes))
}
