//! Draws the board and what lies on it, and answers events with motion and sound.

mod serpent;
mod things;

use self::serpent::Serpent;
use self::things::{berry, portal, toadstool};
use crate::engine::{Cue, Frame, Grid, Look, Palette, Phase, Point, Rect, Rules, Sparks, Wave};
use crate::games::snake::rules::board::{Board, Tile};
use crate::games::snake::rules::{Fate, World};

/// Ticks after which every effect has played out.
const SETTLED: u32 = 90;
const POP_TICKS: f32 = 12.0;
const SHAKE_TICKS: u32 = 16;
const MOST_SPARKS: usize = 160;

pub struct Picture {
    pub grid: Grid,
    /// The board and its walls, and what they were drawn for.
    ground: Frame,
    ground_key: Option<(Rect, Palette, usize)>,
    palette: Palette,
    sparks: Sparks,
    /// Ticks since each snake ate.
    since_meal: [u32; 2],
    since_crash: u32,
}

impl Picture {
    pub const TURN: Cue = Cue::CLICK.volume(14);

    pub fn new() -> Self {
        Self {
            grid: Grid::default(),
            ground: Frame::default(),
            ground_key: None,
            palette: Look::new(false).palette,
            sparks: Sparks::new(MOST_SPARKS),
            since_meal: [SETTLED; 2],
            since_crash: SETTLED,
        }
    }

    /// Called after each step.
    pub fn react(&mut self, world: &World, sound: &mut dyn FnMut(Cue)) {
        let palette = &self.palette;
        for (snake, since_meal) in world.snakes.iter().zip(&mut self.since_meal) {
            let head = world.board.cell(snake.head()).centre();
            match snake.fate {
                Fate::Waited => {}
                Fate::Moved => {
                    let behind = world.board.cell(snake.body.get(1).map_or(snake.head(), |neck| neck.spot));
                    if behind.centre().distance(head) > 1.5 {
                        sound(Cue::new(Wave::Sine, 300, 900, 120).volume(25));
                    }
                }
                Fate::Ate => {
                    *since_meal = 0;
                    self.sparks.burst(head, 8, 0.12, palette.amber);
                    let pitch = 440 + 40 * (snake.score % 8) as u16;
                    sound(Cue::new(Wave::Triangle, pitch, 2 * pitch, 100));
                }
                Fate::Sickened => {
                    self.sparks.burst(head, 20, 0.16, palette.accent);
                    sound(Cue::new(Wave::Square, 330, 110, 260).volume(25));
                }
                Fate::HitWall | Fate::HitSnake | Fate::Poisoned => {
                    self.since_crash = 0;
                    self.sparks.burst(head, 28, 0.22, palette.red);
                    sound(Cue::CRASH);
                }
            }
            if world.is_full() {
                for colour in [palette.amber, palette.accent, palette.blue] {
                    self.sparks.burst(head, 40, 0.6, colour);
                }
                Cue::FANFARE.into_iter().for_each(&mut *sound);
            }
        }
    }

    /// Ends every effect.
    pub fn settle(&mut self) {
        self.sparks = Sparks::new(MOST_SPARKS);
        self.since_meal = [SETTLED; 2];
        self.since_crash = SETTLED;
    }

    pub fn animate(&mut self) -> bool {
        let [first, second] = &mut self.since_meal;
        let mut moving = self.sparks.advance();
        for age in [first, second, &mut self.since_crash] {
            moving |= *age < SETTLED;
            *age = SETTLED.min(*age + 1);
        }
        moving
    }

