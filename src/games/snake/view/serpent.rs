//! Draws one snake as it glides. A *reach* is a distance in cells along the body, back from the head's cell.

use crate::engine::{Colour, Frame, Grid, Look, Point, Rect};
use crate::games::snake::rules::{Fate, Segment, Snake, World};

/// Cells a tick that a swallowed berry travels down the body, and how far it shows.
const SWALLOW_SPEED: f32 = 0.22;
const SWALLOW_REACH: f32 = 12.0;
/// The tail tapers over this many cells, in this many discs.
const TAIL_REACH: f32 = 1.0;
const TAIL_DISCS: u8 = 12;

pub struct Serpent<'a> {
    pub world: &'a World,
    pub seat: usize,
    pub grid: Grid,
    /// How much of the last step to show, from 0 to 1.
    pub progress: f32,
    /// Ticks since it ate.
    pub since_meal: u32,
}

impl Serpent<'_> {
    fn snake(&self) -> &Snake {
        &self.world.snakes[self.seat]
    }

    fn segment(&self, index: usize) -> Segment {
        let snake = self.snake();
        snake.body.get(index).copied().or(snake.vacated).unwrap_or(snake.body[snake.body.len() - 1])
    }

    fn centre(&self, spot: u16) -> Point {
        self.grid.point(self.world.board.cell(spot).centre())
    }

    /// Calls `paint` with the place of a reach, and again where an open edge or a portal shows it twice.
    fn at(&self, reach: f32, paint: &mut dyn FnMut(Point)) {
        let (index, cell) = (reach as usize, self.grid.cell as f32);
        let (ahead, part) = (self.segment(index), reach - index as f32);
        let (dx, dy) = ahead.heading.delta();
        let from = |spot, cells: f32| self.centre(spot).moved(dx as f32 * cell * cells, dy as f32 * cell * cells);
        let (arriving, leaving) = (from(ahead.spot, -part), from(self.segment(index + 1).spot, 1.0 - part));
        paint(arriving);
        if part > 0.0 && arriving.distance(leaving) > 1.0 {
            paint(leaving);
        }
    }

    fn blob(&self, frame: &mut Frame, reach: f32, radius: f32, colour: Colour) {
        self.at(reach, &mut |at| frame.disc(at, radius, colour));
    }

    /// The body between two reaches. Rectangles do for all but the bends, which keeps a full board cheap.
    fn tube(&self, frame: &mut Frame, (front, back): (f32, f32), inset: i32, colour: Colour) {
        let cell = self.grid.cell;
        for index in front as usize..back as usize + 1 {
            let (ahead, behind) = (self.segment(index), self.segment(index + 1));
            let pixels = |reach: f32| ((reach - index as f32).clamp(0.0, 1.0) * cell as f32) as i32;
            let (near, far, (dx, dy)) = (pixels(front), pixels(back), ahead.heading.delta());
            let strip = |spot, offset: i32| {
                let core = self.grid.rect(self.world.board.cell(spot)).inset(inset);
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
                frame.disc(self.centre(behind.spot), cell as f32 / 2.0 - inset as f32, colour);
            }
        }
    }

    pub fn draw(&self, frame: &mut Frame, look: &Look) {
        let (snake, palette, cell) = (self.snake(), &look.palette, self.grid.cell as f32);
        let (head, body) = [(palette.red, palette.green), (palette.accent, palette.amber)][self.seat];
        let lag = 1.0 - self.progress.clamp(0.0, 1.0);
        let front = if matches!(snake.fate, Fate::Moved | Fate::Ate | Fate::Sickened) { lag } else { 0.0 };
        let tip = (snake.body.len() - 1) as f32 + if snake.vacated.is_some() { lag } else { 0.0 };
        let back = if tip - TAIL_REACH > front { tip - TAIL_REACH } else { front };
        let (gap, line) = (self.grid.cell / 9, (self.grid.cell + 13) / 16);
        let swallowed = self.since_meal as f32 * SWALLOW_SPEED;

        for (inset, shade) in [(gap, 95), (gap + line, 0)] {
            let (radius, trim) = (cell / 2.0 - inset as f32, (inset - gap) as f32);
            for disc in (0..TAIL_DISCS).rev() {
                let part = f32::from(disc) / f32::from(TAIL_DISCS - 1);
                let colour = body.mix(palette.blue, (part * 480.0) as u8).darker(shade);
                self.blob(frame, back + (tip - back) * part, radius - cell * 0.14 * part * part, colour);
            }
            self.tube(frame, (front, back), inset, body.darker(shade));
            if swallowed < SWALLOW_REACH && front + swallowed < back {
                let bulge = cell * (0.56 - 0.16 * swallowed / SWALLOW_REACH);
                self.blob(frame, front + swallowed, bulge - trim, body.darker(shade));
            }
        }
        if cell >= 10.0 {
            // Markings travel with the body, which shows the glide on a straight run.
            let (marking, size) = [(body.lighter(95), 0.09), (body.darker(120), 0.15)][self.seat];
            self.tube(frame, (front, back), self.grid.cell * 3 / 10, body.lighter(30));
            self.blob(frame, back, cell / 2.0 - (self.grid.cell * 3 / 10) as f32, body.lighter(30));
            for index in 0..(back - front) as usize {
                self.blob(frame, front + 1.0 + index as f32, cell * size, marking);
            }
        }
        self.at(front, &mut |at| self.face(frame, at, head, line as f32));
    }

    /// The face points along the next turn as soon as it is pressed, a moment before the body follows.
    fn face(&self, frame: &mut Frame, at: Point, colour: Colour, line: f32) {
        let (snake, cell) = (self.snake(), self.grid.cell as f32);
        let (dx, dy) = snake.turns.first().unwrap_or(&snake.heading).delta();
        let (now_x, now_y) = snake.heading.delta();
        let (dx, dy) = ((dx + now_x) as f32, (dy + now_y) as f32);
        let scale = cell / (dx * dx + dy * dy).sqrt();
        let near =
            |ahead: f32, aside: f32| at.moved((dx * ahead - dy * aside) * scale, (dy * ahead + dx * aside) * scale);

        let mut food = near(9.0, 0.0);
        for (index, &spot) in self.world.foods.iter().enumerate() {
            if index == 0 || self.centre(spot).distance(at) < food.distance(at) {
                food = self.centre(spot);
            }
        }
        if !snake.is_dead() && self.world.steps % 16 < 2 {
            for side in [-0.08, 0.08] {
                frame.capsule(near(0.5, 0.0), near(0.74, side), cell * 0.035, colour);
            }
        }
        for (shade, trim) in [(95, 0.0), (0, line)] {
            frame.disc(at, cell * 0.49 - trim, colour.darker(shade));
            frame.disc(near(0.14, 0.0), cell * 0.39 - trim, colour.darker(shade));
        }
        if !snake.is_dead() && (food.distance(near(1.0, 0.0)) < cell * 1.2 || self.since_meal < 4) {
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
