//! A rectangle of walls, goals, boxes and heroes that need not be a playable level.

use super::Direction;

/// The most cells along either side of a level.
pub const MAX_SIDE: usize = 200;

/// What a cell holds, a bit for each thing. The state's hash covers these values, so they never change.
pub type Marks = u8;
pub const FLOOR: Marks = 0;
pub const WALL: Marks = 1;
pub const GOAL: Marks = 2;
pub const BOX: Marks = 4;
pub const HERO: Marks = 8;
/// Floor that the hero could reach if there were no boxes. Anything else is scenery.
pub const INSIDE: Marks = 16;
/// The marks that someone drew, unlike `INSIDE`, which follows from them.
const DRAWN: Marks = WALL | GOAL | BOX | HERO;

/// Cells are numbered `y * width + x`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<Marks>,
}

impl Plan {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, cells: vec![FLOOR; width * height] }
    }

    /// Whether the cell holds any of `marks`.
    pub fn has(&self, cell: usize, marks: Marks) -> bool {
        self.cells[cell] & marks != 0
    }

    /// The cells that hold any of `marks`.
    pub fn find(&self, marks: Marks) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&cell| self.has(cell, marks))
    }

    /// A cell's column and row.
    pub fn place(&self, cell: usize) -> (i32, i32) {
        ((cell % self.width) as i32, (cell / self.width) as i32)
    }

    pub fn cell_at(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// A copy of another size, in which this plan's top left corner is at (`left`, `top`).
    pub fn reframed(&self, left: i32, top: i32, width: usize, height: usize) -> Self {
        let mut copy = Self::new(width, height);
        for (y, row) in (top..).zip(self.lines()) {
            for (x, &marks) in (left..).zip(row) {
                if let Some(cell) = copy.cell_at(x, y) {
                    copy.cells[cell] = marks;
                }
            }
        }
        copy
    }

    /// A copy without empty margins.
    pub fn cropped(&self) -> Self {
        let is_used = |row: &[Marks]| row.iter().any(is_drawn);
        let (Some(top), Some(bottom)) = (self.lines().position(is_used), self.lines().rposition(is_used)) else {
            return Self::default();
        };
        let left = self.lines().filter_map(|row| row.iter().position(is_drawn)).min().unwrap_or(0);
        let right = self.lines().filter_map(|row| row.iter().rposition(is_drawn)).max().unwrap_or(0);
        self.reframed(-(left as i32), -(top as i32), right - left + 1, bottom - top + 1)
    }

    /// Rows in `#@+$*.` notation, without trailing spaces.
    pub fn rows(&self) -> Vec<String> {
        let spell = |row: &[Marks]| {
            let length = row.iter().rposition(is_drawn).map_or(0, |last| last + 1);
            row[..length].iter().copied().map(letter).collect()
        };
        self.lines().map(spell).collect()
    }

    /// The rows as a file holds them. An empty row is written as `-`, or it would end the board.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for row in self.rows() {
            text += if row.is_empty() { "-" } else { &row };
            text.push('\n');
        }
        text
    }

    /// Takes `marks` off every cell.
    pub fn remove(&mut self, marks: Marks) {
        for cell in &mut self.cells {
            *cell &= !marks;
        }
    }

    /// Marks what `start` is connected to as `INSIDE`. Returns the nearest such cell on the edge, if there is one.
    pub fn flood(&mut self, start: usize) -> Option<usize> {
        self.remove(INSIDE);
        self.cells[start] |= INSIDE;
        let mut queue = std::collections::VecDeque::from([start]);
        let mut leak = None;
        while let Some(cell) = queue.pop_front() {
            let (x, y) = self.place(cell);
            for direction in Direction::ALL {
                let (right, down) = direction.offset();
                match self.cell_at(x + right, y + down) {
                    None => leak = leak.or(Some(cell)),
                    Some(next) if !self.has(next, WALL | INSIDE) => {
                        self.cells[next] |= INSIDE;
                        queue.push_back(next);
                    }
                    Some(_) => {}
                }
            }
        }
        leak
    }

    fn lines(&self) -> std::slice::Chunks<'_, Marks> {
        self.cells.chunks(self.width.max(1))
    }
}

fn is_drawn(marks: &Marks) -> bool {
    marks & DRAWN != 0
}

fn letter(marks: Marks) -> char {
    let has = |mark: Marks| marks & mark != 0;
    match has(GOAL) {
        _ if has(WALL) => '#',
        true if has(HERO) => '+',
        true if has(BOX) => '*',
        true => '.',
        false if has(HERO) => '@',
        false if has(BOX) => '$',
        false => ' ',
    }
}
