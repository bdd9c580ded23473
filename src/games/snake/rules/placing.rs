//! Puts berries, toadstools, portals and blocks on the board at random.

use super::World;
use super::board::Tile;
use crate::engine::Cell;

impl World {
    pub(super) fn restock(&mut self) {
        while self.foods.len() < self.recipe.foods as usize {
            match self.place(Tile::Food) {
                Some(spot) => self.foods.push(spot),
                None if self.poisons.is_empty() => break,
                None => self.clear_oldest_poison(),
            }
        }
        while self.recipe.poison && self.poisons.len() <= self.board.tiles.len() / 100 {
            let Some(spot) = self.place(Tile::Poison) else { break };
            self.poisons.push(spot);
        }
    }

    pub(super) fn clear_oldest_poison(&mut self) {
        if !self.poisons.is_empty() {
            self.board.set(self.poisons.remove(0), Tile::Free);
        }
    }

    pub(super) fn open_portals(&mut self) {
        for _ in 0..if self.board.tiles.len() < 300 { 1 } else { 2 } {
            match [self.place(Tile::Portal), self.place(Tile::Portal)] {
                [Some(one), Some(other)] => self.board.portals.extend([one, other]),
                [Some(alone), None] => self.board.set(alone, Tile::Free),
                _ => {}
            }
        }
    }

    /// Puts a tile on a uniformly random free cell, of those that suit it.
    pub(super) fn place(&mut self, tile: Tile) -> Option<u16> {
        let board = &self.board;
        let is_fair = |spot| {
            let cell = board.cell(spot);
            let is_far = |head: Cell| (head.x - cell.x).abs() + (head.y - cell.y).abs() > self.recipe.numbers.headroom;
            board.is_clearing(spot) && self.snakes.iter().all(|snake| is_far(board.cell(snake.head())))
        };
        let spots = board.spots(&|spot| board.tile(spot) == Tile::Free && (tile == Tile::Food || is_fair(spot)));
        let spot = *self.rng.pick(&spots)?;
        self.board.set(spot, tile);
        Some(spot)
    }
}
