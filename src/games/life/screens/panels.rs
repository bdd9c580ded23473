//! The panels that cover the playfield.

use super::Command;
use crate::engine::{Button, Card, Field, LibraryCommand, Panel, Result, form};
use crate::games::life::about::CONTENT;
use crate::games::life::catalogue::CLASSICS;
use crate::games::life::files::{Format, Overrides};
use crate::games::life::rules::sim::tree::Tree;

form! {
    pub struct GoToForm {
        generation: String = Field::text("Generation, such as 5000, 1e6 or 2^30"),
    }
}

pub fn go_to(present: u128) -> Panel {
    let form = GoToForm { generation: present.to_string() };
    Panel::new("Go to generation").form(&form).button(Button::new("Go", Command::GoTo).primary())
}

pub fn export() -> Panel {
    let mut panel = Panel::new("Save as a file").text(
        "RLE suits most patterns and most programs. Plaintext is a picture, without position or generation. \
         Macrocell holds vast regular patterns.",
    );
    for format in Format::ALL {
        let button = Button::new(format.label(), Command::Export(format));
        panel = panel.button(if format == Format::Rle { button.primary() } else { button });
    }
    panel
}

pub fn classics(tree: &mut Tree) -> Result<Panel> {
    let mut cards = Vec::new();
    for (index, classic) in (0..).zip(CLASSICS) {
        let pattern = classic.read(tree, Overrides::NONE)?;
        let button = Button::new(&pattern.name, Command::OpenClassic(index));
        cards.push(Card { picture: index.into(), note: format!("{}. {}", pattern.note, pattern.finder), button });
    }
    Ok(Panel::new("Patterns").gallery(cards).button(Button::new(CONTENT.library, LibraryCommand::Show)))
}
