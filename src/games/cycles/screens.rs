//! The panels and ending cards.

use super::arena::Arena;
use super::builtin::ROSTERS;
use super::duel::{Duel, Stage};
use super::odds::{Odds, RACES, WHOLE_WIN};
use super::roster::{MAX_CYCLES, Roster};
use super::{DUEL_OPTIONS, OPTIONS, colour};
use crate::engine::text::grouped;
use crate::engine::{Bar, Button, Card, Choices, Colour, Ending, Kind, Options, Panel, Row, Setting};

pub const DUEL_NAMES: [&str; 4] = ["Blue", "Orange", "Green", "Pink"];

/// A cycle by its colour, and the number that it wears.
pub fn name(roster: &Roster, index: usize) -> String {
    let mut name = format!("{} ({})", colour::nearest_name(roster.entries[index].colour), index + 1);
    if let Some(initial) = name.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    name
}

/// Indices from the highest value down; equals keep their order.
fn ranked(count: usize, value: &dyn Fn(usize) -> u32) -> Vec<usize> {
    let mut order = Vec::new();
    for index in 0..count {
        order.insert(order.partition_point(|&other| value(other) >= value(index)), index);
    }
    order
}

fn by_distance(arena: &Arena) -> Vec<usize> {
    ranked(arena.riders.len(), &|index| arena.riders[index].path.len() as u32)
}

pub fn ranking(title: &str, roster: &Roster, arena: &Arena, most: usize) -> Panel {
    let mut rows = Vec::new();
    for index in by_distance(arena).into_iter().take(most) {
        let rider = &arena.riders[index];
        rows.push(Row {
            cells: vec![name(roster, index), grouped(rider.path.len())],
            swatch: Some(Colour::hex(roster.entries[index].colour)),
            struck: !rider.alive && arena.riding() > 0,
            button: None,
        });
    }
    Panel::new(title).table(&[], &rows)
}

pub fn race_ending(roster: &Roster, arena: &Arena) -> Ending {
    let order = by_distance(arena);
    let distance = |place: usize| order.get(place).map(|&index| arena.riders[index].path.len());
    let title =
        if distance(0) == distance(1) { "A dead heat".into() } else { format!("{} wins", name(roster, order[0])) };
    let mut ending = Ending { title, ..Ending::default() };
    for (place, &index) in ["1st", "2nd", "3rd"].into_iter().zip(&order) {
        ending.rows.push((place, format!("{} · {}", name(roster, index), grouped(arena.riders[index].path.len()))));
    }
    ending.more =
        vec![Button::new("Same seed", "again"), Button::new("Results", "results"), Button::new("Ride a duel", "duel")];
    ending
}

pub fn duel_ending(duel: &Duel, options: &Options) -> Ending {
    let mut ending = Ending { more: vec![Button::new("Change the duel", "duel")], ..Ending::default() };
    if let Stage::Over(Some(winner)) = duel.stage {
        ending.title = format!("{} wins the match", DUEL_NAMES[winner]);
        ending.rows = duel_score(duel);
    } else {
        let (distance, [width, height]) = (duel.arena.riders[0].path.len(), duel.arena.size);
        ending.title = format!("{} cells", grouped(distance));
        let [arena, speed, directions] = ["arena", "speed", "directions"].map(|name| options.text(name));
        let mode = format!("Solo {width}x{height}, {arena}, {speed}, {directions} directions");
        ending.score = (options.text("rider1") == "person").then_some((mode, distance as u32));
    }
    ending
}

pub fn duel_score(duel: &Duel) -> Vec<(&'static str, String)> {
    DUEL_NAMES.into_iter().zip(&duel.seats).map(|(name, seat)| (name, grouped(seat.wins as usize))).collect()
}

pub fn duel_form(options: &Options) -> Panel {
    let field = |setting: &Setting| (*setting, options.text(setting.name).into());
    let fields: Vec<_> = OPTIONS[DUEL_OPTIONS].iter().map(field).collect();
    Panel::new("Duel").form(&fields).button(Button::new("Ride", "duel!").primary().submits())
}

pub fn races(editable: bool) -> Panel {
    let card =
        |(picture, &(id, label))| Card { picture, note: String::new(), button: Button::new(label, "race!").arg(id) };
    let panel = Panel::new("Races").gallery(&(0..).zip(ROSTERS).map(card).collect::<Vec<_>>());
    if !editable {
        return panel;
    }
    panel.button(Button::new("Edit the roster", "table")).button(Button::new("Place cycles", "place"))
}

pub fn roster_form(roster: &Roster, [width, height]: [i32; 2]) -> Panel {
    const COMPASS: Choices =
        &[("0", "N"), ("1", "NE"), ("2", "E"), ("3", "SE"), ("4", "S"), ("5", "SW"), ("6", "W"), ("7", "NW")];
    const SPEEDS: Choices = &[("0", "0 slow"), ("1", "1"), ("2", "2 fast")];
    const CAPRICES: Choices = &[("0", "0 never"), ("1", "1 often"), ("2", "2"), ("3", "3 seldom")];
    let columns = [
        Setting::new("colour", "Colour", Kind::Colour, "#ff6347"),
        Setting::new("direction", "Direction", Kind::Choice(COMPASS), "2"),
        Setting::new("x", "X", Kind::Int(0, width - 1), "0"),
        Setting::new("y", "Y", Kind::Int(0, height - 1), "0"),
        Setting::new("speed", "Speed", Kind::Choice(SPEEDS), "1"),
        Setting::new("caprice", "Caprice", Kind::Choice(CAPRICES), "1"),
        Setting::new("alive", "Alive", Kind::Toggle, "on"),
    ];
    let mut rows = Vec::new();
    for entry in &roster.entries {
        let mut row = vec![colour::hex(entry.colour)];
        for number in [entry.direction.into(), entry.at[0], entry.at[1], entry.speed.into(), entry.caprice.into()] {
            row.push(format!("{number}"));
        }
        row.push(if entry.alive { "on" } else { "off" }.into());
        rows.push(row);
    }
    Panel::new("Roster").grid(&columns, &rows, MAX_CYCLES).button(Button::new("Apply", "table!").primary().submits())
}

pub fn odds_chart(odds: &Odds) -> Panel {
    let roster = &odds.roster;
    let percentile = |index: usize, percent: u32| {
        odds.distances[index].get((RACES * percent / 100) as usize).map_or(0, |&cells| cells)
    };
    let order = ranked(odds.wins.len(), &|index| odds.wins[index]);
    let farthest = order.iter().fold(1, |farthest, &index| percentile(index, 90).max(farthest));
    let (mut wins, mut spreads) = (Vec::new(), Vec::new());
    for &index in &order {
        let bar = |span, mark, text| Bar {
            label: name(roster, index),
            colour: Colour::hex(roster.entries[index].colour),
            span,
            mark,
            text,
        };
        let share = odds.wins[index] / WHOLE_WIN;
        let span = [0, share * 1000 / (odds.wins[order[0]] / WHOLE_WIN).max(1)];
        wins.push(bar(span, None, format!("{}.{}%", share / 10, share % 10)));
        let [low, median, high] = [10, 50, 90].map(|percent| percentile(index, percent));
        let span = [low * 1000 / farthest, high * 1000 / farthest];
        spreads.push(bar(span, Some(median * 1000 / farthest), format!("{low} – {median} – {high}")));
    }
    let panel = Panel::new("1,000 races").bar_chart("Share of wins", &wins);
    panel.bar_chart("Distance: 10th percentile, median and 90th percentile", &spreads)
}
