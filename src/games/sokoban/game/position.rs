//! The game as a `Setup`, for links, snippets and saves, and back.
//!
//! The position is lines: the source, the stage, the key count, how many moves came before the computer's first, the
//! moves, and in a save the editor's draft. docs/games/sokoban.md describes them. Lines may only be added.

use super::{Sokoban, number};
use crate::engine::{Error, Game, Host, Purpose, Result, Setup};
use crate::games::sokoban::about::MAX_STAGE;
use crate::games::sokoban::editor::Editor;
use crate::games::sokoban::files::{self, Level, lurd};
use crate::games::sokoban::pack::{ENDLESS, Order, Origin, Pack};
use crate::games::sokoban::records;
use crate::games::sokoban::rules::Play;
use crate::games::sokoban::stage::Stage;

/// A larger collection is left out of a snippet or a save, which then holds only the level on show.
const LARGEST_EMBEDDED: usize = 20_000;
const LARGEST_SAVED: usize = 100_000;

pub fn open(setup: &Setup) -> Result<Box<dyn Game>> {
    Ok(Box::new(if setup.position.is_empty() { begin(setup) } else { resume(setup) }?))
}

fn begin(setup: &Setup) -> Result<Sokoban> {
    let (set, chosen) = (setup.options.text("set"), setup.options.int("level") as usize);
    let pack = match (&setup.content, ENDLESS.iter().find(|endless| endless.name == set)) {
        (Some(text), _) => Pack::file(text, false, 1)?,
        (None, None) => Pack::built_in(set)?,
        (None, Some(endless)) => {
            let mut order = Order::new(endless, setup.seed, chosen.max(1));
            loop {
                if let Some(pack) = order.run() {
                    break pack?;
                }
            }
        }
    };
    let number = if chosen == 0 { pack.opening() } else { chosen };
    let stage = Stage::new(number, pack.level(number)?)?;
    Ok(Sokoban::new(pack, stage, &setup.options))
}

fn resume(setup: &Setup) -> Result<Sokoban> {
    let damaged = || Error::new("This shared text has been altered or damaged");
    let mut lines = setup.position.splitn(10, '\n');
    let mut line = || lines.next().unwrap_or("");
    let (source, stage, keys, own_moves, moves) = (line(), number(line()), number(line()), line(), line());
    if !(1..=MAX_STAGE).contains(&stage) {
        return Err(damaged());
    }
    let pack = match (&setup.content, ENDLESS.iter().find(|endless| endless.name == source)) {
        (None, _) => Pack::built_in(source)?,
        (Some(text), Some(endless)) => Pack::new(Origin::Endless(endless, setup.seed), text, stage)?,
        (Some(text), None) if source == "draft" => Pack::new(Origin::Draft, text, stage)?,
        (Some(text), None) => Pack::file(text, false, stage)?,
    };
    let mut stage = Stage::new(stage, pack.level(stage)?)?;
    stage.play = Play::after(stage.play.start(), &lurd::read(moves)?)?;
    stage.play.restore(keys as u32, (!own_moves.is_empty()).then(|| number(own_moves)));
    let mut game = Sokoban::new(pack, stage, &setup.options);
    game.resumed_from = source.strip_prefix("file:").map(String::from);
    let (draft_state, title, author, is_of_stage) = (line(), line(), line(), line());
    if !draft_state.is_empty() {
        let mut editor = Editor::new(&files::read_plan(line())?);
        (editor.title, editor.author) = (title.into(), author.into());
        editor.model = (is_of_stage == "1").then(|| game.stage.play.start().clone());
        (game.editor, game.editing) = (Some(editor), draft_state == "open");
    }
    Ok(game)
}

