//! Going from level to level and from set to set, and opening files. The level that is left waits in the memory.

use super::Sokoban;
use super::browse::BrowseCommand;
use super::command::Switch;
use super::errands::{Arrival, fetch};
use super::mode::Mode;
use super::play::Playing;
use crate::engine::{Button, Cue, File, Host, Result, Setup};
use crate::games::sokoban::catalogue::{CATALOGUE, built_in};
use crate::games::sokoban::files::whereabouts::Place;
use crate::games::sokoban::files::{Level, Pack, Sheet, Source, Way, moves_in};
use crate::games::sokoban::jobs::supply::Supply;
use crate::games::sokoban::journey::Stars;
use crate::games::sokoban::options::{MAX_LEVEL, Options, Set};

/// Begins a level, or goes on with it where the player left it.
pub fn enter(game: &mut Sokoban, pack: Pack, number: usize, host: &mut Host<Sokoban>) -> Result<()> {
    let mut playing = Playing::new(pack, number, &host.setup.options)?;
    if game.mode.playing().is_some_and(|playing| playing.editor.is_some()) {
        game.open_editor();
    }
    game.close_editor();
    if let Some(left) = game.mode.home() {
        game.memory.put_away(left);
        if !left.pack.is_same_as(&playing.pack) {
            keep_levels_of_page(&left.pack, host);
        }
    }
    if let Some(play) = game.memory.take(playing.id(), playing.play().start()) {
        playing.table.resume(play);
        if playing.play().is_solved() {
            playing.table.restart();
        }
    }
    if let Some((_, script)) = game.memory.given_moves.as_ref().filter(|(id, _)| id == playing.id()) {
        playing.table.set_script(script.clone());
    }
    playing.rival = game.memory.rival.take_if(|rival| rival.start() == playing.play().start());
    describe(&playing, host.setup);
    game.mode = Mode::Play(playing);
    host.drop_job();
    host.hush();
    host.cue(Cue::CLICK);
    host.play();
    Ok(())
}

/// Adds the levels that came with the page or a link to the library, which is the only way back to them.
pub fn keep_levels_of_page(pack: &Pack, host: &mut Host<Sokoban>) {
    if let Source::File { name: None, text, whole: None } = &pack.source {
        host.keep(File::new(pack.own_name(), text));
    }
}

/// Makes the setup that of a new game on this level.
pub fn describe(playing: &Playing, setup: &mut Setup<Options>) {
    let pack = &playing.pack;
    let is_chosen = playing.number != if pack.is_endless() { 1 } else { pack.opening() };
    setup.options.level = is_chosen.then_some(playing.number as u32);
    setup.options.set = pack.source.set().unwrap_or(setup.options.set);
    setup.details.clear();
    match &pack.source {
        Source::BuiltIn { .. } | Source::Draft => setup.content = None,
        Source::Endless { seed, .. } => {
            setup.content = None;
            setup.seed = *seed;
        }
        // A huge text is not copied again for each of its levels.
        Source::File { text, .. } if setup.content.as_deref() == Some(text) => {}
        Source::File { text, .. } => setup.content = Some(text.to_string()),
    }
}

pub fn go_to(game: &mut Sokoban, Place { set, seed, number }: Place, host: &mut Host<Sokoban>) -> Result<()> {
    let supply = Supply::set(CATALOGUE.numbers(host.setup.version)?, set, seed, number)?;
    fetch(game, supply, Arrival::Enter { number }, host)
}

/// To where the player last was in a built-in set.
pub fn back_to_built_in(game: &mut Sokoban, host: &mut Host<Sokoban>) -> Result<()> {
    let first = Place { set: host.setup.options.set, seed: host.next_seed, number: 1 };
    let place = game.memory.place_in(first.set, game.mode.home()).unwrap_or(first);
    go_to(game, place, host)
}

/// A level's set and number. A game that began on an earlier revision of the journey goes on in the newest.
fn up_to_date(playing: &Playing) -> Result<(Pack, usize)> {
    if playing.pack.is_journey() {
        let newest = built_in(Set::Journey)?;
        if let Some(index) = newest.levels().iter().position(|level| level.title == playing.level.title) {
            return Ok((newest, index + 1));
        }
    }
    Ok((playing.pack.clone(), playing.number))
}

