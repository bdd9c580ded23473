//! The game as a `Setup`, for links, snippets and saves, and back.

use std::rc::Rc;

use super::browse::Browser;
use super::edit::{Editing, Sketch};
use super::errands::{Arrival, Fetch};
use super::memory::Memory;
use super::mode::{Mode, Waiting};
use super::play::Playing;
use super::{Sokoban, navigation};
use crate::engine::{Choice, Error, FieldValue, Host, Purpose, Result, Setup};
use crate::games::sokoban::catalogue::CATALOGUE;
use crate::games::sokoban::files::whereabouts::{Attempt, EditorState, FILE_SOURCE, SavedDraft, Whereabouts};
use crate::games::sokoban::files::{Level, Pack, Source, WholeFile, lurd, records};
use crate::games::sokoban::jobs::supply::Supply;
use crate::games::sokoban::options::{Options, Set};
use crate::games::sokoban::rules::history;

/// In bytes. A larger collection is left out of a snippet or a save, which then holds only the level on show.
const LARGEST_EMBEDDED: usize = 20_000;
const LARGEST_SAVED: usize = 100_000;
/// Browsers give a site about five million characters in all.
const LARGEST_KEPT: usize = 1_000_000;

pub fn open(setup: &Setup<Options>) -> Result<Sokoban> {
    let whereabouts = if setup.details.is_empty() { None } else { Some(Box::new(Whereabouts::read(&setup.details)?)) };
    let mut supply = match (&whereabouts, &setup.content) {
        (Some(whereabouts), _) => levels_of(whereabouts, setup)?,
        (None, Some(text)) => Supply::file(None, text)?,
        (None, None) => {
            let number = setup.options.level.unwrap_or(1) as usize;
            Supply::set(CATALOGUE.numbers(setup.version)?, setup.options.set, setup.seed, number)?
        }
    };
    if let Some(pack) = supply.hurry()? {
        return arrive(pack, whereabouts, &setup.options);
    }
    let mode = Mode::Wait(Waiting::Queued(Box::new(Fetch { supply, arrival: Arrival::Open(whereabouts) })));
    Ok(Sokoban { mode, browser: Browser::default(), memory: Memory::default() })
}

fn levels_of(whereabouts: &Whereabouts, setup: &Setup<Options>) -> Result<Supply> {
    let Some(text) = whereabouts.generated.as_deref().or(setup.content.as_deref()) else {
        let revision = CATALOGUE.revision(&whereabouts.source, &whereabouts.source)?;
        let set = Set::from_text(revision.name).ok_or_else(|| Error::new("These levels belong to no set"))?;
        return Supply::reading(Source::BuiltIn { set, revision }, revision.text().into(), 1);
    };
    let text: Rc<str> = text.into();
    let numbers = CATALOGUE.numbers(setup.version)?;
    let source = match Set::from_text(&whereabouts.source).filter(|&set| numbers.recipe(set).is_some()) {
        Some(set) => Source::Endless { set, seed: setup.seed },
        None => Source::File {
            name: whereabouts.file_name.clone(),
            text: Rc::clone(&text),
            whole: whereabouts.whole_file.clone(),
        },
    };
    Supply::reading(source, text, whereabouts.number)
}

/// The game, once its first levels are there.
pub(super) fn arrive(pack: Pack, whereabouts: Option<Box<Whereabouts>>, options: &Options) -> Result<Sokoban> {
    let mut game = as_left(pack, whereabouts, options)?;
    game.take_moves(&options.moves)?;
    Ok(game)
}

fn as_left(pack: Pack, whereabouts: Option<Box<Whereabouts>>, options: &Options) -> Result<Sokoban> {
    let Some(whereabouts) = whereabouts else {
        let number = options.level.map_or(pack.opening(), |number| number as usize);
        let mode = Mode::Play(Playing::new(pack, number, options)?);
        return Ok(Sokoban { mode, browser: Browser::default(), memory: Memory::default() });
    };
    let mut home = Playing::new(pack, whereabouts.number, options)?;
    home.table.resume(whereabouts.play_on(home.play().start())?);
    home.rival = whereabouts.rival_on(home.play().start())?;
    if whereabouts.is_linked {
        home.table.drop_subtle_warning();
    }
    let mut memory = Memory::from_save(whereabouts.unfinished, whereabouts.places);
    let mode = match whereabouts.draft {
        Some(draft) => with_draft(home, &draft, &mut memory, options)?,
        None => Mode::Play(home),
    };
    Ok(Sokoban { mode, browser: Browser::default(), memory })
}

