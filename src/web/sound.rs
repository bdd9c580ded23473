//! The exports that give sound, at 32,000 samples a second.

use wasm_bindgen::prelude::*;

use super::instance::{Instance, with_instance};
use crate::engine::{Cue, Tune};

/// The effects of the last mail.
#[wasm_bindgen]
pub fn effects() -> Vec<f32> {
    with_instance(|instance| Cue::mix(&instance.cues))
}

#[wasm_bindgen]
pub fn chime() -> Vec<f32> {
    Cue::mix(&[Cue::CHIME])
}

/// A piece of the tune that should be heard now.
#[wasm_bindgen]
pub fn music(first: u32, count: usize) -> Vec<f32> {
    with_instance(|Instance { session, tune_text, tune, .. }| {
        let text = session.tune().unwrap_or("");
        if text != *tune_text {
            *tune_text = text;
            *tune = Tune::read(text).ok();
        }
        tune.as_ref().map(|tune| tune.samples(first, count)).unwrap_or_default()
    })
}
