//! Draws the arena. Trails only ever grow, so they go once onto a kept layer, and a frame adds what moves.

use super::arena::{Arena, Cell, Rider, STEPS, WALL, next_cell};
use super::duel::{BEAT, Duel, FULL_CHARGE, Stage};
use super::roster::Entry;
use super::screens::DUEL_NAMES;
use crate::engine::{Colour, Frame, Look, Palette, Pixel, Point, Rect, Sparks};

const BURST_TICKS: u32 = 30;

pub struct View {
    layer: Frame,
    /// What the layer was drawn for; `None` has it drawn again.
    palette: Option<Palette>,
    /// For each rider, how many steps the layer shows, and where they end.
    drawn: Vec<(usize, Cell)>,
    /// The arena's top left corner.
    origin: Point,
    /// Pixels to a cell: whole, unless the frame has fewer pixels than the arena has cells.
    scale: f32,
    ratio: f32,
    sparks: Sparks,
    /// Each crash's rider, and the ticks since.
    bursts: Vec<(usize, u32)>,
}

/// Keeps a colour clear of the field, whichever the theme.
fn visible(rgb: u32, dark: bool) -> Colour {
    let brightness = (3 * (rgb >> 16) + 6 * (rgb >> 8 & 255) + (rgb & 255)) / 10;
    let colour = Colour::hex(rgb);
    if dark {
        colour.lighter(110u32.saturating_sub(brightness) as u8)
    } else {
        colour.darker((brightness.saturating_sub(130) * 3 / 4) as u8)
    }
}

fn centre([x, y]: Cell) -> Point {
    Point::new(x as f32 + 0.5, y as f32 + 0.5)
}

fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

fn pixel(at: Point) -> Pixel {
    Pixel { x: at.x as i32, y: at.y as i32 }
}

impl View {
    pub fn new() -> Self {
        let (layer, origin, sparks) = (Frame::default(), Point::default(), Sparks::new(400));
        Self { layer, palette: None, drawn: Vec::new(), origin, scale: 1.0, ratio: 1.0, sparks, bursts: Vec::new() }
    }

    /// For another arena than the last one drawn.
    pub fn forget(&mut self) {
        self.palette = None;
    }

    pub fn crash(&mut self, arena: &Arena, rider: usize, colour: u32) {
        let speed = larger(0.25, arena.size[0] as f32 / 170.0);
        self.sparks.burst(centre(arena.riders[rider].at), 28, speed, Colour::hex(colour));
        self.bursts.push((rider, 0));
    }

    pub fn animate(&mut self) -> bool {
        self.bursts.retain_mut(|(_, age)| {
            *age += 1;
            *age < BURST_TICKS
        });
        self.sparks.advance() || !self.bursts.is_empty()
    }

    /// The nearest cell, and how many cells a fingertip covers.
    pub fn cell_at(&self, at: Pixel, size: Cell) -> (Cell, i32) {
        let along = |at: i32, origin: f32, side: i32| (((at as f32 - origin) / self.scale) as i32).min(side - 1).max(0);
        (
            [along(at.x, self.origin.x, size[0]), along(at.y, self.origin.y, size[1])],
            (12.0 * self.ratio / self.scale) as i32,
        )
    }

    fn place(&self, cell: Cell) -> Point {
        self.origin.moved(centre(cell).x * self.scale, centre(cell).y * self.scale)
    }

    /// The radius of a cycle's body, which stays visible on the finest grid.
    fn body(&self) -> f32 {
        larger(0.42 * self.scale, 3.0 * self.ratio)
    }

    fn lay_floor(&mut self, frame: &Frame, arena: &Arena, look: &Look) {
        let (palette, [columns, rows]) = (look.palette, arena.size);
        let rim = (2.0 * look.ratio) as i32 + 1;
        let fit = |pixels: i32, cells: i32| (pixels - 2 * rim).max(1) as f32 / cells as f32;
        let scale = -larger(-fit(frame.width(), columns), -fit(frame.height(), rows));
        self.scale = if scale < 1.0 { scale } else { scale as i32 as f32 };
        let scale = self.scale;
        let span = |cells: i32| (cells as f32 * scale) as i32;
        let field = Rect::new(
            (frame.width() - span(columns)) / 2,
            (frame.height() - span(rows)) / 2,
            span(columns),
            span(rows),
        );
        (self.origin, self.ratio) = (Point::new(field.x as f32, field.y as f32), look.ratio);
        self.palette = Some(palette);
        self.drawn = arena.riders.iter().map(|rider| (0, rider.start)).collect();
        self.layer = Frame::new(frame.width(), frame.height());
        let layer = &mut self.layer;
        layer.clear(palette.surface);
        layer.round_rect(field.inset(-rim), 2.0 * rim as f32, palette.wall);
        layer.fill_rect(field, palette.field);
        let every = if scale >= 10.0 * look.ratio {
            1
        } else if scale >= 4.5 * look.ratio {
            4
        } else {
            10
        };
        let (faint, hair) = (palette.line.mix(palette.field, 70), (look.ratio as i32).max(1));
        for line in 1..=columns.max(rows) / every {
            if line * every < columns {
                layer.fill_rect(Rect::new(field.x + span(line * every), field.y, hair, field.height), faint);
            }
            if line * every < rows {
                layer.fill_rect(Rect::new(field.x, field.y + span(line * every), field.width, hair), faint);
            }
        }
        for index in 0..columns * rows {
            let [x, y] = [index % columns, index / columns];
            if arena.get([x, y]) == WALL {
                let block = Rect::new(field.x + span(x), field.y + span(y), span(1).max(1), span(1).max(1));
                // An outline where the block borders the floor, and a darker face within.
                let [top, right, bottom, left] =
                    [0, 2, 4, 6].map(|side| i32::from(arena.get(next_cell([x, y], side)) != WALL) * rim);
                layer.fill_rect(block, palette.wall);
                let face =
                    Rect::new(block.x + left, block.y + top, block.width - left - right, block.height - top - bottom);
                layer.fill_rect(face, palette.wall.mix(palette.field, 150));
            }
        }
    }

