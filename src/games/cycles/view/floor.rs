//! The floor with its walls and trails. Trails only ever grow, so they go once onto a kept picture.

use super::layout::Layout;
use super::paint::{stroke, visible};
use crate::engine::{Frame, Look, Palette, Rect};
use crate::games::cycles::rules::{Arena, Cell, CyclesRules, Direction, MAX_CYCLES, Tile};

/// A stroke costs its bounding box, which for a long diagonal is mostly empty.
const MOST_STEPS_A_STROKE: usize = 8;

/// How much of a rider's trail the picture shows.
#[derive(Clone, Copy, Default)]
struct Drawn {
    steps: usize,
    end: Cell,
}

pub struct Floor {
    pub picture: Frame,
    layout: Layout,
    palette: Palette,
    drawn: [Drawn; MAX_CYCLES],
}

impl Floor {
    /// Without any trail yet.
    pub fn new(bounds: Rect, layout: Layout, look: &Look, arena: &Arena, is_neon: bool) -> Self {
        let palette = look.palette;
        let picture = Frame::new(bounds.width, bounds.height);
        let mut floor = Self { picture, layout, palette, drawn: [Drawn::default(); MAX_CYCLES] };
        for (drawn, rider) in floor.drawn.iter_mut().zip(&arena.riders) {
            drawn.end = rider.start;
        }
        floor.picture.clear(palette.surface);
        floor.picture.round_rect(layout.field.inset(-layout.rim), 2.0 * layout.rim as f32, palette.wall);
        floor.picture.fill_rect(layout.field, palette.field);
        floor.rule_lines();
        if is_neon {
            floor.light_the_rim(look);
        }
        for y in 0..arena.size.height {
            for x in 0..arena.size.width {
                if arena.get(Cell::new(x, y)) == Tile::WALL {
                    floor.draw_wall(arena, Cell::new(x, y));
                }
            }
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
    pub fn extend_trails(&mut self, look: &Look, rules: &CyclesRules) {
        for (index, (drawn, rider)) in self.drawn.iter_mut().zip(&rules.arena().riders).enumerate() {
            let settled = rider.path.len().saturating_sub(rider.is_riding().into());
            while let Some(fresh @ [direction, ..]) = rider.path.get(drawn.steps..settled) {
                let from = self.layout.centre_of(drawn.end);
                for _ in fresh.iter().take(MOST_STEPS_A_STROKE).take_while(|&step| step == direction) {
                    drawn.end = drawn.end.next(*direction);
                    drawn.steps += 1;
                }
                let to = self.layout.centre_of(drawn.end);
                stroke(&mut self.picture, look, from, to, self.layout.scale, visible(rules.colour_of(index), look));
            }
        }
    }

    /// Ever fainter bands, inward from each edge.
    fn light_the_rim(&mut self, look: &Look) {
        const BANDS: i32 = 9;
        let light = look.palette.wall.alpha(9);
        let Rect { x, y, width, height } = self.layout.field;
        for band in 1..BANDS {
            let depth = (band * band * self.layout.rim / 8).min(width.min(height));
            self.picture.fill_rect(Rect::new(x, y, width, depth), light);
            self.picture.fill_rect(Rect::new(x, y, depth, height), light);
            self.picture.fill_rect(Rect::new(x, y + height - depth, width, depth), light);
            self.picture.fill_rect(Rect::new(x + width - depth, y, depth, height), light);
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
        for line in 1..(size.width - 1) / cells_apart + 1 {
            let column = line * cells_apart;
            self.picture.fill_rect(Rect::new(field.x + self.layout.span(column), field.y, hair, field.height), faint);
        }
        for line in 1..(size.height - 1) / cells_apart + 1 {
            let row = line * cells_apart;
            self.picture.fill_rect(Rect::new(field.x, field.y + self.layout.span(row), field.width, hair), faint);
        }
    }

    /// An outline where the block borders the floor, and a fainter face within.
    fn draw_wall(&mut self, arena: &Arena, cell: Cell) {
        let layout = self.layout;
        let shown = layout.facing.block(Rect::new(cell.x, cell.y, 1, 1));
        let Rect { x, y, .. } = layout.field.moved(layout.span(shown.x), layout.span(shown.y));
        let side = |at: i32| (layout.span(at + 1) - layout.span(at)).max(1);
        let block = Rect::new(x, y, side(shown.x), side(shown.y));
        let mut outlines = [0; 4];
        for &direction in &Direction::STRAIGHT {
            if arena.get(cell.next(direction)) != Tile::WALL {
                outlines[usize::from(layout.shown(direction).number() / 2)] = layout.rim;
            }
        }
        let [top, right, bottom, left] = outlines;
        let face = Rect::new(x + left, y + top, block.width - left - right, block.height - top - bottom);
        self.picture.fill_rect(block, self.palette.wall);
        self.picture.fill_rect(face, self.palette.wall.mix(self.palette.field, 150));
    }
}
