//! The things that a player can do, with the keys and buttons that do them.

use super::{Icon, Json, Object};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delivery {
    Tap,
    Hold,
    Command,
}

/// Where an action has a button.
#[derive(Clone, Copy)]
pub enum Place {
    Nowhere,
    /// In the menu behind the control row.
    Menu,
    /// In the control row while there is room, and in the menu. Needs an icon; two at most.
    Bar,
    /// Over the playfield, on touch screens, during play.
    Touch,
}

/// Buttons of the standard gamepad mapping. The left stick acts as the four directions; Start pauses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pad {
    A = 0,
    B = 1,
    X = 2,
    Y = 3,
    LeftShoulder = 4,
    RightShoulder = 5,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

#[derive(Clone, Copy)]
pub struct Action {
    pub(super) name: &'static str,
    label: &'static str,
    pub(super) delivery: Delivery,
    keys: &'static str,
    pub(super) pad: Option<Pad>,
    pub(super) seat: u8,
    place: Place,
    icon: Option<Icon>,
    hint: &'static str,
    repeats: bool,
}

impl Action {
    /// Taps on the arrows, WASD, the gamepad's directions and swipes.
    pub const UP: Self = Self::tap("up", "Up").keys("ArrowUp KeyW").pad(Pad::Up);
    pub const DOWN: Self = Self::tap("down", "Down").keys("ArrowDown KeyS").pad(Pad::Down);
    pub const LEFT: Self = Self::tap("left", "Left").keys("ArrowLeft KeyA").pad(Pad::Left);
    pub const RIGHT: Self = Self::tap("right", "Right").keys("ArrowRight KeyD").pad(Pad::Right);

    /// Each press reaches the next tick's [`Input::taps`](super::Input::taps), in order.
    pub const fn tap(name: &'static str, label: &'static str) -> Self {
        let (delivery, place) = (Delivery::Tap, Place::Nowhere);
        Self { name, label, delivery, keys: "", pad: None, seat: 0, place, icon: None, hint: "", repeats: false }
    }

    /// Reaches [`Game::command`](super::Game::command) at once, in any phase, and is not recorded.
    pub const fn command(name: &'static str, label: &'static str) -> Self {
        Self::tap(name, label).at_once()
    }

    /// Makes it show in [`Input::holds`](super::Input::holds) while it is down, and for one tick at least.
    pub const fn held(self) -> Self {
        Self { delivery: Delivery::Hold, ..self }
    }

    /// Makes it a command.
    pub const fn at_once(self) -> Self {
        Self { delivery: Delivery::Command, ..self }
    }

    /// Keys with spaces between. One character follows the letter (`s`, `+`); a longer name is a key position
    /// (`KeyW`, `ArrowUp`, `Space`, `Home`, `ShiftLeft`). `Mod+` (Ctrl or ⌘) and then `Shift+` may stand before either.
    /// The shell keeps Tab, Escape and `?`; it uses Enter to start, `p` to pause and `r` to restart if no action does.
    pub const fn keys(self, keys: &'static str) -> Self {
        Self { keys, ..self }
    }

    /// A swipe triggers the action that has the matching direction here.
    pub const fn pad(self, button: Pad) -> Self {
        Self { pad: Some(button), ..self }
    }

    /// The same action for another player, counted from 0. While [`Game::seats`](super::Game::seats) leaves that seat
    /// empty, it acts as seat 0's action with the same gamepad button.
    pub const fn for_seat(self, seat: u8, name: &'static str, label: &'static str) -> Self {
        Self { seat, name, label, ..self }
    }

    pub const fn button(self, place: Place, icon: Icon) -> Self {
        Self { place, icon: Some(icon), ..self }
    }

    /// Names it on the start screen. Actions with the same hint share a row: four arrows and "Steer".
    pub const fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    /// Repeats while a real key or gamepad button stays down.
    pub const fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }
}

impl Json for Action {
    fn write(&self, out: &mut String) {
        Object::new()
            .with("name", self.name)
            .with("label", self.label)
            .with("delivery", ["tap", "hold", "command"][self.delivery as usize])
            .with("keys", self.keys)
            .with("pad", self.pad.map(|button| button as u32))
            .with("seat", u32::from(self.seat))
            .with("place", ["nowhere", "menu", "bar", "touch"][self.place as usize])
            .with("icon", self.icon)
            .with("hint", self.hint)
            .with("repeats", self.repeats)
            .write(out);
    }
}
