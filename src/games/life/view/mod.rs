//! The picture: the pattern through the camera, the world's edge, and the editor's marks.

mod camera;
mod marks;
mod painter;
pub mod pin;
mod raster;
mod stamps;

pub use camera::Camera;
pub use marks::{Marks, line_width};
use painter::{Painter, Scene};
use raster::Raster;
use stamps::{SHADES, Style};

use super::Life;
use super::rules::rect::Rect;
use super::rules::sim::Universe;
use super::rules::world::World;
use crate::engine::{Frame, Look, Rect as PixelRect, Result, View};

/// In CSS pixels.
const SMALL_FIGURE: f32 = 120.0;

impl View for Life {
    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        let document = self.document.get_mut();
        let cursor = if look.autoplay { None } else { self.tools.aim(document, &self.playfield.camera) };
        let marks = Marks { selection: document.selected_areas(), cursor, script: document.caption.script.clone() };
        self.playfield.draw(frame, look, &mut document.universe, &marks);
    }

    fn animate(&mut self) -> bool {
        self.playfield.animate()
    }

    fn pixels_of(&self, cells: PixelRect) -> Option<PixelRect> {
        let block = Rect::sized([cells.x.into(), cells.y.into()], cells.width.into(), cells.height.into());
        Some(self.playfield.camera.pixels_of(&block))
    }

    fn drop_pictures(&mut self) {
        self.playfield.drop_pictures();
    }

    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, look: &Look) {
        self.draw_picture(picture, frame, look);
    }
}

/// All that decides a raster.
#[derive(Clone, Copy, PartialEq)]
struct Sight {
    revision: u64,
    generation: u128,
    visible: Rect,
    shrink: u32,
}

pub struct Playfield {
    pub camera: Camera,
    pub trails: bool,
    pub has_grid: bool,
    /// Whether live cells are coloured by how many pictures they have lasted.
    pub ages: bool,
    /// Whether the user prefers reduced motion, as of the last draw.
    pub is_calm: bool,
    /// Whether the camera widens or moves to keep all of the pattern in sight.
    pub follows: bool,
    painter: Painter,
    /// One for each bit of the states.
    present: Vec<Raster>,
    /// Earlier generations as they were drawn, newest first.
    past: Vec<Raster>,
    /// What `present` was made from.
    shown: Option<Sight>,
    has_been_drawn: bool,
    ticks_since_change: u32,
    /// How long the last change of generation should take to show.
    change_ticks: u32,
}

impl Playfield {
    pub fn new(subject: Rect) -> Self {
        Self {
            camera: Camera::new(subject),
            trails: false,
            has_grid: true,
            ages: false,
            is_calm: false,
            follows: false,
            painter: Painter::default(),
            present: Vec::new(),
            past: Vec::new(),
            shown: None,
            has_been_drawn: false,
            ticks_since_change: 0,
            change_ticks: 0,
        }
    }

    /// Has the next generation drawn grow in over that many ticks.
    pub fn begin_change(&mut self, ticks: u32) {
        self.ticks_since_change = 0;
        self.change_ticks = ticks;
    }

    /// The next generation drawn does not follow from the last, so it has no trail and does not grow in.
    pub fn cut(&mut self) {
        self.shown = None;
        self.begin_change(0);
    }

    pub fn drop_pictures(&mut self) {
        self.painter = Painter::default();
        self.present.clear();
        self.past.clear();
        self.cut();
    }

    /// Returns whether the picture changes.
    pub fn animate(&mut self) -> bool {
        self.ticks_since_change = self.ticks_since_change.saturating_add(1);
        self.ticks_since_change <= self.change_ticks
    }

    pub fn draw(&mut self, frame: &mut Frame, look: &Look, universe: &mut Universe, marks: &Marks) {
        let rule = universe.rule();
        self.is_calm = look.calm;
        self.camera.set_hexagonal(rule.is_hexagonal());
        self.camera.resize(frame.width(), frame.height(), look.ratio);
        if !std::mem::replace(&mut self.has_been_drawn, true) && look.figure {
            self.frame_figure(universe, frame.width().min(frame.height()) as f32 / look.ratio);
        }
        if self.follows {
            self.follow(universe);
        }
        self.refresh(universe);
        let is_smooth = !look.calm && self.camera.size >= 4 && self.ticks_since_change < self.change_ticks;
        let change = if is_smooth { self.ticks_since_change as f32 / self.change_ticks as f32 } else { 1.0 };
        let camera = &self.camera;
        let scene =
            Scene { camera, present: &self.present, past: &self.past, trails: self.trails, ages: self.ages, change };
        let style = Style::new(camera, look, rule.family, self.has_grid);
        self.painter.paint(frame, style, &scene, &|frame| marks::draw_world(frame, look, camera, rule.world));
        if let Some(pinned) = camera.pinned().filter(|_| look.figure) {
            marks::crop(frame, look, camera, &pinned, style.line);
        }
        marks::draw_arrows(frame, look, camera, rule.world);
        marks.draw(frame, look, camera);
    }

