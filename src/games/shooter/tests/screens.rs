//! What is offered around the field: endings, practice, own stages and refusals.

use super::*;
use crate::engine::testing::{buttons_of, click, press, shown_panel};
use crate::engine::{File, MemoryStore, Opening};

fn push(game: &mut Session<Shooter>, label: &str) {
    click(game, label, &Filled::default()).unwrap();
}

fn open_practices(game: &mut Session<Shooter>) -> Vec<String> {
    press(game, "practice");
    buttons_of(shown_panel(game))
        .into_iter()
        .filter(|button| !button.disabled)
        .map(|button| button.label.clone())
        .collect()
}

#[test]
fn scenes_go_from_title_through_play_to_an_ending_with_a_summary() {
    let mut game = session(&[("data", "spawn dart y 100|wait 30")]);
    assert_eq!(state(&game)["scene"], "title");
    hold(&mut game, "fire");
    game.step(1).unwrap();
    assert!(state(&game)["scene"] == "play" && state(&game)["shots"] == 1);
    game.step(1000).unwrap();
    assert!(state(&game)["scene"] == "ending" && state(&game)["won"] == true);
    assert!(game.screen().ending.unwrap().rows.iter().any(|row| row.label == "Shot down" && row.value == "1"));
}

#[test]
fn a_save_holds_the_campaign_that_practice_interrupted_and_otherwise_the_practice() {
    let resumed = |game: &mut Session<Shooter>| session(&[("resume", &game.save().unwrap().unwrap())]).hash();
    let practise = |game: &mut Session<Shooter>| {
        press(game, "practice");
        push(game, "Coral Coast");
        game.step(20).unwrap();
    };
    let mut game = session(&[]);
    practise(&mut game);
    assert_eq!(resumed(&mut game), game.hash());

    let mut game = session(&[]);
    game.step(300).unwrap();
    let campaign = game.hash();
    practise(&mut game);
    practise(&mut game);
    assert_eq!(resumed(&mut game), campaign);
    game.step(50_000).unwrap();
    push(&mut game, "Back to my game");
    assert_eq!(game.hash(), campaign);

    practise(&mut game);
    press(&mut game, "practice");
    push(&mut game, "New campaign");
    push(&mut game, "Undo");
    assert_eq!(game.hash(), campaign, "Undo leads past the practice");
}

#[test]
fn practice_opens_what_a_player_has_reached() {
    let store = MemoryStore::default();
    let open =
        |attributes| Session::<Shooter>::open(&Opening::from_attributes(attributes), 1, store.as_stores()).unwrap();
    let mut game = open(&[("autoplay", ""), ("difficulty", "easy")]);
    game.step(2500).unwrap();
    assert_eq!(open_practices(&mut open(&[])), ["Coral Coast"], "the autopilot unlocks nothing");
    game.set_autoplay(false);
    game.step(1).unwrap();
    assert_eq!(open_practices(&mut open(&[])), ["Coral Coast", "Manta"]);
    press(&mut game, "practice");
    push(&mut game, "Manta");
    game.step(2).unwrap();
    assert!(state(&game)["enemies"] == 1 && state(&game)["power"] == 4);
    assert_eq!(open_practices(&mut game), ["Coral Coast", "Manta", "New campaign"]);
}

#[test]
fn all_of_an_own_file_can_be_practised_and_every_card_has_a_name() {
    assert_eq!(open_practices(&mut session(&[("data", "fire ring 3")])), ["From the start", "Boss 1"]);
}

#[test]
fn the_campaign_is_one_step_from_a_practice_that_it_has_no_stage_for() {
    let stages = "stage|wait 9|".repeat(5);
    let mut game = session(&[("data", &stages), ("mode", "practice"), ("stage", "5"), ("difficulty", "hard")]);
    push(&mut game, "Built-in campaign");
    assert_eq!(game.embed_attributes().unwrap(), [("difficulty", "hard".to_string())]);
}

#[test]
fn classic_mode_offers_no_bomb_and_no_focus() {
    let offers = |mode| {
        let offered = session(&[("mode", mode)]).screen().offered;
        ["bomb", "focus", "swap"].map(|action| offered.contains(&action))
    };
    assert_eq!(offers("classic"), [false, false, true]);
    assert_eq!(offers("endless"), [true, true, true]);
}

#[test]
fn bad_options_and_stages_name_their_cause_and_lose_no_game() {
    let refusal = |attributes| Session::<Shooter>::new(attributes).err().unwrap().to_string();
    assert!(refusal(&[("mode", "practice"), ("stage", "4")]).contains("stage must be at most 3"));
    assert!(refusal(&[("mode", "practice"), ("boss", "3")]).contains("boss must be at most 2"));
    assert!(refusal(&[("mode", "endless"), ("data", "spawn drone")]).contains("send or a boss"));
    let mut game = session(&[]);
    game.step(200).unwrap();
    let before = game.hash();
    assert!(game.load(File::new("", "fire|wiat 3")).unwrap_err().to_string().contains("line 2"));
    assert_eq!(game.hash(), before);
}

#[test]
fn a_pattern_plays_the_same_however_it_is_typed() {
    let hash = |text| {
        let mut game = session(&[("data", text), ("seed", "1")]);
        game.step(70).unwrap();
        assert!(state(&game)["bullets"].as_u64() > Some(20));
        game.hash()
    };
    let clean = hash("pattern a\nrepeat 9\nfire red ring 5 angle 7i\nwait 4\nend\n");
    for text in [
        "repeat 9|fire red ring 5 angle 7i|wait 4|end",
        "\u{feff}# Spiral\r\n\r\nPATTERN A:\r\n\tRepeat 9:\r\n\t\tFire RED, angle=7*I, ring: 5; # five arms\r\n wait\u{a0}4\r\nEND",
    ] {
        assert_eq!(hash(text), clean, "{text}");
    }
}
