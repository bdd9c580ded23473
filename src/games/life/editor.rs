//! The editing tools: strokes, and the selection with all that can be done to it.

use super::document::Document;
use super::rect::{Cell, Rect};
use super::sim::Builder;
use super::sim::tree::{Cells, Combine, Turn};
use super::view::Camera;
use crate::engine::{Error, Motion, Pixel, Pointer, PointerButton, Result, Rng};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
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
    Stroke { last: Cell, how: Combine, has_changed: bool },
    Select { anchor: Rect, before: Option<Rect>, has_moved: bool },
    Move { last: Cell, has_moved: bool },
    Pan { last: Pixel },
}

/// Selected cells that have been pasted, moved or turned. They hover, so that moving on uncovers what lay beneath.
struct Floating {
    beneath: Cells,
    /// With the selection's top left at the origin.
    cells: Cells,
    /// The universe's revision and generation when they were laid down. Any other change fixes them in place.
    laid: (u64, u128),
}

#[derive(Default)]
pub struct Editor {
    pub tool: Tool,
    /// The cell under the mouse, or the one that the keys have moved to.
    pub cursor: Option<Cell>,
    drag: Option<Drag>,
    floating: Option<Floating>,
}

impl Editor {
    pub fn css_cursor(&self, document: &Document, camera: &Camera) -> &'static str {
        let is_over_selection =
            self.cursor.zip(document.selection).is_some_and(|(at, rect)| rect.contains(&Rect::cell(at)));
        match (self.drag, self.tool_at(camera)) {
            (Some(Drag::Pan { .. }), _) => "grabbing",
            (_, Tool::Pan) => "grab",
            (_, Tool::Select) if is_over_selection => "move",
            _ => "crosshair",
        }
    }

    /// Cells too small to see cannot be drawn, so there the pencil pans.
    pub fn tool_at(&self, camera: &Camera) -> Tool {
        if camera.shrink > 0 && self.tool != Tool::Select { Tool::Pan } else { self.tool }
    }

    /// Returns whether any cell was drawn or erased.
    pub fn pointer(&mut self, pointer: Pointer, document: &mut Document, camera: &mut Camera) -> Result<bool> {
        let cell = camera.cell_at(pointer.at);
        self.cursor = (!pointer.touch && pointer.motion != Motion::Leave).then_some(cell);
        match (pointer.motion, self.drag) {
            (Motion::Zoom(factor), _) => camera.zoom(factor, pointer.at),
            (Motion::Pan(right, down), _) => camera.pan(-right, -down),
            (Motion::Down, _) => return self.press(pointer, document, camera),
            (Motion::Drag, Some(drag)) => return self.drag_to(drag, pointer.at, document, camera),
            (Motion::Up | Motion::Cancel, Some(drag)) => {
                self.drag = None;
                match (drag, pointer.motion == Motion::Cancel) {
                    (Drag::Stroke { has_changed: true, .. } | Drag::Move { has_moved: true, .. }, true) => {
                        document.abandon_action()
                    }
                    (Drag::Stroke { has_changed: true, .. } | Drag::Move { has_moved: true, .. }, false) => {
                        document.hold_action_open(false)
                    }
                    (Drag::Select { before, .. }, true) => document.selection = before,
                    (Drag::Select { has_moved: false, .. }, false) => document.selection = None,
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(false)
    }

    fn press(&mut self, pointer: Pointer, document: &mut Document, camera: &Camera) -> Result<bool> {
        let (cell, under) = (camera.cell_at(pointer.at), camera.cells_at(pointer.at));
        let tool = match pointer.button {
            PointerButton::Left if pointer.shift => Tool::Select,
            PointerButton::Left => self.tool_at(camera),
            PointerButton::Right if camera.shrink == 0 => Tool::Erase,
            _ => Tool::Pan,
        };
        self.drag = Some(match tool {
            Tool::Pan => Drag::Pan { last: pointer.at },
            Tool::Select if document.selection.is_some_and(|rect| rect.contains(&under)) => {
                Drag::Move { last: cell, has_moved: false }
            }
            Tool::Select => Drag::Select { anchor: under, before: document.selection, has_moved: false },
            Tool::Draw | Tool::Erase => {
                let how = if tool == Tool::Erase || is_alive(document, cell) { Combine::Remove } else { Combine::Add };
                document.selection = None;
                return self.paint(document, [cell, cell], how, false);
            }
        });
        Ok(false)
    }

    fn drag_to(&mut self, drag: Drag, at: Pixel, document: &mut Document, camera: &mut Camera) -> Result<bool> {
        let cell = camera.cell_at(at);
        match drag {
            Drag::Pan { last } => {
                camera.pan(last.x - at.x, last.y - at.y);
                self.drag = Some(Drag::Pan { last: at });
            }
            Drag::Stroke { last, how, has_changed } if last != cell && camera.shrink == 0 => {
                return self.paint(document, [last, cell], how, has_changed);
            }
            Drag::Select { anchor, before, has_moved } if has_moved || anchor != camera.cells_at(at) => {
                self.select(document, Some(anchor.union(&camera.cells_at(at))));
                self.drag = Some(Drag::Select { anchor, before, has_moved: true });
            }
            Drag::Move { last, has_moved } if last != cell => {
                if !has_moved {
                    document.begin_action();
                    document.hold_action_open(true);
                }
                self.drag = Some(Drag::Move { last: cell, has_moved: true });
                self.move_selection(document, [cell[0] - last[0], cell[1] - last[1]])?;
            }
            _ => {}
        }
        Ok(false)
    }

    /// Goes on with a stroke. Its step of undo opens with its first change.
    fn paint(
        &mut self,
        document: &mut Document,
        [from, to]: [Cell; 2],
        how: Combine,
        has_changed: bool,
    ) -> Result<bool> {
        let cells = stroke(document, from, to, how)?;
        self.drag = Some(Drag::Stroke { last: to, how, has_changed: has_changed || cells.is_some() });
        let Some(cells) = cells else { return Ok(false) };
        if !has_changed {
            document.begin_action();
            document.hold_action_open(true);
        }
        document.amend_cells(cells).map(|()| true)
    }

    pub fn select(&mut self, document: &mut Document, rect: Option<Rect>) {
        document.selection = rect.and_then(|rect| rect.overlap(&document.universe.rule().world.rect()));
        self.floating = None;
    }

    pub fn toggle(document: &mut Document, cell: Cell) -> Result<()> {
        let how = if is_alive(document, cell) { Combine::Remove } else { Combine::Add };
        stroke(document, cell, cell, how)?.map_or(Ok(()), |cells| document.change(cells))
    }

    /// The selection, its cells with its top left at the origin, and the pattern without them.
    pub fn lift(&self, document: &mut Document) -> Result<(Rect, Cells, Cells)> {
        let rect = document.selection.ok_or_else(|| Error::new("Select some cells first"))?;
        let universe = &mut document.universe;
        if let Some(floating) =
            self.floating.as_ref().filter(|it| it.laid == (universe.revision(), universe.generation()))
        {
            return Ok((rect, floating.cells.clone(), floating.beneath.clone()));
        }
        let (all, tree) = (universe.cells(), &mut universe.tree);
        let inside = tree.crop(&all, &rect)?;
        Ok((rect, tree.shift(&inside, [-rect.left, -rect.top])?, tree.combine(&all, &inside, Combine::Remove)?))
    }

    /// Lays cells over `beneath` at `rect`, and selects them, within the open step of undo.
    pub fn lay(&mut self, document: &mut Document, rect: Rect, cells: Cells, beneath: Cells) -> Result<()> {
        let tree = &mut document.universe.tree;
        if !Rect::ALL.contains(&rect) {
            return Err(Error::new("That would reach past the edge of the plane"));
        }
        let placed = tree.shift(&cells, rect.corner())?;
        let all = tree.combine(&beneath, &placed, Combine::Add)?;
        document.amend_cells(all)?;
        document.selection = Some(rect);
        let laid = (document.universe.revision(), document.universe.generation());
        self.floating = Some(Floating { beneath, cells, laid });
        Ok(())
    }

    pub fn move_selection(&mut self, document: &mut Document, by: Cell) -> Result<()> {
        let (rect, cells, beneath) = self.lift(document)?;
        self.lay(document, rect.moved(by), cells, beneath)
    }

    /// Reflects the selection about its middle, in each of these ways in turn.
    pub fn turn_selection(&mut self, document: &mut Document, turns: &[Turn]) -> Result<()> {
        let (mut rect, mut cells, beneath) = self.lift(document)?;
        for &turn in turns {
            let (width, height) = (rect.width(), rect.height());
            let back = match turn {
                Turn::LeftRight => [width, 0],
                Turn::UpDown => [0, height],
                Turn::Diagonal => {
                    // Rounding toward zero brings four quarter turns back to where they began.
                    let slide = (width - height) / 2;
                    rect = Rect::sized([rect.left + slide, rect.top - slide], height, width);
                    [0, 0]
                }
            };
            let turned = document.universe.tree.turn(&cells, turn)?;
            cells = document.universe.tree.shift(&turned, back)?;
        }
        document.begin_action();
        self.lay(document, rect, cells, beneath)
    }

    /// Replaces what lies in `area` with random cells.
    pub fn fill(document: &mut Document, area: &Rect, rng: &mut Rng, percent: u32) -> Result<()> {
        let (all, tree) = (document.universe.cells(), &mut document.universe.tree);
        let (soup, inside) = (tree.random_fill(rng, area, percent)?, tree.crop(&all, area)?);
        let outside = tree.combine(&all, &inside, Combine::Remove)?;
        let all = tree.combine(&outside, &soup, Combine::Add)?;
        document.change(all)
    }
}

fn is_alive(document: &mut Document, cell: Cell) -> bool {
    let cells = document.universe.cells();
    document.universe.tree.is_alive(&cells, cell)
}

/// The pattern with a gapless line drawn or erased, if that changes it.
fn stroke(document: &mut Document, from: Cell, to: Cell, how: Combine) -> Result<Option<Cells>> {
    // Further than any pointer moves between two events, unless the view jumped in between.
    const LONGEST: i128 = 1 << 14;
    let [right, down] = [from[0] - to[0], from[1] - to[1]].map(|distance| distance.clamp(-LONGEST, LONGEST) as i64);
    let steps = right.abs().max(down.abs()).max(1);
    let mut line = Builder::default();
    for step in 0..=steps {
        let along = |distance: i64| (distance * step * 2 + steps).div_euclid(steps * 2);
        line.add_run(along(right), along(down), 1)?;
    }
    let (before, world) = (document.universe.cells(), document.universe.rule().world.rect());
    let tree = &mut document.universe.tree;
    let line = line.finish(tree)?;
    let line = tree.shift(&line, to)?;
    let line = tree.crop(&line, &world)?;
    let after = tree.combine(&before, &line, how)?;
    Ok((after != before).then_some(after))
}
