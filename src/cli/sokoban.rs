//! The `sokoban` command.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::json;

use super::io::{Output, file_error, read_text};
use crate::engine::{Error, Result, StateHash};
use crate::games::sokoban::files::{Collection, Level, MAX_BYTES, lurd, moves_in, read_collection};
use crate::games::sokoban::jobs::search::{Outcome, Search};
use crate::games::sokoban::jobs::solver::Optimiser;
use crate::games::sokoban::rules::{BOX, Fewest, Play};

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
    /// Shorten a solution, by searching near it
    #[command(alias = "optimize")]
    Optimise {
        #[command(flatten)]
        choice: Choice,
        /// A solution in LURD notation, or - for standard input [default: the solution in the file]
        #[arg(long)]
        moves: Option<String>,
        /// What to have the fewest of. The other count breaks ties
        #[arg(long = "for", default_value = "moves", value_name = "moves|pushes", value_parser = parse_fewest)]
        fewest: Fewest,
        /// Make do with the best so far after this long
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

fn parse_fewest(text: &str) -> std::result::Result<Fewest, &'static str> {
    Fewest::BOTH.into_iter().find(|fewest| text.eq_ignore_ascii_case(fewest.noun())).ok_or("expected moves or pushes")
}

pub fn run(args: Args, output: Output) -> Result<()> {
    match args.command {
        Command::List { file } => list(&file, output),
        Command::Check { choice, moves } => check(&choice, moves.as_deref(), output),
        Command::Solve { choice, seconds } => solve(&choice, seconds, output),
        Command::Optimise { choice, moves, fewest, seconds } => {
            optimise(&choice, moves.as_deref(), fewest, seconds, output)
        }
    }
}

fn open(file: &Path) -> Result<Collection> {
    read_collection(&read_text(file, MAX_BYTES)?).map_err(|error| file_error(file, error))
}

fn list(file: &Path, output: Output) -> Result<()> {
    let collection = open(file)?;
    let mut levels = Vec::new();
    let mut text = String::new();
    for (index, level) in collection.levels.iter().enumerate() {
        let (title, author) = (&level.title, &level.author);
        let heading = format!("{}. {title}", index + 1);
        let heading = heading.trim_end();
        levels.push(match &level.board {
            Ok(board) => {
                let (width, height, boxes) = (board.width, board.height, board.find(BOX).count());
                _ = writeln!(text, "{heading} ({width} x {height}, boxes: {boxes})\n{}", board.text());
                let solution = level.winning_moves().or(level.solutions.first());
                json!({ "title": title, "author": author, "board": board.rows(), "solution": solution })
            }
            Err(error) => {
                _ = writeln!(text, "{heading}\nerror: {error}\n");
                json!({ "title": title, "author": author, "error": error.message() })
            }
        });
    }
    output.print(&json!({ "title": collection.title, "levels": levels }), &text);
    Ok(())
}

/// The chosen level, after these moves or else its own solution.
fn played(choice: &Choice, moves: Option<&str>) -> Result<(Level, Play)> {
    let collection = open(&choice.file)?;
    let (level, board) = collection.level(choice.level)?;
    let moves = match moves {
        Some("-") if choice.file == Path::new("-") => {
            return Err(Error::new("standard input can give the file or the moves, not both"));
        }
        Some("-") => read_text(Path::new("-"), MAX_BYTES)?,
        Some(moves) => moves.into(),
        None => match (level.solution(), level.solutions.first()) {
            (Some(won), _) => return Ok((level.clone(), won)),
            (None, Some(first)) => first.clone(),
            (None, None) => return Err(Error::new("the file has no solution for it: give --moves")),
        },
    };
    let play = Play::after(board, &lurd::read(moves_in(&moves).unwrap_or(&moves))?)?;
    Ok((level.clone(), play))
}

fn check(choice: &Choice, moves: Option<&str>, output: Output) -> Result<()> {
    let (level, play) = played(choice, moves)?;
    let mut hash = StateHash::default();
    play.add_to(&mut hash);
    let state = json!({
        "phase": if play.is_solved() { "over" } else { "playing" },
        "tick": 0,
        "hash": format!("{:016x}", hash.finish()),
        "stage": choice.level,
        "title": level.title,
        "keys": play.keys(),
        "moves": play.moves(),
        "pushes": play.pushes(),
        "solved": play.is_solved(),
        "board": play.board().rows(),
    });
    let verdict = if play.is_solved() { "solved" } else { "not solved" };
    output.print(&state, &format!("{}{verdict}: {}", play.board().text(), play.counts()));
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
    let written = |play: &Play| lurd::write(&play.steps());
    let report = json!({
        "result": result,
        "solution": play.as_ref().map(written),
        "moves": play.as_ref().map(Play::moves),
        "pushes": play.as_ref().map(Play::pushes),
        "nodes": search.nodes(),
        "seconds": rounded(seconds),
    });
    let found = play.map(|play| format!(": {}\n{}", play.counts(), written(&play))).unwrap_or_default();
    output.print(&report, &format!("{} after {seconds:.2} s{found}", result.replace('-', " ")));
    Ok(())
}

fn optimise(choice: &Choice, moves: Option<&str>, fewest: Fewest, limit: Duration, output: Output) -> Result<()> {
    let (_, given) = played(choice, moves)?;
    if !given.is_solved() {
        let loose = given.board().loose_boxes();
        return Err(Error::new(format!(
            "the moves are no solution: after {}, boxes off goals: {loose}",
            given.counts()
        )));
    }
    let started = Instant::now();
    let mut optimiser = Optimiser::new(&given, fewest, u32::MAX);
    let found = loop {
        if started.elapsed() >= limit {
            optimiser.stop();
        }
        if let Some(found) = optimiser.run() {
            break found;
        }
    };
    let seconds = started.elapsed().as_secs_f64();
    let solution = lurd::write(&found.play.steps());
    let report = json!({
        "solution": solution,
        "moves": found.play.moves(),
        "pushes": found.play.pushes(),
        "proved": found.is_proved,
        "seconds": rounded(seconds),
    });
    let proof = if found.is_proved { format!("; no solution has fewer {}", fewest.noun()) } else { String::new() };
    let (before, after) = (given.counts(), found.play.counts());
    output.print(&report, &format!("from {before} to {after} in {seconds:.2} s{proof}\n{solution}"));
    Ok(())
}

fn rounded(seconds: f64) -> f64 {
    (seconds * 10_000.0).round() / 10_000.0
}
