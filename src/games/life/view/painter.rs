//! Turns rasters into pixels: the grid, the cells in their states or as they are born and die, and their trails.

use super::camera::Camera;
use super::raster::Raster;
use super::stamps::{DETAILED, GROWTH, Stamps, Style};
use crate::engine::{Frame, Rect};
use crate::games::life::rules::rule::State;
use crate::games::life::rules::sim::Lanes;

/// What to draw.
pub struct Scene<'a> {
    pub camera: &'a Camera,
    /// One for each bit of the states, lowest first, and at least one.
    pub present: &'a [Raster],
    /// Earlier pictures of two states, newest first, at the present one's `shrink`.
    pub past: &'a [Raster],
    pub trails: bool,
    pub ages: bool,
    /// How far the change from the last picture has come, from 0 to 1.
    pub change: f32,
}

#[derive(Default)]
pub struct Painter {
    stamps: Option<Stamps>,
}

impl Painter {
    /// `between` draws on the empty grid, under the cells.
    pub fn paint(&mut self, frame: &mut Frame, style: Style, scene: &Scene, between: &dyn Fn(&mut Frame)) {
        self.stamps.take_if(|stamps| stamps.style != style);
        let stamps = self.stamps.get_or_insert_with(|| Stamps::new(style));
        let (camera, first) = (scene.camera, &scene.present[0]);
        let place_of =
            |row: usize| camera.place_of([first.corner[0], first.corner[1] + row as i128]).map(|at| at as i32);
        paint_grid(frame, stamps, place_of(0));
        between(frame);
        let mut brush = Brush { frame, style, place: [0, 0], covered: vec![0; first.stride] };
        let mut bits = vec![0; first.stride];
        for row in 0..first.rows() {
            brush.place = place_of(row);
            if brush.place[1] <= -2 * style.size || brush.place[1] >= brush.frame.height() + style.size {
                continue;
            }
            brush.covered.fill(0);
            if scene.present.len() > 1 {
                paint_states(&mut brush, stamps, scene, row);
            } else {
                paint_lives(&mut brush, stamps, scene, row, &mut bits);
            }
            brush.finish_row();
        }
    }
}

/// Draws one row of units. Each takes the first look that it is given.
struct Brush<'a> {
    frame: &'a mut Frame,
    style: Style,
    /// The pixel at the row's top left.
    place: [i32; 2],
    covered: Vec<u64>,
}

impl Brush<'_> {
    /// The pixels of the frame's rows that this row of units covers.
    fn span(&self) -> (usize, usize) {
        let within = |y: i32| (y.max(0).min(self.frame.height()) * self.frame.width()) as usize;
        (within(self.place[1]), within(self.place[1] + self.style.size))
    }

    fn row(&mut self, bits: &[u64], stamp: &Frame) {
        let mut index = 0;
        while index < bits.len() {
            if bits[index] != 0 {
                self.word(index, bits[index], stamp);
            }
            index += 1;
        }
    }

    #[inline(never)]
    fn word(&mut self, index: usize, word: u64, stamp: &Frame) {
        let covered = &mut self.covered.as_mut_slice()[index];
        let mut bits = word & !*covered;
        *covered |= word;
        let (size, [left, top]) = (self.style.size, self.place);
        let (left, width) = (left + index as i32 * 64 * size, self.frame.width());
        if let Some(pitch) = self.style.hexagon_pitch {
            while bits != 0 {
                let x = left + bits.trailing_zeros() as i32 * size;
                self.frame.blit_faded(stamp, x, top - (stamp.height() - pitch) / 2, u8::MAX);
                bits &= bits - 1;
            }
        } else if size >= DETAILED {
            stamp_word(self.frame, stamp, bits, left, top);
        } else if top > -size && top < self.frame.height() {
            let start = (if top > 0 { top * width } else { 0 }) as usize;
            dot_word(self.frame.pixels_mut().split_at_mut(start).1.split_at_mut(width as usize).0, stamp, bits, left);
        }
    }

    /// Small cells are plain squares, so one row of pixels is drawn and then repeated.
    fn finish_row(&mut self) {
        let ((first, end), width) = (self.span(), self.frame.width() as usize);
        for start in (first + width..end).step_by(width).filter(|_| self.style.size < DETAILED) {
            self.frame.pixels_mut().copy_within(first..first + width, start);
        }
    }
}

