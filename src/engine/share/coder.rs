//! An adaptive binary arithmetic coder. A turn in a replay costs it about a byte, which deflate cannot match on so
//! short an input. Stored links depend on every constant here.

use std::ops::Range;

use super::envelope::{altered, oversized};
use crate::engine::Result;

/// Each kind of number learns its own odds.
pub const HEADER: usize = 0;
pub const GAP: usize = 1;
pub const STICK: usize = 2;
/// Eight models, picked by the event before.
pub const EVENT: usize = 3;
/// Sixteen models, picked by the high half of the byte before.
const TEXT: usize = EVENT + 8;
const MODEL_SIZE: usize = 320;
/// Picks the model of a text's first byte.
const BEFORE_TEXT: u8 = b'a';

/// Writes or reads with the same calls: a reader ignores the values given and returns the ones it finds.
pub struct Coder {
    bytes: Vec<u8>,
    /// For a reader: the window on the input, and how many bytes it has taken.
    reading: Option<(u32, usize)>,
    low: u32,
    high: u32,
    /// The chance of a 1 in each context, out of 4096.
    odds: Vec<u16>,
}

impl Coder {
    pub fn writer() -> Self {
        Self { bytes: Vec::new(), reading: None, low: 0, high: u32::MAX, odds: vec![2048; (TEXT + 16) * MODEL_SIZE] }
    }

    pub fn reader(bytes: Vec<u8>) -> Self {
        let window = bytes.first_chunk().map_or(0, |first| u32::from_be_bytes(*first));
        Self { bytes, reading: Some((window, 4)), ..Self::writer() }
    }

    pub fn finish(&mut self) -> Vec<u8> {
        self.bytes.extend(self.low.to_be_bytes());
        std::mem::take(&mut self.bytes)
    }

    /// Fails once a reader has run past its input, which no honest text makes it do.
    pub fn check(&self) -> Result<()> {
        if self.reading.is_some_and(|(_, taken)| taken > self.bytes.len()) { Err(altered()) } else { Ok(()) }
    }

    fn bit(&mut self, context: usize, bit: bool) -> bool {
        let odds = &mut self.odds[context];
        let middle = self.low + ((u64::from(self.high - self.low) * u64::from(*odds)) >> 12) as u32;
        let bit = self.reading.map_or(bit, |(window, _)| window <= middle);
        if bit {
            self.high = middle;
            *odds += (4096 - *odds) >> 4;
        } else {
            self.low = middle + 1;
            *odds -= *odds >> 4;
        }
        while (self.low ^ self.high) >> 24 == 0 {
            match &mut self.reading {
                Some((window, taken)) => {
                    *window = *window << 8 | u32::from(self.bytes.get(*taken).copied().unwrap_or(0));
                    *taken += 1;
                }
                None => self.bytes.push((self.low >> 24) as u8),
            }
            self.low <<= 8;
            self.high = self.high << 8 | 255;
        }
        bit
    }

    /// Its length in unary, then its bits; numbers below 256 are learnt one by one.
    pub fn number(&mut self, model: usize, value: u32) -> u32 {
        let base = model * MODEL_SIZE;
        let mut length = 0;
        while length < 32 && self.bit(base + 256 + length, value >> length != 0) {
            length += 1;
        }
        let mut found = u32::from(length > 0);
        for place in (0..length.saturating_sub(1)).rev() {
            let context = if length <= 8 { (1 << (length - 1)) + found as usize } else { 288 + place };
            found = found << 1 | u32::from(self.bit(base + context, value >> place & 1 != 0));
        }
        found
    }

    fn byte(&mut self, before: u8, value: u8) -> u8 {
        let base = (TEXT + usize::from(before >> 4)) * MODEL_SIZE;
        (0..8).rev().fold(1, |node, place| node << 1 | usize::from(self.bit(base + node, value >> place & 1 != 0)))
            as u8
    }

    pub fn write_text(&mut self, text: &str) {
        self.number(HEADER, text.len() as u32);
        self.write_bytes(text.as_bytes(), 0..text.len());
    }

    /// Writes some of a text, which follows its length.
    pub fn write_bytes(&mut self, text: &[u8], part: Range<usize>) {
        let mut before = text[..part.start].last().copied().unwrap_or(BEFORE_TEXT);
        for &byte in &text[part] {
            before = self.byte(before, byte);
        }
    }

    pub fn read_text(&mut self, most_bytes: usize) -> Result<String> {
        let length = self.number(HEADER, 0) as usize;
        if length > most_bytes {
            return Err(oversized());
        }
        let mut bytes = Vec::new();
        for _ in 0..length {
            bytes.push(self.byte(bytes.last().copied().unwrap_or(BEFORE_TEXT), 0));
            self.check()?;
        }
        String::from_utf8(bytes).map_err(|_| altered())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rng;

    #[test]
    fn numbers_and_text_read_back() {
        let mut rng = Rng::new(3);
        let mut numbers: Vec<u32> = (0..5000).map(|_| rng.next_u32() >> rng.below(32)).collect();
        numbers.extend([0, 1, 255, 256, u32::MAX]);
        let mut writer = Coder::writer();
        numbers.iter().for_each(|&number| _ = writer.number(GAP, number));
        writer.write_text("倉庫\n#@$.#");
        let mut reader = Coder::reader(writer.finish());
        assert!(numbers.iter().all(|&number| reader.number(GAP, 0) == number));
        assert_eq!(reader.read_text(99).unwrap(), "倉庫\n#@$.#");
        assert!(reader.check().is_ok());
    }
}
