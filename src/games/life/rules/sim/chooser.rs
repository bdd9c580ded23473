//! Chooses between the engines by watching what each gets done. It counts work, in tiles computed, and reads no clock.
//!
//! The tile engine runs in stints that double in length. After each, HashLife gets a trial, and stays for as long as
//! it has cost less than the tile engine would have for the same generations.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    Tiles,
    HashLife,
}

/// A job that costs the tile engine less than this, a few milliseconds, is not worth a trial.
const SMALL_JOB: u64 = 30_000;
/// The first stint, for each tile that is awake: long enough to dwarf the cost of a trial.
const STINT_PER_TILE: u64 = 400;
/// And for each tile in use, about what it costs to change engines.
const STINT_PER_TILE_IN_USE: u64 = 16;

pub struct Chooser {
    engine: Engine,
    /// How many stints the tile engine has had.
    round: u32,
    /// The work and generations since the engine started or was last judged.
    spent: u64,
    done: u128,
    /// HashLife is judged whenever it has spent this much more.
    patience: u64,
    next_review: u64,
    /// The tile engine's cost for a generation, and the tiles then in use.
    tile_rate: u64,
    tiles_then: u64,
}

impl Chooser {
    /// For a pattern that covers `tiles` tiles, in a tree of `nodes` nodes.
    pub fn new(tiles: u64, nodes: usize) -> Self {
        // A large pattern made of few distinct parts is the kind that HashLife is for.
        let is_regular = tiles > 4096 && tiles > nodes as u64 / 2;
        let patience = tiles.saturating_mul(STINT_PER_TILE / 4);
        Self {
            engine: if is_regular { Engine::HashLife } else { Engine::Tiles },
            round: 0,
            spent: 0,
            done: 0,
            patience,
            next_review: patience,
            tile_rate: tiles,
            tiles_then: tiles,
        }
    }

    pub fn engine(&self) -> Engine {
        self.engine
    }

    pub fn record(&mut self, generations: u128, cost: u64) {
        self.done = self.done.saturating_add(generations);
        self.spent += cost;
        if self.engine == Engine::HashLife && generations > 0 && self.is_worthwhile(0, self.tiles_then) {
            // Old successes must not excuse a pattern that has turned chaotic.
            self.spent = 0;
            self.done = 0;
            self.next_review = self.patience;
        }
    }

    /// After the tile engine's work on a job of `generations` in all, with `tiles` tiles in use.
    pub fn review_tiles(&mut self, generations: u128, tiles: u64) {
        let tile_rate = (self.spent / narrow(self.done).max(1)).max(1);
        let stint = (SMALL_JOB + tile_rate.min(tiles) * STINT_PER_TILE + tiles * STINT_PER_TILE_IN_USE) << self.round;
        let outlook = narrow(generations).saturating_mul(tile_rate);
        // A job that will be over within a few stints is left alone, unless many like it follow.
        if self.spent < if outlook > stint * 8 { stint } else { stint * 8 } {
            return;
        }
        self.tile_rate = tile_rate;
        self.tiles_then = tiles;
        self.spent = 0;
        self.done = 0;
        if outlook > SMALL_JOB {
            // The longer the tile engine would take, the more a trial may cost.
            self.patience = (outlook / 64).max(stint / 32).min(stint * 4);
            self.next_review = self.patience;
            self.round = (self.round + 1).min(12);
            self.engine = Engine::HashLife;
        }
    }

    pub fn is_hashlife_due_for_review(&self) -> bool {
        self.spent >= self.next_review
    }

    /// `under_way` is the length of the unfinished leap.
    pub fn review_hashlife(&mut self, under_way: u128, tiles: u64) {
        if self.is_worthwhile(under_way, tiles) {
            self.next_review = self.spent + self.patience;
        } else {
            self.switch_to(Engine::Tiles);
        }
    }

    pub fn switch_to(&mut self, engine: Engine) {
        self.engine = engine;
        self.spent = 0;
        self.done = 0;
    }

    fn is_worthwhile(&self, under_way: u128, tiles: u64) -> bool {
        let rate = self.tile_rate.saturating_add(tiles.saturating_sub(self.tiles_then));
        narrow(self.done.saturating_add(under_way)).saturating_mul(rate) >= self.spent
    }
}

fn narrow(number: u128) -> u64 {
    number.try_into().unwrap_or(u64::MAX)
}
