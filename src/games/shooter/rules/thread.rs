//! Runs a script's commands, a few each tick.

use super::World;
use super::geometry::{Angle, PX, WIDTH};
use super::script::{Address, Counters, MAX_DEPTH, ONE, Op, Script};

/// A place in a script.
#[derive(Clone, Copy, Default)]
pub struct Thread {
    /// None when it has finished.
    next: Option<Address>,
    pub wait_ticks: u16,
    /// The passes of the open loops, innermost first.
    passes: [u16; MAX_DEPTH],
    /// The owner's number in its wave.
    number: u16,
    mirrored: bool,
}

/// What a command's numbers depend on.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub counters: Counters,
    /// Left and right are swapped.
    pub mirrored: bool,
}

impl Context {
    /// A script's sideways offset.
    pub fn sideways(self, offset: i32) -> i32 {
        if self.mirrored { -offset } else { offset }
    }

    /// A script's x on the field.
    pub fn across(self, x: i32) -> i32 {
        if self.mirrored { WIDTH * PX - x } else { x }
    }

    /// A script's angle, from 256ths of a degree.
    pub fn angle(self, fine_degrees: i32) -> Angle {
        Angle::fine_degrees(self.sideways(fine_degrees))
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

    /// Runs it in the first of `slots` that is idle, or skips it if none is.
    pub fn start_in(self, slots: &mut [Thread]) {
        if let Some(idle) = slots.iter_mut().find(|thread| !thread.is_running()) {
            *idle = self;
        }
    }

    pub fn is_running(&self) -> bool {
        self.next.is_some()
    }

    pub fn stop(&mut self) {
        self.next = None;
    }

    pub fn context(&self) -> Context {
        let [i, j, _] = self.passes;
        Context { counters: Counters { i, j, n: self.number }, mirrored: self.mirrored }
    }

    /// Counts off a tick of waiting.
    pub fn wake(&mut self) {
        self.wait_ticks = self.wait_ticks.saturating_sub(1);
    }

    /// Follows loops and waits up to the next command that acts on the world, if one is due on this tick.
    pub fn next_action<'a>(&mut self, script: &'a Script, world: &mut World) -> Option<&'a Op> {
        while self.wait_ticks == 0 && world.commands_left > 0 {
            let address = self.next?;
            world.commands_left -= 1;
            self.next = Some(address + 1);
            let [inner, middle, outer] = self.passes;
            match &script.code[address] {
                Op::Wait(ticks) => {
                    self.wait_ticks = (ticks.get(Counters::default(), &mut world.rng) / i64::from(ONE)) as u16;
                }
                Op::Repeat => self.passes = [0, inner, middle],
                Op::End { body, times } if inner + 1 < *times => {
                    self.passes = [inner + 1, middle, outer];
                    self.next = Some(*body);
                }
                Op::End { .. } => self.passes = [middle, outer, 0],
                Op::Jump(to) => self.next = Some(*to),
                Op::Halt => self.stop(),
                action => return Some(action),
            }
        }
        None
    }
}
