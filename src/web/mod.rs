//! The wasm exports. The build gives the shell their types, and those of all that they take and give.
//!
//! The exports are plain functions, which work on the selected session. A refusal is thrown as a string; anything else
//! that is thrown is a trap. Texts that may be huge cross as UTF-8, since the glue copies a string letter by letter.

mod canvas;
mod instance;
mod pictures;
mod reader;
mod sharing;
mod sound;
mod storage;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use self::instance::{Instance, from_js, listing, parse_json, text_of, to_js, with_instance, with_session};
pub use self::instance::{host, log_panics};
use self::storage::PageStore;
use crate::engine::{
    Declaration, File, Filled, Gesture, Mail, Opening, Order, Pixel, Pointer, Press, Result, SaveSummary, Screen, Span,
    Status, Stores,
};

// Without a session

#[wasm_bindgen]
pub fn declaration() -> Ts<Declaration> {
    to_js(&(listing().declaration)())
}

/// Tells what a save holds, or refuses it as `open` would.
#[wasm_bindgen]
pub fn inspect(save: &str) -> Result<Ts<SaveSummary>> {
    (listing().inspect)(save).map(|summary| to_js(&summary))
}

/// Makes the session, in place of any before. The game is open once `work` has nothing more to do.
#[wasm_bindgen]
pub fn open(
    opening: Ts<Opening>,
    data: Option<Vec<u8>>,
    entropy: u32,
    records: PageStore,
    library: PageStore,
) -> Result<()> {
    let opening = Opening { data: data.map(text_of), ..from_js(opening) };
    let stores = Stores { records: Box::new(records), library: Box::new(library) };
    let session = (listing().open)(&opening, entropy, stores)?;
    instance::put(Some(Box::new(Instance::new(session))));
    Ok(())
}

/// Turns all other exports to the session in this slot, where several share an instance.
#[wasm_bindgen]
pub fn select(slot: usize) {
    instance::select(slot);
}

#[wasm_bindgen]
pub fn close() {
    instance::put(None);
}

// Time

#[wasm_bindgen]
pub fn tick(micros: u32) -> Result<()> {
    with_session(|session| session.advance(micros))
}

#[wasm_bindgen]
pub fn play() -> Result<()> {
    with_session(|session| session.play())
}

/// Plays for a person, where `play` is for a script.
#[wasm_bindgen]
pub fn begin() -> Result<()> {
    with_session(|session| session.play_for_person())
}

#[wasm_bindgen]
pub fn pause() {
    with_session(|session| session.pause());
}

#[wasm_bindgen]
pub fn restart() -> Result<()> {
    with_session(|session| session.restart())
}

#[wasm_bindgen]
pub fn autoplay(on: bool) {
    with_session(|session| session.set_autoplay(on));
}

#[wasm_bindgen]
pub fn step(steps: u128) -> Result<()> {
    with_session(|session| session.begin_steps(steps))
}

#[wasm_bindgen]
pub fn span(at: u128, until: Option<u128>, loops: bool) {
    with_session(|session| session.set_span(Span { at, until, loops }));
}

#[wasm_bindgen]
pub fn seek(step: u128) -> Result<()> {
    with_session(|session| session.seek(step))
}

/// Does a slice of long work. True if there is more.
#[wasm_bindgen]
pub fn work() -> Result<bool> {
    with_session(|session| session.work().map(|()| session.status().is_busy))
}

// Input

#[wasm_bindgen]
pub fn input(action: &str, press: Ts<Press>) -> Result<()> {
    with_session(|session| session.input(action, from_js(press)))
}

#[wasm_bindgen]
pub fn pointer(pointer: Ts<Pointer>) -> Result<()> {
    with_session(|session| session.pointer(from_js(pointer)))
}

/// How to read a finger that comes down on this pixel of the frame.
#[wasm_bindgen]
pub fn gesture(x: i32, y: i32) -> Ts<Gesture> {
    to_js(&with_session(|session| session.gesture(Pixel { x, y })))
}

/// Does what a button asks.
#[wasm_bindgen]
pub fn order(order: Ts<Order>, filled: Ts<Filled>, press: Ts<Press>) -> Result<()> {
    with_session(|session| session.press_button(from_js(order), &from_js(filled), from_js(press)))
}

/// Gives a seat to a function of the page's, or takes it back.
#[wasm_bindgen(js_name = seatBot)]
pub fn seat_bot(seat: usize, is_seated: bool) {
    with_session(|session| session.seat_bot(seat, is_seated));
}

/// The seat whose function must be asked before time can go on.
#[wasm_bindgen]
pub fn question() -> Option<usize> {
    with_session(|session| session.question())
}

/// `action` is empty for none.
#[wasm_bindgen]
pub fn answer(action: &str) -> Result<()> {
    with_session(|session| session.answer(Some(action).filter(|name| !name.is_empty())))
}

/// Changes an option by its attribute.
#[wasm_bindgen]
pub fn configure(name: String, value: String) -> Result<()> {
    with_session(|session| session.configure(&[(name, value)]))
}

/// `file_name` is empty for a text that is no file.
#[wasm_bindgen]
pub fn load(file_name: &str, text: Vec<u8>) -> Result<()> {
    with_session(|session| session.load(File::from_disk(file_name, text_of(text))))
}

#[wasm_bindgen]
pub fn paste(text: Vec<u8>) -> Result<()> {
    with_session(|session| session.paste(&text_of(text)))
}

#[wasm_bindgen]
pub fn rewrite(text: Vec<u8>) -> Result<()> {
    with_session(|session| session.rewrite(text_of(text)))
}

// Reports

#[wasm_bindgen]
pub fn status() -> Ts<Status> {
    to_js(&with_session(|session| session.status()))
}

#[wasm_bindgen]
pub fn position() -> u128 {
    with_session(|session| session.position())
}

#[wasm_bindgen(js_name = lastStep)]
pub fn last_step() -> Option<u128> {
    with_session(|session| session.last_step())
}

/// With the game's own fields beside these.
#[wasm_bindgen(unchecked_return_type = "CommonState")]
pub fn state() -> JsValue {
    parse_json(&with_session(|session| session.state()))
}

#[wasm_bindgen]
pub fn screen() -> Ts<Screen> {
    to_js(&with_session(|session| session.screen()))
}

#[wasm_bindgen(js_name = takeMail)]
pub fn take_mail() -> Ts<Mail> {
    with_instance(|instance| {
        let mail = instance.session.take_mail();
        let written = to_js(&mail);
        instance.cues = mail.cues;
        written
    })
}

/// The text of the last notice of an export.
#[wasm_bindgen(js_name = takeExport)]
pub fn take_export() -> Vec<u8> {
    with_session(|session| session.take_export()).into_bytes()
}
