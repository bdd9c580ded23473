//! Snake: its declaration, and the game that joins rules, autopilot and view.

pub mod board;
mod game;
mod maze;
pub mod pilot;
mod serpent;
#[cfg(test)]
mod tests;
mod view;
pub mod world;

use self::board::{LARGEST_SIDE, SMALLEST_SIDE};
use crate::engine::{About, Action, Choices, Content, Icon, Kind, Place, Setting};

const MODES: Choices = &[
    ("wrap", "Wrap-around"),
    ("walls", "Growing walls"),
    ("maze", "Maze"),
    ("portals", "Portals"),
    ("poison", "Poison"),
    ("speedup", "Speeding up"),
    ("peaceful", "Peaceful"),
];

const PLAYERS: Choices = &[
    ("one", "One player"),
    ("two", "Two players"),
    ("computer", "Against the computer"),
    ("autopilot", "Watch the autopilot"),
];

const SPEEDS: Choices =
    &[("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast"), ("frantic", "Frantic"), ("blur", "A blur")];
/// For each of `SPEEDS`.
const TICKS_A_STEP: [u32; 5] = [12, 8, 5, 3, 1];

pub static ABOUT: About = About {
    tagline: "Eat, grow, and keep out of your own way.",
    help: &[
        "Each berry adds a segment and a point. A wall or a body ends the game, and filling the board wins it. Quick \
         turns queue up, so two presses make a U-turn.",
        "Modes combine; find them under Options. Wrap-around opens the edges. Growing walls adds a block for every \
         second berry. A portal leads to its twin. A toadstool costs three segments and three points, and kills a \
         snake that is too short. In a peaceful game nothing kills.",
        "Steer with the arrows or WASD. With two players, the spotted amber snake has WASD. The survivor wins.",
        "The autopilot always fills an open board that has an even side. Elsewhere it has no guarantee.",
    ],
    mouse_hint: "Or click beside the snake",
    touch_hint: "Swipe to turn",
    options: &[
        Setting::new("players", "Players", Kind::Choice(PLAYERS), "one"),
        Setting::new("mode", "Modes", Kind::Flags(MODES), ""),
        Setting::new("maze", "Maze, in that mode", Kind::Choice(maze::CHOICES), "rooms"),
        Setting::new("size", "Board size", Kind::Size(SMALLEST_SIDE, LARGEST_SIDE), "20x20").shapes_box(),
        Setting::new("speed", "Speed", Kind::Choice(SPEEDS), "normal"),
        Setting::new("foods", "Berries", Kind::Int(1, 10), "1"),
        Setting::new("plan", "Show the autopilot's plan", Kind::Toggle, "on").live(),
    ],
    // A control is 4 * seat + heading.
    actions: &[
        Action::UP.keys("ArrowUp").hint("Steer"),
        Action::DOWN.keys("ArrowDown").hint("Steer"),
        Action::LEFT.keys("ArrowLeft").hint("Steer"),
        Action::RIGHT.keys("ArrowRight").hint("Steer"),
        Action::UP.keys("KeyW").for_seat(1, "up2", "Player 2 up").hint("Player 2"),
        Action::DOWN.keys("KeyS").for_seat(1, "down2", "Player 2 down").hint("Player 2"),
        Action::LEFT.keys("KeyA").for_seat(1, "left2", "Player 2 left").hint("Player 2"),
        Action::RIGHT.keys("KeyD").for_seat(1, "right2", "Player 2 right").hint("Player 2"),
        Action::command("watch", "Autopilot on or off").button(Place::Menu, Icon::EYE),
    ],
    content: Some(Content { noun: "a maze", max_bytes: 32_768, reads_bars: false }),
    aspect: (1, 1),
    daily: Some(&[("mode", "walls portals"), ("foods", "3")]),
    preview: &[("size", "12x9"), ("speed", "fast"), ("foods", "2")],
    ..About::new("snake", "Snake", game::open)
};
