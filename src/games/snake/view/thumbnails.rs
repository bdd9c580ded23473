//! The pictures on gallery cards. Each shows what its command leads to.

use super::{Dress, Picture, medals};
use crate::engine::{Choice, Frame, Look, Phase, Rect, Result};
use crate::games::snake::catalogue::{BASE, CATALOGUE};
use crate::games::snake::challenges::Challenge;
use crate::games::snake::files;
use crate::games::snake::options::{Mode, Players};
use crate::games::snake::rules::board::{Board, Heading, Tile};
use crate::games::snake::rules::{Medal, Segment, World};
use crate::games::snake::screens::SnakeCommand;
use crate::games::snake::skins::Skin;
use crate::games::snake::trophies::Trophies;

/// A staged moment on a board of 8 x 6: its rows, and each snake's moves from its tail, which lies on `a` or `b`.
struct Scene(&'static str, &'static [&'static str]);

impl Scene {
    fn of(command: SnakeCommand) -> Self {
        use SnakeCommand::{PlayAs, PlayFeast, PlayMode, ShowChallenges, ShowMazes, ShowModes, Wear};
        match command {
            PlayAs(Players::Two) => {
                Self("........ ......b. ........ ...o.... .a...... ........", &["uuurrd", "dddlll"])
            }
            PlayAs(Players::Computer) => {
                Self("a....... ........ ....o... ........ .o...... ...b....", &["drrdr", "rrruuul"])
            }
            PlayAs(Players::Autopilot) => {
                Self("........ ........ ........ .......o ........ a.......", &["uuuuurdddddruuuuurdddddruuuuurrd"])
            }
            PlayFeast => Self(".o....o. ....o... .....o.o ........ a...o.o. ..o.....", &["ruurr"]),
            PlayMode(Mode::Wrap) => Self("........ ........ ...o.... ........ ....a... ........", &["ruurrrr"]),
            PlayMode(Mode::Walls) => Self("........ .#...#.. ........ ......o. a..#.... ......#.", &["ruurrrd"]),
            PlayMode(Mode::Portals) => Self("........ ...1..o. ........ ........ a...1... ........", &["rrrrr"]),
            PlayMode(Mode::Poison) => Self("........ ..x...o. ........ .....x.. a..x.... ........", &["ruurrru"]),
            PlayMode(Mode::SpeedUp) => {
                Self("........ .a...... ........ .......o ........ ........", &["rrrrdllllldrrrrr"])
            }
            PlayMode(_) => Self("........ ......o. ...a.... ........ ........ ........", &["rddllluuurrr"]),
            ShowMazes => Self("...#.... ...#.o.. ...#.... ......## a....... ...#....", &["ruurdrrru"]),
            ShowChallenges => Self("..#..... a.#.o.o. ........ ......o. ........ ........", &["drrrr"]),
            ShowModes => Self("##....o. #..1.... ......x. ........ a..1...# ......##", &["rrrr"]),
            Wear(_) => Self("......## .......# ......o. .a...... ........ o.......", &["drrruluurdr"]),
            _ => Self("........ ........ ......o. .a...... ......o. ........", &["drruuurdr"]),
        }
    }

    fn world(&self, wraps: bool) -> Result<World> {
        let rows: Vec<_> = self.0.split_ascii_whitespace().collect();
        let mut world = World::new(Board::open(8, 6), BASE, 0)?;
        world.board = Board { wraps, ..files::designed(&rows).0 };
        world.foods = world.board.all(Tile::Food);
        world.poisons = world.board.all(Tile::Poison);
        world.snakes.resize(self.1.len(), world.snakes[0].clone());
        for ((snake, moves), tail) in world.snakes.iter_mut().zip(self.1).zip([b'a', b'b']) {
            let mut spot = rows.iter().flat_map(|row| row.bytes()).position(|mark| mark == tail).unwrap_or(0) as u16;
            snake.body.clear();
            for letter in moves.bytes() {
                snake.heading = Heading::ALL[b"udlr".iter().position(|&each| each == letter).unwrap_or(0)];
                if snake.body.is_empty() {
                    snake.body.push(Segment { spot, heading: snake.heading });
                }
                spot = world.board.next(spot, snake.heading).unwrap_or(spot);
                snake.body.insert(0, Segment { spot, heading: snake.heading });
            }
        }
        Ok(world)
    }
}

pub fn draw(frame: &mut Frame, command: SnakeCommand, skin: Skin, trophies: &Trophies, look: &Look) -> Result<()> {
    let look = Look { phase: Phase::Paused, figure: true, ..*look };
    let (width, height) = (frame.width(), frame.height());
    let shelf = Rect::new(0, height * 3 / 4, width, height / 4);
    let mut dress = Dress { skin, is_duel: command == SnakeCommand::PlayAs(Players::Two) };
    let mut board = Frame::new(width, height);
    let mut held = None;
    let world = match command {
        SnakeCommand::PlayChallenge(number) => {
            board = Frame::new(width, shelf.y);
            held = Some(trophies.medal(number));
            Challenge::read(CATALOGUE.revision("challenges", "")?.text(), number)?.world(BASE.numbers, 0)?
        }
        SnakeCommand::PlayMaze(maze) => World::new(files::read(CATALOGUE.revision(maze.name(), "")?.text())?, BASE, 0)?,
        _ => Scene::of(command).world(command == SnakeCommand::PlayMode(Mode::Wrap))?,
    };
    match command {
        SnakeCommand::Wear(skin) => dress.skin = skin,
        SnakeCommand::ShowChallenges => held = Some(Some(Medal::Gold)),
        _ => {}
    }
    Picture::new().draw(&mut board, &look, &world, dress, &[]);
    frame.paste(&board, 0, 0);
    if let Some(held) = held {
        let lift = if command == SnakeCommand::ShowChallenges { height / 14 } else { 0 };
        medals::row(frame, shelf.moved(0, -lift), held, &look);
    }
    Ok(())
}
