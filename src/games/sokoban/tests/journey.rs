//! The journey as the player meets it: stars, skipping, the map and the chapters' looks. tools/journey checks its levels.

use std::collections::BTreeSet;

use super::player::Player;
use super::{moves_of, read_collection};
use crate::engine::share::{self, InputLog, Shared};
use crate::engine::testing::{json, shown_panel};
use crate::engine::{Look, MemoryStore, Rect, Setup};
use crate::games::sokoban::files::Level;
use crate::games::sokoban::journey::{CHAPTERS, STAGES_A_CHAPTER};
use crate::games::sokoban::rules::BOX;

const LEVELS: &str = include_str!("../../../../levels/sokoban/journey.2.txt");
const FIRST_LEVELS: &str = include_str!("../../../../levels/sokoban/journey.1.txt");

fn par(stage: usize) -> String {
    moves_of(&read_collection(LEVELS).unwrap().levels[stage - 1].solution().unwrap())
}

fn traveller() -> Player {
    Player::new(&[("set", "journey")])
}

/// The title of the last panel, and the notes of its cards.
fn notes(player: &mut Player) -> (String, Vec<String>) {
    let panel = json(&shown_panel(&mut player.session));
    let cards = panel["parts"][0]["cards"].as_array().unwrap();
    (panel["title"].as_str().unwrap().into(), cards.iter().map(|card| card["note"].as_str().unwrap().into()).collect())
}

#[test]
fn every_stage_is_cleared_at_par_for_three_stars_and_the_last_leads_to_the_end() {
    let levels = read_collection(LEVELS).unwrap().levels;
    assert_eq!(levels.len(), CHAPTERS.len() * STAGES_A_CHAPTER);
    let mut player = traveller();
    for (index, level) in levels.iter().enumerate() {
        assert_eq!(level.comment.is_empty(), index % STAGES_A_CHAPTER != 0, "a chapter opens with its idea");
        for solution in &level.solutions {
            player.session.paste(solution).unwrap();
        }
        let praise = if level.solutions.len() == 1 { "On par." } else { "A new best!" };
        assert_eq!(player.ending(), format!("Stage Clear ★★★ {praise}"), "{}", level.title);
        player.act("next");
    }
    assert!(player.ending().starts_with("The End"));
    assert_eq!(notes(player.act("levels").click("Map")).0, "Journey: 240 of 240 ★");
}

#[test]
fn stars_follow_the_best_wins_and_the_computer_earns_none() {
    let mut player = traveller();
    assert_eq!(player.walk("ud").walk(&par(1)).ending(), "Stage Clear ★★☆ A win in 10 moves earns the last star.");
    assert_eq!(
        player.click("Next stage").act("solve").wait(600).ending(),
        "Stage Clear Solved with the computer's help, for no record."
    );
    let (title, stages) = notes(player.act("next").act("levels"));
    assert_eq!(title, "Yard: Find the way round");
    assert_eq!(stages[..6], ["★★☆", "☆☆☆", "☆☆☆", "☆☆☆", "☆☆☆", "Locked"]);
    player.act("levels").click("1. Round the Back").walk(&par(1));
    assert_eq!(notes(player.reloaded().act("levels").click("Map")).1[..2], ["3 of 30 ★", "Locked"]);
}

#[test]
fn three_stages_may_be_skipped_and_clearing_any_gives_a_skip_back() {
    let mut player = traveller();
    assert_eq!(player.act("next").act("next").act("next").get("stage"), 4);
    assert!(player.act("next").said().contains("locked") && player.get("stage") == 4);
    assert_eq!(player.walk(&par(4)).click("Next stage").act("next").get("stage"), 5);
    player.act("levels").click("1. Round the Back").walk(&par(1));
    for _ in 0..9 {
        player.act("next");
    }
    assert_eq!(player.get("stage"), 6);
}

#[test]
fn a_page_may_open_any_stage_and_a_win_there_leads_on() {
    let mut player = Player::with(&[("set", "journey"), ("level", "50")], &MemoryStore::default());
    assert_eq!(player.friend().position(), player.position());
    assert_eq!(player.walk(&par(50)).click("Next stage").get("stage"), 51);
    let mut demo = Player::new(&[("set", "journey"), ("level", "31"), ("autoplay", "")]);
    demo.session.play().unwrap();
    assert_eq!(demo.wait(400).get("stage"), 32);
}

