//! Software drawing. Floats are welcome here: nothing in a view feeds back into the rules.

mod colour;
mod facing;
mod font;
mod frame;
mod grid;
mod look;
mod shapes;
mod sparks;
mod sprite;

pub use colour::Colour;
pub use facing::Facing;
pub use frame::{Frame, Pixel, Rect};
pub use grid::{Cell, Grid};
pub use look::{Look, Palette, Theme};
pub use shapes::Point;
pub use sparks::Sparks;
pub use sprite::Sprite;
