//! Alpha-beta search against one foe, deepened step by step. Both move at once, which the search treats soundly by
//! letting the foe answer each move as if it had seen it, and crash into it head-on if that suits it.

use super::board::{Board, SPOTS, Spot, next_spot, spot_key};
use super::chambers::{CELL, Chambers};
use crate::games::cycles::arena::{Direction, ones};

// Scores are log-odds of winning in thousandths, fitted to the outcomes of games between shallow searches.
const WON: i32 = 30_000;
/// A head-on crash counts as this much of a loss, so that an even game is played out.
const DRAW_AVERSION: i32 = 300;
const MAX_PLIES: i32 = 120;
const NO_MOVE: Direction = 8;

#[derive(Clone, Copy, Default)]
struct Memo {
    check: u32,
    low: i16,
    high: i16,
    plies: u8,
    best: Direction,
}

pub struct Search {
    pub board: Board,
    pub chambers: Chambers,
    /// The best move so far.
    pub best: Direction,
    /// Left to spend. A flood of the board is one, and a walk through its chambers two.
    pub nodes: i32,
    heads: [Spot; 2],
    allowed: u8,
    plies: i32,
    /// Lets a search that ran out of nodes pick up where it stopped, and carries move order from turn to turn.
    memos: Vec<Memo>,
    /// How often each step has refuted a line, by side, spot and direction.
    history: Vec<u16>,
}

impl Search {
    pub fn new(diagonals: bool, memo_bits: u32) -> Self {
        Self {
            board: Board::new(diagonals),
            chambers: Chambers::new(),
            best: 0,
            nodes: 0,
            heads: [0; 2],
            allowed: 0,
            plies: 0,
            memos: vec![Memo::default(); 1 << memo_bits],
            history: vec![0; 2 * SPOTS * 8],
        }
    }

    /// `allowed` has a bit for each first move to consider, and `best` must be one of them.
    pub fn start(&mut self, heads: [Spot; 2], allowed: u8, best: Direction) {
        (self.heads, self.allowed, self.best, self.plies) = (heads, allowed, best, 2);
        self.history.iter_mut().for_each(|count| *count /= 4);
    }

    /// Spends `nodes`; true when more would change nothing.
    pub fn deepen(&mut self) -> bool {
        while self.plies <= MAX_PLIES && self.allowed.count_ones() > 1 {
            if self.choose(self.plies, -WON - 1, WON + 1, self.allowed, 0).is_none() {
                return false;
            }
            self.plies += 2;
        }
        true
    }

    fn key(&self) -> u64 {
        self.board.key ^ spot_key(SPOTS * self.heads[0] + self.heads[1])
    }

    /// Scores the position after both have moved. `None` when the nodes ran out.
    fn position(&mut self, plies: i32, alpha: i32, beta: i32) -> Option<i32> {
        if self.nodes <= 0 {
            return None;
        }
        if plies > 0
            && let Some(score) = self.recall(self.key(), plies, alpha, beta)
        {
            return Some(score);
        }
        self.nodes -= 1;
        let division = self.board.divide(self.heads[0], &self.heads[1..]);
        let (cells, edges) = (division.cells[0] - division.cells[1], division.edges[0] - division.edges[1]);
        if division.contested {
            // Near the leaves, a lead too wide for chambers or a few moves to undo is not worth their cost.
            let (rough, margin) = (72 * edges - 60 * cells, 300 + 150 * plies);
            if plies <= 4 && (rough - margin >= beta || rough + margin <= alpha) {
                return Some(if rough >= beta { rough - margin } else { rough + margin }.clamp(-WON, WON));
            }
            if plies > 0 {
                return self.choose(plies, alpha, beta, self.board.exits(self.heads[0]), 0);
            }
        }
        self.nodes -= 4;
        let [mine, theirs] = [0, 1].map(|side| self.chambers.measure(&self.board, side, self.heads[side]));
        let (usable, usable_edges) = (mine / CELL - theirs / CELL, mine % CELL - theirs % CELL);
        if division.contested {
            return Some((33 * edges - 51 * cells + 46 * usable + 12 * usable_edges).clamp(-WON, WON));
        }
        let score = (1300 * usable + 60 * usable_edges).clamp(-WON, WON);
        self.remember(self.key(), Memo { low: score as i16, high: score as i16, plies: u8::MAX, ..Memo::default() });
        Some(score)
    }

