//! The sound of each event.

use std::mem::discriminant;

use crate::engine::Cue;
use crate::engine::Wave::{Noise, Sine, Square, Triangle};
use crate::games::shooter::rules::script::Prize;
use crate::games::shooter::rules::{Event, EventKind, ShotKind};

const BLAST: Cue = Cue::new(Noise, 1800, 40, 1100).volume(80);
const SIREN: Cue = Cue::new(Square, 330, 620, 650).volume(22);

fn cues_of(kind: EventKind) -> &'static [Cue] {
    match kind {
        EventKind::Fired(ShotKind::Bolt) => const { &[Cue::new(Square, 980, 420, 45).volume(7)] },
        EventKind::Fired(ShotKind::Petal) => const { &[Cue::new(Triangle, 760, 330, 70).volume(14)] },
        EventKind::Fired(ShotKind::Missile) => const { &[Cue::new(Noise, 700, 2600, 110).volume(12)] },
        EventKind::Fired(ShotKind::Slash) => const { &[Cue::new(Noise, 7000, 1200, 120).volume(26)] },
        EventKind::Swapped(_) => &[Cue::CLICK],
        EventKind::Volley => const { &[Cue::new(Sine, 420, 260, 60).volume(10)] },
        EventKind::Struck => const { &[Cue::new(Noise, 3200, 1800, 25).volume(9)] },
        EventKind::Destroyed { hull, .. } if hull.radius_pixels() > 20 => &[Cue::CRASH],
        EventKind::Destroyed { .. } => const { &[Cue::new(Noise, 1900, 160, 200).volume(36)] },
        EventKind::AttackEnded { bonus: 0 } => &[Cue::CRASH],
        EventKind::AttackEnded { .. } => const { &[Cue::CRASH, Cue::note(988, 120), Cue::note(1319, 300).after(110)] },
        EventKind::BossDestroyed(_) => {
            const { &[BLAST, Cue::CRASH.after(300), Cue::CRASH.after(600), BLAST.after(1000)] }
        }
        EventKind::BulletCleared => const { &[Cue::new(Sine, 1500, 2100, 30).volume(8)] },
        EventKind::Grazed => const { &[Cue::new(Triangle, 2600, 3400, 30).volume(16)] },
        EventKind::Collected(Prize::Medal) => const { &[Cue::new(Sine, 1320, 1760, 70).volume(22)] },
        EventKind::Collected(Prize::Life) | EventKind::StageCleared => &Cue::FANFARE,
        EventKind::Collected(_) => const { &[Cue::PICKUP, Cue::PICKUP.after(90)] },
        EventKind::ShipHit => const { &[Cue::new(Square, 1700, 200, 190).volume(40)] },
        EventKind::ShipLost => &[BLAST],
        EventKind::Bombed => const { &[BLAST, Cue::new(Sine, 220, 35, 900).volume(80)] },
        EventKind::Warning => const { &[SIREN, SIREN.after(800), SIREN.after(1600)] },
    }
}

/// Each sort of event sounds once, however often it happened on this tick.
pub fn cues(events: &[Event]) -> impl Iterator<Item = Cue> {
    let firsts = events.iter().enumerate().filter(|&(index, event)| {
        events[..index].iter().all(|earlier| discriminant(&earlier.kind) != discriminant(&event.kind))
    });
    firsts.flat_map(|(_, event)| cues_of(event.kind)).copied()
}
