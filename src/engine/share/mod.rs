//! Shared texts: a game's setup and inputs as a short string. docs/formats.md describes the format.

mod coder;
mod envelope;
mod log;
mod packer;
#[cfg(test)]
mod tests;

use self::coder::Coder;
use self::envelope::Format;
pub use self::envelope::{altered, find, game_of, newer, oversized, seal};
pub use self::log::{InputLog, MOST_TICKS, Playhead};
pub use self::packer::Packer;
use super::{Fields, Outcome, Result, Setup, Standing};

/// The most content, and the most details, that a shared text may unpack to.
pub const MOST_TEXT_BYTES: usize = 2_000_000;
const MOST_OPTIONS: u32 = 64;
const MOST_OPTION_BYTES: usize = 200;

/// The bits of the header's flags.
const HAS_CONTENT: u32 = 1;
const IS_ASSISTED: u32 = 2;
const HAS_STANDING: u32 = 4;
/// A text stores an outcome as its place here.
const OUTCOMES: [Outcome; 4] = [Outcome::Unfinished, Outcome::Won, Outcome::Lost, Outcome::Ended];

/// What a shared text holds.
pub struct Shared {
    /// With each option by name, unchecked.
    pub setup: Setup<Fields>,
    /// Empty for an edited game.
    pub log: InputLog,
    pub ticks: u32,
    /// The computer played some of it, so a resumed game sets no record.
    pub is_assisted: bool,
    /// As it was after the last tick. The first format has none.
    pub standing: Option<Standing>,
}

pub fn encode(id: &'static str, shared: Shared) -> Result<String> {
    Packer::new(id, shared)?.finish()
}

pub fn decode(id: &str, text: &str) -> Result<Shared> {
    let (format, body) = envelope::open(id, text)?;
    let mut coder = Coder::reader(body);
    let version = coder.number(coder::HEADER, 0);
    let seed = coder.number(coder::HEADER, 0);
    let ticks = coder.number(coder::HEADER, 0);
    let flags = coder.number(coder::HEADER, 0);
    let has_standing = format == Format::Second && flags & HAS_STANDING != 0;
    let standing = has_standing.then(|| read_standing(&mut coder)).transpose()?;
    let option_count = coder.number(coder::HEADER, 0);
    if ticks > MOST_TICKS || option_count > MOST_OPTIONS {
        return Err(oversized());
    }
    let read_option = |_| Ok((coder.read_text(MOST_OPTION_BYTES)?, coder.read_text(MOST_OPTION_BYTES)?));
    let options = (0..option_count).map(read_option).collect::<Result<_>>()?;
    let content = Some(coder.read_text(MOST_TEXT_BYTES)?).filter(|_| flags & HAS_CONTENT != 0);
    let details = coder.read_text(MOST_TEXT_BYTES)?;
    let log = InputLog::read(&mut coder, ticks)?;
    let setup = Setup { seed, options, content, details, version };
    Ok(Shared { setup, log, ticks, is_assisted: flags & IS_ASSISTED != 0, standing })
}

fn read_standing(coder: &mut Coder) -> Result<Standing> {
    let outcome = *OUTCOMES.get(coder.number(coder::HEADER, 0) as usize).ok_or_else(altered)?;
    let high = coder.number(coder::HEADER, 0);
    let low = coder.number(coder::HEADER, 0);
    Ok(Standing { score: u64::from(high) << 32 | u64::from(low), outcome })
}
