//! The exports that draw.

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas;
use super::instance::{Instance, from_js, parse_json, with_instance, with_session};
use crate::engine::json::write_json;
use crate::engine::{Rect, Size, Theme};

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
