//! Generations and coordinates, as files and people write them.

use super::syntax::trim;
use crate::engine::text::quote;
use crate::engine::{Error, Result};

/// What people put between the thousands. A full stop is not here, as `1.000` may as well mean one.
const SEPARATORS: [char; 8] = [',', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '_', '\'', '’'];

fn digits(text: &str) -> Option<u128> {
    text.bytes().all(|letter| letter.is_ascii_digit()).then(|| text.parse().ok())?
}

/// Decimal digits, perhaps in groups. The last group must be a whole three, so that `1,5` is not fifteen.
pub fn whole_number(text: &str) -> Option<u128> {
    let text = trim(text);
    match text.rsplit_once(SEPARATORS) {
        None => digits(text),
        Some((head, last)) if !head.is_empty() && last.len() == 3 => digits(&text.replace(SEPARATORS, "")),
        Some(_) => None,
    }
}

/// A number of generations as people type it: `1000`, `1,000`, `1 000`, `2^30`, `1e6` or `2.5e6`.
pub fn generation_count(text: &str) -> Result<u128> {
    let count = match (text.split_once('^'), text.split_once(['e', 'E'])) {
        (Some((base, exponent)), _) => power(base, exponent),
        (_, Some((mantissa, exponent))) => scientific(trim(mantissa), trim(exponent)),
        _ => whole_number(text),
    };
    count.ok_or_else(|| {
        Error::new(format!("{} is not a whole number below 2^128, such as 1000, 1e6 or 2^30", quote(text)))
    })
}

fn power(base: &str, exponent: &str) -> Option<u128> {
    whole_number(base)?.checked_pow(trim(exponent).parse().ok()?)
}

/// Exact, where a float would round.
fn scientific(mantissa: &str, exponent: &str) -> Option<u128> {
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
    digits(&format!("{whole}{fraction}"))?.checked_mul(10u128.checked_pow(zeros)?)
}

/// A coordinate on the plane.
pub fn coordinate(text: &str) -> Option<i128> {
    let text = trim(text);
    let size = digits(text.strip_prefix(['-', '+']).unwrap_or(text)).filter(|&size| size < 1 << 120)? as i128;
    Some(if text.starts_with('-') { -size } else { size })
}
