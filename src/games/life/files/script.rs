//! LifeViewer's script commands, which stand between `[[` and `]]` in comments. Those not known here are skipped.

use super::numbers::coordinate;
use crate::games::life::rules::caption::{Label, Script};
use crate::games::life::rules::rect::Cell;

/// More than any real script has.
const MAX_WORDS: usize = 20_000;
const MAX_WORD_BYTES: usize = 400;
const THOUSAND: i64 = 1000;

/// The words of the commands so far. A quoted text is one word, which keeps its opening mark.
#[derive(Default)]
pub struct Words {
    words: Vec<String>,
    is_open: bool,
}

impl Words {
    /// Whether a script has begun and not ended.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn add(&mut self, comment: &str) {
        let mut word = String::new();
        for letter in comment.chars().chain([' ']) {
            let is_end = if word.starts_with('"') { letter == '"' } else { letter.is_whitespace() };
            if !is_end {
                // Outside a script, a quotation mark is only prose.
                if word.len() < MAX_WORD_BYTES && (self.is_open || letter != '"') {
                    word.push(letter);
                }
                continue;
            }
            let word = std::mem::take(&mut word);
            if word == "[[" || word == "]]" {
                self.is_open = word == "[[";
            } else if self.is_open && !word.is_empty() && self.words.len() < MAX_WORDS {
                self.words.push(word);
            }
        }
    }

    /// Labels are placed from `origin`, the pattern's top left.
    pub fn script(&self, origin: Cell) -> Script {
        let mut script = Script::default();
        let mut is_first_view = true;
        let word = |index: usize| self.words.get(index).map_or("", String::as_str);
        for index in 0..self.words.len() {
            let number = |later: usize| thousandths(word(index + later));
            let count = number(1).map(|number| number / THOUSAND).filter(|&count| count > 0);
            let cells = |later: usize| number(later).map(|number| (number + THOUSAND / 2).div_euclid(THOUSAND).into());
            let is_on = word(index + 1) != "OFF";
            match word(index) {
                // The camera commands after these are for a later generation or another place.
                "T" | "POI" if count.is_some() || word(index) == "POI" => is_first_view = false,
                "ZOOM" | "Z" if is_first_view => script.zoom = number(1).and_then(scale).or(script.zoom),
                "X" if is_first_view => script.offset[0] = cells(1).unwrap_or(0),
                "Y" if is_first_view => script.offset[1] = cells(1).unwrap_or(0),
                "GPS" if is_first_view => script.steps_a_second = count.map(|count| count.min(60) as u32),
                "STEP" if is_first_view => script.generations_a_step.set(count.map(|count| count.min(1 << 30) as u32)),
                "AUTOSTART" => script.starts = is_on,
                "AUTOFIT" => script.follows = is_on,
                "STOP" => script.stop = count.map(|count| count as u128),
                "LOOP" => script.loop_at = count.map(|count| count as u128),
                "LABEL" => {
                    let text = (4..6).find_map(|later| word(index + later).strip_prefix('"'));
                    if let (Some(x), Some(y), Some(zoom), Some(text)) = (cells(1), cells(2), number(3), text) {
                        script.labels.push(Label { at: [origin[0] + x, origin[1] + y], zoom, text: text.into() });
                    }
                }
                _ => {}
            }
        }
        script
    }
}

/// A zoom in thousandths as pixels a cell: -4 is a quarter.
pub fn scale(zoom: i64) -> Option<f32> {
    let ratio = zoom.abs() as f32 / THOUSAND as f32;
    (zoom != 0).then(|| if zoom < 0 { 1.0 / ratio } else { ratio })
}

/// `-3`, `9.5` or `1/4`, without the bulk of a parser for floats.
fn thousandths(word: &str) -> Option<i64> {
    let small = |text: &str| coordinate(text).filter(|number| number.abs() < 1 << 50).map(|number| number as i64);
    if let Some((above, below)) = word.split_once('/') {
        return (small(above)? * THOUSAND).checked_div(small(below)?);
    }
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    small(&format!("{whole}{fraction:0<3.3}")).filter(|_| word.bytes().any(|letter| letter.is_ascii_digit()))
}

/// Comment lines with what a link's view and options do not hold, for a file whose top left is `origin`.
pub fn write(script: &Script, origin: Cell) -> String {
    let mut text = String::new();
    let counts =
        [("STEP", script.generations_a_step.get().map(u128::from)), ("STOP", script.stop), ("LOOP", script.loop_at)];
    for (command, count) in counts {
        if let Some(count) = count {
            text += &format!("#C [[ {command} {count} ]]\n");
        }
    }
    for Label { at: [x, y], zoom, text: words } in &script.labels {
        let zoom = if zoom % THOUSAND == 0 { (zoom / THOUSAND).to_string() } else { format!("{zoom}/{THOUSAND}") };
        text += &format!("#C [[ LABEL {} {} {zoom} \"{words}\" ]]\n", x - origin[0], y - origin[1]);
    }
    text
}
