//! The cards over a level: a friend's challenge, a win, and the end of a set.

use std::cmp::Ordering;

use super::panels::Stored;
use super::{Applause, PlayCommand, Playing};
use crate::engine::text::grouped;
use crate::engine::{Button, Ending, EngineCommand, Stat};
use crate::games::sokoban::files::Way;
use crate::games::sokoban::journey::{Earned, MOST_STARS, stars_text};
use crate::games::sokoban::options::Set;
use crate::games::sokoban::rules::{Counts, Fewest, Play, moves_text};
use crate::games::sokoban::screens::Key;
use crate::games::sokoban::screens::browse::BrowseCommand;

/// For a level that a friend has sent, until the first move.
pub fn invitation(playing: &Playing) -> Option<Ending> {
    let rival = playing.rival.as_ref().filter(|_| playing.play().moves() == 0)?;
    Some(Ending {
        title: format!("Can you beat {}?", moves_text(rival.moves())),
        text: "Push every box onto a goal, in fewer moves than your friend.".into(),
        next: Some(Button::new("Play", EngineCommand::RestartNow)),
        more: vec![Button::new("Watch", PlayCommand::Watch(Stored::Friend))],
        ..Ending::default()
    })
}

pub fn ending(playing: &Playing) -> Ending {
    if playing.is_finale() {
        return finale(playing);
    }
    let won = playing.play();
    let mut ending = stage_clear(playing, won);
    if let Some(rival) = playing.rival.as_ref().filter(|_| !won.is_assisted()) {
        return verdict(won, rival, ending.next);
    }
    let par = playing.table.guide.par;
    // Without a next stage, the engine's Play again is the main button.
    if ending.next.is_some() && par.is_some_and(|par| won.moves() > par.moves || won.pushes() > par.pushes) {
        let has_every_star = earned(playing, won).is_some_and(|earned| earned.stars == MOST_STARS);
        ending.more.extend((!has_every_star).then(try_again));
    }
    ending.more.push(Button::new("Watch", PlayCommand::Watch(Stored::JustPlayed)));
    // The optimiser set the journey's pars.
    if !(playing.pack.is_journey() && par.is_some_and(|par| won.moves() <= par.moves)) {
        ending.more.push(Button::new("Shorten", PlayCommand::Shorten(Stored::JustPlayed, Fewest::Moves)));
    }
    ending
}

/// The card for a win by these moves. Its button is a key, since the viewer shows it too.
pub fn stage_clear(playing: &Playing, won: &Play) -> Ending {
    let Counts { moves, pushes } = won.counts();
    let par = playing.table.guide.par;
    let praise = match par {
        _ if won.is_assisted() => "Solved with the computer's help, for no record.",
        Some(par) if moves < par.moves && pushes <= par.pushes => "Under par!",
        _ if playing.table.applause == Applause::NewBest => "A new best!",
        Some(par) if moves <= par.moves && pushes <= par.pushes => "On par.",
        _ => "",
    };
    let (title, text) = match earned(playing, won) {
        Some(earned) => (format!("Stage Clear {}", stars_text(earned.stars)), format!("{praise} {}", earned.missing())),
        None => ("Stage Clear".into(), praise.into()),
    };
    let against = |label, count: usize, par: Option<usize>| match par {
        Some(par) => Stat::new(label, format!("{} (par {})", grouped(count), grouped(par))),
        None => Stat::new(label, grouped(count)),
    };
    let rows =
        vec![against("Moves", moves, par.map(|par| par.moves)), against("Pushes", pushes, par.map(|par| par.pushes))];
    let pack = &playing.pack;
    let next = if playing.editor.is_some() {
        Some(Button::new("Back to the editor", Key::Editor))
    } else if pack.is_endless() || pack.neighbour(playing.number, Way::Next).is_some() {
        Some(Button::new("Next stage", Key::Turn(Way::Next)))
    } else {
        pack.has_many().then(|| Button::new("Continue", Key::Turn(Way::Next)))
    };
    Ending { title, text: text.trim_ascii().into(), rows, next, ..Ending::default() }
}

/// Of a stage of the journey. A win that was not made just now, as in a link, counts alone.
fn earned(playing: &Playing, won: &Play) -> Option<Earned> {
    let par = playing.table.guide.par.filter(|_| playing.pack.is_journey() && !won.is_assisted())?;
    Some(playing.table.earned.unwrap_or_else(|| Earned::of(won.counts(), par)))
}

fn try_again() -> Button {
    Button::new("Try again", EngineCommand::RestartNow)
}

fn verdict(won: &Play, rival: &Play, next_stage: Option<Button>) -> Ending {
    let order = won.moves().cmp(&rival.moves());
    let title = match order {
        Ordering::Less => "You beat your friend!",
        Ordering::Equal => "A tie",
        Ordering::Greater => "Your friend wins",
    };
    let mut buttons = vec![try_again(), Button::new("Watch your friend", PlayCommand::Watch(Stored::Friend))];
    if let Some(next_stage) = next_stage {
        buttons.insert(usize::from(order == Ordering::Greater), next_stage);
    }
    Ending {
        title: title.into(),
        text: if order == Ordering::Less { "Share sends the challenge back." } else { "" }.into(),
        rows: vec![Stat::new("You", moves_text(won.moves())), Stat::new("Friend", moves_text(rival.moves()))],
        next: Some(buttons.remove(0)),
        more: buttons,
        ..Ending::default()
    }
}

fn finale(playing: &Playing) -> Ending {
    let other = match playing.pack.source.set() {
        Some(Set::Classic) => Button::new("Campaign", BrowseCommand::OpenSet(Set::Campaign)),
        _ => Button::new("More levels", BrowseCommand::Sets),
    };
    Ending {
        title: "The End".into(),
        text: "You cleared the last stage. Thank you for playing!".into(),
        next: Some(Button::new("Play again", PlayCommand::Turn(Way::Next))),
        more: vec![other],
        ..Ending::default()
    }
}
