//! Declaring a field: its type, label, range and default.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use super::setting::ChoiceInfo;
use super::{Choice, Entry, FieldKind, Flags, Setting};
use crate::engine::text::whole;

/// A type that a field can hold.
pub trait FieldValue: Sized {
    /// Reads what `to_text` writes.
    fn from_text(text: &str) -> Option<Self>;
    fn to_text(&self) -> String;
}

macro_rules! whole_values {
    ($($Value:ty),*) => {$(
        impl FieldValue for $Value {
            fn from_text(text: &str) -> Option<Self> {
                whole(text)
            }

            fn to_text(&self) -> String {
                i64::from(*self).to_string()
            }
        }
    )*};
}
whole_values!(u8, i32, u32);

impl FieldValue for String {
    fn from_text(text: &str) -> Option<Self> {
        Some(text.into())
    }

    fn to_text(&self) -> String {
        self.clone()
    }
}

impl FieldValue for bool {
    fn from_text(text: &str) -> Option<Self> {
        Some(text == "on")
    }

    fn to_text(&self) -> String {
        if *self { "on" } else { "off" }.into()
    }
}

impl<T: FieldValue> FieldValue for Option<T> {
    fn from_text(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::from_text(text).map(Some) }
    }

    fn to_text(&self) -> String {
        self.as_ref().map(T::to_text).unwrap_or_default()
    }
}

/// Written `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FieldValue for Size {
    fn from_text(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', '×'])?;
        Some(Self::new(whole(width.trim())?, whole(height.trim())?))
    }

    fn to_text(&self) -> String {
        self.to_string()
    }
}

/// An option that is added after a release needs a default under which older links play as they did.
pub struct Field<T> {
    setting: Box<Setting>,
    default: T,
}

impl<T: FieldValue> Field<T> {
    fn new(label: &'static str, kind: FieldKind, default: T) -> Self {
        Self { setting: Setting::new(label, kind, default.to_text()), default }
    }

    /// Empty by default, for "the game decides", as with a rule that comes from the file.
    pub fn optional(mut self) -> Field<Option<T>> {
        self.setting.default.clear();
        Field { setting: self.setting, default: None }
    }

    /// A change goes to [`Game::adjust`](crate::engine::Game::adjust) and restarts nothing. In a played game such an
    /// option must not affect the rules.
    pub fn live(mut self) -> Self {
        self.setting.is_live = true;
        self
    }

    /// How the page stages the game, as with a fixed camera. It is live, is in no form, link or save, and so applies to
    /// a game from a link or a save too.
    pub fn staging(mut self) -> Self {
        self.setting.is_staging = true;
        self.live().not_in_form()
    }

    /// This attribute is `tall`, or ends in a width and a height, and so shapes the box. Of two, the first given does.
    pub fn shapes_box(mut self) -> Self {
        self.setting.shapes_box = true;
        self
    }

    /// The player's own content would override it, so a change in the options form goes back to the built-in.
    pub fn picks_built_in(mut self) -> Self {
        self.setting.picks_built_in = true;
        self
    }

    /// It names a game that overrules the other options, so it is in no form, and a change in one puts it back to its default.
    pub fn preset(mut self) -> Self {
        self.setting.is_preset = true;
        self.not_in_form()
    }

    /// Moves it from the options form to the one that [`Panel::form_group`](crate::engine::Panel::form_group) shows.
    pub fn group(mut self, group: &'static str) -> Self {
        self.setting.group = Some(group);
        self
    }

    /// An attribute only.
    pub fn not_in_form(mut self) -> Self {
        self.setting.group = None;
        self
    }

    pub fn into_default(self) -> T {
        self.default
    }

    pub fn entry(mut self, name: &'static str, value: &T) -> Entry {
        self.setting.name = name;
        Entry { setting: self.setting, value: value.to_text() }
    }
}

impl<T: FieldValue + Copy + Into<i64>> Field<T> {
    pub fn int(label: &'static str, range: RangeInclusive<T>, default: T) -> Self {
        Self::new(label, FieldKind::Int { min: (*range.start()).into(), max: (*range.end()).into() }, default)
    }
}

impl Field<Size> {
    pub fn size(label: &'static str, sides: RangeInclusive<i32>, default: Size) -> Self {
        Self::new(label, FieldKind::Size { min: *sides.start(), max: *sides.end() }, default)
    }
}

impl Field<bool> {
    pub fn toggle(label: &'static str, default: bool) -> Self {
        Self::new(label, FieldKind::Toggle, default)
    }
}

impl<T: Choice> Field<T> {
    pub fn choice(label: &'static str, default: T) -> Self {
        Self::choice_among(label, &T::all(), default)
    }

    pub fn choice_among(label: &'static str, allowed: &[T], default: T) -> Self {
        Self { setting: Setting::choice(label, describe(allowed), default.name()), default }
    }
}

impl<T: Choice> Field<Flags<T>> {
    pub fn flags(label: &'static str) -> Self {
        Self::new(label, FieldKind::Flags { choices: describe(&T::all()) }, Flags::of(&[]))
    }
}

impl Field<String> {
    /// One line, which the game checks itself.
    pub fn text(label: &'static str) -> Self {
        Self::new(label, FieldKind::Text, String::new())
    }

    /// A text of any length, for a form or for staging only.
    pub fn lines(label: &'static str) -> Self {
        Self::new(label, FieldKind::Lines, String::new())
    }

    /// As `text`, entered with a colour picker, which gives `#rrggbb`.
    pub fn colour(label: &'static str, default: &str) -> Self {
        Self::new(label, FieldKind::Colour, default.into())
    }
}

fn describe<T: Choice>(choices: &[T]) -> Vec<ChoiceInfo> {
    list(choices.len(), &|index| ChoiceInfo { name: choices[index].name(), label: choices[index].label() })
}

/// Apart, so that it is compiled once and not for each type of choice.
#[inline(never)]
fn list(count: usize, info: &dyn Fn(usize) -> ChoiceInfo) -> Vec<ChoiceInfo> {
    (0..count).map(info).collect()
}
