//! Computes the generations that have been asked for, and passes the pattern between the engines on the way.

use super::Universe;
use crate::engine::{Error, Result};
use crate::games::life::rules::sim::chooser::{Chooser, Engine};
use crate::games::life::rules::sim::repeats::{LOOK_EVERY, RepeatSearch};
use crate::games::life::rules::sim::tiles::Tiles;
use crate::games::life::rules::sim::tree::{Leap, MAX_LEVEL};
use crate::games::life::slices::{SLICE, share};

impl Universe {
    /// Adds generations to the job that [`Self::work`] carries out.
    pub fn request(&mut self, generations: u128) -> Result<()> {
        if (self.generation + self.remaining).checked_add(generations).is_none() {
            return Err(Error::new("the generation count would pass its limit of 2^128 - 1"));
        }
        if self.remaining == 0 {
            self.job = 0;
            self.job_cost = 0;
        }
        self.job += generations;
        self.remaining += generations;
        Ok(())
    }

    /// Stops at the last generation finished.
    pub fn cancel(&mut self) {
        self.remaining = 0;
        self.leap = None;
        self.repeats = None;
    }

    pub fn is_busy(&self) -> bool {
        self.remaining > 0
    }

    /// How much of the job is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        share(self.job - self.remaining, self.job)
    }

    /// Does one slice of the job. An error ends the job, and leaves the last generation finished.
    pub fn work(&mut self) -> Result<()> {
        let until = self.effort + SLICE;
        while self.is_busy() && self.effort < until {
            if let Err(error) = self.work_for(until - self.effort) {
                self.cancel();
                return Err(error);
            }
        }
        if !self.is_busy() {
            self.cancel();
        }
        Ok(())
    }

    fn work_for(&mut self, budget: u64) -> Result<()> {
        let mut chooser = match self.chooser.take() {
            Some(chooser) => chooser,
            None => Chooser::new(self.summary().tiles, self.tree.nodes()),
        };
        let result = self.run_engine(&mut chooser, budget);
        self.chooser = Some(chooser);
        result?;
        self.skip_repeats();
        let hungry = self.tiles.is_none() && self.job_cost > 4 * SLICE;
        self.tree.tidy(self.leap.as_ref().map_or(&[], Leap::working), hungry)
    }

    fn run_engine(&mut self, chooser: &mut Chooser, budget: u64) -> Result<()> {
        let needs_tiles = self.rule.fills_the_void() || self.rule.world.has_seams();
        let wants_tiles = self.preferred.unwrap_or(chooser.engine()) == Engine::Tiles;
        let is_free = !needs_tiles && self.preferred.is_none();
        let (done, cost) = if (needs_tiles || wants_tiles) && self.load_tiles() {
            let (done, cost) = self.run_tiles(budget);
            chooser.record(done, cost);
            if is_free && let Some(tiles) = &self.tiles {
                chooser.review_tiles(self.job, tiles.count());
            }
            (done, cost)
        } else if needs_tiles {
            return Err(self.tree.cap().exceeded());
        } else {
            if chooser.engine() == Engine::Tiles {
                chooser.switch_to(Engine::HashLife);
            }
            let (done, cost) = self.run_hashlife(budget)?;
            chooser.record(done, cost);
            if is_free && chooser.is_hashlife_due_for_review() {
                chooser.review_hashlife(self.leap.as_ref().map_or(0, Leap::generations), self.summary().tiles);
            }
            (done, cost)
        };
        self.generation += done;
        self.remaining -= done;
        self.effort += cost + 1;
        self.job_cost += cost;
        Ok(())
    }

    /// How many tiles fit under the memory cap.
    pub fn tile_room(&self) -> u64 {
        Tiles::room(self.tree.cap(), self.kernel.layers)
    }

    /// Gives the pattern to the tile engine, if it fits there.
    fn load_tiles(&mut self) -> bool {
        let room = self.tile_room();
        if let Some(count) = self.tiles.as_ref().map(Tiles::count) {
            if count > room {
                self.crowded_at = self.summary().tiles;
            }
            return count <= room;
        }
        let moment = self.moment();
        let [width, height] = self.rule.world.size.map(|side| u64::from(side / 64 + 2));
        let count = if self.rule.fills_the_void() { width * height } else { self.summary().tiles };
        // A pattern needs room to spread, unless it has filled its world.
        let most = if self.rule.fills_the_void() { room } else { room.min(self.crowded_at) / 4 * 3 };
        if moment.cells.level() > Tiles::MAX_LEVEL || count > most {
            return false;
        }
        self.tiles = Some(Tiles::new(&self.tree, &moment));
        self.leap = None;
        self.reach = 0;
        true
    }

    fn run_tiles(&mut self, budget: u64) -> (u128, u64) {
        let until_look = self.repeats.as_ref().map_or(u128::MAX, |search| search.next_look - self.generation);
        let Some(tiles) = &mut self.tiles else { return (0, 0) };
        let (done, cost) = tiles.advance(&mut self.kernel, self.remaining.min(until_look), budget);
        if done > 0 {
            self.cells = None;
            self.summary = None;
            self.live = None;
        }
        (done, cost)
    }

    fn run_hashlife(&mut self, budget: u64) -> Result<(u128, u64)> {
        let moment = self.moment();
        let level = moment.cells.level();
        self.tiles = None;
        let nodes_before = self.tree.nodes();
        let mut leap = match self.leap.take() {
            Some(leap) => leap,
            // Taking the lowest bit of what remains makes each leap at least as long as the last.
            None => Leap::new(&mut self.tree, moment, self.remaining.trailing_zeros().min(self.reach))?,
        };
        let setting_out = (self.tree.nodes() - nodes_before) as u64 + u64::from(level);
        let (cost, landed) = leap.run(&mut self.tree, &mut self.kernel, budget)?;
        let generations = leap.generations();
        if landed.is_none() {
            self.leap = Some(leap);
            return Ok((0, setting_out + cost));
        }
        self.cells = landed;
        self.summary = None;
        self.live = None;
        self.reach = self.reach.max(generations.ilog2() + 1).min(MAX_LEVEL);
        Ok((generations, setting_out + cost))
    }

    fn skip_repeats(&mut self) {
        let is_due = self.repeats.as_ref().is_none_or(|search| self.generation >= search.next_look);
        if !is_due || !self.rule.world.is_bounded() || self.leap.is_some() {
            return;
        }
        if self.remaining < 2 * LOOK_EVERY {
            self.repeats = None;
            return;
        }
        let now = self.moment();
        let Some(search) = &mut self.repeats else {
            self.repeats = Some(RepeatSearch::new(now));
            return;
        };
        if let Some(period) = search.look(now) {
            let skipped = self.remaining / period * period;
            self.generation += skipped;
            self.remaining -= skipped;
            self.repeats = None;
        }
    }

    /// Runs a whole job at once.
    pub fn advance(&mut self, generations: u128) -> Result<()> {
        self.request(generations)?;
        while self.is_busy() {
            self.work()?;
        }
        Ok(())
    }
}
