//! Which part of the plane is on show. A cell is a whole number of pixels, or a pixel a power of two of cells.
//!
//! On a grid of hexagons each row lies half a cell to the left of the one above, which brings a cell's six neighbours
//! round it.

use crate::engine::{Pixel, Rect as PixelRect};
use crate::games::life::rules::rect::{Cell, Rect};

/// The largest cell, in frame pixels.
const MAX_SIZE: i32 = 120;
/// At this, the whole plane is 16 pixels wide.
const MAX_SHRINK: u32 = 116;
/// The largest cell that fitting gives, in CSS pixels.
const FIT_SIZE: f32 = 28.0;
/// The largest cell where the page has pinned the view, in frame pixels.
const MAX_PINNED_SIZE: i128 = 240;

#[derive(Clone)]
pub struct Camera {
    /// A unit is a square of 2^`shrink` cells a side, drawn `size` pixels wide. One of the two is always at its least.
    pub size: i32,
    pub shrink: u32,
    pub is_hexagonal: bool,
    /// The middle of the frame, in pixels from the origin.
    centre: [i128; 2],
    frame: [i32; 2],
    ratio: f32,
    /// What stays fitted to the frame, whatever its size, until the user moves the view.
    fitted: Option<Rect>,
    /// What the page has asked for, which nothing moves.
    pinned: Option<Rect>,
    /// Magnification asked for that has not yet amounted to a step.
    leftover: f32,
}

impl Camera {
    pub fn new(fitted: Rect) -> Self {
        let mut camera = Self {
            size: 1,
            shrink: 0,
            is_hexagonal: false,
            centre: [0, 0],
            frame: [640, 480],
            ratio: 1.0,
            fitted: None,
            pinned: None,
            leftover: 1.0,
        };
        camera.fit(fitted);
        camera
    }

    pub fn resize(&mut self, width: i32, height: i32, ratio: f32) {
        if (self.frame, self.ratio) != ([width, height], ratio) {
            let change = ratio / self.ratio;
            self.frame = [width, height];
            self.ratio = ratio;
            match self.fitted {
                Some(rect) => self.fit(rect),
                None => self.zoom(change, self.middle()),
            }
        }
    }

    pub fn pin(&mut self, cells: Option<Rect>) {
        if std::mem::replace(&mut self.pinned, cells) != cells {
            self.fit(self.subject());
        }
    }

    pub fn pinned(&self) -> Option<Rect> {
        self.pinned
    }

    pub fn set_hexagonal(&mut self, is_hexagonal: bool) {
        if is_hexagonal != self.is_hexagonal {
            let middle = self.cells_at(self.middle());
            self.is_hexagonal = is_hexagonal;
            match self.fitted {
                Some(rect) => self.fit(rect),
                None => self.centre_on(&middle),
            }
        }
    }

    pub fn fit(&mut self, rect: Rect) {
        let [width, height] = self.frame.map(i128::from);
        let (rect, largest) = match self.pinned {
            Some(pinned) => (pinned, MAX_PINNED_SIZE),
            None => (rect, ((FIT_SIZE * self.ratio) as i32).clamp(1, MAX_SIZE).into()),
        };
        let (across, down) = (rect.width() + self.lean(rect.height(), 1), rect.height());
        let size_within = |edge: i128| ((width - edge) / across).min((height - edge) / down);
        // A pinned view has its own outer grid lines to show, unless its cells are too small to spare the room.
        let edge =
            if self.pinned.is_some() && size_within(0) > 8 { i128::from(2 * (self.ratio + 0.5) as i32) } else { 0 };
        self.size = size_within(edge).min(largest).max(1) as i32;
        let fits = |shrink: &u32| (across - 1) >> shrink < width && (down - 1) >> shrink < height;
        self.shrink = (0..MAX_SHRINK).find(fits).unwrap_or(MAX_SHRINK);
        self.centre_on(&rect);
        self.fitted = Some(rect);
        self.leftover = 1.0;
    }

    /// Centres on these cells, at as near as can be to that many CSS pixels a cell.
    pub fn aim(&mut self, rect: Rect, zoom: f32) {
        if self.pinned.is_some() {
            return;
        }
        let pixels = zoom * self.ratio;
        self.size = ((pixels + 0.5) as i32).clamp(1, MAX_SIZE);
        self.shrink = ((1.4 / pixels) as u32).max(1).ilog2();
        self.centre_on(&rect);
        self.fitted = None;
    }

    fn centre_on(&mut self, rect: &Rect) {
        let middle = |first: i128, last: i128, size: i32| ((first + last + 1) * i128::from(size)) >> (self.shrink + 1);
        let lean = self.lean((rect.top + rect.bottom) >> (self.shrink + 1), self.size);
        self.centre = [middle(rect.left, rect.right, self.size) - lean, middle(rect.top, rect.bottom, self.pitch())];
    }

