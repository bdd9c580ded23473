//! Replays: playing back, seeking and taking over.

use proptest::prelude::*;

use super::*;
use crate::engine::testing::seeded;

/// Gives the slices of work that it took.
fn seek(session: &mut Session<Catch>, tick: u32) -> usize {
    session.order(ReplayCommand::Seek, &Filled { slider: tick, ..Filled::default() }).unwrap();
    std::iter::from_fn(|| session.is_busy().then(|| session.work().unwrap())).count()
}

fn autoplayed(ticks: u32) -> Session<Catch> {
    let mut session = fresh(&[("seed", "5"), ("autoplay", "")]);
    session.step(ticks.into()).unwrap();
    session
}

#[test]
fn a_replay_reaches_the_same_state_and_shares_and_embeds_as_itself() {
    let played = finished(6, &MemoryStore::default());
    let text = played.share().unwrap();
    let mut replay = fresh(&[("shared", &text)]);
    press(&mut replay, "left");
    replay.step(u128::MAX).unwrap();
    assert_eq!((json(&replay.state()), replay.divergence()), (json(&played.state()), None));
    assert_eq!(replay.embed_attributes().unwrap(), [("shared", text)]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_seeks_reach_the_state_of_that_tick(ticks in prop::collection::vec(0..1200u32, 1..8)) {
        let mut replay = fresh(&[("shared", &autoplayed(1000).share().unwrap())]);
        for tick in ticks {
            seek(&mut replay, tick);
            prop_assert_eq!(replay.hash(), autoplayed(tick.min(1000)).hash());
        }
    }
}

#[test]
fn a_seek_in_twenty_minutes_that_have_been_passed_through_replays_two_seconds_at_most() {
    let mut replay = fresh(&[("shared", &autoplayed(72_000).share().unwrap())]);
    seek(&mut replay, 72_000);
    for tick in [71_279, 119, 36_001, 71_999] {
        assert!(seek(&mut replay, tick) <= 8, "{tick}");
        assert_eq!(field(&replay, "tick"), tick);
    }
}

#[test]
fn the_viewer_changes_speed_and_plays_again_from_its_end() {
    let mut replay = fresh(&[("shared", &autoplayed(300).share().unwrap())]);
    seek(&mut replay, 300);
    choose(&mut replay, "1×");
    replay.play().unwrap();
    replay.advance(50_000).unwrap();
    assert_eq!(field(&replay, "tick"), 6);
}

#[test]
fn taking_over_makes_a_new_replay_and_no_record() {
    let store = MemoryStore::default();
    let mut session = open(&[("shared", &finished(2, &MemoryStore::default()).share().unwrap())], &store);
    seek(&mut session, 140);
    seek(&mut session, 70);
    choose(&mut session, "Take over");
    catch(&mut session, 5);
    lose(&mut session);
    let mut replay = fresh(&[("shared", &session.share().unwrap())]);
    replay.step(u128::MAX).unwrap();
    assert_eq!((field(&replay, "score"), replay.hash()), (literal!(6), session.hash()));
    assert!(store.keys("").is_empty());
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
