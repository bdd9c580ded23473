//! All that an action or a button can ask of Life.

use serde::{Deserialize, Serialize};

use super::{Explore, Shelf, Tool};
use crate::games::life::files::Format;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Command {
    RunOrPause,
    Step,
    StepBack,
    ShowGoTo,
    /// To the generation in the form.
    GoTo,
    Faster,
    Slower,
    /// To the rung that the slider gives.
    SetSpeed,
    Pan(Direction),
    ZoomIn,
    ZoomOut,
    Fit,
    ToggleTrails,
    ToggleAges,
    ToggleGraph,
    UseTool(Tool),
    SelectAll,
    Deselect,
    WatchGun,
    StartDrawing,
    ShowClassics,
    Browse(Shelf),
    /// By its place in the catalogue.
    PickClassic(u8),
    ShowTourStop(u8),
    /// One of the patterns of a stop.
    WatchTourStop {
        stop: u8,
        choice: u8,
    },
    EndTour,
    Explore(Explore),
    ShowStates,
    UseState(u8),
    Identify,
    /// By its place among the objects that were last found.
    StampFound(u8),
    CopyApgcode,
    ShowExport,
    Export(Format),
    Edit(Edit),
}

impl crate::engine::Command for Command {}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Edit {
    Undo,
    Redo,
    ToggleCell,
    RandomFill,
    /// The selection, or without one everything.
    Clear,
    ClearAll,
    Cut,
    Copy,
    Paste,
    Rotate,
    FlipAcross,
    FlipDown,
    /// The selection, or without one the cursor.
    Nudge(Direction),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// One step right and down.
    pub fn offset(self) -> [i32; 2] {
        match self {
            Self::Up => [0, -1],
            Self::Down => [0, 1],
            Self::Left => [-1, 0],
            Self::Right => [1, 0],
        }
    }
}
