//! The commands that change cells, and the clipboard.

use super::{Edit, Tool, halt};
use crate::engine::{Cue, Error, File, Host, Notice, Pixel, Result};
use crate::games::life::Life;
use crate::games::life::files::{Overrides, Pattern, Source, is_clipping, write_clipping};
use crate::games::life::rules::caption::Caption;
use crate::games::life::rules::document::Snapshot;
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::Neighbourhood;
use crate::games::life::rules::selection::QUARTER_TURN;
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::{Cells, Turn};

/// Where stamps go in turn, so that none lands on the last: steps right and down from the middle of the view.
const STAMP_PLACES: [[i8; 2]; 4] = [[0, 0], [0, 1], [1, 0], [0, -1]];

impl Life {
    pub(super) fn edit(&mut self, edit: Edit, host: &mut Host<Self>) -> Result<()> {
        let is_sweeping = match edit {
            Edit::RandomFill | Edit::Clear => self.acts_on_all(),
            _ => matches!(edit, Edit::ClearAll),
        };
        if is_sweeping {
            self.keep_unless_soup(host);
        }
        let document = self.document.get_mut();
        let camera = &self.playfield.camera;
        let cursor = self.tools.cursor_in_view(camera);
        let rule = document.universe.rule();
        let has_selection = document.selection().is_some();
        match edit {
            Edit::Undo => {
                document.undo();
                // A selection that came back would put its Delete where the player is pressing Undo.
                if !has_selection {
                    document.select(None);
                }
                halt(host);
                self.fit_if_lost();
            }
            Edit::Redo => {
                document.redo();
                halt(host);
                self.fit_if_lost();
            }
            Edit::ToggleCell => {
                self.tools.cursor = Some(cursor);
                document.toggle(cursor, self.tools.pencil(&rule))?;
            }
            Edit::RandomFill => {
                let world = rule.world;
                let in_view =
                    if world.size.contains(&0) { camera.visible().overlap(&world.rect()) } else { Some(world.rect()) };
                let area =
                    document.selection().or(in_view).ok_or_else(|| Error::new("That area lies outside the world"))?;
                document.fill(&area, &mut self.rng, self.density)?;
                if is_sweeping {
                    self.soup_hash = document.universe.summary().hash;
                }
            }
            Edit::Clear if has_selection => document.delete_selection()?,
            Edit::Clear | Edit::ClearAll => {
                let empty = Moment { cells: Cells::default(), rule, generation: 0 };
                document.replace(Snapshot::new(empty, Caption::default()));
                self.follow_script();
                self.tour = None;
                // What is drawn next would otherwise die under the pencil.
                halt(host);
            }
            Edit::Copy => self.copy(host)?,
            Edit::Cut => {
                self.copy(host)?;
                self.document.get_mut().delete_selection()?;
            }
            Edit::Paste => _ = self.add(&self.clipboard.clone(), host)?,
            Edit::Rotate if rule.is_hexagonal() => {
                document.map_selection(|cell| Neighbourhood::Hexagonal.turned(cell))?
            }
            // Each row is drawn half a cell to the left of the one above.
            Edit::FlipAcross if rule.is_hexagonal() => document.map_selection(|[x, y]| [y - x, y])?,
            Edit::FlipDown if rule.is_hexagonal() => document.map_selection(|[x, y]| [x - y, -y])?,
            Edit::Rotate => document.turn_selection(QUARTER_TURN)?,
            Edit::FlipAcross => document.turn_selection(&[Turn::LeftRight])?,
            Edit::FlipDown => document.turn_selection(&[Turn::UpDown])?,
            Edit::Nudge(direction) => {
                let [right, down] = direction.offset().map(i128::from);
                if has_selection {
                    document.nudge_selection([right << camera.shrink, down << camera.shrink])?;
                } else {
                    self.tools.cursor = Some([cursor[0] + right, cursor[1] + down]);
                }
            }
        }
        self.note_population();
        host.cue(Cue::CLICK);
        Ok(())
    }

    /// Whether there is no selection, or one that holds every cell.
    fn acts_on_all(&mut self) -> bool {
        let document = self.document.get_mut();
        let areas = document.selection().zip(document.universe.summary().bounds);
        areas.is_none_or(|(selection, bounds)| selection.contains(&bounds))
    }

    /// Adds a selection that was copied, or with the Select tool any pattern. Other text is opened as a file.
    pub(super) fn paste_file(&mut self, file: File, host: &mut Host<Self>) -> Result<()> {
        if is_clipping(&file.text) {
            self.add(&file.text, host)?;
        } else if self.tools.own() == Tool::Select {
            let name = self.add(&file.text, host)?;
            host.keep(file.or_named(&name));
        } else {
            return self.open_file(file, host);
        }
        self.note_population();
        host.cue(Cue::CLICK);
        Ok(())
    }

    fn copy(&mut self, host: &mut Host<Self>) -> Result<()> {
        let document = self.document.get_mut();
        let cells = document.selected_cells()?;
        if cells.is_empty() {
            return Err(Error::new("There are no live cells in the selection"));
        }
        let rule = document.universe.rule();
        self.clipboard = write_clipping(&mut document.universe.tree, cells, rule)?;
        host.notify(Notice::Copy { text: self.clipboard.clone() });
        host.say("Copied");
        Ok(())
    }

    /// Lays a pattern around the cursor as the selection, and gives its name.
    fn add(&mut self, text: &str, host: &mut Host<Self>) -> Result<String> {
        let universe = &mut self.document.get_mut().universe;
        // Only its cells are taken, so its own rule need not be one that can be run.
        let rule = universe.rule();
        let pattern = Pattern::read_from(Source::Outside, &mut universe.tree, text, Overrides::exactly(rule))?;
        let cells = pattern.cells_for(&mut universe.tree, &rule)?;
        self.lay(&cells, host)?;
        if let Some(own_rule) = pattern.rule.filter(|own_rule| own_rule.table != rule.table) {
            host.say(&format!("That is made for the rule {own_rule}"));
        }
        Ok(pattern.name)
    }

    /// Lays cells from a panel near the middle of the view.
    pub(super) fn stamp(&mut self, cells: &Cells, host: &mut Host<Self>) -> Result<()> {
        let (camera, world) = (&self.playfield.camera, self.document.get_mut().universe.rule().world);
        let (Pixel { x, y }, [right, down]) = (camera.middle(), STAMP_PLACES[self.tools.stamps % STAMP_PLACES.len()]);
        let step = x.min(y) / 2;
        let place = camera.cell_at(Pixel { x: x + step * i32::from(right), y: y + step * i32::from(down) });
        self.tools.cursor = world.rect().contains(&Rect::cell(place)).then_some(place);
        self.tools.stamps += 1;
        self.lay(cells, host)?;
        self.tools.cursor = None;
        self.note_population();
        host.say("Drag it into place, rotate or flip it, then Deselect");
        Ok(())
    }

    fn lay(&mut self, cells: &Cells, host: &mut Host<Self>) -> Result<()> {
        self.document.get_mut().paste(cells, self.tools.cursor_in_view(&self.playfield.camera))?;
        self.tools.begin_placing();
        halt(host);
        Ok(())
    }
}
