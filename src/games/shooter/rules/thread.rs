//! Runs a script's commands, a few each tick.

use super::World;
use super::geometry::{Angle, PX, Point};
use super::script::{Address, Counters, MAX_DEPTH, MAX_NAMED, ONE, Op, Script, evaluate};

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
    /// Ticks since its first command, once that has run.
    age: Option<u16>,
    /// A pattern that stops at its end.
    is_once: bool,
    named: [i32; MAX_NAMED],
    /// Where `angle 0` points.
    pub facing: Angle,
}

/// What a command's numbers depend on.
pub struct Context {
    pub counters: Counters,
    /// Left and right are swapped.
    pub mirrored: bool,
    field_width: i32,
}

impl Context {
    /// A script's sideways offset.
    pub fn sideways(&self, offset: i32) -> i32 {
        if self.mirrored { -offset } else { offset }
    }

    /// A script's x on the field.
    pub fn across(&self, x: i32) -> i32 {
        if self.mirrored { self.field_width - x } else { x }
    }

    /// A script's angle, from 256ths of a degree.
    pub fn angle(&self, fine_degrees: i32) -> Angle {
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

    /// The same, with the values that this one has named.
    pub fn jump(&self, entry: Address) -> Self {
        Self { named: self.named, ..self.fork(entry) }
    }

    pub fn once(self) -> Self {
        Self { is_once: true, ..self }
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

    /// For an owner that is at `origin`. A mirrored one sees the ship in its mirror.
    pub fn context(&self, world: &World, origin: Point) -> Context {
        let [i, j, _] = self.passes;
        let ship = world.ship.at;
        let counters =
            Counters { i, j, n: self.number, t: self.age.unwrap_or(0), ship, named: self.named, ..Counters::default() };
        let mut context = Context { counters, mirrored: self.mirrored, field_width: world.tuning.field.width * PX };
        let bearing = Angle((ship - origin).angle().0.wrapping_sub(self.facing.0));
        context.counters.bearing = context.sideways(bearing.as_fine_degrees());
        context.counters.heading = context.sideways(self.facing.as_fine_degrees());
        context.counters.ship.x = context.across(ship.x);
        context
    }

    /// Counts off a tick of waiting.
    pub fn wake(&mut self) {
        self.wait_ticks = self.wait_ticks.saturating_sub(1);
        self.age = self.age.map(|age| age.wrapping_add(1));
    }

    /// Follows loops and waits up to the next command that acts on the world, if one is due on this tick.
    pub fn next_action<'a>(&mut self, script: &'a Script, world: &mut World, origin: Point) -> Option<&'a Op> {
        while self.wait_ticks == 0 && world.commands_left > 0 {
            let address = self.next?;
            world.commands_left -= 1;
            self.next = Some(address + 1);
            self.age.get_or_insert(0);
            let [inner, middle, outer] = self.passes;
            match &script.code[address] {
                Op::Wait(ticks) => {
                    self.wait_ticks = (ticks.get(&Counters::default(), &mut world.rng) / i64::from(ONE)) as u16;
                }
                Op::Repeat => self.passes = [0, inner, middle],
                Op::End { body, times } if inner + 1 < *times => {
                    self.passes = [inner + 1, middle, outer];
                    self.next = Some(*body);
                }
                Op::End { .. } => self.passes = [middle, outer, 0],
                Op::Let { slot, formula } => {
                    let counters = self.context(world, origin).counters;
                    self.named[usize::from(*slot)] = evaluate(formula, &counters, &mut world.rng);
                }
                Op::Jump(_) if self.is_once => self.stop(),
                Op::Jump(to) => self.next = Some(*to),
                Op::Halt => self.stop(),
                action => return Some(action),
            }
        }
        None
    }
}
