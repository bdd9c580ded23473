//! Who steers a duel's riders: people and computers. They only read the rules, and their moves are recorded alike.

mod board;
mod chambers;
mod computer;
mod fill;
mod person;
mod search;
mod steering;
mod style;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
pub mod trial;
mod ways;

#[cfg(feature = "cli")]
pub use computer::Computer;
pub use computer::Level;
pub use steering::{Driver, Steering};
pub use style::Style;
