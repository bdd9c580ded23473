//! Runs any circuit on a column of vectors, a gate at a time, so that looking up a gate is paid for once a tile.

use super::abreast;
use super::adders::Sum;
use super::design::{ALWAYS, Circuit, FIRST_CELL, FIRST_GATE, FIRST_TOTAL, MOST_GATES, NEVER, Signal};
use crate::games::life::rules::sim::lanes::Lanes;

/// One signal for 32 vectors, with room for the cells above and below them.
type Line = [Lanes; LINE];
const LINE: usize = 34;
/// Enough for any circuit that [`design`](super::design::design) gives.
const LINES: usize = GATES + MOST_GATES;

/// Where a signal starts among all the board's vectors. At least 32 follow, on the same line.
#[derive(Clone, Copy, PartialEq)]
struct Wire(u16);

/// After the two constants come each cell's western neighbour, itself and its eastern one; the totals; and the gates.
const WEST: usize = 2;
const TOTALS: usize = 5;
const GATES: usize = TOTALS + FIRST_GATE - FIRST_TOTAL;

impl Wire {
    const NEVER: Self = Self::of(NEVER);
    const ALWAYS: Self = Self::of(ALWAYS);

    const fn of(signal: Signal) -> Self {
        let (line, down) = match signal {
            NEVER | ALWAYS => (signal, 0),
            FIRST_CELL..FIRST_TOTAL => (WEST + 2 - (signal - FIRST_CELL) % 3, 2 - (signal - FIRST_CELL) / 3),
            _ => (TOTALS + signal - FIRST_TOTAL, 0),
        };
        assert!(line < LINES);
        Self((line * LINE + down) as u16)
    }
}

/// A circuit as the board runs it.
#[derive(Clone)]
pub struct Wiring {
    /// The choice, what it gives if set and if clear, and where that goes.
    gates: Vec<[Wire; 4]>,
    output: Wire,
}

impl Wiring {
    pub fn new(circuit: &Circuit) -> Self {
        let mut gates = Vec::new();
        for gate in &circuit.gates {
            let out = Wire::of(FIRST_GATE + gates.len());
            gates.push([Wire::of(gate.choice), Wire::of(gate.if_set), Wire::of(gate.if_clear), out]);
        }
        Self { gates, output: Wire::of(circuit.output) }
    }

    pub fn gate_count(&self) -> usize {
        self.gates.len()
    }
}

pub struct Board(Box<[Line; LINES]>);

impl Board {
    pub fn new() -> Self {
        let lines = vec![[Lanes::NONE; LINE]; LINES].try_into();
        let mut board = Self(lines.unwrap_or_else(|_| unreachable!()));
        board.0[ALWAYS] = [Lanes::ALL; LINE];
        board
    }

    /// Sets a row's cells, with the words to the west and east of them.
    #[inline(always)]
    pub fn lay(&mut self, row: usize, vectors: [Lanes; 3]) {
        [self.0[WEST][row], self.0[WEST + 1][row], self.0[WEST + 2][row]] = abreast(vectors);
    }

    /// The fates of that many rows, from the second that was laid.
    #[inline(never)]
    pub fn run(&mut self, wiring: &Wiring, rows: usize) -> &[Lanes] {
        let (lines, rows) = (&mut *self.0, if rows < 32 { rows } else { 32 });
        add_up(lines, rows);
        let vectors = lines.as_flattened_mut();
        let first = vectors.as_mut_ptr();
        // SAFETY: every wire is on the board.
        let start_of = |wire: Wire| unsafe { first.add(wire.0.into()).cast::<[Lanes; 4]>() };
        let (gates, mut index) = (wiring.gates.as_slice(), 0);
        while index < gates.len() {
            let [choice, if_set, if_clear, out] = gates[index];
            // Written out four rows at a time, because a build for size unrolls no loops. With indexes in place of
            // pointers, more than half of the instructions went on addresses.
            macro_rules! each_row {
                (|$($input:ident),*| $logic:expr) => {{
                    let ($(mut $input,)* mut out) = ($(start_of($input),)* start_of(out));
                    let end = out.cast::<Lanes>().wrapping_add(rows).cast();
                    while out < end {
                        // SAFETY: 32 vectors of the board follow each wire, and `rows` is no more than that.
                        unsafe {
                            *out = each_row!([0 1 2 3], ($($input),*), $logic);
                            $($input = $input.add(1);)*
                            out = out.add(1);
                        }
                    }
                }};
                ([$($row:literal)*], $inputs:tt, $logic:expr) => {
                    [$(each_row!(@$row, $inputs, $logic)),*]
                };
                (@$row:literal, ($($input:ident),*), $logic:expr) => {{
                    $(let $input = (*$input)[$row];)*
                    $logic
                }};
            }
            match (if_set, if_clear) {
                (_, Wire::NEVER) => each_row!(|choice, if_set| choice & if_set),
                (Wire::NEVER, _) => each_row!(|choice, if_clear| if_clear.but_not(choice)),
                (Wire::ALWAYS, _) => each_row!(|choice, if_clear| choice | if_clear),
                _ => each_row!(|choice, if_set, if_clear| (choice & if_set) | if_clear.but_not(choice)),
            }
            index += 1;
        }
        vectors.split_at(wiring.output.0 as usize).1
    }
}

/// Fills in the total of each 3 x 3 block.
#[inline(always)]
fn add_up(lines: &mut [Line; LINES], rows: usize) {
    macro_rules! sum {
        ($row:expr) => {{
            let (west, east) = (lines[WEST][$row], lines[WEST + 2][$row]);
            Sum::of(west, lines[WEST + 1][$row], east)
        }};
    }
    let (mut above, mut level) = (sum!(0), sum!(1));
    let mut row = 0;
    while row < rows {
        let below = sum!(row + 2);
        let (low, high) = (Sum::of(above.ones, level.ones, below.ones), Sum::of(above.twos, level.twos, below.twos));
        let carry = low.twos & high.ones;
        lines[TOTALS][row] = low.ones;
        lines[TOTALS + 1][row] = low.twos ^ high.ones;
        lines[TOTALS + 2][row] = high.twos ^ carry;
        lines[TOTALS + 3][row] = high.twos & carry;
        above = level;
        level = below;
        row += 1;
    }
}
