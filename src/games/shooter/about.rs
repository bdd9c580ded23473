//! The shooter's declaration: options, actions and help.

use super::geometry::{HEIGHT, WIDTH};
use super::script::MAX_BYTES;
use crate::engine::{About, Action, Content, Icon, Kind, Pad, Place, Setting};

// Places in `ABOUT.actions`.
pub const UP: u8 = 0;
pub const DOWN: u8 = 1;
pub const LEFT: u8 = 2;
pub const RIGHT: u8 = 3;
pub const FIRE: u8 = 4;
pub const FOCUS: u8 = 5;
pub const BOMB: u8 = 6;
pub const SWAP: u8 = 7;

const BOMB_ICON: Icon = Icon("M4 14a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15 9l3-3m1-3v.1M21.5 6v.1");
const SWAP_ICON: Icon = Icon("M4 8h15l-4-4M20 16H5l4 4");

pub static ABOUT: About = About {
    tagline: "Weave through the bullets and bring down three bosses.",
    help: &[
        "Only the small core of your ship can be hit. Hold Focus to see it and to fly slowly. A bullet that brushes \
         past is a graze, and scores.",
        "A bomb clears every bullet, and still saves you if you press it just after a hit.",
        "Swap between gun, knife, spread and homing at any time. The knife is short, but it cuts small bullets. P capsules \
         make all four stronger, and flying near the top draws every pickup in.",
        "Keep hitting enemies to build a chain, which multiplies their points up to eight times. You get an extra \
         ship at 200,000 points and at every 600,000 after that.",
        "Classic mode is the plain game: falling enemies, one shot each, no bombs, and the whole ship can be hit.",
    ],
    mouse_hint: "Or drag to fly and fire",
    touch_hint: "Drag anywhere to fly and fire",
    options: &[
        Setting::new(
            "mode",
            "Mode",
            Kind::Choice(&[
                ("campaign", "Campaign"),
                ("endless", "Endless"),
                ("classic", "Classic"),
                ("practice", "Practice"),
            ]),
            "campaign",
        ),
        Setting::new(
            "difficulty",
            "Difficulty",
            Kind::Choice(&[("easy", "Easy"), ("normal", "Normal"), ("hard", "Hard")]),
            "normal",
        ),
        Setting::new(
            "weapon",
            "First weapon",
            Kind::Choice(&[("gun", "Gun"), ("knife", "Knife"), ("spread", "Spread"), ("homing", "Homing")]),
            "gun",
        ),
        Setting::new("stage", "Stage to practise", Kind::Int(1, 9), "1").not_in_form(),
        Setting::new("boss", "Boss to practise", Kind::Int(0, 99), "0").not_in_form(),
    ],
    actions: &[
        Action::UP.held().hint("Fly"),
        Action::DOWN.held().hint("Fly"),
        Action::LEFT.held().hint("Fly"),
        Action::RIGHT.held().hint("Fly"),
        Action::tap("fire", "Fire").held().keys("Space z").pad(Pad::A).hint("Fire"),
        Action::tap("focus", "Focus").held().keys("ShiftLeft ShiftRight").pad(Pad::RightShoulder).hint("Focus"),
        Action::tap("bomb", "Bomb").keys("x").pad(Pad::B).button(Place::Touch, BOMB_ICON).hint("Bomb"),
        Action::tap("swap", "Swap weapon").keys("c").pad(Pad::X).button(Place::Touch, SWAP_ICON).hint("Swap weapon"),
        Action::command("practice", "Practise a stage or boss").button(Place::Menu, Icon::GALLERY),
    ],
    content: Some(Content { noun: "a stage", max_bytes: MAX_BYTES, reads_bars: false }),
    fixed_frame: Some((WIDTH as u16, HEIGHT as u16)),
    daily: Some(&[("mode", "endless")]),
    preview: &[("mode", "practice"), ("stage", "1"), ("boss", "2")],
    ..About::new("shooter", "Shooter", super::open)
};