    /// `progress` says how far, from 0 to 1, a rider has come along its last step.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        look: &Look,
        arena: &Arena,
        entries: &[Entry],
        progress: &dyn Fn(usize) -> f32,
    ) {
        if self.palette != Some(look.palette) || self.layer.bounds() != frame.bounds() {
            self.lay_floor(frame, arena, look);
        }
        let colour = |index: usize| visible(entries[index].colour, look.dark);
        for (index, rider) in arena.riders.iter().enumerate() {
            let (mut steps, mut at) = self.drawn[index];
            let settled = rider.path.len().saturating_sub(rider.alive.into());
            while steps < settled {
                let (from, direction) = (self.place(at), rider.path[steps]);
                for _ in rider.path[steps..settled].iter().take(8).take_while(|&&next| next == direction) {
                    (steps, at) = (steps + 1, next_cell(at, direction));
                }
                let to = self.place(at);
                stroke(&mut self.layer, look, from, to, self.scale, colour(index));
            }
            self.drawn[index] = (steps, at);
        }
        frame.paste(&self.layer, 0, 0);
        let body = self.body();
        for &index in &arena.crashed {
            let (at, arm) = (self.place(arena.riders[usize::from(index)].at), body * 0.9);
            for (radius, ink) in [(0.55, look.palette.field), (0.28, colour(index.into()).mix(look.palette.ink, 90))] {
                frame.capsule(at.moved(-arm, -arm), at.moved(arm, arm), body * radius, ink);
                frame.capsule(at.moved(-arm, arm), at.moved(arm, -arm), body * radius, ink);
            }
        }
        for (index, rider) in arena.riders.iter().enumerate().filter(|(_, rider)| rider.alive) {
            let head = self.head(arena, index, progress(index));
            if !rider.path.is_empty() {
                stroke(frame, look, self.place(self.drawn[index].1), head, self.scale, colour(index));
            }
            draw_cycle(frame, look, rider, head, body, colour(index));
        }
        for &(index, age) in self.bursts.iter().filter(|_| !look.calm) {
            let (at, left) = (self.place(arena.riders[index].at), 1.0 - age as f32 / BURST_TICKS as f32);
            let ink = colour(index).alpha((left * 255.0) as u8);
            frame.glow(at, body * 9.0, ink);
            frame.ring(at, body * (9.0 - 8.0 * left * left), body * 0.7 * left, ink);
        }
        if !look.calm {
            self.sparks.draw(frame, self.origin, self.scale, body * 0.35);
        }
    }

    pub fn head(&self, arena: &Arena, index: usize, progress: f32) -> Point {
        self.place(self.drawn[index].1).toward(self.place(arena.riders[index].at), -larger(-progress, -1.0))
    }

    /// A word above a rider, so that colour is not the only way to tell them apart.
    pub fn label(&self, frame: &mut Frame, look: &Look, head: Point, text: &str, colour: u32) {
        let zoom = ((look.ratio + 0.4) as i32).max(1);
        let (half_width, rise) = (4 * zoom * text.len() as i32, (self.body() * 2.0) as i32 + 8 * zoom);
        let Pixel { x, y } = pixel(head);
        let at = Pixel {
            x: x.min(frame.width() - half_width).max(half_width),
            y: if y < rise + 8 * zoom { y + rise + 5 * zoom } else { y - rise },
        };
        plate(frame, look, text, at, zoom, visible(colour, look.dark).mix(look.palette.ink, 130));
    }

    pub fn select(&self, frame: &mut Frame, look: &Look, cell: Cell) {
        frame.ring(self.place(cell), self.body() * 2.4 + 4.0 * look.ratio, 2.0 * look.ratio, look.palette.accent);
    }

    pub fn boost_meter(&self, frame: &mut Frame, look: &Look, head: Point, charge: u32, colour: u32) {
        let body = self.body();
        let (left, right) = (head.moved(-2.0 * body, 2.3 * body), head.moved(2.0 * body, 2.3 * body));
        frame.capsule(left, right, 2.4 * look.ratio, look.palette.wall);
        frame.capsule(
            left,
            left.toward(right, charge as f32 / FULL_CHARGE as f32),
            1.4 * look.ratio,
            Colour::hex(colour).lighter(90),
        );
    }
}