impl Sokoban {
    /// Notes whether the records hold the open file, and puts a resumed level back among its own.
    pub(super) fn rejoin_collection(&mut self, host: &Host) {
        let whole =
            self.resumed_from.take().and_then(|id| Pack::file(&records::kept_file(host, &id).ok()?, true, 1).ok());
        let holds_level =
            |pack: &Pack| pack.level(self.stage.number).is_ok_and(|level| level.board == self.stage.level.board);
        if let Some(pack) = whole.filter(holds_level) {
            self.pack = pack;
        } else if let Origin::File { id, kept, .. } = &mut self.pack.origin {
            *kept = host.has_save && records::kept_file(host, id).is_ok();
        }
    }

    pub(super) fn write_setup(&self, setup: &mut Setup, purpose: Purpose) -> Result<()> {
        if purpose == Purpose::Options {
            return Ok(());
        }
        setup.options.set("set", "")?;
        setup.options.set("level", "")?;
        (setup.content, setup.position) = (None, String::new());
        match (purpose, self.open_editor()) {
            (Purpose::Save, _) => self.write_position(setup, true),
            (Purpose::Share, Some(editor)) => setup.content = Some(editor.level()?.text()),
            (Purpose::Share, None) => self.write_position(setup, false),
            (_, Some(editor)) => setup.content = Some(one_line(&editor.level()?)),
            (_, None) => self.write_attributes(setup)?,
        }
        Ok(())
    }

    fn write_attributes(&self, setup: &mut Setup) -> Result<()> {
        match &self.pack.origin {
            Origin::BuiltIn(set) => setup.options.set("set", set.name)?,
            Origin::File { text, .. } if text.len() <= LARGEST_EMBEDDED && self.pack.collection.levels.len() > 1 => {
                setup.content = Some(text.clone());
            }
            _ => {
                setup.content = Some(one_line(&Level { solutions: Vec::new(), ..self.stage.level.clone() }));
                return Ok(());
            }
        }
        setup.options.set("level", &if self.stage.number > 1 { self.stage.number.to_string() } else { String::new() })
    }

    fn write_position(&self, setup: &mut Setup, is_save: bool) {
        let mut level = self.stage.level.clone();
        // The par is worth its length only where there is no file to find it in.
        level.solutions.truncate(usize::from(is_save || matches!(self.pack.origin, Origin::Endless(..))));
        setup.content = Some(level.text());
        let source = match &self.pack.origin {
            Origin::BuiltIn(set) => {
                setup.content = None;
                set.revision.into()
            }
            Origin::Endless(endless, seed) => {
                setup.seed = *seed;
                endless.name.into()
            }
            Origin::File { id, kept: true, .. } if is_save => format!("file:{id}"),
            Origin::File { text, .. } if is_save && text.len() <= LARGEST_SAVED => {
                setup.content = Some(text.clone());
                "file".into()
            }
            Origin::Draft if is_save => "draft".into(),
            _ => "file".into(),
        };
        let play = self.watch.as_ref().filter(|_| is_save).map_or(&self.stage.play, |watch| &watch.own);
        let own_moves = play.own_moves().map(|moves| moves.to_string()).unwrap_or_default();
        let moves = play.lurd().to_ascii_lowercase();
        setup.position = format!("{source}\n{}\n{}\n{own_moves}\n{moves}", self.stage.number, play.keys());
        if let Some(editor) = self.editor.as_ref().filter(|_| is_save) {
            let Editor { title, author, plan, model, .. } = editor;
            let state = if self.editing { "open" } else { "closed" };
            let is_of_stage = usize::from(model.as_ref() == Some(play.start()));
            setup.position += &format!("\n{state}\n{title}\n{author}\n{is_of_stage}\n{}", plan.cropped().text());
        }
    }
}

/// A level for a `data` attribute, with dashes for floors, which no page editor collapses.
fn one_line(level: &Level) -> String {
    let text = level.text();
    let board_length = level.board.as_ref().map_or(0, |board| board.text().len());
    let folds = !text.bytes().any(|byte| matches!(byte, b'|' | b'('));
    let fold = |(index, letter)| match letter {
        '\n' if folds => '|',
        ' ' if index < board_length => '-',
        _ => letter,
    };
    text.trim_ascii_end().char_indices().map(fold).collect()
}
