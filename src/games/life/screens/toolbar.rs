//! The strip of tools above the playfield. A narrow box folds it from the end, so the most needed come first.

use super::speed::TOP_RUNG;
use super::{Command, Edit, Tool};
use crate::engine::{Button, Icon};
use crate::games::life::Life;
use crate::games::life::about::PALETTE;

const SELECT: Icon = Icon("M4 8V4h4m3 0h2m3 0h4v4m0 3v2m0 3v4h-4m-3 0h-2m-3 0H4v-4m0-3v-2");
const PAN: Icon = Icon("M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3");
const FIT: Icon = Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m6-5h4v4h-4z");
const ZOOM_IN: Icon = Icon("M4 10a6 6 0 1 0 0-.1m11 5 6 6M7 10h6m-3-3v6");
const ZOOM_OUT: Icon = Icon("M4 10a6 6 0 1 0 0-.1m11 5 6 6M7 10h6");
const STEP: Icon = Icon("m6 6 8 6-8 6zm12 0v12");
const BACK: Icon = Icon("m18 6-8 6 8 6zM6 6v12");
const CUT: Icon = Icon("M7 4l9 12M17 4 8 16m1 2a2.5 2.5 0 1 0 0 .1m11-.1a2.5 2.5 0 1 0 0 .1");
const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
const PASTE: Icon = Icon("M9 3h6v4H9zM9 5H5v16h14V5h-4");
const ROTATE: Icon = Icon("M4 12h9v8H4zm5-7h4a6 6 0 0 1 6 6v2m-3-3 3 3 3-3");
const FLIP_ACROSS: Icon = Icon("M12 3v18M8 7v10H3zm8 0v10h5z");
const FLIP_DOWN: Icon = Icon("M3 12h18M7 8h10V3zm0 8h10v5z");

impl Life {
    pub(super) fn main_toolbar(&self) -> Vec<Button> {
        let tool =
            |label, tool, icon| self.button(label, Command::UseTool(tool), icon).pressed(self.tools.chosen == tool);
        let is_at_earliest = {
            let document = self.document.borrow();
            document.universe.generation() <= document.past().earliest()
        };
        let mut buttons = vec![
            self.button("Step back", Command::StepBack, BACK).disabled(is_at_earliest).repeats(),
            self.button("Step", Command::Step, STEP).repeats(),
            Button::new("Speed", Command::SetSpeed).slider(self.speed.rung(), TOP_RUNG),
            self.undo_button(),
            self.button("Fit", Command::Fit, FIT),
            tool("Draw", Tool::Draw, Icon::PENCIL),
            tool("Erase", Tool::Erase, Icon::ERASER),
            tool("Select", Tool::Select, SELECT),
            tool("Pan", Tool::Pan, PAN),
        ];
        // A phone has room for few, and has the pinch, so there these come after the tools.
        let place = if self.playfield.camera.is_narrow() { buttons.len() } else { 4 };
        buttons.insert(place, self.button("Zoom in", Command::ZoomIn, ZOOM_IN).repeats());
        buttons.insert(place, self.button("Zoom out", Command::ZoomOut, ZOOM_OUT).repeats());
        buttons.insert(place, self.redo_button());
        if self.applies(Command::ShowStates) {
            let state = self.tools.pencil(&self.document.borrow().universe.rule());
            buttons.insert(3, self.button(&format!("State {state}"), Command::ShowStates, PALETTE));
        }
        if let Some(tour) = &self.tour {
            buttons.insert(0, Button::new("Next stop", Command::ShowTourStop(tour.stop + 1)).primary());
            buttons.insert(1, self.button("End tour", Command::EndTour, Icon::CLOSE));
        }
        if self.applies(Command::Edit(Edit::Paste)) {
            buttons.push(self.button("Paste", Command::Edit(Edit::Paste), PASTE));
        }
        buttons
    }

    pub(super) fn selection_toolbar(&self) -> Vec<Button> {
        let edit = |label, edit, icon| self.button(label, Command::Edit(edit), icon);
        vec![
            self.button("Deselect", Command::Deselect, Icon::CHECK),
            edit("Rotate", Edit::Rotate, ROTATE),
            edit("Copy", Edit::Copy, COPY),
            edit("Paste", Edit::Paste, PASTE),
            edit("Delete", Edit::Clear, Icon::BIN),
            self.undo_button(),
            self.redo_button(),
            edit("Cut", Edit::Cut, CUT),
            edit("Mirror", Edit::FlipAcross, FLIP_ACROSS),
            edit("Flip", Edit::FlipDown, FLIP_DOWN),
            edit("Random", Edit::RandomFill, Icon::DICE),
            self.button("What is this?", Command::Identify, Icon::BULB),
        ]
    }

    fn undo_button(&self) -> Button {
        self.button("Undo", Command::Edit(Edit::Undo), Icon::UNDO)
            .disabled(!self.document.borrow().can_undo())
            .repeats()
    }

    fn redo_button(&self) -> Button {
        self.button("Redo", Command::Edit(Edit::Redo), Icon::REDO)
            .disabled(!self.document.borrow().can_redo())
            .repeats()
    }

    fn button(&self, label: &str, command: Command, icon: Icon) -> Button {
        Button::new(label, command).icon(icon).disabled(!self.applies(command))
    }
}
