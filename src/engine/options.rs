//! Declared options: their kinds, their validation and their values.

use super::text::quote;
use super::{Error, Json, Object, Result};

/// Values with their labels.
pub type Choices = &'static [(&'static str, &'static str)];

#[derive(Clone, Copy)]
pub enum Kind {
    /// A whole number from the first to the second.
    Int(i32, i32),
    /// `WxH`, each side from the first to the second.
    Size(i32, i32),
    Choice(Choices),
    /// Any of the choices, with spaces between.
    Flags(Choices),
    /// `on` or `off`. A bare attribute is `on`.
    Toggle,
    /// One line that the game checks itself.
    Text,
    /// As `Text`, entered with a colour picker, which gives `#rrggbb`.
    Colour,
}

/// An option, or a field of a form.
#[derive(Clone, Copy)]
pub struct Setting {
    pub name: &'static str,
    label: &'static str,
    kind: Kind,
    default: &'static str,
    pub(super) live: bool,
    shapes_box: bool,
    pub(super) in_form: bool,
}

impl Setting {
    /// An empty `default` stands for "the game decides", as for a rule that comes from the file.
    /// An option added after a release needs a default under which older shared texts play as they did.
    pub const fn new(name: &'static str, label: &'static str, kind: Kind, default: &'static str) -> Self {
        Self { name, label, kind, default, live: false, shapes_box: false, in_form: true }
    }

    /// A change goes to [`Game::adjust`](super::Game::adjust) and restarts nothing. In a recorded game such an option
    /// must not affect the rules.
    pub const fn live(self) -> Self {
        Self { live: true, ..self }
    }

    /// This size attribute, where a page gives it, sets the shape of the box.
    pub const fn shapes_box(self) -> Self {
        Self { shapes_box: true, ..self }
    }

    /// An attribute only, left out of the options form.
    pub const fn not_in_form(self) -> Self {
        Self { in_form: false, ..self }
    }

    /// The value in its one spelling, or a message that says what is allowed.
    pub fn check(&self, value: &str) -> Result<String> {
        let value = value.trim_ascii();
        let lower = value.to_ascii_lowercase();
        let within = |text: &str, min, max| text.trim_ascii().parse().ok().filter(|n: &i32| (min..=max).contains(n));
        let refuse = |wanted: String| Error::new(format!("{} must be {wanted}, not {}", self.name, quote(value)));
        match self.kind {
            Kind::Toggle => match lower.as_str() {
                "" | "on" | "true" | "yes" | "1" => Ok("on".into()),
                "off" | "false" | "no" | "0" => Ok("off".into()),
                name if name == self.name => Ok("on".into()),
                _ => Err(refuse("on or off".into())),
            },
            Kind::Flags(choices) => {
                let words = || lower.split([' ', ',']).filter(|word| !word.is_empty());
                if !words().all(|word| choices.iter().any(|choice| choice.0 == word)) {
                    return Err(refuse(format!("any of {}", join_values(choices, ", ", &|_| true))));
                }
                Ok(join_values(choices, " ", &|choice| words().any(|word| word == choice)))
            }
            _ if value.is_empty() => Ok(self.default.into()),
            Kind::Int(min, max) => match within(value, min, max) {
                Some(number) => Ok(format!("{number}")),
                None => Err(refuse(format!("a whole number from {min} to {max}"))),
            },
            Kind::Size(min, max) => lower
                .split_once(['x', '×'])
                .and_then(|(width, height)| Some(format!("{}x{}", within(width, min, max)?, within(height, min, max)?)))
                .ok_or_else(|| refuse(format!("WxH, each from {min} to {max}"))),
            Kind::Choice(choices) if choices.iter().any(|choice| choice.0 == lower) => Ok(lower),
            Kind::Choice(choices) => Err(refuse(format!("one of {}", join_values(choices, ", ", &|_| true)))),
            Kind::Text | Kind::Colour if value.len() <= 200 && !value.bytes().any(|byte| byte < b' ') => {
                Ok(value.into())
            }
            Kind::Text | Kind::Colour => Err(refuse("one line of at most 200 characters".into())),
        }
    }
}

fn join_values(choices: Choices, separator: &str, wanted: &dyn Fn(&str) -> bool) -> String {
    let mut out = String::new();
    for (value, _) in choices.iter().filter(|choice| wanted(choice.0)) {
        if !out.is_empty() {
            out.push_str(separator);
        }
        out.push_str(value);
    }
    out
}

