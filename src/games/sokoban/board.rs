//! A position: walls, goals, boxes and the hero. Cells are numbered `y * width + x`.

use crate::engine::{Error, Result};

pub const MAX_SIDE: usize = 200;

pub const WALL: u8 = 1;
pub const GOAL: u8 = 2;
pub const BOX: u8 = 4;
pub const HERO: u8 = 8;
/// Floor that the hero could reach if there were no boxes. Anything else is scenery.
pub const INSIDE: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    pub fn name(self) -> &'static str {
        ["left", "up", "right", "down"][self as usize]
    }

    pub fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, -1), (1, 0), (0, 1)][self as usize]
    }
}

/// A rectangle of marks that need not be a playable level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<u8>,
}

/// Why a plan is not a level, and the cell to blame if there is one.
pub struct Flaw {
    pub cell: Option<usize>,
    /// In two or three words.
    pub summary: &'static str,
    pub message: String,
}

impl Plan {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, cells: vec![0; width * height] }
    }

    pub fn has(&self, cell: usize, marks: u8) -> bool {
        self.cells[cell] & marks != 0
    }

    pub fn find(&self, marks: u8) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&cell| self.has(cell, marks))
    }

    pub fn place(&self, cell: usize) -> (i32, i32) {
        ((cell % self.width) as i32, (cell / self.width) as i32)
    }

    pub fn cell_at(&self, x: i32, y: i32) -> Option<usize> {
        ((x as usize) < self.width && (y as usize) < self.height).then(|| y as usize * self.width + x as usize)
    }

    /// A copy of another size, in which this plan's top left corner is at (`left`, `top`).
    pub fn reframed(&self, left: i32, top: i32, width: usize, height: usize) -> Self {
        let mut copy = Self::new(width, height);
        for cell in self.find(!0) {
            let (x, y) = self.place(cell);
            if let Some(to) = copy.cell_at(x + left, y + top) {
                copy.cells[to] = self.cells[cell];
            }
        }
        copy
    }

    /// A copy without empty margins.
    pub fn cropped(&self) -> Self {
        let (mut left, mut top, mut right, mut bottom) = (i32::MAX, i32::MAX, -1, -1);
        for (x, y) in self.find(!INSIDE).map(|cell| self.place(cell)) {
            (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), bottom.max(y));
        }
        if right < 0 {
            return Self::default();
        }
        self.reframed(-left, -top, (right - left + 1) as usize, (bottom - top + 1) as usize)
    }

    /// Rows in `#@+$*.` notation, without trailing spaces.
    pub fn rows(&self) -> Vec<String> {
        let mark =
            |&cell: &u8| char::from(if cell & WALL != 0 { b'#' } else { b" .$*@+@+"[usize::from(cell >> 1 & 7)] });
        let row = |cells: &[u8]| {
            let length = cells.iter().rposition(|cell| cell & !INSIDE != 0).map_or(0, |last| last + 1);
            cells[..length].iter().map(mark).collect()
        };
        self.cells.chunks(self.width.max(1)).map(row).collect()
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

    /// Marks what `start` is connected to as `INSIDE`. Returns the first such cell found on the edge.
    pub fn flood(&mut self, start: usize) -> Option<usize> {
        self.cells.iter_mut().for_each(|cell| *cell &= !INSIDE);
        self.cells[start] |= INSIDE;
        let (mut queue, mut done, mut leak) = (vec![start], 0, None);
        while let Some(&cell) = queue.get(done) {
            done += 1;
            let (x, y) = self.place(cell);
            for (dx, dy) in Direction::ALL.map(Direction::offset) {
                match self.cell_at(x + dx, y + dy) {
                    None => leak = leak.or(Some(cell)),
                    Some(next) if !self.has(next, WALL | INSIDE) => {
                        self.cells[next] |= INSIDE;
                        queue.push(next);
                    }
                    Some(_) => {}
                }
            }
        }
        leak
    }
}

/// A playable position: one hero, enclosed by walls, and as many boxes as goals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    plan: Plan,
    hero: usize,
    loose_boxes: usize,
}

impl std::ops::Deref for Board {
    type Target = Plan;

