//! The rules: what a level is, how the hero moves, and what can be undone. They know no view and no file format.

mod board;
mod counts;
mod direction;
mod force;
pub mod history;
pub mod meeting;
mod plan;
mod play;
pub mod routes;

pub use self::board::{Board, Flaw, Step};
pub use self::counts::{Counts, Fewest, moves_text};
pub use self::direction::Direction;
pub use self::force::Force;
pub use self::plan::{BOX, FLOOR, GOAL, HERO, INSIDE, MAX_SIDE, Marks, Plan, WALL};
pub use self::play::{Change, MAX_MOVES, Maker, Play};
