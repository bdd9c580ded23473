//! Games that are played in ticks and shared as their inputs.

use super::{Outcome, Playable, Standing};
use crate::engine::{Hands, Host, Revision, StateHash, TickInput};

/// The simulation, and nothing else. A copy is a snapshot.
pub trait Rules: Clone {
    /// What happened in one tick, for the view to answer. Making one must not allocate.
    type Events;

    /// Advances by 1/60 s. Never called once the game is over.
    fn tick(&mut self, input: &TickInput) -> Self::Events;

    fn standing(&self) -> Standing;

    /// Asked several times a tick.
    fn is_over(&self) -> bool {
        self.standing().outcome != Outcome::Unfinished
    }

    /// Adds all of the state.
    fn hash(&self, hash: &mut StateHash);

    /// About how many bytes a copy takes, with what it owns on the heap. It decides how many snapshots are kept.
    fn footprint(&self) -> usize {
        size_of::<Self>()
    }
}

/// Where a game keeps its rules. A game that is nothing but its rules needs no `impl` of this.
pub trait HasRules {
    type Rules: Rules;

    fn rules(&self) -> &Self::Rules;

    fn rules_mut(&mut self) -> &mut Self::Rules;
}

impl<R: Rules> HasRules for R {
    type Rules = Self;

    fn rules(&self) -> &Self {
        self
    }

    fn rules_mut(&mut self) -> &mut Self {
        self
    }
}

/// Only the engine changes the rules. Commands and the pointer change the view, tell the pilot what the player wants,
/// or start another game through [`Host::start`].
#[expect(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait Played: Playable + HasRules {
    /// Lets pilots and the pointer edit the players' input before a live tick. The result is what gets recorded, so a
    /// replay never calls this, and a better pilot breaks no link.
    fn steer(&mut self, input: &mut TickInput, hands: Hands) {}

    /// Whether the seat takes a step in the next tick, in a game where [`Hands::bot`] can steer.
    fn is_due(&self, seat: usize) -> bool {
        false
    }

    /// Answers a tick with motion and sound.
    fn react(&mut self, events: <Self::Rules as Rules>::Events, host: &mut Host<Self>) {}

    /// The rules have moved, either way, without `react`: drop what the view remembers. Keep it cheap.
    ///
    /// Pilots keep their plans. They are not asked again until the rules are back where they left them, so a figure
    /// shows the same game however its slider is moved.
    fn rules_jumped(&mut self) {}

    /// Play goes on from an earlier tick than the pilots last saw.
    fn drop_plans(&mut self) {}

    /// The player takes over a replay: give them the first seat if a pilot has it, and say so in `host.setup.options`.
    fn take_over(&mut self, host: &mut Host<Self>) {}

    /// After a person's Play or Resume, the clock stands until their next input. A script's `play()` never waits.
    fn waits_for_input(&self) -> bool {
        false
    }

    /// The clock's speed in percent.
    fn pace(&self) -> u32 {
        100
    }

    /// The built-in content in use. Its id comes back in [`Setup::details`](crate::engine::Setup::details).
    fn revision(&self) -> Option<&'static Revision> {
        None
    }
}
