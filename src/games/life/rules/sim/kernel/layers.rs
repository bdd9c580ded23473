//! Cells of many states as layers of bits, and how their states move on once it is known which cells are to live.
//!
//! The first layer has the live cells, which are all that neighbours see. With more than two states, the bits of the
//! state follow, lowest first; and under a History rule, the boundary cells come last.

use std::ops::Range;

use super::{Folded, RowSet};
use crate::games::life::rules::rule::{Family, Rule};
use crate::games::life::rules::sim::lanes::Lanes;

pub const BOUNDARY_LAYER: usize = 4;

#[derive(Clone, Copy)]
pub struct Layers {
    pub family: Family,
    pub count: usize,
    /// How many bits a state has.
    bits: usize,
}

impl Layers {
    pub fn of(rule: &Rule) -> Self {
        let bits = (rule.states() - 1).ilog2() as usize + 1;
        let count = match rule.family {
            Family::TwoState => 1,
            Family::Generations(_) => bits + 1,
            Family::History => BOUNDARY_LAYER + 1,
        };
        Self { family: rule.family, count, bits }
    }

    /// Those that hold the state's bits.
    pub fn planes(&self) -> Range<usize> {
        if self.count == 1 { 0..1 } else { 1..self.bits + 1 }
    }

    /// Works out the first vectors of the other layers from the planes.
    pub fn complete(&self, layers: &mut [Folded], vectors: usize) {
        if self.count == 1 {
            return;
        }
        let mut y = 0;
        while y < vectors {
            let mut live = layers[1][y];
            if self.family == Family::History {
                layers[BOUNDARY_LAYER][y] = layers[2][y] & layers[3][y];
            } else {
                (2..self.count).for_each(|layer| live = live.but_not(layers[layer][y]));
            }
            layers[0][y] = live;
            y += 1;
        }
    }

    /// Writes a stretch of vectors from `first` in each layer of the next generation, and adds to `changed` where that
    /// differs from what `out` held. `fates` are what the rule's table says, and `touched` is set beside a boundary cell.
    #[inline(never)]
    pub fn move_on(
        &self,
        now: &[Folded],
        out: &mut [Folded],
        first: usize,
        fates: &[Lanes],
        touched: &[Lanes],
        changed: &mut Changed,
    ) {
        let Changed { mut columns, mut rows } = *changed;
        let (mut y, mut differs);
        // Each family has a loop of its own, as choosing one for every row took longer than the row.
        macro_rules! each_row {
            (|$fate:ident| $body:expr) => {{
                let mut index = 0;
                while index < fates.len() {
                    let $fate = fates[index];
                    y = (first + index) % 32;
                    differs = Lanes::NONE;
                    $body;
                    columns = columns | differs;
                    rows |= RowSet::from(differs.any()) << y;
                    index += 1;
                }
            }};
        }
        macro_rules! put {
            ($layer:expr, $cells:expr) => {{
                let (cells, place) = ($cells, &mut $layer[y]);
                differs = differs | (cells ^ *place);
                *place = cells;
            }};
        }
        match (self.family, now, out) {
            (_, _, [out]) => each_row!(|fate| put!(out, fate)),
            // The best known Generations rules have three or four states, which need no inner loops.
            (Family::Generations(states), [live, ones, dying], [next_live, next_ones, next_dying]) => {
                let lingers = if states == 4 { Lanes::ALL } else { Lanes::NONE };
                each_row!(|fate| {
                    let (live, dying) = (live[y], dying[y]);
                    let alive = fate.but_not(dying);
                    let aged = dying.but_not(ones[y]) & lingers;
                    put!(next_live, alive);
                    put!(next_ones, alive | aged);
                    put!(next_dying, live.but_not(alive) | aged);
                })
            }
            (Family::Generations(states), [live, ones, ..], out) => each_row!(|fate| {
                let (mut occupied, mut is_last) = (ones[y], Lanes::ALL);
                let mut layer = 1;
                while layer < now.len() {
                    occupied = occupied | now[layer][y];
                    // No state is higher than the last, so only it has all of its bits.
                    if (states - 1) >> (layer - 1) & 1 != 0 {
                        is_last = is_last & now[layer][y];
                    }
                    layer += 1;
                }
                let alive = fate.but_not(occupied ^ live[y]);
                let aging = occupied.but_not(alive | is_last);
                put!(out[0], alive);
                put!(out[1], alive | aging.but_not(ones[y]));
                let mut carry = ones[y];
                layer = 2;
                while layer < now.len() {
                    put!(out[layer], aging & (now[layer][y] ^ carry));
                    carry = carry & now[layer][y];
                    layer += 1;
                }
            }),
            (_, [_, ones, twos, fours, boundary], [next_live, next_ones, next_twos, next_fours, next_boundary]) => {
                each_row!(|fate| {
                    let (ones, twos, fours, boundary) = (ones[y], twos[y], fours[y], boundary[y]);
                    let alive = fate.but_not(boundary | (ones & touched[y - first]));
                    let is_marked = (fours | (ones & twos)).but_not(boundary);
                    let is_original = ones & fours & alive;
                    let has_lived = (ones | twos).but_not(alive | is_marked);
                    put!(next_live, alive);
                    put!(next_ones, alive);
                    put!(next_twos, has_lived | (alive & is_marked).but_not(is_original));
                    put!(next_fours, boundary | is_original | is_marked.but_not(alive));
                    put!(next_boundary, boundary);
                })
            }
            _ => unreachable!(),
        }
        *changed = Changed { columns, rows };
    }
}

/// The columns in which any row has changed, and the vectors in which any cell has.
#[derive(Clone, Copy)]
pub struct Changed {
    pub columns: Lanes,
    pub rows: RowSet,
}

impl Default for Changed {
    fn default() -> Self {
        Self { columns: Lanes::NONE, rows: 0 }
    }
}
