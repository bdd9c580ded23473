//! The `sokoban` command.

use super::io::Output;
use crate::engine::{Error, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: Output) -> Result<()> {
    Err(Error::new("this command is not built yet"))
}