    /// `plan` has the cells that the autopilot means to enter, in order.
    pub fn draw(&mut self, frame: &mut Frame, look: &Look, world: &World, plan: &[u16]) {
        let (board, palette) = (&world.board, &look.palette);
        let walls = board.tiles.iter().filter(|&&tile| tile == Tile::Wall).count();
        let key = Some((frame.bounds(), *palette, walls));
        if self.ground_key != key {
            self.ground_key = key;
            self.palette = *palette;
            self.lay_ground(frame.bounds(), look, board);
        }
        let mut grid = self.grid;
        let cell = grid.cell as f32;
        let shake = if look.calm { 0 } else { SHAKE_TICKS.saturating_sub(self.since_crash) as i32 };
        let side = if shake % 4 < 2 { -1 } else { 1 };
        let shift = (shake as f32 * look.ratio / 4.0) as i32 * side;
        if shift != 0 {
            frame.clear(palette.surface);
        }
        grid.bounds.x += shift;
        frame.paste(&self.ground, shift, 0);

        let centre = |spot| grid.point(board.cell(spot).centre());
        let glides = look.phase == Phase::Playing && !world.is_over();
        let progress = if glides { (world.wait as f32 + look.blend) / world.ticks_a_step() as f32 } else { 1.0 };
        for &spot in plan {
            frame.disc(centre(spot), cell * 0.1 + 0.3, palette.accent.alpha(150));
        }
        if let Some(&goal) = plan.last().filter(|&&goal| board.tile(goal) == Tile::Food) {
            frame.ring(centre(goal), cell * 0.56, cell * 0.06, palette.accent.alpha(150));
        }
        // The newest of a kind springs up.
        let age = (self.since_meal[0].min(self.since_meal[1]) as f32 / POP_TICKS).clamp(0.0, 1.0);
        let size =
            |spot, all: &[u16]| if glides && all.last() == Some(&spot) { cell * age * (2.6 - 1.6 * age) } else { cell };
        for &spot in &world.foods {
            berry(frame, centre(spot), size(spot, &world.foods), look);
        }
        for &spot in &world.poisons {
            toadstool(frame, centre(spot), size(spot, &world.poisons), palette);
        }
        for (seat, snake) in world.snakes.iter().enumerate() {
            if snake.fate == Fate::Ate && progress < 1.0 {
                // The rules have taken the berry, but the head is still on its way there.
                berry(frame, centre(snake.head()), cell * (1.0 - progress * progress), look);
            }
            Serpent { world, seat, grid, progress, since_meal: self.since_meal[seat] }.draw(frame, look);
        }
        for (index, &spot) in board.portals.iter().enumerate() {
            portal(frame, centre(spot), cell, index / 2, palette);
        }
        if board.wraps {
            // Hides what has slid over an open edge.
            let Rect { x, y, width, height } = grid.bounds;
            let (all_across, all_down) = (frame.width(), frame.height());
            frame.fill_rect(Rect::new(0, 0, all_across, y), palette.surface);
            frame.fill_rect(Rect::new(0, y + height, all_across, all_down), palette.surface);
            frame.fill_rect(Rect::new(0, 0, x, all_down), palette.surface);
            frame.fill_rect(Rect::new(x + width, 0, all_across, all_down), palette.surface);
        }
        if !look.calm {
            self.sparks.draw(frame, grid.point(Point::default()), cell, cell * 0.09 + 0.5);
        }
    }

    fn lay_ground(&mut self, area: Rect, look: &Look, board: &Board) {
        let palette = &look.palette;
        let rim = (area.width.min(area.height) / 100).max(2);
        let grid = Grid::fit(area.inset(2 * rim), board.width, board.height);
        self.grid = grid;
        self.ground = Frame::new(area.width, area.height);
        let ground = &mut self.ground;
        ground.clear(palette.surface);
        if !board.wraps {
            ground.round_rect(grid.bounds.inset(-rim), 1.5 * rim as f32, palette.wall);
        }
        let shades = [palette.field, palette.field.mix(palette.line, if look.dark { 110 } else { 80 })];
        for spot in 0..board.tiles.len() as u16 {
            let cell = board.cell(spot);
            ground.fill_rect(grid.rect(cell), shades[(cell.x + cell.y) as usize % 2]);
        }
        // Blocks that touch merge into one wall, with an outline and a lit top.
        let (edge, round) = ((grid.cell / 14).max(1), grid.cell as f32 / 4.0);
        let walls = board.all(Tile::Wall);
        for (colour, inset, lift) in
            [(palette.wall.darker(80), 0, 0), (palette.wall, edge, 0), (palette.wall.lighter(45), 3 * edge, edge)]
        {
            for &spot in &walls {
                let cell = board.cell(spot);
                let is_wall =
                    |dx, dy| board.spot(cell.x + dx, cell.y + dy).is_some_and(|at| board.tile(at) == Tile::Wall);
                for (dx, dy) in [(1, 0), (0, 1), (1, 1)] {
                    let mut block = grid.rect(cell).inset(inset).moved(0, -lift);
                    if is_wall(dx, dy) && is_wall(dx, 0) && is_wall(0, dy) {
                        block.width += dx * grid.cell;
                        block.height += dy * grid.cell;
                    }
                    ground.round_rect(block, round - inset as f32 / 2.0, colour);
                }
            }
        }
    }
}
