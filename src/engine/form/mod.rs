//! Typed options and forms. Text from an attribute, a link or a panel becomes a type here, once.

mod choice;
mod field;
mod setting;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub(crate) use self::choice::choices;
pub use self::choice::{Choice, Flags};
pub use self::field::{Field, FieldValue, Size};
pub use self::setting::{FieldKind, OPTIONS_GROUP, Setting};
use super::text::quote;
use super::{Error, Result};

/// Unchecked texts, each after the name of its field.
#[tsify::declare]
pub type Fields = Vec<(String, String)>;

/// What the player had entered when they pressed a button.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub struct Filled {
    /// Of the panel's forms.
    pub fields: Fields,
    /// Of the panel's grid.
    pub rows: Vec<Fields>,
    /// Where the button is a slider.
    pub slider: u32,
}

/// A field with its value in its one spelling.
#[derive(Clone, Serialize, Tsify)]
pub struct Entry {
    pub setting: Box<Setting>,
    pub value: String,
}

/// A struct made by [`form!`].
pub trait Form: Clone + Default + PartialEq + 'static {
    fn entries(&self) -> Vec<Entry>;

    /// Takes a text that the field's setting has checked.
    fn put(&mut self, name: &str, checked: &str);

    /// Sets a field from an attribute or a link. A refusal calls it by its name.
    fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let entry = self.entries().into_iter().find(|entry| entry.setting.name == name);
        let entry = entry.ok_or_else(|| Error::new(format!("there is no option {}", quote(name))))?;
        self.put(name, &entry.setting.check(text, name)?);
        Ok(())
    }

    /// A copy with what the player entered. A refusal calls the field by its label.
    fn with(&self, fields: &Fields) -> Result<Self> {
        let mut form = self.clone();
        for Entry { setting, .. } in self.entries() {
            if let Some((_, text)) = fields.iter().find(|(name, _)| name == setting.name) {
                form.put(setting.name, &setting.check(text, setting.label)?);
            }
        }
        Ok(form)
    }
}

/// Declares a struct whose fields are named, labelled and checked: `berries: u32 = Field::int("Berries", 1..=10, 1),`.
macro_rules! form {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $Form:ident { $($(#[$note:meta])* $name:ident: $Value:ty = $field:expr),* $(,)? }
    ) => {
        $(#[$meta])*
        #[derive(Clone, PartialEq)]
        $visibility struct $Form {
            $($(#[$note])* pub $name: $Value,)*
        }

        impl Default for $Form {
            fn default() -> Self {
                Self { $($name: $crate::engine::Field::<$Value>::into_default($field),)* }
            }
        }

        impl $crate::engine::Form for $Form {
            fn entries(&self) -> Vec<$crate::engine::Entry> {
                vec![$($crate::engine::Field::<$Value>::entry($field, stringify!($name), &self.$name),)*]
            }

            fn put(&mut self, name: &str, checked: &str) {
                $(if name == stringify!($name)
                    && let Some(value) = <$Value as $crate::engine::FieldValue>::from_text(checked)
                {
                    self.$name = value;
                })*
            }
        }
    };
}
pub(crate) use form;
