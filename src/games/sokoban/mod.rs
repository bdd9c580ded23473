//! Sokoban: push every box onto a goal.

pub mod board;
pub mod files;
pub mod generator;
mod routes;
pub mod rules;
pub mod solver;

#[cfg(test)]
mod tests;
