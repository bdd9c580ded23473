//! A button of a panel, a toolbar, a table row, an ending or a message.

use std::ops::Deref;

use serde::Serialize;
use tsify::Tsify;

use crate::engine::{Icon, Order};

/// One pointer wide, as each step of building it moves it.
#[derive(Clone, Serialize, Tsify)]
pub struct Button(Box<ButtonInfo>);

impl Deref for Button {
    type Target = ButtonInfo;

    fn deref(&self) -> &ButtonInfo {
        &self.0
    }
}

#[derive(Clone, Serialize, Tsify)]
pub struct ButtonInfo {
    pub label: String,
    pub order: Order,
    pub icon: Option<Icon>,
    /// Present on a switch, or one of a set of tools.
    pub pressed: Option<bool>,
    pub disabled: bool,
    /// The main button of a panel, which Enter in a field presses.
    pub primary: bool,
    /// Acts again and again while it is held.
    pub repeats: bool,
    pub slider: Option<Slider>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Slider {
    pub value: u32,
    pub most: u32,
}

impl Button {
    /// Takes a game's command or one of the engine's.
    pub fn new(label: &str, order: impl Into<Order>) -> Self {
        Self(Box::new(ButtonInfo {
            label: label.into(),
            order: order.into(),
            icon: None,
            pressed: None,
            disabled: false,
            primary: false,
            repeats: false,
            slider: None,
        }))
    }

    /// In a toolbar, the icon stands for the label where there is no room for both.
    pub fn icon(mut self, icon: Icon) -> Self {
        self.0.icon = Some(icon);
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn disabled(mut self, disabled: bool) -> Self {
        self.0.disabled = disabled;
        self
    }

    pub fn primary(mut self) -> Self {
        self.0.primary = true;
        self
    }

    pub fn repeats(mut self) -> Self {
        self.0.repeats = true;
        self
    }

    /// In a toolbar: a slider from 0 to `most`, whose value comes back in [`Filled`](crate::engine::Filled).
    pub fn slider(mut self, value: u32, most: u32) -> Self {
        self.0.slider = Some(Slider { value, most });
        self
    }
}
