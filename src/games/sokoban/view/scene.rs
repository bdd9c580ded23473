//! Draws the parts of one frame.

use super::Mark;
use super::animation::Ripple;
use super::art::{Pen, Tiles};
use super::camera::{Camera, turned};
use crate::engine::{Cell, Colour, Frame, Grid, Look, Palette, Point, Rect};
use crate::games::sokoban::rules::{BOX, Direction, GOAL, INSIDE, Plan, WALL};

/// A level's ground as it was last drawn, and what that depended on.
pub struct Backdrop {
    grid: Grid,
    palette: Palette,
    ground: Frame,
}

pub struct Scene<'a> {
    pub frame: &'a mut Frame,
    pub plan: &'a Plan,
    pub camera: &'a Camera,
    pub tiles: &'a Tiles,
    pub look: &'a Look,
}

impl Scene<'_> {
    fn rect(&self, cell: usize) -> Rect {
        self.camera.grid.rect(self.camera.shown(self.plan, cell))
    }

    pub fn pen(&mut self, cell: usize) -> Pen<'_> {
        self.pen_beside(cell, Point::default())
    }

    /// `offset` is in the board's cells.
    pub fn pen_beside(&mut self, cell: usize, offset: Point) -> Pen<'_> {
        let (x, y) = self.plan.place(cell);
        let centre = self.camera.facing.point(Cell::new(x, y).centre().moved(offset.x, offset.y));
        let grid = self.camera.grid;
        Pen { frame: self.frame, origin: grid.point(centre.moved(-0.5, -0.5)), size: grid.cell as f32 }
    }

    /// Pastes the last ground if it still fits, and otherwise draws it.
    pub fn lay_backdrop(&mut self, last: Option<Backdrop>) -> Backdrop {
        let fits = |last: &Backdrop| {
            last.grid == self.camera.grid
                && last.palette == self.look.palette
                && last.ground.bounds() == self.frame.bounds()
        };
        if let Some(backdrop) = last.filter(fits) {
            self.frame.paste(&backdrop.ground, 0, 0);
            return backdrop;
        }
        self.ground(false);
        Backdrop { grid: self.camera.grid, palette: self.look.palette, ground: self.frame.clone() }
    }

    pub fn ripple(&mut self, ripple: Ripple) {
        let Palette { accent, green, red, .. } = self.look.palette;
        if ripple.is_refusal {
            self.pen(ripple.cell).cross(10, 7, red.alpha(ripple.alpha()));
        } else if !self.look.calm {
            let colour = if self.plan.has(ripple.cell, BOX) { green } else { accent };
            self.pen(ripple.cell).ring(16.0 + 1.5 * ripple.age as f32, 5.0, colour.alpha(ripple.alpha() / 4 * 3));
        }
    }

    fn squares(&mut self) {
        let (bounds, colour) = (self.camera.grid.bounds, self.look.palette.wall.alpha(70));
        for x in 0..=self.plan.width as i32 {
            self.frame.fill_rect(Rect::new(bounds.x + x * self.camera.grid.cell, bounds.y, 1, bounds.height), colour);
        }
        for y in 0..=self.plan.height as i32 {
            self.frame.fill_rect(Rect::new(bounds.x, bounds.y + y * self.camera.grid.cell, bounds.width, 1), colour);
        }
    }

    pub fn ground(&mut self, squared: bool) {
        self.frame.clear(self.look.palette.surface);
        if squared {
            self.squares();
        }
        let (plan, camera, size) = (self.plan, self.camera, self.camera.grid.cell);
        // Walls join, and shadows fall, by what lies beside a cell on screen.
        let is = |x, y, marks| camera.cell_shown_at(plan, Cell::new(x, y)).is_some_and(|cell| plan.has(cell, marks));
        let shade = Colour::BLACK.alpha(if self.look.dark { 60 } else { 26 });
        for cell in plan.find(WALL | GOAL | INSIDE) {
            let Cell { x, y } = camera.shown(plan, cell);
            let rect = self.rect(cell);
            let floor = self.tiles.floor(x, y);
            if plan.has(cell, INSIDE) {
                self.frame.fill_rect(rect, floor);
                if let Some(litter) = self.tiles.litter(x, y) {
                    self.frame.blit(litter, rect.x, rect.y);
                }
                // The shadows of the walls above and to the left.
                let above = if is(x, y - 1, WALL) { size / 7 } else { 0 };
                let beside = if is(x - 1, y, WALL) { size / 10 } else { 0 };
                self.frame.fill_rect(Rect { height: above, ..rect }, shade);
                self.frame.fill_rect(Rect::new(rect.x, rect.y + above, beside, size - above), shade);
            }
            if plan.has(cell, WALL) {
                // The floor shows behind a wall's rounded corners.
                for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                    if is(x + 2 * right - 1, y, INSIDE) && is(x, y + 2 * down - 1, INSIDE) {
                        let (side, far) = (size / 8 + 1, size - size / 8 - 1);
                        self.frame.fill_rect(Rect::new(rect.x + right * far, rect.y + down * far, side, side), floor);
                    }
                }
                let is_wall = |side: Direction| {
                    let (right, down) = side.offset();
                    is(x + right, y + down, WALL)
                };
                self.frame.blit(self.tiles.wall(is_wall), rect.x, rect.y);
            } else if plan.has(cell, GOAL) {
                self.frame.blit(&self.tiles.goal, rect.x, rect.y);
            }
        }
    }

    /// `sliding` is a box's cell, and how far from it the box is drawn, in cells.
    pub fn boxes(&mut self, sliding: Option<(usize, Point)>) {
        let size = self.camera.grid.cell as f32;
        for cell in self.plan.find(BOX) {
            let offset = sliding.filter(|&(at, _)| at == cell).map_or(Point::default(), |(_, offset)| offset);
            let (right, down) = if self.camera.facing.is_turned { (offset.y, -offset.x) } else { (offset.x, offset.y) };
            let rect = self.rect(cell).moved((right * size) as i32, (down * size) as i32);
            let home = self.plan.has(cell, GOAL) && offset.distance(Point::default()) < 0.4;
            self.frame.blit(self.tiles.wooden_box(home), rect.x, rect.y);
        }
    }

    pub fn marks(&mut self, marks: &[(usize, Mark)]) {
        let Palette { accent, red, blue, field, .. } = self.look.palette;
        let facing = self.camera.facing;
        for &(cell, mark) in marks {
            let rect = self.rect(cell);
            let mut pen = self.pen(cell);
            match mark {
                Mark::Reachable => {
                    pen.slab([3, 3, 61, 61, 9], accent.alpha(44));
                    pen.dot(32, 32, 11, accent);
                }
                Mark::Dead => pen.cross(5, 4, red.alpha(190)),
                Mark::Trail(direction) => pen.arrow(turned(facing, direction), 5, accent),
                Mark::Ghost => {
                    let sprite = self.tiles.wooden_box(self.plan.has(cell, GOAL));
                    self.frame.blit_faded(sprite, rect.x, rect.y, 160);
                }
                Mark::Chosen => pen.brackets(accent),
                Mark::Meeting => {
                    pen.slab([3, 3, 61, 61, 9], blue.alpha(36));
                    pen.brackets(blue);
                }
                Mark::Hover => pen.slab([3, 3, 61, 61, 9], accent.alpha(36)),
                Mark::Hint(direction) => {
                    pen.brackets(accent);
                    let direction = turned(facing, direction);
                    let (x, y) = direction.offset();
                    pen.origin = pen.origin.moved(x as f32 * pen.size * 0.7, y as f32 * pen.size * 0.7);
                    pen.arrow(direction, 16, field);
                    pen.arrow(direction, 9, accent);
                }
                Mark::Warning => {
                    pen.dot(32, 30, 38, Colour::WHITE);
                    pen.dot(32, 30, 32, red);
                    pen.line([32, 21, 32, 31], 6, Colour::WHITE);
                    pen.dot(32, 39, 6, Colour::WHITE);
                }
            }
        }
    }
}
