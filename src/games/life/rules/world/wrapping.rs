//! Rectangles that hang over the edge of a torus, as a selection may.

use super::World;
use crate::engine::{Error, Result};
use crate::games::life::rules::rect::{Cell, Rect};
use crate::games::life::rules::sim::tree::{Cells, Combine, Tree};

/// The most parts that a torus's edges may cut a rectangle into.
const MAX_PIECES: u128 = 1024;

/// A part of a rectangle that may hang over the world's edge.
pub struct Piece {
    /// The cells of the world that it covers.
    pub inside: Rect,
    /// The move from there to its place in the rectangle.
    pub outward: Cell,
}

impl World {
    /// How many times round a torus a coordinate lies from the world itself. Always 0 where nothing wraps.
    fn laps(self, axis: usize, coordinate: i128) -> i128 {
        match self.span(axis) {
            Some((first, _)) if self.wraps() => (coordinate - i128::from(first)).div_euclid(self.size[axis].into()),
            _ => 0,
        }
    }

    /// The same cells of a torus, named so that the rectangle's middle lies in the world.
    pub fn bring_round(self, rect: &Rect) -> Rect {
        let middle = rect.middle();
        rect.moved([0, 1].map(|axis| -self.laps(axis, middle[axis]) * i128::from(self.size[axis])))
    }

    /// The parts of the world that `rect` covers: a plain torus wraps what hangs over its edge, and others cut it off.
    pub fn pieces(self, rect: &Rect) -> Result<Vec<Piece>> {
        let laps = Rect {
            left: self.laps(0, rect.left),
            top: self.laps(1, rect.top),
            right: self.laps(0, rect.right),
            bottom: self.laps(1, rect.bottom),
        };
        if laps.size() > MAX_PIECES {
            return Err(Error::new("That is far larger than this world"));
        }
        let [width, height] = self.size.map(i128::from);
        let mut pieces = Vec::new();
        for down in laps.top..=laps.bottom {
            for across in laps.left..=laps.right {
                if let Some(inside) = rect.moved([-across * width, -down * height]).overlap(&self.rect()) {
                    pieces.push(Piece { inside, outward: [across * width, down * height] });
                }
            }
        }
        Ok(pieces)
    }

    /// Brings into the world the cells that lie in `rect`.
    pub fn wrap(self, tree: &mut Tree, cells: &Cells, rect: &Rect) -> Result<Cells> {
        let mut wrapped = Cells::default();
        for Piece { inside, outward } in self.pieces(rect)? {
            let part = tree.crop(cells, &inside.moved(outward))?;
            let part = tree.shift(&part, outward.map(|distance| -distance))?;
            wrapped = tree.combine(&wrapped, &part, Combine::Add)?;
        }
        Ok(wrapped)
    }

    /// The reverse of [`Self::wrap`]: the world's cells as `rect` covers them.
    pub fn unwrap(self, tree: &mut Tree, cells: &Cells, rect: &Rect) -> Result<Cells> {
        let mut unwrapped = Cells::default();
        for Piece { inside, outward } in self.pieces(rect)? {
            let part = tree.crop(cells, &inside)?;
            let part = tree.shift(&part, outward)?;
            unwrapped = tree.combine(&unwrapped, &part, Combine::Add)?;
        }
        Ok(unwrapped)
    }
}
