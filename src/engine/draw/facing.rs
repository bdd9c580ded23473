//! Lays a wide board on its side in an upright frame. Only the view knows: rules, links and scripts never do.

use super::{Cell, Look, Point, Rect};
use crate::engine::Size;

/// A board as it is shown: as it is, or a quarter turn anticlockwise, so that its west is at the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facing {
    /// Report it in [`Controls::is_turned`](crate::engine::Controls::is_turned), and the shell turns the steering.
    pub is_turned: bool,
    /// The board's own width, in cells.
    columns: i32,
}

impl Facing {
    /// Turns a board if that makes its cells a fifth larger. A figure stays as its author laid it.
    pub fn of(frame: Rect, board: Size, look: &Look) -> Self {
        let cell = |columns: i32, rows: i32| (60 * frame.width / columns.max(1)).min(60 * frame.height / rows.max(1));
        let is_larger = 5 * cell(board.height, board.width) >= 6 * cell(board.width, board.height);
        Self { is_turned: is_larger && board.width > board.height && !look.figure, columns: board.width }
    }

    /// The board's columns and rows on screen.
    pub fn size(self, board: Size) -> Size {
        if self.is_turned { Size::new(board.height, board.width) } else { board }
    }

    /// Where a cell of the board is shown.
    pub fn cell(self, cell: Cell) -> Cell {
        if self.is_turned { Cell::new(cell.y, self.columns - 1 - cell.x) } else { cell }
    }

    /// The cell of the board that is shown there.
    pub fn cell_shown_at(self, shown: Cell) -> Cell {
        if self.is_turned { Cell::new(self.columns - 1 - shown.y, shown.x) } else { shown }
    }

    /// As `cell`, for a place that is measured in cells.
    pub fn point(self, at: Point) -> Point {
        if self.is_turned { Point::new(at.y, self.columns as f32 - at.x) } else { at }
    }

    /// As `cell`, for a block of them.
    pub fn block(self, cells: Rect) -> Rect {
        let Rect { x, y, width, height } = cells;
        if self.is_turned { Rect::new(y, self.columns - x - width, height, width) } else { cells }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHONE: Rect = Rect::new(0, 0, 390, 750);
    const WIDE: Size = Size::new(20, 12);

    #[test]
    fn only_a_wide_board_in_an_upright_game_turns() {
        let look = Look::new(false);
        assert!(Facing::of(PHONE, WIDE, &look).is_turned);
        assert!(!Facing::of(PHONE, WIDE, &Look { figure: true, ..look }).is_turned);
        assert!(!Facing::of(PHONE, Size::new(21, 20), &look).is_turned);
        assert!(!Facing::of(Rect::new(0, 0, 400, 420), WIDE, &look).is_turned);
        assert!(!Facing::of(Rect::new(0, 0, 750, 390), Size::new(12, 20), &look).is_turned);
    }

    #[test]
    fn cells_points_and_blocks_turn_alike() {
        let facing = Facing::of(PHONE, WIDE, &Look::new(false));
        let cell = Cell::new(3, 1);
        assert_eq!(facing.cell(cell), Cell::new(1, 16));
        assert_eq!(facing.cell_shown_at(facing.cell(cell)), cell);
        assert_eq!(facing.point(cell.centre()).distance(facing.cell(cell).centre()), 0.0);
        assert_eq!(facing.block(Rect::new(3, 1, 2, 1)), Rect::new(1, 15, 1, 2));
    }
}
