//! The built-in patterns in their groups, to open or to stamp.

use serde::{Deserialize, Serialize};

use super::Command;
use super::pictures::Picture;
use crate::engine::{Button, Card, Cue, Host, Icon, LibraryCommand, Panel, Result, Row};
use crate::games::life::Life;
use crate::games::life::about::CONTENT;
use crate::games::life::catalogue::{Classic, GROUPS, Group};
use crate::games::life::files::Overrides;
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::sim::tree::Tree;

const UNTICKED: Icon = Icon("M4 4h16v16H4z");
const TICKED: Icon = Icon("M4 4h16v16H4zm4 8 3 3 5-6");

/// How the player last left the panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shelf {
    /// Counted from 1; 0 is all of them.
    group: u8,
    /// Whether a pattern is added to the board, and does not replace it.
    stamps: bool,
}

pub fn card_of(classic: Classic, tree: &mut Tree, command: Command) -> Result<Card> {
    let pattern = classic.read(tree, Overrides::NONE)?;
    let note = format!("{}. {}", pattern.note, pattern.finder);
    Ok(Picture::Classic.card(classic.place(), Button::new(&pattern.name, command), &note))
}

impl Life {
    pub(super) fn show_classics(&mut self, shelf: Shelf, host: &mut Host<Self>) -> Result<()> {
        self.shelf = shelf;
        let tree = &mut self.document.get_mut().universe.tree;
        let switch = |label: &str, to: Shelf| Button::new(label, Command::Browse(to)).pressed(to == shelf);
        let mut groups = Row { buttons: vec![switch("All", Shelf { group: 0, ..shelf })], ..Row::default() };
        for (group, Group { name, .. }) in (1..).zip(GROUPS) {
            // A table can only tell that it is too wide if none of its labels can wrap.
            let unbroken: String = name.chars().map(|letter| if letter == ' ' { '\u{a0}' } else { letter }).collect();
            groups.buttons.push(switch(&unbroken, Shelf { group, ..shelf }));
        }
        let mut panel = Panel::new("Patterns").table(&[], vec![groups]);
        let mut places = 0..0;
        for (group, Group { name, about, count }) in (1..).zip(GROUPS) {
            places = places.end..places.end + count;
            if shelf.group != 0 && shelf.group != group {
                continue;
            }
            let mut cards = Vec::new();
            for place in places.clone() {
                cards.push(card_of(Classic::at(place.into()), tree, Command::PickClassic(place))?);
            }
            panel = panel.text(&format!("{name}: {about}")).gallery(cards);
        }
        let stamp = Button::new("Stamp on my board", Command::Browse(Shelf { stamps: !shelf.stamps, ..shelf }));
        host.show(
            panel
                .button(Button::new("Tour", Command::ShowTourStop(0)))
                .button(Button::new(CONTENT.library, LibraryCommand::Show))
                .button(stamp.icon(if shelf.stamps { TICKED } else { UNTICKED }).pressed(shelf.stamps)),
        );
        Ok(())
    }

    pub(super) fn pick_classic(&mut self, classic: Classic, host: &mut Host<Self>) -> Result<()> {
        if !self.shelf.stamps {
            return self.open_classic(classic, host);
        }
        let universe = &mut self.document.get_mut().universe;
        let rule = universe.rule();
        let pattern = classic.read(&mut universe.tree, Overrides::NONE)?;
        let cells = pattern.cells_for(&mut universe.tree, &rule)?;
        self.stamp(&cells, host)?;
        let own_rule = pattern.rule.unwrap_or(Rule::LIFE);
        if own_rule.table != rule.table {
            host.say(&format!("{} is made for the rule {own_rule}", pattern.name));
        }
        host.cue(Cue::PICKUP);
        Ok(())
    }
}
