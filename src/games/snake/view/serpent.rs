//! Where one snake's body lies as it glides. A *reach* is a distance in cells along it, back from the head's cell.

use super::effects::Mood;
use super::layout::Layout;
use crate::engine::{Colour, Frame, Look, Phase, Point, Rect, Rules};
use crate::games::snake::rules::{Fate, Segment, Snake, World};

/// Cells a tick that a swallowed berry travels down the body, and how far it shows.
const SWALLOW_SPEED: f32 = 0.22;
const SWALLOW_REACH: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Serpent<'a> {
    pub world: &'a World,
    pub seat: usize,
    pub layout: Layout,
    /// How much of the last step to show, from 0 to 1.
    pub progress: f32,
    pub mood: Mood,
}

pub fn glides(world: &World, look: &Look) -> bool {
    look.phase == Phase::Playing && !world.is_over()
}

impl<'a> Serpent<'a> {
    pub fn new(world: &'a World, seat: usize, layout: Layout, mood: Mood, look: &Look) -> Self {
        let through_step = (world.wait as f32 + look.blend) / world.ticks_a_step() as f32;
        Self { world, seat, layout, progress: if glides(world, look) { through_step } else { 1.0 }, mood }
    }

    pub fn snake(&self) -> &Snake {
        &self.world.snakes[self.seat]
    }

    pub fn segment(&self, index: usize) -> Segment {
        let snake = self.snake();
        snake.body.get(index).copied().or(snake.vacated).unwrap_or(snake.body[snake.body.len() - 1])
    }

    pub fn centre(&self, spot: u16) -> Point {
        self.layout.centre(&self.world.board, spot)
    }

    /// The reaches of the head and of the tail's tip.
    pub fn ends(&self) -> (f32, f32) {
        let (snake, lag) = (self.snake(), 1.0 - self.progress.clamp(0.0, 1.0));
        let front = if matches!(snake.fate, Fate::Moved | Fate::Ate | Fate::Sickened) { lag } else { 0.0 };
        (front, (snake.body.len() - 1) as f32 + if snake.vacated.is_some() { lag } else { 0.0 })
    }

    /// The reach of the last meal while it shows before `back`, and the radius of its bulge.
    pub fn bulge(&self, front: f32, back: f32) -> Option<(f32, f32)> {
        let swallowed = self.mood.since_meal as f32 * SWALLOW_SPEED;
        let radius = self.layout.cell() * (0.56 - 0.16 * swallowed / SWALLOW_REACH);
        (swallowed < SWALLOW_REACH && front + swallowed < back).then_some((front + swallowed, radius))
    }

    /// The oldest of the berries that are nearest to a place.
    pub fn nearest_food(&self, at: Point) -> Option<Point> {
        let places = self.world.foods.iter().map(|&spot| self.centre(spot));
        places.reduce(|nearest, food| if food.distance(at) < nearest.distance(at) { food } else { nearest })
    }

    /// A place `part` of the way back from a segment: as it arrives there, and as it leaves the segment behind. The two
    /// differ across an open edge or a portal.
    pub fn places(&self, index: usize, part: f32) -> [Point; 2] {
        let (ahead, cell) = (self.segment(index), self.layout.cell());
        let (dx, dy) = self.layout.delta(ahead.heading);
        let from = |spot, cells: f32| self.centre(spot).moved(dx as f32 * cell * cells, dy as f32 * cell * cells);
        [from(ahead.spot, -part), from(self.segment(index + 1).spot, 1.0 - part)]
    }

    /// Calls `paint` with the place of a reach, and again where an open edge or a portal shows it twice.
    pub fn at(&self, reach: f32, paint: &mut dyn FnMut(Point)) {
        let part = reach - (reach as usize) as f32;
        let [arriving, leaving] = self.places(reach as usize, part);
        paint(arriving);
        if part > 0.0 && arriving.distance(leaving) > 1.0 {
            paint(leaving);
        }
    }

    pub fn blob(&self, frame: &mut Frame, reach: f32, radius: f32, colour: Colour) {
        self.at(reach, &mut |at| frame.disc(at, radius, colour));
    }

    /// The body between two reaches, with a colour for each segment. Rectangles do for all but the bends, which keeps
    /// a full board cheap.
    pub fn tube(&self, frame: &mut Frame, (front, back): (f32, f32), inset: i32, colour: &dyn Fn(usize) -> Colour) {
        let cell = self.layout.grid.cell;
        for index in front as usize..back as usize + 1 {
            let (ahead, behind, colour) = (self.segment(index), self.segment(index + 1), colour(index));
            let pixels = |reach: f32| ((reach - index as f32).clamp(0.0, 1.0) * cell as f32) as i32;
            let (near, far, (dx, dy)) = (pixels(front), pixels(back), self.layout.delta(ahead.heading));
            let strip = |spot, offset: i32| {
                let core = self.layout.rect(&self.world.board, spot).inset(inset);
                let (start, length) = (if dx + dy > 0 { offset - far } else { near - offset }, far - near);
                let start = start + cell / 2 - inset;
                if dx == 0 {
                    Rect::new(core.x, core.y + start, core.width, length)
                } else {
                    Rect::new(core.x + start, core.y, length, core.height)
                }
            };
            let (arriving, leaving) = (strip(ahead.spot, 0), strip(behind.spot, cell));
            frame.fill_rect(arriving, colour);
            if leaving != arriving {
                frame.fill_rect(leaving, colour);
            }
            if ahead.heading != behind.heading && far == cell {
                // The strips cover all of a bend but its outer quarter.
                let (corner, radius) = (self.centre(behind.spot), cell as f32 / 2.0 - inset as f32);
                let (before_x, before_y) = self.layout.delta(behind.heading);
                let side = cell / 2 - inset + 2;
                let from = |middle: f32, outward: i32| middle as i32 - if outward > 0 { 1 } else { side - 1 };
                let quarter = Rect::new(from(corner.x, before_x - dx), from(corner.y, before_y - dy), side, side);
                frame.shape(quarter, colour, &|at| at.distance(corner) - radius);
            }
        }
    }

    /// A friend's snake: a string of faint beads, which can't be taken for anything solid. It keeps off `own`'s face.
    pub fn draw_as_ghost(&self, frame: &mut Frame, own: &Self) {
        let ((front, tip), cell) = (self.ends(), self.layout.cell());
        let mut face = Point::default();
        own.at(own.ends().0, &mut |at| face = at);
        let is_clear = |at: Point| at.distance(face) > 0.8 * cell;
        for bead in 0..=(tip - front + 0.5) as usize {
            let radius = cell * if bead == 0 { 0.44 } else { 0.3 };
            self.at(front + bead as f32, &mut |at| {
                if is_clear(at) {
                    frame.disc(at, radius, Colour::WHITE.alpha(110));
                    frame.ring(at, radius, cell * 0.06, Colour::BLACK.alpha(80));
                }
            });
        }
        self.at(front, &mut |at| {
            for side in [-0.16, 0.16].into_iter().filter(|_| is_clear(at)) {
                frame.disc(at.moved(side * cell, -0.05 * cell), cell * 0.08, Colour::BLACK.alpha(150));
            }
        });
    }
}
