//! Finds out what a small pattern is, by running a copy of it until it repeats.

use std::collections::BTreeSet;
use std::task::Poll;

use crate::engine::text::grouped;
use crate::engine::{Cue, Error, Host, Job, Progress, Result};
use crate::games::life::Life;
use crate::games::life::rules::rect::{Cell, Rect};
use crate::games::life::rules::sim::tree::{Cells, Tree};
use crate::games::life::rules::sim::{Moment, Tiles};
use crate::games::life::rules::world::{Topology, World};

const MAX_GENERATIONS: u32 = 10_000;
/// The most tiles that the pattern may start on. It is given up on at four times as many.
const MAX_TILES: u64 = 256;
/// The longest side of a world under a B0 rule, all of which must be run.
const MAX_B0_SIDE: u32 = 1024;
/// The work of one call, in tiles.
const SLICE: u64 = 4_000;

pub struct Inquiry {
    tiles: Tiles,
    start: Cells,
    bounds: Rect,
    population: u64,
    /// The generation that it is asked at, and how many the copy has run since.
    generation: u128,
    age: u32,
}

impl Inquiry {
    pub fn new(tree: &mut Tree, subject: &Moment) -> Result<Self> {
        let world = subject.rule.world;
        let summary = tree.summary(&subject.cells);
        let bounds = summary.bounds.ok_or_else(|| Error::new("There are no live cells to identify"))?;
        // Along an endless direction, where it lies makes no difference.
        let to_origin = [0, 1].map(|axis| if world.span(axis).is_none() { -bounds.corner()[axis] } else { 0 });
        let mut start = tree.shift(&subject.cells, to_origin)?;
        let is_wide = subject.rule.fills_the_void() && world.size.iter().any(|&side| side > MAX_B0_SIDE);
        if summary.tiles > MAX_TILES || is_wide || start.level() > Tiles::MAX_LEVEL {
            return Err(Error::new("This is too large to identify; select a part of it"));
        }
        if world.topology == Topology::Torus {
            start = away_from_the_seams(tree, &start, world)?;
        }
        let bounds = tree.summary(&start).bounds.unwrap_or(bounds);
        // Clear of the edges, a pattern is judged by itself: a glider is a spaceship in a box too.
        let is_clear = !subject.rule.fills_the_void() && world.rect().contains(&bounds.grown(1));
        let rule = if is_clear { subject.rule.on_plane() } else { subject.rule };
        let tiles = Tiles::new(tree, &start, rule, summary.tiles as usize);
        let population = summary.population.saturated();
        Ok(Self { tiles, start, bounds, population, generation: subject.generation, age: 0 })
    }

    /// Does a slice of the search, and gives the verdict once there is one.
    pub fn search(&mut self, tree: &mut Tree) -> Result<Option<String>> {
        let mut cost = 0;
        while cost < SLICE {
            cost += self.tiles.advance(1, u64::MAX).1 + self.tiles.count();
            self.age += 1;
            let population = self.tiles.population();
            if population == 0 && !self.tiles.rule().fills_the_void() {
                let generation = self.generation.saturating_add(self.age.into());
                return Ok(Some(format!("Dies out at generation {}", grouped(generation))));
            }
            if population == self.population {
                cost += self.tiles.count() * 8;
                if let Some(moved) = self.repeat(tree)? {
                    return Ok(Some(name(moved, self.age)));
                }
            }
            if self.age == MAX_GENERATIONS || self.tiles.count() > MAX_TILES * 4 {
                let (age, population) = (grouped(self.age), grouped(population));
                return Ok(Some(format!(
                    "Does not return to this shape in {age} generations, and has {population} cells by then"
                )));
            }
        }
        Ok(None)
    }

    /// How far the pattern has moved, if it has its first shape again.
    fn repeat(&self, tree: &mut Tree) -> Result<Option<Cell>> {
        let Some(bounds) = self.tiles.summary().bounds else { return Ok(None) };
        let moved = [bounds.left - self.bounds.left, bounds.top - self.bounds.top];
        let is_same =
            bounds == self.bounds.moved(moved) && tree.shift(&self.start, moved)? == self.tiles.to_cells(tree);
        Ok(is_same.then_some(moved))
    }
}

impl Job<Life> for Inquiry {
    fn work(&mut self, life: &mut Life, host: &mut Host<Life>) -> Result<Poll<()>> {
        host.unchanged();
        let Some(verdict) = self.search(&mut life.document.get_mut().universe.tree)? else { return Ok(Poll::Pending) };
        host.say(&verdict);
        host.cue(Cue::PICKUP);
        Ok(Poll::Ready(()))
    }

