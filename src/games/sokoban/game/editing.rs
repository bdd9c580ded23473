//! The editor's screen: its toolbar, commands and pointer.

use super::guidance::Wish;
use super::{Sokoban, number};
use crate::engine::{Button, Cue, Host, Icon, Kind, Motion, Panel, Pointer, PointerButton, Result, Setting};
use crate::games::sokoban::about::WAND;
use crate::games::sokoban::board::{BOX, Direction, GOAL, HERO, WALL};
use crate::games::sokoban::editor::{Editor, FLOOR};
use crate::games::sokoban::files::{MAX_TITLE, tidy};
use crate::games::sokoban::pack::{Origin, Pack};
use crate::games::sokoban::view::View;

const TOOLS: [(u8, &str, Icon); 5] = [
    (WALL, "Wall", Icon("M3 5h18v14H3zm0 7h18M9 5v7m6 0v7")),
    (BOX, "Box", Icon("M4 4h16v16H4zm4 4h8v8H8zm0 8 8-8")),
    (GOAL, "Goal", Icon("M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0m6 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0")),
    (HERO, "Hero", Icon("M8 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0M5 21c0-9 14-9 14 0")),
    (FLOOR, "Erase", Icon::ERASER),
];

pub fn toolbar(editor: &Editor) -> Vec<Button> {
    let tool = |&(mark, label, icon): &(u8, &str, Icon)| {
        Button::new(label, "tool").arg(usize::from(mark)).icon(icon).pressed(editor.tool == mark)
    };
    let mut buttons: Vec<_> = TOOLS.iter().map(tool).collect();
    buttons.extend([
        Button::new("Test", "test").primary(),
        Button::new("Solve", "solve").icon(WAND),
        Button::new("Name, export and share", "details").icon(Icon::DOWNLOAD),
        Button::new("Empty room", "clear").icon(Icon("M6 3h8l4 4v14H6zm6 8v6m-3-3h6")),
        Button::new("Close the editor", "edit").icon(Icon::CLOSE),
    ]);
    buttons
}

fn details(editor: &Editor) -> Panel {
    let field = |name, label, value: &String| (Setting::new(name, label, Kind::Text, ""), value.clone());
    let verdict = editor.level().map_or_else(|error| error.to_string(), |_| "The level is playable.".into());
    Panel::new("Your level")
        .text(&verdict)
        .form(&[field("title", "Title", &editor.title), field("author", "Author", &editor.author)])
        .button(Button::new("Export", "name-export").submits())
        .button(Button::new("Share", "name-share").submits())
        .button(Button::new("Embed", "name-embed").submits())
        .button(Button::new("Done", "name-").submits().primary())
}

impl Sokoban {
    /// Returns to the draft, or begins one from the level on show. The earlier draft is then an undo away.
    pub(super) fn begin_editing(&mut self, host: &mut Host) {
        self.stop_watching();
        self.show_position();
        let level = &self.stage.level;
        let editor = self.editor.get_or_insert_with(|| Editor::new(self.stage.play.start()));
        if !matches!(self.pack.origin, Origin::Draft) && editor.model.as_ref() != level.board.as_ref().ok() {
            editor.open(level);
        }
        (self.editing, self.view) = (true, View::default());
        host.pause();
    }

    pub(super) fn editor_command(
        &mut self,
        name: &str,
        arg: &str,
        direction: Option<Direction>,
        host: &mut Host,
    ) -> Result<()> {
        let Some(editor) = &mut self.editor else { return Ok(()) };
        if let Some(direction) = direction {
            editor.move_cursor(direction);
        }
        match name {
            "tool" => {
                editor.tool = TOOLS.iter().find(|tool| usize::from(tool.0) == number(arg)).map_or(WALL, |tool| tool.0)
            }
            "paint" => {
                if let Some(cell) = editor.cursor {
                    editor.press(cell, false);
                    editor.release();
                    host.cue(Cue::CLICK);
                }
            }
            "undo" => editor.undo(),
            "redo" => editor.redo(),
            "clear" => editor.replace(&Editor::empty_room()),
            "details" => host.show(details(editor)),
            "test" | "solve" | "hint" => {
                let pack = Pack::new(Origin::Draft, &editor.level()?.text(), 1)?;
                self.enter(Some(pack), 1, host)?;
                if name != "test" {
                    self.ask(if name == "hint" { Wish::Hint } else { Wish::Solution }, host);
                }
            }
            "edit" => {
                (self.editing, self.view) = (false, View::default());
                host.play();
            }
            _ => {
                let Some(then) = name.strip_prefix("name-") else { return Ok(()) };
                let level = editor.level();
                if let (Err(error), false) = (&level, then.is_empty()) {
                    return Err(error.clone());
                }
                let (title, author) = arg.split_once('\t').unwrap_or((arg, ""));
                (editor.title, editor.author) = (tidy(title, MAX_TITLE), tidy(author, MAX_TITLE));
                match then {
                    "export" => host.export("level.sok", &editor.level()?.text()),
                    "share" | "embed" => host.open_screen(then),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    pub(super) fn paint(&mut self, pointer: Pointer, host: &mut Host) {
        let Some(editor) = &mut self.editor else { return };
        match (pointer.motion, self.view.camera.cell_at(&editor.plan, pointer.at)) {
            (Motion::Down, Some(cell)) => {
                editor.press(cell, pointer.button == PointerButton::Right);
                host.cue(Cue::CLICK);
            }
            (Motion::Drag | Motion::Hover, Some(cell)) if editor.cursor != Some(cell) => editor.drag(cell),
            (Motion::Up, _) => editor.release(),
            (Motion::Cancel, _) => editor.cancel(),
            (Motion::Leave, _) => editor.cursor = None,
            _ => host.unchanged(),
        }
    }
}
