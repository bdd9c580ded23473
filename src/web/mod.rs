//! The wasm exports. The build gives the shell their types, and those of all that they take and give.
//!
//! The exports are plain functions, which work on the selected session. A refusal is thrown as a string; anything else
//! that is thrown is a trap. Texts that may be huge cross as UTF-8, since the glue copies a string letter by letter.

mod canvas;
mod instance;
mod reader;
mod storage;

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use self::instance::{Instance, from_js, listing, parse_json, text_of, to_js, with_instance, with_session};
pub use self::instance::{host, log_panics};
use self::storage::PageStore;
use crate::engine::json::write_json;
use crate::engine::{
    Challenge, Cue, Declaration, File, Filled, Gesture, Look, Mail, Opening, Order, Pixel, Pointer, Press, Rect,
    Result, SaveStep, SaveSummary, Screen, Size, Span, Status, Stores, Theme, Tune,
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
    instance::put(Some(Box::new(Instance { session, look: Look::new(false), cues: Vec::new() })));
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

// Pictures

/// Draws and uploads a frame, if anything has changed.
#[wasm_bindgen]
pub fn draw(context: &CanvasRenderingContext2d, width: i32, height: i32) {
    with_instance(|Instance { session, look, .. }| {
        if let Some(frame) = session.draw(width, height, look) {
            canvas::put(frame, context);
        }
    });
}

/// The frame for a box of that size, where CSS scales it.
#[wasm_bindgen(js_name = frameSize, unchecked_return_type = "Size | null")]
pub fn frame_size(width: i32, height: i32) -> JsValue {
    parse_json(&write_json(&with_session(|session| session.frame_size(Size::new(width, height)))))
}

/// Frees all pixels until the next draw.
#[wasm_bindgen(js_name = dropPictures)]
pub fn drop_pictures() {
    with_session(|session| session.drop_pictures());
}

/// The left, top, width and height that some cells had in the last frame. Nothing in a game that has no cells.
#[wasm_bindgen(js_name = pixelsOf, unchecked_return_type = "number[] | null")]
pub fn pixels_of(x: i32, y: i32, width: i32, height: i32) -> JsValue {
    let pixels = with_session(|session| session.pixels_of(Rect { x, y, width, height }));
    parse_json(&write_json(&pixels.map(|Rect { x, y, width, height }| [x, y, width, height])))
}

#[wasm_bindgen]
pub fn thumbnail(context: &CanvasRenderingContext2d, picture: u32, width: i32, height: i32) {
    let frame = with_instance(|instance| instance.session.thumbnail(picture, width, height, &instance.look));
    canvas::put(&frame, context);
}

#[wasm_bindgen]
pub fn restyle(theme: Ts<Theme>) {
    with_instance(|instance| {
        instance.look = from_js(theme).into();
        instance.session.invalidate();
    });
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

// Sound, at 32,000 samples a second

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
    let tune = with_session(|session| session.tune()).and_then(|text| Tune::read(text).ok());
    tune.map(|tune| tune.samples(first, count)).unwrap_or_default()
}

// Links and saves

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
