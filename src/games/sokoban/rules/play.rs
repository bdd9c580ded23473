//! One level in play: the position, the counts, and a history that can be undone and redone, restarts included.

use super::history::Entry;
use super::{Board, Counts, Direction, Force, Step};
use crate::engine::{Result, StateHash};

/// The most moves in one attempt.
pub const MAX_MOVES: usize = 1_000_000;
/// Past this many entries, a restart forgets the attempts before the one that it ends.
const MAX_HISTORY: usize = MAX_MOVES;

/// Who made a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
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

#[derive(Clone, Debug)]
pub struct Play {
    start: Board,
    board: Board,
    force: Force,
    history: Vec<Entry>,
    /// How much of the history is in effect; the rest can be redone.
    done: usize,
    facing: Direction,
    keys: u32,
    counts: Counts,
}

impl Play {
    pub fn new(start: &Board) -> Self {
        Self {
            start: start.clone(),
            board: start.clone(),
            force: Force::Push,
            history: Vec::new(),
            done: 0,
            facing: Direction::Down,
            keys: 0,
            counts: Counts::default(),
        }
    }

    /// Reverse play from that position. Its pushes are pulls, and it is never won.
    pub fn pulling(start: &Board) -> Self {
        Self { force: Force::Pull, ..Self::new(start) }
    }

    /// The level after `moves`, each counted as a key press. Those after the push that wins are dropped.
    pub fn after(start: &Board, moves: &[Direction]) -> Result<Self> {
        let mut play = Self::new(start);
        for step in start.clone().follow(moves)? {
            play.press(step.direction);
        }
        Ok(play)
    }

