//! Help for games' native tests. It works a session by what is on screen.

use serde::Serialize;

use super::panel::Part;
use super::{Button, Filled, Notice, Panel, Playable, Press, Result, Session};

/// A state, a screen or anything else that crosses the boundary, in a form that tests can index.
pub fn json(value: &impl Serialize) -> serde_json::Value {
    serde_json::from_str(&super::json::write_json(value)).unwrap()
}

/// Presses and releases an action.
pub fn press<G: Playable>(session: &mut Session<G>, action: &str) {
    session.input(action, Press::Down).unwrap();
    session.input(action, Press::Up).unwrap();
}

/// A form with these fields filled in.
pub fn filled(fields: &[(&str, &str)]) -> Filled {
    Filled { fields: fields.iter().map(|&(name, text)| (name.into(), text.into())).collect(), ..Filled::default() }
}

/// The panel that was last shown. It empties the mail.
pub fn shown_panel<G: Playable>(session: &mut Session<G>) -> Panel {
    let panel = |notice| if let Notice::Panel { panel } = notice { Some(panel) } else { None };
    session.take_mail().notices.into_iter().rev().find_map(panel).expect("a panel")
}

/// What has been said or warned of. It empties the mail.
pub fn said<G: Playable>(session: &mut Session<G>) -> Vec<String> {
    let text = |notice| if let Notice::Say { text, .. } | Notice::Warn { text } = notice { Some(text) } else { None };
    session.take_mail().notices.into_iter().filter_map(text).collect()
}

/// Presses the first button with this label: in the last panel or message, or else in the card, toolbar or menu.
pub fn click<G: Playable>(session: &mut Session<G>, label: &str, filled: &Filled) -> Result<()> {
    let mut buttons = Vec::new();
    for notice in session.take_mail().notices.into_iter().rev() {
        match notice {
            Notice::Say { button, .. } => buttons.extend(button),
            Notice::Panel { panel } => buttons.extend(buttons_of(panel)),
            _ => {}
        }
    }
    let screen = session.screen();
    buttons.extend(screen.choices.into_iter().map(|card| card.button));
    let card = screen.ending.or(screen.invitation);
    buttons.extend(card.into_iter().flat_map(|card| [card.next].into_iter().chain(card.more)));
    buttons.extend(screen.toolbar.into_iter().chain(screen.menu));
    let labels: Vec<_> = buttons.iter().map(|button| button.label.clone()).collect();
    let button = buttons.into_iter().find(|button| button.label == label && !button.disabled);
    session.order(button.unwrap_or_else(|| panic!("no {label:?} among {labels:?}")).order.clone(), filled)
}

pub fn buttons_of(panel: Panel) -> Vec<Button> {
    let mut buttons = Vec::new();
    for part in panel.parts {
        match part {
            Part::Table { rows, .. } => buttons.extend(rows.into_iter().flat_map(|row| row.buttons)),
            Part::Gallery { cards } => buttons.extend(cards.into_iter().map(|card| card.button)),
            _ => {}
        }
    }
    buttons.extend(panel.buttons);
    buttons
}

/// For `#![proptest_config(…)]`: that many cases, the same ones in every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
