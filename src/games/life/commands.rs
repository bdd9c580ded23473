//! What each action and button does.

use super::editor::{Editor, Tool};
use super::formats::{Format, MAX_BYTES, Pattern, generation_count, write_shortest};
use super::identify::Inquiry;
use super::library::{self, CLASSICS};
use super::rect::{Cell, Rect};
use super::rule::Rule;
use super::setup::stage;
use super::sim::Moment;
use super::sim::tree::{Cells, Turn};
use super::speed::{Speed, TOP_RUNG};
use super::{Life, Task};
use crate::engine::text::{grouped, quote};
use crate::engine::{Button, Cue, Error, Host, Kind, Panel, Phase, Result, Setting};

const FILE_KINDS: [(&str, &str, Format); 3] =
    [("rle", "RLE", Format::Rle), ("cells", "Plaintext", Format::Plaintext), ("mc", "Macrocell", Format::Macrocell)];

fn direction(name: &str) -> Option<[i32; 2]> {
    [("up", [0, -1]), ("down", [0, 1]), ("left", [-1, 0]), ("right", [1, 0])]
        .iter()
        .find(|it| it.0 == name)
        .map(|it| it.1)
}

impl Life {
    pub(super) fn run_command(&mut self, name: &str, arg: &str, host: &mut Host) -> Result<()> {
        let (document, camera) = (self.document.get_mut(), &mut self.view.camera);
        match name {
            "run" if host.phase == Phase::Playing => host.pause(),
            "run" => host.play(),
            "step" => return self.travel(host, |now| now.checked_add(1)),
            "back" => return self.travel(host, |now| now.checked_sub(1)),
            "go-to" => {
                let field = Setting::new("generation", "Generation, such as 5000 or 2^30", Kind::Text, "");
                let form = Panel::new("Go to generation").form(&[(field, document.universe.generation().to_string())]);
                host.show(form.button(Button::new("Go", "go-to!").primary().submits()));
            }
            "go-to!" => {
                let (target, first) = (generation_count(arg)?, document.start().generation);
                if target < first {
                    return Err(Error::new(format!("This pattern starts at generation {}", grouped(first))));
                }
                return self.travel(host, |_| Some(target));
            }
            "faster" | "slower" | "speed" => {
                let rung = match name {
                    "faster" => self.speed.rung() + 1,
                    "slower" => self.speed.rung().saturating_sub(1),
                    _ => arg.parse().unwrap_or(0),
                };
                self.speed = Speed::at_rung(rung.min(TOP_RUNG));
                self.drop_clock_job();
                host.say(&self.speed.describe());
            }
            "zoom-in" => camera.zoom(1.5, camera.middle()),
            "zoom-out" => camera.zoom(1.0 / 1.5, camera.middle()),
            "fit" => {
                let moment = document.universe.moment();
                camera.fit(stage(&mut document.universe.tree, &moment));
            }
            "trails" => self.view.trails = !self.view.trails,
            "population" if camera.is_narrow() => host.show(self.graph.panel()),
            "population" => self.graph.is_shown = !self.graph.is_shown,
            "draw" | "erase" | "pan" => {
                self.editor.tool =
                    [Tool::Draw, Tool::Erase, Tool::Pan][usize::from(name == "erase") + 2 * usize::from(name == "pan")];
                self.editor.select(document, None);
            }
            "select" => self.editor.tool = Tool::Select,
            "deselect" => self.editor.select(document, None),
            "select-all" => {
                let bounds = document.universe.summary().bounds.filter(|&bounds| document.selection != Some(bounds));
                self.editor.select(document, bounds);
                self.editor.tool = Tool::Select;
            }
            "patterns" => host.show(library::picker(&mut document.universe.tree)?),
            "choose" => self.choose(arg, host)?,
            "identify" => {
                let mut subject = document.universe.moment();
                if let Some(rect) = &document.selection {
                    subject.cells = document.universe.tree.crop(&subject.cells, rect)?;
                }
                self.task = Task::Identify(Box::new(Inquiry::new(&mut document.universe.tree, &subject)?));
                document.universe.cancel();
            }
            "export" => {
                let panel = Panel::new("Save as a file").text(
                    "RLE suits most patterns and most programs. Plaintext is a picture, without position or \
                     generation. Macrocell holds vast regular patterns.",
                );
                let add =
                    |panel: Panel, kind: &(&str, &str, _)| panel.button(Button::new(kind.1, "export!").arg(kind.0));
                host.show(FILE_KINDS.iter().fold(panel, add));
            }
            "export!" => {
                let (extension, _, format) = FILE_KINDS.into_iter().find(|kind| kind.0 == arg).unwrap_or(FILE_KINDS[0]);
                let moment = document.universe.moment();
                let text = format.write(&mut document.universe.tree, &moment, &document.name, MAX_BYTES)?;
                host.export(&format!("pattern.{extension}"), &text);
            }
            _ => match direction(name) {
                Some([right, down]) => {
                    let distance = camera.middle().y / 6;
                    camera.pan(right * distance, down * distance);
                    self.follows = false;
                }
                None => {
                    self.edit(name, arg, host)?;
                    self.note_population();
                    host.cue(Cue::CLICK);
                }
            },
        }
        Ok(())
    }

