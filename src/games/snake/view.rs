//! Draws the board and what lies on it, and answers events with motion and sound.

use super::board::{Board, Tile};
use super::serpent::Serpent;
use super::world::{Outcome, World};
use crate::engine::{Colour, Cue, Frame, Grid, Host, Look, Palette, Phase, Point, Rect, Sparks, Wave};

/// Ticks after which every effect has played out.
const SETTLED: u32 = 90;
const POP_TICKS: f32 = 12.0;
const SHAKE_TICKS: u32 = 16;

pub struct View {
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

impl View {
    pub const TURN: Cue = Cue::CLICK.volume(14);

    pub fn new() -> Self {
        Self {
            grid: Grid::default(),
            ground: Frame::default(),
            ground_key: None,
            palette: Look::new(false).palette,
            sparks: Sparks::new(160),
            since_meal: [SETTLED; 2],
            since_crash: SETTLED,
        }
    }

    /// Called after each step.
    pub fn react(&mut self, world: &World, host: &mut Host) {
        let palette = &self.palette;
        for (snake, since_meal) in world.snakes.iter().zip(&mut self.since_meal) {
            let head = world.board.cell(snake.head()).centre();
            match snake.outcome {
                Outcome::Waited => {}
                Outcome::Moved => {
                    let behind = world.board.cell(snake.body.get(1).map_or(snake.head(), |neck| neck.spot));
                    if behind.centre().distance(head) > 1.5 {
                        host.cue(Cue::new(Wave::Sine, 300, 900, 120).volume(25));
                    }
                }
                Outcome::Ate => {
                    *since_meal = 0;
                    self.sparks.burst(head, 8, 0.12, palette.amber);
                    let pitch = 440 + 40 * (snake.score % 8) as u16;
                    host.cue(Cue::new(Wave::Triangle, pitch, 2 * pitch, 100));
                }
                Outcome::Sickened => {
                    self.sparks.burst(head, 20, 0.16, palette.accent);
                    host.cue(Cue::new(Wave::Square, 330, 110, 260).volume(25));
                }
                Outcome::HitWall | Outcome::HitSnake | Outcome::Poisoned => {
                    self.since_crash = 0;
                    self.sparks.burst(head, 28, 0.22, palette.red);
                    host.cue(Cue::CRASH);
                }
            }
            if world.is_full() {
                for colour in [palette.amber, palette.accent, palette.blue] {
                    self.sparks.burst(head, 40, 0.6, colour);
                }
                Cue::FANFARE.into_iter().for_each(|cue| host.cue(cue));
            }
        }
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
            (self.ground_key, self.palette) = (key, *palette);
            self.lay_ground(frame.bounds(), look, board);
        }
        let mut grid = self.grid;
        let cell = grid.cell as f32;
        let shake = if look.calm { 0 } else { SHAKE_TICKS.saturating_sub(self.since_crash) as i32 };
        let shift = (shake as f32 * look.ratio / 4.0) as i32 * (shake / 2 % 2 * 2 - 1);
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
            if snake.outcome == Outcome::Ate && progress < 1.0 {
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
        (self.grid, self.ground) = (grid, Frame::new(area.width, area.height));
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
                        (block.width, block.height) = (block.width + dx * grid.cell, block.height + dy * grid.cell);
                    }
                    ground.round_rect(block, round - inset as f32 / 2.0, colour);
                }
            }
        }
    }
}

fn berry(frame: &mut Frame, at: Point, size: f32, look: &Look) {
    let (palette, near) = (&look.palette, |x: f32, y: f32| at.moved(x * size, y * size));
    frame.disc(near(0.0, 0.04), size * 0.37, palette.ink.mix(palette.field, if look.dark { 90 } else { 0 }));
    frame.disc(near(-0.03, 0.01), size * 0.31, palette.ink.mix(palette.field, if look.dark { 0 } else { 20 }));
    frame.capsule(near(-0.2, -0.02), near(-0.14, -0.13), size * 0.045, palette.field.alpha(150));
    frame.capsule(near(0.05, -0.33), near(0.22, -0.4), size * 0.11, palette.green.darker(90));
    frame.capsule(near(0.05, -0.33), near(0.22, -0.4), size * 0.07, palette.green);
}

fn toadstool(frame: &mut Frame, at: Point, size: f32, palette: &Palette) {
    let near = |x: f32, y: f32| at.moved(x * size, y * size);
    let bounds = Rect::new((at.x - size) as i32, (at.y - size) as i32, 2 * size as i32, 2 * size as i32);
    for (shade, trim) in [(110, 0.0), (0, size * 0.05)] {
        frame.capsule(at, near(0.0, 0.28), size * 0.17 - trim, Colour::hex(0xf3e9d2).darker(shade));
    }
    for (shade, trim) in [(110, 0.0), (0, size * 0.05)] {
        frame.shape(bounds, palette.accent.darker(shade), &|point| {
            let (dome, base) = (point.distance(near(0.0, 0.04)) - size * 0.46, point.y - near(0.0, 0.12).y);
            trim + if dome > base { dome } else { base }
        });
    }
    for (x, y) in [(-0.22, -0.06), (0.0, -0.22), (0.2, -0.04)] {
        frame.disc(near(x, y), size * 0.07, Colour::WHITE);
    }
}

/// The second pair has a dot at its centre, so that colour is not the only cue.
fn portal(frame: &mut Frame, at: Point, size: f32, pair: usize, palette: &Palette) {
    let colour = [palette.blue, palette.red.mix(palette.accent, 90)][pair];
    frame.disc(at, size * 0.68, colour.alpha(60));
    for (radius, shade) in [(0.56, 60), (0.51, 0), (0.39, 120), (0.28, 210)] {
        frame.disc(at, size * radius, colour.darker(shade));
    }
    if pair == 1 {
        frame.disc(at, size * 0.12, colour);
    }
}
