//! Where the arena lies in the frame.

use crate::engine::{self, Facing, Look, Pixel, Point, Rect};
use crate::games::cycles::rules::{Cell, Direction, Size};

/// In CSS pixels.
const FINGERTIP_RADIUS: f32 = 14.0;
/// The share of the frame's side that the arena should take at least.
const LEAST_FILL: f32 = 0.85;

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub facing: Facing,
    /// Columns and rows on screen.
    pub size: Size,
    /// The floor, without its rim.
    pub field: Rect,
    /// The thickness of the wall around the floor, in pixels.
    pub rim: i32,
    /// Pixels to a cell: whole, which keeps lines even, unless that would leave much of the frame unused.
    pub scale: f32,
    /// Frame pixels to a CSS pixel.
    pub ratio: f32,
}

/// In cells.
pub fn middle_of(cell: Cell) -> Point {
    Point::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

impl Layout {
    pub fn new(frame: Rect, board: Size, look: &Look) -> Self {
        let facing = Facing::of(frame, board, look);
        let size = facing.size(board);
        let ratio = look.ratio;
        let rim = (2.0 * ratio) as i32 + 1;
        let fit = |pixels: i32, cells: i32| (pixels - 2 * rim).max(1) as f32 / cells as f32;
        let exact = fit(frame.width, size.width).min(fit(frame.height, size.height));
        let scale = if exact.floor() >= LEAST_FILL * exact { exact.floor() } else { exact };
        let width = (size.width as f32 * scale) as i32;
        let height = (size.height as f32 * scale) as i32;
        let field = Rect::new((frame.width - width) / 2, (frame.height - height) / 2, width, height);
        Self { facing, size, field, rim, scale, ratio }
    }

    pub fn origin(&self) -> Point {
        Point::new(self.field.x as f32, self.field.y as f32)
    }

    /// So many cells, in pixels.
    pub fn span(&self, cells: i32) -> i32 {
        (cells as f32 * self.scale) as i32
    }

    pub fn block(&self, cells: Rect) -> Rect {
        let cells = self.facing.block(cells);
        Rect::new(self.span(cells.x), self.span(cells.y), self.span(cells.width), self.span(cells.height))
            .moved(self.field.x, self.field.y)
    }

    pub fn centre_of(&self, cell: Cell) -> Point {
        let shown = self.facing.point(middle_of(cell));
        self.origin().moved(shown.x * self.scale, shown.y * self.scale)
    }

    /// Which way a direction of the board points on screen.
    pub fn shown(&self, direction: Direction) -> Direction {
        direction.turned(if self.facing.is_turned { -2 } else { 0 })
    }

    /// The radius of a cycle's body, which stays visible on the finest grid.
    pub fn body(&self) -> f32 {
        (0.42 * self.scale).max(3.0 * self.ratio)
    }

    pub fn nearest_cell(&self, at: Pixel) -> Cell {
        let along = |pixels: i32, side: i32| ((pixels as f32 / self.scale) as i32).min(side - 1).max(0);
        let cell = self.facing.cell_shown_at(engine::Cell::new(
            along(at.x.saturating_sub(self.field.x), self.size.width),
            along(at.y.saturating_sub(self.field.y), self.size.height),
        ));
        Cell::new(cell.x, cell.y)
    }

    /// How many cells a fingertip covers to each side.
    pub fn reach(&self) -> i32 {
        (FINGERTIP_RADIUS * self.ratio / self.scale) as i32
    }
}
