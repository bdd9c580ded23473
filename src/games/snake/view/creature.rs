//! Draws a snake's body in a skin's coat.

use super::art::{Pose, cone};
use super::face::Face;
use super::serpent::Serpent;
use super::style::{Coat, Finish, Style};
use crate::engine::{Colour, Frame, Look, Point, Rect};
use crate::games::snake::rules::board::Heading;

/// The tail tapers over this many cells, to this part of the body's width.
const TAIL_REACH: f32 = 2.5;
const TIP_WIDTH: f32 = 0.3;
/// In pixels. A smaller cell has no room for markings.
const SMALLEST_MARKED: i32 = 10;
/// Markings dwindle away by this segment, which keeps a long snake cheap to draw.
const MARKED_SEGMENTS: usize = 40;

impl Serpent<'_> {
    pub fn draw_in(&self, frame: &mut Frame, style: &Style, coat: &Coat, look: &Look) {
        if style.finish == Finish::Pixels {
            return self.draw_as_blocks(frame, coat.colour(0), style.floor[0].under(look));
        }
        let cell = self.layout.grid.cell;
        let (gap, line) = (cell / 9, (cell + 13) / 20);
        let (front, tip) = self.ends();
        if style.finish == Finish::Glowing {
            self.layer(frame, 0, &|index| style.floor[0].under(look).mix(coat.colour(index), 60));
            self.layer(frame, gap + line, &|index| coat.colour(index));
            self.layer(frame, cell * 2 / 5, &|index| coat.colour(index).lighter(200));
        } else {
            let shadow = Self { layout: self.layout.moved(0, cell / 9), ..*self };
            shadow.layer(frame, gap, &|_| style.shadow(look));
            shadow.blob(frame, front, self.layout.cell() * 0.5, style.shadow(look));
            self.layer(frame, gap, &|index| coat.colour(index).darker(105));
            self.layer(frame, gap + line, &|index| coat.colour(index));
            self.layer(frame, cell / 3, &|index| coat.colour(index).lighter(34));
        }
        if cell >= SMALLEST_MARKED && !coat.marking.is_empty() {
            // Markings travel with the body, which shows the glide on a straight run.
            for index in 1..MARKED_SEGMENTS.min((tip - front + 0.5) as usize) {
                let reach = front + index as f32;
                let dwindling = (MARKED_SEGMENTS - index).min(10) as f32 / 10.0;
                let (size, ahead) = (self.layout.cell() * self.width_at(reach) * dwindling, self.direction_at(reach));
                self.at(reach, &mut |at| Pose { at, size, ahead }.strokes(frame, coat.marking));
            }
        }
        self.at(front, &mut |at| Face::of(self, at, look).draw(frame, coat));
    }

    /// The reach at which the tail begins to taper.
    fn haunch(&self) -> f32 {
        let (front, tip) = self.ends();
        (tip - TAIL_REACH).max(front)
    }

    /// As a part of the body's full width.
    fn width_at(&self, reach: f32) -> f32 {
        let (haunch, (_, tip)) = (self.haunch(), self.ends());
        let along = ((reach - haunch) / (tip - haunch + 0.001)).clamp(0.0, 1.0);
        1.0 - (1.0 - TIP_WIDTH) * along * along
    }

    /// The whole body in one shade, `inset` pixels in from the sides of its cells.
    fn layer(&self, frame: &mut Frame, inset: i32, colour: &dyn Fn(usize) -> Colour) {
        let ((front, tip), haunch, cell) = (self.ends(), self.haunch(), self.layout.cell());
        let radius = |reach| (cell * (0.11 + 0.39 * self.width_at(reach)) - inset as f32).max(0.0);
        // In half cells, so that the taper is a curve. `clamp` would link the printing of floats, for its panic.
        for half in ((2.0 * haunch) as usize..=(2.0 * tip) as usize).rev() {
            let ends = [half, half + 1].map(|end| (end as f32 / 2.0).min(tip).max(haunch));
            let [from, to] = ends.map(|reach| self.places(half / 2, reach - (half / 2) as f32));
            let sides = if from[0].distance(from[1]) > 1.0 { 2 } else { 1 };
            for side in (0..sides).filter(|_| ends[0] < ends[1] && radius(ends[0]) > 0.0) {
                cone(frame, (from[side], radius(ends[0])), (to[side], radius(ends[1])), colour(half / 2));
            }
        }
        self.tube(frame, (front, haunch), inset, colour);
        if let Some((reach, radius)) = self.bulge(front, haunch) {
            self.blob(frame, reach, radius + cell * 0.08 - inset as f32, colour(reach as usize));
        }
    }

    /// Toward the head, swinging round each bend.
    fn direction_at(&self, reach: f32) -> Point {
        let bend = (reach + 0.5) as usize;
        let (before, after) = (self.segment(bend).heading, self.segment(bend.saturating_sub(1)).heading);
        self.between(before, after, (0.5 + 2.0 * (bend as f32 - reach)).clamp(0.0, 1.0))
    }

    /// A direction on screen, one unit long, `part` of the way from one heading to another.
    pub fn between(&self, from: Heading, to: Heading, part: f32) -> Point {
        let [from, to] =
            [from, to].map(|heading| self.layout.delta(heading)).map(|(x, y)| Point::new(x as f32, y as f32));
        let mixed = from.toward(to, part);
        let length = mixed.distance(Point::default());
        if length < 0.1 { to } else { Point::default().toward(mixed, 1.0 / length) }
    }

    fn draw_as_blocks(&self, frame: &mut Frame, ink: Colour, floor: Colour) {
        let ((front, tip), cell) = (self.ends(), self.layout.cell());
        let mut square = |at: Point, half: f32, colour| {
            let side = (2.0 * half * cell) as i32;
            frame.fill_rect(Rect::new(at.x as i32 - side / 2, at.y as i32 - side / 2, side, side), colour);
        };
        let fed = self.bulge(front, tip).map(|(reach, _)| (reach - front) as usize);
        for index in 1..=(tip - front + 0.5) as usize {
            self.at(front + index as f32, &mut |at| {
                square(at, if fed == Some(index) { 0.5 } else { 0.41 }, ink);
                if self.seat == 1 {
                    square(at, 0.14, floor);
                }
            });
        }
        let snake = self.snake();
        self.at(front, &mut |at| {
            let pose = Pose { at, size: cell, ahead: self.between(snake.heading, snake.heading, 0.0) };
            square(at, 0.5, ink);
            for side in [-0.24, 0.24] {
                square(pose.near(0.02, side), if snake.is_dead() { 0.05 } else { 0.13 }, floor);
            }
            if self.nearest_food(at).is_some_and(|food| food.distance(pose.near(1.0, 0.0)) < cell) {
                square(pose.near(0.4, 0.0), 0.16, floor);
            }
        });
    }
}
