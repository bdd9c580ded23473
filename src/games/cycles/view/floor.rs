//! The floor with its walls and trails. Trails only ever grow, so they go once onto a kept picture.

use super::layout::Layout;
use super::paint::{stroke, visible};
use crate::engine::{Frame, Look, Palette, Rect};
use crate::games::cycles::rules::{Arena, Cell, Direction, Entry, Tile};

/// A stroke costs its bounding box, which for a long diagonal is mostly empty.
const MOST_STEPS_A_STROKE: usize = 8;

/// How much of a rider's trail the picture shows.
#[derive(Clone, Copy)]
struct Drawn {
    steps: usize,
    end: Cell,
}

pub struct Floor {
    pub picture: Frame,
    layout: Layout,
    palette: Palette,
    drawn: Vec<Drawn>,
}

impl Floor {
    /// Without any trail yet.
    pub fn new(bounds: Rect, layout: Layout, palette: Palette, arena: &Arena) -> Self {
        let drawn = arena.riders.iter().map(|rider| Drawn { steps: 0, end: rider.start }).collect();
        let mut floor = Self { picture: Frame::new(bounds.width, bounds.height), layout, palette, drawn };
        floor.picture.clear(palette.surface);
        floor.picture.round_rect(layout.field.inset(-layout.rim), 2.0 * layout.rim as f32, palette.wall);
        floor.picture.fill_rect(layout.field, palette.field);
        floor.rule_lines();
        for cell in arena.cells().filter(|&cell| arena.get(cell) == Tile::WALL) {
            floor.draw_wall(arena, cell);
        }
        floor
    }

    pub fn suits(&self, bounds: Rect, layout: Layout, palette: Palette) -> bool {
        self.picture.bounds() == bounds && self.layout == layout && self.palette == palette
    }

    /// Where the drawn part of a rider's trail ends.
    pub fn trail_end(&self, rider: usize) -> Cell {
        self.drawn[rider].end
    }

    /// Adds every step but the one that a rider is still gliding along.
    pub fn extend_trails(&mut self, look: &Look, arena: &Arena, entries: &[Entry]) {
        for ((drawn, rider), entry) in self.drawn.iter_mut().zip(&arena.riders).zip(entries) {
            let settled = if rider.is_riding() { rider.path.len().saturating_sub(1) } else { rider.path.len() };
            let fresh = rider.path.get(drawn.steps..settled).unwrap_or_default();
            for straight in fresh.chunk_by(PartialEq::eq).flat_map(|run| run.chunks(MOST_STEPS_A_STROKE)) {
                let from = self.layout.centre_of(drawn.end);
                drawn.end = straight.iter().fold(drawn.end, |cell, &direction| cell.next(direction));
                drawn.steps += straight.len();
                let to = self.layout.centre_of(drawn.end);
                stroke(&mut self.picture, look, from, to, self.layout.scale, visible(entry.colour, look));
            }
        }
    }

    fn rule_lines(&mut self) {
        let Layout { size, field, scale, ratio, .. } = self.layout;
        let cells_apart = match scale / ratio {
            10.0.. => 1,
            4.5.. => 4,
            _ => 10,
        };
        let faint = self.palette.line.mix(self.palette.field, 70);
        let hair = (ratio as i32).max(1);
        for column in (0..size.width).step_by(cells_apart).skip(1) {
            self.picture.fill_rect(Rect::new(field.x + self.layout.span(column), field.y, hair, field.height), faint);
        }
        for row in (0..size.height).step_by(cells_apart).skip(1) {
            self.picture.fill_rect(Rect::new(field.x, field.y + self.layout.span(row), field.width, hair), faint);
        }
    }

    /// An outline where the block borders the floor, and a fainter face within.
    fn draw_wall(&mut self, arena: &Arena, cell: Cell) {
        let layout = self.layout;
        let Rect { x, y, .. } = layout.field.moved(layout.span(cell.x), layout.span(cell.y));
        let side = |at: i32| (layout.span(at + 1) - layout.span(at)).max(1);
        let block = Rect::new(x, y, side(cell.x), side(cell.y));
        let outline = |direction: Direction| if arena.get(cell.next(direction)) == Tile::WALL { 0 } else { layout.rim };
        let [top, right, bottom, left] = Direction::STRAIGHT.map(outline);
        let face = Rect::new(x + left, y + top, block.width - left - right, block.height - top - bottom);
        self.picture.fill_rect(block, self.palette.wall);
        self.picture.fill_rect(face, self.palette.wall.mix(self.palette.field, 150));
    }
}
