//! What one wasm instance holds, and how values cross to and from it.

use std::cell::{Cell, RefCell};

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::reader::Reader;
use crate::engine::json::write_json;
use crate::engine::{Console, Cue, Error, Listing, Look, Tune};

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static LISTING: Cell<Option<&'static Listing>> = const { Cell::new(None) };
    /// A game has a wasm instance to itself, and so slot 0. A page's figures share one.
    static SLOTS: RefCell<Vec<Option<Box<Instance>>>> = const { RefCell::new(Vec::new()) };
    static SELECTED: Cell<usize> = const { Cell::new(0) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

pub struct Instance {
    pub session: Box<dyn Console>,
    pub look: Look,
    /// Those of the last mail.
    pub cues: Vec<Cue>,
    /// The music that was last asked for, which is not read again for each piece.
    pub tune_text: &'static str,
    pub tune: Option<Tune>,
}

impl Instance {
    pub fn new(session: Box<dyn Console>) -> Self {
        Self { session, look: Look::new(false), cues: Vec::new(), tune_text: "", tune: None }
    }
}

pub fn select(slot: usize) {
    SELECTED.set(slot);
}

fn replace(instance: Option<Box<Instance>>) -> Option<Box<Instance>> {
    SLOTS.with_borrow_mut(|slots| {
        while slots.len() <= SELECTED.get() {
            slots.push(None);
        }
        std::mem::replace(&mut slots[SELECTED.get()], instance)
    })
}

/// Makes a bin the wasm module of the game with this id. The bin has no `main`, which would link a runtime for threads.
#[doc(hidden)]
#[macro_export]
macro_rules! web_module {
    ($id:ident) => {
        #[wasm_bindgen::prelude::wasm_bindgen(start)]
        fn start() {
            #[cfg(panic_messages)]
            $crate::internal::log_panics();
            $crate::internal::host(&$crate::internal::$id::LISTING);
        }
    };
}

pub fn host(listing: &'static Listing) {
    LISTING.set(Some(listing));
}

pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

pub fn listing() -> &'static Listing {
    LISTING.get().expect("the module has started")
}

/// The game is out of its slot meanwhile, so that a trap leaves nothing borrowed that another slot needs.
pub fn with_instance<T>(work: impl FnOnce(&mut Instance) -> T) -> T {
    let mut instance = take();
    let result = work(&mut instance);
    put(Some(instance));
    result
}

fn take() -> Box<Instance> {
    replace(None).expect("a game is open")
}

/// Fills or empties the selected slot.
pub fn put(instance: Option<Box<Instance>>) {
    replace(instance);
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
    let Ok(read) = T::deserialize(Reader(value.into()));
    read
}

pub fn text_of(utf8: Vec<u8>) -> String {
    String::from_utf8(utf8).ok().expect_throw("the shell has encoded it")
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        Self::from_str(error.message())
    }
}
