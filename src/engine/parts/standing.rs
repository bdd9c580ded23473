//! How a game stands, in the terms that every game has.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    #[default]
    Unfinished,
    Won,
    Lost,
    /// Over, and neither won nor lost: a draw, or a race that nobody steers.
    Ended,
}

/// For the first player. A shared text carries it, so what it counts is part of a rules version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct Standing {
    pub score: u64,
    pub outcome: Outcome,
}
