//! Long work. Each kind owns a copy of its input, and does about a millisecond of counted work a call.

pub mod advice;
pub mod generator;
pub mod search;
pub mod solver;
pub mod supply;
