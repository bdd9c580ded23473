//! Links, saves, snippets and the library.

use super::player::{GLIDER, Player, R_PENTOMINO};
use crate::engine::testing::{click, json, shown_panel};
use crate::engine::{File, Filled, LibraryCommand, Press, SaveStep};
use crate::games::life::files::Details;
use crate::games::life::rules::sim::tree::Tree;

/// The names in the library.
fn library(player: &mut Player) -> Vec<String> {
    let panel = json(&shown_panel(&mut player.clicks("My patterns").0));
    let rows = panel["parts"][0]["rows"].as_array().into_iter().flatten();
    rows.map(|row| row["cells"][0].as_str().unwrap().into()).collect()
}

#[test]
fn a_share_carries_pattern_rule_and_view() {
    let mut player = Player::new(&[("rule", "B36/S23:T90,70"), ("data", R_PENTOMINO), ("trails", "on")]);
    player.goes_to("7").does("zoom-in zoom-in left left up");
    let other = Player::new(&[("shared", &player.0.share().unwrap())]);
    assert_eq!(other.0.hash(), player.0.hash());
    for edge in 0..4 {
        assert!(other.get("view")[edge].as_i64().unwrap().abs_diff(player.get("view")[edge].as_i64().unwrap()) <= 2);
    }
    let mut vast = Player::new(&[]);
    let text = vast.goes_to("2^60").0.share().unwrap();
    assert_eq!(Player::new(&[("shared", &text)]).0.hash(), vast.0.hash());
}

#[test]
fn a_save_keeps_the_present_and_the_drawing_that_it_grew_from() {
    let mut player = Player::with("o!");
    player.paint(&[[-3, 3], [6, 3]]);
    let drawing = player.0.hash();
    let text = player.goes_to("20").0.save().unwrap().unwrap();
    let mut resumed = Player::new(&[("resume", &text)]);
    assert_eq!(resumed.0.hash(), player.0.hash());
    resumed.0.restart().unwrap();
    assert_eq!(resumed.0.hash(), drawing);
}

#[test]
fn going_back_after_a_reload_shows_the_true_past() {
    let mut player = Player::with(GLIDER);
    let mut hashes = Vec::new();
    for generation in 0..24 {
        if generation == 7 || generation == 20 {
            player.paint(&[[-6, generation / 4], [-4, generation / 4]]);
        }
        hashes.push(player.0.hash());
        player.does("step");
    }
    // Reloading at every step shows that nothing false is saved over the work either.
    for hash in hashes.into_iter().rev() {
        player = player.reloaded();
        assert_eq!(player.does("back").0.hash(), hash, "{}", player.get("generation"));
    }
}

#[test]
fn going_back_stops_where_a_save_had_no_room_for_the_past() {
    let mut player = Player::new(&[("data", GLIDER), ("size", "900x900")]);
    let start = player.0.hash();
    let mut player = player.does("step random step step").reloaded();
    assert_eq!(player.does("step back").get("generation"), "3");
    let refusal = player.0.input("back", Press::Down).unwrap_err();
    assert_eq!(refusal.message(), "The past before generation 3 was not kept. Restart goes back to generation 0");
    assert_eq!(player.reloaded().goes_to("0").0.hash(), start);
}