    /// The best of `moves` for the side to choose, from its point of view: me when `plies` is even. The foe is told
    /// the spot that I `left`.
    fn choose(&mut self, plies: i32, mut alpha: i32, beta: i32, mut moves: u8, left: Spot) -> Option<i32> {
        let (side, root) = (plies as usize & 1, plies == self.plies);
        let (from, key, floor) = (self.heads[side], self.key().wrapping_add(left as u64 * 0x1_0000_0001), alpha);
        if side == 1
            && let Some(score) = self.recall(key, plies, alpha, beta)
        {
            return Some(score);
        }
        let first = if root { self.best } else { self.memo(key).map_or(NO_MOVE, |memo| memo.best) };
        let replies = self.board.exits(self.heads[1]);
        let history = (side * SPOTS + from) * 8;
        let (mut top, mut best) = (-WON, NO_MOVE);
        while moves != 0 && alpha < beta {
            let rank = |direction: usize| {
                if direction == usize::from(first) { u16::MAX } else { self.history[history + direction] }
            };
            let direction = ones(moves.into()).max_by_key(|&direction| rank(direction))? as Direction;
            moves ^= 1 << direction;
            let to = next_spot(from, direction);
            let crossing = matches!(left.abs_diff(from), 1 | 64) && left + self.heads[0] == from + to;
            let score = if side == 1 && (to == self.heads[0] || crossing) {
                DRAW_AVERSION
            } else {
                self.board.flip(to);
                self.heads[side] = to;
                let reduce = plies >= 4 && !root;
                let mut follow = |plies: i32, alpha: i32, beta: i32| {
                    let score = if side == 0 {
                        self.choose(plies, -beta, -alpha, replies, from)
                    } else {
                        self.position(plies, -beta, -alpha)
                    };
                    score.map(|score| -score)
                };
                // Later moves must first show promise in a narrow window, and with less depth.
                let mut score = Some(alpha + 1);
                if best != NO_MOVE {
                    if reduce {
                        score = follow(plies - 3, alpha, alpha + 1);
                    }
                    if score > Some(alpha) && beta > alpha + 1 {
                        score = follow(plies - 1, alpha, alpha + 1);
                    }
                }
                if score > Some(alpha) {
                    score = follow(plies - 1, alpha, beta);
                }
                self.heads[side] = from;
                self.board.flip(to);
                score?
            };
            if score > top || best == NO_MOVE {
                (top, best) = (score, direction);
                alpha = alpha.max(score);
                if root {
                    self.best = direction;
                }
            }
        }
        if top > floor && best != NO_MOVE {
            let count = &mut self.history[history + usize::from(best)];
            *count = (*count + plies as u16).min(u16::MAX / 2);
        }
        let (low, high) = (if top > floor { top } else { -WON } as i16, if top < beta { top } else { WON } as i16);
        if !root {
            self.remember(
                key,
                Memo { check: 0, low, high, plies: plies as u8, best: if top > floor { best } else { first } },
            );
        }
        Some(top)
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.memos.len() - 1)
    }

    fn memo(&self, key: u64) -> Option<Memo> {
        Some(self.memos[self.slot(key)]).filter(|memo| memo.check == (key >> 32) as u32)
    }

    fn recall(&self, key: u64, plies: i32, alpha: i32, beta: i32) -> Option<i32> {
        let memo = self.memo(key).filter(|memo| i32::from(memo.plies) >= plies)?;
        let (low, high) = (i32::from(memo.low), i32::from(memo.high));
        if low >= beta || low == high { Some(low) } else { (high <= alpha).then_some(high) }
    }

    fn remember(&mut self, key: u64, memo: Memo) {
        let slot = self.slot(key);
        self.memos[slot] = Memo { check: (key >> 32) as u32, ..memo };
    }
}
