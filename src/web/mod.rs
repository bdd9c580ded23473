//! The wasm exports (`Core` in www/types.d.ts). An instance holds one session, so the exports are plain functions.
//! A refusal is thrown as a string; anything else that is thrown is a trap.

mod canvas;
mod storage;

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use self::canvas::Uploader;
use self::storage::PageStore;
use crate::engine::{About, Error, Look, Motion, Palette, Pixel, Pointer, PointerButton, Result, Session};

/// A third of the default allocator's code.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

struct Instance {
    session: Session,
    look: Look,
    uploader: Uploader,
}

thread_local! {
    static ABOUT: Cell<Option<&'static About>> = const { Cell::new(None) };
    static INSTANCE: RefCell<Option<Instance>> = const { RefCell::new(None) };
}

/// Makes this module that game's. A game's `main` calls it.
pub fn host(about: &'static About) {
    ABOUT.set(Some(about));
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        Self::from_str(error.message())
    }
}

fn with_instance<T>(work: impl FnOnce(&mut Instance) -> T) -> T {
    INSTANCE.with_borrow_mut(|instance| work(instance.as_mut().unwrap_throw()))
}

fn with<T>(work: impl FnOnce(&mut Session) -> T) -> T {
    with_instance(|instance| work(&mut instance.session))
}

#[wasm_bindgen]
pub fn declaration() -> String {
    ABOUT.get().unwrap_throw().declaration().finish()
}

/// `attributes` has a line each, with a tab after the name. `data` stands apart because it may hold anything.
#[wasm_bindgen]
pub fn open(attributes: &str, data: Option<String>, store: PageStore) -> Result<()> {
    let mut attributes = pairs(attributes);
    attributes.extend(data.as_deref().map(|text| ("data", text)));
    let entropy = getrandom::u32().unwrap_or_default();
    let session = Session::open(ABOUT.get().unwrap_throw(), &attributes, entropy, Box::new(store))?;
    INSTANCE.set(Some(Instance { session, look: Look::new(false), uploader: Uploader::default() }));
    Ok(())
}

fn pairs(lines: &str) -> Vec<(&str, &str)> {
    lines.split('\n').filter_map(|line| line.split_once('\t')).collect()
}

#[wasm_bindgen]
pub fn tick(micros: u32) -> Result<()> {
    with(|session| session.advance(micros))
}

#[wasm_bindgen]
pub fn input(action: &str, down: bool) -> Result<()> {
    with(|session| session.input(action, down))
}

/// Draws and uploads a frame, if anything has changed.
#[wasm_bindgen]
pub fn draw(context: &CanvasRenderingContext2d, width: i32, height: i32) {
    with_instance(|Instance { session, look, uploader }| {
        if let Some(frame) = session.draw(width, height, look) {
            uploader.put(frame, context);
        }
    });
}

#[wasm_bindgen]
pub fn thumbnail(context: &CanvasRenderingContext2d, picture: u32, width: i32, height: i32) {
    let frame = with_instance(|instance| instance.session.thumbnail(picture, width, height, &instance.look));
    Uploader::default().put(&frame, context);
}

#[wasm_bindgen]
pub fn look(dark: bool, calm: bool, ratio: f32, overrides: &[i32]) {
    with_instance(|instance| {
        instance.look = Look { palette: Palette::new(dark, overrides), calm, ratio, ..Look::new(dark) };
        instance.session.invalidate();
    });
}

/// `motion` is a place in `MOTIONS` of www/shell/pointer.js; `a` and `b` are its amounts. `flags` has the DOM's button
/// number, with 4 added for a finger and 8 for Shift.
#[wasm_bindgen]
pub fn pointer(motion: usize, x: i32, y: i32, flags: usize, a: f32, b: f32) -> Result<()> {
    use Motion::*;
    let motion = [Down, Drag, Up, Cancel, Hover, Leave, Zoom(a), Pan(a as i32, b as i32)][motion % 8];
    let button = [PointerButton::Left, PointerButton::Middle, PointerButton::Right][flags % 4 % 3];
    let pointer = Pointer { motion, at: Pixel { x, y }, button, touch: flags & 4 != 0, shift: flags & 8 != 0 };
    with(|session| session.pointer(pointer))
}

#[wasm_bindgen]
pub fn command(name: &str, arg: &str) -> Result<()> {
    with(|session| session.command(name, arg))
}

#[wasm_bindgen]
pub fn configure(options: &str) -> Result<()> {
    with(|session| session.set_options(&pairs(options)))
}

#[wasm_bindgen]
pub fn load(text: &str) -> Result<()> {
    with(|session| session.load(text))
}

#[wasm_bindgen]
pub fn play() {
    with(Session::play);
}

#[wasm_bindgen]
pub fn pause() {
    with(Session::pause);
}

#[wasm_bindgen]
pub fn restart() -> Result<()> {
    with(Session::restart)
}

#[wasm_bindgen]
pub fn autoplay(on: bool) {
    with(|session| session.set_autoplay(on));
}

#[wasm_bindgen]
pub fn step(steps: u128) -> Result<()> {
    with(|session| session.begin_steps(steps))
}

/// Does a slice of long work. True if there is more.
#[wasm_bindgen]
pub fn work() -> Result<bool> {
    with(|session| session.work().map(|()| session.is_busy()))
}

/// The phase in two bits, then: wants frames, is busy, has mail.
#[wasm_bindgen]
pub fn flags() -> u32 {
    with(|session| {
        let wants = u32::from(session.wants_frames()) << 2 | u32::from(session.is_busy()) << 3;
        session.phase() as u32 | wants | u32::from(session.has_mail()) << 4
    })
}

/// A JSON report: 0 the state, 1 the screen, 2 the mail, 3 the attributes for a snippet.
#[wasm_bindgen]
pub fn report(which: u32) -> Result<String> {
    let report = with(|session| match which {
        0 => Ok(session.state()),
        1 => Ok(session.screen()),
        2 => Ok(session.take_mail()),
        _ => session.embed_attributes(),
    });
    Ok(report?.finish())
}

#[wasm_bindgen]
pub fn share() -> Result<String> {
    with(|session| session.share())
}

/// Empty where there is nothing to save.
#[wasm_bindgen]
pub fn save() -> Result<String> {
    with(|session| session.save()).map(Option::unwrap_or_default)
}
