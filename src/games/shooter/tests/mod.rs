//! The shooter as a whole.

mod fairness;
mod flights;
mod person;
mod pictures;
mod screens;
mod upright;

use super::catalogue::{CATALOGUE, STAGES};
use super::game::{launch, upright_campaign};
use super::options::Options;
use super::rules::script::{Difficulty, FieldShape};
use super::rules::tuning::Tuning;
use super::rules::{Craft, Launch, Mode, WeaponKind, World};
use super::{Shooter, files};
use crate::engine::testing::json;
use crate::engine::{Filled, Press, ReplayCommand, Revision, Session};

pub fn tuning() -> &'static Tuning {
    CATALOGUE.numbers(1).unwrap().of(FieldShape::Wide, Craft::Kestrel)
}

pub fn built_in() -> &'static Revision {
    CATALOGUE.revision(STAGES, "stages.1").unwrap()
}

/// The rules alone, on a stage file or else on the campaign.
pub fn world(text: Option<&str>, mode: Mode, difficulty: Difficulty, seed: u32) -> World {
    let script = match text {
        Some(text) => files::read_own(built_in(), text, difficulty),
        None => files::read_campaign(built_in(), difficulty),
    };
    World::new(Launch {
        tuning: tuning(),
        script: script.unwrap().into(),
        mode,
        difficulty,
        weapon: WeaponKind::Gun,
        seed,
    })
}

/// The rules alone, on the upright campaign.
fn upright(mode: Mode, difficulty: Difficulty, ship: Craft, seed: u32) -> World {
    let launch = launch(&Options { difficulty, ship, ..Options::default().upright() }).unwrap();
    World::new(Launch { mode, seed, ..launch })
}

fn session(attributes: &[(&str, &str)]) -> Session<Shooter> {
    Session::new(attributes).unwrap()
}

fn state(session: &Session<Shooter>) -> serde_json::Value {
    json(&session.state())
}

fn hold(session: &mut Session<Shooter>, action: &str) {
    session.input(action, Press::Down).unwrap();
}

fn replay_of(played: &Session<Shooter>) -> Session<Shooter> {
    session(&[("shared", &played.share().unwrap())])
}

fn seek(replay: &mut Session<Shooter>, tick: u32) {
    replay.order(ReplayCommand::Seek, &Filled { slider: tick, ..Filled::default() }).unwrap();
    replay.finish_work().unwrap();
}
