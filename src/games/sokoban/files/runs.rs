//! Run-length text, as in `3#2(-$)`, which rows and moves both use.

const MAX_DEPTH: usize = 100;

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    TooLong,
    Malformed(&'static str),
}

/// Spells out counts and groups. Never holds more than `limit` bytes.
pub fn expand(text: &[u8], limit: usize) -> Result<Vec<u8>, Fault> {
    let mut out = Vec::new();
    let mut groups = Vec::new();
    let mut count: Option<usize> = None;
    for &byte in text {
        if byte.is_ascii_digit() {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(usize::from(byte - b'0')));
            continue;
        }
        let (start, times) = match (byte, count.take()) {
            (_, Some(0)) => return Err(Fault::Malformed("a count is 0")),
            (b'(', _) if groups.len() == MAX_DEPTH => return Err(Fault::Malformed("groups are nested over 100 deep")),
            (b'(', times) => {
                groups.push((out.len(), times.unwrap_or(1)));
                continue;
            }
            (b')', Some(_)) => return Err(Fault::Malformed("a count has nothing after it")),
            (b')', None) => groups.pop().ok_or(Fault::Malformed("a \")\" has no \"(\""))?,
            (_, times) => {
                out.push(byte);
                (out.len() - 1, times.unwrap_or(1))
            }
        };
        let end = (out.len() - start).saturating_mul(times).saturating_add(start);
        if end > limit {
            return Err(Fault::TooLong);
        }
        while out.len() < end {
            let length = (out.len() - start).min(end - out.len());
            out.extend_from_within(start..start + length);
        }
    }
    match (count, groups.is_empty()) {
        (Some(_), _) => Err(Fault::Malformed("a count has nothing after it")),
        (None, false) => Err(Fault::Malformed("a \"(\" is never closed")),
        (None, true) => Ok(out),
    }
}
