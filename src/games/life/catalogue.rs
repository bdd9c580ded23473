//! Life's rules versions, and its built-in patterns, the classics.

use super::files::{Overrides, Pattern};
use super::rules::rect::Rect;
use super::rules::sim::tree::Tree;
use crate::engine::{Catalogue, Choice, Result, Revision, Version, level_file};

/// A link holds its whole pattern and rule, so none depends on a revision.
pub const CATALOGUE: Catalogue<()> =
    Catalogue { versions: &[Version { number: 1, numbers: () }], revisions: REVISIONS };

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Classic {
    pub id: &'static str,
    /// How many cells to show beyond its left, top, right and bottom, so that what it does can be seen.
    room: [u8; 4],
}

macro_rules! classics {
    ($($id:literal $room:expr,)*) => {
        /// The first is the one that the game opens on.
        pub const CLASSICS: &[Classic] = &[$(Classic { id: $id, room: $room }),*];
        const REVISIONS: &[Revision] =
            &[$(Revision { name: $id, number: 1, files: &[level_file!(concat!("life/", $id, ".1.rle"))] }),*];
    };
}

classics! {
    "gosper-gun" [6, 6, 12, 24],
    "simkin-gun" [22, 14, 14, 10],
    "puffer-train" [10, 30, 150, 30],
    "ten-cells" [80, 60, 80, 60],
    "replicator" [40; 4],
    "r-pentomino" [50, 35, 65, 35],
    "acorn" [90, 70, 90, 70],
    "rabbits" [90, 70, 90, 70],
    "glider" [5, 5, 30, 22],
    "lwss" [45, 8, 5, 8],
    "mwss" [45, 8, 5, 8],
    "hwss" [45, 8, 5, 8],
    "weekender" [8, 30, 8, 4],
    "loafer" [30, 6, 5, 6],
    "copperhead" [8, 22, 8, 4],
    "blinker" [5; 4],
    "toad" [5; 4],
    "pulsar" [5; 4],
    "figure-eight" [5; 4],
    "galaxy" [5; 4],
    "tumbler" [5; 4],
    "pentadecathlon" [5; 4],
    "queen-bee" [5; 4],
    "twin-bees" [5; 4],
}

impl Classic {
    pub fn read(&self, tree: &mut Tree, overrides: Overrides) -> Result<Pattern> {
        Pattern::read(tree, CATALOGUE.revision(self.id, "")?.text(), overrides)
    }

    /// What to show of the plane when the pattern has these bounds.
    pub fn with_room(&self, bounds: &Rect) -> Rect {
        let [left, top, right, bottom] = self.room.map(i128::from);
        bounds.moved([-left, -top]).union(&bounds.moved([right, bottom]))
    }
}

impl Choice for Classic {
    fn all() -> Vec<Self> {
        CLASSICS.to_vec()
    }

    fn name(self) -> &'static str {
        self.id
    }

    fn label(self) -> &'static str {
        self.id
    }
}
