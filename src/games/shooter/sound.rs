//! The sound of each event.

use super::rules::{Event, ShotKind, World};
use super::script::Prize;
use crate::engine::Wave::{Noise, Sine, Square, Triangle};
use crate::engine::{Cue, Host};

const BLAST: Cue = Cue::new(Noise, 1800, 40, 1100).volume(80);
const SIREN: Cue = Cue::new(Square, 330, 620, 650).volume(22);

fn cues(event: Event) -> &'static [Cue] {
    match event {
        Event::Fired(ShotKind::Bolt) => const { &[Cue::new(Square, 980, 420, 45).volume(7)] },
        Event::Fired(ShotKind::Petal) => const { &[Cue::new(Triangle, 760, 330, 70).volume(14)] },
        Event::Fired(ShotKind::Missile) => const { &[Cue::new(Noise, 700, 2600, 110).volume(12)] },
        Event::Fired(ShotKind::Slash) => const { &[Cue::new(Noise, 7000, 1200, 120).volume(26)] },
        Event::Swapped => &[Cue::CLICK],
        Event::Volley => const { &[Cue::new(Sine, 420, 260, 60).volume(10)] },
        Event::Struck => const { &[Cue::new(Noise, 3200, 1800, 25).volume(9)] },
        Event::Destroyed { look, .. } if look.radius_pixels() > 20 => &[Cue::CRASH],
        Event::Destroyed { .. } => const { &[Cue::new(Noise, 1900, 160, 200).volume(36)] },
        Event::AttackEnded { bonus: 0 } => &[Cue::CRASH],
        Event::AttackEnded { .. } => const { &[Cue::CRASH, Cue::note(988, 120), Cue::note(1319, 300).after(110)] },
        Event::BossDestroyed(_) => const { &[BLAST, Cue::CRASH.after(300), Cue::CRASH.after(600), BLAST.after(1000)] },
        Event::BulletCleared => const { &[Cue::new(Sine, 1500, 2100, 30).volume(8)] },
        Event::Grazed => const { &[Cue::new(Triangle, 2600, 3400, 30).volume(16)] },
        Event::Collected(Prize::Medal) => const { &[Cue::new(Sine, 1320, 1760, 70).volume(22)] },
        Event::Collected(Prize::Life) | Event::StageCleared => &Cue::FANFARE,
        Event::Collected(_) => const { &[Cue::PICKUP, Cue::PICKUP.after(90)] },
        Event::ShipHit => const { &[Cue::new(Square, 1700, 200, 190).volume(40)] },
        Event::ShipLost => &[BLAST],
        Event::Bombed => const { &[BLAST, Cue::new(Sine, 220, 35, 900).volume(80)] },
        Event::Warning => const { &[SIREN, SIREN.after(800), SIREN.after(1600)] },
    }
}

/// Plays each sort of event once, however often it happened on this tick.
pub fn play(world: &World, host: &mut Host) {
    for (index, (event, _)) in world.events.iter().enumerate() {
        let sort = std::mem::discriminant(event);
        if !world.events[..index].iter().any(|earlier| std::mem::discriminant(&earlier.0) == sort) {
            cues(*event).iter().for_each(|&cue| host.cue(cue));
        }
    }
}
