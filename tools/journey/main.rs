//! Makes Sokoban's journey from the rooms in rooms.txt, and checks the result. See docs/games/sokoban-journey.md.

mod appraisal;
mod breeding;
mod grid;
mod ideas;
mod layouts;
mod pars;
mod placing;
mod pulling;
mod pushing;
mod puzzle;
mod rooms;

use std::process::ExitCode;

use pocket_arcade::internal::sokoban::files::{Level, read_collection};

use crate::appraisal::{Tracks, likeness};
use crate::ideas::Idea;
use crate::pushing::Pusher;
use crate::puzzle::Puzzle;

const USAGE: &str = "Usage: journey place ROOMS [NUMBER...] | journey par LEVELS | journey check LEVELS";
/// In percent. See `likeness`.
const MOST_LIKENESS: u32 = 70;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let read = |path: &String| std::fs::read_to_string(path).unwrap_or_else(|cause| panic!("{path}: {cause}"));
    let faults = match &arguments[..] {
        [verb, path, numbers @ ..] if verb == "place" => place(&read(path), numbers),
        [verb, path] if verb == "par" => set_pars(&read(path)),
        [verb, path] if verb == "check" => check(&read(path)),
        _ => vec![USAGE.into()],
    };
    for fault in &faults {
        eprintln!("{fault}");
    }
    ExitCode::from(u8::from(!faults.is_empty()))
}

/// Prints the levels with those numbers, or all, as a file holds them.
fn place(rooms: &str, numbers: &[String]) -> Vec<String> {
    let mut faults = Vec::new();
    for (number, room) in (1..).zip(rooms::read(rooms)) {
        if !numbers.is_empty() && !numbers.contains(&number.to_string()) {
            continue;
        }
        let Some(won) = placing::place(&room, Idea::of_level(number)) else {
            faults.push(format!("{number}. {}: no start needs its idea", room.title));
            continue;
        };
        pars::print(&Level { title: room.title, comment: room.comment, ..Level::new(Ok(won.start().clone())) }, &won);
    }
    faults
}

/// Prints the levels again, with their pars found anew.
fn set_pars(levels: &str) -> Vec<String> {
    let mut faults = Vec::new();
    for level in read_collection(levels).expect("a collection").levels {
        match level.solution() {
            Some(won) => pars::print(&level, &won),
            None => faults.push(format!("{}: its solution does not win", level.title)),
        }
    }
    faults
}

/// Prints a line about each level.
fn check(levels: &str) -> Vec<String> {
    let levels = read_collection(levels).expect("a collection").levels;
    let mut faults = Vec::new();
    let mut earlier: Vec<Puzzle> = Vec::new();
    for (number, level) in (1..).zip(&levels) {
        let mut complain = |fault: String| faults.push(format!("{number}. {}: {fault}", level.title));
        let Some(won) = level.solution() else {
            complain("its solution does not win".into());
            continue;
        };
        let Tracks { puzzle, carries, wasted, .. } = Tracks::of(&won);
        let idea = Idea::of_level(number);
        if !idea.is_needed(&puzzle, &mut Pusher { patience: 2 * placing::PATIENCE_A_LEVEL }) {
            complain(format!("it is not shown to need {idea:?}"));
        }
        if wasted != 0 {
            complain(format!("it wastes {} squares", wasted.count_ones()));
        }
        for (other, percent) in (1..).zip(earlier.iter().map(|other| likeness(&puzzle, other))) {
            if percent > MOST_LIKENESS {
                complain(format!("it is {percent}% like level {other}"));
            }
        }
        earlier.push(puzzle);
        println!("{number}. {}: {} boxes, {carries} carries, {}", level.title, puzzle.boxes.count_ones(), won.counts());
    }
    faults
}

#[test]
fn every_level_is_solved_needs_its_idea_wastes_no_floor_and_is_unlike_the_rest() {
    assert_eq!(check(include_str!("../../levels/sokoban/journey.2.txt")), [""; 0]);
}
