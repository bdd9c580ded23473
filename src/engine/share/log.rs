//! The inputs of a game, as the changes from tick to tick.

use std::ops::Range;

use super::coder::{self, Coder};
use super::envelope::{altered, oversized};
use crate::engine::{Result, TickInput};

/// Twelve hours. A longer game plays on, but can't be shared or saved.
pub const MOST_TICKS: u32 = 12 * 3600 * 60;
/// 8 MB of events.
const MOST_EVENTS: usize = 1_000_000;

/// Event codes: below `HOLD` a tap of that control, then a change of hold for each control, then the stick's axes.
const HOLD: u8 = 64;
const STICK: u8 = 128;

#[derive(Clone, Copy)]
struct Event {
    tick: u32,
    code: u8,
    /// How far a stick's axis moved, wrapping.
    change: i8,
}

#[derive(Clone, Default)]
pub struct InputLog {
    events: Vec<Event>,
    pub playhead: Playhead,
}

/// A place in a log.
#[derive(Clone, Copy, Default)]
pub struct Playhead {
    /// The events before this have been played or recorded, and give `input`.
    cursor: usize,
    input: TickInput,
}

impl InputLog {
    /// With room for a long game, so that recording seldom allocates during play.
    pub fn for_recording() -> Self {
        Self { events: Vec::with_capacity(16_384), ..Self::default() }
    }

    pub fn is_full(&self) -> bool {
        self.events.len() >= MOST_EVENTS
    }

    /// Appends a tick's input, in place of any that was still to be played.
    pub fn record(&mut self, tick: u32, input: &TickInput) {
        self.drop_unplayed();
        if self.is_full() {
            return;
        }
        let mut push = |code, change| self.events.push(Event { tick, code, change });
        input.taps().iter().for_each(|&control| push(control, 0));
        let mut changed = input.held ^ self.playhead.input.held;
        while changed != 0 {
            push(HOLD + changed.trailing_zeros() as u8, 0);
            changed &= changed - 1;
        }
        for axis in 0..2 {
            if input.stick[axis] != self.playhead.input.stick[axis] {
                push(STICK + axis as u8, input.stick[axis].wrapping_sub(self.playhead.input.stick[axis]));
            }
        }
        self.playhead = Playhead { cursor: self.events.len(), input: *input };
    }

    /// The input of the next tick.
    pub fn play(&mut self, tick: u32) -> TickInput {
        self.playhead.input.clear_taps();
        while let Some(event) = self.events.get(self.playhead.cursor).filter(|event| event.tick <= tick) {
            match event.code {
                ..HOLD => self.playhead.input.tap(event.code),
                HOLD..STICK => self.playhead.input.held ^= 1 << (event.code - HOLD),
                STICK.. => {
                    let axis = &mut self.playhead.input.stick[usize::from(event.code & 1)];
                    *axis = axis.wrapping_add(event.change);
                }
            }
            self.playhead.cursor += 1;
        }
        self.playhead.input
    }

    pub fn drop_unplayed(&mut self) {
        self.events.truncate(self.playhead.cursor);
    }

    pub(super) fn event_count(&self) -> usize {
        self.events.len()
    }

    /// Writes some of the events, which follow their count.
    pub(super) fn write(&self, coder: &mut Coder, part: Range<usize>) {
        let mut before = part.start.checked_sub(1).map_or(START, |index| self.events[index]);
        for &event in &self.events[part] {
            before = code_event(coder, before, event);
        }
    }

    pub(super) fn read(coder: &mut Coder, ticks: u32) -> Result<Self> {
        let count = coder.number(coder::HEADER, 0) as usize;
        if count >= MOST_EVENTS {
            return Err(oversized());
        }
        let mut log = Self::default();
        let mut event = START;
        for _ in 0..count {
            event = code_event(coder, event, event);
            coder.check()?;
            if event.tick >= ticks {
                return Err(altered());
            }
            log.events.push(event);
        }
        Ok(log)
    }
}

const START: Event = Event { tick: 0, code: 0, change: 0 };

fn code_event(coder: &mut Coder, before: Event, event: Event) -> Event {
    let tick = before.tick.saturating_add(coder.number(coder::GAP, event.tick - before.tick));
    let code = coder.number(coder::EVENT + usize::from(before.code % 8), event.code.into()) as u8;
    let change = if code >= STICK { coder.number(coder::STICK, (event.change as u8).into()) as i8 } else { 0 };
    Event { tick, code, change }
}
