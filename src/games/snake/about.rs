//! Snake's declaration: its actions and help.

use super::catalogue::CATALOGUE;
use super::rules::board::Heading;
use super::rules::control;
use super::screens::SnakeCommand;
use crate::engine::{About, Action, Content, Effect, Icon, Place, Size};

const MEDAL: Icon = Icon("M7 15a5 5 0 1 0 10 0 5 5 0 1 0-10 0m2-4L5 3h5l2 4 2-4h5l-4 8");
const BRUSH: Icon = Icon("m20 4-9 8 2 2zM9 14c-4 0-2 5-6 6 5 1 9 0 8-4z");

const fn turn(seat: usize, heading: Heading) -> Effect<SnakeCommand> {
    Effect::Tap(control(seat, heading))
}

pub const ABOUT: About<SnakeCommand> = About {
    help: &[
        "Each fruit adds a segment and a point. A wall or a body ends the game, and filling the board wins it. Quick \
         turns queue up, so two presses make a U-turn.",
        "Pick a mode under What to play, or combine them under Options. Wrap-around opens the edges. Growing walls adds a block for every \
         second fruit. A portal leads to its twin. A toadstool costs three segments and three points, and kills a \
         snake that is too short. In a peaceful game nothing kills.",
        "Each challenge has a goal and three medals, and the bar beside the board shows how near they are. Medals and \
         high scores unlock skins.",
        "Steer with the arrows or WASD. With two players, the spotted amber snake has WASD. The survivor wins.",
        "The autopilot always fills an open board that has an even side. Elsewhere it has no guarantee.",
    ],
    actions: &[
        Action::up(turn(0, Heading::Up)).keys("ArrowUp").hint("Steer"),
        Action::down(turn(0, Heading::Down)).keys("ArrowDown").hint("Steer"),
        Action::left(turn(0, Heading::Left)).keys("ArrowLeft").hint("Steer"),
        Action::right(turn(0, Heading::Right)).keys("ArrowRight").hint("Steer"),
        Action::up(turn(1, Heading::Up)).keys("KeyW").for_seat(1, "up2", "Player 2 up").hint("Player 2"),
        Action::down(turn(1, Heading::Down)).keys("KeyS").for_seat(1, "down2", "Player 2 down").hint("Player 2"),
        Action::left(turn(1, Heading::Left)).keys("KeyA").for_seat(1, "left2", "Player 2 left").hint("Player 2"),
        Action::right(turn(1, Heading::Right)).keys("KeyD").for_seat(1, "right2", "Player 2 right").hint("Player 2"),
        Action::command("watch", "Autopilot on or off", SnakeCommand::ToggleAutopilot).not_in_replays(),
        Action::command("challenges", "Challenges", SnakeCommand::ShowChallenges)
            .button(Place::Menu, MEDAL)
            .not_in_replays(),
        Action::command("skins", "Skins", SnakeCommand::ShowSkins).button(Place::Menu, BRUSH).not_in_replays(),
    ],
    content: Some(Content {
        noun: "a maze",
        library: "My mazes",
        untitled: "Maze",
        built_in: "Built-in board",
        extension: "txt",
        max_bytes: 32_768,
        reads_bars: false,
    }),
    catalogue: &CATALOGUE,
    aspect: Size::new(1, 1),
    daily: Some(&[("mode", "walls portals"), ("foods", "3"), ("size", "21x12")]),
    preview: &[("size", "12x9"), ("speed", "fast"), ("foods", "2")],
    takes_bots: true,
    ..About::new("snake", "Snake", "Eat, grow, and keep out of your own way.")
};