    fn edit(&mut self, name: &str, arg: &str, host: &mut Host) -> Result<()> {
        let (document, editor, camera) = (self.document.get_mut(), &mut self.editor, &self.view.camera);
        let cursor = editor.cursor.filter(|&cell| camera.visible().contains(&Rect::cell(cell)));
        let cursor = cursor.unwrap_or(camera.cell_at(camera.middle()));
        match name {
            "undo" | "redo" => {
                if name == "undo" {
                    document.undo()
                } else {
                    document.redo()
                }
                halt(host);
                self.show_pattern_if_lost();
            }
            "toggle" => {
                editor.cursor = Some(cursor);
                Editor::toggle(document, cursor)?;
            }
            "random" => {
                let world = document.universe.rule().world;
                let in_view = if world.size.contains(&0) { camera.visible() } else { world.rect() };
                let area = document.selection.unwrap_or(in_view).overlap(&world.rect());
                let area = area.ok_or_else(|| Error::new("That area lies outside the world"))?;
                Editor::fill(document, &area, &mut self.rng, self.density)?;
            }
            "clear" if document.selection.is_none() => {
                let empty = Moment { cells: Cells::default(), rule: document.universe.rule(), generation: 0 };
                document.replace(empty, String::new());
            }
            "copy" | "cut" | "clear" => {
                let (_, cells, beneath) = editor.lift(document)?;
                if name != "clear" {
                    let rule = document.universe.rule().on_plane();
                    let text = write_shortest(
                        &mut document.universe.tree,
                        &Moment { cells, rule, generation: 0 },
                        "",
                        MAX_BYTES,
                    )?;
                    self.clipboard = text
                        .strip_prefix("#CXRLE")
                        .and_then(|rest| rest.split_once('\n'))
                        .map_or(&text[..], |parts| parts.1)
                        .into();
                    host.copy(&self.clipboard);
                    host.say("Copied");
                }
                if name != "copy" {
                    document.change(beneath)?;
                }
            }
            "paste" => self.paste(arg, cursor, host)?,
            "rotate" => editor.turn_selection(document, &[Turn::Diagonal, Turn::LeftRight])?,
            "flip-across" => editor.turn_selection(document, &[Turn::LeftRight])?,
            "flip-down" => editor.turn_selection(document, &[Turn::UpDown])?,
            _ => {
                let by = name.strip_prefix("nudge-").and_then(direction);
                let by = by.ok_or_else(|| Error::new(format!("there is no command {}", quote(name))))?.map(i128::from);
                if document.selection.is_some() {
                    document.begin_action();
                    editor.move_selection(document, by.map(|cells| cells << camera.shrink))?;
                } else {
                    editor.cursor = Some([cursor[0] + by[0], cursor[1] + by[1]]);
                }
            }
        }
        Ok(())
    }

