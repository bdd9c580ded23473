//! A short tour for someone who has never seen Life: a few words, then a pattern to watch, and so on.

use super::library::card_of;
use super::opening::Opening;
use super::pictures::Picture;
use super::speed::Speed;
use super::{Command, Explore, halt};
use crate::engine::{Button, FieldValue, Host, Panel, Result};
use crate::games::life::Life;
use crate::games::life::catalogue::Classic;
use crate::games::life::rules::document::Snapshot;
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::rule::table::Block;
use crate::games::life::view::Camera;

/// A tour that is under way, and what the player had before it.
pub struct Tour {
    /// The one being watched.
    pub stop: u8,
    board: Snapshot,
    camera: Camera,
}

impl Tour {
    pub fn reminder(&self) -> Option<Panel> {
        STOPS.get(usize::from(self.stop)).map(|stop| Panel::new(stop.title).text(stop.reminder))
    }
}

struct Stop {
    title: &'static str,
    /// The first is the one that the text is about.
    patterns: &'static [&'static str],
    /// Milliseconds a generation.
    interval: u32,
    text: &'static str,
    /// What stays on show while any of its patterns runs.
    reminder: &'static str,
}

impl Stop {
    fn classic(&self, choice: u8) -> Option<Classic> {
        Classic::from_text(self.patterns.get(usize::from(choice))?)
    }
}

/// The rule in four pictures, each a block of nine cells.
const FATES: [(&str, &str, Block); 4] = [
    ("Born", "Empty, with 3 neighbours", 0b100_001_010),
    ("Survives", "Alive, with 2 or 3", 0b000_111_000),
    ("Dies alone", "With 1 or none", 0b000_011_000),
    ("Dies crowded", "With 4 or more", 0b110_011_001),
];

const STOPS: [Stop; 5] = [
    Stop {
        title: "The rule",
        patterns: &["blinker"],
        interval: 1000,
        text: "Every cell has eight neighbours. How many of them are alive decides its fate, and all cells \
               change at once. In a row of three, the ends die and \
               two cells are born beside the middle.",
        reminder: "The ends die, and two cells are born beside the middle.",
    },
    Stop {
        title: "Still lifes and oscillators",
        patterns: &["pulsar", "block", "beacon", "pentadecathlon"],
        interval: 250,
        text: "Some shapes never change, and others come back again and again. The pulsar takes three generations: \
               that is its period. \
               Change one of its cells while it runs, and see how little it takes to break it.",
        reminder: "Change one of its cells, and see how little it takes to break it.",
    },
    Stop {
        title: "Spaceships",
        patterns: &["glider", "lwss", "loafer", "copperhead"],
        interval: 125,
        text: "No cell ever moves, but a shape can. After four generations the glider is itself again, one cell \
               further along the diagonal. That speed is written c/4. Orthogonal is along a row or column.",
        reminder: "No cell ever moves, but a shape can.",
    },
    Stop {
        title: "Chaos",
        patterns: &["r-pentomino", "diehard", "pi-heptomino", "acorn"],
        interval: 33,
        text: "The R-pentomino's five cells take 1,103 generations to settle, and only running them tells what they will become. \
               Look for blinkers and gliders in the wreckage. A soup is a patch of random cells.",
        reminder: "Look for blinkers and gliders in the wreckage.",
    },
    Stop {
        title: "Guns",
        patterns: &["gosper-gun", "simkin-gun", "puffer-train", "space-rake"],
        interval: 50,
        text: "John Conway, who invented Life, asked whether a pattern could grow for ever. The glider gun does. Streams of \
               gliders can carry signals, and whole computers have been built from them. A puffer moves and leaves a \
               trail, and a rake leaves spaceships.",
        reminder: "Change one of its cells, and see how little it takes to break it.",
    },
];

/// Past the last stop, the way on.
fn farewell() -> Panel {
    Panel::new("Your turn")
        .text("Draw something and run it. \"What is this?\" in the menu tells you what you have made.")
        .button(Button::new("Other rules", Command::Explore(Explore::ShowAll)))
        .button(Button::new("More patterns", Command::ShowClassics))
        .button(Button::new("Empty board", Command::StartDrawing).primary())
}

impl Life {
    pub(super) fn show_tour_stop(&mut self, index: u8, host: &mut Host<Self>) -> Result<()> {
        let Some(stop) = STOPS.get(usize::from(index)) else {
            host.show(farewell());
            return Ok(());
        };
        let watch = |choice| Command::WatchTourStop { stop: index, choice };
        let mut panel = Panel::new(&format!("Tour, {} of {}: {}", index + 1, STOPS.len(), stop.title)).text(stop.text);
        let mut cards = Vec::new();
        if index == 0 {
            self.explored = Rule::LIFE;
            for &(fate, cause, block) in &FATES {
                cards.push(Picture::Block.card(block, Button::new(fate, watch(0)), cause));
            }
        } else {
            while let Some(classic) = stop.classic(cards.len() as u8) {
                cards.push(card_of(classic, &mut self.document.get_mut().universe.tree, watch(cards.len() as u8))?);
            }
            panel = panel.button(Button::new("Back", Command::ShowTourStop(index - 1)));
        }
        host.show(panel.gallery(cards).button(Button::new("Watch", watch(0)).primary()));
        Ok(())
    }

    pub(super) fn watch_tour_stop(&mut self, index: u8, choice: u8, host: &mut Host<Self>) -> Result<()> {
        let Some(stop) = STOPS.get(usize::from(index)) else { return Ok(()) };
        let before = self.tour.take().unwrap_or_else(|| Tour {
            stop: index,
            board: self.document.get_mut().snapshot(),
            camera: self.playfield.camera.clone(),
        });
        let opened = self.open_classic(stop.classic(choice).unwrap_or(Classic::FIRST), host);
        self.tour = Some(Tour { stop: index, ..before });
        opened?;
        self.borrow_pace().speed = Speed::new(stop.interval, 0, false);
        host.play();
        Ok(())
    }

    /// Brings back the player's own board and view, as one step of undo.
    pub(super) fn end_tour(&mut self, host: &mut Host<Self>) {
        let Some(Tour { board, camera, .. }) = self.tour.take() else { return };
        self.go_on_with(Opening { snapshot: board, view: Rect::ALL, clipboard: String::new() }, host);
        self.playfield.camera = camera;
        halt(host);
    }
}
