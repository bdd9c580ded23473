//! What a challenge asks for, and the medal that a game has earned.

use serde::Serialize;

use super::World;

pub const TICKS_A_SECOND: u32 = 60;

/// Records store a medal as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze = 1,
    Silver = 2,
    Gold = 3,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The next one to try for.
    pub fn above(held: Option<Self>) -> Option<Self> {
        Self::ALL.into_iter().find(|&medal| Some(medal) > held)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Eat the fruit that the board begins with. The marks are seconds.
    Clear,
    /// The marks are points, and gold ends the game.
    Eat,
    /// The marks are points, to be scored within this many seconds.
    Rush(u32),
}

#[derive(Clone, Copy)]
pub struct Goal {
    pub task: Task,
    /// From bronze to gold.
    pub marks: [u32; 3],
}

impl Goal {
    pub fn mark(self, medal: Medal) -> u32 {
        self.marks[medal as usize - 1]
    }

    /// In ticks, where there is a limit.
    pub fn time_left(self, world: &World) -> Option<u32> {
        let seconds = match self.task {
            Task::Clear => self.mark(Medal::Bronze),
            Task::Rush(seconds) => seconds,
            Task::Eat => return None,
        };
        Some((seconds * TICKS_A_SECOND).saturating_sub(world.ticks))
    }

    /// The best medal whose mark is met just now. While a board is being cleared, that is one still to be had.
    pub fn within_mark(self, world: &World) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| match self.task {
            Task::Clear => world.ticks <= self.mark(medal) * TICKS_A_SECOND,
            Task::Eat | Task::Rush(_) => world.snakes[0].score >= self.mark(medal),
        })
    }

    /// The medal that the game would end with now.
    pub fn earned(self, world: &World) -> Option<Medal> {
        if world.has_outlived_rival() {
            return Some(Medal::Gold);
        }
        self.within_mark(world).filter(|_| self.task != Task::Clear || world.is_full())
    }

    pub(super) fn is_settled(self, world: &World) -> bool {
        self.time_left(world).map_or_else(|| self.earned(world) == Some(Medal::Gold), |ticks| ticks == 0)
    }

    /// Clearing a board scores its fruit and the seconds to spare, so that two friends' games compare.
    pub fn score(self, world: &World) -> u32 {
        match self.task {
            Task::Clear if world.is_full() => world.meals + self.time_left(world).unwrap_or(0) / TICKS_A_SECOND,
            Task::Clear => world.meals,
            Task::Eat | Task::Rush(_) => world.snakes[0].score,
        }
    }
}