    /// A game that was written down, in which the computer first moved after `own_moves`.
    /// Every move stands: early releases let pasted moves run on past a win, and their links hold them.
    pub fn restored(start: &Board, moves: &[Direction], keys: u32, own_moves: Option<usize>) -> Result<Self> {
        let mut play = Self { keys, ..Self::new(start) };
        for (index, &direction) in moves.iter().enumerate() {
            let maker = if own_moves == Some(index) { Maker::Computer } else { Maker::Player };
            play.walk(direction, maker).ok_or_else(|| play.board.blocked(index + 1, direction))?;
        }
        Ok(play)
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn force(&self) -> Force {
        self.force
    }

    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// Direction presses, blocked ones too.
    pub fn keys(&self) -> u32 {
        self.keys
    }

    pub(super) fn set_keys(&mut self, keys: u32) {
        self.keys = keys;
    }

    /// With how much of it is in effect.
    pub(super) fn history(&self) -> (&[Entry], usize) {
        (&self.history, self.done)
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    pub fn moves(&self) -> usize {
        self.counts.moves
    }

    pub fn pushes(&self) -> usize {
        self.counts.pushes
    }

    /// It takes a push to win, so a level that starts with every box on a goal is not won yet.
    pub fn is_solved(&self) -> bool {
        self.force == Force::Push && self.counts.pushes > 0 && self.board.loose_boxes() == 0
    }

    /// A direction key: it counts and turns the hero even when the way is blocked.
    pub fn press(&mut self, direction: Direction) -> Option<Step> {
        self.keys = self.keys.saturating_add(1);
        self.walk(direction, Maker::Player)
    }

    /// A step that no key made.
    pub fn walk(&mut self, direction: Direction, maker: Maker) -> Option<Step> {
        self.make(Step::walk(direction), maker)
    }

    /// See [`Board::make`].
    pub fn make(&mut self, wish: Step, maker: Maker) -> Option<Step> {
        let step = self.advance(wish)?;
        self.record(Entry::Step { step, maker });
        Some(step)
    }

    /// Makes the steps of one click, up to a win, and returns those made.
    pub fn click(&mut self, wishes: &[Step]) -> Vec<Step> {
        let mut steps = Vec::new();
        for &wish in wishes {
            let maker = if steps.is_empty() { Maker::Player } else { Maker::SameClick };
            steps.extend(self.make(wish, maker));
            if self.is_solved() {
                break;
            }
        }
        steps
    }

    /// How many moves came before the computer's first, if it made any of those that stand.
    pub fn own_moves(&self) -> Option<usize> {
        self.attempt().iter().position(|entry| matches!(entry, Entry::Step { maker: Maker::Computer, .. }))
    }

    pub fn is_assisted(&self) -> bool {
        self.own_moves().is_some()
    }

    pub fn restart(&mut self) {
        if self.done > MAX_HISTORY {
            self.history.drain(..self.done - self.moves());
            self.done = self.moves();
        }
        if self.moves() > 0 {
            self.record(Entry::Restart { keys: self.keys });
        }
        self.reset();
    }

    /// Goes to the position of another game of this level, in a way that can be undone: by its further moves if it
    /// goes on from here, and otherwise by a restart and all of them.
    pub fn adopt(&mut self, other: &Self) {
        if !other.steps().starts_with(&self.steps()) {
            self.restart();
        }
        for entry in &other.attempt()[self.moves()..] {
            if let Entry::Step { step, maker } = *entry {
                self.make(step, maker);
            }
        }
    }

    /// As `adopt`, but the keys go on counting.
    pub fn go_to(&mut self, other: &Self) {
        let keys = self.keys;
        self.adopt(other);
        self.keys = keys;
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.history.len()
    }

    /// Whether a redo would make a step, and not a restart.
    pub fn can_redo_step(&self) -> bool {
        matches!(self.history.get(self.done), Some(Entry::Step { .. }))
    }

    /// Takes back one key press, one click or one restart.
    pub fn undo(&mut self) -> Option<Change> {
        let mut change = self.undo_one()?;
        while self.is_within_click() && self.undo_one().is_some() {
            change = Change::Jump;
        }
        Some(change)
    }

    pub fn redo(&mut self) -> Option<Change> {
        let mut change = self.redo_one()?;
        while self.is_within_click() && self.redo_one().is_some() {
            change = Change::Jump;
        }
        Some(change)
    }

    /// The most moves that `seek` can come to.
    pub fn furthest(&self) -> usize {
        self.moves() + self.history[self.done..].iter().take_while(|entry| matches!(entry, Entry::Step { .. })).count()
    }

    /// Undoes or redoes single steps until that many moves stand, within the present attempt.
    pub fn seek(&mut self, moves: usize) {
        while self.moves() > moves {
            self.undo_one();
        }
        while self.moves() < moves && self.can_redo_step() {
            self.redo_one();
        }
    }

    pub fn undo_one(&mut self) -> Option<Change> {
        self.done = self.done.checked_sub(1)?;
        match self.history[self.done] {
            Entry::Step { step, .. } => {
                match self.force {
                    Force::Push => self.board.step_back(step),
                    Force::Pull => _ = self.board.step(step.direction.opposite()),
                }
                self.facing = step.direction;
                self.counts.moves -= 1;
                self.counts.pushes -= usize::from(step.pushed);
                Some(Change::Step(step))
            }
            Entry::Restart { keys } => {
                for step in self.steps() {
                    self.advance(step);
                }
                self.keys = keys;
                Some(Change::Jump)
            }
        }
    }

    pub fn redo_one(&mut self) -> Option<Change> {
        let entry = *self.history.get(self.done)?;
        self.done += 1;
        match entry {
            Entry::Step { step, .. } => self.advance(step).map(Change::Step),
            Entry::Restart { .. } => {
                self.reset();
                Some(Change::Jump)
            }
        }
    }

    /// The steps from the start of the level to this position.
    pub fn steps(&self) -> Vec<Step> {
        let step = |entry: &Entry| match entry {
            Entry::Step { step, .. } => Some(*step),
            Entry::Restart { .. } => None,
        };
        let mut steps: Vec<_> = self.history[..self.done].iter().rev().map_while(step).collect();
        steps.reverse();
        steps
    }

    pub fn add_to(&self, hash: &mut StateHash) {
        hash.bytes(&self.board.cells).int(self.board.width as u32).int(self.moves() as u32).int(self.pushes() as u32);
    }

    /// The entries since the last restart, all of which are steps.
    fn attempt(&self) -> &[Entry] {
        &self.history[self.done - self.moves()..self.done]
    }

    fn is_within_click(&self) -> bool {
        matches!(self.history.get(self.done), Some(Entry::Step { maker: Maker::SameClick, .. }))
    }

    fn advance(&mut self, wish: Step) -> Option<Step> {
        self.facing = wish.direction;
        if self.moves() == MAX_MOVES {
            return None;
        }
        let step = self.board.make(wish, self.force)?;
        self.counts.moves += 1;
        self.counts.pushes += usize::from(step.pushed);
        Some(step)
    }

    fn record(&mut self, entry: Entry) {
        self.history.truncate(self.done);
        self.history.push(entry);
        self.done += 1;
    }

    fn reset(&mut self) {
        self.board = self.start.clone();
        self.facing = Direction::Down;
        self.keys = 0;
        self.counts = Counts::default();
    }
}
