//! Draws a snake as the original skin has it: red head, green body and blue tail, in the page's palette.

use super::serpent::Serpent;
use crate::engine::{Colour, Frame, Look, Point};

/// The tail tapers over this many cells, in this many discs.
const TAIL_REACH: f32 = 1.0;
const TAIL_DISCS: u8 = 12;

impl Serpent<'_> {
    pub fn draw_as_original(&self, frame: &mut Frame, look: &Look) {
        let (palette, cell) = (&look.palette, self.layout.cell());
        let (head, body) = [(palette.red, palette.green), (palette.accent, palette.amber)][self.seat];
        let (front, tip) = self.ends();
        let back = if tip - TAIL_REACH > front { tip - TAIL_REACH } else { front };
        let (gap, line) = (self.layout.grid.cell / 9, (self.layout.grid.cell + 13) / 16);

        for (inset, shade) in [(gap, 95), (gap + line, 0)] {
            let (radius, trim) = (cell / 2.0 - inset as f32, (inset - gap) as f32);
            for disc in (0..TAIL_DISCS).rev() {
                let part = f32::from(disc) / f32::from(TAIL_DISCS - 1);
                let colour = body.mix(palette.blue, (part * 480.0) as u8).darker(shade);
                self.blob(frame, back + (tip - back) * part, radius - cell * 0.14 * part * part, colour);
            }
            self.tube(frame, (front, back), inset, &|_| body.darker(shade));
            if let Some((reach, bulge)) = self.bulge(front, back) {
                self.blob(frame, reach, bulge - trim, body.darker(shade));
            }
        }
        if cell >= 10.0 {
            // Markings travel with the body, which shows the glide on a straight run.
            let (marking, size) = [(body.lighter(95), 0.09), (body.darker(120), 0.15)][self.seat];
            self.tube(frame, (front, back), self.layout.grid.cell * 3 / 10, &|_| body.lighter(30));
            self.blob(frame, back, cell / 2.0 - (self.layout.grid.cell * 3 / 10) as f32, body.lighter(30));
            for index in 0..(back - front) as usize {
                self.blob(frame, front + 1.0 + index as f32, cell * size, marking);
            }
        }
        self.at(front, &mut |at| self.face(frame, at, head, line as f32));
    }

    /// The face points along the next turn as soon as it is pressed, a moment before the body follows.
    fn face(&self, frame: &mut Frame, at: Point, colour: Colour, line: f32) {
        let (snake, cell) = (self.snake(), self.layout.cell());
        let (dx, dy) = self.layout.delta(*snake.turns.first().unwrap_or(&snake.heading));
        let (now_x, now_y) = self.layout.delta(snake.heading);
        let (dx, dy) = ((dx + now_x) as f32, (dy + now_y) as f32);
        let scale = cell / (dx * dx + dy * dy).sqrt();
        let near =
            |ahead: f32, aside: f32| at.moved((dx * ahead - dy * aside) * scale, (dy * ahead + dx * aside) * scale);

        let food = self.nearest_food(at).unwrap_or(near(9.0, 0.0));
        if !snake.is_dead() && self.world.steps % 16 < 2 {
            for side in [-0.08, 0.08] {
                frame.capsule(near(0.5, 0.0), near(0.74, side), cell * 0.035, colour);
            }
        }
        for (shade, trim) in [(95, 0.0), (0, line)] {
            frame.disc(at, cell * 0.49 - trim, colour.darker(shade));
            frame.disc(near(0.14, 0.0), cell * 0.39 - trim, colour.darker(shade));
        }
        if !snake.is_dead() && (food.distance(near(1.0, 0.0)) < cell * 1.2 || self.mood.since_meal < 4) {
            frame.capsule(near(0.33, -0.1), near(0.33, 0.1), cell * 0.12, colour.darker(170));
        }
        let pupil = Colour::hex(0x14161c);
        for side in [-0.26, 0.26] {
            let eye = near(0.02, side);
            frame.disc(eye, cell * 0.2, colour.darker(95));
            frame.disc(eye, cell * 0.17, Colour::WHITE);
            if snake.is_dead() {
                for slant in [-0.08, 0.08] {
                    frame.capsule(near(-0.06, side - slant), near(0.1, side + slant), cell * 0.03, pupil);
                }
            } else {
                frame.disc(eye.toward(food, cell * 0.065 / (eye.distance(food) + 1.0)), cell * 0.095, pupil);
            }
        }
    }
}
