//! The exports for links and saves.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::instance::{parse_json, to_js, with_session};
use crate::engine::json::write_json;
use crate::engine::{Challenge, Result, SaveStep};

#[wasm_bindgen]
pub fn challenge() -> Result<Ts<Challenge>> {
    with_session(|session| session.challenge()).map(|challenge| to_js(&challenge))
}

#[wasm_bindgen]
pub fn share() -> Result<String> {
    with_session(|session| session.share())
}

#[wasm_bindgen(js_name = embedAttributes, unchecked_return_type = "[name: string, value: string][]")]
pub fn embed_attributes() -> Result<JsValue> {
    with_session(|session| session.embed_attributes()).map(|attributes| parse_json(&write_json(&attributes)))
}

/// All at once, for a page that is closing. Nothing where there is nothing to save.
#[wasm_bindgen]
pub fn save() -> Result<Option<String>> {
    with_session(|session| session.save())
}

/// Begins a save, or goes on with it for about a millisecond.
#[wasm_bindgen(js_name = saveSlice)]
pub fn save_slice() -> Result<Ts<SaveStep>> {
    with_session(|session| session.save_a_slice()).map(|step| to_js(&step))
}

/// Of the player's own game, to compare with a save's or with the one that was opened.
#[wasm_bindgen]
pub fn identity() -> String {
    with_session(|session| session.identity())
}

/// Adds the game in a save to the earlier games, which the game's menu leads back to.
#[wasm_bindgen]
pub fn adopt(save: &str) -> Result<()> {
    with_session(|session| session.adopt(save))
}
