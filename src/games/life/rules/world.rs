//! Where cells live: the endless plane, or a rectangle with edges joined or not, in Golly's notation and coordinates.

use std::fmt;

use super::rect::{Cell, Rect};
use super::sim::tree::{Cells, Combine, Tree};
use crate::engine::text::{grouped, quote};
use crate::engine::{Error, Result};

/// The longest side of a bounded world.
pub const MAX_SIDE: u32 = 1_000_000;
/// The most parts that a torus's edges may cut a rectangle into.
const MAX_PIECES: u128 = 1024;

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

const LETTERS: [(u8, Topology); 5] = [
    (b'T', Topology::Torus),
    (b'P', Topology::Box),
    (b'K', Topology::Klein),
    (b'C', Topology::Cross),
    (b'S', Topology::Sphere),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct World {
    pub topology: Topology,
    /// Width and height; 0 is an unbounded direction.
    pub size: [u32; 2],
    /// For the edges that run along x, and those that run along y: whether they are reversed, and how far they slide.
    twist: [bool; 2],
    shift: [i32; 2],
}

/// A part of a rectangle that may hang over the world's edge.
pub struct Piece {
    /// The cells of the world that it covers.
    pub inside: Rect,
    /// The move from there to its place in the rectangle.
    pub outward: Cell,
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

    /// Reads what follows the colon of a rule, such as `T64,48`, `T30+5,20` or `K30*,20`.
    pub fn parse(suffix: &str) -> Result<Self> {
        let suffix = suffix.trim();
        let refuse = |what: &str| Error::new(format!("the world {} {what}", quote(suffix)));
        let Some(letter) = suffix.bytes().next() else { return Ok(Self::PLANE) };
        let Some(&(_, topology)) = LETTERS.iter().find(|known| known.0 == letter.to_ascii_uppercase()) else {
            return Err(refuse("is unknown: it must start with T, P, K, C or S"));
        };
        let sides = suffix.get(1..).unwrap_or_default();
        let (width, height) = sides.split_once([',', 'x', 'X']).unwrap_or((sides, sides));
        let (Some(across), Some(down)) = (Side::parse(width), Side::parse(height)) else {
            return Err(refuse(&format!("needs a width and height from 0 to {}, as in T64,48", grouped(MAX_SIDE))));
        };
        let mut world = Self::new(topology, [across.length, down.length]);
        let stars = [across.is_starred, down.is_starred];
        let shift = [across.shift, down.shift];
        match topology {
            Topology::Klein if stars == [true; 2] => return Err(refuse("can have a * on one side only")),
            Topology::Klein if across.is_starred => world.twist = stars,
            Topology::Sphere if across.length != down.length => return Err(refuse("must be as high as it is wide")),
            _ if topology != Topology::Klein && stars != [false; 2] => return Err(refuse("cannot have a *")),
            _ => {}
        }
        for axis in (0..2).filter(|&axis| shift[axis] != 0) {
            let length = world.size[axis] as i32;
            world.shift[axis] = match topology {
                Topology::Torus if world.is_finite() && shift[1 - axis] == 0 => shift[axis] % length,
                // On a reversed edge every shift comes to the same as 1, or if its length is odd, as none.
                Topology::Klein if world.twist[axis] => 1 - length % 2,
                _ => return Err(refuse("cannot have that shift")),
            };
        }
        world.check()?;
        Ok(world)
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

/// A width or a height as it is written: `30`, `30*`, `30+5` or `30*+1`.
struct Side {
    length: u32,
    is_starred: bool,
    shift: i32,
}

impl Side {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (length, rest) = text.split_at_checked(digits)?;
        let shift = rest.strip_prefix('*').unwrap_or(rest);
        Some(Self {
            length: length.parse().ok().filter(|&length| length <= MAX_SIDE)?,
            is_starred: shift.len() < rest.len(),
            shift: if shift.is_empty() { 0 } else { shift.parse().ok()? },
        })
    }
}

/// The suffix of a rule, with its colon. The plane has none.
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(&(letter, _)) = LETTERS.iter().find(|known| known.1 == self.topology) else { return Ok(()) };
        let side = |axis: usize| {
            let star = if self.topology == Topology::Klein && self.twist[axis] { "*" } else { "" };
            let shift = if self.shift[axis] == 0 { String::new() } else { format!("{:+}", self.shift[axis]) };
            format!("{}{star}{shift}", self.size[axis])
        };
        write!(f, ":{}{}", char::from(letter), side(0))?;
        if self.topology == Topology::Sphere { Ok(()) } else { write!(f, ",{}", side(1)) }
    }
}
