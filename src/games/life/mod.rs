//! Conway's Life and its relatives: two engines, Golly's file formats, and an editor.

mod about;
mod commands;
mod document;
mod editor;
pub mod formats;
mod graph;
mod identify;
mod library;
mod rect;
pub mod rule;
mod setup;
pub mod sim;
mod speed;
#[cfg(test)]
mod tests;
mod toolbar;
mod view;

use std::cell::RefCell;

pub use self::about::ABOUT;
use self::document::Document;
use self::editor::{Editor, Tool};
use self::graph::Graph;
use self::identify::Inquiry;
use self::rect::Rect;
use self::rule::Rule;
use self::setup::{Overrides, stage};
use self::sim::Engine;
use self::speed::Speed;
use self::view::{Marks, View};
use crate::engine::text::grouped;
use crate::engine::{
    Button, Cue, Frame, Game, Gesture, Host, Input, Look, Motion, Object, Options, Panel, Phase, Pointer, Progress,
    Purpose, Result, Rng, Setup, StateHash, Wave,
};

/// The work, in tiles, between pictures of a long jump: about a tenth of a second.
const GLIMPSE_EFFORT: u64 = 600_000;
const DAB: Cue = Cue::new(Wave::Sine, 880, 740, 25).volume(18);

/// Whom any long work is for.
enum Task {
    /// The running pattern. A pause ends it.
    Clock,
    /// A step, or a jump to some generation.
    Jump,
    Identify(Box<Inquiry>),
}

struct Life {
    /// In a cell because even reading a pattern's state fills caches.
    document: RefCell<Document>,
    view: View,
    editor: Editor,
    speed: Speed,
    graph: Graph,
    task: Task,
    /// What was last copied, as a file.
    clipboard: String,
    rng: Rng,
    /// Of a random fill, in percent.
    density: u32,
    /// Whether the view widens or moves to keep all of the pattern in sight.
    follows: bool,
    overrides: Overrides,
    /// For a file that names no rule.
    usual_rule: Rule,
}

impl Life {
    fn work_on_generations(&mut self) -> Result<()> {
        let result = self.document.get_mut().work();
        if !self.document.get_mut().universe.is_busy() {
            self.note_population();
        }
        result
    }

    fn note_population(&mut self) {
        let universe = &mut self.document.get_mut().universe;
        self.graph.note(universe.generation(), universe.population().saturated());
    }

    fn drop_clock_job(&mut self) {
        if matches!(self.task, Task::Clock) {
            self.document.get_mut().universe.cancel();
        }
    }

    /// Fits the view to a pattern that is out of sight or has shrunk to a speck.
    fn show_pattern_if_lost(&mut self) {
        let (universe, camera) = (&mut self.document.get_mut().universe, &mut self.view.camera);
        let Some(bounds) = universe.summary().bounds else { return };
        let is_speck = camera.shrink > 0 && bounds.extent() >> camera.shrink < 8;
        if is_speck || camera.visible().overlap(&bounds).is_none() {
            let moment = universe.moment();
            camera.fit(stage(&mut universe.tree, &moment));
        }
    }
}

impl Game for Life {
    fn tick(&mut self, _: &Input, host: &mut Host) {
        let document = self.document.get_mut();
        let generations = self.speed.tick(document.universe.generation());
        // A pattern that cannot keep up runs as fast as it can, with no backlog.
        if generations == 0 || self.is_busy() {
            return host.unchanged();
        }
        self.task = Task::Clock;
        self.view.begin_change(self.speed.change_ticks());
        if let Err(error) = self.document.get_mut().advance(generations).and_then(|()| self.work_on_generations()) {
            host.say(error.message());
            host.pause();
        }
    }

    fn draw(&mut self, frame: &mut Frame, look: &Look) {
        let (document, camera) = (self.document.get_mut(), &mut self.view.camera);
        camera.resize(frame.width(), frame.height(), look.ratio);
        if self.follows
            && let Some(bounds) = document.universe.summary().bounds.filter(|bounds| !camera.visible().contains(bounds))
        {
            let room = bounds.grown(bounds.extent() / 4 + 12);
            camera.fit(room.overlap(&document.universe.rule().world.rect()).unwrap_or(bounds));
        }
        let draws = matches!(self.editor.tool_at(camera), Tool::Draw | Tool::Erase) && !look.autoplay;
        let world = document.universe.rule().world.rect();
        let cursor = self.editor.cursor.map(Rect::cell).filter(|cell| draws && world.contains(cell));
        self.view.draw(frame, look, &mut document.universe, &Marks { selection: document.selection, cursor });
    }

    fn hash(&self, hash: &mut StateHash) {
        self.document.borrow_mut().universe.hash(hash);
    }

    fn state(&self, state: Object) -> Object {
        let universe = &mut self.document.borrow_mut().universe;
        let engine = if universe.engine() == Engine::Tiles { "tiles" } else { "hashlife" };
        universe.state(state).with("engine", engine).with("view", self.view.camera.visible().edges())
    }

