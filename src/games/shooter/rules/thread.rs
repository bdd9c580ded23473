//! Runs a script's commands, a few each tick.

use super::World;
use crate::games::shooter::geometry::PX;
use crate::games::shooter::script::{Address, Counters, MAX_DEPTH, Op, Script};

/// A place in a script.
#[derive(Clone, Copy, Default)]
pub struct Thread {
    /// None when it has finished.
    next: Option<Address>,
    pub wait: u16,
    /// The passes of the open loops, innermost first.
    passes: [u16; MAX_DEPTH],
    number: u16,
    mirrored: bool,
}

/// What a command's numbers depend on.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub counters: Counters,
    pub mirrored: bool,
}

impl Context {
    /// The factor for angles and sideways offsets.
    pub fn side(self) -> i32 {
        if self.mirrored { -1 } else { 1 }
    }
}

impl Thread {
    pub fn new(entry: Address, number: u16, mirrored: bool) -> Self {
        Self { next: Some(entry), number, mirrored, ..Self::default() }
    }

    /// A thread from `entry` for the same owner.
    pub fn fork(&self, entry: Address) -> Self {
        Self::new(entry, self.number, self.mirrored)
    }

    pub fn is_running(&self) -> bool {
        self.next.is_some()
    }

    pub fn stop(&mut self) {
        self.next = None;
    }

    pub fn context(&self) -> Context {
        Context { counters: [self.passes[0], self.passes[1], self.number], mirrored: self.mirrored }
    }

    /// Counts off a tick of waiting.
    pub fn wake(&mut self) {
        self.wait = self.wait.saturating_sub(1);
    }

    /// Follows loops and waits up to the next command that acts on the world, if one is due on this tick.
    pub fn next_action<'a>(&mut self, script: &'a Script, world: &mut World) -> Option<&'a Op> {
        while self.wait == 0 && world.commands_left > 0 {
            let address = self.next?;
            world.commands_left -= 1;
            self.next = Some(address + 1);
            let [inner, middle, outer] = self.passes;
            match &script.code[address] {
                Op::Wait(ticks) => self.wait = (ticks.get([0; 3], &mut world.rng) / i64::from(PX)) as u16,
                Op::Repeat => self.passes = [0, inner, middle],
                Op::End { body, times } if inner + 1 < *times => (self.passes[0], self.next) = (inner + 1, Some(*body)),
                Op::End { .. } => self.passes = [middle, outer, 0],
                Op::Jump(to) => self.next = Some(*to),
                Op::Halt => self.stop(),
                action => return Some(action),
            }
        }
        None
    }
}
