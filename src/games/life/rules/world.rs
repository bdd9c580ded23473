//! Where cells live: the endless plane, a torus or a box, with Golly's notation and coordinates.

use std::fmt;

use super::rect::{Cell, Rect};
use super::sim::tree::{Cells, Combine, Tree};
use crate::engine::text::{grouped, quote};
use crate::engine::{Error, Result};

/// The longest side of a torus or box.
pub const MAX_SIDE: u32 = 1_000_000;
/// The most parts that a torus's edges may cut a rectangle into.
const MAX_PIECES: i128 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    Plane,
    Torus,
    Box,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct World {
    pub topology: Topology,
    /// Width and height; 0 is an unbounded direction.
    pub size: [u32; 2],
}

/// A part of a rectangle that may hang over the world's edge.
pub struct Piece {
    /// The cells of the world that it covers.
    pub inside: Rect,
    /// The move from there to its place in the rectangle.
    pub outward: Cell,
}

impl World {
    pub const PLANE: Self = Self { topology: Topology::Plane, size: [0, 0] };

    pub fn new(topology: Topology, size: [u32; 2]) -> Self {
        if topology == Topology::Plane || size == [0, 0] { Self::PLANE } else { Self { topology, size } }
    }

    /// Reads what follows the colon of a rule, such as `T64,48`.
    pub fn parse(suffix: &str) -> Result<Self> {
        let suffix = suffix.trim();
        let refuse = |what: &str| Error::new(format!("the world {} {what}", quote(suffix)));
        let unsupported = |name: &str| refuse(&format!("is {name}; only a torus (:T) and a box (:P) are supported"));
        let topology = match suffix.bytes().next().map(|letter| letter.to_ascii_uppercase()) {
            None => return Ok(Self::PLANE),
            Some(b'T') if suffix.contains(['+', '-']) => return Err(unsupported("a shifted torus")),
            Some(b'T') => Topology::Torus,
            Some(b'P') => Topology::Box,
            Some(b'K') => return Err(unsupported("a Klein bottle")),
            Some(b'C') => return Err(unsupported("a cross-surface")),
            Some(b'S') => return Err(unsupported("a sphere")),
            _ => return Err(unsupported("unknown")),
        };
        let sides = &suffix[1..];
        let (width, height) = sides.split_once([',', 'x', 'X']).unwrap_or((sides, sides));
        let side = |text: &str| text.trim().parse::<u32>().ok().filter(|&side| side <= MAX_SIDE);
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Self::new(topology, [width, height])),
            _ => Err(refuse(&format!("needs a width and height from 0 to {}, as in T64,48", grouped(MAX_SIDE)))),
        }
    }

    pub fn is_bounded(self) -> bool {
        self.topology != Topology::Plane
    }

    /// The first and last coordinate along x (axis 0) or y (axis 1), if there are any.
    pub fn span(self, axis: usize) -> Option<(i64, i64)> {
        let side = i64::from(self.size[axis]);
        (side > 0).then_some((-(side / 2), side - side / 2 - 1))
    }

    pub fn rect(self) -> Rect {
        let span = |axis| self.span(axis).map_or((Rect::ALL.left, Rect::ALL.right), |(a, b)| (a.into(), b.into()));
        let (left, right) = span(0);
        let (top, bottom) = span(1);
        Rect { left, top, right, bottom }
    }

    /// How many times round a torus a coordinate lies from the world itself. Always 0 where nothing wraps.
    fn laps(self, axis: usize, coordinate: i128) -> i128 {
        match (self.topology, self.span(axis)) {
            (Topology::Torus, Some((first, _))) => (coordinate - i128::from(first)).div_euclid(self.size[axis].into()),
            _ => 0,
        }
    }

    /// The same cells of a torus, named so that the rectangle's middle lies in the world.
    pub fn bring_round(self, rect: &Rect) -> Rect {
        let middle = rect.middle();
        rect.moved([0, 1].map(|axis| -self.laps(axis, middle[axis]) * i128::from(self.size[axis])))
    }

    /// The parts of the world that `rect` covers: a torus wraps what hangs over its edge, and a box cuts it off.
    pub fn pieces(self, rect: &Rect) -> Result<Vec<Piece>> {
        let laps = Rect {
            left: self.laps(0, rect.left),
            top: self.laps(1, rect.top),
            right: self.laps(0, rect.right),
            bottom: self.laps(1, rect.bottom),
        };
        if laps.width().saturating_mul(laps.height()) > MAX_PIECES {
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

/// The suffix of a rule, with its colon. The plane has none.
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height] = self.size;
        match self.topology {
            Topology::Plane => Ok(()),
            Topology::Torus => write!(f, ":T{width},{height}"),
            Topology::Box => write!(f, ":P{width},{height}"),
        }
    }
}
