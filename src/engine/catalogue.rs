//! Every rules version and every revision of built-in content that a stored link may name. Rows are only ever added.

use super::text::quote;
use super::{Error, Result};

pub struct Catalogue<Numbers: 'static> {
    pub versions: &'static [Version<Numbers>],
    pub revisions: &'static [Revision],
}

/// A new version is due whenever old inputs would play out differently. The rules read its numbers, never its number.
pub struct Version<Numbers> {
    pub number: u32,
    pub numbers: Numbers,
}

/// One state of a piece of built-in content: a maze, a level set, or files that only go together.
pub struct Revision {
    /// Empty where the game's content has only this one piece.
    pub name: &'static str,
    pub number: u32,
    pub files: &'static [LevelFile],
}

pub struct LevelFile {
    /// Under levels/.
    pub path: &'static str,
    pub text: &'static str,
}

/// Builds in a file by its path under levels/.
macro_rules! level_file {
    ($path:expr) => {
        $crate::engine::LevelFile {
            path: $path,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/", $path)),
        }
    };
}
pub(crate) use level_file;

impl Revision {
    /// As links store it: `rooms.1`.
    pub fn id(&self) -> String {
        if self.name.is_empty() { self.number.to_string() } else { format!("{}.{}", self.name, self.number) }
    }

    /// The text of its first file.
    pub fn text(&self) -> &'static str {
        self.files.first().map_or("", |file| file.text)
    }

    /// The text of the file with this name, less its folder, revision and extension.
    pub fn file(&self, name: &str) -> Option<&'static str> {
        self.files.iter().find(|file| file.name() == name).map(|file| file.text)
    }
}

impl LevelFile {
    fn name(&self) -> &'static str {
        let (_, file_name) = self.path.split_once('/').unwrap_or(("", self.path));
        file_name.split_once('.').map_or(file_name, |(name, _)| name)
    }
}

impl<Numbers> Catalogue<Numbers> {
    pub fn numbers(&self, version: u32) -> Result<&'static Numbers> {
        let found = self.versions.iter().find(|each| each.number == version);
        found.map(|version| &version.numbers).ok_or_else(|| missing(&format!("rules version {version}")))
    }

    /// The revision with the id that a link `stored`, or where that is empty, the newest of this name.
    pub fn revision(&self, name: &str, stored: &str) -> Result<&'static Revision> {
        let revisions = self.revisions.iter();
        if stored.is_empty() {
            let newest = revisions.filter(|each| each.name == name).max_by_key(|each| each.number);
            newest.ok_or_else(|| missing(&quote(name)))
        } else {
            revisions.into_iter().find(|each| each.id() == stored).ok_or_else(|| missing(&quote(stored)))
        }
    }
}

impl Catalogue<()> {
    /// For a game that has one version and no built-in content.
    pub const FIRST: Self = Self { versions: &[Version { number: 1, numbers: () }], revisions: &[] };
}

fn missing(what: &str) -> Error {
    Error::new(format!("This needs {what}, from a newer version of Pocket Arcade"))
}

/// A catalogue as the engine reads it, whatever its game's numbers are.
pub trait AnyCatalogue: Sync {
    fn newest_version(&self) -> u32;
    fn check_version(&self, version: u32) -> Result<()>;
    fn revisions(&self) -> &'static [Revision];
}

impl<Numbers: Sync> AnyCatalogue for Catalogue<Numbers> {
    fn newest_version(&self) -> u32 {
        self.versions.iter().map(|version| version.number).max().unwrap_or(1)
    }

    fn check_version(&self, version: u32) -> Result<()> {
        self.numbers(version).map(|_| ())
    }

    fn revisions(&self) -> &'static [Revision] {
        self.revisions
    }
}
