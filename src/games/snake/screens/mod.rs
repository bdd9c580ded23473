//! Snake in words: its commands, figures and hints.

mod endings;
pub mod galleries;

use serde::{Deserialize, Serialize};

pub use self::endings::{challenge_ending, ending, league};
use super::challenges::{self, Challenge};
use super::options::{Maze, Mode, Options, Players};
use super::rules::{Goal, Medal, TICKS_A_SECOND, Task, World};
use super::skins::Skin;
use crate::engine::text::grouped;
use crate::engine::{Choice, Command, Controls, Flags, Rules, Stat};

const FEAST_FOODS: i32 = 7;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum SnakeCommand {
    ToggleAutopilot,
    ShowChallenges,
    ShowModes,
    ShowMazes,
    ShowSkins,
    PlayAs(Players),
    PlayMode(Mode),
    PlayFeast,
    PlayMaze(Maze),
    PlayChallenge(u8),
    Wear(Skin),
}

impl Command for SnakeCommand {}

impl SnakeCommand {
    /// Every command that a card may have. Its place here is the number of its picture.
    pub fn pictured() -> Vec<Self> {
        let mut all = vec![Self::ShowChallenges, Self::ShowModes, Self::ShowMazes, Self::PlayFeast];
        Players::all().into_iter().for_each(|players| all.push(Self::PlayAs(players)));
        Mode::all().into_iter().filter(|&mode| mode != Mode::Maze).for_each(|mode| all.push(Self::PlayMode(mode)));
        Maze::all().into_iter().for_each(|maze| all.push(Self::PlayMaze(maze)));
        Skin::all().into_iter().for_each(|skin| all.push(Self::Wear(skin)));
        (1..=challenges::COUNT).for_each(|number| all.push(Self::PlayChallenge(number)));
        all
    }

    /// The options of the game that a card starts, if it starts one.
    pub fn options(self, present: &Options) -> Option<Options> {
        let mut options = present.afresh();
        match self {
            Self::PlayAs(players) => {
                options.players = players;
                options.foods = if matches!(players, Players::Two | Players::Computer) { 3 } else { 1 };
            }
            Self::PlayMode(mode) => options.mode = Flags::of(&[mode]),
            Self::PlayFeast => options.foods = FEAST_FOODS,
            Self::PlayMaze(maze) => {
                options.mode = Flags::of(&[Mode::Maze]);
                options.maze = maze;
            }
            Self::PlayChallenge(number) => options.challenge = Some(number),
            _ => return None,
        }
        Some(options)
    }
}

pub fn controls(options: &Options, challenge: Option<&Challenge>) -> Controls {
    let (seats, mouse_hint, touch_hint) = match (options.players, challenge) {
        (Players::Autopilot, _) => (0, "", ""),
        (_, Some(challenge)) => (1, challenge.brief, challenge.brief),
        // The daily challenge, whose player did not choose these.
        (Players::One, None) if options.mode.has(Mode::Portals) && options.mode.has(Mode::Walls) => (
            1,
            "Portals come in pairs, and walls grow as you eat",
            "Swipe to turn. Portals come in pairs, and walls grow as you eat",
        ),
        (Players::One | Players::Computer, None) => (1, "Click beside the snake to turn", "Swipe to turn"),
        (Players::Two, None) => (2, "", "Swipe or tap on your half. Player 1 is Green"),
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

/// How a challenge stands, and what the medal in view needs.
pub fn progress(world: &World, goal: Goal) -> Vec<Stat> {
    let seconds = |ticks: u32| format!("{} s", ticks.div_ceil(TICKS_A_SECOND));
    let met = goal.within_mark(world);
    if goal.task == Task::Clear {
        let mut stats = vec![Stat::new("Fruit", format!("{}/{}", world.meals, world.meals + world.foods.len() as u32))];
        if let Some(medal) = met.filter(|_| !world.is_over()) {
            stats.push(Stat::new(medal.name(), seconds(goal.mark(medal) * TICKS_A_SECOND - world.ticks)));
        }
        return stats;
    }
    let aim = Medal::above(met).unwrap_or(Medal::Gold);
    let mut stats = vec![Stat::new(aim.name(), format!("{}/{}", world.snakes[0].score, goal.mark(aim)))];
    stats.extend(goal.time_left(world).map(|ticks| Stat::new("Time", seconds(ticks))));
    stats
}
