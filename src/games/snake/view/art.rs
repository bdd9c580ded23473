//! Small drawings as data: lists of strokes, in hundredths of a cell.

use crate::engine::{Colour, Frame, Point, Rect};

/// A round end of a stroke: x, y and radius.
type End = (i8, i8, u8);

#[derive(Clone, Copy)]
pub struct Stroke {
    from: End,
    to: End,
    colour: Colour,
}

pub const fn line(from: End, to: End, rgb: u32) -> Stroke {
    Stroke { from, to, colour: Colour::hex(rgb) }
}

pub const fn dot(at: End, rgb: u32) -> Stroke {
    line(at, at, rgb)
}

impl Stroke {
    /// Lets what is under it show through, so that it suits a light ground and a dark one.
    pub const fn faint(self, alpha: u8) -> Self {
        Self { colour: self.colour.alpha(alpha), ..self }
    }
}

pub struct Art {
    /// These share one outline.
    pub shapes: &'static [Stroke],
    pub details: &'static [Stroke],
}

/// Where a drawing lies, how large it is, and which way its x points.
#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Point,
    pub size: f32,
    /// One unit long.
    pub ahead: Point,
}

impl Pose {
    pub fn upright(at: Point, size: f32) -> Self {
        Self { at, size, ahead: Point::new(1.0, 0.0) }
    }

    /// A place in the drawing, in cells.
    pub fn near(&self, ahead: f32, aside: f32) -> Point {
        let Point { x, y } = self.ahead;
        self.at.moved((x * ahead - y * aside) * self.size, (y * ahead + x * aside) * self.size)
    }

    pub fn strokes(&self, frame: &mut Frame, strokes: &[Stroke]) {
        strokes.iter().for_each(|stroke| self.stroke(frame, stroke, 0, stroke.colour));
    }

    pub fn draw(&self, frame: &mut Frame, art: &Art) {
        art.shapes.iter().for_each(|stroke| self.stroke(frame, stroke, 4, stroke.colour.darker(110)));
        self.strokes(frame, art.shapes);
        self.strokes(frame, art.details);
    }

    fn stroke(&self, frame: &mut Frame, stroke: &Stroke, swell: u8, colour: Colour) {
        let end = |(x, y, radius): End| {
            (self.near(f32::from(x) / 100.0, f32::from(y) / 100.0), f32::from(radius + swell) * self.size / 100.0)
        };
        cone(frame, end(stroke.from), end(stroke.to), colour);
    }
}

/// A line with round ends, each with a radius of its own.
pub fn cone(frame: &mut Frame, (from, first): (Point, f32), (to, last): (Point, f32), colour: Colour) {
    let length = from.distance(to);
    if length < 0.01 {
        return frame.disc(from, first, colour);
    }
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let reach = 1.0 + if first > last { first } else { last };
    let (middle, across, down) = (from.toward(to, 0.5), dx.abs() / 2.0 + reach, dy.abs() / 2.0 + reach);
    let bounds =
        Rect::new((middle.x - across) as i32, (middle.y - down) as i32, 2 * across as i32 + 3, 2 * down as i32 + 3);
    // A slanted side is nearer than it seems from the axis, and a distance must never be overstated.
    let slant = length / Point::new(length, last - first).distance(Point::default());
    let inverse = 1.0 / (length * length);
    frame.shape(bounds, colour, &|at| {
        let along = (((at.x - from.x) * dx + (at.y - from.y) * dy) * inverse).clamp(0.0, 1.0);
        (at.distance(from.toward(to, along)) - first - (last - first) * along) * slant
    });
}
