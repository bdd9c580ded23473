//! Frames as PNG and GIF files.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use super::io::file_error;
use crate::engine::{Frame, Result};

/// The gif crate's trade of palette quality for time, from 1 to 30.
const QUANTISER_SPEED: i32 = 20;

fn create(path: &Path) -> Result<BufWriter<File>> {
    File::create(path).map(BufWriter::new).map_err(|cause| file_error(path, cause))
}

pub fn write_png(path: &Path, frame: &Frame) -> Result<()> {
    let mut encoder = png::Encoder::new(create(path)?, frame.width() as u32, frame.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(bytemuck::cast_slice(frame.pixels()))?;
        writer.finish()
    });
    written.map_err(|cause| file_error(path, cause))
}

/// A looping GIF, in which each frame holds only the pixels that changed.
pub struct Animation<'a> {
    path: &'a Path,
    encoder: gif::Encoder<BufWriter<File>>,
    shown: Vec<u32>,
    centiseconds: u16,
}

impl<'a> Animation<'a> {
    pub fn create(path: &'a Path, first: &Frame, centiseconds: u16) -> Result<Self> {
        let encoder = gif::Encoder::new(create(path)?, first.width() as u16, first.height() as u16, &[])
            .and_then(|mut encoder| encoder.set_repeat(gif::Repeat::Infinite).map(|()| encoder))
            .map_err(|cause| file_error(path, cause))?;
        let mut animation = Self { path, encoder, shown: vec![0; first.pixels().len()], centiseconds };
        animation.add(first)?;
        Ok(animation)
    }

    pub fn add(&mut self, frame: &Frame) -> Result<()> {
        let change =
            |(shown, &pixel): (&mut u32, &u32)| if std::mem::replace(shown, pixel) == pixel { 0 } else { pixel };
        let mut changes: Vec<u32> = self.shown.iter_mut().zip(frame.pixels()).map(change).collect();
        let (width, height, bytes) =
            (frame.width() as u16, frame.height() as u16, bytemuck::cast_slice_mut(&mut changes));
        let picture = gif::Frame::from_rgba_speed(width, height, bytes, QUANTISER_SPEED);
        let picture = gif::Frame { delay: self.centiseconds, dispose: gif::DisposalMethod::Keep, ..picture };
        self.encoder.write_frame(&picture).map_err(|cause| file_error(self.path, cause))
    }

    pub fn finish(self) -> Result<()> {
        let mut file = self.encoder.into_inner().map_err(|cause| file_error(self.path, cause))?;
        file.flush().map_err(|cause| file_error(self.path, cause))
    }
}
