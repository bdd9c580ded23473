//! What each event sounds like.

use crate::engine::{Cue, Wave};
use crate::games::cycles::pilot::Driver;
use crate::games::cycles::rules::{Events, RiderSet, Signal};

const BEEP: Cue = Cue::note(440, 120);
const GO: Cue = Cue::note(880, 300);
const TURN: Cue = Cue::new(Wave::Square, 220, 330, 30).volume(12);
const SURGE: Cue = Cue::new(Wave::Noise, 400, 3000, 260).volume(35);
/// Once the crash has died away.
const SCORE: Cue = Cue::PICKUP.after(500);
pub const TUNE: &str = include_str!("../../../../levels/music/cycles-grid.txt");

pub fn play(events: &Events, drivers: &[Driver], mut cue: impl FnMut(Cue)) {
    let has_person = |mut riders: RiderSet| riders.any(|seat| matches!(drivers.get(seat), Some(Driver::Person)));
    if has_person(events.turned) {
        cue(TURN);
    }
    if !events.boosted.is_empty() {
        cue(SURGE);
    }
    if !events.powered.is_empty() {
        cue(Cue::PICKUP);
    }
    if !events.crashed.is_empty() {
        cue(if has_person(events.crashed) { Cue::CRASH.buzz(150) } else { Cue::CRASH });
    }
    match events.signal {
        Some(Signal::Beat) => cue(BEEP),
        Some(Signal::Go) => cue(GO),
        Some(Signal::RoundOver(Some(_))) => cue(SCORE),
        Some(Signal::Finished) => Cue::FANFARE.into_iter().for_each(cue),
        Some(Signal::RoundOver(None) | Signal::NewRound) | None => {}
    }
}
