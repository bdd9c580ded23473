//! What is written around a level in play: its counts, tools and details.

use serde::{Deserialize, Serialize};

use super::{PlayCommand, Playing, Wish};
use crate::engine::text::grouped;
use crate::engine::{Button, Cue, Error, Field, Filled, Form, Host, Icon, Order, Panel, Result, Row, Stat, form};
use crate::games::sokoban::files::records::{Best, Kept};
use crate::games::sokoban::files::{Level, moves_in};
use crate::games::sokoban::rules::{Counts, Fewest, Play, moves_text};
use crate::games::sokoban::screens::script::Script;
use crate::games::sokoban::screens::{Command, Key, Sokoban, icons};

/// In bytes. A longer comment is shown only among the level's details.
const LONGEST_INTRODUCTION: usize = 200;

/// A solution that can be watched.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Stored {
    JustPlayed,
    Kept(Kept),
    Par,
    /// In the journey, where it takes another solution than the par in moves.
    PushPar,
    Friend,
    Script,
}

impl Stored {
    pub fn play(self, playing: &Playing, host: &Host<Sokoban>) -> Result<Play> {
        let start = playing.table.play.start();
        let by_computer = |won: &Play| Script(won.steps()).played(start);
        let play = match self {
            Self::JustPlayed => Some(playing.table.play.clone()),
            Self::Kept(kept) => {
                let won = Best::of(host, &playing.table.id, kept).and_then(|best| best.replay(start));
                won.map(|won| if matches!(kept, Kept::Own(_)) { won } else { by_computer(&won) })
            }
            Self::Par => Some(Script::of(&playing.level).played(start)),
            Self::PushPar => playing.level.best_solution(Fewest::Pushes).as_ref().map(by_computer),
            Self::Friend => playing.rival.as_ref().map(by_computer),
            Self::Script => Some(playing.table.script.played(start)),
        };
        play.ok_or_else(|| Error::new("That solution is no longer stored"))
    }
}

form! {
    struct TypedMoves {
        moves: String = Field::lines("Moves"),
    }
}

pub fn moves_form() -> Panel {
    Panel::new("Enter moves")
        .text("l, u, r and d, with counts and groups if you like: 3r2(ul). You can also paste moves onto the game.")
        .form(&TypedMoves::default())
        .button(Button::new("Play them", PlayCommand::PlayTypedMoves).primary())
}

pub fn typed_moves(filled: &Filled) -> Result<String> {
    let text = TypedMoves::default().with(&filled.fields)?.moves;
    Ok(moves_in(&text).unwrap_or(&text).into())
}

pub fn no_way_on(moves: usize) -> Panel {
    let count = moves_text(moves);
    Panel::new("No way on")
        .text(&format!("The level is unsolvable from here. Undo {count} to get back to where it can be won."))
        .button(Button::new("Stay here", Order::Close))
        .button(Button::new(&format!("Undo {count}"), PlayCommand::Rewind(moves)).primary())
}

/// Names the level as play begins.
pub fn introduce(level: &Level, host: &mut Host<Sokoban>) {
    if let Some(complaint) = level.complaint() {
        return host.say(&complaint);
    }
    match (level.has_name(), (1..LONGEST_INTRODUCTION).contains(&level.comment.len())) {
        (true, true) => host.say(&format!("{}: {}", level.title, level.comment)),
        (true, false) => host.say(&level.title),
        (false, true) => host.say(&level.comment),
        (false, false) => {}
    }
}

pub fn stats(playing: &Playing, shown: &Play) -> Vec<Stat> {
    let Playing { number, pack, table, .. } = playing;
    if let Some(rival) = &playing.rival {
        let to_beat = Stat::new("To beat", rival.moves());
        return vec![Stat::new("Moves", shown.moves()), to_beat, Stat::new("Pushes", shown.pushes())];
    }
    let stage = if pack.has_many() { format!("{number}/{}", pack.last()) } else { number.to_string() };
    let mut stats = vec![
        Stat::new("Stage", stage),
        Stat::new("Keys", shown.keys()),
        Stat::new("Moves", shown.moves()),
        Stat::new("Pushes", shown.pushes()),
    ];
    if let Some(par) = table.guide.par.filter(|_| pack.is_journey()) {
        // A newcomer looks for the moves and one target. The win card has the par in pushes.
        stats[1..].rotate_left(1);
        stats.insert(2, Stat::new("Par", par.moves));
        return stats;
    }
    if !playing.has_neighbours() {
        // The reader of a lone puzzle counts only moves and pushes.
        stats.drain(..2);
    }
    stats.extend(table.guide.par.map(|par| Stat::new("Par", format!("{}/{}", par.moves, par.pushes))));
    stats
}

