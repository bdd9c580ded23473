//! Screens as data. The shell has one renderer for each part, and writes every text as text.

mod button;

use serde::Serialize;
use tsify::Tsify;

pub use self::button::Button;
use super::form::Setting;
use super::{Colour, Entry, Fields, Form};

/// A titled screen of parts, with buttons below. A question is a text and two buttons.
#[derive(Clone, Serialize, Tsify)]
pub struct Panel {
    pub title: String,
    pub parts: Vec<Part>,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Part {
    Text { text: String },
    Form { entries: Vec<Entry> },
    Grid { columns: Vec<Setting>, rows: Vec<Fields>, most: usize },
    Table { headings: Vec<String>, rows: Vec<Row> },
    Gallery { cards: Vec<Card> },
    Bars { caption: String, bars: Vec<Bar> },
    Line { caption: String, heights: Vec<u32> },
}

impl Panel {
    pub fn new(title: &str) -> Self {
        Self { title: title.into(), parts: Vec::new(), buttons: Vec::new() }
    }

    pub fn text(self, text: &str) -> Self {
        self.part(Part::Text { text: text.into() })
    }

    /// Every field, with its value. Each button of the panel brings them back in [`Filled`](super::Filled).
    pub fn form(self, form: &impl Form) -> Self {
        self.part(Part::Form { entries: form.entries() })
    }

    /// Only the fields of that [`group`](super::Field::group).
    pub fn form_group(self, form: &impl Form, group: &str) -> Self {
        let entries = form.entries().into_iter().filter(|entry| entry.setting.group == Some(group)).collect();
        self.part(Part::Form { entries })
    }

    /// A form a row, which the player can add to and remove from.
    pub fn grid<F: Form>(self, rows: &[F], most_rows: usize) -> Self {
        let texts = |row: &F| row.entries().into_iter().map(|entry| (entry.setting.name.into(), entry.value)).collect();
        let columns = F::default().entries().into_iter().map(|entry| *entry.setting).collect();
        self.part(Part::Grid { columns, rows: rows.iter().map(texts).collect(), most: most_rows })
    }

    /// Without `headings`, the table has no heading row.
    pub fn table(self, headings: &[&str], rows: Vec<Row>) -> Self {
        self.part(Part::Table { headings: headings.iter().map(|&heading| heading.into()).collect(), rows })
    }

    /// Thumbnails are drawn as they scroll into view. Page anything past a few hundred cards.
    pub fn gallery(self, cards: Vec<Card>) -> Self {
        self.part(Part::Gallery { cards })
    }

    pub fn bar_chart(self, caption: &str, bars: Vec<Bar>) -> Self {
        self.part(Part::Bars { caption: caption.into(), bars })
    }

    /// Evenly spaced heights, in thousandths of the chart's.
    pub fn line_chart(self, caption: &str, heights: Vec<u32>) -> Self {
        self.part(Part::Line { caption: caption.into(), heights })
    }

    pub fn button(mut self, button: Button) -> Self {
        self.buttons.push(button);
        self
    }

    fn part(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }
}

/// A row of a table.
#[derive(Clone, Default, Serialize, Tsify)]
pub struct Row {
    pub cells: Vec<String>,
    /// A dot before the first cell.
    #[tsify(type = "string | null")]
    pub swatch: Option<Colour>,
    /// Struck through, as for a player who is out.
    pub struck: bool,
    pub buttons: Vec<Button>,
}

/// A card of a gallery. `pressed` on its button marks the current one, and `icon` gives it a badge.
#[derive(Clone, Serialize, Tsify)]
pub struct Card {
    /// What [`View::thumbnail`](super::View::thumbnail) is asked to draw.
    pub picture: u32,
    pub note: String,
    pub button: Button,
}

/// A horizontal bar. Its places are thousandths of the chart's width.
#[derive(Clone, Serialize, Tsify)]
pub struct Bar {
    pub label: String,
    #[tsify(type = "string")]
    pub colour: Colour,
    pub from: u32,
    pub to: u32,
    /// A tick, as for a median.
    pub mark: Option<u32>,
    /// The figure in words, beside the bar.
    pub text: String,
}
