//! What the pointer does with each tool.

use serde::{Deserialize, Serialize};

use crate::engine::{Motion, Pixel, Pointer, PointerButton, Result};
use crate::games::life::rules::document::Document;
use crate::games::life::rules::rect::{Cell, Rect};
use crate::games::life::rules::rule::{Rule, State};
use crate::games::life::view::Camera;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    #[default]
    Draw,
    Erase,
    Select,
    Pan,
}

/// What the pointer is doing while it is down.
#[derive(Clone, Copy)]
enum Drag {
    Stroke { last: Cell, state: State, has_changed: bool },
    Select { anchor: Rect, before: Option<Rect>, has_moved: bool },
    Move { last: Cell, has_moved: bool },
    Pan { last: Pixel },
}

#[derive(Default)]
pub struct Tools {
    pub chosen: Tool,
    /// The cell under the mouse, or the one that the keys have moved to.
    pub cursor: Option<Cell>,
    /// The state that was last chosen to draw in, or 0.
    pub state: State,
    /// How many patterns have been stamped.
    pub stamps: usize,
    /// The player's own tool, while Select stands in for it to place what was stamped or pasted.
    set_aside: Option<Tool>,
    drag: Option<Drag>,
}

impl Tools {
    pub fn choose(&mut self, tool: Tool) {
        self.chosen = tool;
        self.set_aside = None;
    }

    pub fn begin_placing(&mut self) {
        self.set_aside.get_or_insert(self.chosen);
        self.chosen = Tool::Select;
    }

    /// The player's own choice, which placing a selection only borrows from.
    pub fn own(&self) -> Tool {
        self.set_aside.unwrap_or(self.chosen)
    }

    /// Gives the player's own tool back, once nothing is selected.
    pub fn finish_placing(&mut self, document: &Document) {
        if let (Some(tool), None) = (self.set_aside, document.selection()) {
            self.choose(tool);
        }
    }

    /// The state that the pencil draws under that rule.
    pub fn pencil(&self, rule: &Rule) -> State {
        if (1..rule.states()).contains(&self.state.into()) { self.state } else { 1 }
    }

    /// Cells too small to see cannot be drawn, so there the pencil pans.
    pub fn in_effect(&self, camera: &Camera) -> Tool {
        if camera.shrink > 0 && self.chosen != Tool::Select { Tool::Pan } else { self.chosen }
    }

    /// Where an edit by key goes: the cursor, or if that is out of sight, the middle of the view.
    pub fn cursor_in_view(&self, camera: &Camera) -> Cell {
        let in_view = self.cursor.filter(|&cell| camera.visible().contains(&Rect::cell(cell)));
        in_view.unwrap_or(camera.cell_at(camera.middle()))
    }

    /// The cell that a click would change.
    pub fn aim(&self, document: &Document, camera: &Camera) -> Option<Rect> {
        let draws = matches!(self.in_effect(camera), Tool::Draw | Tool::Erase);
        let cell = Rect::cell(self.cursor?);
        (draws && document.universe.rule().world.rect().contains(&cell) && !document.is_selected(&cell)).then_some(cell)
    }

    pub fn css_cursor(&self, document: &Document, camera: &Camera) -> &'static str {
        let is_over_selection = self.cursor.is_some_and(|cell| document.is_selected(&Rect::cell(cell)));
        match (self.drag, self.in_effect(camera)) {
            (Some(Drag::Pan { .. }), _) => "grabbing",
            _ if is_over_selection && self.chosen != Tool::Pan => "move",
            (_, Tool::Pan) => "grab",
            _ => "crosshair",
        }
    }

    /// Returns whether any cell was drawn or erased.
    pub fn pointer(&mut self, pointer: Pointer, document: &mut Document, camera: &mut Camera) -> Result<bool> {
        self.cursor = (!pointer.touch && pointer.motion != Motion::Leave).then(|| camera.cell_at(pointer.at));
        match pointer.motion {
            Motion::Zoom(factor) => camera.zoom(factor, pointer.at),
            Motion::Pan { dx, dy } => camera.pan(-dx, -dy),
            Motion::Down => return self.press(pointer, document, camera),
            Motion::Drag => return self.drag_to(pointer.at, document, camera),
            Motion::Up => self.release(document),
            Motion::Cancel => self.take_back(document),
            Motion::Hover | Motion::Leave => {}
        }
        Ok(false)
    }

    fn press(&mut self, pointer: Pointer, document: &mut Document, camera: &Camera) -> Result<bool> {
        let cell = camera.cell_at(pointer.at);
        let under = camera.cells_at(pointer.at);
        let is_on_selection = document.is_selected(&under);
        let tool = match pointer.button {
            PointerButton::Left if pointer.shift || (is_on_selection && self.chosen != Tool::Pan) => Tool::Select,
            PointerButton::Left => self.in_effect(camera),
            PointerButton::Right if camera.shrink == 0 => Tool::Erase,
            PointerButton::Right | PointerButton::Middle => Tool::Pan,
        };
        self.drag = Some(match tool {
            Tool::Pan => Drag::Pan { last: pointer.at },
            Tool::Select if is_on_selection => Drag::Move { last: cell, has_moved: false },
            Tool::Select => Drag::Select { anchor: under, before: document.selection(), has_moved: false },
            Tool::Draw | Tool::Erase => {
                let pencil = self.pencil(&document.universe.rule());
                let state = if tool == Tool::Erase { 0 } else { document.pencil_at(cell, pencil) };
                document.select(None);
                Drag::Stroke { last: cell, state, has_changed: document.draw_line(cell, cell, state, true)? }
            }
        });
        Ok(matches!(self.drag, Some(Drag::Stroke { has_changed: true, .. })))
    }

    fn drag_to(&mut self, at: Pixel, document: &mut Document, camera: &mut Camera) -> Result<bool> {
        let cell = camera.cell_at(at);
        match &mut self.drag {
            Some(Drag::Pan { last }) => {
                camera.pan(last.x - at.x, last.y - at.y);
                *last = at;
            }
            Some(Drag::Stroke { last, state, has_changed }) if *last != cell && camera.shrink == 0 => {
                let changes = document.draw_line(*last, cell, *state, !*has_changed)?;
                *last = cell;
                *has_changed |= changes;
                return Ok(changes);
            }
            Some(Drag::Select { anchor, has_moved, .. }) if *has_moved || *anchor != camera.cells_at(at) => {
                document.select(Some(anchor.union(&camera.cells_at(at))));
                *has_moved = true;
            }
            Some(Drag::Move { last, has_moved }) if *last != cell && document.selection().is_some() => {
                if !*has_moved {
                    document.begin_long_step();
                    *has_moved = true;
                }
                document.drag_selection([cell[0] - last[0], cell[1] - last[1]])?;
                *last = cell;
            }
            _ => {}
        }
        Ok(false)
    }

    fn release(&mut self, document: &mut Document) {
        match self.drag.take() {
            Some(Drag::Stroke { has_changed: true, .. } | Drag::Move { has_moved: true, .. }) => {
                document.end_long_step()
            }
            Some(Drag::Select { has_moved: false, .. }) => document.select(None),
            _ => {}
        }
    }

    fn take_back(&mut self, document: &mut Document) {
        match self.drag.take() {
            Some(Drag::Stroke { has_changed: true, .. } | Drag::Move { has_moved: true, .. }) => {
                document.abandon_step()
            }
            Some(Drag::Select { before, has_moved: true, .. }) => document.select(before),
            _ => {}
        }
    }
}
