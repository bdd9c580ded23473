//! The picture: the pattern through the camera, the world's edge, and the editor's marks.

mod camera;
mod painter;
mod raster;

pub use camera::Camera;
use painter::{Painter, Scene, TRAIL};
use raster::Raster;

use super::rect::Rect;
use super::rule::Topology;
use super::sim::Universe;
use super::sim::tree::{Cells, Tree};
use crate::engine::{Colour, Frame, Look, Rect as PixelRect};

/// What the editor wants shown over the cells.
#[derive(Default)]
pub struct Marks {
    pub selection: Option<Rect>,
    /// The cell that a click or a key would change.
    pub cursor: Option<Rect>,
}

pub struct View {
    pub camera: Camera,
    pub trails: bool,
    painter: Painter,
    present: Raster,
    /// Earlier generations as they were drawn, newest first.
    past: Vec<Raster>,
    /// The universe's revision and generation, and the visible cells, when `present` was made.
    shown: Option<(u64, u128, Rect)>,
    /// The ticks since the generation changed, and how many the change should take to show.
    change: (u32, u32),
}

impl View {
    pub fn new(subject: Rect) -> Self {
        let (painter, present) = Default::default();
        Self {
            camera: Camera::new(subject),
            trails: false,
            painter,
            present,
            past: Vec::new(),
            shown: None,
            change: (0, 0),
        }
    }

    /// Has the next generation drawn grow in over that many ticks.
    pub fn begin_change(&mut self, ticks: u32) {
        self.change = (0, ticks);
    }

    /// Returns whether the picture changes.
    pub fn animate(&mut self) -> bool {
        self.change.0 = self.change.0.saturating_add(1);
        self.change.0 <= self.change.1
    }

    pub fn draw(&mut self, frame: &mut Frame, look: &Look, universe: &mut Universe, marks: &Marks) {
        self.refresh(universe);
        let (ticks, length) = self.change;
        let is_smooth = !look.calm && self.camera.size >= 4 && ticks < length;
        let change = if is_smooth { ticks as f32 / length as f32 } else { 1.0 };
        let scene =
            Scene { camera: &self.camera, present: &self.present, past: &self.past, trails: self.trails, change };
        self.painter.paint(frame, look, &scene);

        let (palette, line) = (look.palette, (look.ratio + 0.5).max(1.0) as i32);
        let world = universe.rule().world;
        if world.is_bounded() {
            let inside = self.camera.pixels_of(&world.rect());
            outline(frame, inside, 1 << 14, 0, palette.surface);
            // A dashed edge can be crossed; a solid one is a wall.
            outline(
                frame,
                inside,
                2 * line,
                if world.topology == Topology::Torus { 6 * line } else { 0 },
                palette.wall,
            );
        }
        if let Some(selection) = marks.selection.map(|cells| self.camera.pixels_of(&cells)) {
            frame.fill_rect(selection, palette.accent.alpha(36));
            outline(frame, selection, 2 * line, 5 * line, palette.accent);
        }
        if let Some(cursor) = marks.cursor.filter(|_| self.camera.size >= 4) {
            outline(frame, self.camera.pixels_of(&cursor), line, 0, palette.accent);
        }
    }

    fn refresh(&mut self, universe: &mut Universe) {
        let now = (universe.revision(), universe.generation(), self.camera.visible());
        let before = self.shown.replace(now);
        if before == Some(now) && self.present.shrink == self.camera.shrink {
            return;
        }
        let previous = std::mem::replace(&mut self.present, Raster::blank(&self.camera));
        match universe.tiles() {
            Some(tiles) => self.present.add_tiles(tiles),
            None => {
                let cells = universe.cells();
                self.present.add_cells(&mut universe.tree, &cells);
            }
        }
        match before {
            Some((revision, generation, _)) if revision == now.0 && previous.shrink == self.present.shrink => {
                if generation != now.1 {
                    self.past.truncate(if self.trails { TRAIL - 1 } else { 0 });
                    self.past.insert(0, previous);
                }
            }
            _ => self.past.clear(),
        }
    }
}

/// Draws a whole pattern to fill a small frame.
pub fn thumbnail(frame: &mut Frame, look: &Look, tree: &mut Tree, cells: &Cells) {
    let bounds = tree.summary(cells).bounds.unwrap_or(Rect::cell([0, 0]));
    let mut camera = Camera::new(bounds.grown(2));
    camera.resize(frame.width(), frame.height(), look.ratio / 2.0);
    let mut present = Raster::blank(&camera);
    present.add_cells(tree, cells);
    Painter::default().paint(
        frame,
        look,
        &Scene { camera: &camera, present: &present, past: &[], trails: false, change: 1.0 },
    );
}

/// A line around the outside of `rect`, in dashes of that length unless it is 0.
fn outline(frame: &mut Frame, rect: PixelRect, thickness: i32, dash: i32, colour: Colour) {
    let outer = rect.inset(-thickness);
    let (length, stride) = if dash == 0 { (1 << 20, 1 << 20) } else { (dash, dash as usize * 3 / 2) };
    for x in (0..outer.width).step_by(stride) {
        for y in [outer.y, rect.y + rect.height] {
            frame.fill_rect(PixelRect::new(outer.x + x, y, length.min(outer.width - x), thickness), colour);
        }
    }
    for y in (0..outer.height).step_by(stride) {
        for x in [outer.x, rect.x + rect.width] {
            frame.fill_rect(PixelRect::new(x, outer.y + y, thickness, length.min(outer.height - y)), colour);
        }
    }
}
