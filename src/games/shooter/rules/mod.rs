//! The rules: everything that a seed, a script and the player's controls decide.

mod bomb;
mod boss;
mod bullet;
mod collide;
pub mod controls;
mod director;
mod endless;
mod enemy;
mod event;
pub mod geometry;
pub mod laser;
mod orders;
mod pickup;
pub mod pool;
mod score;
pub mod script;
mod shell;
mod ship;
mod tactics;
#[cfg(test)]
mod tests;
mod thread;
pub mod tuning;
mod volley;
mod weapon;
mod world;

pub use bomb::{Blast, BlastShape};
pub use bullet::Bullet;
pub use controls::Controls;
pub use director::{Interlude, InterludeKind, Mode};
pub use enemy::Enemy;
pub use event::{AttackId, Event, EventKind, Events};
pub use pickup::Pickup;
pub use score::Tally;
pub use ship::{Craft, Ship};
pub use weapon::{ShotKind, WeaponKind};
pub use world::{Launch, Scene, World};
