//! What every reader of users' text needs.

/// Each line with its number from 1. Takes LF, CRLF and CR line ends, and drops a byte-order mark.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut rest = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut number = 0;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let (line, tail) = rest.split_at_checked(end)?;
        rest = tail.strip_prefix("\r\n").or(tail.get(1..)).unwrap_or("");
        number += 1;
        Some((number, line))
    })
}

/// Users' text in quotation marks for a message, cut short if it is long.
pub fn quote(text: &str) -> String {
    let more = if text.chars().nth(40).is_some() { "…" } else { "" };
    format!("\"{text:.40}{more}\"")
}

/// As `join`, whose speed costs a kilobyte for each type of item.
pub fn joined(items: &[impl AsRef<str>], separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            text.push_str(separator);
        }
        text.push_str(item.as_ref());
    }
    text
}

/// A whole number of any type. One parser serves them all.
pub fn whole<T: TryFrom<i64>>(digits: &str) -> Option<T> {
    digits.parse::<i64>().ok()?.try_into().ok()
}

/// So many ticks as minutes and seconds: `1:05`.
pub fn duration(ticks: u32) -> String {
    format!("{}:{:02}", ticks / 3600, ticks / 60 % 60)
}

/// A whole number with commas between the thousands.
pub fn grouped(number: impl std::fmt::Display) -> String {
    with_commas(&number)
}

fn with_commas(number: &dyn std::fmt::Display) -> String {
    let digits = format!("{number}");
    let mut out = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if (digits.len() - index).is_multiple_of(3) && out.ends_with(|last: char| last.is_ascii_digit()) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_counts_once() {
        let found: Vec<_> = lines("\u{feff}a\r\nb\rc\n\nd\n").collect();
        assert_eq!(found, [(1, "a"), (2, "b"), (3, "c"), (4, ""), (5, "d")]);
    }

    #[test]
    fn long_quotes_are_cut_between_letters() {
        assert_eq!(quote(&"倉".repeat(50)), format!("\"{}…\"", "倉".repeat(40)));
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([grouped(0), grouped(-123), grouped(-1234), grouped(1234567)], ["0", "-123", "-1,234", "1,234,567"]);
    }
}
