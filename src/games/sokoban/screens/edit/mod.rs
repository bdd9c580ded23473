//! The editor's screen: its toolbar, commands and pointer.

mod brush;
mod sketch;

use serde::{Deserialize, Serialize};

use self::brush::{Stroke, Tool};
pub use self::sketch::Sketch;
use super::command::{Key, Switch};
use super::play::Playing;
use super::{Sokoban, icons};
use crate::engine::{
    Button, Cue, Field, Filled, Form, Frame, Host, Icon, Look, Motion, Notice, Panel, Pointer, PointerButton, Result,
    Stat, form,
};
use crate::games::sokoban::files::{Collection, Pack, Source};
use crate::games::sokoban::options::Options;
use crate::games::sokoban::rules::{BOX, Direction, GOAL};
use crate::games::sokoban::view::{Mark, Painter};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum EditCommand {
    Pick(Tool),
    MoveCursor(Direction),
    Paint,
    Undo,
    Redo,
    EmptyRoom,
    ShowNames,
    /// Takes the title and the author from the form.
    Name(Then),
    Test {
        solves: bool,
    },
    Close,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Then {
    Nothing,
    Export,
    Share,
    Embed,
}

impl EditCommand {
    pub fn of(key: Key) -> Option<Self> {
        match key {
            Key::Arrow(direction) => Some(Self::MoveCursor(direction)),
            Key::Space => Some(Self::Paint),
            Key::Undo => Some(Self::Undo),
            Key::Redo => Some(Self::Redo),
            Key::Solve => Some(Self::Test { solves: true }),
            Key::Details => Some(Self::ShowNames),
            Key::Editor => Some(Self::Close),
            _ => None,
        }
    }
}

form! {
    struct Names {
        title: String = Field::text("Title"),
        author: String = Field::text("Author"),
    }
}

pub struct Editing {
    pub sketch: Sketch,
    /// The game that closing the editor returns to.
    pub behind: Box<Playing>,
    tool: Tool,
    /// The cell where the pointer or the arrow keys last were.
    cursor: Option<usize>,
    stroke: Option<Stroke>,
    painter: Painter,
}

impl Editing {
    pub fn new(mut behind: Box<Playing>, sketch: Sketch) -> Self {
        behind.table.show_position();
        Self { sketch, behind, tool: Tool::Wall, cursor: None, stroke: None, painter: Painter::default() }
    }

    /// The draft as a level to play, if it is one.
    pub fn trial(&self, options: &Options) -> Result<Box<Playing>> {
        Playing::new(Pack::new(Source::Draft, Collection::of_one(self.sketch.level()?), 1), 1, options)
    }

    pub fn command(
        &mut self,
        command: EditCommand,
        filled: &Filled,
        host: &mut Host<Sokoban>,
    ) -> Result<Option<Switch>> {
        self.end_stroke(host);
        match command {
            EditCommand::Pick(tool) => self.tool = tool,
            EditCommand::MoveCursor(direction) => self.move_cursor(direction),
            EditCommand::Paint => {
                self.begin_stroke(self.cursor.unwrap_or(self.middle()), self.tool, host);
                self.end_stroke(host);
            }
            EditCommand::Undo => self.change_page(Sketch::undo, "Nothing to undo.", host),
            EditCommand::Redo => self.change_page(Sketch::redo, "Nothing to redo.", host),
            EditCommand::EmptyRoom => self.empty_room(host),
            EditCommand::ShowNames => host.show(self.names_form()),
            EditCommand::Name(then) => self.name(&Names::default().with(&filled.fields)?, then, host)?,
            EditCommand::Test { solves } => return Ok(Some(Switch::Test { solves })),
            EditCommand::Close => return Ok(Some(Switch::CloseEditor)),
        }
        Ok(None)
    }

    pub fn empty_room(&mut self, host: &mut Host<Sokoban>) {
        self.open(Sketch::open_empty_room, host);
        host.say_with("An empty room.", Button::new("Undo", EditCommand::Undo));
    }

    /// Has the sketch turn to another drawing, on which the cursor's cell means nothing.
    pub fn open(&mut self, open: impl FnOnce(&mut Sketch), host: &mut Host<Sokoban>) {
        self.end_stroke(host);
        self.cursor = None;
        open(&mut self.sketch);
        self.sketch.keep(host);
    }

    pub fn pointer(&mut self, pointer: Pointer, host: &mut Host<Sokoban>) {
        if self.painter.camera.steer(pointer) {
            return;
        }
        match (pointer.motion, self.painter.camera.cell_at(&self.sketch.sheet().plan, pointer.at)) {
            (Motion::Down, Some(cell)) if self.stroke.is_none() => {
                let tool = if pointer.button == PointerButton::Right { Tool::Erase } else { self.tool };
                self.begin_stroke(cell, tool, host);
            }
            (Motion::Drag | Motion::Hover, Some(cell)) if self.cursor != Some(cell) => {
                if let Some(stroke) = &mut self.stroke {
                    stroke.extend(self.sketch.plan_mut(), cell);
                }
                self.cursor = Some(cell);
            }
            (Motion::Up, _) => {
                self.end_stroke(host);
                // No finger hovers, so its mark would only linger.
                self.cursor.take_if(|_| pointer.touch);
            }
            // The stroke turned out to be a pinch.
            (Motion::Cancel, _) if self.stroke.is_some() => {
                self.stroke = None;
                self.sketch.abandon_edit();
            }
            (Motion::Leave, _) => self.cursor = None,
            _ => host.unchanged(),
        }
    }

    pub fn stats(&self) -> Vec<Stat> {
        let count = |marks| self.sketch.sheet().plan.find(marks).count();
        let verdict = self.sketch.board().map_or_else(|problem| problem.summary(), |_| "playable");
        vec![Stat::new("Level", verdict), Stat::new("Boxes", count(BOX)), Stat::new("Goals", count(GOAL))]
    }

    pub fn toolbar(&self) -> Vec<Button> {
        let pick =
            |label, tool, icon| Button::new(label, EditCommand::Pick(tool)).icon(icon).pressed(self.tool == tool);
        vec![
            pick("Wall", Tool::Wall, icons::WALL),
            pick("Box", Tool::Box, icons::BOX),
            pick("Goal", Tool::Goal, icons::GOAL),
            pick("Hero", Tool::Hero, icons::HERO),
            pick("Erase", Tool::Erase, Icon::ERASER),
            Button::new("Test", EditCommand::Test { solves: false }).icon(icons::PLAY).primary(),
            Button::new("Solve", EditCommand::Test { solves: true }).icon(icons::WAND),
            Button::new("Name", EditCommand::ShowNames).icon(icons::LABEL),
            Button::new("Empty room", EditCommand::EmptyRoom).icon(icons::BLANK_PAGE),
            Button::new("Close editor", EditCommand::Close).icon(Icon::CLOSE),
        ]
    }

    pub fn draw(&mut self, frame: &mut Frame, look: &Look) {
        let blamed = self.sketch.board().err().and_then(|problem| problem.cell());
        let mut marks = Vec::from_iter(blamed.map(|cell| (cell, Mark::Warning)));
        marks.extend(self.cursor.map(|cell| (cell, Mark::Chosen)));
        self.painter.draw_plan(frame, &self.sketch.sheet().plan, true, &marks, look);
    }

    fn names_form(&self) -> Panel {
        let sheet = self.sketch.sheet();
        let level = self.sketch.level();
        let mut panel = Panel::new("Your level")
            .text(level.as_ref().map_or_else(|error| error.message(), |_| "The level is playable."))
            .form(&Names { title: sheet.title.clone(), author: sheet.author.clone() });
        if level.is_ok() {
            for (label, then) in [("Export", Then::Export), ("Share", Then::Share), ("Embed", Then::Embed)] {
                panel = panel.button(Button::new(label, EditCommand::Name(then)));
            }
        }
        panel.button(Button::new("Done", EditCommand::Name(Then::Nothing)).primary())
    }

    fn name(&mut self, names: &Names, then: Then, host: &mut Host<Sokoban>) -> Result<()> {
        self.sketch.name(&names.title, &names.author, host);
        match then {
            Then::Nothing => {}
            Then::Export => host.export("level.sok", self.sketch.level()?.text()),
            Then::Share => host.notify(Notice::Share),
            Then::Embed => host.notify(Notice::Embed),
        }
        Ok(())
    }

    fn change_page(&mut self, change: fn(&mut Sketch) -> bool, if_none: &str, host: &mut Host<Sokoban>) {
        if change(&mut self.sketch) {
            self.cursor = None;
            self.sketch.keep(host);
        } else if !host.is_repeat {
            host.say(if_none);
        }
    }

    fn begin_stroke(&mut self, cell: usize, tool: Tool, host: &mut Host<Sokoban>) {
        // The Undo of an earlier message would now take back this stroke.
        host.hush();
        self.sketch.begin_edit();
        self.stroke = Some(Stroke::begin(self.sketch.plan_mut(), cell, tool));
        self.cursor = Some(cell);
        host.cue(Cue::CLICK);
    }

    fn end_stroke(&mut self, host: &mut Host<Sokoban>) {
        if self.stroke.take().is_some() {
            self.sketch.end_edit();
            self.cursor = brush::grow(self.sketch.plan_mut(), self.cursor);
            self.sketch.keep(host);
        }
    }

    fn middle(&self) -> usize {
        let plan = &self.sketch.sheet().plan;
        plan.height / 2 * plan.width + plan.width / 2
    }

    fn move_cursor(&mut self, direction: Direction) {
        let plan = &self.sketch.sheet().plan;
        let (x, y) = plan.place(self.cursor.unwrap_or(self.middle()));
        let (right, down) = direction.offset();
        self.cursor = plan.cell_at(x + right, y + down).or(self.cursor);
    }
}
