//! The `snake` command: the autopilot plays whole games.

use std::fmt::Write;
use std::time::Instant;

use serde::Serialize;

use super::io::Output;
use crate::engine::text::grouped;
use crate::engine::{Error, Form, Result, Rules, Size};
use crate::games::snake::catalogue::BASE;
use crate::games::snake::options::Options;
use crate::games::snake::pilot::Pilot;
use crate::games::snake::rules::board::{Board, Heading};
use crate::games::snake::rules::{Fate, Recipe, World};

#[derive(clap::Args)]
pub struct Args {
    /// The board, from 4x4 to 100x100
    #[arg(long, value_name = "WxH", default_value = "20x20")]
    size: String,
    /// The snake's length at the start, up to half the width plus one
    #[arg(long, value_name = "L", default_value_t = BASE.start_length)]
    start_length: i32,
    /// How many games to play
    #[arg(long, value_name = "G", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The first game's seed; each further game takes the next number
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Also give each game's start, foods and moves
    #[arg(long)]
    trace: bool,
}

#[derive(Serialize)]
struct Report {
    games: Vec<Played>,
    guaranteed: bool,
}

#[derive(Serialize)]
struct Played {
    won: bool,
    steps: u32,
    length: usize,
    #[serde(flatten)]
    trace: Option<Trace>,
}

#[derive(Serialize)]
struct Trace {
    start: [i32; 2],
    food: Vec<[i32; 2]>,
    moves: String,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let mut options = Options::default();
    options.set("size", &args.size)?;
    let Size { width, height } = options.size;
    if args.trace && i64::from(args.games) * i64::from(width * height).pow(2) > 2_000_000_000 {
        return Err(Error::new("a trace of so many games on this board would be too large; ask for fewer games"));
    }
    let recipe = Recipe { start_length: args.start_length, ..BASE };
    let (mut games, mut text) = (Vec::new(), String::new());
    let (mut wins, mut steps, mut is_sure) = (0, 0, true);
    let began = Instant::now();
    for seed in (0..args.games).map(|game| args.seed.wrapping_add(game)) {
        let mut world = World::new(Board::open(width, height), recipe, seed)?;
        let mut pilot = Pilot::new(&world, 0);
        let (start, mut foods, mut moves) = (world.snakes[0].head(), world.foods.clone(), String::new());
        while !world.is_over() {
            let heading = pilot.choose(&world);
            is_sure &= pilot.is_sure;
            world.turn(0, heading);
            world.step();
            moves.push(match heading {
                Heading::Up => 'u',
                Heading::Down => 'd',
                Heading::Left => 'l',
                Heading::Right => 'r',
            });
            if world.snakes[0].fate == Fate::Ate {
                foods.extend(&world.foods);
            }
        }
        let (won, length) = (world.is_full(), world.snakes[0].body.len());
        wins += u32::from(won);
        steps += u64::from(world.steps);
        let verdict = if won { "won" } else { "lost" };
        _ = writeln!(text, "seed {seed}: {verdict} in {} steps, at length {}", grouped(world.steps), grouped(length));
        let mut game = Played { won, steps: world.steps, length, trace: None };
        if args.trace {
            let place = |&spot: &u16| [world.board.cell(spot).x, world.board.cell(spot).y];
            let (start, foods) = (place(&start), foods.iter().map(place).collect::<Vec<_>>());
            _ = writeln!(text, "  start {start:?}\n  food {foods:?}\n  moves {moves}");
            game.trace = Some(Trace { start, food: foods, moves });
        }
        games.push(game);
    }
    let (mean, each) = (grouped(steps / u64::from(args.games)), began.elapsed().as_secs_f64() * 1e3 / steps as f64);
    _ = writeln!(text, "Won {wins} of {}; {mean} steps a game, {each:.4} ms a step.", args.games);
    if !is_sure {
        text.push_str("Both sides are odd, so the autopilot has no guarantee on this board.");
    }
    output.print(&Report { games, guaranteed: is_sure }, &text);
    Ok(())
}
