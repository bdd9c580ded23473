//! Where the field lies in the frame, and what there is room for around it.

use crate::engine::{Frame, Rect, Size};
use crate::games::shooter::rules::geometry::Extent;

pub const HEADER_HEIGHT: i32 = 50;
pub const PANEL_WIDTH: i32 = 196;
const WIDEST: i32 = 1600;
const TALLEST: i32 = 1080;

/// Where the score and the lives stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    OnField,
    /// Above the field, with a deck for the finger below it.
    Header,
    Panels,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub field: Rect,
    pub seat: Seat,
}

/// The upright field, with as much added to its sides or ends as fills that room.
pub fn frame_around(field: Extent, room: Size) -> Size {
    let scaled = |length: i32, times: i32, over: i32| i64::from(length) * i64::from(times) / i64::from(over.max(1));
    let width = scaled(field.height, room.width, room.height).clamp(field.width.into(), WIDEST.into());
    let height = scaled(field.width, room.height, room.width).clamp(field.height.into(), TALLEST.into());
    Size::new(width as i32, height as i32)
}

impl Layout {
    pub fn of(field: Extent, frame: &Frame) -> Self {
        let left = (frame.width() - field.width) / 2;
        let (top, seat) = if left >= PANEL_WIDTH + 16 {
            (0, Seat::Panels)
        } else if frame.height() - field.height >= HEADER_HEIGHT {
            (HEADER_HEIGHT, Seat::Header)
        } else {
            (0, Seat::OnField)
        };
        Self { field: Rect::new(left, top, field.width, field.height), seat }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_fills_its_room_and_is_its_own_frame() {
        for (width, height) in [(390, 750), (720, 390), (480, 720), (1170, 2250), (1281, 723), (1, 9999), (9999, 1)] {
            let frame = frame_around(Extent::TALL, Size::new(width, height));
            assert_eq!(frame_around(Extent::TALL, frame), frame);
            let shape = f64::from(width) / f64::from(height);
            let error = f64::from(frame.width) / f64::from(frame.height) - shape;
            assert!(error.abs() < 0.01 || !(0.45..2.2).contains(&shape), "{width} x {height}: {frame}");
        }
    }
}
