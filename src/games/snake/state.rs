//! Snake's fields of the element's `state`.

use serde::Serialize;
use tsify::Tsify;

use super::rules::board::{Heading, Tile};
use super::rules::{Medal, World};

#[derive(Serialize, Tsify)]
pub struct SnakeState {
    #[serde(flatten)]
    first: OneSnake,
    /// Where each berry lies, oldest first.
    food: Vec<[i32; 2]>,
    /// Every block on the board. Its edge is not listed.
    walls: Vec<[i32; 2]>,
    /// `[width, height]`.
    size: [i32; 2],
    /// The second snake, in a game of two.
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<OneSnake>,
    /// Once a challenge has been won.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = r#""bronze" | "silver" | "gold""#)]
    medal: Option<Medal>,
}

#[derive(Serialize, Tsify)]
pub struct OneSnake {
    score: u32,
    length: usize,
    /// `[x, y]`, from the top left.
    head: [i32; 2],
    /// From the head.
    body: Vec<[i32; 2]>,
    /// The way of its last step, by the name of the action.
    #[tsify(type = r#""up" | "down" | "left" | "right""#)]
    heading: Heading,
    /// Alone: the board is full. With a rival: this snake has won. In a challenge: it has a medal.
    won: bool,
}

impl SnakeState {
    pub fn of(world: &World) -> Self {
        let place = |&spot: &u16| [world.board.cell(spot).x, world.board.cell(spot).y];
        let describe = |seat: usize| {
            let snake = &world.snakes[seat];
            let won = world.winner() == Some(seat);
            let body = snake.body.iter().map(|segment| place(&segment.spot)).collect();
            let (score, length, heading) = (snake.score, snake.body.len(), snake.heading);
            OneSnake { score, length, head: place(&snake.head()), body, heading, won }
        };
        let rival = (world.snakes.len() > 1).then(|| describe(1));
        let places = |spots: &[u16]| spots.iter().map(place).collect();
        let size = [world.board.width, world.board.height];
        Self {
            first: describe(0),
            food: places(&world.foods),
            walls: places(&world.board.all(Tile::Wall)),
            size,
            rival,
            medal: world.medal(),
        }
    }
}
