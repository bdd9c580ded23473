//! The game's rules, reader and screens, mostly through a session as the page drives it.

mod duel;
mod race;
mod roster;
mod screens;

use serde_json::Value;

use crate::engine::Session;
use crate::engine::testing::json;

fn open(attributes: &[(&str, &str)]) -> Session {
    Session::new(&super::ABOUT, attributes).unwrap()
}

/// One field of every cycle's state.
fn each(session: &Session, field: &str) -> Value {
    json(&session.state())["cycles"].as_array().unwrap().iter().map(|cycle| cycle[field].clone()).collect()
}

fn finished(attributes: &[(&str, &str)]) -> Session {
    let mut session = open(attributes);
    session.step(1_000_000).unwrap();
    assert_eq!(json(&session.state())["phase"], "over");
    session
}
