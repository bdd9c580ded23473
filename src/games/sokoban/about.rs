//! Sokoban's declaration: its actions and help.

use super::catalogue::CATALOGUE;
use super::files::{MAX_BYTES, Way};
use super::rules::Direction;
use super::screens::{Command, Key, icons};
use crate::engine::{About, Action, Content, Effect, Icon, Pad, Place};

const fn key(name: &'static str, label: &'static str, key: Key) -> Action<Command> {
    Action::command(name, label, Command::Key(key))
}

const fn walk(direction: Direction) -> Effect<Command> {
    Effect::Command(Command::Key(Key::Arrow(direction)))
}

pub const ABOUT: About<Command> = About {
    help: &[
        "Push every box onto a goal. You can push one box at a time, and never pull, so think before you push one \
         against a wall. Undo goes all the way back, even through a restart, and a level that you leave waits for you.",
        "Click or tap the floor to walk there. Drag a box to where it should go; or click it, and then a dotted cell. \
         The right button undoes. Pinch, or hold Ctrl and turn the wheel, to magnify.",
        "Hint shows the next push, or how far to undo. Solve plays the level out, and sets no record.",
        "Stuck? Tools has bookmarks, a seek bar over your moves, and reverse play, in which \
         you pull the boxes off the goals until they meet your game; Space lets go of them. After a win, Shorten \
         looks for a better solution near yours.",
        "Drop, paste or open a .sok, .xsb, .txt or .slc file to play its levels. Pasted moves are played too.",
        "In the editor, paint with the pointer, or with the arrows and Space. Paint a mark again to remove it. The \
         sheet grows when you paint on its edge. What you draw is kept in My levels.",
    ],
    actions: &[
        Action::up(walk(Direction::Up)).repeats().hint("Walk"),
        Action::left(walk(Direction::Left)).repeats().hint("Walk"),
        Action::down(walk(Direction::Down)).repeats().hint("Walk"),
        Action::right(walk(Direction::Right)).repeats().hint("Walk"),
        key("undo", "Undo", Key::Undo)
            .keys("z u Backspace Mod+z")
            .pad(Pad::B)
            .repeats()
            .button(Place::Essential, Icon::UNDO)
            .hint("Undo"),
        key("redo", "Redo", Key::Redo).keys("y Mod+y Mod+Shift+z").pad(Pad::X).repeats().button(Place::Bar, Icon::REDO),
        Action::new("restart", "Restart", Effect::Restart).keys("Home r").hint("Restart"),
        key("hint", "Hint", Key::Hint).keys("h").pad(Pad::Y).button(Place::Bar, Icon::BULB).hint("Hint"),
        key("levels", "Levels", Key::Levels).keys("l").button(Place::Bar, Icon::GALLERY),
        key("solution", "Show solution", Key::ShowSolution).button(Place::Kept, icons::FOOTPATH),
        key("solve", "Solve", Key::Solve).button(Place::Menu, icons::WAND),
        key("seekbar", "Tools", Key::SeekBar).keys("t").button(Place::Menu, icons::SLIDER),
        // The row of tools has buttons for these.
        key("bookmarks", "Bookmarks", Key::Bookmarks).keys("k"),
        key("bookmark", "Bookmark this position", Key::Bookmark).keys("m"),
        key("reverse", "Reverse play", Key::Reverse).keys("v"),
        key("details", "This level", Key::Details).keys("i").button(Place::Menu, icons::INFO),
        key("edit", "Level editor", Key::Editor).keys("e").button(Place::Menu, Icon::PENCIL),
        key("next", "Next level", Key::Turn(Way::Next)).keys("n").pad(Pad::RightShoulder),
        key("previous", "Previous level", Key::Turn(Way::Previous)).keys("b").pad(Pad::LeftShoulder),
        key("paint", "Paint in the editor, or let go in reverse", Key::Space).keys("Space").pad(Pad::A),
    ],
    content: Some(Content {
        noun: "levels",
        library: "My levels",
        untitled: "Levels",
        built_in: "Built-in levels",
        extension: "sok",
        max_bytes: MAX_BYTES,
        reads_bars: true,
    }),
    catalogue: &CATALOGUE,
    zooms: true,
    steps: "moves",
    restart_question: Some("Start this stage again? Undo brings your moves back."),
    daily: Some(&[("set", "medium")]),
    preview: &[("set", "medium")],
    ..About::new("sokoban", "Sokoban", "Push every box onto a goal.")
};
