//! A vertical shooter whose stages are text.

mod about;
mod catalogue;
mod files;
mod game;
mod options;
mod pilot;
mod rules;
mod screens;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use game::{LISTING, Shooter};