fn with_draft(home: Box<Playing>, draft: &SavedDraft, memory: &mut Memory, options: &Options) -> Result<Mode> {
    let sketch = Sketch::from_save(draft)?;
    match &draft.state {
        EditorState::Closed => {
            memory.put_sketch(draft.is_of_level.then(|| home.id().clone()), sketch);
            Ok(Mode::Play(home))
        }
        EditorState::Open => Ok(Mode::Edit(Box::new(Editing::new(home, sketch)))),
        EditorState::Testing(attempt) => {
            let editing = Editing::new(home, sketch);
            let mut trial = editing.trial(options)?;
            trial.table.resume(attempt.replay(trial.play().start())?);
            trial.editor = Some(Box::new(editing));
            Ok(Mode::Play(trial))
        }
    }
}

/// Does what opening needs a host for. It comes again when levels that took a job have arrived.
pub fn opened(game: &mut Sokoban, host: &mut Host<Sokoban>) {
    records::move_files_to_library(host);
    match &mut game.mode {
        Mode::Wait(waiting) => {
            if let Waiting::Queued(fetch) = std::mem::replace(waiting, Waiting::Working) {
                host.begin(*fetch);
            }
        }
        Mode::Edit(editing) => {
            editing.sketch.keep(host);
            host.pause();
        }
        Mode::Play(_) | Mode::Watch(_) | Mode::Reverse(_) => {}
    }
    if let Some(sketch) = game.memory.sketch_mut() {
        sketch.keep(host);
    }
    let Some(home) = game.mode.home() else { return };
    if let Some(complaint) = home.pack.complaint().filter(|_| game.mode.editor().is_none()) {
        host.say(&complaint);
    }
    // A save will hold only one level of it, and must find the rest somewhere.
    if let Source::File { text, .. } = &home.pack.source
        && (LARGEST_SAVED + 1..=LARGEST_KEPT).contains(&text.len())
        && host.has_save
    {
        navigation::keep_levels_of_page(&home.pack, host);
    }
    if let Source::File { whole: Some(whole), .. } = &home.pack.source
        && let Some(supply) = find_in_library(whole, host)
    {
        // If it no longer reads, the level in progress goes on alone.
        _ = super::errands::fetch(game, supply, Arrival::Rejoin, host);
    }
}

fn find_in_library(whole: &WholeFile, host: &Host<Sokoban>) -> Option<Supply> {
    host.library_names().iter().find_map(|name| {
        let text = host.library_text(name).filter(|text| whole.could_be(text))?;
        Supply::file(Some(name), &text).ok()
    })
}

/// Puts a resumed level back among its own, if they are.
pub(super) fn rejoin(game: &mut Sokoban, pack: Pack, host: &mut Host<Sokoban>) {
    if let Some(home) = game.mode.home_mut()
        && pack.level(home.number).is_ok_and(|(_, start)| start == home.play().start())
    {
        home.pack = pack;
        navigation::describe(home, host.setup);
    }
}

pub fn capture(game: &Sokoban, setup: &mut Setup<Options>, purpose: Purpose) -> Result<()> {
    // Until there is a level, the setup that the game began with is all there is to say.
    let (Some(home), Some(shown)) = (game.mode.home(), game.mode.shown()) else { return Ok(()) };
    let editor = game.mode.editor();
    if purpose == Purpose::Embed {
        let is_for_this_level = game.memory.given_moves.as_ref().is_some_and(|(id, _)| id == home.id());
        if editor.is_none() && home.play().is_solved() {
            setup.options.moves = lurd::write(&home.play().steps());
        } else if editor.is_some() || !is_for_this_level {
            setup.options.moves.clear();
        }
    }
    match (purpose, editor) {
        (Purpose::Options, _) => navigation::describe(home, setup),
        (Purpose::Save, _) => write_save(game, home, editor, setup),
        // A draft goes to a friend as a puzzle, however far its author has tested it.
        (Purpose::Share | Purpose::Challenge, Some(editor)) => write_alone(editor.sketch.level()?.text(), setup),
        (Purpose::Embed, Some(editor)) => write_alone(editor.sketch.level()?.one_line(), setup),
        (Purpose::Challenge, None) if game.mode.own_win().is_some() => {
            write_link(home, Attempt::default(), Some(Attempt::of(shown).moves), setup);
        }
        (Purpose::Share | Purpose::Challenge, None) => write_link(home, Attempt::of(shown), None, setup),
        (Purpose::Embed, None) => write_attributes(home, setup),
    }
    Ok(())
}

