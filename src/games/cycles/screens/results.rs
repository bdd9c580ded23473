//! Scores, rankings, ending cards and the chart of odds.

use super::Command;
use crate::engine::text::grouped;
use crate::engine::{Bar, Button, Choice, Colour, Ending, EngineCommand, Panel, Row, Rules, Stat};
use crate::games::cycles::game::Cycles;
use crate::games::cycles::jobs::{Odds, RACES, WIN};
use crate::games::cycles::options::RiderKind;
use crate::games::cycles::rules::{CyclesRules, Duel, RoundPhase};
use crate::games::cycles::{ladder, names};

fn cells(count: u32) -> String {
    if count == 1 { "1 cell".into() } else { format!("{} cells", grouped(count)) }
}

pub fn crash_report(game: &Cycles, rider: usize) -> String {
    let name = match game.rules.duel() {
        Some(_) => game.names.of(rider).into(),
        None => names::of_entry(&game.rules.roster, rider),
    };
    format!("{name} crashed after {}", cells(game.rules.arena().distance_of(rider)))
}

fn tally(label: &'static str, count: u32) -> Stat {
    Stat { label, value: grouped(count) }
}

pub fn stats(game: &Cycles) -> Vec<Stat> {
    let arena = game.rules.arena();
    let mut stats = Vec::new();
    match game.rules.duel() {
        Some(duel) if duel.is_solo() => stats.push(tally("Distance", arena.longest_distance())),
        Some(duel) => {
            if duel.terms.points && game.names.you == Some(0) {
                stats.push(tally("Points", duel.points));
            }
            for (index, seat) in duel.seats.iter().enumerate() {
                stats.push(tally(game.names.of(index), seat.wins));
            }
        }
        None => {
            stats.push(Stat { label: "Riding", value: format!("{}/{}", arena.riding().len(), arena.starters().len()) });
            stats.push(tally("Longest", arena.longest_distance()));
        }
    }
    stats
}

/// Of a race.
pub fn ranking(title: &str, rules: &CyclesRules, places: usize) -> Panel {
    let arena = rules.arena();
    let mut rows = Vec::new();
    for &index in arena.standings().iter().take(places) {
        rows.push(Row {
            cells: vec![names::of_entry(&rules.roster, index), grouped(arena.distance_of(index))],
            swatch: Some(Colour::hex(rules.colour_of(index))),
            struck: !arena.riding().contains(index) && !rules.is_over(),
            buttons: Vec::new(),
        });
    }
    Panel::new(title).table(&[], rows)
}

fn offer(ending: &mut Ending, label: &str, command: Command) {
    ending.more.push(Button::new(label, command));
}

pub fn race_ending(rules: &CyclesRules) -> Ending {
    let arena = rules.arena();
    let mut ending = Ending::default();
    let mut leaders = arena.leaders();
    let Some(winner) = leaders.next() else {
        ending.title += "Every cycle sat out";
        ending.next = Some(Button::new("Edit the roster", Command::ShowTable));
        offer(&mut ending, "Choose a race", Command::ShowRaces);
        return ending;
    };
    let name = |index| names::of_entry(&rules.roster, index);
    ending.title = if leaders.is_empty() { format!("{} wins", name(winner)) } else { "A dead heat".into() };
    let mut place = "";
    let mut above = u32::MAX;
    for (&index, own_place) in arena.standings().iter().zip(&["1st", "2nd", "3rd"]) {
        let distance = arena.distance_of(index);
        // Equals share a place.
        if distance < above {
            place = own_place;
        }
        above = distance;
        ending.rows.push(Stat { label: place, value: format!("{} · {}", name(index), grouped(distance)) });
    }
    offer(&mut ending, "Rerun", Command::Rerun);
    offer(&mut ending, "Results", Command::ShowResults);
    ending
}

pub fn duel_ending(game: &Cycles, duel: &Duel) -> Ending {
    let options = &game.options;
    let size = duel.arena.size;
    let mut ending = Ending::default();
    if let RoundPhase::MatchOver(Some(winner)) = duel.phase {
        ending.title = game.names.wins(winner) + " the match";
        ending.rows = stats(game);
        if let Some(rung) = ladder::rung(options.rung) {
            ending.league = Some(format!("{}, {size}", rung.name));
            if winner == 0 {
                lead_on(&mut ending, options.rung);
            }
            offer(&mut ending, "Ladder", Command::ShowLadder);
            return ending;
        }
    } else {
        let (arena, speed, directions) = (options.arena.name(), options.speed.name(), options.directions.name());
        let effects = if options.slipstream || options.pickups { ", with extras" } else { "" };
        let league = format!("Solo {size}, {arena}, {speed}, {directions} directions{effects}");
        ending.league = (options.rider1 == RiderKind::Person).then_some(league);
        ending.title = cells(duel.arena.longest_distance());
    }
    offer(&mut ending, "Change the duel", Command::ShowDuelForm);
    ending
}

fn lead_on(ending: &mut Ending, won: u32) {
    let (label, command) = match ladder::rung(won + 1) {
        Some(next) => {
            ending.text = format!("Next is {}. {}.", next.name, next.habit);
            ("Next rider", Command::StartRung(won + 1))
        }
        None => {
            ending.text += "You are top of the ladder. The grid is yours!";
            ("Make a duel", Command::ShowDuelForm)
        }
    };
    ending.next = Some(Button::new(label, command));
    ending.more.push(Button::new("Play again", EngineCommand::RestartNow));
}

pub fn odds_chart(odds: &Odds) -> Panel {
    let ranked = odds.race.arena.starters().ranked_by(&|cycle| odds.wins[cycle]);
    let panel = Panel::new("1,000 races");
    let Some(&favourite) = ranked.first() else { return panel.text("Every cycle sat out.") };
    let farthest = ranked.iter().map(|&cycle| odds.distance_at_percentile(cycle, 90)).fold(1, u32::max);

    let mut shares = Vec::new();
    let mut spreads = Vec::new();
    for &cycle in &ranked {
        let colour = Colour::hex(odds.roster.entries[cycle].colour);
        let bar =
            |from, to, mark, text| Bar { label: names::of_entry(&odds.roster, cycle), colour, from, to, mark, text };

        let wins = odds.wins[cycle];
        let tenths_of_a_percent = (wins + WIN / 2) / (WIN / 1000 * RACES);
        let text = format!("{}.{}%", tenths_of_a_percent / 10, tenths_of_a_percent % 10);
        shares.push(bar(0, wins / (odds.wins[favourite] / 1000), None, text));

        let percentile = |percent| odds.distance_at_percentile(cycle, percent);
        let along = |percent| percentile(percent) * 1000 / farthest;
        let text = format!("{} – {} – {}", grouped(percentile(10)), grouped(percentile(50)), grouped(percentile(90)));
        spreads.push(bar(along(10), along(90), Some(along(50)), text));
    }
    panel.bar_chart("Share of wins", shares).bar_chart("Distance: 10th percentile, median and 90th percentile", spreads)
}
