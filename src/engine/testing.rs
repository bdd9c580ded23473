//! Help for games' native tests.

use super::{Object, Session};

/// Any of the engine's objects, such as a state or a screen, in a form that tests can index.
pub fn json(object: &Object) -> serde_json::Value {
    serde_json::from_str(&object.finish()).unwrap()
}

/// Presses and releases an action.
pub fn press(session: &mut Session, action: &str) {
    session.input(action, true).unwrap();
    session.input(action, false).unwrap();
}
