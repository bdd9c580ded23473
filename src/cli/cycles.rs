//! The `cycles` command: races, the contest bot, and matches between computer levels.

use std::io::{BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::io::{Output, file_error, read_text};
use crate::engine::text::quote;
use crate::engine::{Error, Notice, Phase, Result, Rng, Session, Size};
use crate::games::cycles::pilot::{Computer, Level, trial};
use crate::games::cycles::rules::{Arena, Cell, Compass, Direction, Fate, MAX_SIDE, Tile};
use crate::games::cycles::{Cycles, files};

/// The bot remembers half a million positions, in 6 MB.
const BOT_MEMO_BITS: u32 = 19;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Race a roster until every cycle has crashed
    Race {
        /// A table of colour, direction, x, y, speed, caprice and alive; `-` reads standard input
        roster: PathBuf,
        /// By default the size that the roster states, or else 160x120, enlarged if need be
        #[arg(long, value_name = "WxH")]
        size: Option<String>,
        #[arg(long, default_value_t = 0)]
        seed: u32,
        /// Built-in obstacles, unless the roster has a map: open, pillars, cross, rooms or diamond
        #[arg(long, default_value = "open")]
        arena: String,
    },
    /// Play the 2010 Tron contest's protocol on standard input and output
    Bot {
        /// The most that a move may take
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=60_000))]
        think_ms: u64,
    },
    /// Play two computer levels against each other, as they think in the page, on random arenas from both seats
    Match {
        #[arg(num_args = 2, required = true, value_name = "LEVEL")]
        levels: Vec<Level>,
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        games: u32,
        #[arg(long, default_value_t = 0)]
        seed: u32,
    },
}

pub fn run(args: Args, output: Output) -> Result<()> {
    match args.command {
        Command::Race { roster, size, seed, arena } => {
            let options = [("size", size.as_deref().unwrap_or("")), ("seed", &seed.to_string()), ("arena", &arena)];
            race(&roster, &options, output)
        }
        Command::Bot { think_ms } => bot(Duration::from_millis(think_ms)),
        Command::Match { levels, games, seed } => {
            let (first, second) = (levels[0], levels[1]);
            let tally = trial::play(first, second, games, seed);
            let trial::Tally { won, drawn, lost } = tally;
            let share = f64::from(2 * won + drawn) * 50.0 / f64::from(games);
            let pairing = format!("{first:?} against {second:?}").to_lowercase();
            let text = format!("{pairing}: {won} won, {drawn} drawn, {lost} lost, {share:.1}% of the points");
            output.print(&tally, &text);
            Ok(())
        }
    }
}

fn race(roster: &Path, options: &[(&str, &str)], output: Output) -> Result<()> {
    // Tried without the roster first, so that a bad flag is not blamed on the file.
    Session::<Cycles>::new(options)?;
    let text = read_text(roster, files::MAX_BYTES)?;
    let attributes = [options, &[("data", &text)]].concat();
    let mut session = Session::<Cycles>::new(&attributes).map_err(|cause| file_error(roster, cause))?;
    let mut report = Vec::new();
    while session.phase() != Phase::Over {
        session.step(1)?;
        for notice in session.take_mail().notices {
            if let Notice::Say { text, .. } = notice {
                report.push(text);
            }
        }
    }
    if report.is_empty() {
        report.push("Every cycle sat out".into());
    }
    output.print(&session.state(), &report.join("\n"));
    Ok(())
}

fn bot(limit: Duration) -> Result<()> {
    let mut computer = Computer::new(Level::Hard, Compass::Four, BOT_MEMO_BITS, Rng::new(0));
    let mut input = Lines { source: std::io::stdin().lock(), number: 0 };
    let mut last: Option<Cell> = None;
    while let Some(heading) = input.next()? {
        if heading.trim().is_empty() {
            continue;
        }
        // A tenth is left for the system to deliver the move.
        let deadline = Instant::now() + limit * 9 / 10;
        let mut arena = input.arena(&heading)?;
        let me = &mut arena.riders[0];
        if let Some(came_from) = last.replace(me.at) {
            // It is a diagonal only where a new game has begun.
            let heading = came_from.direction_to(me.at);
            me.direction = if heading.is_diagonal() { heading.turned(-1) } else { heading };
        }
        computer.look(&arena, 0);
        think_until(&mut computer, deadline, limit / 30);
        let answer = match computer.choice() {
            Direction::East => 2,
            Direction::South => 3,
            Direction::West => 4,
            _ => 1,
        };
        if writeln!(std::io::stdout(), "{answer}").is_err() {
            break;
        }
    }
    Ok(())
}

/// Thinks in slices of about `slice`, and begins none that might pass the deadline.
fn think_until(computer: &mut Computer, deadline: Instant, slice: Duration) {
    let mut nodes = 32;
    let mut began = Instant::now();
    while began < deadline && !computer.think(nodes) {
        let now = Instant::now();
        let wanted = slice.min(deadline.saturating_duration_since(now) / 3);
        let affordable = f64::from(nodes) * wanted.as_secs_f64() / (now - began).as_secs_f64().max(1e-6);
        nodes = (affordable as i32).clamp(16, 4 * nodes);
        began = now;
    }
}

struct Lines<R> {
    source: R,
    number: usize,
}

impl<R: BufRead> Lines<R> {
    fn next(&mut self) -> Result<Option<String>> {
        const LONGEST: usize = 2 * MAX_SIDE as usize;
        let mut line = String::new();
        self.number += 1;
        match self.source.by_ref().take(LONGEST as u64).read_line(&mut line) {
            Ok(0) => Ok(None),
            Ok(LONGEST) => Err(self.error(format!("longer than the limit of {MAX_SIDE} cells"))),
            Ok(_) => Ok(Some(line.trim_end_matches(['\r', '\n']).trim_start_matches('\u{feff}').into())),
            Err(cause) => Err(self.error(cause.to_string())),
        }
    }

    fn error(&self, message: impl AsRef<str>) -> Error {
        Error::at_line(self.number, message)
    }

    /// The rows under a `W H` heading. The bot is the first rider.
    fn arena(&mut self, heading: &str) -> Result<Arena> {
        let side = |word: &str| word.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
        let [Some(width), Some(height)] = heading.split_whitespace().map(side).collect::<Vec<_>>()[..] else {
            return Err(
                self.error(format!("expected a width and a height from 1 to {MAX_SIDE}, found {}", quote(heading)))
            );
        };
        let mut arena = Arena::new(Size::new(width, height));
        let mut me = None;
        let mut foe = None;
        for y in 0..height {
            let row = self.next()?.ok_or_else(|| self.error(format!("the map ends after {y} of its {height} rows")))?;
            for (x, letter) in (0..).zip(row.trim_end().chars()) {
                match letter {
                    _ if x == width => return Err(self.error(format!("the row is wider than {width} cells"))),
                    ' ' => {}
                    '#' => arena.set(Cell::new(x, y), Tile::WALL),
                    '1' if me.is_none() => me = Some(Cell::new(x, y)),
                    '2' if foe.is_none() => foe = Some(Cell::new(x, y)),
                    '1' | '2' => return Err(self.error(format!("the map has a second {letter}"))),
                    _ => return Err(self.error(format!("expected #, a space, 1 or 2, found {letter:?}"))),
                }
            }
        }
        arena.add_rider(me.ok_or_else(|| self.error("the map has no 1"))?, Direction::North, Fate::Riding);
        if let Some(foe) = foe {
            arena.add_rider(foe, Direction::North, Fate::Riding);
        }
        Ok(arena)
    }
}
