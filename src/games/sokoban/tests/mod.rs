//! Tests of the files, the rules and the game, with what they share.

mod campaign;
mod challenge;
mod deadlocks;
mod editor;
mod files;
mod journey;
mod navigation;
mod optimiser;
mod play;
mod player;
mod reverse;
mod round_trips;
mod rules;
mod screen;
mod solver;
mod tools;

use super::files::{lurd, read_collection};
use super::jobs::search::{Outcome, Search};
use super::rules::{BOX, Board, FLOOR, GOAL, HERO, Plan, Play, WALL};
use crate::engine::Rng;
use crate::engine::testing::seeded;

fn moves_of(play: &Play) -> String {
    lurd::write(&play.steps())
}

pub(super) fn board(text: &str) -> Board {
    read_collection(text).unwrap().level(1).unwrap().1.clone()
}

fn played(text: &str, moves: &str) -> Play {
    Play::after(&board(text), &lurd::read(moves).unwrap()).unwrap()
}

/// Every level of Debian's cavepacker-data, by its file's path, with its stored solution played out if it has one.
fn cavepacker() -> impl Iterator<Item = (String, Option<Play>)> {
    let listing = std::process::Command::new("dpkg").args(["-L", "cavepacker-data"]).output();
    let listing = String::from_utf8(listing.map(|output| output.stdout).unwrap_or_default()).unwrap();
    assert!(!listing.is_empty(), "this test needs Debian's cavepacker-data, which scripts/test installs");
    let paths = listing.lines().filter(|path| path.ends_with(".sok") && !path.contains("multiplayer"));
    paths.map(String::from).collect::<Vec<_>>().into_iter().map(|path| {
        let pack = read_collection(&String::from_utf8_lossy(&std::fs::read(&path).unwrap())).expect(&path);
        assert_eq!(pack.levels.len(), 1, "{path}");
        let solution = std::fs::read_to_string(path.replace(".sok", ".sol")).ok();
        let play =
            solution.map(|moves| Play::after(pack.level(1).unwrap().1, &lurd::read(&moves).unwrap()).expect(&path));
        (path, play)
    })
}

fn random_board(rng: &mut Rng) -> Board {
    let mut plan = Plan::new(8, 7);
    for cell in 0..plan.cells.len() {
        let (x, y) = plan.place(cell);
        plan.cells[cell] = if x % 7 == 0 || y % 6 == 0 || rng.one_in(5) { WALL } else { FLOOR };
    }
    for mark in [HERO, BOX, BOX, BOX, GOAL, GOAL, GOAL] {
        let empty: Vec<_> = (0..plan.cells.len()).filter(|&cell| plan.cells[cell] == FLOOR).collect();
        plan.cells[*rng.pick(&empty).unwrap()] = mark;
    }
    Board::new(&plan).unwrap()
}

/// The solver's outcome, and the positions that it took.
fn searched(board: &Board) -> (Outcome, u64) {
    let mut search = Search::new(board);
    let outcome = (0..20_000).find_map(|_| search.run()).unwrap_or(Outcome::GaveUp);
    (outcome, search.nodes())
}
