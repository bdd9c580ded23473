//! A field as text: what the shell needs to show it, and the check of what people type.

use serde::Serialize;
use tsify::Tsify;

use super::{FieldValue, Size};
use crate::engine::text::{joined, quote, whole};
use crate::engine::{Error, Result};

/// The group of the fields that the options form shows.
pub const OPTIONS_GROUP: &str = "options";
/// In bytes of UTF-8, which is all that a shared text holds of an option.
const LONGEST_LINE: usize = 200;

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct ChoiceInfo {
    pub name: &'static str,
    pub label: &'static str,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FieldKind {
    Int { min: i64, max: i64 },
    Size { min: i32, max: i32 },
    Choice { choices: Vec<ChoiceInfo> },
    Flags { choices: Vec<ChoiceInfo> },
    Toggle,
    Text,
    Lines,
    Colour,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setting {
    pub name: &'static str,
    pub label: &'static str,
    pub kind: FieldKind,
    pub default: String,
    pub shapes_box: bool,
    pub is_live: bool,
    #[serde(skip)]
    pub is_staging: bool,
    #[serde(skip)]
    pub picks_built_in: bool,
    #[serde(skip)]
    pub is_preset: bool,
    #[serde(skip)]
    pub group: Option<&'static str>,
}

impl Setting {
    pub(super) fn new(label: &'static str, kind: FieldKind, default: String) -> Box<Self> {
        Box::new(Self {
            name: "",
            label,
            kind,
            default,
            shapes_box: false,
            is_live: false,
            is_staging: false,
            picks_built_in: false,
            is_preset: false,
            group: Some(OPTIONS_GROUP),
        })
    }

    #[inline(never)]
    pub(super) fn choice(label: &'static str, choices: Vec<ChoiceInfo>, default: &str) -> Box<Self> {
        Self::new(label, FieldKind::Choice { choices }, default.into())
    }

    /// The value in its one spelling, or a message that says what the field, `called` so, allows.
    pub fn check(&self, text: &str, called: &str) -> Result<String> {
        self.spell(text).ok_or_else(|| {
            Error::new(format!("{called} must be {}, not {}", self.kind.allowed(), quote(text.trim_ascii())))
        })
    }

    fn spell(&self, text: &str) -> Option<String> {
        let value = text.trim_ascii();
        let lower = || value.to_ascii_lowercase();
        match &self.kind {
            FieldKind::Lines => Some(text.into()),
            // A bare attribute is on, and so is one whose value is its name, as XHTML writes it.
            FieldKind::Toggle => match lower().as_str() {
                "" | "on" | "true" | "yes" | "1" => Some(true.to_text()),
                "off" | "false" | "no" | "0" => Some(false.to_text()),
                name => (name == self.name).then(|| true.to_text()),
            },
            FieldKind::Flags { choices } => {
                let lower = lower();
                let words: Vec<_> = lower.split([' ', ',']).filter(|word| !word.is_empty()).collect();
                let chosen: Vec<_> = names(choices).into_iter().filter(|name| words.contains(name)).collect();
                words.iter().all(|word| chosen.contains(word)).then(|| joined(&chosen, " "))
            }
            _ if value.is_empty() => Some(self.default.clone()),
            FieldKind::Int { min, max } => {
                whole(value).filter(|number| (*min..=*max).contains(number)).map(|number: i64| number.to_string())
            }
            FieldKind::Size { min, max } => {
                let size = Size::from_text(&lower())?;
                [size.width, size.height].iter().all(|side| (*min..=*max).contains(side)).then(|| size.to_text())
            }
            FieldKind::Choice { choices } => Some(lower()).filter(|name| names(choices).contains(&name.as_str())),
            FieldKind::Text | FieldKind::Colour => {
                (value.len() <= LONGEST_LINE && !value.bytes().any(|byte| byte < b' ')).then(|| value.into())
            }
        }
    }
}

impl FieldKind {
    fn allowed(&self) -> String {
        match self {
            Self::Int { min, max } => format!("a whole number from {min} to {max}"),
            Self::Size { min, max } => format!("WxH, each from {min} to {max}"),
            Self::Choice { choices } => format!("one of {}", joined(&names(choices), ", ")),
            Self::Flags { choices } => format!("any of {}", joined(&names(choices), ", ")),
            Self::Toggle => "on or off".into(),
            Self::Text | Self::Lines | Self::Colour => format!("one line of at most {LONGEST_LINE} characters"),
        }
    }
}

fn names(choices: &[ChoiceInfo]) -> Vec<&'static str> {
    choices.iter().map(|choice| choice.name).collect()
}
