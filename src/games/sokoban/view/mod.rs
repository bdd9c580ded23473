//! Draws a level: the ground, the pieces, and the marks that guide the player.

mod animation;
mod art;
mod camera;
mod scene;
mod scenery;

pub use self::animation::Animation;
use self::art::{Pose, Tiles};
pub use self::camera::{Camera, turned};
use self::scene::{Backdrop, Scene};
use super::rules::{Direction, HERO, Plan};
use crate::engine::{Cell, Frame, Look, Palette, Phase, Point};

/// In CSS pixels: about how much of the frame's bottom the shell's start card takes.
const START_CARD: f32 = 96.0;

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
    /// The reverse game has a box here.
    Meeting,
}

/// Draws one level in play, or any number of plans.
#[derive(Default)]
pub struct Painter {
    pub camera: Camera,
    /// Of the journey, whose scenery it draws.
    chapter: Option<usize>,
    tiles: Option<(Palette, Tiles)>,
    backdrop: Option<Backdrop>,
}

impl Painter {
    pub fn draw_play(&mut self, frame: &mut Frame, animation: &mut Animation, marks: &[(usize, Mark)], look: &Look) {
        // The command line draws no card.
        let has_start_card = cfg!(feature = "web") && look.phase == Phase::Ready && !look.figure && !look.autoplay;
        self.camera.covered = if has_start_card { (START_CARD * look.ratio) as i32 } else { 0 };
        let board = &animation.board;
        let glide = animation.hero.at(look.blend);
        let (x, y) = board.place(board.hero());
        let follow = animation.is_moving().then_some(Cell::new(x, y).centre().moved(glide.x, glide.y));
        let backdrop = self.backdrop.take();
        let mut scene = self.scene(frame, board, look, follow);
        let Camera { grid, facing, .. } = *scene.camera;
        animation.facing = facing;
        let backdrop = scene.lay_backdrop(backdrop);
        scene.boxes(Some((animation.sliding.cell, animation.sliding.glide.at(look.blend))));
        let mut pen = scene.pen_beside(board.hero(), glide);
        if !look.calm {
            pen.origin.y -= animation.hop() * pen.size;
        }
        art::hero(&mut pen, animation.pose(look.blend), look);
        scene.marks(marks);
        if let Some(ripple) = animation.ripple {
            scene.ripple(ripple);
        }
        if !look.calm {
            let size = grid.cell as f32;
            animation.sparks.draw(frame, grid.point(Point::default()), size, 1.0 + size / 14.0);
        }
        self.backdrop = Some(backdrop);
    }

    /// A plan as a card's picture, which it fills however few its cells.
    pub fn draw_card(&mut self, frame: &mut Frame, plan: &Plan, look: &Look) {
        let ratio = look.ratio.max(frame.height() as f32 / 400.0);
        self.draw_plan(frame, plan, false, &[], &Look { ratio, ..*look });
    }

    /// A plan that stands still. `squared` rules the ground into cells, for the editor.
    pub fn draw_plan(&mut self, frame: &mut Frame, plan: &Plan, squared: bool, marks: &[(usize, Mark)], look: &Look) {
        let mut scene = self.scene(frame, plan, look, None);
        scene.ground(squared);
        scene.boxes(None);
        plan.find(HERO).for_each(|cell| art::hero(&mut scene.pen(cell), Pose::STANDING, look));
        scene.marks(marks);
    }

    /// For another board of the same level.
    pub fn twin(&self) -> Self {
        Self { camera: self.camera.clone(), chapter: self.chapter, ..Self::default() }
    }

    pub fn set_chapter(&mut self, chapter: Option<usize>) {
        if std::mem::replace(&mut self.chapter, chapter) != chapter {
            self.drop_pictures();
        }
    }

    pub fn drop_pictures(&mut self) {
        self.tiles = None;
        self.backdrop = None;
    }

    fn scene<'a>(
        &'a mut self,
        frame: &'a mut Frame,
        plan: &'a Plan,
        look: &'a Look,
        follow: Option<Point>,
    ) -> Scene<'a> {
        self.camera.place(frame.bounds(), plan, look, follow);
        let grid = self.camera.grid;
        self.tiles.take_if(|(palette, tiles)| *palette != look.palette || tiles.size != grid.cell);
        let scenery = self.chapter.map(|chapter| &scenery::CHAPTERS[chapter]);
        let (_, tiles) = self.tiles.get_or_insert_with(|| (look.palette, Tiles::new(grid.cell, scenery, look)));
        Scene { frame, plan, camera: &self.camera, tiles, look }
    }
}
