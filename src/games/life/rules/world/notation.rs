//! Reads and writes worlds as Golly spells them.

use std::fmt;

use super::{MAX_SIDE, Topology, World};
use crate::engine::text::{grouped, quote};
use crate::engine::{Error, Result};

const LETTERS: [(u8, Topology); 5] = [
    (b'T', Topology::Torus),
    (b'P', Topology::Box),
    (b'K', Topology::Klein),
    (b'C', Topology::Cross),
    (b'S', Topology::Sphere),
];

impl World {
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
