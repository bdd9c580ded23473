//! The cards that end a game and a challenge.

use super::{SnakeCommand, scores};
use crate::engine::text::{grouped, joined};
use crate::engine::{Button, Choice, Ending, EngineCommand, FieldValue, Size, Stat};
use crate::games::snake::challenges::{self, Challenge};
use crate::games::snake::options::{Options, Players};
use crate::games::snake::rules::{Fate, Medal, TICKS_A_SECOND, Task, World};

fn cause(world: &World) -> &'static str {
    match world.snakes[0].fate {
        Fate::HitWall => "The snake hit a wall.",
        Fate::HitSnake if world.snakes.len() > 1 => "The snake ran into a body.",
        Fate::HitSnake => "The snake bit itself.",
        Fate::Poisoned => "The snake was too short to survive the poison.",
        _ => "",
    }
}

pub fn ending(world: &World, options: &Options, league: Option<String>) -> Ending {
    let title = match (options.players, world.winner()) {
        (Players::One | Players::Autopilot, None) => "Game over",
        (Players::One | Players::Autopilot, Some(_)) => "The board is full!",
        (_, None) => "A draw",
        (Players::Two, Some(0)) => "Green wins",
        (Players::Two, Some(_)) => "Amber wins",
        (Players::Computer, Some(0)) => "You win",
        (Players::Computer, Some(_)) => "The computer wins",
    };
    let text = if world.snakes.len() > 1 { "" } else { cause(world) };
    let mut rows = scores(world, options.players);
    rows.push(Stat::new("Steps", grouped(world.steps)));
    Ending { title: title.into(), text: text.into(), rows, league, ..Ending::default() }
}

/// The games whose scores compare with this one's, if one person plays it. `size` is the board's, which a maze may set.
pub fn league(size: Size, options: &Options, is_built_in_maze: bool) -> Option<String> {
    let mut words = vec![size.to_text(), options.speed.name().into(), options.mode.to_text()];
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
    matches!(options.players, Players::One | Players::Computer).then(|| joined(&words, ", "))
}

/// `held` is the best medal that the player has for it, from this game or another.
pub fn challenge_ending(world: &World, challenge: &Challenge, held: Option<Medal>) -> Ending {
    let (goal, medal) = (challenge.goal, world.medal());
    let title = match medal {
        Some(medal) => format!("{} medal!", medal.name()),
        None if world.snakes[0].is_dead() => "No medal".into(),
        None => "Time is up".into(),
    };
    let advice = match Medal::above(medal) {
        None if world.has_outlived_rival() => "Amber crashed first.".into(),
        None => "That is the best there is.".into(),
        Some(next) if goal.task == Task::Clear => {
            format!("{} needs all the fruit in {} seconds.", next.name(), goal.mark(next))
        }
        Some(next) => format!("{} needs a score of {}.", next.name(), goal.mark(next)),
    };
    let is_timed = goal.task == Task::Clear && medal.is_some();
    let scoring = if is_timed { "Each second to spare scores a point." } else { "" };
    let text = joined(&[cause(world), &advice, scoring], " ").trim_ascii().into();
    let mut rows = vec![Stat::new("Challenge", challenge.heading()), Stat::new("Score", goal.score(world))];
    if is_timed {
        // Rounded up, so that a time that misses a mark never reads as meeting it.
        let tenths = (world.ticks * 10).div_ceil(TICKS_A_SECOND);
        rows.push(Stat::new("Time", format!("{}.{} s", tenths / 10, tenths % 10)));
    }
    rows.extend(held.filter(|_| held > medal).map(|held| Stat::new("Your best", held.name())));

    let again = Button::new("Try again", EngineCommand::RestartNow);
    let mut more = vec![Button::new("Challenges", SnakeCommand::ShowChallenges)];
    let next = if medal.is_some() && challenge.number < challenges::COUNT {
        more.insert(0, again);
        Button::new("Next", SnakeCommand::PlayChallenge(challenge.number + 1))
    } else {
        again
    };
    Ending { title, text, rows, league: None, next: Some(next), more }
}
