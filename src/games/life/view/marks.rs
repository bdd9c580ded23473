//! What is drawn around and over the cells: the world's edge, the selection, the cursor and the author's labels.

use std::rc::Rc;

use super::camera::Camera;
use super::stamps::outside_hexagon;
use crate::engine::{Colour, Frame, Look, Pixel, Point, Rect as PixelRect};
use crate::games::life::files::script::scale;
use crate::games::life::rules::caption::{Label, Script};
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::world::{Topology, World};

/// The size of a letter, in dots.
const LETTER: Pixel = Pixel { x: 7, y: 13 };
/// Its length, in line widths.
const ARROWHEAD: i32 = 12;

#[derive(Default)]
pub struct Marks {
    pub selection: Vec<Rect>,
    /// The cell that a click or a key would change.
    pub cursor: Option<Rect>,
    pub script: Rc<Script>,
}

impl Marks {
    pub fn draw(&self, frame: &mut Frame, look: &Look, camera: &Camera) {
        let (accent, line) = (look.palette.accent, line_width(look));
        for cells in &self.selection {
            let strips = camera.strips_of(cells);
            strips.iter().for_each(|&strip| frame.fill_rect(strip, accent.alpha(36)));
            outline(frame, &strips, 2 * line, 5 * line, accent);
        }
        if let Some(cursor) = self.cursor.filter(|_| camera.size >= 4) {
            let cell = camera.pixels_of(&cursor);
            if camera.is_hexagonal {
                let gap = |at| outside_hexagon(at, middle_of(cell), camera.size, camera.pitch()).abs() - line as f32;
                frame.shape(cell.inset(-camera.size / 2), accent, &gap);
            } else {
                outline(frame, &[cell], line, 0, accent);
            }
        }
        // From much further away than they were meant for, they would only cover each other.
        let is_in_range = |label: &&Label| scale(label.zoom).is_none_or(|meant| camera.scale() * 4.0 >= meant);
        for label in self.script.labels.iter().filter(is_in_range) {
            draw_label(frame, look, camera, label);
        }
    }
}

/// Covers what lies outside a bounded world.
pub fn draw_world(frame: &mut Frame, look: &Look, camera: &Camera, world: World) {
    if world.is_bounded() {
        let (inside, line) = (camera.strips_of(&world.rect()), line_width(look));
        outline(frame, &inside, 1 << 14, 0, look.palette.surface);
        // A dashed edge can be crossed; a solid one is a wall.
        outline(
            frame,
            &inside,
            2 * line,
            if world.topology == Topology::Box { 0 } else { 6 * line },
            look.palette.wall,
        );
    }
}

/// Shows how twisted edges are joined: arrows with as many heads come to lie on each other.
pub fn draw_arrows(frame: &mut Frame, look: &Look, camera: &Camera, world: World) {
    let Some(arrows) = world.arrows() else { return };
    let (inside, line) = (world.rect(), line_width(look));
    let row = |y| camera.pixels_of(&Rect { top: y, bottom: y, ..inside });
    // The row with the cell (0, 0) is the middle one.
    let (top, bottom, middle) = (row(inside.top), row(inside.bottom), row(0));
    let edges = [
        PixelRect { height: 0, ..top },
        PixelRect { y: bottom.y + bottom.height, height: 0, ..bottom },
        PixelRect { width: 0, ..middle },
        PixelRect { x: middle.x + middle.width, width: 0, ..middle },
    ];
    for (edge, arrow) in edges.iter().zip(&arrows) {
        let (middle, length) = (middle_of(*edge), (ARROWHEAD * line) as f32);
        for head in 0..arrow.heads {
            let gap = |at: Point| {
                let (x, y) = (at.x - middle.x, at.y - middle.y);
                let (along, across) = if edge.height == 0 { (x, y.abs()) } else { (y, x.abs()) };
                let behind_tip = if arrow.is_reversed { along } else { -along } + length * f32::from(head);
                let (side, back) = (across * 0.83 - behind_tip * 0.55, behind_tip - length);
                if side > back { side } else { back }
            };
            frame.shape(edge.inset(-ARROWHEAD * line), look.palette.accent, &gap);
        }
    }
}

fn middle_of(pixels: PixelRect) -> Point {
    Point::new(pixels.x as f32 + pixels.width as f32 / 2.0, pixels.y as f32 + pixels.height as f32 / 2.0)
}

/// Covers all but the box around some cells, whose grid lines are that wide.
pub fn crop(frame: &mut Frame, look: &Look, camera: &Camera, cells: &Rect, line: i32) {
    let inside = camera.pixels_of(cells);
    let kept = if camera.is_hexagonal {
        // The tips of the first and last rows stand out.
        let tip = camera.pitch() / 6;
        PixelRect { y: inside.y - tip, height: inside.height + 2 * tip, ..inside }
    } else {
        // A cell has its grid lines on two sides, so those of its neighbours close the other two.
        PixelRect::new(inside.x - line, inside.y - line, inside.width + line, inside.height + line)
    };
    outline(frame, &[kept], 1 << 14, 0, look.palette.surface);
}

pub fn line_width(look: &Look) -> i32 {
    ((look.ratio + 0.5) as i32).max(1)
}

fn draw_label(frame: &mut Frame, look: &Look, camera: &Camera, label: &Label) {
    let cell = Rect::cell(label.at);
    if !camera.visible().contains(&cell) {
        return;
    }
    let mut lines = vec![String::new()];
    for letter in label.text.chars() {
        match lines.last_mut() {
            Some(line) if letter == 'n' && line.ends_with('\\') => {
                line.pop();
                lines.push(String::new());
            }
            Some(line) => line.push(if letter.is_ascii_graphic() || letter == ' ' { letter } else { '?' }),
            None => {}
        }
    }
    let (cell, dot) = (camera.pixels_of(&cell), line_width(look));
    let height = (LETTER.y + 2) * dot;
    let mut middle =
        Pixel { x: cell.x + cell.width / 2, y: cell.y + (cell.height - (lines.len() as i32 - 1) * height) / 2 };
    for line in &lines {
        let width = (line.len() as i32 + 1) * LETTER.x * dot;
        let plate = PixelRect::new(middle.x - width / 2, middle.y - height / 2, width, height);
        frame.fill_rect(plate, look.palette.field.alpha(210));
        frame.text(line, middle, dot, look.palette.accent);
        middle.y += height;
    }
}

/// A line around the outside of strips that lie one below the other, in dashes of that length unless it is 0.
fn outline(frame: &mut Frame, strips: &[PixelRect], thickness: i32, dash: i32, colour: Colour) {
    let (length, stride) = if dash == 0 { (1 << 20, 1 << 20) } else { (dash, dash as usize * 3 / 2) };
    for (index, strip) in strips.iter().enumerate() {
        let outer = strip.inset(-thickness);
        let (is_first, is_last) = (index == 0, index + 1 == strips.len());
        for x in (0..outer.width).step_by(stride) {
            for (_, y) in [(is_first, outer.y), (is_last, strip.y + strip.height)].into_iter().filter(|edge| edge.0) {
                frame.fill_rect(PixelRect::new(outer.x + x, y, length.min(outer.width - x), thickness), colour);
            }
        }
        let top = if is_first { outer.y } else { strip.y };
        let height = strip.y + strip.height + if is_last { thickness } else { 0 } - top;
        for y in (0..height).step_by(stride) {
            for x in [outer.x, strip.x + strip.width] {
                frame.fill_rect(PixelRect::new(x, top + y, thickness, length.min(height - y)), colour);
            }
        }
    }
}
