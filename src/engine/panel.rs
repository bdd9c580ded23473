//! Screens as data. The shell has one renderer for each part, and writes every text as text.

use std::fmt::Display;

use super::{Colour, Icon, Json, Object, Setting};

/// A titled screen of parts, with buttons below. A question is a text and two buttons.
pub struct Panel(Box<Contents>);

/// Boxed, like a button's parts, so that a chain of builder calls passes one pointer along and compiles small.
struct Contents {
    title: String,
    parts: Vec<Object>,
    buttons: Vec<Button>,
}

impl Panel {
    pub fn new(title: &str) -> Self {
        Self(Box::new(Contents { title: title.into(), parts: Vec::new(), buttons: Vec::new() }))
    }

    pub fn text(self, text: &str) -> Self {
        self.part(Object::new().with("text", text))
    }

    /// Fields with their values. A [`Button::submits`] sends them back, unchecked, with tabs between.
    pub fn form(self, fields: &[(Setting, String)]) -> Self {
        self.part(Object::new().with("form", fields))
    }

    /// A form of rows that the user can add to and remove from. It is sent back a line a row, with tabs between.
    pub fn grid(self, columns: &[Setting], rows: &[Vec<String>], most_rows: usize) -> Self {
        self.part(Object::new().with("grid", columns).with("rows", rows).with("most", most_rows))
    }

    /// Without `headings`, the table has no heading row.
    pub fn table(self, headings: &[&str], rows: &[Row]) -> Self {
        self.part(Object::new().with("table", headings).with("rows", rows))
    }

    /// Thumbnails are drawn as they scroll into view. Page anything past a few hundred cards.
    pub fn gallery(self, cards: &[Card]) -> Self {
        self.part(Object::new().with("gallery", cards))
    }

    pub fn bar_chart(self, caption: &str, bars: &[Bar]) -> Self {
        self.part(Object::new().with("bars", bars).with("caption", caption))
    }

    /// Evenly spaced heights, in thousandths of the chart's.
    pub fn line_chart(self, caption: &str, heights: &[u32]) -> Self {
        self.part(Object::new().with("line", heights).with("caption", caption))
    }

    pub fn button(mut self, button: Button) -> Self {
        self.0.buttons.push(button);
        self
    }

    fn part(mut self, part: Object) -> Self {
        self.0.parts.push(part);
        self
    }
}

impl Json for Panel {
    fn write(&self, out: &mut String) {
        let Contents { title, parts, buttons } = &*self.0;
        Object::new().with("title", title).with("parts", parts).with("buttons", buttons).write(out);
    }
}

/// A button of a panel, a toolbar, a table row or an ending.
pub struct Button(pub(super) Box<Wiring>);

pub(super) struct Wiring {
    pub command: &'static str,
    pub arg: String,
    looks: Object,
}

impl Button {
    /// An empty `command` only closes the panel.
    pub fn new(label: &str, command: &'static str) -> Self {
        Self(Box::new(Wiring { command, arg: String::new(), looks: Object::new().with("label", label) }))
    }

    pub fn arg(self, arg: impl Display) -> Self {
        self.arg_of(&arg)
    }

    fn arg_of(mut self, arg: &dyn Display) -> Self {
        self.0.arg = format!("{arg}");
        self
    }

    /// In a toolbar, the icon stands alone and the label becomes its tooltip.
    pub fn icon(self, icon: Icon) -> Self {
        self.look("icon", &icon)
    }

    /// Makes it a switch, or one of a set of tools.
    pub fn pressed(self, pressed: bool) -> Self {
        self.look("pressed", &pressed)
    }

    pub fn disabled(self, disabled: bool) -> Self {
        self.look("disabled", &disabled)
    }

    pub fn primary(self) -> Self {
        self.look("primary", &true)
    }

    /// Sends the panel's form or grid as the argument.
    pub fn submits(self) -> Self {
        self.look("submits", &true)
    }

    /// In a toolbar: a slider from 0 to `most`, which sends its value as the argument.
    pub fn slider(self, value: u32, most: u32) -> Self {
        self.look("slider", &[value, most])
    }

    fn look(mut self, key: &str, value: &dyn Json) -> Self {
        self.0.looks = self.0.looks.with(key, value);
        self
    }
}

impl Json for Button {
    fn write(&self, out: &mut String) {
        self.0.looks.clone().with("command", self.0.command).with("arg", &self.0.arg).write(out);
    }
}

/// A row of a table.
#[derive(Default)]
pub struct Row {
    pub cells: Vec<String>,
    /// A dot before the first cell.
    pub swatch: Option<Colour>,
    /// Struck through, as for a player who is out.
    pub struck: bool,
    pub button: Option<Button>,
}

impl Json for Row {
    fn write(&self, out: &mut String) {
        let row = Object::new().with("cells", &self.cells).with("swatch", self.swatch);
        row.with("struck", self.struck).with("button", &self.button).write(out);
    }
}

/// A card of a gallery. `pressed` on its button marks the current one, and `icon` gives it a badge.
pub struct Card {
    /// What [`Game::thumbnail`](super::Game::thumbnail) is asked to draw.
    pub picture: u32,
    pub note: String,
    pub button: Button,
}

impl Json for Card {
    fn write(&self, out: &mut String) {
        Object::new().with("picture", self.picture).with("note", &self.note).with("button", &self.button).write(out);
    }
}

/// A horizontal bar. Positions are thousandths of the chart's width.
pub struct Bar {
    pub label: String,
    pub colour: Colour,
    pub span: [u32; 2],
    /// A tick, as for a median.
    pub mark: Option<u32>,
    /// The figure in words, beside the bar.
    pub text: String,
}

impl Json for Bar {
    fn write(&self, out: &mut String) {
        let bar = Object::new().with("label", &self.label).with("colour", self.colour).with("span", self.span);
        bar.with("mark", self.mark).with("text", &self.text).write(out);
    }
}
