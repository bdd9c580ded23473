//! The skins, and what unlocks each. `view/style.rs` has their looks.

use serde::{Deserialize, Serialize};

use crate::engine::choices;

choices! {
    #[derive(Serialize, Deserialize)]
    pub enum Skin {
        Garden = "garden": "Garden",
        Original = "original": "Original",
        Dunes = "dunes": "Dunes",
        Pocket = "pocket": "Pocket",
        Reef = "reef": "Reef",
        Neon = "neon": "Neon",
        Dragon = "dragon": "Dragon",
    }
}

#[derive(Clone, Copy)]
pub enum Feat {
    /// Challenges with any medal.
    Wins,
    Golds,
    /// Points in one game that can be lost.
    Score,
}

impl Skin {
    /// The feat that unlocks it, and how much of it.
    pub fn price(self) -> (Feat, u32) {
        match self {
            Self::Garden | Self::Original => (Feat::Wins, 0),
            Self::Dunes => (Feat::Wins, 3),
            Self::Pocket => (Feat::Score, 25),
            Self::Reef => (Feat::Wins, 10),
            Self::Neon => (Feat::Golds, 8),
            Self::Dragon => (Feat::Wins, 24),
        }
    }

    pub fn requirement(self) -> String {
        match self.price() {
            (Feat::Wins, count) => format!("Win {count} challenges"),
            (Feat::Golds, count) => format!("Win {count} gold medals"),
            (Feat::Score, count) => format!("Score {count} in one game"),
        }
    }
}
