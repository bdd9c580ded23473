//! An element's attributes, given on the command line as `NAME=VALUE`, and read as the shell reads them.

use std::path::Path;

use super::io::read_text;
use crate::engine::text::quote;
use crate::engine::{Console, Error, Listing, Result, Span};

/// These change nothing in a picture, so a tag's attributes can be pasted as they are.
const UNSEEN: [&str; 14] = [
    "poster",
    "save",
    "share-url",
    "sound",
    "music",
    "picker",
    "standalone",
    "fill-page",
    "editor",
    "id",
    "class",
    "style",
    "title",
    "aria-label",
];
const THEMES: [&str; 4] = ["page", "auto", "light", "dark"];
const CONTROLS: [&str; 4] = ["full", "minimal", "none", "scrub"];

pub struct Attributes {
    game: &'static Listing,
    /// Those that open the game.
    opening: Vec<(String, String)>,
    pub span: Span,
    pub is_figure: bool,
    /// Nothing where the theme is left to the page.
    pub is_dark: Option<bool>,
}

impl Attributes {
    pub fn read(game: &'static Listing, words: &[String]) -> Result<Self> {
        let mut read = Self { game, opening: Vec::new(), span: Span::default(), is_figure: false, is_dark: None };
        for word in words {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            read.take(&name.to_ascii_lowercase(), value)?;
        }
        Ok(read)
    }

    fn take(&mut self, name: &str, value: &str) -> Result<()> {
        let is_on = !["false", "off"].iter().any(|off| value.eq_ignore_ascii_case(off));
        match name {
            "at" => self.span.at = step(name, value)?.unwrap_or(0),
            "until" => self.span.until = step(name, value)?,
            "loop" => self.span.loops = is_on,
            "figure" => self.is_figure |= is_on,
            "controls" => self.is_figure |= keyword(name, value, CONTROLS)? == "scrub",
            "theme" => {
                self.is_dark = match keyword(name, value, THEMES)? {
                    "dark" => Some(true),
                    "light" => Some(false),
                    _ => None,
                };
            }
            "autoplay" if !is_on => {}
            "src" => {
                let limit = (self.game.declaration)().content.map_or(0, |content| content.max_bytes);
                // First, so that `data` wins as it does in the element.
                self.opening.insert(0, ("data".into(), read_text(Path::new(value), limit)?));
            }
            _ if UNSEEN.contains(&name) => {}
            _ => self.opening.push((name.into(), value.into())),
        }
        Ok(())
    }

    /// The game, at `at`.
    pub fn open(&self) -> Result<Box<dyn Console>> {
        let mut opening: Vec<_> = self.opening.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        opening.extend(self.is_figure.then_some(("figure", "")));
        let mut session = self.game.start(&opening)?;
        session.set_span(self.span);
        if self.span.at > 0 {
            session.seek(self.span.at)?;
            session.finish_work()?;
        }
        Ok(session)
    }

    /// Width over height: of the first attribute that shapes the box, or else the game's own.
    pub fn aspect(&self) -> f64 {
        let declaration = (self.game.declaration)();
        let given = |name: &str| self.opening.iter().find(|(given, _)| given == name).map(|(_, value)| value);
        let shaping = declaration.options.iter().filter(|setting| setting.shapes_box);
        let shape = shaping.filter_map(|setting| given(setting.name)).find_map(|value| {
            if value == "tall" {
                return Some(2.0 / 3.0);
            }
            let mut last_first = value.rsplit(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse::<f64>);
            let (height, width) = (last_first.next()?, last_first.next()?);
            (width * height > 0.0).then(|| width / height)
        });
        shape.unwrap_or(f64::from(declaration.aspect.width) / f64::from(declaration.aspect.height))
    }
}

fn step(name: &str, value: &str) -> Result<Option<u128>> {
    let digits = value.trim().replace([',', '_'], "");
    let refuse = |_| Error::new(format!("{name} must be a whole number from 0 up, not {}", quote(value)));
    (!digits.is_empty()).then(|| digits.parse().map_err(refuse)).transpose()
}

fn keyword(name: &str, value: &str, allowed: [&'static str; 4]) -> Result<&'static str> {
    let found = allowed.into_iter().find(|word| value.is_empty() || value.eq_ignore_ascii_case(word));
    found.ok_or_else(|| Error::new(format!("{name} must be one of {}, not {}", allowed.join(", "), quote(value))))
}