    fn deref(&self) -> &Plan {
        &self.plan
    }
}

impl Board {
    /// The level in `plan`, cropped. A flaw's cell is one of `plan`'s.
    pub fn new(plan: &Plan) -> std::result::Result<Self, Flaw> {
        let flaw = |cell, summary, message: &str| Err(Flaw { cell, summary, message: message.into() });
        let mut heroes = plan.find(HERO);
        let Some(hero) = heroes.next() else { return flaw(None, "no hero", "the level has no hero (@)") };
        if let Some(second) = heroes.next() {
            return flaw(Some(second), "two heroes", "the level has two heroes (@ or +), and must have one");
        }
        let mut plan = plan.clone();
        if let Some(leak) = plan.flood(hero) {
            return flaw(Some(leak), "open wall", "the wall is open, so the hero could walk out of the level");
        }
        let (boxes, goals) = (plan.find(BOX).count(), plan.find(GOAL).count());
        if boxes != goals {
            let (es, s) = (if boxes == 1 { "" } else { "es" }, if goals == 1 { "" } else { "s" });
            return flaw(
                None,
                if boxes > goals { "needs a goal" } else { "needs a box" },
                &format!("the level has {boxes} box{es} but {goals} goal{s}"),
            );
        }
        if boxes == 0 {
            return flaw(None, "needs a box", "the level has no box ($) and no goal (.)");
        }
        let plan = plan.cropped();
        let hero = plan.find(HERO).next().unwrap_or(0);
        let loose_boxes = plan.find(BOX).filter(|&cell| !plan.has(cell, GOAL)).count();
        Ok(Self { plan, hero, loose_boxes })
    }

    pub fn hero(&self) -> usize {
        self.hero
    }

    /// How many boxes are not on a goal.
    pub fn loose_boxes(&self) -> usize {
        self.loose_boxes
    }

    /// The neighbour of an `INSIDE` cell, which always has one.
    pub fn beside(&self, cell: usize, direction: Direction) -> usize {
        let (dx, dy) = direction.offset();
        cell.wrapping_add_signed(dx as isize + dy as isize * self.width as isize)
    }

    pub fn is_free(&self, cell: usize) -> bool {
        !self.has(cell, WALL | BOX)
    }

    /// Moves the hero. Returns whether it pushed a box, or `None` if it was blocked.
    pub fn step(&mut self, direction: Direction) -> Option<bool> {
        let ahead = self.beside(self.hero, direction);
        let pushes = self.has(ahead, BOX);
        let entered = if pushes { self.beside(ahead, direction) } else { ahead };
        if !self.is_free(entered) {
            return None;
        }
        if pushes {
            self.move_box(ahead, entered);
        }
        self.move_hero(ahead);
        Some(pushes)
    }

    /// Takes back a step that was made.
    pub fn step_back(&mut self, direction: Direction, pushed: bool) {
        let left = self.hero;
        self.move_hero(self.beside(left, direction.opposite()));
        if pushed {
            self.move_box(self.beside(left, direction), left);
        }
    }

    /// Makes every move, or names the first that is blocked. Returns the number of pushes.
    pub fn follow(&mut self, moves: &[Direction]) -> Result<usize> {
        let mut pushes = 0;
        for (index, &direction) in moves.iter().enumerate() {
            let Some(pushed) = self.step(direction) else {
                let name = direction.name();
                let (x, y) = self.place(self.hero);
                return Err(Error::new(format!("move {} ({name}) is blocked, with the hero at ({x}, {y})", index + 1)));
            };
            pushes += usize::from(pushed);
        }
        Ok(pushes)
    }

    fn move_hero(&mut self, to: usize) {
        self.plan.cells[self.hero] &= !HERO;
        self.plan.cells[to] |= HERO;
        self.hero = to;
    }

    fn move_box(&mut self, from: usize, to: usize) {
        self.plan.cells[from] &= !BOX;
        self.plan.cells[to] |= BOX;
        self.loose_boxes = self.loose_boxes + usize::from(self.has(from, GOAL)) - usize::from(self.has(to, GOAL));
    }
}
