//! A rule and the world it runs in, as in `B3/S23:T64,48`.

pub mod conditions;
pub mod names;
mod neighbourhood;
mod notation;
pub mod table;

use std::fmt;

use conditions::Conditions;
pub use neighbourhood::Neighbourhood;
use table::{Block, FULL, Table};

use super::world::World;
use crate::engine::text::grouped;
use crate::engine::{Error, Result};

/// The longest side of a world that a B0 rule fills.
pub const MAX_B0_SIDE: u32 = 16_384;

/// What a cell is: 0 is empty, and 1 alive.
pub type State = u8;

/// What becomes of a cell beside living and dying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    TwoState,
    /// With this many states. A cell that dies counts up through them, and nothing is born there until it is done.
    Generations(u16),
    /// The odd states are alive. 2 has been alive, 3 and 4 are marked, 5 has lived from the start, and 6 is a boundary
    /// that kills what touches it.
    History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub table: Table,
    pub neighbourhood: Neighbourhood,
    pub family: Family,
    pub world: World,
}

impl Rule {
    pub const LIFE: Self =
        Self { table: Table::LIFE, neighbourhood: Neighbourhood::Moore, family: Family::TwoState, world: World::PLANE };

    /// Reads a rule or its name, with an optional world. A caller that has settled the world then calls [`Self::check`].
    pub fn parse(text: &str) -> Result<Self> {
        let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
        let rule = notation::read(name.trim())?;
        Ok(Self { world: World::parse(suffix)?, ..rule })
    }

    /// Refuses a rule that cannot be run in its world.
    pub fn check(self) -> Result<Self> {
        self.world.check()?;
        let fault = if self.fills_the_void() && self.world.size.iter().any(|&side| side > MAX_B0_SIDE) {
            format!("which fills its world, so a side can be {} cells at most", grouped(MAX_B0_SIDE))
        } else if self.is_emulated() && self.states() > 2 {
            "which with more than two states needs a world that is bounded both ways".into()
        } else {
            return Ok(self);
        };
        Err(Error::new(format!("the rule {self} has B0 (birth with no neighbours), {fault}")))
    }

    pub fn states(&self) -> u16 {
        match self.family {
            Family::TwoState => 2,
            Family::Generations(states) => states,
            Family::History => 7,
        }
    }

    pub fn is_hexagonal(&self) -> bool {
        self.neighbourhood == Neighbourhood::Hexagonal
    }

    /// Whether it is one of Wolfram's.
    pub fn is_one_dimensional(&self) -> bool {
        notation::write(self).starts_with('W')
    }

    /// Whether it has B0, in a world that is small enough to take that literally.
    pub fn fills_the_void(&self) -> bool {
        self.table.has(0) && self.world.is_finite()
    }

    /// Whether it has B0 in an endless world, where only the cells that differ from the background are kept.
    fn is_emulated(&self) -> bool {
        self.table.has(0) && !self.world.is_finite()
    }

    /// Whether even and odd generations have different tables.
    pub fn alternates(&self) -> bool {
        self.is_emulated() && !self.table.has(FULL)
    }

    /// Whether it has the same table again after that many generations.
    pub fn comes_round_in(&self, generations: u32) -> bool {
        generations.is_multiple_of(2) || !self.alternates()
    }

    /// The table that leads on from an even (0) or an odd (1) generation.
    pub fn table_from(&self, parity: usize) -> Table {
        if !self.is_emulated() {
            return self.table;
        }
        // The background either lives for ever, or in every odd generation.
        let is_lit = !self.alternates() || parity == 1;
        let will_be_lit = !self.alternates() || parity == 0;
        Table::of(&|block| self.table.has(if is_lit { block ^ FULL } else { block }) != will_be_lit)
    }

    /// `None` if it is not the same in every direction.
    pub fn conditions(&self) -> Option<Conditions> {
        Conditions::of(&self.table, self.neighbourhood)
    }

    pub fn with(self, conditions: &Conditions) -> Self {
        Self { table: conditions.table(), neighbourhood: conditions.neighbourhood, ..self }
    }

    /// The same births and survivals on the plane.
    pub fn on_plane(self) -> Self {
        Self { world: World::PLANE, ..self }
    }
}

/// A cell's next state by `table` in a rule of that many states, counted as in Generations.
pub fn next_state(table: &Table, states: u16, state: State, live: Block) -> State {
    match state {
        0 | 1 if table.has(live) => 1,
        0 => 0,
        _ => ((u16::from(state) + 1) % states) as State,
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", notation::write(self), self.world)
    }
}
