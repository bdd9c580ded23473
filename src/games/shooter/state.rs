//! The shooter's fields of the element's `state`.

use serde::Serialize;
use tsify::Tsify;

use super::rules::{Scene, WeaponKind, World};
use crate::engine::Outcome;

#[derive(Serialize, Tsify)]
pub struct ShooterState {
    pub score: u64,
    pub lives: u8,
    /// In pixels of the field: 640 x 480, or 480 x 720 if it is upright.
    pub ship: [i32; 2],
    /// How many of the ship's shots are in flight.
    pub shots: usize,
    /// How many enemies there are, counting their parts.
    pub enemies: usize,
    /// How many of the enemies' bullets are in flight.
    pub bullets: usize,
    /// How many lasers there are, warning or burning.
    pub lasers: usize,
    pub bombs: u8,
    pub weapon: WeaponKind,
    /// From 1 to 5.
    pub power: u8,
    pub grazes: u32,
    /// From 1.
    pub stage: usize,
    pub scene: Scene,
    pub won: bool,
}

impl From<&World> for ShooterState {
    fn from(world: &World) -> Self {
        let World { ship, score, .. } = world;
        Self {
            score: score.points,
            lives: ship.lives,
            ship: ship.at.pixels(),
            shots: world.shots.len(),
            enemies: world.enemies.len(),
            bullets: world.bullets.len(),
            lasers: world.lasers.len(),
            bombs: ship.bombs,
            weapon: ship.weapon,
            power: ship.power,
            grazes: score.grazes,
            stage: world.director.stage_index + 1,
            scene: world.scene(),
            won: world.outcome == Outcome::Won,
        }
    }
}
