//! What is to be identified: a copy of the cells, which owes nothing to the document.

use crate::engine::{Error, Result};
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::{Family, Rule, State};
use crate::games::life::rules::shape::Shape;
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::Tree;

/// The most cells that it may start with, and their longest side.
const MAX_CELLS: u64 = 250_000;
const MAX_EXTENT: i128 = 1 << 30;
/// The longest side of a world under a B0 rule, all of which must be run.
const MAX_B0_SIDE: u32 = 1024;
const MAX_MEMORY_MB: u32 = 128;
/// The state of a boundary cell under a History rule.
const BOUNDARY: State = 6;

#[derive(Clone)]
pub struct Subject {
    pub(super) shape: Shape,
    pub(super) rule: Rule,
    pub(super) generation: u128,
    pub(super) memory_mb: u32,
}

impl Subject {
    pub fn new(tree: &mut Tree, moment: &Moment) -> Result<Self> {
        let Moment { mut rule, generation, .. } = *moment;
        let summary = tree.summary(&moment.cells);
        let bounds = summary.bounds.unwrap_or(Rect::cell([0, 0]));
        let is_wide = rule.fills_the_void() && rule.world.size.iter().any(|&side| side > MAX_B0_SIDE);
        if summary.population.saturated() > MAX_CELLS || bounds.extent() > MAX_EXTENT || is_wide {
            return Err(Error::new("This is too large to identify; select a part of it"));
        }
        // Along an endless direction, where it lies makes no difference.
        let to_origin = |axis: usize| if rule.world.size[axis] == 0 { -bounds.corner()[axis] } else { 0 };
        let cells = tree.shift(&moment.cells, [to_origin(0), to_origin(1)])?;
        let mut shape = Shape(tree.list(&cells));
        // Without boundary cells, the marks of a History rule make no difference either.
        if rule.family == Family::History && shape.0.iter().all(|dot| dot.state != BOUNDARY) {
            shape = only_the_living(shape);
            rule.family = Family::TwoState;
        }
        if shape.0.is_empty() {
            return Err(Error::new("There are no live cells to identify"));
        }
        Ok(Self { shape, rule, generation, memory_mb: MAX_MEMORY_MB.min(tree.cap().megabytes.div_ceil(2)) })
    }

    /// The same on the plane, if it is clear of the edges of a bounded world, or of itself round a torus.
    pub(super) fn by_itself(&self) -> Option<Self> {
        let world = self.rule.world;
        let is_clear = |shape: &Shape| {
            let ([left, top], [width, height]) = (shape.corner(), shape.size());
            let bounds = Rect::sized([left.into(), top.into()], width as i128, height as i128).grown(1);
            world.rect().contains(&bounds.moved(if world.wraps() { bounds.centring() } else { [0, 0] }))
        };
        let shape = [self.shape.clone(), self.shape.gathered(world)].into_iter().find(is_clear)?;
        (world.is_bounded() && !self.rule.fills_the_void()).then(|| Self { shape, rule: self.rule.on_plane(), ..*self })
    }
}

pub fn only_the_living(mut shape: Shape) -> Shape {
    shape.0.retain(|dot| dot.state % 2 == 1);
    shape.0.iter_mut().for_each(|dot| dot.state = 1);
    shape
}
