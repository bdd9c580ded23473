//! What every game gets. Nothing in here names a game or a platform.

mod error;
mod hash;
mod json;
mod rng;
pub mod text;

pub use error::{Error, Result};
pub use hash::StateHash;
pub use json::{Json, Object};
pub use rng::Rng;
