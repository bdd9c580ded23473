//! Everything that is only for show. It reads the world and never changes it.

mod actors;
mod art;
mod effects;
mod field;
mod font;
mod hud;
mod noise;
mod portrait;
mod scenery;
mod scenes;
mod shading;
pub mod sound;

pub use portrait::draw_portrait;
pub use scenes::Presenter;