fn paint_lives(brush: &mut Brush, stamps: &Stamps, scene: &Scene, row: usize, bits: &mut [u64]) {
    let present = &scene.present[0];
    let live = present.row(row);
    let growth = (scene.change * GROWTH as f32) as usize;
    let is_changing = growth < GROWTH - 1 && !scene.past.is_empty();
    // A cell is as old as the first earlier picture that lacks it.
    let known_ages = if scene.ages { scene.past.len() } else { is_changing.into() };
    for (age, past) in scene.past.iter().enumerate().take(known_ages) {
        past.row_under(present, row, bits);
        bits.iter_mut().zip(live).for_each(|(word, live)| *word = live & !*word);
        brush.row(bits, if scene.ages { &stamps.ages[age] } else { &stamps.born[growth] });
    }
    brush.row(live, &stamps.born[GROWTH - 1]);
    let depth = if scene.trails { scene.past.len() } else { is_changing.into() };
    for (age, past) in scene.past.iter().enumerate().take(depth) {
        past.row_under(present, row, bits);
        brush.row(bits, if scene.trails { &stamps.trail[age] } else { &stamps.dying[GROWTH - 2 - growth] });
    }
}

fn paint_states(brush: &mut Brush, stamps: &Stamps, scene: &Scene, row: usize) {
    let stride = scene.present[0].stride;
    for index in 0..stride {
        let word_of = |plane: &Raster| plane.words.as_slice()[row * stride + index];
        let mut left = scene.present.iter().fold(0, |any, plane| any | word_of(plane));
        // All the units that are in the same state as the first one left are drawn together.
        while left != 0 {
            let (first, mut alike, mut state) = (left & left.wrapping_neg(), left, 0);
            for plane in scene.present.iter().rev() {
                let is_set = word_of(plane) & first != 0;
                alike &= if is_set { word_of(plane) } else { !word_of(plane) };
                state = state << 1 | State::from(is_set);
            }
            // A unit of several cells mixes their bits, and only shows whether any is odd.
            brush.word(index, alike, stamps.of_state(if scene.camera.shrink > 0 { 2 - state % 2 } else { state }));
            left &= !alike;
        }
    }
}

impl Raster {
    /// This raster's words at the place of a row of `other`.
    fn row_under(&self, other: &Self, row: usize, out: &mut [u64]) {
        let y = other.corner[1] - self.corner[1] + row as i128;
        let first = ((other.corner[0] - self.corner[0]) >> 6).clamp(-1 << 20, 1 << 20) as isize;
        let words = if (0..self.rows() as i128).contains(&y) { self.row(y as usize) } else { &[] };
        for (index, word) in out.iter_mut().enumerate() {
            *word = words.get(index.wrapping_add_signed(first)).copied().unwrap_or(0);
        }
    }
}

/// Repeats the empty cell over the frame, with one's corner at that pixel.
fn paint_grid(frame: &mut Frame, Stamps { empty, style, .. }: &Stamps, [left, top]: [i32; 2]) {
    let (size, width) = (style.size, frame.width());
    let period = style.hexagon_pitch.map_or(size, |pitch| pitch * 2);
    // Two rows of hexagons further down, they are a whole cell further left.
    let (left, top) = (left.rem_euclid(size) - size, top.rem_euclid(period) - period);
    frame.fill_rect(Rect::new(0, 0, width, period), style.line_colour());
    let (pitch, lean) = style.hexagon_pitch.map_or((size, 0), |pitch| (pitch, size / 2));
    for row in 0..=2 * period / pitch {
        for x in (left - row % 2 * lean..width).step_by(size as usize) {
            frame.blit_faded(empty, x, top + row * pitch - (empty.height() - pitch) / 2, u8::MAX);
        }
    }
    let (pixels, period) = (frame.pixels_mut(), (period * width) as usize);
    for start in (period..pixels.len()).step_by(period) {
        pixels.copy_within(..period.min(pixels.len() - start), start);
    }
}

