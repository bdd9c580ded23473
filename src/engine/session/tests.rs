//! The session's promises, tried on the example game.

use serde_json::{Value, json as literal};

use crate::engine::testing::{json, press};
use crate::engine::{Look, MemoryStore, Phase, Session, Store};
use crate::games::example::ABOUT;

fn open(attributes: &[(&str, &str)], store: &MemoryStore) -> Session {
    Session::open(&ABOUT, attributes, 99, Box::new(store.clone())).unwrap()
}

fn fresh(attributes: &[(&str, &str)]) -> Session {
    open(attributes, &MemoryStore::default())
}

fn field(session: &Session, name: &str) -> Value {
    json(&session.state())[name].clone()
}

/// Catches that many drops, as a player would.
fn catch(session: &mut Session, drops: u32) {
    for _ in 0..drops {
        let gap = field(session, "drop").as_i64().unwrap() - field(session, "bowl").as_i64().unwrap();
        (0..gap.abs()).for_each(|_| press(session, if gap > 0 { "right" } else { "left" }));
        session.step(70).unwrap();
    }
}

fn lose(session: &mut Session) {
    while session.phase() != Phase::Over {
        press(session, if field(session, "drop") == 0 { "right" } else { "left" });
        session.step(1).unwrap();
    }
}

fn finished(drops: u32, store: &MemoryStore) -> Session {
    let mut session = open(&[("seed", "5")], store);
    catch(&mut session, drops);
    lose(&mut session);
    session
}

#[test]
fn the_clock_runs_only_while_playing() {
    let mut session = fresh(&[]);
    session.advance(50_000).unwrap();
    assert_eq!((session.phase(), field(&session, "tick")), (Phase::Ready, literal!(0)));
    session.play();
    session.advance(50_000).unwrap();
    session.pause();
    session.advance(50_000).unwrap();
    assert_eq!((session.phase(), field(&session, "tick")), (Phase::Paused, literal!(3)));
    assert!(!session.wants_frames());
}

#[test]
fn nothing_is_drawn_twice() {
    let (mut session, look) = (fresh(&[]), Look::new(false));
    assert!(session.draw(40, 30, &look).is_some());
    session.advance(50_000).unwrap();
    assert!(session.draw(40, 30, &look).is_none());
    assert!(session.draw(41, 30, &look).is_some());
}

#[test]
fn restart_keeps_a_given_seed_and_changes_any_other() {
    for (attributes, repeats) in [(&[("seed", "5")][..], true), (&[], false)] {
        let mut session = fresh(attributes);
        let first = session.hash();
        session.step(9).unwrap();
        session.restart().unwrap();
        assert_eq!((session.phase(), session.hash() == first), (Phase::Ready, repeats));
    }
}

#[test]
fn a_replay_reaches_the_same_state_and_shares_as_itself() {
    let played = finished(6, &MemoryStore::default());
    let text = played.share().unwrap();
    let mut replay = fresh(&[("shared", &text)]);
    press(&mut replay, "left");
    replay.step(u128::MAX).unwrap();
    assert_eq!(json(&replay.state()), json(&played.state()));
    assert_eq!(replay.share().unwrap(), text);
}

#[test]
fn the_viewer_seeks_both_ways_and_changes_speed() {
    let mut played = fresh(&[("seed", "5")]);
    catch(&mut played, 2);
    let halfway = played.hash();
    catch(&mut played, 2);
    let mut replay = fresh(&[("shared", &played.share().unwrap())]);
    for (place, hash) in [("99999", played.hash()), ("140", halfway)] {
        replay.command("replay-seek", place).unwrap();
        replay.finish_work().unwrap();
        assert_eq!(replay.hash(), hash);
    }
    replay.command("replay-speed", "").unwrap();
    replay.play();
    replay.advance(50_000).unwrap();
    assert_eq!(field(&replay, "tick"), 146);
}

#[test]
fn taking_over_makes_a_new_replay_and_no_record() {
    let store = MemoryStore::default();
    let mut session = open(&[("shared", &finished(2, &MemoryStore::default()).share().unwrap())], &store);
    session.step(70).unwrap();
    session.command("replay-take-over", "").unwrap();
    catch(&mut session, 5);
    lose(&mut session);
    let mut replay = fresh(&[("shared", &session.share().unwrap())]);
    replay.step(u128::MAX).unwrap();
    assert_eq!((field(&replay, "score"), replay.hash()), (literal!(6), session.hash()));
    assert!(store.keys("").is_empty());
}

#[test]
fn a_save_resumes_paused_and_plays_on() {
    let mut played = fresh(&[("lanes", "7")]);
    catch(&mut played, 3);
    let mut resumed = fresh(&[("resume", &played.save().unwrap().unwrap())]);
    resumed.finish_work().unwrap();
    assert_eq!(json(&resumed.state()), json(&played.state()));
    catch(&mut resumed, 1);
    assert_eq!(field(&resumed, "score"), 4);
}

#[test]
fn the_save_of_a_finished_game_keeps_its_options() {
    let mut played = fresh(&[("lanes", "8")]);
    lose(&mut played);
    let resumed = fresh(&[("resume", &played.save().unwrap().unwrap())]);
    assert_eq!(resumed.phase(), Phase::Ready);
    assert_eq!(json(&resumed.embed_attributes().unwrap()), literal!({ "lanes": "8" }));
}

#[test]
fn the_best_score_stands_and_its_replay_spares_the_game_in_progress() {
    let store = MemoryStore::default();
    finished(4, &store);
    finished(2, &store);
    assert_eq!(store.get("best:5 lanes").unwrap().rank, 4);

    let mut session = open(&[], &store);
    catch(&mut session, 1);
    let own = json(&session.state());
    session.command("replay-record", "best:5 lanes").unwrap();
    assert_eq!(session.save().unwrap(), None);
    session.step(u128::MAX).unwrap();
    assert_eq!(field(&session, "score"), 4);
    session.command("replay-close", "").unwrap();
    assert_eq!(json(&session.state()), own);
}

#[test]
fn autoplay_is_recorded_like_a_player_but_sets_no_record() {
    let store = MemoryStore::default();
    let mut session = open(&[("autoplay", "")], &store);
    session.step(700).unwrap();
    session.set_autoplay(false);
    lose(&mut session);
    let mut replay = fresh(&[("shared", &session.share().unwrap())]);
    replay.step(u128::MAX).unwrap();
    assert_eq!((field(&replay, "score"), replay.hash()), (literal!(10), session.hash()));
    assert!(store.keys("").is_empty());
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_game_alone() {
    let mut session = fresh(&[]);
    catch(&mut session, 1);
    let before = json(&session.state());
    assert!(session.command("options!", "12").unwrap_err().message().contains("lanes must be"));
    assert!(session.load("text").unwrap_err().message().contains("opens no files"));
    assert!(session.input("jump", true).unwrap_err().message().contains("\"jump\""));
    session.command("options!", "5").unwrap();
    assert_eq!(json(&session.state()), before);
    assert!(Session::new(&ABOUT, &[("seed", "-1")]).err().unwrap().message().contains("seed must be"));
}
