//! The `sokoban` command.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::io::{Output, file_error, read_text};
use crate::engine::{Error, Object, Result};
use crate::games::sokoban::board::BOX;
use crate::games::sokoban::files::{Collection, MAX_BYTES, lurd};
use crate::games::sokoban::rules::{Play, counts};
use crate::games::sokoban::search::{Outcome, Search};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show every level of a collection, or what is wrong with it
    List {
        /// A .sok, .xsb, .txt or .slc file, or - for standard input
        file: PathBuf,
    },
    /// Play moves on a level, and show where they lead
    Check {
        #[command(flatten)]
        choice: Choice,
        /// Moves in LURD notation, or - for standard input [default: the solution in the file]
        #[arg(long)]
        moves: Option<String>,
    },
    /// Search for a solution
    Solve {
        #[command(flatten)]
        choice: Choice,
        /// Give up after this long
        #[arg(long, default_value = "10", value_parser = parse_seconds)]
        seconds: Duration,
    },
}

#[derive(clap::Args)]
struct Choice {
    /// A .sok, .xsb, .txt or .slc file, or - for standard input
    file: PathBuf,
    /// The level's place in the file, from 1
    #[arg(long, default_value_t = 1)]
    level: usize,
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

pub fn run(args: Args, output: Output) -> Result<()> {
    match args.command {
        Command::List { file } => list(&file, output),
        Command::Check { choice, moves } => check(&choice, moves.as_deref(), output),
        Command::Solve { choice, seconds } => solve(&choice, seconds, output),
    }
}

fn open(file: &Path) -> Result<Collection> {
    Collection::read(&read_text(file, MAX_BYTES)?).map_err(|error| file_error(file, error))
}

fn list(file: &Path, output: Output) -> Result<()> {
    let collection = open(file)?;
    let (mut levels, mut text) = (Vec::new(), String::new());
    for (index, level) in collection.levels.iter().enumerate() {
        let entry = Object::new().with("title", &level.title).with("author", &level.author);
        let heading = format!("{}. {}", index + 1, level.title);
        let heading = heading.trim_end();
        levels.push(match &level.board {
            Ok(board) => {
                let (width, height, boxes) = (board.width, board.height, board.find(BOX).count());
                _ = writeln!(text, "{heading} ({width} x {height}, boxes: {boxes})\n{}", board.text());
                entry.with("board", board.rows()).with("solution", level.solutions.first())
            }
            Err(error) => {
                _ = writeln!(text, "{heading}\nerror: {error}\n");
                entry.with("error", error.message())
            }
        });
    }
    output.print(&Object::new().with("title", &collection.title).with("levels", levels), &text);
    Ok(())
}

fn check(choice: &Choice, moves: Option<&str>, output: Output) -> Result<()> {
    let collection = open(&choice.file)?;
    let (level, board) = collection.level(choice.level)?;
    let moves = match moves {
        Some("-") if choice.file == Path::new("-") => {
            return Err(Error::new("standard input can give the file or the moves, not both"));
        }
        Some("-") => read_text(Path::new("-"), MAX_BYTES)?,
        Some(moves) => moves.into(),
        None => level.solutions.first().cloned().ok_or(Error::new("the file has no solution for it: give --moves"))?,
    };
    let play = Play::after(board, &lurd::read(&moves)?)?;
    let phase = if play.is_solved() { "over" } else { "playing" };
    let state = Object::new().with("phase", phase).with("tick", 0).with("hash", format!("{:016x}", play.hash()));
    let verdict = if play.is_solved() { "solved" } else { "not solved" };
    let text = format!("{}{verdict}: {}", play.board().text(), counts(play.moves(), play.pushes()));
    output.print(&play.describe(state, choice.level, &level.title), &text);
    Ok(())
}

fn solve(choice: &Choice, limit: Duration, output: Output) -> Result<()> {
    let collection = open(&choice.file)?;
    let (_, board) = collection.level(choice.level)?;
    let started = Instant::now();
    let mut search = Search::new(board);
    let outcome = loop {
        match search.run() {
            Some(outcome) => break outcome,
            None if started.elapsed() >= limit => break Outcome::GaveUp,
            None => {}
        }
    };
    let seconds = started.elapsed().as_secs_f64();
    let (result, play) = match outcome {
        Outcome::Solved(moves) => ("solved", Some(Play::after(board, &moves)?)),
        Outcome::Unsolvable => ("unsolvable", None),
        Outcome::GaveUp => ("gave-up", None),
    };
    let report = Object::new()
        .with("result", result)
        .with("solution", play.as_ref().map(Play::lurd))
        .with("moves", play.as_ref().map(Play::moves))
        .with("pushes", play.as_ref().map(Play::pushes))
        .with("nodes", search.nodes())
        .with("seconds", Seconds(seconds));
    let found =
        play.map(|play| format!(": {}\n{}", counts(play.moves(), play.pushes()), play.lurd())).unwrap_or_default();
    output.print(&report, &format!("{} after {seconds:.2} s{found}", result.replace('-', " ")));
    Ok(())
}

struct Seconds(f64);

impl crate::engine::Json for Seconds {
    fn write(&self, out: &mut String) {
        _ = write!(out, "{:.4}", self.0);
    }
}
