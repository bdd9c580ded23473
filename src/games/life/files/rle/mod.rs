//! Run-length encoding, with Golly's `#CXRLE` line for position and generation.

mod decoder;
mod header;
mod read;
mod write;

pub use decoder::Decoder;
pub use header::header_in;
pub use read::{RleReader, is_body};
pub use write::begin;
