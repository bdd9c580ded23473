//! The challenges: that each can be won, and what winning and losing say and keep.

use super::session::open;
use super::thumb::{self, TICKS_BETWEEN_TURNS};
use super::*;
use crate::engine::testing::{click, filled, json, press, shown_panel};
use crate::engine::{HasRules, MemoryStore, Opening, Session, Store};
use crate::games::snake::catalogue::CATALOGUE;
use crate::games::snake::challenges::{COUNT, Challenge};
use crate::games::snake::game::SnakeGame;
use crate::games::snake::rules::{Medal, Task};

/// A shared text a line, each a game that wins gold.
const RECORDINGS: &str = include_str!("gold.txt");

pub fn visit(store: &MemoryStore, attributes: &[(&str, &str)]) -> Session<SnakeGame> {
    Session::open(&Opening::from_attributes(attributes), 0, store.as_stores()).unwrap()
}

/// Wins the first challenge: along the row, and back by the far one. Dawdling is a lap before that.
pub fn win_the_first(session: &mut Session<SnakeGame>, laps: usize) {
    for letter in ("dlur".repeat(laps) + "rrrrrrrruuullllllll").chars() {
        press(session, ["up", "down", "left", "right"]["udlr".find(letter).unwrap()]);
        session.step(13).unwrap();
    }
}

fn stats(session: &Session<SnakeGame>) -> String {
    let words: Vec<_> = session.screen().stats.iter().map(|stat| format!("{} {}", stat.label, stat.value)).collect();
    words.join(", ")
}

#[test]
fn each_has_a_recording_that_wins_gold_with_unhurried_turns() {
    assert_eq!(RECORDINGS.lines().count(), usize::from(COUNT));
    for (number, text) in (1..).zip(RECORDINGS.lines()) {
        let mut session = open(&[("shared", text)]);
        let (mut heading, mut last_turn) = (Heading::Right, None);
        for tick in 0..session.replay_length().unwrap() {
            session.step(1).unwrap();
            let intent = session.game().rules().snakes[0].intent();
            if std::mem::replace(&mut heading, intent) != intent {
                assert!(last_turn.replace(tick).is_none_or(|last| tick - last >= TICKS_BETWEEN_TURNS), "{number}");
            }
        }
        let ending = session.screen().ending.unwrap();
        assert!(ending.rows[0].value.starts_with(&format!("{number}. ")));
        assert_eq!((json(&session.state())["medal"].as_str(), &*ending.title), (Some("gold"), "Gold medal!"));
    }
}

