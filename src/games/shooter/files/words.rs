//! A stage file's lines as words, and the words that give it its structure.

use crate::engine::text::{self, quote};
use crate::games::shooter::rules::script::vocabulary;

/// A result whose message still lacks its line number.
pub type Checked<T> = Result<T, String>;

const MAX_TITLE_LETTERS: usize = 28;

vocabulary!(
    /// The word that heads a block.
    Block { Pattern = "pattern", Enemy = "enemy", Wave = "wave", Stage = "stage" }
);

vocabulary!(
    /// The word that begins a command.
    Verb {
        Wait = "wait", Repeat = "repeat", End = "end", Fire = "fire", Look = "look", Health = "health",
        Score = "score", Drop = "drop", Title = "title", Fly = "fly", Go = "go", Use = "use", Stop = "stop",
        Spawn = "spawn", Part = "part", Attack = "attack", Backdrop = "backdrop", Send = "send", Clear = "clear",
        Midboss = "midboss", Boss = "boss", Laser = "laser", Let = "let", Ending = "ending",
    }
);

vocabulary!(
    /// A word that speaks of the whole file, wherever it stands.
    Remark { Harmless = "harmless", Field = "field" }
);

impl Block {
    pub fn verbs(self) -> &'static [Verb] {
        use Verb::*;
        match self {
            Self::Pattern => &[Fire, Wait, Repeat, End, Laser, Let],
            Self::Enemy => &[
                Look, Health, Score, Drop, Title, Fly, Go, Fire, Use, Stop, Spawn, Part, Attack, Wait, Repeat, End,
                Laser, Let,
            ],
            Self::Wave => &[Spawn, Wait, Repeat, End, Let],
            Self::Stage => &[Backdrop, Spawn, Send, Clear, Midboss, Boss, Wait, Repeat, End, Let, Ending],
        }
    }
}

/// A line with at least one word.
pub struct Line<'a> {
    pub number: usize,
    pub words: Vec<&'a str>,
}

impl Line<'_> {
    pub fn heading(&self) -> Option<Block> {
        Block::named(first(&self.words))
    }
}

/// Without comments, empty lines, or the punctuation that people put between words.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    let lines = text::lines(text).map(|(number, line)| {
        let code = line.split_once('#').map_or(line, |(code, _comment)| code);
        let words = code.split([' ', '\t', '\u{a0}', '\u{3000}', '=']);
        let words = words.map(|word| word.trim_matches([',', ';', ':', '"'])).filter(|word| !word.is_empty());
        Line { number, words: words.collect() }
    });
    lines.filter(|line| !line.words.is_empty()).collect()
}

/// The first word, or an empty one.
pub fn first<'a>(words: &[&'a str]) -> &'a str {
    words.first().copied().unwrap_or("")
}

/// All words but the first.
pub fn rest<'a, 'b>(words: &'b [&'a str]) -> &'b [&'a str] {
    words.get(1..).unwrap_or(&[])
}

pub fn title(words: &[&str]) -> String {
    words.join(" ").chars().take(MAX_TITLE_LETTERS).collect()
}

pub fn nothing_more(words: &[&str]) -> Checked<()> {
    match words.first() {
        Some(extra) => Err(format!("{} is one word too many", quote(extra))),
        None => Ok(()),
    }
}

/// The one of `choices` that `found` names, in any letter case.
pub fn one_of<T: Copy>(choices: &[T], word_of: fn(T) -> &'static str, found: &str) -> Checked<T> {
    choices.iter().copied().find(|&choice| word_of(choice).eq_ignore_ascii_case(found)).ok_or_else(|| {
        if found.starts_with(['+', '*', '/', '%']) {
            return format!("found {}: write a formula without spaces, or in brackets", quote(found));
        }
        let found = if found.is_empty() { "nothing".into() } else { quote(found) };
        let words: Vec<_> = choices.iter().copied().map(word_of).collect();
        format!("found {found} where one of these belongs: {}", words.join(", "))
    })
}
