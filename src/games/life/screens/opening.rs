//! Opening a pattern: the page's, a save's, a file, or a built-in one.

use super::halt;
use crate::engine::share::MOST_TEXT_BYTES;
use crate::engine::text::quote;
use crate::engine::{Cue, Draft, File, Host, Notice, Result, Setup};
use crate::games::life::Life;
use crate::games::life::about::CONTENT;
use crate::games::life::catalogue::{CLASSICS, Classic};
use crate::games::life::files::{Details, Overrides, Pattern, ShortestWriter};
use crate::games::life::options::Options;
use crate::games::life::rules::document::Snapshot;
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::Tree;
use crate::games::life::view::framing;

/// What a world that is too small for the default pattern opens on: the first of these that fits.
const STAND_INS: [&str; 2] = ["#N Glider\nbo$2bo$3o!", "b!"];

/// A pattern that has been read and placed, and so is sure to open.
pub struct Opening {
    pub snapshot: Snapshot,
    /// The cells to show.
    pub view: Rect,
    pub clipboard: String,
}

impl Opening {
    pub fn of_setup(tree: &mut Tree, setup: &Setup<Options>) -> Result<Self> {
        let overrides = setup.options.overrides()?;
        let classic = setup.options.pattern;
        match &setup.content {
            Some(text) if setup.details.is_empty() => Self::of_text(tree, text, overrides),
            Some(text) => Self::of_shared(tree, text, Details::read(&setup.details)?),
            None => {
                let pattern = classic.read(tree, overrides)?;
                match pattern.place(tree) {
                    Ok(start) => Ok(Self::of_classic(tree, classic, start, pattern.name)),
                    Err(error) if classic == CLASSICS[0] => {
                        STAND_INS.iter().find_map(|text| Self::of_text(tree, text, overrides).ok()).ok_or(error)
                    }
                    Err(error) => Err(error),
                }
            }
        }
    }

    fn of_text(tree: &mut Tree, text: &str, overrides: Overrides) -> Result<Self> {
        let pattern = Pattern::read(tree, text, overrides)?;
        let start = pattern.place(tree)?;
        let view = framing(tree.summary(&start.cells).bounds, start.rule.world);
        Ok(Self { snapshot: Snapshot::new(start, pattern.name), view, clipboard: String::new() })
    }

    fn of_shared(tree: &mut Tree, text: &str, details: Details) -> Result<Self> {
        let mut snapshot = Self::of_text(tree, text, Overrides::NONE)?.snapshot;
        snapshot.past = details.past(tree, &snapshot.present)?;
        snapshot.is_drawn_on = details.is_drawn_on;
        Ok(Self { snapshot, view: details.view()?, clipboard: details.clipboard })
    }

    fn of_classic(tree: &mut Tree, classic: Classic, start: Moment, name: String) -> Self {
        let view = match tree.summary(&start.cells).bounds {
            Some(bounds) if !start.rule.world.is_bounded() => classic.with_room(&bounds),
            bounds => framing(bounds, start.rule.world),
        };
        Self { snapshot: Snapshot::new(start, name), view, clipboard: String::new() }
    }
}

impl Life {
    pub(super) fn open_file(&mut self, file: File, host: &mut Host<Self>) -> Result<()> {
        let mut opening = Opening::of_text(&mut self.document.get_mut().universe.tree, &file.text, self.overrides)?;
        let file = file.or_named(&opening.snapshot.name);
        opening.snapshot.name.clone_from(&file.name);
        if let Some(remark) = self.go_on_with(opening, host) {
            host.say(&remark);
        }
        host.setup.content = Some(file.text.clone());
        host.keep(file);
        halt(host);
        Ok(())
    }

    /// Opens a built-in pattern, in the present world if it fits there.
    pub(super) fn open_classic(&mut self, classic: Classic, host: &mut Host<Self>) -> Result<()> {
        let universe = &mut self.document.get_mut().universe;
        let world = universe.rule().world;
        let tree = &mut universe.tree;
        let pattern = classic.read(tree, Overrides::NONE)?;
        let rule = pattern.rule.unwrap_or(Rule::LIFE);
        let start = pattern.place_under(tree, Rule { world, ..rule }).or_else(|_| pattern.place(tree))?;
        let caution = if start.rule.world.is_bounded() { ". It may end differently in this bounded world" } else { "" };
        let credit = format!("{}. {}{caution}", pattern.name, pattern.finder);
        let opening = Opening::of_classic(tree, classic, start, pattern.name);
        let remark = self.go_on_with(opening, host);
        host.say(&remark.unwrap_or(credit));
        host.cue(Cue::PICKUP);
        host.setup.content = None;
        Ok(())
    }

    /// Replaces the pattern, and gives a sentence on where any drawing went.
    fn go_on_with(&mut self, opening: Opening, host: &mut Host<Self>) -> Option<String> {
        let remark = self.keep_drawing(host);
        self.document.get_mut().replace(opening.snapshot);
        self.playfield.camera.fit(opening.view);
        host.drop_job();
        self.graph.clear();
        self.note_population();
        remark
    }

    /// Puts the pattern in the library as the player last left it, which is more use than what it has decayed to.
    fn keep_drawing(&mut self, host: &mut Host<Self>) -> Option<String> {
        let document = self.document.get_mut();
        let drawing = document.drawing()?.clone();
        let name = match document.name.as_str() {
            "" => "Drawing".into(),
            earlier if earlier.starts_with("Drawing") => earlier.into(),
            pattern => format!("Drawing on {pattern}"),
        };
        let Ok(text) = ShortestWriter::new(drawing, "", MOST_TEXT_BYTES).finish(&mut document.universe.tree) else {
            let text =
                format!("Your drawing is too large for {}. Undo brings it back, to save as a file", CONTENT.library);
            host.notify(Notice::Warn { text });
            return None;
        };
        let mut draft = Draft::new(&name);
        host.keep_draft(&mut draft, &text);
        Some(format!("{} is in {}", quote(draft.name()), CONTENT.library))
    }
}
