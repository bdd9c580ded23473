//! Writes JSON for the shell and the command line. serde_json would take a third of the smallest game's size budget.

use std::fmt::Write;

/// A value that can write itself as JSON.
pub trait Json {
    fn write(&self, out: &mut String);
}

/// A JSON object under construction: `Object::new().with("score", 3).with("head", [x, y])`.
#[derive(Clone, Debug, Default)]
#[expect(clippy::box_collection, reason = "a thin pointer travels in a register, which halves a chain of `with`")]
pub struct Object(Box<String>);

impl Object {
    pub fn new() -> Self {
        Self::default()
    }

    #[must_use]
    pub fn with(self, key: &str, value: impl Json) -> Self {
        self.with_dyn(key, &value)
    }

    // Not generic, so that the wasm holds one copy.
    #[inline(never)]
    fn with_dyn(mut self, key: &str, value: &dyn Json) -> Self {
        if !self.0.is_empty() {
            self.0.push(',');
        }
        key.write(&mut self.0);
        self.0.push(':');
        value.write(&mut self.0);
        self
    }

    pub fn finish(&self) -> String {
        let mut out = String::new();
        self.write(&mut out);
        out
    }
}

impl Json for Object {
    fn write(&self, out: &mut String) {
        out.push('{');
        out.push_str(&self.0);
        out.push('}');
    }
}

impl Json for str {
    fn write(&self, out: &mut String) {
        out.push('"');
        for letter in self.chars() {
            match letter {
                '"' | '\\' => out.extend(['\\', letter]),
                '\n' => out.push_str("\\n"),
                '\0'..='\x1f' | '\x7f'..='\u{9f}' => _ = write!(out, "\\u{:04x}", letter as u32),
                _ => out.push(letter),
            }
        }
        out.push('"');
    }
}

impl Json for String {
    fn write(&self, out: &mut String) {
        self.as_str().write(out);
    }
}

macro_rules! json_as_displayed {
    ($($kind:ty),*) => {$(
        impl Json for $kind {
            fn write(&self, out: &mut String) {
                _ = write!(out, "{self}");
            }
        }
    )*};
}
json_as_displayed!(bool, u8, u16, u32, u64, usize, i16, i32, i64, i128);

impl<T: Json + ?Sized> Json for &T {
    fn write(&self, out: &mut String) {
        (**self).write(out);
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}

impl<T: Json> Json for [T] {
    fn write(&self, out: &mut String) {
        write_list(&mut self.iter().map(|item| item as &dyn Json), out);
    }
}

#[inline(never)]
fn write_list(items: &mut dyn Iterator<Item = &dyn Json>, out: &mut String) {
    out.push('[');
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.push(',');
        }
        item.write(out);
    }
    out.push(']');
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        self.as_slice().write(out);
    }
}

impl<T: Json, const N: usize> Json for [T; N] {
    fn write(&self, out: &mut String) {
        self.as_slice().write(out);
    }
}

impl<A: Json, B: Json> Json for (A, B) {
    fn write(&self, out: &mut String) {
        [&self.0 as &dyn Json, &self.1].write(out);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_reads_back_unchanged() {
        let text = "a \"b\" \\ \n\r\t\u{1b}[0m \u{9b} 倉庫 </script>";
        let json = Object::new().with("text", text).with("list", [Some(-1), None]).finish();
        let read: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!(read, serde_json::json!({ "text": text, "list": [-1, null] }));
    }
}
