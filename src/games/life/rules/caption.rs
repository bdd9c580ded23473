//! What goes with a pattern's cells: its name, who found it, what they wrote, and how they want it shown.

use std::rc::Rc;

use super::rect::Cell;

#[derive(Clone, Default)]
pub struct Caption {
    pub name: String,
    pub finder: String,
    /// Comments, each with its line end.
    pub remarks: String,
    pub script: Rc<Script>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Script {
    /// CSS pixels a cell.
    pub zoom: Option<f32>,
    /// From the pattern's middle to the middle of the view.
    pub offset: Cell,
    pub steps_a_second: Option<u32>,
    /// Until the player chooses a speed.
    pub generations_a_step: std::cell::Cell<Option<u32>>,
    pub starts: bool,
    pub follows: bool,
    /// The generation at which a run pauses, and the one at which it returns to the start.
    pub stop: Option<u128>,
    pub loop_at: Option<u128>,
    pub labels: Vec<Label>,
}

#[derive(Debug, PartialEq)]
pub struct Label {
    /// The cell under its middle.
    pub at: Cell,
    /// The CSS pixels a cell that it is meant for, in thousandths.
    pub zoom: i64,
    /// `\n` as two letters starts another line.
    pub text: String,
}