pub fn turn(game: &mut Sokoban, way: Way, host: &mut Host<Sokoban>) -> Result<()> {
    let is_won = game.mode.is_won();
    let Some(playing) = game.mode.playing() else { return Ok(()) };
    let (pack, number) = up_to_date(playing)?;
    match (&pack.source, way, pack.neighbour(number, way)) {
        (&Source::Endless { set, seed }, Way::Next, _) => {
            go_to(game, Place { set, seed, number: number % MAX_LEVEL as usize + 1 }, host)?;
        }
        (&Source::Endless { set, seed }, Way::Previous, _) if number > 1 => {
            go_to(game, Place { set, seed, number: number - 1 }, host)?;
        }
        (_, Way::Next, Some(next))
            if pack.is_journey() && !host.is_autoplay && !Stars::of(&pack, host).is_open(next) =>
        {
            let text = "The next stage is locked. Clear this one, or one that you skipped.";
            host.say_with(text, Button::new("Map", BrowseCommand::OpenSet(Set::Journey)));
        }
        (_, _, Some(neighbour)) => enter(game, pack, neighbour, host)?,
        (_, Way::Next, None) if playing.is_finale() => enter(game, pack.clone(), pack.opening(), host)?,
        (_, Way::Next, None) if is_won => {
            game.switch(Some(Switch::TakeOver), host)?;
            if let Mode::Play(playing) = &mut game.mode {
                playing.table.begin_finale(host);
            }
        }
        (_, Way::Next, None) => host.say("This is the last level."),
        (_, Way::Previous, None) => host.say("This is the first level."),
    }
    Ok(())
}

/// Opens levels or a draft, or plays moves.
pub fn load(game: &mut Sokoban, file: File, host: &mut Host<Sokoban>) -> Result<()> {
    if Sheet::is_draft(&file.text) {
        return open_draft(game, file, host);
    }
    if let Some(moves) = moves_in(&file.text)
        && let (Mode::Play(_) | Mode::Watch(_) | Mode::Reverse(_), Some(playing)) = (&game.mode, game.mode.playing())
    {
        let entered = playing.table.fit_moves(moves)?;
        game.mode.back_to_game();
        if let Mode::Play(playing) = &mut game.mode {
            playing.table.play_moves(entered, host);
        }
        return Ok(());
    }
    fetch(game, Supply::file(Some(&file.name), &file.text)?, Arrival::Load(file), host)
}

/// A file has been read.
pub fn loaded(game: &mut Sokoban, pack: Pack, file: File, host: &mut Host<Sokoban>) -> Result<()> {
    if let (Mode::Edit(editing), [level]) = (&mut game.mode, pack.levels()) {
        editing.open(|sketch| sketch.open_level(level), host);
    } else {
        enter(game, pack.clone(), pack.opening(), host)?;
        // A file opens at its start. Undo brings back any moves that were made there before.
        game.mode.restart(host);
        host.ready();
    }
    if let Some(complaint) = pack.complaint() {
        host.say(&complaint);
    } else if let Some(index) = pack.levels().iter().position(Level::has_lost_letters) {
        host.say(&format!("Letters are missing in level {}'s notes. Save the file as UTF-8 to keep them.", index + 1));
    }
    host.keep(file.or_named(pack.own_name()));
    Ok(())
}

fn open_draft(game: &mut Sokoban, file: File, host: &mut Host<Sokoban>) -> Result<()> {
    let sheet = Sheet::read(&file.text)?;
    let file = file.or_named(sheet.name());
    if game.mode.playing().is_none() {
        go_to(game, Place { set: Set::Campaign, seed: 0, number: 1 }, host)?;
    }
    game.switch(Some(Switch::OpenEditor), host)?;
    if let Mode::Edit(editing) = &mut game.mode {
        editing.open(|sketch| sketch.open_draft(sheet, &file), host);
        host.keep(file);
    }
    Ok(())
}
