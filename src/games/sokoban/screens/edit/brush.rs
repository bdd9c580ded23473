//! Painting on a plan, and keeping a margin round it to paint in.

use serde::{Deserialize, Serialize};

use crate::games::sokoban::rules::{BOX, FLOOR, GOAL, HERO, INSIDE, MAX_SIDE, Marks, Plan, WALL};

/// The least size of a sheet, in cells.
const LEAST_WIDTH: usize = 12;
const LEAST_HEIGHT: usize = 9;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Tool {
    Wall,
    Box,
    Goal,
    Hero,
    Erase,
}

impl Tool {
    fn mark(self) -> Marks {
        match self {
            Self::Wall => WALL,
            Self::Box => BOX,
            Self::Goal => GOAL,
            Self::Hero => HERO,
            Self::Erase => FLOOR,
        }
    }
}

pub struct Stroke {
    tool: Tool,
    /// It began on the tool's own mark, and so takes that mark away.
    removes: bool,
    last_cell: usize,
}

impl Stroke {
    pub fn begin(plan: &mut Plan, cell: usize, tool: Tool) -> Self {
        let mut stroke = Self { tool, removes: tool != Tool::Hero && plan.has(cell, tool.mark()), last_cell: cell };
        stroke.extend(plan, cell);
        stroke
    }

    /// Paints every cell on the way to `cell`, since a quick pointer skips some.
    pub fn extend(&mut self, plan: &mut Plan, cell: usize) {
        let (from_x, from_y) = plan.place(self.last_cell);
        let (to_x, to_y) = plan.place(cell);
        let length = (to_x - from_x).abs().max((to_y - from_y).abs()).max(1);
        for step in 1..=length {
            let along = |from: i32, to: i32| (from as f32 + ((to - from) * step) as f32 / length as f32).round() as i32;
            if let Some(cell) = plan.cell_at(along(from_x, to_x), along(from_y, to_y)) {
                self.paint(plan, cell);
            }
        }
        self.last_cell = cell;
        lay_floor(plan);
    }

    fn paint(&self, plan: &mut Plan, cell: usize) {
        if self.tool == Tool::Hero {
            plan.remove(HERO);
        }
        let (marks, mark) = (plan.cells[cell], self.tool.mark());
        plan.cells[cell] = match self.tool {
            _ if self.removes => marks & !mark,
            Tool::Box | Tool::Hero => (marks & GOAL) | mark,
            Tool::Goal => (marks & !WALL) | mark,
            Tool::Wall | Tool::Erase => mark,
        };
    }
}

/// Adds a row or a column on each side that has been painted on, and gives the new number of the cell at `cursor`.
pub fn grow(plan: &mut Plan, cursor: Option<usize>) -> Option<usize> {
    let painted: Vec<_> = plan.find(!INSIDE).map(|cell| plan.place(cell)).collect();
    let margin = |is_needed: bool, length: usize| usize::from(is_needed && length < MAX_SIDE);
    let left = margin(painted.iter().any(|&(x, _)| x == 0), plan.width);
    let top = margin(painted.iter().any(|&(_, y)| y == 0), plan.height);
    let right = margin(painted.iter().any(|&(x, _)| x as usize + 1 == plan.width), left + plan.width);
    let bottom = margin(painted.iter().any(|&(_, y)| y as usize + 1 == plan.height), top + plan.height);
    let place = cursor.map(|cell| plan.place(cell));
    *plan = plan.reframed(left as i32, top as i32, left + plan.width + right, top + plan.height + bottom);
    place.and_then(|(x, y)| plan.cell_at(x + left as i32, y + top as i32))
}

/// The plan in the middle of a sheet with a margin to draw in.
pub fn with_margin(plan: &Plan) -> Plan {
    let plan = plan.cropped();
    let width = (plan.width + 2).clamp(LEAST_WIDTH, MAX_SIDE);
    let height = (plan.height + 2).clamp(LEAST_HEIGHT, MAX_SIDE);
    let mut sheet = plan.reframed((width - plan.width) as i32 / 2, (height - plan.height) as i32 / 2, width, height);
    lay_floor(&mut sheet);
    sheet
}

/// Lays the floor once the hero is walled in, which shows at a glance that the wall is closed.
fn lay_floor(plan: &mut Plan) {
    let hero = plan.find(HERO).next();
    if hero.is_none_or(|hero| plan.flood(hero).is_some()) {
        plan.remove(INSIDE);
    }
}