    /// The pixels from one row of units to the next. Hexagons nest.
    pub fn pitch(&self) -> i32 {
        if self.is_hexagonal { self.size - self.size / 8 } else { self.size }
    }

    /// How far to the left a row of units of that size lies.
    fn lean(&self, row: i128, size: i32) -> i128 {
        if self.is_hexagonal { (row * i128::from(size)) >> 1 } else { 0 }
    }

    /// A unit's top left, in pixels from the frame's.
    pub fn place_of(&self, [column, row]: [i128; 2]) -> [i128; 2] {
        let [left, top] = self.corner();
        let x = column * i128::from(self.size) - self.lean(row, self.size);
        [x.saturating_sub(left), row * i128::from(self.pitch()) - top]
    }

    /// CSS pixels a cell.
    pub fn scale(&self) -> f32 {
        self.size as f32 / self.ratio / (1u32 << self.shrink.min(31)) as f32
    }

    /// Whether these cells are out of sight, or have shrunk to a speck.
    pub fn has_lost(&self, cells: &Rect) -> bool {
        let is_speck = self.shrink > 0 && cells.extent() >> self.shrink < 8;
        is_speck || self.visible().overlap(cells).is_none()
    }

    /// What another frame should fit to show the same.
    pub fn subject(&self) -> Rect {
        let visible = self.visible();
        let inner = if self.is_hexagonal {
            // The corners would widen it, so the middle row stands for all.
            let [left, right] =
                [self.size, self.frame[0] - self.size].map(|x| self.cells_at(Pixel { x, ..self.middle() }));
            left.union(&right)
        } else if visible.width().min(visible.height()) > 2 {
            visible.grown(-1)
        } else {
            visible
        };
        self.fitted.unwrap_or(inner)
    }

    /// Every cell that shows, wholly or in part.
    pub fn visible(&self) -> Rect {
        let last = Pixel { x: self.frame[0] - 1, y: self.frame[1] - 1 };
        self.cells_at(Pixel::default()).union(&self.cells_at(last))
    }

    /// Whether the box is so narrow that the shell hides its inset, as on a phone.
    pub fn is_narrow(&self) -> bool {
        self.frame[0] as f32 <= 440.0 * self.ratio
    }

    pub fn middle(&self) -> Pixel {
        Pixel { x: self.frame[0] / 2, y: self.frame[1] / 2 }
    }

    /// The frame's top left, in pixels from the origin.
    fn corner(&self) -> [i128; 2] {
        [self.centre[0] - i128::from(self.frame[0] / 2), self.centre[1] - i128::from(self.frame[1] / 2)]
    }

    /// The cell under a pixel, or the first of those there.
    pub fn cell_at(&self, pixel: Pixel) -> Cell {
        let ([left, top], edge) = (self.corner(), Rect::ALL.right >> self.shrink);
        let unit = |place: i128, size: i32| place.div_euclid(size.into()).max(-edge - 1).min(edge);
        let row = unit(top + i128::from(pixel.y), self.pitch());
        [unit(left + i128::from(pixel.x) + self.lean(row, self.size), self.size) << self.shrink, row << self.shrink]
    }

    pub fn cells_at(&self, pixel: Pixel) -> Rect {
        Rect::sized(self.cell_at(pixel), 1 << self.shrink, 1 << self.shrink)
    }

    /// The box around some cells. An edge far outside the frame is brought nearer, but stays outside.
    pub fn pixels_of(&self, cells: &Rect) -> PixelRect {
        let [left, top, right, bottom] = cells.edges().map(|edge| edge >> self.shrink);
        let near = |unit: [i128; 2], axis: usize| {
            self.place_of(unit)[axis].max(-256).min((self.frame[axis] + 256).into()) as i32
        };
        let (x, y) = (near([left, bottom], 0), near([left, top], 1));
        PixelRect::new(x, y, near([right + 1, top], 0) - x, near([left, bottom + 1], 1) - y)
    }

    /// The pixels of some cells from top to bottom: one box, or on a grid of hexagons one for each row in sight.
    pub fn strips_of(&self, cells: &Rect) -> Vec<PixelRect> {
        let visible = self.visible().grown(2 << self.shrink);
        let (first, last) =
            (cells.top.max(visible.top) >> self.shrink, cells.bottom.min(visible.bottom) >> self.shrink);
        if !self.is_hexagonal || first > last {
            return vec![self.pixels_of(cells)];
        }
        let strip = |row: i128| self.pixels_of(&Rect { top: row << self.shrink, bottom: row << self.shrink, ..*cells });
        (first..last + 1).map(strip).collect()
    }

