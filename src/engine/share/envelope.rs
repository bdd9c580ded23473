//! The outside of a shared text, `GAME-FORMAT-BASE64`, which lets a damaged one say what happened to it.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};

use crate::engine::text::{quote, whole};
use crate::engine::{Error, Result, StateHash};

const MOST_CHARACTERS: usize = 1_000_000;
/// Three bytes of body length, two that check the length, and four that check the body.
const HEAD_BYTES: usize = 9;
const CHECKED_LENGTH_BYTES: usize = 5;
const HEAD_CHARACTERS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    First = 1,
    /// Adds the score and the outcome. It is the one that is written.
    Second = 2,
}

pub fn seal(id: &str, body: &[u8]) -> Result<String> {
    let head = head(id, Format::Second, body.len(), body);
    let text = format!("{id}-{}-{}", Format::Second as u32, Base64::encode_string(&[&head[..], body].concat()));
    if text.len() > MOST_CHARACTERS {
        return Err(Error::new("This is too large to share: the limit is 1,000,000 characters"));
    }
    Ok(text)
}

/// The body. White space, as from a wrapped email, is passed over.
pub fn open(id: &str, text: &str) -> Result<(Format, Vec<u8>)> {
    if text.len() > MOST_CHARACTERS {
        return Err(oversized());
    }
    let text: String = text.split_ascii_whitespace().collect();
    let Some((game, rest)) = text.split_once('-') else {
        return Err(if id.starts_with(&text) { cut_off() } else { unknown(&text) });
    };
    let Some((format, packed)) = rest.split_once('-') else {
        return Err(if game == id { cut_off() } else { unknown(&text) });
    };
    let format = match whole::<u32>(format) {
        Some(_) if game != id => return Err(Error::new(format!("This shared text is for {}, not {id}", quote(game)))),
        Some(1) => Format::First,
        Some(2) => Format::Second,
        Some(3..) => return Err(newer()),
        _ => return Err(unknown(&text)),
    };
    if packed.len() < HEAD_CHARACTERS {
        return Err(cut_off());
    }
    let (claimed, body) = packed.split_at_checked(HEAD_CHARACTERS).ok_or_else(altered)?;
    let claimed = Base64::decode_vec(claimed).map_err(|_| altered())?;
    let length = claimed.iter().take(3).fold(0, |length, &byte| length << 8 | usize::from(byte));
    let is_length_true = claimed.starts_with(&head(id, format, length, &[])[..CHECKED_LENGTH_BYTES]);
    if is_length_true && packed.len() < HEAD_CHARACTERS + (length * 4).div_ceil(3) {
        return Err(cut_off());
    }
    let body = Base64::decode_vec(body).map_err(|_| altered())?;
    if claimed == head(id, format, body.len(), &body) { Ok((format, body)) } else { Err(altered()) }
}

/// The id of the game that a shared text names.
pub fn game_of(text: &str) -> &str {
    text.split_once('-').map_or(text, |(game, _)| game).trim_ascii()
}

/// The shared text that this is, or that this link or snippet holds. A file that only mentions one is neither.
pub fn find(text: &str) -> Option<&str> {
    let is_in_text =
        |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_') || letter.is_whitespace();
    let text = text.trim();
    let is_wrapped = ["http:", "https:", "file:", "<script", "<arcade-", "<iframe"].iter().any(|s| text.starts_with(s));
    let found = if is_wrapped {
        let value = text.split('=').skip_while(|before| !before.ends_with("shared")).nth(1)?.trim_start_matches('"');
        value.split(|letter| !is_in_text(letter)).next()?
    } else {
        text
    };
    let after_game = found.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
    let (format, _) = after_game.strip_prefix('-')?.split_once('-')?;
    let is_named = after_game.len() < found.len();
    (is_named && whole::<u32>(format).is_some() && found.chars().all(is_in_text)).then_some(found)
}

fn head(id: &str, format: Format, length: usize, body: &[u8]) -> [u8; HEAD_BYTES] {
    let [_, high, middle, low] = (length as u32).to_be_bytes();
    let mut hash = StateHash::default();
    if format != Format::First {
        hash.int(format as u32);
    }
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
