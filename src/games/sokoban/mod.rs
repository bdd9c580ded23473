//! Sokoban: push every box onto a goal.

pub mod board;
pub mod files;
mod routes;
pub mod rules;

#[cfg(test)]
mod tests;