#[test]
fn details_are_checked_and_those_of_the_first_release_claim_no_past() {
    let tree = &mut Tree::new(8);
    let present = super::open(tree, "#CXRLE Gen=24\n3o!").unwrap();
    let past = Details::read("0 0 9 9\nbo$2bo$3o!").unwrap().past(tree, &present).unwrap();
    assert_eq!((past.start.generation, past.earliest()), (0, 24));
    for (text, cause) in [
        ("version 3", "newer version"),
        ("version 2\u{c}view", "damaged"),
        ("version 2\u{c}start #CXRLE Gen=25\no!", "damaged"),
        ("version 2\u{c}edit o!\u{c}edit o!", "damaged"),
    ] {
        let refusal = Details::read(text).and_then(|details| details.past(tree, &present)).err().unwrap();
        assert!(refusal.message().contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn a_save_is_of_the_moment_that_it_began_in() {
    let mut player = Player::new(&[("data", GLIDER), ("size", "300x300")]);
    let hash = player.does("random").0.hash();
    let text = loop {
        if let SaveStep::Done { text } = player.0.save_a_slice().unwrap() {
            break text;
        }
        player.does("step");
    };
    assert_ne!(player.0.hash(), hash);
    assert_eq!(Player::new(&[("resume", &text)]).0.hash(), hash);
}

#[test]
fn a_pattern_that_is_too_large_to_save_says_so() {
    let mut player = Player::new(&[("data", GLIDER), ("size", "2000x2000")]);
    player.does("step random");
    assert!(player.0.save().unwrap_err().message().contains("too large to keep in this browser"));
    assert!(player.0.share().unwrap_err().message().contains("Save as a file"));
    assert!(player.does("patterns").clicks("Glider").0.save().is_ok());
}

#[test]
fn the_pages_rule_overrides_files_after_a_reload_too() {
    let mut player = Player::new(&[("rule", "HighLife")]).reloaded();
    player.opens("x = 3, y = 1, rule = WireWorld\n3o!").unwrap();
    assert_eq!(player.get("rule"), "B36/S23");
}

#[test]
fn a_copied_selection_is_added_after_a_reload_and_in_another_game() {
    let mut player = Player::with(GLIDER);
    let copied = player.does("select-all copy").copied();
    assert_eq!(player.reloaded().does("nudge-down nudge-down nudge-down nudge-down paste").get("population"), "10");
    let mut other = Player::with("o20bo!");
    other.0.paste(&copied).unwrap();
    assert_eq!(other.get("population"), "7");
}

#[test]
fn a_snippet_opens_what_is_on_screen() {
    let mut player = Player::new(&[]);
    assert_eq!(player.0.embed_attributes().unwrap(), []);
    player.goes_to("40").sets(&[("rule", "HighLife")]).unwrap();
    player.paint(&[[2, 20], [9, 20]]);
    let attributes = player.0.embed_attributes().unwrap();
    let attributes: Vec<_> = attributes.iter().map(|(name, value)| (*name, value.as_str())).collect();
    assert_eq!(Player::new(&attributes).0.hash(), player.0.hash());
    player.does("patterns").clicks("Acorn");
    assert_eq!(player.0.embed_attributes().unwrap(), [("pattern", "acorn".into())]);
    assert!(player.does("step").0.embed_attributes().unwrap().iter().any(|(name, _)| *name == "data"));
}

#[test]
fn what_is_opened_and_a_drawing_that_it_replaces_are_in_the_library() {
    let mut player = Player::new(&[]);
    player.goes_to("9").0.load(File::from_disk("Little ship.rle", GLIDER.into())).unwrap();
    player.0.paste("#N Row\n3o!").unwrap();
    assert_eq!(library(&mut player), ["Little ship", "Row"]);
    player.does("clear").paint(&[[0, 2], [4, 2]]);
    let drawing = player.0.hash();
    player.goes_to("30").does("patterns").clicks("Glider");
    assert_eq!(player.heard(), "\"Drawing\" is in My patterns");
    assert_eq!(library(&mut player), ["Drawing", "Little ship", "Row"]);
    assert_eq!(player.clicks("My patterns").clicks("Open").0.hash(), drawing);
    assert_eq!(player.clicks("Built-in patterns").clicks("Gosper glider gun").get("population"), "36");
    assert_eq!(library(&mut player).len(), 3);
}

#[test]
fn whatever_sweeps_a_drawing_away_puts_it_in_the_library() {
    let sweeps: [fn(&mut Player); 6] = [
        |player| _ = player.does("clear"),
        |player| _ = player.does("random random random clear"),
        |player| _ = player.does("select-all clear"),
        |player| _ = player.does("clear undo clear"),
        |player| player.0.restart().unwrap(),
        |player| player.sets(&[("size", "4x4")]).unwrap(),
    ];
    for (index, sweep) in sweeps.into_iter().enumerate() {
        let mut player = Player::with(GLIDER);
        player.does("step").paint(&[[-4, 6], [6, 6]]);
        let drawing = player.0.hash();
        sweep(player.does("step"));
        assert_eq!(library(&mut player), ["Drawing"], "{index}");
        assert_eq!(player.clicks("My patterns").clicks("Open").0.hash(), drawing, "{index}");
    }
}

#[test]
fn a_drawing_is_kept_as_drawn_after_a_reload_and_from_a_link_that_takes_its_place() {
    let link = Player::with(GLIDER).0.share().unwrap();
    for (drawn_at, sweep) in [("0", GLIDER), ("3", GLIDER), ("0", &link)] {
        let mut player = Player::with("b!");
        player.goes_to(drawn_at).paint(&[[-3, 0], [2, 0]]);
        let drawn = player.0.hash();
        let mut player = player.goes_to("30").reloaded();
        assert_eq!(player.get("population"), "0");
        player.opens(sweep).unwrap();
        player.0.order(LibraryCommand::Open("Drawing".into()), &Filled::default()).unwrap();
        assert_eq!(player.0.hash(), drawn);
    }
}

#[test]
fn going_back_past_a_drawing_keeps_it_and_not_each_of_its_drafts() {
    let mut player = Player::with("2o$2o!");
    for x in [4, 7] {
        player.does("step").paint(&[[x, 4], [x, 5], [x + 1, 5], [x + 1, 4]]);
    }
    assert_eq!(player.get("population"), "12");
    assert_eq!(library(player.does("step back")), [""; 0]);
    assert_eq!(library(player.does("back back")), ["Drawing"]);
    assert_eq!(player.clicks("My patterns").clicks("Open").get("population"), "12");
}

#[test]
fn what_is_not_a_drawing_or_is_not_lost_stays_out_of_the_library() {
    let mut player = Player::new(&[]);
    player.does("step clear random step random clear").paint(&[[0, 2], [4, 2]]);
    player.does("step").0.restart().unwrap();
    player.does("select").paint(&[[3, 1], [6, 3]]);
    assert_eq!(player.does("clear").get("population"), "3");
    assert!(library(player.does("random")).is_empty());
}

#[test]
fn a_large_export_shows_progress_and_can_be_cancelled() {
    let mut player = Player::new(&[("data", GLIDER), ("size", "1024x1024")]);
    click(&mut player.does("random export").0, "RLE", &Filled::default()).unwrap();
    for _ in 0..5 {
        player.0.work().unwrap();
    }
    let bar = player.0.screen().progress.unwrap();
    assert!(bar.can_cancel && bar.done.is_some_and(|done| (1..999).contains(&done)));
    player.0.cancel();
    assert!(!player.0.is_busy() && player.0.take_export().is_empty());
    assert!(player.does("export").clicks("RLE").0.take_export().ends_with("!\n"));
}

#[test]
fn files_and_saves_keep_the_finder_and_the_comments_and_a_link_the_finder() {
    let text = "#N Walker\n#O Richard Guy\n#C Small\n#C [[ ZOOM 4\n#C STOP 9 ]]\n#C Rule: none\n#C Slow\nbo$2bo$3o!";
    let heading = |player: &mut Player, format| {
        let file = player.does("export").clicks(format).0.take_export();
        assert_eq!(Player::with(&file).0.hash(), player.0.hash());
        let is_ours =
            |line: &&str| line.starts_with(['#', '!']) && !line.starts_with("#CXRLE") && !line.starts_with("#R");
        file.lines().filter(is_ours).collect::<Vec<_>>().join("|")
    };
    let mut player = Player::with(text).reloaded();
    for format in ["RLE", "Macrocell"] {
        assert_eq!(
            heading(&mut player, format),
            "#N Walker|#O Richard Guy|#C Small|#C Rule: none|#C Slow|#C [[ STOP 9 ]]"
        );
    }
    assert_eq!(heading(&mut player, "Plaintext"), "!Name: Walker|!Author: Richard Guy|! Small|! Slow");
    let mut friend = Player::new(&[("shared", &player.0.share().unwrap())]);
    assert_eq!(heading(&mut friend, "RLE"), "#N Walker|#O Richard Guy|#C [[ STOP 9 ]]");
}

#[test]
fn the_library_tells_nameless_patterns_apart_and_says_how_long_it_lasts() {
    let mut player = Player::new(&[]);
    player.opens(GLIDER).unwrap();
    player.opens("x = 3, y = 1, rule = LifeHistory\n3A2B!").unwrap();
    assert_eq!(library(&mut player), ["B3/S23, 5 alive", "LifeHistory, 3 alive"]);
    assert!(player.clicks("My patterns").reads()[1].ends_with("until you leave."));
    let text_box = json(&shown_panel(&mut player.clicks("Open a pattern").0)).to_string();
    assert!(!text_box.contains("3A2B!"), "a text pasted beside the last would not be the one to open");
}
