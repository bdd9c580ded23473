//! Light Cycles: races that you set up and watch, and duels that you ride.

mod about;
mod catalogue;
pub mod files;
mod game;
mod jobs;
mod ladder;
mod names;
mod options;
mod pictures;
pub mod pilot;
pub mod rules;
mod screens;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use game::Cycles;

pub static LISTING: crate::engine::Listing = crate::engine::Listing::of::<Cycles>();
