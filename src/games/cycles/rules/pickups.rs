//! Pickups: one at a time lies on the floor, for whoever first comes next to it.

use super::{Arena, Cell, Events, Seat, Size, Tile};
use crate::engine::Rng;

/// Ticks from one pickup to the next, which replaces it if it still lies there.
const PERIOD: u32 = 300;
const FIRST_TICK: u32 = 30;
const EFFECT_TICKS: u32 = 150;
/// At finding a free cell.
const TRIES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// Half as fast again, for a while.
    Turbo,
    /// Everyone else at half speed, for a while.
    Freeze,
    /// Once, through a cell of a wall or a trail.
    Drill,
}

#[derive(Clone, Copy)]
pub struct Pickup {
    pub at: Cell,
    pub power: Power,
}

#[derive(Clone)]
pub struct Pickups {
    pub lying: Option<Pickup>,
    dice: Rng,
}

impl Pickups {
    pub(super) fn new(seed: u32) -> Self {
        Self { lying: None, dice: Rng::new(seed) }
    }

    /// `clock` counts the ticks that the round has been ridden.
    pub(super) fn tick(&mut self, clock: u32, arena: &Arena, seats: &mut [Seat], events: &mut Events) {
        if clock % PERIOD == FIRST_TICK {
            self.lying = self.scatter(arena);
        }
        let Some(Pickup { at, power }) = self.lying else { return };
        // Riders who arrive together all get it.
        for taker in arena.riding() {
            if arena.riders[taker].at.steps_to(at) > 1 {
                continue;
            }
            self.lying = None;
            events.powered.insert(taker);
            for (index, seat) in seats.iter_mut().enumerate() {
                match power {
                    Power::Turbo if index == taker => seat.haste = EFFECT_TICKS,
                    Power::Freeze if index != taker => seat.chill = EFFECT_TICKS,
                    Power::Drill if index == taker => seat.has_drill = true,
                    _ => {}
                }
            }
        }
    }

    /// Away from the edges, where taking it would be a crash.
    fn scatter(&mut self, arena: &Arena) -> Option<Pickup> {
        let Size { width, height } = arena.size;
        let power = *self.dice.pick(&[Power::Turbo, Power::Freeze, Power::Drill])?;
        for _ in 0..TRIES {
            let at = Cell::new(self.dice.between(2, width - 3), self.dice.between(2, height - 3));
            if arena.get(at) == Tile::FREE {
                return Some(Pickup { at, power });
            }
        }
        None
    }
}
