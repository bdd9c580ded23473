//! Draws what seldom changes: the floor, the rim and the walls.

use super::art::Pose;
use super::layout::Layout;
use super::style::{Finish, Style};
use crate::engine::{Colour, Frame, Look, Point, Rect, Rng};
use crate::games::snake::rules::board::{Board, Tile};

/// One cell in this many has litter.
const LITTER_ODDS: u32 = 5;
/// In pixels. A smaller cell gets no litter and no leaves.
const SMALLEST_DETAILED: i32 = 8;

pub struct Ground<'a> {
    pub board: &'a Board,
    pub layout: Layout,
    pub look: &'a Look,
}

impl Ground<'_> {
    pub fn draw(&self, frame: &mut Frame, style: Option<&Style>) {
        frame.clear(self.look.palette.surface);
        match style {
            Some(style) => self.styled(frame, style),
            None => self.original(frame),
        }
    }

    fn original(&self, frame: &mut Frame) {
        let (palette, rim) = (&self.look.palette, self.layout.rim);
        if !self.board.wraps {
            frame.round_rect(self.layout.grid.bounds.inset(-rim), 1.5 * rim as f32, palette.wall);
        }
        self.chequer(frame, [palette.field, palette.field.mix(palette.line, if self.look.dark { 110 } else { 80 })]);
        self.raised_walls(frame, palette.wall, Colour::WHITE);
    }

    fn styled(&self, frame: &mut Frame, style: &Style) {
        let Layout { grid, rim, .. } = self.layout;
        let (wall, floor) = (style.wall.under(self.look), style.floor.map(|shade| shade.under(self.look)));
        let is_detailed = grid.cell >= SMALLEST_DETAILED;
        if !self.board.wraps {
            let outer = if style.finish == Finish::Glowing { floor[0].mix(wall, 70) } else { wall.darker(40) };
            frame.round_rect(grid.bounds.inset(-2 * rim), 3.0 * rim as f32, outer);
            frame.round_rect(grid.bounds.inset(-rim), 1.5 * rim as f32, wall);
        }
        self.chequer(frame, floor);
        if is_detailed {
            self.strew(frame, style);
        }
        match style.finish {
            Finish::Pixels => {
                for spot in self.board.all(Tile::Wall) {
                    frame.fill_rect(self.layout.rect(self.board, spot).inset(grid.cell / 16), wall);
                }
            }
            Finish::Glowing => {
                let edge = self.edge();
                for (colour, inset) in [(floor[0].mix(wall, 70), 0), (wall, edge), (floor[0].mix(wall, 30), 2 * edge)] {
                    self.walls(frame, colour, inset, 0);
                }
            }
            Finish::Leafy | Finish::Stony => {
                self.walls(frame, style.shadow(self.look), 0, -grid.cell / 9);
                self.raised_walls(frame, wall, Colour::hex(style.sun));
                if is_detailed {
                    self.weather(frame, style);
                }
            }
        }
    }

    fn chequer(&self, frame: &mut Frame, shades: [Colour; 2]) {
        for spot in 0..self.board.tiles.len() as u16 {
            let cell = self.board.cell(spot);
            frame.fill_rect(self.layout.rect(self.board, spot), shades[(cell.x + cell.y) as usize % 2]);
        }
    }

    fn strew(&self, frame: &mut Frame, style: &Style) {
        let (mut rng, cell) = (Rng::new(0), self.layout.cell());
        for spot in 0..self.board.tiles.len() as u16 {
            if let Some(litter) = rng.pick(style.litter).filter(|_| rng.one_in(LITTER_ODDS)) {
                let at = jittered(self.layout.centre(self.board, spot), cell * 0.22, &mut rng);
                Pose::upright(at, cell).strokes(frame, litter);
            }
        }
    }

    /// Leaves on a hedge and along its rim, or flecks in stone.
    fn weather(&self, frame: &mut Frame, style: &Style) {
        let (finish, wall, sun) = (style.finish, style.wall.under(self.look), Colour::hex(style.sun));
        let (cell, rim) = (self.layout.cell(), self.layout.rim as f32);
        let size = cell * if finish == Finish::Leafy { 0.13 } else { 0.05 };
        for spot in self.board.all(Tile::Wall) {
            // Each block has its own generator, so that a new one changes no other.
            let mut rng = Rng::new(spot.into());
            for shade in [15, 70, 20, 95].map(|lit| wall.mix(sun, lit)) {
                frame.disc(jittered(self.layout.centre(self.board, spot), cell * 0.24, &mut rng), size, shade);
            }
        }
        if finish != Finish::Leafy || self.board.wraps {
            return;
        }
        let Rect { x, y, width, height } = self.layout.grid.bounds.inset(-self.layout.rim * 3 / 4);
        let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)];
        let mut rng = Rng::new(0);
        for side in corners.map(|(x, y)| Point::new(x as f32, y as f32)).windows(2) {
            let count = (side[0].distance(side[1]) / (2.0 * rim)) as u32;
            for leaf in 0..count {
                let at = side[0].toward(side[1], leaf as f32 / count as f32);
                frame.disc(at, rim * 1.2, wall.mix(sun, rng.below(60) as u8));
            }
        }
    }

    fn edge(&self) -> i32 {
        (self.layout.grid.cell / 14).max(1)
    }

    /// With an outline and a lit top.
    fn raised_walls(&self, frame: &mut Frame, wall: Colour, sun: Colour) {
        let edge = self.edge();
        for (colour, inset, lift) in [(wall.darker(80), 0, 0), (wall, edge, 0), (wall.mix(sun, 45), 3 * edge, edge)] {
            self.walls(frame, colour, inset, lift);
        }
    }

    /// One layer of every wall. Blocks that touch merge.
    fn walls(&self, frame: &mut Frame, colour: Colour, inset: i32, lift: i32) {
        let (board, Layout { grid, facing, .. }) = (self.board, self.layout);
        for spot in board.all(Tile::Wall) {
            let cell = board.cell(spot);
            let is_wall = |dx, dy| board.spot(cell.x + dx, cell.y + dy).is_some_and(|at| board.tile(at) == Tile::Wall);
            for (dx, dy) in [(1, 0), (0, 1), (1, 1)] {
                let joins = i32::from(is_wall(dx, dy) && is_wall(dx, 0) && is_wall(0, dy));
                let block = grid.block(facing.block(Rect::new(cell.x, cell.y, 1 + joins * dx, 1 + joins * dy)));
                let round = grid.cell as f32 / 4.0 - inset as f32 / 2.0;
                frame.round_rect(block.inset(inset).moved(0, -lift), round, colour);
            }
        }
    }
}

fn jittered(at: Point, reach: f32, rng: &mut Rng) -> Point {
    let mut offset = || rng.between(-100, 100) as f32 * reach / 100.0;
    at.moved(offset(), offset())
}
