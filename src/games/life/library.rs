//! The built-in patterns, and the picker that shows them.

use super::formats::Pattern;
use super::rect::Rect;
use super::sim::tree::Tree;
use crate::engine::{Button, Card, Choices, Panel, Result};

pub struct Classic {
    pub id: &'static str,
    pub text: &'static str,
    /// How many cells to show beyond its left, top, right and bottom, so that what it does can be seen.
    room: [u8; 4],
}

macro_rules! classics {
    ($($id:literal $room:expr,)*) => {
        /// The first is the one that the game opens on.
        pub static CLASSICS: &[Classic] =
            &[$(Classic { id: $id, text: include_str!(concat!("../../../levels/life/", $id, ".1.rle")), room: $room }),*];
        pub const CHOICES: Choices = &[$(($id, $id)),*];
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
    pub fn read(&self, tree: &mut Tree) -> Result<Pattern> {
        Pattern::read(tree, self.text)
    }

    /// What to show of the plane when the pattern has these bounds.
    pub fn stage(&self, bounds: &Rect) -> Rect {
        let [left, top, right, bottom] = self.room.map(i128::from);
        bounds.moved([-left, -top]).union(&bounds.moved([right, bottom]))
    }
}

pub fn picker(tree: &mut Tree) -> Result<Panel> {
    let mut cards = Vec::new();
    for (picture, classic) in (0..).zip(CLASSICS) {
        let pattern = classic.read(tree)?;
        let button = Button::new(&pattern.name, "choose").arg(classic.id);
        cards.push(Card { picture, note: format!("{}. {}", pattern.note, pattern.finder), button });
    }
    Ok(Panel::new("Patterns").gallery(&cards))
}
