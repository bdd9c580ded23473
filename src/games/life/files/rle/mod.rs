//! Run-length encoding, with Golly's `#CXRLE` line for position and generation.

mod header;
mod read;
mod write;

pub use header::is_header;
pub use read::{is_body, read};
pub use write::begin;
