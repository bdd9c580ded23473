//! Button icons.

use serde::Serialize;
use tsify::Tsify;

/// SVG path data on a 24 x 24 grid, stroked 2 wide with round ends. A game may draw its own.
#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const UNDO: Self = Self("M9 5 4 10l5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H11");
    pub const REDO: Self = Self("m15 5 5 5-5 5m5-5H9.5a4.5 4.5 0 0 0 0 9H13");
    pub const GALLERY: Self = Self("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z");
    pub const PENCIL: Self = Self("m4 20 1-5L16 4l4 4L9 19zM13 7l4 4");
    pub const ERASER: Self = Self("M9 20h11M9 20l-5-5L14 5l6 6-9 9M8 11l6 6");
    pub const CHART: Self = Self("M4 4v16h16M8 15l4-5 3 3 5-7");
    pub const DOWNLOAD: Self = Self("M12 4v11m-5-5 5 5 5-5M5 20h14");
    pub const CHECK: Self = Self("m5 13 5 5L19 7");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6 6 18");
    pub const EYE: Self = Self("M2 12q10-13 20 0-10 13-20 0zm8 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0");
    pub const DICE: Self = Self("M4 4h16v16H4zM8 8h.1M16 8h.1M12 12h.1M8 16h.1M16 16h.1");
    pub const OPTIONS: Self = Self("M4 8h16M4 16h16M9 5v6m6 2v6");
    pub const FOLDER: Self = Self("M3 6h6l2 3h10v10H3z");
    pub const BOOKS: Self = Self("M4 4v16M9 4v16m4-15 6 15M3 20h18");
    pub const HOME: Self = Self("m3 11 9-7 9 7M6 9v11h12V9");
    pub const TROPHY: Self = Self("M7 4h10v6a5 5 0 0 1-10 0zm5 11v5m-4 0h8M7 6H3q0 5 4 5m10-5h4q0 5-4 5");
    pub const BIN: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const BULB: Self = Self("M10 21h4M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8");
}