/// Draws one row of a small cell for each set bit, the lowest at `left`.
fn dot_word(row: &mut [u32], stamp: &Frame, mut bits: u64, left: i32) {
    let (size, colour) = (stamp.width(), stamp.pixels()[0]);
    if size == 1
        && bits.count_ones() > 8
        && let Some(pixels) = row.get_mut(left as usize..).and_then(<[u32]>::first_chunk_mut)
    {
        return dot_dense(pixels, colour, bits);
    }
    while bits != 0 {
        let x = left + bits.trailing_zeros() as i32 * size;
        bits &= bits - 1;
        let mut put = |x: i32| {
            if let Some(pixel) = row.get_mut(x as usize) {
                *pixel = colour;
            }
        };
        put(x);
        if size > 1 {
            // These meet or overlap at every size below `DETAILED`.
            put(x + 1);
            put(x + size - 2);
            put(x + size - 1);
        }
    }
}

/// Colours a pixel for each set bit, four at a time.
fn dot_dense(pixels: &mut [u32; 64], colour: u32, mut bits: u64) {
    const PAIRS: [u64; 4] = [0, u32::MAX as u64, (u32::MAX as u64) << 32, u64::MAX];
    let colours = Lanes::from_words(&bytemuck::cast([colour; 4]));
    for four in pixels.as_chunks_mut::<4>().0 {
        let before = Lanes::from_words(&bytemuck::cast(*four));
        let mask = Lanes::new(PAIRS[bits as usize & 3], PAIRS[bits as usize >> 2 & 3]);
        *four = bytemuck::cast(*(before.but_not(mask) | (colours & mask)));
        bits >>= 4;
    }
}

/// Stamps a cell for each set bit, the lowest at (`left`, `top`).
fn stamp_word(frame: &mut Frame, stamp: &Frame, mut bits: u64, left: i32, top: i32) {
    let (size, width, height) = (stamp.width(), frame.width(), frame.height());
    let (pixels, source) = (frame.pixels_mut(), stamp.pixels());
    let (first_row, end_row) = ((-top).max(0), size.min(height - top));
    while bits != 0 {
        let x = left + bits.trailing_zeros() as i32 * size;
        bits &= bits - 1;
        if x <= -size || x >= width {
            continue;
        }
        let first = (-x).max(0);
        let length = (size.min(width - x) - first) as usize;
        for y in first_row..end_row {
            let to = &mut pixels[((top + y) * width + x + first) as usize..][..length];
            copy_short(to, &source[(y * size + first) as usize..][..length]);
        }
    }
}

/// In wasm a general copy is a call into the host, which costs more than a cell's row does.
#[inline(always)]
fn copy_short(to: &mut [u32], from: &[u32]) {
    #[inline(always)]
    fn ends<const N: usize>(to: &mut [u32], from: &[u32]) -> Option<()> {
        *to.first_chunk_mut::<N>()? = *from.first_chunk()?;
        *to.last_chunk_mut::<N>()? = *from.last_chunk()?;
        Some(())
    }
    _ = match to.len() {
        4..=8 => ends::<4>(to, from),
        9..=16 => ends::<8>(to, from),
        _ => return to.copy_from_slice(from),
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Colour;

    #[test]
    fn sparse_and_dense_words_colour_exactly_their_pixels_at_any_edge() {
        let mut stamp = Frame::new(1, 1);
        stamp.clear(Colour::WHITE);
        for bits in [1 << 63 | 5, 0xf0e1_d2c3_b4a5_9687_u64] {
            for left in [-64, -3, 0, 7, 16, 17, 90] {
                let mut row = [1; 80];
                dot_word(&mut row, &stamp, bits, left);
                for (x, pixel) in (0..).zip(row) {
                    let is_set = (0..64).contains(&(x - left)) && bits >> (x - left) & 1 == 1;
                    assert_eq!(pixel, if is_set { u32::MAX } else { 1 }, "{bits:x} from {left}, at {x}");
                }
            }
        }
    }
}
