//! The session's promises, tried on small games.

mod challenges;
mod clock;
mod earlier;
mod library;
mod replays;
mod saves;
mod tally;
mod versions;

use serde_json::{Value, json as literal};

use crate::engine::testing::{click, filled, json, press, said};
use crate::engine::*;
use crate::games::example::Catch;

fn open<G: Playable>(attributes: &[(&str, &str)], store: &MemoryStore) -> Session<G> {
    Session::open(&Opening::from_attributes(attributes), 99, store.as_stores()).unwrap()
}

fn fresh(attributes: &[(&str, &str)]) -> Session<Catch> {
    open(attributes, &MemoryStore::default())
}

fn field<G: Playable>(session: &Session<G>, name: &str) -> Value {
    json(&session.state())[name].clone()
}

/// Presses a button that has no form.
fn choose<G: Playable>(session: &mut Session<G>, label: &str) {
    click(session, label, &Filled::default()).unwrap();
}

/// Catches that many drops, as a player would.
fn catch(session: &mut Session<Catch>, drops: u32) {
    for _ in 0..drops {
        let gap = field(session, "drop").as_i64().unwrap() - field(session, "bowl").as_i64().unwrap();
        (0..gap.abs()).for_each(|_| press(session, if gap > 0 { "right" } else { "left" }));
        session.step(70).unwrap();
    }
}

fn lose(session: &mut Session<Catch>) {
    while session.phase() != Phase::Over {
        press(session, if field(session, "drop") == 0 { "right" } else { "left" });
        session.step(1).unwrap();
    }
}

fn finished(drops: u32, store: &MemoryStore) -> Session<Catch> {
    let mut session = open(&[("seed", "5")], store);
    catch(&mut session, drops);
    lose(&mut session);
    session
}

/// Storage that takes nothing.
struct FullStore;

impl Store for FullStore {
    fn get(&self, _: &str) -> Option<Record> {
        None
    }

    fn keys(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn keep(&mut self, _: &str, _: i32, _: &str) -> std::result::Result<(), String> {
        Err("Storage is full.".into())
    }

    fn remove(&mut self, _: &str) {}
}

fn with_full_storage<G: Playable>() -> Session<G> {
    Session::open(&Opening::default(), 1, Stores { records: Box::new(FullStore), library: Box::new(FullStore) })
        .unwrap()
}
