//! Numbers in a stage, such as `2.5`, `3/5/7`, `-20..20` and `90+7i`, and the named settings that hold them.

use super::Difficulty;
use super::words::{expected, vocabulary};
use crate::engine::Rng;
use crate::engine::text::quote;

/// Values count in 256ths, which makes lengths field units as they stand.
const ONE: i32 = 256;
const LARGEST: i32 = 100_000 * ONE;

/// `i`, `j` and `n`: the passes of the two innermost loops, and the enemy's number in its wave.
pub type Counters = [u16; 3];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Value {
    least: i32,
    /// How much chance may add.
    spread: i32,
    per_counter: [i32; 3],
}

impl Value {
    pub const fn whole(number: i32) -> Self {
        Self { least: number * ONE, spread: 0, per_counter: [0; 3] }
    }

    /// Reads the number after the word `name`, which must lie in `low..=high`.
    pub fn parse(name: &str, word: &str, (low, high): (i32, i32), difficulty: Difficulty) -> Result<Self, String> {
        let Some(value) = Self::sum(word.as_bytes(), difficulty) else {
            return Err(format!("{name} needs a number such as 2.5, 3/5/7, 10..20 or 90+7i, not {}", quote(word)));
        };
        if value.least < low * ONE || value.least + value.spread > high * ONE {
            return Err(format!("{name} must be from {low} to {high}, not {}", quote(word)));
        }
        Ok(value)
    }

    fn sum(mut rest: &[u8], difficulty: Difficulty) -> Option<Self> {
        let mut value = Self::default();
        for _ in 0..8 {
            let sign = take_sign(&mut rest);
            let bare_counter = rest.first()?.is_ascii_alphabetic();
            let mut term = sign * if bare_counter { ONE } else { take_number(&mut rest)? };
            if take(&mut rest, b"/") {
                let normal = take_number(&mut rest)?;
                take(&mut rest, b"/").then_some(())?;
                term = [term, sign * normal, sign * take_number(&mut rest)?][difficulty as usize];
            }
            if take(&mut rest, b"..") {
                let other = take_sign(&mut rest) * take_number(&mut rest)?;
                value.least += term.min(other);
                value.spread += (term - other).abs();
            } else {
                take(&mut rest, b"*");
                match [b"i", b"j", b"n"].iter().position(|counter| take(&mut rest, *counter)) {
                    Some(counter) => value.per_counter[counter] += term,
                    None => value.least += term,
                }
            }
            match rest.first() {
                None => return Some(value),
                Some(b'+' | b'-') => {}
                Some(_) => return None,
            }
        }
        None
    }

    /// Its largest whole value, unless that depends on a counter.
    pub fn most(self) -> Option<i32> {
        (self.per_counter == [0; 3]).then_some((self.least + self.spread) / ONE)
    }

    /// Its value, if that is one whole number.
    pub fn constant(self) -> Option<i32> {
        self.most().filter(|most| most * ONE == self.least)
    }

    /// In 256ths.
    pub fn get(self, counters: Counters, rng: &mut Rng) -> i64 {
        let chance = if self.spread > 0 { rng.between(0, self.spread) } else { 0 };
        let steps = (0..3).map(|index| i64::from(self.per_counter[index]) * i64::from(counters[index]));
        i64::from(self.least + chance) + steps.sum::<i64>()
    }
}

fn take(rest: &mut &[u8], prefix: &[u8]) -> bool {
    let found = rest.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
    if found {
        *rest = &rest[prefix.len()..];
    }
    found
}

fn take_sign(rest: &mut &[u8]) -> i32 {
    if !take(rest, b"+") && take(rest, b"-") { -1 } else { 1 }
}

fn take_number(rest: &mut &[u8]) -> Option<i32> {
    let (mut digits, mut scale, mut count) = (0i64, None, 0);
    loop {
        match **rest {
            [digit @ b'0'..=b'9', ..] if count < 15 => {
                digits = digits * 10 + i64::from(digit - b'0');
                scale = scale.map(|scale| scale * 10);
                count += 1;
            }
            [b'.', b'0'..=b'9', ..] if scale.is_none() => scale = Some(1i64),
            _ => break,
        }
        *rest = &rest[1..];
    }
    let scale = scale.unwrap_or(1);
    // Too large a number is held at a size that every range refuses.
    (count > 0).then_some(((digits * i64::from(ONE) + scale / 2) / scale).min(i64::from(LARGEST + ONE)) as i32)
}

vocabulary!(Key {
    X = "x", Y = "y", Angle = "angle", Speed = "speed", Turn = "turn", Accel = "accel", For = "for", In = "in",
    Ring = "ring", Fan = "fan", Gap = "gap", Stack = "stack", Split = "split",
    Aim = "aim", Chase = "chase", Mirrored = "mirrored",
});

impl Key {
    /// None for a word that takes no number.
    fn range(self) -> Option<(i32, i32)> {
        Some(match self {
            Self::X | Self::Y => (-740, 740),
            Self::Angle => (-3600, 3600),
            Self::Speed => (0, 16),
            Self::Turn => (-45, 45),
            Self::Accel => (-1, 1),
            Self::For | Self::In => (1, 1200),
            Self::Ring | Self::Fan => (1, 200),
            Self::Gap => (0, 360),
            Self::Stack => (1, 16),
            Self::Split => (2, 32),
            Self::Aim | Self::Chase | Self::Mirrored => return None,
        })
    }
}

#[derive(Default)]
pub struct Settings(Vec<(Key, Value)>);

impl Settings {
    pub fn parse(mut words: &[&str], allowed: &[Key], difficulty: Difficulty) -> Result<Self, String> {
        let mut settings = Self::default();
        while let [word, rest @ ..] = words {
            let Some(key) = Key::named(word).filter(|key| allowed.contains(key)) else {
                let names: Vec<_> = allowed.iter().map(|&key| Key::WORDS[key as usize]).collect();
                return Err(expected(&names, word));
            };
            if settings.has(key) {
                return Err(format!("{word} is given twice"));
            }
            words = rest;
            let mut value = Value::default();
            if let Some(range) = key.range() {
                value = Value::parse(word, rest.first().unwrap_or(&""), range, difficulty)?;
                words = &rest[1..];
            }
            settings.0.push((key, value));
        }
        Ok(settings)
    }

    pub fn has(&self, key: Key) -> bool {
        self.find(key).is_some()
    }

    pub fn find(&self, key: Key) -> Option<Value> {
        self.0.iter().find(|setting| setting.0 == key).map(|setting| setting.1)
    }

    /// In 256ths. A counter can't carry it out of its range: an angle wraps, and the others stop at the end.
    pub fn get(&self, key: Key, counters: Counters, rng: &mut Rng) -> Option<i32> {
        let value = self.find(key)?.get(counters, rng);
        let (low, high) = key.range()?;
        let value = if key == Key::Angle { value % i64::from(360 * ONE) } else { value };
        Some(value.min(i64::from(high * ONE)).max(i64::from(low * ONE)) as i32)
    }
}
