//! The one error type: a sentence for the user that names the cause.

use std::fmt;

/// One pointer wide, so that a `Result` is cheap to pass up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Message>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Message(String);

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Message(message.into())))
    }

    /// An error in a file. Lines count from 1.
    pub fn at_line(line: usize, message: impl AsRef<str>) -> Self {
        Self::new(format!("line {line}: {}", message.as_ref()))
    }

    pub fn message(&self) -> &str {
        &self.0.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}
