//! The squares that the hero could ever stand on, as a graph, and the meter of work done on it.

use super::Puzzle;

/// A floor square, numbered from 1.
pub type Cell = u16;
/// Stands for every square that is not floor.
pub const WALL: Cell = 0;
/// A "way" is a direction as a number, which indexes this and `Floor::next` in the solver's inner loops.
pub const LETTERS: [u8; 4] = *b"lurd";
/// The most floor squares that a `Cell` can number, with room for a sentinel.
const MOST_CELLS: usize = Cell::MAX as usize - 1;

/// Something for each cell. It is no `Vec`, since the wasm is built for size and would index that by a call.
pub type Table<T> = Box<[T]>;

#[inline(always)]
pub fn opposite(way: usize) -> usize {
    way ^ 2
}

pub struct Floor {
    /// Each cell's neighbours: left, up, right, down.
    pub next: Table<[Cell; 4]>,
    /// The cell of each square of the puzzle.
    cells: Vec<Cell>,
    work: std::cell::Cell<u64>,
}

impl Floor {
    /// `None` when the floor is too large to number, or the hero is not on it.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let Puzzle { width, height, .. } = *puzzle;
        let mut cells = vec![WALL; width * height];
        *cells.get_mut(puzzle.hero)? = 1;
        let mut squares = vec![0, puzzle.hero];
        let mut next = vec![[WALL; 4]];
        while let Some(&square) = squares.get(next.len()) {
            let (x, y) = (square % width, square / width);
            let mut around = [WALL; 4];
            let steps = [(x.wrapping_sub(1), y), (x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1)];
            for (neighbour, (x, y)) in around.iter_mut().zip(steps) {
                if x >= width || y >= height || puzzle.walls[y * width + x] {
                    continue;
                }
                let cell = &mut cells[y * width + x];
                if *cell == WALL {
                    if squares.len() >= MOST_CELLS {
                        return None;
                    }
                    *cell = squares.len() as Cell;
                    squares.push(y * width + x);
                }
                *neighbour = *cell;
            }
            next.push(around);
        }
        Some(Self { next: next.into(), cells, work: 0.into() })
    }

    /// The length of a table that is indexed by cell.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.next.len()
    }

    pub fn cell(&self, square: usize) -> Cell {
        self.cells.get(square).copied().unwrap_or(WALL)
    }

    /// The cells of those `squares` that are floor, in rising order.
    pub fn cells_of(&self, squares: impl Iterator<Item = usize>) -> Vec<Cell> {
        let mut marks = vec![false; self.size()];
        for square in squares {
            marks[self.cell(square) as usize] = true;
        }
        (1..self.size() as Cell).filter(|&cell| marks[cell as usize]).collect()
    }

    #[inline(always)]
    pub fn around(&self, cell: Cell) -> [Cell; 4] {
        self.next[cell as usize]
    }

    #[inline(always)]
    pub fn step(&self, cell: Cell, way: usize) -> Cell {
        self.next[cell as usize][way & 3]
    }

    pub fn table<T: Clone>(&self, value: T) -> Table<T> {
        vec![value; self.size()].into()
    }

    /// Makes `table` if it has not been made yet, and otherwise leaves it as it is.
    #[inline(always)]
    pub fn prepare<'a, T: Clone + Default>(&self, table: &'a mut Table<T>) -> &'a mut [T] {
        if table.len() != self.size() {
            *table = self.table(T::default());
        }
        table
    }

    /// A table that is true at `cells`.
    pub fn marks(&self, cells: &[Cell]) -> Table<bool> {
        let mut marks = self.table(false);
        for &cell in cells {
            marks[cell as usize] = true;
        }
        marks
    }

    /// One step of a flood fill: gives `label` to the neighbours of `cell` that have 0, and puts them in `queue` from
    /// `tail` on. It is unrolled by hand, since it is much of the solver's time.
    #[inline(always)]
    pub fn spill(&self, cell: Cell, label: u16, labels: &mut [u16], queue: &mut [Cell], tail: &mut usize) {
        #[inline(always)]
        fn visit(cell: Cell, label: u16, labels: &mut [u16], queue: &mut [Cell], tail: &mut usize) {
            if labels[cell as usize] == 0 {
                labels[cell as usize] = label;
                queue[*tail] = cell;
                *tail += 1;
            }
        }
        let [left, up, right, down] = self.around(cell);
        visit(left, label, labels, queue, tail);
        visit(up, label, labels, queue, tail);
        visit(right, label, labels, queue, tail);
        visit(down, label, labels, queue, tail);
    }

    /// Does something again whose work has been counted.
    pub fn redo(&self, action: impl FnOnce()) {
        let spent = self.spent();
        action();
        self.work.set(spent);
    }

    /// Counts work, in units of about one cell visited by a flood fill. Searches are sliced by this, not by a clock.
    #[inline(always)]
    pub fn spend(&self, units: usize) {
        self.work.set(self.work.get() + units as u64);
    }

    pub fn spent(&self) -> u64 {
        self.work.get()
    }
}
