//! Light Cycles' fields of the element's `state`.

use serde::Serialize;
use tsify::Tsify;

use super::files::colour;
use super::rules::{Cell, CyclesRules, Entry, Rider, Tile};

#[derive(Serialize, Tsify)]
pub struct CyclesState {
    /// In roster order.
    cycles: Vec<CycleState>,
    /// Rows of `#` for a wall or a trail, and `.` for a free cell.
    board: Vec<String>,
    /// `[width, height]`.
    size: (i32, i32),
    /// In a duel: the round, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<u32>,
    /// In a duel: the rounds that each rider has won.
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<Vec<u32>>,
    /// In a duel with pickups: x and y of the one that lies on the floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pickup: Option<(i32, i32)>,
}

#[derive(Serialize, Tsify)]
pub struct CycleState {
    /// `#rrggbb`.
    colour: String,
    distance: u32,
    alive: bool,
    /// x and y, from the top left.
    at: (i32, i32),
    /// From 0, north, clockwise to 7.
    direction: u8,
}

impl CyclesState {
    pub fn of(rules: &CyclesRules) -> Self {
        let cycle = |(entry, rider): (&Entry, &Rider)| CycleState {
            colour: colour::hex(entry.colour),
            distance: rider.distance(),
            alive: rider.is_riding(),
            at: (rider.at.x, rider.at.y),
            direction: rider.direction.number(),
        };
        let arena = rules.arena();
        let mark = |x, y| if arena.get(Cell::new(x, y)) == Tile::FREE { '.' } else { '#' };
        Self {
            board: (0..arena.size.height).map(|y| (0..arena.size.width).map(|x| mark(x, y)).collect()).collect(),
            size: (arena.size.width, arena.size.height),
            cycles: rules.roster.entries.iter().zip(&arena.riders).map(cycle).collect(),
            pickup: rules.duel().and_then(|duel| duel.pickups.lying).map(|pickup| (pickup.at.x, pickup.at.y)),
            round: rules.duel().map(|duel| duel.round),
            wins: rules.duel().map(|duel| duel.seats.iter().map(|seat| seat.wins).collect()),
        }
    }
}
