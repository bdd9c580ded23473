//! The simulation, and the document that is edited. Nothing here knows how it is shown.

pub mod document;
mod drawing;
pub mod rect;
pub mod rule;
pub mod selection;
pub mod sim;
pub mod world;
