//! Where the board's cells lie in a frame, whichever way up it is shown.

use crate::engine::{Facing, Grid, Look, Point, Rect, Size};
use crate::games::snake::rules::board::{Board, Heading};

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// Of the board as it is shown.
    pub grid: Grid,
    pub facing: Facing,
    /// Twice this is left free around the board.
    pub rim: i32,
    /// The room beside the board for a challenge's meter.
    pub meter: Option<Rect>,
}

impl Layout {
    pub fn fit(frame: Rect, board: &Board, has_meter: bool, look: &Look) -> Self {
        let size = Size::new(board.width, board.height);
        let facing = Facing::of(frame, size, look);
        let shown = facing.size(size);
        let rim = (frame.width.min(frame.height) / 100).max(2);
        let strip = if has_meter { 9 * rim } else { 0 };
        // The meter goes where the board leaves room: above it, or else to its right.
        let is_above = frame.width * shown.height < frame.height * shown.width;
        let mut area = frame.inset(2 * rim);
        if is_above {
            area.y += strip;
            area.height -= strip;
        } else {
            area.width -= strip;
        }
        let grid = Grid::fit(area, shown.width, shown.height);
        let outer = grid.bounds.inset(-2 * rim);
        let meter = if is_above {
            Rect { y: outer.y - strip, height: strip, ..outer }
        } else {
            Rect { x: outer.x + outer.width, width: strip, ..outer }
        };
        Self { grid, facing, rim, meter: has_meter.then_some(meter) }
    }

    pub fn moved(mut self, right: i32, down: i32) -> Self {
        self.grid.bounds = self.grid.bounds.moved(right, down);
        self
    }

    /// The side of a cell.
    pub fn cell(&self) -> f32 {
        self.grid.cell as f32
    }

    pub fn rect(&self, board: &Board, spot: u16) -> Rect {
        self.grid.rect(self.facing.cell(board.cell(spot)))
    }

    pub fn centre(&self, board: &Board, spot: u16) -> Point {
        self.grid.point(self.facing.point(board.cell(spot).centre()))
    }

    /// A step on screen, in cells.
    pub fn delta(&self, heading: Heading) -> (i32, i32) {
        let (dx, dy) = heading.delta();
        if self.facing.is_turned { (dy, -dx) } else { (dx, dy) }
    }

    /// How far one pixel is from another, along the board's own rows and columns.
    pub fn on_board(&self, from: Point, to: Point) -> Point {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        if self.facing.is_turned { Point::new(-dy, dx) } else { Point::new(dx, dy) }
    }
}