    fn progress(&self, _: &Life) -> Option<Progress> {
        super::progress("Looking for a repeat", self.age as f32 / MAX_GENERATIONS as f32)
    }
}

/// Slides a pattern round its torus until the edges run through the middle of its widest gaps, so that what lies
/// across an edge is seen in one piece.
fn away_from_the_seams(tree: &mut Tree, cells: &Cells, world: World) -> Result<Cells> {
    let mut columns = BTreeSet::new();
    let mut rows = BTreeSet::new();
    tree.for_each_tile(cells, &mut |[column, row], tile| {
        let in_any_row = tile.iter().fold(0, |any, row| any | row);
        columns.extend((0..64).filter(|x| in_any_row >> x & 1 != 0).map(|x| column * 64 + x));
        rows.extend((0..64).filter(|&y| tile[y as usize] != 0).map(|y| row * 64 + y));
    });
    let slide = |axis: usize, used: &BTreeSet<i64>| {
        let (first, last) = world.span(axis)?;
        let next_used = used.iter().copied().skip(1).chain([used.first()? + last - first + 1]);
        let (before, after) = used.iter().copied().zip(next_used).max_by_key(|(before, after)| after - before)?;
        Some(i128::from(last - (before + after).div_euclid(2)))
    };
    let by = [slide(0, &columns), slide(1, &rows)].map(Option::unwrap_or_default);
    let moved = tree.shift(cells, by)?;
    let bounds = tree.summary(&moved).bounds.unwrap_or(world.rect());
    world.wrap(tree, &moved, &bounds)
}

fn name(moved: Cell, period: u32) -> String {
    let [x, y] = moved.map(|distance| distance.unsigned_abs() as u32);
    let (far, near) = (x.max(y), x.min(y));
    if far == 0 {
        return if period == 1 { "Still life".into() } else { format!("Oscillator, period {period}") };
    }
    if near != 0 && near != far {
        return format!("Spaceship, ({far},{near})c/{period} oblique, period {period}");
    }
    let divisor = (1..=period).rfind(|&n| far.is_multiple_of(n) && period.is_multiple_of(n)).unwrap_or(1);
    let cells = if far == divisor { String::new() } else { format!("{}", far / divisor) };
    let time = if period == divisor { String::new() } else { format!("/{}", period / divisor) };
    format!("Spaceship, {cells}c{time} {}, period {period}", if near == 0 { "orthogonal" } else { "diagonal" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::life::catalogue::CLASSICS;
    use crate::games::life::files::{Overrides, Pattern};

    fn verdict(tree: &mut Tree, pattern: &Pattern) -> String {
        let moment = pattern.place(tree).unwrap();
        let mut inquiry = Inquiry::new(tree, &moment).unwrap();
        std::iter::repeat_with(|| inquiry.search(tree).unwrap()).flatten().next().unwrap()
    }

    #[test]
    fn every_classic_is_what_its_card_says_and_has_a_finder() {
        let tree = &mut Tree::new(64 << 20);
        assert!(CLASSICS.len() >= 20);
        for classic in CLASSICS {
            let pattern = classic.read(tree, Overrides::NONE).unwrap();
            let is_periodic = pattern.note.contains("period");
            let expected = if is_periodic { &pattern.note } else { "Does not return" };
            assert!(verdict(tree, &pattern).starts_with(expected), "{}", classic.id);
            assert!(pattern.finder.contains(", ") && !pattern.name.is_empty(), "{}", classic.id);
        }
    }

    #[test]
    fn other_kinds_are_named() {
        let tree = &mut Tree::new(64 << 20);
        for (text, expected) in [
            ("2o$2o!", "Still life"),
            ("6bo$2o$bo3b3o!", "Dies out at generation 130"),
            ("x = 3, y = 3, rule = B3/S23:P9,9\nbo$2bo$3o!", "Spaceship, c/4 diagonal, period 4"),
            ("x = 2, y = 4, rule = B2/S\nbo$o$o$bo!", "Spaceship, c orthogonal, period 1"),
            ("x = 4, y = 4, rule = B0/S:T4,4\n4o$4o$4o$4o!", "Oscillator, period 2"),
        ] {
            let pattern = Pattern::read(tree, text, Overrides::NONE).unwrap();
            assert_eq!(verdict(tree, &pattern), expected);
        }
        assert_eq!(name([-1, 2], 6), "Spaceship, (2,1)c/6 oblique, period 6");
    }
}
