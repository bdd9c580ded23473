//! Pocket Arcade's games and engine. The supported interfaces are the HTML elements and the command line; this crate
//! has no public Rust API.

#[cfg(feature = "cli")]
mod cli;
mod engine;
mod games;
#[cfg(feature = "web")]
mod web;

/// What this package's own binaries, tools, tests and fuzz targets need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::run as run_cli;
    pub use crate::engine::*;
    pub use crate::games::ALL as GAMES;
    #[cfg(any(feature = "cli", feature = "web"))]
    pub use crate::games::*;
    #[cfg(feature = "web")]
    pub use crate::web::{host, log_panics};
}
