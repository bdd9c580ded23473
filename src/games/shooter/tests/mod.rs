//! The shooter as a whole.

mod flights;
mod pictures;
mod screens;

use super::catalogue::{CATALOGUE, STAGES};
use super::rules::script::Difficulty;
use super::rules::tuning::Tuning;
use super::rules::{Launch, Mode, WeaponKind, World};
use super::{Shooter, files};
use crate::engine::testing::json;
use crate::engine::{Filled, Press, ReplayCommand, Revision, Session};

pub fn tuning() -> &'static Tuning {
    CATALOGUE.numbers(1).unwrap()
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
    World::new(Launch { tuning: tuning(), script: script.unwrap(), mode, difficulty, weapon: WeaponKind::Gun, seed })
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
