//! All that is around the playfield, and what the player's commands and pointer do.

mod choices;
mod command;
mod commands;
mod edits;
mod explorer;
mod graph;
mod keeping;
mod library;
mod opening;
mod panels;
mod pictures;
mod scripted;
mod speed;
mod toolbar;
mod tools;
mod tour;
mod upkeep;

use std::fmt::Display;

pub use self::command::{Command, Direction, Edit};
pub use self::explorer::Explore;
pub use self::graph::Graph;
pub use self::library::Shelf;
pub use self::opening::{Opening, long_content};
pub use self::speed::Speed;
pub use self::tools::{Tool, Tools};
pub use self::tour::Tour;
use super::Life;
use super::rules::rule::Rule;
use crate::engine::text::grouped;
use crate::engine::{
    Action, Button, Card, Controls, Cue, Effect, File, Filled, Gesture, Host, Motion, Panel, Phase, Pixel, Pointer,
    Result, Screens, Stat, Wave,
};

/// The most letters of a rule that the control row shows.
const LONGEST_RULE: usize = 20;
const TUNE: &str = include_str!("../../../../levels/music/life-drift.txt");
const DAB: Cue = Cue::new(Wave::Sine, 880, 740, 25).volume(18);

impl Screens for Life {
    fn stats(&self) -> Vec<Stat> {
        let universe = &mut self.document.borrow_mut().universe;
        let mut stats = vec![
            Stat::new("Generation", brief(&universe.generation())),
            Stat::new("Population", brief(&universe.population())),
        ];
        // The picture shows a plain torus or a box, but not how other edges are joined.
        let rule = if universe.rule().world.has_seams() { universe.rule() } else { universe.rule().on_plane() };
        if rule != Rule::LIFE {
            let text = rule.to_string();
            stats.push(Stat::new(
                "Rule",
                if text.len() > LONGEST_RULE { format!("{text:.LONGEST_RULE$}…") } else { text },
            ));
        }
        if self.playfield.camera.shrink > 0 {
            stats.push(Stat::new("Cells a pixel", brief(&(1u128 << self.playfield.camera.shrink))));
        }
        if let Some([x, y]) = self.tools.cursor {
            stats.push(Stat::new("Cell", format!("{}, {}", coordinate(x), coordinate(y))));
        }
        stats
    }

    fn choices(&mut self, host: &mut Host<Self>) -> Vec<Card> {
        self.opening_cards(host)
    }

    fn tune(&self, phase: Phase) -> Option<&'static str> {
        (phase == Phase::Playing).then_some(TUNE)
    }

    fn toolbar(&self) -> Vec<Button> {
        if self.document.borrow().selection().is_some() { self.selection_toolbar() } else { self.main_toolbar() }
    }

    fn inset(&self) -> Option<Panel> {
        if self.graph.is_shown { Some(self.graph.panel()) } else { self.tour.as_ref()?.reminder() }
    }

    fn controls(&self) -> Controls {
        let camera = &self.playfield.camera;
        let (mouse_hint, touch_hint) = match self.tools.in_effect(camera) {
            Tool::Draw => ("Drag to draw, wheel to zoom", "Drag to draw, pinch to zoom"),
            Tool::Erase => ("Drag to erase, wheel to zoom", "Drag to erase, pinch to zoom"),
            Tool::Select => ("Drag to select, wheel to zoom", "Drag to select, pinch to zoom"),
            Tool::Pan => ("Drag to pan, wheel to zoom", "Drag to pan, pinch to zoom"),
        };
        let cursor = self.tools.css_cursor(&self.document.borrow(), camera);
        Controls { is_editing: true, wheel_zooms: true, cursor, mouse_hint, touch_hint, ..Controls::default() }
    }

    fn offers(&self, action: &Action<Command>) -> bool {
        match action.effect {
            Effect::Command(command) => self.applies(command),
            _ => true,
        }
    }

    fn command(&mut self, command: Command, filled: &Filled, host: &mut Host<Self>) -> Result<()> {
        if !self.applies(command) {
            return Ok(());
        }
        self.obey(command, filled, host).inspect_err(|_| self.document.get_mut().universe.tidy())?;
        self.tools.finish_placing(self.document.get_mut());
        Ok(())
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host<Self>) {
        let cursor = self.tools.cursor;
        let subject = self.playfield.camera.subject();
        match self.tools.pointer(pointer, self.document.get_mut(), &mut self.playfield.camera) {
            Ok(true) => {
                host.cue(DAB);
                self.note_population();
            }
            Ok(false) if pointer.motion == Motion::Hover && cursor == self.tools.cursor => host.unchanged(),
            Ok(false) => self.playfield.follows &= subject == self.playfield.camera.subject(),
            Err(error) => host.say(error.message()),
        }
        self.tools.finish_placing(self.document.get_mut());
    }

    fn gesture(&self, _: Pixel) -> Gesture {
        Gesture::Drag
    }

    fn load(&mut self, file: File, host: &mut Host<Self>) -> Result<()> {
        self.open_file(file, host).inspect_err(|_| self.document.get_mut().universe.tidy())
    }

    fn paste(&mut self, file: File, host: &mut Host<Self>) -> Result<()> {
        self.paste_file(file, host).inspect_err(|_| self.document.get_mut().universe.tidy())
    }

    fn open_built_in(&mut self, host: &mut Host<Self>) -> Result<()> {
        self.show_classics(Shelf::default(), host)
    }
}

/// Pauses a running game, and leaves one that has not begun, or that plays itself, as it is.
fn halt(host: &mut Host<Life>) {
    if host.phase == Phase::Playing && !host.is_autoplay {
        host.pause();
    }
}

/// A number short enough for the control row: exact up to twelve digits, then as `1.234e15`.
fn brief(number: &dyn Display) -> String {
    let digits = format!("{number}");
    if digits.len() <= 12 {
        grouped(digits)
    } else {
        format!("{digits:.1}.{:.3}e{}", digits.get(1..).unwrap_or_default(), digits.len() - 1)
    }
}

/// As [`brief`], but with no commas, as there is one between x and y.
fn coordinate(number: i128) -> String {
    format!("{}{}", if number < 0 { "-" } else { "" }, brief(&number.unsigned_abs()).replace(',', ""))
}
