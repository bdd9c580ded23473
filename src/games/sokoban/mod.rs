//! Sokoban: push every box onto a goal.

mod about;
mod advice;
pub mod board;
mod editor;
pub mod files;
mod game;
pub mod generator;
mod pack;
mod records;
mod routes;
pub mod rules;
pub mod search;
pub mod solver;
mod stage;
mod view;

#[cfg(test)]
mod tests;

pub use about::ABOUT;
