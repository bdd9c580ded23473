//! Light Cycles' fields of the element's `state`.

use serde::Serialize;
use tsify::Tsify;

use super::files::colour;
use super::rules::{Cell, CyclesRules, Tile};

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
        let arena = rules.arena();
        let size = (arena.size.width, arena.size.height);
        let mut state = Self { cycles: Vec::new(), board: Vec::new(), size, round: None, wins: None, pickup: None };
        for (entry, rider) in rules.roster.entries.iter().zip(&arena.riders) {
            state.cycles.push(CycleState {
                colour: colour::hex(entry.colour),
                distance: rider.distance(),
                alive: rider.is_riding(),
                at: (rider.at.x, rider.at.y),
                direction: rider.direction.number(),
            });
        }
        for y in 0..arena.size.height {
            let mut row = String::new();
            for x in 0..arena.size.width {
                row.push(if arena.get(Cell::new(x, y)) == Tile::FREE { '.' } else { '#' });
            }
            state.board.push(row);
        }
        if let Some(duel) = rules.duel() {
            state.round = Some(duel.round);
            state.wins = Some(duel.seats.iter().map(|seat| seat.wins).collect());
            state.pickup = duel.pickups.lying.map(|pickup| (pickup.at.x, pickup.at.y));
        }
        state
    }
}
