//! Alpha-beta search against one foe, deepened step by step. Both move at once, which the search treats soundly by
//! letting the foe answer each move as if it had seen it, and crash into it head-on if that suits it.

use super::board::{Board, FOE, ME, SPOTS, SPOTS_A_ROW, Spot, next_spot, spot_key};
use super::chambers::Chambers;
use super::ways::Ways;
use crate::games::cycles::rules::{Compass, Direction};

// Scores are log-odds of winning in thousandths. The weights in `position` were fitted to the outcomes of games
// between shallow searches.
const WON: i32 = 30_000;
/// A head-on crash counts as this much of a loss, so that an even game is played out.
const DRAW_AVERSION: i32 = 300;
const MAX_PLIES: i32 = 120;

/// What is known of a position's score.
#[derive(Clone, Copy, Default)]
struct Memo {
    /// The high half of the position's key. The low half chose the slot.
    check: u32,
    low: i16,
    high: i16,
    plies: u8,
    best: Option<Direction>,
}

/// The scores that are still of interest.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

pub struct Search {
    pub board: Board,
    pub chambers: Chambers,
    /// The best move so far.
    pub best: Direction,
    /// Left to spend. A flood of the board is one, and a walk through its chambers two.
    pub nodes: i32,
    heads: [Spot; 2],
    /// The first moves to consider.
    allowed: Ways,
    /// The depth under way. I choose when an even number of plies is left, and the foe when an odd one.
    plies: i32,
    /// Lets a search that ran out of nodes pick up where it stopped, and carries move order from turn to turn.
    memos: Vec<Memo>,
    /// How often each step has refuted a line, by side, spot and direction.
    history: Vec<u16>,
}

impl Search {
    pub fn new(compass: Compass, memo_bits: u32) -> Self {
        Self {
            board: Board::new(compass),
            chambers: Chambers::new(),
            best: Direction::North,
            nodes: 0,
            heads: [0; 2],
            allowed: Ways::default(),
            plies: 0,
            memos: vec![Memo::default(); 1 << memo_bits],
            history: vec![0; 2 * SPOTS * Direction::ALL.len()],
        }
    }

    /// `best` must already be one of the `allowed` moves.
    pub fn start(&mut self, me: Spot, foe: Spot, allowed: Ways) {
        self.heads = [me, foe];
        self.allowed = allowed;
        self.plies = 2;
        for count in &mut self.history {
            *count /= 4;
        }
    }

    /// Spends `nodes`; true when more would change nothing.
    pub fn deepen(&mut self) -> bool {
        while self.plies <= MAX_PLIES && self.allowed.len() > 1 {
            if self.choose(self.plies, Window { alpha: -WON - 1, beta: WON + 1 }, self.allowed, 0).is_none() {
                return false;
            }
            self.plies += 2;
        }
        true
    }

    fn key(&self) -> u64 {
        self.board.key ^ spot_key(SPOTS * self.heads[ME] + self.heads[FOE])
    }

    /// Scores the position after both have moved. `None` when the nodes ran out.
    fn position(&mut self, plies: i32, window: Window) -> Option<i32> {
        if self.nodes <= 0 {
            return None;
        }
        if plies > 0
            && let Some(score) = self.recall(self.key(), plies, window)
        {
            return Some(score);
        }
        self.nodes -= 1;
        let division = self.board.divide(self.heads[ME], &[self.heads[FOE]]);
        let cells = division.cells[ME] - division.cells[FOE];
        let edges = division.edges[ME] - division.edges[FOE];
        if division.contested {
            // Near the leaves, a lead too wide for chambers or a few moves to undo is not worth their cost.
            let rough = 72 * edges - 60 * cells;
            let margin = 300 + 150 * plies;
            if plies <= 4 && rough - margin >= window.beta {
                return Some(bounded(rough - margin));
            }
            if plies <= 4 && rough + margin <= window.alpha {
                return Some(bounded(rough + margin));
            }
            if plies > 0 {
                return self.choose(plies, window, self.board.exits(self.heads[ME]), 0);
            }
        }
        self.nodes -= 4;
        let mine = self.chambers.measure(&self.board, ME, self.heads[ME]);
        let theirs = self.chambers.measure(&self.board, FOE, self.heads[FOE]);
        let usable = mine.cells - theirs.cells;
        let usable_edges = mine.edges - theirs.edges;
        if division.contested {
            return Some(bounded(33 * edges - 51 * cells + 46 * usable + 12 * usable_edges));
        }
        // Apart, the score is settled, at whatever depth it is asked for.
        let score = bounded(1300 * usable + 60 * usable_edges);
        let settled = Memo { check: 0, low: score as i16, high: score as i16, plies: u8::MAX, best: None };
        self.remember(self.key(), settled);
        Some(score)
    }