fn write_alone(level: String, setup: &mut Setup<Options>) {
    setup.options.set = Set::Campaign;
    setup.options.level = None;
    setup.content = Some(level);
    setup.details.clear();
}

fn without_solutions(level: &Level) -> Level {
    Level { solutions: Vec::new(), ..level.clone() }
}

fn with_par(level: &Level) -> Level {
    Level { solutions: level.solutions.iter().take(1).cloned().collect(), ..level.clone() }
}

fn source_name(source: &Source) -> String {
    match source {
        Source::BuiltIn { revision, .. } => revision.id(),
        Source::Endless { set, .. } => set.name().into(),
        Source::File { .. } | Source::Draft => FILE_SOURCE.into(),
    }
}

fn write_attributes(home: &Playing, setup: &mut Setup<Options>) {
    match &home.pack.source {
        Source::BuiltIn { .. } => navigation::describe(home, setup),
        Source::File { text, .. } if text.len() <= LARGEST_EMBEDDED && home.pack.has_many() => {
            navigation::describe(home, setup);
            setup.options.set = Set::Campaign;
        }
        _ => write_alone(without_solutions(&home.level).one_line(), setup),
    }
}

/// With a `rival`, the link is a challenge to beat those moves.
fn write_link(home: &Playing, attempt: Attempt, rival: Option<String>, setup: &mut Setup<Options>) {
    write_alone(without_solutions(&home.level).text(), setup);
    match home.pack.source {
        Source::BuiltIn { .. } => setup.content = None,
        Source::Endless { seed, .. } => {
            // The par is worth its length only where there is no file to find it in.
            setup.content = Some(with_par(&home.level).text());
            setup.seed = seed;
        }
        Source::File { .. } | Source::Draft => {}
    }
    let whereabouts = Whereabouts {
        source: source_name(&home.pack.source),
        number: home.number,
        attempt,
        rival,
        ..Whereabouts::default()
    };
    setup.details = whereabouts.for_link();
}

fn write_save(game: &Sokoban, home: &Playing, editor: Option<&Editing>, setup: &mut Setup<Options>) {
    navigation::describe(home, setup);
    let mut whereabouts = Whereabouts {
        source: source_name(&home.pack.source),
        number: home.number,
        attempt: Attempt::of(home.play()),
        history: history::write(home.play()),
        rival: home.rival.as_ref().map(|rival| Attempt::of(rival).moves),
        unfinished: game.memory.unfinished(),
        places: game.memory.places().to_vec(),
        draft: match (editor, game.mode.playing()) {
            (Some(editor), Some(trial)) if trial.editor.is_some() => {
                Some(editor.sketch.for_save(EditorState::Testing(Attempt::of(trial.play()))))
            }
            (Some(editor), _) => Some(editor.sketch.for_save(EditorState::Open)),
            (None, _) => game.memory.sketch(home.id()).map(|sketch| sketch.for_save(EditorState::Closed)),
        },
        ..Whereabouts::default()
    };
    match &home.pack.source {
        Source::Endless { .. } => whereabouts.generated = Some(with_par(&home.level).text()),
        Source::File { name, text, whole } => {
            whereabouts.file_name = name.clone();
            whereabouts.whole_file = whole.clone();
            if text.len() > LARGEST_SAVED {
                whereabouts.whole_file = Some(WholeFile::Bytes(text.len()));
                write_alone(with_par(&home.level).text(), setup);
            }
        }
        Source::BuiltIn { .. } | Source::Draft => {}
    }
    setup.details = whereabouts.for_save();
}
