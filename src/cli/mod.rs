//! The native command line: the same cores without a browser.

#[cfg(feature = "cycles")]
mod cycles;
mod io;
#[cfg(feature = "life")]
mod life;
mod picture;
mod replay;
#[cfg(feature = "shooter")]
mod shooter;
#[cfg(feature = "snake")]
mod snake;
#[cfg(feature = "sokoban")]
mod sokoban;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Pocket Arcade's games without a browser, for authors, tests and benchmarks.
#[derive(Parser)]
#[command(name = "pocket-arcade", version)]
struct Cli {
    /// Print one JSON object instead of text for people
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run a Life pattern, or convert it to another format
    #[cfg(feature = "life")]
    Life(life::Args),
    /// List, check and solve Sokoban levels
    #[cfg(feature = "sokoban")]
    Sokoban(sokoban::Args),
    /// Let the autopilot play Snake
    #[cfg(feature = "snake")]
    Snake(snake::Args),
    /// Run a Light Cycles race, or play as a bot
    #[cfg(feature = "cycles")]
    Cycles(cycles::Args),
    /// Check a shooter stage, and let the autopilot play it
    #[cfg(feature = "shooter")]
    Shooter(shooter::Args),
    /// Play a shared text to its end, and draw it if asked
    Replay(replay::Args),
}

pub fn run() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => {
            _ = error.print();
            return ExitCode::from(u8::from(error.use_stderr()));
        }
    };
    let output = io::Output { json: cli.json };
    let result = match cli.command {
        #[cfg(feature = "life")]
        Command::Life(args) => life::run(args, output),
        #[cfg(feature = "sokoban")]
        Command::Sokoban(args) => sokoban::run(args, output),
        #[cfg(feature = "snake")]
        Command::Snake(args) => snake::run(args, output),
        #[cfg(feature = "cycles")]
        Command::Cycles(args) => cycles::run(args, output),
        #[cfg(feature = "shooter")]
        Command::Shooter(args) => shooter::run(args, output),
        Command::Replay(args) => replay::run(args, output),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("pocket-arcade: {}", io::printable(error.message()));
            ExitCode::FAILURE
        }
    }
}
