//! Sokoban's declaration: its attributes, actions and help.

use super::files::MAX_BYTES;
use super::game;
use crate::engine::{About, Action, Content, Icon, Kind, Pad, Place, Setting};

pub const MAX_STAGE: usize = 1_000_000;

const SETS: &[(&str, &str)] =
    &[("campaign", "Campaign"), ("classic", "Classic"), ("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")];
const SPEEDS: &[(&str, &str)] = &[("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast")];

pub const WAND: Icon = Icon("M4 20 15 9M16 3v2m5 3h-2m1-4-1.5 1.5M11 4l1 1.5M20 13l-1.5-1");
const INFO: Icon = Icon("M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-1v5m0-8h.1");

pub static ABOUT: About = About {
    tagline: "Push every box onto a goal.",
    help: &[
        "Push every box onto a goal. You can push one box at a time, and never pull, so think before you push one \
         against a wall. Undo goes all the way back, even through a restart.",
        "Click or tap the floor to walk there. Click a box to see where it can go, then click a dotted cell; or drag \
         the box there. The right button undoes. Pinch, or hold Ctrl and turn the wheel, to magnify.",
        "Hint shows the next push, or how far to undo. Solve plays the level out, and sets no record.",
        "Drop, paste or open a .sok, .xsb, .txt or .slc file to play its levels. Pasted LURD moves are played too.",
        "In the editor, paint with the pointer, or with the arrows and Space. Paint a mark again to remove it. The \
         sheet grows when you paint on its edge.",
    ],
    mouse_hint: "Click to walk, drag a box to push it",
    touch_hint: "Swipe to step. Tap to walk, or tap a box and then its place",
    preview: &[("set", "medium")],
    options: &[
        Setting::new("set", "Levels", Kind::Choice(SETS), "campaign").not_in_form(),
        Setting::new("level", "Level", Kind::Int(1, MAX_STAGE as i32), "").not_in_form(),
        Setting::new("warn", "Warn of hopeless pushes", Kind::Toggle, "on").live(),
        Setting::new("speed", "Walking speed", Kind::Choice(SPEEDS), "normal").live(),
    ],
    actions: &[
        Action::UP.at_once().repeats().hint("Walk"),
        Action::LEFT.at_once().repeats().hint("Walk"),
        Action::DOWN.at_once().repeats().hint("Walk"),
        Action::RIGHT.at_once().repeats().hint("Walk"),
        Action::command("undo", "Undo")
            .keys("z u Backspace Mod+z")
            .pad(Pad::B)
            .repeats()
            .button(Place::Bar, Icon::UNDO)
            .hint("Undo"),
        Action::command("redo", "Redo")
            .keys("y Mod+y Mod+Shift+z")
            .pad(Pad::X)
            .repeats()
            .button(Place::Menu, Icon::REDO),
        Action::command("restart", "Restart").keys("Home r").hint("Restart"),
        Action::command("levels", "Levels").keys("l").button(Place::Bar, Icon::GALLERY),
        Action::command("hint", "Hint").keys("h").pad(Pad::Y).button(Place::Menu, Icon::BULB).hint("Hint"),
        Action::command("solve", "Solve").button(Place::Menu, WAND),
        Action::command("details", "This level").keys("i").button(Place::Menu, INFO),
        Action::command("edit", "Level editor").keys("e").button(Place::Menu, Icon::PENCIL),
        Action::command("next", "Next level").keys("n").pad(Pad::RightShoulder),
        Action::command("previous", "Previous level").keys("b").pad(Pad::LeftShoulder),
        Action::command("paint", "Paint, in the editor").keys("Space").pad(Pad::A),
    ],
    content: Some(Content { noun: "levels", max_bytes: MAX_BYTES, reads_bars: true }),
    recorded: false,
    zooms: true,
    restart_question: "Start this stage again? Undo brings your moves back.",
    daily: Some(&[("set", "medium")]),
    ..About::new("sokoban", "Sokoban", game::open)
};
