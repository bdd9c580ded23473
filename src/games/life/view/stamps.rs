//! Each look of a cell, drawn once for a size and a theme.

use super::camera::Camera;
use crate::engine::{Colour, Frame, Look, Palette, Point, Rect};
use crate::games::life::rules::rule::{Family, State};

/// How many earlier pictures a trail reaches back, and how many shades it, a cell's age and its dying have.
pub const SHADES: usize = 14;
/// The sizes that a cell passes through as it is born or dies.
pub const GROWTH: usize = 6;
/// From this size in pixels, cells have a gap, a shape and a grid.
pub const DETAILED: i32 = 5;
/// The fullness of a cell that has finished growing.
const FULL: i32 = 255;

/// All that decides the stamps.
#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    pub size: i32,
    /// The pixels from row to row, if cells are drawn as hexagons.
    pub hexagon_pitch: Option<i32>,
    /// The width of the grid's lines.
    pub line: i32,
    palette: Palette,
    family: Family,
}

impl Style {
    pub fn new(camera: &Camera, look: &Look, family: Family, has_grid: bool) -> Self {
        let size = camera.size;
        let line = if size < DETAILED { 0 } else { (size / 40 + 1).min((look.ratio + 0.5) as i32).max(1) };
        let hexagon_pitch = (camera.is_hexagonal && size >= DETAILED).then(|| camera.pitch());
        let palette = if has_grid { look.palette } else { Palette { line: look.palette.field, ..look.palette } };
        Self { size, hexagon_pitch, line, palette, family }
    }

    pub fn line_colour(&self) -> Colour {
        self.palette.field.mix(self.palette.line, (self.size * 16).min(220) as u8)
    }

    /// A square on its piece of the grid, or a hexagon on nothing.
    fn cell(&self, colour: Colour, fullness: i32) -> Frame {
        let Self { size, line, palette, .. } = *self;
        let inside = Rect::new(0, 0, size - line, size - line);
        let margin = size / 16 + inside.width * (FULL - fullness) / 640;
        if let Some(pitch) = self.hexagon_pitch {
            return hexagon(size, pitch, line as f32 / 2.0 + if fullness == 0 { 0.0 } else { margin as f32 }, colour);
        }
        let mut frame = Frame::new(size, size);
        frame.clear(self.line_colour());
        frame.fill_rect(inside, palette.field);
        let body = inside.inset(margin);
        if size < DETAILED + 2 || fullness == 0 {
            frame.fill_rect(inside, palette.field.mix(colour, fullness as u8));
        } else if size >= 14 && fullness == FULL {
            // A lower lip gives large cells some depth.
            let radius = body.width as f32 / 4.5;
            frame.round_rect(body, radius, colour.mix(palette.accent, 150));
            frame.round_rect(Rect { height: body.height - size / 12, ..body }, radius, colour);
        } else {
            frame.round_rect(body, body.width as f32 / 4.5, colour);
        }
        frame
    }
}

/// One that stands on a tip, `margin` inside its share of the grid, in the middle of a frame that has room for its tips.
fn hexagon(size: i32, pitch: i32, margin: f32, colour: Colour) -> Frame {
    let mut frame = Frame::new(size, pitch + (pitch / 6 + 1) * 2);
    let middle = Point::new(size as f32 / 2.0, frame.height() as f32 / 2.0);
    frame.shape(frame.bounds(), colour, &|at| outside_hexagon(at, middle, size, pitch) + margin);
    frame
}

/// How far a point lies outside the hexagon around `middle`, in a grid of that size and pitch.
pub fn outside_hexagon(at: Point, middle: Point, size: i32, pitch: i32) -> f32 {
    let (x, y) = ((at.x - middle.x).abs(), (at.y - middle.y).abs());
    let slanted = x / 2.0 + y * (0.75 * size as f32 / pitch as f32);
    (if x > slanted { x } else { slanted }) - size as f32 / 2.0
}

pub struct Stamps {
    pub style: Style,
    pub empty: Frame,
    /// From smallest to full.
    pub born: Vec<Frame>,
    pub dying: Vec<Frame>,
    /// From newest to oldest.
    pub trail: Vec<Frame>,
    pub ages: Vec<Frame>,
    /// From state 1.
    states: Vec<Frame>,
}

impl Stamps {
    pub fn new(style: Style) -> Self {
        let Palette { field, ink, accent, red, amber, green, blue, wall, .. } = style.palette;
        let [mut born, mut dying, mut trail, mut ages, mut states] = [const { Vec::new() }; 5];
        for step in 1..=GROWTH as i32 {
            let fullness = step * FULL / GROWTH as i32;
            born.push(style.cell(ink, fullness));
            dying.push(style.cell(accent.mix(ink, (fullness * fullness / FULL) as u8), fullness));
        }
        if style.family == Family::History {
            // Dead cells are smaller, so that colour is not all that tells them from live ones.
            for (colour, fullness) in
                [(green, FULL), (field.mix(blue, 120), 200), (ink, FULL), (red, 200), (amber, FULL), (wall, FULL - 1)]
            {
                states.push(style.cell(colour, fullness));
            }
        } else {
            states.push(style.cell(ink, FULL));
        }
        for shade in 0..SHADES as i32 {
            let left = SHADES as i32 - shade;
            if style.family == Family::TwoState {
                let colour = accent.mix(blue, (shade * FULL / SHADES as i32) as u8);
                let strength = 24 + left * left * 150 / (SHADES * SHADES) as i32;
                trail.push(style.cell(field.mix(colour, strength as u8), 150 + left * 6));
                ages.push(style.cell(ramp([green, blue, ink], shade), FULL - 1));
            } else if style.family != Family::History {
                states.push(style.cell(ramp([amber, red, accent], shade), 156 + left * 6));
            }
        }
        Self { style, empty: style.cell(field, 0), born, dying, trail, ages, states }
    }

    pub fn of_state(&self, state: State) -> &Frame {
        let index = match (self.style.family, usize::from(state)) {
            (Family::Generations(states), state @ 2..) => 1 + (state - 2) * SHADES / usize::from(states - 2),
            (_, state) => state - 1,
        };
        &self.states[index % self.states.len()]
    }
}

/// From the first colour through the second to the third, over all the shades.
fn ramp([first, second, third]: [Colour; 3], shade: i32) -> Colour {
    let along = shade * 2 * FULL / SHADES as i32;
    if along <= FULL { first.mix(second, along as u8) } else { second.mix(third, (along - FULL) as u8) }
}
