//! Everything that is only for show. It reads the world and never changes it.

mod actors;
mod art;
mod aura;
mod banners;
mod beams;
mod effects;
mod field;
mod font;
mod hud;
mod layout;
mod mural;
mod noise;
mod player;
pub mod portrait;
mod presenter;
mod results;
mod scenery;
mod scenes;
mod shading;
pub mod sound;
mod surround;

pub use presenter::Presenter;
