//! Shared texts: a game's setup and inputs as a short string. docs/formats.md describes the format.

mod coder;
mod envelope;
mod log;
#[cfg(test)]
mod tests;

use self::coder::Coder;
pub use self::envelope::{game_of, seal};
pub use self::log::{InputLog, MOST_TICKS};
use super::text::grouped;
use super::{About, Error, Options, Result, Setup};

/// The most content, and the most position text, that a shared text may unpack to.
const MOST_TEXT_BYTES: usize = 2_000_000;
const MOST_OPTIONS: u32 = 64;
const MOST_OPTION_BYTES: usize = 200;

/// What a shared text holds.
pub struct Shared {
    pub setup: Setup,
    /// Empty for a game that is not recorded.
    pub log: InputLog,
    pub ticks: u32,
    /// The computer played some of it, so a resumed game sets no record.
    pub assisted: bool,
}

pub fn encode(about: &About, setup: &Setup, log: &InputLog, ticks: u32, assisted: bool) -> Result<String> {
    let content = setup.content.as_deref().unwrap_or("");
    if content.len().max(setup.position.len()) > MOST_TEXT_BYTES {
        return Err(Error::new(format!("This is too large to share: the limit is {} bytes", grouped(MOST_TEXT_BYTES))));
    }
    if ticks > MOST_TICKS || log.is_full() {
        return Err(Error::new("This game is too long to share"));
    }
    let mut coder = Coder::writer();
    let flags = u32::from(setup.content.is_some()) | u32::from(assisted) << 1;
    for number in [setup.rules, setup.seed, ticks, flags, about.options.len() as u32] {
        coder.number(coder::HEADER, number);
    }
    for (setting, value) in setup.options.iter() {
        coder.write_text(setting.name);
        coder.write_text(value);
    }
    coder.write_text(content);
    coder.write_text(&setup.position);
    log.write(&mut coder);
    envelope::seal(about.id, &coder.finish())
}

pub fn decode(about: &'static About, text: &str) -> Result<Shared> {
    let body = envelope::open(about.id, text)?;
    let mut coder = Coder::reader(body);
    let mut header = || coder.number(coder::HEADER, 0);
    let (rules, seed, ticks, flags, option_count) = (header(), header(), header(), header(), header());
    if rules > about.rules {
        return Err(envelope::newer());
    }
    if ticks > MOST_TICKS || option_count > MOST_OPTIONS {
        return Err(envelope::oversized());
    }
    let mut options = Options::defaults(about.options);
    for _ in 0..option_count {
        let (name, value) = (coder.read_text(MOST_OPTION_BYTES)?, coder.read_text(MOST_OPTION_BYTES)?);
        if !about.options.iter().any(|setting| setting.name == name) {
            return Err(envelope::newer());
        }
        options.set(&name, &value)?;
    }
    let (content, position) = (coder.read_text(MOST_TEXT_BYTES)?, coder.read_text(MOST_TEXT_BYTES)?);
    if content.len() > about.content.as_ref().map_or(0, |content| content.max_bytes) {
        return Err(envelope::oversized());
    }
    let log = InputLog::read(&mut coder, ticks)?;
    let setup = Setup { seed, options, content: (flags & 1 != 0).then_some(content), position, rules };
    Ok(Shared { setup, log, ticks, assisted: flags & 2 != 0 })
}