    /// Moves the view right and down by that many pixels.
    pub fn pan(&mut self, right: i32, down: i32) {
        if self.pinned.is_some() {
            return;
        }
        let edge = |size: i32| (Rect::ALL.right >> self.shrink) * i128::from(size);
        let within = |at: i128, edge: i128| at.max(-edge).min(edge);
        let [x, y] = self.centre;
        self.centre =
            [within(x + i128::from(right), edge(self.size)), within(y + i128::from(down), edge(self.pitch()))];
        self.fitted = None;
    }

    /// Magnifies by the nearest steps, keeping in place what lies under `about`.
    pub fn zoom(&mut self, factor: f32, about: Pixel) {
        if self.pinned.is_some() {
            return;
        }
        let offset = [about.x - self.middle().x, about.y - self.middle().y];
        self.pan(offset[0], offset[1]);
        // Turning back answers at once, with nothing to work off first.
        let is_turning = (factor > 1.0) != (self.leftover > 1.0) && !(0.8..1.25).contains(&factor);
        let mut wish = (if is_turning { factor } else { self.leftover * factor }).clamp(1.0 / 64.0, 64.0);
        while self.size == 1 && wish < 0.74 && self.shrink < MAX_SHRINK {
            self.shrink += 1;
            self.centre = self.centre.map(|at| at >> 1);
            wish = (wish * 2.0).min(1.0);
        }
        while wish > 1.35 && self.shrink > 0 {
            self.shrink -= 1;
            self.centre = self.centre.map(|at| at << 1);
            wish = (wish / 2.0).max(1.0);
        }
        if self.shrink == 0 {
            let size = ((self.size as f32 * wish + if wish > 1.0 { 0.65 } else { 0.5 }) as i32).clamp(1, MAX_SIZE);
            let before = [self.size, self.pitch()];
            wish *= self.size as f32 / size as f32;
            self.size = size;
            for (axis, after) in [size, self.pitch()].into_iter().enumerate() {
                let (at, old, new) = (self.centre[axis], i128::from(before[axis]), i128::from(after));
                self.centre[axis] = at.div_euclid(old) * new + (at.rem_euclid(old) * 2 + 1) * new / (old * 2);
            }
        }
        self.leftover = wish.clamp(0.74, 1.35);
        self.pan(-offset[0], -offset[1]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fitting_shows_all_of_anything() {
        for rect in
            [Rect::cell([5, -9]), Rect::sized([-7, 3], 641, 20), Rect::sized([1 << 100, 0], 9, 1 << 70), Rect::ALL]
        {
            let camera = Camera::new(rect);
            assert!(camera.visible().grown(1 << camera.shrink).contains(&rect), "{rect:?}");
        }
    }

    #[test]
    fn the_wheel_reaches_both_ends_and_keeps_the_cell_under_the_pointer() {
        let mut camera = Camera::new(Rect::sized([1000, -500], 200, 100));
        let pointer = Pixel { x: 90, y: 400 };
        let cell = camera.cell_at(pointer);
        for _ in 0..30 {
            camera.zoom(1.4, pointer);
            assert_eq!(camera.cell_at(pointer), cell);
        }
        assert_eq!(camera.size, MAX_SIZE);
        (0..150).for_each(|_| camera.zoom(1.0 / 1.4, pointer));
        assert_eq!((camera.size, camera.shrink), (1, MAX_SHRINK));
    }

    #[test]
    fn a_hexagon_is_found_where_it_is_drawn_with_its_six_neighbours_round_it() {
        let mut camera = Camera::new(Rect::sized([1 << 90, -1 << 80], 20, 9));
        camera.set_hexagonal(true);
        for _ in 0..12 {
            let cell = camera.cell_at(camera.middle());
            let middle_of = |[right, down]: Cell| {
                let pixels = camera.pixels_of(&Rect::cell(cell).moved([right, down]));
                Pixel { x: pixels.x + pixels.width / 2, y: pixels.y + pixels.height / 2 }
            };
            let own = middle_of([0, 0]);
            for step in [[1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1], [0, -1]] {
                let other = middle_of(step);
                assert_eq!(camera.cell_at(other), [cell[0] + step[0], cell[1] + step[1]]);
                let distance = f64::from(other.x - own.x).hypot(f64::from(other.y - own.y));
                assert!((distance - f64::from(camera.size)).abs() < 1.5, "{distance} at {}", camera.size);
            }
            camera.zoom(1.15, own);
            assert_eq!(camera.cell_at(own), cell);
        }
    }

    #[test]
    fn a_slow_pinch_adds_up() {
        let mut camera = Camera::new(Rect::sized([0, 0], 64, 48));
        (0..70).for_each(|_| camera.zoom(1.01, Pixel::default()));
        assert!((19..=21).contains(&camera.size), "{}", camera.size);
    }
}
