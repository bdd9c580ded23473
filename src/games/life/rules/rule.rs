//! A birth and survival rule and the world it runs in, in Golly's notation: `B3/S23:T64,48`.

use std::fmt;

use super::world::World;
use crate::engine::text::{grouped, quote};
use crate::engine::{Error, Result};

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
        let name = name.trim();
        let spelled = NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map_or(name, |named| named.1);
        let (birth, survival) = neighbour_counts(spelled).ok_or_else(|| {
            Error::new(format!(
                "the rule {} {}; only two-state rules such as B3/S23 are supported",
                quote(name),
                family(name)
            ))
        })?;
        Ok(Self { birth, survival, world: World::parse(suffix)? })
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

/// The counts for birth and for survival.
fn neighbour_counts(text: &str) -> Option<(u16, u16)> {
    const SLASHES: [char; 3] = ['/', '_', '\\'];
    let text = text.replace(' ', "").to_ascii_uppercase();
    let (first, second) = text.split_once(SLASHES).unwrap_or_else(|| {
        let second_letter = text.rfind(['B', 'S']).filter(|&index| index > 0);
        text.split_at(second_letter.unwrap_or(text.len()))
    });
    let (birth, survival) = match (first.split_at_checked(1), second.split_at_checked(1)) {
        (Some(("B", birth)), Some(("S", survival))) | (Some(("S", survival)), Some(("B", birth))) => (birth, survival),
        (Some(("B", birth)), None) => (birth, ""),
        // Without letters, survival comes first.
        _ if text.contains(SLASHES) => (second, first),
        _ => return None,
    };
    let mask = |digits: &str| digits.chars().try_fold(0, |mask, digit| Some(mask | 1 << digit.to_digit(9)?));
    Some((mask(birth)?, mask(survival)?))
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
        self.world.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::life::rules::rect::Rect;
    use crate::games::life::rules::world::Topology;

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
