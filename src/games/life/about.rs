//! Life's declaration: its attributes, actions and help.

use super::formats::MAX_BYTES;
use super::rule::MAX_SIDE;
use super::sim::MEMORY_MB;
use super::{Life, library};
use crate::engine::{About, Action, Choices, Content, Icon, Kind, Pad, Place, Setting};

pub static ABOUT: About = About {
    tagline: "Draw a few cells and watch what they become.",
    help: &[
        "Every cell is alive or dead, and all change together. A dead cell with exactly three live neighbours is \
         born; a live one with two or three survives. Options takes other rules, such as B36/S23, Seeds \
         or Maze, and worlds that wrap or have walls.",
        "Click a cell to change it, or drag to draw, running or paused. The right button erases and the middle one \
         pans; the wheel zooms. On a touch screen, one finger draws and two pan and zoom.",
        "Drag with Shift or the Select tool to select, then drag the selection to move it. Drop or paste an RLE, \
         plaintext, Life 1.05, Life 1.06 or macrocell file to open it; with the Select tool, pasting adds it to \
         what is there.",
    ],
    mouse_hint: "Drag to draw, wheel to zoom",
    touch_hint: "Drag to draw, pinch to zoom",
    options: OPTIONS,
    actions: ACTIONS,
    content: Some(Content { noun: "a pattern", max_bytes: MAX_BYTES, reads_bars: false }),
    recorded: false,
    zooms: true,
    preview: &[("trails", "on"), ("interval", "66")],
    ..About::new("life", "Life", Life::open)
};

/// In the order of `Topology`.
pub const WORLDS: Choices = &[("plane", "Endless plane"), ("torus", "Torus: edges wrap"), ("box", "Box: dead outside")];
const ENGINES: Choices = &[("auto", "Automatic"), ("tiles", "Tiles"), ("hashlife", "HashLife")];
const MEMORY: Kind = Kind::Int(*MEMORY_MB.start() as i32, *MEMORY_MB.end() as i32);

const OPTIONS: &[Setting] = &[
    Setting::new("rule", "Rule, or its name", Kind::Text, "").live(),
    Setting::new("world", "World", Kind::Choice(WORLDS), "").live(),
    Setting::new("size", "Size of torus or box", Kind::Size(0, MAX_SIDE as i32), "").live().shapes_box(),
    Setting::new("interval", "Milliseconds a step", Kind::Int(0, 60_000), "50").live(),
    Setting::new("stride", "Step size, power of 2", Kind::Int(0, 100), "0").live(),
    Setting::new("density", "Random fill, percent", Kind::Int(1, 100), "35").live(),
    Setting::new("engine", "Engine", Kind::Choice(ENGINES), "auto").live(),
    Setting::new("doubling", "Doubling jumps", Kind::Toggle, "off").live(),
    Setting::new("trails", "Trails", Kind::Toggle, "off").live(),
    Setting::new("graph", "Graph", Kind::Toggle, "off").live(),
    Setting::new("follow", "Follow pattern", Kind::Toggle, "off").live(),
    Setting::new("memory", "Memory cap in MB", MEMORY, "256").not_in_form(),
    Setting::new("pattern", "Built-in pattern", Kind::Choice(library::CHOICES), "gosper-gun").not_in_form(),
];

pub const SELECT: Icon = Icon("M4 8V4h4m3 0h2m3 0h4v4m0 3v2m0 3v4h-4m-3 0h-2m-3 0H4v-4m0-3v-2");
pub const PAN: Icon = Icon("M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3");
pub const FIT: Icon = Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m6-5h4v4h-4z");
pub const STEP: Icon = Icon("m6 6 8 6-8 6zm12 0v12");
pub const BACK: Icon = Icon("m18 6-8 6 8 6zM6 6v12");
pub const CUT: Icon = Icon("M7 4l9 12M17 4 8 16m1 2a2.5 2.5 0 1 0 0 .1m11-.1a2.5 2.5 0 1 0 0 .1");
pub const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
pub const PASTE: Icon = Icon("M9 3h6v4H9zM9 5H5v16h14V5h-4");
pub const ROTATE: Icon = Icon("M4 12h9v8H4zm5-7h4a6 6 0 0 1 6 6v2m-3-3 3 3 3-3");
pub const FLIP_ACROSS: Icon = Icon("M12 3v18M8 7v10H3zm8 0v10h5z");
pub const FLIP_DOWN: Icon = Icon("M3 12h18M7 8h10V3zm0 8h10v5z");
pub const BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
const GO_TO: Icon = Icon("m4 6 7 6-7 6m7-12 7 6-7 6m10-12v12");

