//! Sets, files, links and saves: wherever the player goes, nothing is lost and the way back is short.

use serde_json::json;

use super::player::{PAIR, Player, ROOM};
use crate::engine::share::{self, Shared};
use crate::engine::{File, MemoryStore, Setup, StateHash, Store};

/// Too large for a save, or to read at once. Each level has its number for a title.
fn large_file() -> String {
    (1..=4_000).map(|number| format!("; {number}\n#######\n#@ $ .#\n#######\n\n")).collect()
}

#[test]
fn a_level_that_is_left_waits_with_its_moves_even_over_a_reload() {
    let mut player = Player::new(&[("set", "classic")]);
    let first = player.walk("rrd").position();
    assert_eq!(player.act("levels").click("1").position(), first);
    assert_eq!(player.act("next").get("moves"), 0);
    let second = player.walk("r").position();
    assert_eq!(player.act("previous").position(), first);
    assert_eq!(player.act("undo").act("next").act("previous").act("redo").position(), first);
    assert_eq!(player.reloaded().act("next").position(), second);
}

#[test]
fn a_won_level_opens_at_its_start() {
    let mut player = Player::new(&[("data", PAIR)]);
    player.walk("rrr").click("Next stage").act("previous");
    assert_eq!([player.get("moves"), player.get("phase")], [json!(0), json!("playing")]);
}

#[test]
fn the_built_in_levels_are_one_step_from_a_file_even_after_a_reload() {
    let mut player = Player::new(&[("level", "3")]);
    let own = player.walk("l").position();
    player.open("mine.sok", PAIR).unwrap();
    assert_eq!([player.get("title"), player.get("phase")], ["One", "ready"]);
    assert_eq!(player.reloaded().click("Built-in levels").position(), own);
}

#[test]
fn the_levels_of_the_page_can_be_found_again() {
    let mut player = Player::new(&[("data", PAIR)]);
    let own = player.act("next").walk("l").position();
    assert!(player.library().is_empty());
    player.click("Built-in levels");
    assert_eq!(player.reloaded().act("levels").click("Other sets").click("Open").click("2. Two").position(), own);
    assert_eq!(Player::new(&[("data", &large_file())]).reloaded().stat("Stage"), "1/4000");
}

#[test]
fn opened_files_are_listed_by_name_and_keep_their_progress() {
    let mut player = Player::new(&[]);
    player.open("first.sok", &format!("; 1\n{ROOM}")).unwrap().open("second.txt", PAIR).unwrap();
    player.session.paste(&format!("; 1\n{ROOM}")).unwrap();
    assert_eq!(player.library(), ["Levels", "first", "second"]);
    let own = player.walk("r").position();
    player.open("second.txt", PAIR).unwrap().act("levels").click("Other sets").click("Open").click("1");
    assert_eq!(player.position(), own);
}

#[test]
fn a_large_file_is_read_as_a_job_that_can_be_cancelled_and_is_found_again_after_a_reload() {
    let mut player = Player::new(&[("data", ROOM)]);
    let before = player.walk("r").position();
    player.session.load(File::from_disk("big.sok", large_file())).unwrap();
    assert_eq!(player.session.screen().progress.unwrap().label, "Reading levels");
    player.session.cancel();
    assert_eq!((player.position(), player.library().len()), (before, 0));

    player.open("big.sok", &large_file()).unwrap().act("levels").submit("Go to level", &[("level", "3500")]).unwrap();
    let save = player.walk("r").session.save().unwrap().unwrap();
    assert!(save.len() < 1_000, "{}", save.len());
    let resumed = player.reloaded();
    assert_eq!((resumed.position(), resumed.stat("Stage")), (player.position(), "3500/4000".into()));
    assert_eq!(Player::new(&[("resume", &save)]).position(), player.position(), "without the library");
}

