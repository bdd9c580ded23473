//! Painting every sprite takes far too long for one frame. So each is painted when it is
//! first drawn, or before that, when a frame has time to spare.

use std::cell::{LazyCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use super::Body;
use crate::engine::Sprite;
use crate::games::shooter::view::font::Font;

/// What a frame paints ahead of need: about four milliseconds' worth.
const PIXELS_A_FRAME: usize = 20_000;

pub type Canvas<T> = LazyCell<T, Box<dyn FnOnce() -> T>>;

/// Painted on first use.
pub type Lazy<T> = Rc<Canvas<T>>;

pub trait Picture: 'static {
    /// In pixels, which stand for the time that it took to paint.
    fn area(&self) -> usize;
}

impl Picture for Sprite {
    fn area(&self) -> usize {
        self.pixels().len()
    }
}

impl Picture for Body {
    fn area(&self) -> usize {
        // A model is painted over once for each of its pieces.
        3 * self.sprite.area()
    }
}

impl Picture for Font {
    fn area(&self) -> usize {
        Font::area(self)
    }
}

impl<T: Picture> Picture for Canvas<T> {
    fn area(&self) -> usize {
        LazyCell::force(self).area()
    }
}

/// Pictures that are on no easel.
pub fn series<T: Picture>(count: i32, paint: impl Fn(i32) -> T + Copy + 'static) -> Vec<Lazy<T>> {
    (0..count).map(|index| lazy(move || paint(index))).collect()
}

fn lazy<T>(paint: impl FnOnce() -> T + 'static) -> Lazy<T> {
    Rc::new(LazyCell::new(Box::new(paint)))
}

type Queue = RefCell<VecDeque<Rc<dyn Picture>>>;

/// The pictures that may not have been painted yet.
#[derive(Default)]
pub struct Easel {
    /// What every game needs.
    staples: Queue,
    /// What the stages on show need.
    extras: Queue,
}

impl Easel {
    pub fn add<T: Picture>(&self, paint: impl FnOnce() -> T + 'static) -> Lazy<T> {
        let picture = lazy(paint);
        self.staples.borrow_mut().push_back(picture.clone());
        picture
    }

    pub fn series<T: Picture>(&self, count: i32, paint: impl Fn(i32) -> T + Copy + 'static) -> Vec<Lazy<T>> {
        (0..count).map(|index| self.add(move || paint(index))).collect()
    }

    /// Unless they are there already.
    pub fn add_extras<T: Picture>(&self, pictures: &[Lazy<T>]) {
        let mut extras = self.extras.borrow_mut();
        for picture in pictures.iter().filter(|picture| Rc::strong_count(picture) == 1) {
            extras.push_back(picture.clone());
        }
    }

    pub fn forget_extras(&self) {
        self.extras.borrow_mut().clear();
    }

    /// Paints a few, in the order in which they were added.
    pub fn paint_some(&self) {
        let mut pixels = 0;
        while pixels < PIXELS_A_FRAME {
            let next = self.staples.borrow_mut().pop_front().or_else(|| self.extras.borrow_mut().pop_front());
            let Some(picture) = next else { return };
            pixels += picture.area();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local!(static PAINTED: Cell<u32> = const { Cell::new(0) });

    #[test]
    fn a_picture_is_painted_once_when_it_is_needed_or_when_its_turn_comes() {
        let easel = Easel::default();
        let pictures = easel.series(5, |_| {
            PAINTED.set(PAINTED.get() + 1);
            Sprite::new(PIXELS_A_FRAME as i32 / 2, 1)
        });
        assert_eq!(PAINTED.get(), 0);
        assert_eq!((pictures[4].height(), PAINTED.get()), (1, 1));
        for painted in [3, 5, 5, 5] {
            easel.paint_some();
            assert_eq!(PAINTED.get(), painted);
        }
    }
}
