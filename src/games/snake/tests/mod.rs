//! Snake's native tests, and the positions that they start from.

mod challenges;
mod mazes;
mod pilot;
mod rules;
mod session;
mod skins;
mod thumb;

use super::catalogue::BASE;
use crate::engine::Rules;
use crate::games::snake::rules::board::{Board, Heading, Tile};
use crate::games::snake::rules::{Recipe, World};

fn open(width: i32, height: i32, recipe: Recipe, seed: u32) -> World {
    World::new(Board::open(width, height), recipe, seed).unwrap()
}

/// Leaves one food, on that cell.
fn put_food(world: &mut World, x: i32, y: i32) {
    for food in std::mem::take(&mut world.foods) {
        world.board.set(food, Tile::Free);
    }
    let spot = world.board.spot(x, y).unwrap();
    world.board.set(spot, Tile::Food);
    world.foods.push(spot);
}

/// Takes a step for each of `udlr`, with the first snake turned that way.
fn drive(world: &mut World, moves: &str) {
    for letter in moves.chars() {
        world.turn(0, Heading::ALL["udlr".find(letter).unwrap()]);
        world.step();
    }
}

fn head(world: &World, seat: usize) -> (i32, i32) {
    let cell = world.board.cell(world.snakes[seat].head());
    (cell.x, cell.y)
}
