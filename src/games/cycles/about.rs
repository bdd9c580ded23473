//! What Light Cycles declares about itself: its help, keys and buttons.

use super::catalogue::CATALOGUE;
use super::files::MAX_BYTES;
use super::rules::Direction;
use super::screens::Command;
use crate::engine::{About, Action, Content, Effect, Icon, Pad, Place};

const FLAG: Icon = Icon("M5 21V4h14l-3 4 3 4H5");
const SWORDS: Icon = Icon("M4 4l15 15M20 4 5 19m-1-5 6 6m4 0 6-6");
const BOLT: Icon = Icon("M13 3 5 14h6l-1 7 9-11h-6z");
const WALLS: Icon = Icon("M3 4h18v16H3zM12 4v6m0 4v6M3 12h4m10 0h4");

/// The controls that one person presses. They are not what a replay stores: the steering turns them into orders.
#[derive(Clone, Copy)]
pub struct PersonControls {
    up: u8,
    left: u8,
    down: u8,
    right: u8,
    pub boost: u8,
}

impl PersonControls {
    /// People count from 0, in the order of their seats.
    pub const fn of(person: usize) -> Self {
        let first = 5 * person as u8;
        Self { up: first, left: first + 1, down: first + 2, right: first + 3, boost: first + 4 }
    }

    pub fn control_of(self, direction: Direction) -> Option<u8> {
        match direction {
            Direction::North => Some(self.up),
            Direction::West => Some(self.left),
            Direction::South => Some(self.down),
            Direction::East => Some(self.right),
            _ => None,
        }
    }

    pub fn direction_of(self, control: u8) -> Option<Direction> {
        Direction::STRAIGHT.into_iter().find(|&direction| self.control_of(direction) == Some(control))
    }
}

const FIRST: PersonControls = PersonControls::of(0);
const SECOND: PersonControls = PersonControls::of(1);
const THIRD: PersonControls = PersonControls::of(2);
const FOURTH: PersonControls = PersonControls::of(3);

const fn boost(person: PersonControls) -> Action<Command> {
    Action::new("boost", "Boost", Effect::Hold(person.boost)).pad(Pad::A)
}

const ACTIONS: &[Action<Command>] = &[
    Action::up(Effect::Tap(FIRST.up)).keys("ArrowUp").hint("Steer"),
    Action::left(Effect::Tap(FIRST.left)).keys("ArrowLeft").hint("Steer"),
    Action::down(Effect::Tap(FIRST.down)).keys("ArrowDown").hint("Steer"),
    Action::right(Effect::Tap(FIRST.right)).keys("ArrowRight").hint("Steer"),
    boost(FIRST).keys("Space").hint("Boost").button(Place::Touch, BOLT),
    Action::up(Effect::Tap(SECOND.up)).for_seat(1, "up2", "Player 2 up").keys("KeyW").hint("Player 2"),
    Action::left(Effect::Tap(SECOND.left)).for_seat(1, "left2", "Player 2 left").keys("KeyA").hint("Player 2"),
    Action::down(Effect::Tap(SECOND.down)).for_seat(1, "down2", "Player 2 down").keys("KeyS").hint("Player 2"),
    Action::right(Effect::Tap(SECOND.right)).for_seat(1, "right2", "Player 2 right").keys("KeyD").hint("Player 2"),
    boost(SECOND).for_seat(1, "boost2", "Boost 2").keys("KeyQ").hint("Player 2 boost").button(Place::Touch, BOLT),
    Action::up(Effect::Tap(THIRD.up)).for_seat(2, "up3", "Player 3 up").keys("KeyI").hint("Player 3"),
    Action::left(Effect::Tap(THIRD.left)).for_seat(2, "left3", "Player 3 left").keys("KeyJ").hint("Player 3"),
    Action::down(Effect::Tap(THIRD.down)).for_seat(2, "down3", "Player 3 down").keys("KeyK").hint("Player 3"),
    Action::right(Effect::Tap(THIRD.right)).for_seat(2, "right3", "Player 3 right").keys("KeyL").hint("Player 3"),
    boost(THIRD).for_seat(2, "boost3", "Boost 3").keys("KeyU").hint("Player 3 boost").button(Place::Touch, BOLT),
    Action::up(Effect::Tap(FOURTH.up)).for_seat(3, "up4", "Player 4 up").keys("Numpad8 KeyG").hint("Player 4"),
    Action::left(Effect::Tap(FOURTH.left)).for_seat(3, "left4", "Player 4 left").keys("Numpad4 KeyV").hint("Player 4"),
    Action::down(Effect::Tap(FOURTH.down)).for_seat(3, "down4", "Player 4 down").keys("Numpad5 KeyB").hint("Player 4"),
    Action::right(Effect::Tap(FOURTH.right))
        .for_seat(3, "right4", "Player 4 right")
        .keys("Numpad6 KeyN")
        .hint("Player 4"),
    boost(FOURTH)
        .for_seat(3, "boost4", "Boost 4")
        .keys("Numpad0 KeyF")
        .hint("Player 4 boost")
        .button(Place::Touch, BOLT),
    Action::command("duel", "Duel", Command::ShowDuelForm).keys("1").button(Place::Bar, SWORDS).hint("Duel"),
    Action::command("races", "Races", Command::ShowRaces).keys("2").button(Place::Bar, FLAG).hint("Races"),
    Action::command("ladder", "Ladder", Command::ShowLadder).keys("3").button(Place::Menu, Icon::TROPHY),
    Action::command("arenas", "Choose an arena", Command::ShowArenas).button(Place::Menu, WALLS),
    Action::command("table", "Edit the roster", Command::ShowTable).button(Place::Menu, Icon::GALLERY).not_in_replays(),
    Action::command("place", "Place cycles", Command::Place)
        .keys("e")
        .button(Place::Menu, Icon::PENCIL)
        .not_in_replays(),
    Action::command("undo", "Undo placing", Command::Undo).keys("z Mod+z").repeats(),
    Action::command("odds", "Run 1,000 races", Command::RunOdds).button(Place::Menu, Icon::CHART),
    Action::command("again", "Rerun with the same seed", Command::Rerun)
        .button(Place::Menu, Icon::UNDO)
        .not_in_replays(),
    Action::command("export", "Save the roster", Command::Export).button(Place::Menu, Icon::DOWNLOAD),
    Action::command("faster", "Faster race", Command::Faster).keys("+ =").hint("Pace"),
    Action::command("slower", "Slower race", Command::Slower).keys("-").hint("Pace"),
];

pub static ABOUT: About<Command> = About {
    help: &[
        "In a race the cycles drive themselves. They turn when blocked, or on a whim, and crash when no turn is free. \
         The longest trail wins.",
        "In a duel you steer, and the last one riding takes the round. With eight directions, press two keys together \
         or tap where you want to go. Hold Boost, where there is one, for twice the speed.",
        "Ride next to a pickup to take it. Turbo speeds you up, Freeze slows the others, and Drill takes you through \
         one wall or trail. A round won is worth up to 1,000 points: more the sooner it ends.",
    ],
    actions: ACTIONS,
    content: Some(Content {
        noun: "a roster",
        library: "My rosters",
        untitled: "Roster",
        built_in: "Built-in races",
        extension: "csv",
        max_bytes: MAX_BYTES,
        reads_bars: false,
    }),
    catalogue: &CATALOGUE,
    preview: &[("size", "64x48"), ("roster", "vortex"), ("pace", "slow"), ("ranking", "off"), ("neon", "on")],
    takes_bots: true,
    ..About::new("cycles", "Light Cycles", "Leave a wall of light, and outlast the rest.")
};
