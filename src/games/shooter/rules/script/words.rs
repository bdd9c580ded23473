//! The closed sets of things that a stage file can name.

use serde::{Deserialize, Serialize};

/// Declares an enum with the word for each of its values.
macro_rules! vocabulary {
    ($(#[$attribute:meta])* $name:ident { $($variant:ident = $word:literal),* $(,)? }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),* }

        #[allow(dead_code, reason = "not every vocabulary is both listed and searched")]
        impl $name {
            pub const ALL: [Self; [$($word),*].len()] = [$(Self::$variant),*];

            pub const fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),* }
            }

            /// In any letter case.
            pub fn named(word: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|known| known.word().eq_ignore_ascii_case(word))
            }
        }
    };
}
pub(crate) use vocabulary;

vocabulary!(#[derive(Serialize, Deserialize)] Difficulty { Easy = "easy", Normal = "normal", Hard = "hard" });
vocabulary!(FieldShape { Wide = "wide", Tall = "tall" });
vocabulary!(Backdrop {
    Sea = "sea", Canyon = "canyon", Fortress = "fortress", Space = "space", Fields = "fields", City = "city",
    Glacier = "glacier", Volcano = "volcano", Clouds = "clouds",
});
vocabulary!(Shape {
    Orb = "orb", Pellet = "pellet", Needle = "needle", Star = "star", Ball = "ball", Rice = "rice", Arrow = "arrow",
    Shard = "shard", Petal = "petal", Wing = "wing", Hoop = "hoop", Bubble = "bubble",
});
vocabulary!(Hue {
    Pink = "pink", Red = "red", Orange = "orange", Green = "green", Blue = "blue", Violet = "violet", Gold = "gold",
    Cyan = "cyan", White = "white",
});
vocabulary!(Prize { Power = "power", Bomb = "bomb", Life = "life", Medal = "medal" });
vocabulary!(
    /// An enemy's body, which a `look` line names. It fixes both the picture and the size.
    Hull {
        Drone = "drone", Dart = "dart", Wasp = "wasp", Mine = "mine", Courier = "courier", Gunship = "gunship",
        Bomber = "bomber", Boat = "boat", Tank = "tank", Turret = "turret", Pod = "pod", Cannon = "cannon",
        Manta = "manta", Scarab = "scarab", Sentinel = "sentinel", Albatross = "albatross", Colossus = "colossus",
        Crown = "crown",
        Swift = "swift", Beetle = "beetle", Barge = "barge", Dragonfly = "dragonfly", Heron = "heron",
        Kite = "kite", Lamp = "lamp", Blimp = "blimp", Lantern = "lantern", Owl = "owl",
        Icicle = "icicle", Flake = "flake", Walrus = "walrus", Narwhal = "narwhal", Prism = "prism",
        Cinder = "cinder", Crawler = "crawler", Bellows = "bellows", Crab = "crab", Phoenix = "phoenix",
        Meteor = "meteor", Gear = "gear", Seraph = "seraph", Moon = "moon", Sun = "sun",
    }
);

impl Hull {
    pub fn radius_pixels(self) -> i32 {
        match self {
            Self::Dart | Self::Mine => 12,
            Self::Drone | Self::Wasp | Self::Turret | Self::Pod => 14,
            Self::Courier | Self::Boat | Self::Tank | Self::Cannon => 18,
            Self::Gunship => 24,
            Self::Bomber => 32,
            Self::Manta | Self::Scarab | Self::Sentinel => 38,
            Self::Albatross | Self::Colossus | Self::Crown => 48,
            Self::Swift | Self::Kite | Self::Icicle | Self::Cinder | Self::Meteor => 13,
            Self::Beetle | Self::Lamp | Self::Flake | Self::Gear => 16,
            Self::Barge | Self::Crawler => 20,
            Self::Blimp | Self::Walrus | Self::Bellows | Self::Seraph => 28,
            Self::Dragonfly | Self::Lantern | Self::Narwhal | Self::Crab | Self::Moon => 42,
            Self::Heron | Self::Owl | Self::Prism | Self::Phoenix | Self::Sun => 52,
        }
    }

    /// The ship flies over what is on the ground.
    pub fn on_ground(self) -> bool {
        matches!(self, Self::Boat | Self::Tank | Self::Barge | Self::Crawler)
    }
}

impl Backdrop {
    /// Whether there is something below for shadows to fall on.
    pub fn has_ground(self) -> bool {
        !matches!(self, Self::Fortress | Self::Space)
    }
}

impl Shape {
    /// Of the part that hurts, which is smaller than the picture.
    #[inline(always)]
    pub fn radius_pixels(self) -> i32 {
        match self {
            Self::Pellet | Self::Needle | Self::Rice | Self::Arrow | Self::Shard => 3,
            Self::Orb | Self::Star | Self::Petal | Self::Wing => 4,
            Self::Hoop => 5,
            Self::Ball => 9,
            Self::Bubble => 17,
        }
    }
}
