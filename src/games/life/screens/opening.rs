//! Opening a pattern: the page's, a save's, a file, or a built-in one.

use super::halt;
use crate::engine::{Cue, File, Host, Result, Setup};
use crate::games::life::Life;
use crate::games::life::catalogue::Classic;
use crate::games::life::files::{Details, Overrides, Pattern, Reading, Source};
use crate::games::life::jobs::open::{Open, Origin};
use crate::games::life::options::Options;
use crate::games::life::rules::caption::Caption;
use crate::games::life::rules::document::Snapshot;
use crate::games::life::rules::rect::Rect;
use crate::games::life::rules::rule::Rule;
use crate::games::life::rules::sim::Moment;
use crate::games::life::rules::sim::tree::Tree;
use crate::games::life::view::framing;

/// A text up to this long is read at once, in a few milliseconds.
const QUICK_BYTES: usize = 1 << 20;
/// What a world that is too small for the default pattern opens on: the first of these that fits.
const STAND_INS: [&str; 2] = ["#N Glider\nbo$2bo$3o!", "b!"];

/// A pattern that has been read and placed, and so is sure to open.
pub struct Opening {
    pub snapshot: Snapshot,
    /// The cells to show.
    pub view: Rect,
    pub clipboard: String,
}

/// The page's own pattern, if it is one to read in slices.
pub fn long_content(setup: &Setup<Options>) -> Option<&str> {
    setup.content.as_deref().filter(|text| text.len() > QUICK_BYTES && setup.details.is_empty())
}

impl Opening {
    /// A long content counts as empty without its `reading`.
    pub fn of_setup(tree: &mut Tree, setup: &Setup<Options>, reading: Option<Reading>) -> Result<Self> {
        if long_content(setup).is_some() {
            let pattern = reading.map_or(Ok(Pattern::default()), |reading| reading.finish(tree))?;
            return Self::of_pattern(tree, &pattern, None);
        }
        let overrides = setup.options.overrides()?;
        let classic = setup.options.pattern;
        let mut of_text = |source, text: &str, overrides| {
            let pattern = Pattern::read_from(source, tree, text, overrides)?;
            Self::of_pattern(tree, &pattern, None)
        };
        match &setup.content {
            Some(text) if setup.details.is_empty() => of_text(Source::Outside, text, overrides),
            Some(text) => {
                let details = Details::read(&setup.details)?;
                let mut snapshot = of_text(Source::Trusted, text, Overrides::NONE)?.snapshot;
                snapshot.past = details.past(tree, &snapshot.present)?;
                snapshot.is_drawn_on = details.is_drawn_on;
                Ok(Self { snapshot, view: details.view()?, clipboard: details.clipboard })
            }
            None => {
                match classic.read(tree, overrides).and_then(|pattern| Self::of_pattern(tree, &pattern, Some(classic)))
                {
                    Err(error) if classic == Classic::FIRST => {
                        let open = |text: &&str| {
                            let pattern = Pattern::read(tree, text, overrides).ok()?;
                            Self::of_pattern(tree, &pattern, None).ok()
                        };
                        STAND_INS.iter().find_map(open).ok_or(error)
                    }
                    opening => opening,
                }
            }
        }
    }

    pub fn of_cells(start: Moment, view: Rect) -> Self {
        Self { snapshot: Snapshot::new(start, Caption::default()), view, clipboard: String::new() }
    }

    fn of_pattern(tree: &mut Tree, pattern: &Pattern, classic: Option<Classic>) -> Result<Self> {
        let start = pattern.place(tree)?;
        Ok(Self::of_placed(tree, pattern, start, classic))
    }

    fn of_placed(tree: &mut Tree, pattern: &Pattern, start: Moment, classic: Option<Classic>) -> Self {
        let view = match (classic, tree.summary(&start.cells).bounds) {
            (Some(classic), Some(bounds)) if !start.rule.world.is_bounded() => classic.with_room(&bounds),
            (_, bounds) => framing(bounds, start.rule.world),
        };
        let caption = pattern.caption(tree, &start);
        let mut opening = Self::of_cells(start, view.moved(caption.script.offset).overlap(&Rect::ALL).unwrap_or(view));
        opening.snapshot.caption = caption;
        opening
    }
}

impl Life {
    pub(super) fn open_file(&mut self, file: File, host: &mut Host<Self>) -> Result<()> {
        if file.text.len() <= QUICK_BYTES {
            let reading = Reading::at_once(&file.text, self.overrides, Source::Outside)?;
            return self.open_reading(reading, file, host);
        }
        self.begin_instead_of_jump(Open::new(file, self.overrides, Origin::Player), host);
        Ok(())
    }

    pub(in crate::games::life) fn open_reading(
        &mut self,
        reading: Reading,
        file: File,
        host: &mut Host<Self>,
    ) -> Result<()> {
        let tree = &mut self.document.get_mut().universe.tree;
        let pattern = reading.finish(tree)?;
        let mut opening = Opening::of_pattern(tree, &pattern, None)?;
        let file = file.or_named(&pattern.name);
        opening.snapshot.caption.name.clone_from(&file.name);
        let starts = opening.snapshot.caption.script.starts;
        host.hush();
        self.go_on_with(opening, host);
        if pattern.has_others {
            host.say(Pattern::ONLY_THE_FIRST);
        }
        host.setup.content = Some(file.text.clone());
        let universe = &mut self.document.get_mut().universe;
        host.keep(file.or_named(&format!("{}, {} alive", universe.rule(), universe.population())));
        if starts && !self.playfield.is_calm {
            host.play()
        } else {
            halt(host)
        }
        Ok(())
    }

    /// Opens a built-in pattern, in the present world if it fits there and has none of its own.
    pub(super) fn open_classic(&mut self, classic: Classic, host: &mut Host<Self>) -> Result<()> {
        let universe = &mut self.document.get_mut().universe;
        let present = universe.rule();
        let tree = &mut universe.tree;
        let pattern = classic.read(tree, Overrides::NONE)?;
        let rule = pattern.rule.unwrap_or(Rule::LIFE);
        // A world that came with another built-in pattern goes with it.
        let is_kept = !rule.world.is_bounded() && !present.world.has_seams() && !rule.alternates();
        let world = if is_kept { present.world } else { rule.world };
        let start = pattern.place_under(tree, Rule { world, ..rule }).or_else(|_| pattern.place(tree))?;
        let caution =
            if start.rule.world == rule.world { "" } else { ". It may end differently in this bounded world" };
        self.picked = (start.rule == rule).then(|| (classic, start.clone()));
        let opening = Opening::of_placed(tree, &pattern, start, Some(classic));
        host.say(&format!("{}. {}. {}{caution}", pattern.name, pattern.note, pattern.finder));
        self.go_on_with(opening, host);
        host.cue(Cue::PICKUP);
        host.setup.content = None;
        Ok(())
    }

    /// Replaces the pattern, and says where any drawing went.
    pub(super) fn go_on_with(&mut self, opening: Opening, host: &mut Host<Self>) {
        self.keep_drawing(host);
        let document = self.document.get_mut();
        if document.universe.rule() != opening.snapshot.present.rule {
            self.tools.state = 1;
        }
        document.replace(opening.snapshot);
        self.tools.finish_placing(document);
        self.look_at(opening.view);
        self.follow_script();
        self.tour = None;
        host.drop_job();
        self.graph.clear();
        self.note_population();
    }
}