    /// The score of the best of `moves`, from the chooser's point of view. The foe is told the spot that I `left`;
    /// for me that is 0.
    fn choose(&mut self, plies: i32, mut window: Window, mut moves: Ways, left: Spot) -> Option<i32> {
        let side = if plies % 2 == 0 { ME } else { FOE };
        let is_root = plies == self.plies;
        let from = self.heads[side];
        // Added to both halves of the key, so that it changes the slot and the check.
        let key = self.key().wrapping_add(left as u64 * 0x1_0000_0001);
        if side == FOE
            && let Some(score) = self.recall(key, plies, window)
        {
            return Some(score);
        }
        let favourite = if is_root { Some(self.best) } else { self.memo(key).and_then(|memo| memo.best) };
        let replies = self.board.exits(self.heads[FOE]);
        let floor = window.alpha;
        let mut top = -WON;
        let mut best = None;
        while !moves.is_empty() && window.alpha < window.beta {
            let direction = self.most_promising(moves, favourite, side)?;
            moves.remove(direction);
            let to = next_spot(from, direction);
            let score = if side == FOE && self.meets_me(from, to, left) {
                DRAW_AVERSION
            } else {
                self.board.flip(to);
                self.heads[side] = to;
                let score = self.try_move(plies, window, best.is_none(), replies, from);
                self.heads[side] = from;
                self.board.flip(to);
                score?
            };
            if score > top || best.is_none() {
                top = score;
                best = Some(direction);
                window.alpha = window.alpha.max(score);
                if is_root {
                    self.best = direction;
                }
            }
        }
        let improved = top > floor;
        if improved && let Some(best) = best {
            let count = &mut self.history[history_slot(side, from, best)];
            *count = (*count + plies as u16).min(u16::MAX / 2);
        }
        if !is_root {
            let low = if improved { top } else { -WON };
            let high = if top < window.beta { top } else { WON };
            let best = if improved { best } else { favourite };
            self.remember(key, Memo { check: 0, low: low as i16, high: high as i16, plies: plies as u8, best });
        }
        Some(top)
    }

    #[inline(always)]
    fn most_promising(&self, moves: Ways, favourite: Option<Direction>, side: usize) -> Option<Direction> {
        if favourite.is_some_and(|favourite| moves.contains(favourite)) {
            return favourite;
        }
        moves.max_by_key(|&direction| self.history[history_slot(side, self.heads[side], direction)])
    }

    /// Whether the foe's step takes the spot that mine took, or crosses my diagonal from the spot that I `left`.
    #[inline(always)]
    fn meets_me(&self, from: Spot, to: Spot, left: Spot) -> bool {
        let were_side_by_side = matches!(left.abs_diff(from), 1 | SPOTS_A_ROW);
        let share_a_midpoint = left + self.heads[ME] == from + to;
        to == self.heads[ME] || (were_side_by_side && share_a_midpoint)
    }

    /// Scores the move just made. Any but the first must show promise in a narrow window, and with less depth,
    /// before it gets the full search.
    #[inline(always)]
    fn try_move(&mut self, plies: i32, window: Window, is_first: bool, replies: Ways, from: Spot) -> Option<i32> {
        if !is_first {
            let narrow = Window { alpha: window.alpha, beta: window.alpha + 1 };
            if plies >= 4 && plies != self.plies {
                let score = self.follow(plies - 3, narrow, replies, from)?;
                if score <= window.alpha {
                    return Some(score);
                }
            }
            if window.beta > narrow.beta {
                let score = self.follow(plies - 1, narrow, replies, from)?;
                if score <= window.alpha {
                    return Some(score);
                }
            }
        }
        self.follow(plies - 1, window, replies, from)
    }

    /// Goes on with `plies` left, and gives the score as the side that has just moved sees it.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn follow(&mut self, plies: i32, window: Window, replies: Ways, from: Spot) -> Option<i32> {
        let theirs = Window { alpha: -window.beta, beta: -window.alpha };
        let score =
            if plies % 2 == 0 { self.position(plies, theirs) } else { self.choose(plies, theirs, replies, from) };
        Some(-score?)
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.memos.len() - 1)
    }

    fn memo(&self, key: u64) -> Option<Memo> {
        Some(self.memos[self.slot(key)]).filter(|memo| memo.check == (key >> 32) as u32)
    }

    /// A remembered score, if it is deep enough and settles the matter for this window.
    fn recall(&self, key: u64, plies: i32, window: Window) -> Option<i32> {
        let memo = self.memo(key).filter(|memo| i32::from(memo.plies) >= plies)?;
        let low = i32::from(memo.low);
        let high = i32::from(memo.high);
        if low >= window.beta || low == high { Some(low) } else { (high <= window.alpha).then_some(high) }
    }

    fn remember(&mut self, key: u64, memo: Memo) {
        let slot = self.slot(key);
        self.memos[slot] = Memo { check: (key >> 32) as u32, ..memo };
    }
}

#[inline(always)]
#[expect(clippy::manual_clamp, reason = "its panic links the printing of numbers for debugging")]
fn bounded(score: i32) -> i32 {
    score.max(-WON).min(WON)
}

#[inline(always)]
fn history_slot(side: usize, from: Spot, direction: Direction) -> usize {
    (side * SPOTS + from) * Direction::ALL.len() + usize::from(direction.number())
}
