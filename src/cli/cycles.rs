//! The `cycles` command: races, the contest bot, and matches between computer levels.

use std::io::{BufRead, Read, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::io::{Output, file_error, read_text};
use crate::engine::text::quote;
use crate::engine::{Error, Object, Phase, Result, Rng, Session};
use crate::games::cycles::arena::{Arena, Cell, MAX_SIDE, WALL, direction_of};
use crate::games::cycles::computer::{Computer, Level};
use crate::games::cycles::{ABOUT, roster, trial};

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
        #[arg(long, value_name = "WxH", default_value = "160x120")]
        size: String,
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
        #[arg(value_parser = LEVELS, num_args = 2, required = true, value_name = "LEVEL")]
        levels: Vec<String>,
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        games: u32,
        #[arg(long, default_value_t = 0)]
        seed: u32,
    },
}

const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

pub fn run(args: Args, output: Output) -> Result<()> {
    match args.command {
        Command::Race { roster, size, seed, arena } => {
            let mut session = Session::new(&ABOUT, &[("size", &size), ("seed", &seed.to_string()), ("arena", &arena)])?;
            session.load(&read_text(&roster, roster::MAX_BYTES)?).map_err(|cause| file_error(&roster, cause))?;
            let mut report = String::new();
            while session.phase() != Phase::Over {
                session.step(1)?;
                if !session.has_mail() {
                    continue;
                }
                let mail: serde_json::Value = serde_json::from_str(&session.take_mail().finish()).unwrap_or_default();
                for notice in
                    mail["notices"].as_array().into_iter().flatten().filter_map(|notice| notice["say"].as_str())
                {
                    report += &format!("{notice}\n");
                }
            }
            output.print(&session.state(), if report.is_empty() { "Every cycle sat out" } else { &report });
        }
        Command::Bot { think_ms } => bot(Duration::from_millis(think_ms))?,
        Command::Match { levels, games, seed } => {
            let level = |name: &String| {
                [Level::Wanderer, Level::Territory, Level::Search]
                    [LEVELS.iter().position(|level| level == name).unwrap_or(0)]
            };
            let [won, drawn, lost] = trial::play([level(&levels[0]), level(&levels[1])], games, seed);
            let share = f64::from(2 * won + drawn) * 50.0 / f64::from(games);
            let text = format!(
                "{} against {}: {won} won, {drawn} drawn, {lost} lost, {share:.1}% of the points",
                levels[0], levels[1]
            );
            output.print(&Object::new().with("won", won).with("drawn", drawn).with("lost", lost), &text);
        }
    }
    Ok(())
}

fn bot(limit: Duration) -> Result<()> {
    let mut computer = Computer::new(Level::Search, false, 19, Rng::new(0));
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
        me.direction = last.replace(me.at).map_or(0, |[x, y]| direction_of([me.at[0] - x, me.at[1] - y]) & 6);
        computer.look(&arena, 0);
        think_until(&mut computer, deadline, limit / 30);
        if writeln!(std::io::stdout(), "{}", computer.choice() / 2 + 1).is_err() {
            break;
        }
    }
    Ok(())
}

/// Thinks in slices of about `slice`, and begins none that might pass the deadline.
fn think_until(computer: &mut Computer, deadline: Instant, slice: Duration) {
    let (mut nodes, mut began) = (32, Instant::now());
    while began < deadline && !computer.think(nodes) {
        let now = Instant::now();
        let wanted = slice.min(deadline.saturating_duration_since(now) / 3);
        let affordable = f64::from(nodes) * wanted.as_secs_f64() / (now - began).as_secs_f64().max(1e-6);
        (nodes, began) = ((affordable as i32).clamp(16, 4 * nodes), now);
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
        let (mut arena, mut heads) = (Arena::new([width, height]), [None; 2]);
        for y in 0..height {
            let row = self.next()?.ok_or_else(|| self.error(format!("the map ends after {y} of its {height} rows")))?;
            for (x, letter) in (0..).zip(row.trim_end().chars()) {
                match letter {
                    _ if x == width => return Err(self.error(format!("the row is wider than {width} cells"))),
                    ' ' => {}
                    '#' => arena.set([x, y], WALL),
                    '1' | '2' if heads[usize::from(letter == '2')].replace([x, y]).is_none() => {}
                    '1' | '2' => return Err(self.error(format!("the map has a second {letter}"))),
                    _ => return Err(self.error(format!("expected #, a space, 1 or 2, found {letter:?}"))),
                }
            }
        }
        heads[0].ok_or_else(|| self.error("the map has no 1"))?;
        heads.into_iter().flatten().for_each(|head| arena.add_rider(head, 0, true));
        Ok(arena)
    }
}