#[test]
fn a_cancelled_opening_offers_ways_on() {
    let mut player = Player::arriving(&[("set", "hard"), ("seed", "1")], &MemoryStore::default());
    assert_eq!(player.session.screen().progress.unwrap().label, "Making a level");
    player.session.cancel();
    assert_eq!(player.get("board"), json!([]));
    assert_eq!(player.click("Try again").position(), Player::new(&[("set", "hard"), ("seed", "1")]).position());
}

#[test]
fn the_first_releases_collections_move_into_the_library() {
    let mut store = MemoryStore::default();
    for (text, title) in [(PAIR, "One"), (ROOM, "1")] {
        let id = format!("{:016x}", StateHash::of_bytes(text.as_bytes()));
        store.keep(&format!("file1:{id}"), 0, text).unwrap();
        store.keep(&format!("title1:{id}"), 2, title).unwrap();
    }
    Player::with(&[], &store);
    assert_eq!(store.keys(""), ["library1:Levels", "library1:One"]);
    assert_eq!(store.get("library1:One").unwrap().text, PAIR);
}

#[test]
fn a_draft_in_a_save_of_the_first_release_moves_into_the_library() {
    let details = "classic.1\n2\n1\n\nr\nclosed\nShed\nMe\n0\n####\n#@$\n".into();
    let setup = Setup { seed: 0, options: Vec::new(), content: None, details, version: 1 };
    let save = Shared { setup, log: Default::default(), ticks: 0, is_assisted: false, standing: None };
    let mut player = Player::new(&[("resume", &share::encode("sokoban", save).unwrap())]);
    assert_eq!([player.get("stage"), player.get("moves")], [2, 1]);
    assert_eq!(player.library(), ["Shed"]);
    assert_eq!(player.click("My levels").click("Open").get("draft"), json!(["####", "#@$"]));
}

#[test]
fn a_link_and_a_snippet_carry_the_level() {
    for attributes in [&[("set", "classic"), ("level", "2")][..], &[("data", PAIR), ("level", "2")], &[("set", "easy")]]
    {
        let mut player = Player::new(attributes);
        player.walk("ulrdr");
        assert_eq!(player.friend().position(), player.position());
        assert_eq!(player.reloaded().position(), player.position());
        let snippet = player.session.embed_attributes().unwrap();
        let mut embedded =
            Player::new(&snippet.iter().map(|(name, value)| (*name, value.as_str())).collect::<Vec<_>>());
        assert_eq!(
            [embedded.walk("ulrdr").get("hash"), embedded.get("title")],
            [player.get("hash"), player.get("title")]
        );
    }
}

#[test]
fn bad_text_leaves_the_game_as_it_was_and_bad_levels_are_skipped() {
    let mut player = Player::new(&[("data", ROOM)]);
    let before = player.walk("r").position();
    for text in ["", "6#|#@$$.#|6#", "llllll", &large_file().replace('@', " ")] {
        assert!(player.open("bad.sok", text).is_err(), "{text}");
        assert_eq!((player.position(), player.library().len()), (before.clone(), 0));
    }
    assert_eq!(player.open("", &format!("6#|#@$$.#|6#||{PAIR}")).unwrap().get("stage"), 2);
    assert!(player.said().contains("1 of 3 levels did not load"));
}

#[test]
fn generated_levels_follow_the_seed_go_on_for_ever_and_wait_to_be_continued() {
    let level = |seed, level| Player::new(&[("set", "easy"), ("seed", seed), ("level", level)]);
    assert_eq!(level("7", "1").get("board"), level("7", "").get("board"));
    assert_ne!(level("7", "1").get("board"), level("8", "1").get("board"));
    let mut player = level("7", "1");
    assert_eq!(player.act("next").position(), level("7", "2").position());
    assert!(player.stat("Par").contains('/'));
    let own = player.walk("ulrd").position();
    player.act("levels").click("Classic").click("2");
    assert_eq!(player.reloaded().act("levels").click("Other sets").click("Endless, easy").position(), own);
}
