//! The shooter's declaration: actions, content and help.

use super::catalogue::CATALOGUE;
use super::files::MAX_BYTES;
use super::rules::controls::{BOMB, DOWN, FIRE, FOCUS, LEFT, RIGHT, SWAP, UP};
use super::screens::ShooterCommand;
use crate::engine::Effect::{Hold, Tap};
use crate::engine::{About, Action, Content, Icon, Pad, Place};

const BOMB_ICON: Icon = Icon("M4 14a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15 9l3-3m1-3v.1M21.5 6v.1");
const SWAP_ICON: Icon = Icon("M4 8h15l-4-4M20 16H5l4 4");

/// The button that leads from a player's own stage back to the built-in ones.
pub const BUILT_IN: &str = "Built-in campaign";

pub const ABOUT: &About<ShooterCommand> = &About {
    help: &[
        "Only the small core of your ship can be hit. Hold Focus to see it and to fly slowly. A bullet that brushes \
         past is a graze, and scores.",
        "A bomb clears bullets, and still saves you if you press it just after a hit. On the upright field, \
         easy presses it for you.",
        "A thin line warns of a laser, and a faint bullet can't hurt until it sets off.",
        "Each upright ship has its own weapon and bomb. On the wide field, swap between gun, knife, spread and homing \
         at any time; the knife is short, but it cuts small bullets. P capsules make all of them stronger, and flying near the top draws every pickup in.",
        "Keep hitting enemies to build a chain, which multiplies their points up to eight times. Points earn extra ships.",
        "Classic mode is the plain game: falling enemies that die of one shot, only the gun and the knife, no bombs or \
         focus, and the whole ship can be hit.",
    ],
    actions: &[
        Action::up(Hold(UP)).hint("Fly"),
        Action::down(Hold(DOWN)).hint("Fly"),
        Action::left(Hold(LEFT)).hint("Fly"),
        Action::right(Hold(RIGHT)).hint("Fly"),
        Action::new("fire", "Fire", Hold(FIRE)).keys("Space z").pad(Pad::A).hint("Fire"),
        Action::new("focus", "Focus", Hold(FOCUS)).keys("ShiftLeft ShiftRight").pad(Pad::RightShoulder).hint("Focus"),
        Action::new("bomb", "Bomb", Tap(BOMB)).keys("x").pad(Pad::B).button(Place::Touch, BOMB_ICON).hint("Bomb"),
        Action::new("swap", "Swap weapon", Tap(SWAP))
            .keys("c")
            .pad(Pad::X)
            .button(Place::Touch, SWAP_ICON)
            .hint("Swap weapon"),
        Action::command("practice", "Practise a stage or boss", ShooterCommand::ShowPractice)
            .button(Place::Menu, Icon::GALLERY),
        Action::command("attacks", "Attack gallery", ShooterCommand::ShowAttacks).button(Place::Menu, Icon::EYE),
    ],
    content: Some(Content {
        noun: "a stage",
        library: "My stages",
        untitled: "Stage",
        built_in: BUILT_IN,
        extension: "txt",
        max_bytes: MAX_BYTES,
        reads_bars: false,
    }),
    catalogue: &CATALOGUE,
    daily: Some(&[("mode", "endless"), ("field", "tall")]),
    preview: &[("mode", "practice"), ("stage", "1"), ("boss", "2")],
    examples: &[
        ("Ring", include_str!("../../../levels/examples/ring.txt")),
        ("Spiral", include_str!("../../../levels/examples/spiral.txt")),
        ("Flower", include_str!("../../../levels/examples/flower.txt")),
        ("Fan", include_str!("../../../levels/examples/fan.txt")),
        ("Fireworks", include_str!("../../../levels/examples/fireworks.txt")),
    ],
    ..About::new("shooter", "Shooter", "Weave through the bullets and bring down the bosses.")
};
