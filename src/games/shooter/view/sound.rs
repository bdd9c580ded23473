//! The sound of each event, and the tune of each moment.

use std::mem::discriminant;

use super::field::{backdrop_of, is_homeward};
use crate::engine::Wave::{Noise, Sine, Square, Triangle};
use crate::engine::{Cue, Outcome};
use crate::games::shooter::rules::script::{Backdrop, Op, Prize};
use crate::games::shooter::rules::{Event, EventKind, InterludeKind, Scene, ShotKind, World};

const BLAST: Cue = Cue::new(Noise, 1800, 40, 1100).volume(80);
const SIREN: Cue = Cue::new(Square, 330, 620, 650).volume(40);

fn cues_of(kind: EventKind) -> &'static [Cue] {
    match kind {
        EventKind::Fired(ShotKind::Bolt) => const { &[Cue::new(Square, 980, 420, 45).volume(7)] },
        EventKind::Fired(ShotKind::Petal) => const { &[Cue::new(Triangle, 760, 330, 70).volume(14)] },
        EventKind::Fired(ShotKind::Missile) => const { &[Cue::new(Noise, 700, 2600, 110).volume(12)] },
        EventKind::Fired(ShotKind::Slash) => const { &[Cue::new(Noise, 7000, 1200, 120).volume(26)] },
        EventKind::Fired(ShotKind::Lance) => const { &[Cue::new(Triangle, 1400, 700, 40).volume(8)] },
        EventKind::LaserWarned => const { &[Cue::new(Square, 500, 1500, 420).volume(26)] },
        EventKind::LaserLit => {
            const { &[Cue::new(Square, 190, 110, 450).volume(36), Cue::new(Noise, 5000, 900, 400).volume(24)] }
        }
        EventKind::AttackBegan(_) => const { &[Cue::new(Triangle, 330, 1320, 380).volume(34)] },
        EventKind::Swapped(_) => &[Cue::CLICK],
        EventKind::Volley => const { &[Cue::new(Sine, 420, 260, 60).volume(10)] },
        EventKind::Struck => const { &[Cue::new(Noise, 3200, 1800, 25).volume(9)] },
        EventKind::Destroyed { hull, .. } if hull.radius_pixels() > 20 => &[Cue::CRASH],
        EventKind::Destroyed { .. } => const { &[Cue::new(Noise, 1900, 160, 200).volume(36)] },
        EventKind::AttackEnded { bonus: 0, .. } => &[Cue::CRASH],
        EventKind::AttackEnded { .. } => const { &[Cue::CRASH, Cue::note(988, 120), Cue::note(1319, 300).after(110)] },
        EventKind::BossDestroyed(_) => {
            const { &[BLAST, Cue::CRASH.after(300), Cue::CRASH.after(600), BLAST.after(1000)] }
        }
        EventKind::BulletCleared => const { &[Cue::new(Sine, 1500, 2100, 30).volume(8)] },
        EventKind::Grazed => const { &[Cue::new(Triangle, 2600, 3400, 40).volume(34)] },
        EventKind::Collected(Prize::Medal) => const { &[Cue::new(Sine, 1320, 1760, 70).volume(22)] },
        EventKind::Collected(Prize::Life) | EventKind::StageCleared => &Cue::FANFARE,
        EventKind::Collected(_) => const { &[Cue::PICKUP, Cue::PICKUP.after(90)] },
        EventKind::ShipHit => const { &[Cue::new(Square, 1700, 200, 190).volume(60)] },
        EventKind::ShipLost => const { &[BLAST.buzz(120)] },
        EventKind::Bombed(_) => const { &[BLAST, Cue::new(Sine, 220, 35, 900).volume(80)] },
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

macro_rules! tune {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/music/shooter-", $name, ".txt"))
    };
}

/// There is none under a boss's warning, or after a lost game.
pub fn tune(world: &World) -> Option<&'static str> {
    let is_warning = world.director.interlude.is_some_and(|interlude| interlude.kind == InterludeKind::Warning);
    // A mid-boss, which comes without a warning, is fought to the stage's own tune.
    let call = world.checkpoint().boss_index.map(|index| &world.stage().bosses[index]);
    let has_boss = call.is_some_and(|call| matches!(world.script.code[call.entry], Op::Warning));
    let is_last_stage = world.director.stage_index > 0 && world.director.stage_index + 1 == world.script.stages.len();
    Some(match world.scene() {
        Scene::Title => tune!("title"),
        _ if is_homeward(world) || world.outcome == Outcome::Won => tune!("ending"),
        Scene::Ending => return None,
        Scene::Play if is_warning => return None,
        Scene::Play if has_boss && is_last_stage => tune!("sun"),
        Scene::Play if has_boss => tune!("boss"),
        Scene::Play => match backdrop_of(world) {
            Backdrop::Fields | Backdrop::Sea => tune!("river"),
            Backdrop::City | Backdrop::Fortress => tune!("city"),
            Backdrop::Glacier => tune!("glacier"),
            Backdrop::Volcano | Backdrop::Canyon => tune!("furnace"),
            Backdrop::Clouds | Backdrop::Space => tune!("orrery"),
        },
    })
}
