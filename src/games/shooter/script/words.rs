//! The closed sets of things that a stage can name.

use crate::engine::text::quote;

/// Declares an enum with the word for each of its values.
macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),* }

        impl $name {
            pub const WORDS: &[&str] = &[$($word),*];
            pub const ALL: [Self; Self::WORDS.len()] = [$(Self::$variant),*];

            pub fn named(word: &str) -> Option<Self> {
                $crate::games::shooter::script::words::position(Self::WORDS, word).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(super) use vocabulary;

vocabulary!(Difficulty { Easy = "easy", Normal = "normal", Hard = "hard" });
vocabulary!(Backdrop { Sea = "sea", Canyon = "canyon", Fortress = "fortress", Space = "space" });
vocabulary!(Shape { Orb = "orb", Pellet = "pellet", Needle = "needle", Star = "star", Ball = "ball" });
vocabulary!(Colour { Pink = "pink", Red = "red", Orange = "orange", Green = "green", Blue = "blue", Violet = "violet" });
vocabulary!(Prize { Power = "power", Bomb = "bomb", Life = "life", Medal = "medal" });
vocabulary!(
    /// An enemy's picture, which also fixes its size.
    Look {
        Drone = "drone", Dart = "dart", Wasp = "wasp", Mine = "mine", Courier = "courier", Gunship = "gunship",
        Bomber = "bomber", Boat = "boat", Tank = "tank", Turret = "turret", Pod = "pod", Cannon = "cannon",
        Manta = "manta", Scarab = "scarab", Sentinel = "sentinel", Albatross = "albatross", Colossus = "colossus",
        Crown = "crown",
    }
);

impl Look {
    pub fn radius_pixels(self) -> i32 {
        match self {
            Self::Dart | Self::Mine => 12,
            Self::Drone | Self::Wasp | Self::Turret | Self::Pod => 14,
            Self::Courier | Self::Boat | Self::Tank | Self::Cannon => 18,
            Self::Gunship => 24,
            Self::Bomber => 32,
            Self::Manta | Self::Scarab | Self::Sentinel => 38,
            Self::Albatross | Self::Colossus | Self::Crown => 48,
        }
    }

    /// The ship flies over what is on the ground.
    pub fn on_ground(self) -> bool {
        matches!(self, Self::Boat | Self::Tank)
    }
}

impl Backdrop {
    /// Whether there is something below for shadows to fall on.
    pub fn has_ground(self) -> bool {
        matches!(self, Self::Sea | Self::Canyon)
    }
}

impl Shape {
    /// Of the part that hurts, which is smaller than the picture.
    #[inline(always)]
    pub fn radius_pixels(self) -> i32 {
        [4, 3, 3, 4, 9][self as usize]
    }
}

pub fn position(words: &[&str], word: &str) -> Option<usize> {
    words.iter().position(|known| known.eq_ignore_ascii_case(word))
}

/// The message for a word that is none of `words`.
pub fn expected(words: &[&str], found: &str) -> String {
    let found = if found.is_empty() { "nothing".into() } else { quote(found) };
    let mut message = format!("found {found} where one of these belongs:");
    for (index, word) in words.iter().enumerate() {
        message += if index == 0 { " " } else { ", " };
        message += word;
    }
    message
}
