//! Snake in words: its figures, hints and ending. It has one mode, and one command.

use serde::{Deserialize, Serialize};

use super::options::{Options, Players};
use super::rules::{Fate, World};
use crate::engine::text::grouped;
use crate::engine::{Choice, Command, Controls, Ending, FieldValue, Stat};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SnakeCommand {
    ToggleAutopilot,
}

impl Command for SnakeCommand {}

pub fn controls(players: Players) -> Controls {
    let (seats, mouse_hint, touch_hint) = match players {
        Players::Autopilot => (0, "", ""),
        Players::One | Players::Computer => (1, "Click beside the snake to turn", "Swipe to turn"),
        Players::Two => (2, "", "Swipe on your half: Green left, Amber right"),
    };
    Controls { seats, mouse_hint, touch_hint, ..Controls::default() }
}

pub fn scores(world: &World, players: Players) -> Vec<Stat> {
    let first = &world.snakes[0];
    let (labels, second) = match (world.snakes.get(1), players) {
        (None, _) => (["Score", "Length"], first.body.len() as u32),
        (Some(rival), Players::Computer) => (["You", "Computer"], rival.score),
        (Some(rival), _) => (["Green", "Amber"], rival.score),
    };
    vec![Stat::new(labels[0], grouped(first.score)), Stat::new(labels[1], grouped(second))]
}

pub fn ending(world: &World, options: &Options, is_built_in_maze: bool) -> Ending {
    let title = match (options.players, world.winner()) {
        (Players::One | Players::Autopilot, None) => "Game over",
        (Players::One | Players::Autopilot, Some(_)) => "The board is full!",
        (_, None) => "A draw",
        (Players::Two, Some(0)) => "Green wins",
        (Players::Two, Some(_)) => "Amber wins",
        (Players::Computer, Some(0)) => "You win",
        (Players::Computer, Some(_)) => "The computer wins",
    };
    let text = match world.snakes[0].fate {
        _ if world.snakes.len() > 1 => "",
        Fate::HitWall => "The snake hit a wall.",
        Fate::HitSnake => "The snake bit itself.",
        Fate::Poisoned => "The snake was too short to survive the poison.",
        _ => "",
    };
    let mut rows = scores(world, options.players);
    rows.push(Stat::new("Steps", grouped(world.steps)));
    let is_alone = matches!(options.players, Players::One | Players::Computer);
    let league = is_alone.then(|| league(world, options, is_built_in_maze));
    Ending { title: title.into(), text: text.into(), rows, league, ..Ending::default() }
}

fn league(world: &World, options: &Options, is_built_in_maze: bool) -> String {
    let size = format!("{}x{}", world.board.width, world.board.height);
    let mut words = vec![size, options.speed.name().into(), options.mode.to_text()];
    if is_built_in_maze {
        words.push(options.maze.name().into());
    }
    if options.foods > 1 {
        words.push(format!("{} berries", options.foods));
    }
    if options.players == Players::Computer {
        words.push("against the computer".into());
    }
    words.retain(|word| !word.is_empty());
    words.join(", ")
}
