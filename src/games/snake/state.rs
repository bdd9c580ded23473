//! Snake's fields of the element's `state`.

use serde::Serialize;
use tsify::Tsify;

use super::rules::World;

#[derive(Serialize, Tsify)]
pub struct SnakeState {
    #[serde(flatten)]
    first: OneSnake,
    /// Where each berry lies, oldest first.
    food: Vec<[i32; 2]>,
    /// The second snake, in a game of two.
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<OneSnake>,
}

#[derive(Serialize, Tsify)]
pub struct OneSnake {
    score: u32,
    length: usize,
    /// `[x, y]`, from the top left.
    head: [i32; 2],
    /// Alone: the board is full. With a rival: this snake has won.
    won: bool,
}

impl SnakeState {
    pub fn of(world: &World) -> Self {
        let place = |&spot: &u16| [world.board.cell(spot).x, world.board.cell(spot).y];
        let describe = |seat: usize| {
            let snake = &world.snakes[seat];
            let won = world.winner() == Some(seat);
            OneSnake { score: snake.score, length: snake.body.len(), head: place(&snake.head()), won }
        };
        let rival = (world.snakes.len() > 1).then(|| describe(1));
        Self { first: describe(0), food: world.foods.iter().map(place).collect(), rival }
    }
}