/// Run with `--ignored --nocapture`. It prints how the thumb fares beside each challenge's marks.
#[test]
#[ignore = "it rewrites gold.txt"]
fn renew_recordings() {
    let mut texts = String::new();
    for number in 1..=COUNT {
        let games: Vec<_> = (0..20).map(|seed| thumb::play(number, seed)).collect();
        let goal = games[0].game().rules().recipe.goal.unwrap();
        let result = |world: &World| if goal.task == Task::Clear { world.ticks / 60 } else { world.snakes[0].score };
        let mut results: Vec<_> = games.iter().map(|game| result(game.game().rules())).collect();
        results.sort_unstable();
        let is_gold = |world: &World| world.medal() == Some(Medal::Gold) && !world.has_outlived_rival();
        let golds: Vec<_> = games.iter().filter(|game| is_gold(game.game().rules())).collect();
        println!("{number}: {:?} {:?}, {} golds of {results:?}", goal.task, goal.marks, golds.len());
        texts += &(golds.first().map(|game| game.share().unwrap()).unwrap_or_default() + "\n");
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/snake/tests/gold.txt"), texts).unwrap();
}

#[test]
fn each_is_wide_and_has_rising_marks_and_a_safe_start() {
    let text = CATALOGUE.revision("challenges", "").unwrap().text();
    for number in 1..=COUNT {
        let challenge = Challenge::read(text, number).unwrap();
        let mut world = challenge.world(BASE.numbers, 1).unwrap();
        let (Board { width, height, .. }, [bronze, silver, gold]) = (world.board.clone(), challenge.goal.marks);
        assert!(3 * width >= 5 * height && 9 * width <= 16 * height, "{number}");
        let is_rising = bronze < silver && silver < gold;
        let is_falling = bronze > silver && silver > gold;
        assert!(if challenge.goal.task == Task::Clear { is_falling } else { is_rising }, "{number}");
        drive(&mut world, "rrr");
        assert!(!world.is_over() && !challenge.brief.is_empty(), "{number}");
    }
    assert!(Challenge::read(text, COUNT + 1).is_err());
}

#[test]
fn the_ending_names_the_medal_and_the_next_mark_and_only_the_best_is_kept() {
    let store = MemoryStore::default();
    let mut session = visit(&store, &[("challenge", "1")]);
    assert_eq!(stats(&session), "Fruit 0/6, Gold 7 s");
    for (laps, title, text, kept) in [
        (4, "Silver medal!", "Gold needs all the fruit in 7 seconds.", 2),
        (20, "Bronze medal!", "Silver needs all the fruit in 15 seconds.", 2),
        (0, "Gold medal!", "That is the best there is.", 3),
    ] {
        win_the_first(&mut session, laps);
        let ending = session.screen().ending.unwrap();
        let text = format!("{text} Each second to spare scores a point.");
        assert_eq!((&*ending.title, ending.text, store.get("medal1:1").unwrap().rank), (title, text, kept));
        click(&mut session, "Try again", &filled(&[])).unwrap();
    }
    assert_eq!(store.get("progress1").unwrap().text, "1 of 24 won, 1 gold");
    win_the_first(&mut session, 0);
    click(&mut session, "Next", &filled(&[])).unwrap();
    assert_eq!(stats(&session), "Bronze 0/5");
    press(&mut session, "challenges");
    let gallery = json(&shown_panel(&mut session))["parts"][1]["cards"].clone();
    assert_eq!([&gallery[0]["note"], &gallery[1]["note"]], ["Gold", "No medal yet"]);
}

#[test]
fn a_crash_or_the_clock_ends_it_without_a_medal() {
    for (number, title) in [("1", "No medal"), ("20", "Time is up")] {
        let store = MemoryStore::default();
        let mut session = visit(&store, &[("challenge", number)]);
        session.step(6000).unwrap();
        let ending = session.screen().ending.unwrap();
        assert_eq!((&*ending.title, &*ending.next.label), (title, "Try again"));
        assert!(ending.text.contains("Bronze needs") && store.keys("medal").is_empty());
    }
}

#[test]
fn the_computer_and_replays_win_nothing() {
    let store = MemoryStore::default();
    let first = RECORDINGS.lines().next().unwrap();
    for attribute in [("autoplay", ""), ("players", "autopilot"), ("shared", first)] {
        let mut session = visit(&store, &[("challenge", "1"), attribute]);
        session.step(4000).unwrap();
        assert_eq!(json(&session.state())["won"], true);
    }
    assert_eq!(store.keys(""), [""; 0]);
}

#[test]
fn a_toadstool_costs_seconds_where_a_board_is_cleared() {
    let mut session = open(&[("challenge", "14")]);
    for (action, steps) in [("up", 1), ("right", 7)] {
        press(&mut session, action);
        session.step(11 * steps).unwrap();
    }
    let world = session.game().rules();
    let (ticks, toadstools) = (world.ticks, world.poisons.len());
    session.step(22).unwrap();
    let world = session.game().rules();
    assert_eq!((world.ticks, world.poisons.len(), world.is_over()), (ticks + 22 + 180, toadstools - 1, false));
}

#[test]
fn a_change_of_options_leaves_the_challenge() {
    let mut session = open(&[("challenge", "1")]);
    click(&mut session, "Options", &filled(&[])).unwrap();
    click(&mut session, "Apply", &filled(&[("speed", "fast")])).unwrap();
    assert_eq!(stats(&session), "Score 0, Length 3, Best 0");
}
