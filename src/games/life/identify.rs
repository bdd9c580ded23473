//! Finds out what a small pattern is, by running a copy of it until it repeats.

use super::rect::{Cell, Rect};
use super::sim::tree::{Cells, Tree};
use super::sim::{Moment, Tiles};
use crate::engine::text::grouped;
use crate::engine::{Error, Result};

const MAX_GENERATIONS: u32 = 10_000;
/// The most tiles that the pattern may start on. It is given up on at four times as many.
const MAX_TILES: u64 = 256;
/// The work of one call, in tiles.
const SLICE: u64 = 4_000;

pub struct Inquiry {
    tiles: Tiles,
    start: Cells,
    bounds: Rect,
    population: u64,
    age: u32,
}

impl Inquiry {
    pub fn new(tree: &mut Tree, subject: &Moment) -> Result<Self> {
        let summary = tree.summary(&subject.cells);
        let bounds = summary.bounds.ok_or_else(|| Error::new("There are no live cells to identify"))?;
        // Clear of the edges, a pattern is judged by itself: a glider is a spaceship in a box too.
        let is_clear = !subject.rule.fills_the_void() && subject.rule.world.rect().contains(&bounds.grown(1));
        let rule = if is_clear { subject.rule.on_plane() } else { subject.rule };
        let start = tree.shift(&subject.cells, if is_clear { [-bounds.left, -bounds.top] } else { [0, 0] })?;
        let is_wide = rule.fills_the_void() && rule.world.size.iter().any(|&side| side > 1024);
        if summary.tiles > MAX_TILES || is_wide || start.level() > Tiles::MAX_LEVEL {
            return Err(Error::new("This is too large to identify; select a part of it"));
        }
        let bounds = tree.summary(&start).bounds.unwrap_or(bounds);
        let tiles = Tiles::new(tree, &start, rule, summary.tiles as usize);
        Ok(Self { tiles, start, bounds, population: summary.population.saturated(), age: 0 })
    }

    /// In thousandths.
    pub fn progress(&self) -> u32 {
        self.age * 1000 / MAX_GENERATIONS
    }

    /// Does a slice of the search, and gives the verdict once there is one.
    pub fn work(&mut self, tree: &mut Tree) -> Result<Option<String>> {
        let mut cost = 0;
        while cost < SLICE {
            cost += self.tiles.advance(1, u64::MAX).1 + self.tiles.count();
            self.age += 1;
            let population = self.tiles.population();
            if population == 0 && !self.tiles.rule().fills_the_void() {
                return Ok(Some(format!("Dies out at generation {}", grouped(self.age))));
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
    use crate::games::life::formats::Pattern;
    use crate::games::life::library::CLASSICS;
    use crate::games::life::rule::Rule;

    fn verdict(tree: &mut Tree, pattern: &Pattern) -> String {
        let moment = pattern.place(tree, pattern.rule.unwrap_or(Rule::LIFE)).unwrap();
        let mut inquiry = Inquiry::new(tree, &moment).unwrap();
        std::iter::repeat_with(|| inquiry.work(tree).unwrap()).flatten().next().unwrap()
    }

    #[test]
    fn every_classic_is_what_its_card_says_and_has_a_finder() {
        let tree = &mut Tree::new(64 << 20);
        assert!(CLASSICS.len() >= 20);
        for classic in CLASSICS {
            let pattern = classic.read(tree).unwrap();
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
            let pattern = Pattern::read(tree, text).unwrap();
            assert_eq!(verdict(tree, &pattern), expected);
        }
        assert_eq!(name([-1, 2], 6), "Spaceship, (2,1)c/6 oblique, period 6");
    }
}
