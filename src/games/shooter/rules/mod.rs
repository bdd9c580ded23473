//! The rules: everything that a seed, a script and the player's controls decide.

mod boss;
mod bullet;
mod collide;
pub mod controls;
mod director;
mod enemy;
mod event;
pub mod geometry;
mod orders;
mod pickup;
pub mod pool;
mod score;
pub mod script;
mod ship;
mod tactics;
#[cfg(test)]
mod tests;
mod thread;
pub mod tuning;
mod weapon;
mod world;

pub use bullet::Bullet;
pub use controls::Controls;
pub use director::{Interlude, InterludeKind, Mode};
pub use enemy::Enemy;
pub use event::{Event, EventKind, Events};
pub use pickup::Pickup;
pub use ship::Ship;
pub use weapon::{ShotKind, WeaponKind};
pub use world::{Launch, Scene, World};
