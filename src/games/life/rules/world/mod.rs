//! Where cells live: the endless plane, or a rectangle with edges joined or not, in Golly's notation and coordinates.

mod notation;
mod wrapping;

use super::rect::Rect;
use crate::engine::{Error, Result};

/// The longest side of a bounded world.
pub const MAX_SIDE: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    Plane,
    Torus,
    Box,
    /// One pair of edges is reversed before it is joined.
    Klein,
    /// Both pairs are.
    Cross,
    /// The top is joined to the left, and the bottom to the right.
    Sphere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct World {
    pub topology: Topology,
    /// Width and height; 0 is an unbounded direction.
    pub size: [u32; 2],
    /// For the edges that run along x, and those that run along y: whether they are reversed, and how far they slide.
    twist: [bool; 2],
    shift: [i32; 2],
}

/// The mark on an edge in a diagram of how the edges are joined. Unless it is reversed, it points right or down.
pub struct Arrow {
    pub heads: u8,
    pub is_reversed: bool,
}

impl World {
    pub const PLANE: Self = Self { topology: Topology::Plane, size: [0; 2], twist: [false; 2], shift: [0; 2] };

    /// A sphere takes the longer side for both.
    pub fn new(topology: Topology, size: [u32; 2]) -> Self {
        if topology == Topology::Plane || size == [0, 0] {
            return Self::PLANE;
        }
        let size = if topology == Topology::Sphere { [size[0].max(size[1]); 2] } else { size };
        let twist = [topology == Topology::Cross, matches!(topology, Topology::Cross | Topology::Klein)];
        Self { topology, size, twist, shift: [0; 2] }
    }

    pub fn check(self) -> Result<()> {
        if self.has_seams() && !self.is_finite() {
            return Err(Error::new("a Klein bottle or a cross-surface needs both a width and a height"));
        }
        Ok(())
    }

    pub fn is_bounded(self) -> bool {
        self.topology != Topology::Plane
    }

    /// Whether it is bounded both ways.
    pub fn is_finite(self) -> bool {
        self.size[0] > 0 && self.size[1] > 0
    }

    /// Whether its edges are joined as those of a plain torus are.
    pub fn wraps(self) -> bool {
        self.topology == Topology::Torus && self.shift == [0; 2]
    }

    /// Whether its edges are joined in any other way.
    pub fn has_seams(self) -> bool {
        !self.wraps() && !matches!(self.topology, Topology::Plane | Topology::Box)
    }

    /// For the top, bottom, left and right, if any of them is twisted or joined to its neighbour.
    pub fn arrows(self) -> Option<[Arrow; 4]> {
        let arrow = |heads, is_reversed| Arrow { heads, is_reversed };
        match self.topology {
            Topology::Sphere => Some([arrow(1, false), arrow(2, false), arrow(1, false), arrow(2, false)]),
            Topology::Klein | Topology::Cross => {
                Some([arrow(1, false), arrow(1, self.twist[0]), arrow(2, false), arrow(2, self.twist[1])])
            }
            _ => None,
        }
    }

    /// The cell of the world that a cell in it, or just outside it, stands for. Outside a box there is none.
    pub fn cell_for(self, cell: [i64; 2]) -> Option<[i64; 2]> {
        let size = self.size.map(i64::from);
        let mut at = [cell[0] + size[0] / 2, cell[1] + size[1] / 2];
        let is_outside = [0, 1].map(|axis| size[axis] > 0 && !(0..size[axis]).contains(&at[axis]));
        match self.topology {
            _ if is_outside == [false; 2] => return Some(cell),
            Topology::Box => return None,
            Topology::Sphere => {
                at = at.map(|coordinate| coordinate.max(0).min(size[0] - 1));
                if is_outside != [true; 2] {
                    at = [at[1], at[0]];
                }
            }
            _ => {
                let before = at;
                for axis in (0..2).filter(|&axis| size[axis] > 0) {
                    let shift = i64::from(self.shift[axis]);
                    at[axis] = match (is_outside[1 - axis], self.twist[axis]) {
                        (false, _) => before[axis],
                        // As Golly 3.3 runs it. The diagram in its help has the shift the other way.
                        (true, true) => size[axis] - 1 - before[axis] - shift,
                        (true, false) => before[axis] + shift * before[1 - axis].signum(),
                    }
                    .rem_euclid(size[axis]);
                }
            }
        }
        Some([at[0] - size[0] / 2, at[1] - size[1] / 2])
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
}
