//! The level being drawn: its tools, its history, and what is wrong with it.

use super::board::{BOX, Board, Direction, Flaw, GOAL, HERO, INSIDE, MAX_SIDE, Plan, WALL};
use super::files::Level;
use crate::engine::{Error, Result};

const MAX_UNDO: usize = 200;
const SMALLEST: (usize, usize) = (12, 9);
/// The mark that erases.
pub const FLOOR: u8 = 0;

pub struct Editor {
    pub plan: Plan,
    /// The level that the draft began as.
    pub model: Option<Board>,
    pub title: String,
    pub author: String,
    /// The mark that is painted.
    pub tool: u8,
    /// Where the pointer or the arrow keys last were.
    pub cursor: Option<usize>,
    /// While painting: the mark, and whether it is being taken away.
    stroke: Option<(u8, bool)>,
    past: Vec<Plan>,
    future: Vec<Plan>,
}

impl Editor {
    pub fn new(plan: &Plan) -> Self {
        let (model, title, author, past, future) = Default::default();
        Self { plan: with_room(plan), model, title, author, tool: WALL, cursor: None, stroke: None, past, future }
    }

    /// Four walls and nothing in them.
    pub fn empty_room() -> Plan {
        let mut plan = Plan::new(8, 7);
        for (cell, mark) in plan.cells.iter_mut().enumerate() {
            *mark = if matches!((cell % 8, cell / 8), (1..7, 1..6)) { FLOOR } else { WALL };
        }
        plan
    }

    pub fn open(&mut self, level: &Level) {
        if let Ok(board) = &level.board {
            self.replace(board);
            self.past.pop_if(|before| *before == self.plan);
            (self.model, self.title, self.author) = (Some(board.clone()), level.title.clone(), level.author.clone());
        }
    }

    /// Starts from another plan. This can be undone.
    pub fn replace(&mut self, plan: &Plan) {
        self.remember();
        (self.plan, self.cursor) = (with_room(plan), None);
    }

    /// Begins a stroke. One that begins on the tool's own mark takes that mark away.
    pub fn press(&mut self, cell: usize, erase: bool) {
        self.remember();
        let mark = if erase { FLOOR } else { self.tool };
        (self.stroke, self.cursor) = (Some((mark, mark != HERO && self.plan.has(cell, mark))), Some(cell));
        self.drag(cell);
    }

    /// Moves the cursor, painting every cell on the way during a stroke.
    pub fn drag(&mut self, cell: usize) {
        let ((x0, y0), (x1, y1)) = (self.plan.place(self.cursor.unwrap_or(cell)), self.plan.place(cell));
        self.cursor = Some(cell);
        let Some((mark, removes)) = self.stroke else { return };
        let length = (x1 - x0).abs().max((y1 - y0).abs()).max(1);
        for step in 1..=length {
            let along = |from: i32, to: i32| (2 * (from * length + (to - from) * step) + length) / (2 * length);
            if let Some(cell) = self.plan.cell_at(along(x0, x1), along(y0, y1)) {
                self.paint(cell, mark, removes);
            }
        }
        mark_floor(&mut self.plan);
    }

    fn paint(&mut self, cell: usize, mark: u8, removes: bool) {
        if mark == HERO {
            self.plan.cells.iter_mut().for_each(|cell| *cell &= !HERO);
        }
        let cell = &mut self.plan.cells[cell];
        *cell = match mark {
            _ if removes => *cell & !mark,
            BOX | HERO => *cell & GOAL | mark,
            GOAL => *cell & !WALL | GOAL,
            _ => mark,
        };
    }

    /// Ends a stroke, and makes more room if it reached the edge.
    pub fn release(&mut self) {
        if self.stroke.take().is_none() {
            return;
        }
        self.past.pop_if(|before| *before == self.plan);
        let Plan { width, height, .. } = self.plan;
        let mut sides = [false; 4];
        for (x, y) in self.plan.find(!INSIDE).map(|cell| (cell % width, cell / width)) {
            let touches = [x == 0, y == 0, x + 1 == width, y + 1 == height];
            sides = std::array::from_fn(|side| sides[side] || touches[side]);
        }
        let left = usize::from(sides[0] && width < MAX_SIDE);
        let top = usize::from(sides[1] && height < MAX_SIDE);
        let grown = |length: usize, far| (length + usize::from(far)).min(MAX_SIDE);
        self.plan =
            self.plan.reframed(left as i32, top as i32, grown(width + left, sides[2]), grown(height + top, sides[3]));
        self.cursor = self.cursor.map(|cell| (cell / width + top) * self.plan.width + cell % width + left);
    }

    /// Takes back a stroke that turned out to be a pinch.
    pub fn cancel(&mut self) {
        if self.stroke.take().is_some() {
            self.undo();
            self.future.clear();
        }
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        let middle = self.plan.height / 2 * self.plan.width + self.plan.width / 2;
        let ((x, y), (right, down)) = (self.plan.place(self.cursor.unwrap_or(middle)), direction.offset());
        self.cursor = self.plan.cell_at(x + right, y + down).or(self.cursor);
    }

    pub fn undo(&mut self) {
        if let Some(plan) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.plan, plan));
            (self.cursor, self.stroke) = (None, None);
        }
    }

    pub fn redo(&mut self) {
        if let Some(plan) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.plan, plan));
            (self.cursor, self.stroke) = (None, None);
        }
    }

    pub fn flaw(&self) -> Option<Flaw> {
        Board::new(&self.plan).err()
    }

    pub fn level(&self) -> Result<Level> {
        let board = Board::new(&self.plan).map_err(|flaw| Error::new(format!("Not playable yet: {}", flaw.message)))?;
        Ok(Level { title: self.title.clone(), author: self.author.clone(), ..Level::new(Ok(board)) })
    }

    fn remember(&mut self) {
        if self.past.len() == MAX_UNDO {
            self.past.remove(0);
        }
        self.past.push(self.plan.clone());
        self.future.clear();
    }
}

/// The plan in the middle of a sheet with a margin to draw in.
fn with_room(plan: &Plan) -> Plan {
    let plan = plan.cropped();
    let (width, height) = ((plan.width + 2).clamp(SMALLEST.0, MAX_SIDE), (plan.height + 2).clamp(SMALLEST.1, MAX_SIDE));
    let mut sheet = plan.reframed((width - plan.width) as i32 / 2, (height - plan.height) as i32 / 2, width, height);
    mark_floor(&mut sheet);
    sheet
}

/// Lays the floor once the hero is walled in, which shows at a glance that the wall is closed.
fn mark_floor(plan: &mut Plan) {
    let hero = plan.find(HERO).next();
    if hero.is_none_or(|hero| plan.flood(hero).is_some()) {
        plan.cells.iter_mut().for_each(|cell| *cell &= !INSIDE);
    }
}
