//! Draws a level: the ground, the pieces, and the marks that guide the player.

mod art;
mod camera;
mod motion;

use self::art::{Pen, Pose, Tiles};
pub use self::camera::Camera;
pub use self::motion::Motion;
use self::motion::PULSE_TICKS;
use super::board::{BOX, Direction, GOAL, HERO, INSIDE, Plan, WALL};
use crate::engine::{Cell, Colour, Frame, Grid, Look, Palette, Point, Rect};

/// Something drawn on a cell, over the level.
#[derive(Clone, Copy)]
pub enum Mark {
    /// The chosen box can go here.
    Reachable,
    /// It can go here, but never on to a goal.
    Dead,
    /// It would pass here.
    Trail(Direction),
    /// It would end here.
    Ghost,
    Chosen,
    Hover,
    Hint(Direction),
    Warning,
}

#[derive(Default)]
pub struct View {
    pub camera: Camera,
    tiles: Option<(Palette, Tiles)>,
    /// The ground of the level in play, and where it lies. Another level needs another `View`.
    backdrop: Option<(Grid, Palette, Frame)>,
}

impl View {
    pub fn draw_play(&mut self, frame: &mut Frame, motion: &Motion, marks: &[(usize, Mark)], look: &Look) {
        let (board, glide) = (&motion.board, motion.hero.at(look.blend));
        let hero = corner(board, board.hero()).moved(glide.x, glide.y);
        let follow = motion.is_moving().then_some(hero.moved(0.5, 0.5));
        let backdrop = self.backdrop.take();
        let mut scene = self.scene(frame, board, look, follow);
        let backdrop = match backdrop {
            Some((grid, palette, ground))
                if (grid, palette, ground.bounds()) == (scene.grid, look.palette, scene.frame.bounds()) =>
            {
                scene.frame.paste(&ground, 0, 0);
                ground
            }
            _ => {
                scene.ground(false);
                scene.frame.clone()
            }
        };
        let grid = scene.grid;
        scene.boxes(Some((motion.sliding.0, motion.sliding.1.at(look.blend))));
        let hop = (motion.party % 22) as f32 / 22.0;
        let hop = if look.calm || motion.is_moving() { 0.0 } else { hop * (1.0 - hop) };
        art::hero(&mut scene.pen_at(hero.moved(0.0, -hop)), motion.pose(look.blend), look);
        scene.marks(marks);
        if let (cell, left @ 1..) = motion.pulse {
            let (fade, age) = ((left * 255 / PULSE_TICKS) as u8, (PULSE_TICKS - left) as f32);
            if motion.refused {
                scene.pen(cell).cross(10, 7, look.palette.red.alpha(fade));
            } else if !look.calm {
                let colour = if board.has(cell, BOX) { look.palette.green } else { look.palette.accent };
                scene.pen(cell).ring(16.0 + 1.5 * age, 5.0, colour.alpha(fade / 4 * 3));
            }
        }
        if !look.calm {
            let (origin, size) = (grid.point(Point::default()), grid.cell as f32);
            motion.sparks.draw(frame, origin, size, 1.0 + size / 14.0);
        }
        self.backdrop = Some((grid, look.palette, backdrop));
    }

    /// A plan that stands still. `squared` rules the ground into cells, for the editor.
    pub fn draw_plan(&mut self, frame: &mut Frame, plan: &Plan, squared: bool, marks: &[(usize, Mark)], look: &Look) {
        let mut scene = self.scene(frame, plan, look, None);
        scene.ground(squared);
        scene.boxes(None);
        plan.find(HERO).for_each(|cell| art::hero(&mut scene.pen(cell), Pose::STANDING, look));
        scene.marks(marks);
    }

    fn scene<'a>(
        &'a mut self,
        frame: &'a mut Frame,
        plan: &'a Plan,
        look: &'a Look,
        follow: Option<Point>,
    ) -> Scene<'a> {
        self.camera.place(frame.bounds(), plan, look.ratio, follow);
        let grid = self.camera.grid;
        self.tiles.take_if(|(palette, tiles)| *palette != look.palette || tiles.size != grid.cell);
        let (_, tiles) = self.tiles.get_or_insert_with(|| (look.palette, Tiles::new(grid.cell, look)));

        Scene { frame, plan, grid, tiles, look }
    }
}

