//! What one wasm instance holds, and how values cross to and from it.

use std::cell::{Cell, RefCell};

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::canvas::Uploader;
use super::reader::Reader;
use crate::engine::text::write_json;
use crate::engine::{Console, Error, Listing, Look};

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static LISTING: Cell<Option<&'static Listing>> = const { Cell::new(None) };
    static INSTANCE: RefCell<Option<Instance>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

pub struct Instance {
    pub session: Box<dyn Console>,
    pub look: Look,
    pub uploader: Uploader,
}

impl Instance {
    pub fn install(self) {
        INSTANCE.set(Some(self));
    }
}

/// Makes this module that game's. A game's `main` calls it.
pub fn host(listing: &'static Listing) {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    LISTING.set(Some(listing));
}

pub fn listing() -> &'static Listing {
    LISTING.get().expect("main has run")
}

pub fn with_instance<T>(work: impl FnOnce(&mut Instance) -> T) -> T {
    INSTANCE.with_borrow_mut(|instance| work(instance.as_mut().expect("a game is open")))
}

pub fn with_session<T>(work: impl FnOnce(&mut dyn Console) -> T) -> T {
    with_instance(|instance| work(&mut *instance.session))
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(parse_json(&write_json(value)))
}

pub fn parse_json(json: &str) -> JsValue {
    JSON::parse(json).expect_throw("it was written as JSON")
}

pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> T {
    T::deserialize(Reader(value.into())).expect("the shell passes its type check")
}

pub fn text_of(utf8: Vec<u8>) -> String {
    String::from_utf8(utf8).ok().expect_throw("the shell has encoded it")
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        Self::from_str(error.message())
    }
}
