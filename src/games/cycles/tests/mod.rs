//! The game's rules, files and screens, mostly through a session as the page drives it.

mod duel;
mod extras;
mod files;
mod ladder;
mod library;
mod placing;
mod race;
mod screens;
mod styles;

use serde_json::Value;

use super::Cycles;
use crate::engine::testing::{self, json};
use crate::engine::{Filled, Phase};

type Session = crate::engine::Session<Cycles>;

fn open(attributes: &[(&str, &str)]) -> Session {
    Session::new(attributes).unwrap()
}

/// One field of every cycle's state.
fn each(session: &Session, field: &str) -> Value {
    json(&session.state())["cycles"].as_array().unwrap().iter().map(|cycle| cycle[field].clone()).collect()
}

fn finished(attributes: &[(&str, &str)]) -> Session {
    let mut session = open(attributes);
    session.step(1_000_000).unwrap();
    assert_eq!(session.phase(), Phase::Over);
    session
}

fn click(session: &mut Session, label: &str) {
    testing::click(session, label, &Filled::default()).unwrap();
}

/// What "Save the roster" gives.
fn exported(session: &mut Session) -> String {
    testing::press(session, "export");
    session.take_export()
}

/// The names in "My rosters".
fn library(session: &mut Session) -> Vec<String> {
    click(session, "My rosters");
    let rows = json(&testing::shown_panel(session))["parts"][0]["rows"].take();
    rows.as_array().into_iter().flatten().map(|row| row["cells"][0].as_str().unwrap().into()).collect()
}
