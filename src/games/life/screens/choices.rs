//! The pictures that the game opens on.

use super::pictures::Picture;
use super::{Command, Edit, Tool};
use crate::engine::{Button, Card, Host, Result};
use crate::games::life::Life;
use crate::games::life::catalogue::Classic;
use crate::games::life::rules::rule::table::Block;

/// The built-in patterns in the pictures, and how many generations they have run.
pub const SHOWCASES: [(&str, u8); 3] = [("gosper-gun", 96), ("pulsar", 1), ("r-pentomino", 150)];
const GLIDER: Block = 0b010_001_111;

impl Life {
    pub(super) fn opening_cards(&self, host: &Host<Self>) -> Vec<Card> {
        let is_gun = self.is_as_opened(host.setup) && host.setup.options.pattern == Classic::FIRST;
        let gun = Button::new("Glider gun", Command::WatchGun).pressed(is_gun);
        vec![
            Picture::Showcase.card(0, gun, "Watch it fire, then meddle"),
            Picture::Showcase.card(1, Button::new("Tour", Command::ShowTourStop(0)), "New to Life? Five short stops"),
            Picture::Showcase.card(2, Button::new("Patterns", Command::ShowClassics), "Spaceships, chaos and more"),
            Picture::Block.card(GLIDER, Button::new("Empty board", Command::StartDrawing), "Draw your own"),
        ]
    }

    /// Clears the board, and comes close enough for a finger.
    pub(super) fn start_drawing(&mut self, host: &mut Host<Self>) -> Result<()> {
        host.say("Draw something, then press Play");
        self.edit(Edit::ClearAll, host)?;
        self.tools.choose(Tool::Draw);
        self.fit();
        host.pause();
        Ok(())
    }
}