#[test]
fn each_chapter_has_walls_of_its_own() {
    let mut player = traveller();
    let look = Look::new(false);
    let wall = |chapter: usize| {
        let mut player = Player::new(&[("set", "journey"), ("level", &(10 * chapter + 1).to_string())]);
        let frame = player.session.draw(160, 120, &look).unwrap().clone();
        let x = player.get("board")[0].as_str().unwrap().find('#').unwrap();
        let cell = player.session.pixels_of(Rect::new(x as i32, 0, 1, 1)).unwrap();
        frame.pixels()[((cell.y + cell.height / 2) * 160 + cell.x + cell.width / 2) as usize]
    };
    assert_eq!((0..8).map(wall).collect::<BTreeSet<_>>().len(), 8);
    let picture = |player: &mut Player| player.session.draw(160, 120, &look).unwrap().clone();
    let rows: Vec<String> = serde_json::from_value(player.get("board")).unwrap();
    assert!(picture(&mut player) != picture(&mut Player::new(&[("data", &rows.join("\n"))])));
}

#[test]
fn stages_grow_longer_through_each_chapter_which_ends_on_its_most_boxes() {
    for chapter in read_collection(LEVELS).unwrap().levels.chunks(STAGES_A_CHAPTER) {
        let boxes = |level: &Level| level.board.as_ref().unwrap().find(BOX).count();
        let (finale, others) = chapter.split_last().unwrap();
        assert!(others[1..].is_sorted_by_key(|level| level.solution().unwrap().moves()), "before {}", finale.title);
        assert!(others.iter().all(|level| boxes(level) < boxes(finale)), "{}", finale.title);
    }
}

#[test]
fn the_card_names_the_missing_star_and_two_wins_may_earn_the_three() {
    let levels = read_collection(LEVELS).unwrap().levels;
    let index = levels.iter().position(|level| level.title == "Lighthouse").unwrap();
    let mut player = Player::new(&[("set", "journey"), ("level", &(index + 1).to_string())]);
    assert_eq!(player.stat("Par"), "140");
    assert_eq!(
        player.walk(&levels[index].solutions[0]).ending(),
        "Stage Clear ★★☆ A win in 38 pushes earns the last star."
    );
    assert_eq!(player.click("Try again").walk(&levels[index].solutions[1]).ending(), "Stage Clear ★★★ A new best!");
}

#[test]
fn stars_of_the_first_revision_are_kept_where_a_stage_has_moved_changed_or_got_a_lower_par() {
    let store = MemoryStore::default();
    // A file's wins are stored just as the first revision's were.
    let mut player = Player::with(&[("data", FIRST_LEVELS)], &store);
    for level in &read_collection(FIRST_LEVELS).unwrap().levels[..30] {
        player.session.paste(&level.solutions[0]).unwrap();
        player.act("next");
    }
    let mut player = Player::with(&[("set", "journey"), ("level", "29")], &store);
    assert_eq!(
        notes(player.act("levels").click("Map")).1[..4],
        ["30 of 30 ★", "30 of 30 ★", "30 of 30 ★", "0 of 30 ★"]
    );
    assert!(player.walk(&par(29)).ending().starts_with("Stage Clear ★★★"));
    assert_eq!(notes(player.act("levels").click("Map")).0, "Journey: 90 of 240 ★");
}

#[test]
fn a_link_to_the_first_revision_opens_its_level_and_goes_on_in_the_newest() {
    let setup =
        Setup { seed: 0, options: Vec::new(), content: None, details: "journey.1\n3\n0\n\n".into(), version: 1 };
    let shared = Shared { setup, log: InputLog::default(), ticks: 0, is_assisted: false, standing: None };
    let mut player = Player::new(&[("shared", &share::encode("sokoban", shared).unwrap())]);
    assert_eq!([player.get("stage"), player.get("title")], [json(&3), json(&"Well")]);
    let levels = read_collection(FIRST_LEVELS).unwrap().levels;
    assert_eq!(player.walk(&levels[2].solutions[0]).click("Next stage").get("title"), "Dovecote");
}