impl Json for Setting {
    fn write(&self, out: &mut String) {
        let (kind, range, choices): (_, _, Choices) = match self.kind {
            Kind::Int(min, max) => ("int", [min, max], &[]),
            Kind::Size(min, max) => ("size", [min, max], &[]),
            Kind::Choice(choices) => ("choice", [0, 0], choices),
            Kind::Flags(choices) => ("flags", [0, 0], choices),
            Kind::Toggle => ("toggle", [0, 0], &[]),
            Kind::Text => ("text", [0, 0], &[]),
            Kind::Colour => ("colour", [0, 0], &[]),
        };
        Object::new()
            .with("name", self.name)
            .with("label", self.label)
            .with("kind", kind)
            .with("range", range)
            .with("choices", choices)
            .with("default", self.default)
            .with("shapesBox", self.shapes_box)
            .write(out);
    }
}

/// A checked value for each declared option. Getters give zero or empty for an empty value.
#[derive(Clone)]
pub struct Options {
    declared: &'static [Setting],
    values: Vec<String>,
}

impl Options {
    pub fn defaults(declared: &'static [Setting]) -> Self {
        Self { declared, values: declared.iter().map(|setting| setting.default.into()).collect() }
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let index = self.position(name).ok_or_else(|| Error::new(format!("there is no option {}", quote(name))))?;
        self.values[index] = self.declared[index].check(value)?;
        Ok(())
    }

    pub fn text(&self, name: &str) -> &str {
        debug_assert!(self.position(name).is_some(), "undeclared option {name}");
        self.position(name).map_or("", |index| &self.values[index])
    }

    pub fn int(&self, name: &str) -> i32 {
        self.text(name).parse().unwrap_or(0)
    }

    pub fn size(&self, name: &str) -> (i32, i32) {
        let (width, height) = self.text(name).split_once(['x', '×']).unwrap_or_default();
        (width.parse().unwrap_or(0), height.parse().unwrap_or(0))
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.text(name) == "on"
    }

    pub fn has_flag(&self, name: &str, flag: &str) -> bool {
        self.text(name).split([' ', ',']).any(|word| word == flag)
    }

    /// The place of a `Choice` option's value among its choices.
    pub fn choice(&self, name: &str) -> usize {
        match self.position(name).map(|index| (self.declared[index].kind, &self.values[index])) {
            Some((Kind::Choice(choices), value)) => choices.iter().position(|choice| choice.0 == value).unwrap_or(0),
            _ => 0,
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&'static Setting, &str)> {
        self.declared.iter().zip(self.values.iter().map(String::as_str))
    }

    /// The options that a page would have to spell out.
    pub(super) fn unusual(&self) -> impl Iterator<Item = (&'static Setting, &str)> {
        self.iter().filter(|(setting, value)| setting.default != *value)
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.declared.iter().position(|setting| setting.name == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MODES: Choices = &[("wrap", "Wrap"), ("walls", "Walls")];

    fn check(kind: Kind, value: &str) -> std::result::Result<String, String> {
        Setting::new("it", "It", kind, "usual").check(value).map_err(|error| error.to_string())
    }

    #[test]
    fn values_are_read_as_people_type_them() {
        assert_eq!(check(Kind::Size(4, 99), " 20 X 08 ").unwrap(), "20x8");
        assert_eq!(check(Kind::Size(4, 99), "20×8").unwrap(), "20x8");
        assert_eq!(check(Kind::Flags(MODES), "Walls,  wrap walls").unwrap(), "wrap walls");
        assert_eq!(check(Kind::Choice(MODES), "WRAP").unwrap(), "wrap");
        assert_eq!(check(Kind::Toggle, "").unwrap(), "on");
        assert_eq!(check(Kind::Int(1, 9), "").unwrap(), "usual");
    }

    #[test]
    fn refusals_name_the_option_the_range_and_the_value() {
        assert_eq!(check(Kind::Int(1, 9), "10").unwrap_err(), "it must be a whole number from 1 to 9, not \"10\"");
        assert_eq!(check(Kind::Size(4, 9), "3x5").unwrap_err(), "it must be WxH, each from 4 to 9, not \"3x5\"");
        assert_eq!(
            check(Kind::Flags(MODES), "wrap fly").unwrap_err(),
            "it must be any of wrap, walls, not \"wrap fly\""
        );
        assert!(check(Kind::Text, "a\nb").is_err());
    }
}
