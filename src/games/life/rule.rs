//! A birth and survival rule and the world it runs in, in Golly's notation: `B3/S23:T64,48`.

use std::fmt;

use super::rect::Rect;
use crate::engine::text::{grouped, quote};
use crate::engine::{Error, Result};

/// The longest side of a torus or box.
pub const MAX_SIDE: u32 = 1_000_000;
/// The longest side under a B0 rule, which fills all of its world.
pub const MAX_B0_SIDE: u32 = 16_384;

/// Rules that may be given by name.
pub const NAMED: [(&str, &str); 10] = [
    ("Life", "B3/S23"),
    ("Conway's Life", "B3/S23"),
    ("Conway", "B3/S23"),
    ("HighLife", "B36/S23"),
    ("Day & Night", "B3678/S34678"),
    ("Seeds", "B2/S"),
    ("Life without Death", "B3/S012345678"),
    ("Maze", "B3/S12345"),
    ("Diamoeba", "B35678/S5678"),
    ("Replicator", "B1357/S1357"),
];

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

impl World {
    pub const PLANE: Self = Self { topology: Topology::Plane, size: [0, 0] };

    pub fn new(topology: Topology, size: [u32; 2]) -> Self {
        if topology == Topology::Plane || size == [0, 0] { Self::PLANE } else { Self { topology, size } }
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
        let ((left, right), (top, bottom)) = (span(0), span(1));
        Rect { left, top, right, bottom }
    }

    fn parse(suffix: &str) -> Result<Self> {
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
        let side = |text: &str| text.trim_ascii().parse::<u32>().ok().filter(|&side| side <= MAX_SIDE);
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Self::new(topology, [width, height])),
            _ => Err(refuse(&format!("needs a width and height from 0 to {}, as in T64,48", grouped(MAX_SIDE)))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Bit n: a dead cell with n live neighbours is born.
    pub birth: u16,
    /// Bit n: a live cell with n live neighbours survives.
    pub survival: u16,
    pub world: World,
}

impl Rule {
    pub const LIFE: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3, world: World::PLANE };

    /// Reads `B3/S23`, `b3s23`, `S23/B3`, `23/3` or a name, with an optional world. A caller that has settled the
    /// world then calls [`Self::check`].
    pub fn parse(text: &str) -> Result<Self> {
        let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
        let name = name.trim_ascii();
        let spelled = NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map_or(name, |named| named.1);
        let (birth, survival) = neighbour_counts(spelled).ok_or_else(|| {
            Error::new(format!(
                "the rule {} {}; only two-state rules such as B3/S23 are supported",
                quote(name),
                family(name)
            ))
        })?;
        Ok(Self { birth, survival, world: World::parse(suffix.trim_ascii())? })
    }

    /// Refuses a rule that would fill an endless world at once.
    pub fn check(self) -> Result<Self> {
        if self.fills_the_void() && !self.world.size.iter().all(|side| (1..=MAX_B0_SIDE).contains(side)) {
            return Err(Error::new(format!(
                "the rule {self} has B0 (birth with no neighbours), which needs a torus or box of 1 to {} cells a side",
                grouped(MAX_B0_SIDE)
            )));
        }
        Ok(self)
    }

    pub fn fills_the_void(self) -> bool {
        self.birth & 1 != 0
    }

    /// The same births and survivals on the plane.
    pub fn on_plane(self) -> Self {
        Self { world: World::PLANE, ..self }
    }
}

fn neighbour_counts(text: &str) -> Option<(u16, u16)> {
    let lettered = text.starts_with(['B', 'b', 'S', 's']);
    let mut counts = [0, 0];
    // Without letters, survival comes first.
    let mut part = 1;
    let mut seen = [false, !lettered];
    let mut slashes = 0;
    let mut needs_letter = false;
    for letter in text.bytes() {
        let next = match letter.to_ascii_uppercase() {
            b'0'..=b'8' if !needs_letter => {
                counts[part] |= 1 << (letter - b'0');
                continue;
            }
            b' ' => continue,
            b'/' | b'_' | b'\\' => {
                slashes += 1;
                needs_letter = lettered;
                if lettered {
                    continue;
                }
                0
            }
            b'B' if lettered => 0,
            b'S' if lettered => 1,
            _ => return None,
        };
        if std::mem::replace(&mut seen[next], true) {
            return None;
        }
        (part, needs_letter) = (next, false);
    }
    (slashes <= 1 && seen[0] && (seen[1] || lettered)).then_some((counts[0], counts[1]))
}

/// Why a rule is refused, as far as its spelling tells.
fn family(name: &str) -> &'static str {
    let bytes = name.as_bytes();
    let numeric = bytes.iter().take(2).any(u8::is_ascii_digit) || name.contains('/');
    match bytes {
        _ if !numeric => "is not known",
        [b'R' | b'r', ..] => "is a Larger than Life rule",
        [b'W' | b'w', ..] => "is a one-dimensional rule",
        [.., b'H' | b'h'] => "is a hexagonal rule",
        [.., b'V' | b'v'] => "is a von Neumann rule",
        _ if bytes.iter().filter(|&&letter| letter == b'/').count() > 1 => "is a Generations rule",
        _ if bytes.iter().any(|letter| b"aceijknqrtwyz".contains(letter)) => "is a non-totalistic rule",
        _ => "needs neighbour counts from 0 to 8 for birth and for survival",
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (label, counts) in [("B", self.birth), ("/S", self.survival)] {
            f.write_str(label)?;
            (0..9u32).filter(|n| counts >> n & 1 != 0).try_for_each(|n| write!(f, "{n}"))?;
        }
        let [width, height] = self.world.size;
        match self.world.topology {
            Topology::Plane => Ok(()),
            Topology::Torus => write!(f, ":T{width},{height}"),
            Topology::Box => write!(f, ":P{width},{height}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_one_form() {
        for (text, canonical) in [
            ("b3s23", "B3/S23"),
            ("S32/B3", "B3/S23"),
            (" 23/36 ", "B36/S23"),
            ("/2", "B2/S"),
            ("B2", "B2/S"),
            ("highlife:t8", "B36/S23:T8,8"),
            ("B3/S23:P0,68", "B3/S23:P0,68"),
            ("B3/S23:T0,0", "B3/S23"),
        ] {
            assert_eq!(Rule::parse(text).unwrap().to_string(), canonical);
        }
    }

    #[test]
    fn other_families_and_worlds_are_refused_by_name() {
        for (text, cause) in [
            ("WireWorld", "WireWorld"),
            ("345/2/4", "Generations"),
            ("B2/S/C3", "Generations"),
            ("B2-a/S12", "non-totalistic"),
            ("B2/S34H", "hexagonal"),
            ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
            ("B39/S23", "0 to 8"),
            ("23", "0 to 8"),
            ("B3/S23:K8*,8", "Klein bottle"),
            ("B3/S23:T30+7,20", "shifted torus"),
            ("B3/S23:T1000001,8", "1,000,000"),
            ("B3/S23:é", "unknown"),
            ("B0/S8", "B0"),
            ("B0/S8:T0,8", "B0"),
        ] {
            let error = Rule::parse(text).and_then(Rule::check).unwrap_err();
            assert!(error.message().contains(cause), "{text}: {error}");
        }
    }

    #[test]
    fn worlds_use_gollys_coordinates() {
        assert_eq!(World::new(Topology::Box, [8, 5]).rect(), Rect { left: -4, top: -2, right: 3, bottom: 2 });
    }
}