/// The countdown, and who took the round.
pub fn banner(frame: &mut Frame, look: &Look, duel: &Duel, entries: &[Entry]) {
    let (zoom, ink) = ((frame.width().min(frame.height() * 4 / 3) / 200).max(1), look.palette.ink);
    let middle = Pixel { x: frame.width() / 2, y: frame.height() / 2 };
    match duel.stage {
        Stage::Countdown if duel.clock > 0 => {
            plate(
                frame,
                look,
                &format!("ROUND {}", duel.round),
                Pixel { y: middle.y - 32 * zoom, ..middle },
                zoom,
                ink,
            );
            let swell = if look.calm { 0 } else { (6 - (duel.clock % BEAT) as i32).max(0) * zoom / 4 };
            frame.text(&format!("{}", 3 - duel.clock / BEAT), middle, 3 * zoom + swell, ink);
        }
        // The crash gets a moment to itself.
        Stage::Result(winner) if duel.clock > 20 && entries.len() > 1 => {
            let text = winner.map_or("Draw".into(), |winner| format!("{} scores", DUEL_NAMES[winner]));
            let colour = winner.map_or(ink, |winner| visible(entries[winner].colour, look.dark));
            plate(frame, look, &text, middle, zoom * 3 / 2, colour);
        }
        _ => {}
    }
}

/// Lettering on a patch of the field's colour, which keeps it clear of the trails.
fn plate(frame: &mut Frame, look: &Look, text: &str, at: Pixel, zoom: i32, colour: Colour) {
    let half_width = (7 * text.len() as i32 + 7) * zoom / 2;
    let patch = Rect::new(at.x - half_width, at.y - 7 * zoom, 2 * half_width, 15 * zoom);
    frame.round_rect(patch, 5.0 * zoom as f32, look.palette.field.alpha(205));
    frame.text(text, at, zoom, colour);
}

fn draw_cycle(frame: &mut Frame, look: &Look, rider: &Rider, at: Point, body: f32, colour: Colour) {
    let [x, y] = STEPS[usize::from(rider.direction)];
    let unit = if rider.direction & 1 == 1 { body * 0.707 } else { body };
    let along = |lengths: f32| at.moved(x as f32 * unit * lengths, y as f32 * unit * lengths);
    let outline = if look.dark { look.palette.field } else { colour.darker(150) };
    frame.glow(along(0.8), body * 4.0, colour.alpha(if look.dark { 130 } else { 70 }));
    // From and to along the body, radius and colour: outline, tail, fairing, canopy and lamp.
    let parts = [
        (-1.3, 0.0, 0.85, outline),
        (-0.2, 0.6, 1.2, outline),
        (-1.3, 0.0, 0.6, colour.darker(50)),
        (-0.2, 0.6, 0.95, colour.lighter(40)),
        (-0.3, 0.3, 0.45, if body > 5.0 { colour.darker(170) } else { Colour::WHITE }),
        (1.15, 1.2, 0.4, Colour::WHITE),
    ];
    for (from, to, radius, ink) in parts {
        frame.capsule(along(from), along(to), body * radius, ink);
    }
}

/// A stretch of glowing trail. Each channel keeps whichever value is further from the field's, so that stretches
/// join without seams, in any order.
fn stroke(frame: &mut Frame, look: &Look, from: Point, to: Point, scale: f32, colour: Colour) {
    let core = larger(0.3 * scale, 0.7);
    let halo = core + 0.45 * scale + 3.0 * look.ratio;
    let (dx, dy, width, height) = (to.x - from.x, to.y - from.y, frame.width(), frame.height());
    let inverse = 1.0 / (dx * dx + dy * dy + 1e-6);
    let range = |a: f32, b: f32, most: i32| {
        ((-larger(-a, -b) - halo) as i32).max(0)..((larger(a, b) + halo) as i32 + 1).min(most)
    };
    let (flip, haze, heat) = if look.dark { (0, 95.0, 130.0) } else { (0x00ff_ffff, 60.0, 0.0) };
    for y in range(from.y, to.y, height) {
        for x in range(from.x, to.x, width) {
            let at = Point::new(x as f32 + 0.5, y as f32 + 0.5);
            let along = ((at.x - from.x) * dx + (at.y - from.y) * dy) * inverse;
            let distance = at.distance(from.toward(to, along.clamp(0.0, 1.0)));
            if distance < halo {
                let near = (halo - distance) / (halo - core);
                let strength = larger((core + 0.5 - distance) * 255.0, near * near * haze);
                let lit = look
                    .palette
                    .field
                    .mix(colour.lighter(((1.0 - distance / core) * heat) as u8), strength as u8)
                    .pixel()
                    ^ flip;
                let pixel = &mut frame.pixels_mut()[(y * width + x) as usize];
                let channel = |mask: u32| (lit & mask).max((*pixel ^ flip) & mask);
                *pixel = (channel(0xff) | channel(0xff00) | channel(0xff_0000) | 0xff00_0000) ^ flip;
            }
        }
    }
}