    fn stats(&self) -> Vec<(&'static str, String)> {
        let universe = &mut self.document.borrow_mut().universe;
        let mut stats =
            vec![("Generation", brief(&universe.generation())), ("Population", brief(&universe.population()))];
        if universe.rule().on_plane() != Rule::LIFE {
            stats.push(("Rule", universe.rule().on_plane().to_string()));
        }
        if self.view.camera.shrink > 0 {
            stats.push(("Cells a pixel", brief(&(1u128 << self.view.camera.shrink))));
        }
        stats
    }

    fn command(&mut self, name: &str, arg: &str, host: &mut Host) -> Result<()> {
        self.run_command(name, arg, host).inspect_err(|_| self.document.get_mut().universe.tidy())
    }

    fn pointer(&mut self, pointer: Pointer, host: &mut Host) {
        let (cursor, subject) = (self.editor.cursor, self.view.camera.subject());
        match self.editor.pointer(pointer, self.document.get_mut(), &mut self.view.camera) {
            Ok(true) => {
                host.cue(DAB);
                self.note_population();
            }
            Ok(false) if pointer.motion == Motion::Hover && cursor == self.editor.cursor => host.unchanged(),
            Ok(false) => self.follows &= subject == self.view.camera.subject(),
            Err(error) => host.say(error.message()),
        }
    }

    fn gesture(&self) -> Gesture {
        Gesture::Drag
    }

    fn cursor(&self) -> &'static str {
        self.editor.css_cursor(&self.document.borrow(), &self.view.camera)
    }

    fn animate(&mut self) -> bool {
        self.view.animate()
    }

    fn jump(&mut self, steps: u128, _: &mut Host) -> Result<bool> {
        self.drop_clock_job();
        self.task = Task::Jump;
        self.view.begin_change(0);
        self.document.get_mut().advance(steps).map(|()| true)
    }

    fn is_busy(&self) -> bool {
        matches!(self.task, Task::Identify(_)) || self.document.borrow().universe.is_busy()
    }

    fn work(&mut self, host: &mut Host) -> Result<()> {
        let universe = &mut self.document.get_mut().universe;
        match &mut self.task {
            Task::Identify(inquiry) => match inquiry.work(&mut universe.tree).transpose() {
                None => host.unchanged(),
                Some(verdict) => {
                    self.task = Task::Clock;
                    host.say(&verdict?);
                    host.cue(Cue::PICKUP);
                }
            },
            Task::Clock if host.phase != Phase::Playing => universe.cancel(),
            _ => {
                let (generation, effort) = (universe.generation(), universe.effort());
                self.work_on_generations().inspect_err(|_| host.pause())?;
                let universe = &self.document.get_mut().universe;
                let is_glimpse_due = universe.effort() / GLIMPSE_EFFORT != effort / GLIMPSE_EFFORT;
                let is_shown =
                    if matches!(self.task, Task::Jump) { is_glimpse_due } else { universe.generation() != generation };
                if universe.is_busy() && !is_shown {
                    host.unchanged();
                }
            }
        }
        Ok(())
    }

    fn progress(&self) -> Option<Progress> {
        let (label, done) = match &self.task {
            Task::Clock => return None,
            Task::Jump => ("Computing generations", self.document.borrow().universe.progress()),
            Task::Identify(inquiry) => ("Looking for a repeat", inquiry.progress()),
        };
        Some(Progress { label: label.into(), done: Some(done) })
    }

    fn cancel(&mut self) {
        self.task = Task::Clock;
        self.drop_clock_job();
    }

    fn restart(&mut self, host: &mut Host) -> bool {
        self.rng = Rng::new(host.next_seed);
        self.document.get_mut().reset();
        self.speed = Speed::new(self.speed.interval, self.speed.stride, self.speed.doubling);
        self.show_pattern_if_lost();
        self.note_population();
        true
    }

    fn adjust(&mut self, options: &Options, host: &mut Host) -> Result<()> {
        if self.change_options(&host.setup.options, options)? {
            host.say("Cells outside the new world were removed; Undo brings them back");
        }
        Ok(())
    }

    fn load(&mut self, text: &str, host: &mut Host) -> Result<()> {
        self.open_text(text, host).inspect_err(|_| self.document.get_mut().universe.tidy())
    }

    fn capture(&self, setup: &mut Setup, purpose: Purpose) -> Result<()> {
        self.write_setup(setup, purpose)
    }

    fn edits_while_paused(&self) -> bool {
        true
    }

    fn toolbar(&self) -> Vec<Button> {
        self.tools()
    }

    fn inset(&self) -> Option<Panel> {
        self.graph.is_shown.then(|| self.graph.panel())
    }

    fn thumbnail(&mut self, picture: u32, frame: &mut Frame, look: &Look) {
        let tree = &mut self.document.get_mut().universe.tree;
        let pattern = library::CLASSICS.get(picture as usize).and_then(|classic| classic.read(tree).ok());
        view::thumbnail(frame, look, tree, &pattern.unwrap_or_default().cells);
    }
}

/// A number short enough for the control row: exact up to twelve digits, then as `1.234e15`.
fn brief(number: &dyn std::fmt::Display) -> String {
    let digits = number.to_string();
    if digits.len() <= 12 {
        grouped(digits)
    } else {
        format!("{}.{}e{}", &digits[..1], &digits[1..4], digits.len() - 1)
    }
}
