//! Files in and text out, for every command.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use crate::engine::text::grouped;
use crate::engine::{Error, Object, Result};

/// Reads a file, or standard input for `-`, gzipped or not. `max_bytes` limits the unpacked size.
pub fn read_text(path: &Path, max_bytes: usize) -> Result<String> {
    let bytes = read_bytes(path, max_bytes as u64 + 1).map_err(|cause| file_error(path, cause))?;
    if bytes.len() > max_bytes {
        return Err(file_error(path, format!("larger than the limit of {} bytes", grouped(max_bytes))));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn read_bytes(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut source = BufReader::new(source);
    let mut bytes = Vec::new();
    if source.fill_buf()?.starts_with(&[0x1f, 0x8b]) {
        flate2::bufread::MultiGzDecoder::new(source).take(most).read_to_end(&mut bytes)?;
    } else {
        source.take(most).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

pub fn file_error(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("{}: {cause}", path.display()))
}

/// Users' text without the control codes that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.chars().map(|letter| if letter.is_control() && letter != '\n' { '\u{fffd}' } else { letter }).collect()
}

/// Where a command's result goes.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints `result` under `--json`, and otherwise the text for people.
    pub fn print(self, result: &Object, for_people: &str) {
        let text = if self.json { result.finish() } else { printable(for_people.trim_end()) };
        // A closed pipe, as under `head`, is no failure.
        _ = writeln!(io::stdout(), "{text}");
    }
}
