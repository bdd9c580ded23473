//! The panels that cover the playfield.

use super::Command;
use super::pictures::Picture;
use crate::engine::{Button, Field, Host, Panel, Row, form};
use crate::games::life::Life;
use crate::games::life::files::Format;
use crate::games::life::jobs::identify::Verdict;
use crate::games::life::rules::rule::{Family, Rule, State};

/// From state 1.
const HISTORY_STATES: [&str; 6] =
    ["Alive", "Has lived", "Marked, alive", "Marked, dead", "Alive from the start", "Boundary"];
/// The most objects of a census that get a picture.
const MAX_OBJECTS: usize = 60;

form! {
    pub struct GoToForm {
        generation: String = Field::text("Generation, such as 5000, 1e6 or 2^30"),
    }
}

pub fn go_to(present: u128) -> Panel {
    let form = GoToForm { generation: present.to_string() };
    Panel::new("Go to generation").form(&form).button(Button::new("Go", Command::GoTo).primary())
}

pub fn export(rule: &Rule) -> Panel {
    let mut panel = Panel::new("Save as a file").text(
        "RLE suits most patterns and most programs. Plaintext is a picture of two states, without position or generation. \
         Macrocell holds vast regular patterns.",
    );
    for format in Format::ALL.into_iter().filter(|&format| format != Format::Plaintext || rule.states() == 2) {
        let button = Button::new(format.label(), Command::Export(format));
        panel = panel.button(if format == Format::Rle { button.primary() } else { button });
    }
    panel
}

pub fn states(rule: &Rule, pencil: State) -> Panel {
    let mut cards = Vec::new();
    for state in 1..usize::from(rule.states()) {
        let name = if rule.family == Family::History || state == 1 { HISTORY_STATES[state - 1] } else { "Dying" };
        let button = Button::new(&format!("State {state}"), Command::UseState(state as State));
        cards.push(Picture::State.card(state, button.pressed(state == usize::from(pencil)), name));
    }
    Panel::new("Draw in").gallery(cards)
}

impl Life {
    pub(in crate::games::life) fn show_verdict(&mut self, verdict: Verdict, host: &mut Host<Self>) {
        let document = self.document.get_mut();
        let is_as_opened = !document.is_drawn_on && document.selection().is_none();
        let name = verdict.name.as_deref().unwrap_or(if is_as_opened { &document.caption.name } else { "" });
        let mut panel = Panel::new(if name.is_empty() { "What is this?" } else { name }).text(&verdict.headline());
        if let Some(code) = &verdict.apgcode {
            let (cells, buttons) =
                (vec![format!("apgcode {code:.60}")], vec![Button::new("Copy", Command::CopyApgcode)]);
            panel = panel.table(&[], vec![Row { cells, buttons, ..Row::default() }]);
        }
        if let Some(census) = verdict.census_in_words() {
            let mut cards = Vec::new();
            for (index, tally) in verdict.census.iter().enumerate().take(MAX_OBJECTS) {
                let button = Button::new(&tally.counted(), Command::StampFound(index as u8));
                // One without a name already has its code on the button.
                let note = match (&tally.name, tally.short_code()) {
                    (Some(_), Some(code)) => format!("{}. {code}", tally.description),
                    _ => tally.description.clone(),
                };
                cards.push(Picture::Object.card(index, button, &note));
            }
            panel = panel.text(&format!("{census}. Pick one to stamp it on the board.")).gallery(cards);
        }
        self.verdict = Some(verdict);
        host.show(panel);
    }
}