    /// Runs the pattern on a little, so that the next draw shows where it has been.
    pub fn lay_trails(&mut self, frame: &Frame, look: &Look, universe: &mut Universe) {
        self.trails = true;
        self.camera.resize(frame.width(), frame.height(), look.ratio);
        for _ in 0..SHADES {
            self.refresh(universe);
            _ = universe.advance(1);
        }
    }

    /// Nobody can move a figure's camera, so it takes in what `at` shows. A small one has no room for a margin.
    fn frame_figure(&mut self, universe: &mut Universe, css_side: f32) {
        let Some(bounds) = universe.summary().bounds else { return };
        if css_side < SMALL_FIGURE {
            let middle = Rect::cell(bounds.middle());
            self.camera.fit(middle.grown(bounds.extent() / 2 + i128::from(css_side >= SMALL_FIGURE / 3.0)));
        } else if !self.camera.visible().contains(&bounds) {
            self.camera.fit(framing(Some(bounds), universe.rule().world));
        }
    }

    fn follow(&mut self, universe: &mut Universe) {
        if let Some(bounds) = universe.summary().bounds.filter(|bounds| !self.camera.visible().contains(bounds)) {
            let room = bounds.grown(bounds.extent() / 4 + 12);
            self.camera.fit(room.overlap(&universe.rule().world.rect()).unwrap_or(bounds));
        }
    }

    fn refresh(&mut self, universe: &mut Universe) {
        let now = Sight {
            revision: universe.revision(),
            generation: universe.generation(),
            visible: self.camera.visible(),
            shrink: self.camera.shrink,
        };
        let before = self.shown.replace(now);
        if before == Some(now) {
            return;
        }
        let previous = std::mem::take(&mut self.present).pop();
        let planes = (universe.rule().states() - 1).ilog2() + 1;
        (0..planes).for_each(|_| self.present.push(Raster::blank(&self.camera)));
        // Short of memory, the picture stays empty.
        _ = self.fill(universe);
        match (before, previous) {
            (Some(before), Some(previous)) if before.revision == now.revision && before.shrink == now.shrink => {
                if before.generation != now.generation && planes == 1 {
                    self.past.truncate(if self.trails || self.ages { SHADES - 1 } else { 0 });
                    self.past.insert(0, previous);
                }
            }
            _ => self.past.clear(),
        }
    }

    fn fill(&mut self, universe: &mut Universe) -> Result<()> {
        if let Some(tiles) = universe.tiles() {
            self.present.iter_mut().enumerate().for_each(|(plane, raster)| raster.add_tiles(tiles, plane));
            return Ok(());
        }
        let mut cells = universe.cells();
        if let [only] = &mut self.present[..] {
            only.add_cells(&mut universe.tree, &cells);
            return Ok(());
        }
        universe.tidy();
        cells = universe.tree.crop(&cells, &self.present[0].cells())?;
        for raster in &mut self.present {
            let (lowest, upper) = universe.tree.split(&cells)?;
            raster.add_cells(&mut universe.tree, &lowest);
            cells = upper;
        }
        Ok(())
    }
}

/// What to show of a pattern with these bounds: all of its world, or itself and some room.
pub fn framing(bounds: Option<Rect>, world: World) -> Rect {
    let pattern = bounds.unwrap_or(Rect::cell([0, 0]));
    let around = pattern.grown(pattern.extent() / 16 + 8);
    let [across, down] = world.size.map(|side| if side > 0 { world.rect() } else { around });
    let whole = Rect { left: across.left, right: across.right, top: down.top, bottom: down.bottom };
    // In a vast world, the pattern matters more than the walls.
    let is_lost = bounds.is_some() && whole.extent() > 256.max(around.extent() * 4);
    (if is_lost { around } else { whole.grown(1) }).overlap(&Rect::ALL).unwrap_or(Rect::ALL)
}