    /// Pauses, and starts for the generation that `target` makes of the present one.
    fn travel(&mut self, host: &mut Host, target: impl FnOnce(u128) -> Option<u128>) -> Result<()> {
        host.pause();
        match target(self.document.get_mut().universe.generation()) {
            Some(generation) => self.go_to(generation),
            None => Ok(()),
        }
    }

    fn go_to(&mut self, generation: u128) -> Result<()> {
        self.task = Task::Jump;
        self.view.begin_change(6);
        self.document.get_mut().go_to(generation)?;
        self.work_on_generations()
    }

    /// Adds what was copied here, or with the Select tool any pattern, around `at`. Other text is opened as a file.
    fn paste(&mut self, text: &str, at: Cell, host: &mut Host) -> Result<()> {
        let squeezed = |text: &str| text.split_ascii_whitespace().collect::<String>();
        let is_own = text.is_empty() || squeezed(text) == squeezed(&self.clipboard);
        if !is_own && self.editor.tool != Tool::Select {
            return self.open_text(text, host);
        }
        if is_own && self.clipboard.is_empty() {
            return Err(Error::new("Nothing has been copied here yet"));
        }
        let document = self.document.get_mut();
        let (beneath, tree) = (document.universe.cells(), &mut document.universe.tree);
        let cells = Pattern::read(tree, if is_own { &self.clipboard } else { text })?.cells;
        let bounds = tree.summary(&cells).bounds.ok_or_else(|| Error::new("There are no live cells to paste"))?;
        let cells = tree.shift(&cells, [-bounds.left, -bounds.top])?;
        document.begin_action();
        self.editor.tool = Tool::Select;
        halt(host);
        self.editor.lay(document, bounds.moved(bounds.centring()).moved(at), cells, beneath)
    }

    pub(super) fn open_text(&mut self, text: &str, host: &mut Host) -> Result<()> {
        let universe = &mut self.document.get_mut().universe;
        let pattern = Pattern::read(&mut universe.tree, text)?;
        let moment = self.overrides.place(&mut universe.tree, &pattern, self.usual_rule)?;
        let subject = stage(&mut universe.tree, &moment);
        self.begin(moment, pattern.name, subject);
        halt(host);
        Ok(())
    }

    /// Opens a built-in pattern, in the present world if it fits there.
    fn choose(&mut self, id: &str, host: &mut Host) -> Result<()> {
        let classic = CLASSICS.iter().find(|classic| classic.id == id).unwrap_or(&CLASSICS[0]);
        let universe = &mut self.document.get_mut().universe;
        let (world, tree) = (universe.rule().world, &mut universe.tree);
        let pattern = classic.read(tree)?;
        let rule = pattern.rule.unwrap_or(Rule::LIFE);
        let moment = pattern.place(tree, Rule { world, ..rule }).or_else(|_| pattern.place(tree, rule))?;
        let subject = match tree.summary(&moment.cells).bounds {
            Some(bounds) if !moment.rule.world.is_bounded() => classic.stage(&bounds),
            _ => stage(tree, &moment),
        };
        host.say(&format!("{}. {}", pattern.name, pattern.finder));
        host.cue(Cue::PICKUP);
        self.begin(moment, pattern.name, subject);
        Ok(())
    }

    fn begin(&mut self, start: Moment, name: String, subject: Rect) {
        self.document.get_mut().replace(start, name);
        self.view.camera.fit(subject);
        self.task = Task::Clock;
        self.graph.clear();
        self.note_population();
    }
}

/// Pauses a running game, and leaves one that has not begun as it is.
fn halt(host: &mut Host) {
    if host.phase == Phase::Playing && !host.spectating {
        host.pause();
    }
}
