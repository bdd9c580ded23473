//! Writes plain data as JSON: whatever crosses the boundary, and `state`.
//!
//! The libraries for this can fail, so each field of each type carries code to pass an error up, and they link the
//! printing of floats. Here nothing fails: what JSON can't hold is a mistake in the program, and panics.

use std::fmt::{self, Display, Write};

use serde::ser::{self, Impossible, Serialize};

/// For values with no floats or bytes in them, whose maps have text for keys.
pub fn write_json(value: &impl Serialize) -> String {
    let mut writer = Writer(String::new());
    writer.value(value);
    writer.0.pop();
    writer.0
}

/// Every value is written with a comma after it, and a closing bracket takes the last one back.
struct Writer(String);

#[derive(Debug)]
enum Never {}

type Written<T = ()> = Result<T, Never>;

impl Writer {
    fn value(&mut self, value: &(impl Serialize + ?Sized)) {
        let Ok(()) = value.serialize(self);
    }

    #[inline(never)]
    fn word(&mut self, word: &dyn Display) {
        _ = write!(self.0, "{word},");
    }

    #[inline(never)]
    fn text(&mut self, text: &str) {
        self.0.push('"');
        for letter in text.chars() {
            match letter {
                '"' | '\\' | ..' ' => _ = write!(self.0, "\\u{:04x}", letter as u64),
                _ => self.0.push(letter),
            }
        }
        self.0.push_str("\",");
    }

    #[inline(never)]
    fn key(&mut self, name: &str) {
        self.text(name);
        self.end_with(":");
    }

    #[inline(never)]
    fn open(&mut self, bracket: char) -> Written<&mut Self> {
        self.0.push(bracket);
        Ok(self)
    }

    /// Puts a mark in place of the last comma.
    #[inline(never)]
    fn end_with(&mut self, mark: &str) {
        if self.0.ends_with(',') {
            self.0.pop();
        }
        self.0.push_str(mark);
    }
}

macro_rules! as_words {
    ($($method:ident($Value:ty as $Printed:ty),)*) => {$(
        fn $method(self, value: $Value) -> Written {
            self.word(&<$Printed>::from(value));
            Ok(())
        }
    )*};
}

macro_rules! not_plain {
    ($($method:ident($($Argument:ty),*) -> $Ok:ty,)*) => {$(
        fn $method(self, $(_: $Argument),*) -> Written<$Ok> {
            panic!("not plain data")
        }
    )*};
}

impl ser::Serializer for &mut Writer {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Impossible<(), Never>;
    type SerializeTupleVariant = Self;
    type SerializeStructVariant = Impossible<(), Never>;

    as_words! {
        serialize_bool(bool as bool),
        serialize_i8(i8 as i64),
        serialize_i16(i16 as i64),
        serialize_i32(i32 as i64),
        serialize_i64(i64 as i64),
        serialize_i128(i128 as i128),
        serialize_u8(u8 as i64),
        serialize_u16(u16 as i64),
        serialize_u32(u32 as i64),
        serialize_u64(u64 as u64),
        serialize_u128(u128 as u128),
    }

    not_plain! {
        serialize_f32(f32) -> (),
        serialize_f64(f64) -> (),
        serialize_char(char) -> (),
        serialize_bytes(&[u8]) -> (),
        serialize_unit() -> (),
        serialize_unit_struct(&'static str) -> (),
        serialize_tuple_struct(&'static str, usize) -> Self::SerializeTupleStruct,
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> Self::SerializeStructVariant,
    }

    fn serialize_str(self, text: &str) -> Written {
        self.text(text);
        Ok(())
    }

    fn serialize_none(self) -> Written {
        self.word(&"null");
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Written {
        self.serialize_str(variant)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, variant: &str, value: &T) -> Written {
        self.open('{')?.key(variant);
        self.value(value);
        self.end_with("},");
        Ok(())
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, variant: &str, _: usize) -> Written<Self> {
        self.open('{')?.key(variant);
        self.open('[')
    }

    fn serialize_seq(self, _: Option<usize>) -> Written<Self> {
        self.open('[')
    }

    fn serialize_tuple(self, _: usize) -> Written<Self> {
        self.open('[')
    }

    fn serialize_map(self, _: Option<usize>) -> Written<Self> {
        self.open('{')
    }

    fn serialize_struct(self, _: &str, _: usize) -> Written<Self> {
        self.open('{')
    }
}

/// Implements one of serde's traits for the inside of a list or an object.
macro_rules! inside {
    ($Trait:ident closed by $end:literal, $($methods:tt)*) => {
        impl ser::$Trait for &mut Writer {
            type Ok = ();
            type Error = Never;

            $($methods)*

            fn end(self) -> Written {
                self.end_with($end);
                Ok(())
            }
        }
    };
}

inside! { SerializeSeq closed by "],",
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }
}

inside! { SerializeTuple closed by "],",
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }
}

inside! { SerializeTupleVariant closed by "]},",
    fn serialize_field<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }
}

inside! { SerializeMap closed by "},",
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        self.value(key);
        self.end_with(":");
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }
}

inside! { SerializeStruct closed by "},",
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Written {
        self.key(name);
        value.serialize(&mut **self)
    }
}

impl ser::Error for Never {
    fn custom<T: Display>(_: T) -> Self {
        panic!("not plain data")
    }
}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::Value;

    use super::*;
    use crate::engine::testing::seeded;

    #[derive(Debug, serde::Serialize)]
    enum Kind {
        Bare,
        Holding(Vec<(i32, Option<String>)>),
        Pair(bool, u64),
    }

    #[derive(Debug, serde::Serialize)]
    struct Inner {
        text: String,
        flag: bool,
    }

    #[derive(Debug, serde::Serialize)]
    struct Outer {
        kinds: [Kind; 3],
        #[serde(flatten)]
        inner: Inner,
        large: u64,
    }

    proptest! {
        #![proptest_config(seeded(200))]
        #[test]
        fn it_means_what_serde_json_does(pairs: Vec<(i32, Option<String>)>, text in "[\0-~é,]*", flag: bool, large: u64) {
            let value = Outer { kinds: [Kind::Bare, Kind::Holding(pairs), Kind::Pair(flag, large)], inner: Inner { text, flag }, large };
            prop_assert_eq!(serde_json::from_str::<Value>(&write_json(&value)).unwrap(), serde_json::to_value(&value).unwrap());
        }
    }
}
