//! Light Cycles: races that you set up and watch, and duels that you ride.

pub mod arena;
mod builtin;
mod colour;
pub mod computer;
mod duel;
mod editor;
mod game;
mod odds;
mod race;
pub mod roster;
mod screens;
mod steering;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
pub mod trial;
mod view;

use crate::engine::{About, Action, Choices, Content, Icon, Kind, Pad, Place, Setting};

const FLAG: Icon = Icon("M5 21V4h14l-3 4 3 4H5");
const SWORDS: Icon = Icon("M4 4l15 15M20 4 5 19m-1-5 6 6m4 0 6-6");
const BOLT: Icon = Icon("M13 3 5 14h6l-1 7 9-11h-6z");

const MODES: Choices = &[("race", "Race"), ("duel", "Duel")];
const PACES: Choices =
    &[("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast"), ("turbo", "Turbo"), ("instant", "Instant")];
const RIDERS: Choices =
    &[("none", "Nobody"), ("person", "Person"), ("easy", "Easy bot"), ("medium", "Medium bot"), ("hard", "Hard bot")];
const SPEEDS: Choices = &[("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast")];

/// The part of `OPTIONS` that makes up the duel's own form.
const DUEL_OPTIONS: std::ops::Range<usize> = 3..13;
static OPTIONS: [Setting; 14] = [
    Setting::new("mode", "Mode", Kind::Choice(MODES), "race"),
    Setting::new("roster", "Roster", Kind::Choice(builtin::ROSTERS), "classic").not_in_form(),
    Setting::new("pace", "Pace of a race", Kind::Choice(PACES), "normal").live(),
    Setting::new("rider1", "Rider 1", Kind::Choice(RIDERS.split_at(1).1), "person").not_in_form(),
    Setting::new("rider2", "Rider 2", Kind::Choice(RIDERS), "medium").not_in_form(),
    Setting::new("rider3", "Rider 3", Kind::Choice(RIDERS), "none").not_in_form(),
    Setting::new("rider4", "Rider 4", Kind::Choice(RIDERS), "none").not_in_form(),
    Setting::new("directions", "Directions", Kind::Choice(&[("4", "Four"), ("8", "Eight")]), "4").not_in_form(),
    Setting::new("speed", "Speed", Kind::Choice(SPEEDS), "normal").not_in_form(),
    Setting::new("wins", "Rounds to win", Kind::Int(1, 20), "3").not_in_form(),
    Setting::new("boost", "Boost", Kind::Toggle, "off").not_in_form(),
    Setting::new("arena", "Arena", Kind::Choice(builtin::ARENAS), "open"),
    Setting::new("size", "Size", Kind::Size(1, arena::MAX_SIDE), "").shapes_box(),
    Setting::new("ranking", "Live ranking", Kind::Toggle, "on").live(),
];

const BOOST: Action = Action::tap("boost", "Boost").held().pad(Pad::A);

/// Each person has five controls: up, left, down, right and boost.
const CONTROLS_A_PERSON: u8 = 5;
const ACTIONS: &[Action] = &[
    Action::UP.keys("ArrowUp").hint("Steer"),
    Action::LEFT.keys("ArrowLeft").hint("Steer"),
    Action::DOWN.keys("ArrowDown").hint("Steer"),
    Action::RIGHT.keys("ArrowRight").hint("Steer"),
    BOOST.keys("Space").hint("Boost").button(Place::Touch, BOLT),
    Action::UP.for_seat(1, "up2", "Player 2 up").keys("KeyW").hint("Player 2"),
    Action::LEFT.for_seat(1, "left2", "Player 2 left").keys("KeyA").hint("Player 2"),
    Action::DOWN.for_seat(1, "down2", "Player 2 down").keys("KeyS").hint("Player 2"),
    Action::RIGHT.for_seat(1, "right2", "Player 2 right").keys("KeyD").hint("Player 2"),
    BOOST.for_seat(1, "boost2", "Player 2 boost").keys("KeyQ"),
    Action::UP.for_seat(2, "up3", "Player 3 up").keys("KeyI").hint("Player 3"),
    Action::LEFT.for_seat(2, "left3", "Player 3 left").keys("KeyJ").hint("Player 3"),
    Action::DOWN.for_seat(2, "down3", "Player 3 down").keys("KeyK").hint("Player 3"),
    Action::RIGHT.for_seat(2, "right3", "Player 3 right").keys("KeyL").hint("Player 3"),
    BOOST.for_seat(2, "boost3", "Player 3 boost").keys("KeyU"),
    Action::UP.for_seat(3, "up4", "Player 4 up").keys("Numpad8 KeyG").hint("Player 4"),
    Action::LEFT.for_seat(3, "left4", "Player 4 left").keys("Numpad4 KeyV").hint("Player 4"),
    Action::DOWN.for_seat(3, "down4", "Player 4 down").keys("Numpad5 KeyB").hint("Player 4"),
    Action::RIGHT.for_seat(3, "right4", "Player 4 right").keys("Numpad6 KeyN").hint("Player 4"),
    BOOST.for_seat(3, "boost4", "Player 4 boost").keys("Numpad0 KeyF"),
    Action::command("duel", "Ride a duel").keys("1").button(Place::Bar, SWORDS).hint("Duel"),
    Action::command("races", "Choose a race").keys("2").button(Place::Bar, FLAG).hint("Races"),
    Action::command("table", "Edit the roster").button(Place::Menu, Icon::GALLERY),
    Action::command("place", "Place cycles").keys("e").button(Place::Menu, Icon::PENCIL),
    Action::command("odds", "Run 1,000 races").button(Place::Menu, Icon::CHART),
    Action::command("again", "Rerun with the same seed").button(Place::Menu, Icon::UNDO),
    Action::command("export", "Save the roster").button(Place::Menu, Icon::DOWNLOAD),
    Action::command("faster", "Faster race").keys("+ =").hint("Pace"),
    Action::command("slower", "Slower race").keys("-").hint("Pace"),
];

pub static ABOUT: About = About {
    tagline: "Leave a wall of light, and outlast the rest.",
    help: &[
        "In a race the cycles drive themselves. They turn when blocked, or on a whim, and crash when no turn is free. \
         The longest trail wins.",
        "In a duel you steer, and the last one riding takes the round. With eight directions, press two keys together \
         or tap where you want to go. Hold boost to ride twice as fast while its meter lasts.",
    ],
    touch_hint: "Swipe or tap to steer in a duel",
    options: &OPTIONS,
    actions: ACTIONS,
    content: Some(Content { noun: "a roster", max_bytes: roster::MAX_BYTES, reads_bars: false }),
    preview: &[("size", "64x48"), ("roster", "vortex"), ("pace", "slow"), ("ranking", "off")],
    ..About::new("cycles", "Light Cycles", game::open)
};
