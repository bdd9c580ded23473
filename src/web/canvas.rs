//! Hands frames to a canvas.

use js_sys::Uint8ClampedArray;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::engine::Frame;

/// The array is JavaScript's own: one that viewed wasm memory would detach when that memory grows.
#[derive(Default)]
pub struct Uploader {
    size: (u32, u32),
    image: Option<(Uint8ClampedArray, ImageData)>,
}

impl Uploader {
    pub fn put(&mut self, frame: &Frame, context: &CanvasRenderingContext2d) {
        let (width, height) = (frame.width() as u32, frame.height() as u32);
        if self.size != (width, height) {
            (self.size, self.image) = ((width, height), None);
        }
        let (bytes, image) = self.image.get_or_insert_with(|| {
            let bytes = Uint8ClampedArray::new_with_length(width * height * 4);
            let image = ImageData::new_with_js_u8_clamped_array(&bytes, width).ok().unwrap_throw();
            (bytes, image)
        });
        bytes.copy_from(bytemuck::cast_slice(frame.pixels()));
        context.put_image_data(image, 0.0, 0.0).ok().unwrap_throw();
    }
}
