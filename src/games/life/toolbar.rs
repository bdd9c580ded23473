//! The strip of tools above the playfield.

use super::Life;
use super::about::{BACK, BIN, COPY, CUT, FIT, FLIP_ACROSS, FLIP_DOWN, PAN, PASTE, ROTATE, SELECT, STEP};
use super::editor::Tool;
use super::speed::TOP_RUNG;
use crate::engine::{Button, Icon};

const TOOLS: [(&str, &str, Icon, Tool); 4] = [
    ("Draw", "draw", Icon::PENCIL, Tool::Draw),
    ("Erase", "erase", Icon::ERASER, Tool::Erase),
    ("Select", "select", SELECT, Tool::Select),
    ("Pan", "pan", PAN, Tool::Pan),
];

const FOR_SELECTION: [(&str, &str, Icon); 10] = [
    ("Deselect", "deselect", Icon::CHECK),
    ("Cut", "cut", CUT),
    ("Copy", "copy", COPY),
    ("Rotate", "rotate", ROTATE),
    ("Flip left to right", "flip-across", FLIP_ACROSS),
    ("Flip top to bottom", "flip-down", FLIP_DOWN),
    ("Delete", "clear", BIN),
    ("Random fill", "random", Icon::DICE),
    ("What is this?", "identify", Icon::BULB),
    ("Paste", "paste", PASTE),
];

impl Life {
    pub(super) fn tools(&self) -> Vec<Button> {
        let document = self.document.borrow();
        let button = |label, command, icon| Button::new(label, command).icon(icon);
        let mut buttons = Vec::new();
        if document.selection.is_some() {
            for (label, command, icon) in FOR_SELECTION {
                buttons.push(button(label, command, icon).disabled(command == "paste" && self.clipboard.is_empty()));
            }
        } else {
            for (label, command, icon, tool) in TOOLS {
                // These two give way to the slider: the pencil erases from a live cell, and two fingers pan.
                let is_spare = matches!(tool, Tool::Erase | Tool::Pan) && self.editor.tool != tool;
                if !(is_spare && self.view.camera.is_narrow()) {
                    buttons.push(button(label, command, icon).pressed(self.editor.tool == tool));
                }
            }
            if self.editor.tool == Tool::Select && !self.clipboard.is_empty() {
                buttons.push(button("Paste", "paste", PASTE));
            }
            buttons.push(button("Fit the pattern", "fit", FIT));
        }
        buttons.push(button("Undo", "undo", Icon::UNDO).disabled(!document.can_undo()));
        buttons.push(button("Redo", "redo", Icon::REDO).disabled(!document.can_redo()));
        if document.selection.is_none() {
            buttons.push(
                button("Step back", "back", BACK)
                    .disabled(document.universe.generation() <= document.start().generation),
            );
            buttons.push(button("Step", "step", STEP));
            buttons.push(Button::new("Speed", "speed").slider(self.speed.rung(), TOP_RUNG));
        }
        buttons
    }
}