/// A cell's top left, in cells.
fn corner(plan: &Plan, cell: usize) -> Point {
    let (x, y) = plan.place(cell);
    Point::new(x as f32, y as f32)
}

struct Scene<'a> {
    frame: &'a mut Frame,
    plan: &'a Plan,
    grid: Grid,
    tiles: &'a Tiles,
    look: &'a Look,
}

impl Scene<'_> {
    fn rect(&self, cell: usize) -> Rect {
        let (x, y) = self.plan.place(cell);
        self.grid.rect(Cell::new(x, y))
    }

    fn pen(&mut self, cell: usize) -> Pen<'_> {
        self.pen_at(corner(self.plan, cell))
    }

    fn pen_at(&mut self, at: Point) -> Pen<'_> {
        Pen { frame: self.frame, origin: self.grid.point(at), size: self.grid.cell as f32 }
    }

    fn squares(&mut self) {
        let (bounds, colour) = (self.grid.bounds, self.look.palette.wall.alpha(70));
        for x in 0..=self.plan.width as i32 {
            self.frame.fill_rect(Rect::new(bounds.x + x * self.grid.cell, bounds.y, 1, bounds.height), colour);
        }
        for y in 0..=self.plan.height as i32 {
            self.frame.fill_rect(Rect::new(bounds.x, bounds.y + y * self.grid.cell, bounds.width, 1), colour);
        }
    }

    fn ground(&mut self, squared: bool) {
        self.frame.clear(self.look.palette.surface);
        if squared {
            self.squares();
        }
        let (plan, size) = (self.plan, self.grid.cell);
        let is = |x, y, marks| plan.cell_at(x, y).is_some_and(|cell| plan.has(cell, marks));
        let shade = Colour::BLACK.alpha(if self.look.dark { 60 } else { 26 });
        for cell in plan.find(WALL | GOAL | INSIDE) {
            let ((x, y), rect) = (plan.place(cell), self.rect(cell));
            let floor = self.tiles.floors[(x + y) as usize % 2];
            if plan.has(cell, INSIDE) {
                self.frame.fill_rect(rect, floor);
                let (above, beside) =
                    (i32::from(is(x, y - 1, WALL)) * size / 7, i32::from(is(x - 1, y, WALL)) * size / 10);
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
                let joins = Direction::ALL.map(Direction::offset).map(|(right, down)| is(x + right, y + down, WALL));
                let joins = joins.iter().rev().fold(0, |bits, &joined| bits * 2 + usize::from(joined));
                self.frame.blit(&self.tiles.walls[joins], rect.x, rect.y);
            } else if plan.has(cell, GOAL) {
                self.frame.blit(&self.tiles.goal, rect.x, rect.y);
            }
        }
    }

    fn boxes(&mut self, sliding: Option<(usize, Point)>) {
        let size = self.grid.cell as f32;
        for cell in self.plan.find(BOX) {
            let offset = sliding.filter(|sliding| sliding.0 == cell).map_or(Point::default(), |sliding| sliding.1);
            let rect = self.rect(cell).moved((offset.x * size) as i32, (offset.y * size) as i32);
            let home = self.plan.has(cell, GOAL) && offset.distance(Point::default()) < 0.4;
            self.frame.blit(&self.tiles.boxes[usize::from(home)], rect.x, rect.y);
        }
    }

    fn marks(&mut self, marks: &[(usize, Mark)]) {
        let Palette { accent, red, field, .. } = self.look.palette;
        for &(cell, mark) in marks {
            let rect = self.rect(cell);
            let mut pen = self.pen(cell);
            match mark {
                Mark::Reachable => {
                    pen.slab([3, 3, 61, 61, 9], accent.alpha(44));
                    pen.dot(32, 32, 11, accent);
                }
                Mark::Dead => pen.cross(5, 4, red.alpha(190)),
                Mark::Trail(direction) => pen.arrow(direction, 5, accent),
                Mark::Ghost => {
                    let sprite = &self.tiles.boxes[usize::from(self.plan.has(cell, GOAL))];
                    self.frame.blit_faded(sprite, rect.x, rect.y, 160);
                }
                Mark::Chosen => pen.brackets(accent),
                Mark::Hover => pen.slab([3, 3, 61, 61, 9], accent.alpha(36)),
                Mark::Hint(direction) => {
                    pen.brackets(accent);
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
