//! Where the board lies in the frame: whole by default, or magnified and following the hero.

use crate::engine::{Cell, Facing, Grid, Look, Motion, Pixel, Point, Pointer, Rect, Size};
use crate::games::sokoban::rules::{Direction, Plan};

/// In CSS pixels: a tiny level should not fill the box with three huge cells.
const LARGEST_CELL: f32 = 76.0;
/// A figure's size is its author's choice. This only bounds the tiles' memory.
const LARGEST_IN_FIGURE: f32 = 200.0;

#[derive(Clone, Default)]
pub struct Camera {
    /// As last drawn.
    pub grid: Grid,
    pub facing: Facing,
    /// A wide board may be laid on its side in an upright frame.
    pub may_turn: bool,
    /// The pixels at the frame's bottom that a card lies over, and that the board keeps clear of.
    pub covered: i32,
    /// The cell size that the player chose, in pixels; 0 for the whole board.
    zoomed: f32,
    /// The whole board's cell size.
    fitted: i32,
}

impl Camera {
    /// Lays out the board. A magnified one keeps `follow`, in the board's cells, away from the frame's edge.
    pub fn place(&mut self, mut area: Rect, plan: &Plan, look: &Look, follow: Option<Point>) {
        let largest = (if look.figure { LARGEST_IN_FIGURE } else { LARGEST_CELL } * look.ratio) as i32;
        let size = Size::new(plan.width as i32, plan.height as i32);
        let could_grow = 6 * Grid::fit(area, size.width, size.height).cell <= 5 * largest;
        self.facing = if self.may_turn && could_grow { Facing::of(area, size, look) } else { Facing::default() };
        let Size { width: columns, height: rows } = self.facing.size(size);
        let follow = follow.map(|at| self.facing.point(at));
        let margin = if area.height > area.width { area.width / 64 } else { area.height / 24 };
        let strip = self.covered.min(area.height / 4);
        let below = (area.height - rows * Grid::fit(area, columns, rows).cell.min(largest)) / 2;
        if below < strip {
            area.height -= strip;
        }
        let roomy = Grid::fit(area.inset(margin), columns, rows).cell;
        // Small cells need every pixel more than the board needs a margin.
        let has_margin = !look.figure && roomy as f32 >= 16.0 * look.ratio;
        let fitted = if has_margin { roomy } else { Grid::fit(area, columns, rows).cell };
        self.fitted = fitted.min(largest).max(1);
        let cell = (self.zoomed as i32).min(largest).max(self.fitted);
        if self.zoomed as i32 > cell {
            self.zoomed = cell as f32;
        }
        let along = |start: i32, length: i32, room: i32, follow: Option<f32>| {
            if length <= room {
                return (room - length) / 2;
            }
            let hero = follow.map(|at| (at * cell as f32) as i32);
            let start = hero.map_or(start, |hero| start.max(room / 3 - hero).min(room * 2 / 3 - hero));
            start.max(room - length - cell / 2).min(cell / 2)
        };
        let x = along(self.grid.bounds.x, columns * cell, area.width, follow.map(|at| at.x));
        let y = along(self.grid.bounds.y, rows * cell, area.height, follow.map(|at| at.y));
        self.grid = Grid { bounds: Rect::new(x, y, columns * cell, rows * cell), cell };
    }

    /// Takes a pinch, the wheel or a two-finger drag; false for any other event.
    pub fn steer(&mut self, pointer: Pointer) -> bool {
        let bounds = &mut self.grid.bounds;
        match pointer.motion {
            Motion::Pan { dx, dy } => *bounds = bounds.moved(dx, dy),
            Motion::Zoom(factor) => {
                let before = self.grid.cell.max(1) as f32;
                let from = if self.zoomed > 0.0 { self.zoomed } else { before };
                self.zoomed = if from * factor > self.fitted as f32 { from * factor } else { 0.0 };
                let scale = (self.zoomed as i32).max(self.fitted) as f32 / before;
                let about = |start: i32, at: i32| at.saturating_add(((start as f32 - at as f32) * scale) as i32);
                bounds.x = about(bounds.x, pointer.at.x);
                bounds.y = about(bounds.y, pointer.at.y);
                self.grid.cell = (self.zoomed as i32).max(self.fitted);
            }
            _ => return false,
        }
        true
    }

    pub fn cell_at(&self, plan: &Plan, pixel: Pixel) -> Option<usize> {
        self.cell_shown_at(plan, self.grid.cell_at(pixel)?)
    }

    /// A cell's column and row on screen.
    pub fn shown(&self, plan: &Plan, cell: usize) -> Cell {
        let (x, y) = plan.place(cell);
        self.facing.cell(Cell::new(x, y))
    }

    pub fn cell_shown_at(&self, plan: &Plan, shown: Cell) -> Option<usize> {
        let Cell { x, y } = self.facing.cell_shown_at(shown);
        plan.cell_at(x, y)
    }
}

/// Which way a direction on the board points on screen.
pub fn turned(facing: Facing, direction: Direction) -> Direction {
    match direction {
        _ if !facing.is_turned => direction,
        Direction::Left => Direction::Down,
        Direction::Up => Direction::Left,
        Direction::Right => Direction::Up,
        Direction::Down => Direction::Right,
    }
}
