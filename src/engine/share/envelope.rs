//! The outside of a shared text, `GAME-VERSION-BASE64`, which lets a damaged one say what happened to it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use crate::engine::text::quote;
use crate::engine::{Error, Result, StateHash};

const VERSION: u32 = 1;
const MOST_CHARACTERS: usize = 1_000_000;
/// Three bytes of body length, two that check the length, and four that check the body.
const HEAD_BYTES: usize = 9;
const HEAD_CHARACTERS: usize = 12;

pub fn seal(id: &str, body: &[u8]) -> Result<String> {
    let text = format!("{id}-{VERSION}-{}", BASE64.encode([&head(id, body.len(), body)[..], body].concat()));
    if text.len() > MOST_CHARACTERS {
        return Err(Error::new("This is too large to share: the limit is 1,000,000 characters"));
    }
    Ok(text)
}

/// The body. White space, as from a wrapped email, is passed over.
pub fn open(id: &str, text: &str) -> Result<Vec<u8>> {
    if text.len() > MOST_CHARACTERS {
        return Err(oversized());
    }
    let text: String = text.split_ascii_whitespace().collect();
    let Some((game, rest)) = split(&text) else {
        return Err(if id.starts_with(&text) { cut_off() } else { unknown(&text) });
    };
    let Some((version, packed)) = split(rest) else {
        return Err(if game == id { cut_off() } else { unknown(&text) });
    };
    match version.parse::<u32>() {
        Ok(_) if game != id => return Err(Error::new(format!("This shared text is for {}, not {id}", quote(game)))),
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(newer()),
        _ => return Err(unknown(&text)),
    }
    let claimed = packed.as_bytes().get(..HEAD_CHARACTERS).ok_or_else(cut_off)?;
    let claimed = BASE64.decode(claimed).map_err(|_| altered())?;
    let length = claimed.iter().take(3).fold(0, |length, &byte| length << 8 | usize::from(byte));
    if claimed.starts_with(&head(id, length, &[])[..5]) && packed.len() < HEAD_CHARACTERS + (length * 4).div_ceil(3) {
        return Err(cut_off());
    }
    let body = BASE64.decode(&packed.as_bytes()[HEAD_CHARACTERS..]).map_err(|_| altered())?;
    if claimed == head(id, body.len(), &body) { Ok(body) } else { Err(altered()) }
}

/// The id of the game that a shared text names.
pub fn game_of(text: &str) -> &str {
    split(text).map_or(text, |(game, _)| game).trim_ascii()
}

fn split(text: &str) -> Option<(&str, &str)> {
    text.split_once('-')
}

fn head(id: &str, length: usize, body: &[u8]) -> [u8; HEAD_BYTES] {
    let [_, high, middle, low] = (length as u32).to_be_bytes();
    let mut hash = StateHash::default();
    let [first, second, ..] = hash.bytes(id.as_bytes()).int(length as u32).finish().to_le_bytes();
    let sum = hash.bytes(body).finish().to_le_bytes();
    [high, middle, low, first, second, sum[0], sum[1], sum[2], sum[3]]
}

fn unknown(text: &str) -> Error {
    Error::new(format!("{} is not a shared text", quote(text)))
}

fn cut_off() -> Error {
    Error::new("This shared text is cut off. Copy the whole of it")
}

pub fn altered() -> Error {
    Error::new("This shared text has been altered or damaged")
}

pub fn oversized() -> Error {
    Error::new("This shared text is too large: it is past a size or length limit")
}

pub fn newer() -> Error {
    Error::new("This shared text is from a newer version of Pocket Arcade")
}
