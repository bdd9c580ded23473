//! What each event sounds like.

use crate::engine::{Cue, Wave};
use crate::games::cycles::pilot::Driver;
use crate::games::cycles::rules::{Events, Signal};

const BEEP: Cue = Cue::note(440, 120);
const GO: Cue = Cue::note(880, 300);
const TURN: Cue = Cue::new(Wave::Square, 220, 330, 30).volume(12);
const SURGE: Cue = Cue::new(Wave::Noise, 400, 3000, 260).volume(35);
/// Once the crash has died away.
const SCORE: Cue = Cue::PICKUP.after(500);

pub fn play(events: &Events, drivers: &[Driver], mut cue: impl FnMut(Cue)) {
    let mut turned = events.turned;
    if turned.any(|seat| drivers[seat] == Driver::Person) {
        cue(TURN);
    }
    if !events.boosted.is_empty() {
        cue(SURGE);
    }
    if !events.crashed.is_empty() {
        cue(Cue::CRASH);
    }
    match events.signal {
        Some(Signal::Beat) => cue(BEEP),
        Some(Signal::Go) => cue(GO),
        Some(Signal::RoundOver(Some(_))) => cue(SCORE),
        Some(Signal::Finished) => Cue::FANFARE.into_iter().for_each(cue),
        Some(Signal::RoundOver(None) | Signal::NewRound) | None => {}
    }
}