pub fn toolbar(playing: &Playing, shows_seek_bar: bool) -> Vec<Button> {
    let mut tools = Vec::new();
    if playing.editor.is_some() && !playing.is_won() {
        tools.push(Button::new("Back to the editor", PlayCommand::Edit));
        tools.push(Button::new("Hint", PlayCommand::Ask(Wish::Hint)).icon(Icon::BULB));
    }
    if shows_seek_bar {
        let has_no_reverse = playing.meaning(Key::Reverse).is_none();
        tools.push(seek_bar(playing.play(), PlayCommand::Seek));
        tools.push(Button::new("Bookmarks", Key::Bookmarks).icon(icons::BOOKMARK));
        tools.push(Button::new("Reverse", Key::Reverse).icon(icons::REVERSE).disabled(has_no_reverse));
        tools.push(Button::new("Hide", PlayCommand::SeekBar).icon(Icon::CLOSE));
    }
    tools.extend(playing.table.has_met.then(finish_button));
    tools
}

/// A slider over the moves that stand and those that have been undone.
pub fn seek_bar(play: &Play, order: impl Into<Order>) -> Button {
    let (now, furthest) = (play.moves(), play.furthest());
    let label = format!("Move {} of {}", grouped(now), grouped(furthest));
    Button::new(&label, order).slider(now as u32, furthest as u32).disabled(furthest == 0)
}

pub fn finish_button() -> Button {
    Button::new("Finish", Command::Finish).icon(Icon::CHECK).primary()
}

pub fn announce_meeting(host: &mut Host<Sokoban>) {
    host.say("Your two games have met. Finish plays them out as one.");
    host.cue(Cue::PICKUP);
}

pub fn row(label: &str, counts: Counts, buttons: Vec<Button>) -> Row {
    Row {
        cells: vec![label.into(), format!("{}/{}", grouped(counts.moves), grouped(counts.pushes))],
        buttons,
        ..Row::default()
    }
}

fn kept_row(kept: Kept, counts: Counts) -> Row {
    let stored = Stored::Kept(kept);
    let mut buttons =
        vec![Button::new("Copy", PlayCommand::Copy(stored)), Button::new("Watch", PlayCommand::Watch(stored))];
    if let Kept::Own(fewest) = kept {
        buttons.insert(0, Button::new("Shorten", PlayCommand::Shorten(stored, fewest)));
    }
    row(&kept.label(), counts, buttons)
}

pub fn details(playing: &Playing, host: &Host<Sokoban>) -> Panel {
    let (level, play) = (&playing.level, playing.play());
    let place = match playing.has_neighbours() {
        true => format!("{}, stage {}", playing.pack.title(), playing.number),
        false => playing.pack.title().into(),
    };
    let mut panel = Panel::new(if level.has_name() { &level.title } else { "This level" });
    panel = panel.text(&if level.author.is_empty() { place } else { format!("{place}, by {}", level.author) });
    if !level.comment.is_empty() {
        panel = panel.text(&level.comment);
    }
    if let Some(complaint) = level.complaint() {
        panel = panel.text(&complaint);
    }
    let copy = Button::new("Copy", PlayCommand::Copy(Stored::JustPlayed)).disabled(play.moves() == 0);
    let mut rows = vec![row("So far", play.counts(), vec![copy])];
    for kept in Kept::ALL {
        rows.extend(Best::of(host, &playing.table.id, kept).map(|best| kept_row(kept, best.counts)));
    }
    let watch = |stored| vec![Button::new("Watch", PlayCommand::Watch(stored))];
    rows.extend(playing.rival.as_ref().map(|rival| row("Your friend", rival.counts(), watch(Stored::Friend))));
    if let Some(won) = level.solution() {
        let has_two = playing.table.guide.par != Some(won.counts());
        rows.push(row(if has_two { "Par in moves" } else { "Par" }, won.counts(), watch(Stored::Par)));
        let for_pushes = level.best_solution(Fewest::Pushes).filter(|_| has_two);
        rows.extend(for_pushes.map(|won| row("Par in pushes", won.counts(), watch(Stored::PushPar))));
    }
    panel
        .table(&["", "Moves/pushes", ""], rows)
        .button(Button::new("Enter moves", PlayCommand::ShowMovesForm))
        .button(Button::new("Export", PlayCommand::Export))
}