const ACTIONS: &[Action] = &[
    Action::command("run", "Run or pause").keys("s Space").pad(Pad::A).hint("Run or pause"),
    Action::command("step", "Step").keys("n .").pad(Pad::RightShoulder).repeats().hint("Step"),
    Action::command("back", "Step back").keys("b ,").pad(Pad::LeftShoulder).repeats(),
    Action::command("faster", "Faster").keys("]").repeats(),
    Action::command("slower", "Slower").keys("[").repeats(),
    Action::command("up", "Pan up").keys("ArrowUp").pad(Pad::Up).repeats(),
    Action::command("down", "Pan down").keys("ArrowDown").pad(Pad::Down).repeats(),
    Action::command("left", "Pan left").keys("ArrowLeft").pad(Pad::Left).repeats(),
    Action::command("right", "Pan right").keys("ArrowRight").pad(Pad::Right).repeats(),
    Action::command("zoom-in", "Zoom in").keys("+ =").pad(Pad::Y).repeats(),
    Action::command("zoom-out", "Zoom out").keys("-").pad(Pad::X).repeats(),
    Action::command("fit", "Fit the pattern").keys("f").pad(Pad::B),
    Action::command("patterns", "Patterns").keys("l").button(Place::Bar, Icon::GALLERY).hint("Patterns"),
    Action::command("random", "Random fill").keys("x").button(Place::Menu, Icon::DICE),
    Action::command("clear", "Clear").keys("Delete Backspace").button(Place::Menu, BIN),
    Action::command("go-to", "Go to generation").keys("g").button(Place::Menu, GO_TO),
    Action::command("identify", "What is this?").keys("i").button(Place::Menu, Icon::BULB),
    Action::command("trails", "Trails").keys("t").button(Place::Menu, Icon::EYE),
    Action::command("population", "Population graph").keys("c").button(Place::Menu, Icon::CHART),
    Action::command("export", "Save as a file").button(Place::Menu, Icon::DOWNLOAD),
    Action::command("undo", "Undo").keys("Mod+z z").repeats(),
    Action::command("redo", "Redo").keys("Mod+Shift+z Mod+y y").repeats(),
    Action::command("draw", "Draw tool").keys("d"),
    Action::command("erase", "Erase tool").keys("e"),
    Action::command("select", "Select tool").keys("m"),
    Action::command("pan", "Pan tool").keys("h"),
    Action::command("select-all", "Select all, or nothing").keys("Mod+a"),
    Action::command("cut", "Cut").keys("Mod+x"),
    Action::command("copy", "Copy").keys("Mod+c"),
    Action::command("paste", "Paste").keys("v"),
    Action::command("rotate", "Rotate the selection").keys("o"),
    Action::command("flip-across", "Flip left to right").keys("j"),
    Action::command("flip-down", "Flip top to bottom").keys("k"),
    Action::command("nudge-up", "Move selection or cursor up").keys("Shift+ArrowUp").repeats(),
    Action::command("nudge-down", "Move selection or cursor down").keys("Shift+ArrowDown").repeats(),
    Action::command("nudge-left", "Move selection or cursor left").keys("Shift+ArrowLeft").repeats(),
    Action::command("nudge-right", "Move selection or cursor right").keys("Shift+ArrowRight").repeats(),
    Action::command("toggle", "Change the cell at the cursor").keys("a"),
];
