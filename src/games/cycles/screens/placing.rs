//! The mode in which cycles are placed. Each finished edit goes into the library and into the game's own setup, so a
//! reload, a link or a change of options finds it, and leaving the mode has nothing left to apply.

use super::editor::{Editor, Full, Tool};
use super::{Command, Mode, own};
use crate::engine::text::quote;
use crate::engine::{Button, Choice, Cue, Draft, Host, Icon, Motion, Pointer, PointerButton, Result, Setup};
use crate::games::cycles::files;
use crate::games::cycles::game::{Cycles, PLACING};
use crate::games::cycles::options::Options;
use crate::games::cycles::rules::{Contest, MAX_CYCLES};
use crate::games::cycles::start::start;
use crate::games::cycles::view::Layout;

const TURN: Icon = Icon("M20 4v5h-5m5 0a8 8 0 1 0 0 6");
const GAUGE: Icon = Icon("M5 19a9 9 0 1 1 14 0m-7-5 4-5");
const ZIGZAG: Icon = Icon("M3 18h5l3-12 4 9 2-5h4");
const DROP: Icon = Icon("M12 3c4 5 6 8 6 12a6 6 0 0 1-12 0c0-4 2-7 6-12z");

pub struct Placing {
    pub editor: Editor,
    draft: Draft,
    /// Whether the library has been given anything.
    is_kept: bool,
}

impl Placing {
    pub fn toolbar(&self) -> Vec<Button> {
        let selected = self.editor.selected();
        let speed = selected.map_or("Speed", |entry| entry.speed.label());
        let caprice = selected.map_or("Caprice", |entry| entry.caprice.label());
        let tool = |label, tool, icon| Button::new(label, Command::Edit(tool)).icon(icon).disabled(selected.is_none());
        vec![
            Button::new("Done", Command::FinishPlacing).icon(Icon::CHECK).primary(),
            Button::new("Undo", Command::Undo).icon(Icon::UNDO).repeats().disabled(!self.editor.can_undo()),
            tool("Turn", Tool::Turn, TURN),
            tool("Remove", Tool::Remove, Icon::ERASER),
            tool(speed, Tool::Speed, GAUGE),
            tool(caprice, Tool::Caprice, ZIGZAG),
            tool("Colour", Tool::Colour, DROP),
            tool("Clear", Tool::Clear, Icon::BIN).disabled(self.editor.roster().entries.is_empty()),
        ]
    }
}

/// A race that has begun is set aside, for one at its start.
pub fn enter(game: &mut Cycles, host: &mut Host<Cycles>) {
    if matches!(&game.rules.contest, Contest::Race(race) if race.has_begun()) {
        host.start(Setup { details: PLACING.into(), ..host.new_setup() });
    } else {
        begin(game, host);
    }
    host.pause();
    host.say("Press to add a cycle, and drag to aim it. Drag a cycle to move it.");
}

/// The race must be at its start.
pub fn begin(game: &mut Cycles, host: &mut Host<Cycles>) {
    if game.rules.duel().is_none() && !host.is_replay {
        let editor = Editor::new(game.rules.roster.as_ref().clone(), game.rules.arena().size);
        game.mode = Mode::Placing(Box::new(Placing { editor, draft: own::draft(host), is_kept: false }));
        host.pause();
    }
}

/// Has the next game go on with placing, if this one is.
pub fn carry_over(game: &Cycles, setup: &mut Setup<Options>) {
    if game.is_placing() {
        setup.details = PLACING.into();
    }
}

pub fn finish(game: &mut Cycles) {
    game.mode = Mode::Contest;
    game.view.forget_trails();
}

pub fn finish_and_tell(game: &mut Cycles, host: &mut Host<Cycles>) {
    match &game.mode {
        Mode::Placing(placing) if placing.editor.roster().entries.is_empty() => {
            host.say("A race needs a cycle, so the last ones are back");
        }
        Mode::Placing(placing) if placing.is_kept => {
            host.say(&format!("Kept in My rosters as {}", quote(placing.draft.name())));
        }
        _ => {}
    }
    // A new game, so that the start card offers the race.
    host.start(Setup { seed: host.setup.seed, ..host.new_setup() });
}

pub fn point(game: &mut Cycles, pointer: Pointer, layout: &Layout, host: &mut Host<Cycles>) {
    let Mode::Placing(placing) = &mut game.mode else { return };
    let editor = &mut placing.editor;
    let cell = layout.nearest_cell(pointer.at);
    match pointer.motion {
        Motion::Down if pointer.button == PointerButton::Right => {
            editor.select_near(cell, layout.reach());
            editor.use_tool(Tool::Remove);
        }
        Motion::Down => {
            if let Err(Full) = editor.press(cell, layout.reach()) {
                host.say(&format!("A race is limited to {MAX_CYCLES} cycles"));
            }
        }
        Motion::Drag if editor.drag(cell, layout.reach()) => {}
        Motion::Up => {
            if editor.settle()
                && let Err(error) = apply(game, host)
            {
                host.say(error.message());
            }
        }
        Motion::Cancel => editor.let_go(),
        _ => return host.unchanged(),
    }
    // A cycle clears the walls around it.
    game.view.forget_trails();
}

pub fn use_tool(game: &mut Cycles, tool: Tool, host: &mut Host<Cycles>) -> Result<()> {
    let Mode::Placing(placing) = &mut game.mode else { return Ok(()) };
    placing.editor.use_tool(tool);
    if !placing.editor.settle() {
        return Ok(());
    }
    if tool == Tool::Clear {
        // What is placed from here on is another roster, and leaves the cleared one in the library.
        placing.draft = Draft::new(own::NEW_NAME);
    }
    apply(game, host)
}

pub fn undo(game: &mut Cycles, host: &mut Host<Cycles>) -> Result<()> {
    let Mode::Placing(placing) = &mut game.mode else { return Ok(()) };
    if placing.editor.undo() { apply(game, host) } else { Ok(()) }
}

/// A roster with no cycles is no race, so until there is one again the game keeps the last.
fn apply(game: &mut Cycles, host: &mut Host<Cycles>) -> Result<()> {
    game.view.forget_trails();
    host.cue(Cue::CLICK);
    let roster = match &game.mode {
        Mode::Placing(placing) if !placing.editor.roster().entries.is_empty() => placing.editor.roster(),
        _ => return Ok(()),
    };
    let text = files::write(&own::as_saved(game, roster));
    let setup = Setup { content: Some(text.clone()), ..host.setup.clone() };
    game.rules = start(&setup, game.revision)?.rules;
    *host.setup = setup;
    if let Mode::Placing(placing) = &mut game.mode {
        host.keep_draft(&mut placing.draft, &text);
        placing.is_kept = true;
    }
    Ok(())
}
